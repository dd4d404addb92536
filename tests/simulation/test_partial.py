"""A study that stops keeps its first games."""

import pickle
from concurrent.futures import ThreadPoolExecutor

import attrs
import pytest

from boardrules import SimulationError, simulate, tournament
from boardrules.simulation.study import Outcome, Outcomes
from tests.simulation.bots import crasher, first_score, unlucky


def failure(study, **how):
    with pytest.raises(SimulationError) as error:
        study("fwiip", **how)
    return error.value


@pytest.mark.parametrize(
    ("study", "how"),
    [
        (simulate, {"bots": [unlucky, "random"], "measures": {"first": first_score}}),
        (tournament, {"bots": ["random", "heuristic", unlucky]}),
    ],
)
def test_every_game_before_the_failure_is_kept_wherever_it_was_played(study, how):
    with ThreadPoolExecutor(2) as executor:
        for where in ({}, {"workers": 2}, {"executor": executor}):
            error = failure(study, **how, **where, games=4600, seed=1)
            assert error.game % 23  # it is not the first of its batch
            whole = study("fwiip", **how, games=error.game, seed=1)
            assert error.report == attrs.evolve(whole, partial=True) != whole
    assert str(error.report).startswith(f"fwiip: partial, the first {error.game} games")
    assert pickle.loads(pickle.dumps(error)).report.games == error.game


@pytest.mark.parametrize("study", [simulate, tournament])
def test_no_games_give_no_report(study):
    assert failure(study, bots=["random", "heuristic", crasher], games=5, seed=1).report is None


def test_an_error_still_pickles_if_its_report_does_not():
    error = failure(simulate, bots=[unlucky, lambda _, actions, *a: actions[0]], games=4600, seed=1)
    copy = pickle.loads(pickle.dumps(error))
    assert (error.report.games, copy.report, str(copy)) == (copy.game, None, str(error))


def test_a_game_that_was_half_added_is_dropped():
    game, whole, cut = (
        Outcome((3, 1), [1.0, 0.0], 7, "end", [2.0], ["a", "b"]),
        Outcomes(),
        Outcomes(),
    )
    for outcomes in (whole, cut, cut):
        outcomes.add(game)
    cut.lengths.pop()
    cut.drop_unfinished(players=2, measures=1)
    assert cut == whole
