"""Phrases that every game's text and picture use."""

from collections.abc import Sequence

from boardrules.core.reasons import listed
from boardrules.core.values import CHANCE, Result


def seat_names(players: int) -> list[str]:
    """What the seats are called when nobody has named them."""
    return [f"Seat {seat}" for seat in range(players)]


def called(names: Sequence[str], seat: int, viewer: int | None) -> str:
    """A seat's name, marked if it is the viewer's own."""
    return f"{names[seat]} (you)" if seat == viewer else names[seat]


def standing(actors: tuple[int, ...], result: Result | None, names: Sequence[str]) -> str:
    """Who is to act, or who won and why."""
    if result is None:
        waiting = ["chance" if seat == CHANCE else names[seat] for seat in actors]
        return f"Waiting for {listed(waiting, 'and')}"
    winners = listed([names[seat] for seat in result.winners], "and")
    outcome = f"{winners} won" if result.winners else "a draw"
    return f"Game over ({result.reason.replace('_', ' ')}): {outcome}"


def spaced(items: Sequence[object]) -> str:
    """Cards or dice in a row, or a dash for none."""
    return " ".join(map(str, items)) or "-"
