"""The state of the score pad."""

import attrs

from boardrules.qwixx._sheet.pad import Pad


@attrs.frozen
class State:
    """A state. Its fields are private: read a ``View``."""

    pad: Pad
    closed: int  # the locking cells of the rows that other players have locked
    ended: bool
