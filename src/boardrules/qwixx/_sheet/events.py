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
from boardrules.qwixx._sheet.pad import Pad, with_move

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


def marked(
    grid: Grid, seat: int, action: object, before: Pad, after: Pad, white: int | None = None
) -> Iterator[Fact]:
    """What a seat's move has done to its pad. ``white`` is the white sum, in the white step."""
    if isinstance(action, Pass):
        yield "passed", {"seat": seat}
    new, heard = after.marks & ~before.marks, list[Fact]()

    def tell(code: str, /, **details: object) -> None:
        plain = {name: str(v) if isinstance(v, Cross) else v for name, v in details.items()}
        heard.append((code, {"seat": seat, **plain}))

    if grid.crosses is not None:
        with_move(grid, before, action, white, tell)
    else:
        for cell in grid.cells_in(new):
            tell("crossed", cell=cell)
    yield from heard
    for line in grid.locked_by(new):
        yield "locked", {"seat": seat, "row": line.padlock}
    if after.penalties > before.penalties:
        yield "penalty", {"seat": seat, "points": scoring.penalty_cost(grid, before)}


def own_effect(
    grid: Grid, seat: int, action: object, pad: Pad, white: int | None = None
) -> Iterator[Fact]:
    """What a sealed answer does, whatever the others are."""
    return marked(grid, seat, action, pad, with_move(grid, pad, action, white), white)


def penalty(grid: Grid, seat: int) -> Fact:
    """A seat has taken a penalty."""
    return "penalty", {"seat": seat, "points": grid.penalty}


def rolled(seat: int, roll: Roll) -> Fact:
    """These dice have fallen."""
    return "rolled", {"seat": seat, "dice": [*map(str, dice_of(roll))]}


def dice_removed(before: Dice, after: Dice) -> Iterator[Fact]:
    """The dice that locks have taken."""
    for colour in COLOURS:
        if colour[0] in before.names and colour[0] not in after.names:
            yield "die_removed", {"colour": colour}
