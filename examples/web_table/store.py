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
"""


class UnknownLink(Exception):
    pass


@attrs.define
class Place:
    """What a link leads to. ``seats`` has each seat's ``name`` and ``bot``."""

    game: boardrules.Match
    seat: int
    seats: list[dict[str, Any]]


class Store:
    def __init__(self, path: str) -> None:
        self.path = path
        with self._connect() as db:
            db.executescript(SCHEMA)

    @contextlib.contextmanager
    def _connect(self) -> Iterator[sqlite3.Connection]:
        with contextlib.closing(sqlite3.connect(self.path, timeout=30)) as db, db:
            yield db

    def add(
        self, game: boardrules.Match, seed: int, seats: list[dict[str, Any]]
    ) -> list[str | None]:
        """Store a new table. Gives a token per seat, or ``None`` for a bot's."""
        tokens = [None if seat["bot"] else secrets.token_urlsafe(24) for seat in seats]
        with self._connect() as db:
            row = (game.to_json(), str(seed), json.dumps(seats))
            table = db.execute("INSERT INTO tables VALUES (NULL, ?, ?, ?)", row).lastrowid
            links = [(token, table, seat) for seat, token in enumerate(tokens) if token]
            db.executemany("INSERT INTO links VALUES (?, ?, ?)", links)
        return tokens

    def read(self, token: str) -> Place:
        with self._connect() as db:
            return _load(db, token)[1]

    @contextlib.contextmanager
    def changing(self, token: str) -> Iterator[Place]:
        """The place, whose ``game`` is stored afterwards. Changes take turns, so none is lost."""
        with self._connect() as db:
            db.execute("BEGIN IMMEDIATE")
            table, place = _load(db, token)
            yield place
            db.execute("UPDATE tables SET record = ? WHERE id = ?", (place.game.to_json(), table))


def _load(db: sqlite3.Connection, token: str) -> tuple[int, Place]:
    query = "SELECT id, record, seed, seat, seats FROM links JOIN tables ON id = table_id"
    row = db.execute(f"{query} WHERE token = ?", (token,)).fetchone()
    if row is None:
        raise UnknownLink("this link leads to no seat")
    table, record, seed, seat, seats = row
    return table, Place(boardrules.from_json(record, seed=int(seed)), seat, json.loads(seats))
