"""A client that holds each request and reply to the schemas."""

import functools
import json

from jsonschema import Draft202012Validator

import boardrules


def line(method, id=1, **params):
    return json.dumps({"jsonrpc": "2.0", "id": id, "method": method, "params": params})


def parsed(text):
    """A reply, which must be one line with only numbers that JavaScript holds."""

    def whole(digits):
        assert abs(int(digits)) < 2**53
        return int(digits)

    assert text.isascii()
    assert "\n" not in text
    return json.loads(text, parse_int=whole, parse_constant=int)


@functools.cache
def _schema(game, kind):
    return boardrules.schema(game, kind, closed=True)


def validator(game, kind, name):
    definitions = _schema(game, kind)["$defs"]
    return Draft202012Validator({"$ref": f"#/$defs/{name}", "$defs": definitions})


class Client:
    """Talks about one table. While ``game`` is set, what passes is validated."""

    def __init__(self, game=None, **given):
        self.engine, self.game = boardrules.Engine(**given), game

    def send(self, method, **params):
        text = line(method, **(params if method == "games" else {"table": "t", **params}))
        reply = parsed(self.engine.handle(text))
        if self.game and "error" in reply:
            validator(self.game, "reply", "Failure").validate(reply)
        elif self.game:
            validator(self.game, "request", "Request").validate(json.loads(text))
            validator(self.game, "reply", f"{method.title()}Result").validate(reply["result"])
        return reply

    def __call__(self, method, **params):
        reply = self.send(method, **params)
        assert "error" not in reply
        return reply["result"]

    def error(self, method, **params):
        return self.send(method, **params)["error"]

    def click(self, seat, rng):
        """Make a move by random clicks."""
        clicks = []
        while (pick := self("pick", seat=seat, clicks=clicks))["action"] is None:
            clicks.append(rng.choice(pick["targets"])["id"])
        return self("apply", seat=seat, action=pick["action"])
