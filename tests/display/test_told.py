"""What each game tells of a move, asks of a seat, and makes of a click."""

import attrs
import pytest

from boardrules import new, tell
from tests.display.test_telling import facts
from tests.fwiip.support import at as fwiip
from tests.keezen.support import H, dealt
from tests.keezen.support import at as keezen
from tests.qenj.support import at as qenj
from tests.qwixx.support import FIVE_RED, GREEN_LOCKED, at, cells, roll
from tests.qwixx.test_cards import played
from tests.qwixx.test_duel import rolling, turns
from tests.support import after, table


def last(game, seat=None):
    return facts(game.events(seat, since=len(game.history) - 1))


def ids(game, *clicked, seat=0):
    return {target.id for target in game.pick(seat, clicked).targets}


def as_character(name, marks, *moves):
    return at(marks, moves=moves, name="qwixx.characters", characters=[name])


def test_the_last_answer_tells_all_and_a_preview_only_its_own():
    game = at(FIVE_RED, FIVE_RED, GREEN_LOCKED, moves=[roll(6, 6, g=None), "1: red 12", "2: pass"])
    own = [
        ("crossed", {"seat": 0, "cell": "red 12", "again": False}),
        ("locked", {"seat": 0, "row": "red"}),
    ]
    assert last(game, 2) == [("answered", {"seat": 2})]
    assert facts(game.preview("red 12")) == own
    assert last(game.apply("red 12")) == [
        ("answered", {"seat": 0}),
        *own,
        ("crossed", {"seat": 1, "cell": "red 12", "again": False}),
        ("locked", {"seat": 1, "row": "red"}),
        ("passed", {"seat": 2}),
        ("die_removed", {"colour": "red"}),
        ("game_over", {"winners": [0, 1, 2], "reason": "two_locks"}),
    ]


@pytest.mark.parametrize(
    ("moves", "seat", "cost", "notes"),
    [
        ([], 0, 0, ["penalty_later"]),
        ([], 1, 0, ["free"]),
        (["0: red 5", "1: pass"], 0, 0, ["free"]),
        (["0: pass", "1: pass"], 0, 5, ["penalty", "last_penalty"]),
    ],
)
def test_a_prompt_says_what_a_pass_costs(moves, seat, cost, notes):
    game = at({"penalties": 3}, [], moves=[roll(1, 4), *moves])
    assert game.prompt(seat).details.items() >= {"cost": cost, "notes": notes}.items()
    assert ("penalty" in [event.code for event in game.preview("pass", seat)]) == bool(cost)


def test_a_pass_costs_the_same_in_the_card_game_and_the_duel():
    assert played("r2 r4").prompt(0).message.endswith("Passing costs 5 points.")
    assert after(rolling(turns(), 7), "0: pass").prompt(0).details == {
        "cost": 5,
        "notes": ["penalty"],
    }


def test_a_power_is_explained_when_it_can_be_used_and_told_when_it_is():
    gap = cells("red", 4, 6)
    for name, marks, moves, use in [
        ("double-dutch", [], [roll(1, 4)], "reroll w1"),
        ("tina-turner", [], [roll(1, 4)], "flip w4"),
        ("magic-mike", gap, [roll(1, 4)], "red 5"),
        ("chris-cross", [], [roll(1, 4), "0: pass", "0: red 2"], "red 5"),
        ("miss-take", [], [roll(1, 4), "0: pass", "0: pass"], "blue 12"),
    ]:
        game = as_character(name, marks, *moves)
        assert f"As {name.replace('-', ' ').title()} you may" in game.prompt(0).message
        assert last(game.apply(use))[0] == ("power_used", {"seat": 0, "character": name})
    mike = as_character("magic-mike", gap, roll(3, 4))
    assert "Mike" not in mike.prompt(0).message
    assert last(mike.apply("red 7")) == [("crossed", {"seat": 0, "cell": "red 7", "again": False})]
    assert as_character("miss-take", [], roll(1, 4), "0: pass").prompt(0).details["cost"] == 0


def test_dice_are_clicked_in_any_order_and_then_done():
    game = as_character("double-dutch", [], roll(3, 3))
    assert ids(game, "die:r1", "die:w3") == {"die:w3", "die:y1", "die:g1", "die:b1", "button:done"}
    assert str(game.pick(0, ["die:r1", "die:w3", "button:done"]).action) == "reroll w3 r1"
    assert game.pick(0, ["die:r1", "die:r1"]).violation.code == "no_such_die"
    assert (
        as_character("tina-turner", [], roll(3, 3)).pick(0, ["die:r1"]).violation.code
        == "cannot_flip"
    )


def test_a_wrong_cell_or_card_gets_the_rules_reason():
    game = at([], moves=[roll(1, 4)])
    assert game.pick(0, ["cell:red 6"]).violation == game.check("red 6")
    assert game.pick(0, ["cell:red 5", "cell:red 6"]).violation.details == {"target": "cell:red 6"}
    assert (
        played("r2 r4 r6").pick(0, ["cell:red 2", "cell:red 6"]).violation.code
        == "too_many_skipped"
    )


def test_a_second_card_is_not_read_as_a_field():
    game = new("keezen", seed=1)
    while game.view(None).step != "play" or str(game.legal_actions()[0]) == "fold":
        game = game.apply(game.legal_actions()[0])
    seat = game.actors()[0]
    first = game.pick(seat).targets[0].id
    assert game.pick(seat, [first, "card:3"]).violation.code == "not_a_target"


def test_a_beaten_token():
    assert last(rolling(turns("red 5"), 5).apply("red 5")) == [
        ("crossed", {"seat": 1, "cell": "red 5"}),
        ("beaten", {"seat": 0, "cell": "red 5"}),
    ]


def test_keezen_by_clicks():
    game = keezen([[5, 14], [16]], "5 7 J joker")
    assert ids(game) == {"card:5", "card:7", "card:joker"}
    assert ids(game, "card:7", "field:5") == {"field:11", "field:12"}
    assert str(game.pick(0, ["card:5", "field:5"]).action) == "5 5>10"
    assert str(game.pick(0, ["card:7", "field:5", "field:11", "field:14"]).action) == "7 5>11 14>15"
    assert str(game.pick(0, ["card:joker", "button:as K", "reserve:0"]).action) == "joker=K enter"
    assert game.pick(0, ["card:5", "field:14"]).violation == game.check("5 14>19")
    for clicked, code in [
        (["card:Q"], "card_not_in_hand"),
        (["card:J"], "sheltered"),
        (["card:5", "reserve:0"], "cannot_enter"),
        (["card:5", "field:6"], "no_such_pawn"),
        (["card:7", "field:5", "field:8"], "blocked"),
        (["card:7", "field:5", "field:13"], "wrong_distance"),
        (["card:joker", "button:as Q"], "blocked"),
        (["button:fold"], "must_play"),
        (["field:5"], "card_first"),
    ]:
        assert game.pick(0, clicked).violation.code == code, clicked


def test_a_partners_home_has_ids_of_its_own():
    game = keezen([[63, *H[1:]], [], [28], []], "7")
    assert ids(game, "card:7", "field:63") == {"field:h1"}
    helping = keezen([H, [], ["h1"], []], "2")
    assert ids(helping, "card:2") == {"home:h1 2"}
    assert helping.prompt(0).details["notes"] == ["must_play", "for_partner"]


def test_a_capture_and_a_swap():
    game = keezen([[5, 30], [8]], "3 J")
    assert last(game.apply("3 5>8")) == [
        ("played", {"seat": 0, "card": "3", "stands_for": None}),
        ("pawn_moved", {"seat": 0, "start": 5, "end": 8, "passed": [6, 7]}),
        ("captured", {"seat": 1, "start": 8, "end": None, "by": 0}),
    ]
    told = tell(game.preview("3 5>8")[-1], game.tagged(names=["Ada", "{0} <b> %s"]))
    assert told == "Ada captures the pawn of {0} <b> %s on 8"
    assert [(d["seat"], d["end"]) for _, d in last(game.apply("J 5<>8"))[2:]] == [(0, 8), (1, 5)]


def test_a_gift_is_told_to_its_team_and_previews_no_other():
    game = after(dealt(*["A 2 3 4 5"] * 4), "1: give 2", "2: give 3", "3: give 4")
    assert facts(game.preview("give A")) == [("gave", {"seat": 0, "partner": 2, "card": "A"})]
    for seat, cards in [(0, ["A", None, "3", None]), (None, [None] * 4)]:
        assert [details["card"] for _, details in last(game.apply("give A"), seat)[1:]] == cards


def test_qenj_by_clicks_and_its_last_pass():
    game = qenj("rg b - rr")
    assert ids(game, "column:1") == {"end:2 south", "end:2 north"}
    assert str(game.pick(0, ["column:1", "end:2 north"]).action) == "1 from 1 north"
    assert game.pick(0, ["column:1", "end:4 north"]).violation.code == "three_of_a_colour"
    assert game.pick(0, ["column:3"]).violation.code == "empty_column"
    assert qenj("rr rr").prompt(0).details == {"notes": []}
    stuck = qenj("rr rr", "0: pass")
    assert (last(stuck), stuck.prompt(1).details) == (
        [("passed", {"seat": 0})],
        {"notes": ["draw"]},
    )


def test_fwiip_by_clicks():
    game = fwiip("2 3 5 X|2", value=5)
    assert ids(game, "card:5") == {"card:2", "card:3", "card:X", "button:done"}
    assert ids(game, "card:2") == {"card:3", "card:5", "card:X"}
    assert str(game.pick(0, ["card:X", "button:as 2", "card:3"]).action) == "3+X2"
    assert game.pick(0, ["card:2", "button:done"]).violation.code == "too_low"
    assert game.pick(0, ["card:2", "card:X", "button:as 2"]).violation.code == "too_low"
    assert game.pick(0, ["button:out"]).violation.code == "must_play"


def test_a_reward_is_told_to_its_two_seats():
    game = fwiip("2 4|5|6|7", "0: out", value=9, setter=3)
    assert [last(game, seat)[1][1]["card"] for seat in (0, 1, 3, None)] == ["4", None, "4", None]


def test_a_house_rule_is_told_by_what_it_changed_and_not_previewed():
    def grab(passed):
        mine, theirs = passed.hands
        return attrs.evolve(passed, hands=(mine + theirs[:1], theirs[1:]), value=int(theirs[0]))

    game = fwiip("2 X|6 7", house_rules=[grab])
    assert facts(game.preview("X grab")) == [("rule_used", {"seat": 0, "name": "grab"})]
    assert last(game.apply("X grab"))[1:] == [
        ("value_changed", {"value": 6, "setter": None}),
        ("hands_changed", {"sizes": [2, 1]}),
    ]


@pytest.mark.parametrize(
    ("name", "action", "label"),
    [
        ("qwixx.characters", "reroll w1 r2", "Roll again: white 1 and red 2"),
        ("qwixx.cards", "red 4 5", "Cross red 4 and red 5"),
        ("qwixx.duel", "red 4", "Put a token on red 4"),
        ("keezen", "joker=7 5>8 30>34", "joker, 7: from 5 to 8, then from 30 to 34"),
        ("qenj", "1 from 3 north", "Move 1 piece from column 3 one column on, to the north end"),
        ("fwiip", "3+X4", "Play 3+X4, which makes 7"),
    ],
)
def test_an_actions_label(name, action, label):
    assert tell(table(name).rules.parse(action), name) == tell(action, table(name)) == label


def test_the_pad_tells_a_closed_row_and_free_crosses():
    assert last(table("qwixx.pad").apply("close blue")) == [("closed", {"row": "blue"})]
    told = last(table("qwixx.pad", sheet="connected_b").apply("red 6"))
    assert [code for code, _ in told] == ["crossed", "chained", "crossed"]


def test_a_sealed_use_of_a_power_is_previewed():
    options = {"name": "qwixx.characters", "characters": ["magic-mike", None]}
    game = at(["red 4", "red 6"], [], moves=[roll(1, 4)], **options)
    assert [event.code for event in game.preview("red 5", 0)] == ["power_used", "crossed"]


def test_a_piece_is_won_in_the_first_column():
    game = qenj("rgbrg r g b").apply("1 from 4 south").apply("take 1")
    assert dict(last(game))["piece_won"]["column"] == 1
