"""Places, stopping early, leaving, and a bot's move for any seat."""

import json
import pickle
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import boardrules
from boardrules import CHANCE, IllegalAction, Result, bots
from boardrules.core.match import in_state
from tests.keezen.support import H, at
from tests.support import EVERY_GAME, GAMES, playout, table

ROLL = "*: roll w2 w3 r1 y1 g1 b1"


def qwixx_with(*crosses):
    """A table at which each seat has so many red crosses."""
    sheets = [{"marks": [f"red {n}" for n in range(2, 2 + count)]} for count in crosses]
    return table("qwixx", players=len(crosses), position={"sheets": sheets})


def test_qwixx_goes_by_score_and_a_stop_lets_the_first_place_win():
    game = qwixx_with(1, 0, 3, 1)
    assert game.standings() == ((2,), (0, 3), (1,))
    assert game.stop().result() == Result((2,), "stopped") == game.stop().view(1).result
    assert qwixx_with(2, 0, 2).stop().result().winners == (0, 2)
    assert str(game.stop().history[-1]) == "*: (stopped)"
    assert game.stop().undo() == game


def test_keezen_goes_by_pawns_at_home_and_then_by_steps_to_go():
    # Seat 1 is far ahead on the ring, but has no pawn at home. Seat 2 is on its start field.
    game = at([["h1"], [12, 13, 14, 15], [32], [], [64]], "5")
    assert game.standings() == ((0,), (1,), (2, 4), (3,))
    assert at([[5], [20], [], [50]], "5").standings() == ((1, 3), (0, 2))


def test_fwiip_goes_by_rounds_and_then_by_who_went_out_last():
    position = {"hands": [["2"], [], ["7", "7"], [], ["3"]], "out": [3, 1], "turn": 0, "value": 5}
    game = table("fwiip", players=5, position={**position, "setter": 2})
    assert game.standings() == ((0, 2, 4), (1,), (3,))
    game = game.apply("out").apply("7").apply("out")
    assert game.standings() == ((2,), (4,), (0,), (1,), (3,))


def test_a_seat_that_is_out_of_fwiip_does_not_share_the_win_after_a_resignation():
    game = table("fwiip", players=3, position={"hands": [["5"], ["7"], []], "out": [2], "turn": 0})
    assert game.resign(0, "timeout").result() == Result((1,), "timeout")
    assert game.resign(0).standings() == ((1,), (2,), (0,))


@pytest.mark.parametrize("version", [2, 3])
def test_an_older_resignation_keeps_its_winners_and_a_new_one_goes_by_progress(version):
    game = at([[5], [20], [33]], "5")  # nobody is home; seats 1 and 2 have gone 4 fields and 1
    assert game.resign(0).result().winners == (1,)
    assert "won_by_score" not in game.resign(0).to_json()
    old = boardrules.from_json(
        json.dumps(json.loads(game.resign(0).to_json()) | {"format": version})
    )
    saved = boardrules.from_json(old.to_json())
    for copy in (old, saved, pickle.loads(pickle.dumps(saved)), saved.rewind(len(old.history))):
        assert copy == old != game.resign(0)
        assert copy.result() == copy.view(1).result == Result((1, 2), "resigned")
        assert copy.standings() == ((1, 2), (0,))
        assert copy.undo().resign(0) == game.resign(0)


def test_a_stop_by_a_seat_is_a_move_of_format_4():
    game = qwixx_with(1, 0)
    record = json.loads(game.stop(1).to_json())
    assert record["moves"] == ["1: (stopped)"]
    assert game.stop(1).undo() == game
    assert game.stop(0).result() == game.stop(1).result() == Result((0,), "stopped")
    with pytest.raises(boardrules.InvalidRecord):
        boardrules.from_json(json.dumps(record | {"format": 3}))


def test_those_who_left_stand_last_and_the_first_to_go_is_lowest():
    game = qwixx_with(4, 3, 2, 1, 0).leave(1).leave(0)
    assert game.left == (1, 0)
    assert game.standings() == ((2,), (3,), (4,), (0,), (1,))
    assert game.resign(2).standings() == ((3,), (4,), (2,), (0,), (1,))
    assert game.stop().result() == Result((2,), "stopped")
    assert game.undo().left == (1,)
    assert game.leave(2).leave(3).result() == Result((4,), "others_left")
    assert table("qwixx", players=1).leave(0).result() == Result((), "others_left")


def test_a_partner_wins_alone_and_a_side_that_has_gone_does_not():
    game = at([[63, *H[1:]], [20], H, []], "A")
    assert game.leave(0).apply("A 63>h1").result() == Result((2,), "all_home")
    assert game.leave(0).apply("A 63>h1").standings() == ((2,), (1, 3), (0,))
    assert game.leave(0).leave(2).result() == Result((1, 3), "others_left")
    alone = at([[47, *H[1:]], [20], [40, 41]], "A").leave(0)
    assert alone.apply("A 47>h1").result() == Result((2,), "all_home")
    assert alone.preview("A 47>h1")[-1].details["winners"] == [2]


def test_leaving_changes_no_prompt_and_no_sealed_answer():
    before = table("qwixx", ROLL, "1: red 5", players=3)
    game = before.leave(2)
    assert (game.prompt_number, game.prompt(0)) == (before.prompt_number, before.prompt(0))
    assert (game.actors(), game.view(1)) == (before.actors(), before.view(1))
    assert [str(move) for move in game.log(0)[-2:]] == ["1: ?", "2: (left)"]
    assert game.retract(1).left == (2,)
    assert game.retract(1).actors() == (0, 1, 2)
    assert game.apply("pass", 0).apply("pass", 2).scores() == (0, 1, 0)
    assert game.leave(1).prompt_number == before.prompt_number + 1


def test_refusals():
    game = qwixx_with(0, 0, 0).leave(1)
    for attempt, code in [
        (lambda: game.leave(1), "already_left"),
        (lambda: game.stop(1), "already_left"),
        (lambda: game.stop(3), "unknown_seat"),
        (lambda: game.stop(CHANCE), "unknown_seat"),
        (lambda: game.leave(3), "unknown_seat"),
        (lambda: game.leave(CHANCE), "unknown_seat"),
        (lambda: game.stop().leave(0), "game_over"),
        (lambda: game.stop().stop(), "game_over"),
    ]:
        with pytest.raises(IllegalAction) as error:
            attempt()
        assert error.value.violation.code == code


@pytest.mark.parametrize("language", ["en", "fr", "nl", "de"])
def test_a_leaving_and_a_stop_are_told(language):
    game = qwixx_with(3, 2, 1, 0).tagged(names=["Ann", "Bo", "Cy", "Di"]).leave(0).stop()
    assert [event.code for event in game.events(None)] == ["left", "stopped", "game_over"]
    left, _, over = (boardrules.tell(e, game, language=language) for e in game.events(None))
    assert "Ann" in left
    assert "Bo" in over
    assert "1. Bo; 2. Cy; 3. Di; 4. Ann" in game.to_svg(language=language)


@pytest.mark.parametrize("name", EVERY_GAME)
@settings(max_examples=5)
@given(seed=st.integers(0, 10**6))
def test_places_in_any_game(name, seed):
    rng, info = Random(seed), boardrules.games()[GAMES.index(name)]
    players = rng.choice(info.players[:4])
    games = [*playout(table(name, players=players), seed, purpose=0.9)]
    start = game = rng.choice(games[:-1])
    for seat in rng.sample(range(players), rng.randrange(players)):
        game = game if game.is_terminal() else game.leave(seat)
    ends = [game]
    if not game.is_terminal():
        *_, last = playout(game, seed, purpose=0.9)
        seat = rng.choice([*{*range(players)} - {*game.left}])
        ends += [game.stop(), game.stop(seat), game.resign(seat), last]
        (own,) = [{*side} for side in game.teams() if seat in side]
        others = [{*place} - own for place in game.stop(seat).standings() if {*place} - own]
        assert {*game.resign(seat).result().winners} == (others[0] if others else set())
    for end in ends:
        places, result = end.standings(), end.result()
        assert sorted(seat for place in places for seat in place) == [*range(players)]
        assert places[len(places) - len(end.left) :] == tuple((s,) for s in reversed(end.left))
        assert result is None or result.winners in ((), places[0])
        assert result is None or not {*result.winners} & {*end.left}
        assert end.view(0).result == result
        for copy in (pickle.loads(pickle.dumps(end)), boardrules.from_json(end.to_json())):
            assert (copy, copy.left, copy.standings()) == (end, end.left, places)
        assert end.rewind(len(start.history)) == start
    twin = in_state(start, start.rules.sample(start.view(None), rng))
    assert twin.standings() == start.standings()


def test_choose_gives_a_bot_the_view_of_its_seat_alone():
    game, seen = boardrules.new("fwiip", players=3, seed=1), []

    def last(view, actions, rules, rng):
        seen.append(view)
        return str(actions[-1])

    assert bots.choose(game, 0, last) == game.legal_actions(0)[-1]
    assert seen == [game.view(0)]
    assert len({bots.choose(game, 0, "random", seed=3) for _ in range(5)}) == 1
    assert len({bots.choose(game, 0, "random", seed=seed) for seed in range(9)}) > 1
    with pytest.raises(IllegalAction, match="not the turn of seat 1"):
        bots.choose(game, 1)
    with pytest.raises(boardrules.BoardRulesError, match="the bot returned 'out'"):
        bots.choose(game, 0, lambda *_: "out")


def test_advice_knows_that_a_seat_which_has_left_cannot_win():
    game = qwixx_with(0, 5, 0).leave(0).apply("roll w2 w3 r1 y1 g1 b1")
    assert {each.win_rate.mean for each in boardrules.analyse(game, 0, rollouts=4)} == {0}


@pytest.mark.parametrize("name", [name for name in GAMES if name != "qenj"])
def test_first_names_the_seat_that_begins(name):
    game = boardrules.new(name, first=1, seed=1)
    view = game.view(None)
    assert (
        view.leader if name == "keezen" else getattr(view, "active", None) or view.actors[0]
    ) == 1
    assert boardrules.from_json(game.to_json()) == game
    assert "first" not in boardrules.new(name, first=0).rules.options
    with pytest.raises(boardrules.InvalidSetup, match="first must be"):
        boardrules.new(name, first=game.rules.players)
