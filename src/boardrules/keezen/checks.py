"""Why a card cannot be played in a given way: the rules of moving, step by step."""

from itertools import pairwise

from boardrules.core.errors import Violation
from boardrules.keezen.actions import CardPlay, Enter, Field, Leg, Swap, Walk
from boardrules.keezen.board import FIELDS_PER_SEAT, PAWNS, Board, Pawns
from boardrules.keezen.deck import RANKS, Rank
from boardrules.keezen.motions import land, play
from boardrules.keezen.options import Table
from boardrules.keezen.reasons import Reason


def why_not_play(table: Table, pawns: Pawns, seat: int, action: CardPlay) -> Violation | None:
    """Why ``seat`` may not play a card that it holds in this way."""
    if isinstance(action, Walk):
        violation = _why_not_walk(table, pawns, seat, action)
    elif isinstance(action, Enter):
        violation = _why_not_enter(table, pawns, table.colour(pawns, seat), action.stands_for)
    else:
        violation = _why_not_swap(table, pawns, table.colour(pawns, seat), action)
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


def why_not_steps(
    board: Board, pawns: Pawns, colour: int, place: int, steps: int
) -> Violation | None:
    """Why the pawn on ``place`` cannot go this many steps."""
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


def _why_not_enter(table: Table, pawns: Pawns, colour: int, rank: Rank) -> Violation | None:
    if not table.uses[rank].enters:
        return Reason.CANNOT_ENTER(rank=rank, cards=table.ranks_that(lambda uses: uses.enters))
    if len(pawns[colour]) == PAWNS:
        return Reason.RESERVE_EMPTY()
    if 0 in pawns[colour]:
        return Reason.START_OCCUPIED(field=table.board.starts[colour])
    return None


def _why_not_walk(table: Table, pawns: Pawns, seat: int, action: Walk) -> Violation | None:
    rank, legs = action.stands_for, action.legs
    uses = table.uses[rank]
    if not (uses.walks or uses.pushes):
        return (Reason.JACK_ONLY_SWAPS if uses.swaps else Reason.KING_ONLY_ENTERS)(rank=rank)
    if len(legs) > 1:
        if not uses.splits:
            return Reason.CANNOT_SPLIT(rank=rank, cards=table.ranks_that(lambda uses: uses.splits))
        if len(legs) > 2:
            return Reason.TOO_MANY_LEGS(legs=len(legs))
        return _why_not_split(table, pawns, seat, uses.splits, legs)
    if uses.pushes and (not uses.walks or legs[0].start in opponents(table, pawns, seat)):
        return _why_not_push(table, pawns, seat, rank, legs[0])
    return _why_not_whole(table, pawns, table.colour(pawns, seat), rank, uses.walks, legs[0])


def opponents(table: Table, pawns: Pawns, seat: int) -> dict[Field, int]:
    """The fields of the ring that hold a pawn of another side, each with its colour."""
    board, team = table.board, table.team(seat)
    return {
        board.fields[colour][place]: colour
        for colour, places in enumerate(pawns)
        for place in places
        if colour not in team and place < board.ring
    }


def _why_not_push(table: Table, pawns: Pawns, seat: int, rank: Rank, leg: Leg) -> Violation | None:
    """The pawn moves as its owner would move it, but stays on the ring."""
    board, others = table.board, opponents(table, pawns, seat)
    if (colour := others.get(leg.start)) is None:
        return Reason.NO_PAWN_TO_PUSH(field=str(leg.start), pawns=sorted(others), place=leg.start)
    if violation := _why_not_on_board(table, pawns, colour, leg.start, leg.end):
        return violation
    place, pushes = board.place(colour, leg.start), table.uses[rank].pushes
    if place == 0:
        return Reason.SHELTERED(field=leg.start)
    if place + (steps := _steps_meant(board, colour, pushes, leg)) >= board.ring:
        return Reason.PUSH_LEAVES_RING(steps=steps, field=leg.start)
    return _why_not_whole(table, pawns, colour, rank, pushes, leg)


def _steps_meant(board: Board, colour: int, choices: tuple[int, ...], leg: Leg) -> int:
    """Of the steps that a card allows, those that end nearest to where this leg ends."""
    start, end = board.place(colour, leg.start), board.place(colour, leg.end)
    if max(start, end) >= board.ring:  # going back is no use at home
        choices = tuple([steps for steps in choices if steps > 0]) or choices
    return min(choices, key=lambda steps: abs(board.reach(start, steps) - end))


def _why_not_whole(
    table: Table, pawns: Pawns, colour: int, rank: Rank, choices: tuple[int, ...], leg: Leg
) -> Violation | None:
    board = table.board
    if violation := _why_not_on_board(table, pawns, colour, leg.start, leg.end):
        return violation
    steps = _steps_meant(board, colour, choices, leg)
    if steps < 0 and (isinstance(leg.start, str) or isinstance(leg.end, str)):
        return Reason.FOUR_AT_HOME()
    place = board.place(colour, leg.start)
    end = board.reach(place, steps)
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
    return why_not_steps(board, pawns, colour, place, steps)


def _why_not_split(
    table: Table, pawns: Pawns, seat: int, totals: tuple[int, ...], legs: tuple[Leg, ...]
) -> Violation | None:
    """Each leg is judged on the board that the one before it left."""
    board, lengths, last_moved = table.board, [], None
    for leg in legs:
        colour = table.colour(pawns, seat)
        if violation := _why_not_on_board(table, pawns, colour, leg.start, leg.end):
            return violation
        start, end = board.place(colour, leg.start), board.place(colour, leg.end)
        if (colour, start) == last_moved:
            return Reason.SAME_PAWN()
        if end <= start:
            return Reason.LEG_NOT_FORWARD(leg=str(leg))
        lengths.append(end - start)
        if len(lengths) == len(legs) and sum(lengths) not in totals:
            return Reason.LEGS_NOT_SEVEN(first=lengths[0], second=lengths[1], steps=[*totals])
        if violation := why_not_steps(board, pawns, colour, start, end - start):
            return violation
        pawns, last_moved = land(table, pawns, colour, start, end, []), (colour, end)
    return None


def _why_not_swap(table: Table, pawns: Pawns, colour: int, action: Swap) -> Violation | None:
    board, own, other = table.board, action.own, action.other
    if not table.uses[rank := action.stands_for].swaps:
        return Reason.CANNOT_SWAP(rank=rank, cards=table.ranks_that(lambda uses: uses.swaps))
    if isinstance(own, str) or isinstance(other, str):
        return Reason.SWAP_AT_HOME()
    owner = board.owner(pawns, other)
    if owner == colour and board.owner(pawns, own) not in (None, colour):
        return Reason.OWN_PAWN_FIRST(own=other, other=own)
    if violation := _why_not_on_board(table, pawns, colour, own, other):
        return violation
    if owner is None or owner == colour:
        others = [f for f in range(board.ring) if board.owner(pawns, f) not in (None, colour)]
        return Reason.NO_PAWN_TO_SWAP(field=other, pawns=others)
    if own == board.starts[colour] and not table.jack_from_start:
        return Reason.SHELTERED(field=own)
    return Reason.SHELTERED(field=other) if other == board.starts[owner] else None


def _why_not_on_board(
    table: Table, pawns: Pawns, colour: int, start: Field, end: Field
) -> Violation | None:
    """Why these are not a pawn of this colour and a field to take it to."""
    board = table.board
    for field in (start, end):
        if field not in board.seen_from and field not in _beyond_home(table):
            return Reason.NO_SUCH_FIELD(field=str(field), last=board.ring - 1, place=field)
    if board.place(colour, start) not in pawns[colour]:
        fields = [board.fields[colour][place] for place in pawns[colour]]
        return Reason.NO_SUCH_PAWN(
            field=str(start), pawns=[*map(str, fields)], place=start, places=fields
        )
    return None


def _beyond_home(table: Table) -> list[str]:
    """How a player writes the end of a walk that goes too far: ``h5``, and so on for any card."""
    longest = max([len(RANKS), *(steps for uses in table.uses.values() for steps in uses.walks)])
    return [f"h{PAWNS + steps}" for steps in range(1, longest + 1)]
