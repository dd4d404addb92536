"""Why a set-up of Fwiip is refused."""

from boardrules.core.reasons import Reasons


class Problem(Reasons):
    """What can be wrong with the options or a position."""

    DECK_TOO_SMALL = "{players:d} players need {needed:d} cards, but the deck has {size:d}"
    NO_REWARD = "reward needs 4 to 10 players, not {players:d}"
    NO_TEAMS = "teams need 10, 12 or 14 players, not {players:d}"
    NOT_A_RULE_NAME = (
        "a house rule's name must be a lower-case word other than 'pass' (give a lambda one: "
        "{example}), not {given}"
    )
    RULE_TWICE = "the house rule {rule} is given twice"
    RULE_NOT_BUILT_IN = (
        "the house rule {rule} is not built in, as 'skip' and 'reverse' are: give its function, or"
        " to load a record, give from_json the rules= of a match that has it"
    )
    RULE_NAME_TAKEN = "{rule} is a built-in house rule; give yours another name"
    NOT_A_DIRECTION = "{name} must be 1 or -1, not {given}"
    DROPPED_BUT_IN = "dropped[{seat:d}] has cards, but that seat is not out"
    ROUND_IS_OVER = "out leaves one side, so this round is over; give a position in the next"
    OUT_WITH_TURN = "seat {seat:d} is out, so it cannot have the turn"
    OUT_WITH_CARDS = "seat {seat:d} is out, so it cannot hold cards"
    OUT_TWICE = "out has seat {seat:d} twice"
    OUT_BEFORE_DEAL = "out needs hands: nobody is out before the cards are dealt"
    TOO_FEW_TO_DEAL = "the hands need {needed:d} cards, but the pile is left with {left:d}"
    TOO_MANY_WINS = "wins has more rounds than have been played"
