"""The package as a user gets it: built, installed elsewhere, and type-checked against."""

import ast
import email
import functools
import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
import venv
import zipfile

import pytest

from tests.support import ROOT
from tests.test_docs import examples_in

pytestmark = pytest.mark.integration

USERS_SCRIPT = """
import random
from typing import assert_never, assert_type

import boardrules
from boardrules import fwiip, keezen, qwixx


def play(game: boardrules.Game) -> tuple[int, ...]:
    while not game.is_terminal():
        game = game.apply(random.choice(game.legal_actions()))
    return game.scores()


def describe(action: qwixx.Action) -> int:
    match action:
        case qwixx.Cross(_, number):
            return number
        case qwixx.Pass():
            return 0
        case _:
            assert_never(action)


game = boardrules.qwixx.new(players=3, seed=7)
play(game)
play(boardrules.new("qenj", arrows="opposed"))
numbers: list[int] = [describe(action) for action in game.legal_actions(1)]
penalties: int = boardrules.from_json(game.to_json(), rules=game.rules).view(0).sheets[0].penalties
hand: tuple[keezen.Card, ...] = keezen.new().view(0).hand
saved = keezen.new().to_json()
loaded = boardrules.from_json(saved, game=keezen)
assert_type(loaded, boardrules.Match[keezen.State, keezen.Action, keezen.View])
assert_type(boardrules.from_json(saved, seed=1, game=fwiip.mega).view(0), fwiip.View)
fwiip.mega.new(house_rules={"same": lambda passed: passed})
report = boardrules.simulate("qenj", bots=["random", boardrules.bots.MCTS()], games=1)
length: float = report.length.mean
"""

IN_DUTCH = """
import boardrules

game = boardrules.new("qwixx", players=1, seed=1).apply("pass").apply("pass")
(event,) = (event for event in game.events(0) if event.code == "penalty")
print(ascii([boardrules.tell(event, game, language=each, names=["Ada"]) for each in ("nl", "en")]))
"""


def run(*command, cwd, **arguments):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, **arguments)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_a_users_script_type_checks_and_a_wrong_option_does_not(tmp_path):
    (tmp_path / "good.py").write_text(USERS_SCRIPT)
    (tmp_path / "bad.py").write_text('import boardrules\nboardrules.qwixx.new(players="3")\n')
    command = [sys.executable, "-m", "mypy", "--strict", "good.py", "bad.py"]
    *errors, _ = subprocess.run(
        command, cwd=tmp_path, capture_output=True, text=True
    ).stdout.splitlines()
    assert len(errors) == 1, errors
    assert errors[0].startswith(
        'bad.py:2: error: Argument "players" to "new" has incompatible type'
    )


@pytest.fixture
def project(tmp_path, monkeypatch):
    for name in ("BOARDRULES_REPOSITORY", "BOARDRULES_REF"):
        monkeypatch.delenv(name, raising=False)
    return copy_project(tmp_path)


def copy_project(tmp_path):
    project = tmp_path / "project"
    shutil.copytree(ROOT / "src", project / "src", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "hatch_build.py", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, project)
    return project


def metadata_in(project):
    """That of the wheel and that of the source archive."""
    (wheel,), (archive,) = project.glob("dist/*.whl"), project.glob("dist/*.tar.gz")
    with zipfile.ZipFile(wheel) as zipped, tarfile.open(archive) as tarred:
        (inner,) = (name for name in zipped.namelist() if name.endswith("/METADATA"))
        (outer,) = (name for name in tarred.getnames() if name.endswith("/PKG-INFO"))
        texts = zipped.read(inner), tarred.extractfile(outer).read()
    return [email.message_from_string(text.decode()) for text in texts]


def test_with_an_address_every_link_of_the_description_leads_into_the_repository(project):
    home = "https://example.invalid/owner/name"
    untouched = "[a](https://example.invalid/a) [b](#b) `c[0](d)`\n\n```\ne[0](f)\n```\n"
    readme = (ROOT / "README.md").read_text("utf-8")
    (project / "README.md").write_text(f"{readme}\n{untouched}", "utf-8")
    given = {"BOARDRULES_REPOSITORY": home, "BOARDRULES_REF": "v9"}
    run(sys.executable, "-m", "build", cwd=project, env=os.environ | given)
    run(sys.executable, "-m", "twine", "check", "--strict", *project.glob("dist/*"), cwd=project)
    from markdown_it import MarkdownIt

    for metadata in metadata_in(project):
        assert f"Source, {home}" in metadata.get_all("Project-URL")
        assert f"Changelog, {home}/blob/v9/CHANGELOG.md" in metadata.get_all("Project-URL")
        description = metadata.get_payload()
        assert untouched in description
        page = MarkdownIt().enable("table").render(description)
        for attribute, start in (("href", f"{home}/blob/v9/"), ("src", f"{home}/raw/v9/")):
            targets = re.findall(f' {attribute}="([^"]*)"', page)
            assert all(target.startswith(("https://", "#")) for target in targets)
            paths = [t.removeprefix(start).partition("#")[0] for t in targets if home in t]
            assert paths
            assert [path for path in paths if not (ROOT / path).exists()] == []


def test_a_malformed_address_stops_the_build(project):
    done = subprocess.run(
        [sys.executable, "-m", "build", "--sdist"],
        cwd=project,
        env=os.environ | {"BOARDRULES_REPOSITORY": "owner/name"},
        capture_output=True,
        text=True,
    )
    assert done.returncode != 0
    assert "must be https://HOST/OWNER/NAME, not 'owner/name'" in done.stdout + done.stderr


@pytest.mark.parametrize("source", ["wheel", "sdist", "git"])
def test_the_tour_and_the_command_run_outside_the_checkout(tmp_path, project, source):
    if source != "git":
        run(sys.executable, "-m", "build", cwd=project)
        run(
            sys.executable, "-m", "twine", "check", "--strict", *project.glob("dist/*"), cwd=project
        )
        for metadata in metadata_in(project):  # built without an address
            assert metadata.get_all("Project-URL") is None
            assert metadata.get_payload() == (project / "README.md").read_text("utf-8")
        (wanted,) = project.glob("dist/*.whl" if source == "wheel" else "dist/*.tar.gz")
    else:
        git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
        for arguments in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "test"]):
            run(*git, *arguments, cwd=project)
        wanted = f"git+{project.as_uri()}"
    venv.create(tmp_path / "env", with_pip=True)
    tools = tmp_path / "env" / "bin"
    run(tools / "pip", "install", wanted, cwd=tmp_path)
    installed = {
        line.split()[0].split("=")[0]
        for line in run(tools / "pip", "freeze", cwd=tmp_path).splitlines()
    }
    assert installed == {"attrs", "boardrules", "typing_extensions"}
    tour = [code for kind, code in examples_in(ROOT / "README.md") if kind == "pycon"]
    (tmp_path / "tour.txt").write_text("\n".join(tour))
    assert "Test passed" in run(tools / "python", "-m", "doctest", "-v", "tour.txt", cwd=tmp_path)
    dutch, english = ast.literal_eval(run(tools / "python", "-c", IN_DUTCH, cwd=tmp_path))
    assert "Ada" in dutch
    assert dutch != english
    assert "keezen: 5 games" in run(
        tools / "boardrules", "simulate", "keezen", "--games", "5", cwd=tmp_path
    )
    command = functools.partial(run, tools / "boardrules", cwd=tmp_path)
    assert "second player wins" in command("playtest", "fwiip", "--games", "300", "--seed", "1")
    shutil.copy(ROOT / "examples/pig.py", tmp_path)
    shutil.copy(ROOT / "tests/promises/bots/pig-format-1.bot", tmp_path / "pig.bot")
    assert "pig: 5 games" in command(
        "simulate", "pig:SPEC", "--bots", "pig.bot", "random", "--games", "5"
    )
    requests = [("new", {"game": "keezen", "seed": 1}), ("choose", {"seat": 0, "bot": "expert"})]
    batch = [
        {"jsonrpc": "2.0", "id": method, "method": method, "params": {"table": "t", **params}}
        for method, params in requests
    ]
    _, chosen = json.loads(command("serve", input=json.dumps(batch)))
    assert chosen["result"]["action"].startswith("give ")


FROZEN_APP = """
import multiprocessing

import boardrules


def first(view, actions, rules, rng):
    return actions[0]


if __name__ == "__main__":
    multiprocessing.freeze_support()
    multiprocessing.set_start_method("spawn")
    for info in boardrules.games():
        game = boardrules.new(info.name, seed=1)
        seat = game.actors()[0]
        str(game.view(seat)), game.to_svg(seat), game.pick(seat), boardrules.bots.choose(game, seat)
    game = boardrules.new("keezen", seed=1)
    boardrules.bots.choose(game, 0, "expert")
    print(boardrules.tell(game.prompt(0), game, language="fr").split()[0])
    print(boardrules.simulate("qenj", bots=[first, "random"], games=4, workers=2).games)
"""


def test_an_app_that_is_frozen_with_pyinstaller(tmp_path):
    (tmp_path / "app.py").write_text(FROZEN_APP)
    extras = ["numpy", "gymnasium", "pettingzoo", "pyspiel", "open_spiel", "setuptools"]
    without = [f"--exclude-module={name}" for name in extras]  # which makes the build quick
    run(sys.executable, "-m", "PyInstaller", *without, "app.py", cwd=tmp_path)
    (tmp_path / "app.py").unlink()
    assert run(tmp_path / "dist/app/app", cwd=tmp_path).split() == ["Choisissez", "4"]
