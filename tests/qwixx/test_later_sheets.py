"""Longo, Bonus, Connected, Double and X-Change: beside a plain model, and ruling by ruling."""

from collections import Counter
from random import Random

import pytest

import boardrules
from boardrules import qwixx
from boardrules.display.speaker import templates
from tests.qwixx import model as plain
from tests.qwixx.model import Table
from tests.qwixx.support import COLOURS, FIVE_RED, FIVE_YELLOW, at, cells, marks_of, roll
from tests.support import after, allowed, legal, problems, refusal, table, verdict

ENDINGS = {"two_locks", "four_penalties"}
BONUSES = {"bonus cross", "chain of bonuses", "lapsed"}
REACHED = {
    "longo": {"another number"},
    "bonus_a": {*BONUSES, "struck", "bonus lock"},
    "bonus_b": {
        *BONUSES,
        *("two_crosses", "every_row", "double_row", "thirteen", "no_penalties"),
        *("choice after white", "choice after colour"),
    },
    "connected_a": set(),
    "connected_b": {"partner", "passed partner", "locked partner"},
    "double_a": {"second cross"},
    "double_b": {"double cell"},
    "x_change": {"another number"},
}
EVERY_MOVE = ["pass", *(f"{colour} {n}" for colour in COLOURS for n in range(2, 17))]


def crosses_on(sheet):
    again = [extra.cells[0] for extra in sheet.extras if extra.kind == "second_cross"]
    return Counter([*marks_of(sheet), *again])


def sensible(model, seat, rng, patience):
    """A move that skips few cells, so that games get as far as locks."""

    def skipped(move):
        colour, _, number = move.partition(" ")
        if colour not in COLOURS:
            return patience + (model.step == "colour" and not model.crossed) * 2
        ahead = model.seats[seat].ahead(colour)
        return ahead.index((colour, int(number))) if (colour, int(number)) in ahead else 0

    return min(sorted(model.legal(seat)), key=lambda move: skipped(move) + 1.5 * rng.random())


def play_beside_the_model(version, seed, seen):
    rng, players = Random(seed), 1 + seed % 6
    game, model = table(f"qwixx.{version}", players=players), Table(version, players, seen)
    moves = EVERY_MOVE + [f"bonus {colour}" for colour in COLOURS if version == "bonus_b"]
    while not game.is_terminal():
        if event := game.pending_chance():
            assert model.step == "roll"
            model.roll(outcome := str(event.pick(rng.randrange(event.cases))))
            game = game.apply(outcome)
            continue
        assert list(game.actors()) == model.waiting
        seat = rng.choice(model.waiting)
        assert legal(game, seat) == model.legal(seat)
        if rng.random() < 0.03 or model.choosing:
            assert allowed(game, moves, seat) == model.legal(seat)
        move = sensible(model, seat, rng, 9 if seed % 7 == 0 else 1.3 + (version == "longo"))
        game = game.apply(move, seat)
        model.move(move, seat)
        if not model.answers:
            assert game.scores() == tuple(own.score() for own in model.seats)
    assert game.result().reason == model.step
    for seat, sheet in enumerate(game.view(None).sheets):
        assert (crosses_on(sheet), sheet.score) == (model.marks(seat), model.seats[seat].score())
        assert [
            (e.kind, e.status == "crossed", e.cells, e.colour, set(e.numbers)) for e in sheet.extras
        ] == [*plain_extras(model.seats[seat])]
        assert {extra.status for extra in sheet.extras} <= {"crossed", "open", "skipped"}
    return game


@pytest.mark.parametrize("version", REACHED)
@pytest.mark.slow
def test_games_beside_the_model_reach_every_bonus_and_ending(version):
    seen = set()
    for seed in range(60 if version.startswith("bonus") else 20):
        play_beside_the_model(version, seed, seen)
    assert seen >= REACHED[version] | ENDINGS


@pytest.mark.parametrize("version", [*REACHED][:-1])
def test_a_lone_game_copied_on_to_the_pad_scores_the_same(version):
    for seed in (6, 12, 18):
        game, pad = play_beside_the_model(version, seed, set()), qwixx.pad(version)
        for before in map(game.rewind, range(len(game.history))):
            move = game.history[len(before.history)]
            if move.seat == 0 and str(move.action) != "pass":
                pad = pad.apply(str(move.action))
            elif move.seat == 0 and "penalty" in [e.code for e in before.preview("pass", 0)]:
                pad = pad.apply("penalty")
        assert (pad.scores(), pad.is_terminal()) == (game.scores(), True)


def on(version, *sheets, moves=(), **options):
    return at(*sheets, moves=moves, name=f"qwixx.{version}", **options)


def told(game):
    return [
        boardrules.tell(event, game, names=["Seat 0", "Seat 1"][: game.rules.players])
        for event in game.events(None)
        if event.code != "rolled"
    ]


def own(game, seat=0):
    return marks_of(game.view(None).sheets[seat])


def statuses(game, kind, seat=0):
    return "".join(e.status[0] for e in game.view(None).sheets[seat].extras if e.kind == kind)


def test_longo_a_lucky_row_whose_next_cell_is_not_open_offers_nothing():
    marks = ["red 14", *cells("yellow", 2, 3), *cells("green", 16, 4), *cells("blue", 16, 4)]
    game = on("longo", marks, moves=[roll(2, 3)])
    assert legal(game, 0) == {"yellow 5", "pass"}
    assert verdict(game, "0: red 15") == "too_few_crosses"
    assert refusal(game, "0: yellow 4").endswith("the next cell of an emptiest row: red")


def test_longo_takes_a_pair_per_seat():
    game = on("longo", [], [], moves=[roll(1, 2)], lucky=[[3, 4], [5, 8]])
    assert legal(game, 0) - legal(game, 1) == {"red 2", "yellow 2", "green 16", "blue 16"}
    assert "lucky" in game.prompt(0).details["notes"]
    assert "lucky" not in game.prompt(1).details["notes"]
    assert told(after(game, "0: red 2", "1: pass"))[2] == "Seat 0 uses the lucky number 3"
    assert boardrules.from_json(game.to_json()) == game
    for lucky in ([[5, 5], [5, 8]], [[5], [5, 8]], [[5, 8]], [[5, 17], [5, 8]], [5, 8]):
        with pytest.raises(boardrules.InvalidSetup, match="lucky"):
            qwixx.longo.new(lucky=lucky)


def test_bonus_a_tells_a_chain_in_its_order():
    assert told(on("bonus_a", ["red 2"], moves=[roll(2, 3), "0: yellow 5"])) == [
        "Seat 0 crosses yellow 5",
        "Seat 0 uses up a red cell of the bonus bar",
        "Seat 0 crosses red 3",
        "Seat 0 uses up a yellow cell of the bonus bar",
        "Seat 0 crosses yellow 6",
    ]


def test_bonus_a_spends_the_bar_for_nothing_if_the_next_cell_is_not_open():
    game = on("bonus_a", ["red 11"], moves=[roll(2, 3), "0: yellow 5"])
    assert (own(game), statuses(game, "bar")) == ({"red 11", "yellow 5"}, "c" + "o" * 11)


def test_bonus_a_another_seats_lock_counts_after_the_bonus_crosses():
    first = {"marks": cells("red", 2, 4, 5, 7, 11), "bar": 0}
    game = on("bonus_a", first, [], moves=[roll(2, 3), "0: yellow 5", "1: yellow 5"])
    assert ("red 12" in own(game), own(game, 1)) == (True, {"yellow 5", "red 2"})
    assert statuses(game, "bar", 1) == "coooosoosooo"


def test_bonus_a_position_counts_the_bar():
    assert on("bonus_a", ["red 3", "red 6"]).position()["sheets"][0]["bar"] == 2
    game = on("bonus_a", {"bar": 12}, moves=[roll(2, 3), "0: yellow 5"])
    assert own(game) == {"yellow 5"}
    with pytest.raises(boardrules.InvalidSetup, match="bar"):
        on("bonus_a", {"bar": 13})
    with pytest.raises(boardrules.InvalidSetup, match="bar"):
        at({"bar": 1})


BOTH_CHOOSE = [roll(4, 5), "0: green 9", "1: pass", "2: green 9"]


def test_bonus_b_several_seats_choose_sealed():
    game = on("bonus_b", ["yellow 11"], [], ["yellow 11"], moves=BOTH_CHOOSE)
    assert (game.actors(), game.view(1).step, game.prompt(0).code) == ((0, 2), "bonus", "bonus")
    assert verdict(game, "0: bonus green") == "not_emptiest_row"
    assert verdict(game, "0: pass") == verdict(game, "0: red 9") == "wrong_step"
    red, blue = after(game, "0: bonus red"), after(game, "0: bonus blue")
    for viewer in (1, 2, None):
        for show in ("view", "log", "events", "to_svg"):
            assert getattr(red, show)(viewer) == getattr(blue, show)(viewer)
    for viewer in (0, 1, 2):
        view = red.view(viewer)
        assert game.rules.view(game.rules.sample(view, Random(1)), viewer) == view
    assert red.retract(0).state == game.state
    done = after(red, "2: bonus blue")
    assert {"red 2", "red 3"} < own(done)
    assert [e.details for e in done.events(1) if e.code == "row_chosen"] == [
        {"seat": 0, "row": "red"},
        {"seat": 2, "row": "blue"},
    ]
    assert {"blue 12", "blue 11"} < own(done, 2)
    assert (done.view(0).step, done.view(0).has_crossed) == ("colour", True)
    assert verdict(done, "0: bonus red") == "wrong_step"


def test_bonus_b_a_lock_and_the_end_wait_for_every_bonus():
    # Each seat's blue 7 earns a cross in every row: seat 0's locks red, seat 1's earns two more.
    first, second = [*FIVE_RED, "red 11", "yellow 7"], ["yellow 7", "yellow 10", "green 9", "red 2"]
    moves = [roll(3, 4), "0: blue 7", "1: blue 7"]
    game = on("bonus_b", first, second, moves=moves, locks_to_end=1)
    assert "red 12" in own(game)
    assert legal(game, 1) == {"bonus red", "bonus green", "bonus blue"}
    assert game.rules.sample(game.view(1), Random(0)) == game.state
    game = after(game, "1: bonus red")
    assert {"red 3", "red 4", "red 5"} < own(game, 1)
    assert game.result().reason == "two_locks"


def test_bonus_b_free_penalties_are_told_as_free():
    game = on("bonus_b", ["yellow 3", "green 5"], moves=[roll(1, 1), "0: pass"])
    assert game.prompt(0).details["cost"] == 0
    assert told(after(game, "0: pass"))[-1] == "Seat 0 takes a penalty of 0 points"


def test_bonus_b_doubles_one_row_which_may_be_empty():
    assert on("bonus_b", ["red 8", "blue 10"]).scores() == (2,)
    assert on("bonus_b", ["red 8", "blue 10", "yellow 2", "green 12"]).scores() == (5,)


def test_bonus_b_the_pad_asks_for_the_row():
    pad = qwixx.pad("bonus_b").apply("yellow 11").apply("green 9")
    assert (legal(pad, 0), pad.prompt(0).code) == ({"bonus red", "bonus blue"}, "bonus")
    assert verdict(pad, "0: end") == "wrong_step"
    assert pad.apply("Bonus rood").scores() == (5,)


def test_connected_takes_a_letter_per_seat():
    marks = ["red 2", "yellow 3"]
    assert on("connected_a", marks, marks, sheets=["E", "D"]).scores() == (5, 2)
    assert qwixx.pad("connected_a", {"sheets": [{"marks": marks}]}, sheets=["E"]).scores() == (5,)
    with pytest.raises(boardrules.InvalidSetup, match="sheets is not an option of this sheet"):
        qwixx.pad(sheets=["E"])
    with pytest.raises(boardrules.InvalidSetup, match="has red 6 without yellow 6"):
        on("connected_b", ["red 6"])


def test_connected_b_a_locked_row_stays_shut_after_its_partner_cell():
    locked = [*cells("yellow", 2, 3, 5, 7, 10, 12)]
    game = on(
        "connected_b", [], locked, moves=[roll(3, 3, y=None), "0: red 6", "1: pass", "0: pass"]
    )
    assert own(game) == {"red 6", "yellow 6"}
    assert verdict(after(game, roll(3, 4, y=None)), "0: yellow 7") == "row_locked"


def test_double_says_why_and_scores_at_most_sixteen():
    game = on("double_a", ["red 5", "red 5", "yellow 5", "yellow 6"], moves=[roll(2, 3)])
    assert verdict(game, "0: red 5") == "crossed_twice"
    assert verdict(game, "0: yellow 5") == "not_rightmost"
    six = on("double_a", cells("red", 2, 3, 4) * 2, moves=[roll(6, 6)])
    assert refusal(six, "0: red 12").endswith("needs seven crosses in its row; you have six")
    full = on("double_a", cells("red", *range(2, 12)) * 2)
    assert (full.scores(), len(full.position()["sheets"][0]["marks"])) == ((136,), 20)
    for marks, why in (
        (["red 2"] * 3, "red 2 three times"),
        ([*FIVE_YELLOW * 2, "yellow 12", "yellow 12"], "yellow 12 twice"),
        ([*FIVE_YELLOW, "yellow 2", "yellow 12"], "without seven other crosses"),
    ):
        with pytest.raises(boardrules.InvalidSetup, match=why):
            on("double_a", marks)


def test_x_change_says_why_and_spends_a_swap_only_with_a_cross():
    game = on("x_change", {"swaps": 1}, moves=[roll(4, 4)])
    assert refusal(game, "0: red 5").endswith("your swap of 8 and 5 is gone; you can cross 6 or 8")
    assert verdict(game, "0: red 7") == "no_such_swap"
    assert statuses(after(game, "0: red 8"), "swap") == "coooooooo"
    assert statuses(after(game, "0: red 6"), "swap") == "ccccccooo"
    assert verdict(after(game, "0: pass"), "0: red 6") == "not_colour_sum"
    with pytest.raises(boardrules.InvalidSetup, match="without the dice"):
        qwixx.pad("x_change")


@pytest.mark.parametrize("sheet", ["connected_a", "x_change"])
@pytest.mark.slow
def test_characters_play_where_no_ruling_is_needed(sheet):
    options = {"sheet": sheet, "characters": ["magic-mike"], "name": "qwixx.characters"}
    game = at(["red 4", "red 6", "red 7"], moves=[roll(4, 4)], **options)
    assert (game.scores(), "red 5" in legal(game, 0)) == {
        "connected_a": ((7,), False),
        "x_change": ((6,), True),
    }[sheet]
    boardrules.testing.check_rules("qwixx.characters", sheet=sheet, players=5, games=1)


def plain_extras(own):
    """Each extra as its kind, whether it is crossed, its cells, its colour and its numbers."""

    def on_cells(kind, groups):
        for group in groups:
            crossed = all(cell in own.marks for cell in group)
            yield kind, crossed, tuple(f"{c} {n}" for c, n in group), None, set()

    match own.version:
        case "longo":
            yield from (("lucky", False, (), None, {number}) for number in plain.LUCKY[own.seat])
        case "bonus_a":
            yield from on_cells("box", zip(plain.BOXED))
            yield from (("bar", n < own.behind, (), c, set()) for n, c in enumerate(plain.BAR))
        case "bonus_b":
            for bonus, pair in plain.PAIRS.items():
                yield from on_cells(bonus, [pair])
        case "connected_a":
            yield from on_cells("frame", zip(plain.FRAMES[own.seat % 5]))
        case "connected_b":
            chain = plain.CHAINS[own.seat % 5]
            yield from on_cells("chain", zip(chain[::2], chain[1::2], strict=True))
        case "double_a" | "double_b":
            yield from on_cells("double", zip(plain.DOUBLE) if own.version == "double_b" else ())
            twice = [cell for c in COLOURS for cell in own.row(c) if own.marks.count(cell) == 2]
            yield from on_cells("second_cross", zip(twice))
        case "x_change":
            yield from (("swap", n < own.behind, (), None, s) for n, s in enumerate(plain.SWAPS))


@pytest.mark.parametrize(
    ("version", "marks", "dice", "move", "expected"),
    [
        ("x_change", [], (4, 4), "red 6", ["swaps the white 8 for 6", "crosses red 6"]),
        ("x_change", [], (4, 4), "red 8", ["crosses red 8"]),
        ("longo", [], (4, 4), "red 2", ["uses the lucky number 8", "crosses red 2"]),
        ("longo", [], (4, 4), "red 8", ["crosses red 8"]),
        ("double_a", ["red 8"], (4, 4), "red 8", ["crosses red 8", "has crossed red 8 twice"]),
        (
            "connected_b",
            [],
            (3, 3),
            "red 6",
            ["crosses red 6", "red 6 is chained to yellow 6", "crosses yellow 6"],
        ),
        ("bonus_b", ["red 6"], (2, 2), "blue 4", ["crosses blue 4", "earns a bonus: 13 points"]),
        (
            "bonus_a",
            ["red 11"],
            (2, 3),
            "yellow 5",
            [
                "crosses yellow 5",
                "uses up a red cell of the bonus bar",
                "loses a bonus cross: the next cell of the red row is not open",
            ],
        ),
    ],
)
def test_a_sealed_cross_is_previewed_as_it_is_then_told(version, marks, dice, move, expected):
    game = on(version, marks, [], moves=[roll(*dice)])
    foreseen = game.preview(move, 0)
    words = [boardrules.tell(event, game, names=["A", "B"]) for event in foreseen]
    assert [text.removeprefix("A ") for text in words] == expected
    happened = after(game, f"0: {move}", "1: pass").events(None)[3:-1]
    assert [(e.code, e.details) for e in happened] == [(e.code, e.details) for e in foreseen]


@pytest.mark.parametrize(
    ("version", "more", "less"),
    [
        ("bonus_a", ["red 2"], ["red 4"]),
        ("bonus_b", ["red 6"], ["red 2"]),
        ("bonus_b", ["red 2"], ["red 7"]),
        ("connected_a", ["yellow 2"], ["yellow 3"]),
        ("connected_b", ["red 2", "yellow 2"], ["red 7", "yellow 7"]),
        ("x_change", {"swaps": 1}, {"swaps": 2}),
    ],
)
def test_the_heuristic_values_what_the_rule_may_still_bring(version, more, less):
    game = on(version, more, less, **{"sheets": ["A", "A"]} if "connected" in version else {})
    better, worse = (
        marks.rule.outlook(marks) - marks.rule.points(marks) for marks in game.state.marks
    )
    assert better > worse > 0


def test_the_pad_previews_an_entry_and_names_a_locked_rows_cell():
    assert [e.details for e in qwixx.pad().preview("red 5")] == [
        {"seat": 0, "cell": "red 5", "again": False}
    ]
    closed = qwixx.pad().apply("close blue")
    assert closed.check("blue 9").details == {"row": "blue", "cell": "blue 9"}
    assert closed.check("close blue").details == {"row": "blue", "cell": "blue 2"}


@pytest.mark.parametrize(
    ("version", "events", "prompts", "reasons"),
    [
        ("longo", "lucky_used", "", "not_lucky_cell"),
        ("bonus_a", "bar_used lapsed", "", ""),
        ("bonus_b", "bonus_earned row_chosen lapsed", "bonus", "not_emptiest_row"),
        ("connected_a", "", "", ""),
        ("connected_b", "chained", "", ""),
        ("double_a", "crossed/again crossed_twice", "", "crossed_twice not_rightmost"),
        ("x_change", "swap_used", "", "no_such_swap swap_gone"),
    ],
)
def test_a_version_lists_the_codes_of_its_own_rule_alone(version, events, prompts, reasons):
    own, classic = (boardrules.new(f"qwixx.{n}").rules.spec for n in (version, "connected_a"))
    for kind, codes in (("event", events), ("prompt", prompts), ("reason", reasons)):
        assert templates(own, kind).keys() - templates(classic, kind).keys() == {*codes.split()}
    assert "not_a_gap" not in own.reasons
    assert "kept" not in templates(own, "event")


def test_double_a_locked_row_has_no_open_cell():
    game = on("double_a", cells("green", 12, 12, 11, 11, 10, 10, 9, 2), cells("red", 3))
    assert "open" not in {cell.status for cell in game.view(0).sheets[0].rows[2].cells}
    locked = on(
        "double_a", [*cells("green", 12, 12, 11, 11, 10, 10, 9), "red 3"], moves=[roll(1, 1)]
    )
    after = locked.apply("green 2").apply("pass").apply(roll(1, 1, g=None)[3:])
    assert legal(after) == {"yellow 2", "pass"}


def test_longo_names_a_bad_pair():
    assert problems("qwixx.longo", lucky=[[5, 5], [3, 4]]) == [
        "lucky[0] must be two different numbers, not [5, 5]"
    ]


def test_double_names_the_last_cross_of_a_long_row():
    game = on("double_a", cells("red", 3, 4, 6), moves=[roll(1, 2)])
    assert game.check("red 3").details == {"cell": "red 3", "last": "red 6"}
