"""A position: the sheets, and where the cards are while the active seat is to take one."""

from collections.abc import Mapping
from typing import TypedDict

from boardrules.core.validation import Problems
from boardrules.kit.cards import read_cards, read_hands
from boardrules.qwixx._sheet import position as shared
from boardrules.qwixx._sheet.causes import QwixxCause
from boardrules.qwixx._sheet.seat import SeatSheet
from boardrules.qwixx.cards import turn
from boardrules.qwixx.cards.state import FULL_HAND, SLOTS, Piles, State

_CARDS = ("hands", "display", "top", "played")


class Position(TypedDict, total=False):
    """The form of a position. Without any cards, it lies before the deal."""

    sheets: list[shared.SheetPosition]
    active: int
    hands: list[list[str]]
    display: list[str | None]
    top: str
    played: list[str]


def read(
    data: object, blank: SeatSheet, players: int, deck: tuple[str, ...], refills: bool, first: int
) -> State:
    """The state of this position, where ``refills`` says that an empty slot is filled at once."""
    problems = Problems()
    fields = problems.fields(data, "position", optional=("sheets", "active", *_CARDS))
    active = shared.read_active(fields, players, first, problems)
    marks = tuple(
        shared.read_marks(blank, *sheet, problems)
        for sheet in shared.read_sheets(fields, players, problems)
    )
    is_over = turn.ending(marks) is not None
    if not fields.keys() & _CARDS:
        problems.report()
        state = turn.before_the_deal(deck, marks, active)
        return turn.opening(marks, active, state.piles) if is_over else state
    piles = _read_piles(fields, players, deck, problems)
    for seat, hand in enumerate(piles.hands):
        if not 1 <= len(hand) < FULL_HAND + is_over:
            problems.add(QwixxCause.WRONG_HAND_SIZE(name=f"hands[{seat}]", count=len(hand)))
    shown = SLOTS - piles.display.count(None)
    if shown < SLOTS and refills:
        problems.add(QwixxCause.EMPTY_SLOT())
    elif piles.hands and shown + len(piles.hands[active]) < FULL_HAND:
        problems.add(QwixxCause.SHORT_DISPLAY(seat=active))
    problems.report()
    return turn.opening(marks, active, piles)


def _read_piles(
    fields: Mapping[str, object], players: int, deck: tuple[str, ...], problems: Problems
) -> Piles:
    for name in _CARDS[:-1]:
        if name not in fields:
            problems.add(QwixxCause.SOME_CARDS(key=repr(name)))
    hands, left = (
        read_hands(fields["hands"], players, deck, problems) if "hands" in fields else ((), deck)
    )
    pile = [*left]

    def card(given: object, name: str) -> str | None:
        return next(iter(read_cards([given], name, deck, pile, problems)), None)

    slots = problems.items(fields["display"], "display", SLOTS) if "display" in fields else ()
    display = tuple(None if given is None else card(given, "display") or "" for given in slots)
    top = card(fields["top"], "top") if "top" in fields else None
    played = read_cards(fields.get("played", ()), "played", deck, pile, problems)
    return Piles(hands, display, top, tuple(pile), played)


def write(state: State) -> dict[str, object] | None:
    """The position, before the deal or while the active seat is to take a card."""
    piles = state.piles
    sheets = {"sheets": [shared.write_marks(own) for own in state.marks], "active": state.active}
    if not any(piles.hands):
        return sheets
    if state.step not in ("take", "over"):
        return None
    hands = [[*hand] for hand in piles.hands]
    return {
        **sheets,
        "hands": hands,
        "display": [*piles.display],
        "top": piles.top,
        "played": [*piles.played],
    }
