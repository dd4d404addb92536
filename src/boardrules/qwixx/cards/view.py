"""What a seat may know of the card game, and a state that fits it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

import attrs

from boardrules.core.values import Result
from boardrules.kit.frozen import fast_constructor, put, without
from boardrules.kit.sealed import answered, guess_answers, own_answer
from boardrules.kit.views import BaseView
from boardrules.qwixx._sheet.actions import Action
from boardrules.qwixx._sheet.pad import Pad
from boardrules.qwixx._sheet.view import SheetView, SheetViews, pads_behind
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
_LAST: Final[list[tuple[Any, ...]]] = [((), (), (), ())]  # a cache of one entry, for `_backs_of`


def view_of(views: SheetViews, state: State, seat: int | None, result: Result | None) -> View:
    """The view of ``seat``."""
    piles, answers = state.piles, state.answers
    _, numbers, _, shown = _backs_of(piles)
    sealed = len(answers) > len(state.actors)  # some seat may have answered
    return _make_view(
        seat,
        state.step,
        state.actors,
        state.active,
        views.of_all(state.pads),
        () if seat is None else piles.hands[seat],
        numbers,
        shown,
        _BACK[piles.top],
        len(piles.pile),
        piles.played,
        state.just_played,
        answered(answers) if sealed else (),
        own_answer(answers, seat) if sealed else None,
        state.has_crossed,
        result,
    )


def _backs_of(piles: Piles) -> tuple[Any, ...]:
    """These hands and this display, each with its backs. A move changes few of them."""
    hands, numbers, display, shown = _LAST[0]
    if piles.hands is not hands:
        if len(piles.hands) == len(hands):
            for seat, hand in enumerate(piles.hands):
                if hand is not hands[seat]:
                    numbers = put(numbers, seat, backs(hand))
        else:
            numbers = tuple(map(backs, piles.hands))
    if piles.display is not display:
        shown = (*map(_BACK.__getitem__, piles.display),)
    found = _LAST[0] = piles.hands, numbers, piles.display, shown
    return found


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
