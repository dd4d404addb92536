"""A view of a game with dice, as text and as a picture."""

from boardrules.display import parts
from boardrules.display.parts import status
from boardrules.display.pictures import Scene
from boardrules.qwixx._dice.view import View
from boardrules.qwixx._sheet.drawing import Sheets, draw_dice
from boardrules.qwixx._sheet.writing import dice_text, legend, sheet_text, turn_notes


def text(view: View, scene: Scene) -> str:
    """The dice and every sheet."""
    lines = [status(scene)]
    if notes := turn_notes(scene, view.active, view.step, view.answer):
        lines.append("; ".join([notes[0], dice_text(scene, view.dice), *notes[1:]]))
    for seat, sheet in enumerate(view.sheets):
        lines += sheet_text(scene, sheet, seat, view.seat)
    return "\n".join([*lines, legend(scene)])


def svg(view: View, scene: Scene) -> str:
    """The dice above the sheets, of which the active seat's is lit."""
    canvas = parts.canvas_for(scene, view.seat)
    sheets = Sheets(scene, view.sheets, view.seat, view.active, view.answer)
    notes = turn_notes(scene, view.active, view.step, view.answer)
    return sheets.finish(canvas, draw_dice(canvas, scene, view.dice, notes, sheets.width))
