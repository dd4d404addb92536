"""Every game's speed in random play, beside OpenSpiel's maedn and python-chess, from one run.

    python benchmarks/speed.py [--seconds 0.3] [--rounds 9] [GAME ...]

Needs the dev extra. Counts the seats' decisions per second; set-up and chance are in the time.
Each round times the peers just before each game, and the table gives the medians of the rounds.
"""

import argparse
import platform
import random
import statistics
import time
from collections.abc import Callable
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
    decisions, started = 0, time.perf_counter()
    while (elapsed := time.perf_counter() - started) < seconds:
        decisions += play()
    return decisions / elapsed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=[game.name for game in boardrules.games()])
    parser.add_argument("--seconds", type=float, default=0.3, help="per measurement")
    parser.add_argument("--rounds", type=int, default=9)
    args = parser.parse_args()
    random.seed(0)
    print(f"Python {platform.python_version()}, python-chess {chess.__version__}\n")
    print("| Game | Players | Decisions per second | Ratio to maedn | Ratio to python-chess |")
    print("|---|--:|--:|--:|--:|")
    peers = []
    for name in args.games:
        options = {"players": PLAYERS[name]} if name in PLAYERS else {}
        play = partial(play_ours, name, options)
        rate(play, 3 * args.seconds)  # the first games fill the look-up tables
        rounds = [
            [rate(each, args.seconds) for each in (play_chess, play_maedn, play)]
            for _ in range(args.rounds)
        ]
        peers += rounds
        speed = statistics.median(ours for _, _, ours in rounds)
        to_maedn = statistics.median(ours / maedn for _, maedn, ours in rounds)
        to_chess = statistics.median(ours / pychess for pychess, _, ours in rounds)
        players = boardrules.new(name, **options).rules.players
        print(f"| `{name}` | {players} | {speed:,.0f} | {to_maedn:.2f} | {to_chess:.1f} |")
    for column, peer in enumerate(("python-chess", "maedn")):
        print(f"| {peer} | 2 | {statistics.median(row[column] for row in peers):,.0f} | | |")


if __name__ == "__main__":
    main()
