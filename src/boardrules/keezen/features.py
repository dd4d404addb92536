"""What the expert's network is told of each colour after a move.

Places count the steps to the home and cards count by their uses, so one network serves every
size of table and every set of cards. A change here needs ``tools/fit_keezen.py`` to be run again.
"""

import functools
import itertools
from collections.abc import Sequence
from typing import Final, NamedTuple, TypeAlias

from boardrules.keezen.actions import Action, Fold, Give
from boardrules.keezen.board import FIELDS_PER_SEAT, PAWNS, Board, Pawns
from boardrules.keezen.deck import Card
from boardrules.keezen.motions import play
from boardrules.keezen.options import Table
from boardrules.keezen.unseen import known
from boardrules.keezen.uses import MOST_STEPS
from boardrules.keezen.view import View, pawns_in
from boardrules.kit.frozen import put

_EXACT: Final = 64  # steps to the home that are told apart; further ones go by fours
_STAGES: Final = (4, 12, 28, 48)  # steps to the home that divide a pawn's way into five stages
_REACH: Final = (*range(1, 11), 12, 13, -4)  # the steps by which pawns are usually captured

_SIZES: Final = {
    "seats": 9,
    "quick_return": 2,
    "partner_home": PAWNS + 2,  # the last stands for no partner
    "turn": 4,  # moves until this colour's next one
    "unknown_cards": 8,
    "reserve": PAWNS + 1,
    "home": 2**PAWNS,  # which fields are taken
    "to_go": _EXACT + 17,
    "near_start": 8,
    "danger": 5 * 5,  # by stage
    "on_start": 5 * 4,  # another colour's start field: by stage, team and reserve
    "blocked": 14,
    "forward": MOST_STEPS + 1,
    "back": MOST_STEPS + 1,
    "special": 5,  # enter, swap, split, push and joker
    "brings_home": PAWNS,
    "useless_cards": 6,
}
_STARTS: Final = [0, *itertools.accumulate(_SIZES.values())]
_INPUT: Final = dict(zip(_SIZES, map(range, _STARTS, _STARTS[1:]), strict=True))
INPUTS: Final = _STARTS[-1]

Features: TypeAlias = tuple[int, ...]
"""The inputs that are on for one colour. An input that is listed twice counts double."""


class Outlook(NamedTuple):
    """The table after a move of ``seat``, as far as that seat knows it."""

    seat: int
    pawns: Pawns
    cards: tuple[tuple[Card, ...], ...]  # those that each seat is known to hold
    sizes: tuple[int, ...]  # of the hands


def outlooks(table: Table, view: View, actions: Sequence[Action]) -> list[Outlook]:
    """What each action leads to."""
    seat, pawns, sizes = view.seat or 0, pawns_in(table.board, view), view.hand_sizes
    hand, partner = known(view.hand), table.board.partners[seat]
    held = [gift.card for gift in view.gifts if gift.giver == seat and gift.now == "held"]
    cards = put(((),) * table.players, partner, known(tuple(held[-1:])))

    def outlook(action: Action) -> Outlook:
        if isinstance(action, Fold):
            return Outlook(seat, pawns, put(cards, seat, ()), put(sizes, seat, 0))
        kept = [*hand]
        if action.card in kept:
            kept.remove(action.card)
        left = put(cards, seat, tuple(kept))
        if isinstance(action, Give):
            return Outlook(seat, pawns, put(left, partner, known((action.card,))), sizes)
        moved, _ = play(table, pawns, seat, action)
        return Outlook(seat, moved, left, put(sizes, seat, sizes[seat] - 1))

    return [outlook(action) for action in actions]


def features(table: Table, outlook: Outlook) -> list[Features]:
    """The inputs of each colour."""
    board, pawns = table.board, outlook.pawns
    # A seat that is home plays its cards for its partner.
    cards: list[tuple[Card, ...]] = [()] * table.players
    sizes = [0] * table.players
    for seat, size in enumerate(outlook.sizes):
        colour = table.colour(pawns, seat)
        cards[colour] += outlook.cards[seat]
        sizes[colour] += size
    targets = [_targets(board, colour, own) for colour, own in enumerate(pawns)]
    found = []
    for colour, own in enumerate(pawns):
        team, partner = table.team(colour), pawns[board.partners[colour]]
        home = sum([place >= board.ring for place in partner]) if table.teams else PAWNS + 1
        inputs = [
            _INPUT["seats"][table.players],
            _INPUT["quick_return"][table.quick_return],
            _INPUT["partner_home"][home],
            _INPUT["turn"][min((colour - outlook.seat - 1) % table.players, 3)],
            _INPUT["unknown_cards"][min(sizes[colour] - len(cards[colour]), 7)],
            *_of_places(board, own),
        ]
        if cards[colour]:
            inputs += _of_cards(table, own, cards[colour])
        for place in own:
            if place < board.ring:
                inputs += _of_company(board, pawns, team, colour, place, targets, sizes)
        found.append(tuple(inputs))
    return found


@functools.lru_cache(maxsize=4096)
def _of_places(board: Board, own: tuple[int, ...]) -> Features:
    """Where a colour's pawns are."""
    home = sum(1 << place - board.ring for place in own if place >= board.ring)
    to_go = [board.ring - place for place in own if place < board.ring]
    return (
        _INPUT["reserve"][PAWNS - len(own)],
        _INPUT["home"][home],
        *(_INPUT["to_go"][min(steps, _EXACT + max(steps - _EXACT, 0) // 4)] for steps in to_go),
        *(_INPUT["near_start"][place] for place in own if place < _SIZES["near_start"]),
    )


def _of_cards(table: Table, own: tuple[int, ...], cards: tuple[Card, ...]) -> list[int]:
    """What the cards can do, and how they fit these pawns."""
    board, inputs, useless = table.board, [], 0
    wall = next((place for place in own if place >= board.ring), board.last_place + 1)
    on_ring = [place for place in own if place < board.ring]
    for card in cards:
        if card == "joker" or card == "?":
            inputs.append(_INPUT["special"][-1])
            continue
        uses = table.uses[card]
        special = (uses.enters, uses.swaps, uses.splits, uses.pushes)
        inputs += itertools.compress(_INPUT["special"], special)
        inputs += [_INPUT["forward" if steps > 0 else "back"][abs(steps)] for steps in uses.walks]
        ends = [place + steps for place in on_ring for steps in uses.walks if place + steps < wall]
        inputs += [_INPUT["brings_home"][end - board.ring] for end in ends if end >= board.ring]
        useless += not (ends or (uses.enters and len(own) < PAWNS) or (uses.swaps and on_ring))
    return [*inputs, _INPUT["useless_cards"][min(useless, 5)]]


def _of_company(
    board: Board,
    pawns: Pawns,
    team: tuple[int, ...],
    colour: int,
    place: int,
    targets: list[frozenset[int]],
    sizes: list[int],
) -> list[int]:
    """What the other pawns mean for one on the ring: who can capture it, and who blocks it."""
    field, inputs = (board.starts[colour] + place) % board.ring, []
    stage = _stage(board.ring - place)
    passed, beyond = divmod(field, FIELDS_PER_SEAT)
    if place:
        hunters = [sizes[c] for c, hit in enumerate(targets) if field in hit and c not in team]
        armed = len(hunters) - hunters.count(0)
        danger = 1 + min(armed + (max(hunters) > 2), 3) if hunters else 0
        inputs.append(_INPUT["danger"][5 * stage + danger])
    if place and not beyond:
        may_enter = len(pawns[passed]) < PAWNS
        inputs.append(_INPUT["on_start"][4 * stage + 2 * (passed in team) + may_enter])
    ahead, steps = (passed + 1) % board.players, FIELDS_PER_SEAT - beyond
    if ahead != colour and steps < _SIZES["blocked"] and 0 in pawns[ahead]:
        inputs.append(_INPUT["blocked"][steps])
    return inputs


@functools.cache  # a ring has at most 128 fields
def _stage(to_go: int) -> int:
    return sum(to_go > steps for steps in _STAGES)


@functools.lru_cache(maxsize=4096)
def _targets(board: Board, colour: int, own: tuple[int, ...]) -> frozenset[int]:
    """The fields of the ring on which these pawns can usually land with one card."""
    ends = [board.reach(place, steps) for place in own if place < board.ring for steps in _REACH]
    return frozenset((board.starts[colour] + end) % board.ring for end in ends if end < board.ring)
