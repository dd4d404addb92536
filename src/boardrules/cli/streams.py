"""Standard streams that lack a letter, are full, or are gone."""

import contextlib
import io
import os
import sys
from typing import TextIO


def make_lenient() -> None:
    """Not every terminal can write or read "Méga"."""
    for stream, errors in ((sys.stdin, "surrogateescape"), (sys.stdout, "replace")):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def try_print(text: str, stream: TextIO) -> OSError | None:
    """Print last words. If that fails, give the error and discard all that the stream is sent."""
    try:
        print(text, end="", file=stream, flush=True)
    except OSError as error:
        discard(stream)
        return error
    return None


def discard(stream: TextIO) -> None:
    """Keep Python from trying again, and complaining, when it exits."""
    with contextlib.suppress(OSError), open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())


def is_watched() -> bool:
    """Whether standard error is a terminal, where a progress bar belongs."""
    return bool(sys.stderr and sys.stderr.isatty())
