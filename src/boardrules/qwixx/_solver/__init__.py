"""Perfect solitaire play. NumPy is imported by the first call, so that this imports without it."""

from boardrules.qwixx._solver.solution import Solution, solve

__all__ = ["Solution", "solve"]
