"""A view of the Duel, as text and as a picture. Seat 0 plays A and seat 1 plays B."""

from typing import Final

from boardrules.display import parts
from boardrules.display.parts import called, status
from boardrules.display.pictures import Scene
from boardrules.display.svg import INK, SMALLEST, WHITE, Box, Canvas
from boardrules.qwixx._sheet.actions import COLOURS
from boardrules.qwixx._sheet.drawing import draw_cell, draw_dice, draw_padlock
from boardrules.qwixx._sheet.writing import dice_text, turn_notes
from boardrules.qwixx.duel.view import CellView, RowView, View

_LETTERS: Final = "AB"
_ROW: Final = 56


def _summary(view: View, scene: Scene, seat: int) -> str:
    return scene.say(
        "score {score:d}, tokens left {tokens:d}, penalties {misses:d}",
        score=parts.score_of(scene, seat, view.scores[seat]),
        tokens=view.supplies[seat],
        misses=view.misses[seat],
    )


def text(view: View, scene: Scene) -> str:
    """The dice, the sheet and the supplies."""
    lines = [status(scene)]
    if notes := turn_notes(scene, view.active, view.step):
        dice = dice_text(scene, view.dice)
        lines.append(f"{dice[:1].upper()}{dice[1:]}; {notes[1]}")
    for row in view.rows:
        cells = "".join(f"{c.number:>3}{_LETTERS[c.holder or 0] * c.tokens:<2}" for c in row.cells)
        line = f"  {scene.term(str(row.padlock)):<7}{cells}"
        if row.locked:
            line += " " + scene.say("locked")
        if row.padlock_holder is not None:
            line += ", " + scene.say("padlock {letter}", letter=_LETTERS[row.padlock_holder])
        lines.append(line)
    for seat, letter in enumerate(_LETTERS):
        who = scene.say("{letter} is {name}", letter=letter, name=called(scene, seat, view.seat))
        lines.append(f"{who}: {_summary(view, scene, seat)}")
    return "\n".join(lines)


def svg(view: View, scene: Scene) -> str:
    """The dice, the sheet with its tokens, and the supplies."""
    canvas, width = parts.canvas_for(scene, view.seat), parts.NARROW if scene.narrow else 520
    y = draw_dice(canvas, scene, view.dice, turn_notes(scene, view.active, view.step), width)
    height = _ROW * len(view.rows) + 12
    parts.backdrop(canvas, Box(0, y, width, height), lit=False)
    for index, row in enumerate(view.rows):
        step = (width - 12) / (len(row.cells) + 1)
        _draw_row(canvas, scene, row, Box(6, y + 6 + _ROW * index, step, _ROW))
    about = {seat: _summary(view, scene, seat) for seat in parts.own_first(2, view.seat)}
    area = Box(0, y + height + parts.GAP, width, 0)
    panels, y = parts.seat_panels(canvas, scene, view.seat, about, area)
    for seat, panel in panels.items():
        _draw_tokens(canvas, *parts.badge(panel), seat, 1)
        if any(miss["seat"] == seat for miss in parts.happened(scene, "penalty")):
            canvas.changed(panel.grown(-3))
    y = parts.last_move(canvas, scene, 0, y, width)
    return parts.framed(
        canvas, scene, view.seat, width, parts.colour_key(canvas, scene, y, width, COLOURS)
    )


def _draw_row(canvas: Canvas, scene: Scene, row: RowView, hit: Box) -> None:
    new, low = [each["cell"] for each in parts.happened(scene, "crossed")], hit.y + _ROW - 14
    for cell in row.cells:
        name, look = f"{cell.colour} {cell.number}", "skipped" if row.locked else "open"
        with canvas.target(f"cell:{name}", hit, state=_state(scene, cell, row.locked)):
            draw_cell(canvas, hit.grown(-1.5), cell.colour, cell.number, look)
            _draw_tokens(canvas, hit.middle[0], low, cell.holder, cell.tokens)
        if name in new:
            canvas.changed(hit.grown(0.5))
        hit = hit._replace(x=hit.x + hit.width)
    draw_padlock(canvas, hit.middle[0], hit.y + 17, str(row.padlock), row.locked)
    _draw_tokens(canvas, hit.middle[0], low, row.padlock_holder, 1)
    if any(lock["row"] == row.padlock for lock in parts.happened(scene, "locked")):
        canvas.changed(hit.grown(-1))


def _state(scene: Scene, cell: CellView, is_locked: bool) -> str:
    if cell.holder is None:
        return scene.say("locked") if is_locked else scene.say("empty")
    return scene.say(
        "{count:d} token of {seat:seat}",
        "{count:d} tokens of {seat:seat}",
        count=cell.tokens,
        seat=cell.holder,
    )


def _draw_tokens(canvas: Canvas, x: float, y: float, seat: int | None, tokens: int) -> None:
    if seat is not None:
        fill, ink = (WHITE, INK) if seat else (INK, WHITE)
        canvas.box(Box(x - 11.5, y - 9, 23, 18), fill, INK, 9)
        canvas.label(x, y, f"{_LETTERS[seat]}{tokens if tokens > 1 else ''}", SMALLEST, ink)
