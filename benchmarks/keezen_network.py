"""A yardstick for Keezen with four in teams: a small network that values pawns and the own hand.

    python -m benchmarks.keezen_network [--games 8000] [--seed 1]

That fits it by temporal differences, and replaces ``keezen_network.npy``. Its inputs are one-hot
places and card counts, and it has 64 hidden units. The heuristic chooses its gifts.
"""

import argparse
import functools
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any

import numpy as np

import boardrules

FILE = Path(__file__).with_suffix(".npy")
CARDS = ["A", *map(str, range(2, 11)), "J", "Q", "K", "joker"]
RING, PLACES, UNITS = 64, 69, 64  # a place is on the ring, at home or in the reserve
INPUTS = 4 * PLACES + len(CARDS)
LAMBDA, WARM_UP, RATE = 0.8, 1000, 2e-3


@functools.lru_cache(maxsize=4096)
def places(colour: int, fields: tuple[Any, ...], seat: int) -> list[int]:
    own = [(f - 16 * colour) % RING if isinstance(f, int) else RING + int(f[1]) - 1 for f in fields]
    return [(colour - seat) % 4 * PLACES + place for place in [*own, *[PLACES - 1] * 4][:4]]


def inputs(view: Any) -> list[int]:
    """The inputs that are on, filled up with one whose weights are 0."""
    pawns = [each for c, own in enumerate(view.pawns) for each in places(c, own, view.seat)]
    return [*pawns, *[4 * PLACES + CARDS.index(card) for card in view.hand], *[INPUTS] * 5][:21]


def chances(weights: np.ndarray, rows: Any) -> np.ndarray:
    return 1 / (1 + np.exp(-np.maximum(weights[rows].sum(1), 0) @ weights[-1]))


def best(weights: np.ndarray, state: Any, seat: int, actions: Sequence[Any], rules: Any) -> Any:
    rows = [inputs(rules.view(rules.apply_unchecked(state, each, seat), seat)) for each in actions]
    return actions[chances(weights, rows).argmax()]


@functools.cache
def stored() -> np.ndarray:
    return np.load(FILE).astype(np.float32)


def network(view: Any, actions: Sequence[Any], rules: Any, rng: Random) -> Any:
    """The bot."""
    if view.step == "give" or len(actions) == 1:
        return boardrules.bots.heuristic(view, actions, rules, rng)
    return best(stored(), rules.sample(view, rng), view.seat, actions, rules)


def game(weights: np.ndarray, rng: Random, is_warm_up: bool) -> tuple[np.ndarray, np.ndarray]:
    """The inputs after each play of a game, and the chance that each turned out to have."""
    match, rows, teams = boardrules.new("keezen", seed=rng.getrandbits(60)), [], []
    while not match.is_terminal():
        seat, actions, rules = match.actors()[0], match.legal_actions(), match.rules
        is_gift = str(actions[0]).startswith("give")
        if is_gift or is_warm_up or len(actions) == 1:
            action = boardrules.bots.heuristic(match.view(seat), actions, rules, rng)
        else:
            action = best(weights, match.state, seat, actions, rules)
        if not is_gift:
            rows.append(inputs(rules.view(rules.apply_unchecked(match.state, action, seat), seat)))
            teams.append(seat % 2)
        match = match.apply(action)
    later, targets = [float(team in match.result().winners) for team in (0, 1)], []
    for team, chance in zip(teams[::-1], chances(weights, rows)[::-1].tolist(), strict=True):
        targets.append(later[team])
        later[team] = LAMBDA * later[team] + (1 - LAMBDA) * chance
    return np.array(rows), np.array(targets[::-1], np.float32)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=8000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    rng, draws = Random(args.seed), np.random.default_rng(args.seed)
    weights = draws.normal(0, 0.05, (INPUTS + 2, UNITS)).astype(np.float32)
    weights[INPUTS] = 0
    square, played = np.full_like(weights, 1e-4), []
    for number in range(args.games):
        played = [*played[-399:], game(weights, rng, number < WARM_UP)]
        for _ in range(3):
            some = rng.choices(played, k=32)
            picks = [draws.integers(len(targets), size=8) for _, targets in some]
            rows, targets = (
                np.concatenate([each[part][pick] for each, pick in zip(some, picks, strict=True)])
                for part in (0, 1)
            )
            dense = np.zeros((len(rows), INPUTS + 1), np.float32)
            np.add.at(dense, (np.arange(len(rows))[:, None], rows), rows < INPUTS)
            units = np.maximum(dense @ weights[:-1], 0)
            error = (chances(weights, rows) - targets) / len(rows)
            step = np.vstack(
                [dense.T @ (np.outer(error, weights[-1]) * (units > 0)), error @ units]
            )
            square += 0.002 * (step**2 - square)
            weights -= RATE * (1 - number / args.games) * step / (np.sqrt(square) + 1e-5)
    np.save(FILE, weights.astype(np.float16))


if __name__ == "__main__":
    main()
