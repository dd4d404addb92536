"""The heuristic plays for the result of the game on the table."""

import os
import pickle
import subprocess
import sys

import attrs
import pytest

import boardrules
from benchmarks.duels import share
from benchmarks.variants import TABLES, always_steals, blind, doubled, lowest, thirty
from boardrules import InvalidSetup, bots, simulate, variant
from boardrules.adapters import Encoding
from boardrules.kit import adapting
from boardrules.kit.lookahead import kind_of
from examples.pig import SPEC as PIG
from examples.pig import Pig
from tests.keezen.support import at as keezen
from tests.simulation.toys import Toy
from tests.support import ROOT, table

LOWEST, RACE = TABLES["qwixx.lowest"].game, TABLES["qwixx.race"].game
ROLL = "*: roll w1 w1 r1 y1 g1 b1"


def last(view, actions, rules, rng):
    return actions[-1]


def first(view, actions, rules, rng):
    return actions[0]


@pytest.mark.parametrize(
    ("name", "deals", "floor"),
    [
        ("qwixx.lowest", 15, 0.85),
        pytest.param("fwiip.lowest", 200, 0.85, marks=pytest.mark.slow),
        pytest.param("qenj.lowest", 15, 0.85, marks=pytest.mark.slow),
        pytest.param("qwixx.race", 40, 0.45, marks=pytest.mark.slow),
        pytest.param("qwixx.doubled", 40, 0.45, marks=pytest.mark.slow),
        pytest.param("keezen.two_pawns", 40, 0.45, marks=pytest.mark.slow),
    ],
)
def test_it_beats_random_moves_and_holds_its_own_against_the_blind_heuristic(name, deals, floor):
    game = TABLES[name].game
    assert share(game, "heuristic", "random", deals, 1).mean >= 0.5
    assert share(game, "heuristic", blind, deals, 1).mean >= floor


@pytest.mark.slow
@pytest.mark.parametrize(("base", "deals", "fair"), [("keezen", 5, 0.5), ("fwiip", 60, 0.25)])
def test_it_plays_for_the_lowest_score_with_four_seats(base, deals, fair):
    # A game of Keezen is long for a trial, and in Fwiip three seats share the win.
    game = variant(base, "v", players=4, scores=lowest)
    assert share(game, "heuristic", "random", deals, 1).mean > fair


@pytest.mark.slow
def test_it_plays_a_house_rule_that_helps():
    game = TABLES["fwiip.steal"].game
    assert share(game, always_steals, blind, 300, 1).mean > 0.65
    assert share(game, always_steals, "heuristic", 300, 1).mean <= 0.55


@pytest.mark.slow
@pytest.mark.parametrize("game", [Pig(), TABLES["tricks.bare"].game], ids=["pig", "tricks"])
def test_a_game_without_a_heuristic_gets_the_general_one(game):
    for bot in ("heuristic", "easy"):
        report = simulate(game, bots=[bot, "random"], games=1000, seed=1)
        assert report.by_bot[bot].among_winners.low > 0.5


@pytest.mark.slow
def test_in_a_race_it_takes_the_cross_that_wins():
    # 28 + 1 + 1 + 3 - 5 points. A yellow, green or blue 7 makes 30 or more, but skips cells.
    marks = [*(f"red {n}" for n in range(2, 9)), "yellow 2", "green 12", "blue 12", "blue 11"]
    position = {"sheets": [{"marks": marks, "penalties": 1}, {"marks": []}]}
    game = table(RACE, "*: roll w3 w4 r1 y1 g1 b1", position=position)
    assert (game.scores()[0], str(bots.choose(game, 0, blind))) == (28, "pass")
    for seed in range(5):
        after = game.apply(bots.choose(game, 0, seed=seed), 0).apply("pass", 1)
        assert after.is_terminal()
        assert after.scores()[0] >= 30


def test_the_easy_bot_plays_for_the_lowest_score_too():
    assert share(LOWEST, "easy", blind, 10, 1).mean >= 0.85


@pytest.mark.slow
def test_advice_is_for_the_lowest_score():
    # To pass twice costs five points, which is now a gain.
    game = table(LOWEST, ROLL, "0: pass", "1: pass")
    best, *others = boardrules.analyse(game, 0, rollouts=30, seed=1)
    assert str(best.action) == "pass"
    assert all(other.win_rate.mean < 0.5 < best.win_rate.mean for other in others)
    (*_, note) = boardrules.review(game.apply("red 2"), 0, rollouts=30, seed=1)
    assert str(note.best) == "pass"


@pytest.mark.slow
def test_every_process_plays_the_same_games():
    code = (
        "import boardrules; from benchmarks.variants import TABLES\n"
        "for name in ('fwiip.lowest', 'pig.bare'):\n"
        "    study = {'bots': ['heuristic', 'easy'], 'games': 20, 'seed': 1}\n"
        "    print(*boardrules.simulate(TABLES[name].game, **study).rows())"
    )
    one, other = (
        subprocess.check_output(
            [sys.executable, "-c", code], cwd=ROOT, env={**os.environ, "PYTHONHASHSEED": seed}
        )
        for seed in "12"
    )
    assert one == other != b""


def test_a_table_has_one_trial_and_an_unchanged_game_none(monkeypatch):
    game = table(LOWEST, ROLL)
    bots.choose(game, 0)
    monkeypatch.setattr(adapting, "_Trial", None)
    for again in (table(LOWEST, ROLL), pickle.loads(pickle.dumps(game))):
        assert bots.choose(again, 0, seed=1) == bots.choose(game, 0, seed=1)
    for name in ("qwixx", "qwixx.bonus_b", "fwiip", variant("qwixx", "v", penalty=9)):
        assert simulate(name, bots=["heuristic"] * 2, games=1, seed=1).games == 1


@pytest.mark.parametrize("kind", [Toy, type("Unhashable", (Toy,), {"__hash__": None})])
def test_hundreds_of_tables_that_take_turns_have_one_trial_each(monkeypatch, kind):
    tried = []
    monkeypatch.setattr(adapting._Trial, "better", lambda trial, *_: tried.append(trial.rules))
    tables = [kind(head_start=(1000 + n,)) for n in range(300)]
    for rules in tables * 2:
        bots.choose(boardrules.new(rules), 0)
    adapting._champion.cache_clear()
    assert tried == tables


def test_a_variant_can_have_bots_of_its_own():
    game = table(variant("qwixx", "v", scores=lowest, heuristic=first, expert=last), ROLL)
    actions = game.legal_actions(0)
    assert (bots.choose(game, 0), bots.choose(game, 0, "expert")) == (actions[0], actions[-1])
    with pytest.raises(InvalidSetup, match="heuristic must be a function, not 'easy'"):
        variant("qwixx", "v", heuristic="easy")


@pytest.mark.parametrize("role", ["heuristic", "expert"])
@pytest.mark.parametrize("base", ["qwixx", "fwiip", "keezen", "qenj", LOWEST])
def test_a_spec_that_is_evolved_plays_its_new_bot(base, role):
    for bot, index in ((first, 0), (last, -1)):
        spec = attrs.evolve(boardrules.new(base).rules.spec, **{role: bot})
        for each in (spec, variant(spec, "over")):
            game = boardrules.new(each, seed=1)
            seat = game.actors()[0]
            assert bots.choose(game, seat, role) == game.legal_actions(seat)[index]


@pytest.mark.parametrize("changes", [{"scores": lowest}, {"ends": thirty}])
def test_a_variants_observation_ends_with_its_scores(changes):
    moves = (ROLL, "0: red 2", "1: pass")
    game, base = table(variant("qwixx", "v", **changes), *moves), table("qwixx", *moves)
    ours, usual = Encoding(game.rules), Encoding(base.rules)
    assert (ours.version, usual.version) == (2, 1)
    one_point = 0.5 + (-0.5 if "scores" in changes else 0.5) / 31
    for seat, scores in enumerate([[one_point, 0.5], [0.5, one_point]]):
        expected = [*usual.observe(base.view(seat)), *scores]
        assert [*ours.observe(game.view(seat))] == pytest.approx(expected)


def test_a_variant_of_a_variant_has_one_block_of_scores():
    once, twice = (
        Encoding(boardrules.new(spec).rules)
        for spec in (LOWEST, variant(LOWEST, "v", scores=doubled))
    )
    assert (twice.version, twice.observation_layout) == (2, once.observation_layout)


def kinds(game):
    return {kind_of(game.rules, game.view(0), action) for action in game.legal_actions(0)}


def test_a_keezen_move_is_of_the_kind_of_its_card_and_use():
    assert kinds(keezen([[10], [30], [], []], "3 4")) == {"3 forward 3", "4 back 4"}
    assert kinds(keezen([[62], [], [], []], "2")) == {"2 forward 2"}
    assert kinds(keezen([[], [], [], []], "3 4")) == {"fold"}
    assert kinds(keezen([[10, 20], [], [], []], "7")) == {"7 forward 7", "7 split"}


def test_a_fwiip_move_is_of_the_kind_of_its_use():
    rules = boardrules.new("fwiip", house_rules=["skip"]).rules
    moves = ("5", "3+4", "3+X4", "X5", "X skip")
    assert [kind_of(rules, None, rules.parse(move)) for move in moves] == [
        *("one card", "a fusion", "a fusion", "an X as a number", "X skip")
    ]


def test_numbers_and_squares_are_no_part_of_a_kind():
    moves = ("bid 3 hearts", "take12", "put a1", "e2e4", "+")
    assert [kind_of(Pig(), None, move) for move in moves] == [
        *("bid hearts", "take12", "put", "a numbered move", "+")
    ]


def test_other_moves_are_of_the_kind_of_their_notation():
    assert kinds(table("qwixx", ROLL)) == {"pass", "red", "yellow"}
    assert kinds(table(PIG, "0: roll", "*: roll d5")) == {"roll", "hold"}
