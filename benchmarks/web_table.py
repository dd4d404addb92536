"""What the web table costs its server, early and late in a long game, and with many idle tables.

    python -m benchmarks.web_table [--tables 100] [--seconds 50]

Needs the dev extra, and Linux for the server's CPU time. It starts a server of its own on loopback.
The game is Keezen with eight people, and at an idle table all eight pages wait for news.
"""

import argparse
import asyncio
import os
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx

import boardrules
from examples.web_table.store import Store, Table

SEATS = [{"name": f"Player {n + 1}", "bot": None} for n in range(8)]
EARLY, LATE, SCREENS, WAIT = 10, 830, 300, 25


def after(moves: int) -> Table:
    game = boardrules.new("keezen", players=8, seed=1)
    while len(game.history) < moves:
        game = game.apply(boardrules.bots.choose(game, game.actors()[0], "random", seed=1))
    return Table(game, 1, SEATS)


def cpu_seconds(process: subprocess.Popen[bytes]) -> float:
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


async def page(port: int, token: str, version: str, delay: float) -> None:
    """Waits for news for good, on a connection of its own."""
    await asyncio.sleep(delay)
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    while True:
        path = f"/api/seat/{token}?known={version}&wait={WAIT}"
        writer.write(f"GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
        await reader.readuntil(b"\r\n\r\nnull")


async def idle(
    server: subprocess.Popen[bytes], port: int, pages: dict[str, str], seconds: float
) -> float:
    delays = [WAIT * n / len(pages) for n in range(len(pages))]
    tasks = [
        asyncio.create_task(page(port, *each, delay))
        for each, delay in zip(pages.items(), delays, strict=True)
    ]
    await asyncio.sleep(WAIT + 1)
    before = cpu_seconds(server)
    done, _ = await asyncio.wait(tasks, timeout=seconds)
    if done:
        raise SystemExit(f"a page has lost its connection: {done.pop().exception()!r}")
    return (cpu_seconds(server) - before) / seconds


def measure(
    server: subprocess.Popen[bytes], client: httpx.Client, store: Store, args: argparse.Namespace
) -> None:
    for moves in (EARLY, LATE):
        link = f"/api/seat/{store.add(after(moves))[0]}"
        version = client.get(link).json()["version"]
        for what, query in (("a screen", {}), ("a look without news", {"known": version})):
            before = cpu_seconds(server)
            for _ in range(SCREENS):
                client.get(link, params=query).raise_for_status()
            print(f"Move {moves}, {what}: {(cpu_seconds(server) - before) / SCREENS * 1000:.1f} ms")
    late = after(LATE)
    tables = [store.add(late) for _ in range(args.tables)]
    versions = [client.get(f"/api/seat/{token}").json()["version"] for token in tables[0]]
    for tokens in tables:
        client.get(f"/api/seat/{tokens[0]}/summary").raise_for_status()
    pages = {token: v for tokens in tables for token, v in zip(tokens, versions, strict=True)}
    share = asyncio.run(idle(server, client.base_url.port, pages, args.seconds))
    print(f"{args.tables} idle tables at move {LATE}: {share:.1%} of a core")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tables", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=50)
    args = parser.parse_args()
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        store = Store(f"{folder}/tables.sqlite3")
        command = ["-m", "examples.web_table", f"--port={port}", f"--database={store.path}"]
        server = subprocess.Popen([sys.executable, *command], stderr=subprocess.DEVNULL)
        try:
            time.sleep(3)
            with httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False) as client:
                measure(server, client, store, args)
        finally:
            server.kill()


if __name__ == "__main__":
    main()
