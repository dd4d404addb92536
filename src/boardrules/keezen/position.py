"""Reading a position: pawns and hands during the play of the first deal."""

from typing import Required, TypedDict, cast

from boardrules.core.validation import Problems
from boardrules.keezen.board import PAWNS, Board, Pawns
from boardrules.keezen.deck import DEALS, Card
from boardrules.keezen.options import Table
from boardrules.keezen.state import Hands, Piles, State
from boardrules.kit.cards import read_hands


class Position(TypedDict, total=False):
    """The form of a position."""

    pawns: list[list[int | str]]
    hands: Required[list[list[str | int]]]
    turn: int


def read(data: object, table: Table) -> State:
    """The state of this position."""
    problems, players = Problems(), table.players
    nothing = ((),) * players
    fields = problems.fields(data, "position", ("hands",), ("pawns", "turn"))
    pawns = _read_pawns(fields.get("pawns", nothing), table.board, problems)
    hands, pile = read_hands(fields.get("hands", nothing), players, table.deck, problems)
    turn = problems.integer(fields.get("turn", 0), "turn", 0, players - 1)
    for seat, hand in enumerate(hands):
        if len(hand) > DEALS[0]:
            problems.add(
                f"hands[{seat}] has {len(hand)} cards, but a deal gives {DEALS[0]} at most"
            )
    problems.report()
    winners = {table.team(seat) for seat in range(players) if table.has_won(pawns, seat)}
    if len(winners) > 1:
        problems.add("more than one side has all its pawns home")
    if not winners and not hands[turn]:
        problems.add(f"seat {turn} is to move, so it needs a card")
    problems.report()
    piles = Piles(cast(Hands, hands), cast(tuple[Card, ...], pile), (), nothing, nothing)
    if winners:
        return State("over", (), pawns, 0, 0, piles, ())
    return State("play", (turn,), pawns, 0, 0, piles, ())


def _read_pawns(data: object, board: Board, problems: Problems) -> Pawns:
    pawns, taken = [], set()
    for seat, given in enumerate(problems.items(data, "pawns", board.players)):
        items, places = problems.items(given, f"pawns[{seat}]"), []
        if len(items) > PAWNS:
            problems.add(f"pawns[{seat}] has {len(items)} pawns, but a seat has {PAWNS}")
        for item in items[: 2 * PAWNS]:
            field = item.lower() if isinstance(item, str) else item
            if isinstance(field, bool | float) or field not in board.fields[seat]:
                wanted = f"a field from 0 to {board.ring - 1}, or 'h1' to 'h4'"
                problems.must_be(f"each of pawns[{seat}]", wanted, item)
                continue
            name = f"{field} of seat {seat}" if isinstance(field, str) else f"field {field}"
            if name in taken:
                problems.add(f"two pawns are on {name}")
            taken.add(name)
            places.append(board.fields[seat].index(field))
        pawns.append(tuple(sorted(places)))
    return tuple(pawns)
