"""A policy for the games with dice: plan the whole turn for the best outlook."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Final, TypeAlias

import attrs

from boardrules.kit.adapting import Adapted
from boardrules.kit.dice import Roll, make_roll
from boardrules.qwixx._dice import powers
from boardrules.qwixx._dice.actions import AnyAction, Flip, Reroll
from boardrules.qwixx._dice.checks import rescues
from boardrules.qwixx._dice.rerolls import Chances, Gains
from boardrules.qwixx._dice.rules import DiceRules
from boardrules.qwixx._dice.state import Step, rolled_cells
from boardrules.qwixx._dice.turn import crossed_by_any
from boardrules.qwixx._dice.view import View
from boardrules.qwixx._sheet.actions import PASS, Action, Bonus, Cross
from boardrules.qwixx._sheet.checked_rule import CheckedRule
from boardrules.qwixx._sheet.checks import choices, make_turn, with_move
from boardrules.qwixx._sheet.dice import white_sum
from boardrules.qwixx._sheet.grid import Grid, Line, Place
from boardrules.qwixx._sheet.outlook import DECISIVE, Forecast, dice_forecast, outlook
from boardrules.qwixx._sheet.rule import Turn
from boardrules.qwixx._sheet.seat import SeatSheet, score
from boardrules.qwixx._sheet.store import penalised

_Gain: TypeAlias = Callable[[int, Place], float]  # of a cross, after these others

_WORST: Final = -2 * DECISIVE
_MOST_CHOICES: Final = 4  # of a row, one after another, that a plan looks at


def choose(view: View, actions: Sequence[AnyAction], rules: DiceRules, rng: Random) -> AnyAction:
    """The heuristic counts a user's rule in its plans, and a trial shows whether that will do."""
    action: AnyAction = (_TRIED if rules.own_parts else planned)(view, actions, rules, rng)
    return action


def planned(view: View, actions: Sequence[AnyAction], rules: DiceRules, rng: Random) -> AnyAction:
    """The action that leads to the best outlook at the end of this turn."""
    if len(actions) == 1:
        return actions[0]
    marks, roll = view.marks_and_roll(rules.blanks)
    forecast = dice_forecast(marks)
    choice = _by_gains(view, actions, marks[view.seat or 0], roll, forecast)
    if choice is not None:
        return choice
    worths = _worths(view, actions, rules, forecast)
    return actions[worths.index(max(worths))]


_TRIED: Final = Adapted(planned, new_goal=False)


def _by_gains(
    view: View, actions: Sequence[AnyAction], marks: SeatSheet, roll: Roll, forecast: Forecast
) -> AnyAction | None:
    """The best action by ``_worths``, from each cross's gain in its own row.

    This short cut makes a study of the classic game over twice as fast. It gives ``None`` where
    a cross can change more than its row and a rule's points, or the turn may end the game.
    """
    table, grid, crossed, power = marks.table, forecast.grid, marks.crossed, marks.power
    if (
        (marks.rule and not marks.rule.only_scores)
        or grid.bonus_cells
        or power.fills_gaps
        or power.rescues
        or power.second_colour
        or view.step == "adjust"
    ):
        return None
    colours, passing, rule = 0, 0.0, marks.rule
    gain_of = forecast.gain if rule is None else _gain_with(rule, marks, forecast)
    if view.seat == view.active and not view.has_crossed:
        if marks.penalties == table.penalties_to_end - 1:
            scores = [sheet.score for sheet in view.sheets]
            if rule or scores.pop(view.active) - table.penalty > max(scores, default=DECISIVE):
                return None
            passing = -DECISIVE
        else:
            passing = -forecast.penalties[marks.penalties]
            if rule:
                passing += rule.outlook(penalised(marks)) - rule.outlook(marks)
        if view.step == "white":
            colours = grid.colour_cells(roll)
    # The colour step that follows: its best cross, and its best in another row than that one's.
    top, top_line, runner_up = _best(grid, gain_of, crossed, colours and colours & marks.open)
    best, most, locks = None, _WORST, colours & grid.locking
    for action in actions:
        if type(action) is Cross:
            place = grid.places[action.colour][action.number]
            line = place.line
            gain = gain_of(crossed, place)
            if place.locks:
                locks |= place.bit
            if colours:
                second = runner_up if line is top_line else top
                if rule or colours & line.mask > place.bit:  # the first cross changes the second
                    after = crossed | place.bit
                    cells = marks.open & line.other_rows | line.open_cells(after)
                    second = _best(grid, gain_of, after, colours & cells)[0]
                gain += second if second > 0 else 0
        else:
            gain = top if top > passing else passing
        if gain > most:
            best, most = action, gain
    return None if locks and _may_end(marks, locks) else best


def _gain_with(rule: CheckedRule, marks: SeatSheet, forecast: Forecast) -> _Gain:
    """``Forecast.gain`` with what a rule scores, for up to two crosses more than ``marks`` has."""
    sheets = {marks.crossed: (marks, rule.outlook(marks))}

    def gain(crossed: int, place: Place) -> float:
        sheet, before = sheets[crossed]
        if (cells := crossed | place.bit) not in sheets:
            after = sheet.cross(place.cell)
            sheets[cells] = after, rule.outlook(after)
        return forecast.gain(crossed, place) + sheets[cells][1] - before

    return gain


def _may_end(marks: SeatSheet, locks: int) -> bool:
    """Whether these locking cells can end the game in this turn, which has two crosses."""
    grid, near = marks.table.grid, 0
    for line in grid.locked_by(locks):
        if (marks.crossed & line.mask).bit_count() + 1 >= grid.sheet.crosses_to_lock:
            near |= line.locking
    return bool(near and marks.table.ending(marks.crossed | marks.shut | near, 0))


def _best(grid: Grid, gain_of: _Gain, crossed: int, cells: int) -> tuple[float, Line | None, float]:
    """The most that a cross in one of these cells gains, its row, and the most in another row."""
    top, top_line, runner_up = _WORST, None, _WORST
    while cells:
        place = grid.by_index[cells.bit_length() - 1]
        cells -= place.bit
        line = place.line
        gain = gain_of(crossed, place)
        if gain > top:
            top, top_line, runner_up = gain, line, runner_up if line is top_line else top
        elif gain > runner_up and line is not top_line:
            runner_up = gain
    return top, top_line, runner_up


@attrs.frozen
class _Planner:
    """Values the ways in which one seat can finish this turn."""

    forecast: Forecast
    is_active: bool
    crossed_by_any: int
    to_beat: int | None

    def worth(self, marks: SeatSheet) -> float:
        return outlook(marks, self.forecast, self.crossed_by_any, self.to_beat)

    def ends(self, marks: SeatSheet) -> bool:
        return bool(marks.table.ending(marks.crossed | self.crossed_by_any, marks.penalties))

    def after(self, marks: SeatSheet, action: AnyAction, step: Step, roll: Roll) -> SeatSheet:
        """``marks`` after this move, and after the best choice for any bonus that it earns."""
        marks = with_move(marks, action, _turn(marks, step, roll, self.is_active))
        for _ in range(_MOST_CHOICES):
            if not marks.choices:
                break
            marks = max([with_move(marks, bonus) for bonus in marks.choices], key=self.worth)
        return marks

    def last_step(self, marks: SeatSheet, action: AnyAction, roll: Roll, is_safe: bool) -> float:
        """The worth of ending the turn with this cross or pass in the colour step."""
        if is_safe or isinstance(action, Cross):
            marks = self.after(marks, action, "colour", roll)
            seconds: Sequence[Action] = ()
            if marks.power.second_colour and isinstance(action, Cross) and not self.ends(marks):
                seconds = _actions(marks, "colour", roll, self.is_active)[:-1]
            ends = [marks, *(self.after(marks, cell, "colour", roll) for cell in seconds)]
            return max(map(self.worth, ends))
        free = rescues(marks)[:-1] if marks.power.rescues else ()
        ends = [penalised(marks), *(self.after(marks, cell, "rescue", roll) for cell in free)]
        return max(map(self.worth, ends))

    def best_colour(self, marks: SeatSheet, roll: Roll, white: AnyAction) -> float:
        """The worth of the best colour step after this white step."""
        marks, is_safe = self.after(marks, white, "white", roll), isinstance(white, Cross)
        actions = _actions(marks, "colour", roll, self.is_active)
        if self.ends(marks):
            actions = (PASS,)
        return max([self.last_step(marks, action, roll, is_safe) for action in actions])

    def gains(self, marks: SeatSheet, roll: Roll) -> Gains:
        """What the best cross of each number gains, as the white sum and with each coloured die."""
        now, faces, found = self.worth(marks), marks.table.grid.sheet.faces, Gains()
        for number in range(2, 2 * faces + 1):
            rolled = make_roll(roll.names, (number // 2, number - number // 2, *roll.faces[2:]))
            for cell in _actions(marks, "white", rolled, self.is_active):
                if isinstance(cell, Cross):
                    gain = self.worth(self.after(marks, cell, "white", rolled)) - now
                    colours = cell.colour.split("-") if cell.number == number else ()
                    for key in [(colour, number) for colour in ("white", *colours)]:
                        found[key] = max(found.get(key, gain), gain)
        return found

    def best_turn(self, marks: SeatSheet, roll: Roll) -> float:
        """The worth of the best turn with these dice."""
        whites = _actions(marks, "white", roll, self.is_active)
        return max([self.best_colour(marks, roll, white) for white in whites])


def _actions(marks: SeatSheet, step: Step, roll: Roll, is_active: bool) -> tuple[Action, ...]:
    rolled = rolled_cells(marks.table.grid, step, roll)
    return choices(marks, rolled, _turn(marks, step, roll, is_active))


def _turn(marks: SeatSheet, step: Step, roll: Roll, is_active: bool) -> Turn | None:
    """What a seat's rule would be told in such a step, if it has a rule."""
    if marks.rule is None:
        return None
    grid, kind = marks.table.grid, "white" if step == "white" else "colour"
    return make_turn(kind, white_sum(roll), is_active, rolled_cells(grid, step, roll), grid)


def _worths(
    view: View, actions: Sequence[AnyAction], rules: DiceRules, forecast: Forecast
) -> list[float]:
    """The outlook after each action and the best rest of the turn, on any sheet."""
    marks, roll = view.marks_and_roll(rules.blanks)
    seat, crossed = view.seat or 0, crossed_by_any(marks)
    own = marks[seat]
    plan = _Planner(forecast, seat == view.active, crossed, _to_beat(view, marks, roll))
    if view.step == "adjust" and own.power.rerolls:
        if plan.best_turn(own, roll) > DECISIVE / 2:  # these dice win the game
            return [not isinstance(action, Reroll) for action in actions]
        no_cross = plan.worth(penalised(own)) - plan.worth(own)
        chances = Chances(view.dice, forecast.grid.sheet.faces, plan.gains(own, roll), no_cross)
        return [chances.worth(each.dice if isinstance(each, Reroll) else ()) for each in actions]

    def worth_of(action: AnyAction) -> float:
        if view.step == "adjust":
            changed = powers.flipped(roll, action.die) if isinstance(action, Flip) else roll
            return plan.best_turn(own, changed)
        if view.step == "white" and plan.is_active:
            return plan.best_colour(own, roll, action)
        if view.step == "white" or isinstance(action, Bonus):
            return plan.worth(plan.after(own, action, view.step, roll))
        if view.step == "rescue":
            is_cross = isinstance(action, Cross)
            return plan.worth(
                plan.after(own, action, "rescue", roll) if is_cross else penalised(own)
            )
        if view.step == "second_colour":
            return plan.worth(plan.after(own, action, "colour", roll))
        return plan.last_step(own, action, roll, view.has_crossed)

    return [*map(worth_of, actions)]


def _to_beat(view: View, marks: tuple[SeatSheet, ...], roll: Roll) -> int | None:
    """The best score that another seat can have at the end of this step."""
    scores = []
    for seat, other in enumerate(marks):
        if seat != view.seat:
            scores.append(view.sheets[seat].score)
            if view.step == "white":
                is_active = seat == view.active
                turn = _turn(other, "white", roll, is_active)
                cells = _actions(other, "white", roll, is_active)[:-1]
                scores += [score(with_move(other, cell, turn)) for cell in cells]
    return max(scores, default=None)
