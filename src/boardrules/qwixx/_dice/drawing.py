"""A view of a game with dice, as text and as a picture."""

from collections.abc import Sequence

from boardrules.display.svg import Canvas
from boardrules.display.wording import called, seat_names, spaced, standing
from boardrules.qwixx._dice.view import View
from boardrules.qwixx._sheet.drawing import LEGEND, draw_dice, draw_sheets, sheet_text


def _note(view: View) -> str:
    answer = "" if view.answer is None else f"; you chose {view.answer}"
    return "" if view.result else f"{view.step.replace('_', ' ')} step{answer}"


def text(view: View) -> str:
    """The dice and every sheet."""
    names = seat_names(len(view.sheets))
    lines = [standing(view.actors, view.result, names)]
    if view.result is None:
        lines.append(f"{names[view.active]} is active; dice {spaced(view.dice)}; {_note(view)}")
    for seat, sheet in enumerate(view.sheets):
        lines += sheet_text(sheet, called(names, seat, view.seat))
    return "\n".join([*lines, LEGEND])


def svg(view: View, names: Sequence[str]) -> str:
    """The dice above the sheets, of which the active seat's is highlighted."""
    canvas = Canvas()
    draw_dice(canvas, view.dice, _note(view))
    width, height = draw_sheets(canvas, 50, view.sheets, names, view.seat, view.active)
    return canvas.finish(width, height, standing(view.actors, view.result, names))
