"""Text and pictures, and that they show nobody another seat's secret."""

from random import Random
from xml.etree import ElementTree

import pytest

import boardrules
from examples.pig import Pig
from tests.fwiip.support import at as fwiip
from tests.keezen.support import at as keezen
from tests.qenj.support import at as qenj
from tests.qwixx.support import GREEN_LOCKED, at, roll
from tests.qwixx.test_cards import played
from tests.qwixx.test_duel import rolling, turns
from tests.support import EVERY_INFO, GAMES, per_game, playout, table

SVG = "{http://www.w3.org/2000/svg}"
NAME = '<b>&"Zoë'


def texts(svg):
    return [node.text or "" for node in ElementTree.fromstring(svg).iter(f"{SVG}text")]


@pytest.mark.parametrize("info", EVERY_INFO, ids=GAMES)
@pytest.mark.slow
def test_the_largest_table_is_drawn_from_start_to_end(info):
    players = 5 if info.name == "qwixx.characters" else info.players[-1]
    games, rng = list(playout(table(info.name, players=players), purpose=0.9)), Random(0)
    names = [f"{NAME}{seat}." for seat in range(players)]
    for game in (*games[:3], *games[3 :: len(games) // 4], games[-1]):
        for seat in (None, rng.randrange(players)):
            svg = game.to_svg(seat, names=names)
            written = "\n".join(texts(svg))
            assert all(name in written for name in names)
            tags = {node.tag.removeprefix(SVG) for node in ElementTree.fromstring(svg).iter()}
            assert tags <= {"svg", "title", "g", "rect", "circle", "path", "text"}
        assert str(game.view(0)).startswith("Game over" if game.is_terminal() else "Waiting for")


def shown(game, seat):
    return game.to_svg(seat), str(game.view(seat))


def telling(one, other, seats):
    """Those of these seats whose picture or text differs between two matches."""
    assert one.state != other.state
    return [seat for seat in seats if shown(one, seat) != shown(other, seat)]


def examine_secret(one, other, owner, monkeypatch):
    """The owner alone sees the difference, and the same comparison does catch a leak."""
    seats = [None, *range(one.rules.players)]
    assert telling(one, other, seats) == [owner]
    assert one.to_svg(owner) != other.to_svg(owner)
    view = type(one.rules).view
    with monkeypatch.context() as patch:
        patch.setattr(type(one.rules), "view", lambda rules, state, _: view(rules, state, owner))
        assert telling(one, other, seats) == seats


@pytest.mark.parametrize(
    "name",
    [per_game(n, name=n) for n in GAMES if n not in ("qwixx.duel", "qenj", "fwiip", "fwiip.mega")],
)
@pytest.mark.slow
def test_a_sealed_answer_is_drawn_for_its_seat_alone(name, monkeypatch):
    choices = [
        (game, seat)
        for game in playout(table(name, players=4 if name == "keezen" else 3), purpose=0.9)
        for seat in game.actors()
        if len(game.actors()) > 1 and len(game.legal_actions(seat)) > 1
    ]
    for game, seat in (choices[0], choices[-1]):
        first, *_, last = game.legal_actions(seat)
        examine_secret(game.apply(first, seat), game.apply(last, seat), seat, monkeypatch)


def side_by_side(one, other, rng):
    """Two matches under the same moves, for as long as they differ and a move fits both."""
    while one.state != other.state:
        yield one, other
        if event := one.pending_chance():
            moves = [event.pick(rng.randrange(event.cases)) for _ in range(20)]
        else:
            moves = rng.sample(one.legal_actions(), len(one.legal_actions()))
        move = next((move for move in map(str, moves) if other.check(move) is None), None)
        if move is None:
            return
        one, other = one.apply(move), other.apply(move)


# Seat 0's hand in each of two matches. In the card game, the numbers on the backs are public.
HANDS = {
    "qwixx.cards": (4, "r2 r4 y6 g9", "r2 r4 b6 y9"),
    "keezen": (4, "A 2 5 8 Q", "A 2 5 9 K"),
    "fwiip": (4, "2 3 4 6 7 X", "2 3 5 5 7 X"),
    "fwiip.mega": (8, "2 3 4 6 7 X", "2 3 5 5 7 X"),
}


@pytest.mark.parametrize("name", HANDS)
@pytest.mark.slow
def test_a_hand_is_drawn_for_its_seat_alone_while_play_goes_on(name, monkeypatch):
    players, *hands = HANDS[name]
    # Without the reward, which would rightly show one of the cards to a second seat.
    options = {"reward": False} if name.startswith("fwiip") else {}
    one, other = (table(name, f"*: draw {hand}", players=players, **options) for hand in hands)
    examine_secret(one, other, 0, monkeypatch)
    pairs = [pair for seed in range(3) for pair in side_by_side(one, other, Random(seed))]
    in_play = [pair for pair in pairs if pair[0].legal_actions()]
    assert len(in_play) > 20
    for pair in pairs[:: len(pairs) // 25 + 1]:
        assert telling(*pair, [None, 1, players // 2]) == []


def test_a_notebook_shows_what_a_spectator_sees():
    game = keezen([[5], []], "Q joker")
    assert game._repr_svg_() == game.to_svg() == game.to_svg(None, names=["Player 1", "Player 2"])
    assert {"Q", "joker"} <= set(texts(game.to_svg(0))) - set(texts(game.to_svg()))


def test_a_name_that_xml_cannot_hold_is_still_drawn():
    assert "Waiting for a\ufffd\ufffd" in texts(qenj("r g").to_svg(names=["a\0\ud800", 7]))


def test_names_must_fit_the_table():
    with pytest.raises(boardrules.InvalidSetup, match=r"^names must have 2 entries, not 1$"):
        qenj("r g").to_svg(names=["Ann"])


def test_a_users_game_is_drawn_as_its_text():
    game = boardrules.new(Pig())
    fields = ["scores: 0, 0", "turn: 0", "at stake: 0", "rolling: False"]
    assert texts(game.to_svg(names=[NAME, "Bo"])) == [f"{NAME}, Bo", *fields, f"Waiting for {NAME}"]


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
        "Seat 0 is active; dice w1 w4 r1 y1 b1; next: white; you chose red 5",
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
        "Seat 0 is active; dice -; next: roll",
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
