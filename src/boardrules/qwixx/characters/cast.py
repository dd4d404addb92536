"""The five characters, and the sheets that they can play on."""

from typing import Final, Literal, TypeAlias

from boardrules.qwixx.big_points.sheet import SHEET as BIG_POINTS
from boardrules.qwixx.mixx_a.sheet import SHEET as MIXX_A
from boardrules.qwixx.mixx_b.sheet import SHEET as MIXX_B
from boardrules.qwixx.powers import Power
from boardrules.qwixx.sheet import CLASSIC

Character: TypeAlias = Literal[
    "double-dutch", "tina-turner", "magic-mike", "chris-cross", "miss-take"
]
SheetName: TypeAlias = Literal["classic", "mixx_a", "mixx_b", "big_points"]

CAST: Final = (
    Power("double-dutch", rerolls=True),
    Power("tina-turner", flips=True),
    Power("magic-mike", fills_gaps=True),
    Power("chris-cross", second_colour=True),
    Power("miss-take", rescues=True),
)
SHEETS: Final = {"classic": CLASSIC, "mixx_a": MIXX_A, "mixx_b": MIXX_B, "big_points": BIG_POINTS}
