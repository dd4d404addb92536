"""Qenj as anyone sees it, and the state behind that: nothing is secret."""

import attrs

from boardrules.core.values import Result
from boardrules.display.views import BaseView
from boardrules.qenj.columns import full_column
from boardrules.qenj.options import Table
from boardrules.qenj.state import State, Step


@attrs.frozen
class View(BaseView):
    """The board. Each column is a string of ``r``, ``g`` and ``b``, from south to north.

    ``south`` is the seat on that side, once chosen. ``directions`` has 1 for a seat that moves
    towards higher columns and -1 otherwise. ``full_column`` is the number of the column to take
    from. ``quiet_turns`` and ``passes`` count towards the two kinds of draw.
    """

    _text = "boardrules.qenj.drawing:text"

    seat: int | None
    step: Step
    actors: tuple[int, ...]
    columns: tuple[str, ...]
    south: int | None
    directions: tuple[int, ...]
    full_column: int | None
    won: tuple[int, ...]
    quiet_turns: int
    passes: int
    result: Result | None


def view_of(table: Table, state: State, seat: int | None, result: Result | None) -> View:
    """The view of ``seat``."""
    full = full_column(state.columns) if state.step == "take" else None
    seated = () if state.south is None else (0, 1)
    return View(
        seat,
        state.step,
        state.actors,
        state.columns,
        state.south,
        tuple([table.direction(each == state.south) for each in seated]),
        None if full is None else full + 1,
        state.won,
        state.quiet_turns,
        state.passes,
        result,
    )


def state_of(view: View) -> State:
    """The one state that gives ``view``."""
    return State(
        view.step, view.actors, view.columns, view.south, view.won, view.quiet_turns, view.passes
    )
