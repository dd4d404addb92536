"""Why a move or a layout of Qenj is refused."""

from boardrules.core.reasons import Reasons, message


class Reason(Reasons):
    """Refusals of a move, a take, a pass or a layout."""

    WRONG_STEP = message("{action:term} is not a move now; write {expected:or}", step=str)
    NO_SUCH_COLUMN = "there is no column {column:d}; they are numbered 1 to 9"
    EMPTY_COLUMN = "column {column:d} is empty; lift from {columns:numbers}"
    WRONG_PIECE_COUNT = "a move lifts one, two or three pieces, not {pieces:d}"
    TOO_FEW_PIECES = "column {column:d} has too few pieces; lift {height:word} at most"
    COMES_ROUND = "{pieces:word} pieces would come round to column {column:d}; lift fewer"
    THREE_OF_A_COLOUR = "column {column:d} would hold three {colour:term} pieces; two is the most"
    NO_SUCH_PIECE = "the column has no piece {piece:d}; take 1 to 6"
    MUST_MOVE = "you cannot pass while a move is possible, such as {example}"
    WRONG_HEIGHTS = "the nine columns must start with {heights:counts} pieces, in that order"
    UNEQUAL_COLOURS = "a layout has {each:d} pieces of each colour, not {given:d} {colour:term}"
