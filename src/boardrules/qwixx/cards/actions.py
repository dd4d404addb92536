"""The actions of the card game, and their notation."""

import re
from typing import TypeAlias, cast

import attrs

from boardrules.core.values import BaseAction
from boardrules.kit.notation import tidy
from boardrules.qwixx._sheet import actions
from boardrules.qwixx._sheet.actions import Colour, Cross, Pass
from boardrules.qwixx.cards.deck import in_order

_HINT = "write a move like 'take 1', 'play r4 r5', 'red 4', 'red 4 5' or 'pass'"


@attrs.frozen
class Take(BaseAction):
    """Take the card in this slot of the display, from 1 to 4: ``take 2``."""

    slot: int

    def __str__(self) -> str:
        return f"take {self.slot}"


@attrs.frozen
class Play(BaseAction):
    """Play one to three cards of one colour: ``play r4 r5 j7``."""

    cards: tuple[str, ...]

    def __str__(self) -> str:
        return " ".join(("play", *self.cards))


@attrs.frozen
class CrossSeveral(BaseAction):
    """Cross two or three played numbers, in row order: ``red 4 5 7``. One is a ``Cross``."""

    colour: Colour
    numbers: tuple[int, ...]

    def __str__(self) -> str:
        return " ".join((self.colour, *map(str, self.numbers)))


Action: TypeAlias = Take | Play | Cross | CrossSeveral | Pass


def in_row_order(colour: str, numbers: list[int]) -> tuple[int, ...]:
    """Numbers as their row has them, from the left."""
    return tuple(sorted(numbers, reverse=colour in ("green", "blue")))


def parse(text: str) -> Action:
    """Any action of the card game."""
    line = tidy(text)
    first, *rest = line.split(" ")
    if re.fullmatch(r"take [0-9]+", line):
        return Take(int(rest[0]))
    if re.fullmatch(r"play( [rygbj]([2-9]|1[012]))+", line):
        return Play(in_order(rest))
    if re.fullmatch(r"(red|yellow|green|blue)( [0-9]+){2,}", line):
        return CrossSeveral(cast(Colour, first), in_row_order(first, [int(word) for word in rest]))
    return actions.parse(text, _HINT)
