"""What a move would do, pawn by pawn, so that a UI can animate it."""

import attrs

from boardrules.core.errors import BoardRulesError
from boardrules.core.match import Match
from boardrules.core.referee import acting_seat, legal_action
from boardrules.core.validation import shown
from boardrules.keezen import motions
from boardrules.keezen.actions import Action, CardPlay, Enter, Field, Swap, Walk
from boardrules.keezen.board import Pawns
from boardrules.keezen.options import Table
from boardrules.keezen.state import State
from boardrules.keezen.view import View


@attrs.frozen
class Motion:
    """One pawn of ``seat``'s colour going from ``start`` to ``end``; ``None`` is the reserve.

    ``passed`` has the fields between the two, for a pawn that walks.
    """

    kind: motions.Kind
    seat: int
    start: Field | None
    end: Field | None
    passed: tuple[Field, ...]


def preview(game: Match[State, Action, View], action: object) -> tuple[Motion, ...]:
    """The motions of a move by the seat to act, in order. They hold nothing secret.

    Raises ``IllegalAction`` as ``apply`` would. A fold and a gift move nothing.
    """
    table = getattr(getattr(game, "rules", None), "table", None)
    if not isinstance(table, Table):
        raise BoardRulesError(f"preview takes a match of keezen, not {shown(game)}")
    seat = acting_seat(..., table.players, game.actors())
    move = legal_action(game.rules, game.state, action, seat)
    if not isinstance(move, Enter | Walk | Swap):
        return ()
    return motions_of(table, game.state.pawns, seat, move)


def motions_of(table: Table, pawns: Pawns, seat: int, action: CardPlay) -> tuple[Motion, ...]:
    """What a legal play moves, by fields."""
    found = []
    for kind, colour, start, end in motions.play(table, pawns, seat, action)[1]:
        fields, way = table.board.fields[colour], []
        if kind == "walk" and start is not None and end is not None:
            way = table.board.way(start, table.board.steps(start, end))
        before, after = (None if place is None else fields[place] for place in (start, end))
        found.append(Motion(kind, colour, before, after, tuple(fields[p] for p in way[:-1])))
    return tuple(found)
