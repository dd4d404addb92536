"""Drawing in SVG. Every piece of text is escaped here, so a name can only ever be text."""

import html
import re
from collections.abc import Sequence
from typing import Final

INK: Final = "#1f2933"
FAINT: Final = "#9aa5b1"
PANEL: Final = "#eef1f5"
WHITE: Final = "#ffffff"
HIGHLIGHT: Final = "#fff3c4"
# Colour never stands alone in a drawing: a letter, a number or a shape goes with it.
PALETTE: Final = {
    "red": "#c8362f",
    "yellow": "#b58500",
    "green": "#1e8449",
    "blue": "#2166c0",
    "purple": "#8246b8",
    "teal": "#0b7f8c",
}

_NOT_IN_XML: Final = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")
_LETTER_WIDTH: Final = 0.62  # of the font size, on average
_MARGIN: Final = 12


class Canvas:
    """A picture that is being drawn."""

    def __init__(self) -> None:
        self._parts: list[str] = []

    def shape(self, tag: str, content: str = "", **attributes: object) -> None:
        written = "".join(
            f' {name.replace("_", "-")}="{round(value, 1) if isinstance(value, float) else value}"'
            for name, value in attributes.items()
        )
        self._parts.append(f"<{tag}{written}>{_escaped(content)}</{tag}>")

    def box(
        self, x: float, y: float, width: float, height: float, fill: str, stroke: str = "none"
    ) -> None:
        self.shape("rect", x=x, y=y, width=width, height=height, rx=5, fill=fill, stroke=stroke)

    def disc(self, x: float, y: float, radius: float, fill: str, stroke: str = "none") -> None:
        self.shape("circle", cx=x, cy=y, r=radius, fill=fill, stroke=stroke, stroke_width=1.5)

    def path(self, steps: str, stroke: str, width: float = 2) -> None:
        self.shape("path", d=steps, fill="none", stroke=stroke, stroke_width=width)

    def text(self, x: float, y: float, text: object, size: float = 14, room: float = 2000) -> None:
        """Text that starts at ``x``, made smaller if it needs more than ``room``."""
        fitting = room / (_LETTER_WIDTH * max(len(str(text)), 1))
        self.shape("text", str(text), x=x, y=y, font_size=min(size, fitting), fill=INK)

    def label(self, x: float, y: float, text: object, size: float = 14, fill: str = INK) -> None:
        """Bold text centred on a point."""
        self.shape(
            "text",
            str(text),
            x=x,
            y=y + 0.36 * size,
            font_size=size,
            fill=fill,
            text_anchor="middle",
            font_weight="bold",
        )

    def card(self, x: float, y: float, face: object, fill: str = WHITE) -> None:
        """A playing card of 36 by 50."""
        self.box(x, y, 36, 50, fill, INK)
        size = 16 if len(str(face)) < 4 else 10
        self.label(x + 18, y + 25, face, size, INK if fill in (WHITE, PANEL) else WHITE)

    def finish(self, width: float, height: float, title: str) -> str:
        """The whole picture, with ``title`` written above what was drawn."""
        drawn = "".join(self._parts)
        self._parts = []
        self.shape("title", title)
        self.shape("rect", width="100%", height="100%", fill=WHITE)
        self.text(_MARGIN, 26, title, 16, width)
        across, down = round(width + 2 * _MARGIN), round(height + 40 + _MARGIN)
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {across} {down}" '
            f'width="{across}" height="{down}" role="img" font-family="sans-serif">'
            f'{"".join(self._parts)}<g transform="translate({_MARGIN} 40)">{drawn}</g></svg>'
        )


def of_text(text: str, names: Sequence[str]) -> str:
    """A picture of plain text, for a game that has no drawing."""
    canvas, lines = Canvas(), text.splitlines()
    for number, line in enumerate(lines):
        style = {"font_family": "monospace", "style": "white-space:pre"}
        canvas.shape("text", line, x=0, y=14 + 18 * number, font_size=14, fill=INK, **style)
    width = 14 * _LETTER_WIDTH * max([40, *map(len, lines)])
    return canvas.finish(width, 18 * len(lines), ", ".join(names))


def _escaped(text: str) -> str:
    return html.escape(_NOT_IN_XML.sub("\N{REPLACEMENT CHARACTER}", text))
