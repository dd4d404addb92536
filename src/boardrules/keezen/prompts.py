"""What a seat is asked in Keezen."""

from collections.abc import Sequence
from typing import Final

from boardrules.core.reasons import says
from boardrules.display.told import Fact
from boardrules.keezen.actions import FOLD, Action
from boardrules.keezen.rules import KeezenRules
from boardrules.keezen.view import View, pawns_in

MESSAGES: Final = {
    "give": "Choose a card for your partner, {partner:seat}.",
    "play": says("Play a card, and move with it.", notes=list[str]),
    "fold": says(
        "You cannot play your card, so you give it up until the next deal.",
        "You cannot play any of your {count:d} cards, so you give them up until the next deal.",
        by="count",
    ),
}
NOTES: Final = {
    "must_play": "You may not pass.",
    "may_fold": "You may also give up your whole hand until the next deal.",
    "for_partner": "Your pawns are home, so you move your partner's.",
}


def prompt(rules: KeezenRules, view: View, actions: Sequence[Action]) -> Fact:
    """What the viewer, who is to act, is asked."""
    table, seat = rules.table, view.seat or 0
    if view.step == "give":
        return "give", {"partner": view.partners[seat]}
    if actions[0] == FOLD:
        return "fold", {"count": len(view.hand)}
    helping = table.colour(pawns_in(table.board, view), seat) != seat
    return "play", {
        "notes": ["may_fold" if FOLD in actions else "must_play", *["for_partner"] * helping]
    }
