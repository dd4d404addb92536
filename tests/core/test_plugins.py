"""Games that other packages offer."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from jsonschema import Draft202012Validator

import boardrules
from boardrules import GameSpec, InvalidRecord, InvalidSetup, to_data
from boardrules.cli.main import main
from boardrules.core import plugins
from boardrules.core.plugins import spec_of
from examples.pig import Pig, hold_at_20
from tests.support import GAMES, ROOT

PLAIN = GameSpec(name="pig", title="Pig", players=range(2, 7), rules=Pig)
NOT_RULES = GameSpec("bad", "Bad", range(2, 3), dict, options=())


def names():
    return [game.name for game in boardrules.games()]


def test_a_plug_in_works_by_name(offer):
    offer(pig="examples.pig:SPEC")
    assert names() == [*GAMES, "pig"]
    game = boardrules.new(" PIG", players=3, goal=20, seed=1).apply("roll")
    assert game.rules == Pig(3, 20)
    assert boardrules.from_json(game.to_json()) == game
    by_name, by_hand = (
        boardrules.simulate(name, bots=[bot, "random"], games=20, seed=1).by_seat
        for name, bot in (("pig", "heuristic"), (Pig(), hold_at_20))
    )
    assert by_name == by_hand
    boardrules.testing.check_rules("pig", goal=20, games=1)
    with pytest.raises(InvalidSetup, match="did you mean 'pig'"):
        boardrules.new("pigs")


@pytest.mark.parametrize("spec", ["examples.pig:SPEC", f"{__name__}:PLAIN"])
def test_the_command_and_the_schemas_serve_a_plug_in(offer, spec, capsys):
    offer(pig=spec)
    assert main(["simulate", "pig", "--games", "2"]) == 0
    assert "pig: 2 games" in capsys.readouterr().out
    game = boardrules.new("pig")
    data = {
        "view": to_data(game.view(0)),
        "action": "roll",
        "violation": to_data(game.check("hold")),
        "record": json.loads(game.to_json()),
    }
    for kind, value in data.items():
        Draft202012Validator(boardrules.schema("pig", kind)).validate(value)


def test_other_rules_with_a_plug_ins_name_do_not_get_its_parts(offer):
    offer(pig="examples.pig:SPEC")
    other = type("Other", (), {k: getattr(Pig(), k) for k in dir(Pig) if k[0] != "_"})()
    assert spec_of(boardrules.new(other).rules).heuristic is None
    assert spec_of(boardrules.new("pig").rules).heuristic is not None


@pytest.mark.parametrize(
    ("reference", "fault"),
    [
        ("no_such_module:SPEC", "cannot be loaded: ModuleNotFoundError"),
        ("examples.pig:NOTHING", "cannot be loaded: AttributeError"),
        ("exits_on_import:SPEC", "cannot be loaded: SystemExit"),
        ("examples.pig:Pig", "must refer to a GameSpec"),
        (f"{__name__}:NOT_RULES", "must make a Rules"),
        ("examples.pig:SPEC", "has a spec named 'pig'"),
    ],
)
def test_a_broken_plug_in_harms_nothing_else(offer, capsys, reference, fault):
    site = offer(bad=reference, pig="examples.pig:SPEC")
    (site / "exits_on_import.py").write_text("raise SystemExit(3)")
    with pytest.raises(InvalidSetup, match=f"the plug-in 'bad' .* {fault}"):
        boardrules.new("bad")
    assert names() == [*GAMES, "pig"]
    assert "at stake" in boardrules.new(type("Bad", (Pig,), {"name": "bad"})()).to_svg()
    assert main(["games"]) == 0
    assert fault in capsys.readouterr().err


def test_a_built_in_name_cannot_be_taken_nor_one_name_twice(offer):
    offer(
        **{"qwixx": "examples.pig:SPEC", "Qwixx.Bingo": "no_such:SPEC", "pig": "examples.pig:SPEC"}
    )
    offer(pig=f"{__name__}:PLAIN")
    assert names() == GAMES
    assert boardrules.new("qwixx").rules.name == "qwixx"
    with pytest.raises(InvalidSetup, match="more than one package"):
        boardrules.new("pig")


@pytest.mark.parametrize("name", ["marker", "marker:SPEC", "core", "..marker"])
def test_a_name_in_a_record_is_never_imported(offer, name):
    (offer() / "marker.py").write_text("SPEC = 1")
    with pytest.raises(InvalidRecord, match="there is no game"):
        boardrules.from_json(json.dumps({"format": 1, "game": name, "moves": []}))
    assert "marker" not in sys.modules


@pytest.mark.integration
def test_pig_built_and_installed(tmp_path):
    project, site = tmp_path / "project", tmp_path / "site"
    project.mkdir()
    for name in ("pig.py", "pyproject.toml"):
        shutil.copy(ROOT / "examples" / name, project)

    def run(*arguments, typed=""):
        done = subprocess.run(
            [sys.executable, *map(str, arguments)],
            cwd=tmp_path,
            env={**os.environ, "PYTHONPATH": str(site)},
            input=typed,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def command(line, typed=""):
        return run("-m", "boardrules", *line.split(), typed=typed)

    run("-m", "pip", "install", "--no-deps", "--target", site, project)
    assert command("games").splitlines()[-1].split() == ["pig", "Pig", "2-6", "players", "goal=100"]
    study = "simulate pig --games 40 --seed 1 --json"
    assert command(f"{study} --workers 2") == command(study)
    command("play pig --chance manual --option goal=5", "roll\nroll d5\nhold\nsave won.json\n")
    assert "The game is over: goal reached" in command("replay won.json")
    assert "Passed API test" in run(
        "-c",
        "import boardrules, pettingzoo.test as t, pyspiel\n"
        "t.api_test(boardrules.adapters.pettingzoo.env('pig', goal=20))\n"
        "game = boardrules.adapters.openspiel.load('pig', goal=20)\n"
        "pyspiel.random_sim_test(game, num_sims=2, serialize=True, verbose=False)",
    )


def test_an_older_copy_of_a_package_further_down_the_path_does_not_count(offer):
    for reference in ("gone.module:SPEC", "examples.pig:SPEC"):
        (folder,) = offer(pig=reference, **{reference[:3]: reference}).iterdir()
        (folder / "METADATA").write_text("Name: my-pig\nVersion: 1\n")
        folder.rename(folder.with_name("my_pig-1.dist-info"))
    assert boardrules.new("pig").rules == Pig()
    assert "gon" not in plugins.offered()
