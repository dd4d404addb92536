"""How far each built-in bot is from perfect solitaire Qwixx.

    python benchmarks/solitaire.py SOLUTION [--games 1000] [--search-games 60] [--chart FILE]

SOLUTION is a file from `boardrules solve`. A game's loss is the sum, over the bot's moves, of the
points that each gave away by the solution. Its mean is the optimum less the bot's mean score, but
it leaves out the luck of the dice, so it needs far fewer games.
"""

import argparse
import statistics
from random import Random

from boardrules import bots, qwixx


def points_lost(solution: qwixx.Solution, bot: bots.Bot, seed: int) -> float:
    game, rng, lost = qwixx.new(players=1, seed=seed), Random(f"bot {seed}"), 0.0
    while not game.is_terminal():
        view = game.view(0)
        values, action = solution.values(view), bot(view, game.legal_actions(), game.rules, rng)
        lost += max(values.values()) - values[action]
        game = game.apply(action)
    return lost


def draw(optimum: float, losses: dict[str, tuple[float, float]], path: str) -> None:
    import matplotlib.pyplot as plt

    figure, axes = plt.subplots(figsize=(7, 2.6), layout="constrained")
    scores = [optimum - lost for lost, _ in losses.values()]
    axes.barh(list(losses), scores, 0.6, xerr=[margin for _, margin in losses.values()])
    for row, (lost, _) in enumerate(losses.values()):
        axes.text(optimum + 2, row, f"{lost:.1f} short", va="center")
    axes.axvline(optimum, color="black", linestyle="--", linewidth=1)
    axes.set_title(f"Solitaire Qwixx: perfect play averages {optimum:.2f}", loc="left")
    axes.set_xlabel("mean final score, with 95% interval")
    axes.set_xlim(right=optimum + 25)
    axes.spines[["top", "right"]].set_visible(False)
    plt.rcParams["svg.hashsalt"] = "solitaire"  # so that the same figures give the same file
    figure.savefig(path, metadata={"Date": None})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("solution")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--search-games", type=int, default=60, help="for mcts, which is slow")
    parser.add_argument("--chart", metavar="FILE")
    args = parser.parse_args()
    solution = qwixx.Solution.load(args.solution)
    optimum, losses = solution.value({}), {}
    print("| Bot | Games | Mean score | Points short of perfect play |\n|---|--:|--:|--:|")
    for name, bot, games in (
        ("random", bots.random, args.games),
        ("heuristic", bots.heuristic, args.games),
        ("mcts", bots.MCTS(), args.search_games),
    ):
        lost = [points_lost(solution, bot, seed) for seed in range(games)]
        mean, margin = statistics.fmean(lost), 1.96 * statistics.stdev(lost) / games**0.5
        losses[name] = mean, margin
        print(f"| `{name}` | {games:,} | {optimum - mean:.1f} | {mean:.1f} ± {margin:.1f} |")
    if args.chart:
        draw(optimum, losses, args.chart)


if __name__ == "__main__":
    main()
