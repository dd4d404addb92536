"""The English words for Qwixx's colours, steps, characters and endings."""

from typing import Final

_COLOURS: Final = ("white", "red", "yellow", "green", "blue")

TERMS: Final = {
    **{colour[0]: colour for colour in _COLOURS},
    "j": "joker",
    "step/white": "white sum",
    "step/take": "take",
    "step/play": "play",
    "power/reroll": "reroll",
    "power/flip": "flip",
    "second_colour": "second colour",
    "double-dutch": "Double Dutch",
    "tina-turner": "Tina Turner",
    "magic-mike": "Magic Mike",
    "chris-cross": "Chris Cross",
    "miss-take": "Miss Take",
    "classic": "Classic",
    "mixx_a": "Arc-en-ciel",
    "mixx_b": "Bingo",
    "big_points": "Big Points",
    "at_once": "After each card",
    "after": "Once the hand is full",
    "two_locks": "enough rows are locked",
    "four_penalties": "a player has four penalties",
    "four_misses": "the four miss cells are full",
    "ended": "another player has ended the game",
    "deluxe": "Deluxe",
    "supply_empty": "a player has no tokens left",
    **{
        text: text
        for text in (
            *_COLOURS,
            *("red-yellow", "green-blue"),
            *("roll", "deal", "draw", "adjust", "colour", "rescue", "shared", "cross"),
            *("pass", "keep"),
            *("a cell", "one cell", "reroll and the dice", "flip and a die"),
            *("take and a slot", "play and the cards", "a colour and its numbers"),
            "write a cell, like 'red 5', or 'pass'",
        )
    },
}
