import itertools
from collections import Counter
from random import Random

import pytest

from boardrules import CHANCE, to_data
from boardrules.qwixx.cards.checks import CardReason
from tests.qwixx.support import CLASSIC, COLOURS, is_open, marks_of, recount
from tests.support import (
    after,
    allowed,
    codes_in,
    codes_of,
    everything_seen,
    legal,
    playout,
    problems,
    refusal,
    table,
    verdict,
)


def dealt(hand="r2 r4 r6 g9", other="b2 b3 b4 b5", singles="g10 y3 y4 y5 y6", **options):
    draws = [f"*: draw {cards}" for cards in (hand, other, *singles.split())]
    return table("qwixx.cards", *draws, **options)


def shared(*arguments, **options):
    return after(dealt(*arguments, **options), "0: take 1", "*: draw y7")


def to_play(*arguments, **options):
    return after(shared(*arguments, **options), "0: pass", "1: pass")


def played(cards, hand="r2 r4 r6 g9", **options):
    return after(to_play(hand, **options), f"0: play {cards}")


def test_the_set_up_fills_the_display_from_the_left_and_leaves_a_top_card():
    assert str(table("qwixx.cards").pending_chance()) == "draw ? ? ? ? for seat 0"
    data = to_data(dealt(hand="g2 r9 r4 y9").view(0))
    del data["sheets"]
    assert data == {
        "seat": 0,
        "step": "take",
        "actors": [0],
        "active": 0,
        "hand": ["r4", "r9", "y9", "g2"],
        "backs": [[2, 4, 9, 9], [2, 3, 4, 5]],
        "display": [10, 3, 4, 5],
        "top": 6,
        "pile": 44 - 8 - 5,
        "played": [],
        "just_played": [],
        "answered": [],
        "answer": None,
        "has_crossed": False,
        "result": None,
    }


def test_the_top_card_fills_a_slot_at_once():
    game = after(dealt(), "0: take 3")
    assert (game.view(0).display, game.view(0).top, game.actors()) == (
        (10, 3, 6, 5),
        None,
        (CHANCE,),
    )
    game = after(game, "*: draw y7")
    assert game.view(0).hand == ("r2", "r4", "r6", "y4", "g9")
    assert legal(game, 1) == {"red 7", "yellow 7", "green 7", "blue 7", "pass"}


def short_of_three(refill):
    """Seat 0 is to take, holding two cards; the display shows 6 3 4 5 under a top of 8."""
    game = after(played("r2 r4 r6", refill=refill), "0: red 2", "1: take 1", "*: draw y8")
    return after(game, "0: pass", "1: pass", "1: play b2", "1: pass")


def test_a_seat_takes_until_it_holds_five():
    game = after(short_of_three("at_once"), "0: take 2", "*: draw y9", "0: take 2", "*: draw y10")
    assert (game.view(0).step, game.view(0).display) == ("take", (7, 9, 4, 5))


def test_with_refill_after_the_slots_are_filled_from_the_left_once_the_hand_is_full():
    game = after(short_of_three("after"), "0: take 4", "0: take 2")
    assert legal(game) == {"take 1", "take 3"}
    game = after(game, "0: take 3", "*: draw y9", "*: draw y10", "*: draw y11")
    assert (game.view(0).display, game.view(0).top, game.view(0).step) == (
        (7, 8, 9, 10),
        11,
        "shared",
    )


def test_a_play_has_one_to_three_cards_of_one_colour():
    assert legal(to_play()) == {
        f"play {cards}"
        for cards in [
            "r2",
            "r4",
            "r6",
            "r2 r4",
            "r2 r6",
            "r4 r6",
            "r2 r4 r6",
            "g9",
            "g10",
            "g9 g10",
        ]
    }
    assert str(to_play().apply("PLAY r6  r2").history[-1]) == "0: play r2 r6"


def test_one_cell_at_most_is_skipped_in_the_whole_play():
    assert legal(played("r2 r4 r6")) == {"red 2", "red 4", "red 6", "red 2 4", "red 4 6", "pass"}
    assert verdict(played("r4 r5 r7", "r4 r5 r7 g9"), "0: red 4 5 7") is None


def test_a_lone_cross_may_jump():
    assert legal(played("r2 r3 r6", "r2 r3 r6 g9")) == {
        "red 2",
        "red 3",
        "red 6",
        "red 2 3",
        "pass",
    }


def test_crosses_are_written_in_row_order():
    game = played("g9 g10").apply("green 9 10")
    assert (str(game.history[-1]), game.scores()) == ("0: green 10 9", (3, 0))


def test_a_joker_goes_with_any_colour_and_jokers_alone_take_any_one():
    hand = "r4 j4 j5 g9"
    assert legal(played("r4 j4 j5", hand, jokers=True)) == {"red 4", "red 5", "red 4 5", "pass"}
    assert legal(played("j4", hand, jokers=True)) == {
        "red 4",
        "yellow 4",
        "green 4",
        "blue 4",
        "pass",
    }
    assert verdict(played("j4 j5", hand, jokers=True), "0: blue 5 4") is None
    assert verdict(table("qwixx.cards"), "*: draw r4 j4 j5 g9") == "not_in_pile"


def test_a_turn_without_a_cross_is_penalised():
    assert after(played("r2"), "0: pass").scores() == (-5, 0)
    safe = after(shared(), "1: blue 7", "0: red 7", "0: play r2", "0: pass")
    assert (safe.scores(), safe.actors()) == ((1, 1), (1,))


def three_reds():
    """Solitaire: seat 0 has red 2, 3, 4 and is to cross after playing r10 r11 r12."""
    draws = [f"*: draw {cards}" for cards in ("r2 r3 r4 r10", "r11", "r12", "y2", "y3", "y4")]
    first = ["0: take 1", "*: draw y5", "0: pass", "0: play r2 r3 r4", "0: red 2 3 4"]
    takes = ["0: take 2", "*: draw y6", "0: take 3", "*: draw y7", "0: take 4", "*: draw y8"]
    return table("qwixx.cards", *draws, *first, *takes, "0: pass", "0: play r10 r11 r12", players=1)


def test_earlier_crosses_of_a_play_count_towards_the_five():
    assert verdict(three_reds(), "0: red 11 12") == "too_few_crosses"
    assert after(three_reds(), "0: red 10 11 12").scores() == (28,)


def locked_red():
    game = after(three_reds(), "0: red 10 11 12")
    takes = ["0: take 1", "*: draw y9", "0: take 1", "*: draw y10", "0: take 1", "*: draw y11"]
    return after(game, *takes)


REFUSALS = [
    (dealt, "take 5", "no_such_slot: there is no slot 5; take 1, 2, 3 or 4"),
    (dealt, "take 0", "no_such_slot: there is no slot 0; take 1, 2, 3 or 4"),
    (
        lambda: after(short_of_three("after"), "0: take 4"),
        "take 4",
        "empty_slot: slot 4 is empty; take 1, 2 or 3",
    ),
    (
        shared,
        "red 6",
        "not_top_number: red 6 does not match the top of the pile; cross any 7, or pass",
    ),
    (
        shared,
        "red-yellow 7",
        "no_such_cell: this sheet has no cell red-yellow 7; "
        "its colours are red, yellow, green and blue, from 2 to 12",
    ),
    (
        to_play,
        "play r2 r2",
        "card_not_in_hand: you have no r2 left to play; you hold r2, r4, r6, g9 and g10",
    ),
    (to_play, "play r2 r4 r6 g9", "too_many_cards: play three cards at most, not 4"),
    (to_play, "play r2 g9", "mixed_colours: play cards of one colour, not red and green together"),
    (
        lambda: played("r2 r4"),
        "blue 2",
        "not_played_colour: you played red cards, so cross in red, not in blue",
    ),
    (lambda: played("r2 r4"), "red 2 3", "number_not_played: you played no 3; cross 2 or 4"),
    (
        lambda: played("r2 r4 r6"),
        "red 2 4 6",
        "too_many_skipped: red 2 4 6 skips 2 cells between its crosses; one is the most",
    ),
    (
        lambda: played("r2 r4"),
        "red 2 2",
        "already_crossed: red 2 is crossed already; choose an open cell",
    ),
    (locked_red, "red 11", "row_locked: red 11 is in a locked row; cross in another row, or pass"),
    (dealt, "pass", "wrong_step: pass is not a move now; write take and a slot"),
    (
        shared,
        "red 7 8",
        "wrong_step: red 7 8 is not a move now; write one cell or pass",
    ),
    (to_play, "pass", "wrong_step: pass is not a move now; write play and the cards"),
    (
        lambda: played("r2"),
        "take 1",
        "wrong_step: take 1 is not a move now; write a colour and its numbers or pass",
    ),
    (
        to_play,
        "play r1",
        "bad_notation: cannot read 'play r1' as a move: "
        "write a move like 'take 1', 'play r4 r5', 'red 4', 'red 4 5' or 'pass'",
    ),
]


@pytest.mark.parametrize(("game", "move", "expected"), REFUSALS, ids=range(len(REFUSALS)))
def test_a_refusal_says_what_would_work(game, move, expected):
    assert refusal(game(), f"0: {move}") == expected


def test_every_reason_is_reached():
    assert codes_in(REFUSALS) >= codes_of(CardReason)


def test_bad_options():
    assert problems("qwixx.cards", jokers=1) == ["jokers must be true or false, not 1"]


def test_a_log_shows_numbers_and_the_own_deal_but_no_other_colour():
    game = played("g9 g10", "r11 y2 g9 b7")
    assert [move.action for move in game.log(1)][:3] == [
        "draw ?2 ?7 ?9 ?11",
        "draw b2 b3 b4 b5",
        "draw ?10",
    ]
    assert [move.action for move in game.log(None)][1:3] == ["draw ?2 ?3 ?4 ?5", "draw ?10"]
    assert game.log(1)[-1].action == "play g9 g10"
    assert (game.view(1).played, game.view(1).just_played) == (("g9", "g10"), ("g9", "g10"))


def test_colours_that_a_seat_cannot_see_change_nothing_for_it():
    one = to_play("r2 r4 g9 b11", singles="g10 y3 y4 y5 y6")
    other = to_play("r11 y9 g4 g2", singles="b10 r3 r4 g5 b6")
    for seat in (1, None):
        assert everything_seen(one, seat) == everything_seen(other, seat)
    assert everything_seen(one, 0) != everything_seen(other, 0)
    one, other = dealt(), dealt(singles="r10 g3 g4 g5 g6")
    assert one.state != other.state
    assert everything_seen(one, 0) == everything_seen(other, 0)
    assert after(one, "0: take 1").view(0).hand != after(other, "0: take 1").view(0).hand


def test_a_sample_gives_a_hidden_card_each_colour_that_is_left():
    game, rng = to_play(), Random(0)
    samples = [game.rules.sample(game.view(0), rng) for _ in range(40)]
    twos = {card for s in samples for card in game.rules.view(s, 1).hand if card[1:] == "2"}
    assert twos == {"y2", "g2", "b2"}


def test_a_sample_guesses_a_sealed_answer():
    game, rng = after(shared(), "1: red 7"), Random(0)
    samples = [game.rules.sample(game.view(0), rng) for _ in range(40)]
    assert {str(game.rules.view(s, 1).answer) for s in samples} == legal(shared(), 1)


def every_card(state):
    piles = state.piles
    return Counter(
        filter(None, [*sum(piles.hands, ()), *piles.display, piles.top, *piles.pile, *piles.played])
    )


def plain_choices(view):
    marks = marks_of(view.sheets[view.seat])
    if view.step == "take":
        return {f"take {slot + 1}" for slot in range(4) if view.display[slot]}
    if view.step == "play":
        plays = [c for n in (1, 2, 3) for c in itertools.combinations(view.hand, n)]
        return {f"play {' '.join(p)}" for p in plays if len({card[0] for card in p} - {"j"}) < 2}
    numbers = {view.top} if view.step == "shared" else {int(card[1:]) for card in view.just_played}
    choices = {"pass"}
    for colour, (row, _) in zip(COLOURS, CLASSIC, strict=True):
        if all(card[0] in (colour[0], "j") for card in view.just_played):
            indexes = [i for i, cell in enumerate(row) if int(cell.split()[1]) in numbers]
            for chosen in (c for n in (1, 2, 3) for c in itertools.combinations(indexes, n)):
                in_turn = [row[i] for i in chosen]
                fits = all(
                    is_open(CLASSIC, marks | set(in_turn[:n]), c) for n, c in enumerate(in_turn)
                )
                if fits and chosen[-1] - chosen[0] <= len(chosen):
                    choices.add(" ".join([colour, *(cell.split()[1] for cell in in_turn)]))
    return choices


def candidates(view):
    """Every move that the cards at hand could spell, whatever the sheet and the colours allow."""

    def few(items):
        return [chosen for n in (1, 2, 3, 4) for chosen in itertools.combinations(items, n)]

    if view.step == "take":
        return [f"take {slot}" for slot in range(6)]
    if view.step == "play":
        return [f"play {' '.join(cards)}" for cards in few(view.hand)]
    numbers = {str(view.top)} if view.step == "shared" else {card[1:] for card in view.just_played}
    return ["pass"] + [
        " ".join([colour, *chosen])
        for colour, (row, _) in zip(COLOURS, CLASSIC, strict=True)
        for chosen in few([cell.split()[1] for cell in row if cell.split()[1] in numbers])
    ]


def test_the_list_and_the_check_agree_on_a_lock_within_one_play():
    game = three_reds()  # red 12 needs both of the others first
    expected = {"red 10", "red 11", "red 10 11", "red 10 11 12", "pass"}
    assert legal(game) == allowed(game, candidates(game.view(0))) == expected


@pytest.mark.parametrize("refill", ["at_once", "after"])
@pytest.mark.parametrize("jokers", [False, True])
@pytest.mark.slow
def test_played_games_follow_a_plain_model(jokers, refill):
    deck = Counter(f"{c}{n}" for c in "rygb" + "j" * jokers for n in range(2, 13))
    reached, rng = set(), Random(0)
    for seed, (players, purpose) in enumerate([(1, 1), (2, 1), (2, 0), (3, 1), (6, 0.9), (6, 0.7)]):
        old = None
        for game in playout(
            table("qwixx.cards", players=players, jokers=jokers, refill=refill), seed, purpose
        ):
            view = game.view(None)
            assert every_card(game.state) == every_card(game.rules.sample(view, rng)) == deck
            for seat in set(game.actors()) - {CHANCE}:
                own = game.view(seat)
                assert legal(game, seat) == plain_choices(own)
                assert legal(game, seat) == allowed(game, candidates(own), seat)
            locks = [sum(row[-1] in marks_of(sheet) for row, _ in CLASSIC) for sheet in view.sheets]
            assert locks == [sum(row.locked for row in sheet.rows) for sheet in view.sheets]
            assert game.scores() == tuple(
                recount(CLASSIC, marks_of(s), s.penalties) for s in view.sheets
            )
            over = max(locks) == 2 or any(sheet.penalties == 4 for sheet in view.sheets)
            assert over == game.is_terminal() == (view.step == "over") == (view.result is not None)
            assert bool(view.just_played) == (view.step == "cross")
            assert view.has_crossed is False or view.step in ("play", "cross")
            if old and view.pile > old.pile:
                assert (view.played, view.pile, old.pile) == ((), len(old.played), old.top is None)
                reached.add("reshuffle")
            if old:
                assert view.active == (old.active + (old.step == "cross" and not over)) % players
                penalties = [sum(sheet.penalties for sheet in v.sheets) for v in (old, view)]
                missed = (
                    old.step == "cross"
                    and not old.has_crossed
                    and game.log(None)[-1].action == "pass"
                )
                assert penalties[1] == penalties[0] + missed
            if sum(locks) >= 2 and not over:
                reached.add("locks of different seats")
            old = view
        assert game.result().winners == tuple(
            s for s, n in enumerate(game.scores()) if n == max(game.scores())
        )
        reached.add(game.result().reason)
    assert reached == {"reshuffle", "two_locks", "four_penalties", "locks of different seats"}


def test_a_sample_holds_sealed_answers_in_the_shared_step_alone():
    for game in (dealt(), to_play(), after(played("r2"), "0: pass")):
        assert game.rules.sample(game.view(0), Random(0)).answers == ()
    game = after(shared(), "0: red 7")
    own, awaited = game.rules.sample(game.view(0), Random(0)).answers
    assert (str(own), awaited) == ("red 7", None)
