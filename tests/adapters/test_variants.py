"""Games that the frameworks do not expect: an early end, a large die, an odd name."""

import pytest

import boardrules
from boardrules import adapters
from examples import pig

pytestmark = pytest.mark.integration


def doubles(view, scores):
    return len({die.face for die in view.dice if die.colour == "white"}) == 1


ENDS_ON_DOUBLES = boardrules.variant("qwixx", "qwixx.doubles", ends=doubles)
FRAMEWORKS = ["pettingzoo", "gymnasium"]


@pytest.mark.parametrize("framework", FRAMEWORKS)
@pytest.mark.parametrize("position", [None, {"sheets": [{"penalties": 1}, {}]}])
def test_a_game_that_its_first_roll_ends_is_replaced(framework, position):
    options = {"seat": 0} if framework == "gymnasium" else {}
    env, twin = (getattr(adapters, framework).env(ENDS_ON_DOUBLES, **options) for _ in range(2))
    replaced = 0
    for seed in range(30):
        for each in (env, twin):
            each.reset(seed=seed, options={"position": position})
        first = boardrules.new(ENDS_ON_DOUBLES, seed=seed, position=position)
        assert env.match == twin.match
        assert not env.match.is_terminal()
        assert (env.match != first) == first.is_terminal()
        replaced += first.is_terminal()
    assert replaced


@pytest.mark.parametrize("framework", FRAMEWORKS)
def test_a_game_that_every_first_roll_ends_is_refused(framework):
    spec = boardrules.variant("qwixx", "qwixx.once", ends=lambda view, _: bool(view.dice))
    env = getattr(adapters, framework).env(spec)
    for seed in (None, 1):
        with pytest.raises(boardrules.BoardRulesError, match="100 games in a row stopped before"):
            env.reset(seed=seed)


@pytest.mark.parametrize("framework", FRAMEWORKS)
@pytest.mark.parametrize("mode", [None, "ansi", "human"])
def test_only_ansi_renders_text_and_only_human_prints(framework, mode, capsys):
    env = getattr(adapters, framework).env("qwixx", render_mode=mode)
    env.reset(seed=1)
    assert type(env.render()) is (str if mode == "ansi" else type(None))
    assert bool(capsys.readouterr().out) == (mode == "human")


class BigDiePig(pig.Pig):
    spec = pig.SPEC

    def chance(self, state):
        return boardrules.Dice(("d",), sides=1000)


class LotteryPig(pig.Pig):
    spec = pig.SPEC

    def chance(self, state):
        return self

    def odds(self, parts):
        return dict.fromkeys(map(str, range(10_001)), 1 / 10_001)


def test_openspiel_takes_the_largest_die_and_states_its_limit():
    import pyspiel

    pyspiel.random_sim_test(adapters.openspiel.load(BigDiePig()), 1, serialize=False, verbose=False)
    state = adapters.openspiel.load(LotteryPig()).new_initial_state()
    state.apply_action(0)
    with pytest.raises(boardrules.BoardRulesError, match="may have 10,000 outcomes, but one of"):
        state.chance_outcomes()


NAMES = ["club (2024)", "club [2024]", "club-20--28-2024-29-", "a=b,c", "x.y", "x_y", "é\n/:"]
LOOK_ALIKES = ["qwixx_longo", "qwixx.big.points", "qwixx.big+points"]


def test_every_name_leads_to_its_own_game_in_every_framework():
    import gymnasium
    import pyspiel

    specs = ["qwixx.longo", "qwixx.big_points"]
    names = [*specs, *NAMES, *LOOK_ALIKES]
    specs += [boardrules.variant("qenj", name) for name in (*NAMES, *LOOK_ALIKES)]
    games = [adapters.openspiel.load(spec) for spec in specs]
    ids = [adapters.gymnasium.env(spec).spec.id for spec in specs]
    for name, game, env_id in zip(names, games, ids, strict=True):
        text = pyspiel.serialize_game_and_state(game, game.new_initial_state())
        for twin in (pyspiel.load_game(str(game)), pyspiel.deserialize_game_and_state(text)[0]):
            assert twin.new_initial_state().match.rules.name == name
        env = gymnasium.make(env_id).unwrapped
        env.reset(seed=1)
        assert env.match.rules.name == name
    assert len({adapters.pettingzoo.env(spec).metadata["name"] for spec in specs}) == len(specs)


def test_two_games_of_one_name_keep_their_own_tables_in_openspiel():
    import pyspiel

    games = [
        adapters.openspiel.load(boardrules.variant("qwixx", "club", players=n)) for n in (2, 3)
    ]
    twins = [pyspiel.load_game(str(game)) for game in games]
    assert [(g.num_players(), g.get_type().max_num_players) for g in twins] == [(2, 2), (3, 3)]
