"""Reading and writing records on disk, and keeping a game short enough to be read again."""

import bisect
import contextlib
import os
import sys
import tempfile
from pathlib import Path
from typing import Final

from boardrules.core import records
from boardrules.core.errors import BoardRulesError, InvalidRecord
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
    """Write a file whole or not at all. Gives ``False`` if it exists and may not be replaced."""
    try:
        target = path.resolve() if replace else path
        handle, draft = tempfile.mkstemp(prefix=".boardrules-", dir=target.parent)
        try:
            with open(handle, "w", encoding="utf-8", newline="\n") as file:
                file.write(text + "\n")
                file.flush()
                os.fsync(handle)
            if replace:
                os.replace(draft, target)
                return True
            return _add(draft, target)
        finally:
            Path(draft).unlink(missing_ok=True)
    except (OSError, ValueError) as error:
        raise BoardRulesError(f"cannot save {path}: {getattr(error, 'strerror', error)}") from None


def _add(draft: str, target: Path) -> bool:
    try:
        os.link(draft, target)  # unlike a rename, this never replaces a file
    except OSError:  # the name is taken, or this file system has no links
        if os.path.lexists(target):
            return False
        os.rename(draft, target)
    return True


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
