"""What a playtest found."""

from typing import Any, Final

import attrs

from boardrules.core.lazy import load
from boardrules.core.values import Estimate
from boardrules.simulation.statistics import aligned, interval

MEANINGS: Final = {
    "length": "decisions per game",
    "choices": "legal moves per decision",
    "draws": "games that no single side wins",
    "margin": "points between the first two places",
    "comebacks": "winner was behind at half time",
    "skill": "wins with care, against random moves",
    "habit": "wins when played the old way",
    "score": "points at the end",
}


def is_share(figure: str) -> bool:
    """Whether the figure with this name is a share of the games."""
    return figure not in ("length", "choices", "margin", "score")


@attrs.frozen
class Figure:
    """A ``value``, with the other game's and the ``change`` from that, or else ``None``."""

    value: Estimate
    against: Estimate | None
    change: Estimate | None


@attrs.frozen
class Finding:
    """Something that a designer should know. ``code`` is stable, and ``message`` is English."""

    code: str
    details: dict[str, Any] = attrs.field(hash=False)
    message: str

    def __str__(self) -> str:
        return self.message


@attrs.frozen
class MoveCount:
    """The decisions in which a kind of move was ``legal``, and those in which it was ``played``."""

    legal: int
    played: int


@attrs.frozen
class Course:
    """How the games under one set of rules went, for charts.

    ``lengths`` counts the games by their decisions, and ``scores`` the seats by their final score.
    ``lead`` is the winner's mean lead at the start and after each tenth of a game.
    """

    title: str
    lengths: dict[int, int] = attrs.field(hash=False)
    scores: dict[int, int] = attrs.field(hash=False)
    lead: tuple[float, ...]


@attrs.frozen(repr=False)
class Playtest:
    """The result of ``playtest``. It prints as its findings, and then its figures.

    ``against`` names the game that it was compared with, if any. ``bots`` and ``courses`` have an
    entry for this game, and then one for that. ``games`` counts those of each study. ``limits``
    says what these games could not have shown.
    """

    game: str
    against: str | None
    bots: tuple[str, ...]
    games: int
    seed: int
    findings: tuple[Finding, ...]
    limits: tuple[str, ...]
    figures: dict[str, Figure] = attrs.field(hash=False)
    moves: dict[str, MoveCount] = attrs.field(hash=False)
    courses: tuple[Course, ...]

    def to_html(self) -> str:
        """One page with the findings and charts. It needs no script and no network."""
        page: str = load("boardrules.simulation.playtest.page:page")(self)
        return page

    def __repr__(self) -> str:
        heading = " compared with ".join(course.title for course in self.courses)
        rows = [
            ["", "", *(course.title for course in self.courses), "change"][
                : 3 + 2 * bool(self.against)
            ]
        ]
        for name, figure in self.figures.items():
            style = ".1%" if is_share(name) else ".2f"
            cells = zip(
                attrs.astuple(figure, recurse=False), (style, style, f"+{style}"), strict=True
            )
            row = [interval(each, how) if each else "" for each, how in cells]
            rows.append([name, MEANINGS.get(name, "among the winners"), *row][: len(rows[0])])
        moves = [[kind, f"{n.legal:,}", f"{n.played:,}"] for kind, n in self.moves.items()]
        lines = [
            f"{heading}: {self.games:,} games, seed {self.seed}",
            "",
            *(f"- {finding}" for finding in self.findings or ["Nothing stands out."]),
            "",
            *self.limits,
            "",
            *aligned(rows),
            "",
            *aligned([["move", "legal", "played"], *moves]),
        ]
        return "\n".join(lines)
