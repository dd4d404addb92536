"""The card turn: how each move leads from one step to the next."""

from typing import Final

from boardrules.core.values import CHANCE, put, without
from boardrules.qwixx import actions
from boardrules.qwixx.actions import Cross, Pass
from boardrules.qwixx.cards.actions import CrossSeveral
from boardrules.qwixx.cards.checks import with_crosses
from boardrules.qwixx.cards.deck import in_order
from boardrules.qwixx.cards.state import FULL_HAND, GRID, Piles, State, Step, make_piles, make_state
from boardrules.qwixx.grid import Pad, penalised
from boardrules.qwixx.rows import LOCKS_TO_END, PENALTIES_TO_END

_BY_CHANCE: Final = (CHANCE,)


def ending(pads: tuple[Pad, ...]) -> str | None:
    """Why the game is over, if it is. A lock counts for its own seat alone."""
    for pad in pads:
        if (pad.marks & GRID.last_cells).bit_count() >= LOCKS_TO_END:
            return "two_locks"
        if pad.penalties == PENALTIES_TO_END:
            return "four_penalties"
    return None


def dealt(state: State, cards: tuple[str, ...]) -> State:
    """After a seat has been dealt its first cards."""
    piles = state.piles
    hands = put(piles.hands, piles.hands.index(()), cards)
    piles = make_piles(hands, piles.display, None, without(piles.pile, cards), ())
    return _with_piles(state, "deal" if () in hands else "draw", _BY_CHANCE, piles)


def drawn(state: State, card: str) -> State:
    """After a card has become the top of the pile."""
    piles = state.piles
    pile = without(piles.pile, (card,))
    if None in piles.display:
        return _refill(state, piles.hands, piles.display, card, pile)
    piles = make_piles(piles.hands, piles.display, card, pile, piles.played)
    if len(piles.hands[state.active]) < FULL_HAND:
        return _with_piles(state, "take", (state.active,), piles)
    seats = len(state.pads)
    return make_state(
        "shared", tuple(range(seats)), state.active, state.pads, piles, (), (None,) * seats, False
    )


def taken(state: State, slot: int, refill_at_once: bool) -> State:
    """After the active seat has taken a card from the display."""
    piles, active = state.piles, state.active
    hand = in_order((*piles.hands[active], str(piles.display[slot - 1])))
    hands, display = put(piles.hands, active, hand), put(piles.display, slot - 1, None)
    if refill_at_once or len(hand) == FULL_HAND:
        return _refill(state, hands, display, piles.top, piles.pile)
    piles = make_piles(hands, display, piles.top, piles.pile, piles.played)
    return _with_piles(state, "take", (active,), piles)


def answered(state: State, action: actions.Action, seat: int) -> State:
    """After a sealed answer. The last one opens them all."""
    active, answers = state.active, put(state.answers, seat, action)
    if len(state.actors) > 1:
        awaited = without(state.actors, (seat,))
        return make_state("shared", awaited, active, state.pads, state.piles, (), answers, False)
    pads, locks = GRID.with_answers(state.pads, answers)
    if locks and ending(pads):
        return _over(state, pads)
    has_crossed = isinstance(answers[active], Cross)
    return make_state("play", (active,), active, pads, state.piles, (), (), has_crossed)


def played(state: State, cards: tuple[str, ...]) -> State:
    """After the active seat has played these cards."""
    piles, active = state.piles, state.active
    hands = put(piles.hands, active, without(piles.hands[active], cards))
    piles = make_piles(hands, piles.display, piles.top, piles.pile, piles.played + cards)
    return make_state("cross", (active,), active, state.pads, piles, cards, (), state.has_crossed)


def crossed(state: State, action: Cross | CrossSeveral | Pass) -> State:
    """After the active seat has crossed played numbers, or none."""
    pad = state.pads[state.active]
    if not isinstance(action, Pass):
        pad = with_crosses(pad, action)
    elif not state.has_crossed:
        pad = penalised(pad)
    pads = put(state.pads, state.active, pad)
    if ending(pads):
        return _over(state, pads)
    active = (state.active + 1) % len(pads)
    return make_state("take", (active,), active, pads, state.piles, (), (), False)


def _refill(
    state: State,
    hands: tuple[tuple[str, ...], ...],
    display: tuple[str | None, ...],
    top: str | None,
    pile: tuple[str, ...],
) -> State:
    """The top card moves to the leftmost empty slot, and a new top is due."""
    played = state.piles.played
    if not pile:
        pile, played = in_order(played), ()
    display = put(display, display.index(None), top)
    return _with_piles(state, "draw", _BY_CHANCE, make_piles(hands, display, None, pile, played))


def _with_piles(state: State, step: Step, actors: tuple[int, ...], piles: Piles) -> State:
    return make_state(step, actors, state.active, state.pads, piles, (), (), False)


def _over(state: State, pads: tuple[Pad, ...]) -> State:
    return make_state("over", (), state.active, pads, state.piles, (), (), False)
