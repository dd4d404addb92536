"""Saved games keep opening. Never regenerate or edit a sample: add new ones beside them.

The expected results were tallied from each record's moves by plain models of the rules.
"""

import json
from pathlib import Path

import pytest

import boardrules
from boardrules.core.records import FORMAT
from tests.support import GAMES, split

FOLDER = Path(__file__).parent / "records"
EXPECTED = json.loads((FOLDER / "expected.json").read_text("utf-8"))


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_opens_whole(name):
    text = (FOLDER / name).read_bytes()
    game = boardrules.from_json(text)
    assert list(game.scores()) == EXPECTED[name]["scores"]
    assert boardrules.to_data(game.result()) == EXPECTED[name]["result"]
    stored, saved = json.loads(text), json.loads(game.to_json())
    assert saved["options"].items() >= stored["options"].items()
    for field in ("game", "chance", "variant", "position", "tags", "moves"):
        assert saved.get(field) == stored.get(field)


@pytest.mark.parametrize("name", [name for name in EXPECTED if EXPECTED[name]["seed"] is not None])
def test_a_seed_gives_the_stored_game(name):
    stored = json.loads((FOLDER / name).read_bytes())
    game = boardrules.new(stored["game"], seed=EXPECTED[name]["seed"], **stored["options"])
    for notation, seat in map(split, stored["moves"]):
        if notation == "(stopped)":
            game = game.stop()
        elif seat != boardrules.CHANCE:
            game = game.leave(seat) if notation == "(left)" else game.apply(notation, seat)
    assert [str(move) for move in game.history] == stored["moves"]


def test_every_game_and_every_format_has_samples():
    stored = {path.relative_to(FOLDER).as_posix() for path in FOLDER.glob("*/*.json")}
    assert stored == set(EXPECTED)
    kinds = ("finished", "unfinished")
    names = {path.partition("/")[2] for path in stored}
    assert names >= {f"{name}-{kind}.json" for name in GAMES for kind in kinds}
    assert {path.partition("/")[0] for path in stored} == {f"format-{n + 1}" for n in range(FORMAT)}
