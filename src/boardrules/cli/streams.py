"""Standard streams that lack a letter, are full, or are gone."""

import codecs
import contextlib
import io
import os
import sys
from typing import TextIO

_LENIENT = "boardrules.lenient"


def make_lenient() -> None:
    """Not every terminal can write or read "Méga"."""
    codecs.register_error(_LENIENT, _stand_in)
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper) and stream.errors in ("strict", "surrogateescape"):
            stream.reconfigure(errors=_LENIENT)


def _stand_in(error: UnicodeError) -> tuple[str | bytes, int]:
    """The bytes of a file's name pass as they are; a letter that is missing becomes ``?``."""
    try:
        return codecs.lookup_error("surrogateescape")(error)  # type: ignore[arg-type]
    except UnicodeError:
        return codecs.replace_errors(error)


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
