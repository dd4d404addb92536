"""How the dice turn is told to a UI: its events, prompts, clicks and words."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import Any, Final, assert_never

from boardrules.core.parts import Fact, Say
from boardrules.core.reasons import Verbatim
from boardrules.core.values import CHANCE
from boardrules.display.events import foreseen
from boardrules.display.ui import EventsPart, PromptsPart, TargetsPart
from boardrules.kit.frozen import put
from boardrules.qwixx._dice.actions import Flip, Keep, Reroll
from boardrules.qwixx._dice.powers import FLIPPED
from boardrules.qwixx._dice.rules import DiceRules
from boardrules.qwixx._dice.state import BONUS_STEPS, State, rolled_cells, turn_in
from boardrules.qwixx._dice.turn import next_to_deal
from boardrules.qwixx._dice.view import View
from boardrules.qwixx._sheet import ui as sheet
from boardrules.qwixx._sheet.actions import Cross, Die
from boardrules.qwixx._sheet.checks import choices
from boardrules.qwixx._sheet.dice import white_sum
from boardrules.qwixx._sheet.layout import CLASSIC
from boardrules.qwixx._sheet.seat import SeatSheet
from boardrules.qwixx._sheet.wording import asking

_EVENT_MESSAGES: Final = {**sheet.EVENT_MESSAGES, **sheet.DICE_EVENT_MESSAGES}


def events(
    rules: DiceRules, state: State, action: Any, seat: int, after: State, viewer: int | None
) -> Iterator[Fact]:
    """What a move has done. The last answer of a sealed step tells all of them."""
    if state.step == "deal":
        yield "character_dealt", {"seat": next_to_deal(state), "character": action.cards[0]}
    elif seat == CHANCE:
        yield sheet.rolled(state.active, action)
    elif state.step == "adjust":
        yield from _power(state, action, seat)
        yield _adjusted(action, seat)
    else:
        moves = enumerate(put(state.answers, seat, action)) if state.answers else [(seat, action)]
        for mover, answer in moves:
            yield from _power(state, answer, mover)
            old, new = state.marks[mover], after.marks[mover]
            yield from sheet.marked(mover, answer, old, new, turn_in(state, mover))
        yield from sheet.dice_removed(state.dice, after.dice)


def preview(rules: DiceRules, state: State, action: object, seat: int) -> Iterator[Fact]:
    """What a move would do."""
    if len(state.answers) > 1:
        yield from _power(state, action, seat)
        yield from sheet.own_effect(seat, action, state.marks[seat], turn_in(state, seat))
    else:
        yield from foreseen(events, rules, state, action, seat)


def _power(state: State, action: object, seat: int) -> Iterator[Fact]:
    """The event of a character doing what no other seat could."""
    marks, used = state.marks[seat], isinstance(action, Reroll | Flip)
    if isinstance(action, Cross):
        used = _fills_gap(marks, action) or state.step in ("second_colour", "rescue")
    if used:
        yield "power_used", {"seat": seat, "character": marks.power.name}


def _fills_gap(marks: SeatSheet, cell: Cross) -> bool:
    place = marks.place(cell)
    return marks.power.fills_gaps and marks.crossed & place.line.mask > place.bit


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


_PROMPT_MESSAGES: Final = {
    "white": asking("The white dice make {number:d}: cross it in any row, or pass."),
    "colour": asking("Add a white die to a coloured die and cross that in its colour, or pass."),
}


def prompt(rules: DiceRules, view: View, actions: Sequence[object]) -> Fact:
    """What the viewer, who is to act, is asked."""
    everyone, roll = view.marks_and_roll(rules.blanks)
    marks = everyone[view.seat or 0]
    power = marks.power
    if view.step == "adjust":
        return "reroll" if power.rerolls else "flip", {}
    if view.step in BONUS_STEPS:
        return "bonus", {}
    details: dict[str, Any]
    if view.step == "white":
        details = {"number": white_sum(roll), **sheet.first_chance(view.seat == view.active)}
    elif view.step == "colour" and power.rescues and not view.has_crossed:
        details = {"cost": 0, "notes": ["rescue_next"]}
    else:
        cost = sheet.penalty_cost(marks)
        details = sheet.last_chance(rules.table, view.has_crossed, marks.penalties, cost)
    cells = [action for action in actions if isinstance(action, Cross)]
    if (rule := marks.rule) is not None and view.step != "rescue":
        usual = choices(marks, rolled_cells(rules.table.grid, view.step, roll))
        if offered := [str(cell) for cell in cells if cell not in usual]:
            details["notes"] += rule.display.notes or ["offered"]
            details |= {} if rule.is_printed else {"rule": rule.name, "offered": offered}
    if any(_fills_gap(marks, cell) for cell in cells):
        details["notes"].append("fills_gap")
    if cells and view.step == "colour" and power.second_colour:
        details["notes"].append("again")
    return view.step, details


def next_click(
    rules: DiceRules, view: View, clicked: Sequence[str], following: Sequence[str]
) -> Fact:
    """Only a reroll takes several clicks."""
    return "more_dice", {}


def clicks(rules: DiceRules, view: View, action: object) -> list[tuple[str, ...]]:
    """Dice are clicked in any order."""
    if isinstance(action, Reroll | Flip):
        dice = action.dice if isinstance(action, Reroll) else (action.die,)
        return [*permutations([f"die:{die}" for die in dice])]
    return sheet.clicks(rules, view, action)


def guess(rules: DiceRules, view: View, clicked: Sequence[str]) -> str | None:
    """The move that a wrong click was meant as."""
    if not clicked[-1].startswith("die:"):
        return sheet.guess(rules, view, clicked)
    flips = view.marks_and_roll(rules.blanks)[0][view.seat or 0].power.flips
    return " ".join(["flip" if flips else "reroll", *(die.partition(":")[2] for die in clicked)])


def describe(action: object) -> Fact:
    """An action's label."""
    if isinstance(action, Reroll):
        return "reroll", {"dice": [*map(str, action.dice)]}
    return (
        ("flip", {"die": str(action.die)}) if isinstance(action, Flip) else sheet.describe(action)
    )


_POWERS: Final = {
    "double-dutch": "Double Dutch may roll any of the dice again, once.",
    "tina-turner": "Tina Turner may turn one 3 into a 4, or one 4 into a 3.",
    "magic-mike": "Magic Mike may fill a skipped cell between two crosses.",
    "chris-cross": "Chris Cross may cross a second sum of a white and a coloured die.",
    "miss-take": "Miss Take may cross any open cell but a row's last in place of a penalty.",
}


def instructions(rules: DiceRules, say: Say) -> Iterator[str]:
    """How this table plays."""
    table, printed = rules.table, rules.table.grid.sheet
    yield say(
        "Cross numbers in the rows, from left to right; a skipped number is lost. Everyone may "
        "cross the sum of the white dice. The player who rolled may then add a white die to a "
        "coloured one, and takes a penalty for crossing nothing."
    )
    if printed.faces != CLASSIC.faces:
        yield say("The dice have {faces:word} faces.", faces=printed.faces)
    if any(row.padlock is None for row in printed.rows):
        yield say(
            "When a number that you have crossed comes again, you may cross the round bonus cell "
            "beside it, which scores in both its colours."
        )
    own = [marks.rule for marks in rules.blanks if marks.rule is not None]
    about = {r.display.about if r.is_printed else Verbatim(r.display.about): None for r in own}
    yield from map(say, filter(None, about))
    powers = rules.cast if rules.deals else [marks.power for marks in rules.blanks]
    yield from (say(_POWERS[name]) for name in _POWERS if name in [p.name for p in powers])
    yield from sheet.scoring(table, say)
    yield say(
        "The game ends with {count:word} locked row, or when a player has {penalties}.",
        "The game ends with {count:word} locked rows, or when a player has {penalties}.",
        count=table.locks_to_end,
        penalties=sheet.last_penalty(table, say),
    )


EVENTS: Final = EventsPart(_EVENT_MESSAGES, events, preview)
PROMPTS: Final = PromptsPart(_PROMPT_MESSAGES, sheet.NOTES, prompt, next_click)
TARGETS: Final = TargetsPart(
    sheet.DICE_LABELS, sheet.ACTION_MESSAGES, clicks, guess, describe, sheet.REFUSALS
)
