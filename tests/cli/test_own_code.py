"""A user's games and rules in the command, as ``module:NAME``."""

import json
import multiprocessing
import shutil
import sys
from pathlib import Path

import pytest

import boardrules
from tests.cli import mine

CHARACTERS = "--option characters=mine:Sevens,miss-take"
NAMED = """--option 'house_rules={"half":"mine:halve"}'"""
# The game with its options, and what the command needs to open its record.
TABLES = [
    ("mine:QUICK", ""),
    ("mine:AHEAD", ""),
    ("mine:SEVEN_CARDS", ""),
    ("mine:LONG", ""),
    ("mine:PARDON", "--game mine:PARDON"),
    ("mine:TWO_HOME", "--game mine:TWO_HOME"),
    ("mine:SINGLES", "--game mine:SINGLES"),
    ("qwixx --option rule=mine:Sevens", "--option rule=mine:Sevens"),
    ("qwixx --option rule=none,mine:SEVENS", "--option rule=none,mine:SEVENS"),
    ("mine:RACE --option rule=mine:Sevens", "--game mine:RACE --option rule=mine:Sevens"),
    (f"qwixx.characters {CHARACTERS}", CHARACTERS),
    ("fwiip --option house_rules=mine:halve", "--option house_rules=mine:halve"),
    (f"fwiip {NAMED}", NAMED),
    ("examples.pig:SPEC --option goal=20", "--game examples.pig:SPEC"),
    ("examples.tricks:Tricks", "--game examples.tricks:Tricks"),
    ("mine:RULES", "--game mine:RULES"),
]
GAMES = [game for game, _ in TABLES]
# The heuristic takes seconds to prepare for these.
LONG_TRIALS = ("mine:TWO_HOME", "mine:RACE --option rule=mine:Sevens", "examples.tricks:Tricks")


@pytest.fixture(autouse=True)
def module(tmp_path, monkeypatch):
    shutil.copy(mine.__file__, tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    yield
    sys.modules.pop("mine", None)


def saved(run, game):
    """Make two moves and leave. Gives the command to go on with."""
    status, out, errors = run(f"play {game} --seed 1", ["#1", "#1", "save it.json", "quit"])
    assert (status, errors, "Refused" in out) == (0, "", False)
    return out.partition("To go on: boardrules ")[2].splitlines()[0]


@pytest.mark.parametrize(
    ("game", "needs"),
    [pytest.param(*each, marks=[pytest.mark.slow] * (each[0] in LONG_TRIALS)) for each in TABLES],
)
def test_a_game_is_played_saved_resumed_and_replayed(run, game, needs):
    go_on = saved(run, game)
    before = json.loads(Path("it.json").read_text())
    assert run(go_on, ["#1", "save", "quit"])[::2] == (0, "")
    moves = json.loads(Path("it.json").read_text())["moves"]
    assert moves[: len(before["moves"])] == before["moves"] != moves

    sys.modules.pop("mine", None)
    status, out, errors = run("replay it.json")
    assert "mine" not in sys.modules
    if needs:
        assert (status, f"{needs.split()[0]} " in errors) == (1, True)
        out = run(f"replay it.json {needs}")[1]
    assert f"all {len(moves)} moves are legal" in out


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_workers_change_nothing(run, game):
    for command in ("simulate", "tournament --bots random mcts:1"):
        name, _, flags = command.partition(" ")
        line = f"{name} {game} {flags} --games 2 --seed 1 --csv"
        assert run(f"{line} --workers 2") == (0, run(line)[1], "")


@pytest.mark.slow
def test_a_fresh_worker_gets_a_variant_with_a_lambda(run, monkeypatch):
    spawn = multiprocessing.get_context("spawn")
    monkeypatch.setattr("boardrules.simulation.workers.multiprocessing", spawn)
    saved(run, "mine:RACE")
    for line in ("simulate mine:RACE --games 2", "replay it.json --game mine:RACE --review 0"):
        line += " --seed 1" + " --rollouts 2" * line.startswith("replay")
        assert run(f"{line} --workers 2") == (0, run(line)[1], "")


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", ["QUICK", "AHEAD", "SEVEN_CARDS", "LONG", "PARDON", "TWO_HOME", "SINGLES"]
)
def test_a_designers_rules_conform(name):
    boardrules.testing.check_rules(getattr(mine, name), games=1)


def test_a_rule_counts_for_the_seat_that_has_it(run):
    typed = ["roll w3 w4 r1 y1 g1 b1", "red 7", "red 7", "quit"]
    run("play qwixx --chance manual --option rule=none,mine:Sevens", typed)
    out = run("replay qwixx-1.json --option rule=none,mine:Sevens")[1]
    assert "Player 1: 1, Player 2: 11" in out


def test_a_schema_is_of_the_users_game(run):
    options = json.loads(run("schema examples.pig:SPEC options")[1])["properties"]
    assert options["goal"]["maximum"] == 1000


def test_rules_says_how_this_table_plays(run):
    out = run("play mine:RACE --option penalty=3", ["rules", "quit"])[1]
    expected = boardrules.how_to_play(boardrules.new(mine.RACE, penalty=3))
    assert " ".join(expected.split()) in " ".join(out.split())


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("simulate mine:NOTHING", "cannot load the game 'mine:NOTHING'"),
        ("simulate mine:halve", "not <function halve"),
        ("simulate mine:RULES --option penalty=3", "'penalty'"),
        ("simulate qwixx --option rule=mine:RACE", "must be a SheetRule"),
        ("simulate qwixx --option rule=nowhere:Rule", "cannot load the rule 'nowhere:Rule'"),
        ("simulate qwixx --option penalty=nowhere:Rule", "penalty must be a whole number"),
        ("solve mine:RACE out", "qwixx.race has no solver"),
        ("solve mine:RULES out", "solve needs a game's name or GameSpec"),
        ("replay it.json --game mine:RACE", "a game of 'qwixx', not of qwixx.race"),
        ("replay it.json --option rule=mine:Pardon", "'sevens'"),
        ("replay it.json --option penalty=3", "keeps its options"),
    ],
)
def test_a_mistake_gets_one_line(run, line, words):
    saved(run, "qwixx --option rule=mine:Sevens")
    status, _, errors = run(line)
    assert (status, errors.count("\n"), words in errors) == (1, 1, True)


@pytest.mark.parametrize(
    "fields",
    [
        {"game": "mine:RACE"},
        {"options": {"rule": "mine:Sevens"}},
        {"game": "fwiip", "options": {"house_rules": ["mine:halve"]}},
        {"game": "v", "variant": {"base": "mine:RACE", "functions": [], "start": None}},
    ],
)
def test_a_file_never_gets_a_module_imported(run, fields):
    sys.path.append(str(Path.cwd()))
    Path("it.json").write_text(json.dumps({"format": 4, "game": "qwixx", "moves": [], **fields}))
    assert (run("replay it.json")[0], run("play --resume it.json")[0]) == (1, 1)
    assert "mine" not in sys.modules


def test_a_variants_name_stays_text(run):
    game = boardrules.new(boardrules.variant("qwixx", "../\x1b[2J"))
    Path("it.json").write_text(game.to_json())
    assert run("replay it.json")[1].startswith("../?[2J: all 1 moves")
