"""What every parser of notation shares."""

import re

from boardrules.core.errors import BoardRulesError, IllegalAction
from boardrules.core.reasons import SharedReason
from boardrules.core.validation import shown

MAX_NOTATION = 200


def unreadable(given: object, hint: str) -> IllegalAction:
    """The error for something that is not a move at all."""
    return IllegalAction(SharedReason.BAD_NOTATION(given=shown(given), hint=hint))


def impossible_parts(parts: object) -> BoardRulesError:
    """The error for parts that no outcome of a chance event is made of."""
    return BoardRulesError(f"no outcome of this event has the parts {shown(parts)}")


def tidy(text: str) -> str:
    """``text`` in lower case, with single spaces between words and none beside a symbol."""
    if len(text) > MAX_NOTATION:
        raise unreadable(text, f"a move has at most {MAX_NOTATION} characters")
    return re.sub(r" ?([-+<=>]) ?", r"\1", " ".join(text.lower().split()))
