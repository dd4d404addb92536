"""A playtest's charts. The game is drawn solid, and the one that it is compared with is open."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Final

from boardrules.core.values import Estimate
from boardrules.display.svg import FAINT, INK, MUTED, PALETTE, PANEL, WHITE, Box, Canvas

_WIDTH: Final = 340  # which a phone shows at full size
_PLOT: Final = Box(58, 12, 260, 150)
_INKS: Final = (PALETTE["blue"], PALETTE["brown"])
_MOST_BINS: Final = 16

_Point = tuple[float, float]


def key(game: int) -> str:
    """The line and the marker of the first game or the second."""
    canvas = Canvas()
    _line(canvas, [(0, 7), (44, 7)], game)
    _marker(canvas, 22, 7, game)
    return canvas.finish(44, 14, ("solid line, disc", "dashed line, open square")[game])


def bar(share: float) -> str:
    """A part of a whole."""
    canvas = Canvas()
    canvas.box(Box(0, 0, 60, 10), PANEL, radius=0)
    canvas.box(Box(0, 0, 60 * share, 10), _INKS[0], radius=0)
    return canvas.finish(60, 10, f"{share:.0%}")


def rates(rows: Mapping[str, Sequence[Estimate]], title: str) -> str:
    """For each row, a share with its interval in each game."""
    canvas, y, left, width = Canvas(), 8, 80, 214
    ticks = _ticks(0, max(each.high for row in rows.values() for each in row), 0.1)
    bottom = y + sum(16 * len(row) + 12 for row in rows.values())
    for tick in ticks:
        x = left + width * tick / ticks[-1]
        canvas.path(f"M{x:.1f} 0V{bottom}", PANEL if tick else FAINT, 1)
        _text(canvas, x, bottom + 12, f"{tick:.0%}", "middle")
    for name, row in rows.items():
        _text(canvas, 0, y + 8 * len(row), name, "start", INK)
        for game, each in enumerate(row):
            low, mean, high = (
                left + width * n / ticks[-1] for n in (each.low, each.mean, each.high)
            )
            canvas.path(f"M{low:.1f} {y + 8}H{high:.1f}", _INKS[game])
            _marker(canvas, mean, y + 8, game)
            _text(canvas, _WIDTH - 2, y + 8, f"{each.mean:.0%}", "end", _INKS[game])
            y += 16
        y += 12
    return canvas.finish(_WIDTH, bottom + 24, title)


def spread(counts: Sequence[Mapping[int, int]], unit: str, title: str) -> str:
    """How often each game's values fall in each of a few equal ranges."""
    low, high = min(map(min, counts)), max(map(max, counts))
    size = math.ceil(_step((high - low + 1) / _MOST_BINS, 1))
    lines = []
    for each in counts:
        bins = Counter[int]()
        for value, count in each.items():
            bins[value // size] += count
        numbers = range(low // size, high // size + 1)
        lines.append([(n * size + (size - 1) / 2, bins[n] / bins.total()) for n in numbers])
    unit += f", in steps of {size:,}" * (size > 1)
    return _plot(lines, title, unit, (",.0f", 1), (".0%", 0.01))


def course(leads: Sequence[Sequence[float]], title: str) -> str:
    """Each game's values at equal steps from its start to its end."""
    lines = [[(n / (len(each) - 1), lead) for n, lead in enumerate(each)] for each in leads]
    return _plot(lines, title, "of the game played", (".0%", 0.25), ("zg", 0.1))


def _plot(
    lines: Sequence[Sequence[_Point]],
    title: str,
    unit: str,
    x_axis: tuple[str, float],
    y_axis: tuple[str, float],
) -> str:
    """An axis is the format of its numbers, and the least step between them."""
    (x_style, x_step), (y_style, y_step) = x_axis, y_axis
    canvas, (left, top, width, height) = Canvas(), _PLOT
    xs, ys = zip(*(point for line in lines for point in line), strict=True)
    across, up = _ticks(min(xs), max(xs), x_step), _ticks(min(0, *ys), max(0, *ys), y_step)

    def place(x: float, y: float) -> _Point:
        return (
            left + width * (x - across[0]) / (across[-1] - across[0]),
            top + height * (up[-1] - y) / (up[-1] - up[0]),
        )

    for tick in up:
        _, y = place(0, tick)
        canvas.path(f"M{left} {y:.1f}h{width}", PANEL if tick else FAINT, 1)
        _text(canvas, left - 8, y, format(tick, y_style), "end")
    for tick in across:
        _text(canvas, place(tick, 0)[0], top + height + 14, format(tick, x_style), "middle")
    _text(canvas, left + width / 2, top + height + 32, unit, "middle")
    for game, line in reversed([*enumerate(lines)]):
        _line(canvas, points := [place(*point) for point in line], game)
        for point in points:
            _marker(canvas, *point, game)
    return canvas.finish(_WIDTH, int(top + height + 42), title)


def _step(least: float, smallest: float) -> float:
    """The first round number that is large enough."""
    if least <= smallest:
        return smallest
    power = 10.0 ** math.floor(math.log10(least))
    return next(n * power for n in (1, 2, 5, 10) if n * power >= least)


def _ticks(low: float, high: float, smallest: float) -> list[float]:
    """Two or more round numbers that span a range."""
    step = _step((high - low) / 5, smallest)
    first = math.floor(low / step)
    return [n * step for n in range(first, max(math.ceil(high / step), first + 1) + 1)]


def _line(canvas: Canvas, points: Sequence[_Point], game: int) -> None:
    if steps := "L".join(f"{x:.1f} {y:.1f}" for x, y in points):
        canvas.path(f"M{steps}", _INKS[game], stroke_dasharray="5 3" if game else None)


def _marker(canvas: Canvas, x: float, y: float, game: int) -> None:
    if game:
        canvas.box(Box.around(x, y, 8), WHITE, _INKS[game], radius=0)
    else:
        canvas.disc(x, y, 3.5, _INKS[game])


def _text(canvas: Canvas, x: float, y: float, text: str, anchor: str, fill: str = MUTED) -> None:
    canvas.shape("text", text, x=x, y=y + 4, font_size=12, fill=fill, text_anchor=anchor)
