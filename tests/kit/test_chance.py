import hashlib
import itertools
import pickle
from collections import Counter
from fractions import Fraction

import pytest

import boardrules
from boardrules import CHANCE, BoardRulesError, Cards, Dice, Draw, IllegalAction, Roll
from boardrules.core.reasons import SharedReason
from boardrules.core.seeds import Stream, key_from
from tests.support import codes_in, codes_of, finished, playout

DICE = Dice(("w", "w", "r"))
CARDS = Cards(("A", "7", "7", "Q", "K"), 3)


def exact_odds(event, parts=()):
    """Each outcome's probability, found part by part."""
    if not (odds := event.odds(parts)):
        return Counter({event.outcome(parts): Fraction(1)})
    total = Counter()
    for part, chance in odds.items():
        total.update({k: chance * p for k, p in exact_odds(event, (*parts, part)).items()})
    return total


@pytest.mark.parametrize(
    "event",
    [
        DICE,
        CARDS,
        Cards(("A", "7", "7"), 1),
        Cards(("A", "7", "7"), 2),
        Dice(("d",)),
        Dice(("w", "w")),
        Dice(("a", "b", "b", "c"), 3),
        Dice(("a", "a", "a", "a", "b"), 2),
        Dice(("a", "b", "a"), 3),
        Dice(("a", "a"), 40),
    ],
    ids=str,
)
def test_picking_whole_and_part_by_part_give_the_same_odds(event):
    picked = Counter(event.pick(case) for case in range(event.cases))
    assert {k: Fraction(n, event.cases) for k, n in picked.items()} == exact_odds(event)
    assert pickle.loads(pickle.dumps(event)) == event


def test_the_odds_of_dice_and_cards():
    assert exact_odds(DICE)[Roll(("w", "w", "r"), (1, 2, 6))] == Fraction(2, 216)
    assert exact_odds(DICE)[Roll(("w", "w", "r"), (2, 2, 1))] == Fraction(1, 216)
    assert exact_odds(CARDS)[Draw(("A", "7", "K"))] == Fraction(2, 10)
    assert CARDS.odds(["7", "7"]) == dict.fromkeys("AQK", Fraction(1, 3))


@pytest.mark.parametrize("parts", [["A", "A"], ["9"], ["A", "7", "7", "K"]])
def test_parts_that_no_draw_has(parts):
    with pytest.raises(BoardRulesError, match=r"^no outcome of this event has the parts \['"):
        CARDS.odds(parts)


@pytest.mark.parametrize(
    ("event", "arguments", "expected"),
    [
        (
            Dice,
            [["d"]],
            "names must be a tuple of one or more strings, each lower-case letters, not ['d']",
        ),
        (
            Dice,
            [("d", "d2")],
            "names must be a tuple of one or more strings, each lower-case letters, not ('d', "
            "'d2')",
        ),
        (Dice, [("d",), 0], "sides must be a whole number from 1 to 1000, not 0"),
        (Cards, [(), 1], "pile must be a tuple of one or more strings, each one word, not ()"),
        (Cards, [(7,), 1], "pile must be a tuple of one or more strings, each one word, not (7,)"),
        (Cards, [("A", "K"), 3], "count must be a whole number from 1 to 2, not 3"),
    ],
    ids=range(6),
)
def test_an_event_that_cannot_happen(event, arguments, expected):
    with pytest.raises(boardrules.InvalidSetup) as error:
        event(*arguments)
    assert str(error.value) == expected


def test_case_and_order_mean_nothing():
    assert str(DICE.parse(" Roll R2  w4 W1")) == "roll w1 w4 r2"
    assert str(CARDS.parse("DRAW k 7 a")) == "draw A 7 K"
    assert (str(CARDS), str(Cards(("A",), 1, 0))) == ("draw ? ? ?", "draw ? for seat 0")


REFUSALS = [
    (DICE, "roll w1 r2", "wrong_dice: the dice to roll are w, w and r, once each"),
    (DICE, "roll w1 w2 g2", "wrong_dice: the dice to roll are w, w and r, once each"),
    (DICE, "roll w1 w7 r2", "no_such_face: there is no w7; a die shows 1 to 6"),
    (DICE, "roll w1 w6 r0", "no_such_face: there is no r0; a die shows 1 to 6"),
    (
        DICE,
        "w1",
        "bad_notation: cannot read 'w1' as a move: write 'roll w? w? r?' with each die's face",
    ),
    (CARDS, "draw A K", "wrong_card_count: the number of cards to draw is 3, not 2"),
    (CARDS, "draw 7 7 7", "not_in_pile: the pile cannot give that many of 7; it holds two"),
    (CARDS, "draw 7 7 9", "not_in_pile: the pile cannot give that many of 9; it holds none"),
    (
        CARDS,
        "A",
        "bad_notation: cannot read 'A' as a move: write 'draw ? ? ?' with each card's name",
    ),
]


@pytest.mark.parametrize(("event", "text", "expected"), REFUSALS)
def test_impossible_outcomes_are_refused(event, text, expected):
    with pytest.raises(IllegalAction) as error:
        event.parse(text)
    assert f"{error.value.violation.code}: {error.value}" == expected


@pytest.mark.parametrize("card", ["\x1b[2j", "\ud800"], ids=range(2))
def test_a_message_repeats_nothing_that_cannot_be_printed(card):
    with pytest.raises(IllegalAction) as error:
        CARDS.parse(f"draw A K {card}")
    assert str(error.value).isprintable()


def test_every_reason_of_chance_is_reached():
    of_seats = {"unknown_seat", "not_your_turn", "stale_move", "game_over", "not_a_target"}
    of_matches = {
        "nothing_to_retract",
        "already_left",
        "house_rule",
        "only_for_looking",
        "no_unseen_cards",
        "unseen_needs_manual",
    }
    assert codes_in(REFUSALS) == codes_of(SharedReason) - of_seats - of_matches


def block(key, outcome, extra=0):
    message = outcome.to_bytes(8, "big") + b"\0" * extra
    return int.from_bytes(hashlib.blake2b(message, key=key, digest_size=16).digest(), "big")


@pytest.mark.parametrize(("seed", "written"), [(0, b"0"), (255, b"ff"), (-17, b"-11")])
def test_outcome_n_is_a_keyed_hash_of_n(seed, written):
    """The method that the manual gives, worked without the library."""
    key = hashlib.blake2b(written, digest_size=32).digest()
    game = finished(boardrules.new("qwixx", players=1, seed=seed))
    rolls = [move.action for move in game.history if move.seat == CHANCE]
    assert len(rolls) >= 4  # no game ends sooner
    for number, roll in enumerate(rolls[:4]):
        faces = [block(key, number) // 6**die % 6 + 1 for die in range(6)]
        assert list(roll.faces) == sorted(faces[:2]) + faces[2:]


def test_a_draw_takes_one_card_after_another():
    # 37 = 2 + 5 * (3 + 4 * 1): the third card, then the fourth of the rest, then the second.
    assert Cards(tuple("abcde"), 3).pick(37) == Draw(("b", "c", "e"))


def test_a_number_in_the_uneven_tail_is_extended_not_folded():
    key, cases, tails = b"key", 3 << 126, 0
    for outcome in range(40):
        first, got = block(key, outcome), Stream(key).case(outcome, cases)
        tails += first >= cases
        extended = (first - cases << 128) + block(key, outcome, 1)
        assert got == (first if first < cases else extended % cases)
    assert 3 < tails < 20


def test_more_cases_than_one_block_holds():
    key, cases = b"key", 10**100
    three = (block(key, 5) << 256) + (block(key, 5, 1) << 128) + block(key, 5, 2)
    assert Stream(key).case(5, cases) == three % cases


def test_without_a_seed_every_key_is_new():
    keys = [key_from(None) for _ in range(20)]
    assert all(a != b and len(a) == 32 for a, b in itertools.combinations(keys, 2))


def test_a_loaded_match_goes_on_with_its_seed_or_else_with_a_fresh_key():
    game = list(playout(boardrules.new("qwixx", players=6, seed=11)))[20]
    record = game.to_json()
    assert finished(boardrules.from_json(record, seed=11)) == finished(game)
    assert finished(boardrules.from_json(record)) != finished(game)


def test_a_count_above_seven_is_written_in_digits():
    with pytest.raises(IllegalAction, match=r"it holds 8$"):
        Cards(("A",) * 8 + ("K",), 9).parse("draw" + " A" * 9)
