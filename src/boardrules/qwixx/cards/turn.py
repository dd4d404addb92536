"""The card turn: how each move leads from one step to the next."""

from typing import Final

from boardrules.core.values import CHANCE
from boardrules.kit.frozen import put, without
from boardrules.qwixx._sheet import actions
from boardrules.qwixx._sheet.actions import Cross, Pass
from boardrules.qwixx._sheet.checks import with_move
from boardrules.qwixx._sheet.seat import SeatSheet
from boardrules.qwixx._sheet.store import penalised
from boardrules.qwixx.cards.actions import CrossSeveral
from boardrules.qwixx.cards.checks import with_crosses
from boardrules.qwixx.cards.deck import in_order
from boardrules.qwixx.cards.state import (
    FULL_HAND,
    SLOTS,
    Piles,
    State,
    Step,
    make_piles,
    make_state,
)

_BY_CHANCE: Final = (CHANCE,)


def ending(marks: tuple[SeatSheet, ...]) -> str | None:
    """Why the game is over, if it is. A lock counts for its own seat alone."""
    for own in marks:
        if reason := own.table.ending(own.crossed, own.penalties):
            return reason
    return None


def before_the_deal(deck: tuple[str, ...], marks: tuple[SeatSheet, ...], active: int) -> State:
    """Every card is in the pile."""
    piles = make_piles(((),) * len(marks), (None,) * SLOTS, None, deck, ())
    return make_state("deal", _BY_CHANCE, active, marks, piles, (), (), False)


def opening(marks: tuple[SeatSheet, ...], active: int, piles: Piles) -> State:
    """The start of a turn, unless these marks have ended the game."""
    state = _active_step("take", active, marks, piles)
    return _over(state, marks) if ending(marks) else state


def dealt(state: State, cards: tuple[str, ...]) -> State:
    """After a seat has been dealt its first cards."""
    piles = state.piles
    hands = put(piles.hands, piles.hands.index(()), cards)
    piles = make_piles(hands, piles.display, None, without(piles.pile, cards), ())
    return _waiting("deal" if () in hands else "draw", state, piles)


def drawn(state: State, card: str) -> State:
    """After a card has become the top of the pile."""
    piles = state.piles
    pile = without(piles.pile, (card,))
    if None in piles.display:
        return _refill(state, piles.hands, piles.display, card, pile)
    piles = make_piles(piles.hands, piles.display, card, pile, piles.played)
    if len(piles.hands[state.active]) < FULL_HAND:
        return _active_step("take", state.active, state.marks, piles)
    return _asking(state, piles, tuple(range(len(state.marks))), (None,) * len(state.marks))


def taken(state: State, slot: int, refill_at_once: bool) -> State:
    """After the active seat has taken a card from the display."""
    piles, active = state.piles, state.active
    hand = in_order((*piles.hands[active], str(piles.display[slot - 1])))
    hands, display = put(piles.hands, active, hand), put(piles.display, slot - 1, None)
    if refill_at_once or len(hand) == FULL_HAND:
        return _refill(state, hands, display, piles.top, piles.pile)
    piles = make_piles(hands, display, piles.top, piles.pile, piles.played)
    return _active_step("take", active, state.marks, piles)


def answered(state: State, action: actions.Action, seat: int) -> State:
    """After a sealed answer. The last one opens them all."""
    active, answers = state.active, put(state.answers, seat, action)
    if len(state.actors) > 1:
        return _asking(state, state.piles, without(state.actors, (seat,)), answers)
    marks = tuple(map(with_move, state.marks, answers))
    if ending(marks):
        return _over(state, marks)
    return _active_step(
        "play", active, marks, state.piles, has_crossed=isinstance(answers[active], Cross)
    )


def played(state: State, cards: tuple[str, ...]) -> State:
    """After the active seat has played these cards."""
    piles, active = state.piles, state.active
    hands = put(piles.hands, active, without(piles.hands[active], cards))
    piles = make_piles(hands, piles.display, piles.top, piles.pile, piles.played + cards)
    return _active_step("cross", active, state.marks, piles, state.has_crossed, cards)


def crossed(state: State, action: Cross | CrossSeveral | Pass) -> State:
    """After the active seat has crossed played numbers, or none."""
    own = state.marks[state.active]
    if not isinstance(action, Pass):
        own = with_crosses(own, action)
    elif not state.has_crossed:
        own = penalised(own)
    marks = put(state.marks, state.active, own)
    if own.table.ending(own.crossed, own.penalties):
        return _over(state, marks)
    return _active_step("take", (state.active + 1) % len(marks), marks, state.piles)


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
    return _waiting("draw", state, make_piles(hands, display, None, pile, played))


def _waiting(step: Step, state: State, piles: Piles) -> State:
    """Cards are due."""
    return make_state(step, _BY_CHANCE, state.active, state.marks, piles, (), (), False)


def _asking(
    state: State, piles: Piles, awaited: tuple[int, ...], answers: tuple[actions.Action | None, ...]
) -> State:
    """These seats have yet to answer for the number on top of the pile."""
    return make_state("shared", awaited, state.active, state.marks, piles, (), answers, False)


def _active_step(
    step: Step,
    active: int,
    marks: tuple[SeatSheet, ...],
    piles: Piles,
    has_crossed: bool = False,
    just_played: tuple[str, ...] = (),
) -> State:
    """The active seat alone is to act."""
    return make_state(step, (active,), active, marks, piles, just_played, (), has_crossed)


def _over(state: State, marks: tuple[SeatSheet, ...]) -> State:
    return make_state("over", (), state.active, marks, state.piles, (), (), False)
