"""The Node client, through a real pipe to ``boardrules serve``."""

import os
import subprocess
import sysconfig

import pytest

import boardrules
from tests.support import GAMES, ROOT

pytestmark = pytest.mark.integration


def client(*games):
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    command = ["node", ROOT / "examples/node_client.mjs", *games]
    env = {**os.environ, "PATH": path}
    return subprocess.run(command, env=env, capture_output=True, encoding="utf-8", timeout=300)


def told_without_a_restart(name):
    game = boardrules.new(name, seed=7)
    while not game.is_terminal():
        if seat := game.actors()[0]:
            action = boardrules.bots.choose(game, seat, "heuristic", 7)
        else:
            clicks = []
            while (step := game.pick(0, clicks)).action is None:
                clicks.append(step.targets[0].id)
            action = step.action
        game = game.apply(action, seat)
    return [boardrules.tell(event, game) for event in game.events(0)]


def test_it_lists_the_games():
    listed = [line.partition(":")[0] for line in client().stdout.splitlines()]
    assert listed == [game.name for game in boardrules.games()]


def test_it_plays_every_game_to_the_end_and_a_restart_changes_nothing():
    done = client(*GAMES)
    assert (done.returncode, done.stderr) == (0, "")
    lines = done.stdout.splitlines()
    told = [line for line in lines if not line.startswith("A new engine goes on")]
    assert len(lines) - len(told) == len(GAMES)
    assert told == [line for name in GAMES for line in told_without_a_restart(name)]


def test_it_passes_on_a_refusal():
    done = client("kezen")
    assert done.returncode == 1
    assert "did you mean 'keezen'" in done.stderr
