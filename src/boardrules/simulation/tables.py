"""Estimates as text."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

from boardrules.simulation.statistics import Estimate

if TYPE_CHECKING:
    from boardrules.simulation.report import Standing


def interval(estimate: Estimate, style: str, width: int = 0) -> str:
    """The mean, right-aligned, and then its interval if it has one."""
    ends = f" ({estimate.low:{style}} to {estimate.high:{style}})"
    return format(estimate.mean, style).rjust(width) + (ends if math.isfinite(estimate.low) else "")


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    """Rows as lines, in columns. A row without cells is a blank line."""
    widths = [max(map(len, column)) for column in zip(*filter(None, rows), strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def standings_table(
    groups: Sequence[Sequence[tuple[str, "Standing"]]], *, teams: bool = False, sign: str = ""
) -> list[str]:
    """A line per standing, with a blank one between groups."""
    heads = ["", "win rate 95% interval".ljust(27), "   score 95% interval"]
    rows = [[*heads, "among winners 95% interval"] if teams else heads]
    for group in groups:
        for label, one in group:
            cells = [interval(one.win_rate, f"{sign}.1%", 8), interval(one.score, f"{sign}.2f", 8)]
            among = [interval(one.among_winners, f"{sign}.1%", 13)] if teams else []
            rows.append([label, *cells, *among])
        rows.append([])
    return aligned(rows[:-1])
