"""What is said of any game, in English. A game's own messages have the same form.

A key like ``game_over/winners`` is the form for when that detail is ``None`` or an empty list.
"""

from typing import Final

from boardrules.core.reasons import message

EVENTS: Final = {
    "answered": "{seat:seat} has chosen",
    "resigned": "{seat:seat} resigns",
    "timeout": "{seat:seat} has run out of time",
    "stopped": "{seat:seat} stops the game",
    "stopped/seat": "The players stop the game",
    "left": "{seat:seat} leaves the table",
    "moved": "{seat:seat}: {action}",
    "game_over": message(
        "The game is over: {reason:term}. {winners:seats} wins",
        "The game is over: {reason:term}. {winners:seats} win",
        by="winners",
    ),
    "game_over/winners": "The game is over: {reason:term}. Nobody wins",
}
PROMPTS: Final = {
    "your_turn": "It is your turn.",
    "go_on": "Choose what comes next.",
    "go_on_or_done": "Choose more, or choose Done.",
    "waiting": "Waiting for {seats:seats}",
    "chance": "Enter what came, in place of each ?: {due}",
    "over": EVENTS["game_over"],
    "over/winners": EVENTS["game_over/winners"],
}
TARGETS: Final = {"done": "Done"}
# The problems of an `InvalidSetup` that come as a bare sentence, from a user's game.
SETUP: Final = {
    "bad_value": "{field:term}: this value is not allowed",
    "unknown_option": "this game has no option {field}",
    "bad_setup": "{field:term}: this does not go with the rest of the set-up",
    "bad_setup/field": "the game cannot start like this",
}
PLAYER: Final = "Player {number:d}"
BOTH: Final = "{first} and {last}"
EITHER: Final = "{first} or {last}"
TITLED: Final = "{option}: {value}"
ADVISED: Final = "{problem}; {advice}"
# A term with a field stands for every text that fits it. A game's term like ``step/take`` is for
# that field alone, so that the same word stays as it is typed elsewhere.
TERMS: Final = {
    "resigned": "a player has resigned",
    "timeout": "a player has run out of time",
    "stopped": "the players have stopped it",
    "others_left": "the other players have left",
    "option/position": "Position",
    "house_rule": "a house rule has ended it",
} | {
    text: text
    for text in (
        "chance",
        "write a move like {examples} or {example}",
        "nothing",
        "this",
        "an entry",
        "yes",
        "no",
        "a design of your own",
        "a move has at most {most} characters",
        "an action's data needs its 'notation'",
        "its parts are not those of its notation, '{action}'",
        "send an action of this game, its notation or its data",
        "write '{form}' with each die's face",
        "write '{form}' with each card's name",
        "an action's number is from 0 to {last}",
        "it is in the block '{block}', but stands for nothing now",
        "this chance node has the outcomes 0 to {last}",
    )
}
