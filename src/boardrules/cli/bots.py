"""Bots named on the command line, where ``module:name`` is one of the user's own."""

import functools
import importlib
import os
import sys

from boardrules.core.errors import BoardRulesError
from boardrules.core.validation import shown


def is_own(name: str) -> bool:
    """Whether this name stands for code to import."""
    return ":" in name and not name.lower().startswith("mcts:")


def imported(name: str) -> object:
    """The user's bot, or a built-in name as it is. Never give it a name that was read in a file."""
    if not is_own(name):
        return name
    module, _, path = name.partition(":")
    if os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())  # last, so that no file there hides a module that we need
    try:
        bot = functools.reduce(getattr, path.split("."), importlib.import_module(module))
    except (Exception, SystemExit) as error:
        raise BoardRulesError(f"cannot load the bot {shown(name)}: {error!r}") from None
    if not callable(bot):
        raise BoardRulesError(f"the bot {shown(name)} is {shown(bot)}, which cannot be called")
    return bot
