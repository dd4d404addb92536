"""JSON with only the numbers that every language reads alike."""

import json
import math
import re
from typing import Any, Final, NoReturn

MAX_EXACT: Final = 2**53 - 1  # the largest whole number that JavaScript holds exactly
_MAY_BE_INEXACT: Final = re.compile("[0-9]{16}|Infinity|NaN")


def _number(text: str) -> float:
    """Some languages write 2 as 2.0."""
    number = float(text)
    return int(number) if number.is_integer() and abs(number) <= MAX_EXACT else number


def _not_json(word: str) -> NoReturn:
    raise ValueError(f"JSON has no {word}")


_DECODER: Final = json.JSONDecoder(parse_float=_number, parse_constant=_not_json)


def read(text: str) -> Any:
    """The data in this JSON; raises ``ValueError``."""
    return _DECODER.decode(text)


def written(data: object) -> str:
    """One line of ASCII. It is looked through only if its text may hold an inexact number."""
    text = json.dumps(data)
    return json.dumps(_exact(data)) if _MAY_BE_INEXACT.search(text) else text


def is_exact(data: object) -> bool:
    """Whether ``written`` leaves every number as it is."""
    return written(data) == json.dumps(data)


def _exact(value: object) -> object:
    """With text for a whole number that JavaScript would round, and ``null`` for no bound."""
    if isinstance(value, dict):
        return {key: _exact(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [*map(_exact, value)]
    if isinstance(value, float) and not math.isfinite(value):
        return None
    return str(value) if isinstance(value, int) and abs(value) > MAX_EXACT else value
