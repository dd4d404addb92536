"""The course of the game: deals, the exchange, cards played, and whose turn comes next."""

from typing import Literal

from boardrules.core.values import CHANCE
from boardrules.keezen import unseen
from boardrules.keezen.actions import CardPlay
from boardrules.keezen.board import Pawns
from boardrules.keezen.deck import Card, in_order
from boardrules.keezen.motions import play
from boardrules.keezen.options import Table
from boardrules.keezen.state import Gift, Gifts, Piles, State, make_piles, make_state
from boardrules.kit.cards import UNSEEN
from boardrules.kit.frozen import put, without


def gathered(table: Table) -> Piles:
    """Every card in the pile."""
    nothing = ((),) * table.players
    return make_piles(nothing, table.deck, (), nothing, nothing, 0)


def opening(table: Table) -> State:
    """The state before the first deal."""
    return dealing(((),) * table.players, 0, table.first, gathered(table))


def dealt(table: Table, state: State, cards: tuple[Card, ...]) -> State:
    """After a seat has been dealt its cards."""
    old = state.piles
    hands = put(old.hands, old.hands.index(()), cards)
    seen = unseen.known(cards) if cards[-1] == UNSEEN else cards
    hidden = old.unseen + len(cards) - len(seen)
    piles = make_piles(hands, without(old.pile, seen), old.played, old.folded, old.gifts, hidden)
    if () in hands:
        return dealing(state.pawns, state.deal, state.leader, piles)
    if table.swap:
        return exchanging(state, piles)
    return _playing(state, state.leader, state.pawns, piles)


def exchanging(state: State, piles: Piles) -> State:
    """Every seat is to choose a card for its partner."""
    seats = len(piles.hands)
    return _giving(state, piles, tuple(range(seats)), (None,) * seats)


def given(table: Table, state: State, card: Card, seat: int) -> State:
    """After a sealed choice of a card for the partner. With the last, the cards change hands."""
    old, answers = state.piles, put(state.answers, seat, card)
    if len(state.actors) > 1:
        return _giving(state, old, without(state.actors, (seat,)), answers)
    cards = list(filter(None, answers))
    for giver, gift in enumerate(cards) if old.unseen else ():
        old = unseen.forgotten(old, giver) if gift == UNSEEN else unseen.named(old, giver, gift)
    hands, gifts = [], []
    for giver, hand in enumerate(old.hands):
        kept = [*hand]
        kept[hand.index(cards[giver])] = cards[table.board.partners[giver]]
        hands.append(in_order(kept))
        gifts.append((*old.gifts[giver], Gift(giver, cards[giver], "held")))
    piles = make_piles(tuple(hands), old.pile, old.played, old.folded, tuple(gifts), old.unseen)
    return _playing(state, state.leader, state.pawns, piles)


def played(table: Table, state: State, action: CardPlay, seat: int) -> State:
    """After a card is played."""
    old, card = state.piles, action.card
    if old.unseen:
        old = unseen.named(old, seat, card)
    hands, hand = [*old.hands], [*old.hands[seat]]
    hand.remove(card)
    hands[seat] = tuple(hand)
    gifts = _let_go(table, old.gifts, seat, (card,), "played")
    piles = make_piles(tuple(hands), old.pile, (*old.played, card), old.folded, gifts, old.unseen)
    pawns, _ = play(table, state.pawns, seat, action)
    if pawns[seat] == table.board.all_home and table.has_won(pawns, seat):
        return make_state("over", (), pawns, state.deal, state.leader, piles, ())
    return _next_turn(table, state, pawns, piles, seat)


def folded(table: Table, state: State, seat: int) -> State:
    """After a seat has given up its hand."""
    old, hand = state.piles, state.piles.hands[seat]
    gifts = _let_go(table, old.gifts, seat, hand, "folded")
    aside = put(old.folded, seat, in_order(old.folded[seat] + hand))
    piles = make_piles(put(old.hands, seat, ()), old.pile, old.played, aside, gifts, old.unseen)
    return _next_turn(table, state, state.pawns, piles, seat)


def _let_go(
    table: Table, gifts: Gifts, seat: int, cards: tuple[Card, ...], now: Literal["played", "folded"]
) -> Gifts:
    """The gifts once ``seat`` has parted with these cards."""
    giver = table.board.partners[seat]
    given = gifts[giver]
    if given and (last := given[-1]).card in cards and last.now == "held":
        return put(gifts, giver, (*given[:-1], Gift(giver, last.card, now)))
    return gifts


def _next_turn(table: Table, state: State, pawns: Pawns, piles: Piles, seat: int) -> State:
    players = table.players
    for _ in piles.hands:
        seat = (seat + 1) % players
        if piles.hands[seat]:
            return _playing(state, seat, pawns, piles)
    following = (state.leader + 1) % players
    if state.deal + 1 == len(table.deals):
        return dealing(pawns, 0, following, gathered(table))
    leader = following if table.lead == "every_deal" else state.leader
    return dealing(pawns, state.deal + 1, leader, piles)


def dealing(pawns: Pawns, deal: int, leader: int, piles: Piles) -> State:
    """A hand is to be dealt."""
    return make_state("deal", (CHANCE,), pawns, deal, leader, piles, ())


def _giving(
    state: State, piles: Piles, awaited: tuple[int, ...], answers: tuple[Card | None, ...]
) -> State:
    return make_state("give", awaited, state.pawns, state.deal, state.leader, piles, answers)


def _playing(state: State, seat: int, pawns: Pawns, piles: Piles) -> State:
    return make_state("play", (seat,), pawns, state.deal, state.leader, piles, ())
