"""A position: the sheets at the start of a turn, and the dice if they have just been rolled."""

from typing import TypedDict

from boardrules.core.validation import Problems
from boardrules.qwixx._dice import turn
from boardrules.qwixx._dice.state import State
from boardrules.qwixx._sheet.grid import Grid
from boardrules.qwixx._sheet.pad import NO_POWER, Pad, Power, pad_of
from boardrules.qwixx._sheet.position import (
    SheetPosition,
    own_fields,
    read_active,
    read_pad,
    read_roll,
    read_sheets,
    write_pad,
    write_roll,
)


class CharacterSheet(SheetPosition, total=False):
    """One seat's part of a position. Only a game with characters takes one."""

    character: str | None


class Position(TypedDict, total=False):
    """The form of a position."""

    sheets: list[CharacterSheet]
    active: int
    dice: list[str] | None


def read(
    data: object,
    grid: Grid,
    blanks: tuple[Pad, ...],
    cast: tuple[Power, ...],
    chosen: tuple[Power, ...] | None,
) -> State:
    """The state of this position. Characters that it lacks are ``chosen``, or else dealt."""
    problems, pads, players = Problems(), [], len(blanks)
    fields = problems.fields(data, "position", optional=("sheets", "active", "dice"))
    active = read_active(fields, players, problems)
    sheets = read_sheets(fields, players, problems, "character", *own_fields(grid))
    for seat, (name, sheet) in enumerate(sheets):
        pad = read_pad(grid, name, sheet, problems, blanks[seat].marks)
        power = chosen[seat] if chosen else NO_POWER
        if (character := sheet.get("character")) is not None:
            known = {each.name: each for each in ((power,) if chosen or not cast else cast)}
            power = known[problems.choice(character, f"{name}.character", tuple(known))]
        pads.append(pad_of(grid, pad.marks, pad.penalties, power))
    state = turn.opening(grid, tuple(pads), active, bool(cast) and chosen is None)
    lacking = {"deal": "a character is still to be dealt", "over": "the game is over"}
    roll = read_roll(fields, lacking.get(state.step, state.dice), problems)
    problems.report()
    return state if roll is None else turn.rolled(state, roll)


def write(grid: Grid, state: State) -> dict[str, object] | None:
    """The position, unless a seat has acted since the roll."""
    if state.step not in ("deal", "roll", "over") and state != turn.rolled(state, state.roll):
        return None
    sheets = [_write_sheet(grid, pad) for pad in state.pads]
    return {"sheets": sheets, "active": state.active, **write_roll(state.roll)}


def _write_sheet(grid: Grid, pad: Pad) -> dict[str, object]:
    return {**write_pad(grid, pad), **({"character": pad.power.name} if pad.power.name else {})}
