"""What a playtest found."""

from typing import Any, Final

import attrs

from boardrules.core.lazy import load
from boardrules.core.values import Estimate
from boardrules.simulation.statistics import aligned, interval

MEANINGS: Final = {
    "length": "decisions per game",
    "choices": "moves to choose from",
    "draws": "no single winner",
    "margin": "first place over second",
    "comebacks": "wins from behind",
    "skill": "wins against random play",
    "habit": "wins played the old way",
    "score": "points at the end",
}
_FIRST_FINDINGS: Final = 5  # the others are printed after the figures


def is_share(figure: str) -> bool:
    """Whether the figure with this name is a share of the games."""
    return figure not in ("length", "choices", "margin", "score")


def games_in_words(count: int) -> str:
    """Such as "1 game" or "2,000 games"."""
    return "1 game" if count == 1 else f"{count:,} games"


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
    says what these games could not have shown. It is ``partial`` if an error or Ctrl-C stopped it.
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
    partial: bool = False

    def to_html(self) -> str:
        """One page with the findings and charts. It needs no script and no network."""
        page: str = load("boardrules.simulation.playtest.page:page")(self)
        return page

    def _repr_html_(self) -> str:
        return self.to_html()

    def __repr__(self) -> str:
        heading = ", compared with ".join(course.title for course in self.courses)
        games = ("partial, " if self.partial else "") + games_in_words(self.games)
        findings = [f"- {finding}" for finding in self.findings or ["Nothing stands out."]]
        first, others = findings[:_FIRST_FINDINGS], findings[_FIRST_FINDINGS:]
        moves = [[kind, f"{n.legal:,}", f"{n.played:,}"] for kind, n in self.moves.items()]
        parts = [
            [f"{heading}: {games}, seed {self.seed}"],
            first + [f"- And {len(others)} more, below the figures."] * bool(others),
            [*self.limits],
            aligned(self._rows()),
            others,
            aligned([["move", "legal", "played"], *moves]),
        ]
        return "\n\n".join("\n".join(part) for part in parts if part)

    def _rows(self) -> list[list[str]]:
        rows = [["", "this game (likely range)", "other", "change"]]
        for name, figure in self.figures.items():
            style = ".1%" if is_share(name) else ".1f"
            rows.append(
                [
                    f"{name}: {MEANINGS.get(name, 'among the winners')}",
                    _cell(figure.value, style),
                    format(figure.against.mean, style) if figure.against else "",
                    _cell(figure.change, f"+z{style}") if figure.change else "",
                ]
            )
        return rows if self.against else [row[:2] for row in rows]


def _cell(estimate: Estimate, style: str) -> str:
    is_exact = format(estimate.low, style) == format(estimate.high, style)
    return format(estimate.mean, style) if is_exact else interval(estimate, style)
