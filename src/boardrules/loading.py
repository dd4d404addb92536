"""Loading a record by playing it again."""

import json
from typing import overload

from boardrules import catalog
from boardrules.core import records
from boardrules.core.errors import BoardRulesError, IllegalAction, InvalidRecord, InvalidSetup
from boardrules.core.match import Match, start, with_chance
from boardrules.core.protocols import A, Rules, S, V
from boardrules.core.seeds import Stream, key_from
from boardrules.core.setup import read_seed
from boardrules.core.validation import Problems, shown


@overload
def from_json(text: str | bytes, *, seed: int | None = None, rules: None = None) -> Match: ...
@overload
def from_json(
    text: str | bytes, *, seed: int | None = None, rules: Rules[S, A, V]
) -> Match[S, A, V]: ...
def from_json(text: str | bytes, *, seed: int | None = None, rules: Rules | None = None) -> Match:
    """Replay a record, checking every move; raises ``InvalidRecord``.

    The match goes on under a fresh secret key, or on its old stream when given its ``seed``.
    Pass ``rules`` for a game or a house rule of your own.

    >>> import boardrules
    >>> game = boardrules.new("qwixx").apply("pass")
    >>> from_json(game.to_json()) == game
    True
    """
    problems = Problems()
    number = read_seed(seed, problems)
    if rules is not None and not catalog.is_rules(rules):
        problems.must_be("rules", "a Rules, such as a match's .rules", rules)
    problems.report()
    record = records.read(text)
    match = play_through(record, rules)
    return with_chance(match, Stream(key_from(number))) if record.chance == "auto" else match


def play_through(record: records.Record, rules: Rules | None = None) -> Match:
    """The match after the record's last move, with nothing rolled or dealt beyond it."""
    try:
        if rules is None:
            match = catalog.start_named(
                record.game, record.options, None, "manual", record.position
            )
        else:
            match = start(rules, _differences(record, rules), None, "manual", record.position)
    except InvalidSetup as error:
        raise InvalidRecord(f"the record cannot be set up: {error}") from None
    if record.revision > match.rules.revision:
        raise InvalidRecord(
            f"revision {record.revision} of {match.rules.name} is newer than these rules, "
            f"which are revision {match.rules.revision}"
        )
    for number, move in enumerate(record.moves, 1):
        try:
            match = match.apply(move.action, move.seat)
        except BoardRulesError as error:
            violation = error.violation if isinstance(error, IllegalAction) else None
            code = "" if violation is None else f" [{violation.code}]"
            message = f"move {number}, {shown(str(move))}, is refused: {error}{code}"
            raise InvalidRecord(message, number, violation) from None
    return match


def _differences(record: records.Record, rules: Rules) -> Problems:
    problems = Problems()
    if record.game.lower() != rules.name.lower():
        problems.add(f"its game is {shown(record.game)}, but the rules given are {rules.name!r}")
    options = json.loads(json.dumps(dict(rules.options)))
    for name, value in record.options.items():
        if name not in options or options[name] != value:
            given = shown(options[name]) if name in options else "no such option"
            problems.add(f"its option {shown(name)} is {shown(value)}, but the rules have {given}")
    return problems
