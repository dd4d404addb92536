"""Keeping a game short enough for a file that can be read again."""

import bisect
import contextlib
from typing import Final

from boardrules.core import records
from boardrules.core.errors import BoardRulesError, InvalidRecord
from boardrules.core.match import Match

FULL: Final = (
    f"the game cannot go on, because a saved one holds at most {records.MAX_MOVES:,} moves "
    f"and {records.MAX_BYTES >> 20} MB"
)


def fits(game: Match) -> bool:
    """Whether the game can be saved. This takes as long as writing its record."""
    try:
        return len(game.to_json()) < records.MAX_BYTES  # the file ends with a newline
    except InvalidRecord:
        return False


def cut_to_fit(game: Match) -> Match:
    """The game itself, or else as it last stood when it could be saved."""
    if fits(game):
        return game
    earlier = [game]
    with contextlib.suppress(BoardRulesError):  # at the start
        while True:
            earlier.append(earlier[-1].undo())
    return earlier[bisect.bisect_left(earlier, True, hi=len(earlier) - 1, key=fits)]
