"""Reading moves as people type them, and keeping the fields of an action in one form.

``check`` reads an action by its notation, so it takes ``"5"`` for 5 and cards in any order. The
built-in actions convert their fields to that one form, so ``check`` allows exactly the actions
that are ``in legal_actions()``. A converter never raises: ``check`` refuses what it cannot convert.
"""

import re
from collections.abc import Callable, Iterable
from typing import Any, Final, TypeVar, cast

from boardrules.core.errors import BoardRulesError
from boardrules.core.referee import MAX_NOTATION, unreadable
from boardrules.core.validation import shown

_ARROWS = (("<->", "<>"), ("->", ">"), ("↔", "<>"), ("→", ">"), ("\N{EN DASH}", "-"), (",", " "))
_SPACE_AT_SIGN = re.compile(" (?=[-+<=>])|(?<=[-+<=>]) ")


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


def _meanings(**words: str) -> dict[str, str]:
    return {
        word: meaning for meaning, others in words.items() for word in (meaning, *others.split())
    }


# A single letter is always the English one, since the g of "gelb" is also that of "grün".
_COLOURS: Final = _meanings(
    white="w blanc blanche wit witte weiß weiss",
    red="r rouge rood rode rot",
    yellow="y jaune geel gele gelb",
    green="g vert verte groen groene grün gruen grun",
    blue="b bleu bleue blauw blauwe blau",
)
_RANKS: Final = _meanings(
    a="ace as aas ass",
    j="jack valet boer bube",
    q="queen dame vrouw",
    k="king roi heer koning könig koenig konig",
)


def colour_named(word: str) -> str:
    """The English name of a colour; any other word stays as it is."""
    return _COLOURS.get(word, word)


def short_name(word: str) -> str:
    """The letter of a colour, or of a joker among colours; any other word stays as it is."""
    return "j" if word == "joker" else _COLOURS[word][0] if word in _COLOURS else word


def rank_named(word: str) -> str:
    """The letter of an ace or a picture card, in lower case; any other word stays as it is."""
    return _RANKS.get(word, word)


_T = TypeVar("_T")


def whole(value: int) -> int:
    """5 for ``5.0`` or ``"5"``."""
    if type(value) is int:
        return value
    given: Any = value
    try:
        number = int(given)
        return number if isinstance(given, str) or number == given else value
    except Exception:
        return value


def word(value: _T, spell: Callable[[str], str] = str) -> _T:
    """Text in lower case and without spaces round it, as ``spell`` gives it."""
    return cast(_T, spell(value.strip().lower())) if isinstance(value, str) else value


def several(
    values: Iterable[_T],
    each: Callable[[_T], _T] | None = None,
    key: Callable[[_T], Any] | None = None,
) -> tuple[_T, ...]:
    """A tuple of these values, each converted, and sorted if there is a ``key``."""
    try:
        items = tuple(values if each is None else map(each, values))
    except Exception:
        return cast(tuple[_T, ...], values)
    try:
        return items if key is None else tuple(sorted(items, key=key))
    except Exception:
        return items
