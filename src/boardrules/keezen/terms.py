"""The English words for Keezen's cards, steps and ending."""

from typing import Final

_HINT: Final = "say what the joker stands for, as in 'joker=A enter'"

TERMS: Final = {
    "A": "Ace",
    "J": "Jack",
    "Q": "Queen",
    "K": "King",
    "every_deck": "After each deck",
    "every_deal": "After each deal",
    "anyone": "Any pawn",
    "not_own": "Not one's own",
    "not_team": "Not one's own or the partner's",
    "all_home": "one side has all its pawns home",
    **{text: text for text in ("joker", "deal", "give", "play", _HINT)},
}
