import copy
import pickle

import pytest

import boardrules
from tests.adapters.support import SECRETS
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
