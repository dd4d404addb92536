"""Reading the arguments that several subcommands share: games, options, names and bots.

Only what was typed may come here. A name that was read in a file must never be imported or opened.
"""

import argparse
import functools
import json
import os
import pkgutil
import sys
from collections.abc import Callable, Mapping, Sequence
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin

from boardrules import bots, catalog
from boardrules.core.errors import BoardRulesError
from boardrules.core.options import Option
from boardrules.core.plugins import spec_of
from boardrules.core.protocols import Rules
from boardrules.core.setup import WithSpec
from boardrules.core.spec import GameSpec
from boardrules.core.validation import shown
from boardrules.schemas.hints import is_rule

_WORDS = {"true": True, "false": False, "none": None, "null": None}


def game_in(name: str) -> GameSpec | Rules:
    """The game with this name, or the user's ``MODULE:NAME``."""
    if not is_own(name):
        return catalog.spec_named(name)
    game = _imported(name, "game")
    return game if catalog.is_rules(game) else catalog.spec_named(game)


def options_in(
    game: GameSpec | Rules, pairs: Sequence[str], players: int | None = None
) -> dict[str, Any]:
    """``K=V`` pairs. A value is JSON, or a word, or several of those with commas between.

    ``players`` counts where neither the pairs nor the game say.
    """
    known = {option.name: option for option in catalog.spec_for(game).options}
    options: dict[str, Any] = {}
    for pair in pairs:
        name, text = _parted(pair)
        if name in ("seed", "chance", "name") or name in options:
            raise BoardRulesError(f"{shown(name)} is given twice, or is not an option of a game")
        options[name] = _value_of(known[name], text) if name in known else _value(text)
    if players is not None and isinstance(game, GameSpec):
        options.setdefault("players", players)
    return options


def own_rules(game: GameSpec | Rules, pairs: Sequence[str]) -> list[str]:
    """The pairs that name a user's rule, of which a record holds only the name."""
    taking = {option.name for option in catalog.spec_for(game).options if _takes_rules(option.type)}
    return [pair for pair in pairs if _parted(pair)[0] in taking and is_own(pair)]


def _parted(pair: str) -> tuple[str, str]:
    name, equals, text = (part.strip() for part in pair.partition("="))
    if not equals:
        raise BoardRulesError(f"write an option as K=V, like players=3, not {shown(pair)}")
    return name.replace("-", "_"), text


def _value_of(option: Option, text: str) -> object:
    value = _with_rules(_value(text)) if _takes_rules(option.type) else _value(text)
    if _is_list(option) and not isinstance(value, list | tuple | Mapping | None):
        return [value] if text else []
    return value


def _takes_rules(hint: object) -> bool:
    return is_rule(hint) or any(map(_takes_rules, get_args(hint)))


def _with_rules(value: object) -> object:
    """The value, with the user's rule in place of each ``MODULE:NAME``."""

    def read(item: object) -> object:
        return _imported(item, "rule") if isinstance(item, str) and is_own(item) else item

    if isinstance(value, dict):
        return {key: read(item) for key, item in value.items()}
    return [*map(read, value)] if isinstance(value, list) else read(value)


def _is_list(option: Option) -> bool:
    """Whether a single word can only be meant as a list of one."""
    hint = option.type
    if hint is Any:
        return isinstance(option.default, list | tuple)
    hints = get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)
    kinds = {get_origin(one) or one for one in hints}
    takes_one = kinds & {str, int, float, bool, Literal} or any(map(is_rule, hints))
    return bool(kinds & {Sequence, list, tuple}) and not takes_one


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
    names = []
    for word in words:
        is_one = _is_file(word) and os.path.exists(word)  # a path may hold either
        names += [word] if is_one else word.replace(",", " ").split()
    return [name if is_own_bot(name) else name.lower() for name in names]


def is_own(name: str) -> bool:
    """Whether this name stands for code to import."""
    return ":" in name and not name.lower().startswith("mcts:")


def is_own_bot(name: str) -> bool:
    """Whether this name stands for code to import, or for a learnt bot's file."""
    return is_own(name) or _is_file(name)


def _is_file(name: str) -> bool:
    return name.lower().endswith(".bot")


def bot_in(name: str) -> object:
    """The user's bot, or a built-in name as it is."""
    if _is_file(name):
        return bots.load(name)
    if not is_own(name):
        return name
    if not callable(bot := _imported(name, "bot")):
        raise BoardRulesError(f"the bot {shown(name)} is {shown(bot)}, which cannot be called")
    return bot


def _imported(name: str, kind: str) -> object:
    """What ``MODULE:NAME`` stands for. The class of a game or a rule gives an instance."""
    if os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())  # last, so that no file there hides a module that we need
    try:
        found = pkgutil.resolve_name(name)
        return found() if isinstance(found, type) and kind != "bot" else found
    except (Exception, SystemExit) as error:
        raise BoardRulesError(f"cannot load the {kind} {shown(name)}: {error!r}") from None


def table_in(args: argparse.Namespace, players: int | None) -> tuple[Rules, Any]:
    """The rules and the position, so that no option is taken for an argument of a study."""
    make = functools.partial(_rules, args.game, args.option, players)
    rules = Remade(make) if args.workers > 1 and is_own(args.game) else make()
    return rules, options_in(game_in(args.game), args.option).get("position")


def _rules(name: str, pairs: list[str], players: int | None) -> Rules:
    game = game_in(name)
    return catalog.new(game, **options_in(game, pairs, players), chance="manual").rules


class Remade(WithSpec):
    """Rules that a worker makes again from what was typed, so that they may hold a lambda."""

    def __init__(self, make: Callable[[], Rules]) -> None:
        super().__init__(rules := make(), spec_of(rules))
        self._make = make

    def __reduce__(self) -> tuple[object, ...]:
        return self._make, ()
