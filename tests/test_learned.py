"""A learnt bot and its file, which need no NumPy."""

import gzip
import json
import pickle
from random import Random

import attrs
import pytest

import boardrules
from boardrules import BoardRulesError, bots
from examples import pig
from tests.promises.test_bot_file import SAMPLE

ODD = [None, True, -1, 0, 3, 10**400, 1e308, 5e-324, float("nan"), "", "\x1b[2J", [], [[]], {}]


@pytest.fixture(scope="module")
def bot():
    return bots.load(SAMPLE)


def packed(data):
    return gzip.compress(json.dumps(data).encode(), 1)


def small():
    """The sample's fields, with a network of two units."""
    layers = [[[0.5, -0.5]] * 11, [[1, -1]] * 3]
    return json.loads(gzip.decompress(SAMPLE.read_bytes())) | {"layers": layers}


def changed(data):
    """The data with one part left out, doubled or replaced, in every way."""
    yield from ODD
    if isinstance(data, dict):
        for key, value in data.items():
            yield {other: data[other] for other in data if other != key}
            yield from ({**data, key: each} for each in changed(value))
    elif isinstance(data, list) and data:
        yield from (data[1:], data[::-1], data + data[:1])
        yield from ([each, *data[1:]] for each in changed(data[0]))


def test_saving_and_loading_change_nothing(bot, tmp_path):
    for each in (bot, attrs.evolve(bot, margin=float("inf"))):
        each.save(tmp_path / "a.bot")
        assert bots.load(tmp_path / "a.bot") == each


def test_it_pickles_after_a_table_that_does_not(bot):
    short = boardrules.variant(pig.SPEC, "pig.short", ends=lambda view, scores: max(scores) > 9)
    rules, bot = boardrules.new(short).rules, attrs.evolve(bot, game="pig.short")
    assert bot(rules.view(rules.start(), 0), ["roll"], rules, Random(1)) == "roll"
    assert pickle.loads(pickle.dumps(bot)) == bot


def test_workers_play_it_alike(bot):
    how = {"bots": [bot, "random"], "games": 4, "seed": 1}
    assert boardrules.simulate(pig.SPEC, workers=2, **how) == boardrules.simulate(pig.SPEC, **how)


@pytest.mark.parametrize(
    ("game", "players", "words"),
    [("qwixx", 2, "learnt pig, not qwixx"), (pig.SPEC, 3, "players=2, not 3")],
)
def test_another_table_is_refused(bot, game, players, words):
    with pytest.raises(BoardRulesError, match=words):
        boardrules.simulate(game, bots=[bot] * players, games=1, seed=1)


def test_inputs_in_another_order_are_refused(bot):
    inputs = attrs.evolve(bot.judge.inputs, blocks=bot.judge.inputs.blocks[::-1])
    other = attrs.evolve(bot, judge=attrs.evolve(bot.judge, inputs=inputs))
    assert "'at stake' reads otherwise" in other.why_not(boardrules.new(pig.SPEC).rules)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (lambda: b"", "not the file of a learnt bot"),
        (lambda: pickle.dumps(print), "not the file of a learnt bot"),
        (lambda: SAMPLE.read_bytes()[:-1], "damaged"),
        (lambda: SAMPLE.read_bytes()[:999] + b"oops" + SAMPLE.read_bytes()[1003:], "damaged"),
        (lambda: packed({"format": 1}), "other data"),
        (lambda: gzip.compress(b"[" * 200_000), "damaged"),
        (lambda: gzip.compress(bytes(1 << 20)) * 1000, "too large"),
        (lambda: packed(small() | {"format": 2}), "format 2, which needs a newer"),
    ],
)
def test_a_bad_file_is_refused(tmp_path, content, words):
    (tmp_path / "a.bot").write_bytes(content())
    with pytest.raises(BoardRulesError, match=words):
        bots.load(tmp_path / "a.bot")


def test_a_bad_path_is_refused(bot, tmp_path):
    for path in (tmp_path, tmp_path / "no" / "a.bot", "a\0", 0, None):
        for use in (bots.load, bot.save):
            with pytest.raises(BoardRulesError):
                use(path)


def test_a_changed_file_is_refused_or_plays(tmp_path):
    path, rules, moves, errors = tmp_path / "a.bot", boardrules.new(pig.SPEC).rules, [], []
    for data in changed(small()):
        path.write_bytes(packed(data))
        try:
            bot = bots.load(path)
            moves.append(bot(pig.State((95, 9), at_stake=8), ("roll", "hold"), rules, Random(1)))
            assert repr(bot).isprintable()
        except BoardRulesError as error:
            errors.append(str(error))
    assert moves
    assert {*moves} <= {"roll", "hold"}
    assert errors
    assert all(error.isprintable() and len(error) < 1000 for error in errors)
