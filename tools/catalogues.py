"""Keep the ``.po`` files in step with the English texts in ``src``.

    python tools/catalogues.py                 rewrite the files
    python tools/catalogues.py --missing       print what is untranslated, as JSON to fill in
    python tools/catalogues.py --merge FILE    take translations from such JSON, and rewrite

A text that several families of games use is in the shared catalogue. A family's own file may word
it differently: add the entry there by hand, and it is kept.
"""

import argparse
import ast
import importlib
import json
import re
import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path

import attrs

from boardrules import catalog
from boardrules.core.reasons import says
from boardrules.display import messages
from boardrules.display.languages import SHARED, read
from boardrules.display.speaker import FIELD, bare, templates

SOURCE = Path(__file__).resolve().parent.parent / "src"
KINDS = ("reason", "event", "prompt", "note", "target", "action", "setup", "term")
PLURALS = {"fr": "(n > 1)", "nl": "(n != 1)", "de": "(n != 1)"}
HOLDS = {
    "": "a name, number or notation, as it is given",
    "d": "a number",
    "word": "a number",
    "seat": "a player's name",
    "seats": "players' names",
    "term": "an uninflected term",
    "list": "terms, with commas",
    "and": "terms, joined by 'and'",
    "or": "terms, joined by 'or'",
    "counts": "numbers, joined by 'and'",
    "numbers": "numbers, joined by 'or'",
}

Forms = tuple[str, ...]


@attrs.define
class Text:
    """An English text, the packages that use it, and what a translator needs to know."""

    english: str
    plural: str | None = None
    users: set[str] = attrs.Factory(set)
    uses: set[str] = attrs.Factory(set)
    fields: dict[str, str] = attrs.Factory(dict)

    @property
    def home(self) -> str:
        return next(iter(self.users)) if len(self.users) == 1 else SHARED

    @property
    def forms(self) -> Forms:
        return (self.english, self.plural) if self.plural else (self.english,)


def extract() -> dict[str, Text]:
    """Every text to translate, by its msgid."""
    texts: dict[str, Text] = {}
    for package, use, template in _templates():
        english, fields = bare(template)
        if not FIELD.sub("", english).strip():
            continue
        text = texts.setdefault(english, Text(english))
        if plural := getattr(template, "plural", None):
            text.plural, fields = bare(plural)[0], {**bare(plural)[1], **fields}
        text.users.add(package)
        text.uses.add(use)
        text.fields = {**fields, **text.fields}
    return texts


def _templates() -> Iterator[tuple[str, str, str]]:
    for template in (messages.PLAYER, messages.BOTH, messages.EITHER):
        yield SHARED, "any sentence", template
    families = set()
    for spec in map(catalog.spec_named, catalog.BUILT_IN):
        families.add(family := str(spec.translations))
        yield family, "a game's title", spec.title
        yield family, "a game's summary", spec.summary
        for option in spec.options:
            yield family, f"option {option.name}", option.title
            yield family, f"option {option.name}", option.description
        for kind in KINDS:
            for code, template in templates(spec, kind).items():
                yield family, kind if code == template else f"{kind} {code}", template
    for file in sorted(SOURCE.rglob("*.py")):
        parts = file.relative_to(SOURCE).with_suffix("").parts
        package = ".".join(parts[:2])
        for template in _said(file, ".".join(parts)):
            yield package if package in families else SHARED, "/".join(parts[1:]), template


def _said(file: Path, module: str) -> Iterator[str]:
    """The templates that a module gives to ``say``."""
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        if isinstance(node, ast.Call) and _name(node.func) == "say":
            yield from _arguments(node, module)


def _name(node: ast.expr) -> str | None:
    return getattr(node, "attr", None) or getattr(node, "id", None)


def _arguments(call: ast.Call, module: str) -> Iterator[str]:
    match call.args:
        case [ast.Constant(str(text)), ast.Constant(str(plural)), *_]:
            yield says(text, plural)
        case [first, *_]:
            yield from _values(first, module)


def _values(node: ast.expr, module: str) -> Iterator[str]:
    """What an argument can be: a literal, a choice of two, a constant or a table's entry."""
    match node:
        case ast.Constant(str(text)):
            yield text
        case ast.IfExp():
            yield from _values(node.body, module)
            yield from _values(node.orelse, module)
        case ast.Call() if _name(node.func) == "says":
            yield from _arguments(node, module)
        case ast.Name(name) | ast.Subscript(ast.Name(name)) if name.isupper():
            value = getattr(importlib.import_module(module), name)
            if isinstance(value, Mapping):
                value = [*value.values()]
            yield from [value] if isinstance(value, str) else value


def file_of(package: str, language: str) -> Path:
    return SOURCE.joinpath(*package.split("."), "locales", f"{language}.po")


def catalogues(
    texts: Mapping[str, Text], language: str, new: Mapping[str, Forms]
) -> dict[str, dict[str, Forms]]:
    """What each package's file should hold. An untranslated text has no forms."""
    old = {}
    for package in sorted({SHARED}.union(*(text.users for text in texts.values()))):
        file = file_of(package, language)
        old[package] = read(file.read_text("utf-8-sig") if file.exists() else "").texts
    wanted: dict[str, dict[str, Forms]] = {package: {} for package in old}
    for english, text in texts.items():
        # A text changes files when a second family takes it up, or the last but one drops it.
        known = [each.get(english, ()) for each in (new, old[text.home], *old.values())]
        forms = next((each for each in known if len(each) == len(text.forms)), ())
        wanted[text.home][english] = forms
        for family in text.users - {text.home}:
            if old[family].get(english, forms) != forms:
                wanted[family][english] = old[family][english]
    return wanted


def written(texts: Mapping[str, Text], language: str, entries: Mapping[str, Forms]) -> str:
    """The text of a ``.po`` file."""
    header = (
        "Project-Id-Version: boardrules\n"
        "PO-Revision-Date: \n"
        "Last-Translator: model-written\n"
        "Language-Team: none\n"
        f"Language: {language}\n"
        "MIME-Version: 1.0\n"
        "Content-Type: text/plain; charset=UTF-8\n"
        "Content-Transfer-Encoding: 8bit\n"
        f"Plural-Forms: nplurals=2; plural={PLURALS[language]};\n"
    )
    lines = ["# Model-written. Keep each {field}, and leave notation as a player types it."]
    lines += ['msgid ""', _keyed("msgstr", header)]
    for english, forms in entries.items():
        text = texts[english]
        lines += ["", f"#. {', '.join(sorted(text.uses))}"]
        lines += [f"#. {{{name}}}: {HOLDS[style]}" for name, style in text.fields.items()]
        lines += ["#, python-brace-format"] if text.fields else []
        lines.append(_keyed("msgid", english))
        if text.plural:
            lines.append(_keyed("msgid_plural", text.plural))
            lines += [_keyed(f"msgstr[{n}]", form) for n, form in enumerate(forms or ("", ""))]
        else:
            lines.append(_keyed("msgstr", forms[0] if forms else ""))
    return "\n".join(lines) + "\n"


def _keyed(keyword: str, text: str) -> str:
    pieces = re.findall(r".{1,94}(?:\n|\Z)|.{1,94} |.+\n?|\n", text)
    pieces = pieces if len(pieces) == 1 else ["", *pieces]
    return f"{keyword} " + "\n".join(json.dumps(piece, ensure_ascii=False) for piece in pieces)


def fault(text: Text, forms: Forms) -> str | None:
    """What is wrong with a translation, if anything."""
    if len(forms) != len(text.forms):
        return f"needs {len(text.forms)} form(s), not {len(forms)}"
    for english, form in zip(text.forms, forms, strict=True):
        fields = bare(english)[1]
        if bare(form)[1] != fields or re.search("[{}]", FIELD.sub("", form)):
            return f"{form!r} must have the fields {sorted(fields)}"
    return None


def missing(texts: Mapping[str, Text]) -> dict[str, dict[str, object]]:
    """The untranslated texts, in the shape that ``--merge`` takes."""
    found: dict[str, dict[str, object]] = defaultdict(dict)
    for language in PLURALS:
        held = catalogues(texts, language, {})
        for english, text in texts.items():
            if not held[text.home][english]:
                found[english]["#"] = "; ".join([*sorted(text.uses), *text.forms[1:]])
                found[english][language] = ["", ""] if text.plural else ""
    return found


def _given(file: Path, texts: Mapping[str, Text]) -> dict[str, dict[str, Forms]]:
    given: dict[str, dict[str, Forms]] = defaultdict(dict)
    for english, entry in json.loads(file.read_text("utf-8")).items():
        if english not in texts:
            sys.exit(f"nothing in src says {english!r}")
        for language in PLURALS:
            value = entry.get(language, "")
            forms = (value,) if isinstance(value, str) else tuple(value)
            if all(forms):
                if problem := fault(texts[english], forms):
                    sys.exit(f"{language} for {english!r}: {problem}")
                given[language][english] = forms
    return given


def main() -> None:
    parser = argparse.ArgumentParser(description="Keep the .po files in step with src.")
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--missing", action="store_true", help="print what is untranslated")
    choice.add_argument("--merge", type=Path, metavar="FILE", help="take translations from JSON")
    arguments, texts = parser.parse_args(), extract()
    if arguments.missing:
        print(json.dumps(missing(texts), ensure_ascii=False, indent=1))
        return
    given = _given(arguments.merge, texts) if arguments.merge else {}
    for language in PLURALS:
        for package, entries in catalogues(texts, language, given.get(language, {})).items():
            file = file_of(package, language)
            file.parent.mkdir(exist_ok=True)
            file.write_text(written(texts, language, entries), "utf-8", newline="\n")
    print(f"{len(texts)} texts, {len(missing(texts))} untranslated")


if __name__ == "__main__":
    main()
