"""The table as a front end of the running bot."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager

from aiohttp import WSCloseCode, web
from pydantic import ValidationError

from bot.metrics import Metrics
from bot.services._sessions import SignedOutError
from bot.services.container import Services
from bot.services.failures import Cause, explain
from bot.services.messages import Refused
from bot.services.schedule import Job
from bot.settings import Settings
from bot.web import _protocol as asks
from bot.web._pages import Pages
from bot.web._site import Site
from bot.web._wording import say

_log = logging.getLogger(__name__)

POLL_SECONDS = 2
_BODY_SECONDS = 10


class TableServer:
    def __init__(self, settings: Settings, services: Services, metrics: Metrics) -> None:
        self._services, self._site = services, Site(settings)
        self.pages = Pages(services, metrics, self._site.build, settings.allowed_servers)
        self._open = True

    def jobs(self) -> list[Job]:
        return [Job("Checking open pages", self.pages.poll, rest=POLL_SECONDS, alone=False)]

    async def follow_events(self) -> None:
        """Each page follows for itself, for as long as the port is served."""

    async def stop_taking_moves(self) -> None:
        self._open = False
        await self.pages.hang_up()

    @asynccontextmanager
    async def serving(self) -> AsyncIterator[None]:
        async with self._site.serving(self._socket, {"session": self._sign_in}):
            _log.info("The table is at %s", self._site.url)
            unsubscribe = self._services.events.subscribe(self.pages.hear)
            try:
                yield
            finally:
                unsubscribe()
                await self.stop_taking_moves()

    async def _socket(self, socket: web.WebSocketResponse) -> None:
        await (self.pages.serve(socket) if self._open else _hang_up(socket))

    async def _sign_in(self, request: web.Request) -> web.Response:
        try:
            async with asyncio.timeout(_BODY_SECONDS):
                sign_in = asks.SignIn.model_validate_json(await request.read())
        except ValidationError as error:
            return _failure(400, asks.unreadable(error).message)
        except web.HTTPRequestEntityTooLarge:
            return _failure(413, Refused.REQUEST_TOO_LONG(most=asks.MOST_BYTES))
        except (TimeoutError, ConnectionError):
            raise web.HTTPRequestTimeout from None
        try:
            with self._services.load.admit():
                return web.json_response({"token": await self._services.sessions.redeem(sign_in.link)})
        except Exception as error:
            cause, message = explain("table:sign-in", error)
            return _failure(
                401 if isinstance(error, SignedOutError) else 500 if cause is Cause.UNEXPECTED else 503, message
            )


def standing_in(settings: Settings) -> AbstractAsyncContextManager[None]:
    """The port with no game behind it, so that the way there can be checked while the bot is stopped."""
    return Site(settings).serving(_hang_up, {})


async def _hang_up(socket: web.WebSocketResponse) -> None:
    await socket.close(code=WSCloseCode.SERVICE_RESTART)


def _failure(status: int, message: str) -> web.Response:
    return web.json_response({"message": say(message)}, status=status)
