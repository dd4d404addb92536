"""How the built-in bots do against random play in every game, and alone in Qwixx.

    python benchmarks/strength.py [--workers 2] [GAME ...]

A bot plays every other seat, so in a game of teams it is one team. The bots rotate.
"""

import argparse

import boardrules

SEED = 2026  # the heuristics were tuned with seed 1
GAMES = {"heuristic": 1000, "mcts": 100}
# Fwiip's rounds are short and the cards decide much, so it takes more games to tell.
MORE_GAMES = {"fwiip": 10, "fwiip.mega": 10}


def written(estimate: boardrules.Estimate, style: str) -> str:
    return f"{estimate.mean:{style}} ({estimate.low:{style}} to {estimate.high:{style}})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=[game.name for game in boardrules.games()])
    parser.add_argument("--workers", type=int, default=2)
    args = parser.parse_args()
    print("| Game | heuristic | random, against it | mcts | random, against it |")
    print("|---|---|---|---|---|")
    for name in args.games:
        pairs, cells = boardrules.new(name).rules.players // 2, []
        for bot, games in GAMES.items():
            report = boardrules.simulate(
                name,
                bots=[bot, "random"] * pairs,
                games=games * MORE_GAMES.get(name, 1),
                seed=SEED,
                workers=args.workers,
                rotate=True,
            )
            cells += [written(report.by_bot[each].win_rate, ".1%") for each in (bot, "random")]
        print(f"| `{name}` | {' | '.join(cells)} |", flush=True)
    alone = boardrules.simulate(
        "qwixx", bots=["heuristic"], games=20_000, seed=SEED, workers=args.workers
    )
    print(f"\nThe heuristic in solitaire Qwixx scores {written(alone.by_seat[0].score, '.1f')}.")


if __name__ == "__main__":
    main()
