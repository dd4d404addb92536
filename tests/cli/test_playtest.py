"""``boardrules playtest``."""

import itertools
import json
from pathlib import Path

import pytest

import boardrules
from tests.cli import mine

RACE = "tests.cli.mine:RACE"
FEW = "--games 3 --seed 1"


@pytest.mark.parametrize(
    ("line", "game", "how"),
    [
        ("fwiip", "fwiip", {}),
        ("fwiip --option players=3", "fwiip", {"players": 3}),
        ("fwiip --option hand_size=7 --option players=3", "fwiip", {"hand_size": 7, "players": 3}),
        (RACE, mine.RACE, {}),
        (f"{RACE} --against none --bot easy", mine.RACE, {"against": False, "bot": "easy"}),
        (f"qwixx --against {RACE}", "qwixx", {"against": mine.RACE}),
        (f"{RACE} --bot easy random", mine.RACE, {"bot": ["easy", "random"]}),
        pytest.param(f"{RACE} --workers 2", mine.RACE, {}, marks=pytest.mark.slow),
        pytest.param(
            f"qwixx --against {RACE} --workers 2",
            "qwixx",
            {"against": mine.RACE},
            marks=pytest.mark.slow,
        ),
    ],
)
def test_it_prints_what_the_function_gives(run, line, game, how):
    report = boardrules.playtest(game, games=3, seed=1, **how)
    assert run(f"playtest {line} {FEW}") == (0, f"{report}\n", "")


def test_the_data_of_one_game_is_strict_json(run):
    _, out, _ = run("playtest fwiip --games 1 --seed 1 --json --html page.html")
    data = json.loads(out, parse_constant=pytest.fail)
    assert (data["game"], data["games"]) == ("fwiip", 1)
    assert data["figures"]["length"]["value"]["high"] is None


def test_the_page_replaces_an_earlier_one(run):
    Path("page.html").write_text("earlier")
    report = boardrules.playtest("fwiip", games=3, seed=1)
    assert run(f"playtest fwiip {FEW} --html page.html") == (0, f"{report}\n", "")
    assert Path("page.html").read_text("utf-8") == report.to_html()


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--html lost/page.html", "cannot save lost/page.html"),
        ("--html folder.html", "folder.html exists"),
        ("--html mine.py", "mine.py exists"),
        ("--html ''", "exists"),
        ("--option games=3", "games"),
        ("--against chess", "chess"),
    ],
)
def test_a_mistake_is_found_before_the_wait(run, monkeypatch, flags, cause):
    monkeypatch.setattr("boardrules.cli.playtest.playtest", lambda *_, **__: pytest.fail("played"))
    Path("folder.html").mkdir()
    Path("mine.py").write_text("kept")
    status, out, err = run(f"playtest fwiip {flags}")
    assert (status, out, Path("mine.py").read_text()) == (1, "", "kept")
    assert cause in err


def test_three_bots_are_refused(run):
    status, _, err = run(f"playtest {RACE} {FEW} --bot easy easy easy")
    assert status == 1
    assert "bot" in err


def test_ctrl_c_prints_the_games_so_far_and_keeps_an_earlier_page(run, monkeypatch):
    calls = itertools.count()

    def stopping(view, actions, rules, rng):
        if next(calls) == 200:
            raise KeyboardInterrupt
        return actions[0]

    monkeypatch.setattr(mine, "stopping", stopping, raising=False)
    Path("page.html").write_text("earlier")
    flags = "--bot tests.cli.mine:stopping --games 500 --seed 1 --json --html page.html"
    status, out, _ = run(f"playtest fwiip {flags}")
    assert (status, json.loads(out)["partial"]) == (130, True)
    assert Path("page.html").read_text() == "earlier"
