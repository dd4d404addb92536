"""What a sheet is worth, given how long the game may last. Every heuristic goes by this."""

import functools
import math
from collections.abc import Sequence
from typing import Final, TypeAlias

import attrs

from boardrules.qwixx._sheet.grid import Grid, Line
from boardrules.qwixx._sheet.layout import CLASSIC
from boardrules.qwixx._sheet.pad import Pad
from boardrules.qwixx._sheet.rows import Lock
from boardrules.qwixx._sheet.scoring import PENALTIES_TO_END, ending, points, score

DECISIVE: Final = 10_000.0  # outweighs any score
MOST_TURNS: Final = 32  # a longer game is taken to last this long

Worth: TypeAlias = list[list[float]]
"""A row's worth, by its number of crosses and then by how many of its cells lie behind."""


@attrs.frozen(eq=False)  # hashed at every decision, and identity is quickest
class Style:
    """A heuristic's constants. They were fitted together, so none is an estimate by itself."""

    offers: float  # how often in a turn a seat is offered a number in a row,
    own_offers: float  # and how much more often in its own turn
    eagerness: float  # what a later cross is worth beyond its points
    fade: float  # the chance that the game ends early, in each turn
    lock: float  # what a later lock is worth beyond its points,
    lock_now: float  # and what making one adds to that
    # The turns that a pad lasts: a constant, per open cell, per spare penalty, and per both.
    lasts: tuple[float, float, float, float]
    last_lock: float  # the chance in each turn of the one lock that would end the game
    # What a penalty costs beyond its points: a constant, per earlier one, and per turn left.
    penalty: tuple[float, float, float]
    turn: float = 0.0  # what a lone seat loses, for each turn left, by locking the last row
    dice: bool = True  # or else every number is as likely as any other
    # A cache of ``_risk``, by a pad's penalties and then its number of open cells.
    _risks: list[dict[int, float]] = attrs.field(
        init=False, repr=False, factory=lambda: [{} for _ in range(PENALTIES_TO_END + 1)]
    )


# Fitted on the classic sheet by an evolution strategy, over some ten million simulated games:
# ALONE for the mean score, and IN_COMPANY for wins at tables of two and four, mostly against the
# threshold bots of benchmarks/yardstick.py.
ALONE: Final = Style(
    2.26, 0.0, 4.84, 0.007, -0.2, -2.5, (-0.83, 0.2, 0.3, 0.11), 0.03, (1.84, 2.03, 0.15), 1.34
)
IN_COMPANY: Final = Style(
    0.61, 1.92, 1.56, 0.08, 11.2, 4.6, (1.16, 0.19, 3.74, 0.017), 0.055, (1.6, 1.72, -0.087)
)

# Cells that the rows' tables leave out, such as those of Big Points. These are estimates.
_GAP_OFFERS: Final = 1.0  # how often in a turn a gap is offered a number
_BONUS_OFFERS: Final = 0.5  # the same for a bonus cell, less those that it is not worth taking
_TWICE: Final = 0.4  # the share of that which is left if its neighbour must be crossed first


class Forecast:
    """What rows and penalties are worth with so many turns left. Get one from ``forecasts``."""

    def __init__(self, grid: Grid, players: int, style: Style, turns: int) -> None:
        self.grid, self.style, self.turns = grid, style, turns
        offers = style.offers + style.own_offers / players
        self.rows = {
            line: _worth(grid, style, _chances(grid, line, style, offers), line.lock, turns)
            for line in grid.lines
            if line.lock is not None
        }
        # Each row with the cells that bear on it: those that score in it, and their neighbours.
        self.bearing = [(line, _bearing(grid, line)) for line in self.rows]
        base, per_earlier, per_turn = style.penalty
        # What the next penalty costs, by the number of earlier ones.
        self.penalties = [
            max(grid.penalty + base + per_earlier * earlier + per_turn * turns, 0.0)
            for earlier in range(PENALTIES_TO_END)
        ]


@functools.lru_cache(maxsize=32)
def _bearing(grid: Grid, line: Line) -> int:
    rows = [each for each in grid.lines if each.mask & grid.scoring[line]]
    return functools.reduce(int.__or__, map(grid.bearing, rows))


@functools.lru_cache(maxsize=32)
def forecasts(grid: Grid, players: int, style: Style) -> list[Forecast]:
    """The forecasts for a table, by the turns that are left."""
    # Dearer penalties make open cells worth more, and so the locks that end the game before them.
    # The two factors are the best of a coarse grid, at penalties of 20 and 100.
    dearer = max(grid.penalty - CLASSIC.penalty, 0)
    style = attrs.evolve(
        style, eagerness=style.eagerness + math.sqrt(dearer), lock=style.lock + 0.35 * dearer
    )
    return [Forecast(grid, players, style, turns) for turns in range(MOST_TURNS + 1)]


def turns_left(grid: Grid, pads: Sequence[Pad], style: Style) -> int:
    """How long the game is likely to last, as an index of ``forecasts``."""
    risk, marks = 0.0, 0
    for pad in pads:
        try:
            risk += style._risks[pad.penalties][pad.open.bit_count()]
        except KeyError:
            known, cells = style._risks[pad.penalties], pad.open.bit_count()
            risk += known.setdefault(cells, _risk(style, cells, pad.penalties))
        marks |= pad.marks
    risk /= len(pads)
    if (marks & grid.locking).bit_count() + 1 >= grid.locks_to_end:
        risk += style.last_lock
    return int(1.0 / risk) + 1 if risk * MOST_TURNS > 1.0 else MOST_TURNS


def _risk(style: Style, cells: int, penalties: int) -> float:
    """The chance in each turn that a pad with so many open cells ends the game."""
    base, per_cell, per_spare, per_both = style.lasts
    spare = PENALTIES_TO_END - 1 - penalties
    lasts = base + per_cell * cells + (per_spare + per_both * cells) * spare
    return 1 / lasts if lasts > 0.5 else 2.0


def outlook(
    grid: Grid, pad: Pad, forecast: Forecast, other_marks: int = 0, to_beat: int | None = None
) -> float:
    """What ``pad`` is worth. Only the differences within one decision mean anything.

    The locks among ``other_marks`` count towards the end. A pad that ends the game is judged by
    whether it scores more than ``to_beat``, which a lone seat does not have.
    """
    marks, style = pad.marks, forecast.style
    total = -sum(forecast.penalties[: pad.penalties], 0.0)
    if ending(grid, marks | other_marks, pad.penalties):
        if to_beat is not None:
            return at_the_end(score(grid, pad), to_beat)
        total -= DECISIVE if pad.penalties >= PENALTIES_TO_END else style.turn * forecast.turns
    loose = grid.bonus_cells or pad.power.fills_gaps
    for line, bearing in forecast.bearing:
        if marks & line.locking:
            total += style.lock + style.lock_now
        total += _row(forecast, line, marks & bearing, pad.open & bearing, bool(loose))
    total += grid.twist.promise(grid, pad)
    return total if grid.points is None else total + grid.points(grid, pad)


@functools.lru_cache(maxsize=1 << 10)  # a move leaves most rows as they are
def _row(forecast: Forecast, line: Line, marks: int, cells: int, loose: bool) -> float:
    """A row's worth, given the marks and the open cells that bear on it."""
    grid, worth = forecast.grid, forecast.rows[line]
    scoring = marks & grid.scoring[line]
    more = _loose_crosses(grid, marks, cells, line, forecast.turns) if loose else 0.0
    if marks & line.locking:
        value: float = points(grid, scoring.bit_count() + 1)
    elif cells & line.mask:
        # The table knows the row's own crosses. The others add to those that it promises.
        own = min((scoring & ~grid.bonus_cells).bit_count(), len(worth) - 1)
        value = worth[own][line.crossed(marks).bit_length()]
        more += scoring.bit_count() - own
    else:
        value = points(grid, scoring.bit_count())
    return _with_more(grid, value, more) if more else value


def at_the_end(final_score: int, to_beat: int) -> float:
    """The worth of ending the game now: above any other if that wins it, or else below."""
    return final_score + (DECISIVE if final_score > to_beat else -DECISIVE)


def _loose_crosses(grid: Grid, marks: int, cells: int, line: Line, turns: int) -> float:
    """The crosses that a row can expect from its open gaps, and from the bonus cells beside it."""
    gaps = cells & ~marks & line.mask & (1 << (marks & line.mask).bit_length()) - 1
    expected = _caught(grid, gaps, _GAP_OFFERS * turns) if gaps else 0.0
    if bonus := cells & grid.scoring[line] & grid.bonus_cells:
        ready = bonus & _beside(grid, marks & ~grid.bonus_cells)
        later = bonus & ~ready & _beside(grid, cells & ~grid.bonus_cells)
        expected += _caught(grid, ready, _BONUS_OFFERS * turns)
        expected += _caught(grid, later, _BONUS_OFFERS * _TWICE * turns)
    return expected


_beside: Final = functools.lru_cache(maxsize=64)(Grid.bonus_beside)  # each row asks the same


@functools.lru_cache(maxsize=1 << 12)
def _caught(grid: Grid, cells: int, offers: float) -> float:
    """How many of these cells so many offers will hit."""
    return math.fsum(1 - (1 - _odds(grid, cell.number)) ** offers for cell in grid.cells_in(cells))


def _with_more(grid: Grid, value: float, more: float) -> float:
    """The worth of a row with more crosses than those that would score ``value``."""
    crosses = math.sqrt(2 * max(value, 0.0) + 0.25) - 0.5
    cap = grid.layout.max_crosses
    if cap is not None and crosses + more > cap:  # half counts, as the row may yet fall short
        more -= min(more, crosses + more - cap) / 2
    return value + more * (crosses + (more + 1) / 2)


def _odds(grid: Grid, number: int) -> float:
    """The chance that two dice make this number."""
    faces = grid.layout.faces
    return (faces - abs(faces + 1 - number)) / (faces * faces)


def _chances(grid: Grid, line: Line, style: Style, offers: float) -> tuple[float, ...]:
    """How often in a turn each cell of a row is offered."""
    even = 1 / len(line.cells)
    return tuple([offers * (_odds(grid, c.number) if style.dice else even) for c in line.cells])


@functools.lru_cache(maxsize=8 * MOST_TURNS)  # rows with the same odds share their tables
def _worth(grid: Grid, style: Style, chances: tuple[float, ...], lock: Lock, turns: int) -> Worth:
    """A row's worth, worked out backwards from the end as if it were the only row."""
    size = len(chances)
    if turns == 0:
        return [
            [points(grid, crosses)] * (lock.first + 1)
            + [points(grid, crosses + 1) + style.lock] * (size - lock.first)
            for crosses in range(size + 2)
        ]
    final, later = (_worth(grid, style, chances, lock, left) for left in (0, turns - 1))
    table = []
    for crosses in range(size + 1):
        row, crossed = [*final[crosses]], later[crosses + 1]
        cells = size if crosses >= lock.crosses else lock.first
        for behind in range(lock.first + 1):
            value = stay = later[crosses][behind]
            for cell in range(behind, cells):
                if (gain := crossed[cell + 1] + style.eagerness - stay) > 0:
                    value += chances[cell] * gain
            row[behind] += (1 - style.fade) * (value - row[behind])
        table.append(row)
    return [*table, final[-1]]
