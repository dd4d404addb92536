"""Every game as a Gymnasium environment: one seat against bots.

Importing this module registers an id for each built-in game, such as ``boardrules/qwixx-v1``.
"""

import copy
from collections.abc import Sequence
from random import Random
from typing import Any, Final

import attrs

from boardrules import catalog
from boardrules.adapters.payoffs import Payoff, paid
from boardrules.adapters.task import (
    MAX_MOVES,
    MOST_STARTS,
    RENDER_MODES,
    RenderMode,
    Task,
    escaped,
    extra,
    rendered,
    task_for,
)
from boardrules.bots.builtin import Bot, read_bot
from boardrules.core.causes import ArgumentCause
from boardrules.core.errors import BoardRulesError, IllegalAction, InvalidSetup, Violation
from boardrules.core.match import Match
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

_ENTRY_POINT: Final = f"{__name__}:_make"
_METADATA: Final = {"render_modes": list(RENDER_MODES), "render_fps": 1}


def env(
    name: str | GameSpec | Rules,
    *,
    opponents: str | Bot | Sequence[str | Bot] = "heuristic",
    seat: int | None = None,
    payoff: Payoff = None,
    max_moves: int = MAX_MOVES,
    render_mode: RenderMode | None = None,
    **options: object,
) -> Any:
    """A ``gymnasium.Env`` for one ``seat``, or for one that is drawn at each reset.

    ``opponents`` is a bot for all other seats, or a list with one for each, from the next seat up.
    The mask is ``info["action_mask"]`` and ``action_masks()``. An illegal number changes nothing,
    and gives its reason in ``info["violation"]``. The only reward is the ``payoff`` at the end:
    by default the score in a game that is played for it, and otherwise 1 for a win.
    After ``max_moves`` decisions of all seats the game is truncated. ``match`` is the game.
    """
    problems = Problems()
    several = isinstance(opponents, list | tuple)
    given: Any = opponents if several else [opponents]
    bots = [read_bot(bot, problems) for bot in given]
    task = task_for(name, payoff, max_moves, options, problems, render_mode)
    others = task.rules.players - 1
    if not several:
        bots *= others
    elif len(bots) != others:
        problems.add(
            ArgumentCause.BOT_PER_OTHER_SEAT(name="opponents", needed=others, given=len(bots))
        )
    own = None if seat is None else problems.integer(seat, "seat", 0, others)
    problems.report()
    made = _Environment(task, tuple(bots), own, render_mode)
    arguments = {"opponents": opponents, "seat": seat, "payoff": payoff, "max_moves": max_moves}
    made.spec = EnvSpec(
        _id_of(task.rules.name, task.encoding.version),
        entry_point=_ENTRY_POINT,
        kwargs={"name": name, "render_mode": render_mode, **arguments, **options},
    )
    if not catalog.is_built_in(task.rules.name):
        gymnasium.registry.pop(made.spec.id, None)
        gymnasium.register(made.spec.id, _ENTRY_POINT, kwargs={"name": _Uncopied(name)})
    return made


def _id_of(name: str, version: int) -> str:
    return f"boardrules/{escaped(name, keep='._')}-v{version}"


def _make(**arguments: Any) -> Any:
    """What ``gymnasium.make`` calls. An illegal number counts as a move here, so episodes end."""
    if (mode := arguments.get("render_mode")) not in (None, *RENDER_MODES):
        raise _NoSuchRenderMode(f"render_mode must be 'ansi' or 'human', not {shown(mode)}")
    made = env(**{k: v.value if isinstance(v, _Uncopied) else v for k, v in arguments.items()})
    made.counts_refusals = True
    return made


_make.metadata = _METADATA  # type: ignore[attr-defined]  # for the mode "ansi_list"


class _NoSuchRenderMode(InvalidSetup, TypeError):
    """Stable-Baselines3 asks for "rgb_array" first, and does without it only on a TypeError."""

    def __init__(self, problems: Any) -> None:
        super().__init__([problems] if isinstance(problems, str) else problems)


@attrs.frozen
class _Uncopied:
    """An argument in a spec. Gymnasium deep-copies those, which would freeze a learning bot."""

    value: Any

    def __deepcopy__(self, _: object) -> "_Uncopied":
        return self


def _holds_code(value: object) -> bool:
    return callable(value) or (isinstance(value, list | tuple) and any(map(callable, value)))


class _Environment(gymnasium.Env[Any, Any]):
    def __init__(
        self, task: Task, bots: tuple[Bot, ...], seat: int | None, render_mode: str | None
    ) -> None:
        self.metadata = copy.deepcopy(_METADATA)
        self.counts_refusals = False
        self._spec: EnvSpec | None = None
        self.render_mode = render_mode
        self.action_space = gymnasium.spaces.Discrete(task.encoding.actions)
        self.observation_space = gymnasium.spaces.Box(0, 1, (task.encoding.size,), np.float32)
        self._task, self._bots, self._fixed_seat = task, bots, seat
        self._match: Match | None = None
        self._seat, self._moves = 0, 0
        self._rng = Random(0)  # the bots', until a reset
        self._legal: dict[int, Any] = {}

    @property
    def spec(self) -> EnvSpec | None:
        return self._spec

    @spec.setter
    def spec(self, spec: EnvSpec | None) -> None:
        """``gymnasium.make`` sets a spec of its own, whose bots must not be copied either."""
        if spec is not None:
            spec.kwargs = {k: _Uncopied(v) if _holds_code(v) else v for k, v in spec.kwargs.items()}
        self._spec = spec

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
            problems.must_be("seed", ArgumentCause.NEGATIVE_SEED, seed)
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
        has_stopped = task.stops(game, moves)
        try:
            if has_stopped:
                raise IllegalAction(SharedReason.GAME_OVER())
            number = int(action) if isinstance(action, np.integer) else action
            game = task.after(game, number, self._legal)
        except IllegalAction as error:
            violation, moves = error.violation, moves + self.counts_refusals
        else:
            game, moves = self._bots_play(game, self._seat, self._rng, moves + 1)
        stopped, over = task.stops(game, moves), game.is_terminal()
        if stopped and not has_stopped:
            reward = paid(task.payoff, game, self._seat)
        self._match, self._moves = game, moves
        observation, info = self._seen(violation, stopped)
        return observation, reward, over, stopped and not over, info

    def render(self) -> Any:
        """The seat's view as text, or ``None`` without a ``render_mode``."""
        return rendered(self.match.view(self._seat), self.render_mode)

    def _opening(
        self, seed: int | None, options: object, draws: Any
    ) -> tuple[Match, int, Random, int]:
        """A game at the seat's first decision, the seat, the bots' chance, and the moves so far."""
        task, rng = self._task, Random(draws.bytes(16))
        for _ in range(MOST_STARTS):
            number = int.from_bytes(draws.bytes(16)) if seed is None else seed
            game, seat = task.start(number, options, Problems()), self._fixed_seat
            if seat is None:
                seat = int(draws.integers(task.rules.players))
            game, moves = self._bots_play(game, seat, rng, 0)
            if not task.stops(game, moves):
                return game, seat, rng, moves
            seed = None  # Gymnasium has no episode without a step
        raise BoardRulesError(
            f"{MOST_STARTS} games in a row stopped before the seat's first decision; "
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
        return np.frombuffer(task.encoding.observe_bytes(view)).astype(np.float32), info


def _register_built_in_games() -> None:
    for spec in map(catalog.spec_named, catalog.BUILT_IN):
        if spec.encoding is not None:
            name = _id_of(spec.name, spec.encoding.VERSION)
            gymnasium.register(name, _ENTRY_POINT, kwargs={"name": spec.name})


_register_built_in_games()
