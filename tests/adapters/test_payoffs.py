import math
import pickle

import pytest

import boardrules
from boardrules.adapters.payoffs import paid
from tests.adapters.test_gymnasium import make, passer
from tests.adapters.test_gymnasium import play_on as play_seat
from tests.adapters.test_pettingzoo import play_on, started
from tests.keezen.support import at as keezen


def penalties(match, seat):
    return match.view(seat).sheets[seat].penalties


def all_pass(game):
    state = game.new_initial_state()
    while not state.is_terminal():
        state.apply_action(state.legal_actions()[-1])
    return state


def test_a_margin_is_between_sides():
    pawns = [["h4"], ["h4"], ["h2", "h3", "h4"], []]
    for teams, margins in ((True, [1.5, -1.5, 1.5, -1.5]), (False, [-2, -2, 2, -3])):
        game = keezen(pawns, "5", teams=teams)
        assert [paid("margin", game, seat) for seat in range(4)] == margins


# Everybody passes, so seat 0 takes four penalties and each other seat three.
@pytest.mark.integration
@pytest.mark.parametrize(
    ("payoff", "expected"),
    [("margin", [-20]), ("margin", [-5, 5]), ("margin", [-5, 0, 0]), (penalties, [4, 3])],
)
def test_every_adapter_pays_the_same(payoff, expected):
    options = {"payoff": payoff, "players": len(expected)}
    ends = play_on(started("qwixx", **options))
    assert [ends[agent][0] for agent in sorted(ends)] == expected
    game = boardrules.adapters.openspiel.load("qwixx", **options)
    state = all_pass(game)
    assert state.returns() == pickle.loads(pickle.dumps(state)).returns() == expected
    assert game.min_utility() <= min(expected) <= max(expected) <= game.max_utility()
    for seat, reward in enumerate(expected):
        env = make(seat=seat, opponents=passer, **options)
        env.reset(seed=1)
        assert play_seat(env)[0][-1] == reward


@pytest.mark.integration
@pytest.mark.parametrize(
    ("name", "options", "utility", "most"),
    [
        ("qenj", {"payoff": "margin"}, "ZERO_SUM", 3),
        ("keezen", {"payoff": "margin", "players": 4, "teams": True}, "ZERO_SUM", 4),
        ("keezen", {"payoff": "margin", "players": 3}, "GENERAL_SUM", 4),
        ("qenj", {"payoff": lambda match, seat: seat}, "GENERAL_SUM", math.inf),
    ],
)
def test_what_openspiel_is_told(name, options, utility, most):
    import pyspiel

    game = boardrules.adapters.openspiel.load(name, max_moves=80, **options)
    for each in (game, pyspiel.load_game(str(game))):
        assert each.get_type().utility.name == utility
        assert (each.min_utility(), each.max_utility()) == (-most, most)
    pyspiel.random_sim_test(game, 1, serialize=False, verbose=False)


@pytest.mark.integration
@pytest.mark.parametrize("value", [None, "3", math.nan, [1]])
def test_a_payoff_that_is_no_number_is_refused_and_the_move_is_not_made(value):
    options = {"payoff": lambda match, seat: value, "max_moves": 1}
    alone = make(seat=0, **options)
    alone.reset(seed=1)
    for env in (started("qwixx", **options), alone):
        before = env.match
        with pytest.raises(boardrules.BoardRulesError, match="must return a finite number, not"):
            env.step(44)
        assert env.match is before
