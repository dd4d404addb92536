"""Where a batch meets ``Match``: the verdict on a step's numbers, and one game's replay."""

from typing import Any

import numpy as np

from boardrules.core.errors import BoardRulesError, IllegalAction, Violation
from boardrules.core.match import Match
from boardrules.core.referee import unreadable
from boardrules.core.starting import start_game
from boardrules.core.validation import shown
from boardrules.qwixx._batch.games import Games
from boardrules.qwixx._batch.tables import Array
from boardrules.qwixx._sheet.actions import PASS
from boardrules.qwixx._sheet.dice import NAMES


def checked(games: Games, opening: Match[Any, Any, Any], given: object) -> Array:
    """The numbers of a step, with the pass for each game that is over. Raises for any bad one."""
    wanted = f"step takes {games.count:,} whole numbers, one per game"
    try:
        raw = np.asarray(given)
    except (TypeError, ValueError, RuntimeError) as error:  # ragged, or a tensor on another device
        raise BoardRulesError(f"{wanted}, not {shown(given)} ({error})") from error
    if raw.shape != (games.count,):
        what = f"an array of shape {raw.shape}" if raw.ndim else shown(given)
        raise BoardRulesError(f"{wanted}, not {what}")
    if raw.dtype.kind not in "iu":
        raise BoardRulesError(f"{wanted}, not values of dtype {raw.dtype}")

    passing = games.tables.passing
    outside = ((raw < 0) | (raw > passing)) & ~games.done
    numbers = np.where(outside | games.done, passing, raw.astype(np.intp))
    legal = games.mask().take(np.arange(games.count) * (passing + 1) + numbers) | games.done
    refused = np.flatnonzero(outside | ~legal)
    if not len(refused):
        return numbers

    game = int(refused[0])
    number = int(raw[game])
    if outside[game]:
        why = unreadable(number, f"an action's number is from 0 to {passing}").violation
    else:
        why = _why_not(games, opening, game, number)
    others = f" (the first of {len(refused):,} refused)" if len(refused) > 1 else ""
    message = f"game {game}, number {number}{others}: {why.message}"
    raise IllegalAction(Violation(why.code, message, {**why.details, "game": game}))


def _why_not(games: Games, opening: Match[Any, Any, Any], game: int, number: int) -> Violation:
    """The rules' own reason, from a match with this game's sheets and dice."""
    cells = games.tables.grid.cells
    sheets = [
        {
            "marks": [str(cells[cell]) for cell in np.flatnonzero(games.crossed[pad])],
            "penalties": int(games.penalties[pad]),
        }
        for pad in range(game * games.players, (game + 1) * games.players)
    ]
    position = {"sheets": sheets, "active": int(games.active[game])}
    rules: Any = opening.rules
    match = start_game(rules.spec, rules.options, None, "manual", position)
    match = match.apply(_roll(games.dice[game]))
    for _ in range(games.players if games.in_colour_step[game] else games.seat[game]):
        match = match.apply(PASS)
    why = match.check(cells[number])
    if why is None:
        raise AssertionError(f"the mask refuses {cells[number]}, which the rules allow")
    return why


def replayed(games: Games, opening: Match[Any, Any, Any], game: int) -> Match[Any, Any, Any]:
    """A game's kept rolls and moves, played from the opening."""
    actions, per_turn = (*games.tables.grid.cells, PASS), games.players + 1
    moves = games.moves[game, : games.moves_made[game]].tolist()
    match = opening.apply(_roll(games.rolls[game, 0]))
    for made, number in enumerate(moves, 1):
        match = match.apply(actions[number])
        if made % per_turn == 0 and not match.is_terminal():
            match = match.apply(_roll(games.rolls[game, made // per_turn]))
    return match


def _roll(faces: Array) -> str:
    dice = zip(NAMES, faces.tolist(), strict=True)
    return " ".join(["roll", *[f"{name}{face}" for name, face in dice if face]])
