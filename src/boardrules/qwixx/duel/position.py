"""A position: the tokens at the start of a turn, and the dice if they have just been rolled."""

from collections import Counter
from collections.abc import Mapping
from typing import TypedDict

from boardrules.core.validation import Problems
from boardrules.qwixx._sheet import position as shared
from boardrules.qwixx._sheet.actions import Colour
from boardrules.qwixx._sheet.causes import QwixxCause
from boardrules.qwixx._sheet.options import Table
from boardrules.qwixx.duel import turn
from boardrules.qwixx.duel.state import GRID, TOKENS, Side, State, side_with


class SidePosition(shared.SheetPosition, total=False):
    """One seat's tokens. A cell is listed once per token, and a miss is a penalty."""

    padlocks: list[Colour]


class Position(TypedDict, total=False):
    """The form of a position."""

    sheets: list[SidePosition]
    active: int
    dice: list[str] | None


def read(data: object, table: Table, starter: int) -> State:
    """The state of this position."""
    problems = Problems()
    fields = problems.fields(data, "position", optional=("sheets", "active", "dice"))
    active = shared.read_active(fields, 2, starter, problems)
    first, second = (
        _read_side(table, *sheet, problems)
        for sheet in shared.read_sheets(fields, 2, problems, [["padlocks"]] * 2)
    )
    for cell in GRID.cells_in(first.held & second.held):
        problems.add(QwixxCause.SHARED_CELL(cell=str(cell)))
    if (misses := first.misses + second.misses) > table.penalties_to_end:
        problems.add(QwixxCause.TOO_MANY_MISSES(count=misses, most=table.penalties_to_end))
    state = turn.opening(table, (first, second), active)
    roll = shared.read_roll(
        fields, state.dice if state.actors else QwixxCause.DICE_AFTER_END, problems
    )
    problems.report()
    return state if roll is None else turn.rolled(state, roll)


def _read_side(table: Table, name: str, sheet: Mapping[str, object], problems: Problems) -> Side:
    places, misses = shared.read_cells(table, name, sheet, TOKENS, problems)
    shared.check_locks(GRID, name, places, problems)
    tokens = Counter(places)
    locked = {
        str(line.padlock): line.locking
        for line in GRID.locked_by(sum(place.bit for place in tokens))
    }
    padlocks = 0
    for colour in problems.items(
        sheet.get("padlocks", [*locked]), f"{name}.padlocks", most=len(GRID.lines)
    ):
        if isinstance(colour, str) and colour in locked:
            padlocks |= locked[colour]
        else:
            problems.must_be(f"{name}.padlocks", QwixxCause.NOT_A_LOCKED_ROW, colour)
    side = side_with(tokens, padlocks, misses)
    if side.supply < 0:
        problems.add(QwixxCause.TOO_MANY_TOKENS(name=name, count=TOKENS - side.supply, most=TOKENS))
    elif side.supply and padlocks != sum(locked.values()):
        problems.add(QwixxCause.MISSING_PADLOCK(name=name))
    return side


def write(state: State) -> dict[str, object] | None:
    """The position, unless the active seat has acted since the roll."""
    if state.step == "colour":
        return None
    sheets = [
        {
            "marks": [str(place.cell) for place in GRID.by_index for _ in range(side.on(place))],
            "penalties": side.misses,
            "padlocks": [line.padlock for line in GRID.locked_by(side.padlocks)],
        }
        for side in state.sides
    ]
    return {"sheets": sheets, "active": state.active, **shared.write_roll(state.roll)}
