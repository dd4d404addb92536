"""Bots: functions that choose a move from what their seat may know."""

from typing import TYPE_CHECKING

from boardrules.core.lazy import on_first_use

if TYPE_CHECKING:
    from boardrules.bots.builtin import Bot, choose, heuristic, random
    from boardrules.bots.learned import Learned, load
    from boardrules.bots.search import MCTS
else:
    # The tools import these modules directly, which a thread that is importing this one must not
    # be waiting for.
    __getattr__ = on_first_use(
        __name__,
        Bot="builtin",
        choose="builtin",
        heuristic="builtin",
        random="builtin",
        MCTS="search",
        Learned="learned",
        load="learned",
    )

__all__ = ["MCTS", "Bot", "Learned", "choose", "heuristic", "load", "random"]
