"""A game with house rules that are laid over it from outside."""

import json
import math
import pickle
from random import Random
from xml.etree import ElementTree

import attrs
import pytest
from jsonschema import Draft202012Validator

import boardrules
from boardrules import BoardRulesError, InvalidRecord, InvalidSetup, Result, bots, qwixx, variant
from boardrules.cli.main import main
from boardrules.core.plugins import spec_of
from boardrules.testing import check_rules
from examples import pig, tricks
from tests.keezen.support import H
from tests.qwixx.rules import Sevens
from tests.support import EVERY_GAME, after, finished, legal, playout, table

ROLL = "*: roll w2 w3 r1 y1 g1 b1"


def championship(view, scores):
    winners = view.result.winners if view.result else ()
    return [2 * home + 5 * (seat in winners) for seat, home in enumerate(scores)]


def head_start(view, scores):
    return [scores[0] + 1040, *scores[1:]]


def lowest_wins(view, scores):
    return [-score for score in scores]


def no_red(view, action):
    return "Red is {closed} today." if str(action).startswith("red") else None


def odd_ones(view, action):
    return "Not this one." if sum(map(ord, str(action))) % 2 else None


def at_three(view, scores):
    return max(scores) >= 3


CLUB = variant("keezen", "keezen.club", jokers=0, king_moves=False, scores=championship)


def test_fixed_options_hold_and_the_others_stay_open():
    game = boardrules.new(CLUB, players=3, quick_return=True, seed=1)
    assert game.rules.name == json.loads(game.to_json())["game"] == "keezen.club"
    assert (game.rules.options["jokers"], game.rules.options["quick_return"]) == (0, True)
    assert {"jokers", "king_moves"}.isdisjoint(option.name for option in CLUB.options)
    with pytest.raises(InvalidSetup, match=r"keezen\.club has fixed jokers at 0"):
        boardrules.new(CLUB, jokers=2)
    assert boardrules.from_json(game.to_json(), game=CLUB) == game
    assert game != boardrules.new("keezen", **game.rules.options, seed=1)
    with pytest.raises(InvalidRecord, match=r"is a variant of 'keezen' .*'scores'.* game="):
        boardrules.from_json(game.to_json())
    with pytest.raises(InvalidRecord, match="is a game of 'keezen', not of"):
        boardrules.from_json(boardrules.new("keezen").to_json(), game=CLUB)


def test_fixed_options_choose_the_size_of_the_table():
    assert boardrules.new(variant("fwiip.mega", "teams", teams=True)).rules.players == 10
    three = variant("keezen", "three", players=3)
    assert (three.players, boardrules.new(three).rules.players) == (range(3, 4), 3)


def test_scores_decide_the_result_everywhere():
    position = {"pawns": [[31, *H[1:]], ["h1", "h2"]], "hands": [["A"], ["2"]], "turn": 0}
    before = table(CLUB, players=2, position=position)
    assert (before.scores(), before.apply("A 31>h1").scores()) == ((6, 4), (13, 4))
    before = table(variant(CLUB, "upside down", scores=lowest_wins), players=2, position=position)
    game = before.apply("A 31>h1")
    assert game.scores() == (-13, -4)
    assert game.result() == game.view(0).result == Result((1,), "all_home")
    assert game.standings() == before.standings() == ((1,), (0,))
    assert game.events(0)[-1].details == before.preview("A 31>h1")[-1].details
    assert game.events(0)[-1].details["winners"] == [1]
    assert (
        game.to_svg().count("Player 1 -13, Player 2 -4") == game.to_svg().count("house rule") == 1
    )


def test_with_scores_a_draw_has_winners():
    game = finished(table(variant("qenj", "q", draw_after=1, scores=head_start)))
    assert game.result() == Result((0,), "no_progress")


def test_a_view_keeps_the_base_score_and_a_picture_shows_the_variants():
    game = table(variant("qwixx", "q", scores=head_start))
    assert game.view(0).sheets[0].score == 0
    assert "Score 1040" in game.to_svg(0)


@pytest.mark.parametrize("size", ['viewBox="0 0 300 50"', "width='300' height='50'"])
def test_a_users_picture_gains_the_scores(size):
    def drawing(view, scene):
        return f'<svg xmlns="http://www.w3.org/2000/svg" {size}><circle r="9"/></svg>'

    spec = variant(attrs.evolve(pig.SPEC, drawing=drawing), "p", scores=head_start)
    root = ElementTree.fromstring(boardrules.new(spec).to_svg(names=["<A>", "B"]))
    assert "<A> 1040, B 0" in " ".join(root.itertext())
    assert float(root.get("viewBox").split()[3]) > 50


def test_a_forbidden_move_is_refused_in_the_rules_own_words():
    game = table(variant("qwixx", "q", forbid=no_red), ROLL)
    assert legal(game) == {"yellow 5", "green 5", "blue 5", "pass"}
    for violation in (game.check("red 5"), game.pick(0, ["cell:red 5"]).violation):
        assert violation.code == "house_rule"
        assert boardrules.tell(violation, game, language="de") == "Red is {closed} today."
    assert game.check("red 6").code == "not_white_sum"


def test_a_rule_that_would_leave_no_move_forbids_none():
    game = table(variant("qwixx", "q", forbid=lambda view, action: "No."), ROLL)
    assert legal(game) == legal(table("qwixx", ROLL))
    assert game.check("red 5") is None


def test_forbid_gets_the_movers_view():
    def only_seat_one(view, action):
        return "Not you." if view.seat == 0 and str(action) != "pass" else None

    game = table(variant("qwixx", "q", forbid=only_seat_one), ROLL)
    assert (len(legal(game, 0)), len(legal(game, 1))) == (1, 5)


def test_ends_is_asked_at_the_start_and_after_every_move():
    assert table(variant("qwixx", "q", scores=head_start, ends=at_three)).is_terminal()
    game = table(variant("qwixx", "q", ends=at_three), ROLL, "0: red 5", "1: red 5")
    assert not game.is_terminal()
    game = after(game, "0: pass", "*: roll w3 w3 r1 y1 g1 b1", "0: pass", "1: red 6")
    assert game.result() == game.view(None).result == Result((1,), "house_rule")
    assert (game.actors(), game.view(0).actors, game.prompt(0).code) == ((), (), "over")
    assert game.check("pass").code == "game_over"


@pytest.mark.parametrize(
    ("functions", "fault"),
    [
        ({"forbid": lambda *_: 1 / 0}, "the forbid function '<lambda>' of q raised ZeroDivision"),
        ({"forbid": lambda *_: True}, "must return a sentence or None, not True"),
        ({"forbid": lambda *_: ""}, "must return a sentence or None"),
        ({"scores": lambda *_: None}, "scores function .* a whole number per seat, not None"),
        ({"scores": lambda *_: [1]}, "a whole number per seat"),
        ({"scores": lambda *_: [1, 0.5]}, "a whole number per seat"),
        ({"scores": lambda *_: iter(int, 1)}, "a whole number per seat"),
        ({"scores": lambda *_: (1 / 0 for _ in "ab")}, "scores function .* raised ZeroDivision"),
        (
            {"ends": lambda *_: "yes"},
            "ends function .* must return True, False or a list.*, not 'yes'",
        ),
        ({"ends": lambda *_: None}, "must return True, False or a list.*, not None"),
    ],
)
def test_a_function_that_misbehaves_is_named(functions, fault):
    with pytest.raises(BoardRulesError, match=fault):
        finished(table(variant("qwixx", "q", **functions))).scores()


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        ({"name": "Qwixx.Arc-en-ciel"}, "is taken by another game"),
        ({"base": pig.SPEC, "name": "pig"}, "is taken by another game"),
        ({"name": " "}, "name must be text of 1 to 100"),
        ({"base": "chess"}, "there is no game 'chess'"),
        ({"scores": 3}, "scores must be a function"),
        ({"title": 3}, "title must be text"),
        ({"joker": 0}, "has no open option 'joker'; did you mean 'jokers'"),
        ({"base": CLUB, "jokers": 1}, "has no open option 'jokers'"),
        ({"jokers": 9}, "jokers must be a whole number from 0 to 6"),
        ({"teams": False, "swap": True}, "swap needs teams"),
    ],
)
def test_bad_arguments(arguments, problem):
    with pytest.raises(InvalidSetup, match=problem):
        variant(**{"base": "keezen", "name": "mine", **arguments})


@pytest.mark.parametrize("base", [*EVERY_GAME, pig.SPEC])
def test_a_variant_is_a_whole_game(base):
    spec = variant(base, "mine", forbid=odd_ones, scores=lowest_wins)
    first = table(spec)
    encoding = boardrules.adapters.Encoding(first.rules)
    assert encoding.score_range == (-math.inf, math.inf)
    usual = boardrules.adapters.Encoding(table(base).rules)
    assert encoding.size == usual.size + first.rules.players  # a score for each
    for game, _ in zip(playout(first, purpose=1), range(150), strict=False):
        assert all(game.check(action) is None for action in game.legal_actions())
    Draft202012Validator(boardrules.schema(spec, "record")).validate(json.loads(game.to_json()))
    assert (
        pickle.loads(pickle.dumps(game)) == boardrules.from_json(game.to_json(), game=spec) == game
    )


@pytest.mark.slow
@pytest.mark.parametrize("base", [*EVERY_GAME, pig.SPEC, tricks.SPEC])
def test_a_variant_passes_check_rules(base):
    spec = variant(
        base, "mine", forbid=odd_ones, scores=lambda _, s: [3 * n for n in s], ends=at_three
    )
    assert check_rules(spec, games=2) is None


def test_a_heuristic_that_insists_on_a_forbidden_move_makes_another():
    def hold_early(view, action):
        return "Hold now." if action == "roll" and view.at_stake else None

    game = table(variant(pig.SPEC, "timid", forbid=hold_early), "0: roll", "*: roll d2")
    assert bots.choose(game, 0) == "hold"


def test_the_search_plays_for_the_variants_result():
    misere = variant(tricks.SPEC, "misere", scores=lowest_wins)
    report = boardrules.simulate(misere, bots=["mcts:30", "random"], games=60, seed=1, rotate=True)
    assert report.by_bot["mcts:30"].score.mean > report.by_bot["random"].score.mean


def test_a_users_sheet_rule_keeps_its_words_in_a_variant():
    spec = variant("qwixx", "q", rule=Sevens(), ends=at_three)
    game = table(spec, "*: roll w3 w4 r1 y1 g1 b1", "0: red 7", "1: pass")
    assert game.result() == Result((0,), "house_rule")
    assert boardrules.from_json(game.to_json(), game=spec) == game
    assert boardrules.how_to_play(game).endswith("sevens")


def test_how_to_play_tells_of_the_house_rules():
    text = boardrules.how_to_play(variant(CLUB, "c", summary="Ask {Ann}.", ends=at_three), "nl")
    assert text.count("huisregel") == 2
    assert "\nVariant: c\nAsk {Ann}.\n" in text
    assert text.endswith("\nJokers: 0\nDe Heer loopt: nee")


@pytest.mark.slow
def test_a_plug_in_offers_a_variant_by_name(offer, capsys):
    offer(**{"keezen.club": f"{__name__}:CLUB"})
    game = boardrules.new("keezen.club", players=2, seed=1)
    assert boardrules.from_json(game.to_json()) == game
    assert main(["simulate", "keezen.club", "--games", "1", "--option", "players=2"]) == 0
    assert "keezen.club: 1 game" in capsys.readouterr().out


@pytest.mark.slow
@pytest.mark.parametrize("spec", [CLUB, pig.SPEC], ids=str)
def test_a_spec_goes_to_workers(spec):
    here, there = (
        boardrules.simulate(spec, bots=["heuristic"] * 2, games=6, seed=1, workers=workers)
        for workers in (1, 2)
    )
    assert here.by_seat == there.by_seat


def test_a_spec_that_is_not_installed_brings_its_parts():
    game = boardrules.new(pig.SPEC, goal=30, seed=1)
    assert game == boardrules.new(pig.Pig(goal=30), seed=1)
    assert bots.choose(game, 0) == "roll"
    assert boardrules.tell(game.check("hold"), pig.SPEC).startswith("there is nothing to hold")
    assert boardrules.from_json(game.to_json(), game=pig.SPEC).rules.spec is pig.SPEC
    assert boardrules.tournament(pig.SPEC, bots=["heuristic", "random"], games=2).game == "pig"


def test_the_solver_refuses_a_variant():
    solution = qwixx.Solution.__new__(qwixx.Solution)
    object.__setattr__(solution, "_rules", qwixx.new(players=1).rules)
    with pytest.raises(BoardRulesError, match="mine"):
        solution.check(boardrules.new(variant("qwixx", "mine", players=1)).rules)


def only_the_first_kind(view, action):
    """Leaves a sealed answer of Qwixx no cross, and one of Keezen no number."""
    return "No." if str(action)[-1].isdigit() else None


@pytest.mark.parametrize("base", ["qwixx", "qwixx.cards", "keezen"])
def test_a_sample_invents_no_forbidden_answer(base):
    first = table(variant(base, "v", forbid=only_the_first_kind), players=4)
    game = next(game for game in playout(first) if len(game.actors()) == 2)
    rules, viewer = game.rules, game.actors()[0]
    for seed in range(40):
        state = rules.sample(game.view(viewer), Random(seed))
        assert rules.view(state, viewer) == game.view(viewer)
        for seat in game.view(viewer).answered:
            view = rules.view(state, seat)
            had_no_other = base == "keezen" and all(card[-1].isdigit() for card in view.hand)
            assert had_no_other or only_the_first_kind(view, view.answer) is None


class HeadStart:
    """Any rules, with 100 points more for each seat."""

    def __init__(self, rules):
        self.rules = rules

    def __getattr__(self, name):
        return getattr(self.rules, name)

    def scores(self, state):
        return tuple(100 + score for score in self.rules.scores(state))


@pytest.mark.parametrize("name", ["qwixx", "fwiip"])
def test_a_variant_keeps_a_users_wrapper(name):
    rules = boardrules.new(name).rules
    wrapped = attrs.evolve(spec_of(rules), rules=lambda **options: HeadStart(rules))
    game = boardrules.new(variant(wrapped, "club", forbid=lambda view, action: None))
    assert game.scores() == (100, 100)


def test_variants_that_differ_in_a_function_are_not_equal():
    def rules(base="qwixx", **changes):
        return boardrules.new(variant(base, "v", **changes)).rules

    assert rules(scores=lowest_wins) == rules(scores=lowest_wins) != rules(scores=head_start)
    assert rules(forbid=no_red) != rules(forbid=odd_ones) != rules() != rules(ends=at_three)
    assert rules("fwiip", house_rules={"a": repr}) != rules("fwiip", house_rules={"a": str})
