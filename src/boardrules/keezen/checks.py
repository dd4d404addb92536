"""Why a card cannot be played in a given way: the rules of moving, step by step."""

from itertools import pairwise
from typing import Final

from boardrules.core.errors import Violation
from boardrules.keezen.actions import CardPlay, Enter, Field, Leg, Swap, Walk
from boardrules.keezen.board import FIELDS_PER_SEAT, PAWNS, Board, Pawns
from boardrules.keezen.deck import ENTERING, STEPS, Rank
from boardrules.keezen.motions import land, play
from boardrules.keezen.options import Table
from boardrules.keezen.reasons import Reason

SEVEN: Final = 7
# How a player writes the end of a way that goes beyond h4.
_OVERSHOT: Final = tuple(f"h{PAWNS + steps}" for steps in range(1, STEPS["K"] + 1))


def why_not_play(table: Table, pawns: Pawns, seat: int, action: CardPlay) -> Violation | None:
    """Why ``seat`` may not play a card that it holds in this way."""
    violation = _why_not_usually(table, pawns, seat, action)
    if violation is None and table.forbids_more:
        return why_not_at_this_table(table, pawns, seat, action)
    return violation


def why_not_at_this_table(
    table: Table, pawns: Pawns, seat: int, action: CardPlay
) -> Violation | None:
    """Which house rule forbids a play that the usual rules allow."""
    for (_, mover, _, _), (kind, colour, place, _) in pairwise(play(table, pawns, seat, action)[1]):
        field = table.board.fields[colour][place or 0]
        is_partner = colour != mover and colour in table.team(mover)
        if kind == "captured" and colour == mover and table.land_on != "anyone":
            return Reason.LANDS_ON_OWN(field=field)
        if kind == "captured" and is_partner and table.land_on == "not_team":
            return Reason.LANDS_ON_PARTNER(field=field)
        if kind == "swap" and is_partner and not table.jack_with_partner:
            return Reason.SWAP_WITH_PARTNER(field=field)
    return None


def _why_not_usually(table: Table, pawns: Pawns, seat: int, action: CardPlay) -> Violation | None:
    if isinstance(action, Walk):
        return _why_not_walk(table, pawns, seat, action)
    if isinstance(action, Enter):
        return _why_not_enter(table.board, pawns, table.colour(pawns, seat), action.stands_for)
    return _why_not_swap(table, pawns, table.colour(pawns, seat), action)


def why_not_steps(
    board: Board, pawns: Pawns, colour: int, place: int, steps: int
) -> Violation | None:
    """Why the pawn on ``place`` cannot go this many steps."""
    if place < board.ring and 0 < place % FIELDS_PER_SEAT + steps < FIELDS_PER_SEAT:
        return None  # nothing stops a pawn between two start fields
    for count, reached in enumerate(board.way(place, steps), 1):
        if reached < board.ring and reached % FIELDS_PER_SEAT:
            continue
        if reached > board.last_place:
            start = board.fields[colour][place]
            return Reason.OVERSHOOTS_HOME(
                steps=steps, start=str(start), room=count - 1, place=start
            )
        field = board.fields[colour][reached]
        if isinstance(field, str):
            if reached in pawns[colour]:
                reason = Reason.HOME_FIELD_TAKEN if count == steps else Reason.PASSES_PAWN_AT_HOME
                return reason(field=field)
        elif (owner := board.owner(pawns, field)) is not None and field == board.starts[owner]:
            return Reason.BLOCKED(seat=owner, field=field)
    return None


def _why_not_enter(board: Board, pawns: Pawns, colour: int, rank: Rank) -> Violation | None:
    if rank not in ENTERING:
        return Reason.CANNOT_ENTER(rank=rank)
    if len(pawns[colour]) == PAWNS:
        return Reason.RESERVE_EMPTY()
    if 0 in pawns[colour]:
        return Reason.START_OCCUPIED(field=board.starts[colour])
    return None


def _why_not_walk(table: Table, pawns: Pawns, seat: int, action: Walk) -> Violation | None:
    rank, legs = action.stands_for, action.legs
    if rank == "J":
        return Reason.JACK_ONLY_SWAPS()
    if rank == "K" and not table.king_moves:
        return Reason.KING_ONLY_ENTERS()
    if len(legs) == 1:
        return _why_not_whole(table.board, pawns, table.colour(pawns, seat), rank, legs[0])
    if rank != "7":
        return Reason.CANNOT_SPLIT(rank=rank)
    if len(legs) > 2:
        return Reason.TOO_MANY_LEGS(legs=len(legs))
    return _why_not_split(table, pawns, seat, legs)


def _why_not_whole(
    board: Board, pawns: Pawns, colour: int, rank: Rank, leg: Leg
) -> Violation | None:
    if violation := _why_not_on_board(board, pawns, colour, leg.start, leg.end):
        return violation
    if rank == "4" and (isinstance(leg.start, str) or isinstance(leg.end, str)):
        return Reason.FOUR_AT_HOME()
    place = board.place(colour, leg.start)
    end = board.reach(place, STEPS[rank])
    if end <= board.last_place and (field := board.fields[colour][end]) != leg.end:
        return Reason.WRONG_DISTANCE(
            rank=rank,
            start=str(leg.start),
            end=str(field),
            given=str(leg.end),
            place=leg.start,
            end_place=field,
            given_place=leg.end,
        )
    return why_not_steps(board, pawns, colour, place, STEPS[rank])


def _why_not_split(
    table: Table, pawns: Pawns, seat: int, legs: tuple[Leg, ...]
) -> Violation | None:
    """Each leg is judged on the board that the one before it left."""
    board, lengths, last_moved = table.board, [], None
    for leg in legs:
        colour = table.colour(pawns, seat)
        if violation := _why_not_on_board(board, pawns, colour, leg.start, leg.end):
            return violation
        start, end = board.place(colour, leg.start), board.place(colour, leg.end)
        if (colour, start) == last_moved:
            return Reason.SAME_PAWN()
        if end <= start:
            return Reason.LEG_NOT_FORWARD(leg=str(leg))
        lengths.append(end - start)
        if len(lengths) == len(legs) and sum(lengths) != SEVEN:
            return Reason.LEGS_NOT_SEVEN(first=lengths[0], second=lengths[1])
        if violation := why_not_steps(board, pawns, colour, start, end - start):
            return violation
        pawns, last_moved = land(table, pawns, colour, start, end, []), (colour, end)
    return None


def _why_not_swap(table: Table, pawns: Pawns, colour: int, action: Swap) -> Violation | None:
    board, own, other = table.board, action.own, action.other
    if action.stands_for != "J":
        return Reason.CANNOT_SWAP(rank=action.stands_for)
    if isinstance(own, str) or isinstance(other, str):
        return Reason.SWAP_AT_HOME()
    owner = board.owner(pawns, other)
    if owner == colour and board.owner(pawns, own) not in (None, colour):
        return Reason.OWN_PAWN_FIRST(own=other, other=own)
    if violation := _why_not_on_board(board, pawns, colour, own, other):
        return violation
    if owner is None or owner == colour:
        others = [f for f in range(board.ring) if board.owner(pawns, f) not in (None, colour)]
        return Reason.NO_PAWN_TO_SWAP(field=other, pawns=others)
    if own == board.starts[colour] and not table.jack_from_start:
        return Reason.SHELTERED(field=own)
    return Reason.SHELTERED(field=other) if other == board.starts[owner] else None


def _why_not_on_board(
    board: Board, pawns: Pawns, colour: int, start: Field, end: Field
) -> Violation | None:
    """Why these are not a pawn of this colour and a field to take it to."""
    for field in (start, end):
        if field not in board.seen_from and field not in _OVERSHOT:
            return Reason.NO_SUCH_FIELD(field=str(field), last=board.ring - 1, place=field)
    if board.place(colour, start) not in pawns[colour]:
        fields = [board.fields[colour][place] for place in pawns[colour]]
        return Reason.NO_SUCH_PAWN(
            field=str(start), pawns=[*map(str, fields)], place=start, places=fields
        )
    return None
