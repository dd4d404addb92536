"""``Engine``: JSON-RPC 2.0, from the text of a request to the text of its reply."""

import json
import math
import re
from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Any, Final, NoReturn

from boardrules.core.data import to_data
from boardrules.core.errors import BoardRulesError, InvalidSetup
from boardrules.core.protocols import Rules
from boardrules.core.records import has_too_many_brackets
from boardrules.core.spec import GameSpec
from boardrules.core.validation import shown
from boardrules.engine import requests
from boardrules.engine.requests import INVALID_REQUEST, MAX_EXACT, PARSE_ERROR, REFUSED, Fault
from boardrules.engine.screens import Screen
from boardrules.engine.tables import Tables

_FIELDS: Final = ("jsonrpc", "id", "method", "params")
_MAY_BE_INEXACT: Final = re.compile("[0-9]{16}|Infinity|NaN")


class Engine:
    """Holds tables, and answers the requests of a program in any language.

    A request can name the installed games, the built-in bots, and these ``games`` and ``bots``.
    It can never name a module or a file. Give one engine one request at a time.

    >>> params = {"table": "t", "game": "qenj"}
    >>> request = {"jsonrpc": "2.0", "id": 1, "method": "new", "params": params}
    >>> json.loads(Engine().handle(json.dumps(request)))["result"]
    {'moves': 1, 'prompt_number': 1, 'actors': [0], 'result': None}
    """

    def __init__(
        self,
        games: Iterable[GameSpec | Rules] = (),
        bots: Mapping[str, object] = MappingProxyType({}),
    ) -> None:
        self._tables = Tables(games, bots)

    def handle(self, text: str | bytes) -> str | None:
        """The reply to a request or a batch as one line of JSON, or ``None`` for notifications."""
        try:
            given = _parsed(text)
        except Fault as fault:
            return _written(_reply(None, error=_error_of(fault)))
        if not isinstance(given, list):
            return self._answer(given)
        replies = [*filter(None, map(self._answer, given))]
        return f"[{', '.join(replies)}]" if replies else None

    def _answer(self, request: Any) -> str | None:
        try:
            _check(request)
        except Fault as fault:
            known = isinstance(request, dict) and _is_id(request.get("id"))
            return _written(_reply(request.get("id") if known else None, error=_error_of(fault)))
        params: dict[str, Any] = {}
        try:
            params = requests.read_params(request["method"], request.get("params", {}))
            result = getattr(self._tables, request["method"])(**params)
            reply = _written(_reply(request.get("id"), result=result))
        except (Exception, SystemExit) as error:  # a user's bot or rule must not end the engine
            reply = _written(_reply(request.get("id"), error=self._failure(error, params)))
        return reply if "id" in request else None

    def _failure(self, error: BaseException, params: Mapping[str, Any]) -> dict[str, Any]:
        if isinstance(error, Fault):
            return _error_of(error)
        data: dict[str, Any] = {"error": type(error).__name__}
        if not isinstance(error, BoardRulesError):
            message = f"a bot or a rule raised {shown(error)}"
            return {"code": requests.INTERNAL_ERROR, "message": message, "data": data}
        message, match = str(error), self._tables.matches.get(params.get("table", ""))
        if isinstance(error, InvalidSetup):
            data["violations"] = to_data(error.violations)
        elif violation := getattr(error, "violation", None):
            data["violation"] = to_data(violation)
            if match is not None:
                screen = Screen(match, None, language=params.get("language", "en"))
                data["violation"] = screen.told(violation)
        return {"code": REFUSED, "message": message, "data": data}


def _parsed(text: str | bytes) -> Any:
    """A request, or a batch of them that is within the limits."""
    if not isinstance(text, str | bytes):
        raise Fault(PARSE_ERROR, f"a request is JSON as text, not {shown(text)}")
    if len(text) > requests.MAX_LINE or has_too_many_brackets(text):
        most = f"{requests.MAX_LINE >> 20} MB and a million brackets"
        raise Fault(INVALID_REQUEST, f"a line can have at most {most}")
    try:
        text = text if isinstance(text, str) else text.decode()
        given = json.loads(text.removeprefix("\N{BYTE ORDER MARK}"), parse_constant=_not_json)
    except (ValueError, RecursionError) as error:
        raise Fault(PARSE_ERROR, f"the line is not JSON in UTF-8: {error}") from None
    if isinstance(given, list):
        methods = [each.get("method") for each in given if isinstance(each, dict)]
        thinking = methods.count("choose") + methods.count("analyse")
        if not 0 < len(given) <= requests.MAX_BATCH or thinking > requests.MAX_THINKING:
            raise Fault(
                INVALID_REQUEST,
                f"a batch has 1 to {requests.MAX_BATCH} requests, "
                f"of which at most {requests.MAX_THINKING} are choose or analyse",
            )
    return given


def _not_json(word: str) -> NoReturn:
    raise ValueError(f"JSON has no {word}")


def _check(request: object) -> None:
    if not isinstance(request, dict):
        raise Fault(INVALID_REQUEST, f"a request must be an object, not {shown(request)}")
    wanted = {
        "jsonrpc": ('"2.0"', request.get("jsonrpc") == "2.0"),
        "method": ("text", isinstance(request.get("method"), str)),
        "id": (f"text, null or a number up to {MAX_EXACT}", _is_id(request.get("id"))),
        "params": ("an object", isinstance(request.get("params", {}), dict | list)),
    }
    for field, (kind, fits) in wanted.items():
        if not fits:
            message = f"{field} must be {kind}, not {shown(request.get(field))}"
            raise Fault(INVALID_REQUEST, message, field)
    for field in request:
        if field not in _FIELDS:
            raise Fault(INVALID_REQUEST, f"a request has no field {shown(field)}", field[:100])


def _is_id(value: Any) -> bool:
    return abs(value) <= MAX_EXACT if type(value) in (int, float) else isinstance(value, str | None)


def _reply(request_id: object, **outcome: object) -> dict[str, object]:
    return {"jsonrpc": "2.0", "id": request_id, **outcome}


def _error_of(fault: Fault) -> dict[str, Any]:
    name = {"error": BoardRulesError.__name__} if fault.code == REFUSED else {}
    return {"code": fault.code, "message": fault.message, "data": {**name, "field": fault.field}}


def _written(reply: object) -> str:
    """One line of ASCII. It is looked through only if its text may hold an inexact number."""
    text = json.dumps(reply)
    return json.dumps(_exact(reply)) if _MAY_BE_INEXACT.search(text) else text


def _exact(value: object) -> object:
    """With text for a whole number that JavaScript would round, and ``null`` for no bound."""
    if isinstance(value, dict):
        return {key: _exact(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [*map(_exact, value)]
    if isinstance(value, float) and not math.isfinite(value):
        return None
    return str(value) if isinstance(value, int) and abs(value) > MAX_EXACT else value
