"""The public API, one promise per line. Run this module to print the lines that api.txt lacks."""

import argparse
import importlib
import inspect
import typing
from pathlib import Path

import attrs

import boardrules
from boardrules.cli.main import _parser
from boardrules.core.reasons import details_in
from boardrules.display.speaker import templates

LISTING = Path(__file__).parent / "api.txt"
TOOLS = ["bots", "testing", "adapters"]
ADAPTERS = [
    "adapters.pettingzoo",
    "adapters.openspiel",
    "adapters.gymnasium",
]  # these need their extras


def listed():
    return set(LISTING.read_text("utf-8").splitlines())


def parameters(name, function):
    given = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    for index, p in enumerate(given):
        place = "" if p.kind in (p.KEYWORD_ONLY, p.VAR_KEYWORD) else f" at {index}"
        label = {p.VAR_KEYWORD: "**", p.POSITIONAL_ONLY: "_"}.get(p.kind, p.name)
        default = "" if p.default is p.empty else f" = {p.default!r}"
        yield f"{name}({label}){place}{default}"


def members(name, cls):
    for base in cls.__mro__[1:]:
        if base.__name__ in (*boardrules.__all__, "ValueError", "AssertionError"):
            yield f"{name} is a {base.__name__}"
    if cls.__name__ == "State":  # its fields are private
        return
    if attrs.has(cls):
        for index, field in enumerate(attrs.fields(cls)):
            if field.kw_only and field.init and field.alias[0] != "_":
                yield f"{name}({field.alias})"
            if field.name[0] != "_":
                placed = field.init and not field.kw_only
                yield f"{name}.{field.name}" + (f" at {index}" if placed else "")
    elif inspect.isfunction(vars(cls).get("__init__")) and cls.__name__ not in (
        "Match",
        "Game",
        "Rules",
        "Chance",
    ):
        yield from parameters(name, cls.__init__)
    declared = {} if attrs.has(cls) else inspect.get_annotations(cls)
    for member, value in {**declared, **vars(cls)}.items():
        if member[0] != "_" and not inspect.ismemberdescriptor(value):
            yield f"{name}.{member}"
            if inspect.isfunction(value):
                yield from parameters(f"{name}.{member}", value)


def names(module_name, seen):
    module = importlib.import_module(module_name)
    for attribute in module.__all__:
        name, value = f"{module_name}.{attribute}", getattr(module, attribute)
        yield name
        if inspect.isclass(value):
            if seen.setdefault(value, name) == name:
                yield from members(name, value)
            else:
                yield f"{name} is {seen[value]}"
        elif inspect.isfunction(value):
            yield from parameters(name, value)
        elif typing.get_origin(value) is typing.Literal:
            yield from (f"{name} can be {each!r}" for each in typing.get_args(value))


def game(info):
    name, rules = info.name, boardrules.new(info.name).rules
    yield f"{name} players {info.players[0]} to {info.players[-1]}"
    # A wider range keeps the promise of a narrower one.
    ranges = {f"{name} players {low} to {high}" for low in info.players for high in info.players}
    yield from ranges & listed()
    for code, template in templates(rules.spec, "reason").items():
        yield f"{name} reason {code}"
        for detail, kind in details_in(template).items():
            written = kind.__name__ if kind in (int, str) else kind
            yield f"{name} reason {code} has {detail}: {written}"
    steps = boardrules.schema(name, "view")["properties"]["step"]["enum"]
    yield from (f"{name} step {step}" for step in steps)
    for kind in ("event", "prompt", "click"):
        for key, template in templates(rules.spec, kind).items():
            line = f"{name} {kind} {key.partition('/')[0]}"
            yield from (line, *(f"{line} has {detail}" for detail in details_in(template)))
    for kind in ("target", "note", "setup"):
        yield from (f"{name} {kind} {key.partition('/')[0]}" for key in templates(rules.spec, kind))
    if rules.spec.encoding is None:
        return
    encoding = boardrules.adapters.Encoding(rules)
    for kind, layout in (
        ("actions", encoding.action_layout),
        ("observation", encoding.observation_layout),
    ):
        yield f"{name} encoding {encoding.version} {kind} {list(layout.values())}"


def command():
    (commands,) = (a for a in _parser()._actions if isinstance(a, argparse._SubParsersAction))
    for name, parser in commands.choices.items():
        for action in parser._actions:
            word = action.option_strings[-1] if action.option_strings else action.dest.upper()
            yield f"$ boardrules {name} {word}"
            yield from (f"$ boardrules {name} {word} {choice}" for choice in action.choices or ())


def surface(*more_modules):
    games = boardrules.games()
    modules = ["", *(f".{name}" for name in (*TOOLS, *more_modules, *(g.name for g in games)))]
    seen = {}  # a class's members are listed under its first name
    lines = {line for module in modules for line in names(f"boardrules{module}", seen)}
    return (
        lines
        | {line for info in boardrules.games(aids=True) for line in game(info)}
        | set(command())
    )


if __name__ == "__main__":
    print(*sorted(surface(*ADAPTERS) - listed()), sep="\n")
