"""``Match``: the one immutable wrapper that plays any ``Rules``."""

from __future__ import annotations

from collections.abc import Sequence
from types import EllipsisType
from typing import TYPE_CHECKING, Any, Final, Generic, Literal, NoReturn, Self, TypeVar

import attrs

from boardrules.core.errors import BoardRulesError, IllegalAction, Violation
from boardrules.core.history import (
    Known,
    Past,
    ends_prompt,
    is_outcome,
    last_moves,
    latest_effect,
    log_of,
    since_prompt,
    steps_since,
    with_digest,
)
from boardrules.core.protocols import A, Chance, Rules, S, V, holds_unseen
from boardrules.core.reasons import SharedReason, listed, seat_name
from boardrules.core.referee import acting_seat, legal_action, read_action, unknown_seat
from boardrules.core.seeds import Stream
from boardrules.core.setup import Setup, tags_as_json
from boardrules.core.standings import result_of, sides_of, sides_staying, standings_of
from boardrules.core.validation import as_int, is_null, shown
from boardrules.core.values import (
    CHANCE,
    RESIGNATIONS,
    Interruption,
    Leave,
    Move,
    Resignation,
    Result,
    Stop,
)

if TYPE_CHECKING:
    from boardrules.display.values import Event, Pick, Prompt

_M = TypeVar("_M", bound="Match")

_allocate = object.__new__
_NOTHING_KNOWN: Final = Known()


class Match(Generic[S, A, V]):
    """A game in progress: rules, state, history and the key of its chance.

    A match never changes; ``apply`` returns a new one. Get one from ``new`` or ``from_json``.
    Two matches are equal when their records are. The type parameters are the state, a seat's
    action and the view. Wherever ``seat`` can be left out, it means ``actors()[0]``.
    """

    __slots__ = (
        "_actors",
        "_known",
        "_legal",
        "_length",
        "_outcomes",
        "_past",
        "_setup",
        "_state",
    )

    _actors: tuple[int, ...]
    _known: Known  # grows when it is asked for, so plain play pays nothing
    _legal: tuple[A, ...]  # the first actor's actions, once they were asked for
    _length: int  # of the history
    _outcomes: int  # how many outcomes the stream has given
    _past: Past
    _setup: Setup
    _state: S

    def __init__(self, *_: NoReturn, **__: NoReturn) -> None:
        raise TypeError("get a Match from boardrules.new() or boardrules.from_json()")

    @property
    def state(self) -> S:
        """The frozen state, secrets included."""
        return self._state

    @property
    def rules(self) -> Rules[S, A, V]:
        """The rules, with their options."""
        return self._setup.rules

    @property
    def prompt_number(self) -> int:
        """Goes up with every move, except a sealed answer or a leaving after which play goes on."""
        known, rules, last = self._known, self.rules, self._past
        if known.counted < self._length:
            moves = last_moves(last, self._length - known.counted)
            more = sum([ends_prompt(rules, state, action) for state, _, action in moves])
            known = self._known = known._replace(counted=self._length, prompts=known.prompts + more)
        ended_early = not self._actors and last and not ends_prompt(rules, last[1], last[3])
        return known.prompts + bool(ended_early)

    @property
    def history(self) -> tuple[Move[Any], ...]:
        """Every move, chance included. It holds secrets: show a player ``log(seat)``."""
        history = self._known.history
        if len(history) < self._length:
            moves = last_moves(self._past, self._length - len(history))
            history += tuple([Move(seat, action) for _, seat, action in moves])
            self._known = self._known._replace(history=history)
        return history

    @property
    def left(self) -> tuple[int, ...]:
        """The seats whose players have left, in the order in which they went."""
        return self._setup.left

    @property
    def tags(self) -> dict[str, Any]:
        """A copy of what ``tagged`` was given."""
        import json  # plain play does without it

        tags: dict[str, Any] = json.loads(self._setup.tags)
        return tags

    def tagged(self, /, **tags: object) -> Self:
        """The same match with these tags added or replaced. Its record keeps them.

        Tags are JSON-ready data, 64 kB in all. ``names`` has a string per seat.
        """
        setup = attrs.evolve(
            self._setup, tags=tags_as_json({**self.tags, **tags}, self.rules.players)
        )
        return self._with(_setup=setup)

    def actors(self) -> tuple[int, ...]:
        """The seats that may act; ``(CHANCE,)`` while hand-entered chance is due."""
        return self._actors

    def is_terminal(self) -> bool:
        """Whether the game is over."""
        return not self._actors

    def scores(self) -> tuple[int, ...]:
        """One score per seat, as things stand."""
        return self.rules.scores(self._state)

    def result(self) -> Result | None:
        """The winners and the reason, or ``None`` while the game goes on."""
        return result_of(self.rules, self._state, self._setup.left, self._cut_short_by())

    def standings(self) -> tuple[tuple[int, ...], ...]:
        """The places, best first, each a tuple of the seats that share it.

        Partners share a place. Once the game is over, its winners are the first place. Seats that
        have left come last.
        """
        return standings_of(self.rules, self._state, self._setup.left, self._cut_short_by())

    def teams(self) -> tuple[tuple[int, ...], ...]:
        """Each side's seats: ``((0, 2), (1, 3))``, or ``((0,), (1,))`` without partners."""
        return sides_of(self.rules)

    def pending_chance(self) -> Chance | None:
        """The dice or cards that are due, or ``None``. A pile is for the referee's eyes only."""
        return self.rules.chance(self._state) if self._actors == (CHANCE,) else None

    def legal_actions(self, seat: int | EllipsisType | None = ...) -> tuple[A, ...]:
        """What ``seat`` may do, in a stable order; empty unless it is a seat that is to act."""
        actors = self._actors
        if not actors or (first := actors[0]) == CHANCE:
            return ()
        if seat is ... or (seat := as_int(seat)) == first:
            legal = self._legal = self._legal or self._setup.rules.legal_actions(self._state, first)
            return legal
        if seat is None or seat not in actors:
            return ()
        return self.rules.legal_actions(self._state, seat)

    def check(
        self, action: object, seat: int | EllipsisType | None = ..., *, at: int | str | None = None
    ) -> Violation | None:
        """Why ``apply`` would refuse this move, or ``None``. Never raises, whatever it is given."""
        rules, state = self._setup.rules, self._state
        try:
            mover = self._mover(seat, at)
            action = read_action(rules, state, action, mover)
            return None if mover == CHANCE else rules.check(state, action, mover)
        except IllegalAction as error:
            return error.violation

    def apply(
        self, action: object, seat: int | EllipsisType | None = ..., *, at: int | str | None = None
    ) -> Self:
        """The match after a move: an action, its notation or its data.

        Raises ``IllegalAction`` for an illegal move, or if ``at`` is given and is neither the
        ``prompt_number`` nor the prompt's ``id``.
        """
        # What `legal_actions` has just returned needs no check, which halves the time of a move.
        for legal in self._legal if seat is ... and at is None else ():
            if legal is action:
                mover = self._actors[0]
                break
        else:
            mover = self._mover(seat, at)
            action = legal_action(self._setup.rules, self._state, action, mover)
        rules = self._setup.rules
        match: Self = _allocate(Match)  # type: ignore[assignment]
        match._setup = self._setup
        match._known = self._known
        match._outcomes = self._outcomes
        match._past = (self._past, self._state, mover, action)
        match._length = self._length + 1
        match._legal = ()
        match._state = state = rules.apply_unchecked(self._state, action, mover)
        match._actors = actors = rules.actors(state)
        if CHANCE in actors:
            match._resolve_chance()
        return match

    def undo(self) -> Self:
        """The match before the last ``apply``. Dice or cards that are due again fall the same."""
        past, length = self._past, self._length - 1
        while past is not None and is_outcome(past[2], past[3]) and self._setup.stream is not None:
            past, length = past[0], length - 1
        if past is None:
            raise BoardRulesError("there is no move to undo: the match is at its start")
        return self.rewind(length)

    def rewind(self, n: int) -> Self:
        """The match after the first ``n`` moves of its history, with the same chance and tags.

        Where seeded chance is due there, it stands at ``(CHANCE,)`` and is only for looking at.
        """
        length = as_int(n)
        if length is None or not 0 <= length <= self._length:
            raise BoardRulesError(f"rewind takes 0 to {self._length} moves, not {shown(n)}")
        past, state, actors, known = self._past, self._state, self._actors, self._known
        prompts, outcomes, left = known.prompts, self._outcomes, self._setup.left
        for number in reversed(range(length, self._length)):
            past, state, seat, action = past  # type: ignore[misc]
            actors = self.rules.actors(state)
            prompts -= number < known.counted and ends_prompt(self.rules, state, action)
            outcomes -= is_outcome(seat, action)
            left = left[:-1] if isinstance(action, Leave) else left
        digest = known.hash_within(length)
        return self._with(
            _setup=self._setup if left == self.left else attrs.evolve(self._setup, left=left),
            _known=Known(known.history[:length], min(known.counted, length), prompts, *digest),
            _past=past,
            _length=length,
            _outcomes=outcomes,
            _state=state,
            _actors=actors,
            _legal=(),
        )

    def retract(self, seat: int) -> Self:
        """The match without a seat's sealed answer, while others are awaited. Theirs stay."""
        mover, moves = self._any_seat(seat), since_prompt(self.rules, self._past)
        kept = [(by, action) for _, by, action in moves if by != mover or type(action) is Leave]
        if len(kept) == len(moves):
            raise IllegalAction(SharedReason.NOTHING_TO_RETRACT(seat=mover))
        match = self.rewind(self._length - len(moves))
        for by, action in kept:
            match = after_move(match, by, action)
        return match

    def resign(self, seat: int, reason: Literal["resigned", "timeout"] = "resigned") -> Self:
        """The match that this seat ends for all, in or out of turn.

        Of the other sides, those that stand highest win. Answers that are still sealed have no
        effect.
        """
        if not isinstance(reason, str) or reason not in RESIGNATIONS:
            raise BoardRulesError(f"reason must be 'resigned' or 'timeout', not {shown(reason)}")
        return self._interrupted(self._staying_seat(seat), Resignation(reason), ends=True)

    def stop(self, seat: int | None = None) -> Self:
        """The match ended as it stands, with the reason ``stopped``. The first place wins.

        ``seat`` says who has stopped it, which changes no place.
        """
        if not self._actors:
            raise IllegalAction(SharedReason.GAME_OVER())
        mover = CHANCE if is_null(seat) else self._staying_seat(seat)
        return self._interrupted(mover, Stop(), ends=True)

    def leave(self, seat: int) -> Self:
        """The match after this seat's player has gone, in or out of turn. The others play on.

        The seat is still asked for its moves, which ``bots.choose`` can make, but it cannot win.
        Once all who stay are of one side they win at once, with the reason ``others_left``.
        """
        mover = self._staying_seat(seat)
        left = (*self.left, mover)
        match = self._interrupted(mover, Leave(), ends=sides_staying(self.rules, left) < 2)
        return match._with(_setup=attrs.evolve(self._setup, left=left))

    def view(self, seat: int | None) -> V:
        """What ``seat`` may know; ``None`` is a spectator."""
        view = self.rules.view(self._state, self._viewer(seat))
        if (
            not self._actors
            and (self.left or self._cut_short_by())
            and hasattr(view, "with_result")
        ):
            view = view.with_result(self.result())
        return view

    def log(self, seat: int | None, since: int = 0) -> tuple[Move[str], ...]:
        """The history as ``seat`` saw it, in notation, with ``?`` for what it may not know.

        It leaves out the first ``since`` moves.
        """
        count = self._length - _read_since(since)
        return tuple(log_of(self.rules, self._past, self._viewer(seat), count))

    def events(self, seat: int | None, since: int = 0) -> tuple[Event, ...]:
        """What happened, as ``seat`` may know it, leaving out the first ``since`` moves."""
        from boardrules.display.events import events_of

        steps = steps_since(self.rules, self._past, self._state, self._length, _read_since(since))
        return events_of(self, steps, self._viewer(seat))

    def preview(self, action: object, seat: int | EllipsisType | None = ...) -> tuple[Event, ...]:
        """The events that a move would cause, as far as its maker can know; or ``IllegalAction``.

        It stops before chance, shows no card that the move would turn up, and tells a sealed
        answer's own effect only.
        """
        from boardrules.display.events import preview_of

        mover = self._mover(seat, None)
        action = legal_action(self.rules, self._state, action, mover)
        if mover == CHANCE:  # whoever enters it knows it
            return self.apply(action).events(None, self._length)
        return preview_of(self, action, mover, self._length)

    def prompt(self, seat: int | None) -> Prompt:
        """What ``seat`` is asked now; ``CHANCE`` is asked for hand-entered dice and cards."""
        from boardrules.display.events import prompt_of

        asked = CHANCE if as_int(seat) == CHANCE else self._viewer(seat)
        return prompt_of(self, asked, self._prompt_id())

    def pick(self, seat: int | None, picked: Sequence[str] = ()) -> Pick[A]:
        """Where the clicks on these targets lead. Never raises, whatever it is given."""
        from boardrules.display.picking import pick_of

        return pick_of(self, seat, picked, self._prompt_id)

    def clicks(self, action: object, seat: int | EllipsisType | None = ...) -> tuple[str, ...]:
        """The ids that ``pick`` turns into this move, to mark a hint; or ``IllegalAction``."""
        from boardrules.display.picking import clicks_of

        if (mover := self._mover(seat, None)) == CHANCE:
            raise unknown_seat(CHANCE, self.rules.players)
        return clicks_of(self, mover, legal_action(self.rules, self._state, action, mover))

    def position(self) -> dict[str, Any] | None:
        """Plain data that ``position=`` takes, or ``None`` in mid-turn. It holds secrets."""
        write = getattr(self.rules, "to_position", None)
        return None if write is None or self._cut_short_by() else write(self._state)

    def to_json(self) -> str:
        """The record: options and every move, but not the key. It holds secrets."""
        from boardrules.core import records  # plain play does without it

        return records.write(self._setup, self.history)

    def to_svg(
        self,
        seat: int | None = None,
        *,
        names: Sequence[str] | None = None,
        language: str = "en",
        narrow: bool = False,
        past: bool = False,
    ) -> str:
        """A picture of what ``seat`` sees (``None``: a spectator), with the players' ``names``.

        ``narrow`` lays it out for a phone. With ``past``, as in a replay, it asks nobody to move.
        """
        from boardrules.display.pictures import picture, scene_of

        recent = self.events(seat, latest_effect(self.rules, self._past, self._length))
        return picture(self, seat, scene_of(self, recent, names, language, narrow, past))

    def _repr_svg_(self) -> str:
        return self.to_svg()

    def __repr__(self) -> str:
        waiting = listed([seat_name(seat) for seat in self._actors], "and")
        standing = f"waiting for {waiting}" if self._actors else "over"
        return f"<Match of {self.rules.name} at prompt {self.prompt_number}, {standing}>"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Match):
            return NotImplemented
        return self._setup == other._setup and self.history == other.history

    def __hash__(self) -> int:
        return hash((self._state, self._length))

    def __reduce__(self) -> tuple[object, ...]:
        return _unpickled, (self._setup, self.history)

    def __deepcopy__(self, _: object) -> Self:
        return self

    def _mover(self, seat: object, at: object) -> int:
        """The seat that makes a move; raises ``IllegalAction`` if it may not move now."""
        if at is not None and not self._is_now(at):
            stale = SharedReason.STALE_MOVE(given=shown(at), current=self.prompt_number)
            raise IllegalAction(stale)
        mover = acting_seat(seat, self._setup.rules.players, self._actors)
        if mover == CHANCE:
            self._refuse_if_seeded_chance_is_due()
        return mover

    def _resolve_chance(self) -> None:
        """Roll or deal whatever the seed decides now. Only a match that is being built does so."""
        rules, stream = self._setup.rules, self._setup.stream
        while stream is not None and CHANCE in self._actors:
            state, number = self._state, self._outcomes
            if stream.known and _is_due_again(rules, stream, number, state):
                outcome = stream.known[number][1]
            else:
                event = rules.chance(state)
                outcome = event.pick(stream.case(number, event.cases))
            self._past = (self._past, state, CHANCE, outcome)
            self._state = state = rules.apply_unchecked(state, outcome, CHANCE)
            self._actors = rules.actors(state)
            self._length += 1
            self._outcomes = number + 1

    def _interrupted(self, seat: int, action: Interruption, *, ends: bool) -> Self:
        self._refuse_if_seeded_chance_is_due()
        past, actors = (self._past, self._state, seat, action), () if ends else self._actors
        return self._with(_past=past, _length=self._length + 1, _actors=actors, _legal=())

    def _cut_short_by(self) -> Move[Any] | None:
        """The resignation, stop or leaving that has ended the game, if one has."""
        last = self._past
        if self._actors or last is None or not isinstance(last[3], Interruption):
            return None
        return Move(last[2], last[3])

    def _prompt_id(self) -> str:
        number = self.prompt_number
        self._known = known = with_digest(self.rules, self._past, self._length, self._known)
        return f"{number}-{known.digest.hexdigest()}"

    def _any_seat(self, seat: object) -> int:
        players = self.rules.players
        if as_int(seat) == CHANCE or seat is ...:
            raise unknown_seat(seat, players)
        return acting_seat(seat, players, tuple(range(players)) if self._actors else ())

    def _staying_seat(self, seat: object) -> int:
        if (mover := self._any_seat(seat)) in self.left:
            raise IllegalAction(SharedReason.ALREADY_LEFT(seat=mover))
        return mover

    def _refuse_if_seeded_chance_is_due(self) -> None:
        if self._actors[0] == CHANCE and self._setup.stream is not None:
            raise IllegalAction(SharedReason.ONLY_FOR_LOOKING())

    def _with(self, **changes: object) -> Self:
        """A copy with these slots changed. Chance that is due stays due."""
        match = _allocate(type(self))
        for slot in self.__slots__:
            setattr(match, slot, changes.get(slot, getattr(self, slot)))
        return match

    def _viewer(self, seat: object) -> int | None:
        viewer = as_int(seat)
        if not is_null(seat) and viewer not in range(self.rules.players):
            raise unknown_seat(seat, self.rules.players)
        return viewer

    def _is_now(self, at: object) -> bool:
        if isinstance(at, str):
            return at == self._prompt_id()
        return as_int(at) == self.prompt_number or is_null(at)


def first_match(setup: Setup, state: object, outcomes: int = 0) -> Any:
    """A match without a history."""
    match = _allocate(Match)
    match._setup, match._state, match._actors = setup, state, setup.rules.actors(state)
    match._past, match._length, match._outcomes = None, 0, outcomes
    match._known, match._legal = _NOTHING_KNOWN, ()
    match._resolve_chance()
    return match


def _read_since(since: object) -> int:
    if (first := as_int(since)) is None or first < 0:
        raise BoardRulesError(f"since must be a number of moves, from 0, not {shown(since)}")
    return first


def _is_due_again(rules: Rules, stream: Stream, number: int, state: object) -> bool:
    """Whether this outcome is known from before an undo, and was for the same dice or cards."""
    if number >= len(stream.known):
        return False
    earlier = stream.known[number][0]
    return earlier == state or rules.chance(earlier) == rules.chance(state)


def after_move(match: _M, seat: int, action: object) -> _M:
    """The match after any move of a history, also one that is no move of the game."""
    match action:
        case Resignation():  # a stored record may hold one by a seat that had left
            return match._interrupted(match._any_seat(seat), action, ends=True)
        case Stop():
            return match.stop(None if seat == CHANCE else seat)
        case Leave():
            return match.leave(seat)
    try:
        return match.apply(action, seat)
    except IllegalAction:
        rules = match.rules
        if match.actors() != (seat,) or seat == CHANCE or not hasattr(rules, "stored_moves"):
            raise
        stored = rules.stored_moves(match.state, seat)
        if (action := read_action(rules, match.state, action, seat)) not in stored:
            raise
    return match._with(_legal=(action,)).apply(action)


def _unpickled(setup: Setup, moves: Sequence[Move[Any]]) -> Match:
    """Rebuild a match by making its moves again."""
    match: Match = first_match(attrs.evolve(setup, stream=None, left=()), setup.first_state())
    for move in moves:
        match = after_move(match, move.seat, move.action)
    return match._with(_setup=setup, _outcomes=sum(is_outcome(m.seat, m.action) for m in moves))


def length_of(match: Match) -> int:
    """The number of moves in the history, which need not be built for that."""
    return match._length


def gone_from(match: Match) -> tuple[str | None, ...]:
    """For each seat ``left``, ``resigned``, ``timeout`` or ``stopped``, if its player did that."""
    gone = dict.fromkeys(match.left, "left")
    if last := match._cut_short_by():
        gone[last.seat] = str(last.action).strip("()")
    return tuple(map(gone.get, range(match.rules.players)))


def first_unseen(match: Match) -> int | None:
    """After how many moves a card was in play that nobody had named, if one ever was."""
    rules, past, number = match.rules, match._past, match._length
    first = number if holds_unseen(rules, match._state) else None
    while past is not None:
        past, state, _, _ = past
        number -= 1
        first = number if holds_unseen(rules, state) else first
    return first


def with_chance(match: Match[S, A, V], stream: Stream | None) -> Match[S, A, V]:
    """The same match, going on with the chance of ``stream``, or by hand if there is none."""
    moves = last_moves(match._past, match._length)
    known = tuple([(state, action) for state, seat, action in moves if is_outcome(seat, action)])
    stream = None if stream is None else Stream(stream.key, known)
    setup = attrs.evolve(match._setup, chance="manual" if stream is None else "auto", stream=stream)
    changed = match._with(_setup=setup, _outcomes=len(known))
    changed._resolve_chance()
    return changed


def in_state(match: Match[S, A, V], state: S) -> Match[S, A, V]:
    """A match for searching from a sampled state. It has no history, so it has no true record."""
    moved: Match[S, A, V] = first_match(match._setup, state, match._outcomes)
    return moved
