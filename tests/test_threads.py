"""Threads that are the first to use something, as those of a web server are."""

import subprocess
import sys

import pytest

from tests.support import GAMES

SCRIPT = """
import random, sys, threading
from concurrent.futures import ThreadPoolExecutor
import boardrules

names, seed = sys.argv[2:], int(sys.argv[1])
sys.setswitchinterval(1e-5)
random.Random(seed).shuffle(names)
barrier = threading.Barrier(len(names))

def use(name):
    def new():
        return boardrules.new(name)

    def typed():
        module = boardrules
        for part in name.split("."):
            module = getattr(module, part)
        return module.new()

    seats = 8 if "mega" in name else 2
    jobs = [
        lambda: new().to_svg(0),
        lambda: str(typed().view(0)),
        lambda: boardrules.from_json(new().to_json()),
        lambda: boardrules.bots.heuristic,
        lambda: boardrules.adapters.Encoding(new().rules),
        lambda: boardrules.simulate(name, games=1, bots=["heuristic"] * seats),
        lambda: __import__(f"boardrules.{name}"),
        lambda: (boardrules.testing, boardrules.games()),
    ]
    if seed % 2:
        random.Random(f"{seed} {name}").shuffle(jobs)
    barrier.wait()
    return [job() for job in jobs]

with ThreadPoolExecutor(len(names)) as pool:
    print(len(list(pool.map(use, names))))
"""


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.slow
def test_every_game_at_once_in_a_fresh_process(seed):
    command = [sys.executable, "-c", SCRIPT, str(seed), *GAMES]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (done.stdout, done.stderr) == (f"{len(GAMES)}\n", "")
