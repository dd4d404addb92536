"""``solve``, and ``--solution`` for hints and reviews."""

import json
import sys
from pathlib import Path

import pytest

from boardrules import qwixx
from boardrules.qwixx._solver import solution as module
from tests.qwixx.test_solver import SMALL, late_solution, position

integration = pytest.mark.integration

# Red is locked, for 78 points; yellow and green have 55 each, and blue 1. Locking yellow or green
# ends the game and adds 23.
LATE = position(red=range(2, 13), yellow=range(2, 12), green=range(3, 13), blue=[3])
LATE["dice"] = ["w6", "w6", "y1", "g1", "b1"]


@pytest.fixture
def late(run):
    late_solution().save("late.solution")
    return qwixx.new(players=1, position=LATE, chance="manual")


@integration
def test_solve_shows_progress_and_writes_the_file(run, monkeypatch):
    monkeypatch.setattr(module, "_solitaire", lambda: qwixx.new(players=1, **SMALL).rules)
    status, out, err = run("solve qwixx small.solution")
    assert status == 0
    assert "100%" in err
    assert f"averages {qwixx.Solution.load('small.solution').value({}):.4f} points" in out


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("solve keezen new", "keezen has no solver"),
        ("solve qwixx.deluxe new", "qwixx.deluxe has no solver"),
        ("solve qwixx taken", "taken exists already"),
        ("solve qwixx .", "exists already"),
        ("solve qwixx no/folder", "cannot save no/folder"),
        ("play qenj --solution taken", "qenj has no solver"),
        ("replay taken --solution taken", "--solution needs --review"),
    ],
)
def test_a_mistake_is_refused_before_the_wait(run, line, cause):
    Path("taken").write_text("mine")
    status, out, err = run(line)
    assert (status, out) == (1, "")
    assert cause in err
    assert [path.read_text() for path in Path().iterdir()] == ["mine"]


@pytest.mark.parametrize("line", ["solve qwixx new", "play qwixx --solution new"])
def test_without_numpy_the_extra_is_named(run, monkeypatch, line):
    monkeypatch.setitem(sys.modules, "numpy", None)
    monkeypatch.delitem(sys.modules, "boardrules.qwixx._solver.induction", raising=False)
    status, _, err = run(line)
    assert status == 1
    assert "boardrules[numpy]" in err


@integration
def test_a_hint_is_exact(run, late):
    Path("game.json").write_text(late.to_json())
    status, out, _ = run("play --resume game.json --solution late.solution", ["hint", "quit"])
    assert status == 0
    assert ["yellow", "12", f"{78 + 55 + 55 + 1 + 23}.0"] in [*map(str.split, out.splitlines())]
    assert "The expert" not in out


@integration
def test_the_line_to_resume_keeps_the_solution(run, late):
    _, out, _ = run("play qwixx --solution late.solution --seed 1", ["pass", "quit"])
    assert "--solution late.solution" in out
    assert json.loads(Path("qwixx-1.json").read_text())["options"]["players"] == 1


@integration
def test_a_review_is_exact(run, late):
    values = late_solution().values(late.view(0))
    worst = min(values, key=values.get)
    Path("game.json").write_text(late.apply(worst).to_json())
    status, out, _ = run("replay game.json --review 0 --solution late.solution")
    assert status == 0
    assert out.split()[-1] == f"{max(values.values()) - values[worst]:.1f}" != "0.0"


@integration
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("play qwixx --bots human random --solution late.solution", "not for 2 players"),
        ("play qwixx --option penalty=1 --solution late.solution", "not for another penalty"),
        ("replay game.json --review 0 --solution late.solution", "not for another locks_to_end"),
        ("replay game.json --review 0 --solution game.json", "not a solution"),
        ("play qwixx --solution lost", "cannot read lost"),
    ],
)
def test_a_solution_that_does_not_fit_is_refused(run, late, line, cause):
    Path("game.json").write_text(qwixx.new(players=1, locks_to_end=3).to_json())
    status, out, err = run(line)
    assert (status, out) == (1, "")
    assert cause in err
