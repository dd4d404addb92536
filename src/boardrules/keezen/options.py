"""The options, and the few rules that follow from them alone."""

from typing import Final

import attrs

from boardrules.core.validation import Problems
from boardrules.keezen.board import Board, Pawns, board_for
from boardrules.keezen.deck import Card, deck_for

PLAYERS: Final = range(2, 7)

_TEAM_TABLES: Final = (4, 6)
_MOST_JOKERS: Final = 6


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


def read(
    problems: Problems,
    players: object,
    teams: object,
    swap: object,
    jokers: object,
    king_moves: object,
    jack_from_start: object,
    quick_return: object,
) -> Table:
    """The table with these options."""
    seats = problems.integer(players, "players", PLAYERS[0], PLAYERS[-1])
    seats_are_known = not problems.found
    in_teams = seats in _TEAM_TABLES if teams is None else problems.flag(teams, "teams")
    swaps = in_teams if swap is None else problems.flag(swap, "swap")
    if seats_are_known and in_teams and seats not in _TEAM_TABLES:
        problems.add(f"teams need 4 or 6 players, not {seats}")
    if seats_are_known and swaps and not in_teams:
        problems.add("swap needs teams: the cards go to a partner")
    if jokers is None:
        jokers = 2 if seats < 5 else 4
    return Table(
        seats,
        in_teams,
        swaps,
        problems.integer(jokers, "jokers", 0, _MOST_JOKERS),
        problems.flag(king_moves, "king_moves"),
        problems.flag(jack_from_start, "jack_from_start"),
        problems.flag(quick_return, "quick_return"),
    )
