"""The options, and the one rule that follows from them alone."""

from collections.abc import Sequence
from typing import Final, Literal, TypeAlias

import attrs

from boardrules.core.errors import InvalidSetup, setup_problem
from boardrules.core.options import Option
from boardrules.qenj.columns import COLUMNS
from boardrules.qenj.problems import Problem

Arrows: TypeAlias = Literal["shared", "opposed"]

OPTIONS: Final = (
    Option(
        "heights",
        Sequence[int],
        (2, 3, 2, 2, 3, 2, 2, 3, 2),
        "Heights",
        "The pieces in each column at the start: 18, 21, 24 or 27 in all",
        range=range(1, 5),
        length=COLUMNS,
    ),
    Option("arrows", Arrows, "shared", "Arrows", "Whether both sides move the same way round"),
    Option(
        "draw_after",
        int,
        100,
        "Draw after",
        "The turns in a row without a piece won that make a draw",
        range=range(1, 10_001),
    ),
)

_TOTALS: Final = (18, 21, 24, 27)


@attrs.frozen
class Table:
    """How this game is played."""

    heights: tuple[int, ...]
    arrows: Arrows
    draw_after: int

    def direction(self, from_south: bool) -> int:
        """1 if the seat on that side moves towards higher columns, and -1 otherwise."""
        return 1 if from_south or self.arrows == "shared" else -1

    def __attrs_post_init__(self) -> None:
        if (total := sum(self.heights)) not in _TOTALS:
            raise InvalidSetup([setup_problem(Problem.WRONG_TOTAL(total=total), "heights")])
