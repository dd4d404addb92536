"""Closed schemas: all real data fits them, nothing else does, and TypeScript narrows by them."""

import json
import shutil
from random import Random

import pytest
from jsonschema import Draft202012Validator

import boardrules
from boardrules import to_data
from tests.display.test_guidance import EVERY_TABLE, wrong_clicks
from tests.display.test_telling import deciding, played
from tests.test_packaging import run
from tests.test_schemas import later, shapes

NARROWING = """
import { KeezenEvent } from "./keezen.event";
import { KeezenAction } from "./keezen.action";
import { QwixxPick } from "./qwixx.pick";
import { Request, ApplyParams } from "./keezen.request";
import { Reply, ScreenResult } from "./keezen.reply";

export function first(screen: ScreenResult): Request {
  const params: ApplyParams = { table: "t", action: screen.actions![0].notation };
  // @ts-expect-error: saving needs a table
  const wrong: Request = { jsonrpc: "2.0", method: "save", params: {} };
  return { jsonrpc: "2.0", id: 1, method: "apply", params };
}

export function refusal(reply: Reply): string | undefined {
  if ("error" in reply) return reply.error.data.violation?.code;
}

export function taker(event: KeezenEvent): number | undefined {
  if (event.code === "captured") return event.details.by;
  // @ts-expect-error: only a capture has this detail
  if (event.code === "folded") return event.details.by;
}

export function legs(action: KeezenAction): number {
  switch (action.type) {
    case "walk": return action.legs.length;
    case "enter": case "swap": case "give": case "fold": return 0;
    default: return action satisfies never;
  }
}

export function sum({ violation }: QwixxPick): number | undefined {
  if (violation?.code === "not_white_sum") return violation.details.sum;
}
"""


def closed(rules, kind):
    return Draft202012Validator(boardrules.schema(rules, kind, closed=True))


@pytest.mark.slow
@pytest.mark.parametrize("key", EVERY_TABLE)
def test_real_data_fits_a_closed_schema_and_a_later_releases_would_not(key):
    games, end = deciding(key, 3), played(key)[-1]
    seats = [(game, game.actors()[0]) for game in games]
    ways = [(g, s, g.clicks(g.legal_actions(s)[0], s)) for g, s in seats]
    picks = [g.pick(s, clicks[:n]) for g, s, clicks in ways for n in range(len(clicks) + 1)]
    coded = {
        "event": [*end.events(0), *end.events(None)],
        "prompt": [
            game.prompt(seat) for game in (*games, end) for seat in (0, 1 % end.rules.players)
        ],
        "violation": list(wrong_clicks(*seats[0], Random(1))),
    }
    for kind, values in coded.items():
        check = closed(end.rules, kind)
        for data in shapes(values):
            check.validate(data)
        assert not any(map(check.is_valid, later(data)))
    others = {
        "view": [games[0].view(0), end.view(None)],
        "pick": picks,
        "action": [pick.action for pick in picks if pick.action is not None],
    }
    for kind, values in others.items():
        check = closed(end.rules, kind)
        for data in to_data(values):
            check.validate(data)
        assert not check.is_valid({**data, "extra": 1})


def test_closed_is_true_or_false():
    with pytest.raises(boardrules.InvalidSetup, match="closed must be true or false"):
        boardrules.schema("qenj", "event", closed="yes")


@pytest.mark.integration
def test_generated_types_narrow_by_code_and_by_type(tmp_path):
    tools = ["json-schema-to-typescript@15", "typescript@5"]
    run(
        shutil.which("npm"),
        "install",
        "--prefix",
        ".",
        "--no-audit",
        "--no-fund",
        *tools,
        cwd=tmp_path,
    )
    (tmp_path / "schemas").mkdir()
    for name in ("keezen", "qwixx", "qenj", "fwiip"):
        for kind in ("event", "prompt", "action", "pick", "view", "request", "reply"):
            schema = boardrules.schema(name, kind, closed=True)
            (tmp_path / f"schemas/{name}.{kind}.json").write_text(json.dumps(schema))
    run(tmp_path / "node_modules/.bin/json2ts", "-i", "schemas", "-o", "types", cwd=tmp_path)
    (tmp_path / "types/use.ts").write_text(NARROWING)
    files = sorted(tmp_path.glob("types/*.ts"))
    assert len(files) == 29
    run(
        tmp_path / "node_modules/.bin/tsc",
        "--strict",
        "--noEmit",
        "--typeRoots",
        "none",
        *files,
        cwd=tmp_path,
    )
