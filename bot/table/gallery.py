"""Those who watch. Each show is read at most once a second, and everybody is sent the same bytes.

A watcher is no player: their socket has no session, and after its first message nothing more is read from it.
"""

import asyncio
import gzip
import json
import socket as sockets
import sys
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from aiohttp import WSCloseCode, WSMsgType, web
from pydantic import ValidationError

from bot.clock import Clock
from bot.core.events import Event
from bot.core.failures import explain
from bot.core.work import Account, give_way
from bot.errors import RefusedError
from bot.table import protocol as asks
from bot.table.refusals import TableRefused
from bot.table.show_frames import Beat, ShowFrame, TurnedAway
from bot.table.wording import tell
from data.tables.posts import Subject
from solitaire.words.language import Language, using_language, voice
from solitaire.words.message import Message

MOST_WATCHERS = 10_000
HELLO_SECONDS = 10
GAP = 1.0  # between two readings of a show
POLL = 1.5  # the same when no event is heard, as behind PgBouncer
BEAT_SECONDS = 20  # a page takes twice as long a silence for a dead line
_TICK = 0.05
AFTER_A_FAILURE = 5
_SENT_AT_ONCE = 25  # and then the players have their turn
_KERNEL_BUFFER = 16_384  # a few frames, or a slow reader would fall minutes behind before it showed


@dataclass(frozen=True, slots=True)
class Reading:
    """How a show stands."""

    content: object  # while it is equal, so is the frame
    subjects: frozenset[Subject] = field(compare=False)  # what can change it
    frame: Callable[[], ShowFrame] = field(compare=False)


# By a link's secret. It raises `RefusedError` if there is nothing to see, or no longer.
Read = Callable[[str], Awaitable[Reading]]


class _Watcher:
    __slots__ = ("has", "heard_at", "language", "socket", "transport")

    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.WriteTransport) -> None:
        self.socket, self.transport, self.language = socket, transport, voice().language
        self.has = b""
        self.heard_at = 0.0

    async def offer(self, frame: bytes, beat: Callable[[], str]) -> None:
        """It never waits, and queues nothing: one who has yet to take the last frame gets a later one."""
        if self.socket.closed or self.transport.get_write_buffer_size():
            return
        with suppress(ConnectionError):
            if (now := time.perf_counter()) > self.heard_at + BEAT_SECONDS or not self.has:
                self.heard_at = now
                await self.socket.send_str(beat())
            if frame != self.has:
                self.has = frame
                await self.socket.send_bytes(frame)

    async def turn_away(self, message: Message, *, passing: bool = False) -> None:
        with using_language(self.language), suppress(ConnectionError):
            await self.socket.send_json(TurnedAway(type="turned-away", message=tell(message), passing=passing))
        self.transport.close()


class _Audience:
    def __init__(self, reading: Reading) -> None:
        self.reading, self.read_at, self.behind = reading, time.perf_counter(), False
        self.watchers: set[_Watcher] = set()
        self._frames: dict[str, bytes] = {}

    @property
    def is_due(self) -> bool:
        return time.perf_counter() >= self.read_at + (GAP if self.behind else POLL)

    def take(self, reading: Reading) -> None:
        if reading != self.reading:
            self._frames = {}
        self.reading = reading

    def frame(self, language: Language) -> bytes:
        """Packed here once, since a socket's own compression would do it for each, and keep a window for each."""
        if language.code not in self._frames:
            with using_language(language, aloud=False):
                text = json.dumps(self.reading.frame(), separators=(",", ":"))
            self._frames[language.code] = gzip.compress(text.encode(), 6, mtime=0)
        return self._frames[language.code]


class Gallery:
    def __init__(self, read: Read, clock: Clock, build: str) -> None:
        self._read, self._clock, self._build = read, clock, build
        self._present: set[_Watcher] = set()  # with those who have yet to say what they came for
        self._audiences: dict[str, _Audience] = {}
        self._showing: asyncio.Task[None] | None = None
        # All the shows together get one player's share of the time. New links get another, so that wrong ones hold
        # up no show.
        self._account, self._door_account, self._door = Account(), Account(), asyncio.Lock()

    def __len__(self) -> int:
        return len(self._present)

    async def serve(self, socket: web.WebSocketResponse, transport: asyncio.WriteTransport) -> None:
        watcher = _Watcher(socket, transport)
        if len(self._present) >= (most := _most_watchers()):
            return await watcher.turn_away(TableRefused.TOO_MANY_WATCHERS(most=most), passing=True)
        self._present.add(watcher)
        try:
            with suppress(OSError):  # it has gone already
                transport.get_extra_info("socket").setsockopt(sockets.SOL_SOCKET, sockets.SO_SNDBUF, _KERNEL_BUFFER)
            await self._seat(watcher, await _hello(socket))
        except TimeoutError:
            pass
        except Exception as error:
            await watcher.turn_away(explain("table:watch", error).message, passing=not isinstance(error, RefusedError))
        finally:
            self._present.discard(watcher)
            if transport.get_write_buffer_size():  # closing would wait for a reader who does not read
                transport.abort()
        return None

    def hear(self, event: Event) -> None:
        for audience in self._audiences.values():
            audience.behind = audience.behind or not audience.reading.subjects.isdisjoint(event.subjects)

    async def hang_up(self) -> None:
        closing = [each.socket.close(code=WSCloseCode.SERVICE_RESTART, drain=False) for each in self._present]
        if self._showing:
            self._showing.cancel()
        await asyncio.gather(*closing, *filter(None, [self._showing]), return_exceptions=True)

    async def _seat(self, watcher: _Watcher, secret: str) -> None:
        if secret not in self._audiences:
            async with self._door:
                if secret not in self._audiences:
                    await asyncio.sleep(self._door_account.wait)
                    self._audiences[secret] = _Audience(await self._door_account.billed(partial(self._read, secret)))
        (audience := self._audiences[secret]).watchers.add(watcher)
        if not self._showing or self._showing.done():
            self._showing = asyncio.create_task(self._account.billed(self._keep_showing))
        try:
            await watcher.offer(audience.frame(watcher.language), self._beat)
            await watcher.socket.receive()  # whatever comes, it is the end
        finally:
            audience.watchers.discard(watcher)

    async def _keep_showing(self) -> None:
        while self._audiences:
            await asyncio.sleep(_TICK)
            for secret, audience in list(self._audiences.items()):
                if audience.is_due:
                    await self._show(secret, audience)
                    await give_way()

    async def _show(self, secret: str, audience: _Audience) -> None:
        if not audience.watchers:
            del self._audiences[secret]
            return
        audience.read_at, audience.behind = time.perf_counter(), False
        try:
            audience.take(await self._read(secret))
            for number, watcher in enumerate(list(audience.watchers), 1):
                await watcher.offer(audience.frame(watcher.language), self._beat)
                if number % _SENT_AT_ONCE == 0:
                    await asyncio.sleep(0)
        except RefusedError as error:
            del self._audiences[secret]
            for watcher in list(audience.watchers):
                await watcher.turn_away(error.message)
        except Exception as error:
            explain("Showing watchers", error)
            audience.read_at += AFTER_A_FAILURE

    def _beat(self) -> str:
        return json.dumps(Beat(type="beat", now=self._clock(), build=self._build))


async def _hello(socket: web.WebSocketResponse) -> str:
    async with asyncio.timeout(HELLO_SECONDS):
        message = await socket.receive()
    try:
        return asks.Watch.model_validate_json(message.data if message.type is WSMsgType.TEXT else "").link
    except ValidationError:
        raise RefusedError(TableRefused.NOT_A_WATCH_LINK()) from None


def _most_watchers() -> int:
    """Half of the files that the process may open are always left to the players."""
    if sys.platform == "win32":
        return MOST_WATCHERS
    import resource

    files = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    return MOST_WATCHERS if files == resource.RLIM_INFINITY else min(MOST_WATCHERS, files // 2)
