"""Sealed choices: a tuple with each seat's answer, or ``None`` where it is still awaited."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from random import Random

_T = TypeVar("_T")


def answered(answers: tuple[object, ...]) -> tuple[int, ...]:
    """The seats that have answered, which everyone may know."""
    return tuple([seat for seat, answer in enumerate(answers) if answer is not None])


def own_answer(answers: tuple[_T | None, ...], seat: int | None) -> _T | None:
    """The one answer that ``seat`` may know."""
    return answers[seat] if answers and seat is not None else None


def guess_answers(
    choices: Sequence[Sequence[_T]],
    given: tuple[int, ...],
    viewer: int | None,
    own: _T | None,
    rng: Random,
) -> tuple[_T | None, ...]:
    """Answers that fit what ``viewer`` knows: its own, and any choice for the others given."""
    return tuple(
        own if seat == viewer else rng.choice(options) if seat in given else None
        for seat, options in enumerate(choices)
    )
