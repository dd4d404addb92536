"""The options, and the few rules that follow from them alone."""

import attrs

from boardrules.keezen.board import Board, Pawns, board_for
from boardrules.keezen.cards import Card, deck_for


@attrs.frozen
class Table:
    """How this game is played."""

    players: int
    teams: bool
    swap: bool
    jokers: int
    king_moves: bool
    jack_from_start: bool
    quick_return: bool
    board: Board = attrs.field(init=False, eq=False, repr=False)

    @board.default
    def _board(self) -> Board:
        return board_for(self.players)

    @property
    def deck(self) -> tuple[Card, ...]:
        return deck_for(self.players, self.jokers)

    def colour(self, pawns: Pawns, seat: int) -> int:
        """Whose pawns ``seat`` moves: its own, or in a team its partner's once they are home."""
        if self.teams and pawns[seat] == self.board.all_home:
            return self.board.partner(seat)
        return seat

    def team(self, seat: int) -> tuple[int, ...]:
        """The seats that win together with ``seat``, itself included."""
        return tuple(sorted((seat, self.board.partner(seat)))) if self.teams else (seat,)

    def has_won(self, pawns: Pawns, seat: int) -> bool:
        """Whether this seat has no pawn left to bring home, for itself or for its partner."""
        return pawns[self.colour(pawns, seat)] == self.board.all_home
