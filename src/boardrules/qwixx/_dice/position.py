"""A position: the sheets at the start of a turn, and the dice if they have just been rolled."""

from typing import TypedDict

from boardrules.core.validation import Problems
from boardrules.qwixx._dice import turn
from boardrules.qwixx._dice.state import State
from boardrules.qwixx._sheet import position as shared
from boardrules.qwixx._sheet.causes import QwixxCause
from boardrules.qwixx._sheet.seat import SeatSheet
from boardrules.qwixx._sheet.store import Power, with_power


class CharacterSheet(shared.SheetPosition, total=False):
    """One seat's part of a position. Only a game with characters takes one."""

    character: str | None


class Position(TypedDict, total=False):
    """The form of a position."""

    sheets: list[CharacterSheet]
    active: int
    dice: list[str] | None


def read(
    data: object, blanks: tuple[SeatSheet, ...], to_deal: tuple[Power, ...], first: int
) -> State:
    """The state of this position. A seat without a character gets one of ``to_deal``, if any."""
    problems, marks, players = Problems(), [], len(blanks)
    fields = problems.fields(data, "position", optional=("sheets", "active", "dice"))
    active = shared.read_active(fields, players, first, problems)
    more = [("character", *shared.note_fields(blank)) for blank in blanks]
    for seat, (name, sheet) in enumerate(shared.read_sheets(fields, players, problems, more)):
        own = shared.read_marks(blanks[seat], name, sheet, problems)
        if (character := sheet.get("character")) is not None:
            known = {power.name: power for power in to_deal or (own.power,)}
            chosen = problems.choice(character, f"{name}.character", tuple(known))
            own = with_power(own, known[chosen])
        marks.append(own)
    state = turn.opening(tuple(marks), active, deals=bool(to_deal))
    why_no_dice = {"deal": QwixxCause.DICE_BEFORE_DEAL, "over": QwixxCause.DICE_AFTER_END}
    roll = shared.read_roll(fields, why_no_dice.get(state.step, state.dice), problems)
    problems.report()
    return state if roll is None else turn.rolled(state, roll)


def write(state: State) -> dict[str, object] | None:
    """The position, unless a seat has acted since the roll."""
    if state.step not in ("deal", "roll", "over") and state != turn.rolled(state, state.roll):
        return None
    sheets = [
        shared.write_marks(own) | ({"character": own.power.name} if own.power.name else {})
        for own in state.marks
    ]
    return {"sheets": sheets, "active": state.active, **shared.write_roll(state.roll)}
