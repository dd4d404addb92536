"""Drawing in SVG. Every text and attribute is escaped here, so a name can only ever be text.

All looks are attributes, since a page's content security policy may forbid styles.
"""

import contextlib
import functools
import html
import re
from collections.abc import Callable, Iterator
from typing import Final, NamedTuple

INK: Final = "#1f2933"
MUTED: Final = "#56626f"
FAINT: Final = "#aab4bf"
PANEL: Final = "#eef1f5"
WHITE: Final = "#ffffff"
HIGHLIGHT: Final = "#fff6d6"
SMALLEST: Final = 11  # of a font, on a phone
PALETTE: Final = {
    "red": "#c8362f",
    "yellow": "#e0a500",
    "green": "#1e8449",
    "blue": "#2166c0",
    "purple": "#8246b8",
    "teal": "#0b7f8c",
    "brown": "#8a5426",
    "pink": "#c72c84",
}

# Colour never stands alone: each has a shape, which reads the same in every language.
_SYMBOLS: Final = {
    "red": "M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0",
    "yellow": "M0-10L11 9H-11z",
    "green": "M-8-8H8V8H-8z",
    "blue": "M0-12L9 0L0 12L-9 0z",
    "purple": "M0-12L3-4L12-3L5 3L7 11L0 6L-7 11L-5 3L-12-3L-3-4z",
    "teal": "M-3-10H3V-3H10V3H3V10H-3V3H-10V-3H-3z",
    "brown": "M-9-9H9L-9 9H9z",
    "pink": "M0 11L-9 1A5 5 0 0 1 0-6A5 5 0 0 1 9 1z",
}
_NOT_IN_XML: Final = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")
_LEADING: Final = 1.35
# In font sizes, and enough for the widest of the usual sans-serif fonts.
_WIDTHS: Final = {
    **dict.fromkeys(map(chr, range(0x250)), 0.8),
    **dict.fromkeys("abcdeghknopqsuvxyzàâäçèéêëôöùûüß0123456789", 0.64),
    **dict.fromkeys("frt()-!", 0.42),
    **dict.fromkeys(" ijlIJ.,:;'", 0.33),
    **dict.fromkeys("mwMW@%#&<>=+~^æœÆŒ", 1.05),
}


class Box(NamedTuple):
    """A rectangle."""

    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, size: float) -> "Box":
        return cls(x - size / 2, y - size / 2, size, size)

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)


class Canvas:
    """A picture that is being drawn. Without ``labels`` for its targets, it has none."""

    def __init__(self, labels: Callable[[str], str] | None = None) -> None:
        self._labels = labels
        self._parts: list[str] = []

    def shape(self, tag: str, content: str = "", **attributes: object) -> None:
        self._parts.append(f"<{tag}{_written(attributes)}>{_escaped(content)}</{tag}>")

    @contextlib.contextmanager
    def group(self, **attributes: object) -> Iterator[None]:
        self._parts.append(f"<g{_written(attributes)}>")
        yield
        self._parts.append("</g>")

    @contextlib.contextmanager
    def target(
        self, name: str | None, hit: Box, radius: float = 5, state: str = ""
    ) -> Iterator[None]:
        """What is drawn within can be tapped, unless it has no ``name``.

        A screen reader says its label, and then its ``state``.
        """
        if name is None or self._labels is None:
            yield
            return
        label = f"{self._labels(name)}, {state}" if state else self._labels(name)
        with self.group(data_target=name, role="button", aria_label=label):
            yield
            self.box(hit, "none", radius=radius, class_="hit", pointer_events="all")

    def box(
        self, box: Box, fill: str, stroke: str | None = None, radius: float = 5, **more: object
    ) -> None:
        self.shape("rect", "", **box._asdict(), rx=radius, fill=fill, stroke=stroke, **more)

    def disc(self, x: float, y: float, radius: float, fill: str, stroke: str | None = None) -> None:
        self.shape("circle", cx=x, cy=y, r=radius, fill=fill, stroke=stroke)

    def path(self, steps: str, stroke: str, width: float = 2, **more: object) -> None:
        self.shape("path", "", d=steps, fill="none", stroke=stroke, stroke_width=width, **more)

    def symbol(self, x: float, y: float, colour: str, radius: float, fill: str = "") -> None:
        """The shape that stands for a colour."""
        place = f"translate({x:.1f} {y:.1f}) scale({radius / 10:g})"
        self.shape("path", d=_SYMBOLS[colour], transform=place, fill=fill or PALETTE[colour])

    def piece(self, x: float, y: float, colour: str, radius: float) -> None:
        """A disc in a colour, with that colour's shape."""
        self.disc(x, y, radius, PALETTE[colour])
        self.symbol(x, y, colour, radius / 2, ink_on(colour))

    def changed(self, box: Box, radius: float = 7) -> None:
        """The outline of what the last move changed."""
        self.box(box, "none", INK, radius, class_="last", stroke_width=2, stroke_dasharray="4 3")

    def label(self, x: float, y: float, text: object, size: float = 14, fill: str = INK) -> None:
        """A few bold characters, centred on a point."""
        looks = {"font_size": size, "fill": fill, "text_anchor": "middle", "font_weight": "bold"}
        self.shape("text", str(text), x=x, y=y + 0.36 * size, **looks)

    def write(self, x: float, y: float, text: "Text", fill: str = INK) -> float:
        """Lines of text from their top left corner. Gives their lower edge."""
        weight = "bold" if text.bold else None
        for number, line in enumerate(text.lines):
            down = y + text.size * (1 + _LEADING * number)
            self.shape(
                "text", line, x=x, y=down, font_size=text.size, fill=fill, font_weight=weight
            )
        return y + text.height

    def paste(self, other: "Canvas", x: float, y: float) -> None:
        """Put in what is drawn on another canvas. Only its targets take a tap."""
        with self.group(transform=f"translate({x:g} {y:g})", pointer_events="none"):
            self._parts.append(other.markup())

    def markup(self) -> str:
        """What is drawn so far, without the ``svg`` element around it."""
        return "".join(self._parts)

    def finish(self, width: int, height: int, title: str) -> str:
        """The whole picture."""
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
            f'width="{width}" height="{height}" role="group" font-family="sans-serif" '
            f'stroke-width="1.5" stroke-linejoin="round" aria-label="{_escaped(title)}">'
            f'<rect width="100%" height="100%" rx="8" fill="{WHITE}"></rect>'
            f"{self.markup()}</svg>"
        )


class Text:
    """Text wrapped to a width, and cut short after ``most`` lines. It is never made smaller."""

    def __init__(
        self, text: str, width: float, size: float = 13, most: int = 4, *, bold: bool = False
    ) -> None:
        self.size, self.bold = size, bold
        self.lines: list[str] = []
        room = width / size / (1.14 if bold else 1)
        while text and len(self.lines) < most - 1 and (fits := _fitting(text, room)) < len(text):
            end = space if (space := text.rfind(" ", 1, fits + 1)) > 0 else max(fits, 1)
            self.lines.append(text[:end])
            text = text[end:].lstrip(" ")
        if text:
            self.lines.append(cut(text, room))
        self.height = _LEADING * size * len(self.lines)


def with_footer(picture: str, line: str) -> str:
    """Any picture, made taller by a line of text. One without a size stays as it is."""
    head = re.search(r"<svg\b[^>]*>", picture)
    sizes = dict(re.findall(r"\s(viewBox|width|height)=[\"']([^\"']*)", head[0] if head else ""))
    area = sizes.get("viewBox") or f"0 0 {sizes.get('width')} {sizes.get('height')}"
    if head is None or len(numbers := re.findall(r"-?[0-9]*\.?[0-9]+", area)) != 4:
        return picture
    box, canvas = Box(*map(float, numbers)), Canvas()
    text = Text(line, box.width - 24, most=16, bold=True)
    with canvas.group(font_family="sans-serif"):
        canvas.box(Box(box.x, box.y + box.height - 1, box.width, text.height + 9), WHITE, radius=0)
        canvas.write(box.x + 12, box.y + box.height, text)
    height = box.height + text.height + 8
    tag = re.sub(r"\s(viewBox|height)=(\"[^\"]*\"|'[^']*')", "", head[0][:-1])
    tag += f' viewBox="{box.x:g} {box.y:g} {box.width:g} {height:g}"'
    if (shown := sizes.get("height", "")).isdigit():
        tag += f' height="{int(shown) * height / box.height:.0f}"'
    body = picture[head.end() : picture.rindex("</svg>")]
    return f"{picture[: head.start()]}{tag}>{body}{canvas.markup()}</svg>"


def length(text: str) -> float:
    """The most room that a text takes, in font sizes."""
    return sum([_WIDTHS.get(letter, 1.25) for letter in text])


def cut(text: str, room: float) -> str:
    """As much of a text as fits in so many font sizes, with an ellipsis if that is not all."""
    if _fitting(text, room) == len(text):
        return text
    return text[: _fitting(text, room - length("…"))].rstrip() + "…"


def ink_on(colour: str) -> str:
    """What can be read on a colour."""
    return INK if colour == "yellow" else WHITE


@functools.lru_cache(maxsize=16)
def tint(colour: str) -> str:
    """A pale form of a colour."""
    return "#" + bytes(255 - (255 - part) // 6 for part in bytes.fromhex(PALETTE[colour][1:])).hex()


def _fitting(text: str, room: float) -> int:
    for index, letter in enumerate(text):
        room -= _WIDTHS.get(letter, 1.25)
        if room < -1e-9:
            return index
    return len(text)


def _written(attributes: dict[str, object]) -> str:
    # A label holds a player's name, which no cache should keep.
    label = attributes.pop("aria_label", None)
    written = "".join(map(_attribute, attributes, attributes.values()))
    return written if label is None else f'{written} aria-label="{_escaped(str(label))}"'


@functools.lru_cache(maxsize=1 << 12)  # pictures repeat their looks and their places
def _attribute(name: str, value: object) -> str:
    if value is None:
        return ""
    text = f"{round(value, 1):zg}" if isinstance(value, int | float) else _escaped(str(value))
    return f' {name.rstrip("_").replace("_", "-")}="{text}"'


def _escaped(text: str) -> str:
    return html.escape(_NOT_IN_XML.sub("\N{REPLACEMENT CHARACTER}", text))
