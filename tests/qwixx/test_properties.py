"""The dice turn beside a plain model of it, on every sheet and with every character."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

import boardrules
from boardrules.qwixx import Row, Sheet
from boardrules.qwixx._dice import turn
from tests.qwixx.support import (
    BIG_POINTS,
    CLASSIC,
    COLOURS,
    MIXX_A,
    MIXX_B,
    UP,
    cells,
    is_open,
    marks_of,
    recount,
)
from tests.support import allowed, legal, playout, table

SHEETS = {"classic": CLASSIC, "mixx_a": MIXX_A, "mixx_b": MIXX_B, "big_points": BIG_POINTS}
CAST = ["double-dutch", "tina-turner", "magic-mike", "chris-cross", "miss-take"]


def plain_choices(layout, view, seat, shut):
    marks, sheet = marks_of(view.sheets[seat]), view.sheets[seat]
    whites = [die.face for die in view.dice if die.colour == "white"]
    if view.step == "white":
        rolled = {f"{colour} {sum(whites)}" for colour in COLOURS}
    else:
        rolled = {f"{die.colour} {die.face + white}" for die in view.dice for white in whites}
    choices = {"pass"}
    for row, padlock in layout:
        for cell in row if padlock not in shut else ():
            colour, number = cell.split()
            if view.step == "rescue":
                wanted = padlock and cell != row[-1]
            elif padlock:
                wanted = cell in rolled
            else:
                wanted = any(f"{c} {number}" in rolled & marks for c in colour.split("-"))
            if wanted and is_open(layout, marks, cell, sheet.character == "magic-mike"):
                choices.add(cell)
    return choices


def examine(layout, cap, before, game):
    view = game.view(None)
    marks = [marks_of(sheet) for sheet in view.sheets]
    shut = {padlock for row, padlock in layout if padlock and any(row[-1] in m for m in marks)}
    for seat, sheet in enumerate(view.sheets):
        old = marks_of(before.view(None).sheets[seat])
        assert old <= marks[seat]
        for cell in marks[seat] - old:  # left to right, and the last cell needs five
            assert is_open(layout, old, cell, sheet.character == "magic-mike")
        assert (
            sheet.score == game.scores()[seat] == recount(layout, marks[seat], sheet.penalties, cap)
        )
        assert {row.padlock for row in sheet.rows if row.locked} == shut
        if seat in view.actors and view.step != "adjust":
            assert legal(game, seat) == plain_choices(layout, view, seat, shut)
            every_move = ["pass", *(cell for row, _ in layout for cell in row)]
            assert allowed(game, every_move, seat) == legal(game, seat)
    if view.step == "roll":
        assert game.pending_chance().names == ("w", "w", *(c[0] for c in COLOURS if c not in shut))
    assert not shut & {die.colour for die in view.dice}
    if view.step in ("roll", "over", "deal"):
        assert view.dice == ()
    assert (view.answered, view.answer) == ((), None) or view.step == "white"
    if view.step in ("deal", "roll", "adjust", "reroll", "white", "rescue", "over"):
        assert view.has_crossed is False
    turn_ended = view.step == "roll" and before.view(None).step not in ("roll", "deal")
    assert view.active == (before.view(None).active + turn_ended) % len(marks)
    penalised = any(sheet.penalties == 4 for sheet in view.sheets)
    assert game.is_terminal() == (len(shut) >= 2 or penalised) == (view.step == "over")
    assert view.result == game.result()


def examine_game(layout, cap, game, seed):
    steps, before = set(), game
    for game in playout(before, seed, purpose=0.85):
        examine(layout, cap, before, game)
        steps.add(game.view(None).step)
        before = game
    return game.result().reason, steps


@pytest.mark.parametrize("sheet", SHEETS)
@pytest.mark.slow
def test_the_sheets_and_both_endings(sheet):
    name = "qwixx" if sheet == "classic" else f"qwixx.{sheet}"
    games = [examine_game(SHEETS[sheet], 15, table(name, players=1 + n % 3), n) for n in range(9)]
    assert {reason for reason, _ in games} == {"two_locks", "four_penalties"}


@pytest.mark.parametrize("sheet", SHEETS)
@pytest.mark.slow
def test_the_characters_and_every_step(sheet):
    game = table("qwixx.characters", players=5, sheet=sheet)
    games = [examine_game(SHEETS[sheet], 15, game, seed) for seed in range(2)]
    assert set.union(*(steps for _, steps in games)) == {
        "deal",
        "roll",
        "adjust",
        "reroll",
        "white",
        "colour",
        "second_colour",
        "rescue",
        "over",
    }


@st.composite
def layouts(draw):
    pool = draw(st.permutations([cell for colour in COLOURS for cell in cells(colour, *UP)]))
    padlocks = draw(st.permutations(COLOURS))[: draw(st.integers(2, 4))]
    layout = []
    if draw(st.booleans()):
        numbers = draw(st.permutations(UP))[: draw(st.integers(6, 11))]
        layout = [(cells("red-yellow", *numbers), None)]
        layout += [(cells(c, *draw(st.permutations(numbers))), c) for c in COLOURS[:2]]
        pool = [cell for cell in pool if cell.split()[0] in COLOURS[2:]]
        padlocks = [padlock for padlock in padlocks if padlock in COLOURS[2:]]
    for index, padlock in enumerate(padlocks):
        length = draw(st.integers(6, min(16, len(pool) - 6 * (len(padlocks) - index - 1))))
        layout.append((pool[:length], padlock))
        pool = pool[length:]
    return layout


@settings(max_examples=15)
@given(layout=layouts(), cap=st.integers(3, 20), seed=st.integers(0, 999))
@pytest.mark.slow
def test_generated_sheets(layout, cap, seed):
    sheet = Sheet([Row(*row) for row in layout], cap)
    examine_game(layout, cap, table("qwixx", sheet=sheet), seed)
    boardrules.testing.check_rules("qwixx", sheet=sheet, players=1, games=1, seed=seed)


class LateGame(RuleBasedStateMachine):
    """Any rolls, answers and undos, from a position in which locks are near."""

    @initialize(
        sheet=st.sampled_from(list(SHEETS)),
        seed=st.integers(0, 999),
        character=st.sampled_from(CAST),
    )
    def set_up(self, sheet, seed, character):
        rng, self.layout = Random(seed), SHEETS[sheet]
        rows = [row for row, padlock in self.layout if padlock]
        sheets = [
            {
                "marks": [c for row in rows for c in rng.sample(row[:8], rng.randint(3, 6))],
                "penalties": 2,
            }
            for _ in range(2)
        ]
        options = {"sheet": sheet, "characters": [character, None], "position": {"sheets": sheets}}
        self.games = [table("qwixx.characters", **options)]

    @precondition(lambda self: self.games[-1].actors())
    @rule(data=st.data())
    def move(self, data):
        game = self.games[-1]
        seat = data.draw(st.sampled_from(game.actors()))
        if event := game.pending_chance():
            action = event.pick(data.draw(st.integers(0, event.cases - 1)))
        else:
            action = data.draw(st.sampled_from(game.legal_actions(seat)))
        self.games.append(game.apply(str(action), seat))

    @precondition(lambda self: len(self.games) > 1)
    @rule()
    def undo(self):
        assert self.games.pop().undo().state == self.games[-1].state

    @invariant()
    def follows_the_rules(self):
        examine(self.layout, 15, self.games[-2:][0], self.games[-1])


TestLateGame = LateGame.TestCase
TestLateGame.settings = settings(max_examples=20, stateful_step_count=40)


@pytest.mark.parametrize(
    "name", ["qwixx", "qwixx.big_points", "qwixx.x_change", "qwixx.characters"]
)
def test_every_version_with_dice_takes_its_penalties_in_the_one_turn(name, monkeypatch):
    options = {"characters": [None]} if name == "qwixx.characters" else {}
    game = table(name, "*: roll w1 w1 r1 y1 g1 b1", "0: pass", players=1, **options)
    assert game.apply("pass").scores() == (-5,)
    monkeypatch.setattr(turn, "penalised", lambda marks: marks)
    assert game.apply("pass").scores() == (0,)


@pytest.mark.parametrize("name", ["qwixx", "qwixx.characters", "qwixx.cards", "keezen"])
def test_a_view_does_not_depend_on_the_one_before(name):
    games = [*playout(boardrules.new(name, seed=2), 2, 0.9)][:200]
    in_order = [game.view(0) for game in games]
    far = boardrules.new(name, seed=3)
    assert [(far.view(0), game.view(0))[1] for game in games] == in_order
