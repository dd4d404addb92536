"""What each of an engine's methods does. A table changes only once its reply is made."""

import json
from collections.abc import Iterable, Mapping, Sequence
from types import EllipsisType
from typing import Any, Final

from boardrules import catalog
from boardrules.catalog.loading import from_json
from boardrules.core import records
from boardrules.core.causes import ArgumentCause, Cause
from boardrules.core.data import to_data
from boardrules.core.errors import BoardRulesError
from boardrules.core.lazy import load
from boardrules.core.match import Match, length_of
from boardrules.core.protocols import Rules
from boardrules.core.spec import GameSpec
from boardrules.core.starting import start, start_game
from boardrules.core.validation import Problems, shown
from boardrules.display.languages import language_of
from boardrules.engine.numbers import MAX_EXACT, is_exact
from boardrules.engine.requests import INVALID_PARAMS, MAX_ITERATIONS, MAX_TABLES, REFUSED, Fault
from boardrules.engine.screens import Screen, action_data, status
from boardrules.schemas import schema

_Data = dict[str, Any]

_MOST_ROLLOUTS: Final = 2000


class Tables:
    """The open matches by their names. Each public method is one of the protocol."""

    def __init__(self, games: Iterable[GameSpec | Rules], bots: Mapping[str, object]) -> None:
        problems = Problems()
        self._games: dict[str, GameSpec | Rules] = {}
        for given in games:
            game = given if catalog.is_rules(given) else catalog.spec_named(given)
            if self._games.setdefault(game.name, game) is not game:
                raise BoardRulesError(f"two of the games are named {shown(game.name)}")
        if not isinstance(bots, Mapping):
            problems.must_be("bots", Cause.NOT_AN_OBJECT, bots)
            problems.report()
        self._bots = {name: _read_bot(bot, problems) for name, bot in bots.items()}
        for name in self._bots:
            if not isinstance(name, str) or not name.strip():
                problems.must_be("bots", ArgumentCause.BLANK_NAME, name)
        problems.report()
        self._listed: dict[str, list[_Data]] = {}  # by language
        self.matches: dict[str, Match] = {}

    def games(self, language: str = "en") -> list[_Data]:
        if (language := language_of(language)) not in self._listed:
            games = {game.name: catalog.spec_named(game.name) for game in catalog.games()}
            self._listed[language] = [_about(g, language) for g in (games | self._games).values()]
        return self._listed[language]

    def new(
        self,
        table: str,
        game: str,
        options: _Data | None = None,
        seed: int | None = None,
        chance: str = "auto",
        position: _Data | None = None,
        tags: _Data | None = None,
    ) -> _Data:
        self._check_free(table)
        found, options = self._games.get(game) or catalog.spec_named(game), options or {}
        if isinstance(found, GameSpec):
            match = start_game(found, options, seed, chance, position)
        else:
            problems = Problems()
            for option in options:
                problems.add(Cause.OPTION_WITH_RULES(given=shown(option)), option)
            match = start(found, problems, seed, chance, position)
        match = match.tagged(**tags) if tags else match
        for field, given in (("options", options), ("position", position), ("tags", tags)):
            if given and not is_exact(given):
                message = f"{field} holds a number beyond {MAX_EXACT}, which JavaScript would round"
                raise Fault(INVALID_PARAMS, message, field)
        return self._put(table, match)

    def load(self, table: str, record: _Data | str, seed: int | None = None) -> _Data:
        self._check_free(table)
        text = record if isinstance(record, str) else json.dumps(record)
        own = self._games.get(records.read(text).game) if self._games else None
        if own is None or isinstance(own, GameSpec):
            return self._put(table, from_json(text, seed=seed, game=own))
        return self._put(table, from_json(text, seed=seed, rules=own))

    def save(self, table: str) -> _Data:
        """A record from Python may hold a number that only comes back whole inside text."""
        record = json.loads(text := self._at(table).to_json())
        return {"record": record if is_exact(record) else text}

    def close(self, table: str) -> None:
        self._at(table)
        del self.matches[table]

    def screen(
        self,
        table: str,
        seat: int | None = None,
        language: str = "en",
        narrow: bool = False,
        since: int = 0,
        parts: Sequence[str] | None = None,
    ) -> _Data:
        screen = Screen(self._at(table), seat, language=language, narrow=narrow)
        return screen.parts(parts and dict.fromkeys(parts), since)

    def pick(
        self, table: str, seat: int | None, clicks: Sequence[str] = (), language: str = "en"
    ) -> _Data:
        return Screen(self._at(table), seat, language=language).pick(clicks)

    def check(
        self,
        table: str,
        action: object,
        seat: int | EllipsisType | None = ...,
        language: str = "en",
    ) -> _Data | None:
        violation = (match := self._at(table)).check(action, seat)
        return Screen(match, None, language=language).told(violation) if violation else None

    def apply(
        self,
        table: str,
        action: object,
        seat: int | None = None,
        at: int | str | None = None,
        language: str = "en",  # for its refusal
    ) -> _Data:
        return self._put(table, self._at(table).apply(action, ... if seat is None else seat, at=at))

    def choose(
        self, table: str, seat: int, bot: str = "heuristic", seed: int | None = None
    ) -> _Data:
        match, player, problems = self._at(table), self._bots.get(bot), Problems()
        if player is None:
            player = _read_bot(bot, problems)
            problems.report()
            if getattr(player, "iterations", 0) > MAX_ITERATIONS:
                raise Fault(INVALID_PARAMS, f"bot can be mcts:{MAX_ITERATIONS} at most", "bot")
        return {"action": str(load("boardrules.bots.builtin:choose")(match, seat, player, seed))}

    def analyse(self, table: str, seat: int, seconds: float = 1, seed: int | None = None) -> Any:
        analyse = load("boardrules.simulation.advice:analyse")
        advice = analyse(self._at(table), seat, rollouts=_MOST_ROLLOUTS, seconds=seconds, seed=seed)
        return [{**to_data(each), "action": action_data(each.action)} for each in advice]

    def undo(self, table: str) -> _Data:
        return self._put(table, self._at(table).undo())

    def stop(self, table: str, seat: int | None = None) -> _Data:
        return self._put(table, self._at(table).stop(seat))

    def retract(self, table: str, seat: int) -> _Data:
        return self._put(table, self._at(table).retract(seat))

    def resign(self, table: str, seat: int, reason: Any = "resigned") -> _Data:
        return self._put(table, self._at(table).resign(seat, reason))

    def leave(self, table: str, seat: int) -> _Data:
        return self._put(table, self._at(table).leave(seat))

    def _at(self, table: str) -> Match:
        if table not in self.matches:
            raise Fault(REFUSED, f"there is no table {shown(table)}; open it first", "table")
        return self.matches[table]

    def _check_free(self, table: str) -> None:
        if table in self.matches:
            raise Fault(REFUSED, f"the table {shown(table)} is in use; close it first", "table")
        if len(self.matches) >= MAX_TABLES:
            raise Fault(REFUSED, f"{MAX_TABLES:,} tables are open, which is the most", "table")

    def _put(self, table: str, match: Match) -> _Data:
        if length_of(match) > records.MAX_MOVES:  # it could not be saved
            raise BoardRulesError(f"a game can have at most {records.MAX_MOVES:,} moves")
        reply = status(match)
        self.matches[table] = match
        return reply


def _read_bot(given: object, problems: Problems) -> object:
    return load("boardrules.bots.builtin:read_bot")(given, problems)


def _about(game: GameSpec | Rules, language: str) -> _Data:
    """A game as it is listed. Given ``Rules`` leave no option to choose."""
    form, is_open = schema(game, "options", language=language), isinstance(game, GameSpec)
    form = form if is_open else {**form, "properties": {}}
    return {
        "name": game.name,
        "title": form["title"],
        "summary": form["description"],
        "players": [*game.players] if isinstance(game, GameSpec) else [game.players],
        "options": {name: each.get("default") for name, each in form["properties"].items()},
        "form": form,
    }
