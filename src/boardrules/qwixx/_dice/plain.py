"""The fast twin of the dice turn, for a sheet with no rule of its own and no characters.

It takes the moves that nearly every turn consists of, each within one call. All else, such as a
lock, an ending or a table's first look-up, is left to ``DiceRules``. A test ties the two.
"""

from typing import Any

import attrs

from boardrules.kit.dice import Dice
from boardrules.qwixx._dice.actions import AnyAction
from boardrules.qwixx._dice.rules import DiceRules
from boardrules.qwixx._dice.state import State
from boardrules.qwixx._dice.turn import ASK_EVERYONE, own_step, rolling, sealed_step
from boardrules.qwixx._sheet.actions import Cross
from boardrules.qwixx._sheet.grid import Grid
from boardrules.qwixx._sheet.pad import make_pad
from boardrules.qwixx._sheet.scoring import PENALTIES_TO_END
from boardrules.qwixx._sheet.twist import Twist


@attrs.frozen
class PlainRules(DiceRules):
    """``DiceRules``, with short cuts."""

    def chance(self, state: State) -> Dice:
        return state.dice

    def legal_actions(self, state: State, seat: int) -> tuple[AnyAction, ...]:
        choices, faces, cells = self.choices, state.roll.faces, state.pads[seat].open
        try:
            if state.step == "white":
                number = faces[0] + faces[1]
                return choices.with_number[number][cells & self.grid.numbered[number]]
            if len(faces) == 6:
                low, high, red, yellow, green, blue = faces
                reds, yellows, greens, blues = choices.reach[low][high]
                cells &= reds[red] | yellows[yellow] | greens[green] | blues[blue]
                return choices.upper[cells & choices.above] + choices.lower[cells >> choices.middle]
        except KeyError:
            pass
        return DiceRules.legal_actions(self, state, seat)

    def apply_unchecked(self, state: State, action: Any, seat: int) -> State:
        step, active, pads = state.step, state.active, state.pads
        if step == "roll":
            actors, unanswered = ASK_EVERYONE[len(pads)]
            return sealed_step(actors, active, pads, state.dice, action, unanswered)
        if step == "white":
            answers, actors = [*state.answers], state.actors
            answers[seat] = action
            if len(actors) > 1:
                if seat != actors[0]:
                    return DiceRules.apply_unchecked(self, state, action, seat)
                return sealed_step(actors[1:], active, pads, state.dice, state.roll, tuple(answers))
            mover = 0
        elif type(action) is Cross:
            answers, mover = [action], seat
        elif state.has_crossed:
            return rolling((active + 1) % len(pads), pads, state.dice)
        elif pads[seat].penalties + 1 < PENALTIES_TO_END:
            after, pad = [*pads], pads[seat]
            after[seat] = make_pad(pad.marks, pad.open, pad.penalties + 1, pad.power, pad.shut)
            return rolling((active + 1) % len(pads), tuple(after), state.dice)
        else:
            return DiceRules.apply_unchecked(self, state, action, seat)
        after = [*pads]
        for answer in answers:
            if type(answer) is Cross:
                pad, place = pads[mover], self.grid.by_colour[answer.colour][answer.number]
                line, marks = place.line, pad.marks | place.bit
                ahead = line.known[0].get((marks & line.mask) >> line.shift)
                if ahead is None or place.locks:
                    return DiceRules.apply_unchecked(self, state, action, seat)
                ahead |= pad.open & place.other_rows
                after[mover] = make_pad(marks, ahead, pad.penalties, pad.power, pad.shut)
            mover += 1
        if step == "white":
            crossed = after[active] is not pads[active]
            return own_step(
                "colour", (active,), active, tuple(after), state.dice, state.roll, crossed
            )
        return rolling((active + 1) % len(pads), tuple(after), state.dice)


def rules_on(grid: Grid) -> type[DiceRules]:
    """The quickest rules that can play this sheet without characters."""
    return PlainRules if type(grid.twist) is Twist else DiceRules
