"""The clicks and the labels of Keezen: a card, then a pawn, then whatever is still open."""

from collections.abc import Sequence
from typing import Final, assert_never, cast

from boardrules.display.told import Fact
from boardrules.keezen.actions import Action, Enter, Field, Fold, Give, Leg, Swap, Walk, read_field
from boardrules.keezen.checks import SEVEN
from boardrules.keezen.deck import STEPS, Rank
from boardrules.keezen.previews import motions_of
from boardrules.keezen.rules import KeezenRules
from boardrules.keezen.view import View, pawns_in
from boardrules.kit.cards import UNSEEN

LABELS: Final = {
    "card": "Card: {card:term}",
    "field": "Field {field}",
    "home": "Field {field} of {seat:seat}",
    "reserve": "Reserve of {seat:seat}",
    "is": "It is {card:term}",
    "as": "As {rank:term}",
    "fold": "Give up the hand",
}
MESSAGES: Final = {
    "fold": LABELS["fold"],
    "give": "Give {card:term}",
    "enter": "{cards:list}: enter a pawn",
    "walk": "{cards:list}: from {start} to {end}",
    "split": "{cards:list}: from {start} to {end}, then from {second_start} to {second_end}",
    "swap": "{cards:list}: swap {own} with {other}",
}


def target_of(viewer: int | None, colour: int, field: Field | None) -> str:
    """The id of a place of this colour, where ``None`` is its reserve."""
    if field is None:
        return f"reserve:{colour}"
    return (
        f"home:{field} {colour}"
        if isinstance(field, str) and colour != viewer
        else f"field:{field}"
    )


def clicks(rules: KeezenRules, view: View, action: Action) -> list[tuple[str, ...]]:
    """Only a 7 leaves open how far its first pawn goes."""
    if isinstance(action, Fold):
        return [("button:fold",)]
    held = action.card in view.hand
    way = [f"card:{action.card}"] if held else [f"card:{UNSEEN}", f"button:is {action.card}"]
    if isinstance(action, Give):
        return [tuple(way)]
    if action.card == "joker":
        way.append(f"button:as {action.stands_for}")
    pawns = pawns_in(rules.table.board, view)
    motions = motions_of(rules.table, pawns, view.seat or 0, action)
    for index, motion in enumerate(each for each in motions if each.kind != "captured"):
        way.append(target_of(view.seat, motion.seat, motion.start))
        if action.stands_for == "7" and index == 0:
            way.append(target_of(view.seat, motion.seat, motion.end))
    return [tuple(way)]


def guess(rules: KeezenRules, view: View, clicked: Sequence[str]) -> str | None:
    """The move that a wrong click was meant as. A card alone is tried on the hindmost pawn."""
    board, seat = rules.table.board, view.seat or 0
    kind, card = clicked[0].split(":")
    if kind != "card":
        return card if kind == "button" else None
    if len(clicked) > 1 and clicked[-1].startswith("card:"):
        return None  # a second card is no field
    if card == UNSEEN and len(clicked) > 1:
        card, clicked = clicked[1].removeprefix("button:is "), clicked[1:]
    if view.step == "give":
        return f"give {card}"
    rank, places = card, [click.partition(":")[2].split(" ") for click in clicked[1:]]
    if card == "joker":
        rank = places.pop(0)[1] if places else "A"
        card = f"joker={rank}"
    colour = rules.table.colour(pawns_in(board, view), seat)
    if clicked[-1].startswith("reserve:") or not (places or view.pawns[colour]):
        return f"{card} enter"
    if any(words[1:] not in ([], [str(colour)]) for words in places):
        return None  # it lies in another seat's home
    fields = [read_field(words[0]) for words in places] or [view.pawns[colour][0]]
    if rank == "J":
        others = [f for s, own in enumerate(view.pawns) if s != colour for f in own]
        return f"{card} {fields[0]}<>{[*fields[1:], *others, fields[0]][0]}"
    if rank != "7" or len(fields) == 1:
        return (
            f"{card} {board.leg(colour, board.place(colour, fields[0]), STEPS[cast(Rank, rank)])}"
        )
    first = Leg(*fields[:2])
    left = SEVEN - board.place(colour, first.end) + board.place(colour, first.start)
    second = [*fields[2:], *(field for field in view.pawns[colour] if field != first.start)]
    if not 0 < left < SEVEN or not second:
        return f"{card} {first}"
    return f"{card} {first} {board.leg(colour, board.place(colour, second[0]), left)}"


def describe(action: Action) -> Fact:
    """An action's label."""
    if isinstance(action, Fold):
        return "fold", {}
    if isinstance(action, Give):
        return "give", {"card": action.card}
    cards = {"cards": [*dict.fromkeys((action.card, action.stands_for))]}
    match action:
        case Enter():
            return "enter", cards
        case Swap(own=own, other=other):
            return "swap", {**cards, "own": own, "other": other}
        case Walk(legs=legs):
            ways = {
                "start": legs[0].start,
                "end": legs[0].end,
                "second_start": legs[-1].start,
                "second_end": legs[-1].end,
            }
            return "walk" if len(legs) == 1 else "split", {**cards, **ways}
        case _:
            assert_never(action)
