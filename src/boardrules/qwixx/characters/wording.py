"""What is said of the characters and their powers."""

from typing import Final

from boardrules.qwixx._sheet.prompts import asking
from boardrules.qwixx._sheet.wording import Wording

WORDING: Final = Wording(
    events={
        "character_dealt": "{seat:seat} plays as {character:term}",
        "power_used": "{seat:seat} uses the power of {character:term}",
        "kept": "{seat:seat} keeps the dice",
        "picked_up": "{seat:seat} picks up {dice:and} to roll again",
        "flipped": "{seat:seat} turns {die:term} into {result:term}",
    },
    prompts={
        "second_colour": asking(
            "As Chris Cross you may cross a second sum of a white and a coloured die."
        ),
        "rescue": asking(
            "As Miss Take you may cross any open cell but a row's last, whatever the dice show."
        ),
        "reroll": (
            "As Double Dutch you may roll any of the dice again, once. Keeping them costs nothing."
        ),
        "flip": (
            "As Tina Turner you may turn one 3 into a 4, or one 4 into a 3. "
            "Keeping the dice costs nothing."
        ),
    },
    notes={
        "fills_gap": "As Magic Mike you may also fill a skipped cell between two crosses.",
        "again": "As Chris Cross you get a second try after a cross.",
        "rescue_next": "If you pass, as Miss Take you may still cross a cell to avoid a penalty.",
    },
    targets={"keep": "Keep the dice"},
    actions={
        "keep": "Keep the dice",
        "reroll": "Roll again: {dice:and}",
        "flip": "Turn over {die:term}",
    },
)
