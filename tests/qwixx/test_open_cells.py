"""A view calls a cell open exactly if some roll would let that seat cross it."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.qwixx.support import at, cells
from tests.support import GAMES, legal, playout, table

MIKE = {"characters": ["magic-mike", None]}
TABLES = [
    *(
        (name, {})
        for name in GAMES
        if name.startswith("qwixx") and name[6:] not in ("cards", "duel", "characters")
    ),
    *(
        ("qwixx.characters", {**MIKE, "sheet": sheet})
        for sheet in ("classic", "mixx_a", "big_points")
    ),
]


def status_of(view, seat):
    """By cell, leaving out crossed ones, bonus cells, and those that lock a row."""
    rows = [row.cells for row in view.sheets[seat].rows if "-" not in row.cells[0].colour]
    inner = [cell for row in rows for cell in row[: -2 if len(row) > 11 else -1]]
    return {f"{c.colour} {c.number}": c.status for c in inner if c.status != "crossed"}


def crossable(name, options, position, seat):
    game = table(name, position={**position, "active": seat}, **options)
    dice, found = game.pending_chance(), set()
    for total in range(2, 2 * dice.sides + 1):
        faces = [total // 2, total - total // 2, 1, 1, 1, 1]
        roll = " ".join(f"{die}{face}" for die, face in zip(dice.names, faces, strict=False))
        found |= legal(game.apply(f"roll {roll}"), seat)
    return found


def test_a_gap_in_a_row_that_magic_mike_has_locked_is_skipped():
    before = at(cells("red", 3, 5, 6, 7, 8), [], name="qwixx.characters", **MIKE)
    locked = at(cells("red", 3, 5, 6, 7, 8, 12), [], name="qwixx.characters", **MIKE)
    assert [status_of(g.view(0), 0)["red 4"] for g in (before, locked)] == ["open", "skipped"]


@pytest.mark.parametrize(("name", "options"), TABLES, ids=str)
@settings(max_examples=3)
@given(seed=st.integers(0, 10**6))
def test_open_means_that_some_roll_allows_it(name, options, seed):
    rolls = [g for g in playout(table(name, **options), seed, 0.95) if g.view(0).step == "roll"]
    for game in (Random(seed).choice(rolls), rolls[-1]):
        for seat in (0, 1):
            status = status_of(game.view(seat), seat)
            allowed = crossable(name, options, game.position(), seat)
            assert {cell for cell in status if status[cell] == "open"} == allowed & status.keys()
