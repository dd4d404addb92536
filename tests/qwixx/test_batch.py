"""A batch plays the same game as Match, and tells it in the same numbers as Encoding."""

import copy
import pickle
import subprocess
import sys
from collections import Counter

import pytest

import boardrules
from boardrules import BoardRulesError, IllegalAction, InvalidSetup
from boardrules.adapters import Encoding
from boardrules.qwixx import Batch, Row, Sheet
from boardrules.qwixx._sheet.layout import CLASSIC
from tests.qwixx.support import COLOURS, cells

PASS = 44
# Short rows, which are soon locked.
SHORT = Sheet([Row(cells(colour, 4, 5, 6, 8, 9, 7), colour) for colour in COLOURS])
# Rows of unequal length, a padlock of another colour, dice without a row, a bonus row and a cap.
ODD = Sheet(
    [
        Row(cells("red", 5, 6, 8, 9, 4, 7), "red"),
        Row(cells("red-yellow", 9, 8, 7, 6, 5, 4)),
        Row(cells("yellow", 9, 8, 10, 6, 5, 4, 7), "yellow"),
        Row(cells("green", *range(2, 13)) + cells("blue", 4, 5, 6, 8, 7), "green"),
    ],
    max_crosses=6,
)


@pytest.fixture
def np():
    import numpy

    return numpy


def purposeful(np, batch, rng):
    """Mostly the cross that skips fewest cells, since random play hardly ever locks a row."""
    count, players = batch.mask.shape[1] - 1, batch.rules.players
    first = 46 + players + players * count
    open_cells = batch.observe()[:, first : first + count]
    lengths = [len(row.cells) for row in batch.rules.view(batch.rules.start(), 0).sheets[0].rows]
    rows = np.split(open_cells, np.cumsum(lengths)[:-1], axis=1)
    skips = np.hstack([*(row.cumsum(axis=1) for row in rows), np.full((len(batch), 1), 2.2)])
    care = np.where(np.arange(len(batch)) % 4, 1, 0)[:, None]  # every fourth game is random
    return np.where(batch.mask, care * skips + rng.random(skips.shape), np.inf).argmin(axis=1)


def arrays(batch):
    return [a.tolist() for a in (batch.observe(), batch.mask, batch.seat, batch.done, batch.scores)]


def followed(match, batch, game):
    """``match`` after the roll that the batch shows, if one is due."""
    if match.actors() != (boardrules.CHANCE,):
        return match
    first = 10 + batch.rules.players
    faces = batch.observe()[game, first : first + 36].reshape(6, 6)
    dice = [f"{n}{f.argmax() + 1}" for n, f in zip("wwrygb", faces, strict=True) if f.any()]
    return match.apply(" ".join(["roll", *dice]))


@pytest.mark.integration
@pytest.mark.parametrize(
    ("name", "sheet", "options"),
    [
        ("qwixx", None, {"players": 1}),
        ("qwixx", "classic", {"players": 2}),
        ("qwixx.deluxe", "deluxe", {"players": 3, "penalty": 100, "locks_to_end": 1}),
        ("qwixx.mixx_a", "mixx_a", {"players": 2, "penalty": 0}),
        ("qwixx.mixx_b", "mixx_b", {"players": 4, "penalties_to_end": 7}),
        ("qwixx.big_points", "big_points", {"players": 2}),
        ("qwixx", SHORT, {"players": 6, "locks_to_end": 3}),
        ("qwixx", ODD, {"players": 3}),
        ("qwixx", None, {"players": 2, "penalties_to_end": 1}),
        ("qwixx", Sheet(CLASSIC.rows, max_crosses=4, crosses_to_lock=2), {"players": 2}),
    ],
)
def test_every_game_is_the_one_that_match_plays(np, name, sheet, options):
    own = {"sheet": sheet} if isinstance(sheet, Sheet) else {}
    opening = boardrules.new(name, chance="manual", **options, **own)
    encoding, rng = Encoding(opening.rules), np.random.default_rng(1)
    batch = Batch(12, sheet=sheet, seed=1, keep_moves=True, **options)
    matches, endings = [opening] * len(batch), Counter()
    assert batch.rules == opening.rules
    for step in range(3000):
        matches = [followed(match, batch, game) for game, match in enumerate(matches)]
        numbers, seen = purposeful(np, batch, rng), batch.observe()
        for game, match in enumerate(matches):
            seat = int(batch.seat[game])
            view = match.view(seat)
            assert seat == (*match.actors(), view.active)[0]
            assert batch.done[game] == match.is_terminal()
            assert seen[game].tolist() == np.float32(encoding.observe(view)).tolist()
            legal = sorted(encoding.number(view, action) for action in match.legal_actions())
            assert np.flatnonzero(batch.mask[game]).tolist() == legal
            assert tuple(batch.scores[game]) == match.scores()
            if legal:
                matches[game] = match.apply(encoding.action(view, numbers[game]))
            if step % 97 == game:
                assert batch.match(game) == match
            if step % 12 == game and legal:
                wrong = numbers.copy()
                wrong[game] = rng.choice(np.flatnonzero(~batch.mask[game]))
                with pytest.raises(IllegalAction, match=f"^game {game},") as caught:
                    batch.step(wrong)
                why = match.check(encoding.action(view, wrong[game]))
                assert caught.value.violation.code == why.code
                assert caught.value.violation.details == {**why.details, "game": game}
        batch.step(numbers)
        if step % 7 == 0:  # so that games also lie finished for a while
            for game in np.flatnonzero(batch.done):
                assert batch.match(game) == matches[game]
                endings[matches[game].result().reason] += 1
                matches[game] = opening
            batch.restart()
        if len(endings) == 2 and endings.total() >= len(batch):
            break
    assert set(endings) == {"two_locks", "four_penalties"}


@pytest.mark.integration
def test_seats_that_lock_in_one_white_step_all_earn_the_padlock(np):
    batch = Batch(100, players=4, sheet=SHORT, seed=2, keep_moves=True)
    rng = np.random.default_rng(2)
    while not batch.done.all():
        batch.step(purposeful(np, batch, rng))
    most, seen, encoding = Counter(), batch.observe(), Encoding(batch.rules)
    for game in range(len(batch)):
        match = batch.match(game)
        assert match.is_terminal()
        assert tuple(batch.scores[game]) == match.scores()
        assert seen[game].tolist() == encoding.observe(match.view(batch.seat[game]))
        locks = [event for event in match.events(None) if event.code == "locked"]
        at_once = [event.details["row"] for event in locks if event.move == locks[0].move]
        most["one row twice"] += len(at_once) > len(set(at_once))
        most["two rows"] += len(set(at_once)) > 1
    assert min(most.values()) > 0


@pytest.mark.integration
def test_the_dice_are_fair_and_independent(np):
    games = 72_000
    faces = Batch(games, seed=3).observe()[:, 12:48].reshape(games, 6, 6).argmax(axis=2)
    whites = np.triu(np.full((6, 6), 2)) - np.eye(6)  # the lower die comes first
    for one, other, cases in [(0, 1, whites), (2, 3, 1), (3, 4, 1), (4, 5, 1), (2, 5, 1)]:
        counts = np.bincount(6 * faces[:, one] + faces[:, other], minlength=36).reshape(6, 6)
        expected = games * cases / 36
        assert (abs(counts - expected) <= 4.5 * expected**0.5).all()


@pytest.mark.integration
def test_a_seed_fixes_the_dice():
    assert arrays(Batch(9, seed=-(10**30))) == arrays(Batch(9, seed=-(10**30), keep_moves=True))
    assert arrays(Batch(9, seed=1)) != arrays(Batch(9, seed=-1))
    assert arrays(Batch(9)) != arrays(Batch(9))


@pytest.mark.integration
@pytest.mark.parametrize("clone", [copy.deepcopy, lambda batch: pickle.loads(pickle.dumps(batch))])
def test_a_copy_goes_on_alone_with_the_same_dice(clone):
    batch = Batch(5, seed=1, keep_moves=True)
    twin, before = clone(batch), arrays(batch)
    for each in (batch, twin):
        assert arrays(each) == before
        for _ in range(9):
            each.step(each.mask.argmax(axis=1))
    assert arrays(batch) == arrays(twin) != before
    assert batch.match(4) == twin.match(4)


@pytest.mark.integration
@pytest.mark.parametrize(
    ("numbers", "error", "message"),
    [
        ([PASS] * 2, BoardRulesError, r"3 whole numbers, one per game, not .* shape \(2,\)"),
        ([[PASS]] * 3, BoardRulesError, r"shape \(3, 1\)"),
        ([[PASS], [], []], BoardRulesError, "one per game"),
        (PASS, BoardRulesError, "not 44"),
        (None, BoardRulesError, "not None"),
        ([44.0] * 3, BoardRulesError, "dtype float64"),
        ([True] * 3, BoardRulesError, "dtype bool"),
        (["pass"] * 3, BoardRulesError, "dtype <U4"),
        ([PASS, PASS, 10**30], BoardRulesError, "dtype object"),
        ([PASS, -1, PASS], IllegalAction, "game 1, number -1: .*from 0 to 44"),
        ([PASS, PASS, 45], IllegalAction, "game 2, number 45: .*from 0 to 44"),
        ([PASS, PASS, 256 + PASS], IllegalAction, "game 2, number 300"),
        ([2**64 - 1] * 3, IllegalAction, "game 0, number 18446744073709551615"),
        ([PASS, 10, 99], IllegalAction, r"game 1, number 10 \(the first of 2 refused\)"),
    ],
)
def test_bad_numbers_change_nothing(numbers, error, message):
    batch, twin = (Batch(3, players=1, seed=1, keep_moves=True) for _ in range(2))
    for _ in range(4):
        with pytest.raises(error, match=message):
            batch.step(numbers)
        assert arrays(batch) == arrays(twin)
        assert batch.match(0) == twin.match(0)
        batch.step([PASS] * 3)
        twin.step([PASS] * 3)


@pytest.mark.integration
@pytest.mark.parametrize("dtype", ["int8", "uint8", "int32", "uint64", ">i2"])
def test_four_penalties_end_a_game_whose_numbers_are_then_ignored(np, dtype):
    batch = Batch(3, players=1, penalty=7, seed=1)
    for _ in range(8):
        assert not batch.done.any()
        batch.step(np.full(3, PASS, dtype))
    before = arrays(batch)
    batch.step(np.array([-1, 0, 99]).astype(dtype))
    assert arrays(batch) == before
    assert batch.scores.tolist() == [[-28]] * 3
    assert repr(batch) == "<Batch of 3 games of qwixx, players=1: 3 over>"


@pytest.mark.integration
def test_arrays_that_were_handed_out_never_change():
    batch, kept = Batch(6, seed=1), []
    for _ in range(80):
        for move in (lambda: batch.step(batch.mask.argmax(axis=1)), batch.restart):
            handed = [batch.observe(), batch.mask, batch.seat, batch.done, batch.scores]
            kept.append((handed, arrays(batch)))
            move()
    assert any(any(values[3]) for _, values in kept)
    assert all([array.tolist() for array in handed] == values for handed, values in kept)
    assert not any(array.flags.writeable for array in handed[1:])


@pytest.mark.integration
@pytest.mark.parametrize(
    "sheet",
    [
        "longo",
        "bonus_a",
        "bonus_b",
        "connected_a",
        "connected_b",
        "double_a",
        "x_change",
        "",
        3,
        [],
    ],
)
def test_a_sheet_that_it_cannot_play_is_refused(sheet):
    with pytest.raises(InvalidSetup) as caught:
        Batch(1, sheet=sheet)
    assert str(caught.value) == (
        f"Batch cannot play the sheet {sheet!r}; it plays 'classic', 'deluxe', 'mixx_a', 'mixx_b' "
        "or 'big_points', or a Sheet of your own"
    )


@pytest.mark.integration
@pytest.mark.parametrize("change", [{"faces": 8}, {"locking_cells": 2}], ids=str)
def test_a_sheet_that_only_looks_like_one_it_can_play_is_refused(change):
    sheet = Sheet(CLASSIC.rows, **change)
    for given in sheet, boardrules.to_data(sheet):
        with pytest.raises(InvalidSetup, match="six faces and one locking cell"):
            Batch(1, sheet=given)


@pytest.mark.integration
def test_every_problem_of_a_set_up_is_listed():
    with pytest.raises(InvalidSetup) as caught:
        Batch(0, players=7, sheet="cards", penalty=-1, seed=1.5, keep_moves="yes")
    fields = {violation.details["field"] for violation in caught.value.violations}
    assert fields == {"games", "players", "sheet", "penalty", "seed", "keep_moves"}
    with pytest.raises(InvalidSetup, match="locks_to_end must be a whole number from 1 to 3"):
        Batch(1, sheet=ODD, locks_to_end=4)


@pytest.mark.integration
def test_a_match_needs_kept_moves_and_an_index():
    with pytest.raises(BoardRulesError, match="keep_moves=True"):
        Batch(2).match(0)
    for index in (-1, 2, 0.0, "0"):
        with pytest.raises(BoardRulesError, match="from 0 to 1, not"):
            Batch(2, keep_moves=True).match(index)


def test_without_numpy_it_imports_and_names_the_extra():
    code = "import sys; sys.modules['numpy'] = None; from boardrules.qwixx import Batch; Batch(1)"
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert 'Batch needs the extra numpy: pip install "boardrules[numpy]"' in ran.stderr
