"""Colours and playing cards as people type them, in English, French, Dutch and German."""

from typing import Final


def _meanings(**words: str) -> dict[str, str]:
    return {
        word: meaning for meaning, others in words.items() for word in (meaning, *others.split())
    }


# A single letter is always the English one, since the g of "gelb" is also that of "grün".
_COLOURS: Final = _meanings(
    white="w blanc blanche wit witte weiß weiss",
    red="r rouge rood rode rot",
    yellow="y jaune geel gele gelb",
    green="g vert verte groen groene grün gruen grun",
    blue="b bleu bleue blauw blauwe blau",
)
_RANKS: Final = _meanings(
    a="ace as aas ass",
    j="jack valet boer bube",
    q="queen dame vrouw",
    k="king roi heer koning könig koenig konig",
)


def colour_named(word: str) -> str:
    """The English name of a colour; any other word stays as it is."""
    return _COLOURS.get(word, word)


def short_name(word: str) -> str:
    """The letter of a colour, or of a joker among colours; any other word stays as it is."""
    return "j" if word == "joker" else _COLOURS[word][0] if word in _COLOURS else word


def rank_named(word: str) -> str:
    """The letter of an ace or a picture card, in lower case; any other word stays as it is."""
    return _RANKS.get(word, word)
