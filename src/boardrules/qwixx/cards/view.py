"""What a seat may know of the card game, and a state that fits it."""

from __future__ import annotations

from typing import TYPE_CHECKING

import attrs

from boardrules.core.values import Result
from boardrules.display.views import BaseView
from boardrules.kit.frozen import without
from boardrules.kit.sealed import answered, guess_answers, own_answer
from boardrules.qwixx._sheet.actions import Action
from boardrules.qwixx._sheet.checks import choices
from boardrules.qwixx._sheet.seat import SeatSheet
from boardrules.qwixx._sheet.view import SheetView, marks_in, sheet_views
from boardrules.qwixx.cards.deck import NUMBER_OF, backs, in_order
from boardrules.qwixx.cards.state import GRID, Piles, State, Step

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


def view_of(state: State, seat: int | None, result: Result | None) -> View:
    """The view of ``seat``."""
    piles = state.piles
    return View(
        seat,
        state.step,
        state.actors,
        state.active,
        sheet_views(state.marks),
        () if seat is None else piles.hands[seat],
        tuple(map(backs, piles.hands)),
        tuple(map(_back, piles.display)),
        _back(piles.top),
        len(piles.pile),
        piles.played,
        state.just_played,
        answered(state.answers),
        own_answer(state.answers, seat),
        state.has_crossed,
        result,
    )


def _back(card: str | None) -> int | None:
    return None if card is None else NUMBER_OF[card]


def all_marks(blank: SeatSheet, view: View) -> tuple[SeatSheet, ...]:
    """Each seat's marks in a view."""
    return tuple([marks_in(sheet, blank) for sheet in view.sheets])


def sample(blank: SeatSheet, deck: tuple[str, ...], view: View, rng: Random) -> State:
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
    marks = all_marks(blank, view)
    answers: tuple[Action | None, ...] = ()
    if view.step == "shared" and view.top is not None:
        legal = [choices(own, GRID.numbered[view.top]) for own in marks]
        answers = guess_answers(legal, view.answered, view.seat, view.answer, rng)
    piles = Piles(hands, tuple(display), top, tuple(unseen), view.played)
    return State(
        view.step,
        view.actors,
        view.active,
        marks,
        piles,
        view.just_played,
        answers,
        view.has_crossed,
    )
