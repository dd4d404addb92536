"""Fit the network of the Keezen expert, by temporal differences in games against itself.

    python tools/fit_keezen.py [--rounds 90] [--workers 2] [--seed 1] [--out FILE]

Each round plays a batch of games at many kinds of table, and then takes steps of Adam on the
moves of the latest rounds. The heuristic plays the first rounds, since an untrained network
hardly ends a game. The seed fixes the result, up to the rounding of the machine's BLAS.
"""

import argparse
import collections
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np

import boardrules
from boardrules.keezen import expert, heuristic
from boardrules.keezen.features import INPUTS, features, outlooks

GAMES = 160  # a round
BY_HEURISTIC = 8  # rounds
KEPT = 12  # rounds whose moves are learnt from
LAMBDA = 0.85
EXPLORATION = 0.02
LONGEST = 3000  # decisions; a longer game is dropped
BATCH, STEPS = 256, 500
# Seats, teams, and how often that table is played.
TABLES = {
    (4, True): 60,
    (2, False): 18,
    (3, False): 8,
    (4, False): 6,
    (5, False): 2,
    (6, True): 3,
    (7, False): 1,
    (8, True): 1,
}
HOUSE_RULES = [
    {"jokers": 0, "king_moves": False, "jack_from_start": True},
    {"quick_return": True},
    {"must_play": False},
    {"land_on": "not_team"},
    {"cards": {"A": ["enter", "forward 1", "forward 11"], "10": ["forward 10", "push 10"]}},
    {"cards": {"3": ["forward 3", "back 3"], "9": ["split 9"], "Q": ["enter", "forward 14"]}},
    {
        "cards": {
            "5": ["push 5"],
            "8": ["forward 8", "swap"],
            "2": ["forward 2", "back 7"],
            "6": ["forward 15"],
        }
    },
]


class Moves(NamedTuple):
    """Moves at one kind of table. The mover's side comes first among the colours."""

    inputs: np.ndarray  # by move, side, colour of the side and input; padded with INPUTS
    chances: np.ndarray  # of the mover's side


def padded(
    moves: list[list[tuple[int, ...]]], sides: list[tuple[int, ...]], width: int
) -> np.ndarray:
    rows = [
        (each[colour] + (INPUTS,) * width)[:width]
        for each in moves
        for side in sides
        for colour in side
    ]
    return np.array(rows, np.int16).reshape(len(moves), len(sides), -1, width)


def shares(strengths: np.ndarray) -> np.ndarray:
    powers = np.exp(strengths - strengths.max(1, keepdims=True))
    return powers / powers.sum(1, keepdims=True)


def play(weights: np.ndarray, seed: str, by_heuristic: bool) -> Moves | None:
    """One game, with the chance that each move turned out to have."""
    rng = Random(seed)
    [(players, teams)] = rng.choices([*TABLES], [*TABLES.values()])
    options: dict[str, Any] = rng.choice(HOUSE_RULES) if rng.random() < 0.25 else {}
    match = boardrules.new(
        "keezen", players=players, teams=teams, seed=rng.getrandbits(60), **options
    )
    table, sides = match.rules.table, match.rules.partnerships()
    first = np.vstack([weights[:INPUTS], np.zeros_like(weights[:1])])
    made = []
    while not match.is_terminal():
        if len(made) == LONGEST:
            return None
        seat = match.actors()[0]
        view, actions = match.view(seat), match.legal_actions(seat)
        if by_heuristic:
            actions = [heuristic.choose(view, actions, match.rules, rng)]
        if is_trial := len(actions) > 1 and rng.random() < EXPLORATION:
            actions = [rng.choice(actions)]
        ahead = dict(zip(outlooks(table, view, actions), actions, strict=True))
        ours = table.team(seat)
        told = [features(table, outlook) for outlook in ahead]
        width = max(len(inputs) for each in told for inputs in each)
        inputs = padded(told, sorted(sides, key=ours.__ne__), width)
        chances = shares((np.maximum(first[inputs].sum(3), 0) @ weights[INPUTS]).sum(2))[:, 0]
        chances += [table.has_won(outlook.pawns, seat) for outlook in ahead]
        best = int(chances.argmax())
        made.append((ours, told[best], min(chances[best], 1), is_trial))
        match = match.apply([*ahead.values()][best], seat)
    later = {side: float(side[0] in match.result().winners) for side in sides}
    rows, targets = [], []
    for ours, told, chance, is_trial in reversed(made):
        rows.append(padded([told], sorted(sides, key=ours.__ne__), 48))
        targets.append(later[ours])
        if not is_trial:
            later[ours] = LAMBDA * later[ours] + (1 - LAMBDA) * chance
    return Moves(np.concatenate(rows), np.array(targets, np.float32))


def gradient(weights: np.ndarray, moves: Moves) -> np.ndarray:
    """Of the cross-entropy between the network's chances and those of the moves."""
    shape, flat = moves.inputs.shape[:3], moves.inputs.reshape(-1, moves.inputs.shape[3])
    cells = flat + (INPUTS + 1) * np.arange(len(flat))[:, None]
    counts = np.bincount(cells[flat < INPUTS], minlength=len(flat) * (INPUTS + 1))
    dense = counts.reshape(len(flat), -1)[:, :INPUTS].astype(np.float32)
    units = np.maximum(dense @ weights[:INPUTS], 0)
    share = shares((units @ weights[INPUTS]).reshape(shape).sum(2))
    error = share[:, :1] - moves.chances[:, None]
    rivals = share[:, 1:] / (share[:, 1:].sum(1, keepdims=True) + 1e-9)
    slope = np.repeat(np.hstack([error, -error * rivals]), shape[2]) / shape[0]
    back = slope[:, None] * weights[INPUTS] * (units > 0)
    return np.vstack([dense.T @ back, slope @ units])


def joined(games: list[Moves]) -> list[Moves]:
    """The moves of these games, by size of table."""
    kinds = collections.defaultdict(list)
    for game in games:
        kinds[game.inputs.shape[1:]].append(game)
    return [Moves(*map(np.concatenate, zip(*kind, strict=True))) for kind in kinds.values()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=90)
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=Path(expert.__file__).with_name(expert.WEIGHTS))
    args = parser.parse_args()
    rng = np.random.default_rng(args.seed)
    weights = rng.normal(0, 0.05, (INPUTS + 1, expert.UNITS)).astype(np.float32)
    mean, square, smooth = np.zeros_like(weights), np.ones_like(weights) * 1e-4, weights.copy()
    kept: collections.deque[list[Moves]] = collections.deque(maxlen=KEPT)
    with ProcessPoolExecutor(args.workers) as pool:
        for number in range(args.rounds):
            seeds = [f"fit {args.seed} {number} {game}" for game in range(GAMES)]
            games = pool.map(
                play, [smooth] * GAMES, seeds, [number < BY_HEURISTIC] * GAMES, chunksize=4
            )
            kept.append([game for game in games if game])
            kinds = joined([game for games in kept for game in games])
            sizes = np.array([len(kind.chances) for kind in kinds])
            rate = 1.5e-3 * (1 - 0.85 * number / args.rounds)
            for kind in rng.choice(len(kinds), STEPS, p=sizes / sizes.sum()):
                chosen = rng.integers(sizes[kind], size=BATCH)
                step = gradient(weights, Moves(*(part[chosen] for part in kinds[kind])))
                mean += 0.1 * (step - mean)
                square += 0.002 * (step**2 - square)
                weights -= rate * (mean / (np.sqrt(square) + 1e-5) + 0.05 * weights)
                smooth += (weights - smooth) / STEPS
            args.out.write_bytes(smooth.astype("<f2").tobytes())
            print(f"round {number + 1}: {sizes.sum():,} moves kept", flush=True)


if __name__ == "__main__":
    main()
