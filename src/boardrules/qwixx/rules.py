"""The rules of every version with dice and personal sheets."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Final

import attrs

from boardrules.core.cards import Cards, make_cards
from boardrules.core.data import to_data
from boardrules.core.dice import Dice
from boardrules.core.errors import Violation
from boardrules.core.match import Match, start
from boardrules.core.validation import Problems
from boardrules.core.values import Result, leaders
from boardrules.qwixx import actions, checks, dice, position, turn
from boardrules.qwixx.actions import PowerAction
from boardrules.qwixx.grid import Grid, grid_of
from boardrules.qwixx.powers import NO_POWER, Power
from boardrules.qwixx.sheet import Sheet
from boardrules.qwixx.state import State
from boardrules.qwixx.view import View, sample, view_of

if TYPE_CHECKING:
    from random import Random

PLAYERS: Final = range(1, 7)


@attrs.frozen
class DiceRules:
    """One dice turn, on any sheet, with or without characters."""

    revision: ClassVar[int] = 1

    name: str
    players: int
    sheet: Sheet = attrs.field(repr=False)
    # A version's options besides `players`, as its records hold them.
    recorded: tuple[tuple[str, object], ...] = ()
    # The characters in the box, and each seat's, unless chance deals them.
    cast: tuple[Power, ...] = attrs.field(default=(), repr=False)
    chosen: tuple[Power, ...] | None = attrs.field(default=None, repr=False)
    grid: Grid = attrs.field(init=False, eq=False, repr=False)

    @grid.default
    def _grid(self) -> Grid:
        return grid_of(self.sheet)

    @property
    def options(self) -> Mapping[str, object]:
        return {"players": self.players, **to_data(dict(self.recorded))}

    @property
    def deals(self) -> bool:
        return bool(self.cast) and self.chosen is None

    def start(self) -> State:
        grid = self.grid
        if self.chosen is None:
            return turn.opening(grid, (grid.blank,) * self.players, 0, self.deals)
        return turn.opening(grid, tuple(grid.pad(0, 0, p, 0) for p in self.chosen), 0, False)

    def from_position(self, data: object) -> State:
        pads, active = position.read(data, self.grid, self.chosen or (NO_POWER,) * self.players)
        return turn.opening(self.grid, pads, active, self.deals)

    def actors(self, state: State) -> tuple[int, ...]:
        return state.actors

    def chance(self, state: State) -> Dice | Cards:
        if state.step == "roll":
            return state.dice
        if state.step == "reroll":
            return dice.dice_besides(state.dice.names, state.roll.names)
        taken = [pad.power.name for pad in state.pads]
        left = tuple([str(power.name) for power in self.cast if power.name not in taken])
        return make_cards(left, 1, turn.next_to_deal(state))

    def legal_actions(self, state: State, seat: int) -> tuple[PowerAction, ...]:
        grid, step, pad = self.grid, state.step, state.pads[seat]
        if step == "white":
            faces = state.roll.faces
            return grid.number_choices(pad, faces[0] + faces[1])
        if step == "adjust":
            return dice.rerolls(state.roll) if pad.power.rerolls else dice.flips(state.roll)
        if step == "rescue":
            return grid.rescue_choices(pad)
        return grid.colour_choices(pad, state.roll)

    def check(self, state: State, action: PowerAction, seat: int) -> Violation | None:
        return checks.why_not(self.grid, state, action, seat)

    def apply_unchecked(self, state: State, action: Any, seat: int) -> State:
        match state.step:
            case "white":
                return turn.answered(self.grid, state, action, seat)
            case "roll":
                return turn.rolled(state, action)
            case "colour" | "second_colour" | "rescue":
                return turn.chose(self.grid, state, action)
            case "adjust":
                return turn.adjusted(state, action)
            case "reroll":
                return turn.white_step(state, dice.joined(state.dice, state.roll, action))
            case _:
                power = next(each for each in self.cast if each.name == action.cards[0])
                return turn.dealt(self.grid, state, power)

    def parse(self, text: str) -> PowerAction:
        return actions.parse_with_powers(text) if self.cast else actions.parse(text)

    def scores(self, state: State) -> tuple[int, ...]:
        return tuple([self.grid.score(pad) for pad in state.pads])

    def result(self, state: State) -> Result | None:
        reason = turn.ending(state.pads, state.dice)
        return None if reason is None else Result(leaders(self.scores(state)), reason)

    def view(self, state: State, seat: int | None) -> View:
        return view_of(self.grid, state, seat, self.result(state))

    def sample(self, view: View, rng: Random) -> State:
        return sample(self.grid, self.cast, view, rng)

    def redact(self, state: State, action: object, seat: int, viewer: int | None) -> str:
        return str(action)


def read_players(players: object, problems: Problems) -> int:
    """The ``players`` option of every version but the Duel."""
    return problems.integer(players, "players", PLAYERS[0], PLAYERS[-1])


def start_on(
    sheet: Sheet, name: str, players: object, seed: object, chance: object, position: object
) -> Match[State, Any, View]:
    """A match of a version that differs from the classic game in its sheet alone."""
    problems = Problems()
    rules = DiceRules(name, read_players(players, problems), sheet)
    return start(rules, problems, seed, chance, position)
