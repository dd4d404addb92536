"""``play`` never loses a game, nor who was playing it."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import boardrules
from boardrules.cli import files
from boardrules.core import records
from tests.cli.test_commands import COMMAND
from tests.cli.test_play import moves

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and terminals")
SOLO = ["play", "qwixx", "--seed", "1", "--bots", "human"]


def read_until(descriptor, text, times=1):
    seen = b""
    while seen.count(text) < times:
        more = os.read(descriptor, 10_000)
        assert more, seen
        seen += more


@posix
@pytest.mark.parametrize("name", ["SIGHUP", "SIGINT", "SIGTERM"])
@pytest.mark.parametrize("thinking", [False, True])
@pytest.mark.slow
def test_a_signal_saves(tmp_path, name, thinking):
    code = (
        "import signal, sys; from boardrules.cli.main import main\n"
        "from boardrules.bots import MCTS\n"
        "think = MCTS.__call__\n"
        "MCTS.__call__ = lambda *given: print('thinking', flush=True) or think(*given)\n"
        f"signal.signal(signal.{name}, signal.SIG_DFL); sys.exit(main())"
    )
    other = "mcts:9999999" if thinking else "random"
    command = [sys.executable, "-c", code, "play", "qenj", "--seed", "1", "--bots", "human", other]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(command, cwd=tmp_path, **pipes) as play:
        os.write(play.stdin.fileno(), b"sit north\n")
        read_until(play.stdout.fileno(), *((b"thinking", 1) if thinking else (b"Player 1> ", 2)))
        play.send_signal(number := getattr(signal, name))
        out, errors = play.communicate(timeout=60)
    assert (play.returncode, errors) == (128 + number, b"")
    assert b"--resume qenj-1.json" in out
    assert moves(tmp_path / "qenj-1.json")[1] == "0: sit north"


@posix
@pytest.mark.parametrize("controlling", [True, False])  # only such a terminal sends SIGHUP
@pytest.mark.slow
def test_closing_the_terminal_saves(tmp_path, controlling):
    code = (
        "import os, sys; from boardrules.cli.main import main\n"
        f"{controlling} and os.login_tty(os.dup(0)); sys.exit(main())"
    )
    ours, theirs = os.openpty()
    terminal = dict.fromkeys(["stdin", "stdout", "stderr"], theirs)
    with subprocess.Popen([sys.executable, "-c", code, *SOLO], cwd=tmp_path, **terminal) as play:
        os.close(theirs)
        os.write(ours, b"pass\n")
        read_until(ours, b"Player 1> ", 2)
        os.close(ours)
        assert play.wait(60) == 129
    assert moves(tmp_path / "qwixx-1.json")[1:] == ["0: pass"]


@posix
def test_a_reader_that_leaves_loses_nothing(tmp_path):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([*COMMAND, *SOLO], cwd=tmp_path, **pipes) as play:
        read_until(play.stdout.fileno(), b"Player 1> ")
        play.stdout.close()
        os.write(play.stdin.fileno(), b"pass\n")
        assert play.wait(60) == 1
    assert moves(tmp_path / "qwixx-1.json")[1:] == ["0: pass"]


def test_a_signal_does_not_cut_the_last_save_short(run, monkeypatch):
    def write(*given, real=files.write, **more):
        signal.raise_signal(signal.SIGINT)
        return real(*given, **more)

    monkeypatch.setattr(files, "write", write)
    run(" ".join(SOLO), ["pass", "quit"])
    assert moves("qwixx-1.json")[1:] == ["0: pass"]


def test_a_game_whose_folder_is_gone_is_saved_at_home(run):
    def typed():
        yield "save folder/game.json"
        Path("folder").rename("moved")
        yield "pass"

    Path("folder").mkdir()
    assert "cannot save folder" in run(" ".join(SOLO), typed())[2]
    assert moves(Path.home() / "qwixx-1.json")[1:] == ["0: pass"]


@pytest.mark.parametrize("bots", ["human human", "human random", "random random"])
@pytest.mark.parametrize(("limit", "most"), [("MAX_MOVES", 11), ("MAX_BYTES", 400)])
def test_a_game_stops_where_it_can_still_be_saved(run, monkeypatch, bots, limit, most):
    line = f"play qenj --seed 1 --bots {bots}"
    with monkeypatch.context() as patch:
        patch.setattr(records, limit, most)
        _, out, errors = run(line, ["#1"] * 40)
        kept = boardrules.from_json(Path("qenj-1.json").read_bytes())
    assert "the game cannot go on" in out + errors
    if limit == "MAX_MOVES":
        assert len(kept.history) == most
    else:  # no move takes as many as 30 bytes
        assert most - 30 < Path("qenj-1.json").stat().st_size <= most


def test_the_newline_of_the_file_counts(run, monkeypatch):
    run(" ".join(SOLO), ["pass"])
    monkeypatch.setattr(records, "MAX_BYTES", Path("qwixx-1.json").stat().st_size - 1)
    assert "Refused: the game cannot go on" in run(" ".join(SOLO), ["pass"])[1]


def test_a_resumed_game_keeps_its_seats_until_others_are_given(run):
    run("play qwixx --bots mcts:2 human", ["save game.json"])
    out = run("play --resume game.json", ["pass"])[1]
    assert ("Player 2> " in out, "Player 1> " in out) == (True, False)
    run("play --resume game.json --bots human random", ["save"])
    assert json.loads(Path("game.json").read_text())["tags"] == {"bots": ["human", "random"]}


def test_no_bot_moves_in_a_record_that_does_not_name_one(run):
    game = boardrules.new("qwixx", seed=1).apply("pass", 0)
    Path("old.json").write_text(game.to_json())
    assert "Player 2> " in run("play --resume old.json")[1]
    assert Path("old.json").read_text() == game.to_json()


@pytest.mark.parametrize(
    "tag", ["hh", None, ["human"], ["human", "os:system"], ["human", 3], ["human", ["mcts"]]]
)
def test_a_record_can_only_name_built_in_bots(run, tag):
    Path("game.json").write_text(boardrules.new("qwixx").tagged(bots=tag).to_json())
    status, out, errors = run("play --resume game.json")
    assert (status, out, "give --bots" in errors) == (1, "", True)
    assert run("play --resume game.json --bots human human")[0] == 0


@pytest.mark.parametrize(
    ("typed", "name"),
    [('"a b.json"', "a b.json"), ("'a b.json'", "a b.json"), ("Jo's.json", "Jo's.json")],
)
def test_quotes_around_a_name_are_dropped(run, typed, name):
    run("play qenj", [f"save {typed}"])
    assert os.listdir() == [name]
