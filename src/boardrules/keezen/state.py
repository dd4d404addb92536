"""The state of Keezen."""

from typing import Final, Literal, TypeAlias

import attrs

from boardrules.keezen.board import Pawns
from boardrules.keezen.deck import Card
from boardrules.kit.frozen import fast_constructor

Step: TypeAlias = Literal["deal", "give", "play", "over"]
Hands: TypeAlias = tuple[tuple[Card, ...], ...]


@attrs.frozen
class Gift:
    """A card given to the partner, and what its ``giver`` can tell of where it is.

    It counts as ``played`` as soon as the partner plays such a card, whichever copy that was.
    """

    giver: int
    card: Card
    now: Literal["held", "played", "folded"]


Gifts: TypeAlias = tuple[tuple[Gift, ...], ...]


@attrs.frozen
class Piles:
    """Where every card is, since they were last gathered."""

    hands: Hands
    pile: tuple[Card, ...]  # unordered; with every card that an unseen one may be
    played: tuple[Card, ...]
    folded: Hands
    gifts: Gifts  # by giver, oldest first
    unseen: int  # the cards written `?` in the hands and among the folded ones


@attrs.frozen
class State:
    """A state. Its fields are private: read a ``View``."""

    step: Step
    actors: tuple[int, ...]
    pawns: Pawns
    deal: int  # which of this deck, from 0
    leader: int
    piles: Piles
    answers: tuple[Card | None, ...]  # sealed, one per seat; empty outside the give step


make_piles: Final = fast_constructor(Piles)
make_state: Final = fast_constructor(State)
