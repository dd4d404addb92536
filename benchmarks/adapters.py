"""The adapters' speed beside OpenSpiel's maedn, from one run.

    python benchmarks/adapters.py [--seconds 0.2] [--rounds 7] [GAME ...]

Needs the dev extra. Counts steps per second of CPU time: each takes an observation and its legal
numbers, and makes a random move. Resets, chance and Gymnasium's random opponents are in the time.
Each round times maedn just before each game, and the table gives the medians of the rounds.
"""

import argparse
import random
import statistics
from functools import partial
from typing import Any

from speed import PLAYERS, play_maedn, rate

import boardrules


def play_pettingzoo(env: Any) -> int:
    steps = 0
    env.reset(seed=random.getrandbits(64))
    for _ in env.agent_iter():
        seen, _, terminated, truncated, _ = env.last()
        done = terminated or truncated
        env.step(None if done else random.choice(seen["action_mask"].nonzero()[0]))
        steps += not done
    return steps


def play_gymnasium(env: Any) -> int:
    steps, terminated, truncated = 0, False, False
    _, info = env.reset(seed=random.getrandbits(64))
    while not (terminated or truncated):
        number = random.choice(info["action_mask"].nonzero()[0])
        _, _, terminated, truncated, info = env.step(number)
        steps += 1
    return steps


def play_openspiel(game: Any) -> int:
    steps, state = 0, game.new_initial_state()
    while not state.is_terminal():
        if state.is_chance_node():
            outcomes, odds = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(random.choices(outcomes, odds)[0])
        else:
            state.observation_tensor()
            state.apply_action(random.choice(state.legal_actions()))
            steps += 1
    return steps


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=[game.name for game in boardrules.games()])
    parser.add_argument("--seconds", type=float, default=0.2, help="per measurement")
    parser.add_argument("--rounds", type=int, default=7)
    args = parser.parse_args()
    random.seed(0)
    adapters = boardrules.adapters
    print("| Game | PettingZoo, per second | To maedn | OpenSpiel to maedn | Gymnasium to maedn |")
    print("|---|" + "--:|" * 4)
    for name in args.games:
        options = {"players": PLAYERS[name]} if name in PLAYERS else {}
        ours = [
            partial(play_pettingzoo, adapters.pettingzoo.env(name, **options)),
            partial(play_openspiel, adapters.openspiel.load(name, **options)),
        ]
        if hasattr(adapters, "gymnasium"):  # an older release may lack it
            env = adapters.gymnasium.env(name, opponents="random", **options)
            ours.append(partial(play_gymnasium, env))
        rate(ours[0], 10 * args.seconds)  # the first games fill the look-up tables
        rounds = [
            [rate(each, args.seconds) for each in (play_maedn, *ours)] for _ in range(args.rounds)
        ]
        ratios = [
            statistics.median(row[column] / row[0] for row in rounds)
            for column in range(1, len(ours) + 1)
        ]
        speed, cells = statistics.median(row[1] for row in rounds), map("{:.4f}".format, ratios)
        print(f"| `{name}` | {speed:,.0f} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
