"""Reason codes: each is a message template, whose fields are the violation's details."""

import enum
import functools
import re
import string
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Final

from boardrules.core.errors import BoardRulesError, Violation
from boardrules.core.values import CHANCE

FIELD: Final = re.compile(r"\{(\w+)(?::([^{}]*))?\}")

_NUMBER_WORDS: Final = dict[object, str](
    enumerate(("none", "one", "two", "three", "four", "five", "six", "seven"))
)

# A field's format spec says how it is worded, and so which type it has.
_DETAIL_TYPES: dict[str, object] = {
    "": str,
    "term": str,
    "d": int,
    "word": int,
    "seat": int,
    "seats": list[int],
    "list": list[str],
    "or": list[str],
    "quoted": list[str | None],
    "and": list[str],
    "numbers": list[int],
    "counts": list[int],
}


def listed(items: Sequence[object], last_word: str) -> str:
    """``a, b or c``."""
    if not items:
        return "nothing"
    *first, last = map(str, items)
    return f"{', '.join(first)} {last_word} {last}" if first else last


def seat_name(seat: object) -> str:
    """``seat 2``, or ``chance``."""
    return "chance" if seat == CHANCE else f"seat {seat}"


def in_words(number: object) -> str:
    """A small number as a word."""
    return _NUMBER_WORDS.get(number) or str(number)


# How a refusal words a field with this format spec. Any other field is written as it is.
_IN_ENGLISH: Final[Mapping[str, Callable[[Any], str]]] = {
    "word": in_words,
    "seat": seat_name,
    "quoted": lambda choices: listed([*map(repr, choices)], "or"),
    "seats": lambda seats: listed([*map(seat_name, seats)], "and"),
    **dict.fromkeys(("and", "counts"), lambda items: listed(items, "and")),
    **dict.fromkeys(("or", "numbers", "list"), lambda items: listed(items, "or")),
}


def in_english(template: str, details: Mapping[str, Any]) -> str:
    """The message of a refusal: its template, filled in with notation and seat numbers."""
    text, wordings = _parsed(template)
    if wordings:
        details = {**details, **{field: word(details[field]) for field, word in wordings}}
    return text.format_map(details)


@functools.lru_cache(maxsize=1 << 10)
def _parsed(template: str) -> tuple[str, list[tuple[str, Callable[[Any], str]]]]:
    """A template without its format specs, and the fields that need wording."""
    specs = FIELD.findall(template)
    wordings = [(field, _IN_ENGLISH[spec]) for field, spec in specs if spec in _IN_ENGLISH]
    return FIELD.sub(r"{\1}", template), wordings


class Template(str):
    """A message with a plural form, or with details that its text leaves out. See ``message``."""

    plural: str | None
    by: str | None
    extra: Mapping[str, object]


class Verbatim(str):
    """A user's own word, such as the name of a rule. It is neither translated nor filled in."""


def message(text: str, plural: str | None = None, /, by: str | None = None, **types: object) -> str:
    """A message for a game's ``MESSAGES`` that has a plural form, or details beyond its fields.

    With a ``plural``, ``text`` is for when the detail named in ``by`` is 1, or a list of one.
    ``types`` gives the type of each detail that the text leaves out, or that can be ``None``.

    >>> drew = message("{seat:seat} draws a card", "{seat:seat} draws {n:d} cards", by="n")
    """
    if (plural is None) != (by is None):
        raise BoardRulesError("a message needs both a plural and by=, or neither")
    template = Template(text)
    template.plural, template.by, template.extra = plural, by, types
    return template


def count_in(template: str, details: Mapping[str, Any]) -> int:
    """The number that chooses between a template's singular and its plural."""
    count = details[by] if (by := getattr(template, "by", None)) else 1
    return count if isinstance(count, int) else len(count)


def form_of(template: str, details: Mapping[str, Any]) -> str:
    """The English singular or plural, as these details need it."""
    return template if count_in(template, details) == 1 else str(getattr(template, "plural", ""))


class Reasons(enum.Enum):
    """A set of reasons. Calling a member with its details gives the ``Violation``."""

    _value_: str

    def __init__(self, template: str) -> None:
        self.code = self._name_.lower()

    def __call__(self, **details: object) -> Violation:
        return Violation(self.code, in_english(self._value_, details), details)


def messages_of(*groups: type[Reasons]) -> dict[str, str]:
    """The template of each of these reasons, by its code."""
    return {reason.code: reason.value for group in groups for reason in group}


def details_in(template: str) -> dict[str, object]:
    """The name and type of each detail."""
    fields = string.Formatter().parse(template + (getattr(template, "plural", None) or ""))
    named = {name: _DETAIL_TYPES.get(spec or "", object) for _, name, spec, _ in fields if name}
    return {**named, **getattr(template, "extra", {})}


class SharedReason(Reasons):
    """Refusals that any game can give."""

    BAD_NOTATION = "cannot read {given} as a move: {hint:term}"
    UNKNOWN_SEAT = "{given} is not a seat that can move; the seats are {seats:numbers}"
    NOT_YOUR_TURN = "it is not the turn of {seat:seat}; the game is waiting for {actors:seats}"
    STALE_MOVE = "this move answers prompt {given}, but the game is at prompt {current:d}"
    GAME_OVER = "the game is over; no more moves can be made"
    WRONG_DICE = "the dice to roll are {dice:and}, once each"
    NO_SUCH_FACE = "there is no {die:term}; a die shows 1 to {sides:d}"
    WRONG_CARD_COUNT = "the number of cards to draw is {count:d}, not {given:d}"
    NOT_IN_PILE = "the pile cannot give that many of {card:term}; it holds {left:word}"
    NO_UNSEEN_CARDS = "this game cannot be kept with unseen cards; name each card in place of its ?"
    UNSEEN_NEEDS_MANUAL = "unseen cards, written ?, need hand-entered chance"
    NOTHING_TO_RETRACT = "{seat:seat} has no sealed answer to take back"
    ALREADY_LEFT = "{seat:seat} has left already"
    HOUSE_RULE = "{why}"
    ONLY_FOR_LOOKING = "dice or cards are due here, which the seed decides; rewind to another move"
    NOT_A_TARGET = message("that cannot be chosen now", target=str)
