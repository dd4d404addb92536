"""A study by role."""

import pytest

from boardrules import InvalidSetup, SimulationError, simulate

CAST = ["magic-mike", "tina-turner", "magic-mike"]


def character(game, seat):
    return game.view(None).sheets[seat].character


def test_a_role_counts_as_the_mean_of_its_seats():
    study = {"bots": ["random"] * 3, "games": 12, "seed": 1, "rotate": True, "roles": character}
    report = simulate("qwixx.characters", characters=CAST, **study)
    first, second, third = report.by_seat
    assert report.by_role["tina-turner"] == second
    mike = report.by_role["magic-mike"]
    assert mike.score.mean == pytest.approx((first.score.mean + third.score.mean) / 2)
    assert mike.win_rate.mean == pytest.approx((1 - second.win_rate.mean) / 2)
    assert [row["role"] for row in report.rows()] == CAST * 12
    assert "bots rotated; the seats keep their characters" in str(report)
    assert "\ntina-turner " in str(report)


def test_a_role_is_judged_by_the_games_in_which_it_appears():
    report = simulate("qwixx.characters", bots=["random"] * 2, games=20, seed=1, roles=character)
    for role, standing in report.by_role.items():
        won = [row["won"] for row in report.rows() if row["role"] == role]
        assert 0 < len(won) < 20
        assert standing.win_rate.mean == pytest.approx(sum(won) / len(won))


def test_a_study_without_roles_has_none():
    report = simulate("fwiip", bots=["random"] * 2, games=1)
    assert (report.by_role, "role" in next(report.rows())) == ({}, False)


@pytest.mark.parametrize(
    ("roles", "error", "words"),
    [
        ("mike", InvalidSetup, "roles must be a function"),
        (lambda game, seat: 1 / 0, SimulationError, "in game 0, roles raised ZeroDivisionError"),
        (lambda game, seat: None, SimulationError, "roles returned None, which is not a name"),
    ],
)
def test_bad_roles(roles, error, words):
    with pytest.raises(error, match=words):
        simulate("fwiip", bots=["random"] * 2, games=1, roles=roles)
