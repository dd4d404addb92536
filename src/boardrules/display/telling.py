"""``tell`` and ``how_to_play``: a game in a player's language."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from boardrules import catalog
from boardrules.catalog.variant_rules import changes_of
from boardrules.core.data import to_data
from boardrules.core.errors import BoardRulesError, Violation
from boardrules.core.match import Match
from boardrules.core.options import Option
from boardrules.core.plugins import spec_of
from boardrules.core.protocols import Rules
from boardrules.core.setup import make_rules
from boardrules.core.spec import GameSpec
from boardrules.core.validation import Problems, is_null, shown
from boardrules.core.values import BaseAction
from boardrules.display import messages
from boardrules.display.languages import language_of
from boardrules.display.speaker import Speaker
from boardrules.display.values import Event, Prompt, Target


def tell(
    value: object,
    game: str | GameSpec | Rules | Match,
    *,
    language: str = "en",
    names: Sequence[str] | None = None,
) -> str:
    """A violation, event, prompt, target, action or option, worded for a player of ``game``.

    The languages are ``en``, ``fr``, ``nl`` and ``de``; any other gives English. Seats get their
    ``names``, else the match's, else "Player 1" and up. The result is plain text.

    >>> from boardrules import qwixx
    >>> tell(qwixx.Cross("red", 5), "qwixx")
    'Cross red 5'
    """
    speaker = _speaker_for(game, language, names)
    match value:
        case Violation() if value.code in messages.SETUP and "field" in value.details:
            return speaker.problem(value)
        case Violation():
            return speaker.refusal(value.code, value.details) or value.message
        case Event() | Prompt():
            kind = type(value).__name__.lower()
            return speaker.code(kind, value.code, value.details) or value.message
        case Target():
            return speaker.label(value.id)
        case Option():
            return (
                speaker.value("option", value.name)
                if value in speaker.spec.options
                else value.title
            )
    return _action(speaker, catalog.rules_for(game), value)


def how_to_play(game: str | GameSpec | Rules | Match, language: str = "en") -> str:
    """How this table plays: a paragraph, then a line for each house rule.

    ``game`` and ``language`` are as in ``tell``. The result is plain text.

    >>> import boardrules
    >>> how_to_play(boardrules.new("keezen", jokers=0, first=2)).splitlines()[1:]
    ['Jokers: 0', 'First to lead: Player 3']
    """
    speaker, rules = _speaker_for(game, language, None), catalog.rules_for(game)
    spec, say = speaker.spec, speaker.sentence
    if spec.instructions is not None:
        paragraph = " ".join(spec.instructions(rules, say))
    else:
        paragraph = speaker.phrase(spec.summary or spec.title)
    return "\n".join([paragraph, *house_rules(game, language)])


def house_rules(game: str | GameSpec | Rules | Match, language: str = "en") -> list[str]:
    """What sets this table apart, in short lines: its variant, and each unusual option."""
    speaker, rules = _speaker_for(game, language, None), catalog.rules_for(game)
    say = speaker.sentence
    options = [
        say("{option:term}: {value}", option=option.name, value=_in_words(speaker, option, value))
        for option, value in _unusual_options(rules)
    ]
    return [*_variants(speaker, speaker.spec), *_changes(speaker, rules), *options]


def _variants(speaker: Speaker, spec: GameSpec) -> Iterator[str]:
    """The title and the own summary of a variant, after those of any that it is built on."""
    if spec.base is not None:
        yield from _variants(speaker, spec.base)
        say = speaker.sentence
        yield say("Variant: {title}", title=speaker.phrase(spec.title))
        if spec.summary != spec.base.summary:
            yield speaker.phrase(spec.summary)


def _changes(speaker: Speaker, rules: Rules) -> Iterator[str]:
    changes, say = changes_of(rules), speaker.sentence
    if changes.start is not None:
        yield say("A house rule starts the game in another position.")
    if changes.has("forbid"):
        yield say("A house rule forbids some moves.")
    if changes.has("ends"):
        yield say("A house rule can end the game sooner.")
    if changes.has("scores"):
        yield say("A house rule counts the scores, and they decide who wins.")


def _speaker_for(game: object, language: str, names: object) -> Speaker:
    if is_null(names):
        names = game.tags.get("names") if isinstance(game, Match) else None
    problems = Problems()
    called = () if names is None else tuple(map(str, problems.items(names, "names")))
    problems.report()
    return Speaker(catalog.spec_for(game), language_of(language), called)


def _unusual_options(rules: Rules) -> Iterator[tuple[Option, object]]:
    """Each option whose value differs from what a table of this size has by default."""
    rules = changes_of(rules).unchanged  # what a variant has fixed is unusual too
    spec = spec_of(rules)
    plain = make_rules(spec, spec.rules, {"players": rules.players}, Problems())
    usual = {} if plain is None else to_data(dict(plain.options))
    given = to_data(dict(rules.options))
    for option in spec.options[1:]:
        default = usual.get(option.name, to_data(option.default))
        if (value := given.get(option.name, default)) != default:
            yield option, value


def _in_words(speaker: Speaker, option: Option, value: Any) -> str:
    """An option's value, as its record holds it, for a player to read."""

    def words(item: object) -> str:
        if isinstance(item, list):
            return ", ".join(map(words, item)) or speaker.term("nothing")
        if isinstance(item, bool):
            return speaker.term("yes" if item else "no")
        return speaker.term("nothing") if item is None else speaker.value(option.name, item)

    if option.seats == "one":
        return speaker.name(value)
    if option.seats == "each" and isinstance(value, list):
        pairs = [(speaker.name(seat), each) for seat, each in enumerate(value)]
    elif isinstance(value, Mapping):
        pairs = [(speaker.term(key), each) for key, each in value.items()]
    else:
        return words(value)
    if any(isinstance(each, list) and dict in map(type, each) for _, each in pairs):
        return speaker.term("a design of your own")
    return speaker.listed([f"{key} ({words(each)})" for key, each in pairs])


def _action(speaker: Speaker, rules: Rules, value: object) -> str:
    try:
        action = rules.parse(str(value))
    except ValueError:
        if isinstance(value, BaseAction):  # an outcome of chance
            return str(value)
        wanted = f"a violation, event, prompt, target, option or action of {rules.name}"
        raise BoardRulesError(f"tell takes {wanted}, not {shown(value)}") from None
    describe = getattr(speaker.spec.targets, "describe", None)
    return (describe and speaker.code("action", *describe(action))) or str(action)
