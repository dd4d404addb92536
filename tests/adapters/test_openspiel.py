import copy
import gc
import os
import pickle
import subprocess
import sys
from random import Random

import pytest

import boardrules
from tests.adapters.support import ROLL, SECRETS, Doubled
from tests.qenj.support import at as qenj
from tests.support import GAMES, ROOT, table

pytestmark = pytest.mark.integration


def load(name, **options):
    return boardrules.adapters.openspiel.load(name, **options)


def state_after(name, moves, **options):
    state = load(name, **options).new_initial_state()
    for move in moves:
        seat, notation = move.split(": ")
        for part in notation.split()[1:] if seat == "*" else [notation]:
            state.apply_action(state.string_to_action(part))
    return state


@pytest.mark.parametrize("name", GAMES)
def test_openspiels_own_test(name):
    import pyspiel

    game = load(name)
    pyspiel.random_sim_test(
        game, num_sims=1 if name == "keezen" else 3, serialize=True, verbose=False
    )
    assert game.num_distinct_actions() == boardrules.adapters.Encoding(table(name).rules).actions


def test_chance_comes_die_by_die_and_the_match_can_be_had():
    state = load("qwixx").new_initial_state()
    assert state.chance_outcomes() == [(face, 1 / 6) for face in range(6)]
    assert state_after("qwixx", [ROLL, "0: red 5"]).match == table("qwixx", ROLL, "0: red 5")


def test_an_illegal_action_raises_with_its_reason_and_the_game_goes_on():
    state = state_after("qwixx", [ROLL])
    with pytest.raises(boardrules.IllegalAction, match="red 2 does not match the white dice"):
        state.apply_action(0)
    assert (len(state.history()), state.legal_actions()) == (6, [3, 14, 29, 40, 44])


def test_a_cap_ends_the_game_with_the_scores_as_they_stand():
    state = state_after("qwixx", [ROLL, "0: red 5", "1: pass"], max_moves=8)
    assert (state.is_terminal(), state.returns()) == (True, [1, 0])


def test_a_game_with_options_survives_its_name_and_pickling():
    import pyspiel

    game = load("keezen", players=3, jokers=0, payoff="win")
    for twin in (pyspiel.load_game(str(game)), pickle.loads(pickle.dumps(game))):
        assert twin.new_initial_state().match.rules == table("keezen", players=3, jokers=0).rules
        assert twin.max_utility() == 1


@pytest.mark.parametrize(("name", "options", "blind", "knowing", "one", "other"), SECRETS)
def test_an_information_state_holds_no_secret(name, options, blind, knowing, one, other):
    def seen(state, seat):
        return (
            state.information_state_string(seat),
            state.observation_string(seat),
            state.observation_tensor(seat),
        )

    first, second = (state_after(name, moves, **options) for moves in (one, other))
    resampled = first.resample_from_infostate(blind, Random(0).random)
    assert seen(first, blind) == seen(second, blind) == seen(resampled, blind)
    assert seen(first, knowing)[0] != seen(second, knowing)[0]
    # A copy of the true state would fit the blind seat too, but would hand a search the secret.
    assert str(first) != str(second)  # the referee's account, secrets included
    assert str(resampled) == str(second.resample_from_infostate(blind, Random(0).random))


def test_an_information_state_recalls_the_way_to_a_view():
    turn = ["0: red 5", "1: pass", "0: pass"]
    one, other = (state_after("qwixx", [roll, *turn]) for roll in (ROLL, ROLL.replace("b6", "b1")))
    assert one.observation_string(0) == other.observation_string(0)
    assert one.information_state_string(0) != other.information_state_string(0)


def advance(state, rng, nodes):
    while nodes and not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
        nodes -= 1
    return state


def same(passed):
    return passed


def account(state):
    """What a state is, and where it and its game lead."""
    starts = (state.clone(), state.get_game().new_initial_state())
    ends = [advance(start, Random(1), 60) for start in starts]
    return [
        (state.history(), state.move_number(), str(state), str(state.get_game())),
        *((str(end), end.returns(), end.information_state_string(0)) for end in ends),
    ]


def states_of_every_kind():
    games = [
        load("keezen"),
        load("qwixx", position={"sheets": [{"penalties": 3}, {}]}),
        load("fwiip", house_rules=[same]),
        load(Doubled(table("qwixx").rules), max_moves=40),
    ]
    states = [advance(game.new_initial_state(), Random(0), 15) for game in games]
    sampled = [state.resample_from_infostate(0, Random(0).random) for state in states]
    return [*states, *(advance(state, Random(0), 3) for state in sampled)]


def test_a_state_survives_every_kind_of_copy():
    import pyspiel

    def by_name(state):
        text = pyspiel.serialize_game_and_state(state.get_game(), state)
        return pyspiel.deserialize_game_and_state(text)[1]

    for state in states_of_every_kind():
        before = account(state)
        for copier in (copy.copy, copy.deepcopy, lambda s: pickle.loads(pickle.dumps(s)), by_name):
            twin = copier(state)
            assert account(twin) == before
            advance(twin, Random(0), 1)
            assert account(state) == before


def test_a_house_rule_that_cannot_be_pickled_is_still_deep_copied():
    game = load("fwiip", house_rules={"same": lambda passed: passed})
    state = advance(game.new_initial_state(), Random(0), 15)
    assert copy.deepcopy(state).match == state.match
    assert copy.deepcopy(game).new_initial_state().match.rules == state.match.rules


def in_a_new_process(code, given, *paths):
    start = "import pickle, sys; given = pickle.load(sys.stdin.buffer)"
    path = os.pathsep.join(map(str, (ROOT, *paths)))
    done = subprocess.run(
        [sys.executable, "-c", f"{start}\n{code}\npickle.dump(found, sys.stdout.buffer)"],
        input=given,
        capture_output=True,
        env=os.environ | {"PYTHONPATH": path},
    )
    assert done.returncode == 0, done.stderr.decode()
    return pickle.loads(done.stdout)


def test_states_are_unpickled_in_a_new_process_plug_ins_included(tmp_path, monkeypatch):
    info = tmp_path / "pig-1.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Name: pig\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[boardrules.games]\npig = examples.pig:SPEC\n")
    monkeypatch.syspath_prepend(tmp_path)
    pig = advance(load("pig", goal=50).new_initial_state(), Random(0), 5)
    states = [*states_of_every_kind(), pig]
    code = f"from {__name__} import account; found = [account(state) for state in given]"
    assert in_a_new_process(code, pickle.dumps(states), tmp_path) == list(map(account, states))


def test_the_name_of_wrapped_rules_never_gives_the_plain_game():
    import pyspiel

    game = load(Doubled(table("qwixx").rules))
    name = str(game)
    assert isinstance(pyspiel.load_game(name).new_initial_state().match.rules, Doubled)
    del game
    gc.collect()
    with pytest.raises(boardrules.BoardRulesError, match="pickle the game or the state itself"):
        pyspiel.load_game(name)


def test_observers_are_made_or_refused():
    import pyspiel

    game, kinds = load("qwixx"), pyspiel.PrivateInfoType
    state = state_after("qwixx", [ROLL, "0: red 5"])

    def kind(public, private):
        return pyspiel.IIGObservationType(public, False, private)

    def text(observer):
        return pyspiel._Observation(game, observer).string_from(state, 0)

    assert text(game.make_observer({})) == str(state.match.view(0))
    assert text(game.make_observer(kind(True, kinds.NONE), {})) == str(state.match.view(None))
    for refused in ((True, kinds.ALL_PLAYERS), (False, kinds.SINGLE_PLAYER), (False, kinds.NONE)):
        with pytest.raises(boardrules.InvalidSetup, match="as one seat or as a spectator"):
            game.make_observer(kind(*refused), {})
    with pytest.raises(boardrules.InvalidSetup, match="no field 'die'; did you mean 'dice'"):
        game.make_observer({"die": 6})


# Seat 0 takes its fourth penalty, and ends on 10 - 20.
def last_penalty(other_sheet):
    position = {
        "sheets": [{"penalties": 3, "marks": ["red 2", "red 3", "red 4", "red 5"]}, other_sheet]
    }
    return [ROLL, "0: pass", "1: pass", "0: pass"], {"position": position}


@pytest.mark.parametrize(
    ("moves", "options", "win", "share"),
    [
        (*last_penalty({"penalties": 1}), [0, 1], [0, 1]),
        (*last_penalty({"penalties": 2}), [1, 1], [0.5, 0.5]),
        ([ROLL, "0: red 5", "1: pass"], {"max_moves": 8}, [0, 0], [0.5, 0.5]),
        ([ROLL], {"max_moves": 6, "players": 4}, [0] * 4, [0.25] * 4),
    ],
    ids=["won", "tied", "cut off", "four seats"],
)
def test_only_shares_have_a_constant_sum_and_are_declared_so(moves, options, win, share):
    for payoff, returns, utility, total in (
        ("win", win, "GENERAL_SUM", None),
        ("share", share, "CONSTANT_SUM", 1),
    ):
        state = state_after("qwixx", moves, payoff=payoff, **options)
        game = state.get_game()
        assert (state.is_terminal(), state.returns()) == (True, returns)
        assert (game.get_type().utility.name, game.utility_sum()) == (utility, total)


def test_a_draw_is_shared_and_openspiel_takes_the_game_as_constant_sum():
    import pyspiel
    from open_spiel.python import policy
    from open_spiel.python.algorithms.exploitability import exploitability

    pyspiel.random_sim_test(load("qenj", payoff="share"), 3, serialize=True, verbose=False)
    position = qenj("rr rr")._setup.position
    drawn = state_after("qenj", ["0: pass", "1: pass"], payoff="share", position=position)
    assert (drawn.match.result().winners, drawn.returns()) == ((), [0.5, 0.5])
    game = drawn.get_game()  # nobody has a choice, so nobody can do better
    assert exploitability(game, policy.UniformRandomPolicy(game)) == 0


def test_a_part_made_roll_is_seen_and_kept_in_a_resample():
    state = state_after("qwixx", ["*: roll w3 w6"])
    sampled = state.resample_from_infostate(1, Random(0).random)
    observer = state.get_game().make_py_observer(None, {"dice": 3})
    for each in (state, sampled):
        assert each.observation_string(1).endswith("\nSo far: w3 w6")
        assert each.information_state_string(1).endswith("\nSo far: w3 w6")
        assert each.action_to_string(0) == "r1"
        observer.set_from(each, 1)
        assert observer.tensor.tolist() == [*each.observation_tensor(1), 0.5, 1, 0]
    assert len(state.observation_tensor(1)) == boardrules.adapters.Encoding(state.match.rules).size


def test_a_part_made_deal_is_seen_only_by_the_seat_that_gets_it():
    one, other = (state_after("keezen", [f"*: draw {cards}"]) for cards in ("A K", "2 2"))
    assert one.observation_string(0).endswith("\nSo far: A K")
    assert one.observation_string(1).endswith("\nSo far: ? ?")
    assert one.information_state_string(1) == other.information_state_string(1)
    assert len({str(s.resample_from_infostate(1, Random(0).random)) for s in (one, other)}) == 1


@pytest.mark.parametrize("name", GAMES)
def test_a_resample_at_any_node_looks_the_same_and_plays_on(name):
    rng, state = Random(0), load(name).new_initial_state()
    for _ in range(90):
        if advance(state, rng, 1).is_terminal():
            break
        for seat in (0, state.num_players() - 1):
            sampled = state.resample_from_infostate(seat, rng.random)
            assert sampled.information_state_string(seat) == state.information_state_string(seat)
            assert sampled.current_player() == state.current_player()
            advance(sampled, rng, 6)
