"""What a seat is asked now."""

from boardrules.core.match import Match
from boardrules.core.plugins import spec_of
from boardrules.core.values import CHANCE
from boardrules.display.events import outcome
from boardrules.display.speaker import Speaker
from boardrules.display.told import Fact, Prompt


def prompt_of(game: Match, seat: int | None, prompt_id: str) -> Prompt:
    """The prompt of a seat, of chance or of a spectator."""
    speaker = Speaker(spec_of(game.rules))
    code, details = _asked(game, seat, speaker)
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
