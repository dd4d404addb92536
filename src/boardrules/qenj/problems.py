"""Why a set-up of Qenj is refused."""

from boardrules.core.reasons import Reasons


class Problem(Reasons):
    """What can be wrong with the options or a position."""

    WRONG_TOTAL = "heights must add up to 18, 21, 24 or 27, not {total:d}"
    TOO_MANY_OF_A_COLOUR = (
        "the board has {pieces:d} {colour:term} pieces, but the game has {most:d}"
    )
    TOO_MANY_PIECES = "{pieces:d} pieces are on the board or won, but the game has {most:d}"
    BOTH_HAVE_WON = "both seats have won three pieces"
    NO_SIDE_YET = "no side is chosen yet, so turn, won, quiet_turns and passes must be 0"
    NOT_A_COLUMN = "column {column:d} must be a few of the letters r, g and b, not {given}"
    CROWDED_COLUMN = "column {column:d} holds three {colour:term} pieces"
    FULL_COLUMN = "column {column:d} holds six pieces, of which one would have been taken"
