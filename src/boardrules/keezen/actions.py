"""The actions of Keezen, and their notation."""

import functools
import re
from typing import Final, TypeAlias, cast, get_args

import attrs

from boardrules.core.referee import unreadable
from boardrules.core.values import CanonicalAction
from boardrules.keezen.deck import CARDS, RANK_NAMED, Card, Rank
from boardrules.kit.frozen import fast_constructor
from boardrules.kit.notation import rank_named, several, tidy, whole, word

Field: TypeAlias = int | str
"""A field of the ring, by its number, or of the moved pawn's home, ``"h1"`` to ``"h4"``."""

_HINT: Final = (
    "write a move like 'A enter', '5 3>8', '7 5>8 30>34', 'J 5<>20', 'joker=4 0>60', "
    "'give Q' or 'fold'"
)
_CARD_NAMED: Final[dict[str, Card]] = {card.lower(): card for card in get_args(Card)}
_FIELD: Final = "h?[0-9]+"


def _card(name: Card) -> Card:
    if type(name) is str and name in CARDS:
        return name
    text = str(name) if isinstance(name, int) else name
    return _CARD_NAMED.get(word(text, rank_named), name) if isinstance(text, str) else name


def _rank(name: Rank) -> Rank:
    return cast(Rank, _card(name))


def _field(name: Field) -> Field:
    if isinstance(name, str) and re.fullmatch(_FIELD, text := word(name)) and len(text) < 20:
        return read_field(text)
    return whole(cast(int, name))


def _legs(legs: "tuple[Leg, ...]") -> "tuple[Leg, ...]":
    return several(legs)


def _written(card: Card, stands_for: Rank) -> str:
    return card if card == stands_for else f"{card}={stands_for}"


@attrs.frozen
class Leg:
    """One pawn's way, from the field where it stands to the one where it ends: ``5>8``."""

    start: Field = attrs.field(converter=_field)
    end: Field = attrs.field(converter=_field)

    def __str__(self) -> str:
        return f"{self.start}>{self.end}"


@attrs.frozen
class Enter(CanonicalAction):
    """Bring a pawn from the reserve to its start field: ``A enter``.

    ``stands_for`` is the card itself, or what a joker is played as.
    """

    card: Card = attrs.field(converter=_card)
    stands_for: Rank = attrs.field(converter=_rank)

    def __str__(self) -> str:
        return f"{_written(self.card, self.stands_for)} enter"


@attrs.frozen
class Walk(CanonicalAction):
    """Move one pawn, or with a card that splits two, one after the other: ``7 5>8 30>34``.

    With a card that pushes, the pawn is an opponent's.
    """

    card: Card = attrs.field(converter=_card)
    stands_for: Rank = attrs.field(converter=_rank)
    legs: tuple[Leg, ...] = attrs.field(converter=_legs)

    def __str__(self) -> str:
        return " ".join([_written(self.card, self.stands_for), *map(str, self.legs)])


@attrs.frozen
class Swap(CanonicalAction):
    """Exchange the places of an own pawn and one of another colour: ``J 5<>20``."""

    card: Card = attrs.field(converter=_card)
    stands_for: Rank = attrs.field(converter=_rank)
    own: Field = attrs.field(converter=_field)
    other: Field = attrs.field(converter=_field)

    def __str__(self) -> str:
        return f"{_written(self.card, self.stands_for)} {self.own}<>{self.other}"


@attrs.frozen
class Give(CanonicalAction):
    """Choose the card for the partner: ``give Q``, or ``give ?`` if nobody has seen it."""

    card: Card = attrs.field(converter=_card)

    def __str__(self) -> str:
        return f"give {self.card}"


@attrs.frozen
class Fold(CanonicalAction):
    """Give up the hand, as a seat must that cannot play: ``fold``."""

    def __str__(self) -> str:
        return "fold"


CardPlay: TypeAlias = Enter | Walk | Swap
Action: TypeAlias = Enter | Walk | Swap | Give | Fold

FOLD: Final = Fold()

make_walk: Final = fast_constructor(Walk)


def read_field(text: str) -> Field:
    """The field with this name, whether or not the board has it."""
    return f"h{int(text[1:])}" if text.startswith("h") else int(text)


@functools.lru_cache(maxsize=1 << 12)  # a server reads the same moves at every load
def parse(text: str, swapping: frozenset[Rank]) -> Action:
    """Any action of Keezen. After the ``swapping`` cards, a ``-`` stands for ``<>``, not ``>``."""
    first, _, rest = tidy(text).partition(" ")
    if first == "fold" and not rest:
        return FOLD
    if first == "give" and rank_named(rest) in _CARD_NAMED:
        return Give(_CARD_NAMED[rank_named(rest)])
    if first == "joker":
        raise unreadable(text, "say what the joker stands for, as in 'joker=A enter'")
    if rank := RANK_NAMED.get(rank_named(first.removeprefix("joker="))):
        rest = rest.replace("-", "<>" if rank in swapping else ">")
        card: Card = "joker" if first.startswith("joker") else rank
        fields = [read_field(field) for field in re.findall(_FIELD, rest)]
        if rest == "enter":
            return Enter(card, rank)
        if re.fullmatch(f"{_FIELD}<>{_FIELD}", rest):
            return Swap(card, rank, *fields)
        if re.fullmatch(f"{_FIELD}>{_FIELD}( {_FIELD}>{_FIELD})*", rest):
            return Walk(card, rank, tuple(map(Leg, fields[::2], fields[1::2])))
    raise unreadable(text, _HINT)
