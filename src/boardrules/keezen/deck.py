"""The cards, and how far each moves a pawn."""

import functools
from collections.abc import Iterable
from typing import Final, Literal, TypeAlias, get_args

Rank: TypeAlias = Literal["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
Card: TypeAlias = Literal[
    "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "joker", "?"
]

RANKS: Final[tuple[Rank, ...]] = get_args(Rank)
CARDS: Final[tuple[Card, ...]] = get_args(Card)[:-1]  # `?` is one that nobody has seen
ENTERING: Final[tuple[Rank, ...]] = ("A", "K")
# Forward, or backward if negative. A Jack moves no pawn along the ring.
STEPS: Final[dict[Rank, int]] = {
    rank: -4 if rank == "4" else value for value, rank in enumerate(RANKS, 1) if rank != "J"
}

_ORDER: Final = {card: index for index, card in enumerate(get_args(Card))}


@functools.cache  # 49 decks
def deck_for(players: int, jokers: int) -> tuple[Card, ...]:
    """A run from Ace to King per seat, and the jokers."""
    return tuple(card for card in CARDS for _ in range(jokers if card == "joker" else players))


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Cards as they are listed."""
    return tuple(sorted(cards, key=_ORDER.__getitem__))
