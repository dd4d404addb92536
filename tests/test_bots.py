from random import Random

import pytest

import boardrules
from boardrules import InvalidSetup, bots, simulate
from examples.pig import Pig
from tests.fwiip.support import at as fwiip
from tests.keezen.support import H
from tests.keezen.support import at as keezen
from tests.qenj.support import at as qenj
from tests.qwixx.support import at, roll
from tests.support import EVERY_GAME, GAMES, playout, table


def choice(bot, game, seat=0):
    return str(bot(game.view(seat), game.legal_actions(seat), game.rules, Random(0)))


@pytest.mark.parametrize("name", EVERY_GAME)
def test_the_heuristic_beats_random_play(name):
    pairs = table(name).rules.players // 2
    games = 300 if name.startswith("fwiip") else 40
    report = simulate(name, bots=["heuristic", "random"] * pairs, games=games, seed=5, rotate=True)
    assert report.by_bot["heuristic"].win_rate.low > report.by_bot["random"].win_rate.high


@pytest.mark.slow
def test_the_solitaire_heuristic_comes_near_to_optimal_play():
    score = simulate("qwixx", bots=["heuristic"], games=1000, seed=77).by_seat[0].score
    assert 108 < score.low < 115.48


@pytest.mark.parametrize("name", GAMES)
def test_the_search_gives_any_seat_a_legal_move(name):
    games = list(playout(boardrules.new(name, seed=1), purpose=0.5))[:-1]
    for game in games[:: len(games) // 6 + 1]:
        seat = game.actors()[-1]
        assert game.check(choice(bots.MCTS(5), game, seat), seat) is None


@pytest.mark.parametrize("bot", [bots.heuristic, bots.MCTS(200)], ids=["heuristic", "mcts"])
def test_a_plain_win_is_taken(bot):
    assert choice(bot, keezen([[29, *H[1:]], [14, *H[1:]]], "2 3 4")) == "3 29>h1"
    assert choice(bot, qenj("r rggbb g b", won=[2, 2])).startswith("1 from 1 ")
    assert choice(bot, at({"penalties": 3}, moves=[roll(1, 2), "0: pass"])) != "pass"


def opening(hidden, seed):
    """What a study first gives the search against this hand, and the move that it answers."""
    calls = []

    def search(view, actions, rules, rng):
        given = (view, actions, rules, rng.getstate())
        calls.append((given, bots.MCTS(60)(view, actions, rules, rng)))
        return calls[-1][1]

    position = {"hands": [["3", "5"], hidden.split()], "value": 2}
    simulate("fwiip", bots=[search, "random"], games=1, seed=seed, position=position)
    return calls[0]


def test_the_search_cannot_tell_two_hidden_hands_apart(monkeypatch):
    strong, weak = "6 6 7", "2 3 3"
    one, other = (fwiip(f"3 5|{hand}", value=2) for hand in (strong, weak))
    assert one.state != other.state
    assert one.view(1) != other.view(1)
    for seed in range(4):
        assert opening(strong, seed) == opening(weak, seed)

    # The control: under rules whose samples are the true state, the search does play differently.
    answers = []
    for game in (one, other):
        monkeypatch.setattr(type(one.rules), "sample", lambda *_, state=game.state: state)
        answers.append(choice(bots.MCTS(60), game))
    assert answers[0] != answers[1]


@pytest.mark.slow
def test_the_search_plays_a_users_game():
    report = simulate(Pig(goal=20), bots=["mcts:30", "random"], games=150, seed=1, rotate=True)
    assert report.by_bot["mcts:30"].win_rate.low > 0.5


def test_bad_bots():
    with pytest.raises(InvalidSetup, match=r"^iterations must be .*; horizon must be"):
        bots.MCTS(0, 1.5)
    with pytest.raises(InvalidSetup, match="rollout must be 'heuristic' or 'random'"):
        bots.MCTS(rollout="greedy")
    for seconds in (0, -1, "1", True, float("nan")):
        with pytest.raises(InvalidSetup, match="seconds must be a number above 0"):
            bots.MCTS(seconds=seconds)
