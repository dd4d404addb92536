"""The board. A pawn is known by its place: how many steps it is from its own start field.

Places from 0 go round the ring; the four after the ring's last are the home.
"""

import functools
from typing import Final, TypeAlias

from boardrules.keezen.actions import Field, Leg

Pawns: TypeAlias = tuple[tuple[int, ...], ...]
"""Each seat's places, ascending. Its other pawns are in its reserve."""

FIELDS_PER_SEAT: Final = 16
PAWNS: Final = 4
HOME: Final = ("h1", "h2", "h3", "h4")


class Board:
    """The geometry for a number of seats. Get one from ``board_for``."""

    def __init__(self, players: int) -> None:
        self.players = players
        self.ring = FIELDS_PER_SEAT * players
        self.last_place = self.ring + PAWNS - 1
        self.all_home = tuple(range(self.ring, self.ring + PAWNS))
        self.starts = tuple(range(0, self.ring, FIELDS_PER_SEAT))
        # For each seat, the field at each of its places.
        self.fields: tuple[tuple[Field, ...], ...] = tuple(
            (*range(start, self.ring), *range(start), *HOME) for start in self.starts
        )
        self.places = [{field: place for place, field in enumerate(own)} for own in self.fields]
        self.partners = tuple((seat + players // 2) % players for seat in range(players))
        # For each field of the ring, every seat and the place that the field is for it.
        self.seen_from: dict[Field, list[tuple[int, int]]] = {
            field: [(seat, self.place(seat, field)) for seat in range(players)]
            for field in range(self.ring)
        }
        self.seen_from.update({field: [] for field in HOME})

    def __reduce__(self) -> tuple[object, ...]:
        return board_for, (self.players,)

    def place(self, seat: int, field: Field) -> int:
        """Where ``field`` is for a pawn of this seat. ``h5`` and up lie beyond the last place."""
        if isinstance(field, str):
            return self.ring + int(field[1:]) - 1
        return (field - self.starts[seat]) % self.ring

    def owner(self, pawns: Pawns, field: Field) -> int | None:
        """The seat whose pawn stands on this field of the ring."""
        for seat, place in self.seen_from.get(field, ()):
            if place in pawns[seat]:
                return seat
        return None

    def leg(self, seat: int, place: int, steps: int) -> Leg:
        """So many steps of this seat's pawn, as a player would write them, even beyond ``h4``."""
        end, fields = self.reach(place, steps), self.fields[seat]
        return Leg(fields[place], fields[end] if end < self.ring else f"h{end - self.ring + 1}")

    def reach(self, place: int, steps: int) -> int:
        """The last place of the ``way``."""
        return (place + steps) % self.ring if steps < 0 else place + steps

    def steps(self, start: int, end: int) -> int:
        """The steps of a legal move between two places. A card gives at most 15, either way."""
        return end - start - self.ring * (end - start >= FIELDS_PER_SEAT)

    def way(self, place: int, steps: int) -> list[int]:
        """The places that a pawn steps on. Backwards, it stays on the ring."""
        if steps < 0:
            return [(place - step) % self.ring for step in range(1, 1 - steps)]
        return list(range(place + 1, place + steps + 1))


def shifted(pawns: Pawns, seat: int, start: int | None, end: int | None) -> Pawns:
    """One pawn put from a place to another, where ``None`` is the reserve."""
    own = [*pawns[seat]]
    if start is not None:
        own.remove(start)
    if end is not None:
        own.append(end)
        own.sort()
    changed = [*pawns]
    changed[seat] = tuple(own)
    return tuple(changed)


@functools.cache  # seven sizes
def board_for(players: int) -> Board:
    """The board for this many seats."""
    return Board(players)
