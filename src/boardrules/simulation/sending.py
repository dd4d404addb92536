"""Why a study's bots or rules cannot reach another process."""

import io
import os
import pickle
import sys
from types import FunctionType

from boardrules.simulation.study import Study


class _Pickler(pickle.Pickler):
    """Notes whether it has named a function or a class of ``__main__``."""

    needs_main = False

    def persistent_id(self, obj: object) -> None:
        if isinstance(obj, type | FunctionType) and obj.__module__ == "__main__":
            self.needs_main = True


def obstacle(study: Study, *, fresh: bool) -> str | None:
    """What cannot be sent, if anything. A ``fresh`` process knows only what it can import."""
    parts = {f"the bot {name!r}": bot for name, bot in zip(study.names, study.bots, strict=True)}
    for name, part in {**parts, "the rules": study.rules}.items():
        pickler = _Pickler(io.BytesIO())
        try:
            pickler.dump(part)
        except Exception as error:
            return (
                f"{name} cannot be pickled for another process ({error}); "
                "define it at the top level of a module, or use workers=1"
            )
        if fresh and pickler.needs_main and _is_interactive():
            return (
                f"the code of {name} is defined in a notebook or an interactive session, which a "
                "worker process cannot import; move it to a module and import it, or use workers=1"
            )
    return None


def _is_interactive() -> bool:
    main = sys.modules["__main__"]
    script = getattr(main, "__file__", None) or ""
    return getattr(main, "__spec__", None) is None and not os.path.isfile(script)
