"""The limits on a request, the codes of its faults, and reading its ``params``."""

from typing import Any, Final

from boardrules.core.records import MAX_BYTES
from boardrules.core.validation import shown, suggestion
from boardrules.schemas.methods import METHODS, PARAMS

MAX_LINE: Final = MAX_BYTES + (1 << 20)  # bytes; any record fits
MAX_BATCH: Final = 1000
MAX_BATCH_REPLY: Final = MAX_LINE  # bytes; what a batch asks after that is not carried out
MAX_THINKING: Final = 20  # requests of a batch that are `choose` or `analyse`
MAX_TABLES: Final = 20_000
MAX_ITERATIONS: Final = 2000

PARSE_ERROR: Final = -32700
INVALID_REQUEST: Final = -32600
NO_SUCH_METHOD: Final = -32601
INVALID_PARAMS: Final = -32602
INTERNAL_ERROR: Final = -32603
REFUSED: Final = 1


class Fault(Exception):
    """A request that cannot be carried out, with JSON-RPC's code and the field at fault."""

    def __init__(self, code: int, message: str, field: str | None = None) -> None:
        super().__init__(code, message, field)
        self.code, self.message, self.field = code, message, field


def read_params(method: str, given: object) -> dict[str, Any]:
    """The ``params`` of a method. But for a seat, ``null`` is the same as leaving one out."""
    if method not in METHODS:
        message = f"there is no method {shown(method)}; {suggestion(method, METHODS)}"
        raise Fault(NO_SUCH_METHOD, message, "method")
    given = {} if given == [] else given  # how many clients write that there are none
    if not isinstance(given, dict):
        raise Fault(INVALID_PARAMS, "params must be an object with named fields", "params")
    (required, optional), params = METHODS[method], {}
    for name, value in given.items():
        if name not in required and name not in optional:
            advice = suggestion(name, required + optional)
            raise Fault(
                INVALID_PARAMS, f"{method} has no field {shown(name)}; {advice}", name[:100]
            )
        if PARAMS[name].fits(value):
            params[name] = value
        elif value is not None:
            message = f"{name} must be {PARAMS[name].wanted}, not {shown(value)}"
            raise Fault(INVALID_PARAMS, message, name)
    for name in required:
        if name not in params:
            raise Fault(INVALID_PARAMS, f"{method} needs the field {name!r}", name)
    return params
