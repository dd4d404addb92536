"""How strong a bot from ``learn`` gets in a given time, on one worker.

    python -m benchmarks.learning [--games 2000] [--time 1] [--seed 1] [ROW ...]

One side plays the bot, on fresh deals, each once for each side. The others play the base game's
heuristic as if nothing had changed. All rows together take over twenty minutes.
"""

import argparse
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import attrs

import boardrules
from benchmarks.duels import share
from boardrules import bots, qwixx
from boardrules.core.standings import sides_of
from examples import pig

COLUMNS = [
    [qwixx.Cross(colour, number) for colour in ("red", "yellow")]
    + [qwixx.Cross(colour, 14 - number) for colour in ("green", "blue")]
    for number in range(2, 13)
]


class Columns(qwixx.SheetRule):
    name = "columns"

    def points(self, marks: qwixx.Marks) -> int:
        return 15 * sum(all(map(marks.has, column)) for column in COLUMNS)


def has_thirty(view: object, scores: Sequence[int]) -> bool:
    return max(scores) >= 30


class Row(NamedTuple):
    game: Any
    base: Any
    options: dict[str, Any]
    seconds: float
    target: float  # with two sides; with more, the same part of an even share


ROWS = {
    "race": Row(boardrules.variant("qwixx", "qwixx.race", ends=has_thirty), "qwixx", {}, 60, 0.7),
    "keezen-2": Row("keezen", "keezen", {"players": 2}, 120, 0.7),
    "columns": Row(
        boardrules.variant("qwixx", "qwixx.columns", rule=Columns()), "qwixx", {}, 120, 0.55
    ),
    "pig": Row(pig.SPEC, pig.SPEC, {}, 60, 0.53),
    **{game.name: Row(game.name, game.name, {}, 30, 0.47) for game in boardrules.games()},
}


@attrs.define
class Timed:
    """A bot, and the processor time of the moves in which it had a choice."""

    bot: bots.Learned
    seconds: float = 0
    moves: int = 0

    def __call__(self, view: Any, actions: Sequence[Any], rules: Any, rng: Random) -> Any:
        began = time.process_time()
        action = self.bot(view, actions, rules, rng)
        self.seconds += time.process_time() - began
        self.moves += len(actions) > 1
        return action

    def __deepcopy__(self, _: object) -> "Timed":
        return self  # so that all games add to one tally


def measure(name: str, row: Row, args: argparse.Namespace) -> str:
    seconds, base = row.seconds * args.time, boardrules.new(row.base, **row.options).rules
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "learnt.bot")
        boardrules.learn(row.game, seconds=seconds, seed=args.seed, **row.options).save(path)
        bot, size = Timed(bots.load(path)), path.stat().st_size

    def as_before(view: Any, actions: Sequence[Any], rules: Any, rng: Random) -> Any:
        return bots.heuristic(view, actions, base, rng)

    sides = len(sides_of(base))
    wins = share(row.game, bot, as_before, -(-args.games // sides), 1, **row.options)
    target = row.target * 2 / sides
    cells = f"{seconds:g} s", f"{target:.1%}", str(wins), f"{1000 * bot.seconds / bot.moves:.2f}"
    return f"| {name} | {' | '.join(cells)} | {size / 1000:.0f} kB |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=", ".join(ROWS))
    parser.add_argument("--games", type=int, default=2000, help="to measure each bot in")
    parser.add_argument("--time", type=float, default=1, help="multiplies the time to learn")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if unknown := [name for name in args.rows if name not in ROWS]:
        parser.error(f"there is no row {unknown[0]}; choose from {', '.join(ROWS)}")
    print("| Game | Time | Target | Wins | ms a move | File |\n|---|--:|--:|--:|--:|--:|")
    for name in args.rows or ROWS:
        print(measure(name, ROWS[name], args), flush=True)


if __name__ == "__main__":
    main()
