"""The games that installed packages offer, and the spec behind any rules."""

import functools
import sys
from collections.abc import Mapping
from typing import Final

from boardrules.core.causes import Cause
from boardrules.core.errors import InvalidSetup, setup_problem
from boardrules.core.lazy import load
from boardrules.core.protocols import Rules, lacking
from boardrules.core.spec import GameSpec, keywords
from boardrules.core.validation import shown

GROUP: Final = "boardrules.games"


def offered() -> Mapping[str, tuple[str, ...]]:
    """Each name in the entry-point group, and what it refers to. Nothing is imported."""
    return _scanned(tuple(sys.path))


@functools.lru_cache(maxsize=1)
def _scanned(_path: tuple[str, ...]) -> Mapping[str, tuple[str, ...]]:
    from importlib import metadata  # slow to import, and a built-in game does without it

    found: dict[str, set[str]] = {}
    for entry in metadata.entry_points(group=GROUP):
        found.setdefault(entry.name, set()).add(entry.value.partition("[")[0].replace(" ", ""))
    return {name: tuple(sorted(found[name])) for name in sorted(found)}


def installed(name: str) -> GameSpec:
    """The spec that is offered under this name; raises ``InvalidSetup`` if it is broken."""
    return _opened(name, offered()[name])[0]


def is_installed(spec: GameSpec) -> bool:
    """Whether a plug-in offers this very spec."""
    try:
        return spec.name in offered() and installed(spec.name) is spec
    except InvalidSetup:
        return False


def spec_of(rules: Rules) -> GameSpec:
    """The ``spec`` of these rules, or that of the plug-in that makes such rules, or a plain one."""
    spec = getattr(rules, "spec", None)
    if isinstance(spec, GameSpec):
        return spec
    name = str(rules.name)
    if name in offered():
        try:
            spec, kind = _opened(name, offered()[name])
        except InvalidSetup:  # the rules at hand work without it
            pass
        else:
            earlier = [each for each in spec.revisions.values() if isinstance(each, type)]
            if isinstance(rules, (kind, *earlier)):
                return spec
    title = name.strip() or "game"
    return GameSpec(title, title, range(rules.players, rules.players + 1), lambda **_: rules)


@functools.lru_cache(maxsize=256)
def _opened(name: str, references: tuple[str, ...]) -> tuple[GameSpec, type]:
    """A plug-in's spec, and the class of its rules."""

    def broken(cause: Cause, **details: str) -> InvalidSetup:
        plug_in = f"{name!r} ({' and '.join(references)})"
        return InvalidSetup([setup_problem(cause(plug_in=plug_in, **details), "name")])

    if len(references) > 1:
        raise broken(Cause.PLUG_IN_TWICE)
    try:
        spec = load(references[0])
        if isinstance(spec, GameSpec):
            defaults = {option.name: option.default for option in spec.options}
            rules = spec.rules(**keywords(spec, defaults))
    except (Exception, SystemExit) as error:
        raise broken(Cause.PLUG_IN_FAILS, error=repr(error)) from error
    if not isinstance(spec, GameSpec):
        raise broken(Cause.PLUG_IN_NO_SPEC, given=shown(spec))
    if lacking(rules):
        raise broken(Cause.PLUG_IN_NO_RULES, given=shown(rules))
    if not name == spec.name == rules.name:
        raise broken(Cause.PLUG_IN_MISNAMED, spec=repr(spec.name), rules=repr(rules.name))
    return spec, type(rules)
