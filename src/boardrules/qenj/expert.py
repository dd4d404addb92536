"""The Qenj expert. Nothing is hidden and nothing is left to chance, so it looks ahead."""

from typing import Final

from boardrules.kit.alpha_beta import AlphaBeta

choose: Final = AlphaBeta(moves=12_000)
