"""How Keezen is told to a UI: its events, prompts, clicks and words."""

from collections.abc import Iterator, Sequence
from typing import Any, Final, cast

from boardrules.core.parts import Fact, Say
from boardrules.core.reasons import message
from boardrules.core.values import CHANCE
from boardrules.display.events import foreseen
from boardrules.display.ui import EventsPart, PromptsPart, TargetsPart
from boardrules.keezen.actions import (
    Action,
    CardPlay,
    Enter,
    Field,
    Fold,
    Give,
    Leg,
    Swap,
    Walk,
    read_field,
)
from boardrules.keezen.checks import opponents
from boardrules.keezen.deck import Rank
from boardrules.keezen.options import Table
from boardrules.keezen.previews import motions_of
from boardrules.keezen.rules import KeezenRules
from boardrules.keezen.state import State
from boardrules.keezen.uses import Uses
from boardrules.keezen.view import View, pawns_in
from boardrules.kit.cards import UNSEEN
from boardrules.kit.frozen import put

_EVENT_MESSAGES: Final = {
    "dealt": message("{seat:seat} is dealt {cards:and}", cards=list[str] | None),
    "dealt/cards": message(
        "{seat:seat} is dealt {count:d} card", "{seat:seat} is dealt {count:d} cards", by="count"
    ),
    "gave": message("{seat:seat} gives {partner:seat} a card: {card:term}", card=str | None),
    "gave/card": "{seat:seat} gives {partner:seat} a card",
    "played": message("{seat:seat} plays a joker as {stands_for:term}", stands_for=str | None),
    "played/stands_for": "{seat:seat} plays {card:term}",
    "pawn_moved": message(
        "A pawn of {seat:seat} goes from {start} to {end}",
        start=Field | None,
        end=Field,
        passed=list[Field],
    ),
    "pawn_moved/start": "A pawn of {seat:seat} enters on {end}",
    "captured": message(
        "{by:seat} captures the pawn of {seat:seat} on {start}, which returns to {end}",
        start=Field,
        end=Field | None,
    ),
    "captured/end": "{by:seat} captures the pawn of {seat:seat} on {start}",
    "swapped": "{seat:seat} and {other:seat} swap pawns",
    "all_home": "All pawns of {seat:seat} are home",
    "folded": message(
        "{seat:seat} gives up {count:d} card", "{seat:seat} gives up {count:d} cards", by="count"
    ),
    "new_deal": "Deal {deal:d} from this deck follows, and {leader:seat} leads",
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
    return "gave", {"seat": seat, "partner": table.board.partners[seat], "card": card}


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


_PROMPT_MESSAGES: Final = {
    "give": "Choose a card for your partner, {partner:seat}.",
    "play": message("Play a card, and move with it.", notes=list[str]),
    "fold": message(
        "You cannot play your card, so you give it up until the next deal.",
        "You cannot play any of your {count:d} cards, so you give them up until the next deal.",
        by="count",
    ),
    "name_card": "Choose which card it is.",
    "name_joker": "Choose what the joker stands for.",
    "choose_reserve": "Choose the reserve, to enter a pawn.",
    "choose_pawn": "Choose the pawn to move.",
    "choose_pawn_or_reserve": "Choose a pawn to move, or the reserve to enter one.",
    "choose_end": "Choose the field where this pawn stops.",
    "choose_second_pawn": "Choose the pawn that takes the remaining steps.",
    "choose_own_pawn": "Choose the first pawn to swap: one that you may move.",
    "choose_other_pawn": "Choose the pawn of another colour to swap it with.",
}
_NOTES: Final = {
    "must_play": "You may not pass.",
    "may_fold": "You may also give up your whole hand until the next deal.",
    "for_partner": "Your pawns are home, so you move your partner's.",
}


def prompt(rules: KeezenRules, view: View, actions: Sequence[Action]) -> Fact:
    """What the viewer, who is to act, is asked."""
    table, seat = rules.table, view.seat or 0
    if view.step == "give":
        return "give", {"partner": view.partners[seat]}
    if isinstance(actions[0], Fold):
        return "fold", {"count": len(view.hand)}
    helping = table.colour(pawns_in(table.board, view), seat) != seat
    return "play", {
        "notes": ["may_fold" if Fold() in actions else "must_play", *["for_partner"] * helping]
    }


def next_click(
    rules: KeezenRules, view: View, clicked: Sequence[str], following: Sequence[str]
) -> Fact:
    """What to click next, in a move that has begun."""
    if following[0].startswith(("button:is ", "button:as ")):
        return "name_card" if following[0].startswith("button:is ") else "name_joker", {}
    names = [c for c in clicked if c.startswith(("card:", "button:is ", "button:as "))]
    uses = rules.table.uses[cast(Rank, names[-1].replace(":", " ").split()[-1])]
    places = len(clicked) - len(names) - (_SWAP in clicked)
    enters = [target.startswith("reserve:") for target in following]
    if any(enters):
        return "choose_reserve" if all(enters) else "choose_pawn_or_reserve", {}
    if _means_a_swap(uses, clicked):
        return "choose_other_pawn" if places else "choose_own_pawn", {}
    return "choose_end" if places % 2 else "choose_second_pawn" if places else "choose_pawn", {}


def _means_a_swap(uses: Uses, clicked: Sequence[str]) -> bool:
    return _SWAP in clicked or (uses.swaps and not (uses.walks or uses.pushes))


_SWAP: Final = "button:swap"  # for a card that can also walk
_REFUSALS: Final = {
    "card_first": "choose a card first",
    "name_card_first": "first say which card it is",
    "name_joker_first": "first say what the joker stands for",
    "give_first": "choose a card for your partner first",
    "must_play": "you cannot give up your hand while a card can be played",
    "enter_from_reserve": "to enter a pawn, choose the reserve",
    "not_your_reserve": "that is the reserve of {seat:seat}",
    "swap_in_reserve": "a pawn in a reserve cannot be swapped; choose one on the ring",
}
_LABELS: Final = {
    "card": "Card: {card:term}",
    "field": "Field {field}",
    "home": "Field {field} of {seat:seat}",
    "reserve": "Reserve of {seat:seat}",
    "is": "It is {card:term}",
    "as": "As {rank:term}",
    "swap": "Swap two pawns",
    "fold": "Give up the hand",
}
_ACTION_MESSAGES: Final = {
    "fold": _LABELS["fold"],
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
    is_anothers_home = isinstance(field, str) and colour != viewer
    return f"home:{field} {colour}" if is_anothers_home else f"field:{field}"


def clicks(rules: KeezenRules, view: View, action: Action) -> list[tuple[str, ...]]:
    """The card and each pawn that it moves; where the card leaves a choice, also its end."""
    if isinstance(action, Fold):
        return [("button:fold",)]
    held = action.card in view.hand
    way = [f"card:{action.card}"] if held else [f"card:{UNSEEN}", f"button:is {action.card}"]
    if isinstance(action, Give):
        return [tuple(way)]
    if action.card == "joker":
        way.append(f"button:as {action.stands_for}")
    uses, pawns = rules.table.uses[action.stands_for], pawns_in(rules.table.board, view)
    if isinstance(action, Swap) and (uses.walks or uses.pushes):
        way.append(_SWAP)
    motions = motions_of(rules.table, pawns, view.seat or 0, action)
    for index, motion in enumerate(each for each in motions if each.kind != "captured"):
        way.append(target_of(view.seat, motion.seat, motion.start))
        if motion.kind == "walk" and _leaves_a_choice(uses, leg=index):
            way.append(target_of(view.seat, motion.seat, motion.end))
    return [tuple(way)]


def _leaves_a_choice(uses: Uses, leg: int) -> bool:
    """Whether a pawn can end in several places on the first or the second leg of this card."""
    if leg > 0:
        return len(uses.splits) > 1
    return bool(uses.splits) or len(uses.walks) > 1 or len(uses.pushes) > 1


def guess(rules: KeezenRules, view: View, clicked: Sequence[str]) -> str | Fact | None:
    """The move that a wrong click was meant as, or what is wrong where it means none."""
    kind, card = clicked[0].split(":")
    if _is_of_a_pawn(clicked[0]):
        return "give_first" if view.step == "give" else "card_first", {}
    if kind != "card":
        return card if kind == "button" else None
    if len(clicked) > 1 and clicked[-1].startswith("card:"):
        return None  # a second card is no field
    if card == UNSEEN and len(clicked) > 1:
        if _is_of_a_pawn(clicked[1]):
            return "name_card_first", {}
        card, clicked = clicked[1].removeprefix("button:is "), clicked[1:]
    if view.step == "give":
        return f"give {card}"
    rank, rest = card, [*clicked[1:]]
    if card == "joker":
        if rest and _is_of_a_pawn(rest[0]):
            return "name_joker_first", {}
        rank = rest.pop(0).removeprefix("button:as ") if rest else "A"
        card = f"joker={rank}"
    uses = rules.table.uses[cast(Rank, rank)]
    if rest and (mistake := _about_a_reserve(rules.table, view, uses, rest)):
        return mistake
    move = _move_meant(rules.table, view, uses, rest)
    return move and f"{card} {move}"


def _is_of_a_pawn(click: str) -> bool:
    return click.startswith(("field:", "home:", "reserve:"))


def _about_a_reserve(table: Table, view: View, uses: Uses, clicked: Sequence[str]) -> Fact | None:
    """What is wrong with a click on a reserve, or with one that should have been."""
    colour = table.colour(pawns_in(table.board, view), view.seat or 0)
    start, (kind, _, place) = table.board.starts[colour], clicked[-1].partition(":")
    if kind == "reserve" and _means_a_swap(uses, clicked) and (clicked[1:] or not uses.enters):
        return "swap_in_reserve", {}
    if kind == "reserve" and int(place) != colour and int(place) in range(table.players):
        return "not_your_reserve", {"seat": int(place)}
    may_enter = uses.enters and view.reserves[colour] and start not in view.pawns[colour]
    return ("enter_from_reserve", {}) if may_enter and clicked == [f"field:{start}"] else None


def _move_meant(table: Table, view: View, uses: Uses, clicked: Sequence[str]) -> str | None:
    """The notation after a card's name. A card alone is tried on the hindmost pawn."""
    board, seat = table.board, view.seat or 0
    pawns, places = pawns_in(board, view), [c.partition(":") for c in clicked if c != _SWAP]
    colour = table.colour(pawns, seat)
    own = view.pawns[colour]
    if (places and places[-1][0] == "reserve") or not (places or own):
        return None if places[1:] else "enter"
    if any(kind == "home" and not place.endswith(f" {colour}") for kind, _, place in places):
        return None  # it lies in another seat's home
    fields = [read_field(place.split(" ")[0]) for _, _, place in places] or [own[0]]
    if _means_a_swap(uses, clicked):
        others = [f for each, theirs in enumerate(view.pawns) if each != colour for f in theirs]
        return f"{fields[0]}<>{[*fields[1:], *others, fields[0]][0]}"
    if len(fields) == 1:
        pushed = opponents(table, pawns, seat).get(fields[0]) if uses.pushes else None
        steps = uses.walks if pushed is None else uses.pushes
        mover = colour if pushed is None else pushed
        return str(board.leg(mover, board.place(mover, fields[0]), [*steps, 1][0]))
    first = Leg(*fields[:2])
    if len(fields) == 4:
        return f"{first} {Leg(*fields[2:])}"
    total = max(uses.splits, default=0)
    left = total - board.place(colour, first.end) + board.place(colour, first.start)
    second = [*fields[2:], *(field for field in own if field != first.start)]
    if not 0 < left < total or not second:
        return str(first)
    return f"{first} {board.leg(colour, board.place(colour, second[0]), left)}"


def describe(action: Action) -> Fact:
    """An action's label."""
    if isinstance(action, Fold):
        return "fold", {}
    if isinstance(action, Give):
        return "give", {"card": action.card}
    cards = {"cards": [*dict.fromkeys((action.card, action.stands_for))]}
    if isinstance(action, Enter):
        return "enter", cards
    if isinstance(action, Swap):
        return "swap", {**cards, "own": action.own, "other": action.other}
    first, last = action.legs[0], action.legs[-1]
    ways = {"start": first.start, "end": first.end}
    ways |= {"second_start": last.start, "second_end": last.end}
    return "walk" if len(action.legs) == 1 else "split", {**cards, **ways}


def move_kind(rules: KeezenRules, view: View, action: Action) -> str:
    """A card with its use, as the option ``cards`` writes it. A joker counts as that card."""
    if isinstance(action, Fold | Give):
        return describe(action)[0]
    if not isinstance(action, Walk) or len(action.legs) > 1:
        return f"{action.stands_for} {describe(action)[0]}"
    board, (leg,) = rules.table.board, action.legs
    own = colour = rules.table.colour(pawns_in(board, view), view.actors[0])
    if leg.start not in view.pawns[own]:
        colour = next(seat for seat, fields in enumerate(view.pawns) if leg.start in fields)
    steps = board.steps(board.places[colour][leg.start], board.places[colour][leg.end])
    use = "push" if colour != own else "back" if steps < 0 else "forward"
    return f"{action.stands_for} {use} {abs(steps)}"


def instructions(rules: KeezenRules, say: Say) -> Iterator[str]:
    """How this table plays."""
    table = rules.table
    yield say("Bring your four pawns round the board and into your home, by playing cards.")
    for rank, written in table.written_uses.items():
        if rank in ("Q", *(table.cards or ())) or written != (f"forward {rank}",):
            yield say("{card:term}: {uses:or}.", card=rank, uses=written)
    yield say("The other cards move a pawn forward by their number.")
    if table.jokers:
        yield say("A joker stands for any card.")
    yield say(_CAPTURES[table.land_on])
    if table.quick_return:
        yield say("A captured pawn goes to its start field, if that is empty.")
    yield say("A pawn on its own start field blocks everyone.")
    yield say("Whoever can play must." if table.must_play else "You may give up your hand.")
    if table.swap:
        yield say("Partners exchange a card after every deal.")
    if table.teams:
        yield say("Once your pawns are home you move your partner's, and you win together.")
    else:
        yield say("The first to bring all four home wins.")


_CAPTURES: Final = {
    "anyone": "Landing on a pawn captures it.",
    "not_own": "Landing on a pawn captures it, but no pawn may land on its own colour.",
    "not_team": "Landing on a pawn captures it, but no pawn may land on its own side.",
}
_HINT: Final = "say what the joker stands for, as in 'joker=A enter'"

TERMS: Final = {
    "A": "Ace",
    "J": "Jack",
    "Q": "Queen",
    "K": "King",
    "enter": "enter a pawn",
    "swap": "swap two pawns",
    "forward {steps}": "{steps} forward",
    "back {steps}": "{steps} back",
    "split {steps}": "{steps} forward with one pawn or two",
    "push {steps}": "an opponent's pawn {steps} forward",
    "every_deck": "After each deck",
    "every_deal": "After each deal",
    "anyone": "Any pawn",
    "not_own": "Not one's own",
    "not_team": "Not one's own or the partner's",
    "all_home": "one side has all its pawns home",
    "step/deal": "dealing",
    "step/give": "a card for the partner",
    "step/play": "play a card",
    **{text: text for text in ("joker", _HINT)},
}


EVENTS: Final = EventsPart(_EVENT_MESSAGES, events, preview)
PROMPTS: Final = PromptsPart(_PROMPT_MESSAGES, _NOTES, prompt, next_click)
TARGETS: Final = TargetsPart(_LABELS, _ACTION_MESSAGES, clicks, guess, describe, _REFUSALS)
