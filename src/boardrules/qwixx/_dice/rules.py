"""The rules of every version with dice and personal sheets."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar

import attrs

from boardrules.core.data import to_data
from boardrules.core.spec import GameSpec
from boardrules.core.values import Result, leaders
from boardrules.kit.cards import Cards, make_cards
from boardrules.kit.dice import Dice
from boardrules.qwixx._dice import actions, checks, position, powers, turn
from boardrules.qwixx._dice.actions import AnyAction
from boardrules.qwixx._dice.state import State
from boardrules.qwixx._dice.view import View, sample, view_of
from boardrules.qwixx._sheet import actions as sheet_actions
from boardrules.qwixx._sheet.dice import dice_besides
from boardrules.qwixx._sheet.likeness import Likeness
from boardrules.qwixx._sheet.options import Recorded, Table
from boardrules.qwixx._sheet.seat import SeatSheet
from boardrules.qwixx._sheet.store import POWERS, Power
from boardrules.qwixx._sheet.view import sheet_scores

if TYPE_CHECKING:
    from random import Random


@attrs.frozen
class DiceRules:
    """One dice turn, on any sheet, with or without characters."""

    revision: ClassVar[int] = 1

    spec: GameSpec = attrs.field(eq=False, repr=False)
    name: str
    recorded: Recorded
    blanks: tuple[SeatSheet, ...] = attrs.field(repr=False)  # each seat's sheet before the game
    cast: tuple[Power, ...] = attrs.field(repr=False)  # the characters in this game
    deals: bool = attrs.field(repr=False)  # chance gives the seats their characters
    asks_rows: bool = attrs.field(repr=False)  # a sheet's rule may ask for a row
    first: int = attrs.field(repr=False)
    own_rules: Likeness = attrs.field(repr=False)  # a user's, of which `recorded` has only names
    own_parts: Mapping[str, Any] = attrs.field(eq=False, repr=False)  # of the spec, with those
    players: int
    _start: State = attrs.field(init=False, eq=False, repr=False)

    @_start.default
    def _opening(self) -> State:
        return turn.opening(self.blanks, self.first, self.deals)

    @property
    def options(self) -> Mapping[str, object]:
        return {"players": self.players, **to_data(dict(self.recorded))}

    @property
    def table(self) -> Table:
        return self.blanks[0].table

    def renamed(self, name: str) -> DiceRules:
        """The same rules, whose views say that they are of the version with this name."""
        return attrs.evolve(self, name=name)

    def start(self) -> State:
        return self._start

    def from_position(self, data: object) -> State:
        return position.read(data, self.blanks, self.cast if self.deals else (), self.first)

    def actors(self, state: State) -> tuple[int, ...]:
        return state.actors

    def chance(self, state: State) -> Dice | Cards:
        if state.step == "roll":
            return state.dice
        if state.step == "reroll":
            return dice_besides(state.dice.names, state.roll.names, state.dice.sides)
        taken = [own.power.name for own in state.marks]
        left = tuple([str(power.name) for power in self.cast if power.name not in taken])
        return make_cards(left, 1, turn.next_to_deal(state), False)

    to_position = staticmethod(position.write)
    legal_actions = staticmethod(checks.legal_actions)
    check = staticmethod(checks.why_not)

    def apply_unchecked(self, state: State, action: Any, seat: int) -> State:
        match state.step:
            case "white" | "bonus" | "colour_bonus":
                return turn.answered(state, action, seat)
            case "roll":
                return turn.rolled(state, action)
            case "colour" | "second_colour" | "rescue":
                return turn.chose(state, action)
            case "adjust":
                return turn.adjusted(state, action)
            case "reroll":
                return turn.white_step(state, powers.joined(state.dice, state.roll, action))
            case _:
                return turn.dealt(state, POWERS[action.cards[0]])

    def parse(self, text: str) -> AnyAction:
        if self.cast or self.asks_rows:
            return actions.parse(text, bool(self.cast), self.asks_rows)
        return sheet_actions.parse(text)

    def scores(self, state: State) -> tuple[int, ...]:
        return sheet_scores(state.marks)

    def result(self, state: State) -> Result | None:
        reason = None if state.actors else turn.ending(state.marks)
        return None if reason is None else Result(leaders(self.scores(state)), reason)

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat, None if state.actors else self.result(state), self.name)

    def sample(self, view: View, rng: Random) -> State:
        return sample(self.blanks, view, rng)

    def redact(self, state: State, action: object, seat: int, viewer: int | None) -> str:
        return str(action)
