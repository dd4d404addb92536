"""What holds for the events, previews, prompts and clicks of every game."""

import functools
import json
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import boardrules
from boardrules import CHANCE, BoardRulesError, IllegalAction, to_data
from boardrules.core.match import in_state
from boardrules.display.speaker import templates
from examples.pig import Pig
from tests.display.folds import FOLDS
from tests.support import GAMES, playout, table
from tests.test_testing import Bids

TABLES = {
    **{name: (name, {}) for name in GAMES},
    "qwixx.characters": ("qwixx.characters", {"players": 5, "sheet": "big_points"}),
    "solitaire": ("qwixx", {"players": 1}),
    "jokers": ("qwixx.cards", {"players": 6, "jokers": True, "refill": "after"}),
    "quick": ("keezen", {"players": 3, "quick_return": True, "jokers": 6}),
    "club": (
        "keezen",
        {
            "players": 8,
            "first": 5,
            "lead": "every_deal",
            "deals": (7, 6),
            "land_on": "not_team",
            "jack_with_partner": False,
            "must_play": False,
        },
    ),
    "opposed": ("qenj", {"arrows": "opposed"}),
    "fwiip": ("fwiip", {"players": 5, "rounds": 4, "house_rules": ["skip", "reverse"]}),
    "fwiip.mega": ("fwiip.mega", {"players": 10, "teams": True, "rounds": 2}),
}
every_table = pytest.mark.parametrize("key", TABLES)


@functools.cache
def played(key, seed=0):
    name, options = TABLES[key]
    return list(playout(table(name, **options), seed, purpose=0.85))


def deciding(key, count):
    games = [game for game in played(key) if game.actors() and game.actors() != (CHANCE,)]
    return [*Random(0).sample(games, min(count, len(games))), games[0], games[-1]]


def facts(events):
    return [(event.code, event.details) for event in events]


@every_table
@pytest.mark.parametrize("seed", range(2))
def test_folding_the_events_gives_the_public_view(key, seed):
    games = played(key, seed)
    fold = FOLDS[games[0].rules.name.partition(".")[0]](games[0].view(None))
    for number, game in enumerate(games[1:]):
        for event in game.events(None, since=number):
            fold.hear(event.code, **event.details)
        for folded, seen in fold.pairs(game.view(None)):
            assert folded == seen, game.history[-1]


@every_table
def test_events_only_grow_and_every_move_has_one(key):
    games, told = played(key), []
    for number, game in enumerate(games[1:]):
        new = game.events(0, since=number)
        assert {event.move for event in new} == {number}
        told += new
    assert games[-1].events(0) == tuple(told)
    assert games[-1].events(0, since=len(games)) == ()
    assert [event.code for event in told].index("game_over") == len(told) - 1
    assert told[-1].details == to_data(games[-1].result())
    assert all(event.message != event.code and "{" not in event.message for event in told)
    assert all(json.loads(json.dumps(event.details)) == event.details for event in told)


def test_the_played_games_reach_every_event_that_needs_no_set_up():
    known, reached = set(), set()
    for key in TABLES:
        for last in (played(key, seed)[-1] for seed in range(2)):
            known |= {code.partition("/")[0] for code in templates(last.rules.spec, "event")}
            reached |= {event.code for event in last.events(None)}
    # A choice of rows is rare, and the tests of that sheet tell it.
    assert known - reached - {"row_chosen", "penalty_wiped"} <= {
        "moved",
        "value_changed",
        "hands_changed",
        "resigned",
        "timeout",
        "left",
        "stopped",
    }


@every_table
def test_a_preview_is_what_then_happens_and_holds_no_secret(key):
    rng = Random(0)
    for game in deciding(key, 25):
        seat = game.actors()[-1]
        twin = in_state(game, game.rules.sample(game.view(seat), rng))
        action = rng.choice(game.legal_actions(seat))
        preview = game.preview(action, seat)
        assert facts(preview) == facts(twin.preview(action, seat)) != []
        assert {event.move for event in preview} == {len(game.history)}
        game = game.apply(action, seat)
        while getattr(game.view(None), "answered", ()):
            game = game.apply(rng.choice(game.legal_actions()))
        happened = facts(game.events(seat, since=preview[0].move))
        for code, details in facts(preview):
            if code == "took":
                assert details["card"] is None
            else:
                assert (code, details) in happened


def reached_by_clicks(game, seat, clicked=()):
    pick = game.pick(seat, clicked)
    assert pick.violation is None, clicked
    assert bool(pick.targets) != (pick.action is not None)
    if pick.action is not None:
        assert 1 <= len(clicked) <= 8
        return {pick.action}
    ids = [target.id for target in pick.targets]
    assert len(set(ids)) == len(ids)
    assert all(target.label and target.label != target.id for target in pick.targets)
    # Dice go in any order, so one order of each choice will do.
    ids = [each for each in ids if not (each.startswith("die:") and clicked and each < clicked[-1])]
    return set().union(*(reached_by_clicks(game, seat, (*clicked, each)) for each in ids))


@every_table
def test_the_clicks_reach_exactly_the_legal_actions(key):
    for game in deciding(key, 20):
        seat = game.actors()[-1]
        assert reached_by_clicks(game, seat) == set(game.legal_actions(seat))


@every_table
def test_any_click_is_taken_or_explained(key):
    rng, games = Random(0), deciding(key, 25)
    ids = {
        "button:done",
        "cell:pink 1",
        "field:x",
        "card:",
        ":",
        "",
        "home:h1 9",
        "end:9",
        "reserve:0",
    }
    for game in games:
        clicked = []
        while targets := game.pick(game.actors()[0], clicked).targets:
            ids |= {target.id for target in targets}
            clicked.append(rng.choice(targets).id)
    codes = set()
    for game in games * 3:
        seat, clicked = game.actors()[0], []
        while (pick := game.pick(seat, clicked)).violation is None:
            offered = [target.id for target in pick.targets]
            clicked.append(rng.choice(offered if offered and rng.random() < 0.6 else sorted(ids)))
            assert (game.pick(seat, clicked).violation is None) == (clicked[-1] in offered) or (
                clicked[-1] == "button:done" and pick.action is not None
            )
        assert (pick.targets, pick.action) == ((), None)
        codes.add(pick.violation.code)
    assert codes - {"not_a_target"}


class Breaks:
    def __iter__(self):
        raise RuntimeError


JUNK = st.recursive(
    st.none() | st.integers() | st.floats() | st.text() | st.just(Breaks()),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
)


@given(key=st.sampled_from(sorted(TABLES)), seat=st.integers(-2, 2) | JUNK, picked=JUNK)
def test_pick_never_raises(key, seat, picked):
    for game in (played(key)[0], deciding(key, 0)[0], played(key)[-1]):
        pick = game.pick(seat, picked)
        assert [bool(pick.targets), bool(pick.action), bool(pick.violation)].count(True) == 1
        json.dumps(to_data(pick))


@every_table
def test_a_prompt_is_for_those_who_act_and_its_id_is_everyones(key):
    games = played(key)
    for game in (*games[:12], *deciding(key, 6), games[-1]):
        prompts = {seat: game.prompt(seat) for seat in (None, CHANCE, *range(game.rules.players))}
        assert len({prompt.id for prompt in prompts.values()}) == 1
        for seat, prompt in prompts.items():
            assert (prompt.code == "over") == game.is_terminal()
            assert (prompt.code in ("waiting", "over")) == (seat not in game.actors())
            assert prompt.message != prompt.code
    early = games[:40]
    ids = [game.prompt(None).id for game in early]
    assert [*map(ids.index, ids)] == [
        [g.prompt_number for g in early].index(g.prompt_number) for g in early
    ]
    loaded = boardrules.from_json(early[-1].to_json())
    assert loaded.prompt(0).id == ids[-1]


def test_an_id_tells_two_lines_of_play_apart_where_a_number_does_not():
    rolled = table("qwixx", "*: roll w1 w4 r2 y5 g3 b6", "1: pass")
    one, other = rolled.apply("red 5"), rolled.apply("red 5").undo().apply("pass")
    assert one.prompt_number == other.prompt_number
    assert one.check("pass", at=one.prompt(1).id) is None
    assert other.check("pass", at=one.prompt(1).id).code == "stale_move"


def test_a_users_game_has_plain_stand_ins():
    game = boardrules.new(Pig(goal=5), chance="manual")
    assert (game.prompt(0).code, game.prompt(1).message) == ("your_turn", "Waiting for Player 1")
    assert to_data(game.pick(0).targets) == [{"id": "button:roll", "label": "roll"}]
    assert game.pick(0, ["button:roll"]).action == "roll"
    assert game.pick(0, ["button:hold"]).violation == game.check("hold")
    assert facts(game.preview("roll")) == [("moved", {"seat": 0, "action": "roll"})]
    assert game.apply("roll").prompt(CHANCE).details == {"due": "roll d?"}
    assert facts(game.apply("roll").preview("roll d5")) == [
        ("moved", {"seat": -1, "action": "roll d5"})
    ]
    game = game.apply("roll").apply("roll d5").apply("hold")
    assert [boardrules.tell(event, game, names=["Ada", "Bo"]) for event in game.events(1)] == [
        "Ada: roll",
        "chance: roll d5",
        "Ada: hold",
        "The game is over: goal reached. Ada wins",
    ]


def test_a_users_secrets_and_sealed_answers_are_kept():
    game = boardrules.new(Bids(), chance="manual").apply("roll d3").apply("bid 2", 1)
    assert facts(game.events(1)) == [
        ("moved", {"seat": -1, "action": "roll d?"}),
        ("answered", {"seat": 1}),
    ]
    assert facts(game.apply("bid 1").events(None, since=2)) == [
        ("answered", {"seat": 0}),
        ("moved", {"seat": 0, "action": "bid 1"}),
        ("moved", {"seat": 1, "action": "bid 2"}),
        ("game_over", {"winners": [0], "reason": "done"}),
    ]


def test_events_since_ask_nothing_of_the_earlier_moves():
    asked = []

    class Counting(Pig):
        def actors(self, state):
            asked.append(state)
            return super().actors(state)

    *_, game = playout(boardrules.new(Counting(), seed=1))
    asked.clear()
    assert game.events(0, since=len(game.history) - 1)
    assert len(asked) <= 3 < len(game.history) / 20


def test_bad_arguments():
    game = boardrules.new("qwixx")
    for since in (-1, 1.0, None):
        with pytest.raises(BoardRulesError, match="since must be a number of moves"):
            game.events(0, since)
    for call in (lambda: game.events(2), lambda: game.prompt("0"), lambda: game.preview("red 1")):
        with pytest.raises(IllegalAction):
            call()
    assert [game.pick(seat).violation.code for seat in (None, CHANCE)] == [
        "unknown_seat",
        "not_your_turn",
    ]
    assert game.apply("pass", 0).pick(0).violation.code == "not_your_turn"
    with pytest.raises(BoardRulesError, match="tell takes a violation"):
        boardrules.tell(7.5, game)


@pytest.mark.parametrize(
    "key", ["qwixx.cards", "jokers", "keezen", "quick", "club", "fwiip", "fwiip.mega"]
)
def test_a_deal_or_a_taken_card_is_told_to_its_seat_alone(key):
    game, told = played(key)[-1], set()
    history = game.history
    for viewer in (None, 0, 1):
        for event in game.events(viewer):
            own = event.details.get("seat") == viewer
            if event.code == "dealt":
                assert event.details["cards"] == (
                    [*history[event.move].action.cards] if own else None
                )
                told.add(own)
            if event.code == "took" and "slot" in event.details:
                assert (event.details["card"] is not None) == own
    assert told == {True, False}


def test_a_resignation_ends_with_its_result():
    game = table("qenj").resign(1, "timeout")
    assert facts(game.events(None))[-1] == ("game_over", {"winners": [0], "reason": "timeout"})
