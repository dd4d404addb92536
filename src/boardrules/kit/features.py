"""Building blocks of observations. Every number lies between 0 and 1.

A learner observes at every step, and little changes in between, so the blocks are cached. Their
arguments are tuples or ranges of plain values, and ``choices`` holds no value twice.
"""

import functools
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Final, TypeAlias, TypeVar

_T = TypeVar("_T")
_R = TypeVar("_R")

Block: TypeAlias = tuple[float, ...]
Blocks: TypeAlias = dict[str, Sequence[float]]
"""An observation: its blocks in order, each under a description of it."""

_Values: TypeAlias = tuple[Hashable, ...] | range

_MOST_BLOCKS: Final = 1 << 11


@functools.lru_cache(_MOST_BLOCKS)
def one_hot(value: Hashable, choices: _Values) -> Block:
    """1 for the choice that ``value`` is, if any."""
    return flags((value,), choices)


@functools.lru_cache(_MOST_BLOCKS)
def flags(present: _Values, choices: _Values) -> Block:
    """1 for each choice that is present."""
    places, block = _places(choices), [0.0] * len(choices)
    for value in present:
        if value in places:
            block[places[value]] = 1.0
    return tuple(block)


@functools.lru_cache(_MOST_BLOCKS)
def counts(items: _Values, kinds: _Values, most: int) -> Block:
    """How many there are of each kind, as a share of ``most``."""
    places, found = _places(kinds), [0] * len(kinds)
    for item in items:
        if item in places:
            found[places[item]] += 1
    return tuple([count / most for count in found])


@functools.lru_cache(256)
def _places(choices: _Values) -> dict[Hashable, int]:
    return {choice: place for place, choice in enumerate(choices)}


def joined(blocks: Iterable[Iterable[float]]) -> list[float]:
    """Several blocks as one."""
    whole: list[float] = []
    for block in blocks:
        whole.extend(block)
    return whole


def from_viewer(values: Sequence[_T], seat: int | None) -> tuple[_T, ...]:
    """Values by seat, starting with the viewer's own, so that one policy can play any seat."""
    return (*values[seat:], *values[:seat]) if seat else tuple(values)


def by_identity(function: Callable[[_T], _R]) -> Callable[[_T], _R]:
    """A bounded cache for a function of a frozen part that views share, and is slow to hash."""
    known: dict[int, tuple[_T, _R]] = {}  # it keeps the part alive, so no other gets its id

    def cached(part: _T) -> _R:
        entry = known.get(id(part))
        if entry is None:
            if len(known) >= _MOST_BLOCKS:
                known.clear()
            entry = known[id(part)] = part, function(part)
        return entry[1]

    return cached
