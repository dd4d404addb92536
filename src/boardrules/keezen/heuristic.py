"""A policy for Keezen: get the team's pawns furthest, and set the others back."""

import functools
from collections.abc import Sequence
from random import Random
from typing import Final, TypeAlias

from boardrules.keezen.actions import Action, CardPlay, Enter, Field, Fold, Give, Swap, Walk
from boardrules.keezen.board import HOME, PAWNS, Board
from boardrules.keezen.deck import Card
from boardrules.keezen.motions import play
from boardrules.keezen.options import Table
from boardrules.keezen.rules import KeezenRules
from boardrules.keezen.view import View, pawns_in

# In steps: a pawn on the board, a pawn at home, and each step up the home.
_ENTERED: Final = 25
_AT_HOME: Final = 25
_MOVED_UP: Final = 4
_LOST_CARD: Final = 7  # each further card that a fold gives up
_JOKER: Final = 12
_UNSTUCK: Final = 20

_Ground: TypeAlias = dict[Field, int]
"""What a pawn of one colour on each field is worth to the team that chooses."""


def choose(view: View, actions: Sequence[Action], rules: KeezenRules, rng: Random) -> Action:
    """The play that gains most ground; or the gift that helps the team most."""
    if len(actions) == 1:
        return actions[0]
    seat = view.seat or 0
    if view.step == "give":
        is_stuck = view.pawns[seat] and not view.pawns[view.partners[seat]]
        cards = [action.card for action in actions if isinstance(action, Give)]
        entering = rules.table.ranks_that(lambda uses: uses.enters) if is_stuck else []
        worths = [_UNSTUCK if c in entering else -_kept(rules.table, c) for c in cards]
    else:
        worths = _worths(rules.table, view, seat, actions)
    return actions[worths.index(max(worths))]


def _worths(table: Table, view: View, seat: int, actions: Sequence[Action]) -> list[int]:
    """What each action gains, less its card.

    Simple plays do not go through ``_gain``, which makes a study nearly twice as fast. A test ties
    the two together.
    """
    rivals, grounds = _grounds(table.board, table.team(seat))
    colour = view.partners[seat] if table.teams and view.pawns[seat] == HOME else seat
    own, ground = view.pawns[colour], grounds[colour]
    owners = {field: grounds[each] for each, fields in enumerate(view.pawns) for field in fields}
    for field in HOME:  # nothing is captured there
        owners.pop(field, None)
    # With one pawn left to bring home, a second leg may be the partner's.
    may_finish = len(own) == PAWNS and own[1] in HOME
    worths = []
    for action in actions:
        gain = None
        if isinstance(action, Walk):
            first = action.legs[0]
            end = first.end
            if first.start not in own:  # it is pushed
                pass
            elif len(action.legs) == 1:
                if end not in owners:
                    gain = ground[end] - ground[first.start]
                elif not table.quick_return:
                    gain = ground[end] - ground[first.start] - owners[end][end]
            else:
                second = action.legs[1]
                last = second.end
                if not (may_finish or end in owners or last in owners or end == last):
                    gain = ground[end] - ground[first.start] + ground[last] - ground[second.start]
        elif isinstance(action, Swap):
            here, there = action.own, action.other
            gain = ground[there] - ground[here] + owners[there][here] - owners[there][there]
        elif isinstance(action, Enter):
            if (start := table.board.starts[colour]) not in owners:
                gain = ground[start]
        elif isinstance(action, Fold | Give):
            worths.append(-rivals * _LOST_CARD * (len(view.hand) - 1))
            continue
        if gain is None:
            gain = _gain(table, view, seat, action)
        worths.append(gain - rivals * _kept(table, action.card))
    return worths


def _kept(table: Table, card: Card) -> int:
    """What it is worth, in steps, to keep a card for its special use."""
    if card == "joker" or card == "?":
        return _JOKER * (card == "joker")
    uses = table.uses[card]
    if uses.walks and min(uses.walks) < 0:
        return 4
    return 3 if uses.enters or uses.swaps else 2 * bool(uses.splits)


def _gain(table: Table, view: View, seat: int, action: CardPlay) -> int:
    """The ground that a play gains, by what the rules say that it moves."""
    board = table.board
    _, grounds = _grounds(board, table.team(seat))
    gain = 0
    for _, colour, before, after in play(table, pawns_in(board, view), seat, action)[1]:
        ground, fields = grounds[colour], board.fields[colour]
        gain += 0 if after is None else ground[fields[after]]
        gain -= 0 if before is None else ground[fields[before]]
    return gain


@functools.lru_cache(maxsize=64)
def _grounds(board: Board, team: tuple[int, ...]) -> tuple[int, tuple[_Ground, ...]]:
    """The number of rival sides, and each colour's ground: the team's counts against each rival."""
    rivals, ring = board.players // len(team) - 1, board.ring
    steps = [
        _ENTERED + place + (place >= ring) * (_AT_HOME + _MOVED_UP * (place - ring))
        for place in range(board.last_place + 1)
    ]
    return rivals, tuple(
        {f: n * (rivals if colour in team else -1) for f, n in zip(fields, steps, strict=True)}
        for colour, fields in enumerate(board.fields)
    )
