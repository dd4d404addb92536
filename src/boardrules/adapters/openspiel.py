"""Every game as an OpenSpiel game, for the algorithms in ``open_spiel.python``."""

import functools
import hashlib
import json
from collections.abc import Callable
from random import Random
from typing import Any, Final

import attrs

from boardrules import catalog
from boardrules.adapters.task import MAX_MOVES, Payoff, Task, extra, task_for
from boardrules.core.errors import BoardRulesError, IllegalAction
from boardrules.core.match import Match, in_state
from boardrules.core.plugins import spec_of
from boardrules.core.protocols import Rules
from boardrules.core.reasons import SharedReason
from boardrules.core.values import CHANCE
from boardrules.kit.notation import unreadable

with extra("openspiel"):
    import numpy as np
    import pyspiel

__all__ = ["load"]

_MOST_OUTCOMES: Final = 64  # of one die, card or piece


def load(
    name: str | Rules, *, payoff: Payoff = "score", max_moves: int = MAX_MOVES, **options: object
) -> Any:
    """A ``pyspiel.Game``. Each of its states has the game so far as ``match``.

    Returns come at the end: each seat's ``"score"``, or 1 for a ``"win"``. A game stops after
    ``max_moves`` nodes, chance included.
    """
    task = task_for(name, payoff, max_moves, options)
    arguments = {"payoff": task.payoff, "max_moves": task.max_moves, "position": task.position}
    # OpenSpiel names a game by one string, in which JSON's punctuation has other meanings.
    setup = "x" + json.dumps({**arguments, **task.rules.options}).encode().hex()
    spec = spec_of(task.rules)
    return _registered(task.rules.name, spec.title, spec.players)({"setup": setup}, task)


@functools.cache
def _registered(name: str, title: str, players: range) -> Any:
    """The class of a game. OpenSpiel can only copy a game by name once it is registered."""
    kinds = pyspiel.GameType
    kind = kinds(
        short_name=f"boardrules_{name.replace('.', '_')}",
        long_name=title,
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.GENERAL_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=players[-1],
        min_num_players=players[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"setup": "x"},
    )
    game = type(kind.short_name, (_Game,), {"kind": kind, "game_name": name})
    pyspiel.register_game(kind, game)
    return game


@attrs.frozen
class _Node:
    """All that a state is. It never changes, so a clone can share it."""

    task: Task
    match: Match
    # For each seat and then a spectator, a digest of its log. The log itself would make every
    # information state as long as the game.
    recall: tuple[bytes, ...]
    sealed: tuple[tuple[object, object, int], ...] = ()  # moves that no log shows yet
    parts: tuple[str, ...] = ()  # of the chance event that is under way
    length: int = 0
    sampled: bool = False

    def __deepcopy__(self, _: object) -> "_Node":
        return self

    def after(self, action: object) -> "_Node":
        game, rules = self.match.apply(action), self.task.rules
        sealed = (*self.sealed, (self.match.state, action, self.match.actors()[0]))
        recall = self.recall
        if game.prompt_number != self.match.prompt_number:
            logs = [
                repr(
                    [
                        (seat, rules.redact(state, move, seat, viewer))
                        for state, move, seat in sealed
                    ]
                )
                for viewer in (*range(rules.players), None)
            ]
            pairs = zip(recall, logs, strict=True)
            recall = tuple(
                hashlib.blake2b(d + log.encode(), digest_size=16).digest() for d, log in pairs
            )
            sealed = ()
        return _Node(self.task, game, recall, sealed, (), self.length + 1, self.sampled)


class _Game(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, params: dict[str, str] | None = None, task: Task | None = None) -> None:
        params = params or {"setup": "x"}
        if task is None:
            given = json.loads(bytes.fromhex(params["setup"][1:]) or "{}")
            payoff, limit = given.pop("payoff", "score"), given.pop("max_moves", MAX_MOVES)
            task = task_for(self.game_name, payoff, limit, given)
        low, high = task.encoding.score_range if task.payoff == "score" else (0, 1)
        info = pyspiel.GameInfo(
            num_distinct_actions=task.encoding.actions,
            max_chance_outcomes=_MOST_OUTCOMES,
            num_players=task.rules.players,
            min_utility=float(low),
            max_utility=float(high),
            utility_sum=None,
            max_game_length=task.max_moves,
        )
        super().__init__(self.kind, info, params)
        first = catalog.new(task.rules, chance="manual", position=task.position)
        self._root = _Node(task, first, (b"",) * (task.rules.players + 1))

    def __reduce__(self) -> tuple[object, ...]:
        task = self._root.task
        arguments = {"payoff": task.payoff, "max_moves": task.max_moves, "position": task.position}
        return functools.partial(load, task.rules, **arguments), ()

    def new_initial_state(self) -> "_State":
        return _State(self, self._root)

    def make_py_observer(self, iig_obs_type: Any = None, params: object = None) -> "_Observer":
        return _Observer(self._root.task, iig_obs_type)


class _State(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: _Game, node: _Node) -> None:
        super().__init__(game)
        self._node = node

    @property
    def match(self) -> Match:
        if self._node.sampled:
            raise BoardRulesError("a resampled state has no history, so it has no match")
        return self._node.match

    def is_terminal(self) -> bool:
        node = self._node
        return node.match.is_terminal() or node.length >= node.task.max_moves

    def current_player(self) -> int:
        if self.is_terminal():
            return int(pyspiel.PlayerId.TERMINAL)
        seat = self._node.match.actors()[0]
        return int(pyspiel.PlayerId.CHANCE) if seat == CHANCE else seat

    def returns(self) -> list[float]:
        task = self._node.task
        return task.payoffs(self._node.match) if self.is_terminal() else [0.0] * task.rules.players

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [(number, float(odds)) for number, odds in enumerate(self._odds().values())]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "_State":
        node = self._node
        state = node.task.rules.sample(node.match.view(player), Random(sampler()))
        # What the others remember is their secret, so they are left with what is public.
        recall = tuple(own if s == player else node.recall[-1] for s, own in enumerate(node.recall))
        sampled = _Node(node.task, in_state(node.match, state), recall, (), (), node.length, True)
        return _State(self.get_game(), sampled)

    def _odds(self) -> dict[str, Any]:
        event = self._node.match.pending_chance()
        return {} if event is None else event.odds(self._node.parts)

    def _legal_actions(self, player: int) -> list[int]:
        return self._node.task.numbers(self._node.match, player)

    def _apply_action(self, action: int) -> None:
        node = self._node
        if self.is_terminal():
            raise IllegalAction(SharedReason.GAME_OVER())
        event = node.match.pending_chance()
        if event is None:
            view = node.match.view(node.match.actors()[0])
            self._node = node.after(node.task.encoding.action(view, action))
            return
        choices = list(self._odds())
        if not 0 <= action < len(choices):
            raise unreadable(action, f"this chance node has the outcomes 0 to {len(choices) - 1}")
        parts = (*node.parts, choices[action])
        if event.odds(parts):
            self._node = attrs.evolve(node, parts=parts, length=node.length + 1)
        else:
            self._node = node.after(event.outcome(parts))

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return dict(enumerate(self._odds())).get(action, f"outcome {action}")
        try:
            return str(self._node.task.encoding.action(self._node.match.view(player), action))
        except IllegalAction:
            return f"action {action}"

    def __str__(self) -> str:
        """The referee's account: it holds every secret."""
        return f"{self._node.match.state!r} {' '.join(self._node.parts)}"


class _Observer:
    def __init__(self, task: Task, kind: Any) -> None:
        self._recalls = kind is not None and kind.perfect_recall
        self._public = kind is not None and kind.private_info == pyspiel.PrivateInfoType.NONE
        self.tensor = None if self._recalls else np.zeros(task.encoding.size, np.float32)
        self.dict = {} if self._recalls else {"observation": self.tensor}

    def set_from(self, state: _State, player: int) -> None:
        if self.tensor is not None:
            node = state._node
            self.tensor[:] = node.task.encoding.observe(node.match.view(self._viewer(player)))

    def string_from(self, state: _State, player: int) -> str:
        node, viewer = state._node, self._viewer(player)
        view = node.match.view(viewer)
        if not self._recalls:
            return str(view)
        return f"{node.recall[-1 if viewer is None else viewer].hex()} {view!r}"

    def _viewer(self, player: int) -> int | None:
        return None if self._public else player
