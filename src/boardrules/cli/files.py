"""Reading and writing records on disk, and keeping a game short enough to be read again."""

import bisect
import contextlib
import sys
from pathlib import Path
from typing import Final

from boardrules.core import records
from boardrules.core.errors import BoardRulesError, InvalidRecord
from boardrules.core.files import write_whole
from boardrules.core.match import Match

TOO_LONG: Final = (
    f"the game cannot go on, because a saved one holds at most {records.MAX_MOVES:,} moves "
    f"and {records.MAX_BYTES >> 20} MB"
)


def read(name: str) -> bytes:
    """A file, or standard input for ``-``; just enough of it to tell that it is too large."""
    try:
        if name == "-":
            return sys.stdin.buffer.read(records.MAX_BYTES + 1)
        with open(name, "rb") as file:
            return file.read(records.MAX_BYTES + 1)
    except OSError as error:
        raise BoardRulesError(f"cannot read {name}: {error.strerror}") from None


def write(path: Path, text: str, *, replace: bool) -> bool:
    """Save a record, which holds secrets. Gives ``False`` if it exists and may not be replaced."""
    return write_whole(path, f"{text}\n".encode(), replace=replace, private=True)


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
