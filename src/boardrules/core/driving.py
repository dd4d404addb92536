"""What the tools do to a match from within: change its chance, or make many moves at once."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

import attrs

from boardrules.core.errors import BoardRulesError, IllegalAction
from boardrules.core.logs import moves_in
from boardrules.core.match import Match, first_match, settled
from boardrules.core.protocols import A, S, V, holds_unseen
from boardrules.core.referee import admit_action
from boardrules.core.seeds import Stream
from boardrules.core.values import CHANCE, Move

if TYPE_CHECKING:
    from random import Random

Seated: TypeAlias = "tuple[Callable[[Any, Any, Any, Random], object], bool, Random]"
"""A seat's bot, whether it needs a view, and its generator."""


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
    match = match._but(_setup=setup, _outcomes=len(known))
    changed: Match[S, A, V] = settled(
        match, match._state, match._actors, match._past, match._length
    )
    return changed


def in_state(match: Match[S, A, V], state: S) -> Match[S, A, V]:
    """A match for searching from a sampled state. It has no history, so it has no true record."""
    moved: Match[S, A, V] = first_match(match._setup, state, match._outcomes)
    return moved


def after_moves(match: Match[S, A, V], moves: Iterable[Move[str]]) -> tuple[Match[S, A, V], int]:
    """A match with hand-entered chance after these moves, and how many of them were made.

    It checks each as ``apply`` does, but builds no match in between. It stops at the first move
    that is refused, and ``apply`` can then say why.
    """
    rules, state, past = match.rules, match._state, match._past
    actors, made = match._actors, 0
    try:
        for move in moves:
            if (seat := move.seat) not in actors:
                break
            action = admit_action(rules, state, move.action, seat)
            after = rules.apply_unchecked(state, action, seat)
            following = rules.actors(after)
            past = (past, state, seat, action)
            state, actors = after, following
            made += 1
    except BoardRulesError:
        pass
    return settled(match, state, actors, past, match._length + made), made


class BotFailed(Exception):
    """The bot to act in ``match`` has raised ``error``, or given ``answer``, which is refused."""

    def __init__(self, match: Match, error: Exception, *answer: object) -> None:
        self.match, self.error, self.answer = match, error, answer


def played_by(match: Match, seats: Sequence[Seated], most: int) -> tuple[Match, int]:
    """A seeded match once bots have ended it or made ``most`` decisions, and how many they made.

    It checks each move as ``apply`` does, but builds a match only where chance is due.
    """
    rules, made = match.rules, 0
    view_of, legal_in, after = rules.view, rules.legal_actions, rules.apply_unchecked
    while (actors := match._actors) and made < most:
        state, past, length = match._state, match._past, match._length
        while actors and (seat := actors[0]) != CHANCE and made < most:
            bot, looks, rng = seats[seat]
            view = view_of(state, seat) if looks else None
            actions = legal_in(state, seat)
            try:
                action = bot(view, actions, rules, rng)
            except Exception as error:
                match = settled(match, state, actors, past, length)
                raise BotFailed(match, error) from None
            try:
                for legal in actions:
                    if legal is action:
                        break
                else:
                    action = admit_action(rules, state, action, seat)
                following = after(state, action, seat)
            except IllegalAction as error:
                match = settled(match, state, actors, past, length)
                raise BotFailed(match, error, action) from None
            past = (past, state, seat, action)
            state, actors = following, rules.actors(following)
            length += 1
            made += 1
        match = settled(match, state, actors, past, length)
    return match, made
