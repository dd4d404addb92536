"""Reading a position: the board before a move."""

import re
from typing import Required, TypedDict

from boardrules.core.validation import Problems
from boardrules.qenj.columns import COLOURS, COLUMNS, FULL, crowded
from boardrules.qenj.state import State
from boardrules.qenj.turn import PIECES_TO_WIN


class Position(TypedDict, total=False):
    """The form of a position."""

    columns: Required[list[str]]
    south: int
    turn: int
    won: list[int]


def read(data: object, pieces: int) -> State:
    """The state of this position, in a game of so many pieces."""
    problems = Problems()
    fields = problems.fields(data, "position", ("columns",), ("south", "turn", "won"))
    given = problems.items(fields.get("columns", [""] * COLUMNS), "columns", COLUMNS)
    columns = tuple(_read_column(item, number, problems) for number, item in enumerate(given, 1))
    south = problems.integer(fields.get("south", 0), "south", 0, 1)
    turn = problems.integer(fields.get("turn", 0), "turn", 0, 1)
    won = tuple(
        problems.integer(count, f"won[{seat}]", 0, PIECES_TO_WIN - 1)
        for seat, count in enumerate(problems.items(fields.get("won", (0, 0)), "won", 2))
    )
    on_board, each = "".join(columns), pieces // len(COLOURS)
    for letter, colour in COLOURS.items():
        if (count := on_board.count(letter)) > each:
            problems.add(f"the board has {count} {colour} pieces, but the game has {each}")
    if (count := len(on_board) + sum(won)) > pieces:
        problems.add(f"{count} pieces are on the board or won, but the game has {pieces}")
    problems.report()
    return State("move", (turn,), columns, south, won, 0, 0)


def _read_column(item: object, number: int, problems: Problems) -> str:
    if not isinstance(item, str) or not re.fullmatch("[rgbRGB]{0,20}", item):
        problems.must_be(f"column {number}", "a few of the letters r, g and b", item)
        return ""
    column = item.lower()
    if colour := crowded(column):
        problems.add(f"column {number} holds three {colour} pieces")
    elif len(column) == FULL:
        problems.add(f"column {number} holds six pieces, of which one would have been taken")
    return column
