"""A match's past, read back: as moves, as a seat's log, and as the number and id of a prompt."""

import hashlib
from collections.abc import Sequence
from typing import Any, Final, NamedTuple, TypeAlias

from boardrules.core.protocols import Rules
from boardrules.core.values import CHANCE, Interruption, Leave, Move, Stop

_KEEP_EVERY: Final = 64  # moves between the hashes that are kept for going back

Made: TypeAlias = tuple[Any, int, Any]
"""A move with the state that it was made in: that state, the seat and the action."""

Past: TypeAlias = "tuple[Past, Any, int, Any] | None"
"""A linked list that matches share, newest first: the earlier past, then a ``Made``.

Everything that walks it is a loop, because recursion would overflow in a long game.
"""


class Step(NamedTuple):
    """A move with its ``number`` in the history, and the state that it led to.

    A sealed answer either ``is_awaiting`` others, or is the last and opens the ``earlier_answers``.
    """

    number: int
    move: Made
    after: Any
    is_awaiting: bool
    earlier_answers: Sequence[Made]


class Known(NamedTuple):
    """What has been worked out about the first moves of a match.

    A match hands this on to the next, which then only has to look at the moves since.
    """

    history: tuple[Move[Any], ...] = ()
    counted: int = 0  # so many moves have ended...
    prompts: int = 0  # ...so many prompts
    hashed: int = 0  # so many moves have gone...
    digest: Any = hashlib.blake2b(digest_size=12)  # ...into this hash, never updated in place
    earlier: Any = None  # these last three fields as they were at an earlier prompt

    def hash_within(self, length: int) -> tuple[int, Any, Any]:
        """The last three fields, for the latest hash that is of at most so many moves."""
        if self.hashed <= length:
            return self.hashed, self.digest, self.earlier
        kept = self.earlier
        while kept and kept[0] > length:
            kept = kept[2]
        return (kept[0], kept[1], kept) if kept else (0, Known().digest, None)


def last_moves(past: Past, count: int) -> list[Made]:
    """So many of the latest moves, oldest first."""
    moves: list[Made] = []
    while past is not None and len(moves) < count:
        past, state, seat, action = past
        moves.append((state, seat, action))
    return moves[::-1]


def ends_prompt(rules: Rules, state: object, action: object) -> bool:
    """Whether the game asks something new after this move."""
    if isinstance(action, Interruption):
        return not isinstance(action, Leave)
    return len(rules.actors(state)) == 1


def since_prompt(rules: Rules, past: Past) -> list[Made]:
    """The moves since the latest prompt was asked: sealed answers, and seats that have left."""
    moves = []
    while past is not None and not ends_prompt(rules, past[1], past[3]):
        past, state, seat, action = past
        moves.append((state, seat, action))
    return moves[::-1]


def steps_since(rules: Rules, past: Past, state: object, length: int, since: int) -> list[Step]:
    """The moves from the number ``since`` on, of the ``length`` that led to ``state``."""
    steps = []
    while past is not None and length > since:
        past, before, seat, action = past
        length -= 1
        is_move = not isinstance(action, Interruption)
        awaiting = is_move and len(rules.actors(before)) > 1
        earlier = since_prompt(rules, past) if is_move and not awaiting else ()
        answers = [move for move in earlier if not isinstance(move[2], Leave)]
        steps.append(Step(length, (before, seat, action), state, awaiting, answers))
        state = before
    return steps[::-1]


def log_of(rules: Rules, past: Past, viewer: int | None, count: int) -> list[Move[str]]:
    """So many of the latest moves, as ``viewer`` saw them.

    In a game that was cut short, the answers that were sealed stay sealed.
    """
    log, is_sealed = [], True
    for state, seat, action in reversed(last_moves(past, count)):
        if isinstance(action, Interruption):
            text = str(action)
        elif (is_sealed := is_sealed and len(rules.actors(state)) > 1) and seat != viewer:
            text = _sealed_text(rules, state, action, seat)
        else:
            text = rules.redact(state, action, seat, viewer)
        log.append(Move(seat, text))
    return log[::-1]


def with_digest(rules: Rules, past: Past, length: int, known: Known) -> Known:
    """``known``, with a hash of all that a spectator had seen when the prompt was asked."""
    for _ in since_prompt(rules, past):
        past, length = past[0], length - 1  # type: ignore[index]
    digest, earlier, count = known.digest.copy(), known.earlier, length - known.hashed
    # The sealed answers before a resignation are hashed as they were shown, which is sealed.
    moves = zip(log_of(rules, past, None, count), last_moves(past, count), strict=True)
    for hashed, (move, (state, _, action)) in enumerate(moves, known.hashed + 1):
        if move.action != str(Leave()):
            digest.update(ascii((move.seat, move.action)).encode())
        is_due = hashed >= (earlier[0] if earlier else 0) + _KEEP_EVERY
        if is_due and ends_prompt(rules, state, action):
            earlier = hashed, digest.copy(), earlier
    return known._replace(hashed=length, digest=digest, earlier=earlier)


def latest_effect(rules: Rules, past: Past, length: int) -> int:
    """The number of the last move of a seat that has taken effect, or else 0."""
    while past is not None:
        past, state, seat, action = past
        length -= 1
        if isinstance(action, Interruption) or (seat != CHANCE and len(rules.actors(state)) == 1):
            break
    return length


def is_outcome(seat: int, action: object) -> bool:
    """Whether this move is a roll or a deal."""
    return seat == CHANCE and not isinstance(action, Stop)


def _sealed_text(rules: Rules, state: object, action: object, seat: int) -> str:
    """What the others see of an answer that is not open yet.

    The rules' own blanking, such as ``give ?``, is kept where every answer reads the same under it.
    It must not depend on which answer was given.
    """
    answers = rules.legal_actions(state, seat)
    public, *others = {rules.redact(state, answer, seat, None) for answer in (action, *answers)}
    return public if not others and "?" in public else "?"
