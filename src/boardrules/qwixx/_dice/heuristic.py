"""A policy for the games with dice: plan the whole turn for the best outlook."""

import functools
import operator
from collections.abc import Sequence
from random import Random

import attrs

from boardrules.kit.dice import Roll
from boardrules.qwixx._dice import powers
from boardrules.qwixx._dice.actions import KEEP, Flip, PowerAction, Reroll
from boardrules.qwixx._dice.rules import DiceRules
from boardrules.qwixx._dice.view import View, pads_in
from boardrules.qwixx._sheet import dice
from boardrules.qwixx._sheet.actions import Action, Cross
from boardrules.qwixx._sheet.choices import Choices
from boardrules.qwixx._sheet.outlook import outlook
from boardrules.qwixx._sheet.pad import Pad, penalised, with_cross


@attrs.frozen
class _Planner:
    choices: Choices
    other_marks: int

    def after(self, pad: Pad, action: PowerAction) -> Pad:
        return with_cross(self.choices.grid, pad, action) if isinstance(action, Cross) else pad

    def worth(self, pad: Pad) -> float:
        return outlook(self.choices.grid, pad, self.other_marks)

    def ending_with(self, pad: Pad, action: PowerAction, safe: bool) -> float:
        """The worth of ending the turn with this cross or pass."""
        if safe or isinstance(action, Cross):
            return self.worth(self.after(pad, action))
        free = self.choices.in_place_of_a_penalty(pad)[:-1] if pad.power.rescues else ()
        return max(map(self.worth, [penalised(pad), *(self.after(pad, cell) for cell in free)]))

    def best_colour(self, pad: Pad, roll: Roll, white: PowerAction) -> tuple[float, Action]:
        """The best colour step after this white step, and its worth."""
        pad, safe = self.after(pad, white), isinstance(white, Cross)
        choices = self.choices.of_colours(pad, roll)
        return max(((self.ending_with(pad, c, safe), c) for c in choices), key=lambda p: p[0])

    def best_turn(self, pad: Pad, roll: Roll) -> tuple[float, Action]:
        """The worth of the best turn with these dice, and its colour step."""
        whites = self.choices.of_number(pad, dice.white_sum(roll))
        return max((self.best_colour(pad, roll, white) for white in whites), key=lambda p: p[0])


def choose(
    view: View, actions: Sequence[PowerAction], rules: DiceRules, rng: Random
) -> PowerAction:
    """The action that leads to the best outlook at the end of this turn."""
    pads, _ = pads_in(rules.grid, rules.cast, view)
    pad, roll = pads[view.seat or 0], dice.as_roll(view.dice)
    plan = _Planner(rules.choices, functools.reduce(operator.or_, (other.marks for other in pads)))
    if view.step == "adjust" and pad.power.rerolls:
        worth, colour = plan.best_turn(pad, roll)
        if worth < plan.worth(pad):
            return Reroll(view.dice)
        # The turn is good as it is, and the dice that it does not need may yet improve it.
        needed = ("white", *(colour.colour.split("-") if isinstance(colour, Cross) else ()))
        spare = tuple(die for die in view.dice if die.colour not in needed)
        return Reroll(spare) if spare else KEEP

    def worth_of(action: PowerAction) -> float:
        if view.step == "adjust":
            changed = powers.flipped(roll, action.die) if isinstance(action, Flip) else roll
            return plan.best_turn(pad, changed)[0]
        if view.step == "white" and view.seat == view.active:
            return plan.best_colour(pad, roll, action)[0]
        if view.step == "rescue":
            return plan.worth(
                plan.after(pad, action) if isinstance(action, Cross) else penalised(pad)
            )
        return plan.ending_with(pad, action, view.has_crossed or view.seat != view.active)

    return max(actions, key=worth_of)
