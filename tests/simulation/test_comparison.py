"""What a study and a comparison say of bots, in games whose truth is known."""

import attrs
import pytest

from boardrules import compare, playtest, simulate
from tests.simulation.toys import Toy, any_move

TAKING = Toy(moves=("take 1", "take 2", "take 3"))  # two turns each


def one(*_):
    return "take 1"


def two(*_):
    return "take 2"


def three(*_):
    return "take 3"


@attrs.frozen
class Teams(Toy):
    def partnerships(self):
        return ((0, 2), (1, 3))


@pytest.mark.parametrize("seed", [1, 2])
def test_a_change_of_bot_shows_though_the_bots_rotate(seed):
    new = simulate(TAKING, bots=[three, two], games=20, seed=1)
    change = compare(new, simulate(TAKING, bots=[one, two], games=20, seed=seed))
    assert change.paired == (seed == 1)
    assert [seat.win_rate.mean for seat in change.by_seat] == [0, 0]
    found = {
        name: (bot.win_rate.mean, bot.score.mean, bot.among_winners.mean)
        for name, bot in change.by_bot.items()
    }
    assert found == {"three less one": (1, 4, 1), "two": (-1, 0, -1)}
    assert "three less one" in repr(change)


@pytest.mark.parametrize(
    ("ours", "theirs", "scores"),
    [
        ([one, two], [two, one], {"one": 0, "two": 0}),
        ([three, two], [two, one], {"three less one": 4, "two": 0}),
        ([three, two], [two, two], {"three less two": 2, "two": 0}),
        ([two, two], [three, two], {"two less three": -2, "two": 0}),
    ],
)
def test_which_bots_are_compared(ours, theirs, scores):
    change = compare(*(simulate(TAKING, bots=bots, games=4, seed=1) for bots in (ours, theirs)))
    assert {name: bot.score.mean for name, bot in change.by_bot.items()} == scores


@pytest.mark.parametrize(
    ("bots", "rotate", "together"),
    [
        ([one, one, two, two], None, ["one and two"]),
        ([one, two, three, two], None, ["one and three"]),
        ([one, two, one, two], None, []),
        ([one, two, two, two], None, []),
        ([one, one, two, two], "all", []),
    ],
)
def test_a_report_says_which_bots_it_cannot_tell_apart(bots, rotate, together):
    lines = repr(simulate(Teams(4, TAKING.moves), bots=bots, games=4, rotate=rotate)).splitlines()
    assert [line.split(" win and lose")[0] for line in lines if "together" in line] == together


def test_no_interval_of_a_count_goes_below_zero():
    lows = []
    for seed in range(6):
        figures = playtest("fwiip", bot=any_move, games=2, seed=seed).figures
        lows += [figures[name].value.low for name in ("length", "choices", "margin")]
        lows.append(simulate("fwiip", bots=[any_move] * 2, games=2, seed=seed).length.low)
    assert min(lows) == 0


def test_a_score_may_be_below_zero():
    score = playtest(Toy(1, head_start=(-50,)), bot=any_move, games=9, seed=1).figures["score"]
    assert score.value.low < score.value.mean < 0
