"""A view of Qenj, as text and as a picture, with the north at the top."""

from collections.abc import Sequence

from boardrules.display.svg import FAINT, HIGHLIGHT, PALETTE, PANEL, WHITE, Canvas
from boardrules.display.wording import called, seat_names, standing
from boardrules.qenj.columns import COLOURS, COLUMNS, FULL
from boardrules.qenj.view import View


def _sides(view: View, names: Sequence[str]) -> tuple[str, str]:
    """What to write at the north side and at the south side."""
    if view.south is None:
        chooser, other = (called(names, seat, view.seat) for seat in (0, 1))
        return "North", f"South. {chooser} chooses a side, and {other} takes the other"
    north, south = (
        f"{side}: {called(names, seat, view.seat)}, won {view.won[seat]}, moves towards "
        f"{'higher' if view.directions[seat] > 0 else 'lower'} columns"
        for side, seat in (("North", 1 - view.south), ("South", view.south))
    )
    return north, south


def text(view: View) -> str:
    """The columns between the two seats."""
    names = seat_names(2)
    north, south = _sides(view, names)
    levels = [
        "".join(f"{column[level : level + 1] or '.':>3}" for column in view.columns)
        for level in reversed(range(FULL))
    ]
    numbers = "".join(f"{number:>3}" for number in range(1, COLUMNS + 1))
    take = [] if view.full_column is None else [f"Take a piece from column {view.full_column}"]
    return "\n".join(
        [standing(view.actors, view.result, names), north, *levels, numbers, south, *take]
    )


def svg(view: View, names: Sequence[str]) -> str:
    """The columns between the two seats. Each colour has its letter."""
    canvas, width = Canvas(), 54 * COLUMNS - 6
    north, south = _sides(view, names)
    canvas.text(0, 14, north, 14, width)
    for index, column in enumerate(view.columns):
        x = 54 * index
        canvas.box(x, 26, 48, 40 * FULL + 8, HIGHLIGHT if index + 1 == view.full_column else PANEL)
        canvas.label(x + 24, 286, index + 1, 13, FAINT)
        for level, piece in enumerate(column):
            y = 130 + 20 * len(column) - 40 * level
            canvas.disc(x + 24, y, 18, PALETTE[COLOURS[piece]])
            canvas.label(x + 24, y, piece.upper(), 16, WHITE)
    canvas.text(0, 314, south, 14, width)
    return canvas.finish(width, 320, standing(view.actors, view.result, names))
