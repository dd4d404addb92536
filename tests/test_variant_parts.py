"""What a variant keeps of its base game's spec, and what it says of a bad argument."""

import functools
import pickle

import attrs
import pytest

import boardrules
from boardrules import BoardRulesError, InvalidSetup, bots, how_to_play, variant
from boardrules.display.pictures import board, scene_of
from examples.pig import SPEC as PIG

ROLL = "roll w1 w1 r1 y1 g1 b1"


def doubled(view, scores):
    return [2 * score for score in scores]


def nothing(*_):
    return None


def never(view, scores):
    return False


def problems(*arguments, **keywords):
    with pytest.raises(InvalidSetup) as error:
        variant(*arguments, **keywords)
    return [(each.code, each.details["field"], each.message) for each in error.value.violations]


def test_each_problem_names_its_field_and_the_value():
    assert problems("qwixx", 7, summary=8, forbid=9, ends=10, penalty=-1, penalti=1) == [
        ("bad_value", "name", "name must be text of 1 to 100 characters, not 7"),
        ("bad_value", "summary", "summary must be text, not 8"),
        ("bad_value", "forbid", "forbid must be a function, not 9"),
        ("bad_value", "ends", "ends must be a function, not 10"),
        (
            "unknown_option",
            "penalti",
            "qwixx has no open option 'penalti'; did you mean 'penalty'?",
        ),
        ("bad_value", "penalty", "penalty must be a whole number from 0 to 100, not -1"),
    ]
    assert problems("qwixx", "keezen")[0][:2] == ("bad_setup", "name")
    assert problems("keezen", "k", deals=[0])[0][1] == "deals"
    assert variant("qwixx", "q" * 100).name == "q" * 100
    assert problems("qwixx", "q" * 101)[0][1] == "name"


def test_options_that_fit_no_table_are_explained_for_the_usual_one():
    assert "need 84 cards" in problems("keezen", "k", deals=[7, 7, 7])[0][2]  # four players


def test_its_title_and_summary_are_its_own_or_else_its_name_and_the_bases():
    own, plain = variant(PIG, "hog", title="Hog", summary="More pig."), variant(PIG, "hog")
    assert (own.title, own.summary) == ("Hog", "More pig.")
    assert (plain.title, plain.summary) == ("hog", PIG.summary)


def test_how_to_play_adds_its_house_rules_to_the_bases_summary():
    assert how_to_play(variant(PIG, "hog")) == f"{PIG.title}\nVariant: hog"
    braces = attrs.evolve(PIG, summary="Reach {goal}.")
    told = how_to_play(variant(braces, "hog", forbid=nothing))
    assert told == "Reach {goal}.\nVariant: hog\nA house rule forbids some moves."
    translated = attrs.evolve(boardrules.new("qenj").rules.spec, name="q", instructions=None)
    told = how_to_play(variant(translated, "v"), "nl")
    assert told == how_to_play(translated, "nl") + "\nVariant: v"
    assert how_to_play(translated, "nl") != how_to_play(translated)


def text_of(game):
    return board(game, 1, scene_of(game, (), None, "en", False))


@pytest.mark.parametrize(
    ("base", "moves"), [("qwixx", [ROLL, "red 2", "pass"]), (PIG, ["roll", "roll d5", "hold"])]
)
def test_its_text_is_the_bases_with_the_new_scores_below(base, moves):
    def played(spec):
        return functools.reduce(
            boardrules.Match.apply, moves, boardrules.new(spec, chance="manual")
        )

    usual = played(base)
    line = f"Scores by the house rule: Player 1 {2 * usual.scores()[0]}, Player 2 0"
    assert text_of(played(variant(base, "v"))) == text_of(usual)
    first, *_, last = text_of(played(variant(base, "v", scores=doubled))).splitlines()
    assert (first, last) == (text_of(usual).splitlines()[0], line)


def test_a_part_that_the_base_lacks_stays_lacking_and_the_solver_goes():
    bare = attrs.evolve(PIG, drawing=None, encoding=None)
    changed = variant(bare, "hog", scores=doubled)
    assert (changed.drawing, changed.encoding, variant(bare, "hog").expert) == (None, None, None)
    assert variant("qwixx", "v").solver is None
    assert variant("qwixx", "v").encoding is boardrules.new("qwixx").rules.spec.encoding
    assert variant("qwixx", "v").drawing is boardrules.new("qwixx").rules.spec.drawing


def test_it_keeps_the_bases_expert_unless_the_result_has_changed():
    base = attrs.evolve(PIG, expert=lambda view, actions, *_: "hold", heuristic=lambda *_: "roll")
    game = boardrules.new(variant(base, "hog"), chance="manual").apply("roll").apply("roll d5")
    assert (bots.choose(game, 0, "expert"), bots.choose(game, 0)) == ("hold", "roll")
    assert variant(base, "hog", scores=doubled).expert is None
    assert variant(base, "hog", ends=never).expert is None


@pytest.mark.parametrize("answer", ["RED 2", {"notation": "red 2"}])
def test_a_bot_of_the_base_may_answer_with_notation_or_data(answer):
    base = attrs.evolve(boardrules.new("qwixx").rules.spec, name="q", heuristic=lambda *_: answer)
    base = attrs.evolve(
        base, rules=lambda **options: attrs.evolve(boardrules.new("qwixx").rules, spec=base)
    )
    game = boardrules.new(variant(base, "v", forbid=nothing), chance="manual").apply(ROLL)
    assert {str(bots.choose(game, 0, seed=seed)) for seed in range(12)} == {"red 2"}


def test_a_record_of_an_earlier_revision_is_loaded_under_those_rules():
    def earlier(**options):
        return PIG.rules(**{**options, "goal": 5})

    spec = variant(attrs.evolve(PIG, revisions={0: earlier}), "hog", scores=doubled)
    rules = spec.revisions[0](players=2, goal=100)
    game = boardrules.new(rules, chance="manual").apply("roll").apply("roll d5").apply("hold")
    assert (game.is_terminal(), game.scores()) == (True, (10, 0))


def test_its_functions_get_the_right_view():
    def by_seat(view, action):
        return "not seat 1" if view.seat == 1 and str(action) != "pass" else None

    spec = variant("qwixx", "v", forbid=by_seat, ends=lambda view, scores: view.step == "colour")
    game = boardrules.new(spec, chance="manual").apply(ROLL)
    assert (game.check("red 2", 0), str(game.check("red 2", 1))) == (None, "not seat 1")
    assert game.apply("pass").apply("pass").result().reason == "house_rule"


def test_a_new_ending_lets_cards_be_studied_with_which_no_pawn_gets_home():
    cards = {rank: ["enter", "forward 2"] for rank in ["A", *map(str, range(2, 11)), "J", "Q", "K"]}
    spec = variant("keezen", "k", cards=cards, ends=lambda view, scores: sum(scores) > 0)
    assert boardrules.simulate(spec, bots=["random"] * 2, games=1, seed=1).endings == {
        "house_rule": 1
    }


def test_a_faulty_object_is_named_by_its_class_with_its_answer():
    game = boardrules.new(variant("qwixx", "v", scores=functools.partial(lambda *_: [1])))
    with pytest.raises(BoardRulesError, match=r"'partial' of v must return .* not \[1\]"):
        game.scores()


def test_its_rules_hash_and_its_encoding_pickles():
    spec = variant("qwixx", "v", scores=doubled)
    assert len({boardrules.new(spec, penalty=n).rules for n in (1, 1, 2)}) == 2
    assert not hasattr(spec.encoding, "_hidden")
    assert pickle.loads(pickle.dumps(spec.encoding)).VERSION == 2
