"""What takes time: bots' moves and hints. These functions can run in another process."""

import multiprocessing
import os
import signal
import threading
import time
from typing import Any

import boardrules

SLICE = 0.3  # seconds of bots' moves that are stored and shown together
ANALYSIS = 1.0  # seconds for a hint's chance to win
WIDEST = 0.2  # of an interval round that chance, if it is to be shown


def moves_of_bots(game: boardrules.Match, bots: list[str | None]) -> list[tuple[int, str]]:
    """The next moves of these bots, each with its seat."""
    moves, deadline = [], time.monotonic() + SLICE
    while (due := [seat for seat in game.actors() if bots[seat]]) and time.monotonic() < deadline:
        action = boardrules.bots.choose(game, due[0], bots[due[0]] or "random")
        game = game.apply(action, due[0])
        moves.append((due[0], str(action)))
    return moves


def hint(game: boardrules.Match, seat: int) -> tuple[Any, float | None]:
    """The expert's move, and its chance to win if there was time to tell."""
    action = boardrules.bots.choose(game, seat, "expert")
    if game.rules.players == 1:
        return action, None
    advice = boardrules.analyse(game, seat, rollouts=1000, seconds=ANALYSIS)
    rate = next(each.win_rate for each in advice if each.action == action)
    return action, rate.mean if rate.high - rate.low <= WIDEST else None


def end_with_the_server() -> None:
    """Let this worker end when the server does, even if that is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # a terminal sends Ctrl-C to the workers too

    def wait() -> None:
        if server := multiprocessing.parent_process():
            server.join()
            os._exit(0)

    threading.Thread(target=wait, daemon=True).start()
