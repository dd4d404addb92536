"""Playing a study's games. Each depends only on the study's seed and its own number."""

import contextlib
import math
import pickle
import time
import traceback
from array import array
from collections.abc import Callable, Iterator, Mapping
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

import attrs

from boardrules.core.errors import BoardRulesError, IllegalAction
from boardrules.core.match import Match, with_chance
from boardrules.core.protocols import Rules
from boardrules.core.records import MAX_MOVES
from boardrules.core.seeds import Stream, key_from, seed_for
from boardrules.core.starting import start
from boardrules.core.validation import Problems, shown
from boardrules.core.values import CHANCE
from boardrules.simulation.entrants import Entrant
from boardrules.simulation.seating import Seating

if TYPE_CHECKING:
    from boardrules.simulation.playtest.report import Playtest
    from boardrules.simulation.report import Report
    from boardrules.simulation.tournaments import Tournament

Measure: TypeAlias = Callable[[Match], float]
Roles: TypeAlias = Callable[[Match, int], str]


class SimulationError(BoardRulesError):
    """A study stopped. If a bot or a measure was at fault, the attributes say where.

    ``bot`` or ``measure`` is its name, ``game`` the game's number, ``seed`` the study's seed, and
    ``record`` the game up to that move, for ``from_json``. ``report`` is the partial ``Report``,
    ``Tournament`` or ``Playtest`` of the games before it, or ``None`` if there are none.
    """

    bot: str | None = None
    measure: str | None = None
    game: int | None = None
    seed: int | None = None
    record: str | None = None
    report: "Report | Tournament | Playtest | None" = None

    def __reduce__(self) -> tuple[Any, ...]:
        state = dict(vars(self))
        try:
            pickle.dumps(self.report)
        except Exception:  # a report holds its bots, and a lambda must not hide the error
            del state["report"]
        return type(self), self.args, state


def with_traceback_of(failure: SimulationError, cause: Exception) -> SimulationError:
    """Add the traceback of ``cause`` as a note, which unlike a traceback survives pickling."""
    failure.add_note("".join(traceback.format_exception(cause)))
    return failure


@contextlib.contextmanager
def keeping(so_far: Callable[[], "Report | Tournament | Playtest | None"]) -> Iterator[None]:
    """If an error of ours or Ctrl-C stops the games, give it the result so far as ``report``."""
    try:
        yield
    except (BoardRulesError, KeyboardInterrupt) as stop:
        vars(stop)["report"] = so_far()
        raise


class Outcome(NamedTuple):
    """How one game ended."""

    scores: tuple[int, ...]
    shares: list[float]
    length: int
    ending: str
    measured: list[float]
    roles: list[str]


@attrs.define
class Outcomes:
    """How games ended, in a few bytes each.

    Scores, shares and roles have an entry per game and seat. ``measured`` has one per game and
    measure.
    """

    scores: "array[int]" = attrs.Factory(lambda: array("q"))
    shares: "array[float]" = attrs.Factory(lambda: array("d"))
    lengths: "array[int]" = attrs.Factory(lambda: array("L"))
    endings: list[str] = attrs.Factory(list)
    measured: "array[float]" = attrs.Factory(lambda: array("d"))
    roles: list[str] = attrs.Factory(list)
    _texts: dict[str, str] = attrs.field(factory=dict, eq=False)  # so that each is kept once

    def add(self, game: Outcome) -> None:
        self.scores.extend(game.scores)
        self.shares.fromlist(game.shares)
        self.endings.append(self._texts.setdefault(game.ending, game.ending))
        self.measured.fromlist(game.measured)
        self.roles += map(self._texts.setdefault, game.roles, game.roles)
        self.lengths.append(game.length)  # last, since this is what counts the games

    def drop_unfinished(self, players: int, measures: int) -> None:
        """Take out what is there of a game that Ctrl-C kept from being added whole."""
        games = len(self.lengths)
        for column in (self.scores, self.shares, self.roles):
            del column[games * players :]
        del self.endings[games:], self.measured[games * measures :]


@attrs.frozen
class Opening:
    """Where every game starts: at the beginning, in a position, or after a match's moves."""

    rules: Rules
    position: Mapping[str, object] | None = None
    match: Match | None = None
    by_hand: bool = False  # its past has unseen cards, which only a manual record may hold

    def start(self, seed: int) -> Match:
        """The match that a game begins with, under this seed."""
        if self.match is None:
            return start(self.rules, Problems(), seed, "auto", self.position)
        return with_chance(self.match, Stream(key_from(seed)))

    def first_state(self) -> object:
        """The state that games begin in, before any chance."""
        match = self.match or start(self.rules, Problems(), None, "manual", self.position)
        return match.state

    def for_record(self, game: Match) -> Match:
        """The same match, with the kind of chance that its record needs."""
        return with_chance(game, None) if self.by_hand else game


@attrs.frozen
class Study:
    """Everything that a worker needs to play any game of a study."""

    opening: Opening
    entrants: tuple[Entrant, ...]
    seatings: tuple[Seating, ...]  # taken in turn; none where they are drawn at random
    seed: int
    measures: Mapping[str, Measure] = attrs.Factory(dict)
    roles: Roles | None = None
    repeats: int = 1  # the games in a row that have the same dice

    def seating(self, game: int) -> Seating:
        if self.seatings:
            return self.seatings[game % len(self.seatings)]
        # Each order that is drawn goes once round the table, which keeps the seats balanced.
        players = len(self.entrants)
        order = Random(seed_for(self.seed, game // players, "seats")).sample(
            range(players), players
        )
        return tuple(order[(seat - game) % players] for seat in range(players))

    def play(
        self, number: int, most: int | None = None, deadline: float | None = None
    ) -> tuple[Match, int]:
        """Play a game to its end, ``most`` decisions or a deadline. Gives it and its decisions."""
        rules, deal = self.opening.rules, number // self.repeats
        game = self.opening.start(seed_for(self.seed, deal, CHANCE))
        seats = [
            (self.entrants[index].for_game(rules), Random(seed_for(self.seed, deal, seat)))
            for seat, index in enumerate(self.seating(number))
        ]
        needs_view = [getattr(bot, "needs_view", True) for bot, _ in seats]
        for decisions in range(MAX_MOVES):
            is_late = deadline is not None and time.time() > deadline
            if not (actors := game.actors()) or decisions == most or is_late:
                return self.opening.for_record(game), decisions
            seat, actions = actors[0], game.legal_actions()
            view = rules.view(game.state, seat) if needs_view[seat] else None
            bot, rng = seats[seat]
            try:
                action = bot(view, actions, rules, rng)
            except Exception as error:
                failure = self._bot_failure(number, game, f"raised {error!r}")
                raise with_traceback_of(failure, error) from None
            try:
                game = game.apply(action)
            except IllegalAction as error:
                fault = f"returned {shown(action)}, which is refused ({error})"
                raise self._bot_failure(number, game, fault) from None
        raise SimulationError(f"game {number} has not ended after {MAX_MOVES:,} decisions")

    def run(self, number: int) -> Outcome:
        """The outcome of one game."""
        game, decisions = self.play(number)
        scores, result = game.scores(), game.result()
        winners, reason = ((), "") if result is None else (result.winners, result.reason)
        seats = range(len(scores))
        return Outcome(
            scores,
            [1 / len(winners) if seat in winners else 0.0 for seat in seats],
            decisions,
            reason,
            [self._measured(name, number, game) for name in self.measures],
            [] if self.roles is None else [self._role(self.roles, number, game, s) for s in seats],
        )

    def _role(self, roles: Roles, number: int, game: Match, seat: int) -> str:
        try:
            name = roles(game, seat)
        except Exception as error:
            failure = self._failure(number, game, f"roles raised {error!r}")
            raise with_traceback_of(failure, error) from None
        if not isinstance(name, str) or not name.strip():
            raise self._failure(number, game, f"roles returned {shown(name)}, which is not a name")
        return str(name)

    def _measured(self, name: str, number: int, game: Match) -> float:
        culprit = f"the measure {name!r}"
        try:
            value = self.measures[name](game)
        except Exception as error:
            failure = self._failure(number, game, f"{culprit} raised {error!r}")
            with_traceback_of(failure, error)
        else:
            if _is_finite(value):
                return float(value)
            fault = f"{culprit} returned {shown(value)}, which is not a finite number"
            failure = self._failure(number, game, fault)
        failure.measure = name
        raise failure

    def _bot_failure(self, number: int, game: Match, fault: str) -> SimulationError:
        seat = game.actors()[0]
        name = self.entrants[self.seating(number)[seat]].name
        fault = f"the bot {name!r} in seat {seat} {fault}"
        error = self._failure(number, self.opening.for_record(game), fault)
        error.bot = name
        return error

    def _failure(self, number: int, game: Match, fault: str) -> SimulationError:
        error = SimulationError(
            f"in game {number}, {fault}. To reproduce it, run the "
            f"same study with seed={self.seed}, games={number + 1} and workers=1, "
            "or load this error's .record with boardrules.from_json"
        )
        error.game, error.seed, error.record = number, self.seed, game.to_json()
        return error


def _is_finite(value: Any) -> bool:
    try:
        return math.isfinite(value)
    except (TypeError, ValueError, OverflowError):
        return False
