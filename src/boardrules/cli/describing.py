"""``boardrules games`` and ``schema``: what the games and their data look like."""

import argparse
import json
import sys

from boardrules import catalog
from boardrules.cli.arguments import game_in
from boardrules.display.languages import language_of
from boardrules.display.speaker import Speaker
from boardrules.schemas import schema


def games_command(args: argparse.Namespace) -> int:
    """List the games, each with its players and its other options' defaults."""
    for game in catalog.games():
        low, high = game.players[0], game.players[-1]
        speaker = Speaker(catalog.spec_named(game.name), language_of(args.language))
        players = speaker.say("{range} players", {"range": f"{low}-{high}" if low < high else low})
        options = [
            name
            if default is None
            else f"{name}={json.dumps(default, separators=(',', ':'), default=str)}"
            for name, default in game.options.items()
            if name != "players"
        ]
        print(f"{game.name:<17} {game.title:<21} {players:<14}{' '.join(options)}".rstrip())
    for fault in catalog.plug_ins()[1]:
        print(f"boardrules: {fault}", file=sys.stderr)
    return 0


def schema_command(args: argparse.Namespace) -> int:
    """Print a JSON Schema."""
    print(json.dumps(schema(game_in(args.game), args.kind, language=args.language), indent=2))
    return 0
