"""The solver, on a small sheet and on the classic sheet's late positions."""

import copy
import functools
import itertools
import pickle
import subprocess
import sys
from collections import Counter
from random import Random

import attrs
import pytest

import boardrules
from boardrules import BoardRulesError, qwixx
from boardrules.qwixx._sheet.layout import CLASSIC, plain_rows
from boardrules.qwixx._solver import solution as module
from boardrules.qwixx._solver.forms import forms_of
from tests.qwixx.rules import Sevens

integration = pytest.mark.integration


def small_sheet(faces, crosses_to_lock, **house_rules):
    sheet = qwixx.Sheet(plain_rows(2 * faces), faces=faces, crosses_to_lock=crosses_to_lock)
    return {"sheet": sheet, **house_rules}


SMALL = small_sheet(3, 2)


def solved(layout, **arguments):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(module, "_solitaire", lambda: qwixx.new(players=1, **layout).rules)
        return qwixx.solve(**arguments)


@functools.cache
def late_solution():
    """Right for the classic sheets with 28 crosses or more, a locked row counting as 11."""
    rules = qwixx.new(players=1).rules
    induction = module._induction()(forms_of(rules.table))
    list(induction.run(down_to=28))
    return qwixx.Solution(rules, induction.values())


@pytest.fixture(scope="module")
def small():
    return solved(SMALL)


def position(penalties=0, **rows):
    marks = [f"{colour} {number}" for colour, numbers in rows.items() for number in numbers]
    return {"sheets": [{"marks": marks, "penalties": penalties}]}


def recursion(rules):
    """The expected score under the best play, from the rules' own moves and every roll."""

    def worth(state):
        if not rules.actors(state):
            return rules.scores(state)[0]
        if rules.actors(state) == (boardrules.CHANCE,):
            return rolling(state)
        return max(worth(rules.apply_unchecked(state, a, 0)) for a in rules.legal_actions(state, 0))

    @functools.cache
    def rolling(state):
        chance = rules.chance(state)
        counts = rolls(chance)
        after = [
            n * worth(rules.apply_unchecked(state, roll, boardrules.CHANCE))
            for roll, n in counts.items()
        ]
        return sum(after) / counts.total()

    @functools.cache
    def rolls(chance):
        every = itertools.product(range(1, chance.sides + 1), repeat=len(chance.names))
        return Counter(
            chance.outcome(
                [f"{name}{face}" for name, face in zip(chance.names, faces, strict=True)]
            )
            for faces in every
        )

    return worth


def test_a_row_has_57_forms():
    # Blank, locked, and for a last cross in column k of ten, any count from 1 to k.
    forms = forms_of(qwixx.new(players=1).rules.table)
    assert len(forms.moves) == 2 + sum(range(1, 11)) == 57
    pairs = 57 * 58 // 2
    assert forms.positions == 4 * pairs * (pairs + 1) // 2 == 5_468_124


def test_without_numpy_the_names_import_and_their_use_names_the_extra():
    script = """
import sys
sys.modules["numpy"] = None
from boardrules.qwixx import *
for use in solve, lambda: Solution.load("solution.bin"):
    try:
        use()
    except ImportError as error:
        print(error)
"""
    said = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert said.stdout.count("boardrules[numpy]") == 2, said.stderr


@integration
@pytest.mark.parametrize(
    "house_rules", [{}, {"penalty": 1, "locks_to_end": 1}, {"locks_to_end": 3}], ids=str
)
def test_a_tiny_sheet_agrees_with_a_plain_recursion(house_rules):
    solution = solved(small_sheet(2, 1, **house_rules))
    rules = solution._rules
    worth = recursion(rules)
    for start in position(2, red=[2], green=[3], blue=[4]), position(3, yellow=[3], blue=[3]):
        assert solution.value(start) == pytest.approx(worth(rules.from_position(start)), abs=1e-4)


@integration
def test_a_small_sheet_agrees_with_a_plain_recursion_for_every_action(small):
    rules, rng = small._rules, Random(1)
    worth = recursion(rules)
    start = position(2, red=[2, 4], yellow=[5], green=[6, 5, 3], blue=[4])
    for seed in range(20):
        game = boardrules.new(rules, seed=seed, position=start)
        while not game.is_terminal():
            expected = {
                action: worth(rules.apply_unchecked(game.state, action, 0))
                for action in game.legal_actions()
            }
            assert small.values(game.view(0)) == pytest.approx(expected, abs=1e-4)
            assert tuple(small.values(game.view(0))) == game.legal_actions()
            game = game.apply(rng.choice(game.legal_actions()))
        assert small.values(game.view(0)) == {}
        assert small.value(game.position()) == game.scores()[0]


@integration
@pytest.mark.parametrize(
    "start",
    [
        position(2, red=range(2, 13), yellow=range(3, 11), green=[12, 9, 7, 3], blue=range(3, 9)),
        position(3, red=[4, 6, 8, 10], yellow=range(2, 12), green=range(3, 8), blue=range(2, 8)),
    ],
)
def test_late_positions_agree_with_a_plain_recursion(start):
    game = qwixx.new(players=1, position=start, chance="manual")
    worth = recursion(game.rules)
    assert late_solution().value(start) == pytest.approx(worth(game.state), abs=1e-4)
    rolled = qwixx.new(players=1, position=start, seed=3)
    assert late_solution().value(rolled.position()) == pytest.approx(worth(rolled.state), abs=1e-4)


@integration
def test_as_a_bot_it_averages_what_it_predicts(small):
    report = boardrules.simulate(small._rules, bots=[small], games=800, seed=1)
    scores = [row["score"] for row in report.rows()]
    mean = sum(scores) / len(scores)
    error = (sum((score - mean) ** 2 for score in scores) ** 0.5) / len(scores)
    assert abs(mean - small.value({})) < 3 * error < 1


@integration
def test_it_is_not_copied_and_reaches_workers(small):
    assert copy.deepcopy(small) is small
    assert pickle.loads(pickle.dumps(small)) == small
    assert len(pickle.dumps(late_solution())) < 22_000_000
    start = position(red=range(2, 9), yellow=range(2, 9), green=range(6, 13), blue=range(6, 13))
    study = functools.partial(
        boardrules.simulate, "qwixx", bots=[late_solution()], games=8, seed=1, position=start
    )
    assert list(study(workers=2).rows()) == list(study().rows())
    assert repr(small) == f"<Solution of solitaire Qwixx: {small.value({}):.4f}>"


def classic_but(**changes):
    return {"sheet": attrs.evolve(CLASSIC, **changes)}


@integration
@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("qwixx", {"players": 2}, "2 players"),
        ("qwixx", {"penalty": 3}, "another penalty"),
        ("qwixx", {"locks_to_end": 3}, "another locks_to_end"),
        ("qwixx", {"penalty": 0, "locks_to_end": 1}, "another penalty and locks_to_end"),
        ("qwixx", {"penalties_to_end": 5}, "another penalties_to_end"),
        ("qwixx", {"rule": Sevens()}, "the rule 'sevens'"),
        ("qwixx", classic_but(max_crosses=5), "another sheet"),
        ("qwixx", classic_but(crosses_to_lock=4), "another sheet"),
        ("qwixx", classic_but(faces=8), "another sheet"),
        ("qwixx", classic_but(locking_cells=2), "another sheet"),
        ("qwixx.characters", {"characters": [None]}, "qwixx.characters"),
        *[
            (game.name, {}, game.name)
            for game in boardrules.games(aids=True)
            if game.name != "qwixx" and 1 in game.players
        ],
        ("qenj", {"players": 2}, "qenj"),
    ],
)
def test_every_way_in_refuses_what_was_not_solved(name, options, cause):
    game, solution = boardrules.new(name, seed=1, **{"players": 1, **options}), late_solution()
    with pytest.raises(BoardRulesError, match=f"not for {cause}$"):
        solution.check(game.rules)
    with pytest.raises(BoardRulesError, match=f"not for {cause}$"):
        boardrules.bots.choose(game, game.actors()[0], solution)
    for view in game.view(0), game.stop().view(0), pickle.loads(pickle.dumps(game.view(None))):
        said = f"not for {cause}$" if isinstance(view, qwixx.View) else "must be a view"
        with pytest.raises(BoardRulesError, match=said):
            solution.values(view)


class Doubled:
    """Qwixx under its own name, with other scores."""

    def __getattr__(self, name):
        return getattr(qwixx.new(players=1).rules, name)

    def scores(self, state):
        return tuple(2 * score for score in qwixx.new(players=1).rules.scores(state))


@integration
@pytest.mark.parametrize(
    "functions",
    [
        {"forbid": lambda view, action: None},
        {"scores": lambda view, scores: [-score for score in scores]},
        {"ends": lambda view, scores: max(scores) >= 20},
    ],
    ids=["forbid", "scores", "ends"],
)
@pytest.mark.parametrize("base", ["qwixx", boardrules.variant("qwixx", "plain")], ids=str)
def test_a_variant_and_its_views_are_refused(base, functions):
    game = boardrules.new(boardrules.variant(base, "club", **functions), players=1, seed=1)
    for use in boardrules.bots.choose, boardrules.analyse, boardrules.review:
        with pytest.raises(BoardRulesError, match="not for club"):
            use(game, 0, bot=late_solution())
    with pytest.raises(BoardRulesError, match="not for club"):
        late_solution().values(game.view(0))


@integration
def test_a_wrapper_and_a_view_built_by_hand_are_refused():
    with pytest.raises(BoardRulesError, match="not for other rules named qwixx"):
        late_solution().check(Doubled())
    view = qwixx.new(players=1, seed=1).view(0)
    copied = qwixx.View(*[getattr(view, name) for name in boardrules.to_data(view)])
    edited = attrs.evolve(view, sheets=(attrs.evolve(view.sheets[0], penalties=1),))
    assert copied == view
    for each in copied, edited:
        with pytest.raises(BoardRulesError, match="built by hand"):
            late_solution().values(each)


@integration
def test_a_sheet_of_ones_own_counts_only_if_it_is_the_classic_one():
    rows = [qwixx.Row([*row.cells], row.padlock) for row in CLASSIC.rows]
    own = qwixx.new(players=1, seed=1, sheet=qwixx.Sheet(rows), rule=[None], penalty=5)
    late_solution().check(own.rules)
    values = late_solution().values(qwixx.new(players=1, seed=1).view(0))
    assert late_solution().values(own.view(0)) == values != {}


@integration
@pytest.mark.parametrize("bad", [None, 3, {"sheets": [{}, {}]}, position(red=[12]), position(5)])
def test_a_bad_position_is_refused(bad):
    with pytest.raises(boardrules.InvalidSetup):
        late_solution().value(bad)


@integration
def test_progress(capsys):
    done, tiny = [], small_sheet(2, 1)
    solved(tiny, progress=done.append)
    assert done == sorted(set(done))
    assert done[-1] == 4 * 120  # 5 forms, 15 pairs
    assert capsys.readouterr().err == ""
    solved(tiny, progress=True)
    assert capsys.readouterr().err.endswith("#] 100%\n")
    with pytest.raises(BoardRulesError, match="progress must be"):
        qwixx.solve(progress="yes")


@pytest.fixture
def saved(small, tmp_path, monkeypatch):
    monkeypatch.setattr(module, "_solitaire", lambda: qwixx.new(players=1, **SMALL).rules)
    small.save(tmp_path / "small.bin")
    return tmp_path / "small.bin"


@integration
def test_a_file_gives_the_same_solution(small, saved):
    assert qwixx.Solution.load(saved) == qwixx.Solution.load(str(saved)) == small
    assert list(saved.parent.iterdir()) == [saved]


@integration
@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda data: b"", "cut short"),
        (lambda data: data[:40], "cut short"),
        (lambda data: data[:-1], "cut short"),
        (lambda data: data + b"\n", "damaged"),
        (lambda data: data[:-9] + b"\x7f" + data[-8:], "damaged"),
        (lambda data: data[:26] + b"\x02" + data[27:], "another version: format 2"),
        (lambda data: data[:28] + b"\x09" + data[29:], "another version: .* revision 9"),
        (pickle.dumps, "not a solution"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(saved, change, cause):
    saved.write_bytes(change(saved.read_bytes()))
    with pytest.raises(BoardRulesError, match=cause):
        qwixx.Solution.load(saved)


@integration
def test_every_change_to_a_file_is_refused(saved):
    rng, good = Random(0), saved.read_bytes()
    for _ in range(300):
        at = rng.randrange(rng.choice([80, len(good)]))
        flipped = bytes([good[at] ^ 1 << rng.randrange(8)])
        middle = rng.choice([flipped, b"", rng.randbytes(rng.randint(2, 9))])
        saved.write_bytes(good[:at] + rng.choice([b"", *[middle + good[at + 1 :]] * 3]))
        with pytest.raises(BoardRulesError, match=r"small\.bin is"):
            qwixx.Solution.load(saved)


@integration
def test_a_bad_path_is_refused(small, tmp_path):
    for path in tmp_path, tmp_path / "no" / "file", "a\0b", 0, None:
        for use in small.save, qwixx.Solution.load:
            with pytest.raises(BoardRulesError, match=r"cannot|path must be"):
                use(path)
    assert not list(tmp_path.iterdir())


@integration
def test_a_save_that_fails_leaves_the_old_file(small, saved, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    saved.write_bytes(b"old")
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(BoardRulesError, match="No space"):
        small.save(saved)
    assert [path.read_bytes() for path in saved.parent.iterdir()] == [b"old"]


@integration
@pytest.mark.parametrize("advise", [boardrules.analyse, boardrules.review])
def test_advice_refuses_rules_that_a_view_does_not_show(advise):
    with pytest.raises(boardrules.BoardRulesError, match="penalty"):
        advise(qwixx.new(players=1, penalty=0, seed=1), 0, bot=late_solution())


@integration
def test_a_game_that_was_cut_short_has_no_values(small):
    game = qwixx.new(players=1, seed=1, **SMALL)
    for end in (game.resign(0), game.stop(), game.leave(0)):
        assert small.values(end.view(0)) == {}
