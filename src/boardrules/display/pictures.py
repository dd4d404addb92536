"""From a match to its picture, by the game's drawing or by a plain one."""

from typing import Any, Final

import attrs

from boardrules.catalog.variant_rules import changes_of
from boardrules.core.match import Match, gone_from
from boardrules.core.plugins import spec_of
from boardrules.core.spec import GameSpec
from boardrules.core.validation import Problems, is_null
from boardrules.core.values import Result
from boardrules.display.languages import language_of
from boardrules.display.parts import as_text, of_text, seat_names
from boardrules.display.speaker import Speaker
from boardrules.display.svg import with_footer
from boardrules.display.values import Event

# A view does not say which game it is of, so `str(view)` has no terms and names for any table.
_NO_GAME: Any = dict
_PLAIN: Final = Speaker(GameSpec("-", "-", range(1, 2), _NO_GAME, options=()), "en", seat_names(99))


@attrs.frozen
class Scene:
    """What a drawing gets beside the view. Every text from here is still to be escaped.

    ``recent`` has the events since the last move of a seat that the viewer has seen take effect.
    ``narrow`` asks for a layout for a phone. ``actors``, ``result``, ``left``, ``standings`` and
    ``scores`` are the match's. In a variant, those scores can differ from the view's. ``gone``
    has for each seat ``left``, ``resigned``, ``timeout``, ``stopped`` or ``None``.
    ``past`` says that the game has gone on since, as in a replay.
    """

    names: tuple[str, ...]
    language: str
    narrow: bool
    recent: tuple[Event, ...]
    actors: tuple[int, ...]
    result: Result | None
    left: tuple[int, ...]
    standings: tuple[tuple[int, ...], ...]
    scores: tuple[int, ...]
    gone: tuple[str | None, ...]
    _speaker: Speaker = attrs.field(repr=False, eq=False)
    past: bool = False

    def say(self, text: str, plural: str | None = None, /, **details: Any) -> str:
        """An English template in the scene's language. ``count`` chooses a ``plural``."""
        return self._speaker.sentence(text, plural, **details)

    def term(self, text: str) -> str:
        """The game's words for a value such as ``red`` or ``K``."""
        return self._speaker.term(text)

    def tell(self, event: Event) -> str:
        """An event in the scene's language, with its names."""
        return self._speaker.code("event", event.code, event.details) or event.message

    def label(self, target: str) -> str:
        """What the target with this id is called."""
        return self._speaker.label(target)


def scene_of(
    game: Match,
    recent: tuple[Event, ...],
    names: object,
    language: object,
    narrow: object,
    past: object = False,
) -> Scene:
    """The scene with these arguments of ``to_svg``; raises ``InvalidSetup``."""
    problems, players = Problems(), game.rules.players
    given = game.tags.get("names") if is_null(names) else names
    labels = () if given is None else tuple(map(str, problems.items(given, "names", players)))
    small, is_past = problems.flag(narrow, "narrow"), problems.flag(past, "past")
    problems.report()
    speaker = Speaker(spec_of(game.rules), language_of(language), labels)
    called = tuple(map(speaker.name, range(players)))
    table = game.actors(), game.result(), game.left, game.standings(), game.scores()
    recent = tuple(event for event in recent if event.code != "answered")
    return Scene(called, speaker.language, small, recent, *table, gone_from(game), speaker, is_past)


def plain_scene(view: Any) -> Scene:
    """The scene of ``str(view)``: English, with the game's notation and the seats' numbers."""
    table = view.actors, view.result, (), (), (), ()
    return Scene(tuple(_PLAIN.names), "en", False, (), *table, _PLAIN)


def picture(game: Match, seat: int | None, scene: Scene) -> str:
    """The SVG of a seat's view. A game without a drawing is drawn as its text."""
    if (drawing := spec_of(game.rules).drawing) is None:
        return of_text(board(game, seat, scene), scene)
    svg = str(drawing(game.view(seat), scene))
    return with_footer(svg, line) if (line := _changed_scores(game, scene)) else svg


def board(game: Match, seat: int | None, scene: Scene) -> str:
    """A seat's view as text, in the scene's language and with its names."""
    view, text = game.view(seat), spec_of(game.rules).text
    lines = as_text(view) if text is None else str(text(view, scene)), _changed_scores(game, scene)
    return "\n".join(filter(None, lines))


def _changed_scores(game: Match, scene: Scene) -> str | None:
    """The scores of a variant that counts its own, since a view has the base game's."""
    if not changes_of(game.rules).has("scores"):
        return None
    scores = [f"{name} {score}" for name, score in zip(scene.names, scene.scores, strict=True)]
    return scene.say("Scores by the house rule: {scores}", scores=", ".join(scores))
