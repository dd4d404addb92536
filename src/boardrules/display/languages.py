"""Languages, and reading their gettext catalogues."""

import functools
import gettext
import re
from collections.abc import Callable, Mapping
from importlib import resources
from os import PathLike
from pathlib import Path
from typing import Final

import attrs

from boardrules.core.errors import BoardRulesError
from boardrules.core.lazy import load
from boardrules.core.validation import shown

LANGUAGES: Final = ("en", "fr", "nl", "de")
SHARED: Final = "boardrules.display"

# A comment, a keyword, a quoted text, or anything else, which is a mistake.
_TOKEN: Final = re.compile(
    r'(#.*)|(msgctxt|msgid_plural|msgid|msgstr(?:\[[0-9]\])?)|"((?:[^"\\\n]|\\.)*)"|\S'
)


def language_of(tag: object) -> str:
    """``fr`` for ``fr-BE`` or ``fr_BE.UTF-8``, and English for a language that we lack."""
    if not isinstance(tag, str):
        raise BoardRulesError(f"language must be a tag such as 'nl' or 'fr-BE', not {shown(tag)}")
    language = re.split("[^a-z]", tag.strip().lower(), maxsplit=1)[0]
    return language if language in LANGUAGES else "en"


@attrs.frozen
class Catalogue:
    """Each English text's translations, one per plural form, and which form a number takes."""

    texts: Mapping[str, tuple[str, ...]]
    form: Callable[[int], int]

    def translation(self, english: str, count: int) -> str | None:
        forms = self.texts.get(english)
        return forms[min(self.form(count), len(forms) - 1)] if forms else None


def catalogue(home: PathLike[str] | str, language: str) -> Catalogue:
    """The catalogue in a folder, or in a package's ``locales``; an empty one if there is none."""
    return _catalogue(home if isinstance(home, str) else Path(home), language)


@functools.lru_cache(maxsize=256)
def _catalogue(home: Path | str, language: str) -> Catalogue:
    try:
        folder = resources.files(load(home)) / "locales" if isinstance(home, str) else home
        file = folder / f"{language}.po"
        return read(file.read_text("utf-8-sig") if file.is_file() else "")
    except (ImportError, OSError, ValueError) as error:
        raise BoardRulesError(f"cannot read {language}.po of {home}: {error}") from error


def read(text: str) -> Catalogue:
    """The entries of a ``.po`` file that ``msgfmt`` would compile, without those with a context."""
    texts = {}
    for entry in _entries(text):
        forms = tuple(entry[key] for key in sorted(entry) if key.startswith("msgstr"))
        is_header = not entry.get("msgid")
        if forms and all(forms) and "msgctxt" not in entry and (is_header or "fuzzy" not in entry):
            texts[entry.get("msgid", "")] = forms
    rule = re.search(r"plural=([^;\n]+)", texts.pop("", ("",))[0])
    is_template = rule is None or rule[1].strip() == "EXPRESSION"
    return Catalogue(texts, gettext.c2py("n != 1" if rule is None or is_template else rule[1]))


def _entries(text: str) -> list[dict[str, str]]:
    """Each entry's texts by their keywords, and the key ``fuzzy`` if it has that flag."""
    entries: list[dict[str, str]] = [{}]
    key = ""
    for token in _TOKEN.finditer(text):
        comment, keyword, quoted = token.groups()
        if key.startswith("msgstr") and (comment or keyword in ("msgctxt", "msgid")):
            entries.append({})
            key = ""
        if comment and comment.startswith("#~"):  # an obsolete entry, which takes its flags along
            entries[-1].pop("fuzzy", None)
        elif comment and comment.startswith("#,") and re.search(r"\bfuzzy\b", comment):
            entries[-1]["fuzzy"] = ""
        elif keyword:
            key = keyword
        elif quoted is not None and key:
            # Escapes stand for bytes, as in C. Latin-1 carries those through unchanged.
            unescaped = quoted.encode().decode("unicode_escape").encode("latin-1")
            entries[-1][key] = entries[-1].get(key, "") + unescaped.decode()
        elif not comment:
            line = text.count("\n", 0, token.start()) + 1
            raise ValueError(f"line {line} is not a keyword and a quoted text")
    return entries
