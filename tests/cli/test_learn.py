"""``boardrules learn``, and a learnt bot's file in ``--bots``."""

import shutil
from pathlib import Path

import pytest

from boardrules import bots
from tests.promises.test_bot_file import SAMPLE
from tests.support import ROOT

PIG = "examples.pig:SPEC"


@pytest.fixture(autouse=True)
def folder(run, monkeypatch):
    monkeypatch.syspath_prepend(ROOT)
    shutil.copy(SAMPLE, "My Pig.bot")


def stopped_with(bot):
    def learn(*_, **__):
        stop = KeyboardInterrupt()
        stop.bot = bot
        raise stop

    return learn


@pytest.mark.parametrize("command", ["simulate", "tournament"])
def test_a_study_takes_a_file(run, command):
    status, out, _ = run(f"{command} {PIG} --bots 'My Pig.bot' random --games 2 --seed 1")
    assert status == 0
    assert "learned" in out
    status, _, err = run(f"{command} {PIG} --bots Lost.bot,random")
    assert status == 1
    assert "cannot read Lost.bot" in err


def test_a_saved_game_opens_no_file(run):
    _, out, _ = run(f"play {PIG} --bots human 'My Pig.bot' --seed 1", ["roll", "quit"])
    assert "--bots human 'My Pig.bot'" in out
    status, _, err = run(f"play --resume pig-1.json --game {PIG}", ["quit"])
    assert status == 1
    assert "give --bots to go on" in err
    assert run(f"play --resume pig-1.json --game {PIG} --bots human 'My Pig.bot'", ["quit"])[0] == 0


def test_play_refuses_a_bot_for_another_game(run):
    status, _, err = run("play qwixx --bots human 'My Pig.bot'", ["quit"])
    assert status == 1
    assert "learnt pig, not qwixx" in err
    status, out, err = run(f"play {PIG} --bots human human 'My Pig.bot'", ["quit"])
    assert (status, out) == (1, "")  # before anyone has moved
    assert "players=2, not 3" in err


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("notes.bot", "remove it"),
        (".", "remove it"),
        ("no/a.bot", "cannot save"),
        ("a" * 999, "cannot save"),
    ],
    ids=["other data", "a folder", "no folder", "too long"],
)
def test_the_file_is_checked_first(run, monkeypatch, name, words):
    monkeypatch.setattr("boardrules.cli.learn.learn", stopped_with(None))
    Path("notes.bot").write_text("mine")
    status, _, err = run(f"learn qwixx {name}")
    assert (status, Path("notes.bot").read_text()) == (1, "mine")
    assert words in err


def test_ctrl_c_saves_the_bot_so_far(run, monkeypatch):
    for bot in (None, bots.load(SAMPLE)):
        monkeypatch.setattr("boardrules.cli.learn.learn", stopped_with(bot))
        assert run(f"learn {PIG} a.bot")[0] == 130
        assert (bots.load("a.bot") if Path("a.bot").exists() else None) == bot
    Path("a.bot").write_bytes(before := SAMPLE.read_bytes() + bytes(1))  # gzip allows padding
    assert "Saved as a-1.bot" in run(f"learn {PIG} a.bot")[1]
    assert (Path("a.bot").read_bytes(), bots.load("a-1.bot")) == (before, bot)


@pytest.mark.integration  # it needs NumPy
@pytest.mark.parametrize(
    "table", ["tests.cli.mine:RACE", "qwixx --option rule=tests.cli.mine:Sevens"]
)
def test_it_learns_a_users_game_with_any_workers(run, table):
    status, out, _ = run(f"learn {table} 'My Pig.bot' --games 20 --seed 1")
    assert status == 0
    assert out.startswith("Saved as My Pig.bot, after ")
    assert run(f"learn {table} b.bot --games 20 --seed 1 --workers 2")[0] == 0
    assert Path("b.bot").read_bytes() == Path("My Pig.bot").read_bytes()
    assert run(f"simulate {table} --bots b.bot random --games 2")[0] == 0
