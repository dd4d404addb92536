import copy
import pickle
import subprocess
import sys

import pytest
from hypothesis import given

from boardrules import BoardRulesError, IllegalAction
from boardrules.adapters import Encoding
from examples.pig import Pig
from tests.adapters.support import SECRETS
from tests.fwiip.support import at as fwiip
from tests.keezen.support import at as keezen
from tests.keezen.test_properties import crowded
from tests.qenj.support import at as qenj
from tests.qwixx.support import GREEN_LOCKED, roll
from tests.qwixx.test_cards import played, to_play
from tests.qwixx.test_characters import as_
from tests.support import GAMES, playout, table

OPTIONS = {
    "qwixx.characters": {"players": 5, "sheet": "big_points"},
    "qwixx.cards": {"jokers": True, "refill": "after"},
    "fwiip": {"players": 4, "house_rules": ["skip", "reverse"], "rounds": 4},
}


def examine_legal(game, encoding):
    for seat in game.actors():
        for action in game.legal_actions(seat):
            view = game.view(seat)
            assert encoding.action(view, encoding.number(view, action)) == action


def examine_every_number(game, encoding):
    """No second number stands for a legal action, and none breaks the decoder."""
    seat, found = game.actors()[0], []
    view, legal = game.view(seat), game.legal_actions(seat)
    for number in range(encoding.actions):
        try:
            found.append(encoding.action(view, number))
        except IllegalAction:
            continue
    assert sorted(str(action) for action in found if action in legal) == sorted(map(str, legal))


@pytest.mark.parametrize("name", GAMES)
def test_played_games(name):
    first = table(name, **OPTIONS.get(name, {}))
    encoding, games = Encoding(first.rules), list(playout(first, seed=2, purpose=0.9))
    assert encoding.actions < 1000
    for number, game in enumerate(games):
        examine_legal(game, encoding)
        if number % (len(games) // 20 + 1) == 0 or game.is_terminal():
            observation = encoding.observe(game.view(number % first.rules.players))
            assert (len(observation), min(observation)) == (encoding.size, 0)
            assert max(observation) <= 1
            if game.legal_actions():
                examine_every_number(game, encoding)
        assert (
            encoding.score_range[0]
            <= min(game.scores())
            <= max(game.scores())
            <= encoding.score_range[1]
        )


@given(game=crowded())
@pytest.mark.slow
def test_late_positions_of_keezen(game):
    examine_legal(game, Encoding(game.rules))
    examine_every_number(game, Encoding(game.rules))


@pytest.mark.parametrize(
    ("game", "notation", "number"),
    [
        (lambda: table("qwixx", roll(1, 2)), "green 3", 22 + 9),
        (lambda: as_("tina-turner", roll(1, 2, y=4)), "flip y4", 46 + 2 * 2 + 1),
        (lambda: as_("double-dutch", roll(2, 2)), "reroll w2 r1", 56 + 1 + 4 - 1),
        (
            lambda: as_("double-dutch", roll(1, 2, g=None), marks=GREEN_LOCKED),
            "reroll b1",
            56 + 32 - 1,
        ),
        (to_play, "play r2 r6", 49 + 1 + 4 - 1),
        (lambda: played("g9 g10"), "green 10 9", 80 + 2 * 4),
        (lambda: keezen([[5, 30], [], []], "7"), "7 30>32 5>10", 123 + (6 + 1) * 4),
        (lambda: keezen([[5], [20, 25]], "joker"), "joker=J 5<>25", 315 + 16 + 1),
        (lambda: qenj("r gb b"), "2 from 2 north", (3 + 1) * 2 + 1),
        (lambda: qenj("rr rr"), "pass", 54 + 6 + 2),
        (lambda: fwiip("1 2|3"), "1+2", 13 + 1),
    ],
    ids=range(11),
)
def test_numbers_follow_the_documented_layout(game, notation, number):
    match = game()
    encoding = Encoding(match.rules)
    assert encoding.number(match.view(0), notation) == number
    examine_every_number(match, encoding)


@pytest.mark.parametrize(("name", "options", "blind", "knowing", "one", "other"), SECRETS)
def test_an_observation_holds_no_secret(name, options, blind, knowing, one, other):
    games = [table(name, *moves, **options) for moves in (one, other)]
    encoding = Encoding(games[0].rules)
    for seat in (blind, knowing):
        first, second = (encoding.observe(game.view(seat)) for game in games)
        assert (first == second) == (seat == blind)


def blocks_of(game, seat):
    """The places that are not 0 in each block, with their values."""
    encoding = Encoding(game.rules)
    values = iter(encoding.observe(game.view(seat)))
    return {
        name: {place: value for place in range(size) if (value := next(values))}
        for name, size in encoding.observation_layout.items()
    }


def test_observations_follow_the_documented_layout():
    game = table("qwixx", "*: roll w1 w4 r2 y5 g3 b6", "0: green 5")
    assert blocks_of(game, 0)["own sealed answer"] == {22 + 7: 1}
    seen = blocks_of(game.apply("pass"), 1)
    assert list(seen["face of low w, high w, r, y, g, b"]) == [0, 9, 13, 22, 26, 35]
    assert (seen["active seat"], seen["crossed cells, per seat"]) == ({1: 1}, {44 + 22 + 7: 1})
    green = [place - 66 for place in seen["open cells, per seat"] if 66 <= place < 77]
    assert green == [8, 9]  # 4 and 3; the 2 needs five crosses
    seen = blocks_of(keezen([[5, "h4"], [20]], "7 7 K"), 1)
    pawns = seen["pawns by steps from their own start, home last, per seat"]
    assert list(pawns) == [20 - 16, 36 + 5, 36 + 35]


def test_bad_input():
    game = table("qenj")
    for number in (-1, 63, 1.0, True, None):
        with pytest.raises(IllegalAction, match="number is from 0 to 62"):
            Encoding(game.rules).action(game.view(0), number)
    with pytest.raises(BoardRulesError, match="has no encoding"):
        Encoding(Pig())


@pytest.mark.parametrize("notation", ["7 30>32 5>10", "3 6>9", "3 5>9", "5 enter", "J 5<>9"])
def test_an_illegal_action_never_gets_the_number_of_another(notation):
    game = keezen([[5, 30], []], "3 7")
    with pytest.raises(BoardRulesError, match="has no number here"):
        Encoding(game.rules).number(game.view(0), notation)


def test_an_encoding_is_copied_and_pickled():
    game = keezen([[5, 30], [], []], "7", jokers=0)
    encoding, view = Encoding(game.rules), game.view(0)
    for twin in (pickle.loads(pickle.dumps(encoding)), copy.deepcopy(encoding)):
        assert (twin.actions, twin.observe(view)) == (encoding.actions, encoding.observe(view))


@pytest.mark.parametrize(
    ("extra", "module"),
    [("pettingzoo", "pettingzoo"), ("openspiel", "pyspiel"), ("gymnasium", "gymnasium")],
)
@pytest.mark.slow
def test_a_missing_extra_gives_its_install_command(extra, module):
    code = f"import sys, boardrules; sys.modules['{module}'] = None; boardrules.adapters.{extra}"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert f'pip install "boardrules[{extra}]"' in done.stderr
