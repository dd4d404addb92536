"""The time of from_json on a long game of Keezen, beside python-chess reading as many moves.

    python benchmarks/loading.py [--against OTHER_CHECKOUT/src]

Needs the dev extra. Each round starts a process per contender. Cold is the first load in it, after
the imports; warm is the best of the next ten. Times are the thread's CPU time.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
from pathlib import Path
from random import Random

import chess
import chess.pgn

import boardrules

MOVES = 1300
ROUNDS = 9
OURS = """
from boardrules import from_json as load, keezen
"""
CHESS = """
import io, chess.pgn
def load(text):
    stream = io.StringIO(text)
    while chess.pgn.read_game(stream):  # it checks every move
        pass
"""
TIMING = """
import sys, time
text, times = sys.stdin.read(), []
for _ in range(11):
    started = time.thread_time()
    load(text)
    times.append(time.thread_time() - started)
print(times[0], min(times[1:]))
"""


def keezen_record(rng: Random) -> str:
    while True:
        game = boardrules.new("keezen", players=6, seed=rng.getrandbits(64))
        while not game.is_terminal():
            game = game.apply(rng.choice(game.legal_actions()))
        record = json.loads(game.to_json())
        if len(record["moves"]) >= MOVES:
            return json.dumps({**record, "moves": record["moves"][:MOVES]})


def chess_record(rng: Random) -> str:
    games, left = [], MOVES
    while left:
        board = chess.Board()
        while left and not board.is_game_over():
            board.push(rng.choice(list(board.legal_moves)))
            left -= 1
        games.append(str(chess.pgn.Game.from_board(board)))
    return "\n\n".join(games)


def timed(script: str, text: str, path: str) -> list[float]:
    command, env = [sys.executable, "-c", script + TIMING], os.environ | {"PYTHONPATH": path}
    return [*map(float, subprocess.check_output(command, input=text, text=True, env=env).split())]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", help="the src folder of another version, as a second peer")
    against = parser.parse_args().against
    record, here = keezen_record(Random(0)), str(Path(boardrules.__file__).parent.parent)
    runs = {"ours": (OURS, record, here), "python-chess": (CHESS, chess_record(Random(0)), here)}
    if against:
        if not Path(against, "boardrules").is_dir():
            parser.error(f"{against} has no folder boardrules")
        runs[against] = (OURS, record, against)
    rounds = [{name: timed(*run) for name, run in runs.items()} for _ in range(ROUNDS)]
    for column, state in enumerate(("Cold", "Warm")):
        ours = statistics.median(times["ours"][column] for times in rounds)
        print(f"{state}: {ours * 1000:.1f} ms for {MOVES:,} moves")
        for peer in list(runs)[1:]:
            ratio = statistics.median(t["ours"][column] / t[peer][column] for t in rounds)
            print(f"  {ratio:.2f} times the time of {peer}")


if __name__ == "__main__":
    main()
