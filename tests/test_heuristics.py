"""The heuristics' short cuts, against the slow way through the rules."""

from itertools import pairwise
from random import Random

import pytest

import boardrules
from boardrules import bots
from boardrules.keezen.actions import Fold
from tests.keezen.support import H, at, dealt
from tests.support import playout


def decisions(name, seeds, **options):
    for seed in seeds:
        for game in playout(boardrules.new(name, seed=seed, **options), seed, purpose=0.6):
            for seat in game.actors():
                yield game, seat


def assert_keezen_values_what_the_rules_do(game, seat):
    """The short cuts for plays that capture nothing rank them as the real moves do."""
    view, team = game.view(seat), next(side for side in game.teams() if seat in side)
    ring, rivals = 16 * len(view.pawns), len(game.teams()) - 1

    def steps(colour, field):
        """25 for being on the board, one per step, and at home 25 more and 4 per field."""
        if isinstance(field, int):
            return 25 + (field - 16 * colour) % ring
        up = int(field[1]) - 1
        return 25 + ring + up + 25 + 4 * up

    def lead(game):
        pawns = [(c, field) for c, own in enumerate(game.view(None).pawns) for field in own]
        return sum(steps(c, field) * (rivals if c in team else -1) for c, field in pawns)

    kept = {"joker": 12, "4": 4, "A": 3, "K": 3, "J": 3, "7": 2}
    plays = [action for action in game.legal_actions(seat) if not isinstance(action, Fold)]
    worth = {p: lead(game.apply(p, seat)) - rivals * kept.get(p.card, 0) for p in plays}
    for neighbours in pairwise(sorted(plays, key=worth.get)):
        for two in (neighbours, neighbours[::-1]):  # of two equal plays, the first is chosen
            assert bots.heuristic(view, two, game.rules, Random(0)) == max(two, key=worth.get)


@pytest.mark.parametrize(
    "options",
    [
        {"players": 4},
        {"players": 4, "quick_return": True},
        {"players": 3, "must_play": False},
        {"players": 8},
    ],
    ids=str,
)
def test_keezen_values_each_play_by_the_position_that_it_gives(options):
    turns = [(g, s) for g, s in decisions("keezen", [1], **options) if g.view(s).step == "play"]
    assert turns
    for game, seat in turns:
        assert_keezen_values_what_the_rules_do(game, seat)


@pytest.mark.parametrize("quick_return", [False, True])
@pytest.mark.parametrize(
    "pawns",
    [
        [[62, *H[1:]], [40], [36, 37], [3]],  # a 7 goes on with the partner's pawn
        [[3, 5, 6], [7, 0], [8], [9]],
        [H, [32, 35], [30, 33], []],
    ],
)
def test_keezen_values_crowded_positions(pawns, quick_return):
    assert_keezen_values_what_the_rules_do(at(pawns, "joker 7", quick_return=quick_return), 0)


def test_keezen_chooses_for_a_hand_that_nobody_has_seen():
    game = dealt(*["? ? ? ? ?"] * 4)
    for _ in range(10):
        seat = game.actors()[0]
        actions = game.legal_actions(seat)
        action = bots.heuristic(game.view(seat), actions, game.rules, Random(0))
        assert any(action is each for each in actions)
        game = game.apply(action, seat)
    assert all(game.view(None).pawns)


@pytest.mark.parametrize("arrows", ["shared", "opposed"])
def test_qenj_makes_six_or_else_leaves_none(arrows):
    def sixes(game):
        moves = game.legal_actions() if game.view(None).step == "move" else ()
        return [move for move in moves if game.apply(move).view(None).step == "take"]

    kinds = set()
    for number, (game, seat) in enumerate(decisions("qenj", range(3), arrows=arrows)):
        actions = game.legal_actions()
        winning = sixes(game)
        safe = winning or [action for action in actions if not sixes(game.apply(action))]
        kinds.add("six" if winning else "careful" if len(safe) < len(actions) else "free")
        chosen = [
            bots.heuristic(game.view(seat), actions, game.rules, Random(8 * number + each))
            for each in range(8)
        ]
        assert {*map(id, chosen)} <= {*map(id, safe or actions)}
    assert kinds >= {"six", "careful"}


@pytest.mark.parametrize(
    ("hand", "value", "expected"),
    [("3 6 1 X", 5, {"6"}), ("2 3 X", 5, {"2+3", "X5", "X6", "X7"}), ("2 1", 7, {"1"})],
)
def test_fwiip_keeps_its_one_and_its_x_while_a_number_will_do(hand, value, expected):
    position = {"hands": [hand.split(), ["4", "4", "5", "5"]], "value": value, "setter": 1}
    game = boardrules.new("fwiip", position=position)
    copies = [game.rules.parse(str(action)) for action in game.legal_actions()]
    chosen = bots.heuristic(game.view(0), copies, game.rules, Random(0))
    assert str(chosen) in expected
    assert any(chosen is action for action in copies)
