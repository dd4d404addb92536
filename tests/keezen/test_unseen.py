"""Cards that nobody has seen."""

import json
from collections import Counter
from random import Random

import pytest

import boardrules
from boardrules import InvalidRecord, bots
from tests.display.test_telling import reached_by_clicks
from tests.keezen.support import dealt
from tests.support import after, legal, playout, problems, refusal, table, verdict

NONE = "? ? ? ? ?"


def kept_by(game, seat):
    """The match that a seat's log is the record of."""
    record = {
        **json.loads(game.to_json()),
        "chance": "manual",
        "moves": [*map(str, game.log(seat))],
    }
    return boardrules.from_json(json.dumps(record))


@pytest.mark.parametrize(
    "options",
    [{}, {"players": 2, "jokers": 0}, {"players": 6, "deals": (7, 1, 5), "must_play": False}],
    ids=str,
)
def test_a_log_replays_as_a_record_and_gives_the_same_view(options):
    games, rng = list(playout(table("keezen", **options), purpose=0.8)), Random(0)
    for seat in (None, *range(games[0].rules.players)):
        whole = kept_by(games[-1], seat)
        assert whole.result() == games[-1].result()
        for number in (*range(14), *rng.sample(range(len(games)), 40)):
            # Where gifts are sealed, the log so far differs from the start of the final one.
            kept = kept_by(games[number], seat) if number < 14 else whole.rewind(number)
            assert kept.view(seat) == games[number].view(seat)
            assert kept.events(seat, max(number - 3, 0)) == games[number].events(
                seat, max(number - 3, 0)
            )
            assert kept.legal_actions(seat) == games[number].legal_actions(seat)
            if (position := kept.position()) is not None:
                twin = table("keezen", position=position, **options)
                assert (twin.legal_actions(), twin.position()) == (kept.legal_actions(), position)


def test_an_unseen_card_is_any_that_the_record_does_not_name():
    game = after(dealt("A A K 2 3", NONE, jokers=0), "0: K enter")
    assert legal(game) == {"K enter", "fold"}
    assert refusal(game, "1: A enter") == (
        "no_copy_left: every A of this deck has been played or is in a known hand"
    )
    game = after(game, "1: K enter", "0: 2 0>2")
    assert verdict(game, "1: K 16>29") == "no_copy_left"
    assert (game.view(1).hand, game.view(None).pile) == (("?",) * 4, 16)
    assert (
        verdict(table("keezen", f"*: draw {NONE}", players=2), "*: draw ?A ? ? ? ?")
        == "not_in_pile"
    )


def test_a_known_copy_is_used_first_and_forbids_a_fold():
    game = dealt("?, A ? 9 ?", NONE)
    assert (game.view(0).hand, verdict(game, "0: fold")) == (("A", "9", "?", "?", "?"), "must_play")
    assert game.apply("A enter").view(0).hand == ("9", "?", "?", "?")
    assert game.apply("K enter").view(0).hand == ("A", "9", "?", "?")
    assert dealt("9 ? ? ? ?", NONE).apply("fold").view(0).folded == ("9", "?", "?", "?", "?")


def test_giving():
    game = dealt("A 2 3 4 5", "K K ? ? ?", NONE, NONE, jokers=1)
    assert verdict(game, "0: give ?") == "hand_is_known"
    assert verdict(game.apply("give joker", 2), "3: give joker") == "no_copy_left"
    game = after(game, "0: give 5", "1: give ?", "2: give joker", "3: give Q")
    assert [" ".join(game.view(seat).hand) for seat in range(4)] == [
        "A 2 3 4 joker",
        "Q ? ? ? ?",
        "5 ? ? ? ?",
        NONE,
    ]
    assert game.view(None).pile == 53 - 20


@pytest.mark.slow
def test_check_the_clicks_and_the_samples_agree_with_what_may_be_held():
    true = list(playout(table("keezen"), purpose=0.8))
    whole, rng = kept_by(true[-1], 0), Random(0)
    tried = {move.action for move in true[-1].history if move.seat >= 0}
    for game in map(whole.rewind, range(4, 90, 3)):
        for seat in {*game.actors()} - {boardrules.CHANCE}:
            actions = game.legal_actions(seat)
            assert {a for a in (*tried, *actions) if game.check(a, seat) is None} == set(actions)
            assert reached_by_clicks(game, seat) == set(actions)
            picture = game.to_svg(seat)
            assert all(
                f'"{t.id}"' in picture for t in game.pick(seat).targets if t.id[:5] == "card:"
            )
        for seat in range(4):
            sampled = game.rules.sample(game.view(seat), rng)
            views = [game.rules.view(sampled, each) for each in range(4)]
            cards = Counter(card for view in views for card in view.hand + view.folded)
            assert "?" not in cards
            assert max((cards + Counter(views[0].played)).values()) <= 4
            assert Counter(game.view(seat).hand) - Counter(views[seat].hand) <= Counter("?" * 5)
    assert (
        dealt("A ? ? ? ?", NONE).pick(0, ["card:?", "button:is 9"]).violation.code == "cannot_enter"
    )


@pytest.mark.parametrize("bot", [bots.heuristic, bots.MCTS(10)], ids=["heuristic", "mcts"])
def test_the_bots_advise_the_known_hand_as_in_the_true_game(bot):
    turns = [game for game in playout(table("keezen"), purpose=0.8) if 0 in game.actors()]
    for true in Random(0).sample(turns, 12):
        advice = [
            bot(game.view(0), game.legal_actions(0), game.rules, Random(0))
            for game in (true, kept_by(true, 0))
        ]
        assert advice[0] == advice[1]


def test_seeded_chance_takes_no_unseen_card():
    record = json.loads(dealt("A 2 3 4 5", NONE).to_json())
    with pytest.raises(InvalidRecord) as error:
        boardrules.from_json(json.dumps({**record, "chance": "auto"}))
    assert (error.value.move, error.value.violation.code) == (2, "unseen_needs_manual")
    position = {"hands": [["A"], ["?"]]}
    assert problems("keezen", players=2, position=position) == [str(error.value.violation)]
    with pytest.raises(InvalidRecord, match="cannot be set up: unseen cards"):
        boardrules.from_json(
            json.dumps({**record, "chance": "auto", "position": position, "moves": []})
        )


@pytest.mark.parametrize(
    ("name", "draw"),
    [
        ("fwiip", "draw 1 2 3 ? ? ?"),
        ("qwixx.cards", "draw ?2 ?3 ?4 ?5"),
        ("qwixx.characters", "draw ?"),
    ],
)
def test_the_other_games_say_that_they_take_none(name, draw):
    assert table(name).check(draw).code == "no_unseen_cards"


def test_a_sealed_gift_is_logged_alike_whether_or_not_it_was_seen():
    game = table("keezen", "*: draw 5 ? ? ? ?", *["*: draw ? ? ? ? ?"] * 3)
    logs = [game.apply(gift, 0).log(1) for gift in ("give 5", "give ?")]
    assert logs[0] == logs[1]
    assert str(logs[0][-1]) == "0: give ?"
