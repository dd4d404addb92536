"""``boardrules learn``."""

import argparse
import itertools
import os
from pathlib import Path

from boardrules import bots
from boardrules.cli import files, streams
from boardrules.cli.arguments import table_in
from boardrules.core.errors import BoardRulesError
from boardrules.learning import learn
from boardrules.simulation.statistics import interval


def learn_command(args: argparse.Namespace) -> int:
    """Learn a game and save the bot; after Ctrl-C, the best one so far."""
    rules, position = table_in(args, None)
    files.check_writable(args.file)
    _check_replaceable(Path(args.file))
    how = {name: getattr(args, name) for name in ("seconds", "games", "seed", "workers")}
    try:
        bot = learn(rules, position=position, progress=streams.is_watched(), **how)
    except KeyboardInterrupt as stop:
        if so_far := getattr(stop, "bot", None):
            _save(so_far, _free_name(args.file))
        raise
    _save(bot, args.file)
    return 0


def _check_replaceable(path: Path) -> None:
    try:
        if os.path.lexists(path) and not (path.is_file() and bots.load(path)):
            raise BoardRulesError(f"{path} is not a regular file")
    except BoardRulesError as error:
        raise BoardRulesError(f"{error}; remove it, or give another name") from None


def _free_name(name: str) -> str:
    """Whoever stops a run may have seen that it would replace a good bot."""
    stem, suffix = os.path.splitext(name)
    others = (f"{stem}-{number}{suffix}" for number in itertools.count(1))
    return next(itertools.filterfalse(os.path.lexists, itertools.chain([name], others)))


def _save(bot: bots.Learned, name: str) -> None:
    bot.save(name)
    wins = f"It wins {interval(bot.strength, '.1%')} against the heuristic."
    is_tested = bot.strength.high - bot.strength.low < 1
    print(f"Saved as {name}, after {bot.games:,} games.", wins if is_tested else "It is untested.")
