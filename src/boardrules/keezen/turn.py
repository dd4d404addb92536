"""The course of the game: deals, the exchange, cards played, and whose turn comes next."""

from typing import Final, Literal, assert_never

from boardrules.core.values import CHANCE, fast_constructor, put, without
from boardrules.keezen.actions import CardPlay, Enter, Field, Swap, Walk
from boardrules.keezen.board import Board, Pawns, shifted
from boardrules.keezen.deck import DEALS, Card, in_order
from boardrules.keezen.options import Table
from boardrules.keezen.state import Gift, Gifts, Piles, State, make_piles, make_state

_BY_CHANCE: Final = (CHANCE,)
_gift: Final = fast_constructor(Gift)


def gathered(table: Table) -> Piles:
    """Every card in the pile."""
    nothing = ((),) * table.players
    return make_piles(nothing, table.deck, (), nothing, nothing)


def dealt(table: Table, state: State, cards: tuple[Card, ...]) -> State:
    """After a seat has been dealt its cards."""
    old, pawns, deal, leader = state.piles, state.pawns, state.deal, state.leader
    hands = put(old.hands, old.hands.index(()), cards)
    piles = make_piles(hands, without(old.pile, cards), old.played, old.folded, old.gifts)
    if () in hands:
        return make_state("deal", _BY_CHANCE, pawns, deal, leader, piles, ())
    if table.swap:
        seats = table.players
        return make_state("give", tuple(range(seats)), pawns, deal, leader, piles, (None,) * seats)
    return make_state("play", (leader,), pawns, deal, leader, piles, ())


def given(table: Table, state: State, card: Card, seat: int) -> State:
    """After a sealed choice of a card for the partner. With the last, the cards change hands."""
    old, pawns, deal, leader = state.piles, state.pawns, state.deal, state.leader
    answers = put(state.answers, seat, card)
    if len(state.actors) > 1:
        return make_state("give", without(state.actors, (seat,)), pawns, deal, leader, old, answers)
    cards = list(filter(None, answers))
    hands, gifts = [], []
    for giver, hand in enumerate(old.hands):
        kept = [*hand]
        kept[hand.index(cards[giver])] = cards[table.board.partner(giver)]
        hands.append(in_order(kept))
        gifts.append((*old.gifts[giver], _gift(giver, cards[giver], "held")))
    piles = make_piles(tuple(hands), old.pile, old.played, old.folded, tuple(gifts))
    return make_state("play", (leader,), pawns, deal, leader, piles, ())


def played(table: Table, state: State, action: CardPlay, seat: int) -> State:
    """After a card is played."""
    old, card = state.piles, action.card
    hands, hand = [*old.hands], [*old.hands[seat]]
    hand.remove(card)
    hands[seat] = tuple(hand)
    gifts = _let_go(table, old.gifts, seat, (card,), "played")
    piles = make_piles(tuple(hands), old.pile, (*old.played, card), old.folded, gifts)
    pawns = pawns_after(table, state.pawns, seat, action)
    if pawns[seat] == table.board.all_home and table.has_won(pawns, seat):
        return make_state("over", (), pawns, state.deal, state.leader, piles, ())
    return _next_turn(table, state, pawns, piles, seat)


def folded(table: Table, state: State, seat: int) -> State:
    """After a seat has given up its hand."""
    old, hand = state.piles, state.piles.hands[seat]
    gifts = _let_go(table, old.gifts, seat, hand, "folded")
    aside = put(old.folded, seat, in_order(old.folded[seat] + hand))
    piles = make_piles(put(old.hands, seat, ()), old.pile, old.played, aside, gifts)
    return _next_turn(table, state, state.pawns, piles, seat)


def pawns_after(table: Table, pawns: Pawns, seat: int, action: CardPlay) -> Pawns:
    """The pawns after a legal play."""
    board = table.board
    match action:
        case Walk():
            for leg in action.legs:
                colour = table.colour(pawns, seat)
                start, end = board.place(colour, leg.start), board.place(colour, leg.end)
                pawns = board.moved(pawns, colour, start, end, table.quick_return)
            return pawns
        case Enter():
            return board.moved(pawns, table.colour(pawns, seat), None, 0, table.quick_return)
        case Swap():
            for colour, here, there in swapped(board, pawns, action):
                pawns = shifted(
                    pawns, colour, board.place(colour, here), board.place(colour, there)
                )
            return pawns
        case _:
            assert_never(action)


def swapped(board: Board, pawns: Pawns, action: Swap) -> list[tuple[int, Field, Field]]:
    """The two pawns of a swap: each one's colour, its field, and the field that it goes to."""
    return [
        (colour, here, there)
        for here, there in ((action.own, action.other), (action.other, action.own))
        if (colour := board.owner(pawns, here)) is not None
    ]


def _let_go(
    table: Table, gifts: Gifts, seat: int, cards: tuple[Card, ...], now: Literal["played", "folded"]
) -> Gifts:
    """The gifts once ``seat`` has parted with these cards."""
    giver = table.board.partner(seat)
    given = gifts[giver]
    if given and (last := given[-1]).card in cards and last.now == "held":
        return put(gifts, giver, (*given[:-1], _gift(giver, last.card, now)))
    return gifts


def _next_turn(table: Table, state: State, pawns: Pawns, piles: Piles, seat: int) -> State:
    players, deal, leader = table.players, state.deal, state.leader
    for _ in piles.hands:
        seat = (seat + 1) % players
        if piles.hands[seat]:
            return make_state("play", (seat,), pawns, deal, leader, piles, ())
    if deal + 1 < len(DEALS):
        return make_state("deal", _BY_CHANCE, pawns, deal + 1, leader, piles, ())
    return make_state("deal", _BY_CHANCE, pawns, 0, (leader + 1) % players, gathered(table), ())
