"""What someone who only taps is told: what to tap next, why a tap is wrong, and what is where."""

import re
from random import Random
from xml.etree import ElementTree

import pytest

import boardrules
from boardrules import CHANCE, IllegalAction, tell
from boardrules.display.languages import LANGUAGES
from examples.pig import Pig
from tests.display.test_clicks import PAWNS, as_character, choosing_a_row, taking_a_piece
from tests.display.test_telling import TABLES, deciding
from tests.fwiip.support import at as fwiip
from tests.keezen.support import at as keezen
from tests.keezen.support import dealt
from tests.qenj.support import at as qenj
from tests.qwixx.support import at, roll
from tests.qwixx.test_cards import played, to_play
from tests.support import KINDS, table

SWAPPING_8 = {"8": ["forward 8", "swap"]}
QUICK = [*KINDS, "qwixx.characters"]
EVERY_TABLE = [pytest.param(key, marks=[pytest.mark.slow] * (key not in QUICK)) for key in TABLES]
# Asking to type, in any language; a die, a card or an X as typed; and the signs and verbs of moves.
TYPED = re.compile(
    r"\b(write|écrivez|typ|schreib)\b|\b[wrygbjX][0-9]|[0-9](>|<>|\+)[0-9X]|=|[AK] enter"
    r"|[0-9] from [0-9]|sit south|\b(take|give|play) [0-9]$|X pass"
)


def unseen():
    game = dealt(*["? ? ? ? ?"] * 4, swap=False)
    assert game.actors() == (0,)
    return game


@pytest.mark.parametrize(
    ("game", "clicks", "code"),
    [
        (lambda: keezen(PAWNS, "7"), "card:7", "choose_pawn"),
        (lambda: keezen(PAWNS, "7"), "card:7, field:5", "choose_end"),
        (lambda: keezen(PAWNS, "7"), "card:7, field:5, field:7", "choose_second_pawn"),
        (lambda: keezen(PAWNS, "J"), "card:J", "choose_own_pawn"),
        (lambda: keezen(PAWNS, "J"), "card:J, field:5", "choose_other_pawn"),
        (lambda: keezen(PAWNS, "8", cards=SWAPPING_8), "card:8", "choose_pawn"),
        (lambda: keezen(PAWNS, "8", cards=SWAPPING_8), "card:8, button:swap", "choose_own_pawn"),
        (lambda: keezen(PAWNS, "joker"), "card:joker", "name_joker"),
        (lambda: keezen(PAWNS, "joker"), "card:joker, button:as J, field:5", "choose_other_pawn"),
        (lambda: keezen(PAWNS, "A"), "card:A", "choose_pawn_or_reserve"),
        (lambda: keezen(PAWNS, "K", king_moves=False), "card:K", "choose_reserve"),
        (unseen, "card:?", "name_card"),
        (unseen, "card:?, button:is A", "choose_reserve"),
        (lambda: as_character("double-dutch"), "die:w1", "more_dice"),
        (lambda: fwiip("2 X | 7"), "card:X", "name_x"),
        (lambda: fwiip("2 5 | 7"), "card:2", "second_card_or_done"),
        (lambda: fwiip("2 5 | 7", value=6, setter=1), "card:2", "second_card"),
        (lambda: to_play("r2 r4 r6 g9"), "card:r2", "more_cards"),
        (lambda: played("r2 r4"), "cell:red 2", "more_cells"),
    ],
)
def test_a_move_that_has_begun_says_what_to_click_next(game, clicks, code):
    game = game()
    prompt = game.pick(0, clicks.split(", ")).prompt
    assert (prompt.code, prompt.id) == (code, game.prompt(0).id)
    assert len({tell(prompt, game, language=language) for language in LANGUAGES}) == len(LANGUAGES)


def test_qenj_names_the_arrows_and_the_pieces_that_would_be_lifted():
    game = qenj("gbr r b g rr")
    assert game.pick(0, ["column:1"]).prompt.message == (
        "Choose an arrow above or below column 2, 3 or 4. "
        "Each column further on lifts one more piece, in this order: green, blue, red."
    )
    north = game.apply("1 from 3 north")
    assert north.pick(1, ["column:1"]).prompt.details["pieces"] == ["red", "blue", "green"]


def test_there_is_no_such_prompt_before_the_first_click_or_after_the_last():
    game = keezen(PAWNS, "3")
    for clicks in ([], ["card:3", "field:5"], ["card:3", "field:6"]):
        assert game.pick(0, clicks).prompt is None


@pytest.mark.parametrize("key", EVERY_TABLE)
def test_the_clicks_of_a_move_make_it(key):
    for game in deciding(key, 4):
        seat = game.actors()[-1]
        for action in game.legal_actions(seat)[::7]:
            assert game.pick(seat, game.clicks(str(action), seat)).action == action


def test_only_a_legal_move_of_a_seat_has_clicks():
    assert boardrules.new(Pig(), seed=1).clicks("roll") == ("button:roll",)
    for game, move, code in (
        (keezen(PAWNS, "3"), "3 6>9", "no_such_pawn"),
        (at([]), roll(1, 1)[3:], "unknown_seat"),
    ):
        with pytest.raises(IllegalAction) as error:
            game.clicks(move)
        assert error.value.violation.code == code


def labels(game, seat=0, language="en"):
    root = ElementTree.fromstring(game.to_svg(seat, language=language))
    return [
        (node.get("data-target"), node.get("aria-label"))
        for node in root.iter()
        if node.get("role")
    ]


def wrong_clicks(game, seat, rng):
    """The refusal of each thing in the picture, and of each button, along one move's clicks."""
    ids = {name for name, _ in labels(game, seat) if name}
    ids |= {
        f"button:{name}" for name in ("pass", "fold", "out", "keep", "done", "sit south", "rule a")
    }
    way = game.clicks(rng.choice(game.legal_actions(seat)), seat)
    for length in range(len(way)):
        steps = [game.pick(seat, [*way[:length], name]) for name in sorted(ids)]
        yield from {
            str(step.violation): step.violation for step in steps if step.violation
        }.values()


def assert_no_notation(game, rng):
    refusals = list(wrong_clicks(game, game.actors()[0], rng))
    assert refusals
    for refusal in refusals:
        for text in (refusal.message, *(tell(refusal, game, language=each) for each in LANGUAGES)):
            assert not TYPED.search(text), (refusal.code, text)


@pytest.mark.slow
@pytest.mark.parametrize("key", TABLES)
def test_no_refusal_of_a_click_holds_notation_or_asks_for_typing(key):
    for game in deciding(key, 4):
        assert_no_notation(game, Random(1))


@pytest.mark.parametrize(
    "game",
    [
        lambda: keezen(PAWNS, "K", king_moves=False),
        lambda: boardrules.new("qenj", seed=1),
        taking_a_piece,
        choosing_a_row,
        lambda: as_character("tina-turner"),
        lambda: as_character("double-dutch"),
        lambda: played("r2 r4 r6"),
        lambda: fwiip("2 3 X | 7", value=11, setter=1),
        lambda: table("qwixx.pad", "0: red 5", "0: close blue"),
    ],
)
def test_nor_does_one_in_a_rare_position(game):
    assert_no_notation(game(), Random(1))


def test_the_pattern_knows_notation():
    for game, move in ((boardrules.new("qenj", seed=1), "pass"), (keezen(PAWNS, "3"), "fold")):
        assert all(TYPED.search(tell(game.check(move), game, language=each)) for each in LANGUAGES)


@pytest.mark.parametrize(
    ("hand", "clicks", "told"),
    [
        ("A", "field:0", "to enter a pawn, choose the reserve"),
        ("A", "reserve:1", "that is the reserve of Player 2"),
        (
            "J",
            "field:5, reserve:1",
            "a pawn in a reserve cannot be swapped; choose one on the ring",
        ),
        ("J", "reserve:0", "a pawn in a reserve cannot be swapped; choose one on the ring"),
        ("7", "field:5, reserve:0", "that cannot be chosen now"),
        ("3", "field:0", "you have no pawn to move on 0; on the board you have 5 and 20"),
    ],
)
def test_a_wrong_click_about_a_reserve(hand, clicks, told):
    game = keezen(PAWNS, hand)
    assert tell(game.pick(0, [f"card:{hand}", *clicks.split(", ")]).violation, game) == told


def test_an_arrow_of_qenj_comes_after_a_column():
    assert qenj("g rg b r").pick(0, ["end:2 north"]).violation.code == "column_first"


@pytest.mark.parametrize("key", EVERY_TABLE)
def test_a_picture_has_no_private_words(key):
    for game in deciding(key, 6):
        words = " ".join(ElementTree.fromstring(game.to_svg(game.actors()[0])).itertext())
        assert not re.search(r"\b(step|shared|adjust|rescue|misses)\b|_", words)


def test_a_screen_reader_can_follow_the_board():
    sheets = labels(at(["red 3", "red 5"], ["blue 9"], moves=[roll(1, 4)]))
    for number, state in ((3, "crossed"), (4, "skipped"), (6, "open"), (12, "not yet")):
        assert (f"cell:red {number}", f"red {number}, {state}") in sheets
    assert (None, "Player 2, blue row: 9 crossed") in sheets
    board = dict(labels(keezen([[5, "h1"], [16], [], []], "3")))
    assert [
        board[name] for name in ("field:5", "field:6", "field:16", "field:h1", "reserve:1")
    ] == [
        "Field 5, pawn of Player 1",
        "Field 6",
        "Field 16, start of Player 2, pawn of Player 2",
        "Field h1, pawn of Player 1",
        "Reserve of Player 2, 3 pawns",
    ]
    columns = dict(labels(qenj("g rg b r")))
    assert columns["column:2"] == "Column 2, from the south: red, green"
    assert columns["column:9"] == "Column 9, empty"
    duel = table("qwixx.duel", roll(1, 4), "0: red 5")
    assert dict(labels(duel))["cell:red 5"] == "red 5, 1 token of Player 1"


def test_a_log_can_leave_out_its_first_moves():
    game = at([], [], moves=[roll(1, 4), "1: red 5"])
    assert [game.log(0, since) for since in (0, 1, 2, 9)] == [game.log(0), game.log(0)[1:], (), ()]
    assert game.log(0)[0].seat == CHANCE
    with pytest.raises(boardrules.BoardRulesError, match="since must be a number of moves"):
        game.log(0, -1)
