"""Dice as a chance event."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

import attrs

from boardrules.core.causes import Cause
from boardrules.core.errors import IllegalAction
from boardrules.core.reasons import SharedReason
from boardrules.core.referee import unreadable
from boardrules.core.validation import Problems
from boardrules.core.values import BaseAction
from boardrules.kit.frozen import fast_constructor
from boardrules.kit.notation import numbered, short_name, tidy

if TYPE_CHECKING:
    from fractions import Fraction


@attrs.frozen
class Roll(BaseAction):
    """The outcome of ``Dice``: each die's name and the face that it shows."""

    names: tuple[str, ...]
    faces: tuple[int, ...]

    def __str__(self) -> str:
        dice = (f"{name}{face}" for name, face in zip(self.names, self.faces, strict=True))
        return " ".join(("roll", *dice))


make_roll = fast_constructor(Roll)
_Faces = tuple[tuple[int, ...], ...]
_LARGEST_TABLE = 1296
_MOST_SIDES = 1000


@attrs.frozen
class Dice:
    """Dice that are due, named by lower-case letters. Dice with one name are alike.

    >>> dice = Dice(("w", "w", "r"))
    >>> print(dice.parse("ROLL r2 w4 w1"))
    roll w1 w4 r2
    >>> dice.odds(["w1", "w4"])["r6"]
    Fraction(1, 6)
    """

    names: tuple[str, ...]
    sides: int = 6
    cases: int = attrs.field(init=False, repr=False)
    _tables: tuple[_Faces, _Faces] | None = attrs.field(init=False, repr=False, eq=False)

    @cases.default
    def _count_cases(self) -> int:
        # attrs runs validators after defaults, which would be too late for these two.
        problems = Problems()
        problems.words(self.names, "names", "[a-z]+", Cause.NOT_DICE_NAMES)
        problems.integer(self.sides, "sides", 1, _MOST_SIDES)
        problems.report()
        return int(self.sides ** len(self.names))

    @_tables.default
    def _look_up_tables(self) -> tuple[_Faces, _Faces] | None:
        return _halves(self.names, self.sides)

    def __reduce__(self) -> tuple[object, ...]:
        return Dice, (self.names, self.sides)

    def __str__(self) -> str:
        return " ".join(("roll", *(f"{name}?" for name in self.names)))

    def pick(self, case: int) -> Roll:
        if self._tables is None:
            return _picked(self.names, self.sides, case)
        first, second = self._tables
        size = len(first)
        return make_roll(self.names, first[case % size] + second[case // size])

    def parse(self, text: str) -> Roll:
        verb, _, rest = tidy(text).partition(" ")
        dice = [(n if n in self.names else short_name(n), face) for n, face in numbered(rest)]
        if verb != "roll" or not dice:
            raise unreadable(text, f"write '{self}' with each die's face")
        if sorted(name for name, _ in dice) != sorted(self.names):
            raise IllegalAction(SharedReason.WRONG_DICE(dice=list(self.names)))
        for name, face in dice:
            if not 1 <= face <= self.sides:
                raise IllegalAction(
                    SharedReason.NO_SUCH_FACE(die=f"{name}{face}", sides=self.sides)
                )
        return roll_of(self.names, dice)

    def odds(self, parts: Sequence[str] = ()) -> dict[str, Fraction]:
        from fractions import Fraction  # slow to import, and seeded play does without it

        if len(parts) >= len(self.names):
            return {}
        name = self.names[len(parts)]
        return {f"{name}{face + 1}": Fraction(1, self.sides) for face in range(self.sides)}

    def outcome(self, parts: Sequence[str]) -> Roll:
        return self.parse(" ".join(("roll", *parts)))


def roll_of(names: tuple[str, ...], dice: Iterable[tuple[str, int]]) -> Roll:
    """The roll of these dice in the order of ``names``, with dice that are alike ascending."""
    ordered = sorted([(names.index(name), face) for name, face in dice])
    return make_roll(tuple([names[i] for i, _ in ordered]), tuple([face for _, face in ordered]))


@functools.lru_cache(maxsize=256)
def _halves(names: tuple[str, ...], sides: int) -> tuple[_Faces, _Faces] | None:
    """Every case of the first and of the second half of the dice, if those tables are small."""
    middle = len(names) // 2
    while 0 < middle < len(names) and names[middle] == names[middle - 1]:
        middle += 1  # dice that are alike are sorted together
    first, second = names[:middle], names[middle:]
    in_order = tuple(sorted(names, key=names.index)) == names
    if not in_order or sides ** max(len(first), len(second)) > _LARGEST_TABLE:
        return None
    return (
        tuple(_picked(first, sides, case).faces for case in range(sides ** len(first))),
        tuple(_picked(second, sides, case).faces for case in range(sides ** len(second))),
    )


def _picked(names: tuple[str, ...], sides: int, case: int) -> Roll:
    """Each die is a digit of ``case``, the first die the lowest."""
    return roll_of(names, [(name, case // sides**i % sides + 1) for i, name in enumerate(names)])
