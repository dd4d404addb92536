"""The catalogues are whole, are read as gettext reads them, and word a game well."""

import ast
import functools
import gettext
import json
import re
import shutil
import subprocess
from itertools import islice
from random import Random

import attrs
import pytest

import boardrules
from boardrules import BoardRulesError, catalog, tell
from boardrules.core.reasons import FIELD
from boardrules.display.languages import LANGUAGES, SHARED, language_of, read
from boardrules.display.speaker import Speaker, templates
from boardrules.display.values import Event
from tests.support import GAMES, playout, table
from tools import catalogues
from tools.catalogues import SOURCE, Text, fault

FOREIGN = [language for language in LANGUAGES if language != "en"]
FAMILIES = sorted({catalog.spec_named(name).translations for name in GAMES})
texts = functools.cache(catalogues.extract)


def held(package, language):
    return read(catalogues.file_of(package, language).read_bytes()).texts


def event(code, **details):
    return Event(code, "untold", details, 0)


@pytest.mark.parametrize("language", FOREIGN)
@pytest.mark.parametrize("package", [SHARED, *FAMILIES])
class TestCatalogue:
    def test_no_message_is_missing(self, package, language):
        wanted = {english for english, text in texts().items() if text.home == package}
        assert not wanted - held(package, language).keys(), "run tools/catalogues.py"

    def test_no_message_is_obsolete(self, package, language):
        used = {key for key, text in texts().items() if package in (text.home, *text.users)}
        assert not held(package, language).keys() - used, "run tools/catalogues.py"

    def test_fields_and_plural_forms_are_those_of_the_english(self, package, language):
        entries = held(package, language).items()
        faults = [fault(texts()[key], forms) for key, forms in entries if key in texts()]
        assert [*filter(None, faults)] == []

    @pytest.mark.integration
    @pytest.mark.skipif(not shutil.which("msgfmt"), reason="needs GNU gettext")
    def test_gettext_accepts_it(self, package, language, tmp_path):
        file = catalogues.file_of(package, language)
        command = ["msgfmt", "--check", "-o", tmp_path / "out.mo", file]
        done = subprocess.run(command, capture_output=True, text=True)
        assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize(
    ("forms", "right"),
    [
        (("één kaart voor {who}", "{who}: {n} kaarten"), True),
        (("één kaart voor {who}",), False),
        (("één kaart voor {who}", "{who}: {n}", "{who}: {n}"), False),
        (("één kaart", "{who}: {n} kaarten"), False),
        (("één kaart voor {wie}", "{who}: {n} kaarten"), False),
        (("één kaart voor {who:seat}", "{who}: {n} kaarten"), False),
        (("één kaart voor {who}", "{who}: {n} kaarten}"), False),
    ],
)
def test_a_wrong_field_or_number_of_forms_is_found(forms, right):
    assert (fault(Text("a card for {who}", "{n} cards for {who}"), forms) is None) == right


HEADER = 'msgid ""\nmsgstr "Last-Translator: model-written, second try\\nLanguage: nl\\n"\n'


def test_rewriting_keeps_moves_adds_and_drops(tmp_path, monkeypatch):
    monkeypatch.setattr(catalogues, "SOURCE", tmp_path)
    long = 'een "lange" \\ zin ' * 20 + "\nen nog een"
    old = {
        "a": {"gone": "weg", "both": "beide", "long": long},
        "b": {"both": "allebei"},
        SHARED: {},
    }
    unsure = '# is this right?\n#, fuzzy\nmsgid "unsure"\nmsgstr "onzeker"\n'
    for package, entries in old.items():
        (file := catalogues.file_of(package, "nl")).parent.mkdir(parents=True)
        lines = [f"msgid {json.dumps(k)}\nmsgstr {json.dumps(v)}\n" for k, v in entries.items()]
        file.write_text("\n".join([HEADER, *lines, unsure * (package == "a")]))
    users = {"both": "ab", "long": "a", "new": "a", "unsure": "a"}
    now = {key: Text(key, users=set(packages)) for key, packages in users.items()}
    assert catalogues.update(now, "nl") == 2  # the new one and the fuzzy one
    assert held(SHARED, "nl") == {"both": ("beide",)}
    assert held("a", "nl") == {"long": (long,)}
    assert held("b", "nl") == {"both": ("allebei",)}
    text = catalogues.file_of("a", "nl").read_text("utf-8")
    for kept in ("# is this right?", "#, fuzzy", '"onzeker"', "second try", 'msgid "new"'):
        assert kept in text
    assert "gone" not in text


def test_babel_compiles_every_catalogue():
    for package in (SHARED, *FAMILIES):
        for language in FOREIGN:
            assert list(catalogues.read(package, language).check()) == []


TRICKY = r"""msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\nPlural-Forms: nplurals=2; plural=n != 1;\n"

#, fuzzy
#~ msgid "obsolete"
#~ msgstr "oud"

msgid "after obsolete"
msgstr "erna"

msgid "plain"
msgstr "gewoon"

msgctxt "menu"
msgid "plain"
msgstr "in een menu"

msgid "escapes"
msgstr "\101\x42 caf\303\251\a" " é"
"""
TRICKY_TEXTS = {"after obsolete": "erna", "plain": "gewoon", "escapes": "AB café\a é"}


def test_the_reader_takes_obsolete_entries_contexts_and_escapes_as_gettext_does():
    assert read(TRICKY.encode()).texts == {key: (text,) for key, text in TRICKY_TEXTS.items()}
    template = TRICKY.replace("nplurals=2; plural=n != 1", "nplurals=INTEGER; plural=EXPRESSION")
    assert [read(template.encode()).form(count) for count in (1, 2)] == [0, 1]


@pytest.mark.integration
@pytest.mark.skipif(not shutil.which("msgfmt"), reason="needs GNU gettext")
def test_msgfmt_agrees(tmp_path):
    (tmp_path / "in.po").write_text(TRICKY, "utf-8")
    subprocess.run(["msgfmt", "-o", tmp_path / "out.mo", tmp_path / "in.po"], check=True)
    with (tmp_path / "out.mo").open("rb") as file:
        compiled = gettext.GNUTranslations(file)
    assert {key: compiled.gettext(key) for key in TRICKY_TEXTS} == TRICKY_TEXTS


LATIN = r"""msgid ""
msgstr "Content-Type: text/plain; charset=ISO-8859-1\nPlural-Forms: nplurals=2; plural=n != 1;\n"

msgid "die"
msgid_plural "dice"
msgstr[0] "dé \351"
msgstr[1] ""

msgid "card"
msgid_plural "cards"
msgstr[0] ""
msgstr[1] "cartes"
""".encode("latin-1")


def test_the_reader_follows_the_charset_and_leaves_a_blank_form_in_english():
    found = read(LATIN)
    assert found.texts == {"die": ("dé é", "")}
    assert [found.translation("die", count) for count in (1, 2)] == ["dé é", None]


@pytest.mark.integration
@pytest.mark.skipif(not shutil.which("msgfmt"), reason="needs GNU gettext")
def test_msgfmt_keeps_an_entry_if_its_first_form_is_there(tmp_path):
    (tmp_path / "in.po").write_bytes(LATIN)
    subprocess.run(["msgfmt", "-o", tmp_path / "out.mo", tmp_path / "in.po"], check=True)
    with (tmp_path / "out.mo").open("rb") as file:
        compiled = gettext.GNUTranslations(file)
    assert compiled.ngettext("die", "dice", 1) == "dé é"
    assert compiled.ngettext("card", "cards", 2) == "cards"


PO = r"""# A translator's note
#, fuzzy
msgid ""
msgstr ""
"Language: pl\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n>=2 && "
"n<=4 ? 1 : 2);\n"

#. a comment
#, python-brace-format
msgid "{n} card"
msgid_plural "{n} cards"
msgstr[0] "{n} karta"
msgstr[1] "{n} karty"
msgstr[2] "{n} kart"

msgid ""
"two "
"lines"
msgstr "a \"b\"\t\\ "
"# ż\n"

#, fuzzy, python-brace-format
msgid "guessed"
msgstr "wrong"
msgid "next"
msgstr "dalej"

msgid "empty"
msgstr ""

#~ msgid "obsolete"
#~ msgstr "stary"
"""


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_the_reader_takes_finished_entries_only(newline):
    found = read(PO.replace("\n", newline).encode())
    assert found.texts == {
        "{n} card": ("{n} karta", "{n} karty", "{n} kart"),
        "two lines": ('a "b"\t\\ # ż\n',),
        "next": ("dalej",),
    }
    forms = [found.translation("{n} card", n) for n in (1, 3, 5)]
    assert forms == ["{n} karta", "{n} karty", "{n} kart"]


def plug_in(folder, content):
    (folder / "nl.po").write_bytes(content)
    return attrs.evolve(catalog.spec_named("qenj"), name="mine", translations=folder)


def test_a_plug_ins_folder_is_asked_before_the_shared_catalogue(tmp_path):
    entries = {"Hold": "Houden", "Done": "Gedaan", "Roll {n}": "Gooi {aantal}"}
    content = "".join(f'msgid "{k}"\nmsgstr "{v}"\n' for k, v in entries.items())
    spec = plug_in(tmp_path, content.encode("utf-8-sig"))
    dutch, german = Speaker(spec, "nl"), Speaker(spec, "de")
    said = [dutch.say(text, {"n": 2}) for text in (*entries, "Players", "Unknown")]
    assert said == ["Houden", "Gedaan", "Roll 2", "Spelers", "Unknown"]
    assert [german.say(text, {}) for text in ("Hold", "Done")] == ["Hold", "Fertig"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'msgid "a"\nmsgstr "b\n', "line 2"),
        (b'msgid "a"\nmsgstr "b"\nmsgd "c"\n', "line 3"),
        (b'msgid "a"\nmsgstr "\xe9"\n', "utf-8"),
        (b'msgid ""\nmsgstr "charset=none"\nmsgid "a"\nmsgstr "b"\n', "unknown encoding"),
        (b'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=exit();"\n', "plural form"),
    ],
)
def test_a_broken_file_is_named_with_its_fault(tmp_path, content, cause):
    with pytest.raises(BoardRulesError, match=rf"nl\.po.*{cause}"):
        Speaker(plug_in(tmp_path, content), "nl")


def test_language_tags():
    tags = {"fr-BE": "fr", "nl_NL.UTF-8": "nl", " DE ": "de", "en-GB": "en"}
    tags |= dict.fromkeys(["es", "", "fry", "../fr"], "en")
    assert {tag: language_of(tag) for tag in tags} == tags
    assert tell("pass", "qwixx", language="fr-BE") == "Passer"
    with pytest.raises(BoardRulesError, match="language must be a tag"):
        tell("pass", "qwixx", language=5)


def literals(node, scope):
    """Each text that an expression can hold, following the names that ``scope`` binds."""
    match node:
        case ast.Constant(str(text)):
            yield text
        case ast.JoinedStr(parts):
            yield "".join(part.value if isinstance(part, ast.Constant) else "7" for part in parts)
        case ast.Name(name):
            for value in scope.get(name, ()):
                yield from literals(value, scope)
        case ast.Dict(values=values):
            yield from literals(ast.List(values), scope)
        case ast.Subscript(value):
            yield from literals(value, scope)
        case _:
            for child in ast.iter_child_nodes(node):
                yield from literals(child, scope)


def hints_in(file):
    nodes, scope = [*ast.walk(ast.parse(file.read_text("utf-8")))], {}
    for node in nodes:
        match node:
            case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, value):
                scope.setdefault(name, []).extend([value] if value else [])
            case ast.arguments(args=names, defaults=values):
                for argument, value in zip(names[::-1], values[::-1], strict=False):
                    scope.setdefault(argument.arg, []).append(value)
    for node in nodes:
        match node:
            case ast.Call(
                ast.Name("unreadable") | ast.Attribute(attr="parse"), [_, hint]
            ) | ast.keyword("expected" | "hint", hint):
                yield from literals(hint, scope)


def test_every_hint_and_expected_phrase_is_a_term():
    found = set()
    for file in SOURCE.rglob("*.py"):
        if re.search(r"unreadable\(|expected=|hint=|_HINT", file.read_text("utf-8")):
            family = file.relative_to(SOURCE).parts[1]
            for name in [family] if family in GAMES else GAMES:
                terms = templates(catalog.spec_named(name), "term")
                pattern = "|".join(".+".join(map(re.escape, FIELD.split(t)[::3])) for t in terms)
                found |= {(hint, bool(re.fullmatch(pattern, hint))) for hint in hints_in(file)}
    assert {hint for hint, covered in found if not covered} == set()
    # One of each way to write a hint, so that the search cannot quietly find nothing.
    some = ["flip and a die", "sit south", "write a cell, like 'red 5', or 'pass'"]
    assert {*some, "a move has at most 7 characters"} <= {hint for hint, _ in found}


JUNK = [
    *("", "?!", "9" * 300, "pass", "keep", "red 2", "blue 2", "green 13", "red-yellow 4"),
    *("reroll w1 r2", "flip w3", "flip r1", "take 1", "take 9", "play r2", "play r2 g3", "red 4 9"),
    *("fold", "give K", "joker", "A enter", "5 enter", "K 0>13", "4 0>5", "7 0>3 16>20", "J 0<>16"),
    *("sit north", "1 from 1 north", "3 from 2 south", "4 from 10 south"),
    *("out", "2", "7+7", "2+3+4", "X9", "X pass", "X skip"),
]
# Notation stays as it is typed.
TYPED = {"roll", "draw", "deal", "layout", "out", "for", "seat", "red", "blue"}


@functools.cache
def values_of(name):
    """Something of every kind that ``tell`` words, from one game with junk moves."""
    options = {"house_rules": ["skip", "reverse"]} if name.startswith("fwiip") else {}
    start = boardrules.new(name, chance="manual", **options)
    values, rng = [*catalog.spec_named(name).options], Random(0)
    for game in islice(playout(start, purpose=0.5), 150):
        seat = rng.choice(game.actors() or [0])
        values += filter(None, [game.check(junk, seat) for junk in rng.sample(JUNK, 3)])
        values += filter(None, [game.check(rng.choice(JUNK), rng.choice([0, 1, 99]))])
        values.append(game.prompt(max(seat, 0)))
        if seat >= 0 and (actions := game.legal_actions(seat)):
            values.append(rng.choice(actions))
            clicked = []
            while targets := game.pick(seat, clicked).targets:
                values.append(target := rng.choice(targets))
                clicked.append(target.id)
    return [*values, *game.events(0)]


def words(lines):
    return set(re.findall(r"[^\W\d_]{2,}", FIELD.sub(" ", " ".join(lines)).lower()))


@pytest.mark.parametrize("language", FOREIGN)
@pytest.mark.parametrize("name", GAMES)
def test_a_played_game_is_told_without_english(name, language):
    homes = (SHARED, catalog.spec_named(name).translations)
    native = words(
        form for home in homes for each in held(home, language).values() for form in each
    )
    rules = boardrules.new(name).rules
    told = {tell(value, rules, language=language) for value in values_of(name)}
    assert len(told) > 30
    # What a player typed is quoted back as it was.
    unquoted = {re.sub(r"(?<!\w)'[^']*'", "", line) for line in told}
    foreign = {
        word
        for word in words(unquoted) - native - TYPED
        if not any({word[:n], word[n:]} <= native for n in range(3, len(word) - 3))  # "zuidkant"
    }
    assert [line for line in unquoted if words([line]) & foreign or {*"{}"} & {*line}] == []


@pytest.mark.parametrize(
    ("name", "value", "french", "dutch", "german"),
    [
        (
            "qwixx",
            event("crossed", seat=2, cell="red 5"),
            "Joueur 3 coche rouge 5",
            "Speler 3 kruist rood 5 aan",
            "Spieler 3 kreuzt rot 5 an",
        ),
        (
            "qwixx",
            event("penalty", seat=0, points=0),  # zero is singular in French alone
            "Ada prend une pénalité de 0 point",
            "Ada noteert een mislukte worp: 0 strafpunten",
            "Ada bekommt einen Fehlwurf: 0 Minuspunkte",
        ),
        (
            "keezen",
            event("folded", seat=1, count=1),
            "Bo défausse 1 carte",
            "Bo gooit 1 kaart weg",
            "Bo wirft 1 Karte ab",
        ),
        (
            "keezen",
            event("folded", seat=1, count=4),
            "Bo défausse 4 cartes",
            "Bo gooit 4 kaarten weg",
            "Bo wirft 4 Karten ab",
        ),
        (
            "keezen",
            "J 5<>20",
            "Valet\xa0: échanger 5 et 20",
            "Boer: 5 ruilen met 20",
            "Bube: 5 mit 20 tauschen",
        ),
        (
            "qenj",
            "sit north",
            "S'asseoir du côté nord",
            "Ga aan de noordkant zitten",
            "Setz dich an die Nordseite",
        ),
        (
            "fwiip",
            event("round_won", winners=[0, 1], round=2),
            "Ada et Bo gagnent la manche 2",
            "Ada en Bo winnen ronde 2",
            "Ada und Bo gewinnen Runde 2",
        ),
    ],
)
def test_sentences(name, value, french, dutch, german):
    told = [tell(value, name, language=each, names=["Ada", "Bo"]) for each in ("fr", "nl", "de")]
    assert told == [french, dutch, german]


def test_a_step_is_translated_and_the_notation_of_the_same_name_is_not():
    game = boardrules.new("qwixx.cards", seed=1)
    assert tell(game.check("pass"), game, language="nl").endswith("geen zet; typ take met een plek")
    clicked = game.pick(0, ["button:pass"]).violation
    assert tell(clicked, game, language="nl") == "dat kan nu niet; nu volgt: kaarten pakken"
    game = game.apply("take 1")
    assert tell(game.check("take 2", 0), game, language="de").startswith(
        "take 2 ist jetzt kein Zug"
    )


@pytest.mark.parametrize("language", FOREIGN)
def test_a_translated_cell_or_card_can_be_typed(language):
    moves = {
        "qwixx.big_points": ["red 5", "yellow 5", "green-blue 5", "red-yellow 5"],
        "qwixx.characters": ["reroll w1 b2", "flip g3"],
        "qwixx.cards": ["play r4 j5"],
        "keezen": ["A", "J", "Q", "K"],
    }
    for name, notations in moves.items():
        rules, speaker = table(name).rules, Speaker(catalog.spec_named(name), language)
        verb = "give " * (name == "keezen")
        for notation in notations:
            assert speaker.term(notation) != notation
            assert rules.parse(verb + speaker.term(notation)) == rules.parse(verb + notation)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("odd", ["<b>&", "{0}", "{seat}", "{last}", "%s", "{", r"\1", "red"])
def test_names_stay_text(language, odd):
    for value in (
        event("game_over", winners=[0, 1], reason="all_home"),
        event("captured", by=0, seat=1, start=5, end=None),
    ):
        plain = tell(value, "keezen", language=language, names=["Ada", "Ada"])
        assert plain.count("Ada") == 2
        told = tell(value, "keezen", language=language, names=[odd, odd])
        assert told == plain.replace("Ada", odd)
