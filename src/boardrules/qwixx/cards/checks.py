"""What a seat may do in each step of the card game, and why it may not do the rest."""

import functools
from itertools import combinations, compress
from typing import Final

from boardrules.core.errors import Violation
from boardrules.core.reasons import Reasons
from boardrules.qwixx._sheet.actions import PASS, Cross, Pass
from boardrules.qwixx._sheet.checks import choices, no_such_cell, why_not_open
from boardrules.qwixx._sheet.marks import Marks
from boardrules.qwixx._sheet.reasons import Reason
from boardrules.qwixx._sheet.seat import SeatSheet
from boardrules.qwixx.cards.actions import DESCENDING, Action, CrossSeveral, Play, Take
from boardrules.qwixx.cards.deck import JOKER, NUMBER_OF, backs, colours_of
from boardrules.qwixx.cards.state import GRID, SLOTS, State

MOST_PLAYED: Final = 3
MOST_SKIPPED: Final = 1

_TAKES: Final = tuple(Take(slot + 1) for slot in range(SLOTS))
_cell: Final = functools.lru_cache(maxsize=64)(Cross)  # its converters are slow
_EXPECTED: Final = {
    "take": ["take and a slot"],
    "shared": ["one cell", "pass"],
    "play": ["play and the cards"],
    "cross": ["a colour and its numbers", "pass"],
}


class CardReason(Reasons):
    """Refusals of a take, a play, or the crosses that follow it."""

    NO_SUCH_SLOT = "there is no slot {slot:d}; take {slots:numbers}"
    EMPTY_SLOT = "slot {slot:d} is empty; take {slots:numbers}"
    NOT_TOP_NUMBER = "{cell:term} does not match the top of the pile; cross any {number:d}, or pass"
    CARD_NOT_IN_HAND = "you have no {card:term} left to play; you hold {hand:and}"
    TOO_MANY_CARDS = "play {most:word} cards at most, not {given:d}"
    MIXED_COLOURS = "play cards of one colour, not {colours:and} together"
    NOT_PLAYED_COLOUR = (
        "you played {played:term} cards, so cross in {played:term}, not in {colour:term}"
    )
    NUMBER_NOT_PLAYED = "you played no {number:d}; cross {numbers:numbers}"
    TOO_MANY_SKIPPED = "{action:term} skips {skipped:d} cells between its crosses; one is the most"


def legal_actions(state: State, seat: int) -> tuple[Action, ...]:
    """The actions of a seat that is to act."""
    piles, marks = state.piles, state.marks[seat]
    match state.step:
        case "take":
            return tuple(compress(_TAKES, piles.display))
        case "shared":
            return choices(marks, GRID.numbered[top_number(state)])
        case "play":
            return _plays(piles.hands[seat])
        case _:
            return crossings(marks, state.just_played)


def crossings(marks: SeatSheet, played: tuple[str, ...]) -> tuple[Action, ...]:
    """What a seat may cross with these cards, then the pass."""
    found: list[Action] = []
    for action, first, cells in runs(played):
        if marks.open & first and (len(cells) == 1 or _can_cross(marks, cells)):
            found.append(action)
    return (*found, PASS)


def why_not(state: State, action: Action, seat: int) -> Violation | None:
    """Why this seat, which is to act, may not make this move."""
    match state.step:
        case "take" if isinstance(action, Take):
            return _why_not_take(state, action.slot)
        case "shared" | "cross" if isinstance(action, Pass):
            return None
        case "shared" if isinstance(action, Cross):
            if action.number != (number := top_number(state)):
                return CardReason.NOT_TOP_NUMBER(cell=str(action), number=number)
            return _why_not_cross(state.marks[seat], (action,))
        case "play" if isinstance(action, Play):
            return _why_not_play(state.piles.hands[seat], action.cards)
        case "cross" if isinstance(action, (Cross, CrossSeveral)):
            violation = _why_not_played(state.just_played, action)
            return violation or _why_not_cross(state.marks[seat], cells_of(action))
    return Reason.WRONG_STEP(action=str(action), step=state.step, expected=[*_EXPECTED[state.step]])


def top_number(state: State) -> int:
    """The number that every seat may cross."""
    return NUMBER_OF[str(state.piles.top)]


def cells_of(action: Cross | CrossSeveral) -> tuple[Cross, ...]:
    """The cells that an action crosses, from the left."""
    if isinstance(action, Cross):
        return (action,)
    return tuple([_cell(action.colour, number) for number in action.numbers])


def numbers_on(played: tuple[str, ...], colour: str) -> tuple[int, ...]:
    """The different numbers on these cards, as the row of this colour has them."""
    return tuple(sorted(set(backs(played)), reverse=colour in DESCENDING))


def with_crosses(marks: SeatSheet, action: Cross | CrossSeveral) -> SeatSheet:
    """``marks`` once it has the crosses of this action."""
    for cell in cells_of(action):
        marks = marks.cross(cell)
    return marks


def _why_not_take(state: State, slot: int) -> Violation | None:
    display, exists = state.piles.display, 1 <= slot <= SLOTS
    if exists and display[slot - 1]:
        return None
    reason = CardReason.EMPTY_SLOT if exists else CardReason.NO_SUCH_SLOT
    return reason(slot=slot, slots=[index for index, card in enumerate(display, 1) if card])


def _why_not_play(hand: tuple[str, ...], cards: tuple[str, ...]) -> Violation | None:
    for card in cards:
        if cards.count(card) > hand.count(card):
            return CardReason.CARD_NOT_IN_HAND(card=card, hand=list(hand))
    if len(cards) > MOST_PLAYED:
        return CardReason.TOO_MANY_CARDS(most=MOST_PLAYED, given=len(cards))
    if len(cards) > 1 and len({card[0] for card in cards} - {JOKER}) > 1:
        return CardReason.MIXED_COLOURS(colours=[str(colour) for colour in colours_of(cards)])
    return None


def _why_not_played(played: tuple[str, ...], action: Cross | CrossSeveral) -> Violation | None:
    colours, on_cards = colours_of(played), sorted(set(backs(played)))
    numbers = [cell.number for cell in cells_of(action)]
    if len(colours) == 1 and action.colour != colours[0]:
        return CardReason.NOT_PLAYED_COLOUR(played=colours[0], colour=action.colour)
    for number in numbers:
        if number not in on_cards:
            return CardReason.NUMBER_NOT_PLAYED(number=number, numbers=on_cards)
    skipped = abs(numbers[-1] - numbers[0]) + 1 - len(set(numbers))
    if skipped > MOST_SKIPPED:
        return CardReason.TOO_MANY_SKIPPED(action=str(action), skipped=skipped)
    return None


def _why_not_cross(marks: SeatSheet, cells: tuple[Cross, ...]) -> Violation | None:
    """Each cross is judged on the sheet that the one before it left."""
    for cell in cells:
        place = GRID.place(cell)
        if place is None:
            return no_such_cell(GRID, cell)
        if marks.crossed & place.line.locking:
            return Reason.ROW_LOCKED(cell=str(cell))
        if violation := why_not_open(marks, place):
            return violation
        marks = marks.cross(cell)
    return None


def _can_cross(marks: SeatSheet, cells: tuple[Cross, ...]) -> bool:
    """``_why_not_cross`` without the wording."""
    first, *rest = cells
    return Marks(marks).is_open(first) and (not rest or _can_cross(marks.cross(first), cells[1:]))


def _plays(hand: tuple[str, ...]) -> tuple[Play, ...]:
    by_letter: dict[str, tuple[str, ...]] = {}
    for card in hand:
        by_letter[card[0]] = (*by_letter.get(card[0], ()), card)
    jokers = by_letter.pop(JOKER, ())
    plays: tuple[Play, ...] = ()
    for cards in by_letter.values():
        plays += _plays_led_by(cards, jokers)
    return plays + _plays_led_by(jokers, ()) if jokers else plays


@functools.lru_cache(maxsize=1 << 12)
def _plays_led_by(cards: tuple[str, ...], jokers: tuple[str, ...]) -> tuple[Play, ...]:
    return tuple(
        Play(chosen)
        for size in range(1, MOST_PLAYED + 1)
        for chosen in combinations(cards + jokers, size)
        if chosen[0] in cards
    )


@functools.lru_cache(maxsize=1 << 12)
def runs(played: tuple[str, ...]) -> tuple[tuple[Action, int, tuple[Cross, ...]], ...]:
    """What these cards allow on any sheet, each with its first cell's bit and its cells."""
    options = [
        Cross(colour, chosen[0]) if size == 1 else CrossSeveral(colour, chosen)
        for colour in colours_of(played)
        for size in range(1, len(played) + 1)
        for chosen in combinations(numbers_on(played, colour), size)
    ]
    allowed = [(a, cells_of(a)) for a in options if _why_not_played(played, a) is None]
    return tuple([(action, GRID.bits_of(cells[:1]), cells) for action, cells in allowed])
