"""How the cost grows with the length of a game, the size of a study, and workers.

    python benchmarks/scaling.py

Takes about ten minutes, on Linux, and needs two free cores.
"""

import json
import pickle
import resource
import statistics
import time
import timeit
import tracemalloc
from random import Random

import boardrules


def seconds(games: int, workers: int = 1) -> float:
    started = time.perf_counter()
    boardrules.simulate("qwixx", bots=["random"] * 2, games=games, seed=1, workers=workers)
    return time.perf_counter() - started


def cost_of(record: str) -> tuple[float, int, int]:
    """The time to load, save, pickle and compare a game, and the memory that it takes."""

    def round_trip() -> tuple[str, bool]:
        game = boardrules.from_json(record)
        return game.to_json(), pickle.loads(pickle.dumps(game)) == game

    duration = min(timeit.repeat(round_trip, number=1, repeat=30))
    tracemalloc.start()
    game = boardrules.from_json(record)
    memory = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return duration, memory, len(game.history)


def long_game() -> None:
    rng, moves = Random(0), []
    while len(moves) < 1500:
        game = boardrules.new("keezen", players=6, seed=rng.getrandbits(64))
        while not game.is_terminal():
            game = game.apply(rng.choice(game.legal_actions()))
        record = json.loads(game.to_json())
        moves = record["moves"]
    short, long = (
        cost_of(json.dumps({**record, "chance": "manual", "moves": moves[:n]})) for n in (150, 1500)
    )
    time_ratio, memory_ratio, _ = (many / few for few, many in zip(short, long, strict=True))
    print(f"Keezen, 1,500 moves to 150: time x{time_ratio:.1f}, memory x{memory_ratio:.1f}")


def main() -> None:
    long_game()
    gains = [seconds(20_000) / seconds(20_000, workers=2) for _ in range(5)]
    print(f"Two workers to one: speed x{statistics.median(gains):.2f} (median of five)")
    growth = [seconds(100_000) / seconds(10_000) for _ in range(3)]
    print(f"100,000 games to 10,000: time x{statistics.median(growth):.1f} (median of three)")
    duration, peak = seconds(1_000_000), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(f"A million games in one process: {duration:.0f} s, peak memory {peak / 1000:.0f} MB")


if __name__ == "__main__":
    main()
