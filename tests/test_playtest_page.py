"""A playtest's page."""

import re
from html.parser import HTMLParser

import attrs
import pytest

import boardrules
from boardrules.core.values import Estimate
from boardrules.simulation.playtest import charts

ODD = "</title><script>alert(\"&amp;\")</script><a href='x'>"
RACE = boardrules.variant("qwixx", "qwixx.race", ends=lambda view, scores: max(scores) >= 20)


class Page(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(markup)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.texts.append(data)

    def all(self, name):
        return [attributes for tag, attributes in self.tags if tag == name]


@pytest.fixture(scope="module")
def report():
    return boardrules.playtest(RACE, games=12, seed=1)


def test_the_findings_come_first_and_then_the_charts(report):
    page = Page(report.to_html())
    assert report.findings
    said = [*map(str, report.findings), *report.limits, "Who wins", "How long a game takes"]
    places = [*map(page.texts.index, [*said, "The scores", "The winner's lead", *report.moves])]
    assert places == sorted(places)


def test_a_partial_playtest_says_so(report):
    assert "partial" not in report.to_html()
    assert "partial" in attrs.evolve(report, partial=True).to_html()


def test_it_has_no_script_and_no_link(report):
    markup = report.to_html()
    tags = Page(markup).tags
    assert not {tag for tag, _ in tags} & {"script", "a", "link", "img", "iframe", "object"}
    assert not [name for _, each in tags for name in each if re.match("on|src|.*href", name)]
    assert not re.search(r"url\(|@import", markup)


def test_a_notebook_shows_the_same_and_keeps_its_own_looks(report):
    assert report._repr_html_() == report.to_html()
    (style,) = re.findall("(?s)<style>(.*?)</style>", report.to_html())
    selectors = re.findall(r"([^{}]+)\{", re.sub(r"\(.*?\)", "", style))
    assert {part.split()[0] for each in selectors for part in each.split(",")} == {
        ".boardrules-playtest"
    }


def test_titles_names_and_kinds_of_move_stay_text(report):
    def named(name):
        return attrs.evolve(
            report,
            findings=(boardrules.Finding("changed", {}, f"finding {name}"),),
            limits=(f"bot {name}",),
            moves={f"move {name}": next(iter(report.moves.values()))},
            courses=(
                attrs.evolve(report.courses[0], title=f"ours {name}"),
                attrs.evolve(report.courses[1], title=f"theirs {name}", lead=()),
            ),
        )

    odd, plain = Page(named(ODD).to_html()), Page(named("NAME").to_html())
    assert odd.tags == plain.tags
    assert {f"{what} {ODD}" for what in ("finding", "bot", "move", "ours", "theirs")} < {*odd.texts}


@pytest.mark.parametrize(
    ("game", "players"), [("qwixx", 1), ("fwiip.mega", 8), ("qenj", 2), (RACE, 1), (RACE, 2)]
)
def test_one_game_is_drawn_within_its_charts(game, players):
    markup = boardrules.playtest(game, players=players, games=1, seed=1, bot="random").to_html()
    assert not re.search(r"\b(nan|inf|None)\b", markup)
    assert f"Player {players}" in markup
    assert f"Player {players + 1}" not in markup
    for chart in map(Page, re.findall("<svg.*?</svg>", markup)):
        (size,) = chart.all("svg")
        for disc in chart.all("circle"):
            assert 0 < float(disc["cx"]) < int(size["width"])
            assert 0 < float(disc["cy"]) < int(size["height"])


def test_a_rate_stands_at_its_number_and_the_games_differ_in_shape():
    chart = Page(charts.rates({"A": [Estimate(0.2, 0.1, 0.3), Estimate(0.4, 0.3, 0.5)]}, "Wins"))
    ticks = dict(zip(chart.texts, chart.all("text"), strict=True))
    axis = [float(each["x"]) for each in chart.all("text")[:6]]
    assert [*ticks][:6] == ["0%", "10%", "20%", "30%", "40%", "50%"]
    (disc,), (_, square) = chart.all("circle"), chart.all("rect")
    assert float(disc["cx"]) == axis[2]
    assert float(square["x"]) + float(square["width"]) / 2 == pytest.approx(axis[4])


def test_a_spread_shows_shares():
    chart = Page(charts.spread([{-1: 1, 1: 4}], "points", "Scores"))
    fifth, none, rest = (float(disc["cy"]) for disc in chart.all("circle"))
    assert none - rest == pytest.approx(4 * (none - fifth), abs=0.3)
    assert "80%" in chart.texts
