"""``boardrules play``: setting up the table."""

import argparse
import json
from pathlib import Path
from random import Random

from boardrules import catalog
from boardrules.bots.builtin import read_bot
from boardrules.cli import files
from boardrules.cli.arguments import bots_in, options_in
from boardrules.cli.sitting import Sitting
from boardrules.core.errors import BoardRulesError
from boardrules.core.match import Match, with_chance
from boardrules.core.plugins import spec_of
from boardrules.core.seeds import Stream, key_from
from boardrules.core.validation import Problems
from boardrules.loading import from_json

_HUMAN = "human"


def run(args: argparse.Namespace) -> int:
    """Play until the game ends or the players leave."""
    names = bots_in(args.bots)
    game = _started(args, names) if args.resume is None else _resumed(args)
    players, problems = game.rules.players, Problems()
    if names is None:
        refereeing = json.loads(game.to_json())["chance"] == "manual"
        opponent = "mcts" if spec_of(game.rules).heuristic is None else "heuristic"
        names = [_HUMAN] + [_HUMAN if refereeing else opponent] * (players - 1)
    if len(names) != players:
        problems.add(f"--bots needs one name per seat: {players}, not {len(names)}")
    bots = {seat: read_bot(name, problems) for seat, name in enumerate(names) if name != _HUMAN}
    problems.report()
    saved_as = None if args.resume is None else Path(args.resume)
    resume = f"--bots {' '.join(names)}" + ("" if args.seed is None else f" --seed {args.seed}")
    return Sitting(game, bots, Random(args.seed), saved_as, resume).run()


def _started(args: argparse.Namespace, names: list[str] | None) -> Match:
    if args.game is None:
        raise BoardRulesError("name a game from `boardrules games`, or give --resume FILE")
    options = options_in(args.option)
    if names is not None:
        options.setdefault("players", len(names))
    return catalog.new(args.game, seed=args.seed, chance=args.chance or "auto", **options)


def _resumed(args: argparse.Namespace) -> Match:
    if args.option:
        raise BoardRulesError("a saved game keeps its options, so --option cannot go with --resume")
    if args.resume == "-":
        raise BoardRulesError("--resume needs a file, because the moves come from standard input")
    game = from_json(files.read(args.resume), seed=args.seed)
    if args.game is not None and catalog.spec_named(args.game).name != game.rules.name:
        raise BoardRulesError(f"{args.resume} is a game of {game.rules.name}, not of {args.game}")
    if args.chance is None:
        return game
    return with_chance(game, Stream(key_from(args.seed)) if args.chance == "auto" else None)
