"""A playtest as one page, which needs no script and no network."""

import html
from collections.abc import Iterable, Iterator, Sequence
from typing import Final

from boardrules.core.values import Estimate
from boardrules.display.svg import FAINT, INK, MUTED, PANEL, WHITE
from boardrules.simulation.playtest import charts
from boardrules.simulation.playtest.report import MEANINGS, Playtest, games_in_words, is_share
from boardrules.simulation.statistics import interval

# A notebook puts the page into its own, so every rule holds within this class alone.
_CLASS: Final = "boardrules-playtest"
_STYLES: Final = {
    "": f"max-width:760px;margin:auto;padding:8px;font:16px/1.45 sans-serif;color:{INK};"
    f"background:{WHITE};overflow-wrap:anywhere",
    "h1": "font-size:1.6em;line-height:1.2;margin:.4em 0",
    "h2": "font-size:1.15em;margin:1.3em 0 .3em;break-after:avoid",
    "p": f"margin:.3em 0;color:{MUTED};font-size:.9em",
    "ul": f"margin:.5em 0;padding:.5em .8em .5em 1.8em;background:{PANEL};border-radius:8px",
    "li": "margin:.3em 0",
    ".charts": "display:grid;gap:0 24px;"
    "grid-template-columns:repeat(auto-fit,minmax(min(300px,100%),1fr))",
    "section": "break-inside:avoid",
    "svg": "max-width:100%;height:auto;vertical-align:middle",
    "table": "width:100%;border-collapse:collapse;table-layout:fixed;font-size:.9em;color:inherit",
    "tr": "break-inside:avoid",
    ":is(th,td)": f"padding:.3em;border-bottom:1px solid {FAINT};text-align:right;"
    "vertical-align:top",
    "th:first-child": "text-align:left;width:32%",
    "tbody th": "font-weight:normal",
    "small": f"display:block;color:{MUTED};font-size:.85em",
}


def page(report: Playtest) -> str:
    """The findings, the charts, the moves and the figures."""
    title, *others = (course.title for course in report.courses)
    facts = [f"Compared with {other}." for other in others]
    facts.append(f"{games_in_words(report.games)}, with the seed {report.seed}.")
    facts += ["It is partial: it was stopped early."] * report.partial
    findings = report.findings or ["Nothing stands out."]
    style = "\n".join(f".{_CLASS} {part}{{{looks}}}" for part, looks in _STYLES.items())
    return "\n".join(
        [
            '<!DOCTYPE html><html lang="en"><head><meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"{_text('title', f'Playtest of {title}')}<style>{style}</style></head>",
            f'<body><article class="{_CLASS} tex2jax_ignore mathjax_ignore">',
            _text("h1", f"Playtest of {title}"),
            _text("p", " ".join(facts)),
            f"<h2>Findings</h2><ul>{''.join(_text('li', each) for each in findings)}</ul>",
            *(_text("p", limit) for limit in report.limits),
            '<div class="charts">',
            *_charts(report),
            "</div>",
            _moves(report),
            _figures(report),
            "</article></body></html>\n",
        ]
    )


def _charts(report: Playtest) -> Iterator[str]:
    courses = report.courses
    legend = "".join(
        f"<p>{charts.key(game)} {_text('span', course.title)}</p>"
        for game, course in enumerate(courses if report.against else ())
    )
    seats = {
        _label(name): [each for each in (figure.value, figure.against) if each]
        for name, figure in report.figures.items()
        if name.startswith("seat ")
    }
    title, note = "Who wins", "How often each player is among the winners, with a 95% interval."
    yield _section(title, note, charts.rates(seats, title), legend)
    title, lengths = "How long a game takes", [course.lengths for course in courses]
    note = "The share of the games of each length."
    yield _section(title, note, charts.spread(lengths, "decisions", title), legend)
    title, scores = "The scores", [course.scores for course in courses]
    note = "The share of the players who end on each score."
    yield _section(title, note, charts.spread(scores, "points", title), legend)
    if any(leads := [course.lead for course in courses]):
        title, note = "The winner's lead", "Mean points ahead, in the games with a single winner."
        note += "".join(f" {each.title} had none." for each in courses if not each.lead)
        yield _section(title, note, charts.course(leads, title), legend)


def _moves(report: Playtest) -> str:
    rows = [
        (html.escape(kind), f"{n.legal:,}", f"{n.played:,}", charts.bar(n.played / (n.legal or 1)))
        for kind, n in report.moves.items()
    ]
    note = "The decisions in which each kind of move was legal, and those in which it was played."
    note += " # stands for any number." * any("#" in kind for kind in report.moves)
    return _section("The moves", note, _table(["Move", "Legal", "Played", "Share"], rows))


def _figures(report: Playtest) -> str:
    head = ["Figure", *(each.title for each in report.courses), *["Change"] * bool(report.against)]
    rows = []
    for name, figure in report.figures.items():
        style = ".1%" if is_share(name) else ".2f"
        meaning = _text("small", MEANINGS.get(name, "among the winners"))
        cells = [_cell(figure.value, style), _cell(figure.against, style)]
        rows.append(
            [_label(name) + meaning, *cells, _cell(figure.change, f"+z{style}")][: len(head)]
        )
    return _section("The figures", "Each has its 95% interval below it.", _table(head, rows))


def _label(figure: str) -> str:
    """People count players from one."""
    word, _, seat = figure.partition(" ")
    return f"Player {int(seat) + 1}" if word == "seat" else figure.capitalize()


def _cell(estimate: Estimate | None, style: str) -> str:
    mean, _, ends = interval(estimate, style).partition(" ") if estimate else ("", "", "")
    return mean + _text("small", ends.strip("()"))


def _table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """``head`` is text, and ``rows`` are markup."""
    titles = "".join(_text("th", each) for each in head)
    body = "".join(
        f'<tr><th scope="row">{first}</th>{"".join(f"<td>{cell}</td>" for cell in cells)}</tr>\n'
        for first, *cells in rows
    )
    return f"<table><thead><tr>{titles}</tr></thead><tbody>{body}</tbody></table>"


def _section(title: str, note: str, *markup: str) -> str:
    return f"<section>{_text('h2', title)}{_text('p', note)}{''.join(markup)}</section>"


def _text(tag: str, text: object) -> str:
    return f"<{tag}>{html.escape(str(text))}</{tag}>"
