"""The parts of the manual that are made from the code: pictures, codes and encodings."""

from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any

import boardrules
from boardrules.core.reasons import FIELD, details_in
from boardrules.display.speaker import templates

KINDS = {
    "reason": "Refusals",
    "click": "Refusals of a click",
    "event": "Events",
    "prompt": "Prompts",
    "note": "Notes of prompts",
    "target": "Targets",
    "setup": "Problems of a set-up",
    "cause": "Causes of those problems",
}
BORROWERS = ("qwixx.characters", "qwixx.pad")


def picture(name: str, decisions: int, **options: Any) -> str:
    """Seat 0's view after so many decisions of the heuristic."""
    game, rng = boardrules.new(name, seed=3, **options), Random(0)
    for _ in range(decisions):
        view = game.view(game.actors()[0])
        game = game.apply(boardrules.bots.heuristic(view, game.legal_actions(), game.rules, rng))
    return game.to_svg(0)


def pictures() -> dict[str, str]:
    names = [game.name for game in boardrules.games() if game.name.startswith("qwixx")]
    found = {name: picture(name, 30) for name in names}
    return found | {
        "keezen": picture("keezen", 104),
        "qenj": picture("qenj", 3),
        "fwiip": picture("fwiip", 8, players=4),
        "fwiip.mega": picture("fwiip.mega", 24, players=10, teams=True),
    }


def codes() -> Iterator[str]:
    """Each code once in a family, under the first game that has it."""
    # Characters and the pad have the codes of the sheets that they offer, so those come first.
    names = [game.name for game in boardrules.games(aids=True)]
    names.sort(key=lambda name: (name.partition(".")[0], name in BORROWERS))
    specs = {f"`{name}`": boardrules.new(name).rules.spec for name in names}
    plain = boardrules.GameSpec("any", "Any", range(2, 3), dict, options=())
    for kind, heading in KINDS.items():
        yield f"\n## {heading}"
        told = {}
        for title, spec in {"Every game": plain, **specs}.items():
            known = told.setdefault(spec.name.partition(".")[0], {*told.get("any", ())})
            new = [pair for pair in templates(spec, kind).items() if pair not in known]
            known.update(new)
            if new:
                yield f"\n**{title}**\n\n| Code | Details | English |\n|---|---|---|"
            for code, template in new:
                details = ", ".join(f"`{name}`" for name in details_in(template))
                english = FIELD.sub(r"*\1*", template).replace("<", "&lt;")
                yield f"| `{code.partition('/')[0]}` | {details} | {english} |"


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
    files |= {"codes.md": "\n".join(codes()), "encodings.md": "\n".join(encodings())}
    for name, text in files.items():
        (folder / name).write_text(text + "\n", "utf-8")
