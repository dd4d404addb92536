"""Every game as a turn-based (AEC) PettingZoo environment."""

import copy
from random import Random
from typing import Any

from boardrules.adapters.payoffs import Payoff
from boardrules.adapters.task import (
    MAX_MOVES,
    MOST_STARTS,
    RENDER_MODES,
    RenderMode,
    Task,
    extra,
    rendered,
    short_name,
    task_for,
)
from boardrules.core.errors import BoardRulesError
from boardrules.core.match import Match
from boardrules.core.protocols import Rules
from boardrules.core.setup import read_seed
from boardrules.core.spec import GameSpec
from boardrules.core.validation import Problems

with extra("pettingzoo"):
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv

__all__ = ["env"]


def env(
    name: str | GameSpec | Rules,
    *,
    payoff: Payoff = None,
    max_moves: int = MAX_MOVES,
    render_mode: RenderMode | None = None,
    **options: object,
) -> Any:
    """An ``AECEnv`` with the agents ``player_0`` and up. Its ``match`` is the game in progress.

    The only reward comes at the end: each seat's ``"score"``, 1 for a ``"win"``, its ``"share"``
    of one win, its ``"margin"`` over the best other side, or ``payoff(match, seat)``. The
    default is the score in a game that is played for it, and otherwise the win. After
    ``max_moves`` decisions the game is truncated.
    """
    task = task_for(name, payoff, max_moves, options, Problems(), render_mode)
    return _Environment(task, render_mode)


class _Environment(AECEnv):  # type: ignore[misc]
    def __init__(self, task: Task, render_mode: str | None) -> None:
        super().__init__()
        encoding = task.encoding
        self.metadata = {
            "name": f"{short_name(task.rules.name)}_v{encoding.version}",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(task.rules.players)]
        self.action_spaces = {a: spaces.Discrete(encoding.actions) for a in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (encoding.size,), np.float32),
                action_mask=spaces.Box(0, 1, (encoding.actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self.state_space = spaces.Box(0, 1, (task.rules.players * encoding.size,), np.float32)
        self._task = task
        self._match: Match | None = None
        self._seeds: Random | None = None
        self._legal: dict[int, Any] = {}  # of the agent to act, once it has observed

    @property
    def match(self) -> Match:
        if self._match is None:
            raise BoardRulesError("there is no match yet: call reset() first")
        return self._match

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """A seed gives the same game as it gives ``new``, and fixes those of later resets.

        The option ``"position"`` starts this one game from a position. Others are ignored.
        """
        problems = Problems()
        number = read_seed(seed, problems)
        seeds = self._seeds
        if number is not None:
            # Random drops the sign of a number, but not that of its text.
            seeds = Random(number if number >= 0 else hex(number))
        elif seeds is not None:
            seeds = copy.copy(seeds)  # a refused reset uses up no seed
            number = seeds.getrandbits(128)
        self._match, self._seeds = self._opening(number, seeds, options, problems), seeds
        self._moves, self._stopped, self._legal = 0, False, {}
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, object]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self._match.actors()[0]]

    def observe(self, agent: str) -> dict[str, Any]:
        task, game, seat = self._task, self.match, self.possible_agents.index(agent)
        view = task.rules.view(game.state, seat)
        acts = agent == self.agent_selection and not self._stopped
        if acts:
            self._legal = task.legal(game, seat, view)
        return {
            "observation": np.frombuffer(task.encoding.observe_bytes(view)).astype(np.float32),
            "action_mask": np.frombuffer(task.mask(self._legal if acts else ()), np.int8),
        }

    def state(self) -> Any:
        """Every seat's observation, seat 0 first. It holds their secrets."""
        game, encoding = self.match, self._task.encoding
        seen = [encoding.observe(game.view(seat)) for seat in range(game.rules.players)]
        return np.array(seen, np.float32).ravel()

    def step(self, action: Any) -> None:
        task, game = self._task, self.match
        if self._stopped:
            self._was_dead_step(action)
            return
        number = int(action) if isinstance(action, np.integer) else action
        game, moves = task.after(game, number, self._legal), self._moves + 1
        # A user's payoff may raise, so nothing changes before it.
        payoffs = task.payoffs(game) if task.stops(game, moves) else None
        self._match, self._moves, self._legal = game, moves, {}
        if payoffs is not None:
            self._stopped = True
            self.terminations = dict.fromkeys(self.agents, game.is_terminal())
            self.truncations = dict.fromkeys(self.agents, not game.is_terminal())
            self.rewards = dict(zip(self.agents, payoffs, strict=True))
            self._accumulate_rewards()
        else:
            self.agent_selection = self.agents[game.actors()[0]]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The spectator's view as text, or ``None`` without a ``render_mode``."""
        return rendered(self.match.view(None), self.render_mode)

    def close(self) -> None:
        """Nothing is held open."""

    def _opening(
        self, seed: int | None, seeds: Random | None, options: object, problems: Problems
    ) -> Match:
        """The first game with a decision in it: PettingZoo has no episode without a step."""
        for _ in range(MOST_STARTS):
            game = self._task.start(seed, options, problems)
            if not game.is_terminal():
                return game
            seed = None if seeds is None else seeds.getrandbits(128)
        raise BoardRulesError(
            f"{MOST_STARTS} games in a row stopped before the first decision: "
            "the first dice or cards end the game"
        )
