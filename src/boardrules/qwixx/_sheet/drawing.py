"""Sheets and dice as text and in a picture, for every version."""

from collections.abc import Sequence
from typing import Final

from boardrules.display.svg import FAINT, HIGHLIGHT, INK, PALETTE, PANEL, WHITE, Canvas
from boardrules.display.wording import called
from boardrules.qwixx._sheet.actions import Die
from boardrules.qwixx._sheet.scoring import PENALTIES_TO_END
from boardrules.qwixx._sheet.view import CellView, RowView, SheetView

CELL: Final = 34
LEGEND: Final = "[5] crossed, (5) not yet, -- skipped"

_GAP: Final = 10


def letters(colour: str) -> str:
    """``r`` for red, ``ry`` for red-yellow."""
    return "".join(part[0] for part in colour.split("-"))


def heading(sheet: SheetView, name: str) -> str:
    """A sheet's owner, character and score."""
    character = "" if sheet.character is None else f" as {sheet.character}"
    return f"{name}{character}: score {sheet.score}"


def sheet_text(sheet: SheetView, name: str) -> list[str]:
    """A sheet as lines of text."""
    return [f"{heading(sheet, name)}, penalties {sheet.penalties}", *map(_row_text, sheet.rows)]


def _row_text(row: RowView) -> str:
    mixed = len({cell.colour for cell in row.cells}) > 1
    cells = []
    for cell in row.cells:
        name = f"{letters(cell.colour) if mixed else ''}{cell.number}"
        shown = {"crossed": f"[{name}]", "waiting": f"({name})", "skipped": "-- "}
        cells.append(shown.get(cell.status, f"{name} ").rjust(5))
    if row.padlock is None:
        return f"  {row.cells[0].colour:<10}{''.join(cells)}"
    lock = " padlock" if row.padlock_crossed else " locked" if row.locked else ""
    return f"  {row.padlock:<10}{''.join(cells)} {row.score:>4}{lock}"


def draw_dice(canvas: Canvas, dice: Sequence[Die], note: str) -> None:
    """The dice in a row at the top, and a note beside them."""
    for index, die in enumerate(dice):
        x, ink = 44 * index, INK if die.colour == "white" else WHITE
        canvas.box(x, 0, 38, 38, PALETTE.get(die.colour, WHITE), INK)
        canvas.label(x + 21, 21, die.face, 20, ink)
        canvas.label(x + 8, 7, die.colour[0], 10, ink)
    canvas.text(44 * len(dice) + 4, 24, note, 13, 440 - 44 * len(dice))


def draw_cell(canvas: Canvas, x: float, y: float, colour: str, number: int, faded: bool) -> None:
    """A cell with its number and its colour's letter; a bonus cell is round."""
    first, *second = (FAINT if faded else PALETTE[part] for part in colour.split("-"))
    if second:
        canvas.disc(x + 16, y + 16, 15, WHITE, first)
        canvas.path(f"M{x + 1} {y + 16}a15 15 0 0 0 30 0", second[0], 3)
        canvas.label(x + 16, y + 7, letters(colour), 8, first)
    else:
        canvas.shape(
            "rect", x=x, y=y, width=32, height=32, rx=5, fill=WHITE, stroke=first, stroke_width=2
        )
        canvas.label(x + 7, y + 6, letters(colour), 9, first)
    canvas.label(x + 16, y + 19, number, 14, first)


def draw_padlock(canvas: Canvas, x: float, y: float, colour: str, locked: bool) -> None:
    """A padlock, shut or open."""
    canvas.path(f"M{x + 10} {y + 15}v-5a6 6 0 0 1 12 0{'v5' if locked else ''}", INK)
    canvas.box(x + 6, y + 15, 20, 15, PALETTE[colour])
    canvas.label(x + 16, y + 22, colour[0], 10, WHITE)


def draw_sheets(
    canvas: Canvas,
    top: int,
    sheets: Sequence[SheetView],
    names: Sequence[str],
    viewer: int | None,
    active: int,
) -> tuple[int, int]:
    """The sheets, two abreast, below ``top``. Gives the width and height of the picture."""
    width = CELL * (max(len(row.cells) for row in sheets[0].rows) + 2) + 20
    height = CELL * len(sheets[0].rows) + 42
    for seat, sheet in enumerate(sheets):
        x, y = seat % 2 * (width + _GAP), top + seat // 2 * (height + _GAP)
        canvas.box(x, y, width, height, HIGHLIGHT if seat == active else PANEL)
        canvas.text(x + 10, y + 22, heading(sheet, called(names, seat, viewer)), 14, width - 130)
        for index in range(PENALTIES_TO_END):
            left = x + width - 108 + 25 * index
            canvas.box(left, y + 7, 22, 20, WHITE, FAINT)
            canvas.label(left + 11, y + 17, "-5", 10, FAINT)
            if index < sheet.penalties:
                _draw_cross(canvas, left + 11, y + 17, 7)
        for index, row in enumerate(sheet.rows):
            _draw_row(canvas, x + 10, y + 36 + CELL * index, row)
    across, down = min(len(sheets), 2), (len(sheets) + 1) // 2
    return across * (width + _GAP) - _GAP, top + down * (height + _GAP) - _GAP


def _draw_row(canvas: Canvas, x: int, y: int, row: RowView) -> None:
    for cell in row.cells:
        _draw_marked_cell(canvas, x, y, cell)
        x += CELL
    if row.padlock is not None:
        draw_padlock(canvas, x, y, row.padlock, row.locked)
        canvas.label(x + CELL + 16, y + 17, row.score)
        if row.padlock_crossed:
            _draw_cross(canvas, x + 16, y + 17, 11)


def _draw_marked_cell(canvas: Canvas, x: int, y: int, cell: CellView) -> None:
    draw_cell(canvas, x, y, cell.colour, cell.number, cell.status == "skipped")
    if cell.status == "crossed":
        _draw_cross(canvas, x + 16, y + 17, 11)
    elif cell.status == "skipped":
        canvas.path(f"M{x + 3} {y + 19}h26", FAINT, 1.5)


def _draw_cross(canvas: Canvas, x: int, y: int, arm: int) -> None:
    span = 2 * arm
    canvas.path(f"M{x - arm} {y - arm}l{span} {span}m0 -{span}l-{span} {span}", INK, 2.5)
