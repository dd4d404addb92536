"""A position: the board before a move, or before a side is chosen."""

import re
from typing import Required, TypedDict

from boardrules.core.validation import Problems, shown
from boardrules.qenj.columns import COLOURS, COLUMNS, FULL, crowded
from boardrules.qenj.options import Table
from boardrules.qenj.problems import Problem
from boardrules.qenj.state import State
from boardrules.qenj.turn import PASSES_TO_DRAW, PIECES_TO_WIN, ending


class Position(TypedDict, total=False):
    """The form of a position."""

    columns: Required[list[str]]
    south: int | None
    turn: int
    won: list[int]
    quiet_turns: int
    passes: int


def read(data: object, table: Table) -> State:
    """The state of this position."""
    problems, pieces = Problems(), sum(table.heights)
    fields = problems.fields(data, "position", ("columns",), [*Position.__annotations__][1:])
    given = problems.items(fields.get("columns", [""] * COLUMNS), "columns", COLUMNS)
    columns = tuple(_read_column(item, number, problems) for number, item in enumerate(given, 1))
    side = fields.get("south", 0)
    south = None if side is None else problems.integer(side, "south", 0, 1)
    turn = problems.integer(fields.get("turn", 0), "turn", 0, 1)
    won = tuple(
        problems.integer(count, f"won[{seat}]", 0, PIECES_TO_WIN)
        for seat, count in enumerate(problems.items(fields.get("won", (0, 0)), "won", 2))
    )
    on_board, each = "".join(columns), pieces // len(COLOURS)
    for letter, colour in COLOURS.items():
        if (count := on_board.count(letter)) > each:
            problems.add(Problem.TOO_MANY_OF_A_COLOUR(pieces=count, colour=colour, most=each))
    if (count := len(on_board) + sum(won)) > pieces:
        problems.add(Problem.TOO_MANY_PIECES(pieces=count, most=pieces))
    quiet = problems.integer(fields.get("quiet_turns", 0), "quiet_turns", 0, table.draw_after)
    passes = problems.integer(fields.get("passes", 0), "passes", 0, PASSES_TO_DRAW)
    if won == (PIECES_TO_WIN,) * 2:
        problems.add(Problem.BOTH_HAVE_WON())
    if south is None and any((turn, *won, quiet, passes)):
        problems.add(Problem.NO_SIDE_YET())
    problems.report()
    if ending(table, won, quiet, passes):
        return State("over", (), columns, south, won, quiet, passes)
    return State("sit" if south is None else "move", (turn,), columns, south, won, quiet, passes)


def write(state: State) -> dict[str, object] | None:
    """The position, unless the layout or a take is due."""
    if state.step in ("layout", "take"):
        return None
    return {
        "columns": [*state.columns],
        "south": state.south,
        "turn": max(state.actors, default=0),
        "won": [*state.won],
        "quiet_turns": state.quiet_turns,
        "passes": state.passes,
    }


def _read_column(item: object, number: int, problems: Problems) -> str:
    if not isinstance(item, str) or not re.fullmatch("[rgbRGB]{0,20}", item):
        problems.add(Problem.NOT_A_COLUMN(column=number, given=shown(item)), "columns", "bad_value")
        return ""
    column = item.lower()
    if colour := crowded(column):
        problems.add(Problem.CROWDED_COLUMN(column=number, colour=colour))
    elif len(column) == FULL:
        problems.add(Problem.FULL_COLUMN(column=number))
    return column
