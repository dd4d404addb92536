"""Reading and writing records on disk."""

import os
import sys
import tempfile
from pathlib import Path

from boardrules.core.errors import BoardRulesError
from boardrules.core.records import MAX_BYTES


def read(name: str) -> bytes:
    """A file, or standard input for ``-``; just enough of it to tell that it is too large."""
    try:
        if name == "-":
            return sys.stdin.buffer.read(MAX_BYTES + 1)
        with open(name, "rb") as file:
            return file.read(MAX_BYTES + 1)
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
