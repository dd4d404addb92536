"""The web table's databases keep opening. Each sample was written by the release that names it."""

import contextlib
import json
import sqlite3
from pathlib import Path

import pytest

from tests.examples.web import legal, moves, play, serving

pytestmark = pytest.mark.integration

# The ids of the tables whose last move ends the game by its own rules.
PLAYED_OUT = {"0.1": {1, 4}, "0.2": {1, 8}, "0.3": {1}, "0.4": {1}}
LINKS = "SELECT token, id, seat, record, seats FROM links JOIN tables ON id = table_id"


@pytest.mark.parametrize(
    "sample", sorted(Path(__file__).parent.glob("*.sql")), ids=lambda p: p.stem
)
def test_a_database_opens_whole_and_plays_on(tmp_path, sample):
    with contextlib.closing(sqlite3.connect(tmp_path / "db")) as db:
        db.executescript(sample.read_text("utf-8"))
        rows = db.execute(LINKS).fetchall()
        has_rematches = sample.stem != "0.1"
        rematches = dict(db.execute("SELECT * FROM rematches")) if has_rematches else {}
    with serving(tmp_path / "db") as server:
        tables = {}
        for token, table_id, seat, record, seats in rows:
            link, record = f"/api/seat/{token}", json.loads(record)
            names, played = [each["name"] for each in json.loads(seats)], record["moves"]
            cut_short = played[-1].endswith(("(resigned)", "(stopped)"))
            expected = {
                "game": record["game"],
                "name": names[seat],
                "names": names,
                "over": cut_short or table_id in PLAYED_OUT[sample.stem],
                "left": f"{seat}: (left)" in played,
                "again": f"/seat/{rematches[token]}" if token in rematches else None,
            }
            table = server.get(link).raise_for_status().json()
            assert {field: table[field] for field in expected} == expected
            now = moves(server, link)  # a bot that was due has moved by now
            assert (now[: len(played)], len(now)) == (played, table["moves"])
            assert all(json.loads(seats)[int(move[0])]["bot"] for move in now[len(played) :])
            assert names[seat] in table["picture"]
            assert sorted(each["name"] for each in table["places"]) == sorted(names) * table["over"]
            tables[link] = table_id, seat, now, table

        going_on = {table_id for table_id, *_, table in tables.values() if not table["over"]}
        assert going_on
        for link, (table_id, seat, played, table) in tables.items():
            if table_id in going_on and table["targets"]:
                move = legal(server, link)[0]
                play(server, link, move)
                assert moves(server, link)[: len(played) + 1] == [*played, f"{seat}: {move}"]
                going_on.remove(table_id)
        assert not going_on

        for link, (*_, table) in tables.items():
            if not (table["left"] or server.get(link).json()["over"]):
                server.post(f"{link}/stop").raise_for_status()
        for link, (*_, table) in tables.items():
            if table["left"] and not table["again"]:
                assert server.post(f"{link}/again").json()["code"] == "has_left"
                continue
            again = server.post(f"{link}/again").json()["again"]
            assert table["again"] in (None, again)
            following = server.get(f"/api{again}").json()
            assert (following["game"], following["name"]) == (table["game"], table["name"])
