"""The routes. They hold no rule: a match says what is asked, what can be clicked, and why not."""

import asyncio
import contextlib
import json
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures.process import BrokenProcessPool
from pathlib import Path
from typing import Annotated, Any, Literal

from fastapi import FastAPI, Query, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from pydantic import BaseModel, Field, StrictInt

import boardrules
from examples.web_table import seating, setups, thinking
from examples.web_table.host import Host
from examples.web_table.screen import Screen
from examples.web_table.store import Place, Store, UnknownLink

STATIC = Path(__file__).parent / "static"
LONGEST_WAIT = 60  # seconds
HEADERS = {
    "Content-Security-Policy": "default-src 'self'",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}


class Reply(Response):
    """JSON in ASCII, which can repeat any text that a client has sent."""

    media_type = "application/json"

    def render(self, content: Any) -> bytes:
        return json.dumps(content).encode()


class Seat(BaseModel):
    name: str = Field(min_length=1, max_length=40)
    bot: Literal["random", "easy", "heuristic", "expert"] | None = None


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
    app, host = FastAPI(openapi_url=None, default_response_class=Reply), Host(Store(database))
    app.state.host = host
    app.mount("/static", StaticFiles(directory=STATIC))
    add_refusals(app)
    add_lobby(app, host.store)
    add_looks(app, host)
    add_changes(app, host)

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
                "title": boardrules.schema(g.name, "options", language=language)["title"],
                "players": list(g.players),
                "options": g.options,
            }
            for g in boardrules.games(aids=True)
        ]

    @app.get("/api/games/{name}")
    def form(name: str, language: str = "en") -> dict[str, Any]:
        return setups.form(name, language)

    @app.post("/api/setups")
    def try_out(request: Setup, language: str = "en") -> dict[str, Any]:
        return setups.verdict(request.game, request.players, request.options, language)

    @app.post("/api/tables")
    def new_table(request: NewTable) -> list[str | None]:
        seats = [seat.model_dump() for seat in request.seats]
        table = seating.new_table(request.game, seats, request.options)
        seating.check_names([seat.name for seat in request.seats])
        return [token and f"/seat/{token}" for token in store.add(table)]


def add_looks(app: FastAPI, host: Host) -> None:
    @app.get("/seat/{token}")
    def table(token: str) -> Response:
        return FileResponse(STATIC / "table.html")

    @app.get("/api/seat/{token}")
    async def look(
        token: str,
        language: str = "en",
        narrow: bool = False,
        known: str = "",
        wait: Annotated[float, Query(ge=0, le=LONGEST_WAIT)] = 0,
    ) -> Response:
        def is_news(place: Place) -> bool:
            return Screen(place, language, narrow).version() != known

        place = await host.wait_for(token, is_news, wait)
        return await screen_of(place, language, narrow) if is_news(place) else Reply(None)

    @app.get("/api/seat/{token}/summary")
    def summary(token: str) -> Any:
        return Screen(host.store.read(token), "en").summary()

    @app.get("/api/seat/{token}/frames/{moves}")
    def frame(token: str, moves: int, language: str = "en", narrow: bool = False) -> Any:
        return Screen(host.store.read(token), language, narrow).frame(moves)

    @app.get("/api/seat/{token}/hint")
    async def hint(token: str, language: str = "en") -> Any:
        place = await host.place(token)
        with worded(screen := Screen(place, language)):
            seating.check_seated(place)
            return screen.hint(*await host.think(thinking.hint, place.game, place.seat))

    @app.post("/api/seat/{token}/pick")
    def pick(token: str, request: Clicks, language: str = "en") -> Any:
        screen = Screen(host.store.read(token), language)
        step = screen.of(screen.game, screen.seat).pick(request.picked)
        if step["violation"]:
            raise boardrules.IllegalAction(boardrules.Violation(**step["violation"]))
        asked = step["prompt"] and step["prompt"]["message"]
        return {"targets": step["targets"], "move": step["action"], "asked": asked}


def add_changes(app: FastAPI, host: Host) -> None:
    async def change(
        token: str, language: str, narrow: bool, how: Callable[[Place], boardrules.Match]
    ) -> Response:
        def checked(place: Place) -> boardrules.Match:
            with worded(Screen(place, language)):
                seating.check_seated(place)
                return how(place)

        await host.change(token, checked)
        return await screen_of(await host.place(token), language, narrow)

    @app.post("/api/seat/{token}")
    async def answer(
        token: str, request: Answer, language: str = "en", narrow: bool = False
    ) -> Response:
        def play(place: Place) -> boardrules.Match:
            return place.game.apply(request.move, place.seat, at=request.prompt)

        return await change(token, language, narrow, play)

    @app.post("/api/seat/{token}/retract")
    async def retract(token: str, language: str = "en", narrow: bool = False) -> Response:
        return await change(token, language, narrow, seating.taken_back)

    @app.post("/api/seat/{token}/resign")
    async def resign(token: str, language: str = "en", narrow: bool = False) -> Response:
        return await change(token, language, narrow, lambda place: place.game.resign(place.seat))

    @app.post("/api/seat/{token}/leave")
    async def leave(token: str, language: str = "en", narrow: bool = False) -> Response:
        return await change(token, language, narrow, seating.leave)

    @app.post("/api/seat/{token}/stop")
    async def stop(token: str, language: str = "en", narrow: bool = False) -> Response:
        return await change(token, language, narrow, lambda place: place.game.stop(place.seat))

    @app.post("/api/seat/{token}/again")
    async def again(token: str, language: str = "en", narrow: bool = False) -> Response:
        place = await host.place(token)
        if place.again is None:
            await asyncio.to_thread(host.store.follow, token, seating.rematch(place))
            host.announce(place.id)
        return await screen_of(await host.place(token), language, narrow)


async def screen_of(place: Place, language: str, narrow: bool) -> Response:
    return Reply(await asyncio.to_thread(Screen(place, language, narrow).now))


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
        return Reply({"code": "unknown_link", "message": str(error)}, 404)

    @app.exception_handler(seating.Refused)
    def refused(request: Request, error: seating.Refused) -> Response:
        return Reply({"code": error.code, "message": str(error)}, 422)

    @app.exception_handler(boardrules.BoardRulesError)
    def mistake(request: Request, error: boardrules.BoardRulesError) -> Response:
        return Reply({"message": str(error)}, 422)

    @app.exception_handler(boardrules.IllegalAction)
    def illegal_action(request: Request, error: boardrules.IllegalAction) -> Response:
        return Reply(boardrules.to_data(error.violation), 409)

    @app.exception_handler(BrokenProcessPool)
    def worker_died(request: Request, error: BrokenProcessPool) -> Response:
        return Reply({"code": "worker_died", "message": "the worker process died twice"}, 503)

    @app.exception_handler(400)  # a body that is no text
    def unreadable(request: Request, error: Exception) -> Response:
        return Reply({"message": "the request cannot be read"}, 422)

    @app.exception_handler(RequestValidationError)
    def malformed(request: Request, error: RequestValidationError) -> Response:
        problems = [f"{problem['loc'][-1]}: {problem['msg']}" for problem in error.errors()]
        return Reply({"message": "; ".join(problems)}, 422)
