"""Which bot sits where. Each function gives the seatings that a study takes in turn."""

import itertools
from collections.abc import Sequence
from typing import Final, TypeAlias, TypeVar

_T = TypeVar("_T")

Seating: TypeAlias = tuple[int, ...]
"""For each seat, the index of its bot."""
Sides: TypeAlias = Sequence[Sequence[int]]

_MOST_LISTED: Final = 6  # seats; seven have 5,040 seatings, more than most studies have games


def by_side(sides: Sides, bots: Sequence[_T]) -> tuple[_T, ...]:
    """A bot per seat, from a bot per side.

    >>> by_side([(0, 3), (1, 4), (2, 5)], "xyy")
    ('x', 'y', 'y', 'x', 'y', 'y')
    """
    seated = {seat: bot for side, bot in zip(sides, bots, strict=True) for seat in side}
    return tuple(seated[seat] for seat in sorted(seated))


def head_to_head(sides: Sides) -> tuple[Seating, ...]:
    """Two bots take alternate sides, and then each takes the other's."""
    return tuple(by_side(sides, [(n + swap) % 2 for n in range(len(sides))]) for swap in (0, 1))


def rotations(sides: Sides, names: Sequence[str]) -> tuple[Seating, ...]:
    """The bots with these names, one per seat, go round until each has had every seat.

    Partners stay partners. Only a side of several bots cannot, if the sides differ in size.
    """
    if len({len(side) for side in sides}) == 1:
        # Along this ring partners are equally far apart, wherever they sit at the table.
        ring = tuple(itertools.chain.from_iterable(zip(*sides, strict=True)))
        return tuple(by_side([[seat] for seat in ring], turned) for turned in _turns(ring))
    if all(len({names[seat] for seat in side}) == 1 for side in sides):
        return tuple(by_side(sides, turned) for turned in _turns([side[0] for side in sides]))
    return _turns(range(len(names)))


def every_seating(players: int) -> tuple[Seating, ...]:
    """Each order goes round the table before the next. There are none if they are too many."""
    if players > _MOST_LISTED:
        return ()
    orders = itertools.permutations(range(1, players))
    return tuple(seating for rest in orders for seating in _turns((0, *rest)))


def _turns(order: Sequence[int]) -> tuple[Seating, ...]:
    """The order itself, then moved one place up, then two, and so on."""
    return tuple((*order[-up:], *order[:-up]) for up in range(len(order)))
