"""Why a move of Keezen is refused."""

from boardrules.core.reasons import Reasons, message
from boardrules.keezen.actions import Field


class Reason(Reasons):
    """Refusals of a card, a pawn's way, a swap or a fold.

    A code that is named after a usual card, such as ``four_at_home``, holds for any card with that
    use. Where a detail has a field as text, a ``place`` beside it has it as a view does.
    """

    GIVE_FIRST = "partners exchange cards before anyone plays; write give and one of {hand:or}"
    NOT_GIVING = "no cards are being exchanged now; play a card, or fold if none can be played"
    CARD_NOT_IN_HAND = "you have no {card:term}; you hold {hand:and}"
    MUST_PLAY = "you cannot fold while a card can be played, such as {example}"
    CANNOT_ENTER = "the {rank:term} cannot enter a pawn; these cards can: {cards:and}"
    RESERVE_EMPTY = "no pawn is left in the reserve; move one that is on the board"
    START_OCCUPIED = "an own pawn stands on the start field, {field:d}; move it before entering"
    KING_ONLY_ENTERS = "in this game the {rank:term} only enters a pawn from the reserve"
    JACK_ONLY_SWAPS = "the {rank:term} moves no pawn along the ring; it swaps two"
    CANNOT_SWAP = "the {rank:term} cannot swap pawns; these cards can: {cards:and}"
    CANNOT_SPLIT = "the {rank:term} cannot be split over two pawns; these cards can: {cards:and}"
    TOO_MANY_LEGS = "a card is split over two pawns at most, not {legs:d}"
    SAME_PAWN = "a split needs two different pawns; one pawn goes all the steps at once"
    LEGS_NOT_SEVEN = "the two legs must make {steps:numbers} steps, not {first:d} + {second:d}"
    LEG_NOT_FORWARD = message("each leg of a split goes at least one step forward", leg=str)
    NO_SUCH_FIELD = message(
        "there is no field {field}; the ring has 0 to {last:d}, and a home h1 to h4", place=Field
    )
    NO_SUCH_PAWN = message(
        "you have no pawn to move on {field}; on the board you have {pawns:and}",
        place=Field,
        places=list[Field],
    )
    WRONG_DISTANCE = message(
        "the {rank:term} takes the pawn on {start} to {end}, not to {given}",
        place=Field,
        end_place=Field,
        given_place=Field,
    )
    BLOCKED = "{seat:seat}'s pawn on its start field, {field:d}, bars the way; stop short of it"
    OVERSHOOTS_HOME = message(
        "{steps:d} steps take the pawn on {start} beyond h4; it has room for {room:d}", place=Field
    )
    PASSES_PAWN_AT_HOME = "the pawn on {field} cannot be passed; stop short of it, or move it up"
    HOME_FIELD_TAKEN = "a pawn is on {field} already; stop short of it, or move it up first"
    FOUR_AT_HOME = "no pawn goes back into, out of or within the home; use a pawn on the ring"
    SWAP_AT_HOME = "a pawn at home cannot be swapped; choose two on the ring"
    OWN_PAWN_FIRST = "a swap takes your own pawn first, on {own:d}, and then the one on {other:d}"
    NO_PAWN_TO_SWAP = "no pawn of another colour is on {field:d}; on the ring are {pawns:numbers}"
    LANDS_ON_OWN = "in this game no pawn may land on one of its own colour, as on {field:d}"
    LANDS_ON_PARTNER = "in this game no pawn may land on the partner's, as on {field:d}"
    SWAP_WITH_PARTNER = "in this game nobody swaps with the partner's pawn, as on {field:d}"
    NO_COPY_LEFT = "every {card:term} of this deck has been played or is in a known hand"
    HAND_IS_KNOWN = "every card of this hand is known; give one of {hand:or}"
    SHELTERED = "the pawn on {field:d} is on its own start field; choose one that is not"
    NO_PAWN_TO_PUSH = message(
        "no opponent's pawn is on {field}; on the ring are {pawns:numbers}", place=Field
    )
    PUSH_LEAVES_RING = "{steps:d} steps push the pawn on {field:d} off the ring, into its home"
