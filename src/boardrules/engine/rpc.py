"""``Engine``: JSON-RPC 2.0, from the text of a request to the text of its reply."""

import contextlib
from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Any, Final

from boardrules.core.data import to_data
from boardrules.core.errors import BoardRulesError, InvalidSetup
from boardrules.core.protocols import Rules
from boardrules.core.records import has_too_many_brackets
from boardrules.core.spec import GameSpec
from boardrules.core.validation import shown
from boardrules.engine import numbers, requests
from boardrules.engine.numbers import MAX_EXACT, written
from boardrules.engine.requests import INVALID_REQUEST, PARSE_ERROR, REFUSED, Fault
from boardrules.engine.screens import Screen
from boardrules.engine.tables import Tables

_FIELDS: Final = ("jsonrpc", "id", "method", "params")


class Engine:
    """Holds tables, and answers the requests of a program in any language.

    A request can name the installed games, the built-in bots, and these ``games`` and ``bots``.
    It can never name a module or a file. Give one engine one request at a time.

    >>> import json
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
            return written(_reply(None, error=_error_of(fault)))
        if not isinstance(given, list):
            return self._answer(given)
        replies, room = [], requests.MAX_BATCH_REPLY
        for request in given:
            if reply := self._answer(request, has_room=room > 0):
                replies.append(reply)
                room -= len(reply)
        return f"[{', '.join(replies)}]" if replies else None

    def _answer(self, request: Any, *, has_room: bool = True) -> str | None:
        try:
            _check(request)
        except Fault as fault:
            known = isinstance(request, dict) and _is_id(request.get("id"))
            return written(_reply(request.get("id") if known else None, error=_error_of(fault)))
        params: dict[str, Any] = {}
        try:
            if not has_room:
                message = "the reply to this batch is full; send this request again in another"
                raise Fault(REFUSED, message)
            params = requests.read_params(request["method"], request.get("params", {}))
            result = getattr(self._tables, request["method"])(**params)
            reply = written(_reply(request.get("id"), result=result))
        except KeyboardInterrupt:
            raise
        except BaseException as error:  # a user's bot or rule must not end the engine
            reply = written(_reply(request.get("id"), error=self._failure(error, params)))
        return reply if "id" in request else None

    def _failure(self, error: BaseException, params: Mapping[str, Any]) -> dict[str, Any]:
        if isinstance(error, Fault):
            return _error_of(error)
        data: dict[str, Any] = {"error": type(error).__name__}
        if not isinstance(error, BoardRulesError):
            message = f"a bot or a rule raised {shown(error)}"
            return {"code": requests.INTERNAL_ERROR, "message": message, "data": data}
        message, match = str(error), self._tables.matches.get(params.get("table", ""))
        with contextlib.suppress(Exception):  # a user's refusal may be no data, or lack its words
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
        given = numbers.read(text.removeprefix("\N{BYTE ORDER MARK}"))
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


def _check(request: object) -> None:
    if not isinstance(request, dict):
        raise Fault(INVALID_REQUEST, f"a request must be an object, not {shown(request)}")
    for field, kind, fits in (
        ("jsonrpc", '"2.0"', request.get("jsonrpc") == "2.0"),
        ("method", "text", isinstance(request.get("method"), str)),
        ("id", "text, null or a number below 2**53", _is_id(request.get("id"))),
        ("params", "an object", isinstance(request.get("params", {}), dict | list)),
    ):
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
