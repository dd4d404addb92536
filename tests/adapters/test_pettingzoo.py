import copy
import pickle
from random import Random

import pytest

import boardrules
from tests.adapters.support import SECRETS, Doubled
from tests.support import GAMES, table

pytestmark = pytest.mark.integration


def started(name, seed=1, **options):
    env = boardrules.adapters.pettingzoo.env(name, **options)
    env.reset(seed=seed)
    return env


def play_on(env):
    """Takes each last legal number, and gives every agent's last reward and flags."""
    ends = {}
    for agent in env.agent_iter():
        observation, *ends[agent], _ = env.last()
        env.step(None if any(ends[agent][1:]) else observation["action_mask"].nonzero()[0][-1])
    return ends


@pytest.mark.filterwarnings("ignore::UserWarning")  # advice against observations with a mask
@pytest.mark.parametrize("name", GAMES)
def test_pettingzoos_own_tests(name, capsys):
    from pettingzoo.test import api_test, seed_test

    api_test(boardrules.adapters.pettingzoo.env(name), num_cycles=1000)
    seed_test(lambda: boardrules.adapters.pettingzoo.env(name), num_cycles=100)
    assert "Passed API test" in capsys.readouterr().out


def test_rewards_are_scores_or_wins_and_a_cap_truncates():
    assert play_on(started("qwixx")) == {
        "player_0": [-20, True, False],
        "player_1": [-15, True, False],
    }
    assert [end[0] for end in play_on(started("qwixx", payoff="win")).values()] == [0, 1]
    assert play_on(started("qwixx", max_moves=3)) == {
        "player_0": [-5, False, True],
        "player_1": [0, False, True],
    }


def test_an_illegal_action_raises_with_its_reason_and_the_game_goes_on():
    env = started("qwixx", render_mode="ansi")
    assert env.match == boardrules.new("qwixx", seed=1)
    with pytest.raises(boardrules.IllegalAction) as error:
        env.step(10)  # red 12
    assert error.value.violation == env.match.check("red 12")
    assert not env.observe("player_1")["action_mask"].any()
    env.step(44)
    assert (env.agent_selection, env.render()) == ("player_1", str(env.match.view(None)))


def test_a_copy_keeps_the_game_in_progress():
    env = started("fwiip")
    env.step(env.observe("player_0")["action_mask"].argmax())
    for twin in (pickle.loads(pickle.dumps(env)), copy.deepcopy(env)):
        assert (twin.match, twin.agent_selection) == (env.match, "player_1")


@pytest.mark.parametrize(("name", "options", "blind", "knowing", "one", "other"), SECRETS)
def test_an_observation_and_its_mask_hold_no_secret(name, options, blind, knowing, one, other):
    def seen(moves, seat):
        env = started(name, **options)
        env._match = table(name, *moves, **options)  # it takes no hand-entered chance
        env.agent_selection = f"player_{env.match.actors()[0]}"
        return [part.tolist() for part in env.observe(f"player_{seat}").values()]

    assert seen(one, blind) == seen(other, blind)
    assert seen(one, knowing) != seen(other, knowing)


def test_bad_arguments():
    env = boardrules.adapters.pettingzoo.env
    with pytest.raises(boardrules.InvalidSetup, match=r"^payoff must .* no 'seed'; players must"):
        env("qenj", payoff="points", seed=1, players=3)
    with pytest.raises(boardrules.InvalidSetup, match="the game is over in this position"):
        env("qwixx", position={"sheets": [{"penalties": 4}, {}]})
    with pytest.raises(boardrules.BoardRulesError, match="call reset"):
        env("qenj").step(0)


def later_games(env, count=3):
    games = []
    for _ in range(count):
        env.reset()
        games.append(env.match)
    return games


def test_a_reset_starts_one_game_from_a_position():
    position = {"sheets": [{"penalties": 3}, {}], "active": 1}
    env = started("qwixx", position={"sheets": [{}, {"penalties": 1}]})
    env.reset(seed=4, options={"position": position, "unknown": 1})
    assert env.match == boardrules.new("qwixx", seed=4, position=position)
    env.reset()
    assert env.match.scores() == (0, -5)


@pytest.mark.parametrize(
    ("position", "message"),
    [({"sheet": []}, "no field 'sheet'"), ({"sheets": [{"penalties": 4}, {}]}, "game is over")],
)
def test_a_refused_reset_loses_neither_the_game_nor_a_seed(position, message):
    env = started("qwixx")
    for seed in (None, 9):
        with pytest.raises(boardrules.InvalidSetup, match=message):
            env.reset(seed, {"position": position})
    assert env.match == boardrules.new("qwixx", seed=1)
    assert later_games(env) == later_games(started("qwixx"))


def test_a_negative_seed_has_later_games_of_its_own_and_the_others_keep_theirs():
    for seed in (0, 3):
        seeds = Random(seed)
        released = [boardrules.new("keezen", seed=seeds.getrandbits(128)) for _ in range(3)]
        assert later_games(started("keezen", seed)) == released
    negative = later_games(started("keezen", -3))
    assert negative == later_games(started("keezen", -3))
    assert not any(game in released for game in negative)


@pytest.mark.parametrize("name", GAMES)
def test_the_state_joins_every_seats_observation(name):
    env = started(name)
    for _ in range(5):
        env.step(env.last()[0]["action_mask"].argmax())
        assert env.state_space.contains(env.state())
        seen = [env.observe(agent)["observation"].tolist() for agent in env.possible_agents]
        assert env.state().reshape(len(seen), -1).tolist() == seen


def test_a_copy_keeps_wrapped_rules():
    env = started(Doubled(table("qwixx").rules))
    for twin in (pickle.loads(pickle.dumps(env)), copy.deepcopy(env)):
        assert [end[0] for end in play_on(twin).values()] == [-40, -30]
