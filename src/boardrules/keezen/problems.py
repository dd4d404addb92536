"""Why a set-up of Keezen is refused."""

from boardrules.core.reasons import Reasons


class Problem(Reasons):
    """What can be wrong with the options or a position."""

    NO_TEAMS = "teams need 4, 6 or 8 players, not {players:d}"
    SWAP_NEEDS_TEAMS = "swap needs teams: the cards go to a partner"
    KING_HAS_USES = "king_moves=False does not go with uses of the K in cards"
    NO_CARD_ENTERS = "some card must have the use 'enter'"
    DEALS_TOO_LARGE = "these deals need {needed:d} cards, but the deck has {size:d}"
    NOT_CARD_USES = "{name} must be the uses of some cards, like {example}, not {given}"
    NOT_A_RANK = "each key of {name} must be a card from A to K, not {given}"
    RANK_TWICE = "cards names the {rank:term} twice"
    NOT_USES = "{name} must be a list of 1 to {most:d} uses, not {given}"
    EMPTY_USE = "a use of the {rank:term} is empty; write one, such as 'forward 5'"
    NOT_A_USE = (
        "each use of {name} must be 'enter', 'swap', or 'forward', 'back', 'split' or 'push' and a"
        " number, not {given}"
    )
    WRONG_STEPS = "the steps of {name} must be from {low:d} to {high:d}, not {given}"
    HAND_TOO_LARGE = "hands[{seat:d}] has {held:d} cards, but a deal gives {most:d} at most"
    PILE_TOO_SMALL = "the pile is left with {left:d} cards, too few for the deals to come"
    SEVERAL_SIDES_HOME = "more than one side has all its pawns home"
    NO_EXCHANGE = "exchange needs swap, a card in every hand, and the leader to move after it"
    LEADER_MOVES_FIRST = "without hands, turn must be the leader, seat {seat:d}"
    EXCHANGE_AS_USUAL = "without hands, exchange must be the same as the option swap"
    MOVER_HAS_NO_CARD = "seat {seat:d} is to move, so it needs a card"
    TOO_MANY_PAWNS = "pawns[{seat:d}] has {pawns:d} pawns, but a seat has {most:d}"
    NOT_A_FIELD = "each of {name} must be a field from 0 to {last:d}, or 'h1' to 'h4', not {given}"
    TWO_ON_A_FIELD = "two pawns are on field {place:d}"
    TWO_ON_A_HOME_FIELD = "two pawns are on {place} of seat {seat:d}"
    OUT_OF_REACH = "no game can end: with these cards no pawn can reach {place}"
