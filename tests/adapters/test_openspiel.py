import pickle
from random import Random

import pytest

import boardrules
from tests.adapters.support import ROLL, SECRETS
from tests.support import GAMES, table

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
