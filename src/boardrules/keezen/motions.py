"""What a move would do, pawn by pawn, so that a UI can animate it."""

from typing import Literal

import attrs

from boardrules.core.errors import BoardRulesError
from boardrules.core.match import Match
from boardrules.core.referee import admit_action, admit_seat
from boardrules.core.validation import shown
from boardrules.keezen.actions import Action, CardPlay, Enter, Field, Swap, Walk
from boardrules.keezen.board import Pawns
from boardrules.keezen.deck import STEPS
from boardrules.keezen.options import Table
from boardrules.keezen.rules import KeezenRules
from boardrules.keezen.state import State
from boardrules.keezen.turn import swapped
from boardrules.keezen.view import View


@attrs.frozen
class Motion:
    """One pawn of ``seat``'s colour going from ``start`` to ``end``; ``None`` is the reserve.

    ``passed`` has the fields between the two, for a pawn that walks.
    """

    kind: Literal["enter", "walk", "swap", "captured"]
    seat: int
    start: Field | None
    end: Field | None
    passed: tuple[Field, ...]


def preview(game: Match[State, Action, View], action: object) -> tuple[Motion, ...]:
    """The motions of a move by the seat to act, in order. They hold nothing secret.

    Raises ``IllegalAction`` as ``apply`` would. A fold and a gift move nothing.
    """
    rules = getattr(game, "rules", None)
    if not isinstance(rules, KeezenRules):
        raise BoardRulesError(f"preview takes a match of keezen, not {shown(game)}")
    seat = admit_seat(..., rules.players, game.actors())
    move = admit_action(rules, game.state, action, seat)
    if not isinstance(move, Enter | Walk | Swap):
        return ()
    return tuple(_motions(rules.table, game.state.pawns, seat, move))


def _motions(table: Table, pawns: Pawns, seat: int, action: CardPlay) -> list[Motion]:
    board = table.board
    if isinstance(action, Swap):
        return [Motion("swap", *way, ()) for way in swapped(board, pawns, action)]
    motions = []
    for leg in action.legs if isinstance(action, Walk) else (None,):
        colour = table.colour(pawns, seat)
        fields = board.fields[colour]
        if leg is None:
            start, end = None, 0
            motions.append(Motion("enter", colour, None, fields[end], ()))
        else:
            start, end = board.place(colour, leg.start), board.place(colour, leg.end)
            way = board.way(start, STEPS["4"] if action.stands_for == "4" else end - start)
            passed = tuple(fields[place] for place in way[:-1])
            motions.append(Motion("walk", colour, leg.start, leg.end, passed))
        after = board.moved(pawns, colour, start, end, table.quick_return)
        if (captured := board.owner(pawns, fields[end])) is not None:
            returned = len(after[captured]) == len(pawns[captured])
            goal = board.starts[captured] if returned else None
            motions.append(Motion("captured", captured, fields[end], goal, ()))
        pawns = after
    return motions
