"""Listing the ways to play a hand. This is the fast twin of ``checks``; a test ties the two."""

import functools
from typing import Final, TypeAlias

from boardrules.keezen.actions import CardPlay, Enter, Leg, Swap, Walk, make_leg, make_walk
from boardrules.keezen.board import PAWNS, Board, Pawns
from boardrules.keezen.checks import SEVEN, why_not_at_this_table
from boardrules.keezen.deck import ENTERING, RANKS, STEPS, Card, Rank
from boardrules.keezen.motions import land
from boardrules.keezen.options import Table
from boardrules.kit.frozen import fast_constructor

_BACK: Final = -STEPS["4"]
_make_swap: Final = fast_constructor(Swap)

# One use of a card: what it stands for, its steps, entering with it, and its walk from each place.
_Use: TypeAlias = tuple[Rank, int, Enter | None, tuple[Walk, ...]]


@functools.cache  # 35 colours, over all sizes of board
def _legs(board: Board, colour: int) -> tuple[tuple[Leg, ...], ...]:
    """For each number of steps up to seven, the leg from each place."""
    fields = board.fields[colour]
    return tuple(tuple(map(make_leg, fields, fields[steps:])) for steps in range(SEVEN))


@functools.cache
def _uses(board: Board, colour: int, king_moves: bool) -> dict[Card, tuple[_Use, ...]]:
    fields = board.fields[colour]

    def use(card: Card, rank: Rank) -> _Use:
        steps = 0 if rank == "K" and not king_moves else STEPS.get(rank, 0)
        ring = fields[: board.ring]
        ends = ring[steps:] + ring[:steps] if steps < 0 else fields[steps:]
        walks = (
            tuple(make_walk(card, rank, (leg,)) for leg in map(make_leg, fields, ends))
            if steps
            else ()
        )
        return rank, steps, Enter(card, rank) if rank in ENTERING else None, walks

    return {
        **{rank: (use(rank, rank),) for rank in RANKS},
        "joker": tuple(use("joker", rank) for rank in RANKS),
    }


def plays(table: Table, pawns: Pawns, seat: int, hand: tuple[Card, ...]) -> list[CardPlay]:
    """Every way to play one of these cards, which are in order."""
    board, colour = table.board, table.colour(pawns, seat)
    own, uses = pawns[colour], _uses(board, colour, table.king_moves)
    barriers = _barriers(board, pawns, colour)
    rooms = _rooms(board, own, barriers)
    found: list[CardPlay] = []
    last = None
    for card in hand:
        if card == last:
            continue
        last = card
        for rank, steps, enter, walks in uses[card]:
            if enter is not None and len(own) < PAWNS and 0 not in own:
                found.append(enter)
            if steps > 0:
                for place, room in rooms:
                    if steps <= room:
                        found.append(walks[place])
                if steps == SEVEN and len(own) > 1:
                    found += _splits(table, pawns, seat, card, rooms)
            elif steps < 0:
                for place in own:
                    if _can_go_back(board, place, barriers):
                        found.append(walks[place])
            elif rank == "J" and own:
                found += _swaps(table, pawns, colour, card)
    if table.forbids_more:
        return [each for each in found if why_not_at_this_table(table, pawns, seat, each) is None]
    return found


def _barriers(board: Board, pawns: Pawns, colour: int) -> list[int]:
    """The places where a pawn on its own start field stops this colour."""
    places, starts = board.places[colour], board.starts
    return [places[starts[seat]] for seat, own in enumerate(pawns) if own and own[0] == 0]


def _rooms(board: Board, own: tuple[int, ...], barriers: list[int]) -> list[tuple[int, int]]:
    """Each pawn's place, and the most steps that it can go forward."""
    rooms: list[tuple[int, int]] = []
    limit = board.last_place + 1
    for place in reversed(own):
        for barrier in barriers:
            if place < barrier < limit:
                limit = barrier
        rooms.append((place, limit - place - 1))
        if place >= board.ring:
            limit = place
    return rooms


def _can_go_back(board: Board, place: int, barriers: list[int]) -> bool:
    for barrier in barriers:
        if 0 < (place - barrier) % board.ring <= _BACK:
            return False
    return place < board.ring


def _swaps(table: Table, pawns: Pawns, colour: int, card: Card) -> list[Swap]:
    board, found = table.board, []
    ring, fields = board.ring, board.fields
    for place in pawns[colour]:
        if place < ring and (place > 0 or table.jack_from_start):
            own = fields[colour][place]
            for seat, theirs in enumerate(pawns):
                for other in theirs if seat != colour else ():
                    if 0 < other < ring:
                        found.append(_make_swap(card, "J", own, fields[seat][other]))
    return found


def _splits(
    table: Table, pawns: Pawns, seat: int, card: Card, rooms: list[tuple[int, int]]
) -> list[Walk]:
    board, colour = table.board, table.colour(pawns, seat)
    own, legs, found = pawns[colour], _legs(board, colour), []
    for start, room in rooms:
        for steps in range(1, room + 1 if room < SEVEN else SEVEN):
            end, rest, first = start + steps, SEVEN - steps, legs[steps][start]
            moved, then, seconds = start, rooms, legs[rest]
            # The other pawns keep their room, unless this leg changes the home or the pawns in it,
            # captures one of them, or may put a captured pawn on its start field.
            if end >= board.ring or end in own or table.quick_return:
                after = land(table, pawns, colour, start, end, [])
                second = table.colour(after, seat)
                moved, seconds = end if second == colour else -1, _legs(board, second)[rest]
                then = _rooms(board, after[second], _barriers(board, after, second))
            for place, space in then:
                if place != moved and rest <= space:
                    found.append(make_walk(card, "7", (first, seconds[place])))
    return found
