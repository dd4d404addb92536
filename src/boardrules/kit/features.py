"""Building blocks of observations. Every number lies between 0 and 1."""

from collections.abc import Collection, Iterable, Sequence
from typing import TypeAlias, TypeVar

_T = TypeVar("_T")

Blocks: TypeAlias = dict[str, list[float]]
"""An observation: its blocks in order, each under a description of it."""


def one_hot(value: object, choices: Iterable[object]) -> list[float]:
    """1 for the choice that ``value`` is, if any."""
    return [float(value == choice) for choice in choices]


def flags(present: Collection[object], choices: Iterable[object]) -> list[float]:
    """1 for each choice that is present."""
    return [float(choice in present) for choice in choices]


def counts(items: Sequence[object], kinds: Iterable[object], most: int) -> list[float]:
    """How many there are of each kind, as a share of ``most``."""
    return [items.count(kind) / most for kind in kinds]


def from_viewer(values: Sequence[_T], seat: int | None) -> list[_T]:
    """Values by seat, starting with the viewer's own, so that one policy can play any seat."""
    first = seat or 0
    return [*values[first:], *values[:first]]
