"""The score pad: one seat's sheet, for a game whose dice and other players are on the table."""

from collections.abc import Mapping, Sequence

from boardrules.core.match import Match
from boardrules.core.starting import start_game
from boardrules.qwixx._pad.spec import SPEC, SheetName
from boardrules.qwixx._sheet.custom import Sheet
from boardrules.qwixx._sheet.letters import Letter


def pad(
    sheet: SheetName | Sheet = "classic",
    position: Mapping[str, object] | None = None,
    *,
    lucky: Sequence[Sequence[int]] | None = None,
    sheets: Sequence[Letter] | None = None,
    penalty: int = 5,
    locks_to_end: int = 2,
) -> Match:
    """A score pad: a match for one seat, with no chance in it.

    Its moves are a cell, ``penalty``, ``close blue`` for another player's lock, and ``end``.
    ``lucky`` and ``sheets`` are as in Longo and Connected, with one entry.

    >>> pad().apply("red 5").apply("red 7").apply("penalty").scores()
    (-2,)
    """
    options = {
        "sheet": sheet,
        "lucky": lucky,
        "sheets": sheets,
        "penalty": penalty,
        "locks_to_end": locks_to_end,
    }
    return start_game(SPEC, options, None, "auto", position)
