"""Why a set-up is refused, for any game. Each cause is a code with details, as a refusal is.

A game has its own causes in its spec's ``problems``. ``{name}`` is the option, argument or part of
one that is at fault, and ``{given}`` is what it was.
"""

from boardrules.core.reasons import Reasons


class Cause(Reasons):
    """What can be wrong with a value, an option, a position or a game's name."""

    NOT_A_NUMBER = "{name} must be a whole number, not {given}"
    OUT_OF_RANGE = "{name} must be a whole number from {low:d} to {high:d}, not {given}"
    NOT_THE_NUMBER = "{name} must be {number:d}, not {given}"
    NOT_A_FLAG = "{name} must be true or false, not {given}"
    NOT_A_CHOICE = "{name} must be {choices:quoted}, not {given}"
    NOT_TEXT = "{name} must be text, not {given}"
    WRONG_TEXT_LENGTH = "{name} must be text of 1 to {most:d} characters, not {given}"
    NOT_A_FUNCTION = "{name} must be a function, not {given}"
    NOT_A_LIST = "{name} must be a list, not {given}"
    TOO_SHORT = "{name} must be a list of at least {least:d} entries, not {given}"
    TOO_LONG = "{name} can have at most {most:d} entries, not {given}"
    WRONG_LENGTH = "{name} must have {length:d} entries, not {given}"
    NOT_AN_OBJECT = "{name} must be an object with named fields, not {given}"
    UNKNOWN_FIELD = "{name} has no field {given}"
    MISSING_FIELD = "{name} needs the field {key}"
    TOO_DEEP = "{name} is nested too deeply"
    TOO_LARGE = "{name} can have at most {kilobytes:d} kB as JSON"
    NOT_DATA = "{name} holds {given}, which is not plain JSON data"
    NOT_IN_DECK = "{name} holds {given}, which is not in the deck"
    COPY_TOO_MANY = "{name} holds one {card:term} too many for the deck"
    UNSEEN_CARDS = "unseen cards, written ?, need hand-entered chance"
    NO_POSITIONS = "{game} cannot start from a position"
    UNKNOWN_OPTION = "{game} has no option {given}"
    CLOSED_OPTION = "{game} has no open option {given}"
    FIXED_OPTION = "{game} has fixed {name} at {value}"
    REFUSED_OPTIONS = "{game} refuses these options: {error}"
    OPTION_WITH_RULES = "a Rules holds its own options, so {given} cannot be given with it"
    UNKNOWN_GAME = "there is no game {given}"
    NOT_A_GAME = "a game is given by its name or its Rules, not {given}"
    INCOMPLETE_RULES = (
        "a game is given by its name or its Rules, not {given}, which lacks {members}"
    )
    BAD_START = "the start of {game} is no legal position for {players:d} players"
    BAD_START_FUNCTION = (
        "the start function {function} of {game} gives no legal position for {players:d} players"
    )
    OTHER_VARIANT = "its variant has {name} {given}, but the rules have {value}"
    NAME_TAKEN = "the name {given} is taken by another game; give the variant its own"
    OTHER_GAME = "its game is {given}, but the rules given are {game}"
    OTHER_OPTION = "its option {name} is {given}, but the rules have {value}"
    EXTRA_OPTION = "its option {name} is {given}, but the rules have no such option"
    NOT_RULES = "{name} must be a Rules, such as a match's .rules, not {given}"
    NOT_A_PACKAGE = (
        "{name} must be a game's package, such as boardrules.keezen, or a GameSpec, not {given}"
    )
    NOT_TABLE_SIZES = "{name} must be a range of table sizes, like range(2, 7), not {given}"
    NOT_A_SHARE = "{name} must be a number from 0 to 1, not {given}"
    NOT_OPTIONS = "{name} must be Options with none of the names {reserved}, not {given}"
    NOT_DICE_NAMES = (
        "{name} must be a tuple of one or more strings, each lower-case letters, not {given}"
    )
    NOT_CARD_NAMES = "{name} must be a tuple of one or more strings, each one word, not {given}"
    PLUG_IN_TWICE = (
        "the plug-in {plug_in} is offered by more than one package; uninstall all but one"
    )
    PLUG_IN_FAILS = "the plug-in {plug_in} cannot be loaded: {error}"
    PLUG_IN_NO_SPEC = "the plug-in {plug_in} must refer to a GameSpec, not {given}"
    PLUG_IN_NO_RULES = "the plug-in {plug_in} must make a Rules, not {given}"
    PLUG_IN_MISNAMED = (
        "the plug-in {plug_in} has a spec named {spec} and rules named {rules}; all must agree"
    )


class ArgumentCause(Reasons):
    """What can be wrong with the arguments of a study, a bot or an adapter."""

    WRONG_CLASS = "{name} must be a {wanted}, not {given}"
    NOT_A_REPORT = "{name} must be a report of simulate(), not {given}"
    NOT_A_LIMIT = "{name} must be a number above 0, or None, not {given}"
    NOT_A_FLAG_OR_FUNCTION = "{name} must be true, false or a function, not {given}"
    NOT_A_ROTATION = "{name} must be true, false or 'all', not {given}"
    NOT_A_SEAT_FUNCTION = "{name} must be a function of a finished match and a seat, not {given}"
    NOT_A_PAYOFF = "{name} must be {choices} or a function of the match and the seat, not {given}"
    NEGATIVE_SEED = "{name} must be 0 or more in Gymnasium, not {given}"
    BLANK_NAME = "a name in {name} must be text that is not blank, not {given}"
    NOT_MEASURES = "{name} must be a mapping from names to functions, not {given}"
    NOT_A_MEASURE = "the measure {measure} must be a function of a finished match, not {given}"
    COLUMN_TAKEN = "rows() has a column {given} already; rename that measure"
    NOT_A_BOT = "a bot must be a name, a function or a callable object, not {given}"
    BOT_IS_A_CLASS = "the bot {given} is a class; pass an instance of it"
    BOT_HAS_NO_COPY = (
        "the bot {given} cannot be copied for each game ({why}); "
        "if all games may share it, give it a __deepcopy__ that returns self"
    )
    UNKNOWN_BOT = "there is no bot {given}"
    OTHER_PLAYERS = "the game to compare with must have {needed:d} players too, not {given:d}"
    SECONDS_AND_GAMES = "give seconds or games, not both"
    ONE_PER_SEAT = "{name} needs one name per seat: {needed:d}, not {given:d}"
    BOT_PER_SEAT = "there is one bot per seat, so {needed:d} are needed, not {given:d}"
    BOT_PER_OTHER_SEAT = "{name} needs a bot per other seat: {needed:d}, not {given:d}"
    SOLVER_WITH_OTHERS = "exact scores give no win rates, so they advise a lone player only"
    WORKERS_AND_EXECUTOR = "give workers or an executor, not both"
    TOURNAMENT_BOTS = "a tournament needs two or more bots, each given once"
    TOURNAMENT_PLAYERS = "a tournament needs two or more players"
    TOURNAMENT_SIDES = "a tournament needs two or more sides, but all these players are partners"
    CHANCE_IN_STUDY = "a study rolls and deals by itself, so it takes no 'chance'"
    CHANCE_IN_ADAPTER = "the framework decides on chance, so an adapter takes no {given}"
    ENDLESS = "no game can end: {why}"
    OPTION_WITH_MATCH = "a match has its own options, so {given} cannot be given with it"
    MATCH_OVER = "the match is over, so no game can go on from it; rewind it first"
    POSITION_OVER = "the game is over in this position, so there is nothing to play"
    UNSEEN_IN_MATCH = (
        "the match has cards that nobody has named, which bots cannot play; "
        "analyse() works from one seat's view instead"
    )
    OBSERVER_KIND = (
        "an observer sees as one seat or as a spectator: it needs public_info=True, "
        "and private_info SINGLE_PLAYER or NONE"
    )
    DICE_WITH_RECALL = "an observer with perfect recall has no tensor, so it takes no 'dice'"


class Advice(Reasons):
    """How a problem about an unknown name goes on."""

    NEAREST = "did you mean {nearest:quoted}?"
    KNOWN = "choose from {known:and}"
