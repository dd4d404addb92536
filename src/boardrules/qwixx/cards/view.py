"""What a seat may know of the card game, and a state that fits it."""

from __future__ import annotations

import functools
from typing import TYPE_CHECKING, Final

import attrs

from boardrules.core.values import Result
from boardrules.kit.frozen import fast_constructor, without
from boardrules.kit.sealed import answered, guess_answers, own_answer
from boardrules.kit.views import BaseView
from boardrules.qwixx._sheet.actions import Action
from boardrules.qwixx._sheet.grid import Grid
from boardrules.qwixx._sheet.pad import Pad
from boardrules.qwixx._sheet.view import SheetView, pads_behind, views_of
from boardrules.qwixx.cards.deck import NUMBER_OF, backs, in_order
from boardrules.qwixx.cards.state import CHOICES, GRID, Piles, State, Step

if TYPE_CHECKING:
    from random import Random


@attrs.frozen
class View(BaseView):
    """The table as ``seat`` sees it: its own ``hand``, and of other cards the numbers alone.

    ``backs`` has the numbers in every seat's hand. ``pile`` counts the cards under ``top``.
    ``played`` lists the cards played since the pile was last made, ``just_played`` among them.
    """

    _text = "boardrules.qwixx.cards.drawing:text"

    seat: int | None
    step: Step
    actors: tuple[int, ...]
    active: int
    sheets: tuple[SheetView, ...]
    hand: tuple[str, ...]
    backs: tuple[tuple[int, ...], ...]
    display: tuple[int | None, ...]
    top: int | None
    pile: int
    played: tuple[str, ...]
    just_played: tuple[str, ...]
    answered: tuple[int, ...]
    answer: Action | None
    has_crossed: bool
    result: Result | None


_BACK: Final[dict[str | None, int | None]] = {None: None, **NUMBER_OF}  # type: ignore[dict-item]


_make_view: Final = fast_constructor(View)


def view_of(grid: Grid, state: State, seat: int | None, result: Result | None) -> View:
    """The view of ``seat``."""
    piles, views, answers = state.piles, views_of(grid), state.answers
    sealed = len(answers) > len(state.actors)  # some seat may have answered
    return _make_view(
        seat,
        state.step,
        state.actors,
        state.active,
        views.of_all(state.pads),
        () if seat is None else piles.hands[seat],
        _backs_of(piles.hands),
        _shown(piles.display),
        _BACK[piles.top],
        len(piles.pile),
        piles.played,
        state.just_played,
        answered(answers) if sealed else (),
        own_answer(answers, seat) if sealed else None,
        state.has_crossed,
        result,
    )


@functools.lru_cache(maxsize=16)  # the cards move less often than they are looked at
def _backs_of(hands: tuple[tuple[str, ...], ...]) -> tuple[tuple[int, ...], ...]:
    return tuple(map(backs, hands))


@functools.lru_cache(maxsize=16)
def _shown(display: tuple[str | None, ...]) -> tuple[int | None, ...]:
    return tuple(map(_BACK.__getitem__, display))


def pads_in(view: View) -> tuple[Pad, ...]:
    """The pads of a view."""
    return tuple(pads_behind(GRID, view.sheets))


def sample(deck: tuple[str, ...], view: View, rng: Random) -> State:
    """A state that gives ``view``: every back gets an unseen card of its number."""
    unseen = list(without(deck, view.hand + view.played))

    def behind(number: int) -> str:
        card = rng.choice([card for card in unseen if NUMBER_OF[card] == number])
        unseen.remove(card)
        return card

    hands = tuple(
        view.hand if seat == view.seat else in_order(map(behind, numbers))
        for seat, numbers in enumerate(view.backs)
    )
    top, *display = (None if n is None else behind(n) for n in (view.top, *view.display))
    pads = pads_in(view)
    answers: tuple[Action | None, ...] = ()
    if view.step == "shared" and view.top is not None:
        choices = [CHOICES.of_number(pad, view.top) for pad in pads]
        answers = guess_answers(choices, view.answered, view.seat, view.answer, rng)
    piles = Piles(hands, tuple(display), top, tuple(unseen), view.played)
    return State(
        view.step,
        view.actors,
        view.active,
        pads,
        piles,
        view.just_played,
        answers,
        view.has_crossed,
    )
