"""What every parser of notation shares."""

import re

from boardrules.core.errors import BoardRulesError, IllegalAction
from boardrules.core.reasons import SharedReason
from boardrules.core.validation import shown

MAX_NOTATION = 200

_ARROWS = (("<->", "<>"), ("->", ">"), ("↔", "<>"), ("→", ">"), ("\N{EN DASH}", "-"), (",", " "))
_SPACE_AT_SIGN = re.compile(" (?=[-+<=>])|(?<=[-+<=>]) ")


def unreadable(given: object, hint: str) -> IllegalAction:
    """The error for something that is not a move at all."""
    return IllegalAction(SharedReason.BAD_NOTATION(given=shown(given), hint=hint))


def impossible_parts(parts: object) -> BoardRulesError:
    """The error for parts that no outcome of a chance event is made of."""
    return BoardRulesError(f"no outcome of this event has the parts {shown(parts)}")


def tidy(text: str) -> str:
    """``text`` in lower case, with plain arrows, no commas, and spaces only between words."""
    if len(text) > MAX_NOTATION:
        raise unreadable(text, f"a move has at most {MAX_NOTATION} characters")
    if not text.isascii():
        import unicodedata

        text = unicodedata.normalize("NFC", text)
    for typed, plain in _ARROWS:
        text = text.replace(typed, plain)
    return _SPACE_AT_SIGN.sub("", " ".join(text.lower().split()))


def numbered(line: str) -> list[tuple[str, int]]:
    """The names and numbers of a tidy line like ``w1 w4 red-2``, or nothing if it is not one.

    A number without a name has the one before it, as in ``red 4 5``.
    """
    found: list[tuple[str, int]] = []
    for name, number, other in re.findall(r"([^\W0-9]*)[- ]?([0-9]+) ?|(.)", line):
        if other or not (name or found):
            return []
        found.append((name or found[-1][0], int(number)))
    return found
