"""Every game as a Gymnasium environment: one seat against bots."""

import re
from collections.abc import Sequence
from random import Random
from typing import Any, Final

from boardrules.adapters.encoding import observed
from boardrules.adapters.payoffs import Payoff, paid
from boardrules.adapters.task import (
    MAX_MOVES,
    RENDER_MODES,
    RenderMode,
    Task,
    extra,
    read_render_mode,
    rendered,
    task_for,
)
from boardrules.bots.builtin import Bot, heuristic, no_heuristic, read_bot
from boardrules.core.errors import BoardRulesError, IllegalAction, Violation
from boardrules.core.match import Match
from boardrules.core.plugins import spec_of
from boardrules.core.protocols import Rules
from boardrules.core.reasons import SharedReason
from boardrules.core.setup import read_seed
from boardrules.core.spec import GameSpec
from boardrules.core.validation import Problems, shown

with extra("gymnasium"):
    import gymnasium
    import numpy as np
    from gymnasium.envs.registration import EnvSpec
    from gymnasium.utils.seeding import np_random

__all__ = ["env"]

_MOST_STARTS: Final = 100


def env(
    name: str | GameSpec | Rules,
    *,
    opponents: str | Bot | Sequence[str | Bot] = "heuristic",
    seat: int | None = None,
    payoff: Payoff = "score",
    max_moves: int = MAX_MOVES,
    render_mode: RenderMode | None = None,
    **options: object,
) -> Any:
    """A ``gymnasium.Env`` for one ``seat``, or for one that is drawn at each reset.

    ``opponents`` is a bot for all other seats, or a list with one for each, from the next seat up.
    The mask is ``info["action_mask"]`` and ``action_masks()``. An illegal number changes nothing,
    and gives its reason in ``info["violation"]``. The only reward is the ``payoff`` at the end.
    After ``max_moves`` decisions of all seats the game is truncated. ``match`` is the game.
    """
    problems = Problems()
    read_render_mode(render_mode, problems)
    several = isinstance(opponents, list | tuple)
    given: Any = opponents if several else [opponents]
    bots = [read_bot(bot, problems) for bot in given]
    task = task_for(name, payoff, max_moves, options, problems)
    others = task.rules.players - 1
    if not several:
        bots *= others
    elif len(bots) != others:
        problems.add(f"opponents needs a bot per other seat: {others}, not {len(bots)}")
    if any(bot is heuristic for bot in bots) and spec_of(task.rules).heuristic is None:
        problems.add(no_heuristic(task.rules), "opponents")
    own = None if seat is None else problems.integer(seat, "seat", 0, others)
    problems.report()
    made = _Environment(task, tuple(bots), own, render_mode)
    arguments = {"opponents": opponents, "seat": seat, "payoff": payoff, "max_moves": max_moves}
    made.spec = EnvSpec(
        f"boardrules/{re.sub(r'[^A-Za-z0-9.]', '_', task.rules.name)}-v{task.encoding.version}",
        entry_point=f"{__name__}:env",
        kwargs={"name": name, "render_mode": render_mode, **arguments, **options},
    )
    return made


class _Environment(gymnasium.Env[Any, Any]):
    def __init__(
        self, task: Task, bots: tuple[Bot, ...], seat: int | None, render_mode: str | None
    ) -> None:
        self.metadata = {"render_modes": list(RENDER_MODES), "render_fps": 1}
        self.render_mode = render_mode
        self.action_space = gymnasium.spaces.Discrete(task.encoding.actions)
        self.observation_space = gymnasium.spaces.Box(0, 1, (task.encoding.size,), np.float32)
        self._task, self._bots, self._fixed_seat = task, bots, seat
        self._match: Match | None = None
        self._seat, self._moves = 0, 0
        self._rng = Random(0)  # the bots', until a reset
        self._legal: dict[int, Any] = {}

    @property
    def match(self) -> Match:
        if self._match is None:
            raise BoardRulesError("there is no match yet: call reset() first")
        return self._match

    def action_masks(self) -> Any:
        """1 for each legal number, under the name that MaskablePPO asks for."""
        _ = self.match
        return np.frombuffer(self._task.mask(self._legal), np.int8)

    def reset(self, *, seed: int | None = None, options: object = None) -> tuple[Any, Any]:
        """A seed gives the same game as it gives ``new``, and fixes those of later resets.

        The option ``"position"`` starts this one game from a position. Others are ignored.
        """
        task, problems = self._task, Problems()
        number = read_seed(seed, problems)
        if number is not None and number < 0:
            problems.must_be("seed", "0 or more in Gymnasium", seed)
        problems.report()
        draws = self.np_random if number is None else np_random(number)[0]
        before = draws.bit_generator.state
        try:
            game, seat, rng, moves = self._opening(number, options, draws)
        except BaseException:
            draws.bit_generator.state = before  # a refused reset uses up no seed
            raise
        if number is not None:
            self._np_random, self._np_random_seed = draws, number
        self._match, self._seat, self._rng, self._moves = game, seat, rng, moves
        return self._seen(None, task.stops(game, moves))

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        task, game, moves = self._task, self.match, self._moves
        reward, violation = 0.0, None
        try:
            if task.stops(game, moves):
                raise IllegalAction(SharedReason.GAME_OVER())
            number = int(action) if isinstance(action, np.integer) else action
            game = task.after(game, number, self._legal)
        except IllegalAction as error:
            violation = error.violation
        else:
            game, moves = self._bots_play(game, self._seat, self._rng, moves + 1)
            if task.stops(game, moves):
                reward = paid(task.payoff, game, self._seat)
            self._match, self._moves = game, moves
        stopped, over = task.stops(game, moves), game.is_terminal()
        observation, info = self._seen(violation, stopped)
        return observation, reward, over, stopped and not over, info

    def render(self) -> Any:
        """The seat's view as text."""
        return rendered(self.match.view(self._seat), self.render_mode)

    def _opening(
        self, seed: int | None, options: object, draws: Any
    ) -> tuple[Match, int, Random, int]:
        """A game at the seat's first decision, the seat, the bots' chance, and the moves so far."""
        task, rng = self._task, Random(draws.bytes(16))
        for _ in range(_MOST_STARTS):
            number = int.from_bytes(draws.bytes(16)) if seed is None else seed
            game, seat = task.start(number, options, Problems()), self._fixed_seat
            if seat is None:
                seat = int(draws.integers(task.rules.players))
            game, moves = self._bots_play(game, seat, rng, 0)
            if not task.stops(game, moves):
                return game, seat, rng, moves
            seed = None  # Gymnasium has no episode without a step
        raise BoardRulesError(
            f"{_MOST_STARTS} games in a row stopped before the seat's first decision; "
            "give another seat, an earlier position or a higher max_moves"
        )

    def _bots_play(self, game: Match, own: int, rng: Random, moves: int) -> tuple[Match, int]:
        task, rules = self._task, self._task.rules
        while not task.stops(game, moves) and (seat := game.actors()[0]) != own:
            bot = self._bots[(seat - own) % rules.players - 1]
            view = game.view(seat) if getattr(bot, "needs_view", True) else None
            action = bot(view, game.legal_actions(), rules, rng)
            try:
                game = game.apply(action)
            except IllegalAction as error:
                raise BoardRulesError(
                    f"the opponent at seat {seat} returned {shown(action)}, "
                    f"which is refused ({error})"
                ) from None
            moves += 1
        return game, moves

    def _seen(self, violation: Violation | None, stopped: bool) -> tuple[Any, dict[str, Any]]:
        task, game = self._task, self.match
        view = game.view(self._seat)
        self._legal = {} if stopped else task.legal(game, self._seat, view)
        if self.render_mode == "human":
            self.render()
        info = {"action_mask": self.action_masks(), "seat": self._seat, "violation": violation}
        return np.frombuffer(observed(task.encoding, view)).astype(np.float32), info
