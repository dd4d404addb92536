"""Drawing cards as a chance event."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Final, Literal, cast

import attrs

from boardrules.core.causes import Cause
from boardrules.core.errors import IllegalAction
from boardrules.core.reasons import SharedReason
from boardrules.core.referee import MAX_NOTATION, unreadable
from boardrules.core.validation import Problems, shown
from boardrules.core.values import BaseAction
from boardrules.kit.frozen import fast_constructor, without
from boardrules.kit.notation import impossible_parts, numbered, rank_named, short_name, tidy

if TYPE_CHECKING:
    from fractions import Fraction

UNSEEN: Final[Literal["?"]] = "?"


@attrs.frozen
class Draw(BaseAction):
    """The outcome of ``Cards``: the cards drawn, in the order that the pile lists them."""

    cards: tuple[str, ...]

    def __str__(self) -> str:
        return " ".join(("draw", *self.cards))


@attrs.frozen
class Cards:
    """``count`` cards are due from ``pile``, for ``seat`` if they go to one.

    The pile is unordered: it lists its cards in the game's fixed order, equal cards together.
    With ``unseen``, a draw that is entered by hand may have ``?`` for a card that nobody has seen.

    >>> cards = Cards(("A", "7", "7", "K"), count=2)
    >>> print(cards.parse("draw k 7"))
    draw 7 K
    >>> cards.odds(["7"])
    {'A': Fraction(1, 3), '7': Fraction(1, 3), 'K': Fraction(1, 3)}
    """

    pile: tuple[str, ...]
    count: int
    seat: int | None = None
    unseen: bool = attrs.field(default=False, eq=False, repr=False, kw_only=True)

    def __attrs_post_init__(self) -> None:
        problems = Problems()
        problems.words(self.pile, "pile", r"\S+", Cause.NOT_CARD_NAMES)
        problems.report()
        problems.integer(self.count, "count", 1, len(self.pile))
        problems.report()

    def __str__(self) -> str:
        return blank_draw(self.count) + ("" if self.seat is None else f" for seat {self.seat}")

    @property
    def cases(self) -> int:
        return math.perm(len(self.pile), self.count)

    def pick(self, case: int) -> Draw:
        pile = self.pile
        left, taken = [*range(len(pile))], []
        for size in range(len(pile), len(pile) - self.count, -1):
            taken.append(left.pop(case % size))
            case //= size
        return Draw(tuple([pile[index] for index in sorted(taken)]))

    def parse(self, text: str) -> Draw:
        cards = self._named_in(text)
        if len(cards) != self.count:
            raise IllegalAction(SharedReason.WRONG_CARD_COUNT(count=self.count, given=len(cards)))
        unseen = []
        for card in cards:
            if cards.count(card) > (left := self.pile.count(card)):
                if card.startswith(UNSEEN) and not left and not self.unseen:
                    raise IllegalAction(SharedReason.NO_UNSEEN_CARDS())
                if card != UNSEEN or not self.unseen:
                    raise IllegalAction(SharedReason.NOT_IN_PILE(card=card, left=left))
                unseen.append(card)
        named = without(cards, unseen) if unseen else cards
        return Draw((*sorted(named, key=self.pile.index), *unseen))

    def _named_in(self, text: str) -> list[str]:
        verb, *words = text.split() or [""]
        if verb == "draw" and len(text) <= MAX_NOTATION and all(map(self.pile.__contains__, words)):
            return words
        verb, _, rest = tidy(text).partition(" ")
        spelling = {card.lower(): card for card in self.pile}
        if verb == "draw" and all(word.lower() in spelling for word in words):
            return [spelling[word.lower()] for word in words]  # a card's name may hold a comma
        if verb != "draw" or not rest.isprintable():  # a message may repeat a card's name
            raise unreadable(text, f"write '{blank_draw(self.count)}' with each card's name")
        if told := re.fullmatch("(.*) for seat ([0-9]+)", rest):
            if int(told[2]) != self.seat:
                raise unreadable(text, f"write '{self}' with each card's name")
            rest = told[1]
        names = [name if name in spelling else rank_named(name) for name in rest.split()]
        by_colour = [f"{short_name(name)}{number}" for name, number in numbered(rest)]
        for reading in (names, by_colour, [re.sub("[ _]", "-", rest)]):
            if reading and all(name in spelling for name in reading):
                return [spelling[name] for name in reading]
        coloured = len(by_colour) == self.count != len(names)
        return [spelling.get(name, name) for name in (by_colour if coloured else names)]

    def odds(self, parts: Sequence[str] = ()) -> dict[str, Fraction]:
        from fractions import Fraction  # slow to import, and seeded play does without it

        if len(parts) > self.count or not Counter(parts) <= Counter(self.pile):
            raise impossible_parts(parts)
        if len(parts) == self.count:
            return {}
        left = without(self.pile, parts)
        return {card: Fraction(copies, len(left)) for card, copies in Counter(left).items()}

    def outcome(self, parts: Sequence[str]) -> Draw:
        return self.parse(" ".join(("draw", *parts)))


make_cards = cast(
    Callable[[tuple[str, ...], int, int | None, bool], Cards], fast_constructor(Cards)
)


def blank_draw(count: int) -> str:
    """A draw as someone sees it who does not see the cards."""
    return "draw" + " ?" * count


def read_hands(
    value: object, players: int, deck: tuple[str, ...], problems: Problems
) -> tuple[tuple[tuple[str, ...], ...], tuple[str, ...]]:
    """A hand per seat out of ``deck``, each in the deck's order, and the rest of the deck."""
    rest = list(deck)
    return read_piles(value, "hands", players, deck, rest, problems), tuple(rest)


def read_piles(
    value: object,
    name: str,
    players: int,
    deck: tuple[str, ...],
    rest: list[str],
    problems: Problems,
) -> tuple[tuple[str, ...], ...]:
    """Cards per seat, in the deck's order, each of which is taken out of ``rest``."""
    return tuple(
        tuple(sorted(read_cards(given, f"{name}[{seat}]", deck, rest, problems), key=deck.index))
        for seat, given in enumerate(problems.items(value, name, players))
    )


def read_cards(
    value: object, name: str, deck: tuple[str, ...], rest: list[str], problems: Problems
) -> tuple[str, ...]:
    """A list of cards of ``deck``, each of which is taken out of ``rest``."""
    spelling, cards = {card.lower(): card for card in deck}, []
    for item in problems.items(value, name, most=len(deck)):
        card = spelling.get(text := str(item).lower()) or spelling.get(rank_named(text))
        if card is None:
            problems.add(Cause.NOT_IN_DECK(name=name, given=shown(item)))
        elif card not in rest:
            problems.add(Cause.COPY_TOO_MANY(name=name, card=card))
        else:
            rest.remove(card)
            cards.append(card)
    return tuple(cards)
