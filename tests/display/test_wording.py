"""Sentences that fit: their articles, the moves that they offer, and each thing told once."""

import re

import pytest

from boardrules import InvalidSetup, games, new
from boardrules.display.speaker import texts_of
from tests.display.test_telling import facts
from tests.fwiip.support import at as fwiip
from tests.keezen.support import at as keezen
from tests.qenj.support import at as qenj
from tests.qwixx.support import at, roll

NAMES = [game.name for game in games(aids=True)]
QWIXX = [name for name in NAMES if name.startswith("qwixx")]


def played(name, moves):
    game = new(name, seed=1)
    while not game.is_terminal() and len(game.history) < moves:
        yield game
        game = game.apply(game.legal_actions()[0])


@pytest.mark.parametrize("name", NAMES)
def test_no_article_depends_on_a_field(name):
    # Every colour begins with a consonant, and `wanted` is a class, for programmers.
    texts = [text for _, text in texts_of(new(name).rules.spec)]
    assert [text for text in texts if re.search(r"\b[Aa]n? \{(?!colour|wanted)", text)] == []


@pytest.mark.parametrize("name", QWIXX)
def test_a_refusal_offers_a_pass_only_where_there_is_one(name):
    for game in played(name, 30):
        if "pass" not in map(str, game.legal_actions()):
            for move in ("keep", "bonus red", *(f"red {n}" for n in range(2, 13))):
                refusal = game.check(move, game.actors()[0])
                if refusal and refusal.code != "bad_notation":  # that lists the game's notation
                    assert not re.search(r"\bpass\b", refusal.message)


@pytest.mark.parametrize("name", QWIXX)
def test_no_cross_is_told_in_the_same_words_twice(name):
    *_, game = played(name, 60)
    told = [(e.move, e.message) for e in game.events(0) if "cell" in e.details]
    assert told
    assert len(told) == len(set(told))


def test_a_double_cell_is_told_as_two_crosses():
    game = at([], moves=[roll(2, 3), "0: red 5"], name="qwixx.double_b")
    events = game.events(0, since=1)
    assert facts(events) == [
        ("crossed", {"seat": 0, "cell": "red 5", "again": False}),
        ("crossed", {"seat": 0, "cell": "red 5", "again": True}),
    ]
    assert events[1].message == "Player 1 crosses red 5 once more"


def playing_cards():
    return next(game for game in played("qwixx.cards", 60) if game.view(0).step == "play")


EARLY = [
    (lambda: keezen([[5], []], "5 A"), ["field:5"], "choose a card first"),
    (lambda: keezen([[5], []], "5 A"), ["reserve:0"], "choose a card first"),
    (lambda: new("keezen", seed=1), ["reserve:0"], "choose a card for your partner first"),
    (
        lambda: keezen([[5], []], "joker"),
        ["card:joker", "field:5"],
        "first say what the joker stands for",
    ),
    (lambda: fwiip("2 X | 7"), ["button:done"], "first choose a card"),
    (lambda: fwiip("2 X | 7"), ["button:as 3"], "choose your X first"),
    (lambda: fwiip("2 X | 7"), ["card:X", "card:2"], "first say what the X stands for"),
    (
        lambda: qenj("g rg b r"),
        ["end:2 north"],
        "first choose the column whose pieces you want to move",
    ),
    (playing_cards, ["button:done"], "first choose a card to play"),
    (playing_cards, ["cell:red 5"], "that does not fit now; next: play cards"),
]


@pytest.mark.parametrize(("game", "clicks", "told"), EARLY)
def test_a_click_that_comes_too_early_is_told_what_comes_first(game, clicks, told):
    game = game()
    assert game.pick(game.actors()[0], clicks).violation.message == told


@pytest.mark.parametrize("uses", [None, [None], [""], ["enter", None]])
def test_an_empty_use_is_named_by_its_card(uses):
    with pytest.raises(InvalidSetup, match="a use of the Q is empty; write one"):
        new("keezen", cards={"Q": uses})
