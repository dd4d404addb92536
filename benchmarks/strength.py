"""How the easy bot and the expert do against the heuristic.

    python -m benchmarks.strength [--workers 2] [--times 1] [TABLE ...]

One side plays the bot, and the heuristic all others. Each deal is played once for each side.

In Qwixx the expert seldom departs from the heuristic, so counting wins would take many thousands
of games. Each departure is instead played out beside the heuristic's move, on the same fresh dice.
The sum of those gains over a game is an unbiased estimate of the expert's gain in win rate.
"""

import argparse
import functools
import statistics
from concurrent.futures import ProcessPoolExecutor
from random import Random
from typing import Any

import boardrules
from benchmarks.duels import SEED, Share, seconds_a_move, share
from boardrules import CHANCE, bots

OTHER_CARDS = {"2": ["forward 2", "push 2"], "6": ["split 6"], "10": ["enter", "back 10"]}
CLUB = {
    "jokers": 0,
    "king_moves": False,
    "swap": False,
    "jack_from_start": True,
    "lead": "every_deal",
}
# A table's game and options, and its deals for the easy bot and for the expert.
TABLES: dict[str, tuple[str, dict[str, Any], int, int]] = {
    **{
        game.name: (game.name, {}, 150, 50)
        for game in boardrules.games()
        if game.name.startswith("qwixx") and game.name != "qwixx.deluxe"  # it plays as the classic
    },
    "keezen": ("keezen", {}, 150, 400),
    "keezen, 2": ("keezen", {"players": 2}, 150, 150),
    "keezen, 3": ("keezen", {"players": 3}, 0, 70),
    "keezen, 4 alone": ("keezen", {"teams": False}, 0, 40),
    "keezen, 5": ("keezen", {"players": 5}, 0, 25),
    "keezen, 6": ("keezen", {"players": 6}, 0, 30),
    "keezen, 7": ("keezen", {"players": 7}, 0, 45),
    "keezen, 8": ("keezen", {"players": 8}, 0, 15),
    "keezen, club rules": ("keezen", CLUB, 0, 75),
    "keezen, other cards": ("keezen", {"cards": OTHER_CARDS}, 0, 75),
    "qenj": ("qenj", {}, 200, 40),
    "fwiip": ("fwiip", {}, 2000, 200),
    "fwiip.mega": ("fwiip.mega", {}, 300, 30),
}
PLAYOUTS = 60


def played_out(rules: Any, state: Any, seat: int, seed: str) -> float:
    """The seat's share of the win, once the heuristic has played the game to its end."""
    dice, rng = Random(seed), Random(0)
    while actors := rules.actors(state):
        if (mover := actors[0]) == CHANCE:
            event = rules.chance(state)
            action = event.pick(dice.getrandbits(256) * event.cases >> 256)
        else:
            view, actions = rules.view(state, mover), rules.legal_actions(state, mover)
            action = bots.heuristic(view, actions, rules, rng)
        state = rules.apply_unchecked(state, action, mover)
    winners = rules.result(state).winners
    return (seat in winners) / len(winners)


def gain(game: str, number: int) -> float:
    """What the expert's departures from the heuristic gain it in one game of two."""
    match, seat, total = boardrules.new(game, seed=SEED + number), number % 2, 0.0
    while actors := match.actors():
        action = usual = bots.choose(match, actors[0], "heuristic", number)
        if actors[0] == seat and (action := bots.choose(match, seat, "expert", number)) != usual:
            for move, sign in ((action, 1), (usual, -1)):
                after = match.rules.apply_unchecked(match.state, move, seat)
                seeds = [f"{number} {match.prompt_number} {n}" for n in range(PLAYOUTS)]
                total += sign * statistics.fmean(
                    played_out(match.rules, after, seat, s) for s in seeds
                )
        match = match.apply(action)
    return total


def by_gains(game: str, games: int, workers: int) -> Share:
    with ProcessPoolExecutor(workers) as pool:
        gains = list(pool.map(functools.partial(gain, game), range(games)))
    return Share(0.5 + statistics.fmean(gains), 2 * statistics.stdev(gains) / games**0.5, games)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("tables", nargs="*", default=TABLES)
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--times", type=int, default=1, help="play so many times as many games")
    args = parser.parse_args()
    print("| Table | Fair share | easy | expert | Its ms a move |\n|---|--:|--:|--:|--:|")
    for name in args.tables:
        game, options, few, deals = TABLES[name]
        against = functools.partial(share, game, other="heuristic", workers=args.workers, **options)
        easy = against(bot="easy", deals=few * args.times) if few else ""
        if game.startswith("qwixx"):
            expert = by_gains(game, deals * args.times, args.workers)
        else:
            expert = against(bot="expert", deals=deals * args.times)
        fair, time = (
            1 / len(boardrules.new(game, **options).teams()),
            seconds_a_move(game, 2, **options),
        )
        print(f"| {name} | {fair:.0%} | {easy} | {expert} | {1000 * time:.0f} |", flush=True)


if __name__ == "__main__":
    main()
