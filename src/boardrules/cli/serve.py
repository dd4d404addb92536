"""``boardrules serve``: an engine that reads a request a line, and writes a reply a line."""

import argparse
import contextlib
import os
from collections.abc import Iterator
from typing import BinaryIO, Final

from boardrules.cli.arguments import bot_in, game_in
from boardrules.core.errors import BoardRulesError
from boardrules.core.validation import shown
from boardrules.engine.requests import MAX_LINE
from boardrules.engine.rpc import Engine

_STDERR: Final = 2
_STREAMS: Final = (0, 1, _STDERR)


def serve_command(args: argparse.Namespace) -> int:
    """Answer until the input ends or the reader has gone."""
    # A user's code may print or read, also as it is imported, so it gets other streams.
    while (nothing := os.open(os.devnull, os.O_RDWR)) <= _STDERR:
        pass  # that has filled the place of a stream that was closed
    reading, writing, errors = map(os.dup, _STREAMS)
    for descriptor in _STREAMS:
        os.dup2(nothing, descriptor)
    try:
        engine = Engine(map(game_in, args.game), dict(map(_named_bot, args.bot)))
        with (
            contextlib.suppress(ConnectionError),
            open(reading, "rb") as source,
            open(writing, "wb") as sink,
        ):
            for line in _lines(source):
                if (reply := engine.handle(line)) is not None:
                    sink.write(reply.encode() + b"\n")
                    sink.flush()
    except BaseException:
        os.dup2(errors, _STDERR)  # to say why the engine cannot start or go on
        raise
    return 0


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
