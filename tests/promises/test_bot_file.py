"""A learnt bot's file of format 1 keeps opening, and plays without NumPy. Never make it again."""

import gzip
import json
import math
import subprocess
import sys
from pathlib import Path

import pytest

import boardrules
from boardrules import bots
from examples import pig
from tests.support import ROOT

SAMPLE = Path(__file__).parent / "bots" / "pig-format-1.bot"
WITHOUT_NUMPY = """
import sys
sys.modules["numpy"] = None
import boardrules
from examples import pig
bot = boardrules.bots.load(sys.argv[1])
report = boardrules.simulate(pig.SPEC, bots=[bot, "random"], games=4, seed=1)
print(report.games, *sorted(report.by_bot))
try:
    boardrules.learn(pig.SPEC, games=1)
except boardrules.BoardRulesError as error:
    print(error)
"""


def test_it_opens_whole():
    bot, stored = bots.load(SAMPLE), json.loads(gzip.decompress(SAMPLE.read_bytes()))
    assert (stored["format"], bot.game, bot.sides, bot.margin) == (1, "pig", ((0,), (1,)), 0)
    assert (bot.games, bot.options) == (stored["games"], stored["options"])
    assert [bot.strength.mean, bot.strength.low, bot.strength.high] == stored["strength"]


def test_its_weights_mean_what_they_did():
    bot, rules = bots.load(SAMPLE), boardrules.new(pig.SPEC).rules
    # The encoding; then from the viewer on the scores and who acts; chance; the viewer's seat.
    flow = [0.4, 0.7, 0.12, 40, 70, 1, 0, 0, 0, 1]
    inputs = bot.judge.inputs.of(rules, pig.State((70, 40), turn=1, at_stake=12), 1)
    assert [*inputs] == flow
    for *rows, biases in json.loads(gzip.decompress(SAMPLE.read_bytes()))["layers"]:
        sums = [
            bias + sum(value * row[unit] for value, row in zip(flow, rows, strict=True))
            for unit, bias in enumerate(biases)
        ]
        flow = [max(value, 0) for value in sums]
    assert bot.network.outlooks([inputs]) == [
        pytest.approx((1 / (1 + math.exp(-sums[0])), sums[1]))
    ]


def test_it_plays_without_numpy():
    command = [sys.executable, "-c", WITHOUT_NUMPY, SAMPLE]
    lines = subprocess.check_output(command, cwd=ROOT, text=True).splitlines()
    assert lines == ["4 learned random", "learning needs NumPy: pip install 'boardrules[numpy]'"]
