"""A match's past, read back: as steps, as a seat's log, and as the id of a prompt."""

import hashlib
from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

from boardrules.core.protocols import Rules
from boardrules.core.values import Move, Resignation

Made: TypeAlias = tuple[Any, int, Any]
"""A move with the state that it was made in: that state, the seat and the action."""

Past: TypeAlias = "tuple[Past, Any, int, Any] | None"
"""A linked list that matches share, newest first: the earlier past, then a ``Made``.

Everything that walks it is a loop, because recursion would overflow in a long game.
"""


class Step(NamedTuple):
    """A move with its ``number`` in the history, and the state that it led to.

    A sealed answer ``is_awaiting`` others, or is the last and opens the ``earlier_answers``.
    """

    number: int
    move: Made
    after: Any
    is_awaiting: bool
    earlier_answers: Sequence[Made]


def moves_in(past: Past) -> list[Made]:
    """Every move, oldest first."""
    moves = []
    while past is not None:
        past, state, seat, action = past
        moves.append((state, seat, action))
    return moves[::-1]


def resignation_in(past: Past) -> Move[Resignation] | None:
    """The last move, if it is a resignation."""
    return Move(past[2], past[3]) if past is not None and type(past[3]) is Resignation else None


def ends_prompt(rules: Rules, state: object, action: object) -> bool:
    """Whether this move leaves no answer awaited."""
    return type(action) is Resignation or len(rules.actors(state)) == 1


def sealed_in(rules: Rules, past: Past) -> list[Made]:
    """The latest moves, as far as they are answers that are not open yet; oldest first."""
    moves = []
    while past is not None and len(rules.actors(past[1])) > 1:
        past, state, seat, action = past
        moves.append((state, seat, action))
    return moves[::-1]


def steps_since(rules: Rules, past: Past, state: object, length: int, since: int) -> list[Step]:
    """The moves from the number ``since`` on, of the ``length`` that led to ``state``."""
    steps = []
    while past is not None and length > since:
        past, before, seat, action = past
        length -= 1
        resigns = type(action) is Resignation
        awaiting = not resigns and len(rules.actors(before)) > 1
        earlier = () if awaiting or resigns else sealed_in(rules, past)
        steps.append(Step(length, (before, seat, action), state, awaiting, earlier))
        state = before
    return steps[::-1]


def log_of(rules: Rules, past: Past, viewer: int | None) -> list[Move[str]]:
    """The moves as ``viewer`` saw them. After a resignation, sealed answers stay sealed."""
    if past is not None and (last := resignation_in(past)):
        return [*log_of(rules, past[0], viewer), Move(last.seat, str(last.action))]
    log = [
        Move(by, rules.redact(state, action, by, viewer)) for state, by, action in moves_in(past)
    ]
    sealed = sealed_in(rules, past)
    for index, (state, by, action) in enumerate(sealed, len(log) - len(sealed)):
        if by != viewer:
            log[index] = Move(by, _sealed_text(rules, state, action, by))
    return log


def prompt_id(rules: Rules, past: Past, number: int) -> str:
    """A prompt's number, and a digest of what a spectator had seen when it was first asked."""
    log = log_of(rules, past, None)
    if resignation_in(past) is None:
        del log[len(log) - len(sealed_in(rules, past)) :]
    seen = ascii([(move.seat, move.action) for move in log])
    return f"{number}-{hashlib.blake2b(seen.encode(), digest_size=12).hexdigest()}"


def _sealed_text(rules: Rules, state: object, action: object, seat: int) -> str:
    """What the others see of an answer that is not open yet.

    The rules' own blanking, such as ``give ?``, is kept where every answer reads the same under it.
    """
    public = rules.redact(state, action, seat, None)
    answers = rules.legal_actions(state, seat)
    alike = all(rules.redact(state, answer, seat, None) == public for answer in answers)
    return public if alike and public != str(action) else "?"
