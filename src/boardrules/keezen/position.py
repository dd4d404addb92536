"""A position: the pawns and the cards, before a move or before the exchange."""

from collections.abc import Mapping
from typing import Any, Required, TypedDict

from boardrules.core.validation import Problems
from boardrules.keezen import turn, unseen
from boardrules.keezen.board import PAWNS, Board, Pawns, board_for
from boardrules.keezen.options import Table
from boardrules.keezen.state import Piles, State
from boardrules.kit.cards import UNSEEN, read_cards, read_piles


class Position(TypedDict, total=False):
    """The form of a position."""

    pawns: list[list[int | str]]
    hands: Required[list[list[str | int]]]
    turn: int
    deal: int
    leader: int
    exchange: bool
    played: list[str | int]
    folded: list[list[str | int]]


def read(data: object, table: Table) -> State:
    """The state of this position."""
    problems, players = Problems(), table.players
    optional = [name for name in Position.__annotations__ if name != "hands"]
    fields = problems.fields(data, "position", ("hands",), optional)
    pawns = _read_pawns(fields.get("pawns", ((),) * players), table.board, problems)
    piles = _read_piles(fields, table, problems)
    are_sound = not problems.found
    leader = problems.integer(fields.get("leader", table.first), "leader", 0, players - 1)
    seat = problems.integer(fields.get("turn", leader), "turn", 0, players - 1)
    deal = problems.integer(fields.get("deal", 1), "deal", 1, len(table.deals))
    exchange, size = problems.flag(fields.get("exchange", False), "exchange"), table.deals[deal - 1]
    for each, hand in enumerate(piles.hands):
        if len(hand) > size:
            problems.add(f"hands[{each}] has {len(hand)} cards, but a deal gives {size} at most")
    if (left := len(piles.pile) - piles.unseen) < players * sum(table.deals[deal:]):
        problems.add(f"the pile is left with {left} cards, too few for the deals to come")
    winners = {table.team(s) for s in range(players) if are_sound and table.has_won(pawns, s)}
    if len(winners) > 1:
        problems.add("more than one side has all its pawns home")
    if exchange and not (table.swap and all(piles.hands) and seat == leader and not winners):
        problems.add("exchange needs swap, a card in every hand, and the leader to move after it")
    if are_sound and not winners and not piles.hands[seat]:
        problems.add(f"seat {seat} is to move, so it needs a card")
    problems.report()
    state = State(
        "over" if winners else "play",
        () if winners else (seat,),
        pawns,
        deal - 1,
        leader,
        piles,
        (),
    )
    return turn.exchanging(state, piles) if exchange else state


def write(state: State) -> dict[str, object] | None:
    """The position, unless cards are being dealt or some gifts are chosen."""
    if state.step == "deal" or any(state.answers):
        return None
    piles, fields = state.piles, board_for(len(state.pawns)).fields
    return {
        "pawns": [[fields[seat][place] for place in own] for seat, own in enumerate(state.pawns)],
        "hands": [[*hand] for hand in piles.hands],
        "turn": state.actors[0] if state.step == "play" else state.leader,
        "deal": state.deal + 1,
        "leader": state.leader,
        "exchange": state.step == "give",
        "played": [*piles.played],
        "folded": [[*cards] for cards in piles.folded],
    }


def _read_piles(fields: Mapping[str, object], table: Table, problems: Problems) -> Piles:
    nothing, deck = ((),) * table.players, table.deck
    with_unseen = (*deck, *(UNSEEN,) * len(deck))
    rest: list[Any] = [*with_unseen]
    hands: Any = read_piles(
        fields.get("hands", nothing), "hands", table.players, with_unseen, rest, problems
    )
    played: Any = read_cards(fields.get("played", ()), "played", deck, rest, problems)
    folded: Any = read_piles(
        fields.get("folded", nothing), "folded", table.players, with_unseen, rest, problems
    )
    return Piles(hands, unseen.known(rest), played, folded, nothing, len(deck) - rest.count(UNSEEN))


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
