"""From a match to its events and prompts, in the game's own words or in plain ones."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from boardrules.core.history import Step
from boardrules.core.match import Match
from boardrules.core.parts import Fact
from boardrules.core.plugins import spec_of
from boardrules.core.protocols import Rules
from boardrules.core.values import CHANCE, Interruption, Result
from boardrules.display.speaker import Speaker
from boardrules.display.values import Event, Prompt


def events_of(game: Match, steps: Sequence[Step], viewer: int | None) -> tuple[Event, ...]:
    """What the latest moves of a match made known to ``viewer``."""
    speaker = Speaker(spec_of(game.rules))
    tell = getattr(speaker.spec.events, "events", None)
    facts = [(f, step.number) for step in steps for f in _facts(game.rules, tell, step, viewer)]
    if steps and game.is_terminal():
        facts.append((("game_over", outcome(game.result())), steps[-1].number))
    return tuple(_event(speaker, fact, number) for fact, number in facts)


def preview_of(game: Match, action: object, seat: int, number: int) -> tuple[Event, ...]:
    """What a legal move would do. Only its game can tell how much of that its maker may know."""
    speaker = Speaker(spec_of(game.rules))
    foretell = getattr(speaker.spec.events, "preview", None)
    facts = [] if foretell is None else [*foretell(game.rules, game.state, action, seat)]
    if game.left and facts and facts[-1][0] == "game_over":  # the rules do not know who has left
        facts[-1] = "game_over", outcome(game.apply(action, seat).result())
    return tuple(_event(speaker, fact, number) for fact in facts or [_moved(seat, str(action))])


def foreseen(
    tell: Callable[..., Iterable[Fact]], rules: Rules, state: object, action: object, seat: int
) -> Iterator[Fact]:
    """The preview of a move that turns up no secret: its events, as ``tell`` gives them."""
    after = rules.apply_unchecked(state, action, seat)
    yield from tell(rules, state, action, seat, after, seat)
    if not rules.actors(after):
        yield "game_over", outcome(rules.result(after))


def outcome(result: Result | None) -> dict[str, Any]:
    """The details of the end."""
    return {"winners": [*result.winners], "reason": result.reason} if result else {}


def _facts(rules: Rules, tell: Any, step: Step, viewer: int | None) -> Iterator[Fact]:
    before, seat, action = step.move
    if isinstance(action, Interruption):
        yield str(action).strip("()"), {"seat": None if seat == CHANCE else seat}
        return
    if step.is_awaiting or step.earlier_answers:
        yield "answered", {"seat": seat}
    if step.is_awaiting:
        return
    facts: Sequence[Fact] = (
        () if tell is None else [*tell(rules, before, action, seat, step.after, viewer)]
    )
    moves = sorted([*step.earlier_answers, step.move], key=lambda move: move[1])
    yield from facts or [
        _moved(by, rules.redact(state, act, by, viewer)) for state, by, act in moves
    ]


def _moved(seat: int, notation: str) -> Fact:
    return "moved", {"seat": seat, "action": notation}


def _event(speaker: Speaker, fact: Fact, number: int) -> Event:
    code, details = fact
    return Event(code, speaker.code("event", code, details) or code, details, number)


def prompt_of(game: Match, seat: int | None, prompt_id: str) -> Prompt:
    """The prompt of a seat, of chance or of a spectator."""
    speaker = Speaker(spec_of(game.rules))
    return as_prompt(speaker, _asked(game, seat, speaker), prompt_id)


def as_prompt(speaker: Speaker, fact: Fact, prompt_id: str) -> Prompt:
    """A prompt's code and details, with their message."""
    code, details = fact
    return Prompt(code, speaker.code("prompt", code, details) or code, details, prompt_id)


def _asked(game: Match, seat: int | None, speaker: Speaker) -> Fact:
    if game.is_terminal():
        return "over", outcome(game.result())
    if seat not in game.actors():
        return "waiting", {"seats": [*game.actors()]}
    if seat == CHANCE:
        return "chance", {"due": str(game.pending_chance())}
    if (prompts := speaker.spec.prompts) is None:
        return "your_turn", {}
    fact: Fact = prompts.prompt(game.rules, game.view(seat), game.legal_actions(seat))
    return fact
