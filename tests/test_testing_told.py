"""check_rules finds each fault in how a game is told, in a card game that is broken in that way."""

import io
from types import SimpleNamespace

import attrs
import pytest
from babel.messages import pofile
from jsonschema import Draft202012Validator

import boardrules
from boardrules import Cards, IllegalAction, to_data
from boardrules.testing import ConformanceError, check_rules
from examples.tricks import SPEC, Events, Tricks
from tests.support import table
from tests.test_testing import Wrapped

TOLD = Events()


def events(tell=TOLD.events, preview=TOLD.preview, **messages):
    known = {key: text for key, text in {**TOLD.MESSAGES, **messages}.items() if text}
    return {"events": SimpleNamespace(events=tell, preview=preview, MESSAGES=known)}


def targets(clicks=lambda rules, view, card: [[f"card:{card}"]], code="play"):
    describe, messages = lambda card: (code, {"card": card}), {"play": "Play {card}"}
    return {"targets": SimpleNamespace(clicks=clicks, describe=describe, MESSAGES=messages)}


def prompts(code, **details):
    part = SimpleNamespace(prompt=lambda *_: (code, details), MESSAGES={"lead": "Beat {card}."})
    return {"prompts": part}


def open_deal(rules, state, action, seat, after, viewer):
    return TOLD.events(rules, state, action, seat, after, len(state.hands))


def other_hand(rules, state, action, seat, *_):
    return [("dealt", {"seat": 0, "cards": [*state.hands[1 - seat], "-"]})] if seat >= 0 else []


FAULTS = [
    ("events", "give None for a hidden detail", events(open_deal)),
    ("events", "though its view is the same", events(other_hand)),
    ("previews", "depends on what is hidden", events(preview=other_hand)),
    ("messages", "the event 'played' is not in", events(played=None)),
    ("messages", "do not fill", events(played="{seat:seat} plays {rank}")),
    ("messages", "needs a message 'dealt/cards'", events(**{"dealt/cards": None})),
    ("prompts", "the prompt 'follow' is not in", prompts("follow")),
    ("prompts", "do not fill", prompts("lead")),
    ("clicks", "raised ZeroDivisionError", targets(lambda *_: 1 / 0)),
    ("clicks", "has no clicks of its own", targets(lambda *_: [["card"]])),
    ("clicks", "has no clicks of its own", targets(lambda *_: [])),
    ("clicks", "the action 'throw' is not in", targets(code="throw")),
    ("pictures", "raised KeyError", {"drawing": lambda view, scene: {}[view.turn]}),
    ("legality", "do not fill", {"reasons": {"not_held": "you have no {card}"}}),
]


def test_the_sound_game_passes():
    assert check_rules(attrs.evolve(SPEC, **targets(), **prompts("lead", card="5"))) is None


@pytest.mark.parametrize(("check", "words", "parts"), FAULTS, ids=[f[1] for f in FAULTS])
def test_a_fault_in_the_telling_fails_its_check(check, words, parts):
    with pytest.raises(ConformanceError, match=words) as error:
        check_rules(attrs.evolve(SPEC, **parts))
    assert error.value.check == check


def test_a_picture_of_scores_that_are_secret():
    class Counted(Tricks):
        def scores(self, state):
            return tuple(sum(map(int, hand)) for hand in (*state.hands, (), ())[:2])

    spec = attrs.evolve(
        SPEC, rules=Counted, drawing=lambda view, scene: f"<svg>{scene.scores}</svg>"
    )
    with pytest.raises(ConformanceError, match="check of pictures"):
        check_rules(spec)


def test_a_translator_starts_from_the_template_and_keeps_the_fields(tmp_path):
    def text(view, scene):
        return scene.say("{count:d} card", "{count:d} cards", count=len(view.hand))

    def translated(folder, played):
        spec = attrs.evolve(SPEC, text=text, translations=tmp_path / folder)
        entries = pofile.read_po(io.StringIO(boardrules.gettext_template(spec)), "nl")
        assert "{seat} resigns" not in entries
        entries["{seat} plays {card}"].string = played
        entries["{count} card"].string = ("één kaart", "{count} kaarten")
        entries["{seat} has {count} trick"].string = ("{seat}: één slag", "{seat}: {count} slagen")
        entries.locale = "nl"
        (tmp_path / folder).mkdir()
        with (tmp_path / folder / "nl.po").open("wb") as file:
            pofile.write_po(file, entries)
        return spec

    spec = translated("good", "{seat} speelt {card}")
    check_rules(spec, games=1)
    game = table(spec, "*: draw 2 5 9", "*: draw 1 6 7", "0: 5", "1: 6")
    told = [boardrules.tell(event, game, language="nl") for event in game.events(0)[-2:]]
    assert told == ["Speler 2 speelt 6", "Speler 2: één slag"]
    assert "2 kaarten" in game.to_svg(0, language="nl")
    with pytest.raises(ConformanceError, match=r"nl\.po, .* needs the fields \['card', 'seat'\]"):
        check_rules(translated("bad", "{seat} speelt {kaart}"))


def test_a_hidden_detail_has_its_own_sentence_and_fits_the_schema():
    game = table(SPEC, "*: draw 2 5 9", "*: draw 1 6 7")
    told = ["Player 1 is dealt 2, 5 and 9", "Player 2 is dealt three cards"]
    assert [*map(str, game.events(0))] == told
    for described in (SPEC, game.rules, Tricks()):
        validator = Draft202012Validator(boardrules.schema(described, "event"))
        assert all(validator.is_valid(to_data(event)) for event in game.events(0))
    careless = attrs.evolve(SPEC, **events(**{"dealt/cards": None}))
    assert str(table(careless, "*: draw 2 5 9").events(1)[0]) == "Player 1 is dealt ?"


def test_any_game_can_take_cards_that_nobody_has_seen():
    assert Cards(("1", "2"), 2, unseen=True).parse("draw ? 2").cards == ("2", "?")
    with pytest.raises(IllegalAction, match="cannot be kept with unseen cards"):
        Cards(("1", "2"), 2).parse("draw ? 2")


@pytest.mark.slow
def test_rules_that_carry_a_built_in_name_and_play_otherwise():
    real = boardrules.new("qwixx").rules

    def scores(state):
        return (real.scores(state)[0] + 40, real.scores(state)[1])

    with pytest.raises(ConformanceError, match=r"plays otherwise.*boardrules\.variant") as error:
        check_rules(Wrapped(real, scores=scores), games=1)
    assert error.value.check == "name"
    check_rules(Wrapped(real, scores=scores, options={"players": 2, "head_start": 40}), games=1)
    check_rules(Wrapped(real), games=1)
