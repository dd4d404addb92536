"""Why a move of the card game is refused, besides the reasons of a row."""

from boardrules.core.reasons import Reasons


class CardReason(Reasons):
    """Refusals of a take, a play, or the crosses that follow it."""

    NO_SUCH_SLOT = "there is no slot {slot:d}; take {slots:numbers}"
    EMPTY_SLOT = "slot {slot:d} is empty; take {slots:numbers}"
    NOT_TOP_NUMBER = "{cell:term} does not match the top of the pile; cross a {number:d}, or pass"
    CARD_NOT_IN_HAND = "you have no {card:term} left to play; you hold {hand:and}"
    TOO_MANY_CARDS = "play {most:word} cards at most, not {given:d}"
    MIXED_COLOURS = "play cards of one colour, not {colours:and} together"
    NOT_PLAYED_COLOUR = (
        "you played {played:term} cards, so cross in {played:term}, not in {colour:term}"
    )
    NUMBER_NOT_PLAYED = "you played no {number:d}; cross {numbers:numbers}"
    TOO_MANY_SKIPPED = "{action:term} skips {skipped:d} cells between its crosses; one is the most"
