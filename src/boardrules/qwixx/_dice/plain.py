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
from boardrules.qwixx._dice.turn import own_step, rolling, sealed_step
from boardrules.qwixx._sheet.actions import Cross
from boardrules.qwixx._sheet.grid import Grid
from boardrules.qwixx._sheet.pad import make_pad
from boardrules.qwixx._sheet.scoring import PENALTIES_TO_END
from boardrules.qwixx._sheet.twist import Twist


@attrs.frozen
class PlainRules(DiceRules):
    """``DiceRules``, with short cuts."""

    # For each seat, it and those after it.
    _from: tuple[tuple[int, ...], ...] = attrs.field(init=False, eq=False, repr=False)
    _unanswered: tuple[None, ...] = attrs.field(init=False, eq=False, repr=False)

    @_from.default
    def _seats(self) -> tuple[tuple[int, ...], ...]:
        return tuple([tuple(range(seat, self.players)) for seat in range(self.players + 1)])

    @_unanswered.default
    def _nobody(self) -> tuple[None, ...]:
        return (None,) * self.players

    def chance(self, state: State) -> Dice:
        return state.dice

    def legal_actions(self, state: State, seat: int) -> tuple[AnyAction, ...]:
        choices, faces, cells = self.choices, state.roll.faces, state.pads[seat].open
        try:
            if state.step == "white":
                numbered, known = choices.with_number[faces[0] + faces[1]]
                return known[cells & numbered]
            if len(faces) == 6:
                low, high, red, yellow, green, blue = faces
                reds, yellows, greens, blues = choices.reach[low][high]
                cells &= reds[red] | yellows[yellow] | greens[green] | blues[blue]
                return choices.upper[cells & choices.above] + choices.lower[cells >> choices.middle]
            return choices.among_few(cells & choices.colour_cells(state.roll))
        except KeyError:
            pass
        return DiceRules.legal_actions(self, state, seat)

    def apply_unchecked(self, state: State, action: Any, seat: int) -> State:
        step, active, pads = state.step, state.active, state.pads
        if step == "roll":
            return sealed_step(self._from[0], active, pads, state.dice, action, self._unanswered)
        if step == "white":
            if state.actors != self._from[seat]:  # the seats do not answer in their order
                return DiceRules.apply_unchecked(self, state, action, seat)
            answers = [*state.answers]
            answers[seat] = action
            if awaited := self._from[seat + 1]:
                return sealed_step(awaited, active, pads, state.dice, state.roll, tuple(answers))
            mover = 0
        elif type(action) is Cross:
            answers, mover = [action], seat
        elif state.has_crossed:
            return rolling((active + 1) % self.players, pads, state.dice)
        elif pads[seat].penalties + 1 < PENALTIES_TO_END:
            after, pad = [*pads], pads[seat]
            after[seat] = make_pad(pad.marks, pad.open, pad.penalties + 1, pad.power, pad.shut)
            return rolling((active + 1) % self.players, tuple(after), state.dice)
        else:
            return DiceRules.apply_unchecked(self, state, action, seat)
        after = [*pads]
        for answer in answers:
            if type(answer) is Cross:
                pad, place = pads[mover], self.grid.by_colour[answer.colour][answer.number]
                if place.locks:
                    return DiceRules.apply_unchecked(self, state, action, seat)
                line, marks = place.line, pad.marks | place.bit
                try:
                    ahead = line.known[0][marks >> line.shift & line.full]
                except KeyError:
                    ahead = line.open_cells(marks)
                ahead |= pad.open & place.other_rows
                after[mover] = make_pad(marks, ahead, pad.penalties, pad.power, pad.shut)
            mover += 1
        if step == "white":
            crossed = after[active] is not pads[active]
            return own_step(
                "colour", (active,), active, tuple(after), state.dice, state.roll, crossed
            )
        return rolling((active + 1) % self.players, tuple(after), state.dice)


def rules_on(grid: Grid) -> type[DiceRules]:
    """The quickest rules that can play this sheet without characters."""
    return PlainRules if type(grid.twist) is Twist else DiceRules
