"""The layout is uniform over the valid layouts, whole or piece by piece."""

import itertools
import math
from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boardrules import BoardRulesError
from boardrules.qenj.layouts import Layouts
from tests.kit.test_chance import exact_odds
from tests.support import table

HEIGHTS = [(2, 3, 2, 2, 3, 2, 2, 3, 2), (2,) * 9, (3,) * 9, (4, 4, 4, 4, 4, 1, 1, 1, 1)]


def columns_of(height):
    pieces = itertools.product("rgb", repeat=height)
    return ["".join(column) for column in pieces if max(Counter(column).values()) < 3]


def count_layouts(heights):
    """Column by column, the ways to have used so many red and green pieces."""
    ways = Counter({(0, 0): 1})
    for height in heights:
        grown = Counter()
        for ((red, green), count), column in itertools.product(ways.items(), columns_of(height)):
            grown[red + column.count("r"), green + column.count("g")] += count
        ways = grown
    return ways[sum(heights) // 3, sum(heights) // 3]


def test_on_a_small_board_every_valid_layout_comes_exactly_once():
    event = Layouts((1, 4, 1, 3))
    valid = [
        columns
        for columns in itertools.product(*map(columns_of, event.heights))
        if set(Counter("".join(columns)).values()) == {3}
    ]
    assert sorted(event.pick(case).columns for case in range(event.cases)) == sorted(valid)
    odds = {layout.columns: chance for layout, chance in exact_odds(event).items()}
    assert odds == dict.fromkeys(valid, Fraction(1, len(valid)))


def test_pairs_can_be_laid_in_any_order():
    event = table("qenj", heights=(2,) * 9).pending_chance()
    assert event.cases == math.factorial(18) // math.factorial(6) ** 3


@pytest.mark.parametrize("heights", HEIGHTS)
@given(data=st.data())
@pytest.mark.slow
def test_any_choice_of_pieces_ends_in_a_valid_layout_as_likely_as_any_other(heights, data):
    game, parts, chance = table("qenj", heights=heights), [], Fraction(1)
    event = game.pending_chance()
    while odds := event.odds(parts):
        parts.append(data.draw(st.sampled_from(list(odds))))
        chance *= odds[parts[-1]]
    assert chance == Fraction(1, count_layouts(heights)) == Fraction(1, event.cases)
    assert "".join(game.apply(str(event.outcome(parts))).view(0).columns) == "".join(parts)


def test_parts_that_no_layout_has():
    event = table("qenj").pending_chance()
    with pytest.raises(BoardRulesError, match=r"has the parts \['g', 'b', 'r', 'r', 'r'\]$"):
        event.odds(list("gbrrr"))
    with pytest.raises(BoardRulesError, match=r"has the parts \['r'\]$"):
        event.outcome(["r"])
