"""A seat whose moves a variant forbids gets its game's move for being stuck."""

from random import Random

import pytest

import boardrules
from boardrules import bots, fwiip, keezen, qenj
from boardrules.testing import check_rules
from tests.support import after, legal, playout, table, verdict


def no_fusions(view, action):
    return "no fusions" if isinstance(action, fwiip.Play) and len(action.faces) > 1 else None


def no_escapes(view, action):
    return "no 1 and no X" if set(str(action)) & set("1X") else None


def no_sevens(view, action):
    return "no sevens" if getattr(action, "stands_for", None) == "7" else None


def no_single_pieces(view, action):
    return "lift more" if isinstance(action, qenj.Lift) and action.pieces == 1 else None


NO_FUSIONS = boardrules.variant("fwiip", "fwiip.no_fusions", forbid=no_fusions)
NO_ESCAPES = boardrules.variant("fwiip", "fwiip.no_escapes", forbid=no_escapes, players=4)
NO_SEVENS = boardrules.variant("keezen", "keezen.no_sevens", forbid=no_sevens, players=2)
NO_SINGLES = boardrules.variant("qenj", "qenj.no_singles", forbid=no_single_pieces)
STUCK = [
    (NO_FUSIONS, {"hands": [["3", "4"], ["2"]], "value": 7}, "3+4", "out", "went_out"),
    (NO_ESCAPES, {"hands": [["1", "X"], ["2"], ["2"], ["2"]]}, "1", "out", "went_out"),
    (NO_SEVENS, {"pawns": [[3], []], "hands": [["7"], ["2"]]}, "7 3>10", "fold", "folded"),
    (NO_SINGLES, {"columns": ["r", "g", *[""] * 7]}, "1 from 1 north", "pass", "passed"),
]


@pytest.mark.parametrize(("spec", "position", "forbidden", "stuck", "event"), STUCK)
def test_the_stuck_move_is_the_only_one(spec, position, forbidden, stuck, event):
    game = table(spec, position=position)
    assert (legal(game), verdict(game, f"0: {forbidden}")) == ({stuck}, "house_rule")
    assert (game.prompt(0).code, game.preview(stuck)[0].code) == (stuck, event)
    assert str(game.pick(0, [f"button:{stuck}"]).action) == stuck
    for bot in ("heuristic", "expert"):
        assert str(bots.choose(game, 0, bot, seed=0)) == stuck
    assert game.apply(stuck).events(1)[0].code == event
    check_rules(spec, games=1, position=position)


def test_a_step_without_a_stuck_move():
    for game in (keezen.new(seed=1), qenj.new(seed=1)):  # a gift is due, and a side
        assert game.rules.stuck_move(game.state, 0) is None


def test_no_game_has_a_fusion():
    games = [boardrules.new(NO_FUSIONS, players=3, seed=seed) for seed in range(60)]
    lasts = [[*playout(game, seed, purpose=0.5)][-1] for seed, game in enumerate(games)]
    assert not [move for last in lasts for move in last.history if "+" in str(move)]


def test_a_seat_that_goes_out_with_an_x_gives_it_and_samples_still_fit():
    hands = [["1", "1", "X"], ["2"], ["2"], ["2"]]
    position = {"hands": hands, "value": 2, "setter": 3}
    game = after(table(NO_ESCAPES, deck={"1": 21, "2": 3, "X": 1}, position=position), "0: out")
    assert (game.view(3).hand, game.view(0).dropped) == (("2", "X"), ("1", "1"))
    for seat in (0, 1, 3, None):
        view = game.view(seat)
        assert game.rules.view(game.rules.sample(view, Random(0)), seat) == view
