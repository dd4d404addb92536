"""What happens in the card game. A card's number is public, and its colour is its holder's."""

from collections.abc import Iterator
from typing import Any, Final

from boardrules.core.reasons import says
from boardrules.display.events import foreseen
from boardrules.display.told import Fact
from boardrules.kit.frozen import put
from boardrules.qwixx._sheet import events as sheet
from boardrules.qwixx.cards.actions import Play, Take
from boardrules.qwixx.cards.deck import NUMBER_OF, backs
from boardrules.qwixx.cards.rules import CardRules
from boardrules.qwixx.cards.state import State

MESSAGES: Final = {
    **sheet.MESSAGES,
    "dealt": says("{seat:seat} is dealt {cards:and}", cards=list[str] | None),
    "dealt/cards": "{seat:seat} is dealt cards numbered {numbers:counts}",
    "took": says("{seat:seat} takes {card:term} from slot {slot:d}", card=str | None),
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
            yield from sheet.marked(rules.grid, mover, answer, state.pads[mover], after.pads[mover])


def preview(rules: CardRules, state: State, action: object, seat: int) -> Iterator[Fact]:
    """What a move would do. A card to be taken shows its back only."""
    if len(state.answers) > 1:
        return sheet.own_effect(rules.grid, seat, action, state.pads[seat])
    if isinstance(action, Take):
        return events(rules, state, action, seat, rules.apply_unchecked(state, action, seat), None)
    return foreseen(events, rules, state, action, seat)


def _refilled(state: State, display: tuple[str | None, ...], after: State) -> Iterator[Fact]:
    for slot, (old, new) in enumerate(zip(display, after.piles.display, strict=True), 1):
        if old is None and new is not None:
            yield "slot_filled", {"slot": slot, "number": NUMBER_OF[new]}
    if len(after.piles.played) < len(state.piles.played):
        yield "reshuffled", {}
