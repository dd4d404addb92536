"""A view of Keezen, as text and as a picture. A pawn has the shape of its seat's colour."""

from collections.abc import Sequence
from typing import Final

from boardrules.display import parts
from boardrules.display.parts import called, spaced, status
from boardrules.display.pictures import Scene
from boardrules.display.svg import (
    FAINT,
    INK,
    MUTED,
    PALETTE,
    PANEL,
    SMALLEST,
    WHITE,
    Box,
    Canvas,
    tint,
)
from boardrules.keezen.actions import Field
from boardrules.keezen.board import FIELDS_PER_SEAT, HOME, PAWNS
from boardrules.keezen.track import FIELD, RESERVE, Track
from boardrules.keezen.ui import target_of
from boardrules.keezen.view import View

_COLOURS: Final = tuple(PALETTE)
_BESIDE: Final = 372  # the width of what stands beside the board
_QUIET: Final = ("dealt", "gathered")


def _face(scene: Scene, card: str) -> str:
    """What is printed on a card: a king is an H in Dutch."""
    if card in ("A", "J", "Q", "K"):
        return scene.term(card).split()[-1][0].upper()
    return scene.term(card) if card == "joker" else card


def _holding(view: View, scene: Scene, seat: int) -> str:
    facts = [
        scene.say("{cards:d} in hand", cards=view.hand_sizes[seat]),
        scene.say("{pawns:d} in reserve", pawns=view.reserves[seat]),
    ]
    if view.partners:
        facts.append(scene.say("partner of {seat:seat}", seat=view.partners[seat]))
    return ", ".join(facts)


def _notes(view: View, scene: Scene, played: Sequence[str]) -> list[str]:
    last = scene.say("Last played: {cards}", cards=spaced(played[-5:]))
    if scene.result is not None:
        return [last]
    deal = scene.say(
        "Deal {deal:d} from this deck; next: {step:term}", deal=view.deal, step=view.step
    )
    gift = [] if view.answer is None else [scene.say("You give {card:term}", card=view.answer)]
    return [deal, last, *gift]


def text(view: View, scene: Scene) -> str:
    """The ring in a line per seat, then each seat's pawns and cards."""
    owners = {field: seat for seat, own in enumerate(view.pawns) for field in own}
    lines = [status(scene), "; ".join(_notes(view, scene, view.played))]
    # A pawn has the number of its seat, so a name that does not say it gets it too.
    numbered = all(scene.names[seat].endswith(f" {seat}") for seat in range(len(view.pawns)))
    for start in range(0, FIELDS_PER_SEAT * len(view.pawns), FIELDS_PER_SEAT):
        fields = range(start, start + FIELDS_PER_SEAT)
        marks = {f: owners[f] if numbered else owners[f] + 1 for f in fields if f in owners}
        lines.append(
            "".join(f"[{marks[f]}]".rjust(4) if f in marks else f"{f:>3} " for f in fields)
        )
    for seat, own in enumerate(view.pawns):
        pawns = scene.say(
            "{name}, from {start:d}: pawns {fields}",
            name=called(scene, seat, view.seat),
            start=FIELDS_PER_SEAT * seat,
            fields=spaced(own),
        )
        lines.append(
            f"{'' if numbered else f'[{seat + 1}] '}{pawns}; {_holding(view, scene, seat)}"
        )
    if view.seat is not None:
        lines.append(scene.say("Your hand: {cards}", cards=spaced(view.hand)))
    return "\n".join(lines)


def svg(view: View, scene: Scene) -> str:
    """The board, with the viewer's home at the top. A phone has the hand above it."""
    canvas, board = (parts.canvas_for(scene, view.seat) for _ in range(2))
    track = Track(len(view.pawns), view.seat or 0, scene.narrow)
    _draw_board(board, view, scene, track)
    x, width = (0, parts.NARROW) if scene.narrow else (track.width + 16, _BESIDE)
    y: float = 0
    if view.seat is not None:
        cards = [(f"card:{card}", _face(scene, card), None) for card in view.hand]
        y = parts.hand(canvas, Box(x, 0, width, 0), scene.say("Your hand"), cards)
    canvas.paste(board, 0, y if scene.narrow else 0)
    if scene.narrow:
        y += track.height + parts.GAP
    y = parts.last_move(canvas, scene, x, y, width, _QUIET)
    seats = parts.own_first(len(view.pawns), view.seat)
    about = {seat: _holding(view, scene, seat) for seat in seats}
    panels, y = parts.seat_panels(canvas, scene, view.seat, about, Box(x, y, width, 0))
    for seat, panel in panels.items():
        canvas.piece(*parts.badge(panel), _COLOURS[seat], 12)
    y = parts.notes(
        canvas, x, y, width, _notes(view, scene, [_face(scene, c) for c in view.played])
    )
    return parts.framed(canvas, scene, view.seat, x + width, max(y, track.height))


def _draw_board(canvas: Canvas, view: View, scene: Scene, track: Track) -> None:
    lane = Box(0, 0, track.width, track.height).grown(-15)
    canvas.box(lane, "none", PANEL, 1, stroke_width=30)
    moves = parts.happened(scene, "pawn_moved", "captured")
    for move in moves:
        if move.get("passed"):
            way = [
                track.spot(move["seat"], f) for f in (move["start"], *move["passed"], move["end"])
            ]
            steps = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in way)
            canvas.path(
                steps, PALETTE[_COLOURS[move["seat"]]], 30, opacity=0.4, stroke_linecap="round"
            )
    for number in range(track.ring):
        _draw_field(canvas, view, scene, track, number // FIELDS_PER_SEAT, number)
    for seat in range(len(view.pawns)):
        for home in HOME:
            _draw_field(canvas, view, scene, track, seat, home)
        _draw_reserve(canvas, view, scene, track, seat)
    ends = [(track.spot(m["seat"], m[end]), m[end]) for m in moves for end in ("start", "end")]
    for (x, y), field in dict(ends).items():
        size, radius = (RESERVE + 5, 12) if field is None else (FIELD + 1, FIELD / 2)
        canvas.changed(Box.around(x, y, size), radius)
    if view.played:
        top = parts.CARD._replace(
            x=(track.width - parts.CARD.width) / 2, y=(track.height - parts.CARD.height) / 2
        )
        canvas.box(top._replace(x=top.x + 4, y=top.y + 4), PANEL, FAINT, 6)
        parts.card(canvas, top, _face(scene, view.played[-1]))


def _draw_field(
    canvas: Canvas, view: View, scene: Scene, track: Track, seat: int, field: Field
) -> None:
    (x, y), colour = track.spot(seat, field), _COLOURS[seat]
    is_home, is_start = field in HOME, field == FIELDS_PER_SEAT * seat
    owners = [s for s, own in enumerate(view.pawns) if field in own and (s == seat or not is_home)]
    facts = [scene.say("start of {seat:seat}", seat=seat)] if is_start else []
    facts += [scene.say("pawn of {seat:seat}", seat=owner) for owner in owners]
    name, hit = target_of(view.seat, seat, field), Box.around(x, y, FIELD)
    with canvas.target(name, hit, FIELD / 2, ", ".join(facts)):
        if is_home or is_start:
            canvas.box(Box.around(x, y, FIELD - 2), tint(colour), PALETTE[colour], 6)
        elif not owners:
            canvas.disc(x, y, 12.5, WHITE, FAINT)
        if owners:
            canvas.piece(x, y, _COLOURS[owners[0]], 12.5)
        else:
            ink = INK if is_home or is_start else MUTED
            canvas.shape(
                "text", str(field), x=x, y=y + 4, font_size=SMALLEST, text_anchor="middle", fill=ink
            )


def _draw_reserve(canvas: Canvas, view: View, scene: Scene, track: Track, seat: int) -> None:
    (x, y), colour = track.spot(seat, None), _COLOURS[seat]
    box = Box.around(x, y, RESERVE)
    state = scene.say("{count:d} pawn", "{count:d} pawns", count=view.reserves[seat])
    with canvas.target(target_of(view.seat, seat, None), box, 10, state):
        canvas.box(box, tint(colour), radius=10)
        for index in range(PAWNS):
            across, down = x - 11.5 + 23 * (index % 2), y - 11.5 + 23 * (index // 2)
            if index < view.reserves[seat]:
                canvas.piece(across, down, colour, 10)
            else:  # an empty reserve still says whose home this is
                canvas.symbol(across, down, colour, 4, FAINT)
