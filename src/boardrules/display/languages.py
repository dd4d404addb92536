"""Languages, and reading their gettext catalogues."""

import functools
import gettext
import json
import re
from collections.abc import Callable, Mapping
from importlib import resources
from pathlib import Path
from typing import Final

import attrs

from boardrules.core.errors import BoardRulesError
from boardrules.core.lazy import load
from boardrules.core.validation import shown

LANGUAGES: Final = ("en", "fr", "nl", "de")
SHARED: Final = "boardrules.display"

_LINE: Final = re.compile(r'(msgctxt|msgid_plural|msgid|msgstr(?:\[[0-9]\])?)?\s*(".*")')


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


@functools.lru_cache(maxsize=256)
def catalogue(home: Path | str, language: str) -> Catalogue:
    """The catalogue in a folder, or in a package's ``locales``; an empty one if there is none."""
    try:
        folder = resources.files(load(home)) / "locales" if isinstance(home, str) else home
        file = folder / f"{language}.po"
        return read(file.read_text("utf-8-sig") if file.is_file() else "")
    except (ImportError, OSError, ValueError) as error:
        raise BoardRulesError(f"cannot read {language}.po of {home}: {error}") from error


def read(text: str) -> Catalogue:
    """The finished entries of a ``.po`` file. Those that are empty or fuzzy are left out."""
    entries: list[dict[str, str]] = [{}]
    key = ""
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if key.startswith("msgstr") and line.startswith(("#", "msgctxt", "msgid")):
            entries.append({})
            key = ""
        if line.startswith("#,") and "fuzzy" in line:
            entries[-1]["fuzzy"] = "yes"
        elif line and not line.startswith("#"):
            try:
                keyword, quoted = _LINE.findall(line)[0] if _LINE.fullmatch(line) else ("", "")
                key = keyword or key
                entries[-1][key] = entries[-1].get(key, "") + json.loads(quoted, strict=False)
            except ValueError:
                raise ValueError(f"line {number} is not a keyword and a quoted text") from None
    texts = {}
    for entry in entries:
        forms = tuple(entry[key] for key in sorted(entry) if key.startswith("msgstr"))
        if forms and all(forms) and ("fuzzy" not in entry or not entry.get("msgid")):
            texts[entry.get("msgid", "")] = forms
    rule = re.search(r"plural=([^;\n]+)", texts.pop("", ("",))[0])
    return Catalogue(texts, gettext.c2py(rule[1] if rule else "n != 1"))
