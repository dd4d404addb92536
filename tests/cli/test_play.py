import itertools
import json
import os
import re
from pathlib import Path

import pytest

import boardrules
from tests.support import GAMES

CLEAR = "\x1b[H\x1b[2J\x1b[3J"
ROLL = "roll w1 w4 r2 y5 g3 b6"


def moves(name):
    return json.loads(Path(name).read_text())["moves"]


@pytest.mark.parametrize("name", GAMES)
def test_every_game_is_played_to_its_end(run, name):
    status, out, errors = run(f"play {name} --seed 1", itertools.repeat("#1"))
    assert (status, errors, os.listdir()) == (0, "", [])
    assert "The game is over" in out
    assert "Refused" not in out


def test_refereeing_real_dice(run):
    typed = [
        "roll w1",
        ROLL,
        "red 6",
        "9",
        "1",
        "PASS",
        "help",
        "pass",
        "save my game.json",
        "quit",
    ]
    status, out, _ = run("play qwixx --chance manual --bots human human", typed)
    assert status == 0
    assert re.findall("Refused: (.*)", out) == [
        "the dice to roll are white, white, red, yellow, green and blue, once each",
        "red 6 does not match the white dice; cross any 5, or pass",
        "the moves are numbered 1 to 5",
    ]
    assert "Take back the last move" in out
    assert moves("my game.json") == [f"*: {ROLL}", "0: red 5", "1: pass", "0: pass"]
    assert os.listdir() == ["my game.json"]


def test_in_fwiip_a_number_is_a_card_unless_it_has_a_hash(run):
    position = """--option 'position={"hands": [["2", "5", "7"], ["X"]]}'"""
    run(f"play fwiip {position}", ["2", "save card.json"])
    run(f"play fwiip {position}", ["#2", "save pick.json"])
    assert (moves("card.json")[0], moves("pick.json")[0]) == ("0: 2", "0: 5")


def test_undo_goes_back_to_the_last_typed_move(run):
    _, out, _ = run("play qenj --seed 1", ["undo", "sit south", "undo", "sit north", "save a.json"])
    assert "Refused: there is no move to undo" in out
    assert [move[0] for move in moves("a.json")][:3] == ["*", "0", "1"]
    assert moves("a.json")[1] == "0: sit north"


def test_a_finished_game_can_be_saved_or_taken_back(run):
    position = """--option 'position={"sheets": [{"penalties": 3}]}' --bots human"""
    _, out, _ = run(f"play qwixx {position}", ["pass", "pass", "undo", "pass", "save end.json", ""])
    assert out.count("Scores: Player 1: -20") == 2
    assert boardrules.from_json(Path("end.json").read_bytes()).is_terminal()


def test_people_who_share_a_terminal_never_share_a_screen(run):
    _, out, _ = run("play fwiip --seed 3 --bots human human", ["", "#1", "", "#1", "quit"])
    screens = out.split(CLEAR)
    assert [re.findall(r"(\d) \(you\)", screen) for screen in screens] == [["1"], ["2"], []]
    for screen in screens[:2]:
        assert screen.index("Pass the terminal") < screen.index("Your hand")
        assert len(re.findall(r"is dealt \w, ", screen)) == 1
    assert "Your hand" not in screens[2]


@pytest.mark.parametrize(
    ("leaving", "status"), [("quit", 0), (EOFError, 0), (KeyboardInterrupt, 130)]
)
def test_leaving_saves_to_a_new_file_and_the_game_goes_on_from_it(run, leaving, status):
    Path("qwixx-1.json").write_text("not ours")
    left, out, _ = run("play qwixx --seed 5 --bots human", ["#1", leaving])
    assert (left, Path("qwixx-1.json").read_text()) == (status, "not ours")
    (again,) = re.findall("To go on: boardrules (.*)", out)
    run(again, ["#1", "#1"])
    run("play qwixx --seed 5 --bots human", ["#1"] * 3)
    assert moves("qwixx-2.json") == moves("qwixx-3.json")


@pytest.mark.parametrize("reply", ["", "n", "yes", EOFError])
def test_another_file_is_replaced_only_when_asked_to(run, reply):
    Path("notes.txt").write_text("precious")
    run("play qenj", ["save notes.txt", reply])
    assert (Path("notes.txt").read_text() == "precious") == (reply != "yes")


def test_a_failed_save_keeps_the_old_file_and_prints_the_record(run, monkeypatch):
    run("play qenj", ["save game.json"])
    before = Path("game.json").read_text()

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    _, out, errors = run("play --resume game.json", ["sit south", "save nowhere/game.json"])
    assert (os.listdir(), Path("game.json").read_text()) == (["game.json"], before)
    assert "Refused: cannot save nowhere" in out
    assert "No space left" in errors
    assert str(boardrules.from_json(out.splitlines()[-1]).history[1]) == "0: sit south"


def test_a_refereed_game_can_go_on_with_automatic_chance(run):
    run("play qwixx --chance manual --bots human", [ROLL, "red 5", "pass"])
    run("play --resume qwixx-1.json --chance auto", ["pass"])
    assert [move[0] for move in moves("qwixx-1.json")] == ["*", "0", "0", "*", "0"]


def test_a_sealed_answer_is_told_once_it_is_open(run):
    before, after = run("play qwixx --seed 4", ["#1"])[1].split("Player 1> ")[:2]
    told = [len(re.findall("Player 2 (crosses|passes)", screen)) for screen in (before, after)]
    assert told == [0, 1]


def test_the_entry_that_ends_a_score_pad_can_be_taken_back(run):
    run("play qwixx.pad", [*["penalty"] * 4, "undo", "red 5", "save pad.json", "quit"])
    game = boardrules.from_json(Path("pad.json").read_text())
    assert (game.is_terminal(), game.scores()) == (False, (-14,))


def test_a_replay_says_who_ended_the_game(run):
    game = boardrules.new("qwixx", seed=1).tagged(names=["Ann", "Bo"])
    for end, said in [(game.resign(1), "Bo has resigned"), (game.stop(0), "Ann has stopped")]:
        Path("night.json").write_text(end.to_json())
        assert said in run("replay night.json")[1]


def test_a_replay_shows_who_left_and_the_places(run):
    game = boardrules.new("qwixx", players=3, seed=1).tagged(names=["Ann", "Bo", "Cy"])
    Path("night.json").write_text(game.leave(0).stop().to_json())
    _, out, _ = run("replay night.json --language nl")
    assert "Van tafel: Ann" in out
