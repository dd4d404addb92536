import copy
import pickle
import random
import subprocess
import sys

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

import boardrules
from boardrules import CHANCE, BoardRulesError, IllegalAction, Move, to_data
from boardrules.qwixx import Cross, Pass
from tests.support import GAMES, after, finished, legal, playout, refusal, table

ROLL = "*: roll w1 w4 r2 y5 g3 b6"


class Index:
    """A whole number that is not an int, as NumPy's are."""

    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


class Hostile:
    def __repr__(self):
        raise RuntimeError("no repr")

    def __str__(self):
        raise RuntimeError("no str")

    def __index__(self):
        raise RuntimeError("no index")

    def __eq__(self, other):
        raise RuntimeError("no eq")


def rolled(players=2):
    return table("qwixx", ROLL, players=players)


def over():
    return table("qwixx", position={"sheets": [{"penalties": 4}, {}]})


@pytest.mark.parametrize("name", GAMES)
def test_the_five_members_of_game_play_every_game(name):
    rng, game = random.Random(0), boardrules.new(name, seed=7)
    assert isinstance(game, boardrules.Game)
    assert isinstance(game.rules, boardrules.Rules)
    while not game.is_terminal():
        assert game.result() is None
        game = game.apply(rng.choice(game.legal_actions()))
    assert len(game.scores()) == game.rules.players
    assert (game.actors(), game.legal_actions(), game.pending_chance()) == ((), (), None)
    assert game.rules.name == name


def test_game_has_exactly_five_members():
    members = {name for name in vars(boardrules.Game) if not name.startswith("_")}
    assert members == {"state", "legal_actions", "apply", "is_terminal", "scores"}


def test_a_match_and_its_state_never_change():
    game = rolled()
    game.apply("red 5")
    assert (game, game.state, game.actors()) == (rolled(), rolled().state, (0, 1))
    with pytest.raises(AttributeError):
        game.state = None
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        game.state.active = 1
    with pytest.raises(TypeError, match=r"^get a Match from boardrules.new\(\) or boardrules.fr"):
        boardrules.Match()


def test_an_omitted_seat_is_the_first_actor():
    game = after(rolled(3), "0: pass")
    assert game.legal_actions() == game.legal_actions(1)
    assert game.apply("red 5").history[-1] == Move(1, Cross("red", 5))
    assert game.apply(game.legal_actions()[0]).history[-1].seat == 1
    assert game.apply(game.legal_actions()[0], 2).history[-1].seat == 2
    assert table("qwixx").apply(ROLL[3:]).history[0].seat == CHANCE


@pytest.mark.parametrize("seat", [None, CHANCE, 0, 3, True, 1.0, "1"])
def test_only_a_seat_that_is_to_act_has_legal_actions(seat):
    game = after(rolled(3), "0: pass")
    assert game.legal_actions(seat) == ()
    assert len(game.legal_actions(2)) == len(game.legal_actions(Index(1))) == 5


def test_one_seats_legal_action_is_checked_for_another():
    position = {"sheets": [{}, {"marks": ["red 8"]}]}
    game = table("qwixx", ROLL, position=position)
    red = game.legal_actions()[0]
    assert game.check(red) is None
    assert game.check(red, 1).code == "cell_passed"
    with pytest.raises(IllegalAction):
        game.apply(red, 1)
    assert legal(game, 1) == legal(game, 0) - {"red 5"}


def test_chance_has_no_legal_actions():
    game = table("qwixx")
    assert game.actors() == (CHANCE,)
    assert game.legal_actions() == game.legal_actions(CHANCE) == game.legal_actions(0) == ()
    assert str(game.pending_chance()) == "roll w? w? r? y? g? b?"
    assert rolled().pending_chance() is None


@pytest.mark.parametrize(
    "form",
    [
        Cross("red", 5),
        "red 5",
        "  RED\t 5\n",
        " " * 195 + "red 5",
        {"type": "cross", "notation": "red 5", "colour": "red", "number": 5},
        {"notation": "RED 5", "my_own_id": 7},
    ],
)
def test_a_move_is_an_action_its_notation_or_its_data(form):
    assert rolled().apply(form).history[-1] == Move(0, Cross("red", 5))


@pytest.mark.parametrize(
    ("given", "shown", "hint"),
    [
        ("roze 5", "'roze 5'", "write a cell, like 'red 5', or 'pass'"),
        ({"colour": "red"}, "{'colour': 'red'}", "an action's data needs its 'notation'"),
        (
            {"notation": "red 5", "number": 6},
            "{'notation': 'red 5', 'number': 6}",
            "its parts are not those of its notation, 'red 5'",
        ),
        (boardrules.qenj.Pass(), "Pass()", "send an action of this game, its notation or its data"),
        ("5" * 201, f"'{'5' * 27}...{'5' * 28}'", "a move has at most 200 characters"),
        ([10**5000], "<list>", "Exceeds the limit"),
    ],
    ids=range(6),
)
def test_what_cannot_be_read_is_bad_notation(given, shown, hint):
    violation = rolled().check(given)
    assert violation.code == "bad_notation"
    if hint == "Exceeds the limit":  # Python's own words, which differ by version
        assert violation.details["hint"].startswith(hint)
    else:
        assert violation.details == {"given": shown, "hint": hint}
        assert str(violation) == f"cannot read {shown} as a move: {hint}"


def test_rules_refuse_long_notation_themselves():
    assert rolled().rules.parse(" " * 196 + "pass") == Pass()
    with pytest.raises(IllegalAction, match=r"^cannot read ' +\.\.\. +pass' .*200 characters$"):
        rolled().rules.parse(" " * 197 + "pass")


def test_the_shared_refusals():
    assert refusal(rolled(), "2: pass") == (
        "unknown_seat: 2 is not a seat that can move; the seats are 0 or 1"
    )
    assert refusal(after(rolled(3), "1: pass"), "1: pass") == (
        "not_your_turn: it is not the turn of seat 1; the game is waiting for seat 0 and seat 2"
    )
    assert refusal(table("qwixx"), "0: pass") == (
        "not_your_turn: it is not the turn of seat 0; the game is waiting for chance"
    )
    assert rolled().check(ROLL[3:], CHANCE).code == "not_your_turn"
    assert refusal(over(), "0: pass") == "game_over: the game is over; no more moves can be made"
    assert to_data(rolled().check("pass", at=5)) == {
        "code": "stale_move",
        "message": "this move answers prompt 5, but the game is at prompt 1",
        "details": {"given": "5", "current": 1},
    }


@pytest.mark.parametrize(
    "seat", [None, True, False, 0.0, float("nan"), "0", -2, 2, Hostile()], ids=range(9)
)
def test_what_is_not_a_seat(seat):
    assert rolled().check("pass", seat).code == "unknown_seat"
    if seat is not None:
        for show in (rolled().view, rolled().log, rolled().to_svg):
            with pytest.raises(BoardRulesError, match="is not a seat"):
                show(seat)


def test_chance_has_no_view():
    with pytest.raises(BoardRulesError, match=r"^-1 is not a seat that can move; .* 0 or 1$"):
        rolled().view(CHANCE)


def test_other_libraries_integers_are_seats_counts_and_seeds():
    game = boardrules.new("qwixx", players=Index(3), seed=Index(7))
    assert game == boardrules.new("qwixx", players=3, seed=7)
    assert game.apply("pass", Index(2), at=Index(1)).history[-1] == Move(2, Pass())
    assert game.view(Index(1)).seat == 1
    assert rolled().check("pass", type("bool_", (Index,), {})(1)).code == "unknown_seat"


ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.binary(),
    lambda inner: st.lists(inner) | st.dictionaries(st.just("notation") | st.text(), inner),
    max_leaves=5,
) | st.sampled_from([Hostile(), Cross(None, None), Cross("red", 5.0), object, "\ud800", "red ５"])  # noqa: RUF001


@given(action=ANYTHING, seat=st.just(0) | ANYTHING, at=st.none() | ANYTHING)
def test_check_answers_anything_and_apply_raises_the_same(action, seat, at):
    game = rolled()
    violation = game.check(action, seat, at=at)
    assert isinstance(violation, boardrules.Violation)
    violation.message.encode()
    with pytest.raises(IllegalAction) as error:
        game.apply(action, seat, at=at)
    assert error.value.violation == violation
    assert game == rolled()


@pytest.mark.parametrize("name", GAMES)
@given(data=st.data())
def test_mangled_notation_is_played_or_refused(name, data):
    games = [g for g in _some_game(name) if not g.is_terminal()]
    game = data.draw(st.sampled_from(games))
    moves = [str(move.action) for move in games[-1].history]
    words = sorted({word for move in moves for word in move.split()}) + list("0+-=<>h 9")
    text = "".join(data.draw(st.lists(st.sampled_from([*words, " ", " ", " "]), max_size=7)))
    if game.check(text) is None and game.actors() != (CHANCE,):
        assert game.rules.parse(text) in game.legal_actions()
    elif game.check(text):
        assert "Error" not in game.check(text).message


def _some_game(name, played={}):  # noqa: B006 (a cache)
    if name not in played:
        played[name] = list(playout(table(name)))[:60]
    return played[name]


def test_the_prompt_number_waits_for_the_last_sealed_answer():
    game, numbers = table("qwixx", players=3), []
    for move in (ROLL, "2: pass", "0: red 5", "1: pass", "0: pass", ROLL):
        numbers.append(game.prompt_number)
        game = after(game, move)
    assert [*numbers, game.prompt_number] == [0, 1, 1, 1, 2, 3, 4]
    assert boardrules.new("fwiip", players=3).prompt_number == 3


def test_a_request_sent_twice_plays_once():
    game = after(rolled(), "1: pass")
    again = game.apply(game.legal_actions()[-1], at=1)
    assert again.check("pass", 0) is None
    for at in (1, True, 2.0, "2"):
        with pytest.raises(IllegalAction, match="prompt"):
            again.apply(again.legal_actions()[-1], at=at)


def test_a_sealed_answer_shows_only_to_its_seat_until_all_are_in():
    game = after(rolled(3), "1: red 5", "2: pass")
    assert [str(move) for move in game.log(0)] == [ROLL, "1: ?", "2: ?"]
    assert [str(move) for move in game.log(1)] == [ROLL, "1: red 5", "2: ?"]
    assert game.log(None) == game.log(0)
    assert (game.view(0).answered, game.view(0).answer) == ((1, 2), None)
    assert (game.view(1).answer, game.view(None).answer) == (Cross("red", 5), None)
    assert game.scores() == (0, 0, 0)
    done = after(game, "0: pass")
    assert to_data(done.log(None))[1:3] == [
        {"seat": 1, "action": "red 5"},
        {"seat": 2, "action": "pass"},
    ]
    assert done.scores() == (0, 1, 0)


@pytest.mark.parametrize("chance", ["auto", "manual"])
@pytest.mark.parametrize("name", ["qwixx", "qwixx.cards"])
def test_undo_walks_back_through_every_apply(name, chance):
    games = list(playout(boardrules.new(name, seed=3, chance=chance)))
    game = boardrules.from_json(games[-1].to_json())
    for earlier in reversed(games[:-1]):
        game = game.undo()
        assert (game, game.state, game.prompt_number) == (
            earlier,
            earlier.state,
            earlier.prompt_number,
        )
    with pytest.raises(
        BoardRulesError, match=r"^there is no move to undo: the match is at its start$"
    ):
        game.undo()


@pytest.mark.parametrize("name", ["qwixx", "qwixx.cards"])
def test_undo_cannot_roll_again(name):
    games = list(playout(boardrules.new(name)))
    for game in games[1:]:
        move = game.history[len(game.undo().history)]
        assert game.undo().apply(move.action, move.seat) == game


def test_a_pickled_match_goes_on_with_the_same_chance():
    game = list(playout(boardrules.new("qwixx")))[4]
    twin = pickle.loads(pickle.dumps(game))
    assert finished(twin) == finished(game)
    assert pickle.loads(pickle.dumps(table("qwixx"))).actors() == (CHANCE,)
    assert pickle.loads(pickle.dumps(rolled())) == rolled()


def test_a_long_game_saves_loads_pickles_and_compares():
    game = finished(boardrules.new("keezen", players=6, seed=4))
    assert len(game.history) > 1000
    for twin in (boardrules.from_json(game.to_json()), pickle.loads(pickle.dumps(game))):
        assert (twin, hash(twin), twin.state, repr(twin)) == (
            game,
            hash(game),
            game.state,
            repr(game),
        )
    assert copy.deepcopy(game) is game


def test_matches_differ_when_their_records_do():
    assert rolled() != after(rolled(), "0: pass")
    assert after(rolled(), "0: pass", "1: pass") != after(rolled(), "1: pass", "0: pass")
    assert table("qwixx") != table("qwixx", players=3)
    assert table("qwixx") != table("qwixx", position={})
    assert rolled() != "a match"
    assert hash(rolled()) != hash(table("qwixx"))


def test_repr_is_short_and_holds_no_secret():
    assert repr(rolled()) == "<Match of qwixx at prompt 1, waiting for seat 0 and seat 1>"
    assert repr(over()) == "<Match of qwixx at prompt 0, over>"
    record = boardrules.new("qwixx", seed=1).to_json()
    one, other = (boardrules.from_json(record, seed=seed) for seed in (1, 2))
    assert finished(one) != finished(other)  # they differ in the key, which decides what comes
    for show in (repr, boardrules.Match.to_json, lambda game: repr((game.rules, game.state))):
        assert show(one) == show(other)


def test_errors_cross_a_process_boundary():
    violation = rolled().check("red 6")
    errors = [
        IllegalAction(violation),
        boardrules.InvalidSetup(["one", "two"]),
        boardrules.InvalidRecord("bad", 3, violation),
    ]
    for error, text in zip(errors, [violation.message, "one; two", "bad"], strict=True):
        twin = pickle.loads(pickle.dumps(error))
        assert (type(twin), str(twin), vars(twin)) == (type(error), text, vars(error))
        assert isinstance(twin, ValueError)


def test_to_data_refuses_what_has_no_data():
    with pytest.raises(BoardRulesError, match="result or log, not <Match of qwixx"):
        to_data(rolled())


def test_to_data_takes_a_users_dataclasses_and_enums():
    import dataclasses
    import enum

    suit = enum.Enum("Suit", {"HEARTS": "h"})
    lead = dataclasses.make_dataclass(
        "LeadCard",
        ["suit", "by"],
        bases=(boardrules.BaseAction,),
        namespace={"__str__": lambda _: "h"},
    )
    assert to_data(lead(suit.HEARTS, {1: (0.5,)})) == {
        "type": "lead_card",
        "notation": "h",
        "suit": "h",
        "by": {"1": [0.5]},
    }


def test_importing_the_package_loads_no_game_and_no_tool():
    code = "import sys, boardrules; print(*(m for m in sys.modules if m.startswith('boardrules.')))"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {name.split(".")[1] for name in loaded} == {"core", "catalog"}


@pytest.mark.parametrize("name", ["qwixx.characters", "qwixx.duel", "qenj"])
def test_a_game_without_hidden_cards_logs_every_move(name):
    game = finished(table(name))
    assert list(map(str, game.log(None))) == list(map(str, game.history))
