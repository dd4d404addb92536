"""How fast ``boardrules serve`` answers through a pipe, and what its tables weigh.

The aims are 5,000 checked moves a second, a first reply within half a second, 10,000 tables in
under 500 MB, and requests that cost no more late in a game than early. Memory is read on Linux.
"""

import argparse
import json
import re
import statistics
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random

import boardrules

GAMES = ("qwixx", "keezen", "qenj", "fwiip")


def line(method: str, **params: object) -> bytes:
    request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
    return json.dumps(request).encode() + b"\n"


class Server(subprocess.Popen):
    def __init__(self) -> None:
        command = [sys.executable, "-m", "boardrules", "serve"]
        super().__init__(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def one_at_a_time(self, lines: list[bytes]) -> float:
        """The seconds until the last reply."""
        start = time.perf_counter()
        for each in lines:
            self._send(each)
            self._receive()
        return time.perf_counter() - start

    def pipelined(self, lines: list[bytes]) -> float:
        start = time.perf_counter()
        threading.Thread(target=self._send, args=[b"".join(lines)], daemon=True).start()
        for _ in lines:
            self._receive()
        return time.perf_counter() - start

    def _send(self, data: bytes) -> None:
        self.stdin.write(data)
        self.stdin.flush()

    def _receive(self) -> None:
        if "result" not in (reply := json.loads(self.stdout.readline())):
            raise RuntimeError(reply)


def random_game(name: str, seed: int, **options: object) -> Iterator[tuple[boardrules.Match, dict]]:
    """Each match of a game but its last, with the move that is made in it."""
    match, rng = boardrules.new(name, seed=seed, **options), Random(seed)
    while not match.is_terminal():
        action = rng.choice(match.legal_actions())
        yield match, {"seat": match.actors()[0], "action": str(action)}
        match = match.apply(action)


def throughput(name: str, count: int) -> None:
    opening, moves = [], []
    while len(moves) < count:
        seed = len(opening)
        opening.append(line("new", table=str(seed), game=name, seed=seed))
        moves += [line("apply", table=str(seed), **move) for _, move in random_game(name, seed)]
    rates = []
    for send in (Server.one_at_a_time, Server.pipelined):
        with Server() as server:
            server.pipelined(opening)
            rates.append(len(moves) / send(server, moves))
    print(f"{name}: {rates[0]:,.0f} moves/s one at a time, {rates[1]:,.0f} pipelined")


def first_reply(name: str) -> None:
    times = []
    for _ in range(3):
        with Server() as server:
            times.append(server.one_at_a_time([line("new", table="t", game=name)]))
    print(f"{name}: the first reply after {statistics.median(times):.2f} s")


def memory(name: str, tables: int, moves: int = 20) -> None:
    played = [move for _, move in random_game(name, 1)][:moves]
    with Server() as server:
        names = [*map(str, range(tables))]
        server.pipelined([line("new", table=table, game=name, seed=1) for table in names])
        for move in played:
            server.pipelined([line("apply", table=table, **move) for table in names])
        peak = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{server.pid}/status").read_text())
    print(f"{name}: {tables:,} tables of {len(played)} moves in {int(peak[1]) >> 10} MB")


def early_and_late(window: int = 200) -> None:
    """The median of each request, over the first and the last moves of a long game."""
    steps = [*random_game("keezen", 1, players=8)]
    early, late = {}, {}
    with Server() as server:
        server.pipelined([line("new", table="t", game="keezen", seed=1, options={"players": 8})])
        for number, (match, move) in enumerate(steps):
            if window <= number < len(steps) - window:
                server.one_at_a_time([line("apply", table="t", **move)])
                continue
            seat, since = move["seat"], max(0, len(match.history) - 2)
            asked = {"check": move, "pick": {"seat": seat}}
            asked |= {"screen": {"seat": seat, "since": since}, "apply": move}
            for method, params in asked.items():
                seconds = server.one_at_a_time([line(method, table="t", **params)])
                (early if number < window else late).setdefault(method, []).append(seconds)
    for method in early:
        first, last = (1000 * statistics.median(times[method]) for times in (early, late))
        print(f"keezen, {len(steps):,} moves: {method} {first:.2f} ms early, {last:.2f} ms late")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=10_000)
    parser.add_argument("--tables", type=int, default=10_000)
    args = parser.parse_args()
    for name in GAMES:
        first_reply(name)
        throughput(name, args.moves)
    early_and_late()
    if sys.platform == "linux":
        memory("qwixx", args.tables)


if __name__ == "__main__":
    main()
