import csv
import io
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import boardrules
from boardrules.schemas import KINDS
from tests.core.test_records import RECORD, TEXT, changed
from tests.promises.test_records import FOLDER
from tests.support import GAMES

COMMAND = [sys.executable, "-m", "boardrules"]


def test_games(run):
    status, out, _ = run("games")
    assert (status, [line.split()[0] for line in out.splitlines()]) == (0, GAMES)


def test_without_a_command_it_shows_the_help(run):
    status, out, _ = run("")
    assert (status, out.startswith("usage: boardrules")) == (2, True)


def test_replay_prints_the_standing_or_the_result(run):
    Path("game.json").write_text(changed(chance="auto"), "utf-16")
    expected = (
        "qwixx: all 4 moves are legal\nWaiting for chance\nScores: Player 1: 1, Player 2: 0\n"
    )
    assert run("replay game.json") == (0, expected, "")
    Path("over.json").write_bytes((FOLDER / "format-1" / "keezen-finished.json").read_bytes())
    assert re.search("The game is over: .*Player 2 and Player 4 win", run("replay over.json")[1])


def test_replay_names_the_first_illegal_move_on_standard_input():
    record = changed(moves=[*RECORD["moves"][:2], "0: red 6", "0: red 7"])
    done = subprocess.run([*COMMAND, "replay", "-"], input=record, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith("boardrules: move 3, '0: red 6', is refused: red 6 does not")


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("replay missing.json", "cannot read missing.json: No such file"),
        ("replay .", "cannot read .: "),
        ("simulate quixx", "did you mean 'qwixx'?"),
        ("simulate qwixx --games 0", "games must be a whole number"),
        ("simulate qwixx --bots clever", "there is no bot 'clever'"),
        ("simulate qwixx --option players", "write an option as K=V"),
        ("simulate qwixx --option seed=1", "is not an option of a game"),
        ("simulate qwixx --option position={", "is not valid JSON"),
        ("simulate qwixx --option bots=1 --bots random", "has no option 'bots'"),
        ("schema chess view", "there is no game 'chess'"),
        ("play", "name a game"),
        ("play qenj --bots human", "players must be 2, not 1"),
        ("play --resume game.json --bots human", "one name per seat: 2, not 1"),
        ("play --resume game.json --names Ada", "--names needs one name per seat: 2, not 1"),
        ("play qenj --resume game.json", "is a game of 'qwixx', not of qenj"),
        ("play --resume game.json --option players=3", "a saved game keeps its options"),
        ("play --resume -", "--resume needs a file"),
    ],
)
def test_a_mistake_gets_one_line(run, line, expected):
    Path("game.json").write_text(TEXT)
    status, out, errors = run(line)
    assert (status, out, errors.count("\n")) == (1, "", 1)
    assert expected in errors


def test_simulate_prints_what_the_function_gives(run):
    report = boardrules.simulate("fwiip", bots=["heuristic"] * 3, games=9, seed=2)
    line = "simulate fwiip --option players=3 --games 9 --seed 2"
    assert run(line) == (0, f"{report}\n", "")
    assert json.loads(run(f"{line} --json --workers 2")[1]) == boardrules.to_data(report)
    rows = list(csv.DictReader(io.StringIO(run(f"{line} --csv")[1])))
    assert rows == [{key: str(value) for key, value in row.items()} for row in report.rows()]


def test_options_are_words_lists_or_json(run):
    line = "simulate qwixx.characters --games 1 --json --bots random,random"
    data = json.loads(run(f"{line} --option characters=miss-take,None --option sheet=mixx_a")[1])
    assert data["options"] == {"players": 2, "sheet": "mixx_a", "characters": ["miss-take", None]}
    assert data["length"]["low"] is None
    data = json.loads(run("simulate keezen --games 1 --json --option quick-return=True")[1])
    assert data["options"]["quick_return"] is True


def test_simulate_draws_its_progress_on_a_terminal(run, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    _, out, err = run("simulate fwiip --games 3")
    assert out.startswith("fwiip: 3 games")
    assert err.endswith("] 3 of 3\n")


@pytest.mark.integration
def test_a_terminal_gets_a_progress_bar_on_stderr():
    ours, theirs = os.openpty()
    command, environment = (
        [*COMMAND, "simulate", "fwiip", "--games", "2"],
        {**os.environ, "TERM": "xterm"},
    )
    out = subprocess.check_output(command, stderr=theirs, text=True, env=environment)
    assert b"Playing" in os.read(ours, 10_000)
    assert out.startswith("fwiip: 2 games")
    os.close(ours)
    os.close(theirs)


def test_schema(run):
    schema = json.loads(run("schema qwixx.bingo view")[1])
    assert schema["$schema"] == "https://json-schema.org/draft/2020-12/schema"
    assert schema["title"] == "QwixxMixxBView"


@pytest.mark.parametrize("kind", KINDS)
def test_schema_prints_what_the_function_gives(run, kind):
    printed = json.loads(run(f"schema keezen {kind} --language nl")[1])
    assert printed == boardrules.schema("keezen", kind, language="nl")


def test_a_terminal_that_cannot_write_an_accent():
    out = subprocess.check_output(
        [*COMMAND, "games"], env={**os.environ, "PYTHONIOENCODING": "ascii"}
    )
    assert b"Fwiip M?ga" in out


@pytest.mark.slow
def test_a_seed_gives_one_study_whatever_the_hash_seed():
    command = [*COMMAND, "simulate", "keezen", "--games", "2", "--seed", "1", "--csv"]
    outputs = {
        subprocess.check_output(command, env={**os.environ, "PYTHONHASHSEED": n}) for n in "12"
    }
    assert len(outputs) == 1


@pytest.mark.parametrize(
    ("game", "option", "expected"),
    [
        ("fwiip", "house_rules=skip", ["skip"]),
        ("fwiip", "house-rules=skip,reverse", ["skip", "reverse"]),
        ("fwiip", 'house_rules=["skip"]', ["skip"]),
        ("fwiip", "house_rules=", []),
        ("fwiip.mega", "house_rules=reverse", ["reverse"]),
        ("qwixx.characters --bots random", "characters=miss-take", ["miss-take"]),
    ],
)
def test_one_word_is_a_list_where_the_option_is_one(run, game, option, expected):
    data = json.loads(run(f"simulate {game} --games 1 --json --option '{option}'")[1])
    assert data["options"].get(option.partition("=")[0].replace("-", "_"), []) == expected


@pytest.mark.parametrize(
    ("line", "status", "expected"),
    [
        ("games", 0, b"Fwiip M?ga"),
        ("--help", 0, b"usage: boardrules"),
        ("replay é.json", 1, b"cannot read "),
        ("play fwiip.mega --seed 1", 0, b"--resume ??.json"),
    ],
)
@pytest.mark.skipif(sys.platform != "linux", reason="needs an ASCII locale")
@pytest.mark.slow
def test_an_ascii_locale(tmp_path, line, status, expected):
    plain = {**os.environ, "LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    done = subprocess.run(
        [*COMMAND, *line.split()],
        input="é\nsave é.json\n".encode(),
        capture_output=True,
        env=plain,
        cwd=tmp_path,
    )
    assert done.returncode == status
    assert expected in (done.stdout + done.stderr).replace(b"'", b"")
    assert os.listdir(bytes(tmp_path)) == (["é.json".encode()] if line.startswith("play") else [])


@pytest.mark.parametrize(
    "line",
    ["games", "play --help", "schema keezen view", "simulate fwiip --games 2 --csv", "play qwixx"],
)
@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
@pytest.mark.slow
def test_a_full_disk_gets_one_line(tmp_path, line):
    with open("/dev/full", "w") as full:
        done = subprocess.run(
            [*COMMAND, *line.split(), *(["--bots", "human"] if line == "play qwixx" else [])],
            input=b"",
            stdout=full,
            stderr=subprocess.PIPE,
            cwd=tmp_path,
        )
    expected = b"boardrules: cannot write the output: No space left on device\n"
    assert (done.returncode, done.stderr) == (1, expected)
