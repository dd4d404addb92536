"""The card game, in numbers."""

import functools
from typing import Final, get_args

from boardrules.kit.features import (
    Block,
    Blocks,
    counts,
    flags,
    from_viewer,
    joined,
    one_hot,
    seats_from,
    shares,
)
from boardrules.qwixx._sheet import encoding as shared
from boardrules.qwixx._sheet.actions import COLOURS
from boardrules.qwixx.cards.actions import Action, CrossSeveral, Play, Take
from boardrules.qwixx.cards.checks import numbers_on
from boardrules.qwixx.cards.deck import NUMBERS
from boardrules.qwixx.cards.rules import CardRules
from boardrules.qwixx.cards.state import FULL_HAND, GRID, SLOTS, Step
from boardrules.qwixx.cards.view import View, all_marks

VERSION: Final = 1

_STEPS: Final = get_args(Step)
_TAKE: Final = "take a slot"
_PLAY: Final = "play: 1 less than the sum of 1, 2, 4, 8, 16 for the cards of the hand, in order"
_SEVERAL: Final = "cross several, by colour: played numbers 1+2, 1+3, 2+3, all, in row order"
_CHOICES: Final = ((0, 1), (0, 2), (1, 2), (0, 1, 2))


def action_blocks(rules: CardRules) -> dict[str, int]:
    """The blocks of action numbers, each with its size."""
    several = len(COLOURS) * len(_CHOICES)
    return {
        shared.CROSS: len(GRID.cells),
        shared.PASSING: 1,
        _TAKE: SLOTS,
        _PLAY: 2**FULL_HAND - 1,
        _SEVERAL: several,
    }


def locate(rules: CardRules, view: View, action: Action) -> tuple[str, int]:
    """A legal action's block, and its index there."""
    if isinstance(action, Play):
        return _PLAY, sum([1 << view.hand.index(card) for card in action.cards]) - 1
    if isinstance(action, Take):
        return _TAKE, action.slot - 1
    if isinstance(action, CrossSeveral):
        played = numbers_on(view.just_played, action.colour)
        choice = _CHOICES.index(tuple(map(played.index, action.numbers)))
        return _SEVERAL, COLOURS.index(action.colour) * len(_CHOICES) + choice
    return shared.locate_cross(GRID, action)


def spell(rules: CardRules, view: View, block: str, index: int) -> str | None:
    """The notation at an index of a block, if there is any now."""
    if block == _TAKE:
        return str(Take(index + 1))
    if block == _PLAY:
        cards = tuple(card for place, card in enumerate(view.hand) if index + 1 >> place & 1)
        return str(Play(cards)) if index + 1 < 2 ** len(view.hand) else None
    if block == _SEVERAL:
        colour, choice = COLOURS[index // len(_CHOICES)], _CHOICES[index % len(_CHOICES)]
        played = numbers_on(view.just_played, colour)
        if choice[-1] >= len(played):
            return None
        return str(CrossSeveral(colour, tuple(played[place] for place in choice)))
    return shared.spell_cross(GRID, block, index)


def observe(rules: CardRules, view: View) -> Blocks:
    """What the viewer sees."""
    seats, deck = seats_from(view.seat, rules.players), rules.deck
    return {
        "step": one_hot(view.step, _STEPS),
        "active seat": one_hot(view.active, seats),
        "active seat has crossed": shares((view.has_crossed,), 1),
        **shared.observe_sheets(from_viewer(all_marks(rules.blank, view), view.seat)),
        "cards in the own hand": flags(view.hand, deck),
        "backs of each number out of 5, per seat": joined(
            [counts(view.backs[seat], NUMBERS, FULL_HAND) for seat in seats]
        ),
        "number in each slot, then on top": _numbers(view.display, view.top),
        "cards played": flags(view.played, deck),
        "cards just played": flags(view.just_played, deck),
        "seats that have answered": flags(view.answered, seats),
        "own sealed answer": shared.observe_cell(GRID, view.answer, or_pass=True),
    }


@functools.lru_cache(64)  # they lie there for several steps
def _numbers(display: tuple[int | None, ...], top: int | None) -> Block:
    return joined([one_hot(number, NUMBERS) for number in (*display, top)])


def score_range(rules: CardRules) -> tuple[float, float]:
    """The lowest and the highest score."""
    return shared.sheet_score_range(rules.blank)
