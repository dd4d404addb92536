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
from boardrules.core.starting import start_game
from boardrules.core.validation import Problems, shown
from boardrules.engine.requests import INVALID_PARAMS, MAX_ITERATIONS, MAX_TABLES, REFUSED, Fault
from boardrules.engine.screens import Screen, status

_Data = dict[str, Any]

_MOST_ROLLOUTS: Final = 2000


class Tables:
    """The open matches by their names. Each public method is one of the protocol."""

    def __init__(self, games: Iterable[GameSpec | Rules], bots: Mapping[str, object]) -> None:
        problems = Problems()
        self._games = {spec.name: spec for spec in map(catalog.spec_for, games)}
        self._bots = dict(problems.fields(bots, "bots", optional=[*bots]))
        for name, bot in self._bots.items():
            if not isinstance(name, str) or not name.strip():
                problems.must_be("bots", ArgumentCause.BLANK_NAME, name)
            if not callable(bot):
                problems.must_be(f"bots[{name!r}]", Cause.NOT_A_FUNCTION, bot)
        problems.report()
        self.matches: dict[str, Match] = {}

    def games(self, language: str = "en") -> list[_Data]:
        specs = {game.name: catalog.spec_named(game.name) for game in catalog.games()} | self._games
        forms = {
            name: load("boardrules.schemas:schema")(spec, "options", language=language)
            for name, spec in specs.items()
        }
        return [
            {
                "name": name,
                "title": form["title"],
                "summary": form["description"],
                "players": [*specs[name].players],
                "options": {key: each.get("default") for key, each in form["properties"].items()},
                "form": form,
            }
            for name, form in forms.items()
        ]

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
        spec = self._games.get(game) or catalog.spec_named(game)
        match = start_game(spec, options or {}, seed, chance, position)
        return self._put(table, match.tagged(**tags) if tags else match)

    def load(self, table: str, record: _Data | str, seed: int | None = None) -> _Data:
        self._check_free(table)
        text = record if isinstance(record, str) else json.dumps(record)
        own = self._games.get(records.read(text).game) if self._games else None
        return self._put(table, from_json(text, seed=seed, game=own))

    def save(self, table: str) -> _Data:
        return {"record": json.loads(self._at(table).to_json())}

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
        bots, problems = load("boardrules.bots.builtin"), Problems()
        match, player = self._at(table), self._bots.get(bot)
        if player is None:
            player = bots.read_bot(bot, problems)
            problems.report()
            if getattr(player, "iterations", 0) > MAX_ITERATIONS:
                raise Fault(INVALID_PARAMS, f"bot can be mcts:{MAX_ITERATIONS} at most", "bot")
        return {"action": str(bots.choose(match, seat, player, seed))}

    def analyse(self, table: str, seat: int, seconds: float = 1, seed: int | None = None) -> Any:
        analyse = load("boardrules.simulation.advice:analyse")
        match = self._at(table)
        return to_data(analyse(match, seat, rollouts=_MOST_ROLLOUTS, seconds=seconds, seed=seed))

    def undo(self, table: str) -> _Data:
        return self._put(table, self._at(table).undo())

    def stop(self, table: str) -> _Data:
        return self._put(table, self._at(table).stop())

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
