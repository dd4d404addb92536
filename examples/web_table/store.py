"""Tables in SQLite: a record, its secret seed, and a secret token for each person's seat."""

import contextlib
import json
import secrets
import sqlite3
from collections.abc import Iterator
from typing import Any

import attrs

import boardrules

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
    """What a link leads to. ``again`` is the same person's token at the table that followed."""

    id: int
    seat: int
    again: str | None


class Store:
    def __init__(self, path: str) -> None:
        self.path = path
        with self._connect() as db:
            db.executescript(SCHEMA)

    @contextlib.contextmanager
    def _connect(self) -> Iterator[sqlite3.Connection]:
        with contextlib.closing(sqlite3.connect(self.path, timeout=30)) as db, db:
            yield db

    def add(self, table: Table) -> list[str | None]:
        """Store a new table. Gives a token per seat, or ``None`` for a bot's."""
        with self._connect() as db:
            return _insert(db, table)

    def read(self, token: str) -> Place:
        with self._connect() as db:
            return _load(db, token)

    @contextlib.contextmanager
    def changing(self, token: str) -> Iterator[Place]:
        """The place, whose ``game`` is stored afterwards. Changes take turns, so none is lost."""
        with self._connect() as db:
            db.execute("BEGIN IMMEDIATE")
            yield (place := _load(db, token))
            row = (place.game.to_json(), place.id)
            db.execute("UPDATE tables SET record = ? WHERE id = ?", row)

    def follow(self, token: str, table: Table) -> Place:
        """Let ``table`` follow the one of this link, unless somebody was quicker."""
        with self._connect() as db:
            db.execute("BEGIN IMMEDIATE")
            if (place := _load(db, token)).again is None:
                tokens = _insert(db, table)
                links = db.execute("SELECT token, seat FROM links WHERE table_id = ?", (place.id,))
                pairs = [(old, tokens[seat]) for old, seat in links]
                db.executemany("INSERT INTO rematches VALUES (?, ?)", pairs)
                place.again = tokens[place.seat]
            return place


def _insert(db: sqlite3.Connection, table: Table) -> list[str | None]:
    tokens = [None if seat["bot"] else secrets.token_urlsafe(24) for seat in table.seats]
    row = (table.game.to_json(), str(table.seed), json.dumps(table.seats))
    table_id = db.execute("INSERT INTO tables VALUES (NULL, ?, ?, ?)", row).lastrowid
    links = [(token, table_id, seat) for seat, token in enumerate(tokens) if token]
    db.executemany("INSERT INTO links VALUES (?, ?, ?)", links)
    return tokens


def _load(db: sqlite3.Connection, token: str) -> Place:
    query = """
        SELECT record, seed, seats, id, seat, next_token
        FROM links JOIN tables ON id = table_id LEFT JOIN rematches USING (token) WHERE token = ?
    """
    row = db.execute(query, (token,)).fetchone()
    if row is None:
        raise UnknownLink("this link leads to no seat")
    record, seed, seats, *rest = row
    return Place(boardrules.from_json(record, seed=int(seed)), int(seed), json.loads(seats), *rest)
