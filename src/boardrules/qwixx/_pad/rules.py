"""The rules of the score pad: one seat's sheet. The dice are taken on trust."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, ClassVar, Literal, NoReturn, TypedDict, assert_never, cast

import attrs

from boardrules.core.data import to_data
from boardrules.core.errors import BoardRulesError, Violation
from boardrules.core.reasons import Reasons, message
from boardrules.core.spec import GameSpec
from boardrules.core.validation import Problems
from boardrules.core.values import Result
from boardrules.display.views import BaseView
from boardrules.qwixx._pad import actions
from boardrules.qwixx._pad.actions import Action, Close, End, Penalty
from boardrules.qwixx._sheet import checks, position
from boardrules.qwixx._sheet.actions import Bonus, Colour, Cross
from boardrules.qwixx._sheet.marks import Marks
from boardrules.qwixx._sheet.options import Recorded
from boardrules.qwixx._sheet.rule import Turn
from boardrules.qwixx._sheet.seat import SeatSheet, score
from boardrules.qwixx._sheet.store import penalised, with_locks
from boardrules.qwixx._sheet.view import SheetView, marks_in, sheet_views

if TYPE_CHECKING:
    from random import Random


class PadReason(Reasons):
    """Refusals that have to do with closing a row."""

    ROW_LOCKED = message("the {row:term} row is locked already", cell=str)
    NO_SUCH_ROW = "this sheet has no {colour:term} padlock; close {colours:or}"


@attrs.frozen
class State:
    """A state. Its fields are private: read a ``View``."""

    marks: SeatSheet
    ended: bool = False  # by another player


@attrs.frozen
class View(BaseView):
    """The one sheet."""

    _text = "boardrules.qwixx._pad.drawing:text"

    seat: int | None
    step: Literal["enter", "over"]
    actors: tuple[int, ...]
    sheets: tuple[SheetView, ...]
    result: Result | None


class Position(TypedDict, total=False):
    """A sheet as it was filled in, and the rows that other players have locked."""

    sheets: list[position.SheetPosition]
    active: int
    closed: list[Colour]
    ended: bool


def turn_of(marks: SeatSheet, action: object) -> Turn:
    """What a sheet's rule is told about an entry: a colour step that made exactly this cell."""
    grid = marks.table.grid
    rolled = grid.bits_of([action]) if isinstance(action, Cross) else 0
    return checks.make_turn("colour", 0, True, rolled, grid)


@attrs.frozen
class PadRules:
    """One seat's sheet, with no dice and no opponents."""

    name: ClassVar[str] = "qwixx.pad"
    revision: ClassVar[int] = 1
    players: ClassVar[int] = 1

    spec: GameSpec = attrs.field(eq=False, repr=False)
    recorded: Recorded
    blank: SeatSheet = attrs.field(repr=False)

    @property
    def options(self) -> Mapping[str, object]:
        return {"players": self.players, **to_data(dict(self.recorded))}

    def start(self) -> State:
        return State(self.blank)

    def from_position(self, data: object) -> State:
        problems, rows, closed = Problems(), self.blank.table.grid.rows, 0
        fields = problems.fields(data, "position", optional=[*Position.__annotations__])
        position.read_active(fields, 1, 0, problems)
        (sheet,) = position.read_sheets(fields, 1, problems, [position.note_fields(self.blank)])
        marks = position.read_marks(self.blank, *sheet, problems)
        given = problems.items(fields.get("closed", ()), "closed", most=len(rows))
        for index, colour in enumerate(given):
            closed |= rows[problems.choice(colour, f"closed[{index}]", tuple(rows))].locking
        ended = problems.flag(fields.get("ended", False), "ended")
        problems.report()
        return State(with_locks(marks, closed), ended)

    def to_position(self, state: State) -> dict[str, object] | None:
        marks = state.marks
        if marks.choices:
            return None
        closed = [line.padlock for line in marks.table.grid.locked_by(marks.shut)]
        return {"sheets": [position.write_marks(marks)], "closed": closed, "ended": state.ended}

    def actors(self, state: State) -> tuple[int, ...]:
        return () if self.result(state) else (0,)

    def chance(self, state: State) -> NoReturn:
        raise BoardRulesError("a score pad has no chance in it")

    def legal_actions(self, state: State, seat: int) -> tuple[Action, ...]:
        marks, grid = state.marks, self.blank.table.grid
        entries: list[Action] = [*grid.cells, Penalty(), *map(Close, grid.rows), End()]
        return marks.choices or tuple(e for e in entries if self.check(state, e, seat) is None)

    def check(self, state: State, action: Action, seat: int) -> Violation | None:
        marks = state.marks
        if isinstance(action, Bonus) or marks.choices:
            return checks.why_not_choice(marks, action, "enter")
        if isinstance(action, Close):
            return _why_not_close(marks, cast(Colour, action.colour))
        return _why_not_cross(marks, action) if isinstance(action, Cross) else None

    def apply_unchecked(self, state: State, action: Action, seat: int) -> State:
        marks = state.marks
        match action:
            case Cross() | Bonus():
                return State(checks.with_move(marks, action, turn_of(marks, action)))
            case Penalty():
                return State(penalised(marks))
            case Close(colour):
                row = marks.table.grid.rows[cast(Colour, colour)]
                return State(with_locks(marks, marks.shut | row.locking))
            case End():
                return State(marks, ended=True)
            case _:
                assert_never(action)

    parse = staticmethod(actions.parse)

    def scores(self, state: State) -> tuple[int, ...]:
        return (score(state.marks),)

    def result(self, state: State) -> Result | None:
        marks = state.marks
        reason = marks.table.ending(marks.crossed | marks.shut, marks.penalties)
        reason = reason or ("ended" if state.ended else None)
        return None if reason is None or marks.choices else Result((), reason)

    def view(self, state: State, seat: int | None) -> View:
        result, sheets = self.result(state), sheet_views((state.marks,))
        return View(seat, "over" if result else "enter", () if result else (0,), sheets, result)

    def sample(self, view: View, rng: Random) -> State:
        ended = view.result is not None and view.result.reason == "ended"
        return State(marks_in(view.sheets[0], self.blank), ended)

    def redact(self, state: State, action: object, seat: int, viewer: int | None) -> str:
        return str(action)


def _why_not_close(marks: SeatSheet, row: Colour) -> Violation | None:
    if row not in (rows := marks.table.grid.rows):
        return PadReason.NO_SUCH_ROW(colour=row, colours=[*rows])
    if Marks(marks).is_locked(row):
        return PadReason.ROW_LOCKED(row=row, cell=str(rows[row].cells[-1]))
    return None


def _why_not_cross(marks: SeatSheet, cell: Cross) -> Violation | None:
    if (place := marks.table.grid.place(cell)) is None:
        return checks.no_such_cell(marks.table.grid, cell)
    if (row := place.line.padlock) is None:
        return checks.why_not_beside(marks, cell) or checks.why_not_open(marks, place)
    if Marks(marks).is_locked(row):
        return PadReason.ROW_LOCKED(row=row, cell=str(cell))
    refusal = checks.why_not_open(marks, place)
    if refusal is None or marks.rule is None:
        return refusal
    return marks.rule.reworded(refusal, marks, cell, turn_of(marks, cell))
