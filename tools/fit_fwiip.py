"""Fit the weights of the Fwiip heuristic, and print them.

    python -m tools.fit_fwiip [--steps 40] [--games 5000] [--seed 1]

At tables of two to twelve, half of the seats learn and the others play cheapest first. A learner
picks a move with a chance in proportion to ``exp(worth)``. Each step moves the weights along the
natural gradient of the learners' wins.
"""

import argparse
import functools
from random import Random

import numpy as np

import boardrules
from benchmarks.opponents import CHEAPEST
from boardrules.fwiip import heuristic
from boardrules.kit.frozen import without

SEATS = (2, 2, 2, 2, 2, 2, 3, 3, 4, 4, 5, 6, 7, 8, 8, 10, 12)
FIRST_GUESS = {f"spends {card}": -2.5 - (int(card) - 2) / 2 for card in "234567"}
FIRST_GUESS |= {"spends 1": -5, "spends X": -6}
STRIDE = 7.0


@functools.lru_cache(maxsize=1 << 17)
def traits(hand: tuple[str, ...], value: int, is_short: bool) -> np.ndarray:
    actions = boardrules.fwiip.checks.legal_actions(hand, value, ())
    rows = []
    for action in actions:
        cards, left = heuristic.effect(action, value)
        of_hand = heuristic.hand_traits(without(hand, cards), left)
        named = heuristic.move_traits(action, value, is_short) | of_hand
        rows.append([named[name] for name in heuristic.WEIGHTS])
    return np.array(rows, float)


def step(weights: np.ndarray, games: int, rng: Random) -> np.ndarray:
    """How much each trait adds to a learner's chance, by regression on its random choices."""
    choices: list[list[np.ndarray]] = [[] for _ in weights]
    results: list[list[float]] = [[] for _ in weights]
    for _ in range(games):
        players = rng.choice(SEATS)
        name = "fwiip" if players < 8 else "fwiip.mega"
        match = boardrules.new(name, players=players, seed=rng.getrandbits(60))
        bots = [rng.choice(CHEAPEST) if rng.random() < 0.5 else None for _ in range(players)]
        made = []
        while actors := match.actors():
            seat, actions = actors[0], match.legal_actions()
            action, view = actions[0], match.view(seat)
            if bot := bots[seat]:
                action = bot(view, actions, match.rules, rng)
            elif len(actions) > 1:
                seats, table = (
                    players - len(view.out),
                    traits(view.hand, view.value, heuristic.is_next_short(view)),
                )
                chances = np.exp(table @ weights[row := heuristic.row_for(seats)])
                [index] = rng.choices(range(len(actions)), chances.tolist())
                choices[row].append(table[index] - chances @ table / chances.sum())
                made.append((row, seat, seats))
                action = actions[index]
            match = match.apply(action)
        for row, seat, seats in made:  # in fair shares, so that every size of table weighs alike
            results[row].append(seats * (seat in match.result().winners) - 1)
    rows = []
    for chosen, won in zip(map(np.array, choices), map(np.array, results), strict=True):
        ridge = 0.005 * len(won) * np.eye(chosen.shape[1])
        rows.append(np.linalg.solve(chosen.T @ chosen + ridge, chosen.T @ won) / won.std())
    return np.array(rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--steps", type=int, default=40)
    parser.add_argument("--games", type=int, default=5000, help="in each step")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    guess = [FIRST_GUESS.get(name, 0) for name in heuristic.WEIGHTS]
    weights, rng = np.array([guess] * len(heuristic.SIZES), float), Random(args.seed)
    for number in range(args.steps):
        weights += STRIDE * (1 - 0.7 * number / args.steps) * step(weights, args.games, rng)
    for name, fitted in zip(heuristic.WEIGHTS, weights.T.round(1).tolist(), strict=True):
        print(f'    "{name}": {tuple(fitted)},')


if __name__ == "__main__":
    main()
