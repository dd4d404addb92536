import pytest

from boardrules import CHANCE, Result, to_data
from boardrules.qwixx.duel.checks import DuelReason
from tests.qwixx.support import CLASSIC, FIVE_RED, FIVE_YELLOW, roll
from tests.support import (
    after,
    allowed,
    codes_in,
    codes_of,
    legal,
    playout,
    refusal,
    table,
    verdict,
)


def rolling(game, number, **coloured):
    """A roll whose white sum is this number."""
    gone = {letter: None for letter in "rygb" if letter not in game.pending_chance().names}
    return after(game, roll(number // 2, number - number // 2, **coloured, **gone))


def turns(*cells):
    """Turns in which the seats, by turns, each put one token on a cell, or miss for None."""
    game = table("qwixx.duel")
    for cell in cells:
        game = rolling(game, int(cell.split()[1]) if cell else 5).apply(cell or "pass")
        game = game if game.is_terminal() else game.apply("pass")
    return game


def for_seat_0(*cells):
    """Seat 0 makes these placements, while seat 1 stacks on blue 7."""
    return turns(*(each for cell in cells for each in (cell, "blue 7")))


def test_only_the_active_seat_acts():
    game = rolling(turns(), 5)
    assert game.actors() == after(game, "0: red 5").actors() == (0,)
    assert rolling(turns("red 5"), 5).actors() == (1,)


def test_a_single_leading_token_is_beaten_and_goes_back():
    game = turns("red 5", "red 5")
    assert (game.scores(), game.view(0).supplies) == ((0, 1), (22, 21))
    assert verdict(rolling(game, 3), "0: red 3") is None


def test_a_stack_is_safe():
    game = rolling(turns("red 5", "yellow 5", "red 5"), 5)
    assert verdict(game, "1: red 5") == "stack_is_safe"
    assert game.scores() == (3, 1)


def test_a_free_cell_behind_the_opponents_leader_is_open():
    assert verdict(rolling(turns("red 9"), 5), "1: red 5") is None


def test_the_last_cell_needs_five_own_tokens_stacked_ones_included():
    assert verdict(rolling(for_seat_0(*["red 5"] * 4), 12), "0: red 12") == "too_few_crosses"
    game = rolling(for_seat_0(*["red 5"] * 5), 12).apply("red 12")
    assert (game.scores()[0], game.view(0).supplies[0]) == (28, 22 - 7)
    assert "red" not in [die.colour for die in game.view(0).dice]
    assert game.view(0).rows[0].padlock_holder == 0


def test_the_four_misses_are_shared():
    assert not turns(None, None, None).is_terminal()
    game = turns(None, None, None, None)
    assert (game.result(), game.scores()) == (Result((0, 1), "four_misses"), (-10, -10))
    assert game.view(None).supplies == (20, 20)


def test_two_locks_end_the_game_at_once():
    game = rolling(for_seat_0(*FIVE_RED, "red 12", *FIVE_YELLOW), 12).apply("yellow 12")
    assert (game.result(), game.scores()) == (Result((1,), "two_locks"), (56, 66))


@pytest.mark.parametrize(("tokens", "points"), [(11, 66), (12, 78), (13, 78)])
def test_twelve_tokens_count_at_most(tokens, points):
    game = for_seat_0(*["red 5"] * tokens)
    assert game.scores() == game.view(0).scores == (points, points)
    assert (game.view(0).rows[0].tokens, game.view(0).rows[0].scores) == ((tokens, 0), (points, 0))


@pytest.mark.parametrize(("before", "holder", "red"), [(15, 0, 28), (16, None, 21)])
def test_a_padlock_scores_only_with_a_token_left_for_it(before, holder, red):
    game = rolling(for_seat_0(*["yellow 5"] * before, *FIVE_RED), 12).apply("red 12")
    row = game.view(0).rows[0]
    assert (row.locked, row.padlock_holder, row.scores[0]) == (True, holder, red)
    assert game.result() == Result((0,), "supply_empty")


def test_a_view():
    data = to_data(rolling(turns("red 5", None, "red 5"), 3, y=4).apply("red 3").view(1))
    assert data.pop("rows")[0]["cells"][:4] == [
        {"colour": "red", "number": n, "holder": holder, "tokens": tokens}
        for n, holder, tokens in [(2, None, 0), (3, 1, 1), (4, None, 0), (5, 0, 2)]
    ]
    assert [die["face"] for die in data.pop("dice")] == [1, 2, 1, 4, 1, 1]
    assert data.pop("used")["notation"] == "red 3"
    assert data == {
        "seat": 1,
        "step": "colour",
        "actors": [1],
        "active": 1,
        "supplies": [20, 20],
        "misses": [0, 1],
        "scores": [3, -4],
        "result": None,
    }


REFUSALS = [
    (
        lambda: rolling(turns(), 5, r=3).apply("red 5"),
        "red 5",
        "same_cell: you have used red 5 in this turn already; choose another cell, or pass",
    ),
    (
        lambda: rolling(turns("blue 5", "blue 3"), 5),
        "blue 5",
        "cell_taken: blue 5 is taken, and only its row's leading cell, blue 3, can be played on",
    ),
    (
        lambda: rolling(turns("red 2", "blue 3", "red 3", "blue 3"), 3),
        "blue 3",
        "stack_is_safe: blue 3 holds a stack, which cannot be beaten; choose another cell, or pass",
    ),
    (
        lambda: rolling(for_seat_0("red 6"), 5),
        "red 5",
        "cell_passed: red 5 lies left of red 6, your last cell in its row; go further right",
    ),
    (
        lambda: rolling(for_seat_0("red 6", "red 6"), 12),
        "red 12",
        "too_few_crosses: red 12 needs five crosses in its row; you have two",
    ),
    (
        lambda: rolling(for_seat_0(*FIVE_RED, "red 12"), 9),
        "red 8",
        "row_locked: red 8 is in a locked row; cross in another row, or pass",
    ),
    (
        lambda: rolling(turns(), 5),
        "red 6",
        "not_white_sum: red 6 does not match the white dice; cross any 5, or pass",
    ),
    (
        lambda: rolling(turns(), 5).apply("pass"),
        "red 5",
        "not_colour_sum: a white die and the red die make 3 or 4, not 5",
    ),
    (
        lambda: rolling(turns(), 5),
        "red 1",
        "no_such_cell: this sheet has no cell red 1; "
        "its colours are red, yellow, green and blue, from 2 to 12",
    ),
]


@pytest.mark.parametrize(("game", "move", "expected"), REFUSALS, ids=range(len(REFUSALS)))
def test_a_refusal_says_what_would_work(game, move, expected):
    assert refusal(game(), f"0: {move}") == expected


def test_every_reason_is_reached():
    assert codes_in(REFUSALS) >= codes_of(DuelReason)


def plain_choices(view):
    whites, choices = [die.face for die in view.dice[:2]], {"pass"}
    for row, (names, _) in zip(view.rows, CLASSIC, strict=True):
        faces = [die.face for die in view.dice if die.colour == row.padlock]
        numbers = [sum(whites)] if view.step == "white" else [w + f for w in whites for f in faces]
        own = sum(cell.tokens for cell in row.cells if cell.holder == view.active)
        for index, cell in enumerate(row.cells):
            ahead = [later.holder for later in row.cells[index + 1 :] if later.tokens]
            if cell.tokens:
                fits = not ahead and (cell.holder == view.active or cell.tokens == 1)
            else:
                fits = view.active not in ahead and (index < 10 or own >= 5)
            if fits and cell.number in numbers and not row.cells[-1].tokens:
                choices.add(names[index])
    return choices - {str(view.used)}


def test_played_games_follow_a_plain_model():
    endings, every_move = set(), ["pass", *(cell for row, _ in CLASSIC for cell in row)]
    late = for_seat_0(*["yellow 5"] * 18)
    for seed in range(30):
        first = late if seed % 10 == 0 else table("qwixx.duel")
        for game in playout(first, seed, purpose=seed % 3 / 2):
            view = game.view(None)
            for seat in (0, 1):
                rows = [
                    sum(c.tokens for c in row.cells if c.holder == seat)
                    + (row.padlock_holder == seat)
                    for row in view.rows
                ]
                assert sum(rows) + view.misses[seat] + view.supplies[seat] == 22
                points = sum(sum(range(min(tokens, 12) + 1)) for tokens in rows)
                assert game.scores()[seat] == points - 5 * view.misses[seat]
            assert [row.locked for row in view.rows] == [
                row.cells[-1].tokens > 0 for row in view.rows
            ]
            assert game.rules.sample(view, None) == game.state
            assert (view.step == "over") == game.is_terminal() == (view.result is not None)
            if game.actors() not in ((), (CHANCE,)):
                assert legal(game) == plain_choices(view) == allowed(game, every_move)
            else:
                assert (view.dice, view.used) == ((), None)
        endings.add(game.result().reason)
    assert endings == {"two_locks", "four_misses", "supply_empty"}


def test_the_leading_cell_may_be_either_seats():
    game = rolling(turns("red 3", "blue 7", "red 5"), 3)
    assert game.check("red 3").details == {"cell": "red 3", "leader": "red 5"}
