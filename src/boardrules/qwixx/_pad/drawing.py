"""The score pad, as text and as a picture."""

from boardrules.display import parts
from boardrules.display.parts import status
from boardrules.display.pictures import Scene
from boardrules.qwixx._pad.rules import View
from boardrules.qwixx._sheet.drawing import Sheets
from boardrules.qwixx._sheet.writing import legend, sheet_text


def text(view: View, scene: Scene) -> str:
    """The sheet."""
    lines = sheet_text(scene, view.sheets[0], 0, view.seat)
    return "\n".join([status(scene), *lines, legend(scene)])


def svg(view: View, scene: Scene) -> str:
    """The sheet."""
    return Sheets(scene, view.sheets, view.seat, 0, None, is_pad=True).finish(
        parts.canvas_for(scene, view.seat), 0
    )
