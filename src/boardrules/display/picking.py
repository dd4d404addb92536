"""Taking a move click by click. A game only says which clicks make each legal action."""

import itertools
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Final

from boardrules.core.errors import IllegalAction, Violation
from boardrules.core.match import Match
from boardrules.core.parts import Fact
from boardrules.core.plugins import spec_of
from boardrules.core.reasons import SharedReason
from boardrules.core.referee import MAX_NOTATION, acting_seat, unknown_seat
from boardrules.core.validation import is_null, shown
from boardrules.core.values import CHANCE
from boardrules.display.events import as_prompt
from boardrules.display.speaker import CLICKED, Speaker
from boardrules.display.ui import DONE
from boardrules.display.values import Pick, Target

_MOST_CLICKS: Final = 64


def pick_of(game: Match, seat: object, picked: Any, prompt_id: Callable[[], str]) -> Pick:
    """Where these clicks of a seat lead."""
    try:
        mover = acting_seat(seat, game.rules.players, game.actors())
        if mover == CHANCE:
            raise unknown_seat(seat, game.rules.players)
        clicked = _read(picked)
    except IllegalAction as error:
        return Pick((), None, error.violation, None)
    speaker, ways = Speaker(spec_of(game.rules)), _ways(game, mover)
    if clicked[-1:] == (DONE,) and clicked[:-1] in ways and clicked not in ways:
        return Pick((), ways[clicked[:-1]], None, None)
    if following := _following(ways, clicked):
        ids, prompt = [*following, DONE] if clicked in ways else following, None
        if clicked:
            prompt = as_prompt(speaker, _next_click(game, mover, clicked, ids), prompt_id())
        return Pick(tuple(Target(each, speaker.label(each)) for each in ids), None, None, prompt)
    if clicked in ways:
        return Pick((), ways[clicked], None, None)
    # The first click that was not offered is the one to explain.
    sound = next(n for n in reversed(range(len(clicked))) if _following(ways, clicked[:n]))
    wrong = clicked[: sound + 1 + (clicked[: sound + 1] in ways)]
    refusal = None if clicked[: sound + 1] in ways else _why_not(game, mover, speaker, wrong)
    return Pick((), None, refusal or SharedReason.NOT_A_TARGET(target=wrong[-1]), None)


def clicks_of(game: Match, seat: int, action: object) -> tuple[str, ...]:
    """The ids of some clicks that make a legal action."""
    ways = _ways(game, seat)
    way = next(way for way, made in ways.items() if made == action)
    return (*way, DONE) if _following(ways, way) else way


def _ways(game: Match, seat: int) -> dict[tuple[str, ...], Any]:
    """Each run of clicks that makes a legal action, with that action."""
    targets, view = spec_of(game.rules).targets, game.view(seat)
    return {
        tuple(way): action
        for action in game.legal_actions(seat)
        for way in (targets.clicks(game.rules, view, action) if targets else [[f"button:{action}"]])
    }


def _next_click(game: Match, seat: int, clicked: Sequence[str], following: Sequence[str]) -> Fact:
    if next_click := getattr(spec_of(game.rules).prompts, "next_click", None):
        fact: Fact = next_click(game.rules, game.view(seat), clicked, following)
        return fact
    return "go_on_or_done" if DONE in following else "go_on", {}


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


def _why_not(
    game: Match, seat: int, speaker: Speaker, clicked: tuple[str, ...]
) -> Violation | None:
    """Why the move that these clicks seem to mean is refused, in words for someone who clicks."""
    meant: str | Fact | None = clicked[0].partition("button:")[2]
    try:
        if (targets := speaker.spec.targets) is not None:
            meant = targets.guess(game.rules, game.view(seat), clicked)
    except Exception:  # a game need not expect ids that it never gave
        return None
    if isinstance(meant, tuple):
        found: Violation | None = Violation(meant[0], meant[0], meant[1])
    else:
        found = game.check(meant, seat) if meant else None
    if found is None or found.code == "bad_notation":
        return None
    told = speaker.code("click", found.code, found.details)
    return found if told is None else Violation(found.code, told, {**found.details, CLICKED: True})
