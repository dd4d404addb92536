"""The house rules that every version takes."""

from typing import Any, Final, TypeAlias

from boardrules.core.validation import Problems
from boardrules.kit.options import Option
from boardrules.qwixx._sheet.actions import COLOURS
from boardrules.qwixx._sheet.grid import Grid, grid_of
from boardrules.qwixx._sheet.layout import CLASSIC, Layout

Recorded: TypeAlias = tuple[tuple[str, object], ...]
"""A version's options besides ``players``, as its records hold them."""

HOUSE_RULES: Final = (
    Option(
        "penalty",
        int,
        CLASSIC.penalty,
        "Penalty",
        "The points that a penalty costs",
        range=range(101),
    ),
    Option(
        "locks_to_end",
        int,
        CLASSIC.locks_to_end,
        "Locks to end",
        "The locked rows that end the game",
        range=range(1, len(COLOURS) + 1),
    ),
)


def at_home(layout: Layout, *, penalty: int, locks_to_end: int) -> tuple[Grid, Recorded]:
    """A layout under these house rules. A record holds only those that are not the usual ones."""
    problems = Problems()
    problems.integer(locks_to_end, "locks_to_end", 1, sum(bool(lock) for _, lock in layout.rows))
    problems.report()
    given = zip(HOUSE_RULES, (penalty, locks_to_end), strict=True)
    changed = tuple((option.name, value) for option, value in given if value != option.default)
    return grid_of(layout._replace(penalty=penalty, locks_to_end=locks_to_end)), changed


def blank_sheets(grid: Grid, players: int, **given: object) -> tuple[tuple[int, ...], Recorded]:
    """Each seat's marks before the game, from the options that say what is printed for whom."""
    problems, option = Problems(), grid.twist.option
    recorded = tuple((name, value) for name, value in given.items() if value is not None)
    for name, _ in recorded:
        if option is None or name != option.name:
            problems.add(f"{name} is not an option of this sheet", name)
    value: Any = given.get(option.name) if option else None
    if option and value is not None:
        problems.items(value, option.name, players)
    problems.report()
    own = grid.twist.printed(value, players, problems)
    problems.report()
    return tuple([bits << grid.size for bits in own]), recorded
