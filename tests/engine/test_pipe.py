"""``boardrules serve`` through real pipes."""

import json
import os
import subprocess
import sys
from subprocess import PIPE

import pytest

from boardrules.engine.requests import MAX_LINE
from tests.engine.support import line, parsed
from tests.support import ROOT

SERVE = [sys.executable, "-m", "boardrules", "serve"]
NEW = line("new", table="t", game="qwixx", seed=7)
SAVE = line("save", table="t")
ASCII = {**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONIOENCODING": "ascii"}


def served(lines, *flags, **how):
    """The replies. The last line has no end, and the engine must exit with 0 and in silence."""
    given = b"\n".join(each if isinstance(each, bytes) else each.encode() for each in lines)
    done = subprocess.run(
        [*SERVE, *flags], input=given, capture_output=True, cwd=ROOT, env=ASCII, timeout=60, **how
    )
    assert (done.returncode, done.stderr) == (0, b"")
    return [parsed(each) for each in done.stdout.decode().splitlines()]


def test_each_reply_comes_at_once_and_a_notification_gets_none():
    told = {"jsonrpc": "2.0", "method": "apply", "params": {"table": "t", "action": "pass"}}
    told, wrong = json.dumps(told), '{"jsonrpc": "2.0", "method": "fly"}'
    with subprocess.Popen(SERVE, stdin=PIPE, stdout=PIPE, text=True) as engine:

        def ask(*lines):
            print(*lines, sep="\n", file=engine.stdin, flush=True)
            return json.loads(engine.stdout.readline())

        assert ask(NEW)["result"]["moves"] == 1
        reply = ask(told, wrong, f"[{wrong}]", line("screen", id="a", table="t", parts=[]))
        assert (reply["id"], reply["result"]["actors"]) == ("a", [1])
        batch = ask(f"[{line('undo', id=None, table='t')}, {told}, 5, {SAVE}]")
        assert [(r["id"], "result" in r) for r in batch] == [(None, True), (None, False), (1, True)]
        assert engine.communicate()[0] == ""
    assert engine.returncode == 0


def test_a_bad_line_is_answered_and_changes_nothing():
    bad = [
        (b"{", None, -32700, None),
        (b'"\xff"', None, -32700, None),
        (b"", None, -32700, None),
        (b"NaN", None, -32700, None),
        (b"[" * 100_000, None, -32700, None),
        (b"[]", None, -32600, None),
        (b"x" * (2 * MAX_LINE + 9), None, -32600, None),
        (SAVE.replace("2.0", "1.0"), 1, -32600, "jsonrpc"),
        (line("close", id=2**53, table="t"), None, -32600, "id"),
        (line("close", id=True, table="t"), None, -32600, "id"),
        (line("fly"), 1, -32601, "method"),
        (line("_put"), 1, -32601, "method"),
        (line("stop", table="u"), 1, 1, "table"),
        (NEW, 1, 1, "table"),
        (line("stop", table="t", colour=1), 1, -32602, "colour"),
        (line("apply", table="t"), 1, -32602, "action"),
        (line("leave", table="t", seat=True), 1, -32602, "seat"),
    ]
    _, before, *errors, after = served([NEW, SAVE, *(row[0] for row in bad), SAVE])
    found = [(r["id"], r["error"]["code"], r["error"]["data"]["field"]) for r in errors]
    assert found == [row[1:] for row in bad]
    assert after["result"] == before["result"]


def test_utf_8_crlf_and_a_byte_order_mark_on_any_locale():
    new = line("new", table="t", game="qwixx", tags={"names": ["NAME", "\ud800"]})
    replies = served(["\ufeff" + new.replace("NAME", "Zoë\u2028🎲") + "\r", SAVE + "\r"])
    assert replies[1]["result"]["record"]["tags"] == {"names": ["Zoë\u2028🎲", "\ud800"]}


def test_a_users_code_may_print_read_raise_and_exit():
    flags = "--bot a=tests.engine.own:noisy --bot b=tests.engine.own:leaving --bot c=random"
    lines = [
        NEW,
        *(line("choose", table="t", seat=0, bot=bot) + " " * 100_000 for bot in "abc"),
        line("new", table="u", game="broken", chance="manual"),
        line("apply", table="u", action="roll w1 w2 r1 y1 g1 b1"),
        line("apply", table="u", action="red 3"),
        line("save", table="u"),
    ]
    _, a, b, c, _, _, raised, saved = served(
        lines, *flags.split(), "--game", "tests.engine.own:BROKEN"
    )
    assert (a["result"], "result" in c) == ({"action": "pass"}, True)
    assert (b["error"]["code"], b["error"]["data"]) == (-32603, {"error": "SystemExit"})
    assert "ZeroDivisionError" in raised["error"]["message"]
    assert saved["result"]["record"]["moves"] == ["*: roll w1 w2 r1 y1 g1 b1"]


def test_it_exits_quietly_when_its_reader_has_gone():
    with subprocess.Popen(SERVE, stdin=PIPE, stdout=PIPE, stderr=PIPE) as engine:
        engine.stdout.close()
        os.write(engine.stdin.fileno(), f"{NEW}\n".encode())
        assert (engine.wait(60), engine.stderr.read()) == (0, b"")


@pytest.mark.skipif(os.name != "posix", reason="it closes a descriptor of the child")
def test_it_needs_no_standard_error():
    assert served([NEW], preexec_fn=lambda: os.close(2))[0]["result"]["moves"] == 1


@pytest.mark.parametrize("flag", ["--game=no_such_module:X", "--bot=nameless", "--bot=a=nobody"])
def test_a_wrong_flag_is_reported(flag):
    done = subprocess.run([*SERVE, flag], input="", capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (1, "")
    assert flag.split("=")[-1] in done.stderr
