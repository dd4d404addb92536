"""The parts of the manual that are made from the code: pictures, reason codes and encodings."""

from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any

import boardrules
from boardrules.core.reasons import SharedReason, details_in, messages_of

TYPES = {
    str: "text",
    int: "number",
    list[str]: "list of texts",
    list[int]: "list of numbers",
    int | str: "field",
    list[int | str]: "list of fields",
}


def picture(name: str, decisions: int, **options: Any) -> str:
    """Seat 0's view after so many decisions of the heuristic."""
    game, rng = boardrules.new(name, seed=3, **options), Random(0)
    for _ in range(decisions):
        view = game.view(game.actors()[0])
        game = game.apply(boardrules.bots.heuristic(view, game.legal_actions(), game.rules, rng))
    return game.to_svg(0)


def pictures() -> dict[str, str]:
    found = {game.name: picture(game.name, 30) for game in boardrules.games()[:8]}
    return found | {
        "keezen": picture("keezen", 104),
        "qenj": picture("qenj", 3),
        "fwiip": picture("fwiip", 8, players=4),
        "fwiip.mega": picture("fwiip.mega", 24, players=10, teams=True),
    }


def reasons() -> Iterator[str]:
    """Each code once, under the first game that has it."""
    groups = {"every game": messages_of(SharedReason)}
    for game in boardrules.games():
        known = {pair for group in groups.values() for pair in group.items()}
        own = boardrules.new(game.name).rules.spec.reasons
        groups[f"`{game.name}`"] = dict(pair for pair in own.items() if pair not in known)
    for title, group in groups.items():
        if group:
            yield f"\n### Codes of {title}\n\n| Code | Details | English message |\n|---|---|---|"
        for code, template in group.items():
            types = details_in(template)
            details = ", ".join(f"`{key}` ({TYPES[kind]})" for key, kind in types.items())
            message = template.format_map({key: Placeholder(key) for key in types})
            yield f"| `{code}` | {details} | {message} |"


class Placeholder(str):
    __slots__ = ()

    def __format__(self, _: str) -> str:
        return f"*{self!s}*"


def encodings() -> Iterator[str]:
    sharing = {}
    for game in boardrules.games():
        encoding = boardrules.adapters.Encoding(boardrules.new(game.name).rules)
        sharing.setdefault("\n".join(layout(encoding)), []).append(f"`{game.name}`")
    for text, names in sharing.items():
        yield f"\n## {', '.join(names)}\n\n{text}"


def layout(encoding: boardrules.adapters.Encoding) -> Iterator[str]:
    yield f"Version {encoding.version}."
    blocks = {"Actions": encoding.action_layout, "Observation": encoding.observation_layout}
    for title, sizes in blocks.items():
        yield f"\n| From | Size | {title} ({sum(sizes.values())} in all) |\n|--:|--:|---|"
        first = 0
        for description, size in sizes.items():
            yield f"| {first} | {size} | {description} |"
            first += size


def write_all(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    files = {f"{name}.svg": svg for name, svg in pictures().items()}
    files |= {"reasons.md": "\n".join(reasons()), "encodings.md": "\n".join(encodings())}
    for name, text in files.items():
        (folder / name).write_text(text + "\n", "utf-8")
