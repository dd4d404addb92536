import pickle
import statistics
from collections import Counter

import pytest

import boardrules
from boardrules import BoardRulesError, Estimate, InvalidSetup, SimulationError, simulate
from boardrules.simulation import study
from boardrules.simulation.statistics import mean_of, rate_of
from examples.pig import Pig, hold_at_20
from tests.simulation.bots import Counting, cheater, crasher, passer


def test_a_report_agrees_with_its_games_played_again():
    report = simulate(
        "qwixx", bots=["heuristic", "random", "random"], games=12, seed=3, rotate=True
    )
    games, rows = [report.match(number) for number in range(12)], list(report.rows())
    assert rows == [
        {
            "game": number,
            "seat": seat,
            "bot": "heuristic" if seat == number % 3 else "random",
            "score": game.scores()[seat],
            "won": (seat in game.result().winners) / len(game.result().winners),
            "length": sum(move.seat >= 0 for move in game.history),
            "ending": game.result().reason,
        }
        for number, game in enumerate(games)
        for seat in range(3)
    ]
    groups = [("bot", *item) for item in report.by_bot.items()]
    for key, value, standing in groups + [("seat", *item) for item in enumerate(report.by_seat)]:
        own = [row for row in rows if row[key] == value]
        assert standing.score.mean == pytest.approx(statistics.mean(r["score"] for r in own))
        assert standing.win_rate.mean == pytest.approx(statistics.mean(r["won"] for r in own))
    decisions = [sum(move.seat >= 0 for move in game.history) for game in games]
    assert report.length.mean == pytest.approx(statistics.mean(decisions))
    assert report.endings == Counter(game.result().reason for game in games)
    assert len({game.to_json() for game in games}) == 12


def test_the_table_of_a_game_whose_course_is_known():
    # Seat 0 takes its fourth penalty in the seventh turn, and a turn has three decisions.
    assert [
        " ".join(line.split())
        for line in str(simulate("qwixx", bots=[passer] * 2, games=4, seed=1)).splitlines()
    ] == [
        "qwixx: 4 games, seed 1",
        "win rate 95% interval score 95% interval",
        "seat 0 (passer) 0.0% (0.0% to 49.0%) -20.00 (-20.00 to -20.00)",
        "seat 1 (passer) 100.0% (51.0% to 100.0%) -15.00 (-15.00 to -15.00)",
        "",
        "Decisions per game: 21.0 (21.0 to 21.0)",
        "Endings: four_penalties 100.0%",
    ]


def test_a_shared_win_is_split_and_a_draw_is_nobodys():
    duel = simulate("qwixx.duel", bots=[passer] * 2, games=1)
    assert [row["won"] for row in duel.rows()] == [0.5, 0.5]
    position = {"columns": ["rr", "rr", *[""] * 7]}
    draw = simulate("qenj", bots=["random"] * 2, games=1, position=position)
    assert ([row["won"] for row in draw.rows()], draw.endings) == ([0, 0], {"two_passes": 1})


def test_intervals_are_those_of_the_textbooks():
    wilson = rate_of([1] * 81 + [0] * 182)  # Newcombe (1998), the first example
    assert (wilson.low, wilson.high) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    for count, t in [(2, 12.706), (5, 2.776), (6, 2.571), (31, 2.042)]:
        estimate = mean_of(range(count))
        margin = t * statistics.stdev(range(count)) / count**0.5
        assert estimate.high - estimate.mean == pytest.approx(margin, rel=1e-3)
    assert mean_of([3]) == Estimate(3, float("-inf"), float("inf"))


def test_a_study_without_a_seed_reports_the_one_it_took():
    report = simulate("fwiip", bots=["random"] * 3, games=20)
    assert report == simulate("fwiip", bots=["random"] * 3, games=20, seed=report.seed)
    assert report.seed != simulate("fwiip", bots=["random"] * 3, games=1).seed
    assert report.options["players"] == 3


def test_a_bot_gets_its_own_view_and_a_generator_of_its_own():
    seen = []

    def spy(view, actions, rules, rng):
        seen.append((view, actions, rules, rng))
        return boardrules.to_data(actions[0])

    game = simulate("fwiip", bots=[spy, spy], games=1, seed=1).match(0)
    calls = seen[: len(seen) // 2]  # `match` has played the game a second time
    for view, actions, rules, _ in reversed(calls):
        game = game.undo()
        (seat,) = game.actors()
        assert (view, actions, rules) == (game.view(seat), game.legal_actions(seat), game.rules)
    assert game.prompt_number == 2
    generators = {(view.seat, id(rng)) for view, _, _, rng in calls}
    assert len(generators) == len({rng for _, rng in generators}) == 2


def test_bots_of_one_name_are_told_apart():
    report = simulate("fwiip", bots=[Counting(), Counting(), "MCTS:2", "mcts"], games=1)
    assert list(report.by_bot) == ["Counting", "Counting #2", "mcts:2", "mcts"]


def test_a_users_game():
    report = simulate(Pig(), bots=[hold_at_20, "random"], games=30, seed=1, rotate=True)
    assert report.by_bot["hold_at_20"].win_rate.low > 0.5


def test_an_illegal_move_stops_the_study_and_says_how_to_see_it_again():
    with pytest.raises(
        SimulationError, match=r"the bot 'cheater' in seat 1 returned 'red 13'"
    ) as error:
        simulate("qwixx", bots=[passer, cheater], games=100, seed=4)
    failure = pickle.loads(pickle.dumps(error.value))
    assert (failure.bot, failure.seed) == ("cheater", 4)
    assert f"in game {failure.game}," in str(failure)
    assert f"seed=4, games={failure.game + 1} and workers=1" in str(failure)
    assert boardrules.from_json(failure.record).view(1).dice[0].face == 6
    with pytest.raises(SimulationError) as again:
        simulate("qwixx", bots=[passer, cheater], games=failure.game + 1, seed=4)
    assert again.value.record == failure.record


@pytest.mark.parametrize("workers", [1, 2])
def test_a_bot_that_raises_is_named_with_its_traceback(workers):
    with pytest.raises(SimulationError, match=r"game 0, the bot 'crasher' .* KeyError") as error:
        simulate("qenj", bots=["random", crasher], games=9, workers=workers)
    assert 'return {}["oops"]' in error.value.__notes__[0]


def test_a_game_that_never_ends(monkeypatch):
    monkeypatch.setattr(study, "MAX_MOVES", 50)
    with pytest.raises(SimulationError, match="game 0 has not ended after 50 decisions"):
        simulate(Pig(), bots=[lambda *_: "roll"] * 2, games=1)


def complaints(name="qwixx", **arguments):
    with pytest.raises(InvalidSetup) as error:
        simulate(name, **{"bots": ["random"] * 2, "games": 1, **arguments})
    return list(error.value.problems)


def test_bad_arguments():
    assert complaints(
        games=0, bots=["randon", Counting, 7], seed=0.5, chance="manual", colour=1
    ) == [
        "games must be a whole number from 1 to 1000000000, not 0",
        "there is no bot 'randon'; did you mean 'random'?",
        "the bot Counting is a class; pass an instance of it",
        "a bot must be a name, a function or a callable object, not 7",
        "seed must be a whole number, not 0.5",
        "a study rolls and deals by itself, so it takes no 'chance'",
        "qwixx has no option 'colour'; choose from players, sheet, rule, penalty, "
        "locks_to_end, penalties_to_end and first",
    ]
    assert complaints(players=3) == ["there is one bot per seat, so 3 are needed, not 2"]
    assert complaints(workers=2, executor=7) == [
        "executor must be a concurrent.futures.Executor, not 7",
        "give workers or an executor, not both",
    ]
    assert complaints(bots="random")[0] == "bots must be a list, not 'random'"
    with pytest.raises(BoardRulesError, match="number must be a whole number from 0 to 1, not 2"):
        simulate("fwiip", bots=["random"] * 2, games=2).match(2)
