"""The English words for Qenj's colours, sides, steps and endings."""

from typing import Final

TERMS: Final = {
    "shared": "The same way",
    "opposed": "Opposite ways",
    "step/take": "take",
    "three_pieces": "a player has won three pieces",
    "two_passes": "neither player can move",
    "no_progress": "no piece has been won for too long",
    **{
        text: text
        for text in (
            *("red", "green", "blue", "south", "north"),
            *("sit", "move", "pass", "sit south", "sit north"),
            *("a move like 2 from 3 north", "take and a piece from 1 to 6"),
            "write '{form}' with r, g or b for each piece",
        )
    },
}
