"""Languages, and reading their gettext catalogues."""

import codecs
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
    rb'(#.*)|(msgctxt|msgid_plural|msgid|msgstr(?:\[[0-9]\])?)|"((?:[^"\\\n]|\\.)*)"|\S'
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
        return (forms[min(self.form(count), len(forms) - 1)] or None) if forms else None


def catalogue(home: PathLike[str] | str, language: str) -> Catalogue:
    """The catalogue in a folder, or in a package's ``locales``; an empty one if there is none."""
    return _catalogue(home if isinstance(home, str) else Path(home), language)


@functools.lru_cache(maxsize=256)
def _catalogue(home: Path | str, language: str) -> Catalogue:
    try:
        folder = resources.files(load(home)) / "locales" if isinstance(home, str) else home
        file = folder / f"{language}.po"
        return read(file.read_bytes() if file.is_file() else b"")
    except (ImportError, LookupError, OSError, ValueError) as error:
        raise BoardRulesError(f"cannot read {language}.po of {home}: {error}") from error


def read(content: bytes) -> Catalogue:
    """The entries of a ``.po`` file that ``msgfmt`` would compile, without those with a context."""
    compiled = {}
    for entry in _entries(content.removeprefix(codecs.BOM_UTF8)):
        forms = [entry[key] for key in sorted(entry) if key.startswith("msgstr")]
        is_header = not entry.get("msgid")
        if forms and forms[0] and "msgctxt" not in entry and (is_header or "fuzzy" not in entry):
            compiled[entry.get("msgid", b"")] = forms
    header = compiled.pop(b"", [b""])[0].decode(errors="replace")
    # A template has the placeholders CHARSET and EXPRESSION.
    declared = re.search(r"charset=(?!CHARSET)([\w-]+)", header)
    rule = re.search(r"plural=(?!\s*EXPRESSION)([^;\n]+)", header)
    charset = declared[1] if declared else "utf-8"
    texts = {
        english.decode(charset): tuple(form.decode(charset) for form in forms)
        for english, forms in compiled.items()
    }
    return Catalogue(texts, gettext.c2py(rule[1] if rule else "n != 1"))


def _entries(content: bytes) -> list[dict[str, bytes]]:
    """Each entry's texts by their keywords, and the key ``fuzzy`` if it has that flag."""
    entries: list[dict[str, bytes]] = [{}]
    key = ""
    for token in _TOKEN.finditer(content):
        comment, keyword, quoted = token.groups()
        if key.startswith("msgstr") and (comment or keyword in (b"msgctxt", b"msgid")):
            entries.append({})
            key = ""
        if comment and comment.startswith(b"#~"):  # an obsolete entry, which takes its flags along
            entries[-1].pop("fuzzy", None)
        elif comment and comment.startswith(b"#,") and re.search(rb"\bfuzzy\b", comment):
            entries[-1]["fuzzy"] = b""
        elif keyword:
            key = keyword.decode()
        elif quoted is not None and key:
            entries[-1][key] = entries[-1].get(key, b"") + codecs.escape_decode(quoted)[0]
        elif not comment:
            line = content.count(b"\n", 0, token.start()) + 1
            raise ValueError(f"line {line} is not a keyword and a quoted text")
    return entries
