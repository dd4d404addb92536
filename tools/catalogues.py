"""Keep the ``.po`` files in step with the English texts in ``src``: python tools/catalogues.py

New texts get empty entries, and those that are gone are dropped. Translations, fuzzy entries and
the translators' comments and names stay. A text that several families of games use is in the
shared catalogue. A family's own file may word it differently: add the entry there, and it is kept.
"""

import ast
import importlib
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

import attrs
from babel.messages import Catalog, Message, pofile

from boardrules import catalog
from boardrules.core.reasons import FIELD, message
from boardrules.display import messages
from boardrules.display.languages import LANGUAGES, SHARED
from boardrules.display.speaker import bare, texts_of

SOURCE = Path(__file__).resolve().parent.parent / "src"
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
    "quoted": "terms, joined by 'or'",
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
    for template in (messages.PLAYER, messages.BOTH, messages.EITHER, messages.ADVISED):
        yield SHARED, "any sentence", template
    families = set()
    for spec in map(catalog.spec_named, catalog.BUILT_IN):
        families.add(family := str(spec.translations))
        yield from ((family, use, template) for use, template in texts_of(spec))
    for file in sorted(SOURCE.rglob("*.py")):
        parts = file.relative_to(SOURCE).with_suffix("").parts
        package = ".".join(parts[:2])
        for template in _said(file, ".".join(parts)):
            yield package if package in families else SHARED, "/".join(parts[1:]), template


def _said(file: Path, module: str) -> Iterator[str]:
    """The templates that a module gives to ``say``, and a sheet rule's ``about``."""
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        if isinstance(node, ast.Call) and _name(node.func) == "say":
            yield from _arguments(node, module)
        elif isinstance(node, ast.ClassDef):
            for line in node.body:
                if isinstance(line, ast.Assign) and _name(line.targets[0]) == "about":
                    yield from _values(line.value, module)


def _name(node: ast.expr) -> str | None:
    return getattr(node, "attr", None) or getattr(node, "id", None)


def _arguments(call: ast.Call, module: str) -> Iterator[str]:
    match call.args:
        case [ast.Constant(str(text)), ast.Constant(str(plural)), *_]:
            yield message(text, plural, by="count")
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
        case ast.Call() if _name(node.func) == "message":
            yield from _arguments(node, module)
        case ast.Name(name) | ast.Subscript(ast.Name(name)) if name.isupper():
            value = getattr(importlib.import_module(module), name)
            if isinstance(value, Mapping):
                value = [*value.values()]
            yield from [value] if isinstance(value, str) else value


def file_of(package: str, language: str) -> Path:
    return SOURCE.joinpath(*package.split("."), "locales", f"{language}.po")


def fault(text: Text, forms: Forms) -> str | None:
    """What is wrong with a translation, if anything."""
    if len(forms) != len(text.forms):
        return f"needs {len(text.forms)} form(s), not {len(forms)}"
    for english, form in zip(text.forms, forms, strict=True):
        fields = bare(english)[1]
        if bare(form)[1] != fields or re.search("[{}]", FIELD.sub("", form)):
            return f"{form!r} must have the fields {sorted(fields)}"
    return None


def read(package: str, language: str) -> Catalog:
    with file_of(package, language).open("rb") as file:
        return pofile.read_po(file, language, abort_invalid=True)


def write(package: str, language: str, entries: Catalog) -> None:
    with file_of(package, language).open("wb") as file:
        pofile.write_po(file, entries, width=98, ignore_obsolete=True)


def update(texts: Mapping[str, Text], language: str) -> int:
    """Rewrite one language's files. Gives the number of entries that are still to translate."""
    packages = sorted({SHARED}.union(*(text.users for text in texts.values())))
    files = {package: read(package, language) for package in packages}
    known = {key: [f[key].clone() for f in files.values() if key in f] for key in texts}
    missing = 0
    for package, entries in files.items():
        template = Catalog(creation_date=entries.creation_date)
        for english, text in texts.items():
            own = entries.get(english)
            if package == text.home:
                # A text changes files when a second family takes it up, or gives it up.
                if own is None and known[english]:
                    entries[english] = known[english][0]
            elif package not in text.users or own is None or _as_shared(own, known[english]):
                continue
            template[english] = _entry(text)
        entries.update(template, no_fuzzy_matching=True)
        write(package, language, entries)
        missing += sum(not _is_done(entry) for entry in entries if entry.id)
    return missing


def _as_shared(own: Message, known: list[Message]) -> bool:
    """Whether a family's entry says what the shared one does, which is the first that is known."""
    return own.string == known[0].string


def _entry(text: Text) -> Message:
    comments = [", ".join(sorted(text.uses))]
    comments += [f"{{{name}}}: {HOLDS[style]}" for name, style in text.fields.items()]
    english = text.forms if text.plural else text.english
    flags = ["python-brace-format"] if text.fields else []
    return Message(english, auto_comments=comments, flags=flags)


def _is_done(entry: Message) -> bool:
    return not entry.fuzzy and all(entry.string if entry.pluralizable else [entry.string])


if __name__ == "__main__":
    found = extract()
    for foreign in LANGUAGES[1:]:
        print(f"{foreign}: {update(found, foreign)} of {len(found)} texts are untranslated")
