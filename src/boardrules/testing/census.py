"""Counting the cards in a state whose fields are not known."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Final

import attrs

from boardrules.core.data import field_names
from boardrules.core.protocols import Rules
from boardrules.core.values import CHANCE
from boardrules.kit.cards import Cards

_MOST_STATES: Final = 20_000


class Census:
    """Learns from real states which of their fields hold the cards of ``Cards``."""

    def __init__(self) -> None:
        self.deck = Counter[str]()
        self.states: set[frozenset[tuple[tuple[str, str], int]]] = set()
        self.words: dict[str, set[str]] = {}  # all that each field has held
        self.known: frozenset[str] | None = None

    def note(self, rules: Rules, state: object) -> None:
        if rules.actors(state) == (CHANCE,) and isinstance(event := rules.chance(state), Cards):
            self.deck |= Counter(event.pile)
        if self.deck and len(self.states) < _MOST_STATES:
            held = Counter(self.contents(state, ""))
            self.states.add(frozenset(held.items()))
            self.known = None
            for field, word in held:
                self.words.setdefault(field, set()).add(word)

    def fields(self) -> frozenset[str]:
        """Those that hold nothing but cards; none, if they ever held more than the deck has."""
        if self.known is None:
            found = frozenset(f for f, words in self.words.items() if words <= self.deck.keys())
            sound = not any(self.beyond(dict(held), found) for held in self.states)
            self.known = found if sound else frozenset()
        return self.known

    def surplus(self, state: object) -> Counter[str]:
        """The cards that this state has too many of."""
        fields = self.fields()
        return self.beyond(Counter(self.contents(state, "")), fields) if fields else Counter()

    def beyond(self, held: Mapping[tuple[str, str], int], fields: frozenset[str]) -> Counter[str]:
        cards = Counter[str]()
        for (field, word), count in held.items():
            if field in fields and word in self.deck:
                cards[word] += count
        return cards - self.deck

    def contents(self, value: object, field: str) -> Iterator[tuple[str, str]]:
        """Each string, and each number in a collection, with the field that it lies in."""
        kind = type(value)
        if isinstance(value, str):
            yield field, value
        elif attrs.has(kind) or hasattr(kind, "__dataclass_fields__"):
            for name in field_names(kind):
                yield from self.contents(getattr(value, name), f"{field}.{name}")
        elif isinstance(value, tuple) and (not field or hasattr(kind, "_fields")):
            for index, item in enumerate(value):
                yield from self.contents(item, f"{field}.{index}")
        elif isinstance(value, tuple | frozenset):
            for item in value:
                yield from self.contents(str(item) if type(item) is int else item, field)
