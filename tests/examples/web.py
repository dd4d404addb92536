"""What the web table's tests share: a real server on this machine, and tables at it."""

import contextlib
import json
import socket
import sqlite3
import subprocess
import sys
import time

import boardrules
from tests.support import ROOT

OFFERED = {game.name: game for game in boardrules.games(aids=True)}


@contextlib.contextmanager
def serving(database, **popen):
    """A client of a running server. Within its ``stopped()``, the server has been killed."""
    import httpx

    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    flags = ["--host=127.0.0.1", f"--port={port}", f"--database={database}"]
    client = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False)

    def start():
        command = [sys.executable, "-m", "examples.web_table", *flags]
        client.process = subprocess.Popen(command, cwd=ROOT, **popen)
        for _ in range(1200):
            with contextlib.suppress(httpx.TransportError):
                return client.get("/")
            time.sleep(0.05)
        raise AssertionError("the server did not start")

    def kill():
        client.process.kill()
        client.process.wait()

    @contextlib.contextmanager
    def stopped():
        kill()
        try:
            yield
        finally:
            start()

    client.database, client.stopped = database, stopped
    with client:
        try:
            start()
            yield client
        finally:
            client.process.terminate()
            with contextlib.suppress(subprocess.TimeoutExpired):
                client.process.wait(30)
            kill()


def new_table(server, game, *bots, **options):
    """The API link of each seat, or None for a bot's."""
    seats = [{"name": f"P{seat}", "bot": bot} for seat, bot in enumerate(bots)]
    reply = server.post("/api/tables", json={"game": game, "seats": seats, "options": options})
    return [link and f"/api{link}" for link in reply.raise_for_status().json()]


def against_bots(server, game):
    """The link of the one person at the smallest table that has an opponent, if any has."""
    counts = OFFERED[game].players
    count = 2 if 2 in counts else counts[0]
    return new_table(server, game, None, *["heuristic"] * (count - 1))[0]


def play(server, link, move):
    reply = server.post(link, json={"move": move, "prompt": server.get(link).json()["prompt"]})
    return reply.raise_for_status().json()


def stored(server, link):
    """The record in the database that a link leads to, its seed, and the link's seat."""
    query = "SELECT record, seed, seat FROM links JOIN tables ON id = table_id WHERE token = ?"
    with contextlib.closing(sqlite3.connect(server.database)) as db:
        record, seed, seat = db.execute(query, [link.rpartition("/")[2]]).fetchone()
    return record, int(seed), seat


def moves(server, link):
    """The stored moves of a link's table, such as "0: pass"."""
    return json.loads(stored(server, link)[0])["moves"]


def legal(server, link):
    """The notation of all that a link's seat may do."""
    record, seed, seat = stored(server, link)
    return [str(action) for action in boardrules.from_json(record, seed=seed).legal_actions(seat)]


def arrange(server, game, *played, **fields):
    """Give the newest table these moves and one seed, so that a test knows its dice and cards."""
    record = json.dumps({"format": 1, "game": game, "moves": played, **fields})
    with contextlib.closing(sqlite3.connect(server.database)) as db, db:
        newest = "id = (SELECT max(id) FROM tables)"
        db.execute(f"UPDATE tables SET record = ?, seed = '1' WHERE {newest}", [record])
