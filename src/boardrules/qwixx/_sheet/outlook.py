"""What a sheet is worth, given how long the game may last. Every heuristic goes by this."""

import functools
import math
from collections.abc import Sequence
from typing import Final, NamedTuple, TypeAlias

import attrs

from boardrules.qwixx._sheet.grid import Grid, Line, Place
from boardrules.qwixx._sheet.options import USUAL_PENALTIES_TO_END, USUAL_PENALTY, Table
from boardrules.qwixx._sheet.rows import Lock
from boardrules.qwixx._sheet.seat import SeatSheet, score

DECISIVE: Final = 10_000.0  # outweighs any score
MOST_TURNS: Final = 32  # a longer game is taken to last this long

Worth: TypeAlias = list[list[float]]
"""A row's worth, by its number of crosses and then by how many of its cells lie behind."""


@attrs.frozen(eq=False)
class Style:
    """A heuristic's constants. They were fitted together, so none is an estimate by itself."""

    offers: float  # how often in a turn a seat is offered a number in a row,
    own_offers: float  # and how much more often in its own turn
    eagerness: float  # what a later cross is worth beyond its points
    fade: float  # the chance that the game ends early, in each turn
    lock: float  # what a later lock is worth beyond its points,
    lock_now: float  # and what making one adds to that
    # The turns that a sheet lasts: a constant, per open cell, per spare penalty, and per both.
    lasts: tuple[float, float, float, float]
    last_lock: float  # the chance in each turn of the one lock that would end the game
    # What a penalty costs beyond its points: a constant, per earlier one, and per turn left.
    penalty: tuple[float, float, float]
    turn: float = 0.0  # what a lone seat loses, for each turn left, by locking the last row
    # How often in a turn a bonus cell is worth taking: with a neighbour crossed, and without.
    bonus: tuple[float, float] = (0.5, 0.2)
    dice: bool = True  # or else every number is as likely as any other


# tools/fit_qwixx.py fits a style: ALONE for the mean score on the classic sheet, IN_COMPANY for
# the lead over a threshold bot, and WITH_BONUS_ROWS likewise in Big Points.
ALONE: Final = Style(
    2.26, 0.0, 4.84, 0.007, -0.2, -2.5, (-0.83, 0.2, 0.3, 0.11), 0.03, (1.84, 2.03, 0.15), 1.34
)
IN_COMPANY: Final = Style(
    0.61, 1.92, 1.56, 0.08, 11.2, 4.6, (1.16, 0.19, 3.74, 0.017), 0.055, (1.6, 1.72, -0.087)
)
WITH_BONUS_ROWS: Final = Style(
    0.746,
    2.79,
    1.211,
    0.052,
    11.356,
    4.297,
    (1.107, 0.127, 0.174, 0.02),
    0.05,
    (2.082, 1.363, -0.095),
    bonus=(0.519, 0.18),
)

_LOCK_PER_POINT: Final = 0.35  # of a penalty above the usual; the best of a coarse grid

_GAP_OFFERS: Final = 1.0  # how often in a turn a gap is offered a number; an estimate


class Forecast:
    """What rows and penalties are worth with so many turns left. Get one from ``forecast_for``."""

    def __init__(self, table: Table, players: int, style: Style, turns: int) -> None:
        grid = table.grid
        self.grid, self.style, self.turns = grid, style, turns
        # Dearer penalties make open cells worth more, and so the locks that end the game sooner.
        dearer = max(table.penalty - USUAL_PENALTY, 0)
        self.lock = style.lock + _LOCK_PER_POINT * dearer
        gains = _Gains(style.eagerness + math.sqrt(dearer), self.lock, style.fade)
        offers = style.offers + style.own_offers / players
        self.rows = {
            line: _worth(grid, gains, _chances(grid, line, style, offers), line.lock, turns)
            for line in grid.lines
            if line.lock is not None
        }
        self.relevant = [(line, grid.near[line]) for line in self.rows]
        base, per_earlier, per_turn = style.penalty
        # What the next penalty costs, by the number of earlier ones. The nearer the end, the more.
        more = table.penalties_to_end - USUAL_PENALTIES_TO_END
        self.penalties = [
            max(table.penalty + base + per_earlier * max(earlier - more, 0) + per_turn * turns, 0.0)
            for earlier in range(table.penalties_to_end)
        ]

    def gain(self, crossed: int, place: Place) -> float:
        """What a cross adds to the worth of its row, on a sheet without a rule or bonus rows."""
        line = place.line
        worth, row = self.rows[line], (crossed & line.mask) >> line.shift
        crosses = row.bit_count()
        gain = worth[crosses + 1][place.column + 1] - worth[crosses][row.bit_length()]
        return gain + self.style.lock_now if place.locks else gain


class _Gains(NamedTuple):
    """The constants of a ``Style`` that a row's worth depends on, at one table."""

    eagerness: float
    lock: float
    fade: float


def forecast_for(table: Table, players: int, style: Style, turns: int) -> Forecast:
    """The forecast with so many turns left. The table keeps it."""
    key = players, style, turns
    if (forecast := table.forecasts.get(key)) is None:
        forecast = table.forecasts[key] = Forecast(table, players, style, turns)
    return forecast


def dice_forecast(marks: Sequence[SeatSheet]) -> Forecast:
    """The forecast for a game with dice and these sheets, in the style that was fitted for it."""
    table = marks[0].table
    in_company = WITH_BONUS_ROWS if table.grid.bonus_cells else IN_COMPANY
    style = in_company if len(marks) > 1 else ALONE
    return forecast_for(table, len(marks), style, turns_left(marks, style))


def turns_left(marks: Sequence[SeatSheet], style: Style) -> int:
    """How long a game with these sheets is likely to last, up to ``MOST_TURNS``."""
    risk, crossed, table = 0.0, 0, marks[0].table
    for own in marks:
        risk += _risk(style, own.open.bit_count(), table.penalties_to_end - 1 - own.penalties)
        crossed |= own.crossed
    risk /= len(marks)
    if (crossed & table.grid.locking).bit_count() + 1 >= table.locks_to_end:
        risk += style.last_lock
    return int(1.0 / risk) + 1 if risk * MOST_TURNS > 1.0 else MOST_TURNS


@functools.lru_cache(maxsize=1 << 12)
def _risk(style: Style, cells: int, spare: int) -> float:
    """The chance in each turn of ending the game, with so many open cells and spare penalties."""
    base, per_cell, per_spare, per_both = style.lasts
    lasts = base + per_cell * cells + (per_spare + per_both * cells) * spare
    return 1 / lasts if lasts > 0.5 else 2.0


def outlook(
    marks: SeatSheet, forecast: Forecast, others: int = 0, to_beat: int | None = None
) -> float:
    """What a sheet is worth. Only the differences within one decision mean anything.

    ``others`` has the other seats' crosses, whose locks count towards the end. A sheet that ends
    the game is judged by whether it scores more than ``to_beat``, which a lone seat does not have.
    """
    crossed, style, penalties = marks.crossed, forecast.style, marks.penalties
    total = -sum(forecast.penalties[:penalties], 0.0)
    if marks.table.ending(crossed | others, penalties):
        if to_beat is not None:
            return at_the_end(score(marks), to_beat)
        total -= DECISIVE if marks.table.ending(0, penalties) else style.turn * forecast.turns
    loose = bool(forecast.grid.bonus_cells or marks.power.fills_gaps)
    for line, relevant in forecast.relevant:
        if crossed & line.locking:
            total += forecast.lock + style.lock_now
        repeats = marks.repeats_in(line.mask) if marks.repeats else 0
        total += _row(forecast, line, crossed & relevant, marks.open & relevant, repeats, loose)
    if (rule := marks.rule) is not None:
        total += rule.outlook(marks)
    return total


@functools.lru_cache(maxsize=1 << 14)  # a move leaves most rows as they are
def _row(
    forecast: Forecast, line: Line, crossed: int, open_cells: int, repeats: int, loose: bool
) -> float:
    """A row's worth. ``loose`` says that gaps or bonus cells can add to it."""
    grid, worth = forecast.grid, forecast.rows[line]
    crosses = (crossed & grid.scoring[line]).bit_count() + repeats
    more = _loose_crosses(forecast, crossed, open_cells, line) if loose else 0.0
    if crossed & line.locking:
        value: float = grid.points(crosses + 1)
    elif open_cells & line.mask:
        # The table knows the row's own crosses. Bonus crosses add to those that it expects.
        own = min((crossed & line.mask).bit_count() + repeats, len(worth) - 1)
        value = worth[own][line.part_of(crossed).bit_length()]
        more += crosses - own
    else:
        value = grid.points(crosses)
    return _with_more(grid, value, more) if more else value


def at_the_end(final_score: int, to_beat: int) -> float:
    """The worth of ending the game now: above any other if that wins it, or else below."""
    return final_score + (DECISIVE if final_score > to_beat else -DECISIVE)


def _loose_crosses(forecast: Forecast, crossed: int, cells: int, line: Line) -> float:
    """The crosses that a row can expect from its open gaps, and from the bonus cells beside it."""
    grid, turns, (if_ready, if_later) = forecast.grid, forecast.turns, forecast.style.bonus
    gaps = cells & line.mask & (1 << (crossed & line.mask).bit_length()) - 1
    expected = _caught(grid, gaps, _GAP_OFFERS * turns) if gaps else 0.0
    if bonus := cells & grid.scoring[line] & grid.bonus_cells:
        ready = bonus & _beside(grid, crossed & ~grid.bonus_cells)
        later = bonus & ~ready & _beside(grid, cells & ~grid.bonus_cells)
        expected += _caught(grid, ready, if_ready * turns)
        expected += _caught(grid, later, if_later * turns)
    return expected


_beside: Final = functools.lru_cache(maxsize=64)(Grid.bonus_beside)  # each row asks the same


@functools.lru_cache(maxsize=1 << 12)
def _caught(grid: Grid, cells: int, offers: float) -> float:
    """How many of these cells so many offers will hit."""
    return math.fsum(1 - (1 - _odds(grid, cell.number)) ** offers for cell in grid.cells_in(cells))


def _with_more(grid: Grid, value: float, more: float) -> float:
    """The worth of a row with more crosses than those that would score ``value``."""
    crosses = math.sqrt(2 * max(value, 0.0) + 0.25) - 0.5
    cap = grid.sheet.max_crosses
    if cap is not None and crosses + more > cap:  # half counts, as the row may yet fall short
        more -= min(more, crosses + more - cap) / 2
    return value + more * (crosses + (more + 1) / 2)


def _odds(grid: Grid, number: int) -> float:
    """The chance that two dice make this number."""
    faces = grid.sheet.faces
    return (faces - abs(faces + 1 - number)) / (faces * faces)


def _chances(grid: Grid, line: Line, style: Style, offers: float) -> tuple[float, ...]:
    """How often in a turn each cell of a row is offered."""
    even = 1 / len(line.cells)
    return tuple([offers * (_odds(grid, c.number) if style.dice else even) for c in line.cells])


@functools.lru_cache(maxsize=64 * MOST_TURNS)  # rows with the same odds share their tables
def _worth(grid: Grid, gains: _Gains, chances: tuple[float, ...], lock: Lock, turns: int) -> Worth:
    """A row's worth, worked out backwards from the end as if it were the only row."""
    size = len(chances)
    if turns == 0:
        return [
            [grid.points(crosses)] * (lock.first + 1)
            + [grid.points(crosses + 1) + gains.lock] * (size - lock.first)
            for crosses in range(size + 2)
        ]
    final, later = (_worth(grid, gains, chances, lock, left) for left in (0, turns - 1))
    table = []
    for crosses in range(size + 1):
        row, crossed = [*final[crosses]], later[crosses + 1]
        cells = size if crosses >= lock.crosses else lock.first
        for behind in range(lock.first + 1):
            value = stay = later[crosses][behind]
            for cell in range(behind, cells):
                if (gain := crossed[cell + 1] + gains.eagerness - stay) > 0:
                    value += chances[cell] * gain
            row[behind] += (1 - gains.fade) * (value - row[behind])
        table.append(row)
    return [*table, final[-1]]
