"""The routes. They hold no rule: a match says what is asked, what can be clicked, and why not."""

import contextlib
from collections.abc import Awaitable, Callable, Iterator
from pathlib import Path
from typing import Any, Literal

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from pydantic import BaseModel, Field, StrictInt

import boardrules
from examples.web_table import seating
from examples.web_table.screen import Screen
from examples.web_table.store import Store, UnknownLink

STATIC = Path(__file__).parent / "static"
HEADERS = {
    "Content-Security-Policy": "default-src 'self'",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}


class Seat(BaseModel):
    name: str = Field(min_length=1, max_length=40)
    bot: Literal["random", "heuristic"] | None = None


class NewTable(BaseModel):
    game: str
    seats: list[Seat]
    options: dict[str, Any] = {}


class Setup(BaseModel):
    game: str
    players: StrictInt
    options: dict[str, Any] = {}


class Answer(BaseModel):
    move: Any
    prompt: StrictInt


class Clicks(BaseModel):
    picked: list[str]


def create_app(database: str) -> FastAPI:
    app, store = FastAPI(openapi_url=None), Store(database)
    app.mount("/static", StaticFiles(directory=STATIC))
    add_refusals(app)
    add_lobby(app, store)
    add_seats(app, store)

    @app.middleware("http")
    async def add_headers(
        request: Request, call_next: Callable[[Request], Awaitable[Response]]
    ) -> Response:
        response = await call_next(request)
        response.headers.update(HEADERS)
        return response

    return app


def add_lobby(app: FastAPI, store: Store) -> None:
    @app.get("/")
    def lobby() -> Response:
        return FileResponse(STATIC / "lobby.html")

    @app.get("/api/games")
    def games(language: str = "en") -> list[dict[str, Any]]:
        return [
            {
                "name": g.name,
                "title": form(g.name, language)["title"],
                "players": list(g.players),
                "options": g.options,
            }
            for g in boardrules.games(aids=True)
        ]

    @app.get("/api/games/{name}")
    def form(name: str, language: str = "en") -> dict[str, Any]:
        return boardrules.schema(name, "options", language=language)

    @app.post("/api/setups")
    def try_out(request: Setup, language: str = "en") -> dict[str, Any]:
        """Why this set-up would not start, and with how many players its options would."""

        def problem(players: int) -> str | None:
            try:
                seating.start(request.game, players, request.options)
            except boardrules.InvalidSetup as error:
                told = [
                    boardrules.tell(v, request.game, language=language) for v in error.violations
                ]
                return "; ".join(dict.fromkeys(told))
            return None

        counts = [
            n for g in boardrules.games(aids=True) if g.name == request.game for n in g.players
        ]
        return {
            "problem": problem(request.players),
            "players": [n for n in counts if not problem(n)],
        }

    @app.post("/api/tables")
    def new_table(request: NewTable) -> list[str | None]:
        seats = [seat.model_dump() for seat in request.seats]
        table = seating.new_table(request.game, seats, request.options)
        seating.check_names([seat.name for seat in request.seats])
        return [token and f"/seat/{token}" for token in store.add(table)]


def add_seats(app: FastAPI, store: Store) -> None:
    def change(
        token: str, language: str, narrow: bool, how: Callable[[boardrules.Match, int], Any]
    ) -> dict[str, Any]:
        with store.changing(token) as place, worded(Screen(place, language)):
            place.game = seating.with_bots_played(how(place.game, place.seat), place.seats)
        return Screen(place, language, narrow).now()

    @app.get("/seat/{token}")
    def table(token: str) -> Response:
        return FileResponse(STATIC / "table.html")

    @app.get("/api/seat/{token}")
    def look(token: str, language: str = "en", narrow: bool = False, known: str = "") -> Any:
        screen = Screen(store.read(token), language, narrow)
        return None if known == screen.version() else screen.now()

    @app.get("/api/seat/{token}/frames/{moves}")
    def frame(token: str, moves: int, language: str = "en", narrow: bool = False) -> Any:
        return Screen(store.read(token), language, narrow).frame(moves)

    @app.get("/api/seat/{token}/hint")
    def hint(token: str, language: str = "en") -> Any:
        with worded(screen := Screen(store.read(token), language)):
            return screen.hint()

    @app.post("/api/seat/{token}/pick")
    def pick(token: str, request: Clicks, language: str = "en") -> Any:
        screen = Screen(store.read(token), language)
        step = screen.game.pick(screen.seat, request.picked)
        with worded(screen):
            if step.violation:
                raise boardrules.IllegalAction(step.violation)
        move = None if step.action is None else str(step.action)
        return {"targets": screen.targets(step), "move": move}

    @app.post("/api/seat/{token}")
    def answer(token: str, request: Answer, language: str = "en", narrow: bool = False) -> Any:
        def play(game: boardrules.Match, seat: int) -> boardrules.Match:
            return game.apply(request.move, seat, at=request.prompt)

        return change(token, language, narrow, play)

    @app.post("/api/seat/{token}/retract")
    def retract(token: str, language: str = "en", narrow: bool = False) -> Any:
        return change(token, language, narrow, seating.taken_back)

    @app.post("/api/seat/{token}/resign")
    def resign(token: str, language: str = "en", narrow: bool = False) -> Any:
        return change(token, language, narrow, boardrules.Match.resign)

    @app.post("/api/seat/{token}/again")
    def again(token: str, language: str = "en", narrow: bool = False) -> Any:
        place = store.follow(token, seating.rematch(store.read(token)))
        return Screen(place, language, narrow).now()


@contextlib.contextmanager
def worded(screen: Screen) -> Iterator[None]:
    """Gives a refused move its reason in the player's language, with names."""
    try:
        yield
    except boardrules.IllegalAction as error:
        refusal = error.violation
        told = boardrules.Violation(refusal.code, screen.tell(refusal), refusal.details)
        raise boardrules.IllegalAction(told) from None


def add_refusals(app: FastAPI) -> None:
    @app.exception_handler(UnknownLink)
    def unknown_link(request: Request, error: UnknownLink) -> Response:
        return JSONResponse({"code": "unknown_link", "message": str(error)}, 404)

    @app.exception_handler(seating.Refused)
    def refused(request: Request, error: seating.Refused) -> Response:
        return JSONResponse({"code": error.code, "message": str(error)}, 422)

    @app.exception_handler(boardrules.BoardRulesError)
    def mistake(request: Request, error: boardrules.BoardRulesError) -> Response:
        return JSONResponse({"message": str(error)}, 422)

    @app.exception_handler(boardrules.IllegalAction)
    def illegal_action(request: Request, error: boardrules.IllegalAction) -> Response:
        return JSONResponse(boardrules.to_data(error.violation), 409)

    @app.exception_handler(RequestValidationError)
    def malformed(request: Request, error: RequestValidationError) -> Response:
        problems = [f"{problem['loc'][-1]}: {problem['msg']}" for problem in error.errors()]
        return JSONResponse({"message": "; ".join(problems)}, 422)
