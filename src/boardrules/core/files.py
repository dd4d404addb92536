"""Writing a file whole or not at all."""

import contextlib
import functools
import os
from pathlib import Path

from boardrules.core.errors import BoardRulesError


def write_whole(
    path: str | os.PathLike[str], content: bytes, *, replace: bool = True, private: bool = False
) -> bool:
    """Write a file, or leave what was there. Gives ``False`` if it exists and must stay.

    Only its owner can read a ``private`` file.
    """
    opener = functools.partial(os.open, mode=0o600 if private else 0o666)
    try:
        target = Path(os.path.realpath(path) if replace else path)
        if replace and target.exists() and not target.is_file():
            raise ValueError("it is not a regular file")
        draft = target.parent / f".boardrules-{os.urandom(8).hex()}"
        try:
            with open(draft, "xb", opener=opener) as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            if not replace:
                return _add(draft, target)
            os.replace(draft, target)
            return True
        finally:
            with contextlib.suppress(OSError):
                draft.unlink()
    except (OSError, ValueError) as error:
        raise BoardRulesError(f"cannot save {path}: {getattr(error, 'strerror', error)}") from None


def _add(draft: Path, target: Path) -> bool:
    try:
        os.link(draft, target)  # unlike a rename, this never replaces a file
    except OSError:  # the name is taken, or this file system has no links
        if os.path.lexists(target):
            return False
        os.rename(draft, target)
    return True
