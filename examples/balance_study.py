"""Players' questions, answered by bots of more than one strength.

    python examples/balance_study.py [--size 1.0] [--workers 2] [--chart characters.svg]

The chart needs matplotlib.
"""

import argparse
from typing import Any

import boardrules

CAST = ["double-dutch", "tina-turner", "magic-mike", "chris-cross", "miss-take"]


def character(match: boardrules.Match, seat: int) -> str:
    return match.view(None).sheets[seat].character


def is_draw(match: boardrules.Match) -> bool:
    return not match.result().winners


def first_mover_wins(match: boardrules.Match) -> bool:
    return match.result().winners == (1,)  # seat 0 chooses a side, and seat 1 then moves


def written(estimate: boardrules.Estimate, style: str = ".1%") -> str:
    if estimate.high == 0:  # what never happened has no margin to speak of
        return "none seen"
    return f"{estimate.mean:{style}} ± {(estimate.high - estimate.low) / 2:{style}}"


def show(title: str, columns: dict[str, dict[str, str]]) -> None:
    print(f"| {title} | {' | '.join(columns)} |\n|---|{'--:|' * len(columns)}")
    for row in next(iter(columns.values())):
        print(f"| {row} | {' | '.join(column[row] for column in columns.values())} |")
    print(flush=True)


def draw(reports: dict[str, boardrules.Report], path: str) -> None:
    import matplotlib.pyplot as plt

    figure, axes = plt.subplots(figsize=(7, 3.4), layout="constrained")
    for index, (bot, report) in enumerate(reports.items()):
        rates = [report.by_role[name].win_rate for name in CAST]
        errors = [[r.mean - r.low for r in rates], [r.high - r.mean for r in rates]]
        places = [place + 0.27 * (index - 1) for place in range(len(CAST))]
        looks = {"label": bot, "hatch": ("", "//", "..")[index], "edgecolor": "white"}
        axes.bar(places, [rate.mean for rate in rates], 0.25, yerr=errors, **looks)
    axes.axhline(1 / len(CAST), color="black", linestyle="--", linewidth=1, label="balanced")
    axes.set_xticks(range(len(CAST)), CAST)
    axes.set_ylabel("win rate, with 95% interval")
    axes.yaxis.set_major_formatter("{x:.0%}")
    figure.legend(loc="outside upper center", ncols=2, frameon=False)
    figure.savefig(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--size", type=float, default=1.0, help="a factor on the number of games")
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--chart", metavar="FILE")
    args = parser.parse_args()

    def study(name: str, seats: int, games: dict[str, int], **more: Any) -> dict[str, Any]:
        """A report for each kind of bot, which plays every seat."""
        sizes = {bot: max(round(count * args.size), 2) for bot, count in games.items()}
        how = {"seed": 2027, "workers": args.workers, **more}
        return {
            f"{bot}, {count:,} games": boardrules.simulate(
                name, bots=[bot] * seats, games=count, **how
            )
            for bot, count in sizes.items()
        }

    cast = study(
        "qwixx.characters", 5, {"easy": 1500, "heuristic": 3000, "expert": 150}, roles=character
    )
    show(
        "Character",
        {
            bot: {name: written(r.by_role[name].win_rate) for name in CAST}
            for bot, r in cast.items()
        },
    )

    measures = {"The first mover wins": first_mover_wins, "A draw": is_draw}
    qenj = study("qenj", 2, {"heuristic": 4000, "expert": 80}, measures=measures)
    show(
        "Qenj",
        {bot: {name: written(r.measures[name]) for name in measures} for bot, r in qenj.items()},
    )

    fwiip = study("fwiip", 4, {"easy": 10_000, "heuristic": 20_000, "expert": 300})
    show(
        "Fwiip",
        {
            bot: {f"Seat {n}": written(r.by_seat[n].win_rate) for n in range(4)}
            for bot, r in fwiip.items()
        },
    )

    games = {"heuristic": 1000, "expert": 250}
    keezen = {quick: study("keezen", 4, games, quick_return=quick) for quick in (False, True)}
    rows = {False: "Usual rules", True: "`quick_return`"}
    show(
        "Keezen",
        {
            bot: {rows[q]: written(keezen[q][bot].length, ".0f") for q in rows}
            for bot in keezen[False]
        },
    )
    if args.chart:
        draw(cast, args.chart)


if __name__ == "__main__":
    main()
