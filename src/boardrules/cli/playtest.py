"""``boardrules playtest``."""

import argparse
import functools
import os
from pathlib import Path
from typing import Any

from boardrules import catalog
from boardrules.cli import files, streams
from boardrules.cli.arguments import Remade, bot_in, bots_in, game_in, options_in, table_in
from boardrules.cli.studies import as_json
from boardrules.core.errors import BoardRulesError
from boardrules.core.files import write_whole
from boardrules.core.protocols import Rules
from boardrules.simulation.playtest import playtest


def playtest_command(args: argparse.Namespace) -> int:
    """Print a playtest or its data, and save its page if that is asked for."""
    if args.html is not None:
        _check_page(args.html)
    bots: list[Any] = [*map(bot_in, bots_in(args.bot) or ["heuristic"])]
    how = {name: getattr(args, name) for name in ("seconds", "games", "seed", "workers")}
    how |= {"bot": bots if bots[1:] else bots[0], "progress": streams.is_watched()}
    rules, position = table_in(args, None)
    game, options = game_in(args.game), options_in(game_in(args.game), args.option)
    against = _against(args, rules.players, bool(options.keys() - {"players"}))
    # The options go into the title, unless only rules that are made already will do.
    if isinstance(rules, Remade) or options.keys() & {*how, "game", "against", "executor"}:
        game, options = rules, {} if position is None else {"position": position}
    written = as_json if args.json else str
    try:
        report = playtest(game, against=against, executor=None, **how, **options)
    except (BoardRulesError, KeyboardInterrupt) as stop:
        if partial := getattr(stop, "report", None):  # which should not replace a whole page
            print(written(partial))
        raise
    try:
        if args.html is not None:
            write_whole(Path(args.html), report.to_html().encode(errors="replace"), replace=True)
    finally:
        print(written(report))
    return 0


def _check_page(name: str) -> None:
    """A slip of the hand must not cost the user their module or a record."""
    files.check_writable(name)
    path = Path(name)
    if os.path.lexists(path) and not (path.is_file() and path.suffix.lower() in (".html", ".htm")):
        raise BoardRulesError(f"{path} exists and is no .html file; give another name")


def _against(args: argparse.Namespace, players: int, has_options: bool) -> Any:
    """The rules to compare with, which a worker can make again, or ``False``."""
    if args.against is None:
        has_base = catalog.spec_for(game_in(args.game)).base is not None
        if not (has_base or has_options):
            return False
        make = functools.partial(_rules, args.game, players, of_base=has_base)
    elif args.against.lower() in ("none", "false"):
        return False
    else:
        make = functools.partial(_rules, args.against, players, of_base=False)
    return Remade(make) if args.workers > 1 else make()


def _rules(name: str, players: int, *, of_base: bool) -> Rules:
    game: Any = catalog.spec_for(game_in(name)).base if of_base else game_in(name)
    return catalog.new(game, **options_in(game, [], players), chance="manual").rules
