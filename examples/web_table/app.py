"""The routes. All that they know of a game comes from its view, its actions and its reasons."""

import secrets
from collections.abc import Awaitable, Callable
from pathlib import Path
from random import Random
from typing import Any, Literal

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from pydantic import BaseModel, Field, StrictInt

import boardrules
from examples.web_table.store import Place, Store, UnknownLink

STATIC = Path(__file__).parent / "static"
BOTS = {"random": boardrules.bots.random, "heuristic": boardrules.bots.heuristic}
HEADERS = {
    "Content-Security-Policy": "default-src 'self'",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}
RECENT = 30


class Seat(BaseModel):
    name: str = Field(min_length=1, max_length=40)
    bot: Literal["random", "heuristic"] | None = None


class NewTable(BaseModel):
    game: str
    seats: list[Seat]
    options: dict[str, Any] = {}


class Answer(BaseModel):
    move: Any
    prompt: StrictInt


def with_bots_played(game: boardrules.Match, seats: list[dict[str, Any]]) -> boardrules.Match:
    rng = Random()
    while bots := [seat for seat in game.actors() if seats[seat]["bot"]]:
        seat = bots[0]
        bot = BOTS[seats[seat]["bot"]]
        game = game.apply(bot(game.view(seat), game.legal_actions(seat), game.rules, rng), seat)
    return game


def shown(place: Place) -> dict[str, Any]:
    """Everything that is ever sent about a game, made from one seat's view and log alone."""
    game, seat = place.game, place.seat
    names, log = [each["name"] for each in place.seats], game.log(seat)
    return {
        "name": names[seat],
        "moves": len(log),
        "prompt": game.prompt_number,
        "over": game.is_terminal(),
        "actions": [str(action) for action in game.legal_actions(seat)],
        "picture": game.to_svg(seat, names=names),
        "log": [
            f"{'Chance' if move.seat == boardrules.CHANCE else names[move.seat]}: {move.action}"
            for move in log[-RECENT:]
        ],
    }


def create_app(database: str) -> FastAPI:
    app, store = FastAPI(openapi_url=None), Store(database)
    app.mount("/static", StaticFiles(directory=STATIC))

    @app.middleware("http")
    async def add_headers(
        request: Request, call_next: Callable[[Request], Awaitable[Response]]
    ) -> Response:
        response = await call_next(request)
        response.headers.update(HEADERS)
        return response

    @app.exception_handler(UnknownLink)
    def unknown_link(request: Request, error: UnknownLink) -> Response:
        return JSONResponse({"message": str(error)}, 404)

    @app.exception_handler(boardrules.InvalidSetup)
    def invalid_setup(request: Request, error: boardrules.InvalidSetup) -> Response:
        return JSONResponse({"message": str(error)}, 422)

    @app.exception_handler(boardrules.IllegalAction)
    def illegal_action(request: Request, error: boardrules.IllegalAction) -> Response:
        return JSONResponse(boardrules.to_data(error.violation), 409)

    @app.exception_handler(RequestValidationError)
    def malformed(request: Request, error: RequestValidationError) -> Response:
        problems = [f"{problem['loc'][-1]}: {problem['msg']}" for problem in error.errors()]
        return JSONResponse({"message": "; ".join(problems)}, 422)

    @app.get("/")
    def lobby() -> Response:
        return FileResponse(STATIC / "lobby.html")

    @app.get("/seat/{token}")
    def table(token: str) -> Response:
        return FileResponse(STATIC / "table.html")

    @app.get("/api/games")
    def games() -> list[dict[str, Any]]:
        return [
            {"name": g.name, "title": g.title, "players": list(g.players), "options": g.options}
            for g in boardrules.games()
        ]

    @app.post("/api/tables")
    def new_table(request: NewTable) -> list[str | None]:
        seats, seed = [seat.model_dump() for seat in request.seats], secrets.randbits(128)
        if all(seat["bot"] for seat in seats):
            raise boardrules.InvalidSetup(["a table needs at least one person"])
        if ours := {"name", "players", "seed", "chance", "position"} & set(request.options):
            raise boardrules.InvalidSetup([f"the table sets {min(ours)} itself"])
        game = boardrules.new(request.game, players=len(seats), seed=seed, **request.options)
        tokens = store.add(with_bots_played(game, seats), seed, seats)
        return [token and f"/seat/{token}" for token in tokens]

    @app.get("/api/seat/{token}")
    def look(token: str) -> dict[str, Any]:
        return shown(store.read(token))

    @app.post("/api/seat/{token}")
    def answer(token: str, request: Answer) -> dict[str, Any]:
        with store.changing(token) as place:
            game = place.game.apply(request.move, place.seat, at=request.prompt)
            place.game = with_bots_played(game, place.seats)
        return shown(place)

    return app
