"""Loading a record by playing it again."""

import json
import re
from collections.abc import Mapping
from typing import Any, Protocol, overload

import attrs

from boardrules import catalog
from boardrules.catalog.variant_rules import changes_of
from boardrules.catalog.variants import variant
from boardrules.core import records
from boardrules.core.causes import Cause
from boardrules.core.errors import BoardRulesError, IllegalAction, InvalidRecord, InvalidSetup
from boardrules.core.match import Match, after_move, first_unseen, with_chance
from boardrules.core.plugins import spec_of
from boardrules.core.protocols import A, Rules, S, V
from boardrules.core.reasons import SharedReason
from boardrules.core.seeds import Stream, key_from
from boardrules.core.setup import all_options, make_rules, read_seed
from boardrules.core.spec import GameSpec
from boardrules.core.starting import start
from boardrules.core.validation import Problems, is_null, shown
from boardrules.core.values import Move


class Package(Protocol[S, A, V]):
    """A game's package, such as ``boardrules.keezen``."""

    def new(self) -> Match[S, A, V]: ...


@overload
def from_json(
    text: str | bytes, *, seed: int | None = None, rules: None = None, game: GameSpec | None = None
) -> Match: ...
@overload
def from_json(
    text: str | bytes, *, seed: int | None = None, rules: None = None, game: Package[S, A, V]
) -> Match[S, A, V]: ...
@overload
def from_json(
    text: str | bytes, *, seed: int | None = None, rules: Rules[S, A, V], game: None = None
) -> Match[S, A, V]: ...
def from_json(
    text: str | bytes,
    *,
    seed: int | None = None,
    rules: Rules | None = None,
    game: Package | GameSpec | None = None,
) -> Match:
    """Replay a record, checking every move; raises ``InvalidRecord``.

    The match goes on under a fresh secret key, or on its old stream when given its ``seed``.
    Pass ``rules`` for a game or a house rule of your own. ``game`` is a ``GameSpec``, such as a
    variant, or a game's package, which gives the match that game's types. With either, a record
    of another game is refused.

    >>> import boardrules
    >>> game = boardrules.new("qwixx").apply("pass")
    >>> from_json(game.to_json()) == game
    True
    """
    problems = Problems()
    number = read_seed(seed, problems)
    rules = None if is_null(rules) else rules
    wanted = None if is_null(game) else _name_of(game, problems)
    if rules is not None and not catalog.is_rules(rules):
        problems.must_be("rules", Cause.NOT_RULES, rules)
    problems.report()
    record = records.read(text)
    if wanted is not None and not re.match(catalog.name_pattern(wanted), record.game):
        raise InvalidRecord(f"the record is a game of {shown(record.game)}, not of {wanted!r}")
    match = play_through(record, game if rules is None and isinstance(game, GameSpec) else rules)
    return with_chance(match, Stream(key_from(number))) if record.chance == "auto" else match


def _name_of(package: Any, problems: Problems) -> str | None:
    if isinstance(package, GameSpec):
        return package.name
    try:
        match = package.new()
    except (AttributeError, TypeError):  # it has no `new` that starts one game
        match = None
    if isinstance(match, Match):
        return match.rules.name
    problems.must_be("game", Cause.NOT_A_PACKAGE, package)
    return None


def play_through(record: records.Record, rules: Rules | GameSpec | None = None) -> Match:
    """The match after the record's last move, with nothing rolled or dealt beyond it."""
    try:
        match = _set_up(record, rules)
    except InvalidSetup as error:
        raise InvalidRecord(f"the record cannot be set up: {error}") from None
    for number, move in enumerate(record.moves, 1):
        try:
            match = after_move(match, move.seat, move.action)
        except BoardRulesError as error:
            raise _refusal(number, move, error) from None
    if record.chance == "auto" and (seen := first_unseen(match)) is not None:
        refusal = IllegalAction(SharedReason.UNSEEN_NEEDS_MANUAL())
        if seen == 0:
            raise InvalidRecord(f"the record cannot be set up: {refusal}")
        raise _refusal(seen, record.moves[seen - 1], refusal)
    return match


def _refusal(number: int, move: Move[Any], error: BoardRulesError) -> InvalidRecord:
    violation = error.violation if isinstance(error, IllegalAction) else None
    code = "" if violation is None else f" [{violation.code}]"
    message = f"move {number}, {shown(str(move))}, is refused: {error}{code}"
    return InvalidRecord(message, number, violation)


def _set_up(record: records.Record, rules: Rules | GameSpec | None) -> Match:
    try:
        match = start(*_rules_of(record, rules), None, "manual", record.position)
    except InvalidSetup:
        # A game may want 2.0 as it is, so it is read as 2 only where it has been refused.
        options, position = map(records.whole_numbers, (record.options, record.position))
        record = attrs.evolve(
            record, options=options, variant=records.whole_numbers(record.variant)
        )
        match = start(*_rules_of(record, rules), None, "manual", position)
    return match.tagged(**record.tags) if record.tags else match


def _rules_of(
    record: records.Record, given: Rules | GameSpec | None
) -> tuple[Rules | None, Problems]:
    """The rules of the record's own revision, and what is wrong with its options."""
    if given is None or isinstance(given, GameSpec):
        spec, rules, problems = given or _spec_in(record), None, Problems()
        if record.revision not in spec.revisions:
            rules = make_rules(spec, spec.rules, record.options, problems)
    else:
        rules, problems = given, _differences(record, given)
        if problems.found or record.revision == given.revision:
            return rules, problems
        spec = spec_of(given)
    if record.revision in spec.revisions:
        rules = make_rules(spec, spec.revisions[record.revision], record.options, problems)
    if rules is not None and spec.fixed and record.options and not problems.found:
        _compare(_unsaid(record, rules), rules, problems)  # a variant may have fixed one since
    if rules is not None:
        _compare_variant(record, rules, problems)
    if rules is None or rules.revision == record.revision:
        return rules, problems
    wanted = f"revision {record.revision} of {rules.name}"
    if record.revision > rules.revision:
        raise InvalidRecord(
            f"{wanted} is newer than these rules, which are revision {rules.revision}"
        )
    if catalog.is_rules(given) and not spec.revisions:
        return rules, problems  # the caller has chosen these, and the game knows no others
    raise InvalidRecord(
        f"{wanted} is older than these rules, which are revision {rules.revision}, "
        "and the game's GameSpec does not list it among its revisions"
    )


def _spec_in(record: records.Record) -> GameSpec:
    """The game of that name, or else the variant that the record describes."""
    try:
        return catalog.spec_named(record.game)
    except InvalidSetup:
        if record.variant is None:
            raise
    base, start = record.variant["base"], record.variant["start"]
    if functions := record.variant["functions"]:
        raise InvalidRecord(
            f"{shown(record.game)} is a variant of {shown(base)} with the functions "
            f"{shown(functions)}, and a record holds no code; give that variant as game=, "
            "or to the command as --game MODULE:NAME"
        )
    known = {option.name for option in catalog.spec_named(base).options}
    fixed: Any = {name: value for name, value in record.options.items() if name in known}
    return variant(base, record.game, start=start, **fixed)


def _compare_variant(record: records.Record, rules: Rules, problems: Problems) -> None:
    """A record that was written without the field is from before variants had a start."""
    ours, theirs = changes_of(rules).recorded(), record.variant
    for name, value in (theirs or ({"start": None} if record.options else {})).items():
        if ours[name] != value and not (name == "start" and record.position is not None):
            problems.add(
                Cause.OTHER_VARIANT(name=name, given=shown(value), value=shown(ours[name]))
            )


def _differences(record: records.Record, rules: Rules) -> Problems:
    problems = Problems()
    if record.game.lower() != rules.name.lower():
        problems.add(Cause.OTHER_GAME(given=shown(record.game), game=repr(rules.name)))
    _compare({**_unsaid(record, rules), **record.options}, rules, problems)
    _compare_variant(record, rules, problems)
    return problems


def _unsaid(record: records.Record, rules: Rules) -> dict[str, object]:
    """The house rules that a record leaves out, with their defaults in the unchanged game."""
    plain = changes_of(rules).unchanged
    spec = spec_of(plain)
    usual = make_rules(spec, spec.rules, {}, Problems()) or plain
    said = {*usual.options, *record.options}
    return {name: value for name, value in all_options(usual).items() if name not in said}


def _compare(recorded: Mapping[str, object], rules: Rules, problems: Problems) -> None:
    options = json.loads(json.dumps(all_options(rules)))
    for name, value in recorded.items():
        said = {"name": shown(name), "given": shown(value)}
        if name not in options:
            problems.add(Cause.EXTRA_OPTION(**said))
        elif options[name] != value:
            problems.add(Cause.OTHER_OPTION(**said, value=shown(options[name])))
