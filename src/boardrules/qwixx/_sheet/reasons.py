"""Why a move is refused, in any version."""

from boardrules.core.reasons import Reasons


class Reason(Reasons):
    """Refusals of a cross, or of a character's power."""

    WRONG_STEP = "{action} is not a move of the {step} step; write {expected:or}"
    NO_SUCH_CELL = (
        "this sheet has no cell {cell}; its colours are {colours:and}, from {low:d} to {high:d}"
    )
    ROW_LOCKED = "{cell} is in a locked row; cross in another row, or pass"
    ALREADY_CROSSED = "{cell} is crossed already; choose an open cell, or pass"
    CELL_PASSED = "{cell} lies left of {last}, your last cell in its row; go further right"
    TOO_FEW_CROSSES = "{cell} needs {needed:word} crosses in its row; you have {crosses:word}"
    NOT_WHITE_SUM = "{cell} does not match the white dice; cross a {sum:d}, or pass"
    NOT_COLOUR_SUM = "a white die and the {colour} die make {sums:numbers}, not {number:d}"
    DIE_REMOVED = "the {colour} die has left the game, so only the white sum can cross {cell}"
    NO_CROSSED_NEIGHBOUR = "{cell} needs {neighbours:or} crossed first"
    WRONG_BONUS_DIE = "{cell} needs its number from a white die and the {colours:or} die"
    NOT_A_GAP = "{cell} was skipped, and can be filled only when both cells beside it are crossed"
    RESCUE_LAST_CELL = "{cell} ends its row, so it cannot replace a penalty; choose another cell"
    RESCUE_BONUS_CELL = "{cell} is a bonus cell, so it cannot replace a penalty; choose another"
    NOT_YOUR_POWER = "{character} cannot {power} dice; write {expected:or}"
    NO_SUCH_DIE = "there is no {die} to change; the dice are {dice:and}"
    CANNOT_FLIP = "{die} cannot be flipped; only a 3 or a 4 can"
