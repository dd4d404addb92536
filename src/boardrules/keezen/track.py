"""Where Keezen's fields lie in a picture: clockwise round a rectangle, with the homes inside."""

from typing import Final, TypeAlias

from boardrules.keezen.actions import Field
from boardrules.keezen.board import FIELDS_PER_SEAT, HOME

Point: TypeAlias = tuple[float, float]

FIELD: Final = 28  # the room that a field takes
RESERVE: Final = 50

_MARGIN: Final = 15
_NARROW: Final = 12  # steps across a phone


class Track:
    """The board for a number of seats, with the home of seat ``top`` in the middle of the top."""

    def __init__(self, players: int, top: int, narrow: bool) -> None:
        self.ring, self._top = FIELDS_PER_SEAT * players, top
        # These widths keep every home at least two fields from a corner.
        self._across = min(self.ring // 4, _NARROW if narrow else 28)
        self._down = self.ring // 2 - self._across
        self._step = max(FIELD * _NARROW / self._across, FIELD if narrow else FIELD + 3)
        self.width = self._step * self._across + 2 * _MARGIN
        self.height = self._step * self._down + 2 * _MARGIN

    def spot(self, seat: int, field: Field | None) -> Point:
        """The middle of a field, of a field of this seat's home, or of its reserve (``None``)."""
        if isinstance(field, int):
            return self._on_ring(field)[0]
        (x, y), (right, down), to_corner = self._on_ring(FIELDS_PER_SEAT * seat - 1)
        if field is None:
            along, inward = FIELD * (1.6 if to_corner > 3 else -1.6), FIELD * 1.7
        else:
            along, inward = 0, FIELD * (HOME.index(field) + 1)
        return x + along * right - inward * down, y + along * down + inward * right

    def _on_ring(self, field: int) -> tuple[Point, Point, int]:
        """A field's middle, the way that pawns go there, and the steps to the next corner."""
        left = (field + 1 - FIELDS_PER_SEAT * self._top + self._across // 2) % self.ring
        x, y, right, down = 0, 0, 1, 0
        while left >= (side := self._across if right else self._down):
            x, y, left = x + side * right, y + side * down, left - side
            right, down = -down, right
        x, y = x + left * right, y + left * down
        return (_MARGIN + self._step * x, _MARGIN + self._step * y), (right, down), side - left
