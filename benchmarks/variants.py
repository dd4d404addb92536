"""How the heuristic plays games that were changed, and games that have none of their own.

    python -m benchmarks.variants [--times 1] [--workers 2] [TABLE ...]

The blind bot is the base game's heuristic, which plays as if nothing had changed. Speed is in
decisions a second, as a share of the base game's.
"""

import argparse
import statistics
import time
from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

import attrs

import boardrules
from benchmarks.duels import SEED, share
from boardrules import GameSpec, bots, variant
from boardrules.catalog.variant_rules import changes_of
from boardrules.fwiip.heuristic import weighed
from boardrules.fwiip.rules import FwiipRules
from examples import pig, tricks

_TIMINGS = 5
_T = 2.776  # Student's t for so many


def lowest(view: Any, scores: Sequence[int]) -> list[int]:
    return [-score for score in scores]


def doubled(view: Any, scores: Sequence[int]) -> list[int]:
    return [2 * score for score in scores]


def thirty(view: Any, scores: Sequence[int]) -> bool:
    return max(scores) >= 30


def two_pawns(view: Any, scores: Sequence[int]) -> bool:
    return max(scores) >= 2


def steal(round_: Any) -> Any:
    """A house rule of Fwiip: take the last card of the next hand."""
    hands = [*round_.hands]
    hands[round_.mover] += hands[round_.turn][-1:]
    hands[round_.turn] = hands[round_.turn][:-1]
    return attrs.evolve(round_, hands=tuple(hands))


def blind(view: Any, actions: Sequence[Any], rules: Any, rng: Random) -> Any:
    """The base game's heuristic, which knows of no change."""
    if isinstance(plain := changes_of(rules).unchanged, FwiipRules):
        return weighed(view, actions, plain, rng)
    return bots.heuristic(view, actions, plain, rng)


def always_steals(view: Any, actions: Sequence[Any], rules: Any, rng: Random) -> Any:
    """The one-line bot."""
    return next((a for a in actions if "steal" in str(a)), None) or blind(view, actions, rules, rng)


class Table(NamedTuple):
    game: GameSpec
    base: GameSpec | str
    deals: int


def changed(base: str, name: str, deals: int, **changes: Any) -> Table:
    return Table(variant(base, f"{base}.{name}", players=2, **changes), base, deals)


def bare(spec: GameSpec, deals: int) -> Table:
    return Table(variant(attrs.evolve(spec, heuristic=None), f"{spec.name}.bare"), spec, deals)


TABLES = {
    table.game.name: table
    for table in (
        changed("qwixx", "lowest", 200, scores=lowest),
        changed("qwixx", "race", 200, ends=thirty),
        changed("qwixx", "doubled", 200, scores=doubled),
        changed("fwiip", "lowest", 1000, scores=lowest),
        changed("fwiip", "steal", 1000, house_rules=[steal]),
        changed("keezen", "two_pawns", 200, ends=two_pawns),
        changed("qenj", "lowest", 100, scores=lowest),
        bare(pig.SPEC, 200),
        bare(tricks.SPEC, 200),
    )
}


def seconds_to_prepare(game: GameSpec) -> float:
    """How much longer the first game of a process takes than the same game again."""
    return _timed(game, 1, SEED)[0] - _timed(game, 1, SEED)[0]


def speed(table: Table, games: int) -> str:
    """The decisions a second as a share of the base game's, with its 95% margin."""
    _timed(table.base, games, SEED)  # fills its caches
    shares = []
    for seed in range(_TIMINGS):
        ours, usual = (_timed(game, games, seed) for game in (table.game, table.base))
        shares.append(ours[1] / ours[0] * usual[0] / usual[1])
    return f"{statistics.fmean(shares):.0%} ± {_T * statistics.stdev(shares) / _TIMINGS**0.5:.0%}"


def _timed(game: GameSpec | str, games: int, seed: int) -> tuple[float, float]:
    """The seconds of a study, and its decisions per game."""
    began = time.process_time()
    report = boardrules.simulate(game, bots=["heuristic"] * 2, games=games, seed=seed)
    return time.process_time() - began, report.length.mean


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("tables", nargs="*", metavar="TABLE", help=", ".join(TABLES))
    parser.add_argument("--times", type=float, default=1, help="so many times the usual games")
    parser.add_argument("--workers", type=int, default=1)
    args = parser.parse_args()
    if unknown := [name for name in args.tables if name not in TABLES]:
        parser.error(f"there is no table {unknown[0]!r}; there are {', '.join(TABLES)}")

    def won(table: Table, bot: Any, other: Any) -> object:
        return share(table.game, bot, other, max(round(table.deals * args.times), 1), args.workers)

    print("| Table | Against random | Against blind | Blind against random | Speed | Prepares in |")
    print("|---|--:|--:|--:|--:|--:|")
    for name in args.tables or TABLES:
        table = TABLES[name]
        prepares, cells = seconds_to_prepare(table.game), [won(table, "heuristic", "random")]
        if table.game.heuristic is None:
            cells += ["", ""]
        else:
            cells += [won(table, "heuristic", blind), won(table, blind, "random")]
        cells += [speed(table, max(round(table.deals * args.times / 5), 1)), f"{prepares:.1f} s"]
        print(f"| {name} | {' | '.join(map(str, cells))} |", flush=True)
    if "fwiip.steal" in (args.tables or TABLES):
        one_line = won(TABLES["fwiip.steal"], always_steals, "heuristic")
        print(f"\nThe bot that always steals wins {one_line} against the heuristic.")


if __name__ == "__main__":
    main()
