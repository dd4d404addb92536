"""The web table's routes, on a real server on this machine."""

import contextlib
import json
import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

import boardrules
from tests.examples.web import (
    OFFERED,
    against_bots,
    arrange,
    legal,
    moves,
    new_table,
    play,
    serving,
)
from tests.support import ROOT

pytestmark = pytest.mark.integration
ROLL = "*: roll w3 w4 r1 y2 g5 b6"


def feed(table):
    return [event["text"] for event in table["feed"]]


def targets(table):
    return [target["id"] for target in table["targets"]]


def test_the_page_reads_all_that_a_screen_has(server):
    scripts = "".join(f.read_text("utf-8") for f in ROOT.glob("examples/web_table/static/*.js"))
    read = set(re.findall(r"\b(?:table|frame|news|next|summary)\.(\w+)", scripts))
    read |= set(re.findall(r"\btable\?\.(\w+)", scripts))
    assert set() < server.get(against_bots(server, "qwixx")).json().keys() <= read


def test_the_table_names_no_game_and_uses_nothing_that_browsers_of_2022_lack():
    files = [f for f in (ROOT / "examples/web_table").rglob("*.*") if f.suffix != ".pyc"]
    source = "".join(file.read_text("utf-8") for file in files)
    assert "def create_app" in source
    assert [name for name in OFFERED if name in source.lower()] == []
    assert not re.search(
        r"groupBy|toReversed|toSorted|findLast|:has\(|innerHTML|@container", source
    )


@pytest.mark.parametrize("name", OFFERED)
def test_every_game_is_played_to_its_end_by_notation_and_can_be_played_again(server, name):
    link, rng = against_bots(server, name), Random(1)
    table = server.get(link).json()
    while not table["over"]:
        answer = {"move": rng.choice(legal(server, link)), "prompt": table["prompt"]}
        table = server.post(link, json=answer).raise_for_status().json()
    assert sorted(each["name"] for each in table["places"]) == table["names"]
    assert table["stops"][-1] == table["moves"]
    assert not server.get("/api" + server.post(f"{link}/again").json()["again"]).json()["over"]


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
        assert sorted(moves(server, links[0])[1:]) == [f"{n}: pass" for n in range(6)]
    assert server.post(links[0], json={"move": "pass", "prompt": 1}).json()["code"] == "stale_move"


def test_a_table_survives_a_restart(tmp_path):
    with serving(tmp_path / "db") as server:
        link, _ = new_table(server, "qwixx", None, "random")
        table = server.post(link, json={"move": "pass", "prompt": 1}).json()
    with serving(tmp_path / "db") as server:
        assert server.get(link).json() == table
        assert server.post(link, json={"move": "pass", "prompt": 2}).json()["prompt"] == 4


def test_no_response_changes_with_another_seats_secret(server):
    def responses(hand):
        link, _ = new_table(server, "fwiip", None, None)
        arrange(server, "fwiip", "*: draw 2 2 3 3 4 4", f"*: draw {hand}")
        replies = [server.post(f"{link}/pick", json={"picked": [f"card:{n}"]}) for n in (2, 7)]
        replies += [server.post(link, json={"move": move, "prompt": 2}) for move in ("7", "2", "2")]
        replies += [server.get(link), server.get(link[4:]), server.post(f"{link}/resign")]
        return [r.text for r in (*replies, *(server.get(f"{link}/frames/{n}") for n in range(5)))]

    one = responses("1 5 5 6 7 X")
    assert one == responses("2 2 2 3 3 3")
    assert "card:4" in json.loads(one[3])["picture"]  # the seat's own hand is there


def test_no_response_changes_with_a_sealed_answer_even_after_a_resignation(server):
    def responses(answer):
        link, _ = new_table(server, "qwixx", None, None)
        arrange(server, "qwixx", ROLL, f"1: {answer}")
        replies = [server.get(link), server.post(f"{link}/resign")]
        return [r.text for r in (*replies, *(server.get(f"{link}/frames/{n}") for n in range(4)))]

    assert responses("red 7") == responses("pass")


def test_a_sealed_answer_is_taken_back_and_the_others_are_sent_the_change(server):
    one, two, three = new_table(server, "qwixx", None, None, None)
    arrange(server, "qwixx", ROLL, options={"players": 3})
    assert play(server, one, "red 7")["retractable"] == "Cross red 7"
    known = {"known": server.get(three).json()["version"]}
    assert server.get(three, params=known).json() is None
    assert "cell:red 7" in targets(server.post(f"{one}/retract").json())
    play(server, two, "pass")  # as many moves as before
    assert server.get(three, params=known).json()["asked"].startswith("The white dice make 7")
    play(server, one, "blue 7")
    told = " ".join(feed(play(server, three, "pass")))
    assert "P0 crosses blue 7" in told
    assert "red 7" not in told


def test_a_slip_is_taken_back_on_a_score_pad_but_not_once_dice_have_fallen(server):
    pad, solitaire = new_table(server, "qwixx.pad", None) + new_table(server, "qwixx", None)
    assert "cell:red 2" not in targets(play(server, pad, "red 11"))
    assert "cell:red 2" in targets(server.post(f"{pad}/retract").json())
    assert server.post(f"{pad}/retract").status_code == 409
    assert play(server, solitaire, "pass")["retractable"] is None
    assert server.post(f"{solitaire}/retract").status_code == 409


def test_clicks_and_refusals_are_worded_in_the_players_language(server):
    link, _ = new_table(server, "qwixx", None, None)
    arrange(server, "qwixx", ROLL)
    assert (
        server.post(f"{link}/pick", json={"picked": ["cell:red 7"]}).json()["move"]["notation"]
        == "red 7"
    )
    wrong = server.post(f"{link}/pick?language=nl", json={"picked": ["cell:red 8"]})
    typed = server.post(f"{link}?language=nl", json={"move": "red 8", "prompt": 1})
    english = server.post(link, json={"move": "red 8", "prompt": 1})
    assert (wrong.status_code, wrong.json()) == (409, typed.json())
    assert english.json()["code"] == typed.json()["code"]
    assert english.json()["message"] != typed.json()["message"]


def test_everyone_reaches_one_next_table_by_their_own_link_only(server):
    *links, _ = new_table(server, "fwiip", None, None, "random", rounds=3)
    places = server.post(f"{links[0]}/resign").json()["places"]
    assert {each["name"]: each["won"] for each in places} == {"P0": False, "P1": True, "P2": True}
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(lambda link: server.post(f"{link}/again"), links * 2))
    first, second, *repeated = [reply.json()["again"] for reply in replies]
    assert repeated == [first, second]
    assert second[6:] not in replies[0].text + server.get(f"/api{first}").text
    assert [server.get(f"/api{link}").json()["name"] for link in repeated] == ["P0", "P1"]
    server.post(f"/api{first}/resign")
    assert server.get(f"/api{second}").json()["over"]
    with contextlib.closing(sqlite3.connect(server.database)) as db:
        (record,) = db.execute("SELECT record FROM tables ORDER BY id DESC").fetchone()
    assert json.loads(record)["options"]["rounds"] == 3


@pytest.mark.parametrize("name", [name for name in OFFERED if name != "qwixx.pad"])
def test_no_past_frame_says_that_it_is_your_turn(server, name):
    link = against_bots(server, name)
    live = server.get(link).json()
    assert "Your turn" in live["picture"]
    server.post(f"{link}/stop").raise_for_status()
    frame = server.get(f"{link}/frames/{live['moves']}")
    assert "Waiting for P0" in frame.json()["picture"]
    assert "your turn" not in frame.text.lower()


def test_a_set_up_is_tried_out(server):
    def verdict(game, players, **options):
        setup = {"game": game, "players": players, "options": options}
        return server.post("/api/setups", json=setup).json()

    assert verdict("qwixx.characters", 2) == {
        "problem": None,
        "players": [1, 2, 3, 4, 5],
        "idle": ["sheets"],
    }
    assert verdict("qwixx.characters", 2, sheet="connected_a")["idle"] == []
    assert verdict("qwixx.characters", 2, characters=[None, None])["players"] == [1, 2, 3, 4, 5, 6]
    assert verdict("keezen", 4)["idle"] == []
    assert verdict("keezen", 3)["idle"] == ["teams", "swap", "jack_with_partner"]
    assert verdict("qwixx", 1)["idle"] == ["first"]
    teams = verdict("fwiip.mega", 9, teams=True)
    assert re.match("Teams.* 10, 12 or 14 players", teams["problem"])
    assert teams["players"] == [10, 12, 14]
    assert "there is no game 'chess'" in verdict("chess", 2)["message"]


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"game": "chess"}, "there is no game 'chess'"),
        ({"seats": [{"name": "A"}] * 3}, "players must be 2, not 3"),
        ({"seats": [{"name": "A", "bot": "random"}] * 2}, "at least one person"),
        ({"seats": [{"name": "\ud800"}] * 2}, "name: "),
        ({"options": {"seed": 1}}, "the table sets seed itself"),
        ({"options": {"arrows": "\ud800"}}, "arrows must be"),
        ({"seats": [{"name": "A"}, {"name": " \u200b"}]}, "a name cannot be blank"),
        ({"seats": [{"name": "Zoë B"}, {"name": " zoe\u0308  b"}]}, "the same name"),
    ],
    ids=range(8),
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
    assert server.get(f"{link}/frames/99").status_code == 422
    assert server.post(f"{link}/again").json()["code"] == "not_over"
    assert server.post(f"{link}/retract").json()["code"] == "nothing_to_retract"


def test_a_hint_is_a_legal_move_for_a_seat_that_is_to_act(server):
    one, _ = new_table(server, "qwixx", None, None)
    arrange(server, "qwixx", ROLL)
    hint = server.get(f"{one}/hint", params={"language": "nl"}).json()
    assert hint["move"] in legal(server, one)
    assert hint["text"].startswith(("Kruis", "Pas"))
    play(server, one, hint["move"])
    assert server.get(f"{one}/hint").json()["code"] == "not_your_turn"


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("{link}/pick", {"picked": ["\ud800"]}),
        ("{link}/pick", {"picked": ["cell:\ud800 5"]}),
        ("{link}", {"move": "\ud800", "prompt": 1}),
        ("{link}", {"move": {"\ud800": 1}, "prompt": "\ud800"}),
        ("/api/tables", {"game": "qenj", "seats": [{"name": "A"}], "options": {"\ud800": 1}}),
        ("/api/tables", {"game": "\ud800", "seats": [{"name": "A"}]}),
        ("/api/setups", {"game": "\ud800", "players": 2}),
        ("{link}", b"\xff{"),
    ],
    ids=range(8),
)
def test_a_request_that_is_no_sound_text_is_refused_with_a_message(server, path, body):
    link, _ = new_table(server, "qwixx", None, None)
    content = body if isinstance(body, bytes) else json.dumps(body)
    headers = {"Content-Type": "application/json"}
    reply = server.post(path.format(link=link), content=content, headers=headers)
    assert reply.status_code in (409, 422)
    assert reply.json()["message"]


def test_a_page_waits_for_news_and_gets_it_at_once(server):
    one, two = new_table(server, "qwixx", None, None)
    known = {"known": server.get(two).json()["version"]}
    assert server.get(two, params={**known, "wait": 0.05}).json() is None
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(server.get, two, params={**known, "wait": 50})
        with pytest.raises(TimeoutError):
            waiting.result(0.3)
        play(server, one, "pass")
        assert waiting.result(20).json()["moves"] == 2  # the roll and the pass
    assert server.get(two, params={"wait": 61}).status_code == 422


def test_a_bot_takes_over_from_a_person_who_leaves_and_the_last_person_stops_the_game(server):
    one, two, *_ = new_table(server, "qwixx", None, None, "easy", "random")
    gone = server.post(f"{one}/leave").json()
    assert (gone["left"], gone["targets"], gone["over"]) == (True, [], False)
    assert "P0 rolls" in " ".join(feed(gone))
    assert "P1 rolls" in " ".join(feed(play(server, two, "pass")))
    for path in ("leave", "stop", "resign", "retract"):
        assert server.post(f"{one}/{path}").json()["code"] == "already_left"
    places = server.post(f"{two}/leave").json()["places"]
    assert [(each["name"], each["gone"]) for each in places[2:]] == [("P1", "left"), ("P0", "left")]


def test_a_move_that_was_acknowledged_outlives_a_kill_and_the_experts_go_on(server):
    link, *_ = new_table(server, "fwiip.mega", None, *["expert"] * 13)
    move = legal(server, link)[0]
    play(server, link, move)
    with server.stopped():
        assert f"0: {move}" in moves(server, link)
    table = server.get(link).json()
    while not (table["targets"] or table["over"]):
        table = server.get(link, params={"known": table["version"], "wait": 50}).json()
    assert moves(server, link)[-1] != f"0: {move}"


def test_another_table_plays_while_hints_are_worked_out(server):
    (slow, *_), (quick, _) = (
        new_table(server, "fwiip.mega", None, *["random"] * 7, rounds=1000),
        new_table(server, "qwixx", None, "random"),
    )
    with ThreadPoolExecutor(2) as pool:
        hints = [pool.submit(server.get, f"{slow}/hint") for _ in range(2)]
        play(server, quick, "pass")
        assert not any(hint.done() for hint in hints)  # each analyses for a second
        assert all(hint.result().json()["move"] in legal(server, slow) for hint in hints)


def test_only_recent_matches_are_kept_and_the_database_stays_the_truth(tmp_path, monkeypatch):
    from examples.web_table import seating, store

    monkeypatch.setattr(store, "MOST_KEPT", 2)
    ours, theirs = (store.Store(str(tmp_path / "db")) for _ in range(2))
    seats = [{"name": "A", "bot": None}]
    tokens = [ours.add(seating.new_table("qwixx", seats, {}))[0] for _ in range(3)]
    games = [ours.read(token).game for token in tokens]
    assert ours.read(tokens[2]).game is games[2]
    assert ours.read(tokens[0]).game is not games[0]
    for _ in range(3):
        with theirs.changing(tokens[2]) as place:
            place.game = place.game.apply("pass")
    assert (ours.read(tokens[2]).game, ours.read(tokens[2]).stops) == (place.game, place.stops)
    assert place.stops == [1, 2, 4, 5]  # the second pass brings a roll


def test_a_second_look_reads_only_the_latest_moves_of_a_long_game(tmp_path, monkeypatch):
    from examples.web_table import screen, store

    tables, game = store.Store(str(tmp_path / "db")), boardrules.new("keezen", seed=1)
    while len(game.history) < 3 * screen.RECENT:
        game = game.apply(game.legal_actions()[0])
    token = tables.add(store.Table(game, 1, [{"name": name, "bot": None} for name in "ABCD"]))[0]
    first, read = screen.Screen(tables.read(token), "en").version(), []
    rules = type(game.rules)
    redact = rules.redact
    monkeypatch.setattr(rules, "redact", lambda *args: read.append(args) or redact(*args))
    assert screen.Screen(tables.read(token), "en").version() == first
    assert len(read) == screen.RECENT
