"""What ``play`` and ``replay`` say, to whom, and in which language."""

import itertools
import re
from pathlib import Path

import pytest

import boardrules
from boardrules.display import speaker
from boardrules.display.languages import Catalogue
from tests.cli.test_play import CLEAR, ROLL
from tests.support import GAMES

TABLE = "play qwixx --chance manual --bots human human --names Ada Bob"


def test_moves_have_labels_and_each_reader_hears_the_news_once(run):
    out = run(TABLE, [ROLL, "red 5", "blue 5", "help", "pass"])[1]
    assert re.search(r"#1 red 5 +Cross red 5", out)
    ada = [screen for screen in out.split(CLEAR) if "Ada> " in screen]
    assert ["Bob crosses blue 5" in screen for screen in ada] == [False, True]
    assert ada[1].count("Bob crosses blue 5") == 1
    (bob,) = [screen for screen in out.split(CLEAR) if "Bob> " in screen]
    assert "Ada crosses" not in bob


def test_after_an_undo_only_what_follows_is_told(run):
    typed = [ROLL, "red 5", "undo", "blue 5"]
    screens = run("play qwixx --chance manual --names Ada", typed)[1].split("Ada> ")
    told = [re.findall("Ada (rolls|crosses .*)", screen) for screen in screens[:4]]
    assert told == [["rolls"], ["crosses red 5"], [], ["crosses blue 5"]]


@pytest.mark.parametrize("name", GAMES)
def test_a_player_has_one_name_throughout(run, name):
    names = " ".join("ABCDEFGH"[: boardrules.new(name).rules.players])
    out = run(f"play {name} --seed 2 --names {names}", ["#1"] * 8 + ["nonsense"])[1]
    assert "A> " in out
    assert re.findall(r"(?i)(?:seat|player) \d", out) == []


def test_names_are_saved_and_can_be_changed(run):
    run("play qwixx --names 'Ada L,{0} %s'", ["save game.json"])
    assert "Scores: Ada L: 0, {0} %s: 0" in run("replay game.json")[1]
    assert "Ada L> " in run("play --resume game.json")[1]
    assert "Cy> " in run("play --resume game.json --names Cy Di")[1]


@pytest.mark.parametrize("line", ["replay game.json", "play --resume game.json"])
def test_no_control_character_of_a_name_is_printed(run, line):
    names = ["A\x1b[2J\x9b\r\n\x07\u202eda", " "]
    game = boardrules.new("qwixx", seed=1).tagged(names=names, bots=["human", "random"])
    Path("game.json").write_text(game.to_json(), "utf-8")
    out = run(line, ["#1"])[1]
    assert ("A?[2J?????da" in out, "Player 2" in out) == (True, True)
    assert out.replace("\n", "").isprintable()
    assert boardrules.from_json(Path("game.json").read_bytes()).tags["names"] == names


class Shouted(dict):
    def get(self, english):
        return (re.sub(r"(\{\w+\})|[a-z]", lambda found: found[1] or found[0].upper(), english),)


def test_the_language_reaches_every_part(run, monkeypatch):
    monkeypatch.setattr(speaker, "catalogue", lambda *_: Catalogue(Shouted(), lambda _: 0))
    out = run(f"{TABLE} --language nl-BE", [ROLL, "red 6", "help", "red 5", "pass"])[1]
    for words in ("Ada CROSSES RED 5", "CROSS RED 5", "REFUSED: RED 6 DOES NOT", "Ada (YOU)"):
        assert words in out
    assert "undo         TAKE BACK" in out
    assert "TO GO ON: boardrules play --resume qwixx-1.json --language nl" in out
    assert "WAITING FOR Ada\nSCORES" in run("replay qwixx-1.json --language de")[1]
    assert "1-6 PLAYERS" in run("games --language fr")[1]
    assert run("games --language xx") == run("games")


@pytest.mark.parametrize("spec", ["examples.pig:SPEC", "tests.core.test_plugins:PLAIN"])
def test_a_plug_in_is_played_to_its_end(run, offer, spec):
    offer(pig=spec)
    line = "play pig --seed 1 --bots human random --names Ada Bob"
    status, out, errors = run(line, itertools.cycle(["roll", "hold"]))
    assert (status, errors) == (0, "")
    assert ("#1 roll" in out, "The game is over" in out, "Ada> " in out) == (True, True, True)
