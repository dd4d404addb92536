"""The easy bot and the experts."""

import attrs
import pytest

import boardrules
from benchmarks.duels import share
from benchmarks.opponents import CHEAPEST
from boardrules import InvalidSetup, bots, variant
from boardrules.kit.alpha_beta import AlphaBeta
from examples.pig import SPEC as PIG
from examples.pig import Pig
from tests.fwiip.support import at as fwiip
from tests.keezen.support import H, dealt
from tests.keezen.support import at as keezen
from tests.qenj.support import at as qenj
from tests.qwixx.support import at, roll
from tests.support import EVERY_GAME, playout


def choices(game, bot, seeds=range(1), seat=0):
    return {str(bots.choose(game, seat, bot, seed)) for seed in seeds}


@pytest.mark.parametrize("bot", ["easy", "expert"])
@pytest.mark.parametrize("name", EVERY_GAME)
def test_a_seed_fixes_a_legal_move(name, bot):
    games = list(playout(boardrules.new(name, seed=1), purpose=0.5))
    game = games[len(games) // 3]
    seat = game.actors()[-1]
    action = bots.choose(game, seat, bot, seed=3)
    assert action in game.legal_actions(seat)
    assert bots.choose(game, seat, bot, seed=3) == action


def test_the_expert_takes_a_plain_win():
    assert choices(keezen([[29, *H[1:]], [14, *H[1:]]], "2 3 4"), "expert") == {"3 29>h1"}
    assert choices(qenj("r rggbb g b", won=[2, 2]), "expert").pop().startswith("1 from 1 ")
    # The other hand holds 3s, which make 6 together. Only a 7 or more puts it out.
    last = fwiip("2 5 | 3 3 3", deck={"2": 1, "3": 10, "5": 1})
    assert choices(last, "expert") == {"2+5"}


def test_the_keezen_expert_gives_its_partner_the_card_that_brings_the_last_pawn_home():
    position = {
        "pawns": [[3, 8], [20], [27, *H[1:]], [50]],
        "hands": [["2", "5", "9", "10"], ["3"] * 4, ["Q"] * 4, ["8"] * 4],
        "deal": 2,
        "exchange": True,
    }
    assert choices(boardrules.new("keezen", position=position), "expert") == {"give 5"}


@pytest.mark.parametrize("bot", ["easy", "expert"])
def test_a_hand_that_nobody_has_seen_is_played_too(bot):
    game = dealt(*["? ? ? ? ?"] * 4)
    for seed in range(10):
        game = game.apply(bots.choose(game, game.actors()[0], bot, seed))
    assert any(game.view(None).pawns)


def test_the_look_ahead_makes_the_deciding_six_or_else_leaves_none():
    def sixes(game):
        return [a for a in game.legal_actions() if game.apply(a).view(None).step == "take"]

    kinds = set()
    for seen in playout(boardrules.new("qenj", seed=2), seed=2):
        if seen.view(None).step == "move" and sum(seen.scores()) == 0:
            position = {**seen.position(), "won": [2, 2]}
            game = boardrules.new("qenj", heights=(3,) * 9, position=position)
            actions, wins = game.legal_actions(), sixes(game)
            safe = wins or [action for action in actions if not sixes(game.apply(action))]
            kinds.add("six" if wins else len(safe) < len(actions))
            assert bots.choose(game, game.actors()[0], AlphaBeta(1500)) in (safe or actions)
    assert kinds >= {"six", True}


def test_a_users_game_has_its_own_expert_or_else_the_search():
    game = next(g for g in playout(boardrules.new(Pig(), seed=1)) if len(g.legal_actions()) > 1)
    seat = game.actors()[0]
    assert bots.choose(game, seat, "expert", 1) == bots.choose(game, seat, "mcts", 1)
    for index in (0, 1):
        spec = attrs.evolve(PIG, expert=lambda view, actions, *_, index=index: actions[index])
        own = next(g for g in playout(boardrules.new(spec, seed=1)) if len(g.legal_actions()) > 1)
        assert bots.choose(own, own.actors()[0], "expert") == own.legal_actions()[index]


def test_a_variants_expert_keeps_to_its_moves_and_plays_for_its_result():
    position = {"pawns": [[29, *H[1:]], [14]], "hands": [["2", "3"], ["9"]]}
    no_threes = variant("keezen", "k", forbid=lambda view, a: "no" if a.card == "3" else None)
    assert choices(boardrules.new(no_threes, players=2, position=position), "expert") == {"2 29>31"}
    assert variant("keezen", "k", scores=lambda view, scores: [-n for n in scores]).expert is None


def test_the_easy_bot_errs_but_takes_no_fourth_penalty_to_lose():
    white = at({"penalties": 3}, ["red 2"], moves=[roll(1, 1, r=1, y=1, g=1, b=1)])
    assert choices(white.apply("pass", 0).apply("pass", 1), "easy", range(60)) == {
        "red 2",
        "yellow 2",
    }
    # Only the white 9 can be crossed, so to pass it up is to lose.
    marks = {"penalties": 3, "marks": ["red 8", "yellow 11", "green 3", "blue 3"]}
    only = at(marks, ["red 2"], moves=[roll(4, 5, r=1)])
    assert choices(only, "easy", range(60)) == {"red 9"}


def test_the_easy_bot_captures_no_pawn_of_its_own_side():
    for pawns, hand in (([[5, 8], [], [10], []], "3 5 6 9"), ([[0, 2], [], [], []], "7 3")):
        game = keezen(pawns, hand)
        chosen = choices(game, "easy", range(150))
        assert len(chosen) > 1
        assert not [e for move in chosen for e in game.preview(move) if e.code == "captured"]


def test_the_easy_bot_needs_an_oversight_from_0_to_1():
    for bad in (-0.1, 1.5, "1"):
        with pytest.raises(InvalidSetup, match="oversight must be a number from 0 to 1"):
            attrs.evolve(PIG, oversight=bad)


def test_double_dutch_keeps_the_dice_that_serve_and_rolls_the_others_again():
    def picked_up(*marks, dice):
        game = at(
            list(marks),
            [],
            moves=[dice],
            name="qwixx.characters",
            characters=["double-dutch", None],
        )
        return {str(die) for die in getattr(bots.choose(game, 0), "dice", ())}

    assert not picked_up(dice=roll(1, 1, r=2, y=6, g=1, b=1)) & {"w1", "r2"}  # red 2 and red 3
    assert picked_up(dice=roll(3, 4, r=4, y=4, g=3, b=3)) & {"w3", "w4"}  # a 7 skips five cells
    locking = [f"red {n}" for n in (3, 5, 7, 9, 11)]
    assert "w6" not in picked_up(*locking, dice=roll(6, 6, r=1))


def test_chris_cross_takes_the_lower_of_two_crosses_first():
    moves = [roll(1, 2, r=1, y=6, g=1, b=1), "0: pass", "1: pass"]
    game = at([], [], moves=moves, name="qwixx.characters", characters=["chris-cross", None])
    first = bots.choose(game, 0)
    assert (str(first), str(bots.choose(game.apply(first), 0))) == ("red 2", "red 3")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "bot", "other", "deals", "options", "floor"),
    [
        ("keezen", "expert", "heuristic", 30, {}, 0.6),
        ("keezen", "expert", "heuristic", 15, {"players": 3}, 1 / 3),
        ("qenj", "expert", "heuristic", 4, {}, 0.5),
        ("fwiip", "heuristic", CHEAPEST[0], 800, {}, 0.5),
        ("fwiip", "heuristic", CHEAPEST[0], 600, {"players": 4}, 0.25),
    ],
)
def test_strength(name, bot, other, deals, options, floor):
    won = share(name, bot, other, deals, 1, **options)
    assert won.mean - won.margin > floor


@pytest.mark.slow
@pytest.mark.parametrize("name", ["qwixx", "qwixx.duel", "keezen", "qenj", "fwiip"])
def test_the_easy_bot_wins_some_but_not_half(name):
    won = share(name, "easy", "heuristic", 50 if name == "keezen" else 100, 1)
    assert 0.1 < won.mean - won.margin < won.mean + won.margin < 0.5
