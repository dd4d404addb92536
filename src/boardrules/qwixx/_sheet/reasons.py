"""Why a move is refused, in any version."""

from boardrules.core.reasons import Reasons, message


class Reason(Reasons):
    """Refusals of a cross, whatever the dice or cards show."""

    WRONG_STEP = message("{action:term} is not a move now; write {expected:or}", step=str)
    NO_SUCH_CELL = (
        "this sheet has no cell {cell:term}; its colours are {colours:and}, "
        "from {low:d} to {high:d}"
    )
    ROW_LOCKED = "{cell:term} is in a locked row; cross in another row, or pass"
    ALREADY_CROSSED = "{cell:term} is crossed already; choose an open cell"
    CELL_PASSED = (
        "{cell:term} lies left of {last:term}, your last cell in its row; go further right"
    )
    TOO_FEW_CROSSES = "{cell:term} needs {needed:word} crosses in its row; you have {crosses:word}"


class DiceReason(Reasons):
    """Refusals of a cell that the dice do not make."""

    NOT_WHITE_SUM = "{cell:term} does not match the white dice; cross any {sum:d}, or pass"
    NOT_COLOUR_SUM = "a white die and the {colour:term} die make {sums:numbers}, not {number:d}"
    DIE_REMOVED = (
        "the {colour:term} die has left the game, so only the white sum can cross {cell:term}"
    )


class BonusRowReason(Reasons):
    """The refusal of a bonus cell that is not ready."""

    NO_CROSSED_NEIGHBOUR = "{cell:term} needs {neighbours:or} crossed first"


class BonusDieReason(Reasons):
    """The refusal of a bonus cell that the dice make with the wrong colour."""

    WRONG_BONUS_DIE = "{cell:term} needs its number from a white die and the {colours:or} die"


class PowerReason(Reasons):
    """Refusals of a character's power."""

    NOT_A_GAP = (
        "{cell:term} was skipped, and can be filled only when both cells beside it are crossed"
    )
    RESCUE_LAST_CELL = (
        "{cell:term} ends its row, so it cannot replace a penalty; choose another cell"
    )
    RESCUE_BONUS_CELL = (
        "{cell:term} is a bonus cell, so it cannot replace a penalty; choose another"
    )
    NOT_YOUR_POWER = "{character:term} cannot {power:term} dice; write {expected:or}"
    NO_SUCH_DIE = "there is no {die:term} to change; the dice are {dice:and}"
    CANNOT_FLIP = "{die:term} cannot be flipped; only a 3 or a 4 can"


class OfferReason(Reasons):
    """The refusal of a cell, while a sheet's rule offers others."""

    NOT_OFFERED = "the dice do not make {cell:term}, and the rule {rule} offers only {offered:or}"


class ChoiceReason(Reasons):
    """The refusal of a row, on a sheet that asks for one."""

    NOT_EMPTIEST_ROW = "the bonus cannot go to the {row:term} row; choose {rows:or}"
