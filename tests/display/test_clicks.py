"""What each move is called, which clicks make it, and what a wrong click is told."""

import itertools

import pytest

from boardrules import CHANCE, tell
from tests.display.test_telling import deciding, every_table
from tests.fwiip.support import at as fwiip
from tests.keezen.support import at as keezen
from tests.keezen.support import dealt
from tests.qenj.support import at as qenj
from tests.qwixx.support import at, roll
from tests.qwixx.test_cards import dealt as card_game
from tests.qwixx.test_cards import played, to_play
from tests.support import table

ROLLED = [roll(1, 4, r=3)]
PAWNS = [[5, 20], [23], [], []]


def as_character(name):
    return at([], moves=ROLLED, name="qwixx.characters", characters=[name])


def giving():
    return dealt("A 2 3 4 5", "6 6 6 6 7", "8 8 8 8 7", "9 9 9 9 7")


def choosing_a_row():
    return at(["yellow 11"], moves=[roll(4, 5), "0: green 9"], name="qwixx.bonus_b")


def taking_a_piece():
    return qenj("b rgbrg b r").apply("1 from 1 south")


# A game, a move, its label, and its clicks.
MOVES = [
    (lambda: at([], moves=ROLLED), "red 5", "Cross red 5", ["cell:red 5"]),
    (lambda: at([], moves=ROLLED), "pass", "Pass", ["button:pass"]),
    (choosing_a_row, "bonus red", "Take the bonus in the red row", ["button:bonus red"]),
    (lambda: as_character("tina-turner"), "keep", "Keep the dice", ["button:keep"]),
    (lambda: as_character("tina-turner"), "flip r3", "Turn over red 3", ["die:r3"]),
    (
        lambda: as_character("double-dutch"),
        "reroll w1 r3",
        "Roll again: white 1 and red 3",
        ["die:r3", "die:w1", "button:done"],
    ),
    (lambda: table("qwixx.pad"), "close blue", "Close the blue row", ["button:close blue"]),
    (lambda: table("qwixx.pad"), "red 5", "Cross red 5", ["cell:red 5"]),
    (
        lambda: fwiip("X | 7", value=3, setter=1, house_rules=["skip"]),
        "X skip",
        "House rule: skip",
        ["card:X", "button:rule skip"],
    ),
    (card_game, "take 2", "Take the card in slot 2", ["slot:2"]),
    (lambda: to_play("r2 r4 r6 g9"), "play g9", "Play green 9", ["card:g9", "button:done"]),
    (lambda: played("r2 r4"), "red 2 4", "Cross red 2 and red 4", ["cell:red 4", "cell:red 2"]),
    (giving, "give 3", "Give 3", ["card:3"]),
    (giving, "give A", "Give ace", ["card:A"]),
    (lambda: played("r2 r4"), "pass", "Pass", ["button:pass"]),
    (lambda: played("r2 r4"), "red 4", "Cross red 4", ["cell:red 4", "button:done"]),
    (lambda: keezen(PAWNS, "3"), "3 20>23", "3: from 20 to 23", ["card:3", "field:20"]),
    (lambda: keezen(PAWNS, "A"), "A enter", "ace: enter a pawn", ["card:A", "reserve:0"]),
    (
        lambda: keezen(PAWNS, "J"),
        "J 5<>23",
        "jack: swap 5 with 23",
        ["card:J", "field:5", "field:23"],
    ),
    (
        lambda: keezen(PAWNS, "7"),
        "7 5>7 20>25",
        "7: from 5 to 7, then from 20 to 25",
        ["card:7", "field:5", "field:7", "field:20"],
    ),
    (
        lambda: keezen(PAWNS, "joker"),
        "joker=2 5>7",
        "joker, 2: from 5 to 7",
        ["card:joker", "button:as 2", "field:5"],
    ),
    (lambda: keezen([[], [], [], []], "3"), "fold", "Give up the hand", ["button:fold"]),
    (taking_a_piece, "take 1", "Take piece 1, counting from the south", ["piece:1"]),
    (lambda: fwiip("2 5 | 7"), "2+5", "Play 2+5, which makes 7", ["card:5", "card:2"]),
    (lambda: fwiip("X | 7", value=3, setter=1), "X4", "Play X4", ["card:X", "button:as 4"]),
    (
        lambda: fwiip("X | 7", value=3, setter=1),
        "X pass",
        "Pass with an X",
        ["card:X", "button:pass"],
    ),
    (lambda: fwiip("2 | 7", value=6, setter=1), "out", "Go out", ["button:out"]),
]


@pytest.mark.parametrize(("game", "move", "label", "clicks"), MOVES, ids=[m[1] for m in MOVES])
def test_a_move_has_its_label_and_its_clicks(game, move, label, clicks):
    game = game()
    action = game.rules.parse(move)
    assert game.pick(0, clicks).action == action
    assert tell(action, game).lower() == label.lower()


# A game, clicks of which the last is wrong, and the move that they mean.
WRONG = [
    (choosing_a_row, ["button:bonus green"], "bonus green"),
    (choosing_a_row, ["button:pass"], "pass"),
    (lambda: as_character("tina-turner"), ["die:w1"], "flip w1"),
    (lambda: as_character("double-dutch"), ["die:w1", "die:w6"], "reroll w1 w6"),
    (card_game, ["button:pass"], "pass"),
    (lambda: to_play("r2 r4 r6 g9"), ["slot:1"], "take 1"),
    (lambda: to_play("r2 r4 r6 g9"), ["card:r2", "card:r4", "card:g9"], "play r2 r4 g9"),
    (lambda: played("r2 r4 r6"), ["cell:red 2", "cell:blue 4"], "blue 4"),
    (lambda: played("r2 r4 r6"), ["cell:red 2", "cell:red 5"], "red 2 5"),
    (giving, ["card:K"], "give K"),
    (lambda: keezen(PAWNS, "3"), ["button:fold"], "fold"),
    (lambda: keezen(PAWNS, "3"), ["card:5"], "5 5>10"),
    (lambda: keezen(PAWNS, "3"), ["card:joker"], "joker=A 5>6"),
    (lambda: keezen(PAWNS, "3"), ["card:3", "field:23"], "3 23>26"),
    (lambda: keezen(PAWNS, "3"), ["card:3", "reserve:0"], "3 enter"),
    (lambda: keezen(PAWNS, "J"), ["card:J", "field:5", "field:20"], "J 5<>20"),
    (lambda: keezen(PAWNS, "7"), ["card:7", "field:5", "field:7", "field:23"], "7 5>7 23>28"),
    (lambda: keezen(PAWNS, "7"), ["card:7", "field:5", "field:14"], "7 5>14"),
    (lambda: keezen(PAWNS, "7"), ["card:7", "field:5", "field:11", "field:23"], "7 5>11 23>24"),
    (lambda: keezen([[13, 30], [16], [], []], "5 2"), ["card:5", "field:13"], "5 13>18"),
    (lambda: keezen([[14], [16], [], []], "5 4"), ["card:5"], "5 14>19"),
    (lambda: keezen(PAWNS, "joker"), ["card:joker", "button:as 2", "field:9"], "joker=2 9>11"),
    (lambda: qenj("g rg b r"), ["column:7"], "1 from 7 north"),
    (lambda: qenj("g rg b r"), ["column:1", "end:4 north"], "3 from 1 north"),
    (lambda: qenj("g rg b r"), ["button:pass"], "pass"),
    (lambda: qenj("b g rg b r"), ["column:2", "column:5"], "3 from 2 north"),
    (lambda: qenj("b g rg b r"), ["column:3", "end:1 south"], "3 from 3 north"),
    (taking_a_piece, ["piece:9"], "take 9"),
    (lambda: fwiip("2 5 | 7"), ["card:2", "card:6"], "2+6"),
    (lambda: fwiip("2 5 | 7"), ["card:X"], "X7"),
    (lambda: fwiip("2 5 | 7"), ["button:out"], "out"),
    (lambda: fwiip("X | 7", value=5, setter=1), ["card:X", "button:as 9"], "X9"),
    (lambda: fwiip("X | 7", value=5, setter=1), ["card:X", "button:rule skip"], "X skip"),
]


@pytest.mark.parametrize(("game", "clicks", "meant"), WRONG, ids=[row[2] for row in WRONG])
def test_a_wrong_click_gets_the_reason_of_the_move_that_it_means(game, clicks, meant):
    game = game()
    step = game.pick(0, clicks)
    assert step.violation.code not in ("not_a_target", "bad_notation")
    typed = game.check(meant, 0)
    assert (step.targets, step.action, step.violation.code) == ((), None, typed.code)
    assert step.violation.details in (typed.details, {**typed.details, "clicked": True})


def test_clicks_that_mean_nothing():
    game = at([], moves=ROLLED)
    assert game.pick(0, None) == game.pick(0)
    assert game.pick(0, ["cell:purple"]).violation.code == "not_a_target"
    for other, clicks in (
        (qenj("g rg b r"), ["column:1", "piece:4"]),
        (fwiip("2 5 | 7"), ["field:pass"]),
        (game, ["field:red 6"]),
        (keezen(PAWNS, "3"), ["cell:fold"]),
    ):
        assert other.pick(0, clicks).violation.details == {"target": clicks[-1]}
    step = at([]).pick(CHANCE)
    assert (step.targets, step.violation.details["given"]) == ((), "-1")


@every_table
def test_no_two_moves_have_one_label(key):
    for game in deciding(key, 6):
        actions = game.legal_actions()
        assert len({tell(action, game) for action in actions}) == len(actions)
        assert all(tell(action, game) != str(action) for action in actions)


def test_a_wrong_die_is_judged_by_the_seats_own_character():
    position = {"active": 1, "dice": ["w1", "w4", "r3", "y1", "g1", "b1"]}
    game = table("qwixx.characters", characters=["double-dutch", "tina-turner"], position=position)
    assert game.pick(1, ["die:w1"]).violation.code == "cannot_flip"


def test_the_first_wrong_click_is_explained_whatever_follows():
    game = keezen(PAWNS, "3")
    assert game.pick(0, ["field:9", "card:3", "field:5"]).violation.code == "card_first"
    assert game.pick(0, 7).violation.details == {"target": "7"}


def test_clicks_that_are_no_list_of_ids():
    game = keezen(PAWNS, "3")
    for junk in ("card:3", {"card:3": 1}, ["card:3", 5], ["x" * 401]):
        assert game.pick(0, junk).violation.details["target"].startswith(repr(junk)[:5])
    assert game.pick(0, itertools.repeat("card:3")).violation.code == "not_a_target"


def test_a_wrong_cell_is_judged_on_the_seats_own_sheet():
    game = at([], ["red 7"], moves=ROLLED)
    assert game.pick(1, ["cell:red 5"]).violation.code == "cell_passed"


def test_another_seats_home_is_no_place_to_move_from():
    game = keezen([[5, "h1"], ["h1"], [], []], "2")
    assert game.pick(0, ["card:2", "home:h1 1"]).violation.code == "not_a_target"
