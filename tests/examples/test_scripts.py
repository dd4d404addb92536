"""Each example runs as a user would run it."""

import itertools
import re
import runpy
import subprocess
import sys

import pytest

import boardrules
from examples import client
from tests.support import GAMES, ROOT


def output(script, *arguments):
    command = [sys.executable, ROOT / "examples" / script, *arguments]
    return subprocess.check_output(command, text=True)


def test_the_referee():
    out = output("referee.py")
    assert re.findall("Not (.*?):", out) == ["red 3", "roll w6 w6 r1 y1 g5", "red 12"]
    assert re.findall(r"score (\d+)", out) == ["4", "4"]


def test_validating_moves():
    expected = ["bad_notation", "prompt 1", "not_your_turn", "prompt 2", "stale_move"]
    assert output("validate_moves.py").splitlines() == expected


@pytest.mark.parametrize("prompt", [{}, {"prompt": None}, {"prompt": 0}, {"prompt": "1"}])
def test_a_client_cannot_leave_out_the_prompt(prompt):
    handle = runpy.run_path(str(ROOT / "examples" / "validate_moves.py"))["handle"]
    stored = boardrules.new("qwixx", seed=1).to_json()
    kept, reply = handle(stored, 1, 0, {"move": "pass", **prompt})
    assert (kept, reply["refused"]["code"]) == (stored, "stale_move")


@pytest.mark.parametrize("name", GAMES)
def test_the_client_plays_any_game_to_its_end(name, monkeypatch, capsys):
    typed = itertools.chain(["nonsense", ""], itertools.repeat("1"))
    monkeypatch.setattr("builtins.input", lambda _: next(typed))
    client.play(name)
    assert capsys.readouterr().out.splitlines()[-1].startswith("  The game is over: ")


@pytest.mark.slow
def test_pig():
    assert output("pig.py").startswith("pig: 200 games")


@pytest.mark.integration
def test_openspiels_search_beats_random_moves():
    wins, games = map(int, re.search(r"won (\d+) of (\d+)", output("openspiel_search.py")).groups())
    assert wins > games / 2 + games**0.5  # two standard deviations


@pytest.mark.integration
def test_the_learner_ends_up_better_than_random():
    before, after = map(float, re.findall(r"([0-9.]+)%", output("pettingzoo_learner.py")))
    assert 45 < before < 55 < 60 < after


def test_tricks():
    lines = output("tricks.py").splitlines()
    assert "Player 2 is dealt three cards" in lines
    assert "Player 2 has 1 trick" in lines
