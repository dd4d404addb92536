"""One seed gives one result, wherever the games are played; and nothing hangs."""

import multiprocessing
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest

from boardrules import SimulationError, simulate
from tests.simulation.bots import Counting, cheater, delegator, deserter, killer, passer
from tests.support import ROOT

SPAWN = multiprocessing.get_context("spawn")


def study(**how):
    bots = ["heuristic", "random", Counting(), "mcts:3"]
    return simulate("fwiip", bots=bots, games=250, seed=9, rotate=True, **how)


@pytest.mark.slow
def test_workers_and_executors_change_nothing():
    expected = study()
    assert study(workers=3) == expected
    for executor in (ThreadPoolExecutor(3), ProcessPoolExecutor(2, SPAWN)):
        with executor:
            assert list(study(executor=executor).rows()) == list(expected.rows())
            assert executor.submit(abs, -1).result() == 1


@pytest.mark.integration
def test_a_dask_cluster_changes_nothing():
    from distributed import Client

    with Client(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    ) as client:
        assert study(executor=client.get_executor()) == study()
        with pytest.raises(SimulationError, match="the bot 'cheater'") as error:
            simulate(
                "qwixx", bots=[passer, cheater], games=99, seed=4, executor=client.get_executor()
            )
        assert error.value.record is not None


def test_a_bot_that_cannot_be_pickled():
    bots = ["random", lambda *_: "pass"]
    with ProcessPoolExecutor(1, SPAWN) as executor:
        for how in ({"workers": 2}, {"executor": executor}):
            with pytest.raises(SimulationError, match=r"cannot be pickled.*<lambda>"):
                simulate("qwixx", bots=bots, games=4, **how)


def test_a_dead_worker():
    with ProcessPoolExecutor(1, SPAWN) as executor:
        for how in ({"workers": 2}, {"executor": executor}):
            with pytest.raises(SimulationError, match=r"worker .*died"):
                simulate("qwixx", bots=[killer], games=4, **how)


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
@pytest.mark.parametrize("workers", [1, 2])
def test_ctrl_c_stops_bots_in_the_middle_of_a_move(tmp_path, workers):
    code = (
        "import boardrules, signal; from tests.simulation.bots import sleeper\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        f"boardrules.simulate('qwixx', bots=[sleeper], games=9, workers={workers})"
    )
    command = [sys.executable, "-c", code]
    with subprocess.Popen(command, cwd=tmp_path, env=ENVIRONMENT, stderr=subprocess.PIPE) as run:
        while len(pids := list(tmp_path.glob("*.pid"))) < workers and run.poll() is None:
            time.sleep(0.02)
        run.send_signal(signal.SIGINT)
        assert run.communicate(timeout=60)[1].endswith(b"KeyboardInterrupt\n")
    for pid in pids:
        with pytest.raises(ProcessLookupError):
            os.kill(int(pid.stem), 0)


METHODS = multiprocessing.get_all_start_methods()
ENVIRONMENT = {**os.environ, "PYTHONPATH": os.pathsep.join([str(ROOT), *sys.path])}


def program(method, code):
    return (
        f"import boardrules, multiprocessing as mp; mp.set_start_method({method!r}, True)\n{code}"
    )


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
@pytest.mark.parametrize("method", METHODS)
@pytest.mark.slow
def test_workers_and_their_processes_end_with_a_killed_parent(tmp_path, method):
    code = (
        "from tests.simulation.bots import parent_of_a_sleeper as bot\n"
        "boardrules.simulate('qwixx', bots=[bot], games=9999, workers=2)"
    )
    command = [sys.executable, "-c", program(method, code)]
    with subprocess.Popen(command, cwd=tmp_path, env=ENVIRONMENT, stdout=subprocess.PIPE) as run:
        while len(pids := list(tmp_path.glob("*.pid"))) < 4 and run.poll() is None:
            time.sleep(0.02)
        run.kill()
        try:
            run.communicate(timeout=30)  # the output ends when the last one that shares it does
        except subprocess.TimeoutExpired:
            for pid in pids:
                os.kill(int(pid.stem), signal.SIGKILL)
            raise
    assert (len(pids), run.returncode) == (4, -signal.SIGKILL)


def test_a_bot_may_start_a_process():
    how = {"bots": [delegator, "random"], "games": 2, "seed": 1}
    assert simulate("fwiip", **how, workers=2) == simulate("fwiip", **how)


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
def test_a_dead_worker_whose_process_lives_on():
    with pytest.raises(SimulationError, match="a worker process died"):
        simulate("qwixx", bots=[deserter], games=2, workers=2)


def test_workers_within_a_task_of_a_pool():
    how = {"bots": ["random", "random"], "games": 8, "seed": 1}
    with SPAWN.Pool(1) as pool:
        assert pool.apply(simulate, ["fwiip"], {**how, "workers": 2}) == simulate("fwiip", **how)


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.slow
def test_a_bot_from_an_interactive_session(method):
    code = (
        "def mine(view, actions, rules, rng): return actions[0]\n"
        "try: print(boardrules.simulate('fwiip', bots=[mine, mine], games=2, workers=2))\n"
        "except boardrules.SimulationError as error: print(error)"
    )
    command = [sys.executable, "-c", program(method, code)]
    out = subprocess.check_output(command, env=ENVIRONMENT, text=True)
    assert ("fwiip: 2 games" if method == "fork" else "is defined in a notebook") in out


@pytest.mark.parametrize("method", sorted({*METHODS} - {"fork"}))
@pytest.mark.slow
def test_a_script_without_the_main_guard(tmp_path, method):
    script = tmp_path / "script.py"
    script.write_text(
        program(method, "boardrules.simulate('qwixx', bots=['random'], games=2, workers=2)")
    )
    done = subprocess.run([sys.executable, script], env=ENVIRONMENT, capture_output=True, text=True)
    assert "SimulationError: a worker process died" in done.stderr
    assert "lacks its `if __name__ == '__main__':`" in done.stderr


@pytest.mark.slow
def test_no_more_handles_are_waited_on_than_windows_allows(monkeypatch):
    from boardrules.simulation import workers

    sizes, wait = [], workers.wait
    monkeypatch.setattr(
        workers, "wait", lambda pipes, t: sizes.append(len(pipes)) or wait(pipes, t)
    )
    here, there = (
        simulate("fwiip", bots=["random"] * 2, games=140, seed=1, workers=count).by_seat
        for count in (1, 70)
    )
    assert here == there
    assert max(sizes) <= 62


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize(
    ("start", "bot", "cause"),
    [
        (["-"], "'random'", "is read from standard input"),
        (["-m", "app"], "mine", "in a package's __main__.py"),
        (["-m", "app"], "'random'", None),
    ],
)
@pytest.mark.slow
def test_a_main_module_that_a_fresh_worker_cannot_load(tmp_path, method, start, bot, cause):
    code = program(
        method,
        "def mine(view, actions, rules, rng): return actions[0]\n"
        "if __name__ == '__main__':\n"
        f"    try: print(boardrules.simulate('fwiip', bots=[{bot}] * 2, games=2, workers=2))\n"
        "    except boardrules.SimulationError as error: print(error)",
    )
    (tmp_path / "app").mkdir()
    (tmp_path / "app/__main__.py").write_text(code)
    out = subprocess.check_output(
        [sys.executable, *start], input=code, cwd=tmp_path, env=ENVIRONMENT, text=True
    )
    assert (cause if cause and method != "fork" else "fwiip: 2 games") in out
    assert "died" not in out
