"""``learn``, on tiny budgets. How strong its bots get is for ``benchmarks/learning.py``."""

import itertools
import multiprocessing
from concurrent.futures import ThreadPoolExecutor

import attrs
import pytest

import boardrules
from boardrules import BoardRulesError, bots, learn
from examples import pig, tricks
from tests.simulation.toys import Toy

pytestmark = pytest.mark.integration  # it needs NumPy

SHORT = {"goal": 20, "games": 60, "seed": 1}
NO_POINTS = ("rest", "take 0")


@pytest.fixture(scope="module")
def alone():
    return learn(pig.SPEC, **SHORT)


@pytest.mark.parametrize(
    ("game", "options"),
    [
        *(pytest.param(game.name, {}, id=game.name) for game in boardrules.games()),
        (pig.Pig(goal=10), {}),
        (tricks.SPEC, {}),
        (Toy(moves=NO_POINTS), {}),
        ("qwixx", {"players": 1}),
        ("keezen", {"players": 8}),
        ("keezen", {"players": 2, "position": {"pawns": [[3], [20]]}}),
    ],
)
def test_any_table_is_learnt_saved_and_played(game, options, tmp_path):
    bot = learn(game, games=1, seed=1, **options)
    bot.save(tmp_path / "a.bot")
    assert bots.load(tmp_path / "a.bot") == bot
    assert (bot.games, bot.strength.low, bot.strength.high) == (1, 0, 1)
    assert (tmp_path / "a.bot").stat().st_size < 10**6
    match, eager = boardrules.new(game, seed=1, **options), attrs.evolve(bot, margin=0)
    for move in range(12):
        if not match.is_terminal():
            seat = match.actors()[0]
            action = bots.choose(match, seat, eager, seed=move)
            assert action in match.legal_actions(seat)
            match = match.apply(action, seat)


def test_an_option_that_is_no_data_does_not_prevent_saving(tmp_path):
    @attrs.frozen
    class Noisy(Toy):
        say: object = print

    learn(Noisy(moves=NO_POINTS), games=1).save(tmp_path / "a.bot")
    assert bots.load(tmp_path / "a.bot").options["moves"] == list(NO_POINTS)


def test_a_secret_changes_no_move():
    bot = attrs.evolve(learn(tricks.SPEC, games=20, seed=1), margin=0)
    dealt = boardrules.new(tricks.SPEC, chance="manual").apply("draw 2 5 9")
    games = [dealt.apply(f"draw {hand}") for hand in ("1 3 4", "6 7 8")]
    for seed in range(10):
        assert len({bots.choose(game, 0, bot, seed=seed) for game in games}) == 1
    assert len({bytes(bot.judge.inputs.of(game.rules, game.state, 0)) for game in games}) == 1


def test_the_seed_fixes_the_bot(alone):
    with ThreadPoolExecutor(3) as threads:
        assert learn(pig.SPEC, executor=threads, **SHORT) == alone
    assert learn(pig.SPEC, **SHORT | {"seed": 2}) != alone


@pytest.mark.parametrize(
    "method", sorted({"fork", "spawn"} & {*multiprocessing.get_all_start_methods()})
)
def test_workers_change_nothing(alone, method):
    before = multiprocessing.get_start_method(allow_none=True)
    multiprocessing.set_start_method(method, force=True)
    try:
        assert learn(pig.SPEC, workers=2, **SHORT) == alone
    finally:
        multiprocessing.set_start_method(before, force=True)


def test_a_dask_cluster_changes_nothing(alone):
    from distributed import Client

    with Client(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as c:
        assert learn(pig.SPEC, executor=c.get_executor(), **SHORT) == alone


def test_workers_name_what_cannot_be_pickled():
    short = boardrules.variant(pig.SPEC, "pig.short", ends=lambda view, scores: max(scores) > 9)
    with pytest.raises(BoardRulesError, match="cannot be pickled"):
        learn(short, games=4, workers=2)


def test_resuming_goes_on_from_the_bot(alone):
    more = learn(pig.SPEC, resume=alone, goal=20, games=1, seed=2)
    assert (more.games, more.judge) == (alone.games + 1, alone.judge)
    before, after = (bot.network.outlooks([[0] * bot.judge.inputs.size]) for bot in (alone, more))
    assert after[0] == pytest.approx(before[0], abs=0.1)
    assert learn(pig.SPEC, resume=alone, seconds=1e-9) is alone
    with pytest.raises(BoardRulesError, match="cannot resume: this bot has learnt pig"):
        learn("qwixx", resume=alone, games=1)


def test_the_time_is_kept_and_only_games_that_were_played_count(monkeypatch):
    """The clock moves a millisecond whenever it is read, which is at every move."""
    from boardrules.learning import selfplay
    from boardrules.simulation import jobs

    began, ticks = jobs.time.time(), itertools.count()
    clock = type("Clock", (), {"time": staticmethod(lambda: began + next(ticks) / 1000)})
    for module in (jobs, selfplay):
        monkeypatch.setattr(module, "time", clock)
    bot = learn(pig.SPEC, goal=1000, seconds=1.5, seed=1)
    assert bot.games == 1  # a game to 1,000 takes more moves than there is time for
    assert 1500 <= next(ticks) < 2000


def test_a_game_without_choices_is_refused():
    with pytest.raises(BoardRulesError, match="no game gave a choice"):
        learn(Toy(moves=("rest",)), games=20)


def test_a_game_that_never_ends_is_broken_off():
    endless = attrs.evolve(pig.SPEC, rules=lambda players, goal: pig.Pig(players, 10**9))
    assert learn(endless, games=1, seed=1).games == 1


def test_progress_is_shown(capsys):
    seen = []
    bot = learn(pig.SPEC, progress=seen.append, **SHORT)
    assert seen[0].games < bot.games
    assert seen[-1] == bot
    assert capsys.readouterr().err == ""
    learn(pig.SPEC, progress=True, **SHORT)
    assert capsys.readouterr().err.count("against the heuristic\n") == len(seen)


def test_ctrl_c_keeps_the_bot_so_far():
    def stop(bot):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt) as stopped:
        learn(pig.SPEC, progress=stop, **SHORT)
    assert 0 < stopped.value.bot.games < SHORT["games"]


@pytest.mark.parametrize(
    "how",
    [
        {"seconds": 0},
        {"seconds": float("inf")},
        {"games": 0},
        {"seconds": 1, "games": 1},
        {"resume": "a.bot"},
    ],
)
def test_a_bad_argument_is_named(how):
    with pytest.raises(boardrules.InvalidSetup, match=next(iter(how))):
        learn(pig.SPEC, **how)
