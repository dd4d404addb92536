"""``gettext_template``: a game's English texts, for its translators."""

import json
from random import Random
from typing import Any, Final

import attrs

from boardrules import catalog
from boardrules.core.match import Match
from boardrules.core.protocols import Rules
from boardrules.core.reasons import Verbatim, message
from boardrules.core.spec import GameSpec
from boardrules.display.languages import LANGUAGES, SHARED, catalogue
from boardrules.display.pictures import scene_of
from boardrules.display.speaker import Speaker, bare, texts_of

_MOST_MOVES: Final = 500
_HEADER: Final = r"""msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"
""".strip()


def gettext_template(game: str | GameSpec | Rules | Match) -> str:
    """A ``.pot`` file with a game's English texts, from which to start ``fr.po`` and the others.

    It has the texts of the spec, and those that the drawing, the text and the instructions say
    during one game of random moves. Texts that all games share are translated already.

    >>> 'msgid "Rounds"' in gettext_template("fwiip")
    True
    """
    listener = _Listener(catalog.spec_for(game))
    _say_everything(catalog.rules_for(game), listener)
    entries, shared = {"": _HEADER}, catalogue(SHARED, LANGUAGES[1]).texts
    for use, template in (*texts_of(listener.spec), *listener.heard):
        english, plural = bare(template)[0], getattr(template, "plural", None)
        lines = [f"#. {' '.join(use.split())}", f"msgid {_quoted(english)}", 'msgstr ""']
        if plural is not None:
            lines[2:] = f"msgid_plural {_quoted(bare(plural)[0])}", 'msgstr[0] ""', 'msgstr[1] ""'
        if english not in shared:
            entries.setdefault(english, "\n".join(lines))
    return "\n\n".join(entries.values()) + "\n"


class _Listener(Speaker):
    """A speaker that notes what a game's own code has it say."""

    def __init__(self, spec: GameSpec) -> None:
        super().__init__(spec)
        self.heard: dict[tuple[str, str], None] = {}

    def sentence(self, text: str, plural: str | None = None, /, **details: Any) -> str:
        if not isinstance(text, Verbatim):
            self.heard["a picture or a text", message(text, plural, by=plural and "count")] = None
        return super().sentence(text, plural, **details)


def _say_everything(rules: Rules, listener: _Listener) -> None:
    spec, game, rng = listener.spec, catalog.new(rules, seed=0), Random(0)
    if spec.instructions is not None:
        list(spec.instructions(rules, listener.sentence))
    for _ in range(_MOST_MOVES):
        scene = attrs.evolve(scene_of(game, (), None, "en", False), speaker=listener)
        for draw in filter(None, (spec.drawing, spec.text)):
            draw(game.view(rng.randrange(rules.players)), scene)
        if game.is_terminal():
            break
        game = game.apply(rng.choice(game.legal_actions()))


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
