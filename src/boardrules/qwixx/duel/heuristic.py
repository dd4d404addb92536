"""A policy for the Duel: plan the whole turn to gain on the opponent and give up few cells."""

from collections.abc import Sequence
from random import Random
from typing import Final

from boardrules.qwixx._sheet.actions import PASS, Action, Cross
from boardrules.qwixx._sheet.options import table_with
from boardrules.qwixx._sheet.outlook import Forecast, Style, at_the_end, forecast_for
from boardrules.qwixx.duel.rules import DuelRules
from boardrules.qwixx.duel.state import GRID, State
from boardrules.qwixx.duel.view import View, state_of

# Fitted by an evolution strategy. tools/fit_qwixx.py fits them further.
_STYLE: Final = Style(0.56, 0.0, 0.9, 0.05, 0.5, 0.0, (0.0, 0.0, 0.0, 0.0), 0.0, (0.0, 0.0, 0.0))
_TURNS: Final = 1.1  # the turns that are left, for each token of the smaller supply
_TOKEN: Final = 4.1  # what placing a token is worth beyond its points
_KNOCK: Final = (4.7, 1.9)  # knocking a token off gains this, and that per token of its row
_STACK: Final = 5.6  # what it is worth that a stack is safe
_USUAL: Final = table_with(GRID.sheet, {})  # the table that they were fitted at


def choose(view: View, actions: Sequence[Action], rules: DuelRules, rng: Random) -> Action:
    """The action after which this seat can be furthest ahead at the end of its turn."""
    if len(actions) == 1:
        return actions[0]
    state = state_of(view)
    forecast = forecast_for(_USUAL, 2, _STYLE, int(_TURNS * min(view.supplies)))
    if state.step != "white":
        return max(actions, key=lambda action: _gain(rules, state, action, forecast))
    seat = state.active
    waited = rules.apply_unchecked(state, PASS, seat)
    colours = [(c, _gain(rules, waited, c, forecast)) for c in rules.legal_actions(waited, seat)]

    def whole_turn(action: Action) -> float:
        if not isinstance(action, Cross):
            return max([gain for _, gain in colours])
        gain, second = _gain(rules, state, action, forecast), 0.0
        place = GRID.places[action.colour][action.number]
        bit, row = place.bit, place.line.mask
        if place.locks or view.supplies[seat] <= 2:  # near the end, play the move out
            after = rules.apply_unchecked(state, action, seat)
            then = rules.legal_actions(after, seat) if after.actors else ()
            return gain + max([_gain(rules, after, c, forecast) for c in then], default=0.0)
        for colour, more in colours:
            if isinstance(colour, Cross):
                cell = GRID.places[colour.colour][colour.number].bit
                if cell & row:
                    more = _gain(rules, waited, colour, forecast, bit) if cell > bit else 0.0
                if more > second:
                    second = more
        return gain + second

    return max(actions, key=whole_turn)


def _gain(
    rules: DuelRules, state: State, action: Action, forecast: Forecast, first: int = 0
) -> float:
    """What a token or a pass adds to the active seat's lead, now and later.

    ``first`` is a cell of the same row that gets a token before this one.
    """
    seat = state.active
    own, other = state.sides[seat], state.sides[1 - seat]
    if isinstance(action, Cross):
        place = GRID.places[action.colour][action.number]
        bit, line, behind = place.bit, place.line, place.column + 1
        worth, tokens = forecast.rows[line], own.on_cells(line) + (first > 0)
        before = line.part_of(own.held | first).bit_length()
        full = tokens + 1 >= len(worth)  # a further token would not score
        gain = 0.0 if full else worth[tokens + 1][behind] - worth[tokens][before]
        gain += _TOKEN
        if other.held & bit:
            gain += _KNOCK[0] + _KNOCK[1] * other.on_cells(line)
        elif own.held & bit and own.on(place) == 1:
            gain += _STACK
        may_end = place.locks
    elif state.step == "white" or state.used:
        return 0.0
    else:
        gain, may_end = (
            -rules.table.penalty,
            own.misses + other.misses == rules.table.penalties_to_end - 1,
        )
    if may_end or own.supply == 1:
        after = rules.apply_unchecked(state, action, seat)
        if after.step == "over":
            scores = rules.scores(after)
            return at_the_end(scores[seat] - scores[1 - seat], 0)
    return gain
