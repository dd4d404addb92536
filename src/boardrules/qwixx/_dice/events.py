"""What happens in the dice turn."""

from collections.abc import Iterator
from typing import Any, Final, assert_never

from boardrules.core.values import CHANCE
from boardrules.display.events import foreseen
from boardrules.display.told import Fact
from boardrules.kit.frozen import put
from boardrules.qwixx._dice.actions import Flip, Keep, Reroll
from boardrules.qwixx._dice.powers import FLIPPED
from boardrules.qwixx._dice.rules import DiceRules
from boardrules.qwixx._dice.state import State
from boardrules.qwixx._dice.turn import next_to_deal
from boardrules.qwixx._sheet import events as sheet
from boardrules.qwixx._sheet.actions import Cross, Die
from boardrules.qwixx._sheet.dice import white_sum

MESSAGES: Final = {**sheet.MESSAGES, **sheet.DICE_MESSAGES}


def events(
    rules: DiceRules, state: State, action: Any, seat: int, after: State, viewer: int | None
) -> Iterator[Fact]:
    """What a move has done. The last answer of a sealed step tells all of them."""
    if state.step == "deal":
        yield "character_dealt", {"seat": next_to_deal(state), "character": action.cards[0]}
    elif seat == CHANCE:
        yield sheet.rolled(state.active, action)
    elif state.step == "adjust":
        yield from _power(rules, state, action, seat)
        yield _adjusted(action, seat)
    else:
        moves = enumerate(put(state.answers, seat, action)) if state.answers else [(seat, action)]
        for mover, answer in moves:
            yield from _power(rules, state, answer, mover)
            pads = state.pads[mover], after.pads[mover]
            yield from sheet.marked(rules.grid, mover, answer, *pads, _white(state))
        yield from sheet.dice_removed(state.dice, after.dice)


def preview(rules: DiceRules, state: State, action: object, seat: int) -> Iterator[Fact]:
    """What a move would do."""
    if len(state.answers) > 1:
        yield from _power(rules, state, action, seat)
        yield from sheet.own_effect(rules.grid, seat, action, state.pads[seat], _white(state))
    else:
        yield from foreseen(events, rules, state, action, seat)


def _white(state: State) -> int | None:
    return white_sum(state.roll) if state.step == "white" else None


def _power(rules: DiceRules, state: State, action: object, seat: int) -> Iterator[Fact]:
    """A character has done what no other seat could."""
    pad, used = state.pads[seat], isinstance(action, Reroll | Flip)
    if isinstance(action, Cross):
        place = rules.grid.places[action.colour, action.number]
        fills_gap = pad.power.fills_gaps and pad.marks & place.line.mask > place.bit
        used = fills_gap or state.step in ("second_colour", "rescue")
    if used:
        yield "power_used", {"seat": seat, "character": pad.power.name}


def _adjusted(action: Keep | Reroll | Flip, seat: int) -> Fact:
    match action:
        case Keep():
            return "kept", {"seat": seat}
        case Reroll(dice):
            return "picked_up", {"seat": seat, "dice": [*map(str, dice)]}
        case Flip(die):
            result = Die(die.colour, FLIPPED[die.face])
            return "flipped", {"seat": seat, "die": str(die), "result": str(result)}
        case _:
            assert_never(action)
