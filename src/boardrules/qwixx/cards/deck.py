"""The cards, written like ``r4``: a colour's letter, or ``j`` for a joker, and a number."""

from collections.abc import Iterable
from typing import Final

from boardrules.qwixx._sheet.actions import COLOURS, Colour

NUMBERS: Final = range(2, 13)
JOKER: Final = "j"
WITH_JOKERS: Final = tuple(f"{letter}{number}" for letter in "rygbj" for number in NUMBERS)
PLAIN: Final = tuple(card for card in WITH_JOKERS if card[0] != JOKER)
NUMBER_OF: Final = {card: int(card[1:]) for card in WITH_JOKERS}

_ORDER: Final = {card: index for index, card in enumerate(WITH_JOKERS)}


def in_order(cards: Iterable[str]) -> tuple[str, ...]:
    """Cards as they are listed: by colour, then by number."""
    return tuple(sorted(cards, key=_ORDER.__getitem__))


def backs(cards: tuple[str, ...]) -> tuple[int, ...]:
    """What the backs show. They are sorted afresh, since the order by colour is a secret."""
    return tuple(sorted(map(NUMBER_OF.__getitem__, cards)))


def colours_of(cards: tuple[str, ...]) -> list[Colour]:
    """The colours among these cards; jokers alone have every colour."""
    letters = {card[0] for card in cards}
    return [colour for colour in COLOURS if colour[0] in letters] or list(COLOURS)
