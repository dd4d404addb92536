"""``Match``: the one immutable wrapper that plays any ``Rules``."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from types import EllipsisType
from typing import TYPE_CHECKING, Any, Generic, Literal, NoReturn, Self

import attrs

from boardrules.core.errors import BoardRulesError, IllegalAction, Violation
from boardrules.core.history import (
    Past,
    ends_prompt,
    log_of,
    moves_in,
    prompt_id,
    resignation_in,
    sealed_in,
    steps_since,
)
from boardrules.core.protocols import A, Chance, Rules, S, V, holds_unseen
from boardrules.core.reasons import SharedReason, listed, seat_name
from boardrules.core.referee import acting_seat, legal_action, read_action, unknown_seat
from boardrules.core.seeds import Stream
from boardrules.core.setup import Setup, tags_as_json
from boardrules.core.sides import after_resignation, sides_of
from boardrules.core.validation import as_int, is_null, shown
from boardrules.core.values import CHANCE, RESIGNATIONS, Move, Resignation, Result

if TYPE_CHECKING:
    from boardrules.display.values import Event, Pick, Prompt

_allocate = object.__new__


class Match(Generic[S, A, V]):
    """A game in progress: rules, state, history and the key of its chance.

    A match never changes; ``apply`` returns a new one. Get one from ``new`` or ``from_json``.
    Two matches are equal when their records are. The type parameters are the state, a seat's
    action and the view. Wherever ``seat`` can be left out, it means ``actors()[0]``.
    """

    __slots__ = (
        "_actors",
        "_counted",
        "_legal",
        "_length",
        "_outcomes",
        "_past",
        "_setup",
        "_state",
    )

    _actors: tuple[int, ...]
    _counted: tuple[int, int]  # a length of the history, and the prompt number at that point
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
        """Goes up with every move, except a sealed answer that leaves others awaited."""
        (length, prompt), past = self._counted, self._past  # plain play does not keep count
        for _ in range(self._length - length):
            past, state, _, action = past  # type: ignore[misc]
            prompt += ends_prompt(self.rules, state, action)
        self._counted = self._length, prompt
        return prompt

    @property
    def history(self) -> tuple[Move[Any], ...]:
        """Every move, chance included. It holds secrets: show a player ``log(seat)``."""
        return tuple(Move(seat, action) for _, seat, action in moves_in(self._past))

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
        if last := resignation_in(self._past):
            return after_resignation(self.rules, self._state, last.seat, last.action.reason)
        return self.rules.result(self._state)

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
        match._counted = self._counted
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
        while past is not None and past[2] == CHANCE and self._setup.stream is not None:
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
        past, state, actors = self._past, self._state, self._actors
        prompt, outcomes = self.prompt_number, self._outcomes
        for _ in range(self._length - length):
            past, state, seat, action = past  # type: ignore[misc]
            actors = self.rules.actors(state)
            prompt -= ends_prompt(self.rules, state, action)
            outcomes -= seat == CHANCE
        counts = {"_length": length, "_counted": (length, prompt), "_outcomes": outcomes}
        return self._with(_past=past, _state=state, _actors=actors, _legal=(), **counts)

    def retract(self, seat: int) -> Self:
        """The match without a seat's sealed answer, while others are awaited. Theirs stay."""
        mover, answers = self._any_seat(seat), sealed_in(self.rules, self._past)
        if all(by != mover for _, by, _ in answers):
            raise IllegalAction(SharedReason.NOTHING_TO_RETRACT(seat=mover))
        match = self.rewind(self._length - len(answers))
        for _, by, action in answers:
            match = match if by == mover else match.apply(action, by)
        return match

    def resign(self, seat: int, reason: Literal["resigned", "timeout"] = "resigned") -> Self:
        """The match that this seat ends, in or out of turn. Answers still sealed have no effect.

        Of the other sides, those with the highest sum of scores win.
        """
        if not isinstance(reason, str) or reason not in RESIGNATIONS:
            raise BoardRulesError(f"reason must be 'resigned' or 'timeout', not {shown(reason)}")
        mover = self._any_seat(seat)
        self._refuse_if_seeded_chance_is_due()
        past = (self._past, self._state, mover, Resignation(reason))
        return self._with(_past=past, _actors=(), _legal=(), _length=self._length + 1)

    def view(self, seat: int | None) -> V:
        """What ``seat`` may know; ``None`` is a spectator."""
        view = self.rules.view(self._state, self._viewer(seat))
        if not self._actors and resignation_in(self._past) and hasattr(view, "with_result"):
            view = view.with_result(self.result())
        return view

    def log(self, seat: int | None) -> tuple[Move[str], ...]:
        """The history as ``seat`` saw it, in notation, with ``?`` for what it may not know."""
        return tuple(log_of(self.rules, self._past, self._viewer(seat)))

    def events(self, seat: int | None, since: int = 0) -> tuple[Event, ...]:
        """What happened, as ``seat`` may know it, leaving out the first ``since`` moves."""
        from boardrules.display.events import events_of

        if (first := as_int(since)) is None or first < 0:
            raise BoardRulesError(f"since must be a number of moves, from 0, not {shown(since)}")
        steps = steps_since(self.rules, self._past, self._state, self._length, first)
        return events_of(self.rules, steps, self._viewer(seat))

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
        return preview_of(self.rules, self._state, action, mover, self._length)

    def prompt(self, seat: int | None) -> Prompt:
        """What ``seat`` is asked now; ``CHANCE`` is asked for hand-entered dice and cards."""
        from boardrules.display.events import prompt_of

        asked = CHANCE if as_int(seat) == CHANCE else self._viewer(seat)
        return prompt_of(self, asked, prompt_id(self.rules, self._past, self.prompt_number))

    def pick(self, seat: int | None, picked: Sequence[str] = ()) -> Pick[A]:
        """Where the clicks on these targets lead. Never raises, whatever it is given."""
        from boardrules.display.picking import pick_of

        return pick_of(self, seat, picked)

    def position(self) -> dict[str, Any] | None:
        """Plain data that ``position=`` takes, or ``None`` in mid-turn. It holds secrets."""
        write = getattr(self.rules, "to_position", None)
        return None if write is None or resignation_in(self._past) else write(self._state)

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
    ) -> str:
        """A picture of what ``seat`` sees (``None``: a spectator), with the players' ``names``.

        ``narrow`` lays it out for a phone.
        """
        from boardrules.display.pictures import picture, scene_of

        return picture(
            self, seat, scene_of(self, _recent_events(self, seat), names, language, narrow)
        )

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

    def _any_seat(self, seat: object) -> int:
        players = self.rules.players
        if as_int(seat) == CHANCE or seat is ...:
            raise unknown_seat(seat, players)
        return acting_seat(seat, players, tuple(range(players)) if self._actors else ())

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
            return at == prompt_id(self.rules, self._past, self.prompt_number)
        return as_int(at) == self.prompt_number or is_null(at)


def first_match(setup: Setup, state: object, outcomes: int = 0) -> Any:
    """A match without a history."""
    match = _allocate(Match)
    match._setup, match._state, match._actors = setup, state, setup.rules.actors(state)
    match._past, match._length, match._outcomes = None, 0, outcomes
    match._counted, match._legal = (0, 0), ()
    match._resolve_chance()
    return match


def _is_due_again(rules: Rules, stream: Stream, number: int, state: object) -> bool:
    """Whether this outcome is known from before an undo, and was for the same dice or cards."""
    if number >= len(stream.known):
        return False
    earlier = stream.known[number][0]
    return earlier == state or rules.chance(earlier) == rules.chance(state)


def _recent_events(match: Match, seat: int | None) -> tuple[Event, ...]:
    """The events since the last move of a seat that has taken effect, that move included."""
    past, number = match._past, match._length
    while past is not None:
        past, state, mover, action = past
        number -= 1
        if type(action) is Resignation or (mover != CHANCE and len(match.rules.actors(state)) == 1):
            break
    return tuple(event for event in match.events(seat, number) if event.code != "answered")


def _unpickled(setup: Setup, moves: Iterable[Move[Any]]) -> Match:
    """Rebuild a match by making its moves again."""
    match: Match = first_match(attrs.evolve(setup, stream=None), setup.first_state())
    for move in moves:
        if isinstance(move.action, Resignation):
            match = match.resign(move.seat, move.action.reason)  # type: ignore[arg-type]
        else:
            match = match.apply(move.action, move.seat)
    return match._with(_setup=setup, _outcomes=sum(move.seat == CHANCE for move in match.history))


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
    moves = moves_in(match._past)
    known = tuple([(state, action) for state, seat, action in moves if seat == CHANCE])
    stream = None if stream is None else Stream(stream.key, known)
    setup = attrs.evolve(match._setup, chance="manual" if stream is None else "auto", stream=stream)
    changed = match._with(_setup=setup, _outcomes=len(known))
    changed._resolve_chance()
    return changed


def in_state(match: Match[S, A, V], state: S) -> Match[S, A, V]:
    """A match for searching from a sampled state. It has no history, so it has no true record."""
    moved: Match[S, A, V] = first_match(match._setup, state, match._outcomes)
    return moved
