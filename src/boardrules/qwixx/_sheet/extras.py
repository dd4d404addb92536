"""What a sheet prints besides its rows, as a UI draws it."""

from typing import Literal, TypeAlias

import attrs

from boardrules.qwixx._sheet.actions import Colour

Status: TypeAlias = Literal["crossed", "skipped", "open", "waiting"]
Pair: TypeAlias = Literal["two_crosses", "every_row", "double_row", "thirteen", "no_penalties"]
Kind: TypeAlias = Literal["lucky", "box", "bar", "frame", "chain", "second_cross", "swap"] | Pair


@attrs.frozen
class ExtraView:
    """One thing of a sheet's own rule. Each version's page says which ``kind`` it has.

    It is printed on ``cells`` of the rows, or else beside them with a ``colour`` or ``numbers``.
    It is ``crossed`` once it is earned or used up, ``skipped`` if it is struck out, or ``open``.
    """

    kind: Kind
    status: Status
    cells: tuple[str, ...] = ()
    colour: Colour | None = None
    numbers: tuple[int, ...] = ()


def printed_on(kind: Kind, cells: tuple[object, ...], crossed: object) -> ExtraView:
    """A sign on these cells."""
    return ExtraView(kind, "crossed" if crossed else "open", tuple(map(str, cells)))


def both_ways(kind: Kind, cells: tuple[object, ...]) -> tuple[ExtraView, ExtraView]:
    """A sign while it is open, and once it is crossed: made once, for every view to share."""
    return printed_on(kind, cells, False), printed_on(kind, cells, True)
