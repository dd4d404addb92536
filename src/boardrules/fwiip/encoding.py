"""Fwiip, in numbers."""

from typing import Final, get_args

from boardrules.fwiip.actions import Action, Out, Play, UseRule
from boardrules.fwiip.checks import PLAYS
from boardrules.fwiip.rules import FwiipRules
from boardrules.fwiip.state import CARDS, HIGHEST_VALUE, Step
from boardrules.fwiip.view import View
from boardrules.kit.features import Blocks, counts, flags, one_hot, seats_from, shares

VERSION: Final = 1

_STEPS: Final = get_args(Step)
_VALUES: Final = range(HIGHEST_VALUE + 1)
_PLAY: Final = "play 1 to 7 or X2 to X7; then each pair of those, in that order"
_OUT: Final = "out"
_X: Final = "X pass, then each house rule"
_INDEX: Final = {play: index for index, play in enumerate(PLAYS)}


def action_blocks(rules: FwiipRules) -> dict[str, int]:
    """The blocks of action numbers, each with its size."""
    return {_PLAY: len(PLAYS), _OUT: 1, _X: 1 + len(rules.rule_names)}


def locate(rules: FwiipRules, view: View, action: Action) -> tuple[str, int]:
    """A legal action's block, and its index there."""
    match action:
        case Play():
            return _PLAY, _INDEX[action]
        case Out():
            return _OUT, 0
        case UseRule(name):
            return _X, 1 + rules.rule_names.index(name)
        case _:
            return _X, 0


def spell(rules: FwiipRules, view: View, block: str, index: int) -> str | None:
    """The notation at an index of a block."""
    if block == _PLAY:
        return str(PLAYS[index])
    return "out" if block == _OUT else f"X {('pass', *rules.rule_names)[index]}"


def observe(rules: FwiipRules, view: View) -> Blocks:
    """What the viewer sees."""
    seats = seats_from(view.seat, rules.players)
    copies, dealt = max(rules.box) * rules.boxes, rules.hand_size * rules.players
    given = [reward.card for reward in view.rewards if reward.giver == view.seat and reward.held]
    return {
        "step": one_hot(view.step, _STEPS),
        "seat to move": one_hot(view.turn, seats),
        "value in play, from 0": one_hot(view.value, _VALUES),
        "setter": one_hot(view.setter, seats),
        "play goes to higher seats": shares((view.direction > 0,), 1),
        "seats that are out": flags(view.out, seats),
        "share of the dealt cards, per seat": shares(view.hand_sizes, dealt, view.seat),
        "own hand, as a share of the most copies": counts(view.hand, CARDS, copies),
        "played, likewise": counts(view.played, CARDS, copies),
        "own reward that its taker still holds": flags(tuple(given), CARDS),
        "round, as a share": shares((view.round,), view.rounds),
        "share of rounds won, per seat": shares(view.wins, view.rounds, view.seat),
    }


def score_range(rules: FwiipRules) -> tuple[int, int]:
    """The lowest and the highest score."""
    return 0, rules.rounds
