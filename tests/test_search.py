"""The search: its team, its use of a heuristic, and its budget."""

import itertools
from random import Random
from types import SimpleNamespace

import attrs
import pytest

import boardrules
from boardrules import GameSpec, IllegalAction, Result, simulate
from boardrules.bots import MCTS
from boardrules.kit import effort
from examples.pig import Pig
from tests.keezen.support import at as keezen
from tests.keezen.support import dealt


def choice(bot, game, seed=0, seat=0):
    return bot(game.view(seat), game.legal_actions(seat), game.rules, Random(seed))


class Die:
    cases = 1000

    def pick(self, case):
        return case


@attrs.frozen
class Doors:
    """Seat 0 opens a door, a die is rolled ``rolls`` times, and ``pay`` gives the scores."""

    pay: object
    policy: object = None
    players: int = 2
    sides: tuple = ()
    rolls: int = 1
    doors: str = "abc"
    name = "doors"

    @property
    def spec(self):
        seats = range(self.players, self.players + 1)
        return GameSpec("doors", "Doors", seats, lambda **_: self, heuristic=self.policy)

    def partnerships(self):
        return self.sides

    def actors(self, state):
        if len(state) > 2 * self.rolls:
            return ()
        return (boardrules.CHANCE,) if len(state) % 2 else (0,)

    def chance(self, state):
        return Die()

    def legal_actions(self, state, seat):
        return ("on",) if state else tuple(self.doors)

    def check(self, state, action, seat):
        return None

    def parse(self, text):
        if text not in self.doors:
            raise ValueError("name a door")
        return text

    def apply_unchecked(self, state, action, seat):
        return (*state, action)

    def scores(self, state):
        return self.pay(*state[:2])

    def result(self, state):
        return None if self.actors(state) else Result((), "opened")

    def view(self, state, seat):
        return state

    def sample(self, view, rng):
        return view


def opened(bot, rules, seed=0):
    return bot((), rules.legal_actions((), 0), rules, Random(seed))


def first(view, actions, rules, rng):
    return actions[0]


@pytest.mark.parametrize("policy", [None, first])
def test_a_partners_points_count_as_ones_own(policy):
    def pay(door, roll):
        return {"a": (0, 0, 0, 0), "b": (2, 0, 0, 0), "c": (0, 0, 5, 0)}[door]

    assert opened(MCTS(), Doors(pay, policy, 4)) == "b"
    assert opened(MCTS(), Doors(pay, policy, 4, ((0, 2), (1, 3)))) == "c"


def test_the_partner_is_not_captured():
    game = keezen([[5, 20], [23], [8, "h2", "h3", "h4"], []], "3")
    assert {str(choice(MCTS(), game, seed)) for seed in range(10)} == {"3 20>23"}


def test_a_small_gain_shows_through_much_luck():
    rules = Doors(lambda door, roll: (roll + (door == "e"), 0), first, doors="abcdefgh")
    assert {opened(MCTS(), rules, seed) for seed in range(10)} == {"e"}


def test_the_heuristics_move_stands_without_evidence():
    def pay(door, roll):  # alike on average, and a search without a prior opens each as often
        return (roll * {"a": 1, "b": 377, "c": 613}[door] % 1000, 0)

    rules = Doors(pay, lambda *_: {"notation": "b"})
    assert [opened(MCTS(), rules, seed) for seed in range(60)].count("b") >= 48


def test_the_search_reaches_as_far_as_its_budget_pays_for():
    rules = Doors(lambda door, roll: (door == "c", 0), first, rolls=60)
    assert opened(MCTS(), rules) == "a"
    assert opened(MCTS(200), rules) == "c"
    assert opened(MCTS(horizon=70), rules) == "c"
    assert opened(MCTS(rollout="random"), rules) == "c"


def test_a_heuristics_bad_answer_is_refused():
    with pytest.raises(IllegalAction, match="name a door"):
        opened(MCTS(), Doors(lambda *_: (0, 0), lambda *_: "z"))


@pytest.mark.parametrize("policy", [None, first])
@pytest.mark.parametrize("seconds", [1e-9, 0.2])
def test_the_search_stops_when_its_time_is_up(monkeypatch, policy, seconds):
    now = [0.0]

    def pay(door, roll):
        now[0] += 0.001
        return (door == "c", 0)

    monkeypatch.setattr(effort, "time", SimpleNamespace(monotonic=lambda: now[0]))
    door = opened(MCTS(10**4, seconds=seconds), Doors(pay, policy))
    assert seconds <= now[0] < seconds + 0.005
    assert door in ("c" if seconds == 0.2 else "abc")


@pytest.mark.parametrize("rollout", ["heuristic", "random"])
def test_a_hand_that_nobody_has_seen_gets_a_legal_move(rollout):
    game = dealt("? ? ? ? ?", "? ? ? ? ?")
    assert choice(MCTS(5, rollout=rollout), game) in game.legal_actions(0)


def test_a_view_without_a_seat_is_searched_for_the_right_one():
    class Sealed(Doors):
        """Both seats open a door at once; the first gains by ``a`` and the second by ``c``."""

        def actors(self, state):
            return tuple(seat for seat in (0, 1) if seat not in dict(state))

        def legal_actions(self, state, seat):
            return tuple(self.doors)

        def apply_unchecked(self, state, action, seat):
            return (*state, (seat, action))

        def scores(self, state):
            return (dict(state).get(0) == "a", dict(state).get(1) == "c")

        def view(self, state, seat):
            return f"player {seat}"

        def sample(self, view, rng):
            return ()

    for policy, (seat, door) in itertools.product([None, lambda *_: "b"], enumerate("ac")):
        assert MCTS()(f"player {seat}", "abc", Sealed(None, policy), Random(0)) == door


@pytest.mark.slow
def test_the_search_outplays_a_users_poor_heuristic():
    class Guided(Pig):
        @property
        def spec(self):
            return GameSpec("pig", "Pig", range(2, 3), lambda **_: self, heuristic=careless)

    def careless(view, actions, rules, rng):
        return str(rng.choice(actions))

    report = simulate(Guided(goal=10), bots=["mcts", "heuristic"], games=60, seed=3, rotate=True)
    assert report.by_bot["mcts"].win_rate.low > 0.5
