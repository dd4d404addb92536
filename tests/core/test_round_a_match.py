"""Teams, resigning, rewinding and retracting."""

import json
import pickle
from random import Random

import pytest

import boardrules
from boardrules import CHANCE, BoardRulesError, IllegalAction, InvalidRecord, Result, from_json
from examples.pig import Pig
from tests.keezen.support import H, dealt
from tests.keezen.support import at as keezen
from tests.qwixx.support import at, cells, roll
from tests.support import EVERY_GAME, GAMES, after, everything_seen, playout, table
from tests.test_testing import Bids


def refused(call, *arguments):
    with pytest.raises(IllegalAction) as error:
        call(*arguments)
    return error.value.violation.code


def test_teams():
    assert table("keezen").teams() == ((0, 2), (1, 3))
    assert table("keezen", players=6).teams() == ((0, 3), (1, 4), (2, 5))
    assert table("keezen", teams=False).teams() == ((0,), (1,), (2,), (3,))
    assert table("fwiip.mega", players=10, teams=True).teams() == ((0, 2, 4, 6, 8), (1, 3, 5, 7, 9))
    assert (
        table("fwiip").teams()
        == table("qwixx").teams()
        == boardrules.new(Pig()).teams()
        == ((0,), (1,))
    )
    paired = type("Paired", (Pig,), {"partnerships": lambda _: [[0, 1], [2]]})
    assert boardrules.new(paired(3)).teams() == ((0, 1), (2,))


def test_of_the_other_sides_the_best_win():
    game = at(cells("red", 2, 3, 4), cells("red", 2), [], cells("blue", 5))
    assert game.resign(0).result() == Result((1, 3), "resigned")
    assert game.resign(2, "timeout").result() == Result((0,), "timeout")
    assert at([]).resign(0).result() == Result((), "resigned")
    ring = keezen([H, H[2:], H[1:], [], H[2:], []], "2")  # the sides have 4, 2 + 2 and 3 pawns home
    # Seats 1 and 4 have theirs deepest in, so they have fewer steps to go than seats 0 and 3.
    assert [ring.resign(seat).result().winners for seat in (3, 2)] == [(1, 4), (1, 4)]


@pytest.mark.parametrize("name", EVERY_GAME)
@pytest.mark.parametrize("chance", ["auto", "manual"])
def test_a_resigned_game_is_over_everywhere_and_can_be_saved_and_undone(name, chance):
    games = list(playout(boardrules.new(name, seed=1, chance=chance)))[:-1]
    for game in (*games[:2], *Random(0).sample(games, 3)):
        over = game.resign(1, "timeout")
        view, ending = over.view(0), boardrules.to_data(over.result())
        assert (over.is_terminal(), over.legal_actions(0), over.pending_chance()) == (
            True,
            (),
            None,
        )
        assert (view.step, view.actors, view.result) == ("over", (), over.result())
        assert (over.scores(), over.prompt_number) == (game.scores(), game.prompt_number + 1)
        assert over.history[:-1] == game.history
        assert str(over.history[-1]) == str(over.log(None)[-1]) == "1: (timeout)"
        assert over.events(0)[:-2] == game.events(0)
        assert [(e.code, e.details) for e in over.events(0)[-2:]] == [
            ("timeout", {"seat": 1}),
            ("game_over", ending),
        ]
        assert (over.prompt(0).code, over.prompt(0).details) == ("over", ending)
        assert str(view).startswith("Game over")
        assert "run out of time" in over.to_svg(0)
        assert over.check("pass", 0).code == over.pick(0).violation.code == "game_over"
        for twin in (from_json(over.to_json()), pickle.loads(pickle.dumps(over)), over.tagged()):
            assert (twin, twin.result(), twin.actors()) == (over, over.result(), ())
            assert (twin.undo(), twin.undo().prompt(0)) == (game, game.prompt(0))


def test_answers_that_are_still_sealed_have_no_effect_and_stay_sealed():
    one, other = (
        at([], [], moves=[roll(1, 4), f"1: {move}"]).resign(0) for move in ("red 5", "pass")
    )
    assert one.scores() == (0, 0)
    assert (one.log(1)[-2].action, other.log(1)[-2].action) == ("red 5", "pass")
    for seat in (0, None):
        assert everything_seen(one, seat) == everything_seen(other, seat)


def test_a_users_game_can_be_resigned():
    over = boardrules.new(Bids(), seed=1).apply("bid 2", 1).resign(1)
    assert (over.result(), over.log(0)[-2].action) == (Result((0,), "resigned"), "?")
    assert from_json(over.to_json(), rules=Bids()) == over
    assert over.events(0)[-2].message == "Player 2 resigns"


def test_bad_resignations():
    game = boardrules.new("qwixx")
    assert {refused(game.resign, seat) for seat in (2, CHANCE, None, True, ...)} == {"unknown_seat"}
    assert refused(game.resign(0).resign, 1) == "game_over"
    assert game.check("(resigned)").code == "bad_notation"
    with pytest.raises(
        BoardRulesError, match="reason must be 'resigned' or 'timeout', not 'bored'"
    ):
        game.resign(0, "bored")
    record = json.loads(game.resign(0).to_json())
    for change, move in [
        ({"moves": [*record["moves"], "1: pass"]}, 2),
        ({"moves": ["7: (resigned)"]}, 1),
        ({"format": 1}, 2),
    ]:
        with pytest.raises(InvalidRecord) as error:
            from_json(json.dumps({**record, **change}))
        assert error.value.move == move


@pytest.mark.parametrize("name", GAMES)
def test_rewinding_gives_each_earlier_match(name):
    games = [game.tagged(table=1) for game in playout(table(name), purpose=0.5)]
    for number in (*range(8), len(games) // 2, len(games) - 1):
        earlier, then = games[-1].rewind(number), games[number]
        assert (earlier, earlier.state, earlier.actors()) == (then, then.state, then.actors())
        assert (earlier.prompt(0), earlier.events(0)) == (then.prompt(0), then.events(0))
        assert earlier.legal_actions() == then.legal_actions()


def test_a_rewound_match_keeps_its_key():
    *_, game = playout(boardrules.new("qwixx"))
    for again in (game.rewind(5), from_json(game.to_json()).rewind(5)):
        for move in game.history[5:]:
            again = again if move.seat == CHANCE else again.apply(move.action, move.seat)
        assert again == game


def test_where_seeded_chance_is_due_a_match_is_only_for_looking_at():
    game = after(boardrules.new("qwixx", seed=1), "0: pass", "1: pass", "0: pass")
    due = game.rewind(4)
    for twin in (due, due.tagged(a=1), pickle.loads(pickle.dumps(due))):
        assert (twin.actors(), twin.view(0).step, len(twin.history)) == ((CHANCE,), "roll", 4)
    assert due.check("roll w6 w6 r1 y1 g1 b1").code == refused(due.resign, 0) == "only_for_looking"
    assert due.undo().apply("pass") == game
    for bad in (-1, 6, 1.0, None):
        with pytest.raises(BoardRulesError, match="rewind takes 0 to 5 moves"):
            game.rewind(bad)


def test_a_sealed_answer_can_be_taken_back_while_others_are_awaited():
    asked = at([], [], [], [], moves=[roll(1, 4)])
    game = after(asked, "2: red 5", "0: blue 5", "3: pass")
    assert game.retract(0) == after(asked, "2: red 5", "3: pass")
    assert game.retract(0).actors() == (0, 1)
    assert game.retract(2).retract(3).retract(0) == asked
    assert game.retract(0).prompt(0).id == game.prompt(0).id
    assert (
        refused(game.retract, 1) == refused(game.apply("pass").retract, 0) == "nothing_to_retract"
    )
    assert (refused(game.retract, 4), refused(game.resign(1).retract, 0)) == (
        "unknown_seat",
        "game_over",
    )
    giving = dealt(*["A 2 3 4 5"] * 4)
    assert giving.apply("give A", 3).retract(3) == giving
    assert boardrules.new(Bids(), seed=1).apply("bid 2", 1).retract(1).actors() == (0, 1)
