"""The options, and the one rule that follows from them alone."""

from typing import Final, Literal, TypeAlias

import attrs

from boardrules.core.validation import Problems
from boardrules.qenj.columns import COLUMNS

Arrows: TypeAlias = Literal["shared", "opposed"]

_ARROWS: Final[tuple[Arrows, ...]] = ("shared", "opposed")
_TOTALS: Final = (18, 21, 24, 27)
_HIGHEST_START: Final = 4
_LATEST_DRAW: Final = 10_000


@attrs.frozen
class Table:
    """How this game is played."""

    heights: tuple[int, ...]
    arrows: Arrows
    draw_after: int

    def direction(self, from_south: bool) -> int:
        """1 if the seat on that side moves towards higher columns, and -1 otherwise."""
        return 1 if from_south or self.arrows == "shared" else -1


def read(problems: Problems, heights: object, arrows: object, draw_after: object) -> Table:
    """The table with these options."""
    found_before = len(problems.found)
    columns = tuple(
        problems.integer(height, f"heights[{index}]", 1, _HIGHEST_START)
        for index, height in enumerate(problems.items(heights, "heights", COLUMNS))
    )
    if len(problems.found) == found_before and sum(columns) not in _TOTALS:
        problems.add(f"heights must add up to 18, 21, 24 or 27, not {sum(columns)}")
    return Table(
        columns,
        problems.choice(arrows, "arrows", _ARROWS),
        problems.integer(draw_after, "draw_after", 1, _LATEST_DRAW),
    )
