"""JSON Schemas of a game's data, derived from its spec."""

from typing import Any, Final

from boardrules import catalog
from boardrules.core.errors import BoardRulesError
from boardrules.core.protocols import Rules
from boardrules.core.spec import GameSpec
from boardrules.core.validation import Problems, shown, suggestion
from boardrules.display.languages import language_of
from boardrules.display.speaker import Speaker
from boardrules.schemas import inputs, outputs, protocol
from boardrules.schemas.hints import Builder

_INPUTS: Final = {
    "action": inputs.action,
    "record": inputs.record,
    "position": inputs.position,
    "request": protocol.request,
}
_OUTPUTS: Final = {
    "view": outputs.view,
    "violation": outputs.violation,
    "log": outputs.log,
    "event": outputs.event,
    "prompt": outputs.prompt,
    "pick": outputs.pick,
    "reply": protocol.reply,
}
KINDS: Final = ("options", *_INPUTS, *_OUTPUTS)


def schema(
    name: str | GameSpec | Rules, kind: str, *, language: str = "en", closed: bool = False
) -> dict[str, Any]:
    """The JSON Schema of a game's data. Where its spec gives no types, anything is allowed.

    The kinds are ``options``, ``action``, ``record``, ``position``, ``view``, ``violation``,
    ``log``, ``event``, ``prompt`` and ``pick``, and an engine's ``request`` and ``reply``. The
    texts of ``options`` are in ``language``.

    A ``closed`` schema is this release's exact output, with no room for later codes or fields.
    Types that are generated from it narrow by ``code`` and by ``type``.

    >>> players = schema("keezen", "options")["properties"]["players"]
    >>> players["title"], players["default"], players["minimum"], players["maximum"]
    ('Players', 4, 2, 8)
    """
    spec, language = catalog.spec_for(name), language_of(language)
    if not isinstance(kind, str) or kind not in KINDS:
        raise BoardRulesError(f"there is no schema of {shown(kind)}; {suggestion(kind, KINDS)}")
    problems = Problems()
    problems.flag(closed, "closed")
    problems.report()
    if kind == "options":
        speaker = Speaker(spec, language)
        builder = Builder(for_input=True, label=speaker.term)
        body = inputs.options(builder, speaker)
    else:
        builder = Builder(kind in _INPUTS and not (closed and kind == "action"), closed=closed)
        body = (_INPUTS | _OUTPUTS)[kind](builder, spec)
    title = "".join(word.title() for word in (*spec.name.replace("_", ".").split("."), kind))
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": title,
        **body,
        **({"$defs": builder.definitions} if builder.definitions else {}),
    }
