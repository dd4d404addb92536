"""Moves as people type them, and actions as programs build them."""

from decimal import Decimal

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

import boardrules
from boardrules import CHANCE, Cards, Dice, fwiip, keezen, qenj, qwixx
from tests.fwiip.support import at as at_fwiip
from tests.keezen.support import at as at_keezen
from tests.qwixx.support import at, roll
from tests.qwixx.test_cards import played
from tests.support import GAMES, playout, table

FIVE = at([], moves=[roll(1, 4)])
BONUS = at(["red 5", "blue 5"], moves=[roll(1, 4)], name="qwixx.big_points")
DUTCH, TINA = (
    table("qwixx.characters", roll(1, 4, r=3), players=1, characters=[name])
    for name in ("double-dutch", "tina-turner")
)
RING = at_keezen([[3, 5], [20]], "A 5 7 J K", jokers=2)
JOKER = at_keezen([[3, 5], [20]], "joker")
GIVING = table("keezen", *["*: draw A 2 J Q K"] * 4)
DEALT = table(
    "qwixx.cards", "*: draw r2 r4 y9 b3", *(f"*: draw g{n}" for n in range(2, 7)), players=1
)
FUSING = at_fwiip("3 4 X|2")
TYPED = [
    (FIVE, "red 5", ["red5", "r5", "R 5", "Red-5", "rouge 5", "rood5", "ROT\N{NO-BREAK SPACE}5"]),
    (FIVE, "yellow 5", ["y5", "jaune 5", "geel 5", "gelb 5"]),
    (FIVE, "green 5", ["g5", "vert 5", "groen 5", "Grün 5", "Gru\u0308n 5", "gruen5"]),
    (FIVE, "blue 5", ["b5", "bleu 5", "blauw 5", "blau\N{NARROW NO-BREAK SPACE}5"]),
    (BONUS, "red-yellow 5", ["ry5", "rood-geel 5", "Red Yellow-5", "yellow/red 5"]),
    (BONUS, "green-blue 5", ["gb 5", "grün-blau 5"]),
    (DUTCH, "reroll w1 w4 r3", ["reroll r3, w1, w4", "reroll wit 1 4, rood 3"]),
    (TINA, "flip r3", ["flip red 3", "Flip rouge-3"]),
    (
        table("qwixx"),
        "roll w1 w4 r2 y5 g3 b6",
        ["roll w1,w4, r2,y5,g3,b6", "roll weiß 4 1 rot 2 y5 g3 b6"],
    ),
    (table("qwixx.characters"), "draw miss-take", ["draw Miss Take", "draw miss-take for seat 0"]),
    (
        table("qwixx.cards"),
        "draw r2 r4 y9 b3",
        ["draw r2, r4, y9, b3 for seat 0", "draw rot 2 4 y9 blue 3"],
    ),
    (DEALT, "take 1", ["take1"]),
    (
        DEALT.apply("take 1").apply("draw g7").apply("pass"),
        "play r2 r4",
        ["play r4, r2", "play red 2 4"],
    ),
    (played("r2 r4"), "red 2 4", ["rouge 4, 2", "r2 r4", "red2 4"]),
    (RING, "A enter", ["ace enter", "Aas enter", "as enter"]),
    (RING, "K 5>18", ["King 5-18", "roi 5\N{EN DASH}18", "Ko\u0308nig 5 > 18"]),
    (RING, "5 3>8", ["5 3 -> 8", "5 3→8", "5, 3-8"]),
    (RING, "J 5<>20", ["J 5 <-> 20", "jack 5↔20", "boer 5-20"]),
    (RING, "7 5>8 3>7", ["7 5>8, 3>7", "7 5-8,3->7"]),
    (JOKER, "joker=Q 5>17", ["Joker = queen 5-17"]),
    (GIVING, "give Q", ["give queen", "give Vrouw"]),
    (table("keezen"), "draw A 2 7 9 K", ["draw A 2 7 9 K for seat 0", "draw ace, 2, 7, 9, king"]),
    (
        table("qenj"),
        "layout rg rgb bb rr ggb rb gg rbb rg",
        ["layout rg,rgb, bb,rr,ggb,rb,gg,rbb,rg"],
    ),
    (table("fwiip"), "draw 1 3 4 5 7 X", ["draw x,1,3,4,5,7 for seat 0"]),
    (FUSING, "3+4", ["4, 3", "3 4"]),
    (FUSING, "3+X5", ["x 5, 3"]),
]


@pytest.mark.parametrize(("game", "clean", "ways"), TYPED, ids=[row[1] for row in TYPED])
def test_a_typed_move_is_the_clean_one(game, clean, ways):
    expected = game.apply(clean)
    assert str(expected.history[len(game.history)].action) == clean
    for way in ways:
        assert game.apply(way) == expected, way


@pytest.mark.parametrize(
    ("game", "text"),
    [
        (FIVE, "5"),
        (FIVE, "w5"),
        (FIVE, "red-blue 5"),
        (FIVE, "red 5 6"),
        (DUTCH, "reroll pink 1"),
        (TINA, "flip r3 w4"),
        (played("r2 r4"), "r2 y4"),
        (RING, "queen"),
        (table("keezen"), "draw A 2 7 9 K for seat 1"),
        (table("qwixx"), "roll 1 4 2 5 3 6"),
    ],
)
def test_what_could_mean_anything_is_refused(game, text):
    assert game.check(text).code == "bad_notation"


@pytest.mark.parametrize("name", GAMES)
def test_obeying_what_is_due_is_never_refused(name):
    games = list(playout(table(name), purpose=0.5))
    due = [
        (game, games[-1].history[n].action) for n, game in enumerate(games) if game.pending_chance()
    ]
    assert due
    for game, outcome in due:
        parts = getattr(outcome, "cards", None) or getattr(outcome, "faces", None)
        text = str(game.pending_chance())
        for part in parts or "".join(outcome.columns):
            text = text.replace("?", str(part), 1)
        assert game.apply(text, CHANCE) == game.apply(outcome)


def test_a_users_names_come_before_ours():
    assert Dice(("red", "r")).parse("roll red2 r3").faces == (2, 3)
    assert Cards(("a", "ace", "1,2"), 2).parse("draw ACE 1,2").cards == ("ace", "1,2")


@pytest.mark.parametrize(
    ("game", "action"),
    [
        (FIVE, qwixx.Cross("red", 5.0)),
        (FIVE, qwixx.Cross("RED", "5")),
        (FIVE, qwixx.Cross("red", complex(5))),
        (DUTCH, qwixx.characters.Reroll([qwixx.Die("r", 3.0), qwixx.Die("white", True)])),
        (DEALT, qwixx.cards.Take(True)),
        (played("r2 r4"), qwixx.cards.CrossSeveral("Red", [4, Decimal(2)])),
        (RING, keezen.Walk(5, "5", [keezen.Leg("3", 8.0)])),
        (RING, keezen.Swap("j", "J", 5.0, 20)),
        (table("qenj", "*: layout rg rgb bb rr ggb rb gg rbb rg"), qenj.Sit("North ")),
        (FUSING, fwiip.Play([fwiip.Face(5.0, 1), fwiip.Face(3)])),
    ],
    ids=lambda value: type(value).__name__,
)
def test_an_action_that_is_built_loosely_is_the_listed_one(game, action):
    listed = game.legal_actions()[game.legal_actions().index(action)]
    assert game.apply(action).to_json() == game.apply(listed).to_json()


def loosened(value):
    """The value, or something like it."""
    odd = st.sampled_from([None, True, 1.5, "", "h1", "red 5", (), [5]])
    if attrs.has(type(value)):
        fields = {name: loosened(each) for name, each in attrs.asdict(value, recurse=False).items()}
        return st.builds(type(value), **fields)
    if isinstance(value, tuple):
        items = st.tuples(*map(loosened, value))
        return items | items.flatmap(st.permutations) | st.just([*map(str, value)]) | odd
    if isinstance(value, int):
        return st.sampled_from([value, float(value), str(value), value + 1, f"{value} "]) | odd
    return st.sampled_from([value, value.upper(), f" {value}", value[0]]) | odd


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.slow
def test_check_allows_exactly_what_is_in_the_legal_actions(name):
    games = list(playout(boardrules.new(name, seed=2)))[:-1]

    @given(data=st.data())
    def agree(data):
        game = data.draw(st.sampled_from(games))
        for action in data.draw(
            st.lists(st.sampled_from(game.legal_actions()), min_size=6, max_size=6)
        ):
            built = data.draw(loosened(action))
            assert (game.check(built) is None) == (built in game.legal_actions()), built

    agree()
