"""A conformance suite for any ``Rules``, the built-in ones or your own. It needs no pytest."""

import contextlib
import functools
import io
import json
import pickle
import re
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, Final

from boardrules import catalog
from boardrules.catalog.loading import from_json
from boardrules.core.data import to_data
from boardrules.core.errors import InvalidRecord, InvalidSetup, Violation
from boardrules.core.match import Match
from boardrules.core.protocols import Rules
from boardrules.core.spec import GameSpec
from boardrules.core.validation import Problems
from boardrules.core.values import CHANCE
from boardrules.testing.census import Census
from boardrules.testing.promises import BrokenPromise, any_move, require, seats_to_act
from boardrules.testing.told import Told

__all__ = ["ConformanceError", "check_rules"]

_OPENING: Final = 100  # every state this early in a game is examined; after it, one in ten
_CANDIDATES: Final = 12
_TOLD: Final = 40  # states per game whose events, prompts and clicks are examined
_PICTURES: Final = 5  # per game
_SIGHTINGS: Final = 3
_WITNESSES: Final = 200  # real games that must keep a rule before a sample is held to it


class ConformanceError(AssertionError):
    """Rules failed a check. ``check`` names it, and ``record`` is the game up to that point."""

    check: str
    record: str | None


def check_rules(
    rules: Rules | GameSpec | str,
    *,
    games: int = 3,
    seed: int = 0,
    max_moves: int = 20_000,
    position: Mapping[str, object] | None = None,
    **options: object,
) -> None:
    """Play random games and raise ``ConformanceError`` at the first broken promise.

    Takes a ``Rules``, or a game's name or ``GameSpec`` with its options. The manual's page on
    writing a game lists the checks.

    >>> check_rules("qwixx", players=3, games=1)
    """
    problems = Problems()
    count = problems.integer(games, "games", 1, 10**6)
    limit = problems.integer(max_moves, "max_moves", 1, 10**6)
    problems.report()
    settings: dict[str, Any] = {**options, "chance": "manual", "position": position, "seed": seed}
    first = catalog.new(rules, **settings)
    examiner = _Examiner(first.rules, int(seed))
    for _ in range(count):
        examiner.examine_game(first, limit)
    examiner.examine_leaks()


class _Examiner:
    def __init__(self, rules: Rules, seed: int) -> None:
        self.rules, self.rng = rules, Random(seed)
        self.seen: list[object] = []  # actions that were legal somewhere, to try elsewhere
        self.census, self.told = Census(), Told(rules, Random(seed))
        # By the kind of a seat's move, and where the viewer sits from that seat.
        self.open_moves: set[tuple[str, int | None]] = set()
        self.leaks: dict[tuple[str, int | None], list[tuple[Match, str]]] = {}
        self.samples: list[tuple[Match, object]] = []  # of this game, with where they were taken

    def examine_game(self, game: Match, limit: int) -> None:
        checks = (self.values, self.notation, self.legality, self.chance, self.sealed, self.views)
        first, examined, self.samples = game, [], []
        for moves in range(limit + 1):
            self.run(self.actors, game)
            if moves < _OPENING or game.is_terminal() or self.rng.random() < 0.1:
                for check in checks:
                    self.run(check, game)
                examined.append(game)
            self.census.note(self.rules, game.state)
            if game.is_terminal() or moves == limit:
                break
            game = self.run(self.playing, game)
        self.run(self.ending, game)
        self.run(self.records, game)
        for where in examined:
            self.run(self.logs, where)
            self.run(self.purity, where)
        self.examine_name(first, game)
        self.examine_telling(examined)
        if any(self.census.surplus(sampled) for _, sampled in self.samples):
            for _ in range(_WITNESSES):
                self.witness(first, limit)
            for where in dict.fromkeys(where for where, _ in self.samples):
                self.run(self.cards, where)

    def examine_name(self, first: Match, last: Match) -> None:
        """Rules with a built-in game's name must play as their record says that they do."""
        try:
            twin = from_json(first.to_json()) if catalog.is_built_in(self.rules.name) else None
        except InvalidRecord:  # the recorded options name the difference
            return
        if twin is None or (type(twin.rules) is type(self.rules) and twin.rules == self.rules):
            return
        for move in (*last.history, None):
            if _outline(first) != _outline(twin):
                problem = (
                    "it has a built-in game's name but plays otherwise, so its records would load "
                    "as another game; change the rules with boardrules.variant()"
                )
                raise self.failure("name", first, problem)
            if move is not None:
                first, twin = (each.apply(str(move.action), move.seat) for each in (first, twin))

    def examine_telling(self, examined: Sequence[Match]) -> None:
        told, last = self.told, examined[-1]
        self.run(told.translations, last)
        self.run(told.messages, last)
        for game in examined[:: len(examined) // _TOLD + 1]:
            for check in (told.events, told.previews, told.prompts, told.clicks):
                self.run(check, game)
        for game in (*examined[:: len(examined) // _PICTURES + 1], last):
            self.run(told.pictures, game)

    def witness(self, game: Match, limit: int) -> None:
        """Learn from one more game where real states keep their cards."""
        while not game.is_terminal() and (limit := limit - 1) >= 0:
            game = self.run(self.playing, game)
            self.census.note(self.rules, game.state)

    def run(self, check: Callable[[Match], Any], game: Match) -> Any:
        try:
            return check(game)
        except Exception as error:
            problem = error if isinstance(error, BrokenPromise) else f"it raised {error!r}"
            raise self.failure(check.__name__, game, problem) from error

    def failure(self, check: str, game: Match, problem: object) -> ConformanceError:
        last = [str(move) for move in game.history[-3:]]
        failure = ConformanceError(
            f"{self.rules.name} fails the check of {check} after "
            f"{len(game.history)} moves, the last being {last}: {problem}"
        )
        failure.check, failure.record = check, None
        with contextlib.suppress(Exception):  # the record may be the very thing that is broken
            failure.record = game.to_json()
        return failure

    def playing(self, game: Match) -> Match:
        seat = self.rng.choice(game.actors())
        return game.apply(any_move(game, seat, self.rng), seat)

    def actors(self, game: Match) -> None:
        actors, seats = game.actors(), range(self.rules.players)
        sound = actors == (CHANCE,) or actors == tuple(seat for seat in seats if seat in actors)
        require(sound, f"actors must be a tuple of ascending seats, or chance alone: {actors}")
        require((game.result() is None) == bool(actors), "there is a result exactly at the end")
        for seat in seats_to_act(game):
            require(game.legal_actions(seat), f"seat {seat} is to act, but has no legal action")

    def purity(self, game: Match) -> None:
        rules, state = self.rules, game.state
        questions: list[Callable[[], object]] = [lambda: rules.scores(state)]
        for seat in game.actors():
            move = any_move(game, seat, self.rng)
            questions.append(functools.partial(rules.apply_unchecked, state, move, seat))
            if seat != CHANCE:
                questions.append(functools.partial(rules.legal_actions, state, seat))
        for ask in questions:
            first = ask()
            is_pure = all(ask() == first for _ in range(2))
            require(is_pure, f"one state must always give one answer, under {rules.options}")

    def values(self, game: Match) -> None:
        for value in (game.state, *game.legal_actions()[:_CANDIDATES]):
            twin = _through_pickle(value)
            require(twin == value, f"{value!r} must compare by value")
            require(hash(twin) == hash(value), f"{value!r} must hash by value")
        scores = game.scores()
        whole = isinstance(scores, tuple) and all(type(score) is int for score in scores)
        require(whole and len(scores) == self.rules.players, f"one int per seat: {scores}")

    def notation(self, game: Match) -> None:
        for seat in seats_to_act(game):
            legal = game.legal_actions(seat)
            require(len(set(map(str, legal))) == len(legal), "each action is listed once")
            for action in legal:
                require(self.rules.parse(str(action)) == action, f"'{action}' must parse back")
            action = self.rng.choice(legal)
            after = game.apply(action, seat).state
            for form in (f" {str(action).upper().replace(' ', '  ')} ", _through_json(action)):
                require(game.apply(form, seat).state == after, f"{form!r} must mean '{action}'")

    def legality(self, game: Match) -> None:
        for seat in seats_to_act(game):
            legal = game.legal_actions(seat)
            again = self.rules.legal_actions(game.state, seat)
            require(isinstance(legal, tuple) and again == legal, "a tuple in a stable order")
            self.seen.append(self.rng.choice(legal))
            for action in (*legal, *self.candidates(legal)):
                violation = self.rules.check(game.state, action, seat)
                if violation is None:
                    require(action in legal, f"check allows '{action}', which is not listed")
                else:
                    require(action not in legal, f"check refuses the listed '{action}'")
                    require(isinstance(violation, Violation), "check gives a Violation or None")
                    _through_json(violation)
                    self.told.refusal(violation.code, violation.details)

    def candidates(self, legal: Sequence[object]) -> list[object]:
        """Actions from other states, and near misses: legal ones with a number changed."""
        rng = self.rng
        found = rng.choices(self.seen or legal, k=_CANDIDATES)
        for action in rng.choices(legal, k=_CANDIDATES):
            parts = re.split(r"([0-9]+)", str(action))
            if len(parts) > 1:
                index = rng.randrange(1, len(parts), 2)
                parts[index] = str(int(parts[index]) + rng.choice((-2, -1, 1, 2)))
                with contextlib.suppress(ValueError):
                    found.append(self.rules.parse("".join(parts)))
        return found

    def chance(self, game: Match) -> None:
        if (event := game.pending_chance()) is None:
            return
        parts: list[str] = []
        while odds := event.odds(parts):
            require(sum(odds.values()) == 1, f"the odds after {parts} must sum to one")
            require(min(odds.values()) > 0, f"the odds after {parts} must all be above zero")
            parts.append(self.rng.choice(list(odds)))
        for outcome in (event.outcome(parts), event.pick(self.rng.randrange(event.cases))):
            require(event.parse(str(outcome)) == outcome, f"'{outcome}' must parse back")

    def sealed(self, game: Match) -> None:
        seats = seats_to_act(game)
        if len(seats) < 2:
            return
        answers = [(self.rng.choice(game.legal_actions(seat)), seat) for seat in seats]
        ends = []
        for order in (answers, answers[::-1]):
            end = game
            for answer in order:
                end = end.apply(*answer)
            ends.append(end.state)
        require(ends[0] == ends[1], "the order of sealed answers must not matter")
        action, seat = answers[0]
        one = game.apply(action, seat)
        other = game.apply(self.rng.choice(game.legal_actions(seat)), seat)
        for viewer in (None, *seats[1:]):
            same = one.view(viewer) == other.view(viewer)
            same = same and one.legal_actions(viewer) == other.legal_actions(viewer)
            require(same, f"the sealed answer of seat {seat} must be hidden from {viewer}")

    def views(self, game: Match) -> None:
        rules, state = self.rules, game.state
        for viewer in (self.rng.choice([None, *range(rules.players)]), *seats_to_act(game)[-1:]):
            view = game.view(viewer)
            _through_json(view)
            if (result := game.result()) and result.reason == "house_rule":
                return  # the base game has no state that is over in this way
            sampled = rules.sample(view, self.rng)
            require(rules.view(sampled, viewer) == view, "a sampled state must give the same view")
            require(rules.actors(sampled) == game.actors(), "and it must have the same actors")
            self.samples.append((game, sampled))
            self.possible(game, sampled)
            if viewer is not None and viewer in game.actors():
                legal = game.legal_actions(viewer)
                require(rules.legal_actions(sampled, viewer) == legal, "actions leak a secret")
                for action in self.candidates(legal):
                    refusals = [rules.check(each, action, viewer) for each in (sampled, state)]
                    require(refusals[0] == refusals[1], f"the refusal of '{action}' leaks a secret")

    def possible(self, game: Match, sampled: object) -> None:
        """Rules that read and write positions can judge a sampled state themselves."""
        rules: Any = self.rules
        if not hasattr(rules, "from_position") or (real := game.position()) is None:
            return
        with contextlib.suppress(InvalidSetup):  # some real states are no place to start
            rules.from_position(real)
            try:
                if (position := rules.to_position(sampled)) is not None:
                    rules.from_position(position)
            except InvalidSetup as error:
                raise BrokenPromise(
                    f"a sampled state must be a possible position: {error}"
                ) from error

    def logs(self, game: Match) -> None:
        rules, state, actors = self.rules, game.state, game.actors()
        if len(actors) != 1:  # of a sealed choice, the last answer is the one that is told
            return
        seat, pair = actors[0], [any_move(game, actors[0], self.rng) for _ in range(2)]
        if seat != CHANCE:
            alike = [move for move in game.legal_actions() if _kind(move) == _kind(pair[0])]
            pair = self.rng.sample(alike, 2) if len(alike) > 1 else alike * 2
        one, other = (rules.apply_unchecked(state, move, seat) for move in pair)
        if one == other or not rules.actors(one) or not rules.actors(other):
            return  # there is no secret, or none is left to keep
        for viewer in (None, *(viewer for viewer in range(rules.players) if viewer != seat)):
            told = [rules.redact(state, move, seat, viewer) for move in pair]
            if told[0] == told[1]:
                continue
            leak = (
                f"the log of {viewer} tells {told[0]!r} from {told[1]!r}, but its view does not; "
                "blank the secret in redact, or show it in the view"
            )
            shows = rules.view(one, viewer) != rules.view(other, viewer)
            require(shows or seat != CHANCE, leak)
            key = (_kind(pair[0]), None if viewer is None else (viewer - seat) % rules.players)
            if shows:
                self.open_moves.add(key)
            else:
                self.leaks.setdefault(key, []).append((game, leak))

    def examine_leaks(self) -> None:
        """Two open moves may happen to look alike, so a kind of move leaks if it always does."""
        for key, found in self.leaks.items():
            if key not in self.open_moves and len(found) >= _SIGHTINGS:
                raise self.failure("logs", *found[0])

    def cards(self, game: Match) -> None:
        for sampled in (sampled for where, sampled in self.samples if where is game):
            extra = sorted(self.census.surplus(sampled))
            require(not extra, f"a sampled state has more of {extra} than the deck does")

    def ending(self, game: Match) -> None:
        result = game.result()
        require(result, "a game of random moves must end")
        winners = () if result is None else result.winners
        require(set(winners) <= set(range(self.rules.players)), f"winners are seats: {winners}")

    def records(self, game: Match) -> None:
        loaded = from_json(game.to_json(), rules=self.rules)
        require(loaded == game and loaded.state == game.state, "a record must load the same game")
        log = game.log(self.rng.choice([None, *range(self.rules.players)]))
        require(all(isinstance(move.action, str) for move in log), "redact must give text")


def _outline(game: Match) -> object:
    """Who may do what, and how the game stands."""
    moves = {seat: {*map(str, game.legal_actions(seat))} for seat in game.actors()}
    return moves, str(game.pending_chance()), game.scores(), game.result()


def _kind(move: object) -> str:
    """Moves of one class are of a kind; of those that are text, the ones with the same verb."""
    verb, space, _ = str(move).partition(" ")
    return verb if space and isinstance(move, str) else type(move).__name__


def _through_pickle(value: object) -> object:
    """A copy by pickle. A class that only this process knows, such as a local one, is let pass."""
    local: list[type] = []

    class Pickler(pickle.Pickler):
        def persistent_id(self, obj: object) -> int | None:
            if not isinstance(obj, type) or obj is type(value):
                return None
            local.append(obj)
            return len(local) - 1

    class Unpickler(pickle.Unpickler):
        def persistent_load(self, pid: Any) -> type:
            return local[int(pid)]

    Pickler(file := io.BytesIO()).dump(value)
    return Unpickler(io.BytesIO(file.getvalue())).load()


def _through_json(value: object) -> object:
    return json.loads(json.dumps(to_data(value), allow_nan=False))
