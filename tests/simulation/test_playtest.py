"""A playtest tells the truth about games whose truth is known."""

import itertools
import json
import time
from concurrent.futures import ThreadPoolExecutor

import attrs
import pytest

import boardrules
from benchmarks.variants import doubled, lowest
from boardrules import InvalidSetup, SimulationError, playtest, variant
from boardrules.simulation.playtest import watching
from examples.pig import SPEC as PIG
from examples.pig import Pig
from tests.simulation.bots import crasher, unlucky
from tests.simulation.toys import Toy, any_move, first, never, same


def codes(report):
    return [finding.code for finding in report.findings]


def found(report, code):
    return [finding.details for finding in report.findings if finding.code == code]


@pytest.mark.parametrize("bot", [any_move, pytest.param("heuristic", marks=pytest.mark.slow)])
@pytest.mark.parametrize("players", [2, 4])
def test_pure_luck_is_that_and_nothing_else(bot, players):
    for seed in range(3):
        assert codes(playtest(Toy(players), bot=bot, games=150, seed=seed)) == ["mostly_luck"]


def test_a_bot_without_skill_is_no_sign_of_luck():
    for bot, why in (("random", "plays at random"), (first, "worse than random")):
        report = playtest(Toy(moves=("take 1", "take 9")), bot=bot, games=150, seed=1)
        assert "mostly_luck" not in codes(report)
        assert why in str(report)


def test_the_first_seat_always_wins():
    report = playtest(Toy(head_start=(20,)), bot=any_move, games=50, seed=1)
    assert found(report, "seat_advantage") == [{"seat": 0}]
    assert str(report.findings[0]) == "The first player wins 100% of the games (93% to 100%)."


def test_a_useless_move_is_never_played():
    report = playtest(Toy(moves=("left", "rest")), bot=first, games=50, seed=1)
    assert found(report, "never_played") == [{"move": "rest"}]
    assert "Nobody played 'rest', though it was possible 200 times." in str(report)


def test_a_move_is_not_useless_for_being_one_of_hundreds():
    moves = tuple(map("".join, itertools.product("abcdefg", repeat=3)))
    assert not found(playtest(Toy(moves=moves), bot=any_move, games=30, seed=1), "never_played")


def test_a_rule_that_cannot_be_kept_is_waived():
    game = variant(PIG, "v", forbid=lambda view, action: "no" if action == "roll" else None, goal=9)
    report = playtest(game, against=False, bot=any_move, games=5, seed=1)
    assert found(report, "rule_waived") == [{"share": 1.0}]


def test_an_endless_game_is_unfinished_and_stays_in_the_figures(monkeypatch):
    endless = Toy(moves=("rest",), turns=-1)
    assert playtest(endless, bot=first, games=1, seed=1).figures["length"].value.mean == 5000
    monkeypatch.setattr(watching, "MOST_DECISIONS", 10)
    report = playtest(endless, bot=first, games=100, seed=1)
    assert [(each.code, each.details) for each in report.findings] == [("unfinished", {"share": 1})]
    assert (report.games, report.figures["draws"].value.mean) == (100, 1)


@pytest.mark.slow
@pytest.mark.parametrize(("scores", "is_new"), [(lowest, True), (doubled, False)])
def test_lowest_scores_call_for_a_new_strategy_and_doubled_ones_do_not(scores, is_new):
    report = playtest(variant("qwixx", "v", scores=scores), games=30, seed=1)
    assert ("new_strategy" in codes(report)) == is_new
    assert is_new or found(report, "changed") == [{"figure": "margin"}]


@pytest.mark.slow
def test_the_second_seat_of_fwiip_has_an_advantage():
    assert found(playtest("fwiip", games=400, seed=1), "seat_advantage") == [{"seat": 1}]


@pytest.mark.slow
@pytest.mark.parametrize("rule", [{"ends": never}, {"scores": same}])
def test_a_change_that_changes_nothing_is_not_news(rule):
    report = playtest(variant("fwiip", "v", **rule), games=60, seed=1)
    assert {each.change.mean for name, each in report.figures.items() if name != "habit"} == {0}
    assert not {"changed", "new_strategy"} & {*codes(report)}


def test_the_figures_of_a_game_that_is_worked_by_hand():
    # From 0-5 the scores go 3-5, 3-8, 6-8 and 6-11. With three turns each, they end 9-14.
    short = Toy(moves=("take 3", "take 2"), head_start=(0, 5))
    report = playtest(short, against=attrs.evolve(short, turns=3), bot=first, games=10, seed=1)
    means = {name: each.value.mean for name, each in report.figures.items()}
    assert means == {"seat 0": 0, "seat 1": 1, "length": 4, "choices": 2, "draws": 0} | {
        "margin": 5,
        "comebacks": 0,
        "skill": 0.5,  # two turns gain two points at most, so the second seat wins whoever has it
        "habit": 0.5,
    }
    assert (report.figures["length"].against.mean, report.figures["length"].change.mean) == (6, -2)
    assert {kind: (n.legal, n.played) for kind, n in report.moves.items()} == {"take": (40, 40)}
    course = report.courses[0]
    assert (course.lengths, course.scores) == ({4: 10}, {6: 10, 11: 10})
    assert course.lead == (5, 5, 5, 2, 2, 5, 5, 5, 2, 2, 5)
    assert found(report, "changed") == [{"figure": "length"}]
    assert "A game takes 4.0 decisions, against 6.0 in the other" in str(report)
    assert "(2.0 fewer)." in str(report)


def test_a_comeback_and_a_draw():
    def late(view, actions, rules, rng):  # 1-0 at half time, and 1-9 at the end
        return ("take 1", "rest", "rest", "take 9")[view.turns]

    toy = Toy(moves=("rest", "take 1", "take 9"))
    for bot, expected in ((late, [1, 0, 8]), (first, [0, 1, 0])):
        figures = playtest(toy, bot=bot, games=2, seed=1).figures
        assert [figures[name].value.mean for name in ("comebacks", "draws", "margin")] == expected


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "options"),
    [
        *((each.name, {}) for each in boardrules.games()),
        ("qwixx", {"players": 1, "penalty": 9}),
        ("qwixx", {"position": {"sheets": [{"marks": ["red 2"]}, {"marks": []}]}}),
        ("fwiip.mega", {"players": 10, "teams": True}),
        ("keezen", {"teams": False}),
    ],
)
def test_every_game_gives_a_report_that_prints_and_is_data(game, options):
    report = playtest(game, games=2, seed=1, **options)
    assert report.against == (game if options else None)
    assert json.loads(json.dumps(boardrules.to_data(report), allow_nan=False))["games"] == 2
    assert "too few games" in str(report)
    assert not {"#", "inf", "nan"} & {*str(report).split()}


def test_the_table_fits_a_hundred_columns():
    long = Toy(moves=("take 99",), turns=600, head_start=(2000,))
    report = playtest(long, against=Toy(), bot=first, games=2, seed=1)
    table = str(report).split("\n\n")[3].splitlines()
    assert len(table) == 10
    assert max(map(len, table)) <= 100


@pytest.mark.parametrize("against", ["fwiip", PIG, Pig(goal=10)], ids=["name", "spec", "rules"])
def test_an_unrelated_game_is_compared_with_a_bot_of_its_own(against):
    bots = (first, "heuristic" if against == "fwiip" else PIG.heuristic)
    report = playtest(Toy(), against=against, bot=bots, games=10, seed=1)
    assert {"figure": "choices"} in found(report, "changed")
    assert "habit" not in report.figures
    assert "the old way was not tried" in str(report)
    assert "a change may be theirs" in str(report)


@pytest.mark.slow
def test_a_learned_bot_plays():
    bot = boardrules.learn("fwiip", games=20, seed=1)
    report = playtest("fwiip", hand_size=5, bot=("heuristic", bot), games=4, seed=1)
    assert (report.bots, "habit" in report.figures) == (("heuristic", bot.name), True)


@pytest.mark.parametrize(
    "bad",
    [
        *({"games": games} for games in (0, "9")),
        *({"seconds": seconds} for seconds in (0, "9", float("nan"))),
        *({"bot": bot} for bot in ("nobody", 3, ["random"], ())),
        *({"against": against} for against in ("nothing", True, 3, Toy(3), "fwiip.mega")),
        {"games": 1, "seconds": 1},
        {"seed": "x"},
        {"workers": 0},
        {"progress": "yes"},
        {"colour": "red"},
    ],
    ids=str,
)
def test_bad_arguments_are_refused(bad):
    with pytest.raises(InvalidSetup):
        playtest("fwiip", **bad)


def test_the_report_is_the_same_however_the_work_is_spread():
    how, seen = {"hand_size": 4, "games": 21, "seed": 1}, []
    alone = playtest("fwiip", **how, progress=seen.append)
    assert seen == [*range(1, 22)]
    with ThreadPoolExecutor(2) as executor:
        assert playtest("fwiip", **how, executor=executor) == alone
    assert playtest("fwiip", **how, workers=2) == alone


@pytest.mark.parametrize(("seconds", "games", "ends"), [(0.5, 1, 0), (30, 2, 30), (50, 4, 50)])
def test_the_time_runs_out_even_within_a_game(monkeypatch, seconds, games, ends):
    # A decision takes a second: 8 in the bots' own game, and 4 against random moves.
    began, spent = time.time() + 0.25, []
    monkeypatch.setattr("boardrules.simulation.study.time", clock := type("Clock", (), {}))
    monkeypatch.setattr(watching, "time", clock)
    clock.time = lambda: began + len(spent)

    def slow(view, actions, rules, rng):
        spent.append(1)
        return actions[0]

    report = playtest(Toy(turns=4), bot=slow, seconds=seconds, seed=1)
    assert report.games == games
    assert max(ends, 12) <= len(spent) <= max(ends + 1, 12)


def test_a_failing_bot_keeps_the_games_so_far():
    how = {"bot": unlucky, "seed": 1}
    with pytest.raises(SimulationError) as error:
        playtest("fwiip", games=999, **how)
    whole = playtest("fwiip", games=error.value.game, **how)
    assert error.value.report == attrs.evolve(whole, partial=True)
    with pytest.raises(SimulationError) as error:
        playtest("fwiip", bot=crasher)
    assert error.value.report is None


def test_ctrl_c_keeps_the_games_so_far():
    def stop(done):
        if done == 7:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt) as error:
        playtest("fwiip", seed=1, progress=stop)
    assert error.value.report == attrs.evolve(playtest("fwiip", games=7, seed=1), partial=True)
    assert str(error.value.report).startswith("Fwiip: partial, 7 games")
