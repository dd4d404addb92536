"""What moves where. Playing, checking, listing and previewing a move all go by this."""

from typing import Literal, TypeAlias

from boardrules.keezen.actions import CardPlay, Enter, Walk
from boardrules.keezen.board import Pawns, shifted
from boardrules.keezen.options import Table

Kind: TypeAlias = Literal["enter", "walk", "swap", "captured"]
Shift: TypeAlias = tuple[Kind, int, int | None, int | None]
"""A pawn's part in a move: its colour and its places before and after; ``None`` is the reserve."""


def play(table: Table, pawns: Pawns, seat: int, action: CardPlay) -> tuple[Pawns, list[Shift]]:
    """The pawns after a legal play, and what moved, in order."""
    board = table.board
    shifts: list[Shift] = []
    if isinstance(action, Walk):
        for leg in action.legs:
            colour = table.colour(pawns, seat)
            if board.places[colour][leg.start] not in pawns[colour]:  # it is pushed
                colour = board.owner(pawns, leg.start) or 0
            places = board.places[colour]
            pawns = land(table, pawns, colour, places[leg.start], places[leg.end], shifts)
    elif isinstance(action, Enter):
        pawns = land(table, pawns, table.colour(pawns, seat), None, 0, shifts)
    else:
        for here, there in ((action.own, action.other), (action.other, action.own)):
            colour = board.owner(pawns, here) or 0
            shifts.append(("swap", colour, board.places[colour][here], board.places[colour][there]))
        for _, colour, before, after in shifts:
            pawns = shifted(pawns, colour, before, after)
    return pawns, shifts


def land(
    table: Table, pawns: Pawns, colour: int, start: int | None, end: int, shifts: list[Shift]
) -> Pawns:
    """The pawns once one has gone from a place, or from the reserve, to ``end``.

    It captures whatever stands there. What moved is added to ``shifts``.
    """
    board = table.board
    shifts.append(("enter" if start is None else "walk", colour, start, end))
    for captured, place in board.seen_from[board.fields[colour][end]]:
        if place in pawns[captured]:
            pawns = shifted(shifted(pawns, captured, place, None), colour, start, end)
            returns = table.quick_return and board.owner(pawns, board.starts[captured]) is None
            shifts.append(("captured", captured, place, 0 if returns else None))
            return shifted(pawns, captured, None, 0) if returns else pawns
    return shifted(pawns, colour, start, end)
