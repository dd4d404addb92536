"""The wheel under Pyodide. In Node: JavaScript's own values. In Chromium: the static page."""

import functools
import json
import shutil
import sys
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from xml.etree import ElementTree

import pytest

import boardrules
from tests.examples.conftest import browser, expect  # noqa: F401
from tests.support import GAMES, ROOT
from tests.test_packaging import copy_project, run

pytestmark = pytest.mark.integration

PYODIDE = "pyodide@314.0.8"
# The page gives no seed, so its requests get one here.
SEEDED = """{
    const stringify = JSON.stringify;
    JSON.stringify = (value, ...rest) => {
        if (["new", "choose"].includes(value?.method)) value.params = { ...value.params, seed: 7 };
        return stringify(value, ...rest);
    };
}"""
DIRECT_CALLS = """
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
await pyodide.loadPackage(wheels);
const boardrules = pyodide.pyimport("boardrules");
const data = (value) => boardrules.to_data(value).toJs({ dict_converter: Object.fromEntries });

let game = boardrules.new.callKwargs("qwixx", { players: 2, seed: 7 });
const names = ["Ada", "Bo"];
const targets = data(game.pick(0, [])).targets;
game = game.apply(game.pick(0, [targets[0].id]).action, 0);

const tell = (event) => boardrules.tell.callKwargs(event, game, { language: "nl", names });
const told = Array.from(game.events(null), tell); // null is a spectator
const picture = game.to_svg.callKwargs(null, { language: "nl", names });

const keezen = boardrules.new.callKwargs("keezen", {
  players: 2, teams: null, seed: null, position: null,
});
const cast = { characters: ["miss-take", null], position: { active: 1 } };
const characters = boardrules.new.callKwargs("qwixx.characters", cast);
const loaded = boardrules.from_json.callKwargs(game.to_json(), { seed: null, rules: null });
const cards = { Q: ["forward 14", "back 2"] };
const lucky = [[5, 8], [7, 11]];
const loop = [];
loop.push(loop, loop);
const refusal = (job) => { try { job(); } catch (error) { return error.type; } };
console.log(JSON.stringify({
  nested: [
    boardrules.new.callKwargs("keezen", { cards, seed: 1 }).to_json(),
    boardrules.new.callKwargs("qwixx.longo", { lucky, seed: 1 }).to_json(),
  ],
  endless: [
    refusal(() => boardrules.new.callKwargs("keezen", { cards: { Q: loop } })),
    refusal(() => game.tagged.callKwargs({ loop })),
  ],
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


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The static page with Pyodide and the wheels, got as the manual says."""
    if not (npm := shutil.which("npm")):
        pytest.fail("this test needs Node.js 18 or later, with npm")
    project = copy_project(tmp_path_factory.mktemp("project"))
    site = tmp_path_factory.mktemp("site")
    for name in ("index.html", "page.js"):
        shutil.copy(ROOT / "examples/static_page" / name, site)
    run(npm, "install", "--prefix", ".", "--no-audit", "--no-fund", PYODIDE, cwd=site)
    run(sys.executable, "-m", "pip", "wheel", "--wheel-dir", "wheels", project, cwd=site)
    (site / "wheels.txt").write_text("".join(f"{path.name}\n" for path in site.glob("wheels/*")))
    return site


@pytest.fixture
def address(site):
    files = functools.partial(SimpleHTTPRequestHandler, directory=site)
    with ThreadingHTTPServer(("127.0.0.1", 0), files) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def test_the_manual_names_the_pyodide_that_is_tested():
    assert PYODIDE in (ROOT / "docs/any-language.md").read_text("utf-8")


def test_the_static_page_plays_by_clicks(address, browser, expect):  # noqa: F811
    page, faults, asked = browser.new_page(), [], []
    page.on("pageerror", faults.append)
    page.on("request", lambda request: asked.append(request.url))
    page.add_init_script(SEEDED)
    page.goto(address)
    expect(page.locator("#start")).to_be_enabled(timeout=120_000)
    assert page.locator("#game option").count() == len(GAMES)
    assert all(url.startswith(address) for url in asked)
    asked.clear()

    game = boardrules.new("qwixx", seed=7)
    page.click('[data-target="cell:red 12"]')  # the white dice make 3
    expect(page.locator("#problem")).to_have_text(str(game.pick(0, ["cell:red 12"]).violation))

    for name in ("qwixx", "fwiip"):  # a move of one click, and one of several
        page.select_option("#game", name)
        page.click("#start")
        game = boardrules.new(name, seed=7)
        while not game.is_terminal():
            seat = game.actors()[0]
            action = boardrules.bots.choose(game, seat, "heuristic", 7)
            for number, click in enumerate(clicks := game.clicks(action, 0) if seat == 0 else ()):
                if click.startswith("button:"):
                    labels = {each.id: each.label for each in game.pick(0, clicks[:number]).targets}
                    page.locator("#buttons").get_by_text(labels[click], exact=True).click()
                else:
                    page.locator(f'.legal[data-target="{click}"]').first.click()
            game = game.apply(action, seat)
        told = [boardrules.tell(event, game) for event in game.events(0)]
        expect(page.locator("#events li")).to_have_text(told[::-1])
        expect(page.locator("#prompt")).to_have_text(str(game.prompt(0)))
    assert faults == asked == []


def test_javascript_calls_the_library_with_its_own_values(site):
    wheels = json.dumps([str(path) for path in site.glob("wheels/*")])
    (site / "main.mjs").write_text(f"const wheels = {wheels};\n{DIRECT_CALLS}", "utf-8")
    seen = json.loads(run("node", "main.mjs", cwd=site, encoding="utf-8").splitlines()[-1])

    keezen = boardrules.new("keezen", cards={"Q": ["forward 14", "back 2"]}, seed=1)
    longo = boardrules.new("qwixx.longo", lucky=[[5, 8], [7, 11]], seed=1)
    assert seen["nested"] == [keezen.to_json(), longo.to_json()]
    assert seen["endless"] == ["InvalidSetup"] * 2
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
