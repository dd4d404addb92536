"""What the versions have alike: the keywords of ``new``, and the parts of a spec."""

from collections.abc import Mapping, Sequence
from typing import Any, Final, TypedDict

from boardrules.core.match import Match
from boardrules.core.setup import ChanceMode
from boardrules.core.spec import GameSpec
from boardrules.core.starting import start_game
from boardrules.qwixx._sheet.causes import PROBLEMS
from boardrules.qwixx._sheet.rule import SheetRule

WORDS: Final[dict[str, Any]] = {
    "terms": "boardrules.qwixx._sheet.ui:TERMS",
    "translations": "boardrules.qwixx",
    "problems": PROBLEMS,
}


class HouseRules(TypedDict, total=False):
    """The house rules of every version."""

    penalty: int
    locks_to_end: int
    penalties_to_end: int


class Options(HouseRules, total=False):
    """What every version takes. The defaults are those of its spec's options."""

    players: int
    first: int
    seed: int | None
    chance: ChanceMode
    position: Mapping[str, object] | None


class SheetOptions(Options, total=False):
    """What a version takes that has dice and a sheet per seat."""

    rule: SheetRule | Sequence[SheetRule | None] | None


def start(spec: GameSpec, options: Mapping[str, object], **own: object) -> Match:
    """A match with these ``Options``, and with the options that only this version has."""
    given = {**own, **options}
    seed, position = given.pop("seed", None), given.pop("position", None)
    chance = given.pop("chance", "auto")
    return start_game(spec, given, seed, chance, position)


def parts_in(package: str) -> dict[str, Any]:
    """The fields of a spec that name the modules of a turn, which the three turns name alike."""
    return {
        "played_for_score": True,
        "heuristic": f"{package}.heuristic:choose",
        "drawing": f"{package}.drawing:svg",
        "text": f"{package}.drawing:text",
        "instructions": f"{package}.ui:instructions",
        "encoding": f"{package}.encoding",
        "position_type": f"{package}.position:Position",
        **{part: f"{package}.ui:{part.upper()}" for part in ("events", "prompts", "targets")},
        **WORDS,
    }
