"""A position: the pawns and the cards, before a move, the exchange or a deal."""

from collections.abc import Mapping
from typing import Any, TypedDict

from boardrules.core.validation import Problems
from boardrules.keezen import turn, unseen
from boardrules.keezen.board import PAWNS, Board, Pawns, board_for
from boardrules.keezen.options import Table
from boardrules.keezen.problems import Problem
from boardrules.keezen.state import Piles, State
from boardrules.kit.cards import UNSEEN, read_cards, read_piles


class Position(TypedDict, total=False):
    """The form of a position."""

    pawns: list[list[int | str]]
    hands: list[list[str | int]]
    turn: int
    deal: int
    leader: int
    exchange: bool
    played: list[str | int]
    folded: list[list[str | int]]


def read(data: object, table: Table) -> State:
    """The state of this position. Without hands, its deal is still to come."""
    problems, players = Problems(), table.players
    fields = problems.fields(data, "position", (), [*Position.__annotations__])
    pawns = _read_pawns(fields.get("pawns", ((),) * players), table.board, problems)
    piles, is_dealt = _read_piles(fields, table, problems), "hands" in fields
    are_sound = not problems.found
    leader = problems.integer(fields.get("leader", table.first), "leader", 0, players - 1)
    seat = problems.integer(fields.get("turn", leader), "turn", 0, players - 1)
    deal = problems.integer(fields.get("deal", 1), "deal", 1, len(table.deals))
    exchange, size = problems.flag(fields.get("exchange", False), "exchange"), table.deals[deal - 1]
    for each, hand in enumerate(piles.hands):
        if len(hand) > size:
            problems.add(Problem.HAND_TOO_LARGE(seat=each, held=len(hand), most=size))
    to_come = table.deals[deal if is_dealt else deal - 1 :]
    if (left := len(piles.pile) - piles.unseen) < players * sum(to_come):
        problems.add(Problem.PILE_TOO_SMALL(left=left))
    winners = {table.team(s) for s in range(players) if are_sound and table.has_won(pawns, s)}
    if len(winners) > 1:
        problems.add(Problem.SEVERAL_SIDES_HOME())
    if is_dealt:
        if exchange and not (table.swap and all(piles.hands) and seat == leader and not winners):
            problems.add(Problem.NO_EXCHANGE())
        if are_sound and not winners and not piles.hands[seat]:
            problems.add(Problem.MOVER_HAS_NO_CARD(seat=seat))
    else:
        if "leader" in fields and seat != leader:
            problems.add(Problem.LEADER_MOVES_FIRST(seat=leader))
        if "exchange" in fields and exchange != table.swap:
            problems.add(Problem.EXCHANGE_AS_USUAL())
        leader = seat
    problems.report()
    if winners:
        return State("over", (), pawns, deal - 1, leader, piles, ())
    if not is_dealt:
        return turn.dealing(pawns, deal - 1, leader, piles)
    state = State("play", (seat,), pawns, deal - 1, leader, piles, ())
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
            problems.add(Problem.TOO_MANY_PAWNS(seat=seat, pawns=len(items), most=PAWNS))
        for item in items[: 2 * PAWNS]:
            field = item.lower() if isinstance(item, str) else item
            if isinstance(field, bool | float) or field not in board.fields[seat]:
                problems.must_be(f"pawns[{seat}]", Problem.NOT_A_FIELD, item, last=board.ring - 1)
                continue
            place = board.fields[seat].index(field)
            field = board.fields[seat][place]
            if isinstance(field, str) and place in places:
                problems.add(Problem.TWO_ON_A_HOME_FIELD(place=field, seat=seat))
            elif isinstance(field, int) and field in taken:
                problems.add(Problem.TWO_ON_A_FIELD(place=field))
            taken.add(field)
            places.append(place)
        pawns.append(tuple(sorted(places)))
    return tuple(pawns)
