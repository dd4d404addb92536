"""A user's bots, tournaments, hints and reviews."""

import csv
import io
import json
import sys
from pathlib import Path

import pytest

import boardrules

MODULE = """
def First(view, actions, rules, rng): return actions[0]
def sly(view, actions, rules, rng): return actions[0]
sly.name = "=1+1;@x"
def bad(view, actions, rules, rng): return 1 / 0
number = 3
def stopping(stop):
    games = []
    def bot(view, actions, rules, rng):
        if rng not in games: games.append(rng)
        if len(games) == 6: raise stop
        return actions[0]
    return bot
failing, interrupted = stopping(RuntimeError), stopping(KeyboardInterrupt)
"""


@pytest.fixture
def mine(run, monkeypatch):
    Path("MyBots.py").write_text(MODULE)
    monkeypatch.setattr(sys, "path", [*sys.path])
    yield
    sys.modules.pop("MyBots", None)


def test_a_users_bot_is_imported_and_its_name_stays_text(run, mine):
    out = run("simulate qwixx --bots MyBots:First MyBots:sly --games 1 --csv")[1]
    rows = list(csv.DictReader(io.StringIO(out)))
    assert [row["bot"] for row in rows] == ["First", "'=1+1;'@x"]
    assert "'=1+1" in run("tournament fwiip --bots random MyBots:sly --games 1 --csv")[1]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("simulate qwixx --bots nowhere:bot", "cannot load the bot 'nowhere:bot': ModuleNotFound"),
        ("simulate qwixx --bots MyBots:last", "has no attribute 'last'"),
        ("simulate qwixx --bots MyBots:number", "is 3, which cannot be called"),
        ("tournament qwixx --bots random", "two or more bots"),
        ("play qwixx --bots MyBots:bad", "the bot in seat 0 failed: ZeroDivisionError"),
    ],
)
def test_a_mistake_gets_one_line(run, mine, line, words):
    status, _, errors = run(line)
    assert (status, errors.count("\n"), words in errors) == (1, 1, True)


def test_a_saved_file_never_gets_a_module_imported(run, mine):
    out = run("play qwixx --bots human MyBots:First", ["pass", "quit"])[1]
    assert "--resume qwixx-1.json --bots human MyBots:First" in out
    del sys.modules["MyBots"]
    status, _, errors = run("play --resume qwixx-1.json")
    assert (status, "give --bots" in errors, "MyBots" in sys.modules) == (1, True, False)
    assert run("play --resume qwixx-1.json --bots human MyBots:First", ["quit"])[0] == 0


def test_the_commands_print_what_the_functions_give(run):
    found = boardrules.tournament("fwiip", bots=["heuristic", "random"], games=9, seed=2)
    line = "tournament fwiip --games 9 --seed 2"
    assert run(line) == (0, f"{found}\n", "")
    assert json.loads(run(f"{line} --json")[1]) == boardrules.to_data(found)
    report = boardrules.simulate("fwiip", bots=["random"] * 3, games=9, seed=2, rotate="all")
    line = "simulate --rotate-all fwiip --bots random,random,random --games 9 --seed 2"
    assert run(line)[1] == f"{report}\n"


def test_by_default_the_heuristic_has_every_seat_and_no_row(run):
    out = run("simulate fwiip --option players=4 --games 5")[1]
    assert out.count("heuristic") == out.count("(heuristic)") == 4


@pytest.mark.parametrize(
    ("flag", "bot"), [("", "easy"), ("--rotate", "easy"), ("--no-rotate", "random")]
)
def test_who_has_the_first_seat_in_the_second_game(run, flag, bot):
    assert f"\n1,0,{bot}," in run(f"simulate qwixx --bots random easy --games 2 --csv {flag}")[1]


@pytest.mark.parametrize("command", ["simulate", "tournament"])
@pytest.mark.parametrize("output", ["", "--json", "--csv"])
@pytest.mark.parametrize(
    ("bot", "code", "words"), [("failing", 1, "in game 5"), ("interrupted", 130, "interrupted")]
)
def test_the_games_before_a_stop_are_printed(run, mine, command, output, bot, code, words):
    status, out, errors = run(f"{command} qwixx --bots random MyBots:{bot} --games 999 {output}")
    assert (status, words in errors, errors.count("\n")) == (code, True, 1)
    if output == "--json":
        assert (json.loads(out)["games"], json.loads(out)["partial"]) == (5, True)
    elif output == "--csv":
        marks = [row["partial"] for row in csv.DictReader(io.StringIO(out))]
        assert marks == ["True"] * (5 * 2 if command == "simulate" else 2)
    else:
        assert out.startswith("qwixx: partial, the first 5 games")


def test_a_hint_ranks_the_moves_and_changes_nothing(run):
    roll = "roll w1 w1 r6 y6 g6 b6"
    out = run("play qwixx --bots human --chance manual", ["hint", roll, "HINT 3", "quit"])[1]
    game = boardrules.from_json(Path("qwixx-1.json").read_text())
    ranked = boardrules.analyse(game, 0, rollouts=3, seed=0)
    table = out[out.index("Move ") :].splitlines()[1:4]
    best = boardrules.bots.choose(game, 0, "expert", seed=0)
    assert (table[0].split("  ")[0], f"The expert plays {best}." in out) == (str(best), True)
    for one in ranked:
        assert any(
            line.startswith(f"{one.action}  ") and f"{one.score.mean:.1f}" in line for line in table
        )
    assert ("Refused: there is no hint for dice" in out, len(game.history)) == (True, 1)


@pytest.mark.slow
def test_no_hint_shows_a_hand_before_the_terminal_is_handed_over(run):
    line = "play fwiip --bots human human --seed 1"
    assert "Chance to win" not in run(line, ["hint", "quit"])[1]
    assert "Chance to win" in run(line, ["", "hint", "quit"])[1]


def test_a_review_lists_the_moves_that_could_be_better(run):
    game = boardrules.new("qwixx", players=1, chance="manual").apply("roll w1 w1 r1 y1 g1 b1")
    Path("game.json").write_text(game.apply("red 2").apply("pass").to_json())
    out = run("replay game.json --review 0 --rollouts 60 --seed 1")[1]
    assert "Points lost" in out
    assert out.splitlines()[-1].split()[:4] == ["3", "pass", "yellow", "2"]
    assert run("replay game.json --review 1")[::2] == (1, "boardrules: seat must be 0, not 1\n")
