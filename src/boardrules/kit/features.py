"""Building blocks of observations. Every number lies between 0 and 1.

A learner observes at every step, and little changes in between, so the blocks are cached. Their
arguments are tuples or ranges of plain values, and ``choices`` holds no value twice.
"""

import functools
from array import array
from collections.abc import Hashable, Iterable, Sequence
from typing import Final, TypeAlias, TypeVar

_T = TypeVar("_T")

Block: TypeAlias = "array[float]"
"""Doubles, which are joined and handed to NumPy without a look at each. Never change one."""

Blocks: TypeAlias = dict[str, Sequence[float]]
"""An observation: its blocks in order, each under a description of it."""

_Values: TypeAlias = tuple[Hashable, ...] | range

_MOST_BLOCKS: Final = 1 << 12
_RECENT: Final = 256  # a set of cards is seen again within a few moves, or never
_ZERO: Final = array("d", [0.0])


def block_of(values: list[float]) -> Block:
    """These numbers as a block."""
    return array("d", values)


def zeros(size: int) -> Block:
    """A new block, to be filled in."""
    return _ZERO * size


@functools.lru_cache(_MOST_BLOCKS)
def one_hot(value: Hashable, choices: _Values) -> Block:
    """1 for the choice that ``value`` is, if any."""
    return flags((value,), choices)


@functools.lru_cache(_RECENT)
def flags(present: _Values, choices: _Values) -> Block:
    """1 for each choice that is present."""
    places, block = _places(choices), zeros(len(choices))
    for value in present:
        if value in places:
            block[places[value]] = 1.0
    return block


@functools.lru_cache(_MOST_BLOCKS)
def counts(items: _Values, kinds: _Values, most: int) -> Block:
    """How many there are of each kind, as a share of ``most``."""
    places, block = _places(kinds), zeros(len(kinds))
    found: dict[Hashable, int] = {}
    for item in items:
        found[item] = found.get(item, 0) + 1
    for item, count in found.items():
        if item in places:
            block[places[item]] = count / most
    return block


@functools.lru_cache(_MOST_BLOCKS)
def shares(values: tuple[int, ...], most: int, seat: int | None = None) -> Block:
    """Each value as a share of ``most``, up to 1. Values by seat start with that of ``seat``."""
    return block_of([min(value / most, 1) for value in from_viewer(values, seat)])


@functools.lru_cache(256)
def _places(choices: _Values) -> dict[Hashable, int]:
    return {choice: place for place, choice in enumerate(choices)}


def joined(blocks: Iterable[Iterable[float]]) -> Block:
    """Several blocks, or lists of numbers, as one."""
    whole = _ZERO[:0]
    for block in blocks:
        if type(block) is array and block.typecode == "d":
            whole += block
        else:
            whole.fromlist([*block])
    return whole


def from_viewer(values: Sequence[_T], seat: int | None) -> tuple[_T, ...]:
    """Values by seat, starting with the viewer's own, so that one policy can play any seat."""
    return (*values[seat:], *values[:seat]) if seat else tuple(values)


@functools.lru_cache(256)
def seats_from(viewer: int | None, players: int) -> tuple[int, ...]:
    """The seats, starting with the viewer's own."""
    return from_viewer(range(players), viewer)
