"""Who sits where, in studies and in tournaments."""

from collections import Counter

import attrs
import pytest

import boardrules
from boardrules import CHANCE, InvalidSetup, simulate, tournament
from boardrules.simulation.seating import head_to_head, rotations
from examples.pig import Pig, hold_at_20

APART, THREE_TEAMS = ((0, 2), (1, 3)), ((0, 3), (1, 4), (2, 5))
EQUAL = [APART, THREE_TEAMS, ((0, 1), (2, 3)), ((0, 2, 4), (1, 3, 5)), ((0,), (1,), (2,))]
UNEQUAL = ((0,), (1, 2))


@attrs.frozen
class TeamPig(Pig):
    sides: tuple = UNEQUAL

    def partnerships(self):
        return self.sides


def seated(report):
    names, players = "".join(row["bot"] for row in report.rows()), len(report.by_seat)
    return [names[first : first + players] for first in range(0, len(names), players)]


def named(letters):
    bots = {letter: lambda _, actions, rules, rng: rng.choice(actions) for letter in letters}
    for letter, bot in bots.items():
        bot.name = letter
    return [bots[letter] for letter in letters]


@pytest.mark.parametrize("sides", EQUAL)
def test_every_bot_gets_every_seat_and_keeps_its_partners(sides):
    seats = list(range(sum(map(len, sides))))
    seatings = rotations(sides, "abcdef"[: len(seats)])
    assert list(seatings[0]) == seats
    assert all(sorted(bots) == seats for bots in zip(*seatings, strict=True))
    for seating in seatings:
        assert {tuple(sorted(seating[seat] for seat in side)) for side in sides} == set(sides)


@pytest.mark.parametrize("sides", [*EQUAL, UNEQUAL])
def test_a_pair_meets_by_side_and_on_equal_terms(sides):
    first, second = head_to_head(sides)
    assert all(len({first[seat] for seat in side}) == 1 for side in sides)
    assert (set(first), second) == ({0, 1}, tuple(1 - bot for bot in first))


@pytest.mark.parametrize(
    "expected",
    ["abab baba", "aabb baab bbaa abba", "abbb babb bbab bbba", "abbabb babbab bbabba"],
)
def test_keezen_teams_go_round_by_default(expected):
    orders = expected.split()
    report = simulate("keezen", bots=named(orders[0]), games=len(orders), seed=1)
    assert seated(report) == orders


def test_sides_of_different_sizes():
    report = simulate(TeamPig(3, 10), bots=named("abb"), games=4, seed=1)
    assert seated(report) == ["abb", "baa"] * 2
    for name, standing in report.by_bot.items():
        own = [row for row in report.rows() if row["bot"] == name]
        seats = Counter(row["game"] for row in own)
        mean = sum(row["score"] / seats[row["game"]] for row in own) / 4
        assert standing.score.mean == pytest.approx(mean)
    assert seated(simulate(TeamPig(3, 10), bots=named("aab"), games=3)) == ["aab", "baa", "aba"]


def test_equal_bots_come_out_equal_though_the_seats_do_not():
    report = simulate("fwiip", bots={"a": "heuristic", "b": "heuristic"}, games=600, seed=1)
    assert report.by_seat[0].win_rate.high < 0.5
    assert report.by_bot["a"].win_rate.low < 0.5 < report.by_bot["a"].win_rate.high


def test_when_the_bots_stay():
    game, how = boardrules.new("fwiip", players=2, seed=1), {"bots": named("ab"), "games": 2}
    assert seated(simulate("fwiip", **how, rotate=False)) == ["ab", "ab"]
    assert seated(simulate(game, **how)) == ["ab", "ab"]
    assert seated(simulate(game, **how, rotate=True)) == ["ab", "ba"]


@pytest.mark.parametrize("players", [4, 6])
def test_a_tournament_tells_bots_apart_in_teams(players):
    found = tournament("keezen", bots=["heuristic", "random"], games=10, seed=1, players=players)
    assert found.table["heuristic", "random"].low > 0.5


def test_a_tournament_needs_opponents():
    with pytest.raises(InvalidSetup, match="two or more sides"):
        tournament(TeamPig(2, sides=((0, 1),)), bots=[hold_at_20, "random"], games=2)


def test_two_studies_share_their_dice_until_a_row_is_locked():
    def rolls(bot):
        report = simulate("qwixx", bots=[bot] * 2, games=12, seed=1)
        games = map(report.match, range(12))
        return [[str(m.action).split() for m in g.history if m.seat == CHANCE] for g in games]

    games = zip(rolls("heuristic"), rolls("easy"), strict=True)
    pairs = [pair for both in games for pair in zip(*both, strict=False)]
    whole = 1 + 6  # the word "roll", and all dice
    assert {a == b for a, b in pairs if len(a) == len(b) == whole} == {True}
    assert any(set(b) - set(a) for a, b in pairs if len(a) == whole)  # a die that is left differs
