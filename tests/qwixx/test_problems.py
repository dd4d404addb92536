"""A refused set-up has a cause with details, in every version."""

import pytest

import boardrules
from boardrules import InvalidSetup, qwixx
from boardrules.display.speaker import Speaker
from tests.qwixx.rules import Sevens


def holding(*marks):
    return {"position": {"sheets": [{"marks": [*marks]}, {}]}}


@pytest.mark.parametrize(
    ("name", "options", "cause", "details"),
    [
        ("qwixx", {"sheet": {"rows": []}}, "too_few_padlocks", {"least": 2}),
        ("qwixx", {"rule": Sevens}, "rule_is_a_class", {"rule": "Sevens"}),
        ("qwixx", holding("red 12"), "early_lock", {"cell": "red 12", "needed": 5}),
        ("qwixx", {"position": {"dice": ["w7"]}}, "wrong_roll", {"dice": [*"wwrygb"]}),
        ("qwixx.longo", {"lucky": [[5, 5], [6, 7]]}, "not_two_numbers", {"name": "lucky[0]"}),
        ("qwixx.connected_b", holding("red 6"), "broken_chain", {"partner": "yellow 6"}),
        ("qwixx.characters", {"players": 6}, "too_few_characters", {"count": 5, "players": 6}),
        ("qwixx.cards", holding("red 2", "red 2"), "listed_twice", {"name": "sheets[0]"}),
        ("qwixx.duel", holding("red 13"), "not_on_sheet", {"given": "'red 13'"}),
        ("qwixx.pad", {"sheet": "x_change"}, "no_pad", {"field": "sheet"}),
    ],
)
def test_a_problem_is_worded_from_its_cause(name, options, cause, details):
    with pytest.raises(InvalidSetup) as caught:
        boardrules.new(name, **options)
    (problem,) = caught.value.violations
    assert problem.details.items() >= {"cause": cause, **details}.items()
    spec = boardrules.new(name).rules.spec
    assert cause in spec.problems
    assert len({Speaker(spec, each).problem(problem) for each in ("en", "fr", "nl", "de")}) == 4


def test_a_version_lists_only_its_own_refusals():
    assert "no_crossed_neighbour" in qwixx.big_points.new().rules.spec.reasons
    assert "no_crossed_neighbour" not in qwixx.deluxe.new().rules.spec.reasons
    assert "cannot_flip" not in qwixx.new().rules.spec.reasons
    assert "not_white_sum" not in qwixx.cards.new().rules.spec.reasons
