"""How the Duel is told to a UI: its events, prompts, clicks and words."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, Final

from boardrules.core.parts import Fact, Say
from boardrules.core.values import CHANCE
from boardrules.display.events import foreseen
from boardrules.display.ui import EventsPart, PromptsPart, TargetsPart
from boardrules.qwixx._sheet import ui as sheet
from boardrules.qwixx._sheet.actions import Cross
from boardrules.qwixx._sheet.wording import asking
from boardrules.qwixx.duel.rules import DuelRules
from boardrules.qwixx.duel.state import GRID, State
from boardrules.qwixx.duel.view import View

_EVENT_MESSAGES: Final = {
    **sheet.EVENT_MESSAGES,
    **sheet.DICE_EVENT_MESSAGES,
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
        place, cell = GRID.places[action.colour][action.number], str(action)
        yield "crossed", {"seat": seat, "cell": cell}
        if after.sides[1 - seat].supply > state.sides[1 - seat].supply:
            yield "beaten", {"seat": 1 - seat, "cell": cell}
        if (tokens := new.on(place)) > 1:
            yield "stacked", {"seat": seat, "cell": cell, "tokens": tokens}
        if new.padlocks != old.padlocks:
            yield "locked", {"seat": seat, "row": place.line.padlock}
    else:
        yield "passed", {"seat": seat}
    if new.misses > old.misses:
        yield "penalty", {"seat": seat, "points": rules.table.penalty}
    yield from sheet.dice_removed(state.dice, after.dice)


_PROMPT_MESSAGES: Final = {
    "white": asking("The white dice make {number:d}: put a token on it in any row, or pass."),
    "colour": asking("Add a white die to a coloured die and put a token there, or pass."),
}
_NOTES: Final = {
    **sheet.NOTES,
    "penalty_later": "If you place no token in this whole turn, you take a penalty.",
}


def prompt(rules: DuelRules, view: View, actions: Sequence[object]) -> Fact:
    """What the viewer, who is to act, is asked."""
    if view.step == "white":
        return "white", {
            "number": view.dice[0].face + view.dice[1].face,
            **sheet.first_chance(True),
        }
    details = sheet.last_chance(rules.table, view.used is not None, sum(view.misses))
    if details["notes"] == ["penalty"] and view.supplies[view.active] == 1:  # a miss takes a token
        details["notes"].append("last_penalty")
    return "colour", details


_ACTION_MESSAGES: Final = {**sheet.ACTION_MESSAGES, "cross": "Put a token on {cell:term}"}


def instructions(rules: DuelRules, say: Say) -> Iterator[str]:
    """How this table plays."""
    yield say(
        "Two players put tokens on one sheet, from left to right: first on the sum of the white "
        "dice, then on a white die plus a coloured one. On a row's leading cell you may stack "
        "your own tokens, or beat a single one of your opponent's. A turn without a token is a "
        "penalty."
    )
    yield sheet.penalty_in_words(rules.table, say)
    yield say(
        "The game ends with {count:word} locked row, {penalties}, or an empty supply.",
        "The game ends with {count:word} locked rows, {penalties}, or an empty supply.",
        count=rules.table.locks_to_end,
        penalties=sheet.last_penalty(rules.table, say),
    )


EVENTS: Final = EventsPart(_EVENT_MESSAGES, events, partial(foreseen, events))
PROMPTS: Final = PromptsPart(_PROMPT_MESSAGES, _NOTES, prompt)
TARGETS: Final = TargetsPart(
    sheet.DICE_LABELS, _ACTION_MESSAGES, sheet.clicks, sheet.guess, sheet.describe
)
