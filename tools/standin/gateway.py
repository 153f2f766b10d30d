"""The gateway WebSocket: HELLO, heartbeats, IDENTIFY, RESUME with replay, shards and compression."""

from __future__ import annotations

import asyncio
import contextlib
import json
import zlib
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from aiohttp import WSMsgType, web

from . import wire
from .model import Json, Violation

if TYPE_CHECKING:
    from .server import StandIn

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
GUILDS_INTENT = 1
PRIVILEGED_INTENTS = 1 << 1 | 1 << 8 | 1 << 15


def _compressor(name: str) -> Callable[[bytes], bytes]:
    if name == "zlib-stream":
        stream = zlib.compressobj(1)
        return lambda data: stream.compress(data) + stream.flush(zlib.Z_SYNC_FLUSH)

    # zstd-stream: one endless frame of stored blocks, which is valid zstd and needs no library.
    header = b"\x28\xb5\x2f\xfd\x00\x58"

    def store(data: bytes) -> bytes:
        nonlocal header
        prefix, header = header, b""
        blocks = (data[start : start + 65536] for start in range(0, len(data), 65536))
        return prefix + b"".join((len(block) << 3).to_bytes(3, "little") + block for block in blocks)

    return store


class Connection:
    """One socket. Frames go through a queue, so that sending is synchronous and ordered."""

    def __init__(self, socket: web.WebSocketResponse, compression: str | None) -> None:
        self.socket = socket
        self.compress = _compressor(compression) if compression else None
        self.outbox: asyncio.Queue[Json | int] = asyncio.Queue()  # a frame, or a close code

    async def pump(self) -> None:
        with contextlib.suppress(ConnectionError):
            while not isinstance(frame := await self.outbox.get(), int):
                text = json.dumps(frame)
                if self.compress:
                    await self.socket.send_bytes(self.compress(text.encode()))
                else:
                    await self.socket.send_str(text)
            await self.socket.close(code=frame)


@dataclass(eq=False)
class Shard:
    """The state that one IDENTIFY creates and RESUME picks up again."""

    resume_key: int
    id: int
    count: int
    intents: int
    connection: Connection | None
    sequence: int = 0
    backlog: deque[Json] = field(default_factory=lambda: deque(maxlen=2000))

    def owns(self, guild_id: int | None) -> bool:
        return ((guild_id or 0) >> 22) % self.count == self.id

    def dispatch(self, event: str, data: Json) -> None:
        self.sequence += 1
        frame = {"op": DISPATCH, "t": event, "s": self.sequence, "d": data}
        self.backlog.append(frame)
        if self.connection:
            self.connection.outbox.put_nowait(frame)


class Gateway:
    def __init__(self, world: StandIn) -> None:
        self.world = world
        self.shards: list[Shard] = []
        self.identifies = self.resumes = self.heartbeats = 0

    def dispatch(self, event: str, data: Json, guild_id: int | None) -> None:
        """Send an event to every owner of the guild, or of shard 0 when there is no guild."""
        for shard in self.shards:
            if shard.owns(guild_id) and (event == "INTERACTION_CREATE" or shard.intents & GUILDS_INTENT):
                shard.dispatch(event, data)

    def drop(self, shard_id: int | None = None, *, resumable: bool = True, code: int = 4000) -> None:
        """Close one shard's socket, or all. Events sent meanwhile are replayed on RESUME if `resumable`."""
        for shard in [each for each in self.shards if shard_id in (None, each.id)]:
            if shard.connection:
                shard.connection.outbox.put_nowait(code)
                shard.connection = None
            if not resumable:
                self.shards.remove(shard)

    async def handle(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False, timeout=1)
        await socket.prepare(request)
        connection = Connection(socket, request.query.get("compress"))
        pump = asyncio.create_task(connection.pump())
        interval_ms = int(self.world.heartbeat_interval * 1000)
        connection.outbox.put_nowait({"op": HELLO, "d": {"heartbeat_interval": interval_ms}})
        try:
            async for frame in socket:
                if frame.type == WSMsgType.TEXT:
                    self._receive(connection, frame.json())
        finally:
            for shard in self.shards:
                if shard.connection is connection:
                    shard.connection = None
            connection.outbox.put_nowait(1000)
            await pump
        return socket

    def _receive(self, connection: Connection, frame: Json) -> None:
        op, data = frame["op"], frame.get("d") or {}
        if op == HEARTBEAT:
            self.heartbeats += 1
            connection.outbox.put_nowait({"op": HEARTBEAT_ACK})
        elif op in (IDENTIFY, RESUME) and data.get("token") != self.world.token:
            self._reject(connection, 4004, "Authentication failed")
        elif op == IDENTIFY:
            self._identify(connection, data)
        elif op == RESUME:
            self._resume(connection, data)

    def _reject(self, connection: Connection, code: int, reason: str) -> None:
        self.world.violations.append(Violation(code, "gateway", reason))
        connection.outbox.put_nowait(code)

    def _identify(self, connection: Connection, data: Json) -> None:
        shard_id, count = data.get("shard") or (0, 1)
        if not 0 <= shard_id < count:
            self._reject(connection, 4010, "Invalid shard")
            return
        if data["intents"] & PRIVILEGED_INTENTS:
            self._reject(connection, 4014, "Disallowed intents")
            return
        self.identifies += 1
        shard = Shard(self.world.snowflake(), shard_id, count, data["intents"], connection)
        self.shards = [old for old in self.shards if old.connection or old.id != shard_id] + [shard]
        guilds = [guild for guild in self.world.guilds if guild.installed and shard.owns(guild.id)]
        shard.dispatch("READY", {
            "v": 10, "user": wire.BOT, "application": {"id": str(wire.APP_ID), "flags": 0},
            "session_id": str(shard.resume_key), "resume_gateway_url": self.world.gateway_url,
            "shard": [shard_id, count], "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
        })  # fmt: skip
        if shard.intents & GUILDS_INTENT:
            for guild in guilds:
                shard.dispatch("GUILD_CREATE", wire.guild(guild))

    def _resume(self, connection: Connection, data: Json) -> None:
        shard = next((each for each in self.shards if str(each.resume_key) == data["session_id"]), None)
        if shard is None:
            connection.outbox.put_nowait({"op": INVALID_SESSION, "d": False})
            return
        self.resumes += 1
        shard.connection = connection
        for frame in shard.backlog:
            if frame["s"] > (data["seq"] or 0):
                connection.outbox.put_nowait(frame)
        shard.dispatch("RESUMED", {})
