"""What a seat may know of Keezen, and a state that fits it."""

from __future__ import annotations

import functools
from typing import TYPE_CHECKING

import attrs

from boardrules.core.values import Result
from boardrules.display.views import BaseView
from boardrules.keezen.actions import Field
from boardrules.keezen.board import PAWNS, Board, Pawns
from boardrules.keezen.deck import Card, in_order
from boardrules.keezen.options import Table
from boardrules.keezen.state import Gift, Hands, Piles, State, Step
from boardrules.keezen.unseen import known
from boardrules.kit.cards import UNSEEN
from boardrules.kit.frozen import without
from boardrules.kit.sealed import answered, guess_answers, own_answer

if TYPE_CHECKING:
    from random import Random


@attrs.frozen
class View(BaseView):
    """The table as ``seat`` sees it.

    ``pawns`` has each seat's fields, from its hindmost pawn to its foremost; ``partners`` has each
    seat's partner, or is empty. ``deal`` counts from 1. ``played``, this seat's ``folded``
    cards and its team's ``gifts`` go back to when the cards were last gathered. In the give step,
    ``answered`` lists who has chosen and ``answer`` is this seat's own card. A card that nobody
    has seen is ``?``.
    """

    _text = "boardrules.keezen.drawing:text"

    seat: int | None
    step: Step
    actors: tuple[int, ...]
    pawns: tuple[tuple[Field, ...], ...]
    reserves: tuple[int, ...]
    partners: tuple[int, ...]
    deal: int
    leader: int
    hand: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    pile: int
    played: tuple[Card, ...]
    folded: tuple[Card, ...]
    folded_sizes: tuple[int, ...]
    gifts: tuple[Gift, ...]
    answered: tuple[int, ...]
    answer: Card | None
    result: Result | None


def view_of(table: Table, state: State, seat: int | None, result: Result | None) -> View:
    """The view of ``seat``."""
    piles, board, answers, pawns = state.piles, table.board, state.answers, state.pawns
    gifts: tuple[Gift, ...] = ()
    for giver in () if seat is None else table.team(seat):
        gifts += piles.gifts[giver]
    return View(
        seat,
        state.step,
        state.actors,
        tuple(
            [tuple([names[p] for p in own]) for names, own in zip(board.fields, pawns, strict=True)]
        ),
        tuple([PAWNS - len(own) for own in pawns]),
        board.partners if table.teams else (),
        state.deal + 1,
        state.leader,
        () if seat is None else piles.hands[seat],
        (*map(len, piles.hands),),
        len(piles.pile) - piles.unseen,
        piles.played,
        () if seat is None else piles.folded[seat],
        (*map(len, piles.folded),),
        gifts,
        answered(answers),
        own_answer(answers, seat),
        result,
    )


def pawns_in(board: Board, view: View) -> Pawns:
    """The pawns of a view, as places."""
    return _places(board, view.pawns)


@functools.lru_cache(64)  # every action of a turn asks for them
def _places(board: Board, fields: tuple[tuple[Field, ...], ...]) -> Pawns:
    return tuple([tuple([board.places[seat][f] for f in own]) for seat, own in enumerate(fields)])


def sample(table: Table, view: View, rng: Random) -> State:
    """A state that gives ``view``, with the seat's own gifts where it knows them to be.

    Its own cards that nobody has seen are filled in too.
    """
    hand, own_folded, answer = known(view.hand), known(view.folded), view.answer
    if answer is not None and answer not in (*hand, UNSEEN):
        hand += (answer,)
    mine = [gift for gift in view.gifts if gift.giver == view.seat and gift.card != UNSEEN]
    held = tuple(gift.card for gift in mine if gift.now == "held")
    folded = tuple(gift.card for gift in mine if gift.now == "folded")
    unseen = list(without(table.deck, hand + view.played + own_folded + held + folded))
    rng.shuffle(unseen)

    def fill(sizes: tuple[int, ...], own: tuple[Card, ...], partners: tuple[Card, ...]) -> Hands:
        sure: list[tuple[Card, ...]] = [()] * table.players
        if view.seat is not None:
            sure[table.board.partners[view.seat]] = partners
            sure[view.seat] = own
        return tuple(
            in_order((*cards, *(unseen.pop() for _ in range(size - len(cards)))))
            for cards, size in zip(sure, sizes, strict=True)
        )

    hands = fill(view.hand_sizes, hand, held)
    aside = fill(view.folded_sizes, own_folded, folded)
    answers: tuple[Card | None, ...] = ()
    if view.step == "give":
        answer = rng.choice(hands[view.seat or 0]) if answer == UNSEEN else answer
        answers = guess_answers(hands, view.answered, view.seat, answer, rng)
    gifts = tuple(tuple(g for g in view.gifts if g.giver == s) for s in range(table.players))
    piles = Piles(hands, in_order(unseen), view.played, aside, gifts, 0)
    pawns = pawns_in(table.board, view)
    return State(view.step, view.actors, pawns, view.deal - 1, view.leader, piles, answers)
