"""Every game's speed beside OpenSpiel's maedn and python-chess, from one run.

    python benchmarks/speed.py [--seconds 0.2] [--rounds 7] [GAME ...]

Needs the dev extra. Counts the seats' decisions per second of CPU time, set-up and chance included.
Each game has a process of its own. Each round times the peers just before it, and the table gives
the medians of the rounds.
"""

import argparse
import multiprocessing
import platform
import random
import statistics
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any

import chess
import pyspiel

import boardrules

PLAYERS = {"keezen": 4, "fwiip": 4}  # the others play with their default
MAEDN = pyspiel.load_game("maedn")


def play_ours(name: str, options: dict[str, Any]) -> int:
    decisions = 0
    game = boardrules.new(name, seed=random.getrandbits(64), **options)
    while not game.is_terminal():
        game = game.apply(random.choice(game.legal_actions()))
        decisions += 1
    return decisions


def play_notation(name: str, options: dict[str, Any]) -> int:
    """The same loop, with each move given as text, as a server gets it."""
    decisions = 0
    game = boardrules.new(name, seed=random.getrandbits(64), **options)
    while not game.is_terminal():
        game = game.apply(str(random.choice(game.legal_actions())))
        decisions += 1
    return decisions


def own_bot(view: object, actions: tuple[object, ...], rules: object, rng: random.Random) -> object:
    return rng.choice(actions)


def study(name: str, bots: list[object], games: int) -> int:
    report = boardrules.simulate(name, bots=bots, games=games, seed=random.getrandbits(32))
    return round(report.length.mean * games)


def play_maedn() -> int:
    # Its die is fair, so the same uniform choice serves its chance nodes: its fastest way.
    decisions = 0
    state = MAEDN.new_initial_state()
    while not state.is_terminal():
        decisions += not state.is_chance_node()
        state.apply_action(random.choice(state.legal_actions()))
    return decisions


def play_chess() -> int:
    board = chess.Board()
    while not board.is_game_over():
        board.push(random.choice(list(board.legal_moves)))
    return board.ply()


def rate(play: Callable[[], int], seconds: float) -> float:
    decisions, started = 0, time.thread_time()
    while (elapsed := time.thread_time() - started) < seconds:
        decisions += play()
    return decisions / elapsed


def timed(name: str, seconds: float, rounds: int) -> tuple[int, list[list[float]]]:
    """A game's number of players, and each round's rates: the two peers', and then its own."""
    random.seed(0)
    options = {"players": PLAYERS[name]} if name in PLAYERS else {}
    players = boardrules.new(name, **options).rules.players
    games = max(4000 // play_ours(name, options), 1)  # a study of about 4,000 decisions
    ours = [
        partial(play_ours, name, options),
        partial(study, name, [own_bot] * players, games),
        partial(study, name, ["heuristic"] * players, games // 4 + 1),
        partial(play_notation, name, options),
    ]
    for play in ours:
        rate(play, 3 * seconds)  # the first games fill the look-up tables
    plays = (play_chess, play_maedn, *ours)
    return players, [[rate(each, seconds) for each in plays] for _ in range(rounds)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=[game.name for game in boardrules.games()])
    parser.add_argument("--seconds", type=float, default=0.2, help="per measurement")
    parser.add_argument("--rounds", type=int, default=7)
    args = parser.parse_args()
    print(f"Python {platform.python_version()}, python-chess {chess.__version__}\n")
    print("| Game | Players | Random play, per second | To python-chess | To maedn ", end="")
    print("| A user's function | The heuristic | Time by notation |\n|---|" + "--:|" * 7)
    peers = []
    for name in args.games:
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as fresh:
            players, rounds = fresh.submit(timed, name, args.seconds, args.rounds).result()
        peers += rounds
        ratios = [
            statistics.median(row[over] / row[under] for row in rounds)
            for over, under in ((2, 0), (2, 1), (3, 1), (4, 1), (2, 5))
        ]
        speed = statistics.median(row[2] for row in rounds)
        cells = "{:.1f} | {:.2f} | {:.2f} | {:.3f} | {:.2f}".format(*ratios)
        print(f"| `{name}` | {players} | {speed:,.0f} | {cells} |", flush=True)
    for column, peer in enumerate(("python-chess", "maedn")):
        print(f"| {peer} | 2 | {statistics.median(row[column] for row in peers):,.0f} |" + " |" * 5)


if __name__ == "__main__":
    main()
