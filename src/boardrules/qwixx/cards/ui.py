"""How the card game is told to a UI: its events, prompts, clicks and words."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import Any, Final

from boardrules.core.parts import Fact, Say
from boardrules.core.reasons import message
from boardrules.display.events import foreseen
from boardrules.display.ui import DONE, EventsPart, PromptsPart, TargetsPart
from boardrules.kit.frozen import put
from boardrules.qwixx._sheet import ui as sheet
from boardrules.qwixx._sheet.wording import asking
from boardrules.qwixx.cards.actions import Action, CrossSeveral, Play, Take
from boardrules.qwixx.cards.checks import CardReason, cells_of
from boardrules.qwixx.cards.deck import NUMBER_OF, backs
from boardrules.qwixx.cards.rules import CardRules
from boardrules.qwixx.cards.state import FULL_HAND, State
from boardrules.qwixx.cards.view import View

_EVENT_MESSAGES: Final = {
    **sheet.EVENT_MESSAGES,
    "dealt": message("{seat:seat} is dealt {cards:and}", cards=list[str] | None),
    "dealt/cards": "{seat:seat} is dealt cards numbered {numbers:counts}",
    "took": message("{seat:seat} takes {card:term} from slot {slot:d}", card=str | None),
    "took/card": "{seat:seat} takes the {number:d} from slot {slot:d}",
    "turned_up": "The top card of the pile shows {number:d}",
    "slot_filled": "The {number:d} moves to slot {slot:d}",
    "reshuffled": "The played cards are shuffled into a new pile",
    "played": "{seat:seat} plays {cards:and}",
}


def events(
    rules: CardRules, state: State, action: Any, seat: int, after: State, viewer: int | None
) -> Iterator[Fact]:
    """What a move has done. The last answer of a shared step tells all of them."""
    if state.step == "deal":
        taker = state.piles.hands.index(())
        cards = [*action.cards] if viewer == taker else None
        yield "dealt", {"seat": taker, "numbers": [*backs(action.cards)], "cards": cards}
    elif state.step == "draw":
        yield "turned_up", {"number": NUMBER_OF[action.cards[0]]}
        yield from _refilled(state, state.piles.display, after)
    elif isinstance(action, Take):
        card = str(state.piles.display[action.slot - 1])
        seen = card if viewer == seat else None
        yield "took", {"seat": seat, "slot": action.slot, "number": NUMBER_OF[card], "card": seen}
        yield from _refilled(state, put(state.piles.display, action.slot - 1, None), after)
    elif isinstance(action, Play):
        yield "played", {"seat": seat, "cards": [*action.cards]}
    else:
        moves = enumerate(put(state.answers, seat, action)) if state.answers else [(seat, action)]
        for mover, answer in moves:
            yield from sheet.marked(mover, answer, state.marks[mover], after.marks[mover])


def preview(rules: CardRules, state: State, action: object, seat: int) -> Iterator[Fact]:
    """What a move would do. A card to be taken shows its back only."""
    if len(state.answers) > 1:
        return sheet.own_effect(seat, action, state.marks[seat])
    if isinstance(action, Take):
        return events(rules, state, action, seat, rules.apply_unchecked(state, action, seat), None)
    return foreseen(events, rules, state, action, seat)


def _refilled(state: State, display: tuple[str | None, ...], after: State) -> Iterator[Fact]:
    for slot, (old, new) in enumerate(zip(display, after.piles.display, strict=True), 1):
        if old is None and new is not None:
            yield "slot_filled", {"slot": slot, "number": NUMBER_OF[new]}
    if len(after.piles.played) < len(state.piles.played):
        yield "reshuffled", {}


_PROMPT_MESSAGES: Final = {
    "take": message(
        "Take {count:d} more card from the display.",
        "Take {count:d} more cards from the display.",
        by="count",
    ),
    "shared": asking("The pile shows {number:d}: cross it in any row, or pass."),
    "play": "Play one to three cards of one colour.",
    "more_cards": "Choose another card of that colour, or choose Done.",
    "more_cells": "Choose another number that you played, or choose Done.",
    "needs_cell": "That cannot be crossed alone. Choose another number that you played.",
    "cross": asking(
        "Cross any of the numbers that you played, skipping one cell at most, or pass."
    ),
}


def prompt(rules: CardRules, view: View, actions: Sequence[object]) -> Fact:
    """What the viewer, who is to act, is asked."""
    match view.step:
        case "take":
            return "take", {"count": FULL_HAND - len(view.hand)}
        case "shared":
            return "shared", {"number": view.top, **sheet.first_chance(view.seat == view.active)}
        case "play":
            return "play", {}
    return "cross", sheet.last_chance(
        rules.blank.table, view.has_crossed, view.sheets[view.active].penalties
    )


def next_click(
    rules: CardRules, view: View, clicked: Sequence[str], following: Sequence[str]
) -> Fact:
    """What to click next, in a move that has begun."""
    if view.step == "play":
        return "more_cards", {}
    return "more_cells" if DONE in following else "needs_cell", {}


_REFUSALS: Final = {
    **sheet.REFUSALS,
    "card_first": "first choose a card to play",
    "card_not_in_hand": CardReason.CARD_NOT_IN_HAND.value,  # with the cards in words
    "too_many_skipped": "those crosses skip {skipped:d} cells between them; one is the most",
}
_LABELS: Final = {**sheet.LABELS, "slot": "Slot {slot:d}", "card": "Card: {card:term}"}
_ACTION_MESSAGES: Final = {
    **sheet.ACTION_MESSAGES,
    "take": "Take the card in slot {slot:d}",
    "play": "Play {cards:and}",
    "cross_several": "Cross {cells:and}",
}


def clicks(rules: CardRules, view: View, action: Action) -> list[tuple[str, ...]]:
    """Cards and cells are clicked in any order."""
    match action:
        case Take(slot):
            return [(f"slot:{slot}",)]
        case Play(cards):
            return [*permutations([f"card:{card}" for card in cards])]
        case CrossSeveral():
            return [*permutations([f"cell:{cell}" for cell in cells_of(action)])]
    return sheet.clicks(rules, view, action)


def guess(rules: CardRules, view: View, clicked: Sequence[str]) -> str | Fact | None:
    """The move that a wrong click was meant as."""
    if view.step == "play" and clicked[0] == DONE:
        return "card_first", {}
    kind, _, name = clicked[-1].partition(":")
    earlier = [click.partition(":")[2] for click in clicked[:-1] if click.startswith(kind)]
    if kind == "cell":
        earlier = [cell for cell in earlier if cell.split()[0] == name.split()[0]]
    verb = {"slot": "take", "card": "play", "cell": "", "button": ""}[kind]
    return " ".join([verb, *earlier, name])


def describe(action: Action) -> Fact:
    """An action's label."""
    match action:
        case Take(slot):
            return "take", {"slot": slot}
        case Play(cards):
            return "play", {"cards": [*cards]}
        case CrossSeveral():
            return "cross_several", {"cells": [*map(str, cells_of(action))]}
    return sheet.describe(action)


def instructions(rules: CardRules, say: Say) -> Iterator[str]:
    """How this table plays."""
    table = rules.blank.table
    yield say(
        "Fill your hand to five cards from the display; a card's back shows its number but not "
        "its colour. Everyone may then cross the number on top of the pile. Play one to three "
        "cards of one colour and cross their numbers, from left to right. Crossing nothing in "
        "your turn is a penalty."
    )
    if rules.jokers:
        yield say("A joker goes with any colour.")
    yield from sheet.scoring(table, say)
    yield say(
        "The game ends when one player has locked {count:word} row or has {penalties}.",
        "The game ends when one player has locked {count:word} rows or has {penalties}.",
        count=table.locks_to_end,
        penalties=sheet.last_penalty(table, say),
    )


EVENTS: Final = EventsPart(_EVENT_MESSAGES, events, preview)
PROMPTS: Final = PromptsPart(_PROMPT_MESSAGES, sheet.NOTES, prompt, next_click)
TARGETS: Final = TargetsPart(_LABELS, _ACTION_MESSAGES, clicks, guess, describe, _REFUSALS)
