"""The names of the five characters, and the sheets that they can play on."""

from typing import Final, Literal, TypeAlias

from boardrules.qwixx import big_points, connected_a, mixx_a, mixx_b, x_change
from boardrules.qwixx._sheet.layout import CLASSIC

Character: TypeAlias = Literal[
    "double-dutch", "tina-turner", "magic-mike", "chris-cross", "miss-take"
]
SheetName: TypeAlias = Literal[
    "classic", "mixx_a", "mixx_b", "big_points", "connected_a", "x_change"
]

SHEETS: Final = {
    "classic": CLASSIC,
    "mixx_a": mixx_a.LAYOUT,
    "mixx_b": mixx_b.LAYOUT,
    "big_points": big_points.LAYOUT,
    "connected_a": connected_a.LAYOUT,
    "x_change": x_change.LAYOUT,
}
