"""The options, and the few rules that follow from them alone."""

from typing import Any, Final

import attrs

from boardrules.core.validation import Problems
from boardrules.keezen.board import Board, Pawns, board_for
from boardrules.keezen.deck import Card, deck_for
from boardrules.kit.options import Option

OPTIONS: Final = (
    Option(
        "teams", bool | None, None, "Teams", "Partners sit opposite. Usual with four or six players"
    ),
    Option(
        "swap",
        bool | None,
        None,
        "Exchange cards",
        "Partners exchange a card after every deal. Usual in teams",
    ),
    Option(
        "jokers",
        int | None,
        None,
        "Jokers",
        "Usually two, or four with five or more players",
        range=range(7),
    ),
    Option("king_moves", bool, True, "The King moves", "Otherwise a King only enters a pawn"),
    Option(
        "jack_from_start",
        bool,
        False,
        "Jack from the start field",
        "A player may swap their own pawn off its start field",
    ),
    Option(
        "quick_return",
        bool,
        False,
        "Quick return",
        "A captured pawn goes to its start field, if that is empty",
    ),
)

_TEAM_TABLES: Final = (4, 6)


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


def table_for(
    *, players: int, teams: bool | None, swap: bool | None, jokers: int | None, **others: Any
) -> Table:
    """The table with these options, each of which is sound by itself."""
    problems = Problems()
    teams = players in _TEAM_TABLES if teams is None else teams
    swap = teams if swap is None else swap
    if teams and players not in _TEAM_TABLES:
        problems.add(f"teams need 4 or 6 players, not {players}", "teams")
    if swap and not teams:
        problems.add("swap needs teams: the cards go to a partner", "swap")
    problems.report()
    if jokers is None:
        jokers = 2 if players < 5 else 4
    return Table(players, teams, swap, jokers, **others)
