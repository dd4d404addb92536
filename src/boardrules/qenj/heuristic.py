"""A policy for Qenj: win a piece when possible, and leave none for the opponent."""

import functools
from collections.abc import Sequence
from itertools import permutations
from random import Random

from boardrules.qenj.actions import Action, Lift
from boardrules.qenj.columns import (
    COLOURS,
    FULL,
    MOST_LIFTED,
    MOST_OF_A_COLOUR,
    Columns,
    after_lift,
    in_play,
)
from boardrules.qenj.rules import QenjRules
from boardrules.qenj.view import View, state_of


def choose(view: View, actions: Sequence[Action], rules: QenjRules, rng: Random) -> Action:
    """A move that makes six; or else any after which the opponent cannot."""
    seat, table, columns = view.actors[0], rules.table, view.columns
    south = seat == view.south
    direction = table.direction(south)
    if view.step == "move" and (sixes := _sixes(columns, south, direction)):
        wins = [a for a in actions if isinstance(a, Lift) and (a.column, a.pieces) in sixes]
        if wins:
            return rng.choice(wins)
    untried = [*actions]
    while True:
        action = untried.pop(int(rng.random() * len(untried)))
        if not untried:
            return action
        if isinstance(action, Lift):
            after, theirs = after_lift(columns, action, south, direction), not south
        else:
            state = rules.apply_unchecked(state_of(view), action, seat)
            after, theirs = state.columns, state.south != seat
        if not _sixes(after, theirs, table.direction(theirs)):
            return action


def _sixes(columns: Columns, from_south: bool, direction: int) -> list[tuple[int, int]]:
    """The column and the number of pieces of each move that makes six, found from its goal."""
    counted = [*filter(None, columns)]
    size, found = len(counted), []
    for order, goal in enumerate(counted):
        pieces = FULL - len(goal)
        if pieces <= MOST_LIFTED and pieces < size:
            source = (order - direction * pieces) % size
            lifted = counted[source][:pieces] if from_south else counted[source][-pieces:]
            if lifted in _completions(goal):
                found.append((in_play(columns)[source] + 1, pieces))
    return found


@functools.cache  # 271 columns are possible
def _completions(column: str) -> frozenset[str]:
    """The pieces that this column lacks, in every order."""
    lacking = "".join(colour * (MOST_OF_A_COLOUR - column.count(colour)) for colour in COLOURS)
    return frozenset(map("".join, permutations(lacking)))
