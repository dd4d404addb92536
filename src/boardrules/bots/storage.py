"""A learnt bot's file: one JSON object, compressed with gzip, whose checksum shows any damage."""

import gzip
import json
import math
import os
import zlib
from collections.abc import Mapping
from typing import Any, Final

from boardrules.core.errors import BoardRulesError
from boardrules.core.files import write_whole
from boardrules.core.validation import shown

FORMAT: Final = 1
_KIND: Final = "boardrules bot"
_MOST_BYTES: Final = 8 << 20  # of the JSON, which is some 30 times a usual bot's


def write(path: str | os.PathLike[str], fields: Mapping[str, object]) -> None:
    """Write a file with these fields, whole or not at all."""
    text = json.dumps({"kind": _KIND, "format": FORMAT, **fields}, separators=(",", ":"))
    if len(text) > _MOST_BYTES:
        raise BoardRulesError(f"cannot save {path}: a bot can have at most 8 MB as JSON")
    write_whole(_checked(path), gzip.compress(text.encode(), mtime=0))


def read(path: str | os.PathLike[str]) -> dict[str, Any]:
    """The fields of a file, which are not checked yet."""
    try:
        with gzip.open(_checked(path)) as file:
            text = file.read(_MOST_BYTES + 1)
        if len(text) > _MOST_BYTES:
            raise BoardRulesError(f"{path} is too large: a bot has at most 8 MB as JSON")
        fields = json.loads(text)
    except BoardRulesError:
        raise
    except (gzip.BadGzipFile, EOFError, zlib.error, ValueError, RecursionError) as error:
        raise damaged(path, error) from None
    except OSError as error:
        raise BoardRulesError(f"cannot read {path}: {error.strerror}") from None
    if not isinstance(fields, dict) or fields.get("kind") != _KIND:
        raise damaged(path, "it holds other data")
    if (found := fields.get("format")) != FORMAT:
        raise BoardRulesError(f"{path} has format {shown(found)}, which needs a newer boardrules")
    return fields


def damaged(path: object, why: object) -> BoardRulesError:
    """The error for a file that ``save`` did not write like this."""
    return BoardRulesError(f"{path} is damaged, or is not the file of a learnt bot: {why}")


def number(value: Any) -> float:
    """A finite number of the file."""
    if type(value) not in (int, float) or not math.isfinite(value):
        raise ValueError(f"{shown(value)} is no finite number")
    return float(value)


def _checked(path: str | os.PathLike[str]) -> str:
    if not isinstance(path, str | os.PathLike):
        raise BoardRulesError(f"path must be the name of a file, not {shown(path)}")
    return os.fspath(path)
