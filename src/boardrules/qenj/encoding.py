"""Qenj, in numbers."""

import functools
from typing import Final, get_args

from boardrules.kit.features import Block, Blocks, flags, joined, one_hot, seats_from, shares
from boardrules.qenj.actions import SIDES, Action, Lift, Sit, Take
from boardrules.qenj.columns import COLOURS, COLUMNS, FULL, MOST_LIFTED
from boardrules.qenj.rules import QenjRules
from boardrules.qenj.state import Step
from boardrules.qenj.turn import PASSES_TO_DRAW, PIECES_TO_WIN
from boardrules.qenj.view import View

VERSION: Final = 1

_STEPS: Final = get_args(Step)
_LIFT: Final = "move, by column, then pieces, then south or north end"
_TAKE: Final = "take a piece"
_SIT: Final = "sit south or north"
_PASS: Final = "pass"


def action_blocks(rules: QenjRules) -> dict[str, int]:
    """The blocks of action numbers, each with its size."""
    return {_LIFT: COLUMNS * MOST_LIFTED * len(SIDES), _TAKE: FULL, _SIT: len(SIDES), _PASS: 1}


def locate(rules: QenjRules, view: View, action: Action) -> tuple[str, int]:
    """A legal action's block, and its index there."""
    match action:
        case Lift(pieces, column, end):
            return _LIFT, ((column - 1) * MOST_LIFTED + pieces - 1) * len(SIDES) + SIDES.index(end)
        case Take(piece):
            return _TAKE, piece - 1
        case Sit(side):
            return _SIT, SIDES.index(side)
        case _:
            return _PASS, 0


def spell(rules: QenjRules, view: View, block: str, index: int) -> str | None:
    """The notation at an index of a block."""
    if block == _LIFT:
        move, end = divmod(index, len(SIDES))
        return str(Lift(move % MOST_LIFTED + 1, move // MOST_LIFTED + 1, SIDES[end]))
    if block == _TAKE:
        return str(Take(index + 1))
    return str(Sit(SIDES[index])) if block == _SIT else "pass"


def observe(rules: QenjRules, view: View) -> Blocks:
    """What the viewer sees."""
    seats = seats_from(view.seat, 2)
    return {
        "step": one_hot(view.step, _STEPS),
        "seat to act": flags(view.actors, seats),
        "south seat": one_hot(view.south, seats),
        "r, g or b, by column and from the south": joined(map(_column, view.columns)),
        "pieces won out of 3, per seat": shares(view.won, PIECES_TO_WIN, view.seat),
        "turns towards a draw, as a share": shares((view.quiet_turns,), rules.table.draw_after),
        "passes out of 2": shares((view.passes,), PASSES_TO_DRAW),
    }


@functools.lru_cache(1 << 11)  # a column has about a thousand forms
def _column(pieces: str) -> Block:
    levels = [pieces[level : level + 1] for level in range(FULL)]
    return joined([one_hot(piece, tuple(COLOURS)) for piece in levels])


def score_range(rules: QenjRules) -> tuple[int, int]:
    """The lowest and the highest score."""
    return 0, PIECES_TO_WIN
