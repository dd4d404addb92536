"""What happens in Keezen."""

from collections.abc import Iterator
from typing import Any, Final

from boardrules.core.reasons import says
from boardrules.core.values import CHANCE
from boardrules.display.events import foreseen
from boardrules.display.told import Fact
from boardrules.keezen.actions import CardPlay, Field, Fold, Give, Swap
from boardrules.keezen.options import Table
from boardrules.keezen.previews import motions_of
from boardrules.keezen.rules import KeezenRules
from boardrules.keezen.state import State
from boardrules.kit.frozen import put

MESSAGES: Final = {
    "dealt": says("{seat:seat} is dealt {cards:and}", cards=list[str] | None),
    "dealt/cards": says(
        "{seat:seat} is dealt {count:d} card", "{seat:seat} is dealt {count:d} cards", by="count"
    ),
    "gave": says("{seat:seat} gives {partner:seat} a card: {card:term}", card=str | None),
    "gave/card": "{seat:seat} gives {partner:seat} a card",
    "played": says("{seat:seat} plays a joker as {stands_for:term}", stands_for=str | None),
    "played/stands_for": "{seat:seat} plays {card:term}",
    "pawn_moved": says(
        "A pawn of {seat:seat} goes from {start} to {end}",
        start=Field | None,
        end=Field,
        passed=list[Field],
    ),
    "pawn_moved/start": "A pawn of {seat:seat} enters on {end}",
    "captured": says(
        "{by:seat} captures the pawn of {seat:seat} on {start}, which returns to {end}",
        start=Field,
        end=Field | None,
    ),
    "captured/end": "{by:seat} captures the pawn of {seat:seat} on {start}",
    "swapped": "{seat:seat} and {other:seat} swap pawns",
    "all_home": "All pawns of {seat:seat} are home",
    "folded": says(
        "{seat:seat} gives up {count:d} card", "{seat:seat} gives up {count:d} cards", by="count"
    ),
    "new_deal": "Deal {deal:d} follows, and {leader:seat} leads",
    "gathered": "All cards are gathered and shuffled",
}


def events(
    rules: KeezenRules, state: State, action: Any, seat: int, after: State, viewer: int | None
) -> Iterator[Fact]:
    """What a move has done. The last gift tells all of them, and a team sees its own."""
    table = rules.table
    if seat == CHANCE:
        taker = rules.chance(state).seat
        cards = [*action.cards] if viewer == taker else None
        yield "dealt", {"seat": taker, "count": len(action.cards), "cards": cards}
        return
    if isinstance(action, Give):
        for giver, card in enumerate(put(state.answers, seat, action.card)):
            yield _gave(table, giver, card if viewer in table.team(giver) else None)
    elif isinstance(action, Fold):
        yield "folded", {"seat": seat, "count": len(state.piles.hands[seat])}
    else:
        yield from _played(table, state, action, seat)
        for colour, (old, new) in enumerate(zip(state.pawns, after.pawns, strict=True)):
            if old != new == table.board.all_home:
                yield "all_home", {"seat": colour}
    if after.step == "deal":
        if after.deal == 0:
            yield "gathered", {}
        yield "new_deal", {"deal": after.deal + 1, "leader": after.leader}


def preview(rules: KeezenRules, state: State, action: object, seat: int) -> Iterator[Fact]:
    """What a move would do."""
    if isinstance(action, Give):
        return iter([_gave(rules.table, seat, action.card)])
    return foreseen(events, rules, state, action, seat)


def _gave(table: Table, seat: int, card: str | None) -> Fact:
    return "gave", {"seat": seat, "partner": table.board.partner(seat), "card": card}


def _played(table: Table, state: State, action: CardPlay, seat: int) -> Iterator[Fact]:
    stands_for = action.stands_for if action.card == "joker" else None
    yield "played", {"seat": seat, "card": action.card, "stands_for": stands_for}
    motions = motions_of(table, state.pawns, seat, action)
    if isinstance(action, Swap):
        yield "swapped", {"seat": motions[0].seat, "other": motions[1].seat}
    for motion in motions:
        way = {"seat": motion.seat, "start": motion.start, "end": motion.end}
        if motion.kind == "captured":
            yield "captured", {**way, "by": seat}
        else:
            yield "pawn_moved", {**way, "passed": [*motion.passed]}
