"""The house rules that every version takes, and the end of the game under them."""

import functools
from collections.abc import Hashable, Mapping
from typing import Any, Final, TypeAlias

from boardrules.core.options import Option, check_first, first_option
from boardrules.core.validation import Problems
from boardrules.qwixx._sheet.actions import COLOURS
from boardrules.qwixx._sheet.grid import grid_of
from boardrules.qwixx._sheet.layout import Sheet

Recorded: TypeAlias = tuple[tuple[str, object], ...]
"""A version's options besides ``players``, as its records hold them."""

USUAL_PENALTIES_TO_END: Final = 4
USUAL_PENALTY: Final = 5

HOUSE_RULES: Final = (
    Option(
        "penalty",
        int,
        USUAL_PENALTY,
        "Penalty",
        "The points that a penalty costs",
        range=range(101),
    ),
    Option(
        "locks_to_end",
        int,
        2,
        "Locks to end",
        "The locked rows that end the game",
        range=range(1, len(COLOURS) + 1),
    ),
    Option(
        "penalties_to_end",
        int,
        USUAL_PENALTIES_TO_END,
        "Penalties to end",
        "The penalties that end the game",
        range=range(1, 9),
    ),
)
FIRST: Final = first_option(6)


def recorded_first(first: int, players: int) -> Recorded:
    """The option ``first`` as a record holds it; raises ``InvalidSetup`` for an empty seat."""
    check_first(first, players)
    return (("first", first),) if first else ()


class Table:
    """A sheet under the house rules of one game. Get one from ``table_with``."""

    def __init__(
        self, sheet: Sheet, penalty: int, locks_to_end: int, penalties_to_end: int
    ) -> None:
        self.grid, self.penalty, self.locks_to_end = grid_of(sheet), penalty, locks_to_end
        self.penalties_to_end = penalties_to_end
        # What the heuristic has worked out for this table. It lasts as long as a match needs it.
        self.forecasts: dict[Hashable, Any] = {}

    def __reduce__(self) -> tuple[object, ...]:
        return table_for, (self.grid.sheet, self.penalty, self.locks_to_end, self.penalties_to_end)

    @property
    def recorded(self) -> Recorded:
        """The house rules as a record holds them: only those that differ from the usual."""
        values = [(option, getattr(self, option.name)) for option in HOUSE_RULES]
        return tuple((option.name, value) for option, value in values if value != option.default)

    def ending(self, crossed: int, penalties: int) -> str | None:
        """Why the game is over, given the crosses whose locks count and a seat's penalties."""
        locks = crossed & self.grid.locking
        if locks and len(self.grid.locked_by(locks)) >= self.locks_to_end:
            return "two_locks"
        return "four_penalties" if penalties >= self.penalties_to_end else None


@functools.lru_cache(maxsize=256)
def table_for(sheet: Sheet, penalty: int, locks_to_end: int, penalties_to_end: int) -> Table:
    """The table with these house rules; raises ``InvalidSetup`` if they do not fit the sheet."""
    problems = Problems()
    problems.integer(locks_to_end, "locks_to_end", 1, sum(bool(row.padlock) for row in sheet.rows))
    problems.report()
    return Table(sheet, penalty, locks_to_end, penalties_to_end)


def table_with(sheet: Sheet, options: Mapping[str, Any]) -> Table:
    """The table with the house rules among these options, and the usual ones for the rest."""
    return table_for(sheet, *[options.get(option.name, option.default) for option in HOUSE_RULES])
