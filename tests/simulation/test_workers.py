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
from tests.simulation.bots import Counting, cheater, killer, passer
from tests.support import ROOT

SPAWN = multiprocessing.get_context("spawn")


def study(**how):
    bots = ["heuristic", "random", Counting(), "mcts:3"]
    return simulate("fwiip", bots=bots, games=250, seed=9, rotate=True, **how)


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
            with pytest.raises(SimulationError, match="the bot '<lambda>' cannot be pickled"):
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
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    command = [sys.executable, "-c", code]
    with subprocess.Popen(command, cwd=tmp_path, env=environment, stderr=subprocess.PIPE) as run:
        while len(pids := list(tmp_path.glob("*.pid"))) < workers and run.poll() is None:
            time.sleep(0.02)
        run.send_signal(signal.SIGINT)
        assert run.communicate(timeout=60)[1].endswith(b"KeyboardInterrupt\n")
    for pid in pids:
        with pytest.raises(ProcessLookupError):
            os.kill(int(pid.stem), 0)
