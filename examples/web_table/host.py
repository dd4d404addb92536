"""The host of the tables: it lets the bots move, and wakes the pages that wait for news.

A person's move is stored before any bot thinks, and bots think outside every transaction. So a
slow one holds up no other table, and after a restart the first look at a table sets them going.
"""

import asyncio
import contextlib
import multiprocessing
import weakref
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from typing import Any

import boardrules
from examples.web_table import seating, thinking
from examples.web_table.store import Place, Store

WORKERS = 8  # processes for experts and hints, started when they are needed
PATIENCE = 1.5  # seconds that a reply waits for experts


class Host:
    def __init__(self, store: Store) -> None:
        self.store = store
        spawn = multiprocessing.get_context("spawn")
        self._workers = ProcessPoolExecutor(WORKERS, spawn, thinking.end_with_the_server)
        self._news = weakref.WeakValueDictionary[int, asyncio.Event]()
        self._playing: dict[int, asyncio.Task[None]] = {}

    async def place(self, token: str) -> Place:
        """Where a link leads, once the bots have moved. Experts may still be thinking."""
        place = await asyncio.to_thread(self.store.read, token)
        if not seating.is_a_bot_due(place):
            return place
        if (task := self._playing.get(place.id)) is None or task.done():
            task = self._playing[place.id] = asyncio.create_task(self._play_bots(token, place.id))
        await asyncio.wait([task], timeout=PATIENCE if "expert" in seating.bots(place) else None)
        return await asyncio.to_thread(self.store.read, token)

    async def change(self, token: str, how: Callable[[Place], boardrules.Match]) -> None:
        """Store what ``how`` makes of a table's game."""

        def stored() -> int:
            with self.store.changing(token) as place:
                place.game = how(place)
            return place.id

        self.announce(await asyncio.to_thread(stored))

    def announce(self, table_id: int) -> None:
        if (news := self._news.pop(table_id, None)) is not None:
            news.set()

    async def wait_for(self, token: str, is_news: Callable[[Place], bool], seconds: float) -> Place:
        """The place, as soon as there is news, or after so many seconds without."""
        place = await self.place(token)
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not is_news(place):
                    # Listen first and then look, or news that comes in between would be missed.
                    news = self._news.setdefault(place.id, asyncio.Event())
                    if not is_news(place := await self.place(token)):
                        await news.wait()
        return place

    async def think(self, function: Callable[..., Any], *arguments: object) -> Any:
        """Run a slow function in another process, where it cannot hold up the server."""
        return await asyncio.wrap_future(self._workers.submit(function, *arguments))

    async def _play_bots(self, token: str, table_id: int) -> None:
        try:
            while seating.is_a_bot_due(place := await asyncio.to_thread(self.store.read, token)):
                bots = seating.bots(place)
                run = self.think if "expert" in bots else asyncio.to_thread
                moves = await run(thinking.moves_of_bots, place.game, bots)
                await self.change(token, _playing(place.game, moves))
        finally:
            del self._playing[table_id]


def _playing(
    seen: boardrules.Match, moves: list[tuple[int, str]]
) -> Callable[[Place], boardrules.Match]:
    """Makes these moves, unless a person has changed the game since the bots saw it."""

    def play(place: Place) -> boardrules.Match:
        game = place.game
        for seat, move in moves if game == seen else ():
            game = game.apply(move, seat)
        return game

    return play
