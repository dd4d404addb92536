"""``boardrules serve``: an engine that reads a request a line, and writes a reply a line."""

import argparse
import contextlib
import os
from collections.abc import Iterator
from typing import BinaryIO

from boardrules.cli.arguments import bot_in, game_in
from boardrules.core.errors import BoardRulesError
from boardrules.core.validation import shown
from boardrules.engine.requests import MAX_LINE
from boardrules.engine.rpc import Engine


def serve_command(args: argparse.Namespace) -> int:
    """Answer until the input ends or the reader has gone."""
    # A user's code may print or read, also as it is imported, so it gets other streams.
    with _taken(0, "rb") as source, contextlib.suppress(BrokenPipeError), _taken(1, "wb") as sink:
        engine = Engine(map(game_in, args.game), dict(map(_named_bot, args.bot)))
        with _taken(2, "wb"):
            for line in _lines(source):
                if (reply := engine.handle(line)) is not None:
                    sink.write(reply.encode() + b"\n")
                    sink.flush()
    return 0


def _taken(descriptor: int, mode: str) -> BinaryIO:
    """A standard stream for us alone. Whoever else uses it gets the null device."""
    own: BinaryIO = open(os.dup(descriptor), mode)  # type: ignore[assignment]  # noqa: SIM115
    with open(os.devnull, mode) as nothing:
        os.dup2(nothing.fileno(), descriptor)
    return own


def _named_bot(pair: str) -> tuple[str, object]:
    name, equals, given = pair.partition("=")
    if not equals:
        raise BoardRulesError(
            f"write a bot as NAME=MODULE:NAME or NAME=FILE.bot, not {shown(pair)}"
        )
    return name, bot_in(given)


def _lines(source: BinaryIO) -> Iterator[bytes]:
    """Of a line that is too long, only enough to tell that."""
    while line := source.readline(MAX_LINE + 1):
        yield line
        while line and not line.endswith(b"\n") and len(line) > MAX_LINE:
            line = source.readline(MAX_LINE + 1)
