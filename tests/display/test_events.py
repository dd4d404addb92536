"""Each move of played games is told by the events that its views call for, and by no other."""

from collections import Counter
from itertools import pairwise

import pytest

import boardrules
from boardrules import CHANCE, keezen, qwixx
from boardrules.core.reasons import details_in
from boardrules.display.speaker import templates
from examples.pig import Pig
from tests.display.test_telling import every_table, facts, played
from tests.fwiip.support import at as fwiip_at
from tests.keezen.support import at as keezen_at
from tests.qenj.support import LAYOUT
from tests.qwixx.support import marks_of
from tests.support import finished, table


def in_qwixx(old, new, verb, before, after):
    """These and the next give the codes that they can tell, with how often each is due."""
    if hasattr(old, "supplies"):
        cells = [[cell for row in view.rows for cell in row.cells] for view in (old, new)]
        changes = [(a, b) for a, b in zip(*cells, strict=True) if a != b]
        return {
            "beaten": sum(a.holder not in (None, b.holder) for a, b in changes),
            "stacked": sum(b.tokens > 1 for _, b in changes),
            "passed": verb == "pass",
        }
    if hasattr(old, "backs"):
        return {"reshuffled": len(new.played) < len(old.played), "played": verb == "play"}
    due = {"kept": verb == "keep", "picked_up": verb == "reroll", "flipped": verb == "flip"}
    if not new.answered:
        gaps = 0
        for was, now in zip(old.sheets, new.sheets, strict=True):
            for row in was.rows if was.character == "magic-mike" else ():
                names = [f"{cell.colour} {cell.number}" for cell in row.cells]
                last = max((n for n, name in enumerate(names) if name in marks_of(was)), default=0)
                gaps += len({*names[:last]} & marks_of(now) - marks_of(was))
        extra = old.step in ("second_colour", "rescue") and verb != "pass"
        due["power_used"] = gaps + extra + (verb in ("reroll", "flip"))
    return due


def in_keezen(old, new, verb, before, after):
    last = after.history[-1].action
    return {
        "all_home": sum(a < 4 == b for a, b in zip(before.scores(), after.scores(), strict=True)),
        "swapped": isinstance(last, keezen.Swap),
        "folded": verb == "fold",
        "gave": len(old.pawns) * (verb == "give" and new.step != "give"),
        "new_deal": old.step != "deal" == new.step,
        "gathered": old.step != "deal" == new.step and new.deal == 1,
    }


def in_qenj(old, new, verb, before, after):
    return {"column_full": new.step == "take", "seated": 2 * (verb == "sit")}


def in_fwiip(old, new, verb, before, after):
    same_round = old.round == new.round
    return {
        "reversed": same_round and old.direction != new.direction,
        "round_won": old.wins != new.wins,
        "next_player": str(after.history[-1].action) in ("X skip", "X reverse")
        and new.turn != before.apply("X pass").view(None).turn,
        "value_changed": 0,
        "hands_changed": 0,
    }


DUE = {"qwixx": in_qwixx, "keezen": in_keezen, "qenj": in_qenj, "fwiip": in_fwiip}


@every_table
def test_an_event_is_told_exactly_when_it_happens(key):
    for number, (before, after) in enumerate(pairwise(played(key))):
        verb = str(after.history[-1].action).split()[0]
        family = DUE[before.rules.name.partition(".")[0]]
        due = family(before.view(None), after.view(None), verb, before, after)
        told = Counter(event.code for event in after.events(None, number))
        assert {code: told[code] for code in due} == due, after.history[-1]
        sealed = len(before.actors()) > 1 or bool(getattr(before.view(None), "answered", ()))
        assert told["answered"] == sealed


def holds_the_details_of_its_codes(game):
    declared = {}
    for key, template in templates(game.rules.spec, "event").items():
        declared.setdefault(key.partition("/")[0], set()).update(details_in(template))
    for event in game.events(0):
        assert event.details.keys() == declared[event.code], event
        assert CHANCE not in [value for name, value in event.details.items() if name == "seat"]


@every_table
def test_an_event_has_the_details_of_its_code(key):
    holds_the_details_of_its_codes(played(key)[-1])


@pytest.mark.parametrize("sheet", ["classic", "bonus_a", "bonus_b", "connected_b", "double_a"])
def test_so_has_an_entry_on_the_pad(sheet):
    for seed in range(4):
        holds_the_details_of_its_codes(finished(qwixx.pad(sheet), seed))


def test_the_pad_tells_who_ended_the_game():
    assert facts(table("qwixx.pad", "0: end").events(0)) == [
        ("ended", {}),
        ("game_over", {"winners": [], "reason": "ended"}),
    ]


def test_a_joker_is_told_with_what_it_stands_for():
    game = keezen_at([[5], []], "joker", "0: joker=2 5>7")
    assert facts(game.events(1))[0] == ("played", {"seat": 0, "card": "joker", "stands_for": "2"})


def test_both_seats_are_seated_whoever_chooses():
    game = table("qenj", LAYOUT)
    chooser = game.actors()[0]
    assert facts(game.preview("sit north")) == [
        ("seated", {"seat": chooser, "side": "north"}),
        ("seated", {"seat": 1 - chooser, "side": "south"}),
    ]


class Blind(Pig):
    def redact(self, state, action, seat, viewer):
        return str(action) if viewer == seat else "?"


def test_a_users_game_tells_a_seat_its_own_secret():
    game = boardrules.new(Blind(), chance="manual").apply("roll")
    assert [game.events(seat)[0].details["action"] for seat in (0, 1)] == ["roll", "?"]


def test_a_swap_and_a_fusion_are_told_in_full():
    swap = keezen_at([[5], [20]], "J").preview("J 5<>20")
    assert facts(swap)[1] == ("swapped", {"seat": 0, "other": 1})
    assert facts(fwiip_at("2 X | 7").preview("2+X5")) == [
        ("played", {"seat": 0, "action": "2+X5", "cards": ["2", "X"], "value": 7})
    ]


def test_a_sheets_own_events_keep_their_numbers():
    game = table("qwixx.x_change", "*: roll w4 w4 r1 y1 g1 b1")
    assert facts(game.preview("red 5"))[0] == ("swap_used", {"seat": 0, "sum": 8, "number": 5})
