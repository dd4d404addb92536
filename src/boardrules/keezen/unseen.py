"""Cards that nobody has seen. Each is written ``?``, and is one of those that the pile lists."""

from collections.abc import Iterable

import attrs

from boardrules.keezen.deck import Card, in_order
from boardrules.keezen.state import Piles, State
from boardrules.kit.cards import UNSEEN
from boardrules.kit.frozen import put, without


def known(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Those that have been seen."""
    return tuple([card for card in cards if card != UNSEEN])


def possible(state: State, seat: int) -> tuple[Card, ...]:
    """Each card that a seat may hold, in order. A sealed gift has taken its copy already."""
    piles = state.piles
    if UNSEEN not in piles.hands[seat]:
        return piles.hands[seat]
    for giver, card in enumerate(state.answers):
        piles = piles if card is None else named(piles, giver, card)
    return in_order({*known(piles.hands[seat]), *piles.pile})


def named(piles: Piles, seat: int, card: Card) -> Piles:
    """The cards once a seat shows this one. A known copy is used first."""
    hand = piles.hands[seat]
    if card in hand:
        return piles
    hands = put(piles.hands, seat, in_order((*hand[:-1], card)))
    return attrs.evolve(
        piles, hands=hands, pile=without(piles.pile, [card]), unseen=piles.unseen - 1
    )


def forgotten(piles: Piles, seat: int) -> Piles:
    """The cards once a seat has given one unseen, which may be any that it was known to hold."""
    lost = known(piles.hands[seat])
    blank: tuple[Card, ...] = (UNSEEN,) * len(piles.hands[seat])
    hands = put(piles.hands, seat, blank)
    return attrs.evolve(
        piles, hands=hands, pile=in_order(piles.pile + lost), unseen=piles.unseen + len(lost)
    )
