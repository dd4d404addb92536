"""A sheet's extras in a picture: signs on its cells, and strips below its rows."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Final, get_args

from boardrules.display.pictures import Scene
from boardrules.display.svg import FAINT, INK, MUTED, PALETTE, WHITE, Box, Canvas, Text, tint
from boardrules.qwixx._sheet.rule import ExtraView, Pair
from boardrules.qwixx._sheet.view import SheetView

_LETTERS: Final[dict[str, str]] = dict(zip(get_args(Pair), "ABCDE", strict=True))
_STRIP: Final = 26


def draw_cross(canvas: Canvas, box: Box, dashes: str | None = None) -> None:
    """A cross that fills a box."""
    x, y, across, down = (round(each, 1) for each in box)
    steps = f"M{x} {y}l{across} {down}m0 -{down}l-{across} {down}"
    canvas.path(steps, INK, 2.2, stroke_dasharray=dashes)


def draw_signs(canvas: Canvas, extras: Sequence[ExtraView], boxes: Mapping[str, Box]) -> None:
    """What is printed on the cells that lie in these boxes."""
    for extra in extras:
        cells = [boxes[cell] for cell in extra.cells]
        for box in cells:
            if extra.kind in ("second_cross", "double"):
                _draw_badge(canvas, box.x + box.width - 4, box.y + 5, "2")
            elif extra.kind in _LETTERS:
                _draw_badge(canvas, box.x + box.width - 4, box.y + 5, _LETTERS[extra.kind])
            else:
                canvas.box(box.grown(-0.5), "none", INK, 2, stroke_width=2.5)
        if extra.kind == "chain" and len(cells) == 2:
            upper, lower = sorted(cells, key=lambda box: box.y)
            for x in (upper.x + 5, upper.x + upper.width - 5):
                canvas.box(Box(x - 2.5, lower.y - 8, 5, 13), WHITE, INK, 2.5, stroke_width=1.5)


def draw_strips(canvas: Canvas, scene: Scene, sheet: SheetView, area: Box) -> float:
    """The extras that are not on cells, and the key to those that are. Gives the lower edge."""
    y = area.y
    for kind, group in groupby(sheet.extras, lambda extra: extra.kind):
        first, *others = group
        if kind in _LETTERS:
            earned = first.status == "crossed"
            _draw_badge(canvas, area.x + 8, y + 9, _LETTERS[kind])
            text = Text("✓ " * earned + scene.term(kind), area.width - 22, 12, 2, bold=earned)
            y = canvas.write(area.x + 22, y, text, INK if earned else MUTED) + 3
        elif not first.cells:
            y = canvas.write(area.x, y, Text(scene.term(kind), area.width, 12, 1), MUTED) + 2
            step = min(area.width / (len(others) + 1), 44 if first.numbers else 30)
            for index, extra in enumerate((first, *others)):
                _draw_box(canvas, extra, Box(area.x + step * index, y, step - 3, _STRIP))
            y += _STRIP + 4
    if sheet.extra_score:
        extra_score = scene.say("Extra points: {score:d}", score=sheet.extra_score)
        y = canvas.write(area.x, y, Text(extra_score, area.width, 12, 1, bold=True)) + 2
    return y


def _draw_badge(canvas: Canvas, x: float, y: float, sign: str) -> None:
    canvas.disc(x, y, 7, INK)
    canvas.label(x, y, sign, 12, WHITE)


def _draw_box(canvas: Canvas, extra: ExtraView, box: Box) -> None:
    (x, y), is_open = box.middle, extra.status == "open"
    if extra.colour is None:
        canvas.box(box, WHITE, MUTED)
        canvas.label(x, y, "/".join(map(str, extra.numbers)), 12, INK if is_open else MUTED)
    else:
        fill, edge = (tint(extra.colour), PALETTE[extra.colour]) if is_open else ("none", FAINT)
        canvas.box(box, fill, edge)
        canvas.symbol(x, y, extra.colour, 5)
    if extra.status == "crossed":
        draw_cross(canvas, box.grown(-4))
    elif extra.status == "skipped":
        canvas.path(f"M{box.x + 2:.1f} {y:.1f}h{box.width - 4:.1f}", INK, 1.5)
