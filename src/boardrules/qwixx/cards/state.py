"""The state of the card game."""

from typing import Final, Literal, TypeAlias

import attrs

from boardrules.kit.frozen import fast_constructor
from boardrules.qwixx._sheet.actions import Action
from boardrules.qwixx._sheet.grid import grid_of
from boardrules.qwixx._sheet.layout import CLASSIC
from boardrules.qwixx._sheet.seat import SeatSheet

Step: TypeAlias = Literal["deal", "draw", "take", "shared", "play", "cross", "over"]

GRID: Final = grid_of(CLASSIC)
DEALT: Final = 4
FULL_HAND: Final = 5
SLOTS: Final = 4


@attrs.frozen
class Piles:
    """Where every card is."""

    hands: tuple[tuple[str, ...], ...]
    display: tuple[str | None, ...]
    top: str | None
    pile: tuple[str, ...]  # under the top card, unordered
    played: tuple[str, ...]  # since the pile was last made


@attrs.frozen
class State:
    """A state. Its fields are private: read a ``View``."""

    step: Step
    actors: tuple[int, ...]
    active: int
    marks: tuple[SeatSheet, ...]
    piles: Piles
    just_played: tuple[str, ...]  # in the cross step; they are among the played cards too
    answers: tuple[Action | None, ...]  # sealed, one per seat; empty outside the shared step
    has_crossed: bool  # the active seat, in this turn


make_piles: Final = fast_constructor(Piles)
make_state: Final = fast_constructor(State)
