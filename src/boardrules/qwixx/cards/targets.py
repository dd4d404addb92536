"""The clicks and the labels of the card game."""

from collections.abc import Sequence
from itertools import permutations
from typing import Final

from boardrules.display.told import Fact
from boardrules.qwixx._sheet import targets as sheet
from boardrules.qwixx.cards.actions import Action, CrossSeveral, Play, Take
from boardrules.qwixx.cards.checks import cells_of
from boardrules.qwixx.cards.rules import CardRules
from boardrules.qwixx.cards.view import View

LABELS: Final = {**sheet.LABELS, "slot": "Slot {slot:d}", "card": "Card: {card:term}"}
MESSAGES: Final = {
    **sheet.MESSAGES,
    "take": "Take the card in slot {slot:d}",
    "play": "Play {cards:and}",
    "cross_several": "Cross {cells:and}",
}


def clicks(rules: CardRules, view: View, action: Action) -> list[tuple[str, ...]]:
    """Cards and cells are clicked in any order."""
    match action:
        case Take(slot):
            return [(f"slot:{slot}",)]
        case Play(cards):
            return [*permutations([f"card:{card}" for card in cards])]
        case CrossSeveral():
            return [*permutations([f"cell:{cell}" for cell in cells_of(action)])]
    return sheet.clicks(rules, view, action)


def guess(rules: CardRules, view: View, clicked: Sequence[str]) -> str | None:
    """The move that a wrong click was meant as."""
    kind, _, name = clicked[-1].partition(":")
    earlier = [click.partition(":")[2] for click in clicked[:-1] if click.startswith(kind)]
    if kind == "cell":
        earlier = [cell for cell in earlier if cell.split()[0] == name.split()[0]]
    verb = {"slot": "take", "card": "play", "cell": "", "button": ""}[kind]
    return " ".join([verb, *earlier, name])


def describe(action: Action) -> Fact:
    """An action's label."""
    match action:
        case Take(slot):
            return "take", {"slot": slot}
        case Play(cards):
            return "play", {"cards": [*cards]}
        case CrossSeveral():
            return "cross_several", {"cells": [*map(str, cells_of(action))]}
    return sheet.describe(action)
