"""A solution's file: a signature, two versions, a SHA-256 digest, and 32-bit floats."""

import hashlib
import os
import struct
from typing import Final

from boardrules.core.errors import BoardRulesError
from boardrules.core.files import write_whole
from boardrules.core.validation import shown
from boardrules.qwixx._dice.rules import DiceRules

_SIGNATURE: Final = b"boardrules qwixx solution\n"
_FORMAT: Final = 1  # rises whenever `Forms` numbers the positions in another way
_HEADER: Final = struct.Struct(f"<{len(_SIGNATURE)}sHH32s")
VALUE: Final = struct.Struct("<f")


def write(path: str | os.PathLike[str], values: bytes) -> None:
    """Write the file whole, or leave what was there."""
    name = _name(path)
    header = _HEADER.pack(_SIGNATURE, _FORMAT, DiceRules.revision, hashlib.sha256(values).digest())
    write_whole(name, header + values)


def read(path: str | os.PathLike[str], positions: int) -> bytes:
    """The values of a file that has this many."""
    name, size = _name(path), positions * VALUE.size
    try:
        with open(name, "rb") as file:
            header, values = file.read(_HEADER.size), file.read(size + 1)
    except (OSError, ValueError) as error:
        raise BoardRulesError(f"cannot read {name}: {getattr(error, 'strerror', error)}") from None
    if not _SIGNATURE.startswith(header[: len(_SIGNATURE)]):
        raise BoardRulesError(f"{name} is not a solution of Qwixx")
    if fault := _fault(header, values, size):
        raise BoardRulesError(f"{name} {fault}; solve the game again")
    return values


def _fault(header: bytes, values: bytes, size: int) -> str | None:
    short = f"is cut short: it has {len(header) + len(values):,} of {_HEADER.size + size:,} bytes"
    if len(header) < _HEADER.size:
        return short
    _, version, revision, digest = _HEADER.unpack(header)
    if (version, revision) != (_FORMAT, DiceRules.revision):
        return (
            f"is of another version: format {version} for revision {revision} of the rules, "
            f"where this boardrules reads format {_FORMAT} for revision {DiceRules.revision}"
        )
    if len(values) < size:
        return short
    if len(values) > size or hashlib.sha256(values).digest() != digest:
        return "is damaged: its values do not match their checksum"
    return None


def _name(path: object) -> str:
    if not isinstance(path, str | os.PathLike):  # `open` would take a number for a descriptor
        raise BoardRulesError(f"path must be a file's name, not {shown(path)}")
    return os.fsdecode(path)
