"""The heuristics' short cuts, against the slow way through the rules."""

from random import Random

import pytest

import boardrules
from boardrules import bots
from boardrules.fwiip import heuristic as fwiip
from boardrules.keezen import heuristic as keezen
from boardrules.keezen.actions import Fold
from tests.keezen.support import H, at, dealt
from tests.support import playout


def decisions(name, seeds, **options):
    for seed in seeds:
        for game in playout(boardrules.new(name, seed=seed, **options), seed, purpose=0.6):
            for seat in game.actors():
                yield game, seat


def assert_keezen_values_what_the_rules_do(game, seat):
    view, table = game.view(seat), game.rules.table
    rivals, grounds = keezen._grounds(table.board, table.team(seat))

    def lead(game):
        pawns = game.view(None).pawns
        return sum(grounds[colour][field] for colour, own in enumerate(pawns) for field in own)

    plays = [action for action in game.legal_actions(seat) if not isinstance(action, Fold)]
    assert keezen._worths(table, view, seat, plays) == [
        lead(game.apply(play, seat)) - lead(game) - rivals * keezen._KEPT.get(play.card, 0)
        for play in plays
    ]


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
    for game, seat in decisions("keezen", [1], **options):
        if game.view(seat).step == "play":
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


def test_fwiip_chooses_alike_among_copies_of_the_actions():
    for game, seat in decisions("fwiip", range(20), players=4):
        view, actions = game.view(seat), game.legal_actions()
        best = max(actions, key=lambda action: fwiip._worth(action, view.value))
        assert bots.heuristic(view, actions, game.rules, Random(0)) is best
        copies = [game.rules.parse(str(action)) for action in actions]
        assert bots.heuristic(view, copies, game.rules, Random(0)) is copies[actions.index(best)]
