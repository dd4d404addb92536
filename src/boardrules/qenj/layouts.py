"""The random layout as a chance event: every valid layout is equally likely."""

from __future__ import annotations

import functools
import re
from collections.abc import Sequence
from itertools import islice
from typing import TYPE_CHECKING

import attrs

from boardrules.core.errors import IllegalAction
from boardrules.core.referee import unreadable
from boardrules.core.values import BaseAction
from boardrules.kit.notation import impossible_parts, tidy
from boardrules.qenj.columns import COLOURS, Columns, crowded
from boardrules.qenj.reasons import Reason

if TYPE_CHECKING:
    from fractions import Fraction


@attrs.frozen
class Layout(BaseAction):
    """The outcome of the layout: each column's pieces, from south to north."""

    columns: Columns

    def __str__(self) -> str:
        return " ".join(("layout", *self.columns))


@attrs.frozen
class Layouts:
    """A layout with these heights is due. Its parts are the pieces, column by column."""

    heights: tuple[int, ...]

    def __str__(self) -> str:
        return " ".join(("layout", *("?" * height for height in self.heights)))

    @property
    def cases(self) -> int:
        return _count(self._empty)

    @property
    def _each(self) -> int:
        return sum(self.heights) // len(COLOURS)

    @property
    def _empty(self) -> _Unfinished:
        return self.heights, "", "".join(letter * self._each for letter in COLOURS)

    def pick(self, case: int) -> Layout:
        unfinished, pieces = self._empty, ""
        while unfinished[0]:
            for letter, following, layouts in _next_pieces(unfinished):  # pragma: no branch
                if case < layouts:
                    unfinished, pieces = following, pieces + letter
                    break
                case -= layouts
        return Layout(self._in_columns(pieces))

    def parse(self, text: str) -> Layout:
        line = tidy(text)
        if not re.fullmatch(r"layout( [rgb]+)+", line):
            raise unreadable(text, f"write '{self}' with r, g or b for each piece")
        columns = tuple(line.split()[1:])
        if tuple(map(len, columns)) != self.heights:
            raise IllegalAction(Reason.WRONG_HEIGHTS(heights=list(self.heights)))
        for number, column in enumerate(columns, 1):
            if colour := crowded(column):
                raise IllegalAction(Reason.THREE_OF_A_COLOUR(column=number, colour=colour))
        for letter, colour in COLOURS.items():
            if (given := "".join(columns).count(letter)) != self._each:
                raise IllegalAction(
                    Reason.UNEQUAL_COLOURS(each=self._each, given=given, colour=colour)
                )
        return Layout(columns)

    def odds(self, parts: Sequence[str] = ()) -> dict[str, Fraction]:
        from fractions import Fraction  # slow to import, and seeded play does without it

        unfinished = self._empty
        for part in parts:
            following = {letter: after for letter, after, _ in _next_pieces(unfinished)}
            if part not in following:
                raise impossible_parts(parts)
            unfinished = following[part]
        total = _count(unfinished)
        return {letter: Fraction(n, total) for letter, _, n in _next_pieces(unfinished)}

    def outcome(self, parts: Sequence[str]) -> Layout:
        if self.odds(parts):
            raise impossible_parts(parts)
        return Layout(self._in_columns("".join(parts)))

    def _in_columns(self, pieces: str) -> Columns:
        letters = iter(pieces)
        return tuple("".join(islice(letters, height)) for height in self.heights)


# The heights of the columns still to fill, what the first of them holds, and the pieces left.
_Unfinished = tuple[tuple[int, ...], str, str]


def _count(unfinished: _Unfinished) -> int:
    """In how many valid ways a layout can be finished."""
    return sum(layouts for _, _, layouts in _next_pieces(unfinished)) if unfinished[0] else 1


@functools.lru_cache(maxsize=1 << 15)
def _next_pieces(unfinished: _Unfinished) -> tuple[tuple[str, _Unfinished, int], ...]:
    """Each piece that can come next, what it leaves, and how many layouts go that way."""
    heights, column, left = unfinished
    found = []
    for letter in COLOURS:
        if letter in left and not crowded(column + letter):
            rest, grown = left.replace(letter, "", 1), "".join(sorted(column + letter))
            after = (heights[1:], "", rest) if len(grown) == heights[0] else (heights, grown, rest)
            if layouts := _count(after):
                found.append((letter, after, layouts))
    return tuple(found)
