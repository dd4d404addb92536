"""A screen tells the house rules, and why each seat stands where it does."""

import json

import jsonschema
import pytest

import boardrules
from boardrules import Screen, how_to_play, new, tell, variant
from tests.core.test_game_night import qwixx_with
from tests.support import GAMES

LANGUAGES = ("en", "fr", "nl", "de")
NOTES = {
    "left": (
        "has left the table",
        "a quitté la table",
        "is van tafel gegaan",
        "hat den Tisch verlassen",
    ),
    "resigned": ("has resigned", "a abandonné", "heeft opgegeven", "hat aufgegeben"),
    "timeout": (
        "has run out of time",
        "a dépassé son temps",
        "heeft geen tijd meer",
        "hat die Zeit überschritten",
    ),
    "stopped": (
        "has stopped the game",
        "a arrêté la partie",
        "heeft het spel gestopt",
        "hat das Spiel vorzeitig beendet",
    ),
}


def part(game, name, language="en"):
    return Screen(game, 0, language=language).parts([name])[name]


@pytest.mark.parametrize("name", GAMES)
def test_a_new_default_table_has_no_house_rules_and_no_places(name):
    assert part(new(name), "house_rules") == part(new(name), "places") == []


def test_house_rules_tell_each_variant_its_changes_and_its_options():
    short = variant(
        "keezen", "short", title="Short", summary="No {end}.", ends=lambda *_: False, jokers=0
    )
    game = new(variant(short, "strict", forbid=lambda *_: None), first=1)
    english = [
        "Variant: Short",
        "No {end}.",
        "Variant: strict",
        "A house rule forbids some moves.",
        "A house rule can end the game sooner.",
        "Jokers: 0",
        "First to lead: Player 2",
    ]
    assert part(game, "house_rules") == english
    for language in LANGUAGES:
        lines = part(game, "house_rules", language)
        assert lines == how_to_play(game, language).splitlines()[1:]
        assert len(lines) == len(english)
        assert language == "en" or not {*lines} & {*english[3:5], english[6]}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("gone", ["resigned", "timeout", "stopped"])
def test_places_pictures_and_events_say_who_has_gone(gone, language):
    game = qwixx_with(4, 1, 2, 2).tagged(names=["Ann", "Bo", "Cy", "Di"]).leave(0)
    game = game.stop(1) if gone == "stopped" else game.resign(1, gone)
    note, left = (NOTES[kind][LANGUAGES.index(language)] for kind in (gone, "left"))
    fields = ("place", "seat", "name", "score", "won", "gone", "note")
    rows = [
        (1, 2, "Cy", 3, True, None, None),
        (1, 3, "Di", 3, True, None, None),
        (2, 1, "Bo", 1, False, gone, note),
        (3, 0, "Ann", 10, False, "left", left),
    ]
    assert part(game, "places", language) == [dict(zip(fields, row, strict=True)) for row in rows]
    assert f"Bo {note}" in game.to_svg(language=language)
    assert tell(game.events(None)[-2], game, language=language).startswith("Bo ")


@pytest.mark.parametrize(("seat", "gone"), [(1, [None, "stopped"]), (None, [None, None])])
def test_the_engine_stops_for_a_seat_and_its_reply_fits_the_schema(seat, gone):
    engine = boardrules.Engine()

    def call(method, **params):
        request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": {"table": "t", **params}}
        return json.loads(engine.handle(json.dumps(request)))["result"]

    call("new", game="qwixx", options={"first": 1})
    call("stop", seat=seat)
    screen = call("screen")
    assert [place["gone"] for place in screen["places"]] == gone
    assert len(screen["house_rules"]) == 1
    definitions = boardrules.schema("qwixx", "reply")["$defs"]
    jsonschema.validate(screen, {"$defs": definitions, "$ref": "#/$defs/ScreenResult"})
