"""What a penalty costs, how many locks and penalties end the game, and how a game starts."""

import json

import pytest

import boardrules
from boardrules.qwixx import Row, Sheet, SheetRule
from tests.qwixx.support import FIVE_RED, GREEN_LOCKED, at, cells, roll
from tests.support import GAMES, finished, playout, problems, table

VERSIONS = [name for name in GAMES if name.startswith("qwixx")]
BLUE_LOCKED = cells("blue", 12, 11, 10, 9, 8, 2)
YELLOW_LOCKED = cells("yellow", 2, 3, 4, 5, 6, 12)


@pytest.mark.parametrize("name", VERSIONS)
@pytest.mark.parametrize("cost", [0, 7, 100])
def test_a_penalty_costs_what_the_house_says(name, cost):
    usual = finished(table(name))
    record = json.loads(usual.to_json())
    assert (record["options"]["penalty"], record["options"]["locks_to_end"]) == (5, 2)
    record["options"]["penalty"] = cost
    game = boardrules.from_json(json.dumps(record))
    taken = [event.details for event in game.events(None) if event.code == "penalty"]
    assert {details["points"] for details in taken} == {cost}
    counts = [sum(details["seat"] == seat for details in taken) for seat in (0, 1)]
    assert game.scores() == tuple(
        s + (5 - cost) * n for s, n in zip(usual.scores(), counts, strict=True)
    )
    assert json.loads(game.to_json()) == record
    view = game.view(0)
    assert game.scores() == (getattr(view, "scores", None) or tuple(s.score for s in view.sheets))
    asked = game.undo().prompt(game.undo().actors()[0])
    assert asked.details["cost"] == cost
    assert boardrules.adapters.Encoding(game.rules).score_range[0] == -4 * cost


@pytest.mark.parametrize("name", ["qwixx", "qwixx.big_points", "qwixx.cards", "qwixx.duel"])
def test_so_many_locks_end_the_game(name):
    rows = [GREEN_LOCKED, BLUE_LOCKED, YELLOW_LOCKED]
    for needed in (1, 2, 3, 4):
        for locked in (0, 1, 2, 3):
            game = at(
                [cell for row in rows[:locked] for cell in row], [], name=name, locks_to_end=needed
            )
            assert (game.result() and game.result().reason) == (
                "two_locks" if locked >= needed else None
            )


def test_the_locks_of_all_seats_count_together_but_in_the_card_game():
    for name, over in [("qwixx", True), ("qwixx.duel", True), ("qwixx.cards", False)]:
        game = at(GREEN_LOCKED + BLUE_LOCKED, YELLOW_LOCKED, name=name, locks_to_end=3)
        assert game.is_terminal() == over


def test_the_last_row_is_played_with_three_dice():
    game = at(FIVE_RED + GREEN_LOCKED, BLUE_LOCKED + YELLOW_LOCKED, locks_to_end=4)
    assert str(game.pending_chance()) == "roll w? w? r?"
    game = game.apply("roll w1 w6 r6").apply("pass").apply("pass")
    assert game.apply("red 12").result().reason == "two_locks"
    assert at(FIVE_RED, moves=[roll(6, 6), "0: red 12"], locks_to_end=1).is_terminal()


@pytest.mark.parametrize("name", VERSIONS)
@pytest.mark.slow
def test_it_conforms_and_the_heuristic_plays_it(name):
    boardrules.testing.check_rules(name, games=1, penalty=0, locks_to_end=1)
    *_, game = playout(table(name, penalty=20, locks_to_end=4), purpose=1)
    assert game.rules != table(name).rules


def test_bad_house_rules():
    assert problems("qwixx.duel", penalty=101, locks_to_end=0) == [
        "penalty must be a whole number from 0 to 100, not 101",
        "locks_to_end must be a whole number from 1 to 4, not 0",
    ]
    two = Sheet([Row(cells(colour, 2, 3, 4, 5, 6, 7), colour) for colour in ("red", "blue")])
    assert problems("qwixx", sheet=two, locks_to_end=3) == [
        "locks_to_end must be a whole number from 1 to 2, not 3"
    ]


def test_a_record_may_spell_out_a_usual_house_rule():
    record = '{"format": 1, "game": "qwixx", "options": {"penalty": 5}, "moves": []}'
    assert boardrules.from_json(record, rules=table("qwixx").rules).rules == table("qwixx").rules
    with pytest.raises(boardrules.InvalidRecord, match="'penalty' is 5, but the rules have 3"):
        boardrules.from_json(record, rules=table("qwixx", penalty=3).rules)
    with pytest.raises(boardrules.InvalidRecord, match="'penalty' is 5, but the rules have 3"):
        boardrules.from_json(table("qwixx").to_json(), rules=table("qwixx", penalty=3).rules)


@pytest.mark.parametrize("name", VERSIONS)
@pytest.mark.parametrize("most", [1, 5, 8])
def test_so_many_penalties_end_the_game(name, most):
    def after(penalties):
        return at({"penalties": penalties}, {}, name=name, penalties_to_end=most)

    assert not after(most - 1).is_terminal()
    assert after(most).result().reason == ("four_misses" if "duel" in name else "four_penalties")
    with pytest.raises(boardrules.InvalidSetup, match=f"from 0 to {most}, not {most + 1}"):
        after(most + 1)
    game = boardrules.new(name, seed=1, penalties_to_end=most)
    while not game.is_terminal():
        game = game.apply(game.legal_actions()[-1])  # the pass, where there is one
    taken = [event.details["seat"] for event in game.events(None) if event.code == "penalty"]
    assert len(taken) == most if "duel" in name else max(map(taken.count, (0, 1))) == most
    assert boardrules.from_json(game.to_json()) == game


@pytest.mark.parametrize("name", ["qwixx", "qwixx.cards", "qwixx.duel"])
def test_the_words_and_the_encoding_follow_the_last_penalty(name):
    for most, english, french in (1, "one penalty", "1 pénalité"), (5, "five penalties", "5 pén"):
        game = boardrules.new(name, seed=1, penalties_to_end=most)
        assert english in boardrules.how_to_play(game.rules)
        assert french in boardrules.how_to_play(game.rules, language="fr")
    game = at({"penalties": 1}, {}, name=name, penalties_to_end=5)
    assert 0.2 in [*boardrules.adapters.Encoding(game.rules).observe(game.view(0))]


def test_the_pad_has_a_box_for_each_penalty():
    pad = boardrules.qwixx.pad(penalties_to_end=6)
    for left in range(6, 0, -1):
        assert pad.to_svg(0).count('"button:penalty"') == left
        pad = pad.apply("penalty")
    assert (pad.result().reason, pad.scores()) == ("four_penalties", (-30,))


class Pardon(SheetRule):
    name = "pardon"

    def after_cross(self, marks, cell, turn):
        if marks.is_locked(marks.row_of(cell)) and marks.penalties:
            return marks.with_penalties(marks.penalties - 1)
        return marks


class Fine(SheetRule):
    name = "fine"

    def __init__(self, more):
        self.more = more

    def after_cross(self, marks, cell, turn):
        return marks.with_penalties(marks.penalties + self.more) if cell.number == 7 else marks


def test_a_lock_wipes_out_a_penalty():
    sheet = {"marks": FIVE_RED, "penalties": 2}
    game = at(sheet, rule=Pardon(), moves=[roll(6, 6), "0: red 12"])
    assert game.scores() == (28 - 5,)
    assert [event.code for event in game.events(0)].count("penalty_wiped") == 1


@pytest.mark.parametrize(("before", "more", "ends"), [(2, 1, False), (3, 1, True), (2, 9, True)])
def test_a_rule_can_give_a_passive_seat_its_last_penalty(before, more, ends):
    moves = [roll(3, 4), "0: pass", "1: red 7"]
    game = at({}, {"penalties": before}, rule=Fine(more), moves=moves)
    assert game.scores() == (0, 1 - 5 * (4 if ends else 3))
    assert (game.result() and game.result().reason) == ("four_penalties" if ends else None)
    told = [event.details["seat"] for event in game.events(0) if event.code == "penalty"]
    assert told == [1] * min(more, 4 - before)


@pytest.mark.parametrize("more", [-1, 0.5])
def test_a_bad_number_of_penalties_names_the_rule(more):
    with pytest.raises(boardrules.BoardRulesError, match=r"'fine' failed.*whole number from 0"):
        at({}, rule=Fine(more), moves=[roll(3, 4), "0: red 7"])


@pytest.mark.integration
@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("qwixx", {"rule": Pardon()}),
        ("qwixx", {"rule": Fine(2), "players": 3}),
        *[(name, {"penalties_to_end": 6}) for name in ("qwixx", "qwixx.cards", "qwixx.duel")],
        ("qwixx.characters", {"penalties_to_end": 1}),
    ],
)
def test_other_penalties_keep_every_promise(name, options):
    boardrules.testing.check_rules(name, games=2, **options)
    assert (
        boardrules.simulate(
            name, bots=["heuristic"] * options.get("players", 2), games=4, seed=1, **options
        ).length.mean
        > 0
    )


@pytest.mark.parametrize("name", VERSIONS)
def test_each_seat_can_begin_with_two_crosses(name):
    sheets = [{"marks": ["red 2", "blue 12"]}, {"marks": ["yellow 2", "green 12"]}]
    game = boardrules.new(boardrules.variant(name, "ahead", start={"sheets": sheets}), seed=1)
    assert min(game.scores()) >= 2
    over = finished(game)
    assert boardrules.from_json(over.to_json()).scores() == over.scores()
