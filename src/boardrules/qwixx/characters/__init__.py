"""Qwixx Characters: each seat has a power, on any of the four printed sheets."""

from collections.abc import Mapping, Sequence

from boardrules.core.match import Match, start
from boardrules.core.setup import ChanceMode
from boardrules.core.validation import Problems
from boardrules.qwixx.actions import Cross, Flip, Keep, Pass, PowerAction, Reroll
from boardrules.qwixx.characters.cast import CAST, SHEETS, Character, SheetName
from boardrules.qwixx.powers import NO_POWER
from boardrules.qwixx.rules import PLAYERS as PLAYERS
from boardrules.qwixx.rules import DiceRules, read_players
from boardrules.qwixx.state import State
from boardrules.qwixx.view import View

__all__ = ["Action", "Character", "Cross", "Flip", "Keep", "Pass", "Reroll", "State", "View", "new"]

TITLE = "Qwixx Characters"

Action = PowerAction


def new(
    *,
    players: int = 2,
    sheet: SheetName = "classic",
    characters: Sequence[Character | None] | None = None,
    seed: int | None = None,
    chance: ChanceMode = "auto",
    position: Mapping[str, object] | None = None,
) -> Match[State, Action, View]:
    """Start a game. ``characters`` has a name or ``None`` per seat; without it, chance deals."""
    problems = Problems()
    seats = read_players(players, problems)
    length = None if problems.found else seats
    sheet_name = problems.choice(sheet, "sheet", tuple(SHEETS))
    names = chosen = None
    if characters is not None:
        powers = {power.name: power for power in (*CAST, NO_POWER)}
        names = tuple(
            None if name is None else problems.choice(name, f"characters[{seat}]", tuple(powers))
            for seat, name in enumerate(problems.items(characters, "characters", length))
        )
        chosen = tuple(powers[name] for name in names)
    elif seats > len(CAST):
        problems.add(f"{len(CAST)} characters cannot be dealt to {seats} seats; give characters=")
    recorded = (("sheet", sheet_name), ("characters", names))
    rules = DiceRules("qwixx.characters", seats, SHEETS[sheet_name], recorded, CAST, chosen)
    return start(rules, problems, seed, chance, position)
