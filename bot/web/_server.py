"""The table's port: the page, signing in, and the socket."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web
from pydantic import ValidationError
from yarl import URL

from bot.errors import SettingsError
from bot.metrics import Metrics
from bot.services._sessions import SignedOutError
from bot.services.container import Services
from bot.services.failures import Cause, explain
from bot.services.messages import Refused
from bot.services.schedule import Job
from bot.settings import Settings
from bot.web import _protocol as asks
from bot.web._assets import FONT, Asset, load_assets, load_font
from bot.web._pages import Pages
from bot.web._wording import say

_log = logging.getLogger(__name__)

POLL_SECONDS = 2
_HEARTBEAT_SECONDS = 40  # proxies drop a socket that is silent for a minute
_BODY_SECONDS = 10
_UNREAD_BYTES = 65_536  # a longer message is not even read to be refused: its socket closes with code 1009
_FOR_EVER = "public, max-age=31536000, immutable"


class TableServer:
    def __init__(self, settings: Settings, services: Services, metrics: Metrics) -> None:
        self._settings, self._services, self._assets = settings, services, load_assets()
        self._url = URL(settings.table_url or "")
        self.pages = Pages(services, metrics, self._assets.build, settings.allowed_servers)
        self._open = True
        self._font: asyncio.Task[Asset] | None = None

    def jobs(self) -> list[Job]:
        return [Job("Checking open pages", self.pages.poll, rest=POLL_SECONDS, alone=False)]

    async def follow_events(self) -> None:
        """Each page follows for itself, for as long as the port is served."""

    async def stop_taking_moves(self) -> None:
        self._open = False
        await self.pages.hang_up()

    @asynccontextmanager
    async def serving(self) -> AsyncIterator[None]:
        host, port = self._settings.web_host, self._settings.web_port
        runner = web.AppRunner(self._application(), access_log=None, shutdown_timeout=1, keepalive_timeout=75)
        await runner.setup()
        unsubscribe = self._services.events.subscribe(self.pages.hear)
        try:
            try:
                await web.TCPSite(runner, host, port, backlog=1024).start()
            except OSError as error:
                raise SettingsError(f"WEB_HOST and WEB_PORT: cannot listen on {host}:{port} ({error})") from error
            _log.info("The table is at %s", self._url)
            yield
        finally:
            unsubscribe()
            await self.stop_taking_moves()
            await runner.cleanup()

    def _application(self) -> web.Application:
        application = web.Application(client_max_size=asks.MOST_BYTES)
        application.on_response_prepare.append(self._add_headers)
        # A proxy may pass PUBLIC_URL's path on, or strip it.
        for root in {"/", self._url.path}:
            application.router.add_get(root, self._index)
            application.router.add_get(f"{root}assets/{self._assets.build}/{{name:.+}}", self._file)
            application.router.add_post(f"{root}session", self._sign_in)
            application.router.add_get(f"{root}socket", self._socket)
        if self._url.path != "/":
            application.router.add_get(self._url.path.rstrip("/"), self._add_slash)
        return application

    async def _add_headers(self, _: web.Request, response: web.StreamResponse) -> None:
        # Older Safari does not count a socket as 'self'.
        sockets = self._url.origin().with_scheme(self._url.scheme.replace("http", "ws"))
        response.headers.setdefault("Cache-Control", "no-store")
        response.headers.update(
            {
                "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
                f"font-src 'self'; connect-src 'self' {sockets}; base-uri 'none'; form-action 'none'; "
                "frame-ancestors 'none'; require-trusted-types-for 'script'",
                "X-Content-Type-Options": "nosniff",
                "Referrer-Policy": "same-origin",
                "Server": "Thieves",
            }
        )

    async def _add_slash(self, _: web.Request) -> web.Response:
        raise web.HTTPPermanentRedirect(self._url.path)

    async def _index(self, request: web.Request) -> web.Response:
        return _respond(request, self._assets.page, "no-cache")

    async def _file(self, request: web.Request) -> web.Response:
        if (name := request.match_info["name"]) == FONT:
            self._font = self._font or asyncio.create_task(asyncio.to_thread(load_font))
            return _respond(request, await asyncio.shield(self._font), _FOR_EVER)
        if name not in self._assets.files:
            raise web.HTTPNotFound
        return _respond(request, self._assets.files[name], _FOR_EVER)

    async def _sign_in(self, request: web.Request) -> web.Response:
        self._require_origin(request)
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

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        self._require_origin(request)
        if not self._open:
            raise web.HTTPServiceUnavailable
        # Compression would cost each page ten times the memory that it takes without.
        socket = web.WebSocketResponse(
            timeout=1, heartbeat=_HEARTBEAT_SECONDS, compress=False, max_msg_size=_UNREAD_BYTES
        )
        await socket.prepare(request)
        await self.pages.serve(socket)
        return socket

    def _require_origin(self, request: web.Request) -> None:
        if request.headers.get("Origin") != str(self._url.origin()):
            raise web.HTTPForbidden(text=f"The table works only at its own address, {self._url}")


def _respond(request: web.Request, asset: Asset, caching: str) -> web.Response:
    packed = bool(asset.packed) and "gzip" in request.headers.get("Accept-Encoding", "")
    headers = {"Cache-Control": caching, "Vary": "Accept-Encoding", **({"Content-Encoding": "gzip"} if packed else {})}
    charset = "utf-8" if asset.content_type.startswith("text/") else None
    return web.Response(
        body=asset.packed if packed else asset.plain, headers=headers, content_type=asset.content_type, charset=charset
    )


def _failure(status: int, message: str) -> web.Response:
    return web.json_response({"message": say(message)}, status=status)
