"""What happens in the Duel."""

from collections.abc import Iterator
from typing import Any, Final

from boardrules.core.values import CHANCE
from boardrules.display.events import foreseen
from boardrules.display.told import Fact
from boardrules.qwixx._sheet import events as sheet
from boardrules.qwixx._sheet.actions import Cross
from boardrules.qwixx.duel.rules import DuelRules
from boardrules.qwixx.duel.state import GRID, State

MESSAGES: Final = {
    **sheet.MESSAGES,
    **sheet.DICE_MESSAGES,
    "crossed": "{seat:seat} puts a token on {cell:term}",
    "stacked": "{seat:seat} has a stack of {tokens:d} on {cell:term}",
    "beaten": "The token of {seat:seat} on {cell:term} goes back to the supply",
}


def events(
    rules: DuelRules, state: State, action: Any, seat: int, after: State, viewer: int | None
) -> Iterator[Fact]:
    """What a move has done."""
    if seat == CHANCE:
        yield sheet.rolled(state.active, action)
        return
    old, new = state.sides[seat], after.sides[seat]
    if isinstance(action, Cross):
        place, cell = GRID.places[action.colour, action.number], str(action)
        yield "crossed", {"seat": seat, "cell": cell}
        if after.sides[1 - seat].supply > state.sides[1 - seat].supply:
            yield "beaten", {"seat": 1 - seat, "cell": cell}
        if (tokens := new.stacks[place.line.shift + place.column]) > 1:
            yield "stacked", {"seat": seat, "cell": cell, "tokens": tokens}
        if new.padlocks != old.padlocks:
            yield "locked", {"seat": seat, "row": place.line.padlock}
    else:
        yield "passed", {"seat": seat}
    if new.misses > old.misses:
        yield sheet.penalty(rules.grid, seat)
    yield from sheet.dice_removed(state.dice, after.dice)


def preview(rules: DuelRules, state: State, action: object, seat: int) -> Iterator[Fact]:
    """What a move would do."""
    return foreseen(events, rules, state, action, seat)
