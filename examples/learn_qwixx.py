"""Learn solitaire Qwixx on a Batch, with NumPy alone, in about two minutes.

    python examples/learn_qwixx.py [--quick] [--seed 1]

Needs the extra numpy. The learner keeps a table of the points still to come, by the penalties and
each pair of rows. It plays each turn for the most promising sheet, and then corrects what it
expected of the sheet before: temporal-difference learning. It starts with no idea of good play.
"""

import argparse
import itertools

import numpy as np

import boardrules
from boardrules.adapters import Encoding
from boardrules.qwixx import Batch

OPTIMUM = 115.48  # published by bmhowe34/qwixx-gen-single-opt; qwixx.solve() computes it too
ROWS, COLUMNS, PASS = 4, 11, 44
LOCK = COLUMNS - 1

# A row's form is 13 * (the cells up to its last cross) + (its crosses, the padlock included).
FORMS = 13 * (COLUMNS + 1)
USED, CROSSES = np.divmod(np.arange(FORMS), 13)
POINTS, LOCKED = CROSSES * (CROSSES + 1) // 2, USED == COLUMNS
LEFT, RIGHT = np.array([*itertools.combinations(range(ROWS), 2)]).T
SAME_WAY = (LEFT // 2 == RIGHT // 2)[:, None]  # red and yellow run up, green and blue down

_LAYOUT = Encoding(Batch(1, players=1).rules).observation_layout
_ENDS = itertools.accumulate(_LAYOUT.values())
BLOCKS = {name: slice(end - _LAYOUT[name], end) for name, end in zip(_LAYOUT, _ENDS, strict=True)}


def read(seen: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """From observations: the rows' forms, the penalties and the dice, with the games last."""
    crossed = seen[:, BLOCKS["crossed cells, per seat"]].T.reshape(ROWS, COLUMNS, -1).astype(int)
    used = (crossed * np.arange(1, COLUMNS + 1)[:, None]).max(axis=1)
    forms = 13 * used + crossed.sum(axis=1) + crossed[:, LOCK]
    penalties = 4 * seen[:, BLOCKS["penalties out of 4, per seat"]][:, 0]
    dice = seen[:, BLOCKS["face of low w, high w, r, y, g, b"]].reshape(-1, 6) @ np.arange(1, 7)
    return forms, penalties.astype(int), dice.astype(int).reshape(-1, 6).T


def crossing(forms: np.ndarray, numbers: np.ndarray) -> np.ndarray:
    """The forms after a cross or a pass in each sheet."""
    row, column = np.divmod(numbers, COLUMNS)
    crossed = 13 * (column + 1) + CROSSES[forms] + 1 + (column == LOCK)
    return np.where(np.arange(ROWS)[:, None] == row, crossed, forms)


def turns(seen: np.ndarray, mask: np.ndarray) -> tuple[np.ndarray, ...]:
    """Each way to play this turn: its game and its two numbers, and the sheet that it leaves."""
    forms, penalties, dice = read(seen)
    game, white = np.nonzero(mask)
    forms = crossing(forms[:, game], white)
    # The mask of the colour step comes too late for planning, so work that step out here.
    rows = np.arange(ROWS).repeat(2)
    sums = (dice[2:, None] + dice[:2]).reshape(2 * ROWS, -1)[:, game]
    column = np.where(rows[:, None] < 2, sums - 2, 12 - sums)
    legal = (column >= USED[forms][rows]) & ((column < LOCK) | (CROSSES[forms][rows] >= 5))
    legal &= ~LOCKED[forms][rows] & (LOCKED[forms].sum(axis=0) < 2)
    numbers = np.vstack([COLUMNS * rows[:, None] + column, np.full(len(game), PASS)])
    plan, choice = np.nonzero(np.vstack([legal, np.ones(len(game), bool)]).T)
    game, white, colour = game[plan], white[plan], numbers[choice, plan]
    penalties = penalties[game] + ((white == PASS) & (colour == PASS))
    return game, white, colour, crossing(forms[:, plan], colour), penalties


def play_turn(batch: Batch, table: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Play the most promising turn. Gives the score that it promises, and the entries behind it."""
    live = np.flatnonzero(~batch.done)
    game, white, colour, forms, penalties = turns(batch.observe()[live], batch.mask[live])
    low, high = np.minimum(forms[LEFT], forms[RIGHT]), np.maximum(forms[LEFT], forms[RIGHT])
    entries = ((2 * penalties + SAME_WAY) * FORMS + low) * FORMS + high
    goes_on = (penalties < 4) & (LOCKED[forms].sum(axis=0) < 2)
    worth = POINTS[forms].sum(axis=0) - 5 * penalties + goes_on * table[entries].sum(axis=0)
    firsts = np.searchsorted(game, np.arange(len(live)))
    tops = np.flatnonzero(worth == np.maximum.reduceat(worth, firsts)[game])
    best = tops[np.searchsorted(tops, firsts)]
    numbers = np.full(len(batch), PASS)
    for chosen in (white, colour):
        numbers[live] = chosen[best]
        batch.step(numbers)
    return worth[best], entries[:, best]


def learn(rounds: int, games: int, seed: int) -> np.ndarray:
    table = np.full(2 * 5 * FORMS * FORMS, 10.0)
    batch, finals = Batch(games, players=1, seed=seed), []
    _, entries = play_turn(batch, table)
    for turn in range(1, rounds + 1):
        goes_on = ~batch.done
        finals.append(batch.scores[batch.done, 0])
        batch.restart()
        expected = batch.scores[:, 0] + table[entries].sum(axis=0)
        used = entries[:, goes_on].ravel()
        promised, entries = play_turn(batch, table)
        # Each entry moves by the mean error of the games that used it, less as time goes on.
        errors = np.bincount(used, np.tile((promised - expected)[goes_on], len(LEFT)), len(table))
        rate = 0.1 * 0.02 ** (turn / rounds)
        table[used] += rate * errors[used] / np.bincount(used)[used]
        if turn % (rounds // 10) == 0:
            ended, finals = np.concatenate(finals), []
            print(f"{turn / rounds:4.0%}: {len(ended):,} more games, at {ended.mean():.1f}")
    return table


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--quick", action="store_true", help="learn for a few seconds")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    rounds, games, trials = (500, 512, 1000) if args.quick else (16_000, 1024, 40_000)
    table = learn(rounds, games, args.seed)

    batch = Batch(trials, players=1, seed=args.seed + 1)  # other dice than it has learnt on
    while not batch.done.all():
        play_turn(batch, table)
    margin = 1.96 * batch.scores.std(ddof=1) / trials**0.5
    study = boardrules.simulate("qwixx", bots=["heuristic"], games=trials // 10, seed=args.seed)
    heuristic = study.by_seat[0].score
    print("\nAverage score in solitaire, with 95% intervals")
    print(f"Learnt     {batch.scores.mean():6.2f} +/- {margin:.2f} ({trials:,} games)")
    print(
        f"Heuristic  {heuristic.mean:6.2f} +/- {heuristic.high - heuristic.mean:.2f}"
        f" ({trials // 10:,} games)"
    )
    print(
        f"Optimum    {OPTIMUM:6.2f} (a published figure from solving the game; not measured here)"
    )


if __name__ == "__main__":
    main()
