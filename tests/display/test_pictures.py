"""Pictures that are played by tapping: their targets, their sizes on a phone, the last move."""

import collections
import functools
import itertools
import re
from random import Random
from xml.etree import ElementTree

import attrs
import pytest

import boardrules
from boardrules.display import parts, pictures
from boardrules.display.speaker import Speaker, templates
from boardrules.display.svg import Text, length
from boardrules.keezen import drawing as keezen_drawing
from boardrules.keezen.track import RESERVE, Track
from boardrules.qwixx._dice import drawing as dice_drawing
from examples import pig
from examples.pig import Pig
from tests.keezen.support import at as keezen
from tests.qenj.support import at as qenj
from tests.qwixx.support import roll
from tests.support import EVERY_GAME, EVERY_INFO, GAMES, after, playout, table

SVG = "{http://www.w3.org/2000/svg}"
PHONE = 374  # 390 pixels, less a page's margins
LONG = "Wolfgang Amadeus " + "W" * 80


@functools.cache
def moments(name):
    """Some forty matches from one game, with every step among them."""
    games = list(playout(table(name), purpose=0.9))
    steps = {game.view(None).step: game for game in games}
    choices = [game for game in games if game.actors() and not game.pending_chance()]
    return [*Random(0).sample(choices, min(len(choices), 30)), *steps.values()]


def placed(node, x=0.0, y=0.0, target=None):
    """Each element, with the origin of its coordinates and the target that it belongs to."""
    if node.tag == f"{SVG}g" and (moved := node.get("transform")):
        right, down = map(float, re.findall(r"[-\d.]+", moved))
        x, y = x + right, y + down
    target = node.get("data-target", target)
    yield node, x, y, target
    for child in node:
        yield from placed(child, x, y, target)


def boxes(svg, kind):
    """The shapes of a class, each as its target, left, top, width and height."""
    found = []
    for node, x, y, target in placed(ElementTree.fromstring(svg)):
        if node.get("class") == kind:
            left, top, width, height = (float(node.get(n)) for n in ("x", "y", "width", "height"))
            found.append((target, x + left, y + top, width, height))
    return found


def targets(svg):
    return [box[0] for box in boxes(svg, "hit")]


def words(svg):
    return " ".join(node.text for node in ElementTree.fromstring(svg).iter(f"{SVG}text"))


def offered(game, seat, picked=()):
    """The targets of the first two clicks, and of every click after the first of each."""
    for index, target in enumerate(game.pick(seat, picked).targets):
        yield target
        if not picked or index == 0:
            yield from offered(game, seat, (*picked, target.id))


@pytest.mark.parametrize("name", EVERY_GAME)
def test_whatever_can_be_picked_is_a_named_button(name):
    seen = 0
    for number, game in enumerate(moments(name)):
        for seat in [seat for seat in game.actors() if seat != boardrules.CHANCE][:1]:
            root = ElementTree.fromstring(game.to_svg(seat, narrow=number % 2 == 0))
            groups = {node.get("data-target"): node for node in root.iter(f"{SVG}g")}
            assert root.get("role") == "group"
            for target in offered(game, seat):
                if not target.id.startswith("button:"):
                    group, seen = groups[target.id], seen + 1
                    assert group.get("role") == "button"
                    assert f"{group.get('aria-label')},".startswith(f"{target.label},")
                    assert group[-1].get("class") == "hit"
    assert seen > 10


def test_only_the_own_sheet_can_be_tapped_and_a_spectator_taps_nothing():
    game = table("qwixx", roll(1, 4), players=3)
    cells = [f"cell:{c} {n}" for c in ("red", "yellow", "green", "blue") for n in range(2, 13)]
    dice = ["die:w1", "die:w4", "die:r1", "die:y1", "die:g1", "die:b1"]
    assert sorted(targets(game.to_svg(1))) == sorted(cells + dice)
    assert targets(game.to_svg()) == []


def examine_on_a_phone(svg):
    root = ElementTree.fromstring(svg)
    width, height = map(float, root.get("viewBox").split()[2:])
    scale, hits = PHONE / width, boxes(svg, "hit")
    for target, x, y, across, down in hits:
        assert min(across, down) * scale >= 24, target
        assert 0 <= x <= width - across, target
        assert 0 <= y <= height - down, target
    for one, other in itertools.combinations(hits, 2):
        shared = [
            min(one[n] + one[n + 2], other[n] + other[n + 2]) - max(one[n], other[n])
            for n in (1, 2)
        ]
        assert min(shared) < 0.2, (one, other)
    for node, x, y, _ in placed(root):
        assert "style" not in (*node.attrib, node.tag.removeprefix(SVG))
        if node.tag == f"{SVG}text":
            size = float(node.get("font-size"))
            assert size * scale >= 11, node.text
            assert y + float(node.get("y")) < height, node.text
            if not node.get("text-anchor") and not node.get("font-family"):
                assert x + float(node.get("x")) + size * length(node.text) <= width, node.text


@pytest.mark.parametrize("info", EVERY_INFO, ids=GAMES)
def test_every_table_fits_a_phone(info, monkeypatch):
    for players in info.players:
        if (info.name, players) != ("qwixx.characters", 6):
            game = boardrules.new(info.name, players=players, seed=1)
            examine_on_a_phone(game.to_svg(players - 1, names=[LONG] * players, narrow=True))
    games = moments(info.name)[::-6]
    for game, language in zip(games, itertools.cycle(("en", "fr", "nl", "de"))):
        examine_on_a_phone(game.to_svg(0, language=language, narrow=True))
    say = Speaker.say
    monkeypatch.setattr(Speaker, "say", lambda *given: (t := say(*given)) + "n" * (len(t) * 2 // 5))
    for game in games[:3]:
        examine_on_a_phone(game.to_svg(0, narrow=True))


def test_a_users_game_fits_a_phone():
    examine_on_a_phone(boardrules.new(Pig()).to_svg(0, names=[LONG, LONG], narrow=True))


def test_a_view_without_a_text_is_shown_as_its_fields():
    game = boardrules.new(Pig(), chance="manual").apply("roll").apply("roll d5")
    lines = ["scores: 0, 0", "turn: 0", "at stake: 5", "rolling: False"]
    assert pictures.board(game, 0, scene_for(game, 2)).splitlines() == lines
    assert all(f">{line}<" in game.to_svg(0) for line in [*lines, "Waiting for Player 1"])


def test_fields_are_wrapped_and_keep_their_parts_together():
    view = collections.namedtuple("View", "hands pile top seen")
    text = parts.as_text(view((("A", "K"), ()), tuple(range(10, 30)), None, frozenset("cab")))
    assert text.splitlines() == [
        "hands: (A, K), ()",
        "pile: 10, 11, 12, 13, 14, 15, 16, 17, 18, 19,",
        "  20, 21, 22, 23, 24, 25, 26, 27, 28, 29",
        "top: -",
        "seen: a, b, c",
    ]
    own = boardrules.new("qwixx", seed=1).view(0)
    assert parts.as_text(own) == str(own)


def test_the_drawing_in_the_manual_escapes_names():
    picture = boardrules.new(pig.SPEC).to_svg(0, names=["<b>", "&"])
    texts = ElementTree.fromstring(picture).iter(f"{SVG}text")
    assert [text.text for text in texts] == ["<b>: 0", "&: 0"]


def scene_for(game, players, language="en"):
    scene = pictures.scene_of(game, (), None, language, True)
    return attrs.evolve(scene, names=tuple("ABCDEFGH"[:players]))


def test_rows_of_fifteen_fit_a_phone():
    game = table("qwixx", roll(1, 4), players=1)
    sheet = game.view(0).sheets[0]
    rows = [
        attrs.evolve(row, cells=[attrs.evolve(row.cells[0], number=n) for n in range(2, 17)])
        for row in sheet.rows
    ]
    view = attrs.evolve(game.view(0), sheets=(attrs.evolve(sheet, rows=rows),))
    svg = dice_drawing.svg(view, scene_for(game, 1))
    examine_on_a_phone(svg)
    assert len(targets(svg)) == 4 * 15 + 6


@pytest.mark.parametrize("players", range(2, 9))
def test_keezen_has_room_for_eight_seats_and_seven_cards(players):
    game = keezen([[5], []], "Q")
    view = attrs.evolve(
        game.view(0),
        pawns=((),) * players,
        reserves=(4,) * players,
        hand_sizes=(7,) * players,
        hand=("A", "2", "10", "K", "K", "joker", "?"),
    )
    svg = keezen_drawing.svg(view, scene_for(game, players))
    examine_on_a_phone(svg)
    assert len(targets(svg)) == 7 + players * (16 + 4 + 1)
    wide = Track(players, 1, narrow=False)
    spots = [wide.spot(0, field) for field in range(16 * players)]
    spots += [wide.spot(seat, f"h{n}") for seat in range(players) for n in (1, 2, 3, 4)]
    reserves = [wide.spot(seat, None) for seat in range(players)]
    for pairs, least in (
        (itertools.combinations(spots, 2), 24),
        (itertools.product(spots, reserves), (RESERVE + 24) / 2),
    ):
        assert all(max(abs(a[0] - b[0]), abs(a[1] - b[1])) >= least for a, b in pairs)


def test_a_phone_has_the_own_part_first():
    text = words(table("qwixx", players=3).to_svg(2, names=["Ada", "Bo", "Cy"], narrow=True))
    assert re.findall(r"(\w+)(?: \(you\))? Score", text) == ["Cy", "Ada", "Bo"]
    hits = sorted(boxes(keezen([[5], []], "Q").to_svg(0, narrow=True), "hit"), key=lambda b: b[2])
    assert hits[0][0] == "card:Q"


@pytest.mark.parametrize("name", GAMES)
def test_names_stay_text(name):
    game = moments(name)[8]
    names = [f'<i a="{{0}}">%s{seat}' for seat in range(game.rules.players)]
    svg = game.to_svg(0, names=names)
    assert "<i" not in svg
    assert all(name in words(svg) for name in names)
    scene = pictures.scene_of(game, (), names, "nl", False)
    assert all(name in pictures.board(game, 0, scene) for name in names)


def test_a_name_in_an_attribute_stays_text():
    name = '"><b c="{0} %s'
    game = keezen([[5], []], "Q")
    own, other = (ElementTree.fromstring(game.to_svg(n, names=[name, "Bo"])) for n in (0, 1))
    assert (own.get("aria-label"), other.get("aria-label")) == ("Your turn", f"Waiting for {name}")
    assert (
        own.find(".//*[@data-target='reserve:0']").get("aria-label")
        == f"Reserve of {name}, 3 pawns"
    )


def marked(svg):
    """The targets that have the outline of the last move round their middle."""
    return {
        target
        for target, x, y, across, down in boxes(svg, "hit")
        for _, left, top, width, height in boxes(svg, "last")
        if left < x + across / 2 < left + width and top < y + down / 2 < top + height
    }


def test_the_last_move_is_outlined_and_told():
    game = table("qwixx", roll(1, 4), "0: red 5")
    assert boxes(game.to_svg(1), "last") == []  # it is still sealed
    game = after(game, "1: blue 5")
    assert marked(game.to_svg(1)) == {"cell:blue 5"}
    assert len(boxes(game.to_svg(1), "last")) == 2
    assert "Player 1 crosses red 5 Player 2 crosses blue 5" in words(game.to_svg(1))
    assert marked(after(game, "0: pass").to_svg(1)) == set()

    svg = keezen([[5], [8]], "3 4").apply("3 5>8").to_svg(0, names=["Ada", "Bo"], narrow=True)
    assert marked(svg) == {"field:5", "field:8", "reserve:1"}
    assert "Ada captures the pawn of Bo on 8" in words(svg)

    game = qenj("rg b")
    svg = game.apply(game.legal_actions()[0]).to_svg(0)
    assert len(boxes(svg, "last")) == 2  # where the pieces were, and where they are


def test_the_standing_is_the_scenes():
    game = table("qwixx", roll(1, 4))
    scene = attrs.evolve(scene_for(game, 2), actors=(1,))
    assert pictures.board(game, 0, scene).startswith("Waiting for Player 2\n")
    assert words(pictures.picture(game, 0, scene)).startswith("Waiting for Player 2 ")


def test_long_text_is_wrapped_and_then_cut():
    assert Text("one two three", 62, 13).lines == ["one two", "three"]
    assert Text("0" * 99, 64, 10, 2).lines == ["0" * 10, "0" * 8 + "…"]


@pytest.mark.parametrize("name", [game.name for game in boardrules.games(aids=True)])
def test_whatever_can_be_tapped_has_words_of_its_own(name):
    game = boardrules.new(name, seed=1)
    kinds = set(re.findall(r'data-target="(?:button:)?(\w+)', game.to_svg(game.actors()[0])))
    assert set() < kinds <= templates(game.rules.spec, "target").keys()
