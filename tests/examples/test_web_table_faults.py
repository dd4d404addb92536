"""The web table when a bot fails, a worker dies, or the server is told to stop."""

import contextlib
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import attrs
import pytest

from boardrules import BoardRulesError
from examples import pig
from tests.examples.web import moves, new_table, play, serving
from tests.support import ROOT

pytestmark = pytest.mark.integration


def moody(view, actions, rules, rng):
    """Plays, unless a file in the server's folder asks for a fault."""
    folder = Path(os.environ["FAULTS"])
    if (folder / "raise").exists():
        raise BoardRulesError("the bot's secret fault")
    if (folder / "die").exists():
        os._exit(1)
    with contextlib.suppress(FileNotFoundError):
        (folder / "die once").unlink()
        os._exit(1)
    return pig.hold_at_20(view, actions, rules, rng)


MOODY = attrs.evolve(pig.SPEC, heuristic=moody, expert=moody)


@pytest.fixture
def server(tmp_path, offer):
    """A server with two plug-ins, in a process group of its own as in a terminal."""
    site = offer(pig=f"{__name__}:MOODY", tricks="examples.tricks:SPEC")
    path = os.pathsep.join([str(site), *filter(None, [os.environ.get("PYTHONPATH")])])
    env, log = {**os.environ, "FAULTS": str(tmp_path), "PYTHONPATH": path}, tmp_path / "log"
    with (
        log.open("w") as file,
        serving(tmp_path / "db", env=env, stderr=file, start_new_session=True) as client,
    ):
        client.log = log.read_text
        yield client


def wait_until(server, link, is_so):
    table = server.get(link).json()
    while not is_so(table):
        table = server.get(link, params={"known": table["version"], "wait": 30}).json()
        assert table is not None, "no news came"
    return table


def bot_has_moved(server, link):
    return any(move.startswith("0: ") for move in moves(server, link))


@pytest.mark.parametrize(
    ("bot", "fault", "logged"),
    [
        ("heuristic", "raise", "BoardRulesError: the bot's secret fault"),
        ("expert", "raise", "BoardRulesError: the bot's secret fault"),
        ("expert", "die", "BrokenProcessPool: "),
    ],
)
def test_a_bot_that_fails_is_seen_and_plays_on_once_it_can(server, tmp_path, bot, fault, logged):
    (tmp_path / fault).touch()
    _, link = new_table(server, "pig", bot, None)
    table = wait_until(server, link, lambda table: table["stuck"])
    assert table["moves"] == 0
    assert "secret" not in server.get(link).text
    assert logged in server.log()
    assert server.log().count("cannot move") == 1
    (tmp_path / fault).unlink()
    wait_until(server, link, lambda table: not table["stuck"])
    assert bot_has_moved(server, link)


def test_the_page_says_that_a_bot_fails_and_the_game_can_be_stopped(
    server, tmp_path, visit, expect
):
    (tmp_path / "raise").touch()
    _, link = new_table(server, "pig", "heuristic", None)
    notice = visit(link).get_by_text("A bot cannot move")
    expect(notice).to_be_visible()
    assert server.post(f"{link}/stop").json()["over"]
    expect(notice).to_be_hidden()


def test_a_worker_that_dies_is_replaced_for_bots_and_for_hints(server, tmp_path):
    (tmp_path / "die once").touch()
    _, link = new_table(server, "pig", "expert", None)
    wait_until(server, link, lambda table: table["targets"])
    assert bot_has_moved(server, link)
    assert "a worker process died" in server.log()
    assert "cannot move" not in server.log()
    (tmp_path / "die").touch()
    reply = server.get(f"{link}/hint")
    assert (reply.status_code, reply.json()["code"]) == (503, "worker_died")
    (tmp_path / "die").unlink()
    assert server.get(f"{link}/hint").json()["move"] == "roll"


def test_a_bot_plays_a_game_without_a_heuristic(server):
    for bot in "easy", "heuristic":
        _, link = new_table(server, "tricks", bot, None)
        server.get(link).raise_for_status()
        assert bot_has_moved(server, link)


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM], ids=["ctrl-c", "terminate"])
def test_a_signal_to_stop_answers_the_pages_that_wait_and_ends_quietly(server, how):
    link, _ = new_table(server, "pig", None, None)
    server.get(f"{link}/hint").raise_for_status()  # so that a worker is running
    known = {"known": server.get(link).json()["version"], "wait": 50}
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(server.get, link, params=known)
        with pytest.raises(TimeoutError):
            waiting.result(0.5)
        (os.killpg if how == signal.SIGINT else os.kill)(server.process.pid, how)
        assert (waiting.result(30).status_code, waiting.result().json()) == (200, None)
    assert server.process.wait(30) == (0 if how == signal.SIGINT else -how)
    time.sleep(0.5)  # Python's warning of leaks comes from a process that ends later
    assert [line for line in server.log().splitlines() if not line.startswith("INFO")] == []


def test_tables_in_memory_keep_every_answer_and_leave_no_file():
    with serving(":memory:") as server, ThreadPoolExecutor(6) as pool:
        links = new_table(server, "qwixx", *[None] * 6)
        list(pool.map(lambda link: play(server, link, "pass"), links))
        table = server.get(links[0]).json()
        assert (table["moves"], table["prompt"]) == (1 + 6, 2)  # a roll, and every answer to it
    assert not list(ROOT.glob("*memory*"))


def test_a_database_is_the_file_of_that_very_name_and_a_blank_name_is_refused(tmp_path):
    from examples.web_table.store import Store

    Store(str(tmp_path / "50% #1.db"))
    assert [file.name for file in tmp_path.iterdir()] == ["50% #1.db"]
    command = [sys.executable, "-m", "examples.web_table", "--port=0", "--database="]
    ran = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert (ran.returncode, ran.stderr) == (1, "cannot use : unable to open database file\n")
