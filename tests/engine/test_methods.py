"""What the methods do, through ``Engine.handle``."""

import json
import sys
from random import Random

import pytest
from jsonschema import Draft202012Validator

import boardrules
from boardrules import CHANCE, Engine, qwixx
from boardrules.core import history
from boardrules.engine import requests, tables
from boardrules.schemas.methods import METHODS, PARAMS
from examples import pig
from tests.cli import mine
from tests.engine.support import Client, line, parsed, validator
from tests.support import EVERY_GAME, GAMES, playout

ROLL = "roll w3 w4 r1 y1 g1 b1"


@pytest.mark.parametrize("name", EVERY_GAME)
def test_a_game_by_clicks_against_a_bot_with_a_restart(name):
    client, rng = Client(name), Random(1)
    status, restarted = client("new", game=name, seed=1), False
    for turn in range(20_000):
        client.game = name if turn < 4 or turn % 97 == 0 or status["result"] else None
        if client.game:
            client("screen", seat=0, language="nl", since=max(0, status["moves"] - 4))
        if status["result"]:
            break
        if turn == 4:
            record, seen = client("save")["record"], client("screen", seat=0)
            client, restarted = Client(), True
            assert client("load", record=record, seed=1) == status
            assert client("screen", seat=0) == seen
        if (seat := status["actors"][0]) == 0:
            status = client.click(0, rng)
        else:
            status = client("apply", seat=seat, **client("choose", seat=seat, seed=1))
    end = boardrules.from_json(json.dumps(client("save")["record"]))
    assert restarted
    assert status["result"] == boardrules.to_data(end.result()) is not None


def test_every_method():
    client = Client("qwixx")
    assert [game["name"] for game in client("games")] == GAMES
    assert client("games", language="nl")[0]["form"]["properties"]["players"]["title"] == "Spelers"
    start = client("new", game="qwixx", options={"players": 3.0}, chance="manual", seed=None)
    assert start == {"moves": 0, "prompt_number": 0, "actors": [CHANCE], "result": None}
    asked = client("screen", seat=CHANCE)
    assert (asked["actions"], asked["targets"]) == ([], [])
    assert asked["prompt"] != client("screen")["prompt"]
    rolled = client("apply", action=ROLL, at=asked["prompt"]["id"])
    assert rolled["actors"] == [0, 1, 2]
    assert client("check", action="red 7", seat=1) is None
    refusal = client("check", action="red 8", seat=1, language="fr")
    assert refusal["code"] == "not_white_sum"
    assert refusal["message"] != client("check", action="red 8")["message"]
    error = client.error("apply", action="red 8", seat=1, language="fr")
    assert (error["code"], error["data"]) == (1, {"error": "IllegalAction", "violation": refusal})
    assert client.error("apply", action="pass", at=0)["data"]["violation"]["code"] == "stale_move"
    assert client("pick", seat=0, clicks=["nowhere"])["violation"]["code"] == "not_a_target"
    legal = {"pass", "red 7", "yellow 7", "green 7", "blue 7"}
    for seconds in (1e-9, 0.05):
        advice = client("analyse", seat=0, seconds=seconds)
        assert {each["action"]["notation"] for each in advice} == legal
    assert client("choose", seat=0, bot="mcts:2")["action"] in legal
    for back, params in (("undo", {}), ("retract", {"seat": 1})):
        assert client("apply", action="red 7", seat=1)["actors"] == [0, 2]
        assert client(back, **params) == rolled
    assert client("leave", seat=2)["result"] is None
    ended = client("resign", seat=0, reason="timeout")
    assert ended["result"] == {"winners": [1], "reason": "timeout"}
    client("undo")
    assert client("stop")["result"]["reason"] == "stopped"
    assert client("screen", parts=["scores"]).keys() == {*start, "scores"}
    assert client("close") is None
    assert client.error("save")["data"]["field"] == "table"
    problems = client.error("new", game="qwixx", options={"players": 99})["data"]["violations"]
    assert [each["details"]["field"] for each in problems] == ["players"]


def test_a_hidden_card_changes_nothing_that_another_seat_is_told():
    def told(card, seat):
        client, hands = Client(), [["A", "7"], [card, "5"], ["2", "3"], ["8", "9"]]
        client("new", game="keezen", seed=1, position={"hands": hands})
        screen = client("screen", seat=seat)
        clicks = [[each["id"]] for each in screen["targets"]] + [["card:K"], ["card:Q"]]
        return [
            screen,
            *(client.send("pick", seat=seat, clicks=each) for each in clicks),
            *(
                client.send(method, seat=seat, action=action)
                for method in ("check", "apply")
                for action in ("K enter", "Q 0>12", "give K", "fold")
            ),
        ]

    for seat in (0, 2, None, CHANCE):
        assert told("K", seat) == told("Q", seat)
    assert told("K", 1) != told("Q", 1)


def test_a_sealed_answer_stays_sealed():
    def screen(answer):
        client = Client()
        client("new", game="qwixx", chance="manual")
        client("apply", action=ROLL)
        return client("apply", action=answer, seat=1), client("screen", seat=0)

    assert screen("red 7") == screen("pass")


def test_a_given_game_and_bot():
    client = Client(pig.SPEC, games=[pig.SPEC], bots={"last": lambda v, acts, *_: acts[-1]})
    assert client("games")[-1]["name"] == "pig"
    status, rng = client("new", game="pig", options={"goal": 10}, seed=1), Random(1)
    last = client("screen", seat=0)["actions"][-1]["notation"]
    assert client("choose", seat=0, bot="last") == {"action": last}
    while not status["result"]:
        status = client.click(status["actors"][0], rng)
    assert client("load", table="u", **client("save")) == status


def test_given_rules_keep_their_options():
    client = Client(games=[mine.RULES])
    assert (client("games")[0]["players"], client("games")[0]["options"]) == ([3], {})
    assert "players" in client.error("new", game="qwixx", options={"players": 2})["message"]
    assert client("new", game="qwixx", chance="manual")["moves"] == 0
    for action in (ROLL, "red 7", "pass", "pass"):
        client("apply", action=action)
    client("load", table="u", **client("save"))
    assert client("screen", table="u")["scores"] == [11, 0, 0]


@pytest.mark.parametrize(
    "given", [{"games": [mine.RULES, qwixx.SPEC]}, {"bots": None}, {"bots": {"a": 1}}]
)
def test_what_an_engine_cannot_be_given(given):
    with pytest.raises(boardrules.BoardRulesError, match=r"bot|two of the games"):
        Engine(**given)


def test_a_variants_record_needs_the_variant_only_for_its_functions():
    client = Client(games=[mine.LONG, mine.RACE])
    statuses = [client("new", table=name, game=name) for name in ("qwixx.long", "qwixx.race")]
    long, race = (client("save", table=name) for name in ("qwixx.long", "qwixx.race"))
    assert [Client()("load", **long), client("load", **race)] == statuses
    assert "holds no code" in Client().error("load", **race)["message"]


def test_a_request_names_no_module_and_no_file(tmp_path, monkeypatch):
    (tmp_path / "named.py").write_text("X = 1")
    (record := tmp_path / "game.json").write_text(boardrules.new("qwixx").to_json())
    monkeypatch.syspath_prepend(tmp_path)
    client, data = Client(), json.loads(record.read_text())
    client("new", game="qwixx")
    variant = {"base": "named:X", "functions": [], "start": None}
    errors = [
        client.error("new", table="u", game="named:X"),
        client.error("new", table="u", game="qwixx", options={"rule": "named:X"}),
        client.error("load", table="u", record=str(record)),
        client.error("load", table="u", record={**data, "game": "named:X", "variant": variant}),
        client.error("load", table="u", record={**data, "options": {"rule": "named:X"}}),
        *(client.error("choose", seat=0, bot=bot) for bot in ("named:X", "named.bot")),
    ]
    assert {error["code"] for error in errors} == {1}
    assert errors[-1]["data"]["violations"][0]["details"]["cause"] == "unknown_bot"
    assert "named" not in sys.modules


def test_large_numbers_lose_nothing():
    huge = boardrules.variant("qwixx", "huge", scores=lambda view, scores: [2**53 + 1, 2**53 - 1])
    client = Client(games=[huge])
    assert parsed(client.engine.handle(line("games", id=2**53 - 1)))["id"] == 2**53 - 1
    assert client.error("new", game="huge", tags={"n": [-(2**53)]})["data"]["field"] == "tags"
    tags = {"n": 2**53 - 1, "text": "12345678901234567890 NaN", "x": 0.1 + 0.2, "far": 1e300}
    client("new", game="huge", tags=tags, seed=2**70)
    assert client("save")["record"]["tags"] == tags
    assert client("screen", parts=["scores"])["scores"] == ["9007199254740993", 2**53 - 1]
    stored = boardrules.new("qwixx").tagged(n=2**53 + 1)
    client("load", table="u", record=stored.to_json())
    client("load", table="v", **client("save", table="u"))
    assert boardrules.from_json(client("save", table="v")["record"]) == stored


def test_the_limits(monkeypatch):
    client = Client()
    client("new", game="qwixx")
    assert client.error("analyse", seat=0, seconds=10.5)["data"]["field"] == "seconds"
    assert client.error("choose", seat=0, bot="mcts:2001")["data"]["field"] == "bot"
    assert client.error("new", table="t" * 201, game="qwixx")["data"]["field"] == "table"

    def batch(*lines):
        return parsed(client.engine.handle(f"[{','.join(lines)}]"))

    check, choose = line("check", table="t", action="pass"), line("choose", table="t", seat=0)
    for request, most in ((check, 1000), (choose, 20)):
        assert ["result" in each for each in batch(*[request] * most)] == [True] * most
        assert batch(*[request] * (most + 1))["error"]["code"] == -32600
    monkeypatch.setattr(requests, "MAX_BATCH_REPLY", 100)
    assert "full" in batch(line("save", table="t"), line("close", table="t"))[1]["error"]["message"]
    monkeypatch.setattr(tables, "MAX_TABLES", 1)
    assert "the most" in client.error("new", table="u", game="qwixx")["message"]
    client("close")
    client("new", table="u", game="qwixx")


@pytest.mark.parametrize("name", ["qwixx", "keezen", "qenj", "fwiip"])
def test_fuzzed_requests_are_answered_and_an_error_changes_nothing(name):
    rng, client = Random(1), Client()
    client("new", game=name, seed=1)
    deep = json.loads('{"a":' * 200 + "1" + "}" * 200)
    odd = [None, True, -1, 0, 1, 2**80, 0.5, 1e300, "", "pass", "\ud800", "9" * 5000, [], ["x"]]
    odd += [{}, deep, {"notation": 1}, {"players": 2**80}, {"names": [1]}, {"self": 1, "": 2}]
    record, outcomes = client("save")["record"], set()
    usual = {"table": "t", "game": name, "seat": 0, "seconds": 0.001, "record": record}
    matches = client.engine._tables.matches
    for _ in range(1000):
        method = rng.choice([each for each in METHODS if each not in ("analyse", "games")])
        required, optional = METHODS[method]
        params = {field: usual.get(field, "pass") for field in required}
        params["table"] = "u" if method in ("new", "load", "close") else "t"
        params[rng.choice([*required, *optional * 2, rng.choice([*PARAMS])])] = rng.choice(odd)
        if method == "load" and rng.random() < 0.7:
            params["record"] = {**record, rng.choice([*record, "position"]): rng.choice(odd)}
        text, before = line(method, **params), dict(matches)
        if rng.random() < 0.1:
            cut = rng.randrange(len(text))
            text = text[:cut] + rng.choice('{["\\,') + text[cut + 1 :]
        outcomes.add(code := parsed(client.engine.handle(text)).get("error", {}).get("code"))
        assert code != -32603, text
        assert code is None or matches == before
        matches.pop("u", None)
        if matches["t"].is_terminal():
            client("undo")
    assert outcomes >= {None, 1, -32602, -32700}


def test_the_schemas_take_batches_and_refuse_what_is_wrong():
    request, reply = (
        Draft202012Validator(boardrules.schema("qwixx", kind)) for kind in ("request", "reply")
    )
    batch = f"[{line('new', table='t', game='qwixx')}, {line('undo', table='t')}]"
    request.validate(json.loads(batch))
    reply.validate(replies := json.loads(Engine().handle(batch)))
    wrong = [line("fly"), line("save"), line("save", table="t", seat=0), "[]"]
    wrong += [line("new", table="t", game="qwixx", options={"players": 99})]
    assert not any(request.is_valid(json.loads(each)) for each in wrong)
    assert not any(map(reply.is_valid, [{**replies[0], **replies[1]}, {**replies[0], "result": 1}]))
    assert not validator("qwixx", "reply", "ScreenResult").is_valid(
        {**replies[0]["result"], "view": {}}
    )


def test_a_screen_after_an_undo_reads_only_recent_moves(monkeypatch):
    games, client = [*playout(boardrules.new("keezen", chance="manual"))][:400], Client()
    ids = [game.prompt(None).id for game in games]  # each is hashed from the start
    client("load", record=games[-1].to_json())
    client("screen", parts=["prompt"])
    counts, log_of = [], history.log_of
    monkeypatch.setattr(
        history, "log_of", lambda *given: counts.append(given[-1]) or log_of(*given)
    )
    for expected in reversed(ids[:-1]):
        client("undo")
        assert client("screen", parts=["prompt"])["prompt"]["id"] == expected
    assert max(counts) < 100 < len(games)
