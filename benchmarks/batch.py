"""The speed of qwixx.Batch beside OpenSpiel's maedn, from one run, and its memory.

    python benchmarks/batch.py [--seconds 0.3] [--rounds 7]

Needs the dev extra. Counts the seats' decisions per second of CPU time, in random play. Each round
times maedn just before each batch, and the table gives the medians of the rounds.
"""

import argparse
import platform
import random
import statistics
import time
import tracemalloc

import numpy as np
from speed import play_maedn, rate

from boardrules.qwixx import Batch

CASES = [  # games, players and sheet
    (8192, 2, "classic"),
    (8192, 1, "classic"),
    (8192, 4, "classic"),
    (8192, 2, "big_points"),
    (64, 2, "classic"),
    (512, 2, "classic"),
    (65536, 2, "classic"),
]
RNG = np.random.default_rng(0)


def any_legal(mask: np.ndarray) -> np.ndarray:
    """A number per game, each legal one as likely as another."""
    legal = np.flatnonzero(mask)
    firsts = np.searchsorted(legal, np.arange(len(mask) + 1) * mask.shape[1])
    return legal[firsts[:-1] + RNG.integers(np.diff(firsts))] % mask.shape[1]


def rates(batch: Batch, seconds: float) -> list[float]:
    """Of mask, step and restart; with observe() too; and with the choice of moves as well."""
    spent, decisions = np.zeros(3), 0
    while spent.sum() < seconds:
        started = time.thread_time()
        batch.observe()
        observed = time.thread_time()
        mask = batch.mask
        masked = time.thread_time()
        numbers = any_legal(mask)
        chosen = time.thread_time()
        batch.step(numbers)
        batch.restart()
        stepping = time.thread_time() - chosen + masked - observed
        spent += (stepping, observed - started, chosen - masked)
        decisions += len(batch)  # after a restart, no game is over
    return [*decisions / spent.cumsum()]


def bytes_per_game(games: int, keep_moves: bool) -> tuple[float, float]:
    """What a two-player batch holds between steps, and its peak with observe()."""
    tracemalloc.start()
    batch = Batch(games, seed=1, keep_moves=keep_moves)
    for _ in range(6):
        batch.observe()
        batch.step(batch.mask.argmax(axis=1))
    held, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return held / games, peak / games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=float, default=0.3, help="per measurement")
    parser.add_argument("--rounds", type=int, default=7)
    args = parser.parse_args()
    random.seed(0)
    print(f"Python {platform.python_version()}, NumPy {np.__version__}\n")
    print("| Games | Players | Sheet | Decisions per second | Ratio to maedn ", end="")
    print("| With `observe()` | And the choice of moves |\n|--:|--:|---|" + "--:|" * 4)
    peer = []
    for games, players, sheet in CASES:
        batch = Batch(games, players=players, sheet=sheet, seed=1)
        for _ in range(100):  # until the games are at all stages, and some end at every step
            batch.step(any_legal(batch.mask))
            batch.restart()
        rounds = [
            [rate(play_maedn, args.seconds), *rates(batch, args.seconds)]
            for _ in range(args.rounds)
        ]
        peer += [row[0] for row in rounds]
        speed = statistics.median(row[1] for row in rounds)
        ratios = [statistics.median(row[n] / row[0] for row in rounds) for n in (1, 2, 3)]
        cells = " | ".join(f"{ratio:.1f}" for ratio in ratios)
        print(f"| {games:,} | {players} | `{sheet}` | {speed:,.0f} | {cells} |", flush=True)
    print(f"\nmaedn: {statistics.median(peer):,.0f} decisions per second")
    for games, keep_moves in ((8192, False), (65536, False), (8192, True)):
        held, peak = bytes_per_game(games, keep_moves)
        print(f"{games:,} games, {keep_moves=}: {held:,.0f} bytes each, {peak:,.0f} at the peak")


if __name__ == "__main__":
    main()
