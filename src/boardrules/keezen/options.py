"""The options, and the few rules that follow from them alone."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Final, Literal, TypeAlias, TypedDict

import attrs

from boardrules.core.data import to_data
from boardrules.core.options import Option
from boardrules.core.validation import Problems
from boardrules.keezen.board import Board, Pawns, board_for
from boardrules.keezen.deck import RANKS, Card, Rank, deck_for
from boardrules.keezen.problems import Problem
from boardrules.keezen.uses import MOST_USES, USUAL, CardUses, Uses, read_cards, uses_from

Lead: TypeAlias = Literal["every_deck", "every_deal"]
LandOn: TypeAlias = Literal["anyone", "not_own", "not_team"]


class Options(TypedDict, total=False):
    """The options, as ``new`` takes them."""

    players: int
    teams: bool | None
    swap: bool | None
    jokers: int | None
    king_moves: bool
    jack_from_start: bool
    quick_return: bool
    first: int
    lead: Lead
    deals: Sequence[int]
    land_on: LandOn
    jack_with_partner: bool
    must_play: bool
    cards: Mapping[str, Sequence[str]] | None


OPTIONS: Final = (
    Option(
        "teams",
        bool | None,
        None,
        "Teams",
        "Partners sit opposite. Usual with four, six or eight players",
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
HOUSE_RULES: Final = (
    Option(
        "first",
        int,
        0,
        "First to lead",
        "The player who leads the first deal",
        range=range(8),
        seats="one",
    ),
    Option(
        "lead", Lead, "every_deck", "The lead moves on", "When the next seat takes over the lead"
    ),
    Option(
        "deals",
        Sequence[int],
        (5, 4, 4),
        "Deals",
        "The cards per player in each deal of a deck",
        range=range(1, 8),
        length=range(1, 17),
    ),
    Option("land_on", LandOn, "anyone", "Landing on", "Whose pawns may be captured"),
    Option(
        "jack_with_partner",
        bool,
        True,
        "Jack with the partner",
        "A Jack may swap with the partner's pawn",
        needs="teams",
    ),
    Option(
        "must_play", bool, True, "Must play", "Otherwise a player may give up the hand on any turn"
    ),
    Option(
        "cards",
        Mapping[str, Sequence[str]] | None,
        None,
        "Cards",
        "Other uses for some cards: enter, swap, or forward, back, split or push and a number",
        length=range(1, MOST_USES + 1),
        keys=RANKS,
        read=read_cards,
    ),
)

_TEAM_TABLES: Final = (4, 6, 8)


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
    first: int
    lead: Lead
    deals: tuple[int, ...]
    land_on: LandOn
    jack_with_partner: bool
    must_play: bool
    cards: CardUses | None = attrs.field(hash=False)  # those that differ from the usual ones
    uses: Mapping[Rank, Uses] = attrs.field(init=False, eq=False, repr=False)
    board: Board = attrs.field(init=False, eq=False, repr=False)
    forbids_more: bool = attrs.field(init=False, eq=False, repr=False)  # than the usual rules do
    # What other modules have worked out for this table. It lasts as long as a match needs it.
    worked_out: dict[object, Any] = attrs.field(init=False, eq=False, repr=False, factory=dict)

    @uses.default
    def _uses(self) -> Mapping[Rank, Uses]:
        return {rank: uses_from(written) for rank, written in self.written_uses.items()}

    @board.default
    def _board(self) -> Board:
        return board_for(self.players)

    @forbids_more.default
    def _forbids_more(self) -> bool:
        return self.land_on != "anyone" or not self.jack_with_partner

    def __reduce__(self) -> tuple[object, ...]:
        return Table, tuple(getattr(self, each.name) for each in attrs.fields(Table) if each.init)

    @property
    def options(self) -> dict[str, object]:
        """As a record holds them: of the house rules, only those that are not the usual ones."""
        changed = [rule for rule in HOUSE_RULES if getattr(self, rule.name) != rule.default]
        names = ["players", *(option.name for option in (*OPTIONS, *changed))]
        return {name: to_data(getattr(self, name)) for name in names}

    @property
    def written_uses(self) -> CardUses:
        """Every card's uses at this table."""
        king: CardUses = {} if self.king_moves else {"K": ("enter",)}
        return {**USUAL, **king, **(self.cards or {})}

    def ranks_that(self, can: Callable[[Uses], object]) -> list[Rank]:
        """The cards that have some use, from Ace to King."""
        return [rank for rank, uses in self.uses.items() if can(uses)]

    @property
    def deck(self) -> tuple[Card, ...]:
        return deck_for(self.players, self.jokers)

    def colour(self, pawns: Pawns, seat: int) -> int:
        """Whose pawns ``seat`` moves: its own, or in a team its partner's once they are home."""
        if self.teams and pawns[seat] == self.board.all_home:
            return self.board.partners[seat]
        return seat

    def team(self, seat: int) -> tuple[int, ...]:
        """The seats that win together with ``seat``, itself included."""
        if not self.teams:
            return (seat,)
        partner = self.board.partners[seat]
        return (seat, partner) if seat < partner else (partner, seat)

    def has_won(self, pawns: Pawns, seat: int) -> bool:
        """Whether this seat has no pawn left to bring home, for itself or for its partner."""
        return pawns[self.colour(pawns, seat)] == self.board.all_home


def table_for(
    *,
    players: int,
    teams: bool | None,
    swap: bool | None,
    jokers: int | None,
    cards: CardUses | None,
    **others: Any,
) -> Table:
    """The table with these options, each of which is sound by itself."""
    problems = Problems()
    teams = players in _TEAM_TABLES if teams is None else teams
    swap = teams if swap is None else swap
    if teams and players not in _TEAM_TABLES:
        problems.add(Problem.NO_TEAMS(players=players), "teams")
    if swap and not teams:
        problems.add(Problem.SWAP_NEEDS_TEAMS(), "swap")
    if jokers is None:
        jokers = 2 if players < 5 else 4
    changed = {rank: uses for rank, uses in (cards or {}).items() if uses != USUAL[rank]}
    table = Table(players, teams, swap, jokers, cards=changed or None, **others)
    if "K" in (cards or {}) and not table.king_moves:
        problems.add(Problem.KING_HAS_USES(), "cards")
    if not table.ranks_that(lambda uses: uses.enters):
        problems.add(Problem.NO_CARD_ENTERS(), "cards")
    problems.integer(table.first, "first", 0, players - 1)
    if (needed := sum(table.deals) * players) > len(table.deck):
        problems.add(Problem.DEALS_TOO_LARGE(needed=needed, size=len(table.deck)), "deals")
    problems.report()
    return table
