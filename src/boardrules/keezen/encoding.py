"""Keezen, in numbers. Pawns are numbered from the hindmost, so no number names a field."""

import functools
from typing import Final, get_args

from boardrules.keezen.actions import Action, Enter, Field, Give, Swap, Walk
from boardrules.keezen.board import HOME, PAWNS, Board, Pawns
from boardrules.keezen.checks import SEVEN
from boardrules.keezen.deck import CARDS, ENTERING, RANKS, STEPS
from boardrules.keezen.motions import land
from boardrules.keezen.options import Table
from boardrules.keezen.rules import KeezenRules
from boardrules.keezen.state import Step
from boardrules.keezen.view import View
from boardrules.kit.features import (
    Block,
    Blocks,
    counts,
    flags,
    joined,
    one_hot,
    seats_from,
    shares,
    zeros,
)

VERSION: Final = 1

_STEPS: Final = get_args(Step)
_FOLD: Final = "fold"
_GIVE: Final = "give a card"
_ENTER: Final = "enter, by own card or joker, then A or K"
_WALK: Final = "walk, by own card or joker, then rank, then pawn"
_SPLIT: Final = "split a 7, by own card or joker, then first pawn, its steps, and second pawn"
_SWAP: Final = "swap, by own card or joker, then own pawn, other seat, and its pawn"
_MOST_COPIES: Final = 6


def action_blocks(rules: KeezenRules) -> dict[str, int]:
    """The blocks of action numbers, each with its size."""
    return {
        _FOLD: 1,
        _GIVE: len(CARDS),
        _ENTER: 2 * len(ENTERING),
        _WALK: 2 * len(RANKS) * PAWNS,
        _SPLIT: 2 * PAWNS * (SEVEN - 1) * PAWNS,
        _SWAP: 2 * PAWNS * (rules.players - 1) * PAWNS,
    }


def locate(rules: KeezenRules, view: View, action: Action) -> tuple[str, int]:
    """A legal action's block, and its index there."""
    if isinstance(action, Walk):
        return _locate_walk(rules.table, view, action)
    if isinstance(action, Swap):
        return _locate_swap(rules.table, view, action)
    if isinstance(action, Enter):
        joker = action.card == "joker"
        return _ENTER, joker * len(ENTERING) + ENTERING.index(action.stands_for)
    return (_GIVE, CARDS.index(action.card)) if isinstance(action, Give) else (_FOLD, 0)


def _locate_swap(table: Table, view: View, action: Swap) -> tuple[str, int]:
    (own, pawn), (other, target) = _pawn_on(view, action.own), _pawn_on(view, action.other)
    joker, seat = action.card == "joker", (other - own) % table.players - 1
    return _SWAP, ((joker * PAWNS + pawn) * (table.players - 1) + seat) * PAWNS + target


def _pawn_on(view: View, field: Field) -> tuple[int, int]:
    """The colour and the number of the pawn on a field of the ring."""
    for colour, fields in enumerate(view.pawns):
        if field in fields:
            return colour, fields.index(field)
    raise LookupError(field)


@functools.lru_cache(64)  # every split of a turn asks for them
def _pawns(board: Board, fields: tuple[tuple[Field, ...], ...]) -> Pawns:
    return tuple([_places(board, seat, own) for seat, own in enumerate(fields)])


@functools.lru_cache(256)  # a move leaves most seats' pawns where they are
def _places(board: Board, seat: int, fields: tuple[Field, ...]) -> tuple[int, ...]:
    return tuple([board.place(seat, field) for field in fields])


def _locate_walk(table: Table, view: View, action: Walk) -> tuple[str, int]:
    board, seat, joker, legs = table.board, view.actors[0], action.card == "joker", action.legs
    # A seat moves another colour only once its home is full.
    home = HOME[0] in view.pawns[seat]
    colour = table.colour(_pawns(board, view.pawns), seat) if home else seat
    pawn = view.pawns[colour].index(legs[0].start)
    if len(legs) == 1:
        return _WALK, (joker * len(RANKS) + RANKS.index(action.stands_for)) * PAWNS + pawn
    pawns = _pawns(board, view.pawns)
    start, end = pawns[colour][pawn], board.place(colour, legs[0].end)
    pawns = land(table, pawns, colour, start, end, [])
    colour = table.colour(pawns, seat)
    then = pawns[colour].index(board.place(colour, legs[1].start))
    return _SPLIT, ((joker * PAWNS + pawn) * (SEVEN - 1) + end - start - 1) * PAWNS + then


def spell(rules: KeezenRules, view: View, block: str, index: int) -> str | None:
    """The notation at an index of a block, if its pawns are there."""
    if block == _FOLD:
        return "fold"
    if block == _GIVE:
        return f"give {CARDS[index]}"
    joker, index = divmod(index, action_blocks(rules)[block] // 2)
    prefix = "joker=" * joker
    if block == _ENTER:
        return f"{prefix}{ENTERING[index]} enter"
    try:
        pawns = _pawns(rules.table.board, view.pawns)
        return prefix + _spell_move(rules.table, pawns, view.seat or 0, block, index)
    except IndexError:  # there is no such pawn
        return None


def _spell_move(table: Table, pawns: Pawns, seat: int, block: str, index: int) -> str:
    board, colour = table.board, table.colour(pawns, seat)
    rest, last = divmod(index, PAWNS)
    if block == _SWAP:
        pawn, ahead = divmod(rest, table.players - 1)
        other = (colour + 1 + ahead) % table.players
        own, theirs = pawns[colour][pawn], pawns[other][last]
        return f"J {board.fields[colour][own]}<>{board.fields[other][theirs]}"
    if block == _WALK:
        steps = STEPS.get(RANKS[rest], 1)
        return f"{RANKS[rest]} {board.leg(colour, pawns[colour][last], steps)}"
    start, steps = pawns[colour][rest // (SEVEN - 1)], rest % (SEVEN - 1) + 1
    first = board.leg(colour, start, steps)
    pawns = land(table, pawns, colour, start, start + steps, [])
    colour = table.colour(pawns, seat)
    return f"7 {first} {board.leg(colour, pawns[colour][last], SEVEN - steps)}"


def observe(rules: KeezenRules, view: View) -> Blocks:
    """What the viewer sees."""
    board, seats = rules.table.board, seats_from(view.seat, rules.players)
    given = [gift.card for gift in view.gifts if gift.giver == view.seat and gift.now == "held"]
    most, copies = max(rules.table.deals), max(_MOST_COPIES, rules.players)
    return {
        "step": one_hot(view.step, _STEPS),
        "seats to act": flags(view.actors, seats),
        "leader": one_hot(view.leader, seats),
        "deal": one_hot(view.deal - 1, range(len(rules.table.deals))),
        "pawns by steps from their own start, home last, per seat": joined(
            [_track(board, seat, view.pawns[seat]) for seat in seats]
        ),
        f"cards in hand out of {most}, per seat": shares(view.hand_sizes, most, view.seat),
        f"own hand, copies of each card out of {copies}": counts(view.hand, CARDS, copies),
        f"played, copies out of {copies}": counts(view.played, CARDS, copies),
        f"own folded cards, copies out of {copies}": counts(view.folded, CARDS, copies),
        "own gift that the partner still holds": flags(tuple(given), CARDS),
        "own sealed gift": one_hot(view.answer, CARDS),
    }


@functools.lru_cache(256)
def _track(board: Board, seat: int, fields: tuple[Field, ...]) -> Block:
    track = zeros(board.last_place + 1)
    for place in _places(board, seat, fields):
        track[place] = 1.0
    return track


def score_range(rules: KeezenRules) -> tuple[int, int]:
    """The lowest and the highest score."""
    return 0, PAWNS
