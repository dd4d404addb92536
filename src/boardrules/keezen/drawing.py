"""A view of Keezen, as text and as a picture. A pawn carries the number of its seat."""

import math
from collections.abc import Sequence
from typing import Final

from boardrules.display.svg import FAINT, HIGHLIGHT, INK, PALETTE, PANEL, WHITE, Canvas
from boardrules.display.wording import called, seat_names, spaced, standing
from boardrules.keezen.actions import Field
from boardrules.keezen.board import FIELDS_PER_SEAT, HOME, PAWNS
from boardrules.keezen.view import View

_COLOURS: Final = tuple(PALETTE.values())
_FIELD: Final = 23  # from one field to the next
_PANEL_WIDTH: Final = 290


def _holding(view: View, seat: int) -> str:
    partner = f", partner of {view.partners[seat]}" if view.partners else ""
    return f"{view.hand_sizes[seat]} in hand, {view.reserves[seat]} in reserve{partner}"


def _notes(view: View) -> list[str]:
    notes = [f"Deal {view.deal} of 3, {view.step} step", f"Last played: {spaced(view.played[-5:])}"]
    return notes if view.answer is None else [*notes, f"You give {view.answer}"]


def text(view: View) -> str:
    """The ring in a line per seat, then each seat's pawns and cards."""
    names = seat_names(len(view.pawns))
    owners = {field: seat for seat, own in enumerate(view.pawns) for field in own}
    lines = [standing(view.actors, view.result, names), "; ".join(_notes(view))]
    for start in range(0, FIELDS_PER_SEAT * len(names), FIELDS_PER_SEAT):
        fields = range(start, start + FIELDS_PER_SEAT)
        lines.append(
            "".join(f"[{owners[f]}]".rjust(4) if f in owners else f"{f:>3} " for f in fields)
        )
    for seat, own in enumerate(view.pawns):
        start = FIELDS_PER_SEAT * seat
        name = called(names, seat, view.seat)
        lines.append(f"{name}, from {start}: pawns {spaced(own)}; {_holding(view, seat)}")
    if view.seat is not None:
        lines.append(f"Your hand: {spaced(view.hand)}")
    return "\n".join(lines)


def svg(view: View, names: Sequence[str]) -> str:
    """The ring with its homes and reserves, and the seats beside it."""
    canvas, players = Canvas(), len(view.pawns)
    ring = FIELDS_PER_SEAT * players
    radius = max(_FIELD * ring / math.tau, 150)
    middle = radius + 44

    def spot(turn: float, inward: float) -> tuple[float, float]:
        angle = math.tau * turn / ring
        distance = radius - inward * _FIELD
        return middle - distance * math.sin(angle), middle + distance * math.cos(angle)

    def spot_of(seat: int, field: Field) -> tuple[float, float]:
        if isinstance(field, int):
            return spot(field, 0)
        return spot(FIELDS_PER_SEAT * seat - 1, HOME.index(field) + 1.1)

    for number in range(ring):
        seat, along = divmod(number, FIELDS_PER_SEAT)
        canvas.disc(
            *spot(number, 0), 10.5, PANEL if along else WHITE, FAINT if along else _COLOURS[seat]
        )
        canvas.label(*spot(number, -0.85), number, 9, INK if along else _COLOURS[seat])
    for seat, own in enumerate(view.pawns):
        for home in HOME:
            canvas.disc(*spot_of(seat, home), 10.5, WHITE, _COLOURS[seat])
            canvas.label(*spot_of(seat, home), home, 9, _COLOURS[seat])
        for index in range(PAWNS):
            place = spot(FIELDS_PER_SEAT * seat + 1.2 + 1.3 * (index % 2), 1.5 + index // 2)
            canvas.disc(*place, 9, WHITE, FAINT)
            if index < view.reserves[seat]:
                _draw_pawn(canvas, *place, seat)
        for field in own:
            _draw_pawn(canvas, *spot_of(seat, field), seat)
    left = 2 * middle + 8
    bottom = _draw_seats(canvas, left, view, names)
    title = standing(view.actors, view.result, names)
    return canvas.finish(left + _PANEL_WIDTH, max(2 * middle, bottom), title)


def _draw_pawn(canvas: Canvas, x: float, y: float, seat: int) -> None:
    canvas.disc(x, y, 10.5, _COLOURS[seat])
    canvas.label(x, y, seat, 12, WHITE)


def _draw_seats(canvas: Canvas, x: float, view: View, names: Sequence[str]) -> int:
    y = 10
    for seat in range(len(names)):
        canvas.box(x, y, _PANEL_WIDTH, 48, HIGHLIGHT if seat in view.actors else PANEL)
        _draw_pawn(canvas, x + 20, y + 24, seat)
        canvas.text(x + 40, y + 20, called(names, seat, view.seat), 14, _PANEL_WIDTH - 48)
        canvas.text(x + 40, y + 38, _holding(view, seat), 12, _PANEL_WIDTH - 44)
        y += 54
    for note in _notes(view):
        y += 20
        canvas.text(x, y, note, 13, _PANEL_WIDTH)
    for index, card in enumerate(view.hand):
        canvas.card(x + 42 * index, y + 14, card)
    return y + 68
