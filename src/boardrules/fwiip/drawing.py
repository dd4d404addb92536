"""A view of Fwiip, as text and as a picture."""

from boardrules.display import parts
from boardrules.display.parts import called, spaced, status
from boardrules.display.pictures import Scene
from boardrules.display.svg import INK, MUTED, WHITE, Box
from boardrules.fwiip.view import View


def _about(view: View, scene: Scene, seat: int) -> str:
    held = scene.say("{cards:d} in hand", cards=view.hand_sizes[seat])
    facts = [
        scene.say("out") if seat in view.out else held,
        scene.say("rounds won {rounds:d}", rounds=view.wins[seat]),
    ]
    if view.teams:
        facts.append(scene.say("team {team}", team="AB"[view.teams[seat]]))
    return ", ".join(facts)


def _notes(view: View, scene: Scene) -> list[str]:
    rounds = {"round": view.round, "rounds": view.rounds}
    return [
        scene.say("Value in play {value:d}", value=view.value)
        if view.setter is None
        else scene.say(
            "Value in play {value:d}, set by {seat:seat}", value=view.value, seat=view.setter
        ),
        scene.say("Round {round:d} of {rounds:d}; play goes to higher seats", **rounds)
        if view.direction > 0
        else scene.say("Round {round:d} of {rounds:d}; play goes to lower seats", **rounds),
        scene.say("Last played: {cards}", cards=spaced(view.played[-8:])),
    ]


def _rewards(view: View, scene: Scene) -> list[str]:
    return [
        scene.say("{seat:seat} gave a card to {taker:seat}", seat=r.giver, taker=r.taker)
        if r.card is None
        else scene.say(
            "{seat:seat} gave {card} to {taker:seat}", seat=r.giver, card=r.card, taker=r.taker
        )
        for r in view.rewards
    ]


def text(view: View, scene: Scene) -> str:
    """The value in play, the seats, and the viewer's hand."""
    lines = [status(scene), *_notes(view, scene)]
    for seat in range(len(view.wins)):
        lines.append(f"  {called(scene, seat, view.seat)}: {_about(view, scene, seat)}")
    lines += _rewards(view, scene)
    if view.seat is not None:
        lines.append(scene.say("Your hand: {cards}", cards=spaced(view.hand)))
    return "\n".join(lines)


def svg(view: View, scene: Scene) -> str:
    """The viewer's hand, the value in play, and the seats."""
    canvas, width = parts.canvas_for(scene, view.seat), parts.NARROW if scene.narrow else 600
    y: float = 0
    if view.seat is not None:
        cards = [(f"card:{card}", card, None) for card in view.hand]
        y = parts.hand(canvas, Box(0, 0, width, 0), scene.say("Your hand"), cards)
    canvas.disc(40, y + 38, 32, INK)
    canvas.label(40, y + 38, view.value, 30, WHITE)
    if parts.happened(scene, "played", "value_changed"):
        canvas.changed(Box.around(40, y + 38, 73), 37)
    y = max(y + 84, parts.notes(canvas, 82, y + 8, width - 82, _notes(view, scene)))
    y = parts.last_move(canvas, scene, 0, y, width, quiet=["dealt"])
    seats = parts.own_first(len(view.wins), view.seat if scene.narrow else None)
    about = {seat: _about(view, scene, seat) for seat in seats}
    abreast = 1 if scene.narrow and len(seats) <= 6 else 2
    panels, y = parts.seat_panels(canvas, scene, view.seat, about, Box(0, y, width, 0), abreast)
    movers = [m["seat"] for m in parts.happened(scene, "played", "passed", "rule_used", "went_out")]
    for seat, panel in panels.items():
        across, down = parts.badge(panel)
        canvas.disc(across, down, 11, WHITE if seat in view.out else MUTED, MUTED)
        canvas.label(across, down, seat + 1, 12, MUTED if seat in view.out else WHITE)
        if seat in view.out:
            canvas.path(f"M{across - 8:.1f} {down + 8:.1f}l16 -16", MUTED, 1.5)
        if seat in movers:
            canvas.changed(Box.around(across, down, 28), 14)
    y = parts.notes(canvas, 0, y, width, _rewards(view, scene))
    return parts.framed(canvas, scene, view.seat, width, y - parts.GAP)
