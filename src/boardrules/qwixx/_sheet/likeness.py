"""Whether two of a user's rules are the same rule. Their classes need no ``__eq__``."""

from typing import Any

import attrs


@attrs.frozen(eq=False)
class Likeness:
    """Equal to another if their values have the same classes and attributes, all the way down."""

    value: object

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Likeness) and _alike(self.value, other.value, {})

    def __hash__(self) -> int:
        return hash(type(self.value))


def _alike(one: Any, other: Any, seen: dict[tuple[int, int], object]) -> bool:
    if one is other or (id(one), id(other)) in seen:
        return True
    if type(one) is not type(other):
        return False
    seen[id(one), id(other)] = one, other  # kept alive, so that their ids stay theirs
    if isinstance(one, dict):
        return one.keys() == other.keys() and all(_alike(one[k], other[k], seen) for k in one)
    if isinstance(one, list | tuple):
        return len(one) == len(other) and all(map(_alike, one, other, [seen] * len(one)))
    if isinstance(one, str | bytes | int | float | set | frozenset):
        return bool(one == other)
    try:
        parts = one.__reduce_ex__(4), other.__reduce_ex__(4)  # what a copy is made from
    except TypeError:  # such as a function
        return bool(one == other)
    return _alike(*parts, seen)
