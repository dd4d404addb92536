"""The built wheel under Pyodide, in Node: the manual's example, and JavaScript's own values."""

import json
import re
import shutil
import sys
from xml.etree import ElementTree

import pytest

import boardrules
from tests.support import ROOT
from tests.test_packaging import copy_project, run

pytestmark = pytest.mark.integration

PYODIDE = "pyodide@314.0.8"
CHECKS = """
const keezen = boardrules.new.callKwargs("keezen", {
  players: 2, teams: null, seed: null, position: null,
});
const cast = { characters: ["miss-take", null], position: { active: 1 } };
const characters = boardrules.new.callKwargs("qwixx.characters", cast);
const loaded = boardrules.from_json.callKwargs(game.to_json(), { seed: null, rules: null });
console.log(JSON.stringify({
  told,
  picture,
  record: game.to_json(),
  reloaded: loaded.to_json(),
  log: data(game.log(null)),
  prompt: game.prompt(null).code,
  spectator: data(keezen.view(null)).hand,
  unnamed: game.to_svg.callKwargs(null, { names: null }),
  allowed: game.check.callKwargs({ notation: "pass" }, 1, { at: null }) ?? "yes",
  refused: game.check("pass", null).code,
  unclicked: data(game.pick(1, null)).targets.at(-1).id,
  tags: JSON.parse(game.tagged.callKwargs({ names, room: { id: null } }).to_json()).tags,
  cast: JSON.parse(characters.to_json()),
}));
"""


def test_the_wheel_runs_under_pyodide(tmp_path):
    if not (npm := shutil.which("npm")):
        pytest.fail("this test needs Node.js 18 or later, with npm")
    project = copy_project(tmp_path)
    run(sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path, cwd=project)
    pip = [sys.executable, "-m", "pip", "download", "--only-binary=:all:"]
    run(*pip, "attrs", "typing-extensions", cwd=tmp_path)
    run(npm, "install", "--prefix", ".", "--no-audit", "--no-fund", PYODIDE, cwd=tmp_path)
    wheels = json.dumps([str(path) for path in tmp_path.glob("*.whl")])
    page = (ROOT / "docs/browser.md").read_text("utf-8")
    (example,) = re.findall(r"(?ms)^```javascript\n(.*?)^```$", page)
    (tmp_path / "main.mjs").write_text(f"const wheels = {wheels};\n{example}{CHECKS}", "utf-8")
    seen = json.loads(run("node", "main.mjs", cwd=tmp_path, encoding="utf-8").splitlines()[-1])

    game, names = boardrules.new("qwixx", players=2, seed=7), ["Ada", "Bo"]
    game = game.apply(game.pick(0, [game.pick(0).targets[0].id]).action, 0)
    assert seen["record"] == seen["reloaded"] == game.to_json()
    assert seen["log"] == boardrules.to_data(game.log(None))
    assert (seen["prompt"], seen["spectator"]) == ("waiting", [])
    assert (seen["allowed"], seen["refused"]) == ("yes", "unknown_seat")
    assert seen["unclicked"] == "button:pass"
    assert seen["tags"] == {"names": names, "room": {"id": None}}
    assert seen["cast"]["options"]["characters"] == ["miss-take", None]
    assert seen["cast"]["position"] == {"active": 1}
    assert seen["unnamed"] == game.to_svg()
    assert seen["picture"] == game.to_svg(language="nl", names=names)
    assert "Ada" in "".join(ElementTree.fromstring(seen["picture"]).itertext())
    dutch, english = (
        [boardrules.tell(event, game, language=language, names=names) for event in game.events(0)]
        for language in ("nl", "en")
    )
    assert seen["told"] == dutch
    assert not set(dutch) & set(english)
