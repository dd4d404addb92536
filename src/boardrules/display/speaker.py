"""Wording a game's codes in one language, with the players' names."""

import functools
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Final

from boardrules.core.causes import Advice, ArgumentCause, Cause
from boardrules.core.errors import Violation
from boardrules.core.reasons import (
    FIELD,
    SharedReason,
    Verbatim,
    count_in,
    form_of,
    in_words,
    message,
    messages_of,
)
from boardrules.core.spec import GameSpec
from boardrules.core.values import CHANCE
from boardrules.display import messages
from boardrules.display.languages import SHARED, catalogue

CLICKED: Final = "clicked"  # the detail that marks a refusal which is worded for a click
KINDS: Final = (
    "reason",
    "click",
    "event",
    "prompt",
    "note",
    "target",
    "action",
    "setup",
    "cause",
    "term",
)

_LONGEST_PHRASE: Final = 2000  # a longer text is a user's input, which no cache should keep
_NAME: Final = re.compile(r"([A-Za-z_]+(?:-[A-Za-z_]+)*)([0-9]*)")


@functools.lru_cache(maxsize=256 * len(KINDS))
def templates(spec: GameSpec, kind: str) -> Mapping[str, str]:
    """A game's English for each code of a ``reason``, ``event``, ``prompt`` and so on."""
    match kind:
        case "reason":
            return {**messages_of(SharedReason), **spec.reasons}
        case "click":
            return dict(getattr(spec.targets, "REFUSALS", {}))
        case "event":
            return {**messages.EVENTS, **getattr(spec.events, "MESSAGES", {})}
        case "prompt":
            return {**messages.PROMPTS, **getattr(spec.prompts, "MESSAGES", {})}
        case "note":
            return dict(getattr(spec.prompts, "NOTES", {}))
        case "target":
            return {**messages.TARGETS, **getattr(spec.targets, "LABELS", {})}
        case "action":
            return dict(getattr(spec.targets, "MESSAGES", {}))
        case "setup":
            return messages.SETUP
        case "cause":
            return {**messages_of(Cause, ArgumentCause, Advice), **spec.problems}
    titles = {option.name: option.title for option in (*spec.options, *spec.fixed)}
    titles |= {f"option/{name}": title for name, title in titles.items()}  # a term may share a name
    return {**titles, **messages.TERMS, **(spec.terms or {})}


def texts_of(spec: GameSpec) -> Iterator[tuple[str, str]]:
    """Every English text that a spec holds, each after a note on where it is used."""
    yield "a game's title", spec.title
    yield "a game's summary", spec.summary
    for option in spec.options:
        yield f"option {option.name}", option.title
        yield f"option {option.name}", option.description
    for kind in KINDS:
        for code, template in templates(spec, kind).items():
            if not isinstance(template, Verbatim):
                yield kind if code == template else f"{kind} {code}", template


@functools.lru_cache(maxsize=1 << 12)
def bare(template: str) -> tuple[str, Mapping[str, str]]:
    """A template as a translator sees it, and how each of its fields is worded."""
    return FIELD.sub(r"{\1}", template), dict(FIELD.findall(template))


class Speaker:
    """Says things of one game. A name or a detail is put in once, and never read as a template."""

    def __init__(self, spec: GameSpec, language: str = "en", names: Sequence[str] = ()) -> None:
        self.spec, self.language, self.names = spec, language, names
        homes = [] if language == "en" else [spec.translations, SHARED]
        self._catalogues = [catalogue(home, language) for home in homes if home]

    def say(self, template: str, details: Mapping[str, Any]) -> str:
        """An English template, translated and filled in."""
        if isinstance(template, Verbatim):
            return str(template)
        text, styles = bare(form_of(template, details))
        english, count = bare(template)[0], count_in(template, details)
        for each in self._catalogues:
            if (translation := each.translation(english, count)) is not None:
                styles = {**bare(getattr(template, "plural", None) or "")[1], **styles}
                # A translation with a field that there is no detail for cannot be used.
                text = translation if bare(translation)[1].keys() <= details.keys() else text
                break
        return FIELD.sub(lambda f: self._worded(f[1], details[f[1]], styles.get(f[1])), text)

    def sentence(self, text: str, plural: str | None = None, /, **details: Any) -> str:
        """``say`` as a game's own code calls it. The detail ``count`` chooses a ``plural``."""
        return self.say(text if plural is None else message(text, plural, by="count"), details)

    def template(self, kind: str, code: str, details: Mapping[str, Any]) -> str | None:
        """The English for a code, in its form for a detail that is hidden, empty or ``True``."""
        known = templates(self.spec, kind)
        forms = [f"{code}/{name}" for name, v in details.items() if v is True or v in (None, [])]
        return next((known[key] for key in (*forms, code) if key in known), None)

    def code(self, kind: str, code: str, details: Mapping[str, Any]) -> str | None:
        """The sentence for a code, or ``None`` if the game has none that these details fit."""
        if (template := self.template(kind, code, details)) is None:
            return None
        try:
            sentences = [self.say(template, details)]
            if kind == "prompt":
                notes = templates(self.spec, "note")
                sentences += [self.say(notes[note], details) for note in details.get("notes", ())]
        except (LookupError, TypeError):
            return None
        return " ".join(sentences)

    def refusal(self, code: str, details: Mapping[str, Any]) -> str | None:
        """The sentence for the refusal of a move or of a click."""
        return self.code("click" if details.get(CLICKED) is True else "reason", code, details)

    def problem(self, problem: Violation) -> str:
        """The sentence for a problem of a set-up, after the title of the option at fault."""
        details, cause = {**problem.details}, problem.details.get("cause") or ""
        field = details["field"] and str(details["field"]).partition("[")[0]
        name = str(details.get("name"))
        if not templates(self.spec, "cause").get(cause, "").startswith("{name} "):
            details |= {"name": self.value("option", field)} if name == field else {}
        elif name.partition("[")[0] == field:  # a title, like "Must play", is a poor subject
            details["name"] = self.term("this" if name == field else "an entry")
        if cause == Cause.NOT_A_CHOICE.code:
            details["choices"] = [each and self._key(field, each) for each in details["choices"]]
        told = self.code("cause", cause, details)
        if told is None:  # a user's game has given a bare sentence
            vague = self.code("setup", problem.code, {"field": field})
            return vague if vague and self.language != "en" else problem.message
        if "advice" in details:
            told = self.say(messages.ADVISED, {"problem": told, "advice": self._advice(details)})
        if field is None or problem.code == "unknown_option":
            return told
        return self.say(messages.TITLED, {"option": self.value("option", field), "value": told})

    def _advice(self, details: Mapping[str, Any]) -> str:
        """The names that it offers are to be typed, so they are not translated."""
        nearest = self.listed([*map(repr, details.get("nearest", ()))], messages.EITHER)
        names = {"nearest": nearest, "known": self.listed(details.get("known", ()))}
        return self.say(bare(templates(self.spec, "cause")[details["advice"]])[0], names)

    def label(self, target: str) -> str:
        """What a target is called. The words of its id fill its template's fields, in order."""
        kind, _, value = target.partition(":")
        code, _, rest = value.partition(" ") if kind == "button" else (kind, "", value)
        template = templates(self.spec, "target").get(code)
        if template is None:
            return value
        fields = bare(template)[1]
        words = rest.split(" ", len(fields) - 1) if rest else []
        try:
            return self.say(template, dict(zip(fields, words, strict=True)))
        except ValueError:  # it is not an id that the game gives
            return value

    def name(self, seat: int) -> str:
        """A player's name."""
        if seat == CHANCE:
            return self.term("chance")
        if 0 <= seat < len(self.names):
            return self.names[seat]
        return self.say(messages.PLAYER, {"number": seat + 1})

    def term(self, text: str) -> str:
        """The words for a value such as ``K``, ``red 5``, ``w3`` or ``two_locks``."""
        terms = templates(self.spec, "term")
        if text in terms and ("{" not in text or isinstance(terms[text], Verbatim)):
            return self.say(terms[text], {})
        if (fitting := self.by_pattern(text)) is not None:
            return fitting
        if len(text.split()) > 1 and not re.fullmatch(r"\S+( \S*[0-9])+", text):
            return self.phrase(text)

        def word(found: re.Match[str]) -> str:
            if found[1] not in terms:
                return found[0].replace("_", " ")
            return f"{self.say(terms[found[1]], {})} {found[2]}".rstrip()

        return _NAME.sub(word, text)

    def by_pattern(self, text: str) -> str | None:
        """The words for a text, if it fits a term that has fields."""
        for pattern, template in _patterns(self.spec):
            if found := pattern.fullmatch(text):
                return self.say(template, found.groupdict())
        return None

    def value(self, field: str, value: object) -> str:
        """The words for the value of a detail or an option, which may have a term of its own."""
        return self.term(self._key(field, value))

    def _key(self, field: str, value: object) -> str:
        own = f"{field}/{value}"
        return own if own in templates(self.spec, "term") else str(value)

    def phrase(self, text: str) -> str:
        """A text that is no template, translated if a catalogue has it."""
        return text if "{" in text or len(text) > _LONGEST_PHRASE else self.say(text, {})

    def listed(self, items: Sequence[str], last: str = messages.BOTH) -> str:
        """``a, b and c``."""
        if len(items) < 2:
            return items[0] if items else self.term("nothing")
        return self.say(last, {"first": ", ".join(items[:-1]), "last": items[-1]})

    def _worded(self, field: str, value: Any, style: str | None) -> str:
        match style:
            case _ if value is None:  # a hidden detail, whose message has no form for that
                return "?"
            case "seat":
                return self.name(int(value))
            case "seats":
                return self.listed([*map(self.name, value)])
            case "term":
                return self.value(field, value)
            case "list":
                return ", ".join([self.term(str(item)) for item in value])
            case "and" | "counts":
                return self.listed([self.term(str(item)) for item in value])
            case "or" | "numbers":
                return self.listed([self.term(str(item)) for item in value], messages.EITHER)
            case "quoted":
                choices = [self.value(field, each or "nothing") for each in value]
                return self.listed(choices, messages.EITHER)
            case "word" if self.language == "en":
                return in_words(value)
        return str(value)


@functools.lru_cache(maxsize=512)
def _patterns(spec: GameSpec) -> list[tuple[re.Pattern[str], str]]:
    """Each term that has fields, as a pattern, with its template."""
    return [
        (re.compile(re.sub(r"\\\{(\w+)\\\}", r"(?P<\1>.*)", re.escape(key)), re.DOTALL), template)
        for key, template in templates(spec, "term").items()
        if FIELD.search(key)
    ]
