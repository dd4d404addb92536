"""Refusals and errors."""

from collections.abc import Iterable
from typing import Any, Final

import attrs

_LONGEST_PROBLEM: Final = 500
_LONGEST_MESSAGE: Final = 4000


@attrs.frozen
class Violation:
    """Why a move is refused.

    ``code`` is stable, ``message`` is English, and ``details`` holds the JSON-ready values that
    the message was made from, so that it can be translated.
    """

    code: str
    message: str
    details: dict[str, Any] = attrs.field(factory=dict, hash=False)

    def __str__(self) -> str:
        return self.message


class BoardRulesError(ValueError):
    """Base class of every error that boardrules raises for bad input."""

    def __str__(self) -> str:
        return _cut(super().__str__(), _LONGEST_MESSAGE)


class IllegalAction(BoardRulesError):
    """A move was refused; ``violation`` says why."""

    violation: Violation

    def __init__(self, violation: Violation) -> None:
        # Pickle rebuilds an exception from its arguments, so they must be the constructor's.
        super().__init__(violation)
        self.violation = violation


def setup_problem(
    cause: str | Violation, field: str | None = None, code: str = "bad_setup"
) -> Violation:
    """One of the ``violations`` of an ``InvalidSetup``. A user's game may give a bare sentence."""
    field = _cut(field, _LONGEST_PROBLEM) if isinstance(field, str) else field
    details = {"cause": None} if isinstance(cause, str) else {"cause": cause.code, **cause.details}
    return Violation(code, _cut(str(cause), _LONGEST_PROBLEM), {**details, "field": field})


def _cut(text: str, most: int) -> str:
    """A text that repeats a user's input, kept short."""
    return text if len(text) <= most else f"{text[: most // 2]}…{text[-most // 2 + 1 :]}"


class InvalidSetup(BoardRulesError):
    """A game cannot start as asked; ``problems`` lists what is wrong, up to 50 things.

    ``violations`` has the same problems as values. In each, ``details["field"]`` is the option or
    argument at fault, or ``None`` if no single one is. ``details["cause"]`` is the code of its
    sentence, whose fields are the other details.
    """

    problems: tuple[str, ...]
    violations: tuple[Violation, ...]

    def __init__(self, problems: Iterable[str | Violation]) -> None:
        self.violations = tuple(
            each if "field" in getattr(each, "details", ()) else setup_problem(each)  # type: ignore[misc]
            for each in problems
        )
        self.problems = tuple(violation.message for violation in self.violations)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return _cut("; ".join(self.problems), _LONGEST_MESSAGE)


class InvalidRecord(BoardRulesError):
    """A record cannot be loaded; the message names the field or the move.

    For an illegal move, ``move`` is its number, counting from 1, and ``violation`` says why.
    """

    move: int | None
    violation: Violation | None

    def __init__(
        self, message: str, move: int | None = None, violation: Violation | None = None
    ) -> None:
        super().__init__(message)
        self.move = move
        self.violation = violation
