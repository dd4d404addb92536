"""A user's SheetRule is a whole game."""

import ast
import itertools
import json
import pickle
from random import Random

import pytest

import boardrules
from boardrules import BoardRulesError, InvalidRecord, bots, qwixx, tell, to_data
from boardrules.qwixx import Cross, SheetRule
from boardrules.testing import ConformanceError, check_rules
from tests.qwixx.rules import Neighbours, Sevens, Stars
from tests.qwixx.support import FIVE_RED, GREEN_LOCKED, at, cells, marks_of, roll
from tests.support import ROOT, after, finished, legal, problems, refusal, verdict

RULES = pytest.mark.parametrize("rule", [Sevens(), Neighbours(), Stars()], ids=lambda r: r.name)
TWO_ROWS = qwixx.Sheet([qwixx.Row(cells(c, *range(2, 13)), c) for c in ("red", "blue")])


def rule_with(**methods):
    return type("Own", (SheetRule,), {"name": "own", **methods})()


def seen_by_rule(*sheets, **options):
    """The marks that a rule is given in this position."""
    seen = []
    at(*sheets, rule=rule_with(points=lambda _, marks: seen.append(marks) or 0), **options).scores()
    return seen[0]


def facts(events):
    return [(event.code, event.details.get("cell")) for event in events]


def test_a_rule_without_methods_is_the_classic_game():
    for classic in (finished(qwixx.new(seed=seed), seed, 0.9) for seed in range(2)):
        game = qwixx.new(rule=rule_with(), chance="manual")
        for number, move in enumerate(classic.history):
            then = classic.rewind(number)
            assert (game.scores(), game.legal_actions()) == (then.scores(), then.legal_actions())
            assert move.seat < 0 or game.check("red 7") == then.check("red 7")
            game = game.apply(move.action, move.seat)
        assert (game.events(0), game.result()) == (classic.events(0), classic.result())


def test_a_cross_that_follows_is_made_told_and_scored():
    game = at(["yellow 7", "green 7", "blue 7"], [], rule=Sevens(), moves=[roll(3, 4)])
    assert facts(game.preview("red 7", 0)) == [("crossed", "red 7"), ("crossed", "red 8")]
    game = after(game, "0: red 7", "1: green 7")
    assert marks_of(game.view(0).sheets[1]) == {"green 7", "green 6"}
    assert game.scores() == (3 + 1 + 1 + 1 + 10, 3)
    assert game.view(0).sheets[0].extra_score == 10


def test_after_cross_is_called_for_the_chosen_cross_alone():
    rule = rule_with(after_cross=lambda _, marks, cell, turn: marks.cross_next("red"))
    assert at([], rule=rule, moves=[roll(1, 1), "0: red 2"]).scores() == (3,)


def test_a_last_cell_that_a_rule_crosses_locks_its_row_and_may_end_the_game():
    rule = rule_with(after_cross=lambda _, marks, cell, turn: marks.cross(Cross("red", 12)))
    game = at([], [], rule=rule, moves=[roll(1, 1), "0: yellow 2", "1: pass"])
    assert game.scores() == (1 + 3, 0)
    assert [die.colour for die in game.view(0).dice].count("red") == 0
    again = qwixx.new(rule=rule, position=game.apply("pass").position(), chance="manual")
    assert again.scores() == (4, 0)
    over = at([], GREEN_LOCKED, rule=rule, moves=[roll(1, 1, g=None), "0: yellow 2", "1: pass"])
    assert over.result().reason == "two_locks"


def test_a_second_cross_counts_towards_the_five_and_in_the_score():
    rule = rule_with(after_cross=lambda _, marks, cell, turn: marks.cross(cell).cross(cell))
    game = at(["red 2", "red 3"], rule=rule, moves=[roll(2, 2), "0: red 4", "0: pass", roll(6, 6)])
    assert game.scores() == (15,)
    assert "red 12" in legal(game)
    assert game.position()["sheets"][0]["marks"] == cells("red", 2, 3, 4, 4, 4)


def test_only_open_cells_are_on_offer_and_a_refusal_names_them():
    game = at(["red 4"], [], rule=Neighbours(), moves=[roll(2, 2)])
    assert legal(game, 0) == {"red 5", "yellow 4", "green 4", "blue 4", "pass"}
    assert verdict(game, "0: red 3") == "cell_passed"
    assert refusal(game, "1: red 9") == (
        "not_offered: the dice do not make red 9, "
        "and the rule one_off {red} offers only red 3 or red 5"
    )
    assert "The rule one_off {red} also offers red 5." in game.prompt(0).message
    assert game.pick(0, ["cell:red 5"]).action == Cross("red", 5)
    spent = at({"note": 2}, rule=Neighbours(), moves=[roll(2, 2)])
    assert verdict(spent, "0: red 5") == "not_white_sum"
    assert at([], rule=Neighbours(), moves=[roll(1, 1)]).check("red 1").code == "no_such_cell"


def test_an_offered_bonus_cell_needs_its_neighbour():
    rule = rule_with(offers=lambda *_: qwixx.cells("ry4 ry5 r5"))
    game = at(["red 5"], name="qwixx.big_points", rule=rule, moves=[roll(1, 1)])
    assert verdict(game, "0: red-yellow 5") is None
    assert verdict(game, "0: red-yellow 4") == "no_crossed_neighbour"
    assert verdict(game, "0: red 5") == "already_crossed"


def test_the_turn_that_a_rule_is_told_of():
    turns = []
    rule = rule_with(after_cross=lambda _, marks, cell, turn: turns.append(turn) or marks)
    at(
        [],
        [],
        rule=rule,
        moves=[roll(1, 4, r=2, y=2, g=2, b=2), "0: red 5", "1: red 5", "0: red 6"],
    )
    assert [(turn.step, turn.white, turn.active) for turn in turns] == [
        ("white", 5, True),
        ("white", 5, False),
        ("colour", 5, True),
    ]
    assert turns[0].rolled == qwixx.cells("r5 y5 g5 b5")
    assert turns[2].rolled == qwixx.cells("r3 r6 y3 y6 g6 g3 b6 b3")


def test_what_marks_say():
    own = {"marks": ["red 3", "red 5", "red 5", "blue 3"], "penalties": 2, "note": -7}
    marks = seen_by_rule(own, GREEN_LOCKED, penalty=9)
    assert (marks.penalties, marks.note, marks.penalty_cost) == (2, -7, 9)
    assert (marks.rows, len(marks.cells)) == (("red", "yellow", "green", "blue"), 44)
    asked = qwixx.cells("r4 r5 r6 r12 r13 g9 ry5")
    assert [*map(marks.has, asked)] == [False, True, False, False, False, False, False]
    assert [*map(marks.is_open, asked)] == [False, False, True, False, False, False, False]
    assert [*map(marks.times, qwixx.cells("r3 r4 r5"))] == [1, 0, 2]
    assert [*map(marks.count, marks.rows)] == [3, 0, 0, 1]
    assert [*map(marks.score_of, marks.rows)] == [6, 0, 0, 1]
    assert [*map(marks.is_locked, marks.rows)] == [False, False, True, False]
    assert [*map(marks.next_cell, marks.rows)] == [*qwixx.cells("r6 y2"), None, None]
    assert [*map(marks.last_cross, marks.rows)] == [Cross("red", 5), None, None, Cross("blue", 3)]
    assert marks.emptiest_rows() == ("yellow",)
    assert marks.noting(4).note == 4 != marks.note
    assert repr(marks) == "<Marks: red 3, red 5, red 5, blue 3; penalties 2, note -7>"
    locked = seen_by_rule([*FIVE_RED, "red 12"])
    assert (locked.count("red"), locked.score_of("red"), locked.next_cell("red")) == (6, 28, None)


def test_a_row_is_named_by_its_padlock():
    assert seen_by_rule([], name="qwixx.mixx_a").row_of(Cross("yellow", 2)) == "red"
    marks = seen_by_rule(["red 5", "red-yellow 5"], name="qwixx.big_points")
    assert marks.row_of(Cross("red-yellow", 5)) is None
    assert (marks.count("red"), marks.score_of("red"), marks.score_of("yellow")) == (1, 3, 1)
    assert not marks.is_open(Cross("red-yellow", 6))


def test_the_note_is_in_views_and_positions_of_a_users_rule_alone():
    game = at([], rule=Neighbours(), moves=[roll(2, 2), "0: red 5", "0: pass"])
    assert to_data(game.view(0))["sheets"][0]["note"] == game.view(0).sheets[0].note == 1
    assert game.position()["sheets"] == [{"marks": ["red 5"], "penalties": 0, "note": 1}]
    assert to_data(qwixx.x_change.new().view(0))["sheets"][0]["note"] is None
    assert "has no field 'note'" in problems("qwixx", position={"sheets": [{"note": 1}, {}]})[0]
    bad = {"sheets": [{"note": "1"}, {}]}
    assert "note must be a whole number" in problems("qwixx", rule=Sevens(), position=bad)[0]


def test_a_choice_of_row_and_a_rules_own_words():
    game = at([], [], rule=Stars(), moves=[roll(3, 3), "0: red 6", "1: blue 6"])
    assert game.events(0)[-1].message == "Player 2 finds star number 1"
    assert (game.actors(), game.prompt(0).message) == ((0, 1), "Where does the star fall?")
    game = after(game, "1: bonus green", "0: bonus red", "0: pass", roll(3, 3))
    assert game.scores() == (3, 2)
    assert game.prompt(0).message.endswith("A star shines twice.")
    game = after(game, "0: red 6", "1: pass", "0: bonus red", "1: pass", roll(3, 3))
    assert game.scores() == (10, -3)
    assert refusal(game, "0: red 6") == "no_more_stars: red 6 has had its <star>"
    assert tell(game.check("red 6", 0), game, language="nl") == "rood 6 has had its <star>"
    assert "&lt;Stars&gt;" in game.to_svg(0, language="fr")


@pytest.mark.parametrize("language", ["fr", "nl", "de"])
def test_a_rules_name_is_left_as_given(language):
    game = at([], rule=Neighbours(), moves=[roll(2, 2)])
    for value in (game.check("red 9"), game.prompt(0)):
        told = tell(value, game, language=language)
        assert "one_off {red}" in told != value.message
    for name in ("one_off {red}", "red", "pass"):
        own = qwixx.characters.new(characters=[rule_with(name=name), None])
        assert f">{name}</text>" in own.to_svg(0, language=language)


@RULES
@pytest.mark.slow
def test_it_conforms_on_every_plain_sheet_and_as_a_character(rule):
    for name, options in (
        ("qwixx", {"rule": rule, "sheet": TWO_ROWS}),
        ("qwixx.big_points", {"rule": rule}),
        ("qwixx.characters", {"characters": [rule, "chris-cross"], "sheet": "mixx_a"}),
    ):
        assert check_rules(name, games=1, **options) is None


def test_a_character_of_ones_own_is_for_its_seat_alone():
    options = {"name": "qwixx.characters", "characters": [Sevens(), "magic-mike"]}
    game = at([], [], moves=[roll(3, 4), "0: red 7", "1: red 7"], sheet=TWO_ROWS, **options)
    assert game.scores() == (3, 1)
    assert [sheet.character for sheet in game.view(0).sheets] == ["sevens", "magic-mike"]
    assert game.rules.options["characters"] == ["sevens", "magic-mike"]
    with pytest.raises(InvalidRecord, match="sevens"):
        boardrules.from_json(game.to_json())
    assert boardrules.from_json(game.to_json(), rules=game.rules) == game


def test_a_rule_per_seat():
    game = at([], [], rule=[None, Sevens()], moves=[roll(3, 4), "0: red 7", "1: red 7"])
    assert (game.scores(), game.rules.options["rule"]) == ((1, 3), [None, "sevens"])
    assert problems("qwixx", rule=[Sevens()]) == ["rule must have 2 entries, not 1"]


class Prize:
    def __init__(self, points):
        self.points, self.itself = points, self


class Gift(SheetRule):
    name = "gift"

    def __init__(self, points):
        self.prizes = {"all": [Prize(points)]}

    def points(self, marks):
        return self.prizes["all"][0].points


class OtherGift(Gift):
    pass


@pytest.mark.parametrize(
    "new",
    [
        lambda rule: qwixx.new(rule=rule, seed=1),
        lambda rule: qwixx.deluxe.new(rule=[None, rule], seed=1),
        lambda rule: qwixx.characters.new(characters=[rule, None], seed=1),
    ],
)
def test_games_are_equal_only_if_their_rules_are_alike(new):
    game = new(Gift(1))
    assert len({game, new(Gift(1)), pickle.loads(pickle.dumps(game))}) == 1
    assert game != new(Gift(2))
    assert game != new(OtherGift(1))


def test_a_record_names_the_rule_and_needs_it():
    game = finished(qwixx.new(rule=Sevens(), seed=1))
    assert json.loads(game.to_json())["options"]["rule"] == "sevens"
    assert boardrules.from_json(game.to_json(), rules=qwixx.new(rule=Sevens()).rules) == game
    with pytest.raises(InvalidRecord, match=r"the rule 'sevens' is only a name.*rules="):
        boardrules.from_json(game.to_json())
    for other in (qwixx.new(), qwixx.new(rule=Stars())):
        with pytest.raises(InvalidRecord, match="its option 'rule' is 'sevens'"):
            boardrules.from_json(game.to_json(), rules=other.rules)
    with pytest.raises(InvalidRecord, match="its option 'rule' is None"):
        boardrules.from_json(qwixx.new().to_json(), rules=game.rules)


@RULES
def test_the_encoding_has_one_size_and_numbers_every_move(rule):
    game = finished(qwixx.characters.new(characters=["miss-take", rule], seed=2), 2, 0.7)
    encoding = boardrules.adapters.Encoding(game.rules)
    assert encoding.score_range == (float("-inf"), float("inf"))
    for then in map(game.rewind, range(0, len(game.history), 3)):
        for seat in (0, 1):
            view = then.view(seat)
            assert len(seen := encoding.observe(view)) == encoding.size
            assert 0 <= min(seen) <= max(seen) <= 1
            for action in then.legal_actions(seat):
                assert encoding.action(view, encoding.number(view, action)) == action


def test_the_heuristic_reckons_with_a_rules_crosses_and_points():
    def choice(rule):
        game = at([], [], rule=rule, moves=[roll(3, 4)])
        return str(bots.heuristic(game.view(1), game.legal_actions(1), game.rules, Random(0)))

    def filled(_, marks, cell, turn):
        return marks if cell.colour != "green" else marks.cross(cell).cross(cell).cross(cell)

    assert choice(None) == "pass"
    assert choice(rule_with(points=lambda _, m: 50 * m.has(Cross("blue", 7)))) == "blue 7"
    assert choice(rule_with(after_cross=filled)) == "green 7"


def test_a_study_runs_on_workers():
    study = {"rule": Sevens(), "bots": ["heuristic"] * 2, "games": 6, "seed": 1}
    assert boardrules.simulate("qwixx", **study, workers=2) == boardrules.simulate("qwixx", **study)


def test_a_sheet_with_its_own_rule_refuses_another_by_name():
    expected = ["this sheet has a rule of its own, so it cannot take 'sevens'"]
    assert problems("qwixx.double_b", rule=Sevens()) == expected
    assert problems("qwixx.characters", sheet="x_change", characters=[Sevens(), None]) == expected


@pytest.mark.integration
def test_batch_and_the_solver_refuse_it_by_name():
    with pytest.raises(BoardRulesError, match="cannot take the rule 'sevens'"):
        qwixx.Batch(4, rule=Sevens())
    game, solution = (
        qwixx.new(players=1, rule=Sevens()),
        qwixx.Solution(qwixx.new(players=1).rules, b""),
    )
    for ask, what in ((solution.check, game.rules), (solution.values, game.view(0))):
        with pytest.raises(BoardRulesError, match="not for the rule 'sevens'"):
            ask(what)


@pytest.mark.parametrize(
    ("given", "problem"),
    [
        (Sevens, "the rule Sevens is a class; pass an instance of it"),
        (len, "rule must be a SheetRule"),
        (SheetRule(), "the name of the rule SheetRule must be text"),
        *((rule_with(name=n), "must be text") for n in (" ", "a\nb", "x" * 41, "magic-mike", 7)),
    ],
)
def test_what_is_no_rule(given, problem):
    assert problem in problems("qwixx", rule=given)[0]


def fails(*_):
    raise KeyError("oops")


def own_part(kind, **methods):
    return lambda _: type("Part", (kind,), methods)()


@pytest.mark.parametrize(
    ("method", "does", "cause"),
    [
        *((name, fails, "it raised KeyError") for name in ("offers", "after_cross", "points")),
        ("offers", lambda *_: None, "a collection of cells, not None"),
        ("offers", lambda *_: ["red 5"], "each a Cross, not 'red 5'"),
        ("second_crosses", lambda *_: 5, "a collection of cells, not 5"),
        ("after_cross", lambda *_: None, "must return Marks, not None"),
        ("after_cross", lambda *_: seen_by_rule([]), "must return Marks"),
        ("after_cross", lambda _, m, *__: m.cross(Cross("red", 13)), "red 13 is not a Cross"),
        ("after_cross", lambda _, m, *__: m.cross("red 5"), "'red 5' is not a Cross"),
        ("after_cross", lambda _, m, *__: m.noting(1.5), "must be a whole number"),
        ("after_cross", lambda _, m, *__: m.noting(True), "must be a whole number"),
        ("after_cross", lambda _, m, *__: m.noting(2**53), "below 2..53"),
        ("after_cross", lambda _, m, *__: m.cross_next(None), "there is no row None"),
        ("points", lambda *_: 1.5, "a whole number, not 1.5"),
        ("display", lambda _: None, "a RuleDisplay, not None"),
        ("display", own_part(qwixx.RuleDisplay, refusal=lambda *_: ("new", {})), "KeyError"),
        ("display", own_part(qwixx.RuleDisplay, announce=fails), "it raised KeyError"),
        ("display", own_part(qwixx.RuleDisplay, signs=lambda *_: [1]), "ExtraViews"),
        ("hints", own_part(qwixx.RuleHints, worth=lambda *_: float("nan")), "a finite number"),
        ("hints", own_part(qwixx.RuleHints, observe=lambda *_: {"a": [2]}), "from 0 to 1"),
    ],
)
def test_a_rule_that_misbehaves_is_named_with_the_method(method, does, cause):
    def use(game):
        before = game.to_json()
        try:
            bots.heuristic(game.view(0), game.legal_actions(), game.rules, Random(0))
            boardrules.adapters.Encoding(game.rules)
            return game.check("red 9"), game.apply("yellow 4").events(0)
        finally:
            assert game.to_json() == before

    with pytest.raises(BoardRulesError, match=f"the rule 'own' failed in {method}.*{cause}"):
        use(at(["red 4"], rule=rule_with(**{method: does}), moves=[roll(2, 2)]))


@pytest.mark.parametrize("method", ["offers", "after_cross", "points"])
@pytest.mark.slow
def test_check_rules_catches_a_rule_that_is_not_pure(method):
    calls = itertools.count()
    impure = {
        "offers": lambda _, marks, turn: marks.cells[: next(calls) % 7],
        "after_cross": lambda _, marks, cell, turn: marks.noting(next(calls)),
        "points": lambda _, marks: next(calls),
    }
    with pytest.raises(ConformanceError, match="purity.*'own'" if method == "points" else "fails"):
        check_rules("qwixx", rule=rule_with(**{method: impure[method]}))
    assert check_rules("qwixx", rule=rule_with(), games=1) is None


def test_the_printed_rules_import_nothing_private_and_use_no_bits():
    files = sorted(ROOT.glob("src/boardrules/qwixx/[a-z]*/rule.py"))
    assert len(files) == 8
    for node in (node for file in files for node in ast.walk(ast.parse(file.read_text("utf-8")))):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("boardrules"):
            assert node.module == "boardrules.qwixx"
            assert {alias.name for alias in node.names} <= {*qwixx.__all__}
        assert not isinstance(node, ast.LShift | ast.RShift | ast.BitAnd)
        assert not (isinstance(node, ast.Attribute) and node.attr.startswith("_"))
