"""The five characters, and the sheets that they can play on."""

from typing import Final, Literal, TypeAlias

from boardrules.qwixx import big_points, mixx_a, mixx_b
from boardrules.qwixx._sheet.layout import CLASSIC
from boardrules.qwixx._sheet.pad import Power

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
SHEETS: Final = {
    "classic": CLASSIC,
    "mixx_a": mixx_a.LAYOUT,
    "mixx_b": mixx_b.LAYOUT,
    "big_points": big_points.LAYOUT,
}
