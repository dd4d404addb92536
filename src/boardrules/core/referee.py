"""From whatever a caller sent to a legal move, or to the reason why it is not one."""

from collections.abc import Callable, Mapping
from typing import Any, Final

from boardrules.core.data import to_data
from boardrules.core.errors import IllegalAction
from boardrules.core.protocols import Rules
from boardrules.core.reasons import SharedReason
from boardrules.core.validation import as_int, native, shown
from boardrules.core.values import CHANCE, CanonicalAction

MAX_NOTATION: Final = 200


def unreadable(given: object, hint: str) -> IllegalAction:
    """The error for something that is not a move at all."""
    return IllegalAction(SharedReason.BAD_NOTATION(given=shown(given), hint=hint))


def unknown_seat(given: object, players: int) -> IllegalAction:
    """The error for something that is not a seat at this table."""
    return IllegalAction(SharedReason.UNKNOWN_SEAT(given=shown(given), seats=list(range(players))))


def acting_seat(given: object, players: int, actors: tuple[int, ...]) -> int:
    """The seat that ``given`` names; raises ``IllegalAction`` unless it is one of ``actors``."""
    if not actors:
        raise IllegalAction(SharedReason.GAME_OVER())
    seat = actors[0] if given is ... else as_int(given)
    if seat is None or not CHANCE <= seat < players:
        raise unknown_seat(given, players)
    if seat not in actors:
        raise IllegalAction(SharedReason.NOT_YOUR_TURN(seat=seat, actors=list(actors)))
    return seat


def legal_action(rules: Rules, state: object, given: object, seat: int) -> Any:
    """The action that ``given`` stands for; raises ``IllegalAction`` if it is not legal."""
    action = read_action(rules, state, given, seat)
    if seat != CHANCE and (violation := rules.check(state, action, seat)) is not None:
        raise IllegalAction(violation)
    return action


def read_action(rules: Rules, state: object, given: object, seat: int) -> Any:
    """The action that ``given`` stands for, legal or not, or a possible outcome of chance."""
    if seat == CHANCE:
        return _parsed(given, rules.chance(state).parse)
    try:
        return _parsed(given, rules.parse)
    except IllegalAction:
        if (action := _equal_among(rules.legal_actions(state, seat), given)) is None:
            raise
        return action


def _equal_among(legal: tuple[object, ...], given: object) -> object:
    """Whatever is ``in legal_actions()`` is legal, even if its own ``str()`` cannot be read."""
    try:
        return legal[legal.index(given)] if type(given) in map(type, legal) else None
    except Exception:  # it is not there, or breaks when it is compared
        return None


def _parsed(given: object, parse: Callable[[str], object]) -> object:
    """Read an action through its notation, so that the rules never see a malformed one."""
    try:
        if type(given) is str and len(given) <= MAX_NOTATION:
            return parse(given)
        given = native(given)
        text = given.get("notation") if isinstance(given, Mapping) else str(given)
        if not isinstance(text, str):
            raise unreadable(given, "an action's data needs its 'notation'")
        if len(text) > MAX_NOTATION:
            raise unreadable(given, f"a move has at most {MAX_NOTATION} characters")
        action = parse(text)
        if isinstance(given, Mapping):
            data = to_data(action)
            parts = data.items() if isinstance(data, dict) else ()
            if any(key != "notation" and given.get(key, part) != part for key, part in parts):
                raise unreadable(given, f"its parts are not those of its notation, '{action}'")
        elif not isinstance(given, str) and not _stands_for(given, action):
            raise unreadable(given, "send an action of this game, its notation or its data")
    except IllegalAction:
        raise
    except Exception as error:  # a user's parser, or an object that breaks when it is read
        raise unreadable(given, str(error)) from error
    return action


def _stands_for(given: object, action: object) -> bool:
    return type(given) is type(action) and (
        given == action or not isinstance(given, CanonicalAction)
    )
