"""The state of Qenj."""

from typing import Literal, TypeAlias

import attrs

from boardrules.qenj.columns import Columns

Step: TypeAlias = Literal["layout", "sit", "move", "take", "over"]


@attrs.frozen
class State:
    """A state. Its fields are private: read a ``View``."""

    step: Step
    actors: tuple[int, ...]
    columns: Columns
    south: int | None
    won: tuple[int, ...]
    quiet_turns: int  # in a row, without a piece won
    passes: int  # in a row
