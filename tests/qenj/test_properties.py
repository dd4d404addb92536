"""Qenj beside a plain move generator."""

from collections import Counter
from random import Random

import pytest

from tests.qenj.support import at
from tests.support import allowed, legal, playout, table


def plain_moves(columns, from_south, opposed):
    """The columns after each legal move, by its notation."""
    found = {}
    for full in (index for index, column in enumerate(columns) if len(column) == 6):
        for piece in range(6):
            rest = "".join(letter for n, letter in enumerate(columns[full]) if n != piece)
            found[f"take {piece + 1}"] = (*columns[:full], rest, *columns[full + 1 :])
        return found
    for start, column in enumerate(columns):
        goal = start
        for pieces in range(1, min(len(column), 3) + 1):
            while not columns[goal := (goal + (-1 if opposed and not from_south else 1)) % 9]:
                pass
            if goal == start:
                break
            cut = pieces if from_south else len(column) - pieces
            lifted, left = (
                (column[:cut], column[cut:]) if from_south else (column[cut:], column[:cut])
            )
            for end, joined in (
                ("south", lifted + columns[goal]),
                ("north", columns[goal] + lifted),
            ):
                if max(Counter(joined).values()) < 3:
                    changed = {start: left, goal: joined}
                    found[f"{pieces} from {start + 1} {end}"] = tuple(
                        changed.get(n, columns[n]) for n in range(9)
                    )
    return found or {"pass": columns}


def plain_perft(columns, from_south, opposed, depth, passes=0):
    if depth == 0 or passes == 2:
        return int(depth == 0)
    return sum(
        plain_perft(
            new,
            from_south == (6 in map(len, new)),
            opposed,
            depth - 1,
            (passes + 1) * (move == "pass"),
        )
        for move, new in plain_moves(columns, from_south, opposed).items()
    )


def perft(game, depth):
    if depth == 1:
        return len(game.legal_actions())
    return sum(perft(game.apply(action), depth - 1) for action in game.legal_actions())


@pytest.mark.parametrize("arrows", ["shared", "opposed"])
@pytest.mark.parametrize(
    "columns",
    [
        "rg rgb bb rr ggb rb gg rbb rg",
        "grbbr - gbg r - bgrgb - rr gb",
        "- rgbrg - - bgr - - - brgb",
        "rrg rr",
    ],
)
def test_perft_to_depth_three(columns, arrows):
    game = at(columns, arrows=arrows)
    assert perft(game, 3) == plain_perft(game.view(0).columns, True, arrows == "opposed", 3) > 0


@pytest.mark.parametrize(
    ("arrows", "heights"), [("shared", (2, 3, 2, 2, 3, 2, 2, 3, 2)), ("opposed", (2,) * 9)]
)
def test_played_games_follow_the_plain_generator(arrows, heights):
    endings = set()
    for seed in range(12):
        expected, empty = None, set()
        first = table("qenj", arrows=arrows, heights=heights, draw_after=4 + 4 * seed)
        for game in list(playout(first, seed))[2:]:
            view = game.view(None)
            if expected:
                assert view.columns == expected[str(game.history[-1].action)]
            assert len("".join(view.columns)) + sum(view.won) == sum(heights)
            assert all(column.count(colour) < 3 for column in view.columns for colour in "rgb")
            assert empty <= (empty := {n for n in range(9) if not view.columns[n]})
            assert game.rules.sample(view, None) == game.state
            for seat in game.actors():
                expected = plain_moves(view.columns, seat == view.south, arrows == "opposed")
                assert legal(game) == set(expected)
                for pieces, column in ((p, c) for p in (1, 2, 3) for c in range(1, 10)):
                    move = f"{pieces} from {column} north"
                    assert (game.check(move) is None) == (move in expected)
        endings.add(game.result().reason)
    assert endings >= {"three_pieces", "no_progress"}


def any_board(rng):
    """Two to nine columns of up to five pieces, which random play seldom reaches."""
    columns, pieces = [""] * 9, rng.sample("rgb" * 7, rng.randint(4, 21))
    used = rng.sample(range(9), rng.randint(2, 9))
    for piece in pieces:
        index = rng.choice(used)
        if len(columns[index]) < 5 and columns[index].count(piece) < 2:
            columns[index] += piece
    return tuple(columns)


@pytest.mark.parametrize("turn", [0, 1])
@pytest.mark.parametrize("arrows", ["shared", "opposed"])
def test_on_any_board_the_list_is_what_check_allows(arrows, turn):
    rng, ends = Random(0), ("south", "north")
    moves = [
        "pass",
        *(f"{n} from {c} {e}" for n in range(1, 5) for c in range(1, 10) for e in ends),
    ]
    for _ in range(60):
        columns = any_board(rng)
        game = at(" ".join(column or "-" for column in columns), turn=turn, arrows=arrows)
        expected = set(plain_moves(columns, turn == 0, arrows == "opposed"))
        assert legal(game) == allowed(game, moves) == expected, columns
