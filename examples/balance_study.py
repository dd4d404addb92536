"""Are the five Qwixx characters balanced, and does Keezen's quick return shorten the game?

    python examples/balance_study.py [--games 5000] [--workers 2] [--chart characters.svg]

The chart needs matplotlib.
"""

import argparse

import boardrules

CAST = ["double-dutch", "tina-turner", "magic-mike", "chris-cross", "miss-take"]
BOTS = ["random", "heuristic"]


def characters(bot: str, games: int, workers: int) -> dict[str, tuple[float, float]]:
    """Each character's win rate at a table of five, where each sits in every seat in turn."""
    wins: dict[str, list[boardrules.Estimate]] = {name: [] for name in CAST}
    for shift in range(len(CAST)):
        seating = CAST[shift:] + CAST[:shift]
        report = boardrules.simulate(
            "qwixx.characters",
            bots=dict.fromkeys(seating, bot),  # named after their characters
            characters=seating,
            games=max(games // len(CAST), 1),
            seed=2026 + shift,
            workers=workers,
        )
        for name in CAST:
            wins[name].append(report.by_bot[name].win_rate)
    return {name: pooled(rates) for name, rates in wins.items()}


def pooled(rates: list[boardrules.Estimate]) -> tuple[float, float]:
    """The mean of independent studies of one size, and its 95% margin."""
    margin = sum(((rate.high - rate.low) / 2) ** 2 for rate in rates) ** 0.5
    return sum(rate.mean for rate in rates) / len(rates), margin / len(rates)


def draw(results: dict[str, dict[str, tuple[float, float]]], path: str) -> None:
    import matplotlib.pyplot as plt

    figure, axes = plt.subplots(figsize=(7, 3.4), layout="constrained")
    for index, ((bot, rates), hatch) in enumerate(zip(results.items(), ("", "//"), strict=True)):
        means, margins = zip(*rates.values(), strict=True)
        places = [place + 0.36 * (index - 0.5) for place in range(len(CAST))]
        axes.bar(places, means, 0.34, yerr=margins, label=bot, hatch=hatch, edgecolor="white")
    axes.axhline(1 / len(CAST), color="black", linestyle="--", linewidth=1, label="balanced")
    axes.set_xticks(range(len(CAST)), CAST)
    axes.set_ylabel("win rate, with 95% interval")
    axes.yaxis.set_major_formatter("{x:.0%}")
    figure.legend(loc="outside upper center", ncols=4, frameon=False)
    figure.savefig(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--chart", metavar="FILE")
    args = parser.parse_args()
    results = {bot: characters(bot, args.games, args.workers) for bot in BOTS}
    print(f"| Character | {' | '.join(results)} |\n|---|{'--:|' * len(results)}")
    for name in CAST:
        cells = ["{:.1%} ± {:.1%}".format(*rates[name]) for rates in results.values()]
        print(f"| `{name}` | {' | '.join(cells)} |")
    print("\n| Bots | Usual rules | `quick_return` |\n|---|--:|--:|")
    for bot in BOTS:
        study = {"bots": [bot] * 4, "games": max(args.games // 5, 2), "workers": args.workers}
        reports = [
            boardrules.simulate("keezen", **study, seed=2026, quick_return=quick)
            for quick in (False, True)
        ]
        cells = [f"{r.length.mean:.0f} ± {r.length.high - r.length.mean:.0f}" for r in reports]
        print(f"| {bot} | {' | '.join(cells)} |")
    if args.chart:
        draw(results, args.chart)


if __name__ == "__main__":
    main()
