"""Fwiip beside a plain model of a round."""

import itertools
from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.fwiip.support import at
from tests.support import allowed, legal, playout, table


def plain_choices(hand, value):
    """The value that each legal move leaves, by its notation; None where it sets none."""
    meanings = [[f"X{n}" for n in range(2, 8)] if card == "X" else [card] for card in hand]
    found = {"X pass": None} if "X" in hand else {}
    for cards in (*itertools.combinations(meanings, 1), *itertools.combinations(meanings, 2)):
        for faces in itertools.product(*cards):
            total = sum(int(face[-1]) for face in faces)
            if total >= value or faces == ("1",):
                found["+".join(sorted(faces))] = total
    return found or {"out": None}


FACES = [*"1234567", *(f"X{n}" for n in range(1, 9))]
FUSIONS = ["+".join(pair) for pair in itertools.combinations_with_replacement(FACES, 2)]
MOVES = [*FACES, *FUSIONS, "X pass", "X skip", "X reverse", "out"]


@pytest.mark.parametrize("value", range(15))
def test_for_any_hand_the_list_is_what_check_allows(value):
    rng = Random(value)
    for size in [*range(8)] * 2:
        hand = rng.sample("1234567" * 5 + "X" * 7, size)
        rules = rng.sample(["skip", "reverse"], rng.randint(0, 2))
        game = at(f"{' '.join(hand)}|", value=value, house_rules=rules)
        expected = {*plain_choices(hand, value), *(f"X {rule}" for rule in rules if "X" in hand)}
        assert legal(game) == allowed(game, MOVES) == expected, (hand, rules)


def every_card(state):
    piles = state.piles
    return Counter(itertools.chain(*state.round.hands, *piles.dropped, piles.pile, state.played))


def examine_move(old, move, view, players):
    """``old`` is the mover's view before its move."""
    total = plain_choices(old.hand, old.value)[move]
    direction = -old.direction if total == old.value else old.direction
    out = (*old.out, old.seat) if move == "out" else old.out
    order = [(old.seat + direction * n) % players for n in range(1, players + 1)]
    standing = [seat for seat in order if seat not in out]
    sides = {seat % 2 if old.teams else seat for seat in standing}
    gained = [
        (seat % 2 if old.teams else seat) in sides and len(sides) == 1 for seat in range(players)
    ]
    assert list(view.wins) == [wins + new for wins, new in zip(old.wins, gained, strict=True)]
    if len(sides) == 1 and old.round < old.rounds:
        assert (view.step, view.round, view.turn) == ("deal", old.round + 1, out[0])
        return
    assert (view.step, view.round) == ("over" if len(sides) == 1 else "play", old.round)
    assert (view.out, view.direction, view.turn, view.mover) == (
        out,
        direction,
        standing[0],
        old.seat,
    )
    assert (view.value, view.setter) == (
        (old.value, old.setter) if total is None else (total, old.seat)
    )


@pytest.mark.parametrize(
    "options",
    [
        {"players": 2},
        {"players": 4},
        {"players": 7},
        {"players": 10, "teams": True},
        {"players": 13},
    ],
    ids=str,
)
@settings(max_examples=6)
@given(seed=st.integers(0, 999))
def test_played_games_follow_the_model(options, seed):
    players, rng, old = options["players"], Random(seed), None
    boxes = 1 if players < 8 else 2
    deck = Counter(("1234567" * 5 + "X" * 7) * boxes)
    for game in playout(table("fwiip" if boxes == 1 else "fwiip.mega", rounds=2, **options), seed):
        viewer = rng.randrange(players)
        view = game.view(viewer)
        sampled = game.rules.sample(view, rng)
        assert every_card(game.state) == every_card(sampled) == deck
        assert game.rules.view(sampled, viewer) == view
        for reward in view.rewards:
            assert (reward.card is not None) == (viewer in (reward.giver, reward.taker))
            assert not reward.held or reward.card in game.view(reward.taker).hand
        if old:
            examine_move(old, str(game.history[-1].action), view, players)
        old = game.view(view.turn) if view.step == "play" else None
        if old:
            assert legal(game) == set(plain_choices(old.hand, old.value))
    assert sum(game.scores()) == 2 * (players // 2 if "teams" in options else 1)
