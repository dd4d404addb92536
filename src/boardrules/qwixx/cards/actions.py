"""The actions of the card game, and their notation."""

import functools
import re
from typing import TypeAlias

import attrs

from boardrules.core.values import CanonicalAction
from boardrules.kit.notation import numbered, several, short_name, tidy, whole, word
from boardrules.qwixx._sheet import actions
from boardrules.qwixx._sheet.actions import COLOURS, Colour, Cross, Pass, colour_of
from boardrules.qwixx.cards.deck import WITH_JOKERS

DESCENDING = ("green", "blue")
_HINT = "write a move like 'take 1', 'play r4 r5', 'red 4', 'red 4 5' or 'pass'"


def _as_listed(cards: tuple[str, ...]) -> tuple[str, ...]:
    return several(cards, word, WITH_JOKERS.index)


@attrs.frozen
class Take(CanonicalAction):
    """Take the card in this slot of the display, from 1 to 4: ``take 2``."""

    slot: int = attrs.field(converter=whole)

    def __str__(self) -> str:
        return f"take {self.slot}"


@attrs.frozen
class Play(CanonicalAction):
    """Play one to three cards of one colour: ``play r4 r5 j7``."""

    cards: tuple[str, ...] = attrs.field(converter=_as_listed)

    def __str__(self) -> str:
        return " ".join(("play", *self.cards))


@attrs.frozen
class CrossSeveral(CanonicalAction):
    """Cross two or three played numbers, in row order: ``red 4 5 7``. One is a ``Cross``."""

    colour: Colour
    numbers: tuple[int, ...]

    def __attrs_post_init__(self) -> None:
        colour = colour_of(self.colour)
        numbers = several(self.numbers, whole, lambda n: -n if colour in DESCENDING else n)
        object.__setattr__(self, "colour", colour)
        object.__setattr__(self, "numbers", numbers)

    def __str__(self) -> str:
        return " ".join((self.colour, *map(str, self.numbers)))


Action: TypeAlias = Take | Play | Cross | CrossSeveral | Pass


@functools.lru_cache(maxsize=1 << 12)  # a server reads the same moves at every load
def parse(text: str) -> Action:
    """Any action of the card game."""
    line = tidy(text)
    if found := re.fullmatch(r"take ?([0-9]+)", line):
        return Take(int(found[1]))
    cards = [f"{short_name(name)}{number}" for name, number in numbered(line.removeprefix("play "))]
    if cards and line.startswith("play ") and set(cards) <= set(WITH_JOKERS):
        return Play(tuple(cards))
    names, numbers = zip(*numbered(line) or [("", 0)], strict=True)
    colour, *others = {colour_of(name) for name in names}
    if len(numbers) > 1 and colour in COLOURS and not others:
        return CrossSeveral(colour, numbers)
    return actions.parse(text, _HINT)
