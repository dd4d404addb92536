"""The rules of Qenj."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Final, Literal, TypeAlias

import attrs

from boardrules.core.data import to_data
from boardrules.core.errors import Violation
from boardrules.core.values import CHANCE, Result, put
from boardrules.qenj import actions, position
from boardrules.qenj.actions import SIDES, Action, Lift, Pass, Sit, Take
from boardrules.qenj.columns import (
    COLUMNS,
    FULL,
    Columns,
    after_lift,
    full_column,
    lifts,
    why_not_lift,
)
from boardrules.qenj.layouts import Layouts
from boardrules.qenj.reasons import Reason
from boardrules.qenj.state import PIECES_TO_WIN, State, make_state
from boardrules.qenj.view import View, state_of, view_of

if TYPE_CHECKING:
    from random import Random

Arrows: TypeAlias = Literal["shared", "opposed"]
ARROWS: Final[tuple[Arrows, ...]] = ("shared", "opposed")
PASSES_TO_DRAW: Final = 2

_SITS: Final = tuple(map(Sit, SIDES))
_TAKES: Final = tuple(map(Take, range(1, FULL + 1)))
_EXPECTED: Final = {
    "sit": ["sit south", "sit north"],
    "move": ["a move like 2 from 3 north", "pass"],
    "take": ["take and a piece from 1 to 6"],
}


@attrs.frozen
class QenjRules:
    """Qenj, for two."""

    name: ClassVar[str] = "qenj"
    revision: ClassVar[int] = 1
    players: ClassVar[int] = 2

    heights: tuple[int, ...]
    arrows: Arrows
    draw_after: int

    @property
    def options(self) -> Mapping[str, object]:
        return {"players": self.players, **to_data(self)}

    def start(self) -> State:
        return State("layout", (CHANCE,), ("",) * COLUMNS, None, (0, 0), 0, 0)

    def from_position(self, data: object) -> State:
        return position.read(data, sum(self.heights))

    def actors(self, state: State) -> tuple[int, ...]:
        return state.actors

    def chance(self, state: State) -> Layouts:
        return Layouts(self.heights)

    def legal_actions(self, state: State, seat: int) -> tuple[Action, ...]:
        if state.step == "move":
            moves = lifts(state.columns, seat == state.south, self._direction(state, seat))
            return tuple(moves) or (Pass(),)
        return _TAKES if state.step == "take" else _SITS

    def check(self, state: State, action: Action, seat: int) -> Violation | None:
        match state.step, action:
            case "sit", Sit():
                return None
            case "move", Lift():
                direction = self._direction(state, seat)
                return why_not_lift(state.columns, action, seat == state.south, direction)
            case "move", Pass():
                first = self.legal_actions(state, seat)[0]
                return None if first == action else Reason.MUST_MOVE(example=str(first))
            case "take", Take(piece):
                return None if action in _TAKES else Reason.NO_SUCH_PIECE(piece=piece)
        expected = [*_EXPECTED[state.step]]
        return Reason.WRONG_STEP(action=str(action), step=state.step, expected=expected)

    def apply_unchecked(self, state: State, action: Any, seat: int) -> State:
        south, won, quiet = state.south, state.won, state.quiet_turns
        match action:
            case Lift():
                direction = self._direction(state, seat)
                columns = after_lift(state.columns, action, seat == south, direction)
                if full_column(columns) is not None:
                    return make_state("take", (seat,), columns, south, won, quiet, 0)
                return self._next_turn(seat, columns, south, won, quiet + 1, 0)
            case Take(piece):
                columns = tuple(
                    column[: piece - 1] + column[piece:] if len(column) == FULL else column
                    for column in state.columns
                )
                return self._next_turn(seat, columns, south, put(won, seat, won[seat] + 1), 0, 0)
            case Pass():
                return self._next_turn(seat, state.columns, south, won, quiet + 1, state.passes + 1)
            case Sit(side):
                return self._next_turn(seat, state.columns, SIDES.index(side), won, 0, 0)
            case _:
                return make_state("sit", (0,), action.columns, None, won, 0, 0)

    def parse(self, text: str) -> Action:
        return actions.parse(text)

    def scores(self, state: State) -> tuple[int, ...]:
        return state.won

    def result(self, state: State) -> Result | None:
        return self._ending(state.won, state.quiet_turns, state.passes)

    def view(self, state: State, seat: int | None) -> View:
        directions = () if state.south is None else tuple(self._direction(state, s) for s in (0, 1))
        return view_of(state, seat, directions, self.result(state))

    def sample(self, view: View, rng: Random) -> State:
        return state_of(view)

    def redact(self, state: State, action: object, seat: int, viewer: int | None) -> str:
        return str(action)

    def _direction(self, state: State, seat: int) -> int:
        return -1 if self.arrows == "opposed" and seat != state.south else 1

    def _ending(self, won: tuple[int, ...], quiet_turns: int, passes: int) -> Result | None:
        if PIECES_TO_WIN in won:
            return Result((won.index(PIECES_TO_WIN),), "three_pieces")
        if passes == PASSES_TO_DRAW:
            return Result((), "two_passes")
        return Result((), "no_progress") if quiet_turns == self.draw_after else None

    def _next_turn(
        self,
        mover: int,
        columns: Columns,
        south: int | None,
        won: tuple[int, ...],
        quiet_turns: int,
        passes: int,
    ) -> State:
        if self._ending(won, quiet_turns, passes) is not None:
            return make_state("over", (), columns, south, won, quiet_turns, passes)
        return make_state("move", (1 - mover,), columns, south, won, quiet_turns, passes)
