"""The table's own customs: who may sit down, which seats bots play, and what can be taken back."""

import json
import secrets
import unicodedata
from typing import Any

import boardrules
from examples.web_table.store import Place, Table

STAND_IN = "heuristic"  # plays for a person who has left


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
    return Table(start(name, len(seats), options, seed), seed, seats)


def rematch(table: Place) -> Table:
    """The same game, options and seats, with fresh chance. A bot keeps the seat of one who left."""
    if not table.game.is_terminal():
        raise Refused("not_over", "this game is not over yet")
    if table.seat in table.game.left:
        raise Refused("has_left", "you have left this table")
    seats = [
        {"name": f"{seat['name']} (bot)", "bot": STAND_IN} if n in table.game.left else seat
        for n, seat in enumerate(table.seats)
    ]
    record = json.loads(table.game.to_json())
    options = {name: value for name, value in record["options"].items() if name != "players"}
    return new_table(record["game"], seats, options)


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


def bots(table: Table) -> list[str | None]:
    """Each seat's bot, or ``None`` where a person plays."""
    left = table.game.left
    return [STAND_IN if n in left else seat["bot"] for n, seat in enumerate(table.seats)]


def is_a_bot_due(table: Table) -> bool:
    return any(map(bots(table).__getitem__, table.game.actors()))


def check_seated(place: Place) -> None:
    """Refuse whatever a person asks for after leaving."""
    if place.seat in place.game.left:
        place.game.leave(place.seat)  # raises, with the library's reason


def leave(place: Place) -> boardrules.Match:
    """A bot takes the seat over. Bots do not play on by themselves, so the last person stops."""
    game = place.game.leave(place.seat)
    return game if game.is_terminal() or bots(place).count(None) > 1 else game.stop()


def taken_back(place: Place) -> boardrules.Match:
    """Without a sealed answer. Alone and without chance, as on a score pad, any move can go."""
    game, seat = place.game, place.seat
    alone = game.rules.players == 1 and {move.seat for move in game.history} == {seat}
    return game.undo() if alone else game.retract(seat)
