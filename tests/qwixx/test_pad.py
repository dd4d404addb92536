"""The score pad."""

import pytest

import boardrules
from boardrules import Result, qwixx
from boardrules.cli.main import main
from boardrules.qwixx import Row, Sheet
from tests.display.test_telling import reached_by_clicks
from tests.qwixx.support import FIVE_RED, GREEN_LOCKED, cells, marks_of
from tests.support import GAMES, after, finished, legal, playout, problems, refusal, table, verdict


def pad(*entries, **options):
    return after(qwixx.pad(**options), *(f"0: {entry}" for entry in entries))


def test_a_pad_is_for_one_seat_and_is_no_game():
    game = pad("red 5", "penalty")
    assert (game.actors(), game.scores(), len(game.history)) == ((0,), (-4,), 2)
    assert boardrules.from_json(game.to_json()) == game
    assert game.undo().undo() == boardrules.new("qwixx.pad") == qwixx.pad()
    assert [info.name for info in boardrules.games(aids=True)] == [*GAMES, "qwixx.pad"]
    assert "your own cross of that roll first" in game.prompt(0).message


def test_a_cross_has_the_usual_reasons():
    game = pad("red 5")
    assert [verdict(game, f"0: red {n}") for n in (4, 5, 6, 12, 13)] == [
        "cell_passed",
        "already_crossed",
        None,
        "too_few_crosses",
        "no_such_cell",
    ]
    assert verdict(game, "0: pass") == verdict(game, "0: close pink") == "bad_notation"


def test_a_row_is_shut_by_a_lock_or_a_close():
    for game in (pad("close red"), pad(*FIVE_RED, "red 12")):
        assert not game.is_terminal()
        assert refusal(game, "0: close red") == "row_locked: the red row is locked already"
        assert not any("red" in move for move in legal(game))
        assert game.view(0).sheets[0].rows[0].locked
    assert pad("close rood") == pad("close red")
    assert pad(*FIVE_RED, "close red").scores() == (15,)
    assert pad(*FIVE_RED, "red 12").scores() == (28,)


@pytest.mark.parametrize(
    ("entries", "options", "reason"),
    [
        (["close red", "close blue"], {}, "two_locks"),
        ([*GREEN_LOCKED, "close red"], {}, "two_locks"),
        (["close red"], {"locks_to_end": 1}, "two_locks"),
        (["penalty"] * 4, {}, "four_penalties"),
        (["red 5", "end"], {}, "ended"),
    ],
)
def test_the_end_names_no_winner(entries, options, reason):
    assert not pad(*entries[:-1], **options).is_terminal()
    game = pad(*entries, **options)
    assert game.result() == Result((), reason)
    assert game.prompt(0).message == game.events(0)[-1].message
    assert game.prompt(0).message.startswith("The sheet is finished: ")
    assert qwixx.pad(position=game.position(), **options).result() == game.result()


def test_a_bonus_cell_needs_only_its_crossed_neighbour():
    assert verdict(pad("red 4", sheet="big_points"), "0: red-yellow 5") == "no_crossed_neighbour"
    assert pad("yellow 5", "close yellow", "red-yellow 5", sheet="big_points").scores() == (3 + 1,)


def test_a_sheet_of_ones_own_and_bad_ones():
    sheet = Sheet([Row(cells(colour, 7, 6, 5, 4, 3, 2), colour) for colour in ("red", "blue")])
    game = boardrules.from_json(pad("red 6", "red 3", sheet=sheet, penalty=1).to_json())
    assert game.apply("penalty").scores() == (2,)
    assert refusal(game, "0: close green") == (
        "no_such_row: this sheet has no green padlock; close red or blue"
    )
    assert problems("qwixx.pad", sheet="duel")[0].startswith("sheet must be 'classic', 'deluxe', ")


def test_a_sheet_that_was_filled_in_on_paper():
    sheet = {"marks": [*GREEN_LOCKED, "red 3"], "penalties": 1}
    game = qwixx.pad("classic", {"sheets": [sheet], "closed": ["green", "blue"]})
    assert (game.scores(), game.result().reason) == ((28 + 1 - 5,), "two_locks")
    assert problems(
        "qwixx.pad", position={"sheets": [{"marks": ["red 12"]}], "closed": ["pink"]}
    ) == [
        "sheets[0] has red 12 without five other crosses in its row",
        "closed[0] must be 'red', 'yellow', 'green' or 'blue', not 'pink'",
    ]


@pytest.mark.parametrize("sheet", ["classic", "mixx_a", "mixx_b", "big_points"])
def test_copying_a_seats_events_gives_its_score(sheet):
    reasons = set()
    for seed in range(8):
        name = "qwixx" if sheet == "classic" else f"qwixx.{sheet}"
        game = finished(table(name, players=3, penalty=4), seed, purpose=(1, 0.3)[seed % 2])
        for seat in range(3):
            kept = qwixx.pad(sheet, penalty=4)
            for event in game.events(seat):
                if event.code in ("crossed", "penalty") and event.details["seat"] == seat:
                    kept = kept.apply(event.details.get("cell", "penalty"))
                elif event.code == "die_removed" and (
                    close := f"close {event.details['colour']}"
                ) in legal(kept):
                    kept = kept.apply(close)
            kept = kept if kept.is_terminal() else kept.apply("end")
            assert kept.scores() == (game.scores()[seat],)
            assert marks_of(kept.view(0).sheets[0]) == marks_of(game.view(0).sheets[seat])
            assert kept.result().reason in (game.result().reason, "ended")
            reasons.add(kept.result().reason)
    assert reasons >= {"ended", "four_penalties"}
    assert sheet == "big_points" or "two_locks" in reasons


@pytest.mark.slow
def test_it_conforms_and_is_picked_and_drawn():
    boardrules.testing.check_rules("qwixx.pad", sheet="big_points", games=10)
    for game in list(playout(pad("red 5", "close blue", sheet="big_points")))[:-1]:
        assert reached_by_clicks(game, 0) == set(game.legal_actions())
        picture = game.to_svg(0, narrow=True)
        cells_offered = [t.id for t in game.pick(0).targets if not t.id.startswith("button:")]
        assert all(f'data-target="{each}"' in picture for each in cells_offered)


def test_the_terminal_keeps_a_pad(monkeypatch, capsys):
    typed = iter(["red 5", "red 4", "close blue", "end", ""])
    monkeypatch.setattr("builtins.input", lambda _="": next(typed))
    assert main(["play", "qwixx.pad"]) == 0
    out = capsys.readouterr().out
    assert "red 4 lies left of red 5" in out
    assert "The sheet is finished" in out


def test_a_position_keeps_what_the_sheet_prints_and_what_is_closed():
    sheet = {"marks": [*GREEN_LOCKED], "penalties": 0, "bar": 3}
    game = qwixx.pad("bonus_a", {"sheets": [sheet], "closed": ["green"]})
    assert not game.is_terminal()
    assert game.position() == {"sheets": [sheet], "closed": [], "ended": False}
    assert game.check("red 2") is None
    lucky = qwixx.pad("longo", {}, lucky=[[3, 4]]).view(0).sheets[0].extras
    assert [extra.numbers for extra in lucky] == [(3,), (4,)]
    assert qwixx.pad(position={"ended": True}).result().reason == "ended"


def test_there_is_no_position_while_a_bonus_waits():
    game = qwixx.pad("bonus_b").apply("yellow 11")
    assert game.position() is not None
    assert game.apply("green 9").position() is None
