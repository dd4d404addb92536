"""A policy for the games with dice: plan the whole turn for the best outlook."""

from collections.abc import Sequence
from random import Random
from typing import Any, Final

import attrs

from boardrules.kit.dice import Roll, make_roll
from boardrules.qwixx._dice import powers
from boardrules.qwixx._dice.actions import AnyAction, Flip, Reroll
from boardrules.qwixx._dice.rules import DiceRules
from boardrules.qwixx._dice.view import View
from boardrules.qwixx._sheet import dice
from boardrules.qwixx._sheet.actions import PASS, Action, Bonus, Cross
from boardrules.qwixx._sheet.choices import Choices
from boardrules.qwixx._sheet.grid import Line
from boardrules.qwixx._sheet.outlook import (
    ALONE,
    DECISIVE,
    IN_COMPANY,
    Forecast,
    forecasts,
    outlook,
    turns_left,
)
from boardrules.qwixx._sheet.pad import Pad, bonuses, penalised, with_move
from boardrules.qwixx._sheet.scoring import PENALTIES_TO_END, ending, score
from boardrules.qwixx._sheet.twist import Twist
from boardrules.qwixx._sheet.view import pads_behind

# A cache of one entry: nearly half of all decisions see the same sheets as the one before.
_LAST: Final[list[Any]] = [(None, None, None)]
_NONE: Final[tuple[float, Line | None, float]] = -2 * DECISIVE, None, -2 * DECISIVE


def choose(view: View, actions: Sequence[AnyAction], rules: DiceRules, rng: Random) -> AnyAction:
    """The action that leads to the best outlook at the end of this turn."""
    if len(actions) == 1:
        return actions[0]
    sheets, pads, forecast = _LAST[0]
    if sheets is not view.sheets or forecast.grid is not rules.grid:
        grid, pads = rules.grid, pads_behind(rules.grid, view.sheets)
        style = IN_COMPANY if len(pads) > 1 else ALONE
        forecast = forecasts(grid, len(pads), style)[turns_left(grid, pads, style)]
        _LAST[0] = view.sheets, pads, forecast
    choice = _by_gains(view, actions, rules.choices, pads[view.seat or 0], forecast)
    return _by_outlook(view, actions, rules.choices, pads, forecast) if choice is None else choice


def _by_gains(
    view: View, actions: Sequence[AnyAction], choices: Choices, pad: Pad, forecast: Forecast
) -> AnyAction | None:
    """The fast twin of ``_by_outlook``, if each cross changes the worth of its own row alone.

    It gives up at a twist, a power that matters, or a last lock, or a last penalty that may win.
    """
    grid, power = choices.grid, pad.power
    if type(grid.twist) is not Twist or power.fills_gaps or power.rescues or view.step == "adjust":
        return None
    colours, passing = 0, 0.0
    if view.seat == view.active and not view.has_crossed:
        passing = -forecast.penalties[pad.penalties]
        if pad.penalties == PENALTIES_TO_END - 1:
            scores = [sheet.score for sheet in view.sheets]
            if scores.pop(view.active) - grid.penalty > max(scores, default=DECISIVE):
                return None
            passing = -DECISIVE
        if view.step == "white":
            colours = choices.made_by(view.dice)
    marks, rows = pad.marks, forecast.rows
    # The colour step that follows: its best cross, and its best in another row than that one's.
    top, top_line, runner_up = _best(forecast, marks, colours & pad.open) if colours else _NONE
    best, most, last_cells = None, -2 * DECISIVE, colours and colours & grid.locking
    for action in actions:
        if type(action) is Cross:
            place = grid.by_colour[action.colour][action.number]
            line = place.line
            worth, own = rows[line], marks >> line.shift & line.full
            crosses = own.bit_count()
            gain = worth[crosses + 1][place.column + 1] - worth[crosses][own.bit_length()]
            if colours:
                second, left = runner_up if line is top_line else top, colours & line.mask
                left = left & line.open_cells(marks | place.bit) if left > place.bit else 0
                if left and (more := _best(forecast, marks | place.bit, left)[0]) > second:
                    second = more
                gain += second if second > 0 else 0.0
            if place.locks or last_cells:
                locks = last_cells and last_cells & (left | pad.open & place.other_rows)
                if ending(grid, marks | pad.shut | place.bit | locks, 0):
                    return None
                gain += forecast.style.lock_now * place.locks
        elif last_cells and ending(grid, marks | pad.shut | last_cells & pad.open, 0):
            return None
        else:
            gain = top if top > passing else passing
        if gain > most:
            best, most = action, gain
    return best


def _best(forecast: Forecast, marks: int, cells: int) -> tuple[float, Line | None, float]:
    """The most that a cross in one of these cells adds, its row, and the most in another row."""
    (top, top_line, runner_up), places = _NONE, forecast.grid.by_index
    while cells:
        place = places[cells.bit_length() - 1]
        cells ^= place.bit
        line = place.line
        worth, own = forecast.rows[line], marks >> line.shift & line.full
        crosses = own.bit_count()
        gain = worth[crosses + 1][place.column + 1] - worth[crosses][own.bit_length()]
        if place.locks:
            gain += forecast.style.lock_now
        if gain > top:
            top, top_line, runner_up = gain, line, runner_up if line is top_line else top
        elif gain > runner_up and line is not top_line:
            runner_up = gain
    return top, top_line, runner_up


def _roll_in(view: View) -> Roll:
    shown = view.dice
    return make_roll(tuple([die.colour[0] for die in shown]), tuple([die.face for die in shown]))


@attrs.frozen
class _Planner:
    choices: Choices
    forecast: Forecast
    other_marks: int
    to_beat: int | None

    def after(self, pad: Pad, action: AnyAction, white: int | None = None) -> Pad:
        """``pad`` after this move, and the best choice for any bonus that it earns."""
        grid = self.choices.grid
        pad = with_move(grid, pad, action, white)
        if grid.asks is not None and (asked := bonuses(grid, pad)):
            return max([self.after(pad, bonus) for bonus in asked], key=self.worth)
        return pad

    def worth(self, pad: Pad) -> float:
        return outlook(self.choices.grid, pad, self.forecast, self.other_marks, self.to_beat)

    def ending_with(self, pad: Pad, action: AnyAction, safe: bool) -> float:
        """The worth of ending the turn with this cross or pass."""
        if safe or isinstance(action, Cross):
            return self.worth(self.after(pad, action))
        free = self.choices.in_place_of_a_penalty(pad)[:-1] if pad.power.rescues else ()
        return max(map(self.worth, [penalised(pad), *(self.after(pad, cell) for cell in free)]))

    def best_colour(self, pad: Pad, roll: Roll, white: AnyAction) -> tuple[float, Action]:
        """The best colour step after this white step, and its worth."""
        pad, safe = self.after(pad, white, dice.white_sum(roll)), isinstance(white, Cross)
        choices = self.choices.of_colours(pad, roll)
        if ending(self.choices.grid, pad.marks | self.other_marks, pad.penalties):
            choices = (PASS,)
        return max(((self.ending_with(pad, c, safe), c) for c in choices), key=lambda p: p[0])

    def best_turn(self, pad: Pad, roll: Roll) -> tuple[float, Action]:
        """The worth of the best turn with these dice, and its colour step."""
        whites = self.choices.of_number(pad, dice.white_sum(roll))
        return max((self.best_colour(pad, roll, white) for white in whites), key=lambda p: p[0])


def _by_outlook(
    view: View, actions: Sequence[AnyAction], choices: Choices, pads: list[Pad], forecast: Forecast
) -> AnyAction:
    """The best action on any sheet and with any power."""
    seat, roll, marks = view.seat or 0, _roll_in(view), 0
    for pad in pads:
        marks |= pad.marks
    pad = pads[seat]
    plan = _Planner(choices, forecast, marks, _to_beat(view, choices, pads))
    if view.step == "adjust" and pad.power.rerolls:
        worth, colour = plan.best_turn(pad, roll)
        # If the turn is good as it is, the dice that it does not need may yet improve it.
        needed = ("white", *(colour.colour.split("-") if isinstance(colour, Cross) else ()))
        good = worth >= plan.worth(pad)
        spare = tuple([die for die in view.dice if not (good and die.colour in needed)])
        wanted = (a for a in actions if isinstance(a, Reroll) and a.dice == spare)
        return next(wanted, actions[0])

    def worth_of(action: AnyAction) -> float:
        if view.step == "adjust":
            changed = powers.flipped(roll, action.die) if isinstance(action, Flip) else roll
            return plan.best_turn(pad, changed)[0]
        if view.step == "white":
            if seat == view.active:
                return plan.best_colour(pad, roll, action)[0]
            return plan.worth(plan.after(pad, action, dice.white_sum(roll)))
        if isinstance(action, Bonus):
            return plan.worth(plan.after(pad, action))
        if view.step == "rescue":
            return plan.worth(
                plan.after(pad, action) if isinstance(action, Cross) else penalised(pad)
            )
        return plan.ending_with(pad, action, view.has_crossed)

    return max(actions, key=worth_of)


def _to_beat(view: View, choices: Choices, pads: list[Pad]) -> int | None:
    """The best score that another seat can have at the end of this step."""
    grid, scores = choices.grid, []
    for seat, pad in enumerate(pads):
        if seat != view.seat:
            scores.append(view.sheets[seat].score)
            if view.step == "white":
                white = view.dice[0].face + view.dice[1].face
                crosses = choices.of_number(pad, white)[:-1]
                scores += [score(grid, with_move(grid, pad, cell, white)) for cell in crosses]
    return max(scores, default=None)
