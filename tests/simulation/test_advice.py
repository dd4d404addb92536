"""analyse and review."""

import json
import math
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

import boardrules
from boardrules import BoardRulesError, Estimate, SimulationError, analyse, review
from examples.pig import Pig
from tests.simulation.bots import Counting, crasher, passer

ROLL = "roll w1 w1 r6 y6 g6 b6"


def solitaire():
    return boardrules.new("qwixx", players=1, chance="manual").apply(ROLL)


@pytest.mark.parametrize("name", [game.name for game in boardrules.games(aids=True)])
def test_every_action_of_every_game_gets_advice_best_first(name):
    game = boardrules.new(name, seed=1)
    seat = game.actors()[-1]
    ranked = analyse(game, seat, rollouts=2, bot="random", seed=1)
    assert sorted(str(one.action) for one in ranked) == sorted(map(str, game.legal_actions(seat)))
    keys = [(one.win_rate.mean, one.score.mean) for one in ranked]
    assert keys == sorted(keys, reverse=True)
    assert json.dumps(boardrules.to_data(ranked))


def test_a_winning_move_is_certain_for_the_whole_team():
    pawns = [["h1", "h2", "h3", "h4"], [], [31, "h2", "h3", "h4"], []]
    position = {"pawns": pawns, "hands": [["A", "4"], ["3"], ["4"], ["5"]]}
    game = boardrules.new("keezen", players=4, position=position)
    best = analyse(game, 0, rollouts=6, bot="random", seed=1)[0]
    assert (game.apply(best.action).result().winners, best.win_rate.mean) == ((0, 2), 1)


def twins():
    keezen = boardrules.new("keezen", players=2, chance="manual").apply("draw A 2 5 9 K")
    yield [keezen.apply(f"draw {hand}") for hand in ("A 7 8 Q K", "3 3 4 4 6", "? ? ? ? ?")]
    qwixx = boardrules.new("qwixx", chance="manual").apply(ROLL)
    yield [qwixx.apply(answer, 1) for answer in ("pass", "red 2")]
    record = boardrules.new("qwixx", seed=1).to_json()  # the secret is the dice to come
    yield [boardrules.from_json(record, seed=seed) for seed in (1, 2)]


@pytest.mark.parametrize("games", list(twins()), ids=["a hand", "a sealed answer", "the key"])
def test_secrets_change_neither_advice_nor_a_review(games):
    how = {"rollouts": 3, "bot": "random", "seed": 1}
    assert len({analyse(game, 0, **how) for game in games}) == 1
    (notes,) = {review(game.apply(game.legal_actions(0)[0], 0), 0, **how) for game in games}
    assert len(notes) == 1
    assert analyse(games[0], 0, **how) != analyse(games[0], 0, **{**how, "seed": 2})


def test_every_action_meets_the_same_dice():
    seen = []

    def spy(view, actions, rules, rng):
        seen.append(view.dice)
        return "pass"

    game = boardrules.new("qwixx", players=1, chance="manual").apply("roll w1 w1 r1 y1 g1 b1")
    game = game.apply("red 2")
    ranked = analyse(game, 0, rollouts=1, bot=spy, seed=1)
    half = len(seen) // 2
    assert len(ranked) == 2  # yellow 2, or pass
    assert seen[:half] == seen[half:]
    assert len(set(seen)) == 4  # the turns to four penalties


def test_a_review_counts_a_lone_players_loss_in_points():
    # Whoever passes from here on ends on four penalties, and a first cross is worth one point.
    game = solitaire().apply("pass").apply("red 7").resign(0)
    first, second = review(game, 0, rollouts=4, bot=passer)
    assert (first.move, str(first.played), str(first.best)) == (1, "pass", "red 2")
    assert first.loss == Estimate(1, 1, 1)
    assert (second.move, second.best, second.loss) == (2, second.played, Estimate(0, 0, 0))


def test_a_review_is_an_analysis_of_each_choice_anywhere():
    game, rng, done = boardrules.new("fwiip", players=3, seed=2), Random(1), []
    while not game.is_terminal():
        game = game.apply(rng.choice(game.legal_actions()))
    how = {"rollouts": 10, "bot": Counting(), "seed": 1}
    notes = review(game, 1, **how, progress=done.append)
    moves = [n for n, move in enumerate(game.history) if move.seat == 1]
    assert [n.move for n in notes] == [n for n in moves if len(game.rewind(n).legal_actions()) > 1]
    assert done[-1] == 10 * len(notes) > 0
    for note in notes:
        rates = {one.action: one.win_rate.mean for one in analyse(game.rewind(note.move), 1, **how)}
        assert rates[note.best] == max(rates.values())
        assert note.loss.mean == 0 or note.best != note.played
    with ThreadPoolExecutor(2) as executor:
        assert (
            review(game, 1, **how, executor=executor) == review(game, 1, **how, workers=2) == notes
        )


class Exact:
    def __init__(self, game, **scores):
        self.scores = {a: scores.get(str(a).split()[0], 0) for a in game.legal_actions()}

    def values(self, view):
        return self.scores


def test_exact_values_take_the_place_of_play_outs():
    game = solitaire()
    solver = Exact(game, yellow=9.5, red=7)
    best = analyse(game, 0, bot=solver)[0]
    assert (str(best.action), best.score) == ("yellow 2", Estimate(9.5, 9.5, 9.5))
    assert review(game.apply("red 2"), 0, bot=solver)[0].loss == Estimate(2.5, 2.5, 2.5)
    with pytest.raises(BoardRulesError, match="no score for the legal move 'red 7'"):
        analyse(game.apply("pass"), 0, bot=solver)
    with pytest.raises(BoardRulesError, match="a lone player only"):
        analyse(boardrules.new("qwixx"), 0, bot=solver)


def test_mistakes():
    blind = boardrules.new("keezen", players=2, chance="manual")
    blind = blind.apply("draw ? ? ? ? ?").apply("draw A 2 3 4 5")
    for game, seat, how, words in [
        ("qwixx", 0, {}, "match must be a Match"),
        (solitaire(), 1, {"rollouts": 0}, "seat must be 0, not 1; rollouts must be"),
        (solitaire(), 0, {"bot": "clever"}, "there is no bot 'clever'"),
        (solitaire().resign(0), 0, {}, "over"),
        (blind, 1, {}, "seat 0"),
        (blind, 0, {}, "does not settle which moves it has"),
    ]:
        with pytest.raises(BoardRulesError, match=words):
            analyse(game, seat, **how)
    assert review(blind.apply("A enter"), 0) == ()
    for bot, words in ((crasher, "raised KeyError"), (lambda *_: "red 13", "returned 'red 13'")):
        with pytest.raises(SimulationError, match=f"in a play-out, the bot .* {words}"):
            analyse(solitaire(), 0, bot=bot)


def test_with_a_time_limit_every_action_is_listed_and_an_untried_one_is_unbounded():
    game = boardrules.new("fwiip.mega", rounds=1000, seed=1)
    advice = boardrules.analyse(game, 0, seconds=0.001)
    assert {each.action for each in advice} == {*game.legal_actions(0)}
    assert {(each.win_rate.low, each.score.high) for each in advice} == {(-math.inf, math.inf)}
    (note,) = boardrules.review(game.apply(game.legal_actions(0)[-1]), 0, seconds=0.001)
    assert (note.best, note.loss.low, note.loss.high) == (note.played, -math.inf, math.inf)


def test_a_time_limit_that_is_not_reached_changes_nothing():
    game = boardrules.new("fwiip", seed=1)
    found = [boardrules.analyse(game, 0, rollouts=9, seed=1, seconds=s) for s in (None, 600)]
    assert found[0] == found[1]
    with pytest.raises(boardrules.InvalidSetup, match="seconds must be a number above 0"):
        boardrules.analyse(game, 0, seconds=0)


def test_among_equal_moves_a_review_seldom_finds_a_sure_loss():
    class Guess(Pig):
        """Name one of twenty coins, which then decides who wins."""

        def legal_actions(self, state, seat):
            return tuple(map(str, range(1, 21)))

        def parse(self, text):
            return text

        def check(self, state, action, seat):
            return None

        def chance(self, state):
            return boardrules.Dice(tuple("abcdefghijklmnopqrst"), sides=2)

        def apply_unchecked(self, state, action, seat):
            if seat != boardrules.CHANCE:
                return type(state)(state.scores, at_stake=int(action), rolling=True)
            return type(state)((100, 0) if action.faces[state.at_stake - 1] == 1 else (0, 100))

    game = boardrules.new(Guess(), seed=1).apply("1")
    notes = [boardrules.review(game, 0, rollouts=15, seed=seed)[0] for seed in range(20)]
    assert sum(note.loss.low > 0 for note in notes) <= 2
    assert abs(sum(note.loss.mean for note in notes)) / 20 < 0.12
