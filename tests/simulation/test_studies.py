"""Seatings, names, measures, starting points, comparisons and tournaments."""

import json
import threading
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from random import Random

import pytest

import boardrules
from boardrules import (
    CHANCE,
    Estimate,
    InvalidSetup,
    SimulationError,
    compare,
    simulate,
    tournament,
)
from tests.simulation.bots import Counting, Travelling, crasher, first_score, passer
from tests.simulation.test_workers import SPAWN

TWO = {"bots": ["random"] * 2, "seed": 1}


def seatings(players, games, **how):
    bots = dict.fromkeys("abcdefg"[:players], "random")
    names = "".join(r["bot"] for r in simulate("fwiip", bots=bots, games=games, **how).rows())
    return [names[first : first + players] for first in range(0, len(names), players)]


def test_every_seating_comes_once_and_seats_are_balanced_on_the_way():
    assert seatings(3, 4, rotate=True) == ["abc", "cab", "bca", "abc"]
    every = seatings(4, 25, rotate="all")
    assert (len(set(every)), every[24]) == (24, every[0])
    assert Counter(order[0] for order in every[:8]) == dict.fromkeys("abcd", 2)
    drawn = seatings(7, 21, rotate="all", seed=1)
    assert drawn == seatings(7, 21, rotate="all", seed=1) != seatings(7, 21, rotate="all", seed=2)
    assert len(set(drawn)) == 21
    assert Counter(order[3] for order in drawn) == dict.fromkeys("abcdefg", 3)


@pytest.mark.parametrize("players", [4, 7])
def test_standings_follow_the_bots_through_every_seating(players):
    bots = [Counting(), *["random"] * (players - 1)]
    report = simulate("fwiip", bots=bots, games=30, seed=1, rotate="all")
    for name, standing in report.by_bot.items():
        won = [row["won"] for row in report.rows() if row["bot"] == name]
        assert standing.win_rate.mean == pytest.approx(sum(won) / len(won))
        assert standing.among_winners.mean == pytest.approx(sum(map(bool, won)) / len(won))


def test_a_team_that_always_wins():
    pawns = [["h1", "h2", "h3", "h4"], [], [31, "h2", "h3", "h4"], []]
    position = {"pawns": pawns, "hands": [["A"], ["3"], ["4"], ["5"]]}
    game = boardrules.new("keezen", players=4, position=position)
    assert game.apply(game.legal_actions()[0]).result().winners == (0, 2)
    report = simulate(game, bots=[lambda _, actions, *a: actions[0], "random"] * 2, games=4)
    low = pytest.approx(4 / (4 + 1.96**2), abs=1e-4)  # Wilson's, for four of four
    for standing in (report.by_seat[2], report.by_bot["<lambda>"]):
        assert standing.among_winners == Estimate(1, low, 1)
        assert (standing.win_rate.mean, standing.win_rate.high) == (0.5, 0.5)
    assert report.by_seat[1].win_rate.high == pytest.approx((1 - 0.5101) / 2, abs=1e-4)
    assert "among winners" in str(report)
    assert "100.0% (51.0% to 100.0%)" in str(report)


def test_a_game_is_played_again_by_the_bots_as_they_were():
    bot = Counting()
    report = simulate("qwixx", bots=[bot], games=1, seed=1)
    before, bot.moves = report.match(0), 1
    assert report.match(0) == before != simulate("qwixx", bots=[bot], games=1, seed=1).match(0)


def test_bots_that_cannot_be_compared_or_copied():
    class Weighted(Counting):
        __hash__ = None

        def __eq__(self, other):
            raise ValueError("the truth value of an array is ambiguous")

    one = Weighted()
    report = simulate("fwiip", bots=[one, Weighted(), one], games=1)
    assert [row["bot"] for row in report.rows()] == ["Weighted", "Weighted #2", "Weighted"]
    one.lock = threading.Lock()
    with pytest.raises(InvalidSetup, match=r"'Weighted' cannot be copied.*lock") as caught:
        simulate("fwiip", bots=[one, one], games=3)
    assert (len(caught.value.violations), one.moves) == (1, 0)


def test_a_bot_that_is_its_own_copy_is_shared():
    bot = type("Large", (Counting,), {"__deepcopy__": lambda self, _: self})()
    report = simulate("qwixx", bots=[bot], games=3)
    assert bot.moves == sum(row["length"] for row in report.rows())


def test_an_executors_worker_gets_the_bots_once():
    Travelling.sent = 0
    with ProcessPoolExecutor(1, SPAWN) as executor:
        report = simulate("fwiip", bots=[Travelling(), "random"], games=200, executor=executor)
    assert (Travelling.sent, report.games) == (1, 200)


def test_every_thread_of_an_executor_gets_work():
    together, met = threading.Barrier(4, timeout=30), set()

    def waiting(view, actions, rules, rng):
        if threading.get_ident() not in met:
            met.add(threading.get_ident())
            together.wait()
        return actions[0]

    with ThreadPoolExecutor(4) as executor:
        simulate("fwiip", bots=[waiting] * 2, games=100, executor=executor)
    assert len(met) == 4


def test_a_bot_gets_a_plain_generator_of_its_own():
    seen = []

    def bot(view, actions, rules, rng):
        seen.append((type(rng), Random.random(rng)))
        return actions[0]

    for _ in range(2):
        simulate("fwiip", bots=[bot] * 2, games=1, seed=1)
    first, again = seen[: len(seen) // 2], seen[len(seen) // 2 :]
    assert first == again
    assert {kind for kind, _ in first} == {Random}
    assert len({number for _, number in first}) == len(first)


def test_measures_and_progress(capsys):
    done = []
    measures = {"first": first_score, "over": boardrules.Match.is_terminal}
    report = simulate("qwixx", **TWO, games=5, measures=measures, progress=done.append)
    assert report.measures == {"first": report.by_seat[0].score, "over": Estimate(1, 1, 1)}
    assert all(row["first"] == row["score"] for row in report.rows() if row["seat"] == 0)
    assert (done, capsys.readouterr().err) == ([1, 2, 3, 4, 5], "")
    assert simulate("qwixx", **TWO, games=5, measures=measures, progress=True, workers=2) == report
    assert capsys.readouterr().err.endswith("#] 5 of 5\n")


@pytest.mark.parametrize("measure", [lambda _: 1 / 0, lambda _: "1", lambda _: float("nan")])
def test_a_measure_that_fails_is_named_with_its_game(measure):
    with pytest.raises(SimulationError, match="in game 0, the measure 'odd' r") as error:
        simulate("fwiip", **TWO, games=2, measures={"odd": measure})
    assert error.value.measure == "odd"
    assert boardrules.from_json(error.value.record) == simulate("fwiip", **TWO, games=1).match(0)


@pytest.mark.parametrize("chance", ["auto", "manual"])
def test_games_go_on_from_a_match_with_fresh_chance(chance):
    game = boardrules.new("qwixx", seed=5, chance=chance).tagged(names=["Ada", "Bob"])
    game = game.apply("roll w1 w1 r1 y1 g1 b1") if chance == "manual" else game
    game = game.apply("pass", 1)  # still sealed
    report = simulate(game, **TWO, games=6)
    ends = [report.match(number) for number in range(6)]
    assert all((end.history[:2], end.tags) == (game.history, game.tags) for end in ends)
    assert len({[m for m in end.history if m.seat == CHANCE][1] for end in ends}) == 6
    assert boardrules.from_json(ends[0].to_json()) == ends[0]
    assert next(report.rows())["length"] == sum(m.seat != CHANCE for m in ends[0].history[2:])
    assert simulate(game, **TWO, games=6, workers=2) == report
    assert len({simulate(game.rewind(0), **TWO, games=2).match(n).history[0] for n in (0, 1)}) == 2


UNSEEN = boardrules.new("keezen", players=2, chance="manual").apply("draw ? ? ? ? ?")


@pytest.mark.parametrize(
    ("game", "arguments", "words"),
    [
        (boardrules.new("qwixx").resign(0), {}, "the match is over"),
        (UNSEEN, {}, "cards that nobody has named"),
        (boardrules.new("qwixx"), {"players": 3}, "a match has its own options"),
        ("qwixx", {"rotate": "some"}, "rotate must be true, false or 'all'"),
        ("qwixx", {"progress": 3}, "progress must be"),
        ("qwixx", {"measures": [len]}, "measures must be a mapping"),
        ("qwixx", {"measures": {"won": len}}, "has a column 'won' already"),
        ("qwixx", {"measures": {"a": 1}}, "the measure 'a' must be a function"),
        ("qwixx", {"bots": {1: "random"}}, "a name in bots must be text"),
    ],
)
def test_mistakes(game, arguments, words):
    with pytest.raises(InvalidSetup, match=words):
        simulate(game, **{**TWO, "games": 1, **arguments})


def test_a_comparison_is_paired_where_seed_and_count_agree():
    def study(**how):
        return simulate("qwixx", **{**TWO, "games": 30, "measures": {"first": first_score}, **how})

    # A dearer penalty changes no random move, so the games differ by a point for each penalty.
    dear, usual = study(penalty=6), study()
    taken = [usual.match(n).view(0).sheets[0].penalties for n in range(30)]
    paired, apart = compare(dear, usual), compare(dear, study(seed=2))
    assert (paired.paired, apart.paired, paired.length) == (True, False, Estimate(0, 0, 0))
    assert paired.by_seat[0].score == paired.measures["first"]
    assert paired.measures["first"].mean == pytest.approx(-sum(taken) / 30)
    close, wide = (one.by_seat[0].score for one in (paired, apart))
    assert (close.high - close.low) * 5 < wide.high - wide.low
    assert json.dumps(boardrules.to_data(paired))
    assert "Decisions per game: +0.00" in str(paired)
    with pytest.raises(boardrules.BoardRulesError, match="have 2 and 1 seats"):
        compare(usual, study(bots=["random"]))


@pytest.mark.parametrize("players", [2, 4])
def test_a_tournament_is_a_rotated_study_of_each_pair(players):
    bots = {"any": "random", "count": Counting(), "first": Travelling()}
    how = {"games": 21, "seed": 3, "players": players}
    found = tournament("fwiip", bots=bots, **how)
    report = simulate(
        "fwiip", bots=[bots["any"], bots["first"]] * (players // 2), rotate=True, **how
    )
    share = report.by_bot["Travelling"].win_rate.mean * players / 2
    assert found.table["first", "any"].mean == pytest.approx(share)
    assert found.table["any", "first"].mean == pytest.approx(1 - share)
    assert sum(rating.mean for rating in found.ratings.values()) == pytest.approx(0, abs=1e-6)
    assert tournament("fwiip", bots=bots, **how, workers=2) == found
    assert "count vs any" in json.loads(json.dumps(boardrules.to_data(found)))["table"]


def test_a_tournaments_mistakes():
    with pytest.raises(InvalidSetup, match="two or more bots, each given once"):
        tournament("qwixx", bots=["random", "random"], games=1)
    with pytest.raises(InvalidSetup, match="two or more players"):
        tournament("qwixx", bots=["random", passer], games=1, players=1)
    with pytest.raises(SimulationError, match="the bot 'bad' in seat 1 raised KeyError"):
        tournament("qwixx", bots={"a": "random", "b": passer, "bad": crasher}, games=1)


@pytest.mark.integration
def test_a_dask_cluster_changes_no_tournament_or_advice():
    from distributed import Client

    game = boardrules.new("fwiip", seed=1)
    asks = [
        lambda **how: tournament("fwiip", bots=["random", Counting()], games=20, seed=1, **how),
        lambda **how: simulate(game, **TWO, games=20, measures={"first": first_score}, **how),
        lambda **how: boardrules.analyse(game, game.actors()[0], rollouts=20, seed=1, **how),
    ]
    with Client(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as c:
        assert [ask(executor=c.get_executor()) for ask in asks] == [ask() for ask in asks]
