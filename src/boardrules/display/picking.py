"""Taking a move click by click. A game only says which clicks make each legal action."""

import itertools
from collections.abc import Iterable
from typing import Any, Final

from boardrules.core.errors import IllegalAction, Violation
from boardrules.core.match import Match
from boardrules.core.plugins import spec_of
from boardrules.core.reasons import SharedReason
from boardrules.core.referee import MAX_NOTATION, acting_seat, unknown_seat
from boardrules.core.validation import is_null, shown
from boardrules.core.values import CHANCE
from boardrules.display.speaker import Speaker
from boardrules.display.values import Pick, Target

DONE: Final = "button:done"

_MOST_CLICKS: Final = 64


def pick_of(game: Match, seat: object, picked: Any) -> Pick:
    """Where these clicks of a seat lead."""
    try:
        mover = acting_seat(seat, game.rules.players, game.actors())
        if mover == CHANCE:
            raise unknown_seat(seat, game.rules.players)
        clicked = _read(picked)
    except IllegalAction as error:
        return Pick((), None, error.violation)
    speaker = Speaker(spec_of(game.rules))
    targets, view = speaker.spec.targets, game.view(mover)
    ways = {
        tuple(way): action
        for action in game.legal_actions(mover)
        for way in (targets.clicks(game.rules, view, action) if targets else [[f"button:{action}"]])
    }
    if clicked[-1:] == (DONE,) and clicked[:-1] in ways and clicked not in ways:
        return Pick((), ways[clicked[:-1]], None)
    if following := _following(ways, clicked):
        ids = [*following, DONE] if clicked in ways else following
        return Pick(tuple(Target(each, speaker.label(each)) for each in ids), None, None)
    if clicked in ways:
        return Pick((), ways[clicked], None)
    # The first click that was not offered is the one to explain.
    sound = next(n for n in reversed(range(len(clicked))) if _following(ways, clicked[:n]))
    wrong = clicked[: sound + 1 + (clicked[: sound + 1] in ways)]
    refusal = None if clicked[: sound + 1] in ways else _why_not(game, mover, targets, wrong)
    return Pick((), None, refusal or SharedReason.NOT_A_TARGET(target=wrong[-1]))


def _read(picked: Any) -> tuple[str, ...]:
    try:
        clicks = () if is_null(picked) else tuple(itertools.islice(picked, _MOST_CLICKS))
        sound = all(isinstance(click, str) and len(click) <= 2 * MAX_NOTATION for click in clicks)
        if sound and not isinstance(picked, str | dict | set):
            return tuple(map(str.__str__, clicks))
    except Exception:  # it is no list, or breaks when it is read
        pass
    raise IllegalAction(SharedReason.NOT_A_TARGET(target=shown(picked)))


def _following(ways: Iterable[tuple[str, ...]], clicked: tuple[str, ...]) -> list[str]:
    done = len(clicked)
    return [*dict.fromkeys(way[done] for way in ways if len(way) > done and way[:done] == clicked)]


def _why_not(game: Match, seat: int, targets: Any, clicked: tuple[str, ...]) -> Violation | None:
    """The reason that ``check`` gives for the move that these clicks seem to mean."""
    try:
        if targets is None:
            meant = clicked[0].partition("button:")[2]
        else:
            meant = targets.guess(game.rules, game.view(seat), clicked)
    except Exception:  # a game need not expect ids that it never gave
        return None
    violation = game.check(meant, seat) if meant else None
    return None if violation is None or violation.code == "bad_notation" else violation
