"""A view of the Duel, as text and as a picture. Seat 0 plays A and seat 1 plays B."""

from collections.abc import Sequence
from typing import Final

from boardrules.display.svg import INK, PANEL, WHITE, Canvas
from boardrules.display.wording import called, seat_names, spaced, standing
from boardrules.qwixx._sheet.drawing import draw_cell, draw_dice, draw_padlock
from boardrules.qwixx.duel.view import View

_LETTERS: Final = "AB"
_STRIDE: Final = 42


def _summary(view: View, names: Sequence[str], seat: int) -> str:
    return (
        f"{called(names, seat, view.seat)}: score {view.scores[seat]}, "
        f"supply {view.supplies[seat]}, misses {view.misses[seat]}"
    )


def text(view: View) -> str:
    """The dice, the sheet and the supplies."""
    names = seat_names(2)
    lines = [standing(view.actors, view.result, names)]
    if view.result is None:
        lines.append(f"Dice {spaced(view.dice)}; {view.step} step")
    for row in view.rows:
        cells = [f"{c.number:>3}{_LETTERS[c.holder or 0] * c.tokens:<2}" for c in row.cells]
        padlock = "" if row.padlock_holder is None else f", padlock {_LETTERS[row.padlock_holder]}"
        lines.append(f"  {row.padlock:<7}{''.join(cells)}{' locked' * row.locked}{padlock}")
    return "\n".join([*lines, *(f"{_LETTERS[s]} is {_summary(view, names, s)}" for s in (0, 1))])


def svg(view: View, names: Sequence[str]) -> str:
    """The dice, the sheet with its tokens, and the supplies."""
    canvas, width = Canvas(), _STRIDE * 12 + 20
    draw_dice(canvas, view.dice, "" if view.result else f"{view.step} step")
    canvas.box(0, 48, width, _STRIDE * 4 + 20, PANEL)
    for number, row in enumerate(view.rows):
        x, y = 10, 62 + _STRIDE * number
        for cell in row.cells:
            draw_cell(canvas, x, y, cell.colour, cell.number, row.locked)
            _draw_tokens(canvas, x + 29, y + 4, cell.holder, cell.tokens)
            x += _STRIDE
        draw_padlock(canvas, x, y, str(row.padlock), row.locked)
        _draw_tokens(canvas, x + 29, y + 4, row.padlock_holder, 1)
    for seat in (0, 1):
        _draw_tokens(canvas, 12, 256 + 28 * seat, seat, 1)
        canvas.text(32, 261 + 28 * seat, _summary(view, names, seat), 14, width - 32)
    return canvas.finish(width, 298, standing(view.actors, view.result, names))


def _draw_tokens(canvas: Canvas, x: int, y: int, seat: int | None, tokens: int) -> None:
    if seat is not None:
        fill, ink = (WHITE, INK) if seat else (INK, WHITE)
        canvas.disc(x, y, 10, fill, INK)
        canvas.label(x, y, f"{_LETTERS[seat]}{tokens if tokens > 1 else ''}", 10, ink)
