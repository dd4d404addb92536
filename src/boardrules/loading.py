"""Loading a record by playing it again."""

import json
from typing import overload

import attrs

from boardrules import catalog
from boardrules.core import records
from boardrules.core.errors import BoardRulesError, IllegalAction, InvalidRecord, InvalidSetup
from boardrules.core.match import Match, start, with_chance
from boardrules.core.plugins import spec_of
from boardrules.core.protocols import A, Rules, S, V
from boardrules.core.seeds import Stream, key_from
from boardrules.core.setup import make_rules, read_seed
from boardrules.core.validation import Problems, shown
from boardrules.core.values import Move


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
        match = _set_up(record, rules)
    except InvalidSetup as error:
        raise InvalidRecord(f"the record cannot be set up: {error}") from None
    for number, move in enumerate(record.moves, 1):
        try:
            match = match.apply(move.action, move.seat)
        except BoardRulesError as error:
            raise _refusal(number, move, error) from None
    if (last := record.resignation) is None:
        return match
    try:
        return match.resign(last.seat, last.action)  # type: ignore[arg-type]
    except BoardRulesError as error:
        raise _refusal(len(record.moves) + 1, last, error) from None


def _refusal(number: int, move: Move[str], error: BoardRulesError) -> InvalidRecord:
    violation = error.violation if isinstance(error, IllegalAction) else None
    code = "" if violation is None else f" [{violation.code}]"
    message = f"move {number}, {shown(str(move))}, is refused: {error}{code}"
    return InvalidRecord(message, number, violation)


def _set_up(record: records.Record, rules: Rules | None) -> Match:
    try:
        match = start(*_rules_of(record, rules), None, "manual", record.position)
    except InvalidSetup:
        # A game may want 2.0 as it is, so it is read as 2 only where it has been refused.
        options, position = map(records.whole_numbers, (record.options, record.position))
        record = attrs.evolve(record, options=options)
        match = start(*_rules_of(record, rules), None, "manual", position)
    return match.tagged(**record.tags) if record.tags else match


def _rules_of(record: records.Record, given: Rules | None) -> tuple[Rules | None, Problems]:
    """The rules of the record's own revision, and what is wrong with its options."""
    if given is None:
        spec, rules, problems = catalog.spec_named(record.game), None, Problems()
        if record.revision not in spec.revisions:
            rules = make_rules(spec, spec.rules, record.options, problems)
    else:
        rules, problems = given, _differences(record, given)
        if problems.found or record.revision == given.revision:
            return rules, problems
        spec = spec_of(given)
    if record.revision in spec.revisions:
        rules = make_rules(spec, spec.revisions[record.revision], record.options, problems)
    if rules is None or rules.revision == record.revision:
        return rules, problems
    wanted = f"revision {record.revision} of {rules.name}"
    if record.revision > rules.revision:
        raise InvalidRecord(
            f"{wanted} is newer than these rules, which are revision {rules.revision}"
        )
    if given is not None and not spec.revisions:
        return rules, problems  # the caller has chosen these, and the game knows no others
    raise InvalidRecord(
        f"{wanted} is older than these rules, which are revision {rules.revision}, "
        "and the game's GameSpec does not list it among its revisions"
    )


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
