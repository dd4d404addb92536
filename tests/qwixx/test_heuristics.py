from random import Random

import pytest

import boardrules
from benchmarks.duels import share
from benchmarks.opponents import Threshold
from boardrules import bots
from boardrules.qwixx._dice import heuristic
from boardrules.qwixx._sheet.layout import CLASSIC, Sheet, plain_rows
from boardrules.qwixx._sheet.outlook import IN_COMPANY, forecast_for, outlook, turns_left
from tests.qwixx.support import FIVE_RED, GREEN_LOCKED, at, cells, roll
from tests.support import playout

EIGHT_BLUE = cells("blue", 12, 11, 10, 9, 8, 7, 6, 5)  # 36 points


def choice(game, seat=0, bot=bots.heuristic):
    return bot(game.view(seat), game.legal_actions(seat), game.rules, Random(0))


def test_a_threshold_bot_counts_the_ways_to_roll_what_it_skips():
    game = at([], [], moves=[roll(2, 3)])  # red 5 skips 2, 3 and 4: 1 + 2 + 3 ways
    assert str(choice(game, bot=Threshold(6, 0, 0))) == "red 5"
    assert str(choice(game, bot=Threshold(5, 36, 36))) == "pass"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "bot", "deals", "floor"),
    [
        ("qwixx", Threshold(5, 6, 14), 250, 0.5),
        ("qwixx.big_points", Threshold(6, 6, 14), 100, 0.57),
    ],
)
def test_it_beats_the_best_threshold_bot(name, bot, deals, floor):
    won = share(name, "heuristic", bot, deals, workers=1)
    assert won.mean - won.margin > floor


@pytest.mark.parametrize(("blue", "locks"), [([], True), (EIGHT_BLUE, False)])
def test_the_last_lock_is_made_only_to_win(blue, locks):
    # Locking makes 28 + 28 points. The other seat has 21, or 57.
    other = cells("yellow", 2, 3, 4, 5) + cells("red", 2, 3, 4, 5) + ["green 12"] + blue
    game = at(other, GREEN_LOCKED + FIVE_RED, moves=[roll(6, 6, g=None)])
    assert (str(choice(game, 1)) == "red 12") == locks


def test_a_lock_reckons_with_the_others_sealed_cross():
    # Locking makes 56 against 51, but the other seat can lock red too, and then has 64.
    game = at(EIGHT_BLUE + FIVE_RED, GREEN_LOCKED + FIVE_RED, moves=[roll(6, 6, g=None)])
    assert game.scores() == (51, 43)
    assert str(choice(game, 1)) != "red 12"


@pytest.mark.parametrize(("other", "ends"), [([], True), (EIGHT_BLUE, False)])
def test_the_fourth_penalty_is_taken_only_to_win(other, ends):
    own = {"marks": EIGHT_BLUE, "penalties": 3}  # 16 points after a fourth
    game = at(own, other, moves=[roll(1, 1), "0: pass", "1: pass"])
    assert (str(choice(game)) == "pass") == ends


class Products(boardrules.qwixx.SheetRule):
    """Points that are no sum over the crosses, and that depend on the penalties."""

    name = "products"

    def points(self, marks):
        return marks.count("red") * marks.count("blue") + 2 * marks.penalties**2


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("qwixx", {"players": 1}),
        ("qwixx", {"players": 3, "penalty": 0, "locks_to_end": 3}),
        ("qwixx", {"penalties_to_end": 6}),
        ("qwixx", {"rule": Products()}),
        ("qwixx.connected_a", {}),
        ("qwixx.mixx_a", {}),
        ("qwixx.mixx_b", {}),
        ("qwixx.characters", {"characters": ["chris-cross", "double-dutch"]}),
    ],
)
def test_the_fast_way_chooses_a_move_that_is_as_good(name, options):
    compared = 0
    for seed in range(3):
        for game in list(playout(boardrules.new(name, seed=seed, **options), purpose=0.9))[:-1]:
            seat = game.actors()[0]
            view, actions = game.view(seat), game.legal_actions(seat)
            if view.step != "adjust":  # where the two ways are the same code
                worths = heuristic._worths(
                    view, actions, game.rules, heuristic.dice_forecast(game.state.marks)
                )
                assert worths[actions.index(choice(game, seat))] == pytest.approx(max(worths))
                compared += len(actions) > 1
    assert compared > 60


def test_dear_penalties_make_it_keep_cells_open():
    moves = [roll(2, 2)]  # red 4 skips two cells
    assert str(choice(at([], [], moves=moves), 1)) == "red 4"
    assert str(choice(at([], [], moves=moves, penalty=100), 1)) == "pass"


@pytest.mark.parametrize("name", ["qwixx.characters", "qwixx.cards", "qwixx.duel"])
def test_it_returns_one_of_the_given_objects(name):
    options = {"characters": ["double-dutch", "tina-turner"]} if "characters" in name else {}
    for game in list(playout(boardrules.new(name, seed=2, **options), purpose=0.5))[:-1]:
        seat = game.actors()[0]
        actions = game.legal_actions(seat)[::-1]
        chosen = bots.heuristic(game.view(seat), actions, game.rules, Random(0))
        assert any(chosen is action for action in actions)


def marks_with(*crossed, penalties=0, sheet=CLASSIC, rule=None):
    position = {"sheets": [{"marks": cells("red", *crossed), "penalties": penalties}, {}]}
    return boardrules.qwixx.new(sheet=sheet, rule=rule, position=position).state.marks[0]


def worth(*crossed, **options):
    marks = marks_with(*crossed, **options)
    return outlook(marks, forecast_for(marks.table, 2, IN_COMPANY, 20))


def test_the_outlook_adds_a_rules_points_and_worth():
    class Hopeful(boardrules.qwixx.RuleHints):
        def worth(self, marks):
            return 0.5

    class Generous(boardrules.qwixx.SheetRule):
        name = "generous"

        def points(self, marks):
            return 13

        def hints(self):
            return Hopeful()

    assert worth(2, 3, rule=Generous()) == pytest.approx(worth(2, 3) + 13.5)


def test_the_outlook_serves_larger_dice_and_two_locking_cells():
    long = Sheet(plain_rows(16), faces=8, crosses_to_lock=6, locking_cells=2)
    assert worth(2, sheet=long) > worth(sheet=long) > worth(13, sheet=long)
    six = (2, 3, 4, 5, 6, 7)
    assert worth(*six, 15, sheet=long) == worth(*six, 16, sheet=long)


def test_penalties_and_locks_shorten_the_game():
    fresh, late, locked = (
        turns_left([marks_with(), other], IN_COMPANY)
        for other in (marks_with(), marks_with(penalties=3), marks_with(2, 3, 4, 5, 6, 12))
    )
    assert fresh > max(late, locked)
