"""Listing the ways to play a hand. This is the fast twin of ``checks``; a test ties the two."""

import functools
from typing import Final

from boardrules.core.values import fast_constructor
from boardrules.keezen.actions import CardPlay, Enter, Field, Leg, Swap, Walk
from boardrules.keezen.board import PAWNS, Board, Pawns
from boardrules.keezen.cards import ENTERING, RANKS, STEPS, Card, Rank
from boardrules.keezen.checks import SEVEN
from boardrules.keezen.options import Table

_make_walk: Final = fast_constructor(Walk)
_make_swap: Final = fast_constructor(Swap)
_enter: Final = functools.cache(Enter)  # four ways
_leg: Final = functools.cache(Leg)  # at most fourteen from each field


@functools.lru_cache(maxsize=1 << 13)
def _walk(card: Card, rank: Rank, start: Field, end: Field) -> Walk:
    return Walk(card, rank, (_leg(start, end),))


def plays(table: Table, pawns: Pawns, seat: int, hand: tuple[Card, ...]) -> list[CardPlay]:
    """Every way to play one of these cards."""
    board, colour = table.board, table.colour(pawns, seat)
    own, fields = pawns[colour], board.fields[colour]
    rooms = _rooms(board, pawns, colour)
    found: list[CardPlay] = []
    for card in dict.fromkeys(hand):
        for rank in RANKS if card == "joker" else (card,):
            if rank in ENTERING and len(own) < PAWNS and 0 not in own:
                found.append(_enter(card, rank))
            if rank == "J":
                found += _swaps(table, pawns, colour, card)
            elif rank == "4":
                found += _fours(board, pawns, colour, card)
            elif rank != "K" or table.king_moves:
                steps = STEPS[rank]
                for place, room in rooms:
                    if steps <= room:
                        found.append(_walk(card, rank, fields[place], fields[place + steps]))
                if rank == "7":
                    found += _splits(table, pawns, seat, card, rooms)
    return found


def _barriers(board: Board, pawns: Pawns, colour: int) -> list[int]:
    """The places where a pawn on its own start field stops this colour."""
    start, ring = board.starts[colour], board.ring
    return [(board.starts[seat] - start) % ring for seat, own in enumerate(pawns) if 0 in own]


def _rooms(board: Board, pawns: Pawns, colour: int) -> list[tuple[int, int]]:
    """Each pawn's place, and the most steps that it can go forward."""
    own = pawns[colour]
    stops = _barriers(board, pawns, colour)
    stops += [place for place in own if place >= board.ring]
    rooms = []
    for place in own:
        limit = board.last_place + 1
        for stop in stops:
            if place < stop < limit:
                limit = stop
        rooms.append((place, limit - place - 1))
    return rooms


def _fours(board: Board, pawns: Pawns, colour: int, card: Card) -> list[Walk]:
    fields, ring, back = board.fields[colour], board.ring, -STEPS["4"]
    barriers = _barriers(board, pawns, colour)
    return [
        _walk(card, "4", fields[place], fields[(place - back) % ring])
        for place in pawns[colour]
        if place < ring and not any(0 < (place - stop) % ring <= back for stop in barriers)
    ]


def _swaps(table: Table, pawns: Pawns, colour: int, card: Card) -> list[Swap]:
    board = table.board
    others = [
        board.fields[seat][place]
        for seat, own in enumerate(pawns)
        if seat != colour
        for place in own
        if 0 < place < board.ring
    ]
    return [
        _make_swap(card, "J", board.fields[colour][place], other)
        for place in pawns[colour]
        if place < board.ring and (place > 0 or table.jack_from_start)
        for other in others
    ]


def _splits(
    table: Table, pawns: Pawns, seat: int, card: Card, rooms: list[tuple[int, int]]
) -> list[Walk]:
    if len(rooms) < 2:
        return []
    board, colour = table.board, table.colour(pawns, seat)
    fields = board.fields[colour]
    found = []
    for start, room in rooms:
        for end in range(start + 1, start + min(room, SEVEN - 1) + 1):
            second, moved, then = colour, start, rooms
            # The other pawns keep their room, unless this leg changes the home or the pawns in it,
            # captures one of them, or may put a captured pawn on its start field.
            if end >= board.ring or end in pawns[colour] or table.quick_return:
                after = board.moved(pawns, colour, start, end, table.quick_return)
                second = table.colour(after, seat)
                moved, then = end if second == colour else -1, _rooms(board, after, second)
            first, rest = _leg(fields[start], fields[end]), SEVEN - (end - start)
            ahead = board.fields[second]
            for place, space in then:
                if place != moved and rest <= space:
                    legs = (first, _leg(ahead[place], ahead[place + rest]))
                    found.append(_make_walk(card, "7", legs))
    return found
