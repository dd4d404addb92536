"""A view of the card game, as text and as a picture."""

from typing import Final

from boardrules.display import parts
from boardrules.display.parts import spaced, status
from boardrules.display.pictures import Scene
from boardrules.display.svg import MUTED, Box, Canvas, Text
from boardrules.qwixx._sheet.drawing import Sheets, draw_back, draw_notes
from boardrules.qwixx._sheet.writing import legend, sheet_text, turn_notes
from boardrules.qwixx.cards.deck import JOKER, NUMBER_OF, colours_of
from boardrules.qwixx.cards.view import View

_HAND: Final = 300  # the width of a hand that has the display beside it


def _notes(view: View, scene: Scene) -> list[str]:
    notes = turn_notes(scene, view.active, view.step, view.answer)
    if view.just_played:
        notes.append(scene.say("just played {cards:list}", cards=view.just_played))
    return notes


def _pile(view: View, scene: Scene) -> str:
    return scene.say(
        "{count:d} card under the top", "{count:d} cards under the top", count=view.pile
    )


def text(view: View, scene: Scene) -> str:
    """The display, the hands and every sheet."""
    slots = [f"{slot}:{number or '-'}" for slot, number in enumerate(view.display, 1)]
    notes = _notes(view, scene)
    lines = [
        status(scene),
        "; ".join([*notes[:1], _pile(view, scene), *notes[1:]]),
        scene.say(
            "Display {slots}; top of the pile {number}", slots=spaced(slots), number=view.top or "-"
        ),
    ]
    for seat, sheet in enumerate(view.sheets):
        lines += sheet_text(scene, sheet, seat, view.seat)
        backs = spaced([f"?{number}" for number in view.backs[seat]])
        cards = spaced(view.hand) if seat == view.seat else backs
        lines.append("  " + scene.say("hand {cards}", cards=cards))
    return "\n".join([*lines, legend(scene)])


def svg(view: View, scene: Scene) -> str:
    """The viewer's hand and the display, above the sheets with the backs of their hands."""
    canvas = parts.canvas_for(scene, view.seat)
    sheets = Sheets(scene, view.sheets, view.seat, view.active, view.answer, view.backs)
    x: float = 0
    y: float = 0
    if view.seat is not None:
        cards = [
            (f"card:{c}", str(NUMBER_OF[c]), "purple" if c[0] == JOKER else colours_of((c,))[0])
            for c in view.hand
        ]
        bottom = parts.hand(canvas, Box(0, 0, _HAND, 0), scene.say("Your hand"), cards)
        x, y = (_HAND, 0) if sheets.width > _HAND + parts.NARROW else (0, bottom)
    y = _draw_display(canvas, view, scene, x + 4, y)
    return sheets.finish(canvas, draw_notes(canvas, y, sheets.width, _notes(view, scene)))


def _draw_display(canvas: Canvas, view: View, scene: Scene, x: float, y: float) -> float:
    step = parts.CARD.width + 6
    pile = x + step * len(view.display) + 12
    canvas.write(x, y, Text(scene.say("Display"), pile - x - 8, 12, 1), MUTED)
    top = canvas.write(pile, y, Text(scene.say("Pile"), 130, 12, 1), MUTED) + 3
    new = [each["slot"] for each in parts.happened(scene, "took", "slot_filled")]
    for slot, number in enumerate(view.display, 1):
        box = parts.CARD._replace(x=x + step * (slot - 1), y=top)
        state = (
            scene.say("empty") if number is None else scene.say("shows {number:d}", number=number)
        )
        with canvas.target(f"slot:{slot}", box.grown(2), 8, state):
            draw_back(canvas, box, number)
        canvas.label(box.middle[0], top + box.height + 11, slot, 12, MUTED)
        if slot in new:
            canvas.changed(box.grown(3), 9)
    draw_back(canvas, parts.CARD._replace(x=pile, y=top), view.top)
    canvas.write(pile + step, top, Text(_pile(view, scene), 88, 12), MUTED)
    return top + parts.CARD.height + 22
