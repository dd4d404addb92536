"""Why a token cannot be placed, besides the reasons of a row and of the dice."""

from boardrules.core.reasons import Reasons


class DuelReason(Reasons):
    """Refusals that come from sharing one sheet."""

    SAME_CELL = "you have used {cell:term} in this turn already; choose another cell, or pass"
    CELL_TAKEN = (
        "{cell:term} is taken, and only its row's leading cell, {leader:term}, can be played on"
    )
    STACK_IS_SAFE = (
        "{cell:term} holds a stack, which cannot be beaten; choose another cell, or pass"
    )
