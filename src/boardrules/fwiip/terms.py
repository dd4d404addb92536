"""The English words for Fwiip's house rules and its ending."""

from typing import Final

TERMS: Final = {
    "most_rounds": "the last round has been played",
    "name/skip": "skip",
    "name/reverse": "reverse",
}
