"""Reason codes: each is a message template, whose fields are the violation's details."""

import enum
import string
from collections.abc import Mapping, Sequence
from typing import Any

from boardrules.core.errors import Violation
from boardrules.core.values import CHANCE

_NUMBER_WORDS = ("none", "one", "two", "three", "four", "five", "six", "seven")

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
    return dict[object, str](enumerate(_NUMBER_WORDS)).get(number, str(number))


class _Wording(string.Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        if isinstance(value, list):
            if format_spec == "seats":
                return listed([seat_name(seat) for seat in value], "and")
            return listed(value, "and" if format_spec in ("and", "counts") else "or")
        if format_spec == "seat":
            return seat_name(value)
        if format_spec == "word":
            return in_words(value)
        return str(value)


class Template(str):
    """A message with more to it than its text. Make one with ``says``."""

    plural: str | None
    by: str | None
    extra: Mapping[str, object]


def says(text: str, plural: str | None = None, /, by: str | None = None, **extra: object) -> str:
    """A template with ``extra`` details of these types, beyond its fields or in place of theirs.

    With a ``plural``, ``text`` is for when the detail named in ``by`` is 1, or a list of one.
    """
    template = Template(text)
    template.plural, template.by, template.extra = plural, by, extra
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

    @property
    def code(self) -> str:
        return self.name.lower()

    def __call__(self, **details: object) -> Violation:
        return Violation(
            self.code, _Wording().format(form_of(self.value, details), **details), details
        )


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
    ONLY_FOR_LOOKING = "dice or cards are due here, which the seed decides; rewind to another move"
    NOT_A_TARGET = says("that cannot be chosen now", target=str)
