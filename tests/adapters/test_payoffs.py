import math
import pickle
from random import Random

import attrs
import pytest

import boardrules
from boardrules.adapters.payoffs import paid
from examples import pig
from tests.adapters.support import Doubled
from tests.adapters.test_gymnasium import make, passer
from tests.adapters.test_gymnasium import play_on as play_seat
from tests.adapters.test_pettingzoo import play_on, started
from tests.keezen.support import at as keezen
from tests.support import GAMES, table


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


class LowestWins(Doubled):
    def result(self, state):
        result, scores = self.inner.result(state), self.scores(state)
        return result and attrs.evolve(result, winners=(scores.index(min(scores)),))


class Paired(Doubled):
    def partnerships(self):
        return (0, 2), (1, 3)

    def result(self, state):
        result = self.inner.result(state)
        return result and attrs.evolve(result, winners=(1, 3))


class UnscoredPig(pig.Pig):
    spec = pig.SPEC

    def scores(self, state):
        return (0,) * self.players


def finished(name, **options):
    game, rng = boardrules.new(name, seed=1, **options), Random(1)
    while not game.is_terminal():
        seat = game.actors()[0]
        game = game.apply(rng.choice(game.legal_actions(seat)), seat)
    return game


def by_default(game):
    return [paid(None, game, seat) for seat in range(game.rules.players)]


def negated(view, scores):
    return [-score for score in scores]


def first_point(view, scores):
    return max(scores) > 0


@pytest.mark.parametrize(
    ("name", "options"),
    [
        *((name, {}) for name in GAMES),
        ("keezen", {"players": 6, "teams": True}),
        ("fwiip.mega", {"players": 10, "teams": True}),
        (boardrules.variant("keezen", "keezen.short", ends=first_point), {}),
        (boardrules.variant("qwixx", "qwixx.low", scores=negated), {}),
        (UnscoredPig(goal=10), {}),
    ],
    ids=lambda value: getattr(value, "name", str(value)),
)
def test_by_default_winners_get_more_than_losers_and_partners_the_same(name, options):
    game = finished(name, **options)
    pay, winners, seats = by_default(game), game.result().winners, range(game.rules.players)
    assert all(pay[won] > pay[lost] for won in winners for lost in seats if lost not in winners)
    assert all(len({pay[seat] for seat in side}) == 1 for side in game.teams())
    is_qwixx = game.rules.name.startswith("qwixx")
    assert pay == (list(game.scores()) if is_qwixx else [seat in winners for seat in seats])


def test_a_game_of_your_own_is_paid_its_score_if_its_spec_says_so():
    game = finished(attrs.evolve(pig.SPEC, played_for_score=True), goal=10)
    assert by_default(game) == list(game.scores())
    assert sorted(by_default(finished(pig.SPEC, goal=10))) == [0, 1]
    alone = finished(attrs.evolve(pig.SPEC, players=range(1, 3)), players=1, goal=10)
    assert by_default(alone)[0] >= 10
    with pytest.raises(boardrules.InvalidSetup, match="played_for_score must be true or false"):
        attrs.evolve(pig.SPEC, played_for_score="no")


@pytest.mark.integration
@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        (table("qwixx").rules, [-20, -15]),
        (LowestWins(table("qwixx").rules), [1, 0]),
        (Paired(table("qwixx", players=4).rules), [0, 1, 0, 1]),
    ],
    ids=["plain", "lowest wins", "teams"],
)
def test_every_adapter_has_the_same_default(rules, expected):
    ends = play_on(started(rules))
    assert [ends[agent][0] for agent in sorted(ends)] == expected
    game = boardrules.adapters.openspiel.load(rules)
    assert all_pass(game).returns() == expected
    assert game.min_utility() <= min(expected) <= max(expected) <= game.max_utility()
    env = make(rules, seat=0, opponents=passer)
    env.reset(seed=1)
    assert play_seat(env)[0][-1] == expected[0]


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
