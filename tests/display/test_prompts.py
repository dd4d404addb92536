"""Each prompt of played games, against what happens when its moves are made."""

import pytest

from boardrules import CHANCE, keezen, qwixx
from boardrules.core.reasons import details_in
from boardrules.display.speaker import templates
from tests.display.test_telling import TABLES, played
from tests.fwiip.support import at as fwiip_at
from tests.keezen.support import H
from tests.keezen.support import at as keezen_at
from tests.qwixx.support import at, cells, marks_of, roll
from tests.support import legal, playout, table

OWN_NUMBER = {"qwixx.longo": "lucky", "qwixx.x_change": "swap"}


def asked(games):
    for game in games:
        for seat in set(game.actors()) - {CHANCE}:
            prompt = game.prompt(seat)
            yield game, seat, game.view(seat), (prompt.code, prompt.details)


def of_a_pass(game, seat):
    after = game.apply("pass", seat)
    if after.view(seat).step == "rescue":
        return {"cost": 0, "notes": ["rescue_next"]}
    took = "penalty" in [event.code for event in after.events(seat, len(game.history))]
    notes = ["penalty", *["last_penalty"] * after.is_terminal()] if took else ["free"]
    return {"cost": game.scores()[seat] - after.scores()[seat], "notes": notes}


def of_a_sheet(game, seat, view):
    """The notes on a power, or on the sheet's own rule."""
    sheet = view.sheets[seat]
    crosses = {str(a): a for a in game.legal_actions(seat) if isinstance(a, qwixx.Cross)}
    if view.step == "white" and game.rules.name in OWN_NUMBER:
        white = view.dice[0].face + view.dice[1].face
        yield from {OWN_NUMBER[game.rules.name] for a in crosses.values() if a.number != white}
    if crosses.keys() & marks_of(sheet):
        yield "second_cross"
    behind = [
        f"{cell.colour} {cell.number}"
        for row in sheet.rows
        for column, cell in enumerate(row.cells)
        if any(later.status == "crossed" for later in row.cells[column + 1 :])
    ]
    if crosses.keys() & behind:
        yield "fills_gap"
    if crosses and view.step == "colour" and sheet.character == "chris-cross":
        yield "again"


def in_qwixx(game, seat, view):
    match view.step:
        case "adjust":
            return "reroll" if view.sheets[seat].character == "double-dutch" else "flip", {}
        case "bonus" | "colour_bonus":
            return "bonus", {}
        case "take":
            return "take", {"count": 5 - len(view.hand)}
        case "play":
            return "play", {}
        case "white" | "shared":
            number = view.top if view.step == "shared" else view.dice[0].face + view.dice[1].face
            notes = ["penalty_later" if seat == view.active else "free"]
            details = {"number": number, "cost": 0, "notes": notes}
        case _:
            details = of_a_pass(game, seat)
    if isinstance(view, qwixx.View):
        details["notes"] += of_a_sheet(game, seat, view)
    return view.step, details


def in_keezen(game, seat, view):
    if view.step == "give":
        return "give", {"partner": (seat + len(view.pawns) // 2) % len(view.pawns)}
    if legal(game, seat) == {"fold"}:
        return "fold", {"count": len(view.hand)}
    notes = ["may_fold" if keezen.Fold() in game.legal_actions(seat) else "must_play"]
    return "play", {"notes": notes + ["for_partner"] * (game.scores()[seat] == 4)}


def in_qenj(game, seat, view):
    if legal(game, seat) == {"pass"}:
        return "pass", {"notes": ["draw"] * game.apply("pass").is_terminal()}
    if view.step == "take":
        return "take", {"column": [len(column) for column in view.columns].index(6) + 1}
    return view.step, {}


def in_fwiip(game, seat, view):
    if legal(game, seat) == {"out"}:
        rewards = game.rules.options["reward"] and len(view.hand) > 0
        return "out", {"value": view.value, "notes": ["reward"] * rewards}
    return ("play", {"value": view.value}) if view.value > 0 else ("open", {})


EXPECTED = {"qwixx": in_qwixx, "keezen": in_keezen, "qenj": in_qenj, "fwiip": in_fwiip}


@pytest.mark.parametrize("key", TABLES)
def test_a_prompt_says_what_its_moves_will_do(key):
    name, options = TABLES[key]
    careless = () if name == "keezen" else playout(table(name, **options), 5)
    for game, seat, view, (code, details) in asked([*played(key), *careless]):
        assert (code, details) == EXPECTED[name.partition(".")[0]](game, seat, view)
        assert details.keys() == details_in(templates(game.rules.spec, "prompt")[code]).keys()


@pytest.mark.parametrize(
    ("tokens", "misses", "notes"),
    [
        (20, 0, ["penalty"]),
        (21, 0, ["penalty", "last_penalty"]),
        (18, 3, ["penalty", "last_penalty"]),
    ],
)
def test_a_miss_with_the_last_token_would_end_the_duel(tokens, misses, notes):
    own = {"marks": cells("red", *[2] * tokens), "penalties": misses}
    position = {"sheets": [own, {}]}
    game = table("qwixx.duel", roll(2, 3), "0: pass", position=position)
    assert game.prompt(0).details == {"cost": 5, "notes": notes}


@pytest.mark.parametrize(
    ("hand", "reward", "notes"), [("2", True, ["reward"]), ("2", False, []), ("", True, [])]
)
def test_going_out_warns_of_the_reward(hand, reward, notes):
    game = fwiip_at(f"{hand} | 7 | 7 | 7", value=6, setter=1, reward=reward)
    assert game.prompt(0).details == {"value": 6, "notes": notes}


def test_a_seat_whose_pawns_are_home_is_told_to_move_its_partners():
    game = keezen_at([H, [], [40], []], "3", must_play=False)
    assert game.prompt(0).details == {"notes": ["may_fold", "for_partner"]}


def test_a_gap_is_mentioned_only_when_it_can_be_filled():
    def notes(marks, *dice):
        game = at(marks, moves=[roll(*dice)], name="qwixx.characters", characters=["magic-mike"])
        return game.prompt(0).details["notes"]

    assert notes(cells("red", 2, 4), 1, 2) == ["penalty_later", "fills_gap"]
    assert notes(cells("red", 2, 4), 1, 4) == ["penalty_later"]
    assert notes(cells("blue", 12), 1, 2) == ["penalty_later"]
