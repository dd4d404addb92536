"""The host of the tables: it lets the bots move, and wakes the pages that wait for news.

A person's move is stored before any bot thinks, and bots think outside every transaction. So a
slow one holds up no other table, and after a restart the first look at a table sets them going.
So does any look at a table whose bots have failed.
"""

import asyncio
import contextlib
import logging
import multiprocessing
import weakref
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any

import boardrules
from examples.web_table import seating, thinking
from examples.web_table.store import Place, Store

WORKERS = 8  # processes for experts and hints, started when they are needed
PATIENCE = 1.5  # seconds that a reply waits for experts
LOG = logging.getLogger(__name__)


class Host:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._workers: ProcessPoolExecutor | None = None
        self._news = weakref.WeakValueDictionary[int, asyncio.Event]()
        self._playing: dict[int, asyncio.Task[None]] = {}
        self._stuck: set[int] = set()  # the tables whose bots failed at their last try
        self._is_closing = False

    async def place(self, token: str) -> Place:
        """Where a link leads, once the bots have moved. Experts may still be thinking."""
        place = await asyncio.to_thread(self.store.read, token)
        if not seating.is_a_bot_due(place):
            self._stuck.discard(place.id)
            return place
        if (task := self._playing.get(place.id)) is None or task.done():
            task = self._playing[place.id] = asyncio.create_task(self._play_bots(token, place.id))
        await asyncio.wait([task], timeout=PATIENCE if "expert" in seating.bots(place) else None)
        place = await asyncio.to_thread(self.store.read, token)
        place.stuck = place.id in self._stuck and seating.is_a_bot_due(place)
        return place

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

    def close(self) -> None:
        """Let every page that waits for news have its reply, so that the server can stop."""
        self._is_closing = True
        for table_id in list(self._news):
            self.announce(table_id)

    def end_workers(self) -> None:
        """Stop the bots and their processes. They go on when the server next starts."""
        for task in self._playing.values():
            task.cancel()
        if self._workers is not None:
            self._workers.shutdown(cancel_futures=True)

    async def wait_for(self, token: str, is_news: Callable[[Place], bool], seconds: float) -> Place:
        """The place, as soon as there is news, or after so many seconds without."""
        place = await self.place(token)
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not (is_news(place) or self._is_closing):
                    # Listen first and then look, or news that comes in between would be missed.
                    news = self._news.setdefault(place.id, asyncio.Event())
                    if not is_news(place := await self.place(token)):
                        await news.wait()
        return place

    async def think(self, function: Callable[..., Any], *arguments: object) -> Any:
        """Run a slow function in another process, where it cannot hold up the server.

        A worker that dies takes all jobs of its pool with it, so each gets a second try.
        """
        try:
            return await self._in_a_worker(function, *arguments)
        except BrokenProcessPool:
            return await self._in_a_worker(function, *arguments)

    async def _in_a_worker(self, function: Callable[..., Any], *arguments: object) -> Any:
        workers = self._workers = self._workers or _new_workers()
        try:
            return await asyncio.wrap_future(workers.submit(function, *arguments))
        except BrokenProcessPool:
            if self._workers is workers:
                LOG.warning("a worker process died; new workers take over")
                self._workers = None
            raise

    async def _play_bots(self, token: str, table_id: int) -> None:
        try:
            while seating.is_a_bot_due(place := await asyncio.to_thread(self.store.read, token)):
                bots = seating.bots(place)
                run = self.think if "expert" in bots else asyncio.to_thread
                moves = await run(thinking.moves_of_bots, place.game, bots)
                await self.change(token, _playing(place.game, moves))
                self._stuck.discard(table_id)
        except Exception:
            # The error may name a bot's cards, so the pages are only told that there is one.
            if table_id not in self._stuck:
                LOG.exception("the bots of table %d cannot move", table_id)
                self._stuck.add(table_id)
                self.announce(table_id)
        finally:
            del self._playing[table_id]


def _new_workers() -> ProcessPoolExecutor:
    spawn = multiprocessing.get_context("spawn")
    return ProcessPoolExecutor(WORKERS, spawn, thinking.end_with_the_server)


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
