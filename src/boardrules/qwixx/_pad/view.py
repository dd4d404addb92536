"""The score pad as anyone sees it, and the state behind that: nothing is secret."""

from typing import Literal

import attrs

from boardrules.core.values import Result
from boardrules.kit.views import BaseView
from boardrules.qwixx._pad import turn
from boardrules.qwixx._pad.state import State
from boardrules.qwixx._sheet.grid import Grid
from boardrules.qwixx._sheet.view import SheetView, pad_in, views_of


@attrs.frozen
class View(BaseView):
    """The one sheet."""

    _text = "boardrules.qwixx._pad.drawing:text"

    seat: int | None
    step: Literal["enter", "over"]
    actors: tuple[int, ...]
    sheets: tuple[SheetView, ...]
    result: Result | None


def view_of(grid: Grid, state: State, seat: int | None, result: Result | None) -> View:
    """The view of ``seat``."""
    sheets = (views_of(grid).of(state.pad),)
    return View(seat, "over" if result else "enter", () if result else (0,), sheets, result)


def state_of(grid: Grid, view: View) -> State:
    """The one state that gives ``view``."""
    (sheet,) = view.sheets
    rows = zip(grid.lines, sheet.rows, strict=True)
    closed = sum(line.locking for line, row in rows if row.locked and not row.padlock_crossed)
    ended = view.result is not None and view.result.reason == "ended"
    return turn.state_with(grid, pad_in(grid, sheet), closed, ended)
