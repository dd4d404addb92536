"""Reading the arguments that several subcommands share: options, names and bots."""

import json
import os
import pkgutil
import sys
from collections.abc import Sequence
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin

from boardrules import catalog
from boardrules.core.errors import BoardRulesError
from boardrules.core.options import Option
from boardrules.core.validation import shown

_WORDS = {"true": True, "false": False, "none": None, "null": None}


def options_in(game: str, pairs: Sequence[str]) -> dict[str, Any]:
    """``K=V`` pairs. A value is JSON, or a word, or several of those with commas between."""
    lists = {option.name for option in catalog.spec_named(game).options if _is_list(option)}
    options: dict[str, Any] = {}
    for pair in pairs:
        name, equals, text = (part.strip() for part in pair.partition("="))
        name = name.replace("-", "_")
        if not equals:
            raise BoardRulesError(f"write an option as K=V, like players=3, not {shown(pair)}")
        if name in ("seed", "chance", "name") or name in options:
            raise BoardRulesError(f"{shown(name)} is given twice, or is not an option of a game")
        value = _value(text)
        if name in lists and isinstance(value, str | int | float):
            value = [value] if text else []
        options[name] = value
    return options


def _is_list(option: Option) -> bool:
    """Whether a single word can only be meant as a list of one."""
    hint = option.type
    if hint is Any:
        return isinstance(option.default, list | tuple)
    hints = get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)
    kinds = {get_origin(one) or one for one in hints}
    return bool(kinds & {Sequence, list, tuple}) and not kinds & {str, int, float, bool, Literal}


def _value(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        if text.startswith(("{", "[")):
            raise BoardRulesError(f"{shown(text)} is not valid JSON: {error}") from None
    if "," in text:
        return [_value(part.strip()) for part in text.split(",") if part.strip()]
    return _WORDS.get(text.lower(), text)


def names_in(words: Sequence[str] | None) -> list[str] | None:
    """The names after ``--names``. Commas part them too, but a space inside a word does not."""
    if words is None:
        return None
    return [name.strip() for word in words for name in word.strip(", ").split(",")]


def bots_in(words: Sequence[str] | None) -> list[str] | None:
    """The names after ``--bots``, with spaces or commas between them."""
    if words is None:
        return None
    names = ",".join(words).replace(",", " ").split()
    return [name if is_own(name) else name.lower() for name in names]


def is_own(name: str) -> bool:
    """Whether this name stands for code to import."""
    return ":" in name and not name.lower().startswith("mcts:")


def imported(name: str) -> object:
    """The user's bot, or a built-in name as it is. Never give it a name that was read in a file."""
    if not is_own(name):
        return name
    if os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())  # last, so that no file there hides a module that we need
    try:
        bot = pkgutil.resolve_name(name)
    except (Exception, SystemExit) as error:
        raise BoardRulesError(f"cannot load the bot {shown(name)}: {error!r}") from None
    if not callable(bot):
        raise BoardRulesError(f"the bot {shown(name)} is {shown(bot)}, which cannot be called")
    return bot
