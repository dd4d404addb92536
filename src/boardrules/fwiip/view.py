"""What a seat may know of Fwiip, and a state that fits it."""

from __future__ import annotations

from typing import TYPE_CHECKING

import attrs

from boardrules.core.values import Result
from boardrules.display.views import BaseView
from boardrules.fwiip.state import RESET, Hands, Piles, Reward, Round, State, Step, X
from boardrules.kit.frozen import without

if TYPE_CHECKING:
    from random import Random


@attrs.frozen
class View(BaseView):
    """The table as ``seat`` sees it, in round number ``round`` of ``rounds``.

    ``mover`` moved last and ``turn`` moves next; before the first move, both are the opener.
    ``out`` lists seats as they were eliminated, and ``dropped`` has the cards that this seat put
    aside then. ``pile`` counts the cards not dealt. ``teams`` has each seat's team, or is empty.
    """

    _text = "boardrules.fwiip.drawing:text"

    seat: int | None
    step: Step
    actors: tuple[int, ...]
    round: int
    rounds: int
    wins: tuple[int, ...]
    teams: tuple[int, ...]
    value: int
    setter: int | None
    mover: int
    turn: int
    direction: int
    out: tuple[int, ...]
    hand: tuple[str, ...]
    hand_sizes: tuple[int, ...]
    pile: int
    played: tuple[str, ...]
    dropped: tuple[str, ...]
    dropped_sizes: tuple[int, ...]
    rewards: tuple[Reward, ...]
    result: Result | None


def view_of(
    state: State,
    seat: int | None,
    actors: tuple[int, ...],
    rounds: int,
    teams: tuple[int, ...],
    result: Result | None,
) -> View:
    """The view of ``seat``."""
    now, piles = state.round, state.piles
    rewards: tuple[Reward, ...] = ()
    for r in piles.rewards:
        rewards += (r if seat in (r.giver, r.taker) else Reward(r.giver, r.taker, None, None),)
    return View(
        seat,
        state.step,
        actors,
        state.number,
        rounds,
        state.wins,
        teams,
        now.value,
        now.setter,
        now.mover,
        now.turn,
        now.direction,
        now.out,
        () if seat is None else now.hands[seat],
        (*map(len, now.hands),),
        len(piles.pile),
        state.played,
        () if seat is None else piles.dropped[seat],
        tuple(map(len, piles.dropped)),
        rewards,
        result,
    )


def sample(deck: tuple[str, ...], view: View, rng: Random, in_variant: bool) -> State:
    """A state that gives ``view``. A reward that the seat did not see stays without a card."""
    given: dict[int, tuple[str, ...]] = {
        r.taker: (str(r.card),) for r in view.rewards if r.giver == view.seat and r.held
    }
    known = view.hand + view.played + view.dropped + sum(given.values(), ())
    unseen = list(without(deck, known))
    rng.shuffle(unseen)

    def fill(sizes: tuple[int, ...], own: tuple[str, ...], of: dict[int, tuple[str, ...]]) -> Hands:
        piles = [own if seat == view.seat else of.get(seat, ()) for seat in range(len(sizes))]
        return tuple(
            tuple(sorted((*cards, *(unseen.pop() for _ in range(size - len(cards))))))
            for cards, size in zip(piles, sizes, strict=True)
        )

    # A seat that went out held no 1 and no X, so those come last. A variant may forbid them.
    if not in_variant:
        unseen.sort(key=lambda card: card not in (RESET, X))
    dropped = fill(view.dropped_sizes, view.dropped, {})
    rng.shuffle(unseen)
    hands = fill(view.hand_sizes, view.hand, given)
    now = Round(hands, view.value, view.setter, view.mover, view.turn, view.direction, view.out)
    piles = Piles(tuple(sorted(unseen)), dropped, view.rewards)
    return State(view.step, now, view.played, piles, view.round, view.wins)
