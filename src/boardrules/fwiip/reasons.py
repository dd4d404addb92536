"""Why a move of Fwiip is refused."""

from boardrules.core.reasons import Reasons


class Reason(Reasons):
    """Refusals of a play, a use of the X, or going out."""

    CARD_NOT_IN_HAND = "that takes more of {card} than you have; you hold {hand:and}"
    TOO_MANY_CARDS = "a fusion has two cards, not {given:d}"
    BAD_X_VALUE = "an X stands for a number from 2 to 7, not {value:d}"
    TOO_LOW = "{action} makes {total:d}; play {value:d} or more, a lone 1, or an X as a pass"
    NO_SUCH_RULE = "this game has no house rule {name}; an X can be a number or {uses:or}"
    MUST_PLAY = "you cannot go out while you can play, such as {example}"
