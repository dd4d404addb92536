"""Listing the ways to play a hand.

Trying every move with ``checks`` would make a game many times slower, so this module works them
out directly. A test ties the two together.
"""

import functools
from typing import NamedTuple

from boardrules.keezen.actions import CardPlay, Enter, Leg, Swap, Walk, make_walk
from boardrules.keezen.board import PAWNS, Board, Pawns
from boardrules.keezen.checks import opponents, why_not_at_this_table, why_not_steps
from boardrules.keezen.deck import Card, Rank
from boardrules.keezen.motions import land
from boardrules.keezen.options import Table
from boardrules.keezen.uses import MOST_STEPS, Uses


class _Moves(NamedTuple):
    """The moves of a card as one rank. ``walks`` has, per count of steps, one from each place."""

    rank: Rank
    uses: Uses
    enter: Enter | None
    walks: tuple[tuple[int, tuple[Walk, ...]], ...]


@functools.cache  # 35 colours, over all sizes of board
def _legs(board: Board, colour: int) -> tuple[tuple[Leg, ...], ...]:
    """For each number of steps forward, the leg from each place."""
    fields = board.fields[colour]
    return tuple(tuple(map(Leg, fields, fields[steps:])) for steps in range(MOST_STEPS + 1))


@functools.lru_cache(maxsize=2048)  # the usual cards need 840, over all sizes of board
def _walks(board: Board, colour: int, card: Card, rank: Rank, steps: int) -> tuple[Walk, ...]:
    """The walk of so many steps from each place."""
    ring = board.fields[colour][: board.ring]
    back = map(Leg, ring, ring[steps:] + ring[:steps])
    legs = back if steps < 0 else _legs(board, colour)[steps]
    return tuple(make_walk(card, rank, (leg,)) for leg in legs)


def _moves_of_cards(table: Table, colour: int) -> dict[Card, tuple[_Moves, ...]]:
    def moves(card: Card, rank: Rank) -> _Moves:
        uses = table.uses[rank]
        walks = tuple((n, _walks(table.board, colour, card, rank, n)) for n in uses.walks)
        return _Moves(rank, uses, Enter(card, rank) if uses.enters else None, walks)

    return {
        **{rank: (moves(rank, rank),) for rank in table.uses},
        "joker": tuple(moves("joker", rank) for rank in table.uses),
    }


def plays(table: Table, pawns: Pawns, seat: int, hand: tuple[Card, ...]) -> list[CardPlay]:
    """Every way to play one of these cards, which are in order."""
    board, colour = table.board, table.colour(pawns, seat)
    if (moves := table.worked_out.get(colour)) is None:
        moves = table.worked_out[colour] = _moves_of_cards(table, colour)
    own, barriers = pawns[colour], _barriers(board, pawns, colour)
    rooms = _rooms(board, own, barriers)
    found: list[CardPlay] = []
    for card in dict.fromkeys(hand):
        for rank, uses, enter, walks in moves[card]:
            if enter is not None and len(own) < PAWNS and 0 not in own:
                found.append(enter)
            for steps, walk_from in walks:
                if steps > 0:
                    for place, room in rooms:
                        if steps <= room:
                            found.append(walk_from[place])
                else:
                    for place in own:
                        if _can_go_back(board, place, -steps, barriers):
                            found.append(walk_from[place])
            for steps in uses.splits if len(own) > 1 else ():
                found += _splits(table, pawns, seat, card, rank, steps, rooms)
            if uses.swaps:
                found += _swaps(table, pawns, colour, card, rank)
            for steps in uses.pushes:
                found += _pushes(table, pawns, seat, card, rank, steps)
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


def _can_go_back(board: Board, place: int, steps: int, barriers: list[int]) -> bool:
    for barrier in barriers:
        if 0 < (place - barrier) % board.ring <= steps:
            return False
    return place < board.ring


def _swaps(table: Table, pawns: Pawns, colour: int, card: Card, rank: Rank) -> list[Swap]:
    board, found = table.board, []
    ring, fields = board.ring, board.fields
    for place in pawns[colour]:
        if place < ring and (place > 0 or table.jack_from_start):
            own = fields[colour][place]
            for seat, theirs in enumerate(pawns):
                for other in theirs if seat != colour else ():
                    if 0 < other < ring:
                        found.append(Swap(card, rank, own, fields[seat][other]))
    return found


def _pushes(
    table: Table, pawns: Pawns, seat: int, card: Card, rank: Rank, steps: int
) -> list[Walk]:
    board, found = table.board, []
    for field, colour in opponents(table, pawns, seat).items():
        place = board.places[colour][field]
        if 0 < place < board.ring - steps and not why_not_steps(board, pawns, colour, place, steps):
            found.append(make_walk(card, rank, (_legs(board, colour)[steps][place],)))
    return found


def _splits(
    table: Table,
    pawns: Pawns,
    seat: int,
    card: Card,
    rank: Rank,
    total: int,
    rooms: list[tuple[int, int]],
) -> list[Walk]:
    board, colour = table.board, table.colour(pawns, seat)
    own, legs, found = pawns[colour], _legs(board, colour), []
    for start, room in rooms:
        for steps in range(1, room + 1 if room < total else total):
            end, rest, first = start + steps, total - steps, legs[steps][start]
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
                    found.append(make_walk(card, rank, (first, seconds[place])))
    return found
