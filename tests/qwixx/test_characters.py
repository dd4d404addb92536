import itertools
import json

import pytest

from boardrules import CHANCE, to_data
from tests.qwixx.support import FIVE_RED, GREEN_LOCKED, UP, at, cells, roll
from tests.support import after, legal, problems, table, verdict


def as_(character, *moves, marks=(), sheet="classic"):
    """Seat 0 has this character and these marks; seat 1 has neither."""
    options = {"characters": [character, None], "sheet": sheet}
    return at(marks, [], moves=moves, name="qwixx.characters", **options)


def dice(game):
    return " ".join(map(str, game.view(None).dice))


def test_chance_deals_a_different_character_to_each_seat():
    game = table("qwixx.characters", "*: draw miss-take", players=3)
    assert (str(game.pending_chance()), game.view(0).step) == ("draw ? for seat 1", "deal")
    assert verdict(game, "*: draw miss-take") == "not_in_pile"
    game = after(game, "*: DRAW Magic-Mike", "*: draw tina-turner")
    assert [s.character for s in game.view(None).sheets] == [
        "miss-take",
        "magic-mike",
        "tina-turner",
    ]
    assert game.view(None).step == "roll"
    assert game.rules.options == {"players": 3, "sheet": "classic", "characters": None}


def test_characters_are_dealt_into_a_position():
    position = {
        "sheets": [{"marks": ["red 5", "red 7"], "penalties": 1}, {"marks": GREEN_LOCKED}],
        "active": 1,
    }
    moves = ["*: draw magic-mike", "*: draw miss-take", roll(3, 3, g=None)]
    game = table("qwixx.characters", *moves, position=position)
    assert legal(game, 0) == {"red 6", "yellow 6", "blue 6", "pass"}
    assert (game.view(0).active, game.scores()) == (1, (-2, 28))


def test_chosen_characters_may_repeat_and_seat_six():
    chosen = ["magic-mike"] * 5 + [None]
    game = table("qwixx.characters", players=6, characters=chosen)
    assert [sheet.character for sheet in game.view(0).sheets] == chosen
    assert json.loads(game.to_json())["options"]["characters"] == chosen
    assert table("qwixx.characters", players=5).view(0).step == "deal"


def test_bad_options():
    assert problems("qwixx.characters", players=6) == [
        "5 characters cannot be dealt to 6 seats; give characters="
    ]
    assert problems("qwixx.characters", characters=["mike", None], sheet="deluxe") == [
        "sheet must be 'classic', 'mixx_a', 'mixx_b', 'big_points', 'connected_a' or 'x_change', "
        "not 'deluxe'",
        "characters[0] must be 'double-dutch', 'tina-turner', 'magic-mike', 'chris-cross', "
        "'miss-take' or None, not 'mike'",
    ]
    assert problems("qwixx.characters", characters=[None]) == [
        "characters must have 2 entries, not 1"
    ]
    assert len(problems("qwixx.characters", players=9, characters=[None] * 6)) == 1


@pytest.mark.parametrize("shown", ["w1 w4 r2 y5 g3 b6", "w2 w2 r2 y2 g1 b1", "w5 w6 r1 y1 b1"])
def test_double_dutch_may_roll_any_of_the_dice_again(shown):
    game = as_("double-dutch", f"*: roll {shown}", marks=() if "g" in shown else GREEN_LOCKED)
    choices = [c for n in range(1, 7) for c in itertools.combinations(shown.split(), n)]
    assert game.actors() == (0,)
    assert legal(game) == {"keep", *(f"reroll {' '.join(choice)}" for choice in choices)}


def test_chance_rolls_just_those_dice_once_and_they_hold_for_all():
    game = as_("double-dutch", roll(1, 4, r=2, b=6), "0: Reroll r2 w1")
    assert str(game.history[-1]) == "0: reroll w1 r2"
    assert (str(game.pending_chance()), dice(game)) == ("roll w? r?", "w4 y1 g1 b6")
    game = after(game, "*: roll w6 r5")
    assert (dice(game), game.actors()) == ("w4 w6 r5 y1 g1 b6", (0, 1))
    assert verdict(game, "1: red 10") is None
    assert verdict(game, "0: reroll w4") == "wrong_step"
    assert after(game, "0: pass", "1: pass", "0: pass").scores() == (-5, 0)


def test_a_reroll_takes_the_die_of_the_right_colour():
    assert dice(as_("double-dutch", roll(1, 1), "0: reroll g1")) == "w1 w1 r1 y1 b1"


def test_tina_turners_flip_holds_for_every_seat():
    game = as_("tina-turner", roll(3, 5), "0: flip w3")
    assert verdict(game, "1: red 9") is None
    assert verdict(game, "1: red 8") == "not_white_sum"


def test_tina_turner_flips_one_three_or_four():
    game = as_("tina-turner", roll(4, 4, r=3, y=5, b=3))
    assert legal(game) == {"keep", "flip w4", "flip r3", "flip b3"}
    assert dice(after(game, "0: flip w4")) == "w3 w4 r3 y5 g1 b3"
    assert dice(after(game, "0: flip b3")) == "w4 w4 r3 y5 g1 b4"
    assert dice(after(game, "0: keep")) == "w4 w4 r3 y5 g1 b3"
    assert to_data(game.rules.parse("FLIP r3"))["die"] == {"colour": "red", "face": 3}


def test_keep_is_asked_even_with_nothing_to_flip():
    assert legal(as_("tina-turner", roll(1, 2))) == {"keep"}


@pytest.mark.parametrize("character", ["double-dutch", "tina-turner", "chris-cross", "miss-take"])
def test_a_power_works_on_ones_own_turn_only(character):
    game = table("qwixx.characters", roll(3, 4), characters=[None, character])
    assert game.actors() == (0, 1)
    for colour in ("0: red 4", "0: pass"):
        assert after(game, "0: pass", "1: pass", colour).actors() == (CHANCE,)


def test_magic_mike_fills_a_gap_of_one_on_any_white_sum():
    marks = ["red 5", "red 7", "yellow 4", "yellow 7"]
    game = at(
        [],
        marks,
        moves=[roll(3, 3)],
        name="qwixx.characters",
        characters=["miss-take", "magic-mike"],
    )
    assert verdict(game, "1: red 6") is None
    assert verdict(game, "1: yellow 6") == "not_a_gap"


def test_magic_mike_needs_the_number_and_a_row_that_is_not_locked():
    assert (
        verdict(as_("magic-mike", roll(3, 4), marks=["red 5", "red 7"]), "0: red 6")
        == "not_white_sum"
    )
    locked = as_("magic-mike", roll(3, 3, r=None), marks=cells("red", 2, 3, 4, 5, 7, 12))
    assert verdict(locked, "0: red 6") == "row_locked"
    assert verdict(as_("magic-mike", roll(1, 1), marks=["red 3"]), "0: red 2") == "not_a_gap"
    assert verdict(as_("magic-mike", roll(1, 2), marks=["red 2", "red 4"]), "0: red 3") is None


def test_magic_mike_fills_no_gap_in_a_bonus_row():
    marks = cells("red", 5, 6, 7) + cells("red-yellow", 5, 7)
    game = as_("magic-mike", roll(3, 3), marks=marks, sheet="big_points")
    assert verdict(game, "0: red-yellow 6") == "cell_passed"


def test_chris_cross_makes_three_crosses_and_may_use_dice_again():
    game = as_("chris-cross", roll(1, 2, r=3), "0: red 3", "1: pass", "0: red 4")
    assert game.view(0).step == "second_colour"
    assert after(game, "0: pass").scores() == (3, 0)
    game = after(game, "0: red 5")
    assert (game.scores(), game.actors()) == ((6, 0), (CHANCE,))


def test_chris_cross_has_no_second_step_after_a_pass():
    assert as_("chris-cross", roll(1, 2), "0: red 3", "1: pass", "0: pass").actors() == (CHANCE,)


def test_a_die_that_chris_cross_removes_is_gone_for_his_second_step():
    game = as_("chris-cross", roll(6, 6, r=6), "0: pass", "1: pass", "0: red 12", marks=FIVE_RED)
    assert legal(game) == {"yellow 7", "green 7", "blue 7", "pass"}
    assert after(game, "0: pass").scores() == (28, 0)


def test_miss_take_may_cross_any_open_cell_but_a_last_one_in_place_of_a_penalty():
    marks = FIVE_RED + cells("yellow", 11) + cells("blue", 4) + GREEN_LOCKED
    game = as_("miss-take", roll(1, 1, g=None), "0: pass", "1: pass", "0: pass", marks=marks)
    assert legal(game) == {*cells("red", *UP[5:10]), "blue 3", "pass"}
    assert after(game, "0: pass").scores()[0] == game.scores()[0] - 5
    assert after(game, "0: red 7").scores()[0] == game.scores()[0] + 6
    assert after(game, "0: red 7").actors() == after(game, "0: pass").actors() == (CHANCE,)


def test_miss_take_has_no_extra_step_after_a_cross():
    assert as_("miss-take", roll(1, 2), "0: red 3", "1: pass", "0: pass").actors() == (CHANCE,)
