"""Keezen, in numbers. Pawns are numbered from the hindmost, so no number names a field."""

import functools
import math
from typing import Any, Final, cast, get_args

from boardrules.keezen.actions import Action, CardPlay, Enter, Field, Fold, Give, Swap
from boardrules.keezen.board import PAWNS, Board
from boardrules.keezen.deck import CARDS
from boardrules.keezen.motions import land
from boardrules.keezen.options import Table
from boardrules.keezen.rules import KeezenRules
from boardrules.keezen.state import Step
from boardrules.keezen.view import View, pawns_in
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
_WALK: Final = "walk, by own card or joker, then rank, then pawn"
_PUSH: Final = "push, by own card or joker, then rank and steps, other seat, and its pawn"
_MOST_COPIES: Final = 6


class _Layout:
    """What the numbers of each block stand for, under a table's cards."""

    def __init__(self, table: Table) -> None:
        players, cards = table.players, table.uses.items()
        self.enters = [rank for rank, uses in cards if uses.enters]
        self.swaps = [rank for rank, uses in cards if uses.swaps]
        # Every rank has one number per pawn, whether or not it walks. Further walks come after.
        self.walks = [(rank, [*uses.walks, 1][0]) for rank, uses in cards]
        self.walks += [(rank, steps) for rank, uses in cards for steps in uses.walks[1:]]
        self.splits = [
            (rank, steps, total - steps)
            for rank, uses in cards
            for total in uses.splits
            for steps in range(1, total)
        ]
        self.pushes = [(rank, steps) for rank, uses in cards for steps in uses.pushes]
        splitting = " or ".join(rank for rank, uses in cards if uses.splits)
        self.enter = f"enter, by own card or joker, then {' or '.join(self.enters)}"
        self.split = (
            f"split a {splitting}, by own card or joker, then first pawn, its steps, "
            "and second pawn"
        )
        self.swap = (
            f"swap, by own card or joker, then {'rank, ' * (len(self.swaps) > 1)}own pawn, "
            "other seat, and its pawn"
        )
        # Each block is a grid with these sides, the first of which is own card or joker.
        self.shapes = {
            self.enter: (2, len(self.enters)),
            _WALK: (2, len(self.walks), PAWNS),
            self.split: (2, PAWNS, len(self.splits), PAWNS),
            self.swap: (2, len(self.swaps), PAWNS, players - 1, PAWNS),
            _PUSH: (2, len(self.pushes), players - 1, PAWNS),
        }


def _layout(table: Table) -> _Layout:
    if (layout := table.worked_out.get(_Layout)) is None:
        layout = table.worked_out[_Layout] = _Layout(table)
    return cast(_Layout, layout)


def action_blocks(rules: KeezenRules) -> dict[str, int]:
    """The blocks of action numbers, each with its size."""
    sizes = {block: math.prod(shape) for block, shape in _layout(rules.table).shapes.items()}
    return {_FOLD: 1, _GIVE: len(CARDS), **{block: size for block, size in sizes.items() if size}}


def locate(rules: KeezenRules, view: View, action: Action) -> tuple[str, int]:
    """A legal action's block, and its index there."""
    if isinstance(action, Fold | Give):
        return (_GIVE, CARDS.index(action.card)) if isinstance(action, Give) else (_FOLD, 0)
    layout = _layout(rules.table)
    block, *cell = _cell_of(rules.table, layout, view, action)
    index = int(action.card == "joker")
    for side, at in zip(layout.shapes[block][1:], cell, strict=True):
        index = index * side + at
    return block, index


def _cell_of(table: Table, layout: _Layout, view: View, action: CardPlay) -> tuple[Any, ...]:
    """A play's block, and then its place along each side of that block but the first."""
    board, seat, rank = table.board, view.actors[0], action.stands_for
    if isinstance(action, Enter):
        return layout.enter, layout.enters.index(rank)
    if isinstance(action, Swap):
        (own, pawn), (other, target) = _pawn_on(view, action.own), _pawn_on(view, action.other)
        ahead = (other - own - 1) % table.players
        return layout.swap, layout.swaps.index(rank), pawn, ahead, target
    pawns, first = pawns_in(board, view), action.legs[0]
    own = colour = table.colour(pawns, seat)
    if first.start in view.pawns[own]:
        pawn = view.pawns[own].index(first.start)
    else:
        colour, pawn = _pawn_on(view, first.start)
    start, end = pawns[colour][pawn], board.places[colour][first.end]
    steps = board.steps(start, end)
    if colour != own:
        return _PUSH, layout.pushes.index((rank, steps)), (colour - own - 1) % table.players, pawn
    if len(action.legs) == 1:
        return _WALK, layout.walks.index((rank, steps)), pawn
    pawns, second = land(table, pawns, colour, start, end, []), action.legs[1]
    colour = table.colour(pawns, seat)
    start, end = board.places[colour][second.start], board.places[colour][second.end]
    split = layout.splits.index((rank, steps, end - start))
    return layout.split, pawn, split, pawns[colour].index(start)


def _pawn_on(view: View, field: Field) -> tuple[int, int]:
    """The colour and the number of the pawn on a field of the ring."""
    for colour, fields in enumerate(view.pawns):
        if field in fields:
            return colour, fields.index(field)
    raise LookupError(field)


def spell(rules: KeezenRules, view: View, block: str, index: int) -> str | None:
    """The notation at an index of a block, if its pawns are there."""
    if block == _FOLD:
        return "fold"
    if block == _GIVE:
        return f"give {CARDS[index]}"
    layout, cell = _layout(rules.table), list[int]()
    for side in reversed(layout.shapes[block][1:]):
        index, at = divmod(index, side)
        cell.insert(0, at)
    try:
        return "joker=" * index + _spell_play(rules.table, layout, view, block, cell)
    except IndexError:  # there is no such pawn
        return None


def _spell_play(table: Table, layout: _Layout, view: View, block: str, cell: list[int]) -> str:
    board, seat, pawns = table.board, view.seat or 0, pawns_in(table.board, view)
    colour = table.colour(pawns, seat)
    if block == layout.enter:
        return f"{layout.enters[cell[0]]} enter"
    if block == layout.swap:
        card, pawn, ahead, target = cell
        theirs = view.pawns[(colour + 1 + ahead) % table.players]
        return f"{layout.swaps[card]} {view.pawns[colour][pawn]}<>{theirs[target]}"
    if block == layout.split:
        pawn, split, second = cell
        (rank, steps, rest), start = layout.splits[split], pawns[colour][pawn]
        first = board.leg(colour, start, steps)
        pawns = land(table, pawns, colour, start, start + steps, [])
        colour = table.colour(pawns, seat)
        return f"{rank} {first} {board.leg(colour, pawns[colour][second], rest)}"
    rank, steps = (layout.walks if block == _WALK else layout.pushes)[cell[0]]
    if block == _PUSH:
        colour = (colour + 1 + cell[1]) % table.players
    return f"{rank} {board.leg(colour, pawns[colour][cell[-1]], steps)}"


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
    for field in fields:
        track[board.place(seat, field)] = 1.0
    return track


def score_range(rules: KeezenRules) -> tuple[int, int]:
    """The lowest and the highest score."""
    return 0, PAWNS
