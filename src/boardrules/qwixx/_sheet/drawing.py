"""Sheets and dice in a picture, for every version."""

from collections.abc import Sequence
from typing import Final

import attrs

from boardrules.display import parts
from boardrules.display.pictures import Scene
from boardrules.display.svg import (
    FAINT,
    INK,
    MUTED,
    PALETTE,
    WHITE,
    Box,
    Canvas,
    Text,
    ink_on,
    length,
    tint,
)
from boardrules.qwixx._sheet.actions import COLOURS, Die
from boardrules.qwixx._sheet.signs import draw_cross, draw_signs, draw_strips
from boardrules.qwixx._sheet.view import RowView, SheetView

_QUIET: Final = ("dealt", "character_dealt", "slot_filled", "turned_up")
_STATES: Final = {"open": "open", "crossed": "crossed", "skipped": "skipped", "waiting": "not yet"}
_CELL: Final = 34  # the room that a cell takes, where there is enough
_LEAST_CELL: Final = 24
_ROW: Final = 38
_DIE: Final = 44
_LOCK: Final = 60  # a padlock and its row's score
_BACKS: Final = 130  # a hand's backs, or a character's name


def draw_dice(
    canvas: Canvas, scene: Scene, dice: Sequence[Die], notes: Sequence[str], width: float
) -> float:
    """The dice in a row at the top, and notes on the turn."""
    turned = [flip["result"] for flip in parts.happened(scene, "flipped")]
    for index, die in enumerate(dice):
        box = Box(4 + (_DIE + 8) * index, 2, _DIE, _DIE)
        (x, y), ink = box.middle, INK if die.colour == "white" else ink_on(die.colour)
        with canvas.target(f"die:{die}", box.grown(2), 11):
            canvas.box(box, PALETTE.get(die.colour, WHITE), INK, 9)
            canvas.label(x, y + 1, die.face, 24, ink)
            if die.colour != "white":
                canvas.symbol(box.x + 8.5, box.y + 8.5, die.colour, 4, ink)
        if str(die) in turned:
            turned.remove(str(die))
            canvas.changed(box.grown(3), 12)
    top = _DIE + 10 if dice or not scene.result else 0
    return draw_notes(canvas, top, width, notes)


def draw_notes(canvas: Canvas, y: float, width: float, notes: Sequence[str]) -> float:
    """Notes on the turn. On a phone they have room for two lines, so that the sheet stays put."""
    bottom = parts.notes(canvas, 0, y, width, ["; ".join(notes)])
    return max(bottom, y + 44) if notes and width <= parts.NARROW else bottom


def draw_cell(canvas: Canvas, box: Box, colour: str, number: int, status: str) -> None:
    """A cell with its number under its colour's shape. A bonus cell is round, and has two."""
    colours, x, y = colour.split("-"), box.middle[0], box.y + 22
    fill, edge = tint(colours[0]) if len(colours) == 1 else WHITE, PALETTE[colours[-1]]
    if status == "skipped":
        fill, edge = "none", FAINT
    dashes = "2 3" if status == "waiting" else None
    canvas.box(box, fill, edge, 5 if len(colours) == 1 else 13, stroke_dasharray=dashes)
    for index, each in enumerate(colours):
        canvas.symbol(x + 9 * index - 4.5 * (len(colours) - 1), box.y + 8, each, 3.5)
    ink = MUTED if status in ("skipped", "crossed") else INK
    canvas.label(x, y, number, 14 if box.width > 23 else 12, ink)
    if status == "skipped":
        canvas.path(f"M{box.x + 2:.1f} {y:.1f}h{box.width - 4:.1f}", MUTED, 1)


def draw_padlock(canvas: Canvas, x: float, y: float, colour: str, locked: bool) -> None:
    """A padlock round a point, shut or open."""
    shackle = "v-4a5 5 0 0 1 10 0v4" if locked else "v-7a5 5 0 0 1 10 -1"
    canvas.path(f"M{x - 5:.1f} {y - 2:.1f}{shackle}", INK)
    canvas.box(Box(x - 9, y - 2, 18, 15), PALETTE[colour], radius=3)
    canvas.symbol(x, y + 5.5, colour, 3.5, ink_on(colour))


@attrs.frozen
class Sheets:
    """Every seat's sheet. ``backs`` has each hand's numbers, and ``answer`` is the viewer's."""

    scene: Scene
    sheets: Sequence[SheetView]
    viewer: int | None
    active: int
    answer: object
    backs: Sequence[Sequence[int]] = ()
    is_pad: bool = False  # it has no turns, and its penalty boxes can be tapped

    @property
    def width(self) -> float:
        """That of the picture."""
        return self._abreast * (self._sheet_width + parts.GAP) - parts.GAP

    @property
    def _abreast(self) -> int:
        return 1 if self.scene.narrow else min(len(self.sheets), 2)

    @property
    def _cells(self) -> int:
        return max(len(row.cells) for row in self.sheets[0].rows)

    @property
    def _sheet_width(self) -> float:
        return parts.NARROW if self.scene.narrow else max(_CELL * self._cells + _LOCK + 12, 446)

    def finish(self, canvas: Canvas, y: float) -> str:
        """The picture, with the sheets below what is drawn. A phone has the viewer's first."""
        scene, abreast = self.scene, self._abreast
        seats = parts.own_first(len(self.sheets), self.viewer if scene.narrow else None)
        for first in range(0, len(seats), abreast):
            y = parts.GAP + max(
                self._draw(canvas, seat, index * (self._sheet_width + parts.GAP), y)
                for index, seat in enumerate(seats[first : first + abreast])
            )
            if first == 0 if scene.narrow else first + abreast >= len(seats):
                y = parts.last_move(canvas, scene, 0, y, self.width, _QUIET)
        y = parts.colour_key(canvas, scene, y, self.width, COLOURS)
        title = scene.say("Score pad") if self.is_pad and scene.result is None else ""
        return parts.framed(canvas, scene, self.viewer, self.width, y, title)

    def _draw(self, canvas: Canvas, seat: int, x: float, y: float) -> float:
        scene, sheet, width = self.scene, self.sheets[seat], self._sheet_width
        # Rows too long for a phone have their padlocks below them.
        beside = (width - 12 - _LOCK) / self._cells >= _LEAST_CELL
        step = min((width - (12 + _LOCK if beside else 6)) / self._cells, _CELL)
        left = x + (6 if beside else (width - step * self._cells) / 2)
        below, strips = y + 30 + _ROW * (len(sheet.rows) + (not beside)), Canvas()
        foot = draw_strips(strips, scene, sheet, Box(x + 8, below + 4, width - 16, 0)) - 4
        boxes: dict[str, Box] = {}
        parts.backdrop(
            canvas, Box(x, y, width, foot + 34 - y), seat == self.active and not scene.result
        )
        score = scene.say("Score {score:d}", score=parts.score_of(scene, seat, sheet.score))
        room = min(length(score) * 15 + 1, width / 2)
        canvas.write(x + 9, y + 6, parts.seat_name(scene, seat, self.viewer, width - room - 26))
        canvas.write(x + width - room - 6, y + 6, Text(score, room, 13, 1, bold=True))
        for index, row in enumerate(sheet.rows):
            top = y + 30 + _ROW * index
            with canvas.group(**self._read_out(seat, row)):
                boxes |= self._draw_cells(canvas, seat, row, Box(left, top, step, _ROW))
            if beside:
                self._draw_lock(canvas, seat, row, x + width - 6 - _LOCK, top)
        if not beside:
            for index, row in enumerate(row for row in sheet.rows if row.padlock):
                self._draw_lock(canvas, seat, row, x + 12 + (width - 12) / 4 * index, below - _ROW)
        if sheet.extras:
            draw_signs(canvas, sheet.extras, boxes)
            canvas.paste(strips, 0, 0)
        self._draw_foot(canvas, seat, Box(x + 8, foot + 4, width - 16, 22))
        return foot + 34

    def _read_out(self, seat: int, row: RowView) -> dict[str, str]:
        """How a screen reader is told a row: its crosses, before any cells that can be tapped."""
        label = self.scene.say(
            "{seat:seat}, {row:term} row: {numbers:counts} crossed",
            seat=seat,
            row=row.padlock or row.cells[0].colour,
            numbers=[cell.number for cell in row.cells if cell.status == "crossed"],
        )
        locked = f", {self.scene.say('locked')}" * row.locked
        return {"role": "group" if seat == self.viewer else "img", "aria_label": label + locked}

    def _own(self, code: str, seat: int, detail: str) -> list[object]:
        return [each[detail] for each in parts.happened(self.scene, code) if each["seat"] == seat]

    def _draw_cells(self, canvas: Canvas, seat: int, row: RowView, first: Box) -> dict[str, Box]:
        boxes = {}
        new, own = self._own("crossed", seat, "cell"), seat == self.viewer
        for index, cell in enumerate(row.cells):
            hit = first._replace(x=first.x + first.width * index)
            name = f"{cell.colour} {cell.number}"
            box = boxes[name] = hit.grown(-1.5)
            state = self.scene.say(_STATES[cell.status])
            with canvas.target(f"cell:{name}" if own else None, hit, state=state):
                draw_cell(canvas, box, cell.colour, cell.number, cell.status)
                crossed = cell.status == "crossed"
                if crossed:
                    draw_cross(canvas, box.grown(-4))
                if own and name == str(self.answer) and not self.scene.result:
                    draw_cross(canvas, box.grown(-9 if crossed else -4), "2 3")
            if name in new:
                canvas.changed(hit.grown(0.5))
        return boxes

    def _draw_lock(self, canvas: Canvas, seat: int, row: RowView, x: float, y: float) -> None:
        if row.padlock is None:
            return
        box = Box(x + 2, y + 2, 26, _ROW - 4)
        draw_padlock(canvas, *box.middle, row.padlock, row.locked)
        canvas.label(x + 45, y + 22, row.score, 13)
        if row.padlock_crossed:
            draw_cross(canvas, box.grown(-3))
        if row.padlock in self._own("locked", seat, "row"):
            canvas.changed(box)

    def _draw_foot(self, canvas: Canvas, seat: int, foot: Box) -> None:
        scene, sheet = self.scene, self.sheets[seat]
        word = scene.say("Penalties")
        room = min(length(word) * 12 + 1, 110)
        beside = _BACKS if self.backs or sheet.character else 0
        boxes = sheet.penalty_boxes()
        step = min(max(foot.width - beside - room - 8, 100) / boxes, 25)
        left = foot.x + foot.width - step * boxes + 3
        with canvas.group(role="img", aria_label=f"{word}: {sheet.penalties}"):
            canvas.write(left - room - 4, foot.y + 3, Text(word, room, 12, 1), MUTED)
        for index in range(boxes):
            box = Box(left + step * index, foot.y, step - 4, 21)
            is_open = self.is_pad and index >= sheet.penalties
            with canvas.target("button:penalty" if is_open else None, box.grown(2)):
                canvas.box(box, WHITE, FAINT)
                if index < sheet.penalties:
                    draw_cross(canvas, box.grown(-4))
            if index == sheet.penalties - 1 and self._own("penalty", seat, "seat"):
                canvas.changed(box.grown(2))
        if sheet.character is not None:
            character = Text(scene.term(sheet.character), left - room - foot.x - 8, 13, 1)
            canvas.write(foot.x + 1, foot.y + 2, character)
        for index, number in enumerate(self.backs[seat] if self.backs else ()):
            draw_back(canvas, Box(foot.x + 26 * index, foot.y - 2, 23, 27), number, 12)


def draw_back(canvas: Canvas, box: Box, number: int | None, size: int = 22) -> None:
    """The back of a card, which has its number, or the place for one."""
    if number is None:
        canvas.box(box, "none", FAINT, size / 4)
    else:
        canvas.box(box, MUTED, INK, size / 4)
        canvas.label(*box.middle, number, size, WHITE)
