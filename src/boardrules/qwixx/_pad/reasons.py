"""Why an entry on the score pad is refused, besides the reasons of a row."""

from boardrules.core.reasons import Reasons, says


class PadReason(Reasons):
    """Refusals that have to do with closing a row."""

    ROW_LOCKED = says("the {row:term} row is locked already", cell=str)
    NO_SUCH_ROW = "this sheet has no {colour:term} padlock; close {colours:or}"
