"""Deals, the exchange, folding, and who may know which card."""

from random import Random

from boardrules import CHANCE, to_data
from boardrules.keezen import Gift
from tests.keezen.support import dealt
from tests.support import after, everything_seen, legal, table, verdict

HANDS = ("A 2 3 5 6", "2 3 5 6 8", "8 9 10 Q Q", "2 3 5 6 8")
GIFTS = ("0: give 2", "1: give 8", "2: give Q", "3: give 3")


def test_the_deck_is_a_run_per_seat_and_the_jokers():
    run = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
    event = table("keezen", players=3, jokers=1).pending_chance()
    assert list(event.pile) == [card for card in run for _ in range(3)] + ["joker"]
    assert verdict(table("keezen", jokers=0), "*: draw A 7 7 Q joker") == "not_in_pile"


def test_three_deals_of_five_four_and_four_and_then_the_next_seat_leads():
    game, seen = table("keezen", players=2), []
    for hand in ["2 3 5 6 8", "9 10 Q J", "4 4 7 7"] * 3:
        seen.append((str(game.pending_chance()).count("?"), game.view(None).pile))
        first, second = (hand, hand) if "4" not in hand else ("4 7 joker joker", "4 7 A A")
        game = after(game, f"*: draw {first}", f"*: draw {second}")
        seen[-1] += (game.view(None).deal, *game.actors())
        while game.actors() != (CHANCE,):
            game = game.apply(game.legal_actions()[0])
    assert seen == [
        (cards, pile, deal, leader)
        for leader in (0, 1, 0)
        for cards, pile, deal in [(5, 28, 1), (4, 18, 2), (4, 10, 3)]
    ]


def test_the_turn_passes_over_seats_that_have_folded():
    game = after(dealt(*HANDS[:3]), "0: A enter", "1: fold", "2: fold")
    assert game.actors() == after(game, "0: 2 0>2").actors() == (0,)


def test_gifts_change_hands_together_after_the_last():
    game = after(dealt(*HANDS), *GIFTS[:0:-1])
    assert (game.actors(), game.view(0).answered) == ((0,), (1, 2, 3))
    assert legal(game) == {f"give {card}" for card in HANDS[0].split()}
    assert (game.view(2).answer, game.view(2).hand) == ("Q", ("8", "9", "10", "Q", "Q"))
    game = after(game, GIFTS[0])
    assert [" ".join(game.view(seat).hand) for seat in range(4)] == [
        "A 3 5 6 Q",
        "2 3 3 5 6",
        "2 8 9 10 Q",
        "2 5 6 8 8",
    ]
    assert game.actors() == (0,)


def test_a_view():
    game = after(dealt(*HANDS), *GIFTS, "0: A enter", "1: fold", "2: fold")
    assert to_data(game.view(2)) == {
        "seat": 2,
        "step": "play",
        "actors": [3],
        "pawns": [[0], [], [], []],
        "reserves": [3, 4, 4, 4],
        "partners": [2, 3, 0, 1],
        "deal": 1,
        "leader": 0,
        "hand": [],
        "hand_sizes": [4, 0, 0, 5],
        "pile": 54 - 20,
        "played": ["A"],
        "folded": ["2", "8", "9", "10", "Q"],
        "folded_sizes": [0, 5, 5, 0],
        "gifts": [
            {"giver": 0, "card": "2", "now": "folded"},
            {"giver": 2, "card": "Q", "now": "held"},
        ],
        "answered": [],
        "answer": None,
        "result": None,
    }
    assert after(game, "3: fold", "0: 3 0>3").view(2).gifts[1] == Gift(2, "Q", "held")
    assert after(game, "3: fold", "0: Q 0>12").view(2).gifts[1] == Gift(2, "Q", "played")
    assert dealt(*HANDS[:3]).view(0).partners == ()


def test_a_log_hides_other_hands_and_the_other_teams_gifts():
    game = after(dealt(*HANDS), *GIFTS[:3])
    blank = "draw ? ? ? ? ?"
    assert [move.action for move in game.log(0)] == [
        "draw A 2 3 5 6",
        blank,
        blank,
        blank,
        "give 2",
        "give ?",
        "give ?",
    ]
    game = after(game, GIFTS[3], "0: A enter", "1: fold")
    assert [move.action for move in game.log(0)][4:] == [
        "give 2",
        "give ?",
        "give Q",
        "give ?",
        "A enter",
        "fold",
    ]
    assert {move.action for move in game.log(None)[:8]} == {blank, "give ?"}


def test_hands_gifts_and_folded_cards_of_others_change_nothing_for_a_seat():
    moves = (*GIFTS, "0: A enter", "1: fold")
    other = (*GIFTS[::2], "1: give J", "3: give 4", "0: A enter", "1: fold")
    one = after(dealt(*HANDS), *GIFTS[::2], *moves[1::2][:2], *moves[4:])
    two = after(dealt(HANDS[0], "4 7 9 9 J", "2 2 7 7 Q", "4 4 10 10 J"), *other)
    for seat in (0, None):
        assert everything_seen(one, seat) == everything_seen(two, seat)
    assert everything_seen(one, 2) != everything_seen(two, 2)


def samples(game, seat):
    rng = Random(0)
    return [game.rules.sample(game.view(seat), rng) for _ in range(30)]


def test_a_sample_keeps_the_card_given_to_the_partner():
    game = after(dealt(*HANDS), *GIFTS, "0: A enter", "1: fold")
    hands = {game.rules.view(state, 2).hand for state in samples(game, 0)}
    assert len(hands) > 20
    assert all("2" in hand for hand in hands)
    game = after(game, "2: fold")
    assert all("2" in game.rules.view(state, 2).folded for state in samples(game, 0))
    assert not all("2" in game.rules.view(state, 2).folded for state in samples(game, 3))


def test_a_sample_guesses_a_sealed_gift_out_of_the_guessed_hand():
    game = after(dealt(*HANDS), "1: give 8")
    views = [game.rules.view(state, 1) for state in samples(game, 0)]
    assert all(view.answer in view.hand for view in views)
    assert len({view.answer for view in views}) > 5


def test_a_gift_of_the_first_deal_is_remembered_in_the_second():
    game = after(dealt(*["2 3 5 6 8"] * 4), *(f"{seat}: give 2" for seat in range(4)))
    game = after(game, *(f"{seat}: fold" for seat in range(4)), *["*: draw 9 10 J Q"] * 4)
    game = after(game, *(f"{seat}: give Q" for seat in range(4)), "0: fold")
    assert game.view(2).gifts[2:] == (Gift(2, "2", "folded"), Gift(2, "Q", "folded"))
