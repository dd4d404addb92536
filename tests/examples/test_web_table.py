"""The web table as a real server on this machine, with real browsers."""

import contextlib
import json
import shutil
import socket
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support import GAMES, ROOT

pytestmark = pytest.mark.integration
NAME = '<b>&"Zoë'
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]


@contextlib.contextmanager
def serving(database):
    import httpx

    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [
        sys.executable,
        "-m",
        "examples.web_table",
        f"--port={port}",
        f"--database={database}",
    ]
    client = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False)
    with subprocess.Popen(command, cwd=ROOT) as process, client:
        try:
            for _ in range(600):
                with contextlib.suppress(httpx.ConnectError):
                    client.get("/")
                    break
                time.sleep(0.1)
            yield client
        finally:
            process.kill()


@pytest.fixture(scope="module")
def database(tmp_path_factory):
    return tmp_path_factory.mktemp("web") / "tables.sqlite3"


@pytest.fixture(scope="module")
def server(database):
    with serving(database) as client:
        yield client


def new_table(server, game, *bots):
    seats = [{"name": f"P{seat}", "bot": bot} for seat, bot in enumerate(bots)]
    links = server.post("/api/tables", json={"game": game, "seats": seats}).json()
    return [link and f"/api{link}" for link in links]


@pytest.mark.parametrize("name", GAMES)
def test_every_game_is_played_to_its_end_against_bots(server, name):
    link, *others = new_table(server, name, None, *["heuristic"] * (7 if "mega" in name else 1))
    table = server.get(link).json()
    while not table["over"]:
        table = server.post(
            link, json={"move": table["actions"][0], "prompt": table["prompt"]}
        ).json()
    assert "Game over" in table["picture"]
    assert set(others) == {None}


def test_answers_that_arrive_at_once_are_all_kept_and_none_twice(server):
    for _ in range(3):
        links = new_table(server, "qwixx", *[None] * 6)
        with ThreadPoolExecutor(12) as pool:
            replies = list(
                pool.map(
                    lambda link: server.post(link, json={"move": "pass", "prompt": 1}), links * 2
                )
            )
        assert sorted(reply.status_code for reply in replies) == [200] * 6 + [409] * 6
        assert sorted(server.get(links[0]).json()["log"][1:]) == [f"P{n}: pass" for n in range(6)]
    assert server.post(links[0], json={"move": "pass", "prompt": 1}).json()["code"] == "stale_move"


def test_a_table_survives_a_restart(tmp_path):
    with serving(tmp_path / "db") as server:
        link, _ = new_table(server, "qwixx", None, "random")
        table = server.post(link, json={"move": "pass", "prompt": 1}).json()
    with serving(tmp_path / "db") as server:
        assert server.get(link).json() == table
        assert server.post(link, json={"move": "pass", "prompt": 2}).json()["prompt"] == 4


def test_no_response_changes_with_another_seats_secret(server, database):
    def responses(hand):
        link, _ = new_table(server, "fwiip", None, None)
        record = {"format": 1, "game": "fwiip", "moves": ["*: draw 2 2 3 3 4 4", f"*: draw {hand}"]}
        with contextlib.closing(sqlite3.connect(database)) as db, db:
            db.execute(
                "UPDATE tables SET record = ? WHERE id = (SELECT max(id) FROM tables)",
                [json.dumps(record)],
            )
        posts = [server.post(link, json={"move": move, "prompt": 2}) for move in ("7", "2", "2")]
        return [reply.text for reply in (*posts, server.get(link), server.get(link[4:]))]

    one = responses("1 5 5 6 7 X")
    assert one == responses("2 2 2 3 3 3")
    assert "draw 2 2 3 3 4 4" in one[1]


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"game": "chess"}, "there is no game 'chess'"),
        ({"seats": [{"name": "A"}] * 3}, "players must be 2, not 3"),
        ({"seats": [{"name": "A", "bot": "random"}] * 2}, "at least one person"),
        ({"seats": [{"name": "\ud800"}] * 2}, "name: "),
        ({"options": {"seed": 1}}, "the table sets seed itself"),
        ({"options": {"arrows": "\ud800"}}, "arrows must be"),
    ],
    ids=range(6),
)
def test_a_bad_table_is_told_why(server, changes, expected):
    body = json.dumps({"game": "qenj", "seats": [{"name": "A"}] * 2, **changes})
    reply = server.post("/api/tables", content=body, headers={"Content-Type": "application/json"})
    assert reply.status_code == 422
    assert expected in reply.json()["message"]


def test_a_bad_move_or_link(server):
    link, _ = new_table(server, "qenj", None, None)
    assert server.post(link, json={"move": [], "prompt": 1}).json()["code"] == "bad_notation"
    assert server.post(link, json={"move": "sit south"}).status_code == 422
    assert server.get(link + "x").status_code == 404


def test_two_browsers_at_one_table(server):
    from playwright.sync_api import expect, sync_playwright

    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    assert chromium, "this test needs Chromium on PATH"
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        zoe, bo = (
            playwright.chromium.launch(executable_path=chromium, args=QUIET).new_page()
            for _ in range(2)
        )

        def sit_down(game, options=None):
            zoe.goto(str(server.base_url))
            zoe.get_by_label("Game").select_option(game)
            zoe.get_by_label("Name of seat 0").fill(NAME)
            if options:
                zoe.get_by_label("Options").fill(json.dumps(options))
            zoe.get_by_role("button").click()
            expect(zoe.locator("#links li").first).to_contain_text(NAME)
            for page, link in zip(
                (zoe, bo), zoe.locator("#links a").all_inner_texts(), strict=True
            ):
                page.goto(link)

        sit_down("qwixx")
        for turn in range(7):  # seat 0 takes its fourth penalty in the seventh
            for page in (bo, zoe, (zoe, bo)[turn % 2]):
                with page.expect_response(lambda response: response.request.method == "POST"):
                    page.get_by_role("button", name="pass").click()
        for page in (zoe, bo):
            expect(page.locator("#picture")).to_contain_text("(four penalties): Player 2 won")
            expect(page.locator("#picture")).to_contain_text(NAME)
            expect(page.locator("#log")).to_contain_text(f"{NAME}: pass")
            expect(page.locator("b")).to_have_count(0)
        expect(zoe.locator("h1")).to_have_text(NAME)

        sit_down("fwiip", {"deck": {"X": 12}})
        zoe.get_by_role("button", name="X6+…").click()
        zoe.get_by_role("button", name="X6+X7").click()
        expect(bo.locator("#picture")).to_contain_text(f"Value in play 13, set by {NAME}")
        expect(bo.locator("#actions button")).to_have_text(["X6+X7", "X7+X7", "X pass"])
