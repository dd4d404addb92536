import copy
import pickle
from array import array
from functools import partial

import attrs
import pytest

import boardrules
from examples.pig import SPEC, Numbers, Pig
from tests.support import GAMES

pytestmark = pytest.mark.integration


class NumberedPig(Pig):
    spec = SPEC


def make(name="qwixx", **options):
    return boardrules.adapters.gymnasium.env(name, **options)


def passer(view, actions, rules, rng):
    return "pass"


def last_legal(mask):
    return mask.nonzero()[0][-1]


def play_on(env):
    """Takes each last legal number, and gives the rewards and the two last flags."""
    rewards, ends = [], [False]
    while not any(ends):
        _, reward, *ends, info = env.step(last_legal(env.action_masks()))
        assert info["violation"] is None
        rewards.append(reward)
    assert not info["action_mask"].any()
    return rewards, *ends


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize("name", [*GAMES, NumberedPig()], ids=str)
def test_gymnasiums_own_check_and_a_game(name):
    from gymnasium.utils.env_checker import check_env

    env = make(name, max_moves=300)
    check_env(env)
    observation, info = env.reset(seed=3)
    encoding, seat = boardrules.adapters.Encoding(env.match.rules), info["seat"]
    view = env.match.view(seat)
    assert observation.tolist() == pytest.approx(encoding.observe(view))
    legal = sorted(encoding.number(view, action) for action in env.match.legal_actions(seat))
    assert info["action_mask"].nonzero()[0].tolist() == legal
    assert info["action_mask"].dtype == "int8"
    rewards, terminated, truncated = play_on(env)
    won = terminated and seat in env.match.result().winners
    last = env.match.scores()[seat] if env.match.rules.name.startswith("qwixx") else won
    assert rewards == [0] * (len(rewards) - 1) + [last]
    assert (terminated, truncated) == (env.match.is_terminal(), not env.match.is_terminal())


def test_the_reward_is_the_seats_own_and_a_cap_truncates():
    # Everybody passes: seat 0 takes its fourth penalty when seat 1 has three.
    for seat, payoff, reward in ((0, "score", -20), (1, "score", -15), (1, "margin", 5)):
        env = make(opponents=passer, seat=seat, payoff=payoff)
        env.reset(seed=1)
        assert play_on(env)[0][-1] == reward
    env = make(opponents=passer, seat=0, max_moves=3)
    env.reset(seed=1)
    assert play_on(env) == ([0, -5], False, True)
    _, reward, *ends, info = env.step(44)
    assert (reward, ends, info["violation"].code) == (0, [False, True], "game_over")


def test_an_own_encoding_may_give_any_sequence_of_numbers():
    import numpy as np

    class Mixed(Numbers):
        def observe(self, rules, view):
            kinds = [[1, 0.5], (True,), np.array([1, 0]), np.float32([0.25]), array("f", [0.75])]
            return dict(zip("abcde", kinds, strict=True))

    class MixedPig(Pig):
        spec = attrs.evolve(SPEC, encoding=Mixed())

    assert make(MixedPig()).reset(seed=1)[0].tolist() == [1, 0.5, 1, 1, 0, 0.25, 0.75]


def test_an_illegal_number_changes_nothing():
    env = make(seat=1)
    before, first = env.reset(seed=1)
    game, closed = env.match, first["action_mask"].argmin()
    for number in (closed, -1, 45, 44.0, True, None, "pass", [44]):
        observation, *rest, info = env.step(number)
        code = "not_white_sum" if number is closed else "bad_notation"
        assert (rest, info["violation"].code) == ([0, False, False], code)
        assert env.match is game
        assert (observation == before).all()
        assert (info["action_mask"] == first["action_mask"]).all()


def test_a_seed_fixes_the_games_the_seats_and_the_bots():
    def series(env):
        starts = [env.reset(seed=5), *(env.reset() for _ in range(20))]
        play_on(env)
        return [info["seat"] for _, info in starts], env.match

    env = make(players=3, opponents="random")
    first = series(env)
    assert first == series(env) == series(make(players=3, opponents="random"))
    assert set(first[0]) == {0, 1, 2}
    env.reset(seed=5)
    assert env.match.history[0] == boardrules.new("qwixx", players=3, seed=5).history[0]


def test_opponents_sit_from_the_next_seat_up_and_see_their_own_view():
    asked = set()

    def bot(label, view, actions, rules, rng):
        asked.add((label, view.seat))
        return "pass"

    env = make(players=3, seat=1, opponents=[partial(bot, "next"), partial(bot, "last")])
    env.reset(seed=1)
    play_on(env)
    assert asked == {("next", 2), ("last", 0)}


def test_solitaire_a_position_and_copies():
    env = make(players=1)
    env.reset(seed=1)
    env.step(44), env.step(44)
    env.reset(options={"position": env.match.position()})
    for twin in (copy.deepcopy(env), pickle.loads(pickle.dumps(env)), env):
        assert play_on(twin) == ([0] * 5 + [-20], True, False)  # three more penalties


@pytest.mark.parametrize("mode", ["sync", "async"])
@pytest.mark.parametrize("name", ["qwixx", "keezen", "fwiip"])
def test_vector_environments(name, mode):
    import gymnasium

    envs = gymnasium.make_vec(make(name, max_moves=20).spec, 2, vectorization_mode=mode)
    try:
        alone, (observations, infos), ended = make(name, max_moves=20), envs.reset(seed=7), 0
        assert (observations[1] == alone.reset(seed=8)[0]).all()
        masks = infos["action_mask"]
        *_, infos = envs.step([masks[0].argmin(), masks[1].argmax()])
        assert [isinstance(v, boardrules.Violation) for v in infos["violation"]] == [True, False]
        for _ in range(50):
            observations, _, over, cut, infos = envs.step(infos["action_mask"].argmax(axis=1))
            assert observations in envs.observation_space
            assert not any(infos["violation"])
            ended += (over | cut).sum()
        assert ended >= 4
    finally:
        envs.close()


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("qwixx", {"seat": 2}, "seat must be a whole number from 0 to 1"),
        ("qwixx", {"opponents": "heuristc"}, "did you mean 'heuristic'"),
        ("qwixx", {"opponents": ["random"] * 2}, "a bot per other seat: 1, not 2"),
        ("qwixx", {"seed": 1, "render_mode": "rgb_array"}, "render_mode must .* no 'seed'"),
    ],
)
def test_bad_arguments(name, options, message):
    with pytest.raises(boardrules.InvalidSetup, match=message):
        make(name, **options)


def test_failures_name_their_cause_and_lose_nothing():
    env, twin = (make(seat=0, opponents=lambda *_: "red 13") for _ in range(2))
    with pytest.raises(boardrules.BoardRulesError, match="call reset"):
        env.step(0)
    env.reset(seed=1), twin.reset(seed=1)
    with pytest.raises(boardrules.BoardRulesError, match="opponent at seat 1 returned 'red 13'"):
        env.step(44)
    for bad in ({"seed": -1}, {"seed": "x"}, {"options": {"position": 3}}):
        with pytest.raises(boardrules.InvalidSetup, match=r"seed|position"):
            env.reset(**bad)
    assert env.match == twin.match
    env.reset(), twin.reset()
    assert env.match == twin.match
    with pytest.raises(boardrules.BoardRulesError, match="before the seat's first decision"):
        make(seat=1, max_moves=1).reset()


class Learner:
    calls = 0

    def __call__(self, view, actions, rules, rng):
        self.calls += 1
        return actions[0]


def test_an_opponent_is_not_copied_by_any_way_of_making_an_environment():
    import gymnasium

    bot = Learner()
    spec = make(opponents=[bot], seat=1).spec
    by_id = gymnasium.make(spec.id, opponents=bot, seat=1)
    for env in (
        gymnasium.make(spec),
        by_id,
        gymnasium.make(by_id.spec),
        gymnasium.make_vec(spec, 1, vectorization_mode="sync"),
    ):
        bot.calls = 0
        env.reset(seed=1)
        assert bot.calls == 1


@pytest.mark.parametrize("name", [*GAMES, SPEC], ids=str)
def test_an_id_makes_an_environment_that_ends_whatever_the_agent_does(name):
    import gymnasium

    env = gymnasium.make(make(name).spec.id, max_moves=60, render_mode="ansi_list")
    _, info = env.reset(seed=1)
    wrong = [*info["action_mask"]].index(0)
    truncated = [env.step(wrong)[3] for _ in range(60)]
    assert (truncated[0], truncated[-1]) == (False, True)
    assert len(env.render()) == 61


def test_a_render_mode_that_is_lacking_is_a_type_error_as_stable_baselines_expects():
    import gymnasium

    with pytest.warns(UserWarning, match="rgb_array"), pytest.raises(TypeError, match="'ansi' or"):
        gymnasium.make(make().spec.id, render_mode="rgb_array")
