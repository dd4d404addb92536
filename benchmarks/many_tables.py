"""What a move costs a server at which many kinds of table take turns, beside one kind alone.

    python benchmarks/many_tables.py

A step is a view, the heuristic's move, and its events. The same games are played one after another
and then interleaved, so the ratio shows what the bounded caches lose. 1.0 is no loss.
It takes some minutes, since the heuristic first prepares for each Fwiip table with house rules.
"""

import itertools
import time

import boardrules

STEPS = 40
DICE = [g.name for g in boardrules.games() if "rule" in g.options]
FAMILIES = {
    "qwixx, dice": [
        (name, {"players": players, "penalty": penalty, "locks_to_end": locks})
        for penalty, locks, players, name in itertools.product(range(9), (2, 3), (2, 5), DICE)
    ],
    "qwixx, cards and duel": [
        (name, {"penalty": penalty, "locks_to_end": locks})
        for penalty, locks in itertools.product(range(60), (1, 2, 3))
        for name in ("qwixx.cards", "qwixx.duel")
    ],
    "keezen": [
        ("keezen", {"players": players, "cards": {"Q": [f"forward {n}"], "10": [f"back {m}"]}})
        for n, m, players in itertools.product(range(1, 16), range(1, 5), range(2, 9))
    ],
    "fwiip": [
        (
            "fwiip",
            {"players": 7, "rounds": 9, "house_rules": rules, "deck": dict.fromkeys("1357X", n)},
        )
        for n, rules in itertools.product(range(9, 50), ([], ["skip"], ["reverse", "skip"]))
    ],
    "qenj": [
        ("qenj", {"heights": h}) for h in sorted({*itertools.permutations([2] * 6 + [3] * 3)})
    ],
}


def step(game: boardrules.Match) -> boardrules.Match:
    if game.is_terminal():
        return game
    seat, moves = game.actors()[0], len(game.history)
    game = game.apply(boardrules.bots.choose(game, seat, seed=0), seat)
    game.events(seat, moves)
    return game


def seconds(tables: list[tuple[str, dict]], interleaved: bool) -> float:
    games = [boardrules.new(name, seed=n, **options) for n, (name, options) in enumerate(tables)]
    order = [*itertools.product(range(len(games)), range(STEPS))]
    started = time.process_time()
    for index, _ in sorted(order, key=lambda pair: pair[::-1]) if interleaved else order:
        games[index] = step(games[index])
    return time.process_time() - started


if __name__ == "__main__":
    for family, tables in FAMILIES.items():
        for count in (40, len(tables)):
            _, apart, mixed = (seconds(tables[:count], mixed) for mixed in (False, False, True))
            each = 1e6 * mixed / count / STEPS
            print(f"{family:22} {count:4} kinds: {each:4.0f} µs a step, ratio {mixed / apart:.2f}")
