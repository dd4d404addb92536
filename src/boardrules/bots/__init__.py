"""Bots: functions that choose a move from what their seat may know."""

from boardrules.bots.builtin import Bot, heuristic, random
from boardrules.bots.search import MCTS

__all__ = ["MCTS", "Bot", "heuristic", "random"]
