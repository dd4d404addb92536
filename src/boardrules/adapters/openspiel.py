"""Every game as an OpenSpiel game, for the algorithms in ``open_spiel.python``."""

import functools
import hashlib
import json
import secrets
import weakref
from collections.abc import Callable, Mapping
from random import Random
from typing import Any, Final

import attrs

from boardrules import catalog
from boardrules.adapters.parts import Parts, faces, resample, shown_to
from boardrules.adapters.payoffs import Payoff, bounds, constant_sum
from boardrules.adapters.task import MAX_MOVES, Task, extra, short_name, task_for
from boardrules.core.causes import ArgumentCause
from boardrules.core.errors import BoardRulesError, IllegalAction, InvalidSetup
from boardrules.core.match import Match, in_state
from boardrules.core.plugins import spec_of
from boardrules.core.protocols import Rules
from boardrules.core.reasons import SharedReason
from boardrules.core.referee import unreadable
from boardrules.core.spec import GameSpec
from boardrules.core.validation import Problems
from boardrules.core.values import CHANCE

with extra("openspiel"):
    import numpy as np
    import pyspiel

__all__ = ["load"]

# Of one die, card or piece. OpenSpiel asks for a bound before play, when the rules cannot tell
# which events will come, so this one is far above the largest die.
_MOST_OUTCOMES: Final = 10_000
_MOST_DICE: Final = 1000

# OpenSpiel copies a game by its name. Where a name and options do not make the same rules again
# (a wrapper, a function as house rule or payoff), the name holds a key to this table.
_UNNAMED: Final[weakref.WeakValueDictionary[str, Task]] = weakref.WeakValueDictionary()


def load(
    name: str | GameSpec | Rules,
    *,
    payoff: Payoff = None,
    max_moves: int = MAX_MOVES,
    **options: object,
) -> Any:
    """A ``pyspiel.Game``. Each of its states has the game so far as ``match``.

    Returns come at the end: each seat's ``"score"``, 1 for a ``"win"``, its ``"share"`` of one win
    (constant-sum), its ``"margin"`` over the best other side (zero-sum for two equal sides), or
    ``payoff(match, seat)``. The default is the score in a game that is played for it, and otherwise
    the win. A game stops after ``max_moves`` nodes, chance included.
    """
    task = task_for(name, payoff, max_moves, options, Problems())
    named = not callable(task.payoff) and _has_a_name(task.rules)
    return _game(task, None if named else secrets.token_hex(8))


def _has_a_name(rules: Rules) -> bool:
    options: dict[str, Any] = {**rules.options, "chance": "manual"}
    try:
        named = catalog.new(rules.name, **options).rules
    except InvalidSetup:
        return False
    return type(named) is type(rules) and named == rules


def _game(task: Task, key: str | None) -> Any:
    setup: object = key
    if key is None:
        arguments = {"payoff": task.payoff, "max_moves": task.max_moves, "position": task.position}
        setup = {**arguments, **task.rules.options}
    else:
        task = _UNNAMED.setdefault(key, task)
    spec = spec_of(task.rules)
    # OpenSpiel names a game by one string, in which JSON's punctuation has other meanings.
    params = {"setup": "x" + json.dumps(setup).encode().hex()}
    return _registered(task.rules.name, spec.title, spec.players)(params, task)


def _task_named(name: str, setup: str | dict[str, Any]) -> Task:
    if isinstance(setup, dict):
        payoff, limit = setup.pop("payoff", None), setup.pop("max_moves", MAX_MOVES)
        return task_for(name, payoff, limit, setup, Problems())
    if (task := _UNNAMED.get(setup)) is None:
        raise BoardRulesError(
            f"this game of {name} has rules or a payoff that its name cannot make again, and this "
            "process does not hold them; pickle the game or the state itself"
        )
    return task


@functools.cache
def _registered(name: str, title: str, players: range) -> Any:
    """The class of a game. OpenSpiel can only copy a game by name once it is registered."""
    game = type(short_name(name), (_Game,), {"game_name": name})
    pyspiel.register_game(_game_type(name, title, players, None), game)
    return game


def _game_type(name: str, title: str, players: range, total: int | None) -> Any:
    kinds, sums = pyspiel.GameType, pyspiel.GameType.Utility
    return kinds(
        short_name=short_name(name),
        long_name=title,
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility={None: sums.GENERAL_SUM, 0: sums.ZERO_SUM, 1: sums.CONSTANT_SUM}[total],
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=players[-1],
        min_num_players=players[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"setup": "x"},
    )


@attrs.frozen
class _Node:
    """All that a state is. It never changes, so a clone can share it."""

    task: Task
    match: Match
    # For each seat and then a spectator, a digest of its log. The log itself would make every
    # information state as long as the game.
    recall: tuple[bytes, ...]
    sealed: tuple[tuple[object, object, int], ...] = ()  # moves that no log shows yet
    parts: Parts = ()  # of the chance event that is under way
    length: int = 0
    sampled: bool = False

    def __deepcopy__(self, _: object) -> "_Node":
        return self

    def __reduce__(self) -> tuple[object, ...]:
        # A match is pickled as its history, and a resampled one has none.
        past = self.match.state if self.sampled else self.match
        rest = self.recall, self.sealed, self.parts, self.length
        return _unpickled_node, (self.task, self.sampled, past, rest)

    def after(self, action: object) -> "_Node":
        game, rules = self.match.apply(action), self.task.rules
        sealed = (*self.sealed, (self.match.state, action, self.match.actors()[0]))
        recall = self.recall
        if game.prompt_number != self.match.prompt_number:
            logs = (
                [(seat, rules.redact(state, move, seat, viewer)) for state, move, seat in sealed]
                for viewer in (*range(rules.players), None)
            )
            recall = tuple(
                hashlib.blake2b(digest + repr(log).encode(), digest_size=16).digest()
                for digest, log in zip(recall, logs, strict=True)
            )
            sealed = ()
        return _Node(self.task, game, recall, sealed, (), self.length + 1, self.sampled)


def _first_match(task: Task) -> Match:
    return catalog.new(task.rules, chance="manual", position=task.position)


def _unpickled_node(
    task: Task, sampled: bool, past: Any, rest: tuple[Any, Any, Parts, int]
) -> _Node:
    return _Node(task, in_state(_first_match(task), past) if sampled else past, *rest, sampled)


def _unpickled_state(game: Any, history: str, attributes: dict[str, object]) -> Any:
    state = game.deserialize_state(history)
    vars(state).update(attributes)
    return state


class _Game(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, params: dict[str, str] | None = None, task: Task | None = None) -> None:
        params = params or {"setup": "x"}
        setup = json.loads(bytes.fromhex(params["setup"][1:]) or "{}")
        task = task or _task_named(self.game_name, setup)
        total = constant_sum(task.payoff, task.rules)
        low, high = bounds(task.payoff, task.rules, task.encoding.score_range)
        info = pyspiel.GameInfo(
            num_distinct_actions=task.encoding.actions,
            max_chance_outcomes=_MOST_OUTCOMES,
            num_players=task.rules.players,
            min_utility=float(low),
            max_utility=float(high),
            utility_sum=total,
            max_game_length=task.max_moves,
        )
        spec = spec_of(task.rules)  # two games of one name share a class, but not a type
        super().__init__(_game_type(self.game_name, spec.title, spec.players, total), info, params)
        self._key = setup if isinstance(setup, str) else None
        self._root = _Node(task, _first_match(task), (b"",) * (task.rules.players + 1))

    def __reduce__(self) -> tuple[object, ...]:
        return _game, (self._root.task, self._key)

    def new_initial_state(self) -> "_State":
        return _State(self, self._root)

    def make_py_observer(self, iig_obs_type: Any = None, params: object = None) -> "_Observer":
        if isinstance(iig_obs_type, Mapping):  # how `make_observer(params)` arrives
            iig_obs_type, params = None, iig_obs_type
        return _Observer(self._root.task, iig_obs_type, params or {})


class _State(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: _Game, node: _Node) -> None:
        super().__init__(game)
        self.node = node

    # OpenSpiel's own copies go through the game's name, which a new process does not know.
    def __reduce__(self) -> tuple[object, ...]:
        bare = self.clone()
        vars(bare).clear()
        return _unpickled_state, (self.get_game(), bare.serialize(), vars(self))

    def __deepcopy__(self, _: object) -> Any:
        return self.clone()

    def __copy__(self) -> Any:
        return self.clone()

    @property
    def match(self) -> Match:
        if self.node.sampled:
            raise BoardRulesError("a resampled state has no history, so it has no match")
        return self.node.match

    def is_terminal(self) -> bool:
        node = self.node
        return node.task.stops(node.match, node.length)

    def current_player(self) -> int:
        if self.is_terminal():
            return int(pyspiel.PlayerId.TERMINAL)
        seat = self.node.match.actors()[0]
        return int(pyspiel.PlayerId.CHANCE) if seat == CHANCE else seat

    def returns(self) -> list[float]:
        task = self.node.task
        return task.payoffs(self.node.match) if self.is_terminal() else [0.0] * task.rules.players

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [(number, float(odds)) for number, odds in enumerate(self._odds().values())]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "_State":
        node = self.node
        state, parts = resample(node.match, node.parts, player, Random(sampler()))
        # What the others remember is their secret, so they are left with what is public.
        recall = tuple(own if s == player else node.recall[-1] for s, own in enumerate(node.recall))
        match = in_state(node.match, state)
        sampled = _Node(node.task, match, recall, (), parts, node.length, True)
        return _State(self.get_game(), sampled)

    def _odds(self) -> dict[str, Any]:
        event = self.node.match.pending_chance()
        odds = {} if event is None else event.odds(self.node.parts)
        if len(odds) > _MOST_OUTCOMES:
            raise BoardRulesError(
                f"a chance node may have {_MOST_OUTCOMES:,} outcomes, but one of "
                f"{self.node.task.rules.name} has {len(odds):,}; give its odds in smaller parts"
            )
        return odds

    def _legal_actions(self, player: int) -> list[int]:
        match = self.node.match
        return sorted(self.node.task.legal(match, player, match.view(player)))

    def _apply_action(self, action: int) -> None:
        node = self.node
        if self.is_terminal():
            raise IllegalAction(SharedReason.GAME_OVER())
        event = node.match.pending_chance()
        if event is None:
            view = node.match.view(node.match.actors()[0])
            self.node = node.after(node.task.encoding.action(view, action))
            return
        choices = list(self._odds())
        if not 0 <= action < len(choices):
            raise unreadable(action, f"this chance node has the outcomes 0 to {len(choices) - 1}")
        parts = (*node.parts, choices[action])
        if event.odds(parts):
            self.node = attrs.evolve(node, parts=parts, length=node.length + 1)
        else:
            self.node = node.after(event.outcome(parts))

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return dict(enumerate(self._odds())).get(action, f"outcome {action}")
        try:
            return str(self.node.task.encoding.action(self.node.match.view(player), action))
        except IllegalAction:
            return f"action {action}"

    def __str__(self) -> str:
        """The referee's account: it holds every secret."""
        return f"{self.node.match.state!r} {' '.join(self.node.parts)}"


class _Observer:
    def __init__(self, task: Task, kind: Any, params: object) -> None:
        problems, private = Problems(), pyspiel.PrivateInfoType
        given = problems.fields(params, "params", optional=["dice"])
        dice = problems.integer(given.get("dice", 0), "dice", 0, _MOST_DICE)
        if kind is not None and (not kind.public_info or kind.private_info == private.ALL_PLAYERS):
            problems.add(ArgumentCause.OBSERVER_KIND())
        self._recalls = kind is not None and kind.perfect_recall
        self._public = kind is not None and kind.private_info == private.NONE
        if self._recalls and dice:
            problems.add(ArgumentCause.DICE_WITH_RECALL())
        problems.report()
        self.tensor: Any = None
        self.dict: dict[str, Any] = {}
        if not self._recalls:
            size = task.encoding.size
            self.tensor = np.zeros(size + dice, np.float32)
            self.dict["observation"] = self.tensor[:size]
            if dice:
                self.dict["dice"] = self.tensor[size:]

    def set_from(self, state: _State, player: int) -> None:
        node, viewer = state.node, self._viewer(player)
        if self.tensor is not None:
            seen = node.task.encoding.observe_bytes(node.match.view(viewer))
            self.dict["observation"][:] = np.frombuffer(seen)
        if (dice := self.dict.get("dice")) is not None:
            rolled = faces(node.match, node.parts, viewer)[: len(dice)]
            dice[:] = rolled + [0.0] * (len(dice) - len(rolled))

    def string_from(self, state: _State, player: int) -> str:
        node, viewer = state.node, self._viewer(player)
        view, parts = node.match.view(viewer), shown_to(node.match, node.parts, viewer)
        so_far = f"\nSo far: {' '.join(parts)}" if parts else ""
        if not self._recalls:
            return f"{view}{so_far}"
        return f"{node.recall[-1 if viewer is None else viewer].hex()} {view!r}{so_far}"

    def _viewer(self, player: int) -> int | None:
        return None if self._public else player
