"""The table's own customs: who may sit down, when bots move, and what can be taken back."""

import json
import secrets
import unicodedata
from typing import Any

import boardrules
from examples.web_table.store import Table

BOTS = {"random": boardrules.bots.random, "heuristic": boardrules.bots.heuristic}


class Refused(Exception):
    """A refusal of the table's own. The page has words for its code."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


def start(name: str, players: int, options: dict[str, Any], seed: int = 0) -> boardrules.Match:
    if ours := {"name", "players", "seed", "chance", "position"} & set(options):
        raise boardrules.InvalidSetup([f"the table sets {min(ours)} itself"])
    return boardrules.new(name, players=players, seed=seed, **options)


def new_table(name: str, seats: list[dict[str, Any]], options: dict[str, Any]) -> Table:
    if all(seat["bot"] for seat in seats):
        raise Refused("no_person", "a table needs at least one person")
    seed = secrets.randbits(128)
    return Table(with_bots_played(start(name, len(seats), options, seed), seats), seed, seats)


def rematch(table: Table) -> Table:
    """The same game, options and seats, with fresh chance."""
    if not table.game.is_terminal():
        raise Refused("not_over", "this game is not over yet")
    record = json.loads(table.game.to_json())
    options = {name: value for name, value in record["options"].items() if name != "players"}
    return new_table(record["game"], table.seats, options)


def check_names(names: list[str]) -> None:
    """Refuse names that could not be seen, or told apart."""
    seen = [
        "".join(c for c in unicodedata.normalize("NFKC", name).casefold() if c.isprintable())
        for name in names
    ]
    words = [tuple(name.split()) for name in seen]
    if not all(words):
        raise Refused("blank_name", "a name cannot be blank")
    if len(set(words)) < len(words):
        raise Refused("same_name", "two players cannot have the same name")


def with_bots_played(game: boardrules.Match, seats: list[dict[str, Any]]) -> boardrules.Match:
    """Bots move at once, so a restart never finds one thinking. The page sets the pace."""
    while bots := [seat for seat in game.actors() if seats[seat]["bot"]]:
        seat = bots[0]
        game = game.apply(boardrules.bots.choose(game, seat, seats[seat]["bot"]), seat)
    return game


def taken_back(game: boardrules.Match, seat: int) -> boardrules.Match:
    """Without a sealed answer. Alone and without chance, as on a score pad, any move can go."""
    alone = game.rules.players == 1 and {move.seat for move in game.log(seat)} == {seat}
    return game.undo() if alone and not game.is_terminal() else game.retract(seat)
