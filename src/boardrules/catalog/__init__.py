"""The games by name, built in or installed. Each is imported on first use."""

import re
from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, cast, overload

import attrs
from typing_extensions import TypeIs

from boardrules.core import plugins
from boardrules.core.causes import Cause
from boardrules.core.errors import InvalidSetup, Violation, setup_problem
from boardrules.core.lazy import load
from boardrules.core.match import Match
from boardrules.core.protocols import A, Rules, S, V, lacking
from boardrules.core.setup import ChanceMode
from boardrules.core.spec import GameSpec
from boardrules.core.starting import start, start_game
from boardrules.core.validation import Problems, shown, suggesting

_GAMES = MappingProxyType(
    {
        "qwixx": "boardrules.qwixx:SPEC",
        "qwixx.deluxe": "boardrules.qwixx.deluxe:SPEC",
        "qwixx.mixx_a": "boardrules.qwixx.mixx_a:SPEC",
        "qwixx.mixx_b": "boardrules.qwixx.mixx_b:SPEC",
        "qwixx.big_points": "boardrules.qwixx.big_points:SPEC",
        "qwixx.characters": "boardrules.qwixx.characters:SPEC",
        "qwixx.cards": "boardrules.qwixx.cards:SPEC",
        "qwixx.duel": "boardrules.qwixx.duel:SPEC",
        "keezen": "boardrules.keezen:SPEC",
        "qenj": "boardrules.qenj:SPEC",
        "fwiip": "boardrules.fwiip:SPEC",
        "fwiip.mega": "boardrules.fwiip.mega:SPEC",
        "qwixx.longo": "boardrules.qwixx.longo:SPEC",
        "qwixx.bonus_a": "boardrules.qwixx.bonus_a:SPEC",
        "qwixx.bonus_b": "boardrules.qwixx.bonus_b:SPEC",
        "qwixx.connected_a": "boardrules.qwixx.connected_a:SPEC",
        "qwixx.connected_b": "boardrules.qwixx.connected_b:SPEC",
        "qwixx.double_a": "boardrules.qwixx.double_a:SPEC",
        "qwixx.x_change": "boardrules.qwixx.x_change:SPEC",
        "qwixx.double_b": "boardrules.qwixx.double_b:SPEC",
    }
)
# These are started by name like a game, but only stand beside one that is played on a real table.
_AIDS = MappingProxyType({"qwixx.pad": "boardrules.qwixx._pad:SPEC"})
BUILT_IN = MappingProxyType({**_GAMES, **_AIDS})
_ALIASES = MappingProxyType({"qwixx.arc_en_ciel": "qwixx.mixx_a", "qwixx.bingo": "qwixx.mixx_b"})


@attrs.frozen
class GameInfo:
    """A game that can be started by its name.

    ``options`` maps each option to its default; ``None`` means that it follows from the others.
    """

    name: str
    title: str
    players: range
    options: dict[str, Any] = attrs.field(hash=False)


def games(*, aids: bool = False) -> tuple[GameInfo, ...]:
    """Every built-in game, then those of the installed plug-ins that work.

    With ``aids``, what helps at a real table is listed too, such as a score pad.

    >>> game = games()[0]
    >>> game.name, game.title, game.players, game.options["players"]
    ('qwixx', 'Qwixx', range(1, 7), 2)
    """
    specs = [*map(load, (BUILT_IN if aids else _GAMES).values()), *plug_ins()[0]]
    return tuple(
        GameInfo(s.name, s.title, s.players, {o.name: o.default for o in s.options}) for s in specs
    )


def plug_ins() -> tuple[list[GameSpec], list[str]]:
    """The installed games that work, and what is wrong with each of the others."""
    specs, faults = [], []
    for name in plugins.offered():
        try:
            if is_built_in(name):
                faults.append(f"the plug-in {name!r} is ignored: a built-in game has that name")
            else:
                specs.append(plugins.installed(name))
        except InvalidSetup as error:
            faults.append(str(error))
    return specs, faults


def spec_named(name: object) -> GameSpec:
    """The game with this name, or this very ``GameSpec``; raises ``InvalidSetup``."""
    if type(name) is str and name in BUILT_IN:
        return cast(GameSpec, load(BUILT_IN[name]))
    if isinstance(name, GameSpec):
        return name
    if not isinstance(name, str):
        raise _no_game(_not_a_game(name))
    if (key := _key(name)) in BUILT_IN:
        return spec_named(key)
    offered = [known for known in plugins.offered() if not is_built_in(known)]
    if found := [known for known in offered if _key(known) == key]:
        return plugins.installed(name if name in found else found[0])
    names = (*BUILT_IN, *_ALIASES, *offered)
    # A version is often asked for without its family.
    versions = [known for known in names if known.partition(".")[2] == key != ""]
    raise _no_game(suggesting(Cause.UNKNOWN_GAME(given=shown(name)), [*versions, key][0], names))


def spec_for(game: object) -> GameSpec:
    """The spec of a name, of ``Rules`` or of a match."""
    rules = game.rules if isinstance(game, Match) else game
    return plugins.spec_of(rules) if is_rules(rules) else spec_named(rules)


def rules_for(game: Any) -> Rules:
    """The rules of a match, or those of a game with its default options."""
    if isinstance(game, Match):
        return game.rules
    return game if is_rules(game) else new(game, chance="manual").rules


def is_built_in(name: str) -> bool:
    """Whether this is a way to write the name of a built-in game."""
    return _key(name) in BUILT_IN


def name_pattern(name: str) -> str:
    """A regular expression for every way to write this game's name, in Python and JavaScript."""
    ways = [name, *(alias for alias, meant in _ALIASES.items() if meant == name)]

    def either(sign: str) -> str:
        if sign in "-_ ":
            return "[-_ ]"
        if cases := {case for case in (sign.upper(), sign.lower()) if len(case) == 1} - {sign}:
            return f"[{''.join(sorted({sign, *cases}))}]"
        return f"\\{sign}" if sign in r"^$\.*+?()[]{}|" else sign

    return rf"^\s*({'|'.join(''.join(map(either, way)) for way in ways)})\s*$"


def _key(name: str) -> str:
    key = re.sub(r"[- ]", "_", name.strip().lower())
    return _ALIASES.get(key, key)


def _no_game(cause: Violation) -> InvalidSetup:
    return InvalidSetup([setup_problem(cause, "name")])


def _not_a_game(value: object) -> Violation:
    """It says what the value lacks, if that seems to be meant as ``Rules``."""
    if 0 < len(missing := lacking(value)) < len(lacking(None)) / 2:
        return Cause.INCOMPLETE_RULES(given=shown(value), members=", ".join(missing))
    return Cause.NOT_A_GAME(given=shown(value))


def is_rules(value: object) -> TypeIs[Rules]:
    """Whether ``value`` is an instance of ``Rules``, rather than a name, a class or a mistake."""
    return not isinstance(value, str | type) and not lacking(value)


@overload
def new(
    name: Rules[S, A, V],
    *,
    seed: int | None = None,
    chance: ChanceMode = "auto",
    position: Mapping[str, object] | None = None,
) -> Match[S, A, V]: ...
@overload
def new(
    name: str | GameSpec,
    *,
    seed: int | None = None,
    chance: ChanceMode = "auto",
    position: Mapping[str, object] | None = None,
    **options: object,
) -> Match: ...
def new(
    name: Any,
    *,
    seed: int | None = None,
    chance: ChanceMode = "auto",
    position: Mapping[str, object] | None = None,
    **options: object,
) -> Match:
    """Start a match of the game with this name or ``GameSpec``, or of a ``Rules``.

    With ``chance="manual"`` the match waits for dice and cards to be entered. Raises
    ``InvalidSetup``. Each game's package has a ``new`` of its own, with typed options.

    >>> new("qwixx", players=3, seed=7).actors()
    (0, 1, 2)
    """
    if type(name) is str or not is_rules(name):
        return start_game(spec_named(name), options, seed, chance, position)
    problems = Problems()
    for option in options:
        problems.add(Cause.OPTION_WITH_RULES(given=shown(option)), option)
    return start(name, problems, seed, chance, position)
