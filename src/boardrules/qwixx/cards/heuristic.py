"""A policy for the card game: take, play and cross for the best outlook."""

import math
from collections.abc import Sequence
from random import Random
from typing import Final

from boardrules.qwixx._sheet.actions import PASS, Cross
from boardrules.qwixx._sheet.outlook import Forecast, Style, forecast_for, outlook, turns_left
from boardrules.qwixx._sheet.seat import SeatSheet
from boardrules.qwixx._sheet.store import penalised
from boardrules.qwixx.cards.actions import Action, CrossSeveral, Play, Take
from boardrules.qwixx.cards.checks import crossings, runs, with_crosses
from boardrules.qwixx.cards.deck import NUMBER_OF, NUMBERS, PLAIN, WITH_JOKERS, colours_of
from boardrules.qwixx.cards.rules import CardRules
from boardrules.qwixx.cards.state import GRID
from boardrules.qwixx.cards.view import View, all_marks

# Eight of these constants were fitted by an evolution strategy, and the others are estimates taken
# from the dice game's. tools/fit_qwixx.py fits them all further.
_STYLE: Final = Style(
    0.6, 2.0, -0.3, 0.05, 13.3, -0.9, (1.2, 0.19, 2.5, 0.03), 0.03, (1.8, 1.7, 0.0), 1.3, dice=False
)
_HELD: Final = (2.2, 0.9)  # the worth of a card for a row's next cell, and its share per cell on
_USELESS: Final = -1.8  # that of a card whose cell is passed, which takes up room in the hand

# The cells that each card can cross, each with its row.
_CELLS: Final = {
    card: [
        (p.bit, p.line.mask) for p in (GRID.places[c][NUMBER_OF[card]] for c in colours_of((card,)))
    ]
    for card in WITH_JOKERS
}
_LOCKING: Final = {card for card in _CELLS if any(bit & GRID.locking for bit, _ in _CELLS[card])}
_NUMBERED: Final = {n: [card for card in PLAIN if NUMBER_OF[card] == n] for n in NUMBERS}


def choose(view: View, actions: Sequence[Action], rules: CardRules, rng: Random) -> Action:
    """The action with the best outlook, which counts the cards that stay in the hand."""
    if len(actions) == 1:
        return actions[0]
    marks = all_marks(rules.blank, view)
    own = marks[view.seat or 0]
    if view.step == "take":
        seen = {*view.hand, *view.played}
        return max(actions, key=lambda action: _to_take(view, own, action, seen))
    forecast = forecast_for(own.table, len(marks), _STYLE, turns_left(marks, _STYLE))
    if view.step != "play":
        return max(actions, key=lambda action: _gain(view, own, action, forecast))
    held = {card: _held(own, card) for card in view.hand}
    passing = _gain(view, own, PASS, forecast)
    best, most = actions[0], -math.inf
    for action in actions:
        if isinstance(action, Play):
            gain = passing
            if _LOCKING.isdisjoint(action.cards):  # then the first cell decides
                for run, first, _ in runs(action.cards):
                    if own.open & first and (more := _gain(view, own, run, forecast)) > gain:
                        gain = more
            else:
                for run in crossings(own, action.cards)[:-1]:
                    gain = max(gain, _gain(view, own, run, forecast))
            for card in action.cards:
                gain -= held[card]
            if gain > most:
                best, most = action, gain
    return best


def _held(own: SeatSheet, card: str) -> float:
    """What a card is worth in the hand."""
    best = _USELESS
    for bit, row in _CELLS[card]:
        if bit > own.crossed & row:
            worth = _HELD[0] * _HELD[1] ** (own.open & row & bit - 1).bit_count()
            if worth > best:
                best = worth
    return best


def _to_take(view: View, own: SeatSheet, action: Action, seen: set[str]) -> float:
    """The mean worth of the cards that may be behind this number."""
    number = view.display[action.slot - 1] if isinstance(action, Take) else None
    total, count = 0.0, 0
    for card in _NUMBERED[number or 0]:
        if card not in seen:
            total += _held(own, card)
            count += 1
    return total / count if count else _HELD[0]  # only the joker is left


def _gain(view: View, own: SeatSheet, action: Action, forecast: Forecast) -> float:
    """What these crosses, or this pass, add to the outlook."""
    if isinstance(action, (Cross, CrossSeveral)):
        numbers = (action.number,) if isinstance(action, Cross) else action.numbers
        place = forecast.grid.places[action.colour][numbers[-1]]
        if not place.locks:
            line, behind = place.line, place.column + 1
            worth, row = forecast.rows[line], line.part_of(own.crossed)
            crosses = row.bit_count()
            return worth[crosses + len(numbers)][behind] - worth[crosses][row.bit_length()]
        after = with_crosses(own, action)
    elif view.has_crossed or view.step == "shared":
        return 0.0
    elif own.penalties < own.table.penalties_to_end - 1:
        return -forecast.penalties[own.penalties]
    else:
        after = penalised(own)
    # This may end the game.
    others = (sheet.score for seat, sheet in enumerate(view.sheets) if seat != view.seat)
    return outlook(after, forecast, to_beat=max(others, default=None)) - outlook(own, forecast)
