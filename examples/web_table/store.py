"""Tables in SQLite: a record, its secret seed, and a secret token for each person's seat.

Replaying a record takes long, so recent matches are kept. One is used only while its record is
still the one in the database.
"""

import collections
import contextlib
import json
import secrets
import sqlite3
import threading
import weakref
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import attrs

import boardrules
from boardrules import CHANCE

MOST_KEPT = 256  # matches
SCHEMA = """
CREATE TABLE IF NOT EXISTS tables (
    id INTEGER PRIMARY KEY, record TEXT NOT NULL, seed TEXT NOT NULL, seats TEXT NOT NULL
);
CREATE TABLE IF NOT EXISTS links (
    token TEXT PRIMARY KEY, table_id INTEGER NOT NULL REFERENCES tables, seat INTEGER NOT NULL
);
CREATE TABLE IF NOT EXISTS rematches (
    token TEXT PRIMARY KEY REFERENCES links, next_token TEXT NOT NULL REFERENCES links
);
"""


class UnknownLink(Exception):
    pass


@attrs.define
class Table:
    """``seats`` has each seat's ``name`` and ``bot``."""

    game: boardrules.Match
    seed: int
    seats: list[dict[str, Any]]


@attrs.define
class Place(Table):
    """What a link leads to. ``again`` is the same person's token at the table that followed.

    ``stuck`` is not stored: the host sets it while a bot is due and fails to move.
    """

    stops: list[int]
    id: int
    seat: int
    again: str | None
    stuck: bool = False


@attrs.frozen
class Kept:
    """A match, the row that it came from, and the moments of it that are worth showing."""

    record: str
    seed: int
    game: boardrules.Match
    stops: list[int]


class Store:
    def __init__(self, path: str) -> None:
        self.path = path
        if path == ":memory:":
            # Connections share memory by its name, and it lasts while one of them is open.
            self._uri = f"file:/{secrets.token_hex()}?vfs=memdb"
            holder = sqlite3.connect(self._uri, uri=True, check_same_thread=False)
            weakref.finalize(self, holder.close)
        else:
            self._uri = Path(path).absolute().as_uri()
        self._kept: collections.OrderedDict[int, Kept] = collections.OrderedDict()
        self._keeping = threading.Lock()
        with self._connect() as db:
            db.executescript(SCHEMA)

    @contextlib.contextmanager
    def _connect(self) -> Iterator[sqlite3.Connection]:
        with contextlib.closing(sqlite3.connect(self._uri, timeout=30, uri=True)) as db, db:
            yield db

    def add(self, table: Table) -> list[str | None]:
        """Store a new table. Gives a token per seat, or ``None`` for a bot's."""
        with self._connect() as db:
            return _insert(db, table)

    def read(self, token: str) -> Place:
        with self._connect() as db:
            return self._load(db, token)

    @contextlib.contextmanager
    def changing(self, token: str) -> Iterator[Place]:
        """The place, whose ``game`` is stored afterwards. Changes take turns, so none is lost."""
        self.read(token)  # any replaying is done before other tables have to wait
        with self._connect() as db:
            db.execute("BEGIN IMMEDIATE")
            place = self._load(db, token)
            before = place.game.history
            yield place
            record, goes_on = place.game.to_json(), place.game.history[: len(before)] == before
            place.stops = _stops(place.game, place.stops if goes_on else [0])
            db.execute("UPDATE tables SET record = ? WHERE id = ?", (record, place.id))
            self._keep(place.id, Kept(record, place.seed, place.game, place.stops))

    def follow(self, token: str, table: Table) -> None:
        """Let ``table`` follow the one of this link, unless somebody was quicker."""
        with self._connect() as db:
            db.execute("BEGIN IMMEDIATE")
            if (place := self._load(db, token)).again is None:
                tokens = _insert(db, table)
                links = db.execute("SELECT token, seat FROM links WHERE table_id = ?", (place.id,))
                pairs = [(old, tokens[seat]) for old, seat in links if tokens[seat]]
                db.executemany("INSERT INTO rematches VALUES (?, ?)", pairs)

    def _load(self, db: sqlite3.Connection, token: str) -> Place:
        query = """
            SELECT record, seed, seats, id, seat, next_token FROM links
            JOIN tables ON id = table_id LEFT JOIN rematches USING (token) WHERE token = ?
        """
        if (row := db.execute(query, (token,)).fetchone()) is None:
            raise UnknownLink("this link leads to no seat")
        record, seed, seats, table_id, seat, again = row
        kept = self._kept.get(table_id)
        if kept is None or (kept.record, kept.seed) != (record, int(seed)):
            game = boardrules.from_json(record, seed=int(seed))
            kept = Kept(record, int(seed), game, _stops(game, [0]))
        self._keep(table_id, kept)
        return Place(kept.game, kept.seed, json.loads(seats), kept.stops, table_id, seat, again)

    def _keep(self, table_id: int, kept: Kept) -> None:
        with self._keeping:
            self._kept[table_id] = kept
            self._kept.move_to_end(table_id)
            if len(self._kept) > MOST_KEPT:
                self._kept.popitem(last=False)


def _stops(game: boardrules.Match, known: list[int]) -> list[int]:
    """The frames worth showing: something has happened, and no dice or cards are due.

    Those that are ``known`` from earlier in the same game are not worked out again.
    """
    history, events = game.history, game.events(None, since := known[-1])
    told = {event.move + 1 for event in events if event.code != "answered"}
    by_chance = {event.move for event in events if history[event.move].seat == CHANCE}
    # A stop by nobody has chance's seat too, but nothing is due before it.
    by_chance -= {event.move for event in events if event.code == "stopped"}
    return known[:-1] + sorted({since, *told} - by_chance)


def _insert(db: sqlite3.Connection, table: Table) -> list[str | None]:
    tokens = [None if seat["bot"] else secrets.token_urlsafe(24) for seat in table.seats]
    row = (table.game.to_json(), str(table.seed), json.dumps(table.seats))
    table_id = db.execute("INSERT INTO tables VALUES (NULL, ?, ?, ?)", row).lastrowid
    links = [(token, table_id, seat) for seat, token in enumerate(tokens) if token]
    db.executemany("INSERT INTO links VALUES (?, ?, ?)", links)
    return tokens
