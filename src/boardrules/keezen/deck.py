"""The cards, and the deck for each size of table."""

import functools
from collections.abc import Iterable
from typing import Final, Literal, TypeAlias, get_args

Rank: TypeAlias = Literal["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
Card: TypeAlias = Literal[
    "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "joker", "?"
]

RANKS: Final[tuple[Rank, ...]] = get_args(Rank)
RANK_NAMED: Final = {rank.lower(): rank for rank in RANKS}
CARDS: Final[tuple[Card, ...]] = get_args(Card)[:-1]  # `?` is one that nobody has seen

_ORDER: Final = {card: index for index, card in enumerate(get_args(Card))}


@functools.cache  # 49 decks
def deck_for(players: int, jokers: int) -> tuple[Card, ...]:
    """A run from Ace to King per seat, and the jokers."""
    return tuple(card for card in CARDS for _ in range(jokers if card == "joker" else players))


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Cards as they are listed."""
    return tuple(sorted(cards, key=_ORDER.__getitem__))
