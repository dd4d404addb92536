"""How the built-in bots do against each other.

    python benchmarks/strength.py [--workers 1] [--times 1] [GAME ...]

A bot plays every other seat, so in a game of teams it is one team. Each deal is played twice, with
the seats exchanged, which takes much of the luck out. A figure is the share of the games that the
first bot's seats won, where a draw counts as half.
"""

import argparse
import math
import statistics
from collections.abc import Sequence

import boardrules

SEED = 2026  # no bot was tuned on it
DUELS = (("heuristic", "random"), ("mcts", "random"), ("mcts", "heuristic"))
# The deals of each duel, by what a game costs. A search in Fwiip is short, and luck decides much.
DEALS = {
    "fwiip": (2000, 100, 500),
    "fwiip.mega": (300, 10, 60),
    "keezen": (50, 3, 50),
    "qenj": (200, 3, 15),
    **dict.fromkeys(("qwixx", "qwixx.mixx_a", "qwixx.mixx_b", "qwixx.cards"), (200, 3, 60)),
    "qwixx.duel": (200, 3, 40),
}
USUAL_DEALS = (100, 2, 20)
# Deluxe is played exactly as the classic game is.
GAMES = [game.name for game in boardrules.games() if game.name != "qwixx.deluxe"]


def shares(name: str, first: str, second: str, deals: int, workers: int) -> list[float]:
    """For each deal, the first bot's share of its two games."""
    pairs = boardrules.new(name).rules.players // 2
    found = [0.5] * deals
    for side, bots in enumerate(([first, second], [second, first])):
        report = boardrules.simulate(
            name, bots=bots * pairs, games=deals, seed=SEED, workers=workers
        )
        for row in report.rows():
            found[row["game"]] += row["won"] / (4 if row["seat"] % 2 == side else -4)
    return found


def interval(values: Sequence[float]) -> tuple[float, float]:
    """A 95% interval of the mean. A few deals can all end alike, so each extreme is added once."""
    padded = [*values, 0, 1]
    mean = statistics.fmean(padded)
    margin = 1.96 * statistics.stdev(padded) / math.sqrt(len(padded))
    return max(mean - margin, 0), min(mean + margin, 1)


def written(values: Sequence[float]) -> str:
    low, high = interval(values)
    return f"{statistics.fmean(values):.1%} ({low:.1%} to {high:.1%}) of {2 * len(values):,}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=GAMES)
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--times", type=int, default=1, help="play so many times as many games")
    args = parser.parse_args()
    print(f"| Game | {' | '.join(map(' against '.join, DUELS))} |\n|---|---|---|---|")
    for name in args.games:
        cells = [
            written(shares(name, *duel, deals * args.times, args.workers))
            for duel, deals in zip(DUELS, DEALS.get(name, USUAL_DEALS), strict=True)
        ]
        print(f"| `{name}` | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
