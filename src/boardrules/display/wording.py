"""Phrases that every game's text and picture use."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from boardrules.display.pictures import Scene


def seat_names(players: int) -> list[str]:
    """What the seats are called in ``str(view)``."""
    return [f"Seat {seat}" for seat in range(players)]


def called(scene: "Scene", seat: int, viewer: int | None, name: str | None = None) -> str:
    """A seat's name, or this ``name`` for it, marked if it is the viewer's own."""
    name = scene.names[seat] if name is None else name
    return scene.say("{name} (you)", name=name) if seat == viewer else name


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


def spaced(items: Sequence[object]) -> str:
    """Cards or dice in a row, or a dash for none."""
    return " ".join(map(str, items)) or "-"
