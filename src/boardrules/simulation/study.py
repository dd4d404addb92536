"""A study's games: each follows from the study's seed and its own number, and nothing else."""

import copy
import hashlib
import traceback
from array import array
from collections.abc import Mapping
from random import Random

import attrs

from boardrules.bots.builtin import Bot
from boardrules.core.errors import BoardRulesError, IllegalAction
from boardrules.core.match import Match, start
from boardrules.core.protocols import Rules
from boardrules.core.records import MAX_MOVES
from boardrules.core.validation import Problems, shown
from boardrules.core.values import CHANCE


class SimulationError(BoardRulesError):
    """A study stopped. If a bot was at fault, the attributes say where.

    ``bot`` is its name, ``game`` the game's number, ``seed`` the study's seed, and ``record``
    the game up to that move, for ``from_json``.
    """

    bot: str | None = None
    game: int | None = None
    seed: int | None = None
    record: str | None = None


@attrs.define
class Outcomes:
    """How games ended, in a few bytes each. Scores and shares have an entry per seat."""

    scores: "array[int]" = attrs.Factory(lambda: array("q"))
    shares: "array[float]" = attrs.Factory(lambda: array("d"))
    lengths: "array[int]" = attrs.Factory(lambda: array("L"))
    endings: dict[str, int] = attrs.Factory(dict)

    def extend(self, more: "Outcomes") -> None:
        self.scores += more.scores
        self.shares += more.shares
        self.lengths += more.lengths
        for reason, games in more.endings.items():
            self.endings[reason] = self.endings.get(reason, 0) + games


@attrs.frozen
class Study:
    """Everything that a worker needs to play any game of a study."""

    rules: Rules
    position: Mapping[str, object] | None
    bots: tuple[Bot, ...]
    names: tuple[str, ...]
    seed: int
    rotate: bool

    def bot_at(self, game: int, seat: int) -> int:
        """The index of the bot in this seat. With rotation, each game moves them one seat up."""
        return (seat - game) % len(self.bots) if self.rotate else seat

    def play(self, number: int) -> tuple[Match, int]:
        """One game, and how many decisions it took."""
        rules, seats = self.rules, range(len(self.bots))
        game = start(rules, Problems(), self._seed_for(number, CHANCE), "auto", self.position)
        bots = [_fresh(self.bots[self.bot_at(number, seat)]) for seat in seats]
        rngs = [Random(self._seed_for(number, seat)) for seat in seats]
        looking = [getattr(bot, "needs_view", True) for bot in bots]
        decisions = 0
        while actors := game.actors():
            seat, bot = actors[0], bots[actors[0]]
            view = rules.view(game.state, seat) if looking[seat] else None
            actions = game.legal_actions()
            try:
                action = bot(view, actions, rules, rngs[seat])
            except Exception as error:
                failure = self._failure(number, game, f"raised {error!r}")
                # A worker's traceback does not cross to the caller, but a note does.
                failure.add_note("".join(traceback.format_exception(error)))
                raise failure from None
            try:
                game = game.apply(action)
            except IllegalAction as error:
                fault = f"returned {shown(action)}, which is refused ({error})"
                raise self._failure(number, game, fault) from None
            decisions += 1
            if decisions == MAX_MOVES:
                raise SimulationError(f"game {number} has not ended after {MAX_MOVES:,} decisions")
        return game, decisions

    def play_all(self, numbers: range) -> Outcomes:
        """The outcomes of these games."""
        outcomes = Outcomes()
        for number in numbers:
            game, decisions = self.play(number)
            scores, result = game.scores(), game.result()
            winners, reason = ((), "") if result is None else (result.winners, result.reason)
            outcomes.scores.extend(scores)
            outcomes.shares.extend(
                [1 / len(winners) if s in winners else 0 for s in range(len(scores))]
            )
            outcomes.lengths.append(decisions)
            outcomes.endings[reason] = outcomes.endings.get(reason, 0) + 1
        return outcomes

    def _seed_for(self, game: int, seat: int) -> int:
        """Hashed, so that a bot's generator tells nothing of the dice or of another bot."""
        text = f"{self.seed:x} {game} {seat}"
        return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=16).digest())

    def _failure(self, number: int, game: Match, fault: str) -> SimulationError:
        seat = game.actors()[0]
        name = self.names[self.bot_at(number, seat)]
        error = SimulationError(
            f"in game {number}, the bot {name!r} in seat {seat} {fault}. To reproduce it, run the "
            f"same study with seed={self.seed}, games={number + 1} and workers=1, "
            "or load this error's .record with boardrules.from_json"
        )
        error.bot, error.game, error.seed, error.record = name, number, self.seed, game.to_json()
        return error


def _fresh(bot: Bot) -> Bot:
    """A copy for one seat of one game, so that what a bot remembers cannot depend on workers."""
    try:
        return copy.deepcopy(bot)
    except Exception:  # it holds a lock, a socket or the like, so it has to be shared
        return bot
