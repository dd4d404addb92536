"""Why a set-up is refused, in any version."""

from typing import Final

from boardrules.core.errors import Violation
from boardrules.core.reasons import Reasons, messages_of

_LONGEST_TEXT: Final = 400


class QwixxCause(Reasons):
    """What can be wrong with a sheet, an option, a rule or a position."""

    # A sheet.
    TOO_FEW_PADLOCKS = "a sheet needs at least {least:d} rows with a padlock"
    PADLOCK_TWICE = (
        "{count:d} rows have a {colour:term} padlock, but there is one {colour:term} die"
    )
    CELL_TWICE = "the cell {cell:term} occurs {count:d} times; a name must mean one cell"
    WRONG_ROW_LENGTH = "{name} must have {low:d} to {high:d} cells, not {given:d}"
    NOT_A_CELL = "each cell of {name} must be a colour and a number from 2 to {high:d}, not {given}"
    BONUS_CELL_IN_ROW = "{name} has a padlock, so it cannot hold the bonus cell {cell:term}"
    ROW_NEEDS_PADLOCK = "{name} needs a padlock, or it cannot hold {cell:term}"
    MIXED_BONUS_ROW = "{name} is a bonus row, so its cells must all have one colour"
    BONUS_ROW_ALONE = (
        "{name} is a bonus row, so it needs an all-{colour:term} row with a {colour:term} padlock "
        "and each of its numbers"
    )
    # Options and rules.
    NOT_A_SHEET_OPTION = "{name} is not an option of this sheet"
    NOT_TWO_NUMBERS = "{name} must be two different numbers, not {given}"
    TOO_FEW_CHARACTERS = (
        "{count:d} characters cannot be dealt to {players:d} seats; give characters="
    )
    TOO_FEW_FACES = "Tina Turner needs dice with four faces or more"
    NO_PAD = "X-Change has no score pad: its swaps cannot be told without the dice"
    NOT_A_SHEET_RULE = "{name} must be a SheetRule, not {given}"
    RULE_IS_A_NAME = (
        "the rule {rule} is only a name: give the SheetRule itself, or to load a record, give "
        "from_json the rules= of a match that has it"
    )
    RULE_IS_A_CLASS = "the rule {rule} is a class; pass an instance of it"
    BAD_RULE_NAME = (
        "the name of the rule {name} must be text of 1 to {most:d} characters, and not the name of "
        "a character, not {given}"
    )
    SECOND_RULE = "this sheet has a rule of its own, so it cannot take {rule}"
    NOT_A_BATCH_SHEET = (
        "Batch cannot play the sheet {given}; it plays {sheets:quoted}, or a Sheet of your own"
    )
    UNUSUAL_BATCH_SHEET = "Batch needs a sheet with six faces and one locking cell per row"
    RULE_IN_BATCH = "Batch plays on arrays, so it cannot take the rule {rule}"
    # A position.
    NOT_ON_SHEET = "each of {name} must be a cell of this sheet, like 'red 5', not {given}"
    EARLY_LOCK = "{name} has {cell:term} without {needed:word} other crosses in its row"
    CROSS_AFTER_LOCK = "{name} has {cell:term} after {last:term}, which locked its row"
    LISTED_TWICE = "{name} has {cell:term} twice"
    LISTED_THREE_TIMES = "{name} has {cell:term} three times"
    LONE_BONUS_CELL = "{name} has {cell:term} without a crossed neighbour"
    BROKEN_CHAIN = "{name} has {cell:term} without {partner:term}, to which it is chained"
    REFUSED_BY_RULE = "{name} {why}"
    DICE_BEFORE_DEAL = "dice cannot be given, since a character is still to be dealt"
    DICE_AFTER_END = "dice cannot be given, since the game is over"
    NOT_DICE = "{name} must be a list like ['w1', 'w4', 'r2'], not {given}"
    WRONG_ROLL = "dice: the dice to roll are {dice:and}, once each"
    WRONG_FACE = "dice: there is no {die:term}; a die shows 1 to {sides:d}"
    # A position of the card game.
    WRONG_HAND_SIZE = "{name} has {count:d} cards, but between turns a hand has 1 to 4"
    EMPTY_SLOT = "display has an empty slot, which this game would have filled at once"
    SHORT_DISPLAY = "display has too few cards to fill the hand of {seat:seat}"
    SOME_CARDS = "position has some cards, so it needs the field {key}"
    # A position of the Duel.
    SHARED_CELL = "both seats have a token on {cell:term}"
    TOO_MANY_MISSES = "the seats have {count:d} penalties, but share {most:d} miss cells"
    NOT_A_LOCKED_ROW = "each of {name} must be a row that this seat has locked, not {given}"
    TOO_MANY_TOKENS = "{name} uses {count:d} tokens, but a seat has {most:d}"
    MISSING_PADLOCK = "{name} lacks the padlock of a row that it locked, though it has tokens left"


PROBLEMS: Final = messages_of(QwixxCause)


def cause_in(error: ValueError, name: str) -> Violation:
    """Why a rule has refused the part of a set-up with this name.

    A printed rule raises a cause and its other details. A user's rule raises a text.
    """
    match error.args:
        case (QwixxCause() as cause, dict(details)):
            return cause(name=name, **details)
    return QwixxCause.REFUSED_BY_RULE(name=name, why=str(error)[:_LONGEST_TEXT])
