"""What the games' pictures and texts have in common.

A function that draws a part returns its lower edge, where the next part begins.
"""

import dataclasses
import math
import textwrap
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Final

import attrs

from boardrules.core.data import field_names
from boardrules.display import svg
from boardrules.display.svg import FAINT, HIGHLIGHT, INK, MUTED, PANEL, WHITE, Box, Canvas, Text

if TYPE_CHECKING:
    from boardrules.display.pictures import Scene

NARROW: Final = 366  # with its margins, what is left of 390 within a page's margins of 8
GAP: Final = 8
CARD: Final = Box(0, 0, 46, 62)

_MOST_TOLD: Final = 8
_LINE: Final = 48  # letters, which fit a narrow picture
_GONE: Final = {  # each can follow a name
    "left": "has left the table",
    "resigned": "has resigned",
    "timeout": "has run out of time",
    "stopped": "has stopped the game",
}


def canvas_for(scene: "Scene", viewer: int | None) -> Canvas:
    """An empty canvas. A spectator has nothing to tap."""
    return Canvas(None if viewer is None else scene.label)


def framed(
    body: Canvas, scene: "Scene", viewer: int | None, width: float, height: float, title: str = ""
) -> str:
    """The whole picture, under a title that says who is to act."""
    is_asked = viewer in scene.actors and not scene.past
    title = title or (scene.say("Your turn") if is_asked else status(scene))
    page, margin = Canvas(), 4 if scene.narrow else 12
    text = Text(title, width - 8, 15, 2 if scene.result is None else 6, bold=True)
    # A title of one line or of two leaves the targets where they are.
    room = max(text.height + 8, 50)
    page.write(margin + 4, (room - text.height) / 2, text)
    page.paste(body, margin, room)
    for line in footer(scene):
        height = page.write(margin + 4, room + height + 4, Text(line, width - 8, most=16)) - room
    return page.finish(math.ceil(width + 2 * margin), math.ceil(room + height + margin), title)


def happened(scene: "Scene", *codes: str) -> list[Any]:
    """The details of the last move's events with these codes."""
    return [event.details for event in scene.recent if event.code in codes]


def last_move(
    canvas: Canvas, scene: "Scene", x: float, y: float, width: float, quiet: Collection[str] = ()
) -> float:
    """The last move in words, outlined as its changes are. ``quiet`` codes are not worth a line."""
    told = [event for event in scene.recent if event.code not in (*quiet, "game_over")]
    if not told:
        return y
    lines = [scene.tell(event) for event in told[:_MOST_TOLD]] + ["…"] * (len(told) > _MOST_TOLD)
    bottom = canvas.write(x + 10, y + 7, Text(scene.say("Last move"), width - 20, 12, bold=True))
    for line in lines:
        bottom = canvas.write(x + 10, bottom + 2, Text(line, width - 20))
    canvas.box(Box(x + 1, y + 1, width - 2, bottom - y + 6), "none", MUTED, stroke_dasharray="4 3")
    return bottom + 8 + GAP


def notes(canvas: Canvas, x: float, y: float, width: float, lines: Iterable[str]) -> float:
    """Lines of small print."""
    for line in lines:
        y = canvas.write(x + 4, y, Text(line, width - 8), MUTED)
    return y + GAP


def colour_key(canvas: Canvas, scene: "Scene", y: float, width: float, of: Sequence[str]) -> float:
    """Which shape stands for which colour."""
    step = min(width / len(of), 110)
    for index, colour in enumerate(of):
        canvas.symbol(step * index + 10, y + 8, colour, 5)
        canvas.write(step * index + 20, y, Text(scene.term(colour), step - 22, 12, 1), MUTED)
    return y + 18


def backdrop(canvas: Canvas, box: Box, lit: bool) -> None:
    """The ground of a seat's part. A lit one has a border too."""
    canvas.box(box.grown(-0.75), HIGHLIGHT if lit else PANEL, INK if lit else None, 8)


def seat_name(scene: "Scene", seat: int, viewer: int | None, width: float) -> Text:
    """A seat's name on one line. What is cut is the name, and not the mark of one's own."""
    room = width / 13 / 1.14 - svg.length(called(scene, seat, viewer, ""))
    name = called(scene, seat, viewer, svg.cut(scene.names[seat], room - 0.01))
    return Text(name, width, 13, 1, bold=True)


def seat_panels(
    canvas: Canvas,
    scene: "Scene",
    viewer: int | None,
    about: dict[int, str],
    area: Box,
    abreast: int = 1,
) -> tuple[dict[int, Box], float]:
    """A panel for each of these seats, from the top of ``area``, with room for a badge."""
    width = (area.width + 6) / abreast - 6
    texts = {seat: Text(text, width - 42, 12) for seat, text in about.items()}
    height, boxes = 30 + max(text.height for text in texts.values()), {}
    for index, (seat, text) in enumerate(texts.items()):
        down, across = divmod(index, abreast)
        box = Box(area.x + across * (width + 6), area.y + down * (height + 6), width, height)
        backdrop(canvas, box, seat in scene.actors)
        canvas.write(box.x + 36, box.y + 5, seat_name(scene, seat, viewer, width - 42))
        canvas.write(box.x + 36, box.y + 23, text, MUTED)
        boxes[seat] = box
    return boxes, box.y + height + GAP


def badge(panel: Box) -> tuple[float, float]:
    """The middle of a panel's badge."""
    return panel.x + 19, panel.middle[1]


def own_first(players: int, viewer: int | None) -> list[int]:
    """The seats in their order, from the viewer's on."""
    return [((viewer or 0) + step) % players for step in range(players)]


def card(canvas: Canvas, box: Box, face: str, colour: str | None = None) -> None:
    """A card, face up."""
    x, y = box.middle
    ink = INK if colour is None else svg.ink_on(colour)
    canvas.box(box, WHITE if colour is None else svg.PALETTE[colour], INK, 6)
    if colour is not None:
        canvas.symbol(x, y - 16, colour, 6, ink)
    size = 22 if len(face) < 3 else svg.SMALLEST
    canvas.label(x, y if colour is None else y + 8, svg.cut(face, box.width / size), size, ink)


def hand(
    canvas: Canvas, area: Box, title: str, cards: Sequence[tuple[str | None, str, str | None]]
) -> float:
    """Cards under a title, in as many rows as it takes. Each is its target, face and colour."""
    top = canvas.write(area.x + 4, area.y, Text(title, area.width - 8, 12, 1), MUTED) + 3
    abreast = int((area.width - 2) // (CARD.width + 6))
    boxes = [
        CARD._replace(x=area.x + 4 + across * (CARD.width + 6), y=top + down * (CARD.height + 6))
        for down, across in (divmod(index, abreast) for index in range(max(len(cards), 1)))
    ]
    if not cards:
        canvas.box(boxes[0], "none", FAINT, 6)
    for box, (target, face, colour) in zip(boxes, cards, strict=False):
        with canvas.target(target, box.grown(2), 8):
            card(canvas, box, face, colour)
    return boxes[-1].y + CARD.height + GAP + 2


def as_text(view: object) -> str:
    """A view's own ``str()``, or else its fields, a line each."""
    if _has_own_text(view):
        return str(view)
    lines = [f"{name}: {_in_words(value)}" for name, value in _fields(view)] or [_in_words(view)]
    return "\n".join(textwrap.fill(line, _LINE, subsequent_indent="  ") for line in lines)


def _has_own_text(value: object) -> bool:
    return type(value).__str__ is not object.__str__


def _fields(value: Any) -> list[tuple[object, object]]:
    if isinstance(value, Mapping):
        return [*value.items()]
    is_class = attrs.has(type(value)) or dataclasses.is_dataclass(value)
    names = field_names(type(value)) if is_class else getattr(value, "_fields", ())
    return [(name.replace("_", " "), getattr(value, name)) for name in names]


def _in_words(value: object, around: str = "{}") -> str:
    """A value without the names of its classes. One with parts is put in ``around``."""
    if _has_own_text(value):
        return str(value)
    if fields := _fields(value):
        parts = [f"{name}: {_in_words(each, '({})')}" for name, each in fields]
    elif isinstance(value, tuple | list | frozenset | set | Mapping):
        parts = [_in_words(each, "({})") for each in value]
    else:
        return "-" if value is None else str(value)
    if isinstance(value, frozenset | set):  # whose order changes from run to run
        parts.sort()
    return around.format(", ".join(parts)) or "-"


def of_text(text: str, scene: "Scene") -> str:
    """A picture of plain text, for a game that has no drawing."""
    canvas, lines, size = Canvas(), text.splitlines(), 12 if scene.narrow else 14
    letter = 0.62 * size
    if scene.narrow:
        most = int(NARROW / letter)
        lines = [line[at : at + most] for line in lines for at in range(0, len(line) or 1, most)]
    looks = {"font_size": size, "font_family": "monospace", "xml:space": "preserve", "fill": INK}
    for number, line in enumerate(lines):
        canvas.shape("text", line, x=4, y=14 + 18 * number, **looks)
    width = NARROW if scene.narrow else 8 + letter * max([40, *map(len, lines)])
    height = notes(canvas, 0, 18 * len(lines) + GAP, width, [status(scene)])
    height = last_move(canvas, scene, 0, height, width)
    return framed(canvas, scene, None, width, height, ", ".join(scene.names))


def seat_names(players: int) -> list[str]:
    """What the seats are called in ``str(view)``."""
    return [f"Seat {seat}" for seat in range(players)]


def called(scene: "Scene", seat: int, viewer: int | None, name: str | None = None) -> str:
    """A seat's name, or this ``name`` for it, marked if it has left or is the viewer's own."""
    name = scene.names[seat] if name is None else name
    if seat in scene.left:
        return scene.say("{name} (has left)", name=name)
    return scene.say("{name} (you)", name=name) if seat == viewer else name


def score_of(scene: "Scene", seat: int, usual: int) -> int:
    """A seat's score: the match's, which a variant may have changed, or else the view's."""
    return scene.scores[seat] if scene.scores else usual


def status(scene: "Scene") -> str:
    """Who is to act, or who won and why."""
    if scene.result is None:
        return scene.say("Waiting for {seats:seats}", seats=scene.actors)
    reason, winners = scene.result.reason, scene.result.winners
    if winners:
        return scene.say(
            "Game over ({reason:term}): {winners:seats} won",
            "Game over ({reason:term}): {winners:seats} won",
            count=len(winners),
            reason=reason,
            winners=winners,
        )
    if len(scene.names) == 1:
        return scene.say("Game over ({reason:term})", reason=reason)
    return scene.say("Game over ({reason:term}): a draw", reason=reason)


def why_gone(scene: "Scene", seat: int) -> str | None:
    """That this seat's player has left or has ended the game, in words."""
    gone = scene.gone[seat]
    return None if gone is None else scene.say(_GONE[gone])


def footer(scene: "Scene") -> list[str]:
    """A picture's foot: who has left or ended the game, and the places if the title lacks some."""
    lines = []
    if scene.left:
        lines.append(scene.say("Left the table: {seats:seats}", seats=scene.left))
    for seat, gone in enumerate(scene.gone):
        if gone not in (None, "left"):
            lines.append(f"{scene.names[seat]} {why_gone(scene, seat)}")
    if scene.result is not None and len(scene.standings) > 2:
        lines.append(places(scene))
    return lines


def places(scene: "Scene") -> str:
    """The standings in a line. Seats that share a place have its number once."""
    numbered = (
        scene.say("{place:d}. {seats:seats}", place=place, seats=seats)
        for place, seats in enumerate(scene.standings, 1)
    )
    return scene.say("Places: {places}", places="; ".join(numbered))


def spaced(items: Sequence[object]) -> str:
    """Cards or dice in a row, or a dash for none."""
    return " ".join(map(str, items)) or "-"
