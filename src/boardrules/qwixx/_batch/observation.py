"""Observations. This is the batched twin of ``_dice.encoding``; a test ties the two."""

from collections.abc import Iterator
from typing import Final

import numpy as np

from boardrules.qwixx._batch.games import Games
from boardrules.qwixx._batch.tables import FACES, SIDES, Array

# Of the encoding's nine steps, those that a batch stops at: white, colour and over.
_STEPS: Final = np.eye(9, dtype=bool)[[4, 5, 8]]
_FACE: Final = np.eye(FACES, SIDES, -1, bool)


def observe(games: Games) -> Array:
    """What each game's ``seat`` sees. It is put together in bytes, which is faster than floats."""
    players, seats = games.players, np.arange(games.players)
    # By the viewer: the seats from its own on, and which of them answer before it.
    order = (seats[:, None] + seats) % players
    earlier = order < seats[:, None]
    pads = [games.first_pad + column.take(games.seat) for column in order.T]

    # A seat that is asked has no sealed answer, so the last block stays blank.
    bits, start = np.zeros((games.count, _size(games)), np.uint8), 0
    for block in _up_to_penalties(games, pads):
        start = _put(bits, start, block)
    in_white_step = ~(games.in_colour_step | games.done)
    _put(bits, start + players, earlier.take(games.seat * in_white_step, 0))
    seen = bits.astype(np.float32)
    for column, each in enumerate(pads, start):
        seen[:, column] = games.penalties.take(each) / games.tables.table.penalties_to_end
    return seen


def _size(games: Games) -> int:
    cells, rows = games.tables.passing, len(games.tables.grid.lines)
    per_seat = 2 * cells + rows + 3  # and whether it is active, its penalties, whether it answered
    return len(_STEPS.T) + 1 + len(games.dice.T) * SIDES + games.players * per_seat + cells + 1


def _up_to_penalties(games: Games, pads: list[Array]) -> Iterator[Array]:
    tables = games.tables
    yield _STEPS.take(games.in_colour_step + 2 * games.done, 0)
    yield np.eye(games.players, dtype=bool).take(games.active - games.seat, 0)
    yield games.has_crossed[:, None]
    yield _FACE.take(games.dice, 0).reshape(games.count, -1)
    for each in pads:
        yield games.crossed.take(each, 0)[:, : tables.passing]
    for each in pads:
        cells = games.open.take(each, 0)
        if len(tables.bonus):
            cells[:, tables.bonus] &= games.bonus_beside(games.crossed.take(each, 0))
        yield cells[:, : tables.passing]
    yield np.tile(tables.locked, games.players).take(games.locked, 0)


def _put(bits: Array, start: int, block: Array) -> int:
    """Copy a block in, and say where it ends. NumPy copies a short row faster as one item."""
    width: int = block.shape[1]
    end, row = start + width, f"V{width}"
    bits[:, start:end].view(row)[:] = block.view(row)
    return end
