"""The Qwixx heuristic against threshold bots, which play as a careful person does, and alone.

    python benchmarks/yardstick.py [--games 3000] [--seed 1]

First every bot of the family plays one of its members, to find the best. The heuristic then plays
the best three on fresh dice. Games are classic, for two, and the seats rotate; intervals are 95%.
"""

import argparse
import itertools
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import boardrules
from boardrules.qwixx import Action, Cross, View


class Threshold(NamedTuple):
    """Crosses whenever the cells that it would skip are unlikely enough, and always locks.

    A limit is in 36ths: for the white sum, for a coloured sum, and to escape a penalty.
    """

    white: int
    colour: int
    forced: int

    def __call__(self, view: View, actions: Sequence[Action], rules: object, rng: Random) -> Action:
        def skipped(action: Action) -> float:
            if not isinstance(action, Cross):  # the pass beats whatever is over the limit
                colour = self.colour if view.has_crossed else self.forced
                return (self.white if view.step == "white" else colour) + 0.5
            row = next(r for r in view.sheets[view.seat or 0].rows if r.padlock == action.colour)
            if action.number == row.cells[-1].number:
                return -1
            before = itertools.takewhile(lambda cell: cell.number != action.number, row.cells)
            return sum(6 - abs(7 - cell.number) for cell in before if cell.status == "open")

        return min(actions, key=skipped)


FAMILY = [Threshold(*limits) for limits in itertools.product((3, 4, 5, 6, 7), (4, 6), (9, 14))]
SPARRING = Threshold(5, 5, 12)


def win_rate(bot: object, other: object, games: int, seed: int) -> boardrules.Estimate:
    """The share of the wins that ``bot`` takes from ``other``."""
    report = boardrules.simulate("qwixx", bots=[bot, other], games=games, seed=seed, rotate=True)
    return next(iter(report.by_bot.values())).win_rate


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=3000, help="a quarter as many in the search")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    rates = {bot: win_rate(bot, SPARRING, args.games // 4, args.seed).mean for bot in FAMILY}
    print(f"| Bot | Its wins against {SPARRING} | The heuristic's wins against it |\n|---|--:|--:|")
    for bot in sorted(rates, key=rates.__getitem__, reverse=True)[:3]:
        won = win_rate("heuristic", bot, args.games, args.seed + 1)
        against = f"{won.mean:.1%} ({won.low:.1%} to {won.high:.1%})"
        print(f"| {bot} | {rates[bot]:.1%} | {against} |", flush=True)
    alone = boardrules.simulate("qwixx", bots=["heuristic"], games=args.games, seed=args.seed + 2)
    score = alone.by_seat[0].score
    print(f"\nAlone it averages {score.mean:.1f} ({score.low:.1f} to {score.high:.1f}).")


if __name__ == "__main__":
    main()
