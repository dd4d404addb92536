"""The rule of Connected B."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar, Final

import attrs

from boardrules.qwixx import Cross, ExtraView, Marks, RuleDisplay, RuleHints, SheetRule, Turn, cells

_PRINTED: Final = {
    "A": "r6 y6, r11 y11, y3 g11, y8 g6, g9 b9, g4 b4",
    "B": "r4 y4, r9 y9, y6 g8, y11 g3, g11 b11, g6 b6",
    "C": "r3 y3, r8 y8, y6 g8, y11 g3, g10 b10, g5 b5",
    "D": "r5 y5, r10 y10, y3 g11, y8 g6, g8 b8, g3 b3",
    "E": "r6 y6, r9 y9, y3 g11, y11 g3, g9 b9, g6 b6",
}
PAIRS: Final = {letter: [*map(cells, text.split(","))] for letter, text in _PRINTED.items()}
PARTNERS: Final = {
    letter: {one: other for pair in pairs for one, other in (pair, reversed(pair))}
    for letter, pairs in PAIRS.items()
}


@attrs.frozen
class Chain(SheetRule):
    """Crossing one cell of a pair crosses the other too, even if it was passed or is locked."""

    name = "connected_b"
    letter: str

    def after_cross(self, marks: Marks, cell: Cross, turn: Turn) -> Marks:
        if (partner := PARTNERS[self.letter].get(cell)) is None:
            return marks
        return marks.telling("chained", cell=cell, partner=partner).cross(partner)

    def display(self) -> RuleDisplay:
        return ChainDisplay(self.letter)

    def hints(self) -> RuleHints:
        return ChainHints(self.letter)


@attrs.frozen
class ChainDisplay(RuleDisplay):
    """A chain is printed between the cells of each pair."""

    letter: str

    about = (
        "Crossing one cell of a chained pair crosses the other too, even if that one was skipped "
        "or its row is locked."
    )
    events: ClassVar = {"chained": "{cell:term} is chained to {partner:term}"}

    def signs(self, marks: Marks) -> Iterable[ExtraView]:
        for pair in PAIRS[self.letter]:
            yield ExtraView(
                "chain", "crossed" if marks.has(pair[0]) else "open", (*map(str, pair),)
            )


@attrs.frozen
class ChainHints(RuleHints):
    """A pair that can still be crossed is worth two points."""

    letter: str

    def worth(self, marks: Marks) -> float:
        return 2 * sum([any(map(marks.is_open, pair)) for pair in PAIRS[self.letter]])

    def observe(self, marks: Marks) -> Mapping[str, Sequence[float]]:
        return {"letter of the sheet": [letter == self.letter for letter in PAIRS]}
