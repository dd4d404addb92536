"""The built-in bots against fixed opponents that try.

    python -m benchmarks.yardstick [--workers 2] [--bots heuristic expert] [GAME ...]

One side plays the built-in bot, and all others the opponent. The threshold bots are among the
best of their family against the heuristic, which ``--thresholds`` ranks.
"""

import argparse
from typing import Any, NamedTuple

from benchmarks.duels import share
from benchmarks.keezen_network import network
from benchmarks.opponents import CHEAPEST, THRESHOLDS, Plies, Threshold


class Contest(NamedTuple):
    game: str
    players: int
    opponent: Any
    deals: dict[str, int]  # by bot


CONTESTS = [
    Contest("qwixx", 2, Threshold(5, 6, 14), {"heuristic": 1500}),
    Contest("qwixx.big_points", 2, Threshold(6, 6, 14), {"heuristic": 1500}),
    Contest("keezen", 4, network, {"heuristic": 200, "expert": 200}),
    Contest("qenj", 2, Plies(3), {"heuristic": 50, "expert": 25}),
    Contest("qenj", 2, "mcts", {"heuristic": 25, "expert": 25}),
    Contest("fwiip", 2, CHEAPEST[0], {"heuristic": 5000, "expert": 500}),
    Contest("fwiip", 4, CHEAPEST[0], {"heuristic": 2000}),
    Contest("fwiip", 7, CHEAPEST[0], {"heuristic": 1000}),
    Contest("fwiip.mega", 8, CHEAPEST[0], {"heuristic": 1000}),
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=[contest.game for contest in CONTESTS])
    parser.add_argument("--bots", nargs="+", default=["heuristic", "expert"])
    parser.add_argument("--thresholds", metavar="GAME", help="rank the threshold bots in this game")
    parser.add_argument("--workers", type=int, default=2)
    args = parser.parse_args()
    if args.thresholds:
        shares = {b: share(args.thresholds, b, "heuristic", 150, args.workers) for b in THRESHOLDS}
        for bot in sorted(shares, key=shares.__getitem__, reverse=True):
            print(f"{bot} wins {shares[bot]}")
        return
    print(f"| Game | Seats | Opponent | {' | '.join(args.bots)} |")
    print(f"|---|--:|---|{'--:|' * len(args.bots)}")
    for game, players, opponent, deals in CONTESTS:
        if game in args.games:
            cells = [
                str(share(game, bot, opponent, deals[bot], args.workers, players=players))
                if bot in deals
                else ""
                for bot in args.bots
            ]
            name = getattr(opponent, "__name__", opponent)
            print(
                f"| `{game}` | {players} | {name} | {' | '.join(cells)} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
