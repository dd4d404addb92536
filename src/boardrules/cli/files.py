"""Reading and writing records on disk, and keeping a game short enough to be read again."""

import bisect
import contextlib
import os
import re
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Final

import attrs

from boardrules import catalog
from boardrules.catalog.loading import play_through
from boardrules.cli.arguments import game_in, options_in, own_rules
from boardrules.core import records
from boardrules.core.errors import BoardRulesError, InvalidRecord
from boardrules.core.files import write_whole
from boardrules.core.match import Match
from boardrules.core.validation import shown

TOO_LONG: Final = (
    f"the game cannot go on, because a saved one holds at most {records.MAX_MOVES:,} moves "
    f"and {records.MAX_BYTES >> 20} MB"
)


def read(name: str) -> records.Record:
    """The record in a file, or in standard input for ``-``."""
    enough = records.MAX_BYTES + 1  # to tell that it is too large
    try:
        if name == "-":
            return records.read(sys.stdin.buffer.read(enough))
        with open(name, "rb") as file:
            return records.read(file.read(enough))
    except OSError as error:
        raise BoardRulesError(f"cannot read {name}: {error.strerror}") from None


def replayed(record: records.Record, name: str | None, pairs: Sequence[str]) -> Match:
    """The record's match, with the game and the rules that ``--game`` and ``--option`` name."""
    game = None if name is None else game_in(name)
    if game is not None and not re.match(catalog.name_pattern(game.name), record.game):
        raise InvalidRecord(f"the record is a game of {shown(record.game)}, not of {game.name}")
    if pairs:
        game = game or catalog.spec_named(record.game)
        if own_rules(game, pairs) != [*pairs]:
            raise BoardRulesError(
                "a saved game keeps its options, so --option can only give a rule as MODULE:NAME"
            )
        options = {**record.options, **options_in(game, pairs)}
        game = play_through(attrs.evolve(record, options=options, moves=()), game).rules
    try:
        return play_through(record, game)
    except InvalidRecord as error:
        says_how = game is None and record.variant is not None and record.variant["functions"]
        if error.move is not None or pairs or says_how:
            raise
        raise InvalidRecord(
            f"{error}; a game of your own needs --game MODULE:NAME, "
            "and a rule of your own --option K=MODULE:NAME"
        ) from None


def write(path: Path, text: str, *, replace: bool) -> bool:
    """Save a record, which holds secrets. Gives ``False`` if it exists and may not be replaced."""
    return write_whole(path, f"{text}\n".encode(), replace=replace, private=True)


def check_writable(name: str) -> None:
    """Find out before a long wait, and not after it, that its result cannot be saved."""
    try:
        target = Path(os.path.realpath(name))
        with contextlib.suppress(FileNotFoundError):
            target.stat()  # which refuses a name that is too long
        tempfile.TemporaryFile(dir=target.parent).close()
    except OSError as error:
        raise BoardRulesError(f"cannot save {name}: {error.strerror}") from None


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
