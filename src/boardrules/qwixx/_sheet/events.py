"""What happens on a sheet, in every version."""

from collections.abc import Iterator
from typing import Final

from boardrules.core.reasons import says
from boardrules.display.told import Fact
from boardrules.kit.dice import Dice, Roll
from boardrules.qwixx._sheet import scoring
from boardrules.qwixx._sheet.actions import COLOURS, Cross, Pass
from boardrules.qwixx._sheet.dice import dice_of
from boardrules.qwixx._sheet.grid import Grid
from boardrules.qwixx._sheet.pad import Pad, with_cross

MESSAGES: Final = {
    "crossed": "{seat:seat} crosses {cell:term}",
    "passed": "{seat:seat} passes",
    "penalty": says(
        "{seat:seat} takes a penalty of {points:d} point",
        "{seat:seat} takes a penalty of {points:d} points",
        by="points",
    ),
    "locked": "{seat:seat} locks the {row:term} row",
}
DICE_MESSAGES: Final = {
    "rolled": "{seat:seat} rolls {dice:list}",
    "die_removed": "The {colour:term} die leaves the game",
}


def marked(grid: Grid, seat: int, action: object, before: Pad, after: Pad) -> Iterator[Fact]:
    """What a seat's cross or pass has done to its pad."""
    if isinstance(action, Pass):
        yield "passed", {"seat": seat}
    new = after.marks & ~before.marks
    for cell in sorted(grid.cells_in(new), key=lambda cell: cell != action):
        yield "crossed", {"seat": seat, "cell": str(cell)}
    for line in grid.locked_by(new):
        yield "locked", {"seat": seat, "row": line.padlock}
    if after.penalties > before.penalties:
        yield penalty(grid, seat)


def own_effect(grid: Grid, seat: int, action: object, pad: Pad) -> Iterator[Fact]:
    """What a sealed answer does, whatever the others are."""
    after = with_cross(grid, pad, action) if isinstance(action, Cross) else pad
    return marked(grid, seat, action, pad, after)


def penalty(grid: Grid, seat: int) -> Fact:
    """A seat has taken a penalty."""
    return "penalty", {"seat": seat, "points": -scoring.total(grid, (), 1)}


def rolled(seat: int, roll: Roll) -> Fact:
    """These dice have fallen."""
    return "rolled", {"seat": seat, "dice": [*map(str, dice_of(roll))]}


def dice_removed(before: Dice, after: Dice) -> Iterator[Fact]:
    """The dice that locks have taken."""
    for colour in COLOURS:
        if colour[0] in before.names and colour[0] not in after.names:
            yield "die_removed", {"colour": colour}
