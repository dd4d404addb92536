"""Tags: what an app keeps with a match, beside its moves."""

import json
from collections.abc import Mapping
from typing import Final

from boardrules.core.errors import InvalidSetup
from boardrules.core.validation import MAX_DEPTH, Problems, plain, shown

MAX_BYTES: Final = 64 * 1024


def written(tags: Mapping[str, object], players: int) -> str:
    """The tags as JSON; raises ``InvalidSetup`` for those that a record could not hold."""
    problems, data = Problems(), {}
    for name in sorted(tags):
        try:
            data[name] = plain(tags[name], f"the tag {shown(name)}", MAX_DEPTH - 1)
        except InvalidSetup as error:
            problems.take(error, name)
    if data.get("names") is not None:
        for seat, given in enumerate(problems.items(data["names"], "names", players)):
            if not isinstance(given, str):
                problems.add(
                    f"names[{seat}] must be text, not {shown(given)}", "names", "bad_value"
                )
    text = json.dumps(data)
    if len(text) > MAX_BYTES:
        problems.add(f"tags can have at most 64 kB as JSON, not {len(text):,} bytes", "tags")
    problems.report()
    return text
