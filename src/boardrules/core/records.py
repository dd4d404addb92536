"""The record format: writing it, and reading it without playing it."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any, Final

import attrs

from boardrules.core.causes import Cause
from boardrules.core.errors import InvalidRecord, InvalidSetup
from boardrules.core.setup import (
    CHANCE_MODES,
    MAX_PART_BYTES,
    ChanceMode,
    Setup,
    all_options,
    too_large,
)
from boardrules.core.validation import MAX_DEPTH, Problems, as_int, is_longer_than, shown
from boardrules.core.values import (
    CHANCE,
    RESIGNATIONS,
    Interruption,
    Leave,
    Move,
    Resignation,
    Stop,
)

FORMAT = 4
MAX_BYTES = 16 * 1024 * 1024
MAX_MOVES = 200_000
_MOST_BRACKETS: Final = 1_000_000  # each list or object takes twenty times its size to read

_NESTING: Final = frozenset((list, dict))
_SEAT: Final = re.compile(r"\s*(\*|[0-9]{1,9})\s*:")


@attrs.frozen
class Record:
    """A record with the right fields. Its options, position and moves are not checked yet."""

    game: str
    revision: int
    options: Mapping[str, object]
    chance: ChanceMode
    position: object
    moves: tuple[Move[str | Interruption], ...]
    tags: Mapping[str, object]
    variant: Mapping[str, Any] | None  # its `base`, the roles of its `functions`, and its `start`


def write(setup: Setup, history: Sequence[Move[Any]]) -> str:
    """The record of a match, refused if it could not be read again."""
    _limit_moves(len(history))
    rules = setup.rules
    record: dict[str, object] = {
        "format": FORMAT,
        "game": rules.name,
        "revision": rules.revision,
        "options": all_options(rules),
        "chance": setup.chance,
    }
    if changes := getattr(rules, "variant_changes", None):
        record["variant"] = changes.recorded()
    if setup.position is not None:
        record["position"] = setup.position
    if tags := json.loads(setup.tags):
        record["tags"] = tags
    if history and isinstance(last := history[-1].action, Resignation) and last.by_score:
        record["won_by_score"] = True
    record["moves"] = [str(move) for move in history]
    text = json.dumps(record)
    _limit_size(text)
    _limit_parts(record)
    return text


def read(text: object) -> Record:
    """The record in ``text``; raises ``InvalidRecord``."""
    data = _decode(text)
    if (
        isinstance(data, dict)
        and (version := as_int(whole_numbers(data.get("format"))))
        and version > FORMAT
    ):
        raise InvalidRecord(f"format {shown(version)} needs a newer version of boardrules")
    problems = Problems()
    optional = ("revision", "options", "chance", "position", "tags", "variant", "won_by_score")
    fields = problems.fields(data, "the record", ("format", "game", "moves"), optional)
    version = problems.integer(whole_numbers(fields.get("format", 1)), "format", 1, FORMAT)
    revision = problems.integer(whole_numbers(fields.get("revision", 1)), "revision", 1, 9999)
    chance = problems.choice(fields.get("chance", "auto"), "chance", CHANCE_MODES)
    by_score = problems.flag(fields.get("won_by_score", False), "won_by_score")
    moves = problems.items(fields.get("moves", ()), "moves")
    game: Any = fields.get("game", "")
    if not isinstance(game, str):
        problems.must_be("game", Cause.NOT_TEXT, game)
    named: dict[str, Any] = {name: fields.get(name, {}) for name in ("options", "tags")}
    for name, value in named.items():
        if not isinstance(value, dict):
            problems.must_be(name, Cause.NOT_AN_OBJECT, value)
    variant = fields.get("variant")
    if variant is not None:
        variant = problems.fields(variant, "variant", ("base", "functions", "start"))
    if problems.found:
        raise InvalidRecord(str(InvalidSetup(problems.found)))
    read_moves: list[Move[str | Interruption]] = []
    for number, text in enumerate(moves, 1):
        move = _read_move(text, number)
        interruption = _interruption_in(move, version, is_last=number == len(moves))
        if isinstance(interruption, Resignation) and (by_score or version < 4):
            interruption = attrs.evolve(interruption, by_score=True)
        read_moves.append(move if interruption is None else Move(move.seat, interruption))
    position, (options, tags) = fields.get("position"), named.values()
    return Record(game, revision, options, chance, position, tuple(read_moves), tags, variant)


def _interruption_in(move: Move[str], version: int, *, is_last: bool) -> Interruption | None:
    """The resignation, stop or leaving that a move is, in a format that has such moves."""
    if version < 2 or not move.action.startswith("("):
        return None
    possible: list[Interruption] = [*map(Resignation, RESIGNATIONS)] if is_last else []
    if version >= 3:
        possible.append(Stop() if move.seat == CHANCE else Leave())
    if version >= 4:
        possible.append(Stop())
    return next((each for each in possible if str(each) == move.action.lower()), None)


def whole_numbers(data: Any) -> Any:
    """``data`` with 2 for 2.0, which JSON and its schemas do not tell apart."""
    if isinstance(data, list):
        return [*map(whole_numbers, data)]
    if isinstance(data, dict):
        return {key: whole_numbers(value) for key, value in data.items()}
    return int(data) if isinstance(data, float) and data.is_integer() else data


def has_too_many_brackets(text: str | bytes | bytearray) -> bool:
    """Whether this JSON may hold more lists and objects than any record does."""
    brackets: Any = "[{" if isinstance(text, str) else b"[{"
    return sum(map(text.count, brackets)) > _MOST_BRACKETS


def _limit_size(text: str | bytes | bytearray) -> None:
    if len(text) > MAX_BYTES:
        raise InvalidRecord("a record can have at most 16 MB")
    if has_too_many_brackets(text):
        raise InvalidRecord(
            f"the record has over {_MOST_BRACKETS:,} brackets; {too_large('a position or options')}"
        )


def _limit_parts(record: Mapping[str, object]) -> None:
    for name, part in record.items():
        if name == "moves" and isinstance(part, list):
            _limit_moves(len(part))
        elif is_longer_than(MAX_PART_BYTES, part):
            raise InvalidRecord(str(too_large(f"the record's field {shown(name)}")))


def _limit_moves(moves: int) -> None:
    if moves > MAX_MOVES:
        raise InvalidRecord(f"a record can have at most {MAX_MOVES:,} moves, not {moves:,}")


def _decode(text: object) -> object:
    if not isinstance(text, str | bytes | bytearray):
        raise InvalidRecord(f"a record is JSON as str or bytes, not {shown(text)}")
    _limit_size(text)
    if isinstance(text, str):
        text = text.removeprefix("\N{BYTE ORDER MARK}")
    try:
        # Given bytes, json tells UTF-8, UTF-16 and UTF-32 apart, with or without the mark.
        data = json.loads(text, object_pairs_hook=_unique_fields)
    except RecursionError:
        raise _too_deep() from None
    except UnicodeDecodeError as error:
        raise InvalidRecord(f"the record is not UTF-8 or UTF-16 text: {error}") from None
    except ValueError as error:
        raise InvalidRecord(f"the record is not valid JSON: {error}") from None
    if isinstance(data, dict):
        _limit_parts(data)
    level = [data]
    for _ in range(MAX_DEPTH + 1):
        containers = [item for item in level if type(item) in _NESTING]
        level = [v for c in containers for v in (c.values() if isinstance(c, dict) else c)]
    if level:
        raise _too_deep()
    return data


def _too_deep() -> InvalidRecord:
    return InvalidRecord("the JSON is nested deeper than a record can be")


def _unique_fields(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for key, value in pairs:
        if key in fields:
            raise ValueError(f"the field {shown(key)} is given twice")
        fields[key] = value
    return fields


def _read_move(move: object, number: int) -> Move[str]:
    if isinstance(move, str) and (seat := _SEAT.match(move)):
        return Move(CHANCE if seat[1] == "*" else int(seat[1]), move[seat.end() :].strip())
    raise InvalidRecord(
        f"move {number} must read 'SEAT: NOTATION', with * for chance, not {shown(move)}", number
    )
