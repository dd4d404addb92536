"""A view of the card game, as text and as a picture."""

from collections.abc import Sequence

from boardrules.display.svg import FAINT, PALETTE, PANEL, Canvas
from boardrules.display.wording import called, seat_names, spaced, standing
from boardrules.qwixx._sheet.drawing import LEGEND, draw_sheets, sheet_text
from boardrules.qwixx.cards.deck import JOKER, colours_of
from boardrules.qwixx.cards.view import View


def _note(view: View) -> str:
    answer = "" if view.answer is None else f"; you chose {view.answer}"
    played = f"; just played {spaced(view.just_played)}" if view.just_played else ""
    return f"{view.pile} cards under the top; {view.step} step{answer}{played}"


def text(view: View) -> str:
    """The display, the hands and every sheet."""
    names = seat_names(len(view.sheets))
    slots = [f"{slot}:{number or '-'}" for slot, number in enumerate(view.display, 1)]
    lines = [
        standing(view.actors, view.result, names),
        f"{names[view.active]} is active; {_note(view)}",
        f"Display {spaced(slots)}; top of the pile {view.top or '-'}",
    ]
    for seat, sheet in enumerate(view.sheets):
        lines += sheet_text(sheet, called(names, seat, view.seat))
        hand = view.hand if seat == view.seat else [f"?{number}" for number in view.backs[seat]]
        lines.append(f"  hand {spaced(hand)}")
    return "\n".join([*lines, LEGEND])


def svg(view: View, names: Sequence[str]) -> str:
    """The display and the hands above the sheets."""
    canvas = Canvas()
    for index, number in enumerate((*view.display, view.top)):
        x = 44 * index + (16 if index == len(view.display) else 0)
        canvas.card(x, 0, number or "", PANEL)
        canvas.label(x + 18, 60, "top" if index == len(view.display) else index + 1, 10, FAINT)
    canvas.text(0, 86, _note(view), 13, 460)
    for seat, numbers in enumerate(view.backs):
        x, y = seat % 2 * 472, 98 + seat // 2 * 58
        canvas.text(x + 210, y + 30, called(names, seat, view.seat), 14, 240)
        for index, number in enumerate(numbers):
            if seat == view.seat:
                card = view.hand[index]
                colour = "purple" if card[0] == JOKER else colours_of((card,))[0]
                canvas.card(x + 40 * index, y, card, PALETTE[colour])
            else:
                canvas.card(x + 40 * index, y, number, PANEL)
    top = 102 + 58 * ((len(view.sheets) + 1) // 2)
    width, height = draw_sheets(canvas, top, view.sheets, names, view.seat, view.active)
    return canvas.finish(width, height, standing(view.actors, view.result, names))
