"""The cards and the state of Fwiip."""

from typing import Final, Literal, TypeAlias

import attrs

from boardrules.kit.frozen import fast_constructor

# In the order that they sort in.
CARDS: Final = ("1", "2", "3", "4", "5", "6", "7", "X")
X: Final = "X"
RESET: Final = "1"
X_VALUES: Final = range(2, 8)
USUAL_HAND: Final = 6
HIGHEST_VALUE: Final = 14
# How many of each card one box has.
BOX: Final = (5, 5, 5, 5, 5, 5, 5, 7)

Step: TypeAlias = Literal["deal", "play", "over"]
Hands: TypeAlias = tuple[tuple[str, ...], ...]


@attrs.frozen
class Round:
    """A round in play, as a house rule gets it and gives it back.

    ``mover`` made the last move and ``turn`` makes the next. ``setter`` set the ``value`` in play.
    ``direction`` is 1 towards higher seats, or -1. ``out`` lists seats as they were eliminated.
    """

    hands: Hands
    value: int
    setter: int | None
    mover: int
    turn: int
    direction: int
    out: tuple[int, ...]

    def after(self, seat: int) -> int:
        """The next seat from ``seat``, in the direction of play, that is still in."""
        return next_in(seat, self.direction, self.out, len(self.hands))


def next_in(seat: int, direction: int, out: tuple[int, ...], players: int) -> int:
    """The next seat in this direction that is not out."""
    seat = (seat + direction) % players
    while seat in out:
        seat = (seat + direction) % players
    return seat


@attrs.frozen
class Reward:
    """A card from a seat that went out. Only those two seats see ``card`` and ``held``.

    ``held`` says that the taker surely still has it: it has played no such card since.
    """

    giver: int
    taker: int
    card: str | None
    held: bool | None


@attrs.frozen
class Piles:
    """The cards that are neither held nor played, and the rewards."""

    pile: tuple[str, ...]  # not dealt; sorted, for chance picks each card
    dropped: Hands  # by each seat, on going out
    rewards: tuple[Reward, ...]


@attrs.frozen
class State:
    """A state. Its fields are private: read a ``View``."""

    step: Step
    round: Round
    played: tuple[str, ...]
    piles: Piles
    number: int  # of the round, from 1
    wins: tuple[int, ...]


make_round: Final = fast_constructor(Round)
make_piles: Final = fast_constructor(Piles)
make_state: Final = fast_constructor(State)
