"""``tell``: a game's values in a player's language."""

from collections.abc import Sequence

from boardrules import catalog
from boardrules.core.errors import BoardRulesError, Violation
from boardrules.core.match import Match
from boardrules.core.options import Option
from boardrules.core.plugins import spec_of
from boardrules.core.protocols import Rules
from boardrules.core.validation import Problems, is_null, shown
from boardrules.core.values import BaseAction
from boardrules.display import messages
from boardrules.display.languages import language_of
from boardrules.display.speaker import Speaker
from boardrules.display.values import Event, Prompt, Target


def tell(
    value: object,
    game: str | Rules | Match,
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
    if is_null(names):
        names = game.tags.get("names") if isinstance(game, Match) else None
    problems = Problems()
    called = () if names is None else tuple(map(str, problems.items(names, "names")))
    problems.report()
    rules = game.rules if isinstance(game, Match) else game
    spec = spec_of(rules) if catalog.is_rules(rules) else catalog.spec_named(rules)
    speaker = Speaker(spec, language_of(language), called)
    match value:
        case Violation() if value.code in messages.SETUP and "field" in value.details:
            told = speaker.language != "en" and speaker.code("setup", value.code, value.details)
            return told or value.message
        case Violation() | Event() | Prompt():
            kind = "reason" if isinstance(value, Violation) else type(value).__name__.lower()
            return speaker.code(kind, value.code, value.details) or value.message
        case Target():
            return speaker.label(value.id)
        case Option():
            return speaker.term(value.name) if value in spec.options else value.title
    return _action(
        speaker,
        catalog.new(rules, chance="manual").rules if isinstance(rules, str) else rules,
        value,
    )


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
