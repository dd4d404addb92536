"""A view of Fwiip, as text and as a picture."""

from collections.abc import Sequence
from typing import Final

from boardrules.display.svg import FAINT, HIGHLIGHT, INK, PANEL, WHITE, Canvas
from boardrules.display.wording import called, seat_names, spaced, standing
from boardrules.fwiip.view import View

_SEAT_WIDTH: Final = 280


def _about(view: View, seat: int) -> str:
    team = f", team {'AB'[view.teams[seat]]}" if view.teams else ""
    cards = "out" if seat in view.out else f"{view.hand_sizes[seat]} in hand"
    return f"{cards}, rounds won {view.wins[seat]}{team}"


def _notes(view: View, names: Sequence[str]) -> list[str]:
    setter = "" if view.setter is None else f", set by {names[view.setter]}"
    way = "higher" if view.direction > 0 else "lower"
    return [
        f"Value in play {view.value}{setter}",
        f"Round {view.round} of {view.rounds}; play goes to {way} seats",
        f"Last played: {spaced(view.played[-8:])}",
    ]


def _rewards(view: View, names: Sequence[str]) -> list[str]:
    return [f"{names[r.giver]} gave {r.card or 'a card'} to {names[r.taker]}" for r in view.rewards]


def text(view: View) -> str:
    """The value in play, the seats, and the viewer's hand."""
    names = seat_names(len(view.wins))
    lines = [standing(view.actors, view.result, names), *_notes(view, names)]
    lines += [f"  {called(names, s, view.seat)}: {_about(view, s)}" for s in range(len(names))]
    lines += _rewards(view, names)
    return "\n".join(lines if view.seat is None else [*lines, f"Your hand: {spaced(view.hand)}"])


def svg(view: View, names: Sequence[str]) -> str:
    """The value in play above the seats, and the viewer's hand below them."""
    canvas, width = Canvas(), 2 * _SEAT_WIDTH + 8
    canvas.disc(34, 34, 32, INK)
    canvas.label(34, 34, view.value, 30, WHITE)
    for index, note in enumerate(_notes(view, names)):
        canvas.text(82, 18 + 20 * index, note, 14, width - 82)
    for seat in range(len(names)):
        x, y = seat % 2 * (_SEAT_WIDTH + 8), 80 + seat // 2 * 54
        fill = HIGHLIGHT if seat in view.actors else WHITE if seat in view.out else PANEL
        canvas.box(x, y, _SEAT_WIDTH, 48, fill, PANEL)
        canvas.label(x + 18, y + 24, seat, 16, FAINT)
        canvas.text(x + 38, y + 20, called(names, seat, view.seat), 14, _SEAT_WIDTH - 46)
        canvas.text(x + 38, y + 38, _about(view, seat), 12)
    y = 80 + (len(names) + 1) // 2 * 54
    for reward in _rewards(view, names):
        y += 18
        canvas.text(0, y - 4, reward, 12, width)
    for index, card in enumerate(view.hand):
        canvas.card(42 * index, y + 6, card)
    width = max(width, 42 * len(view.hand))
    return canvas.finish(width, y + 58 * bool(view.hand), standing(view.actors, view.result, names))
