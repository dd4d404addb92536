"""Text and pictures. That they leak nothing is tested with each game's secrets."""

from random import Random
from xml.etree import ElementTree

import pytest

import boardrules
from boardrules.core.match import in_state
from examples.pig import Pig
from tests.fwiip.support import at as fwiip
from tests.keezen.support import at as keezen
from tests.qenj.support import at as qenj
from tests.qwixx.support import GREEN_LOCKED, at, roll
from tests.qwixx.test_cards import played
from tests.qwixx.test_duel import rolling, turns
from tests.support import GAMES, playout, table

SVG = "{http://www.w3.org/2000/svg}"
NAME = '<b>&"Zoë'


def texts(svg):
    return [node.text or "" for node in ElementTree.fromstring(svg).iter(f"{SVG}text")]


@pytest.mark.parametrize("info", boardrules.games(), ids=GAMES)
def test_the_largest_table_is_drawn_from_the_view_alone_from_start_to_end(info):
    players = 5 if info.name == "qwixx.characters" else info.players[-1]
    games, rng = list(playout(table(info.name, players=players), purpose=0.9)), Random(0)
    names = [f"{NAME}{seat}." for seat in range(players)]
    for game in (*games[:3], *games[3 :: len(games) // 12], games[-1]):
        for seat in (None, rng.randrange(players)):
            svg = game.to_svg(seat, names=names)
            assert all(any(name in text for text in texts(svg)) for name in names)
            tags = {node.tag.removeprefix(SVG) for node in ElementTree.fromstring(svg).iter()}
            assert tags <= {"svg", "title", "g", "rect", "circle", "path", "text"}
            twin = in_state(game, game.rules.sample(game.view(seat), rng))
            assert (twin.to_svg(seat, names=names), str(twin.view(seat))) == (
                svg,
                str(game.view(seat)),
            )
        assert str(game.view(0)).startswith("Game over" if game.is_terminal() else "Waiting for")


def test_a_notebook_shows_what_a_spectator_sees():
    game = keezen([[5], []], "Q joker")
    assert game._repr_svg_() == game.to_svg() == game.to_svg(None, names=["Seat 0", "Seat 1"])
    assert {"Q", "joker"} <= set(texts(game.to_svg(0))) - set(texts(game.to_svg()))


def test_a_name_that_xml_cannot_hold_is_still_drawn():
    assert "Waiting for a\ufffd\ufffd" in texts(qenj("r g").to_svg(names=["a\0\ud800", 7]))


def test_names_must_fit_the_table():
    with pytest.raises(boardrules.InvalidSetup, match=r"^names must have 2 entries, not 1$"):
        qenj("r g").to_svg(names=["Ann"])


def test_a_users_game_is_drawn_as_its_text():
    game = boardrules.new(Pig())
    assert texts(game.to_svg(names=[NAME, "Bo"])) == [f"{NAME}, Bo", str(game.view(None))]


def lines(game, seat):
    return [" ".join(line.split()) for line in str(game.view(seat)).splitlines()]


def test_the_text_of_qwixx():
    game = at(
        {"marks": ["red 3", *GREEN_LOCKED], "penalties": 1},
        [],
        moves=[roll(1, 4, g=None), "0: red 5"],
    )
    assert lines(game, 0)[:6] == [
        "Waiting for Seat 1",
        "Seat 0 is active; dice w1 w4 r1 y1 b1; white step; you chose red 5",
        "Seat 0 (you): score 24, penalties 1",
        "red -- [3] 4 5 6 7 8 9 10 11 (12) 1",
        "yellow 2 3 4 5 6 7 8 9 10 11 (12) 0",
        "green [12] [11] [10] [9] [8] -- -- -- -- -- [2] 28 padlock",
    ]
    assert (
        lines(at({"penalties": 4}, [], []), 0)[0]
        == "Game over (four penalties): Seat 1 and Seat 2 won"
    )
    assert lines(table("qwixx"), 0)[:2] == [
        "Waiting for chance",
        "Seat 0 is active; dice -; roll step",
    ]


def test_a_sealed_choice_waits_for_every_seat():
    assert lines(table("qwixx", roll(1, 2)), None)[0] == "Waiting for Seat 0 and Seat 1"


def test_the_text_of_the_card_game_and_the_duel():
    hands = [line for line in lines(played("r2 r4"), 1) if line.startswith("hand")]
    assert hands == ["hand ?6 ?9 ?10", "hand b2 b3 b4 b5"]
    assert (
        lines(rolling(turns("red 5", "red 3", "red 5"), 7), 0)[2]
        == "red 2 3B 4 5AA 6 7 8 9 10 11 12"
    )


def test_the_text_of_keezen():
    assert lines(keezen([[2, "h4"], [3]], "7 K"), 0)[2:] == [
        "0 1 [0] [1] 4 5 6 7 8 9 10 11 12 13 14 15",
        " ".join(map(str, range(16, 32))),
        "Seat 0 (you), from 0: pawns 2 h4; 2 in hand, 2 in reserve",
        "Seat 1, from 16: pawns 3; 1 in hand, 3 in reserve",
        "Your hand: 7 K",
    ]


def test_the_text_of_qenj_and_fwiip():
    assert lines(qenj("rg - b"), 0)[6:9] == [
        "g . . . . . . . .",
        "r . b . . . . . .",
        "1 2 3 4 5 6 7 8 9",
    ]
    assert lines(qenj("rr rr", "0: pass", "1: pass"), 0)[0] == "Game over (two passes): a draw"
    assert lines(fwiip("2 4|5|6|7", "0: out", value=9, setter=3), 1)[-2:] == [
        "Seat 0 gave a card to Seat 3",
        "Your hand: 5",
    ]
