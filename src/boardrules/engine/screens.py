"""All that a seat's UI needs, as JSON-ready data in its language."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from boardrules.core.data import to_data
from boardrules.core.errors import BoardRulesError
from boardrules.core.match import Match, length_of
from boardrules.core.validation import shown, suggestion
from boardrules.core.values import CHANCE
from boardrules.display.parts import why_gone
from boardrules.display.pictures import scene_of
from boardrules.display.telling import house_rules, how_to_play, tell
from boardrules.display.values import Pick
from boardrules.schemas.methods import PARTS


def status(match: Match) -> dict[str, Any]:
    """How a match stands. It holds no secret."""
    return {
        "moves": length_of(match),
        "prompt_number": match.prompt_number,
        "actors": [*match.actors()],
        "result": to_data(match.result()),
    }


def action_data(action: object) -> dict[str, Any]:
    """An object that ``apply`` takes, also where a game's actions are words or numbers."""
    data = to_data(action)
    return {**(data if isinstance(data, dict) else {}), "notation": str(action)}


class Screen:
    """What one seat is shown of a match, in one language. ``None`` is a spectator.

    Every method gives JSON-ready data, and nothing that the seat may not know. ``CHANCE`` sees
    what a spectator does, and is asked for the dice and cards that are entered by hand.

    >>> import boardrules
    >>> screen = Screen(boardrules.new("qwixx", seed=1), 0, language="nl")
    >>> screen.parts(["targets"])["targets"][-1]
    {'id': 'button:pass', 'label': 'Passen'}
    """

    def __init__(
        self, match: Match, seat: int | None, *, language: str = "en", narrow: bool = False
    ) -> None:
        self._match, self._seat, self._language, self._narrow = match, seat, language, narrow
        self._viewer = None if seat == CHANCE else seat
        self._names = match.tags.get("names") or ()

    def parts(self, wanted: Iterable[str] | None = None, since: int = 0) -> dict[str, Any]:
        """The status, with these parts or with all. The events leave out ``since`` moves."""
        match, viewer = self._match, self._viewer
        view = match.view(viewer)  # which refuses a seat that does not exist
        makers: dict[str, Callable[[], object]] = {
            "view": lambda: to_data(view),
            "prompt": lambda: self.told(match.prompt(self._seat)),
            "actions": lambda: [*map(self._action, match.legal_actions(viewer))],
            "targets": lambda: self.pick(())["targets"],
            "events": lambda: [*map(self.told, match.events(viewer, since))],
            "scores": lambda: [*match.scores()],
            "standings": lambda: to_data(match.standings()),
            "places": self._places,
            "rules": lambda: how_to_play(match, self._language),
            "house_rules": lambda: house_rules(match, self._language),
            "picture": lambda: match.to_svg(viewer, language=self._language, narrow=self._narrow),
        }
        found = status(match)
        for name in PARTS if wanted is None else wanted:
            if name not in makers:
                raise BoardRulesError(f"there is no part {shown(name)}; {suggestion(name, PARTS)}")
            found[name] = makers[name]()
        return found

    def pick(self, clicks: Sequence[str]) -> dict[str, Any]:
        """Where these clicks lead: a ``Pick``, with its words."""
        pick: Pick = self._match.pick(self._seat, clicks)
        return {
            "targets": [{"id": each.id, "label": self._words(each)} for each in pick.targets],
            "action": None if pick.action is None else action_data(pick.action),
            "violation": pick.violation and self.told(pick.violation),
            "prompt": pick.prompt and self.told(pick.prompt),
        }

    def told(self, value: object) -> dict[str, Any]:
        """A violation, an event or a prompt, with its ``message`` for this player."""
        return {**to_data(value), "message": self._words(value)}

    def _places(self) -> list[dict[str, Any]]:
        if (result := self._match.result()) is None:
            return []
        scene = scene_of(self._match, (), None, self._language, narrow=False)
        return [
            {
                "place": place,
                "seat": seat,
                "name": scene.names[seat],
                "score": scene.scores[seat],
                "won": seat in result.winners,
                "gone": scene.gone[seat],
                "note": why_gone(scene, seat),
            }
            for place, seats in enumerate(scene.standings, 1)
            for seat in seats
        ]

    def _action(self, action: object) -> dict[str, Any]:
        return {**action_data(action), "label": self._words(action)}

    def _words(self, value: object) -> str:
        return tell(value, self._match, language=self._language, names=self._names)
