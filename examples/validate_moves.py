"""The heart of a game server: one function from a client's request to the reply."""

import secrets
from typing import Any

import boardrules


def handle(
    stored: str, secret_seed: int, seat: int, request: dict[str, Any]
) -> tuple[str, dict[str, Any]]:
    """Gives the record to store and the reply. ``seat`` comes from the login, not the request."""
    game = boardrules.from_json(stored, seed=secret_seed)
    move, prompt = request.get("move"), request.get("prompt")
    # `at=None` would skip the check, so a prompt that is null or missing counts as a stale one.
    if violation := game.check(move, seat, at=-1 if prompt is None else prompt):
        return stored, {"refused": boardrules.to_data(violation)}
    game = game.apply(move, seat)
    return game.to_json(), {
        "view": boardrules.to_data(game.view(seat)),
        "actions": boardrules.to_data(game.legal_actions(seat)),
        "prompt": game.prompt_number,
    }


def main() -> None:
    secret_seed = secrets.randbits(128)
    stored = boardrules.new("qwixx", seed=secret_seed).to_json()
    for seat, request in [
        (1, {"move": "pink 5", "prompt": 1}),
        (1, {"move": "pass", "prompt": 1}),
        (1, {"move": "pass", "prompt": 1}),  # sent twice
        (0, {"move": {"notation": "pass"}, "prompt": 1}),
        (0, {"move": "pass", "prompt": 1}),  # sent twice, and would now cost a penalty
    ]:
        stored, reply = handle(stored, secret_seed, seat, request)
        print(reply["refused"]["code"] if "refused" in reply else f"prompt {reply['prompt']}")


if __name__ == "__main__":
    main()
