"""A watcher without a browser."""

import asyncio
import gzip
import json
from collections.abc import Callable
from typing import Any, Self

import aiohttp
from yarl import URL

from tools.table.client import Json


class Watcher:
    def __init__(self, socket: aiohttp.ClientWebSocketResponse[Any]) -> None:
        self.socket = socket
        self.packed = b""  # the last show, as it came
        self.show: Json = {}

    @classmethod
    async def enter(cls, http: aiohttp.ClientSession, link: str, language: str = "en") -> Self:
        url = URL(link)
        address = (url.with_fragment(None).parent / "socket").with_query(watching="", language=language)
        socket = await http.ws_connect(address, origin=str(url.origin()))
        await socket.send_json({"link": url.fragment})
        return cls(socket)

    async def receive(self, patience: float = 30) -> Json:
        """A show, or why there is none. It is empty once the socket has closed."""
        async with asyncio.timeout(patience):
            async for message in self.socket:
                if isinstance(message.data, bytes):
                    self.packed = message.data
                    self.show = dict(json.loads(gzip.decompress(self.packed)))
                    return self.show
                frame: Json = message.json()
                if frame["type"] != "beat":
                    return frame
        return {}

    async def until(self, holds: Callable[[Json], object]) -> Json:
        while not (self.show and holds(self.show)):
            assert "boards" in (frame := await self.receive()), frame
        return self.show
