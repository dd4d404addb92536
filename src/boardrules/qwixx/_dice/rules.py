"""The rules of every version with dice and personal sheets."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar

import attrs

from boardrules.core.data import to_data
from boardrules.core.errors import Violation
from boardrules.core.spec import GameSpec
from boardrules.core.values import Result
from boardrules.kit.cards import Cards, make_cards
from boardrules.kit.dice import Dice
from boardrules.qwixx._dice import actions, checks, position, powers, turn
from boardrules.qwixx._dice.actions import AnyAction
from boardrules.qwixx._dice.state import BONUS_STEPS, State
from boardrules.qwixx._dice.view import View, sample, view_of
from boardrules.qwixx._sheet import actions as sheet_actions
from boardrules.qwixx._sheet import dice, scoring
from boardrules.qwixx._sheet.choices import Choices, choices_of
from boardrules.qwixx._sheet.grid import Grid
from boardrules.qwixx._sheet.options import Recorded
from boardrules.qwixx._sheet.pad import NO_POWER, POWERS, Power, bonuses, pad_of
from boardrules.qwixx._sheet.view import SheetViews, views_of

if TYPE_CHECKING:
    from random import Random


@attrs.frozen
class DiceRules:
    """One dice turn, on any sheet, with or without characters."""

    revision: ClassVar[int] = 1

    spec: GameSpec = attrs.field(eq=False, repr=False)
    name: str
    grid: Grid = attrs.field(eq=False, repr=False)  # follows from the name and the options
    players: int
    recorded: Recorded = ()
    # The characters in the box, and each seat's, unless chance deals them.
    cast: tuple[Power, ...] = attrs.field(default=(), repr=False)
    chosen: tuple[Power, ...] | None = attrs.field(default=None, repr=False)
    blanks: tuple[int, ...] = attrs.field(default=(), repr=False)  # where seats' sheets differ
    choices: Choices = attrs.field(init=False, eq=False, repr=False)
    views: SheetViews = attrs.field(init=False, eq=False, repr=False)
    _first: State = attrs.field(init=False, eq=False, repr=False)

    @choices.default
    def _choices(self) -> Choices:
        return choices_of(self.grid)

    @views.default
    def _views(self) -> SheetViews:
        return views_of(self.grid)

    @_first.default
    def _opening(self) -> State:
        own = self.chosen or (NO_POWER,) * self.players
        blanks = self.blanks or (0,) * self.players
        pads = tuple([pad_of(self.grid, blanks[seat], 0, power) for seat, power in enumerate(own)])
        return turn.opening(self.grid, pads, 0, self.deals)

    @property
    def options(self) -> Mapping[str, object]:
        return {"players": self.players, **to_data(dict(self.recorded))}

    @property
    def deals(self) -> bool:
        return bool(self.cast) and self.chosen is None

    def start(self) -> State:
        return self._first

    def from_position(self, data: object) -> State:
        return position.read(data, self.grid, self._first.pads, self.cast, self.chosen)

    def to_position(self, state: State) -> dict[str, object] | None:
        return position.write(self.grid, state)

    def actors(self, state: State) -> tuple[int, ...]:
        return state.actors

    def chance(self, state: State) -> Dice | Cards:
        if state.step == "roll":
            return state.dice
        if state.step == "reroll":
            return dice.dice_besides(state.dice.names, state.roll.names, state.dice.sides)
        taken = [pad.power.name for pad in state.pads]
        left = tuple([str(power.name) for power in self.cast if power.name not in taken])
        return make_cards(left, 1, turn.next_to_deal(state), False)

    def legal_actions(self, state: State, seat: int) -> tuple[AnyAction, ...]:
        step, pad = state.step, state.pads[seat]
        if step == "white":
            faces = state.roll.faces
            return self.choices.of_number(pad, faces[0] + faces[1])
        if step == "colour" or step == "second_colour":
            return self.choices.of_colours(pad, state.roll)
        if step in BONUS_STEPS:
            return bonuses(self.grid, pad)
        if step == "adjust":
            if pad.power.rerolls:
                return powers.rerolls(state.roll, state.dice.sides)
            return powers.flips(state.roll)
        return self.choices.in_place_of_a_penalty(pad)

    def check(self, state: State, action: AnyAction, seat: int) -> Violation | None:
        return checks.why_not(self.choices, state, action, seat)

    def apply_unchecked(self, state: State, action: Any, seat: int) -> State:
        match state.step:
            case "white":
                return turn.answered(self.grid, state, action, seat)
            case "roll":  # only a character can change the dice first
                return turn.rolled(state, action) if self.cast else turn.white_step(state, action)
            case "colour" | "second_colour" | "rescue":
                return turn.chose(self.grid, state, action)
            case "bonus" | "colour_bonus":
                return turn.took_bonus(self.grid, state, action, seat)
            case "adjust":
                return turn.adjusted(state, action)
            case "reroll":
                return turn.white_step(state, powers.joined(state.dice, state.roll, action))
            case _:
                return turn.dealt(self.grid, state, POWERS[action.cards[0]])

    def parse(self, text: str) -> AnyAction:
        if self.grid.asks is not None:
            return actions.parse_with_bonus(text)
        return actions.parse_with_powers(text) if self.cast else sheet_actions.parse(text)

    def scores(self, state: State) -> tuple[int, ...]:
        return tuple([scoring.score(self.grid, pad) for pad in state.pads])

    def result(self, state: State) -> Result | None:
        reason = None if state.actors else turn.ending(self.grid, state.pads)
        return None if reason is None else scoring.result_of(reason, self.scores(state))

    def view(self, state: State, seat: int | None) -> View:
        return view_of(self.views, state, seat, None if state.actors else self.result(state))

    def sample(self, view: View, rng: Random) -> State:
        return sample(self.choices, view, rng)

    def redact(self, state: State, action: object, seat: int, viewer: int | None) -> str:
        return str(action)
