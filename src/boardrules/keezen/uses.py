"""What each card can do: the usual uses, and the option ``cards`` that changes them."""

import re
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Final, TypeAlias

import attrs

from boardrules.core.validation import Problems, shown
from boardrules.keezen.deck import RANK_NAMED, RANKS, Rank
from boardrules.keezen.problems import Problem
from boardrules.kit.notation import rank_named

CardUses: TypeAlias = Mapping[Rank, tuple[str, ...]]
"""The uses of some cards, as they are written: ``{"A": ("enter", "forward 1")}``."""

MOST_STEPS: Final = 15
MOST_USES: Final = 4

USUAL: Final[CardUses] = MappingProxyType(
    {
        **{rank: (f"forward {value}",) for value, rank in enumerate(RANKS, 1)},
        "A": ("enter", "forward 1"),
        "4": ("back 4",),
        "7": ("split 7",),
        "J": ("swap",),
        "K": ("enter", "forward 13"),
    }
)

_USE: Final = re.compile(r"enter|swap|(forward|back|split|push) ([1-9][0-9]?)")


@attrs.frozen
class Uses:
    """What one card can do. Each number is a count of steps."""

    enters: bool
    swaps: bool
    walks: tuple[int, ...]  # with one pawn; negative steps go back. A split may be walked whole
    splits: tuple[int, ...]
    pushes: tuple[int, ...]


def uses_from(written: Sequence[str]) -> Uses:
    """The uses that these sound texts, such as ``"back 4"``, give a card."""
    moves = [(kind, int(steps)) for kind, _, steps in (w.partition(" ") for w in written) if steps]
    walks = [-steps if kind == "back" else steps for kind, steps in moves if kind != "push"]
    return Uses(
        enters="enter" in written,
        swaps="swap" in written,
        walks=tuple(dict.fromkeys(walks)),
        splits=tuple([steps for kind, steps in moves if kind == "split"]),
        pushes=tuple([steps for kind, steps in moves if kind == "push"]),
    )


def read_cards(given: object) -> CardUses:
    """The option ``cards``, from Ace to King; raises ``InvalidSetup``."""
    problems, cards = Problems(), {}
    if not isinstance(given, Mapping) or len(given) > len(RANKS):
        problems.must_be("cards", Problem.NOT_CARD_USES, given, example="{'Q': ['forward 14']}")
        given = {}
    for name, written in given.items():
        rank = RANK_NAMED.get(rank_named(str(name).lower())) if type(name) in (str, int) else None
        if rank is None:
            problems.must_be("cards", Problem.NOT_A_RANK, name)
        elif rank in cards:
            problems.add(Problem.RANK_TWICE(rank=rank))
        elif written is None or (isinstance(written, list | tuple) and _has_a_gap(written)):
            problems.add(Problem.EMPTY_USE(rank=rank), "cards")
        else:
            cards[rank] = _read_uses(written, f"cards[{shown(name)}]", problems)
    problems.report()
    return {rank: cards[rank] for rank in RANKS if rank in cards}


def _has_a_gap(uses: Sequence[object]) -> bool:
    return any(use is None or (isinstance(use, str) and not use) for use in uses[:MOST_USES])


def _read_uses(given: object, name: str, problems: Problems) -> tuple[str, ...]:
    if not isinstance(given, list | tuple) or not 1 <= len(given) <= MOST_USES:
        problems.must_be(name, Problem.NOT_USES, given, most=MOST_USES)
        return ()
    uses = []
    for text in given:
        found = _USE.fullmatch(text) if isinstance(text, str) else None
        fewest = 2 if found and found[1] == "split" else 1
        if found is None:
            problems.must_be(name, Problem.NOT_A_USE, text)
        elif found[2] and not fewest <= int(found[2]) <= MOST_STEPS:
            problems.must_be(name, Problem.WRONG_STEPS, text, low=fewest, high=MOST_STEPS)
        else:
            uses.append(found[0])
    return tuple(dict.fromkeys(uses))
