"""Discord's client, as far as an Activity meets it: a page that frames the table and answers its SDK.

The SDK hears a host on another site only if that is http://localhost:3333. The browser is told to find that address on
a free port, so that tests can run side by side.
"""

import asyncio
import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

from aiohttp import web
from yarl import URL

from tools.standin import StandIn, User, wire

Json = dict[str, Any]

_ADDRESS = "localhost:3333"
_HANDSHAKE, _FRAME = 0, 1
_PAGE = """<!doctype html><meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<iframe style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>
<script type="module" src="host.js"></script>"""


def finding_host_on(port: int) -> str:
    """A flag for Chromium."""
    return f"--host-resolver-rules=MAP {_ADDRESS} 127.0.0.1:{port}"


@dataclass
class Visit:
    """One person's frame."""

    user: User
    address: str
    instance_id: str
    refuses_consent: bool = False
    ignores: set[str] = field(default_factory=set)  # commands, or HANDSHAKE
    heard: list[Json] = field(default_factory=list)
    handshakes: int = 0
    authenticated: bool = False
    socket: web.WebSocketResponse | None = None

    def asked(self, command: str) -> list[Json]:
        return [each.get("args") or {} for each in self.heard if each["cmd"] == command]

    async def dispatch(self, event: str, data: Json) -> None:
        await self.send({"cmd": "DISPATCH", "evt": event, "nonce": None, "data": data})

    async def send(self, payload: Json) -> None:
        if self.socket and not self.socket.closed:
            await self.socket.send_json([_FRAME, payload])


class Host:
    def __init__(self, discord: StandIn, table: str, port: int) -> None:
        self._discord, self._table, self._port = discord, table, port
        self._visits: list[Visit] = []

    async def __aenter__(self) -> Self:
        application = web.Application()
        application.add_routes(
            [web.get("/", self._page), web.get("/host.js", self._script), web.get("/relay", self._relay)]
        )
        self._runner = web.AppRunner(application, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self._port).start()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._runner.cleanup()

    def visit(self, user: User, instance_id: str | None = None) -> Visit:
        """Without an instance, it is by Discord's own Launch command."""
        instance_id = instance_id or self._discord.activities.launch(user.id, user.channel).id
        self._visits.append(visit := Visit(user, f"http://{_ADDRESS}/?visit={len(self._visits)}", instance_id))
        return visit

    async def _page(self, _: web.Request) -> web.Response:
        return web.Response(text=_PAGE, content_type="text/html")

    async def _script(self, _: web.Request) -> web.Response:
        return web.Response(
            text=await asyncio.to_thread(Path(__file__).with_suffix(".js").read_text), content_type="text/javascript"
        )

    async def _relay(self, request: web.Request) -> web.WebSocketResponse:
        visit = self._visits[int(request.query["visit"])]
        visit.socket = socket = web.WebSocketResponse()
        await socket.prepare(request)
        query = {"frame_id": "frame", "instance_id": visit.instance_id, "platform": "mobile", "custom_id": "undefined"}
        await socket.send_json(str(URL(self._table).with_query(query | {"guild_id": "1", "channel_id": "1"})))  # false
        async for message in socket:
            opcode, payload = json.loads(message.data)
            if opcode == _HANDSHAKE:
                visit.handshakes += 1
                if payload["client_id"] == str(wire.APP_ID) and "HANDSHAKE" not in visit.ignores:
                    await visit.dispatch("READY", {"v": 1, "config": {"api_endpoint": "//", "environment": "test"}})
            elif opcode == _FRAME:
                visit.heard.append(payload)
                if payload["cmd"] not in visit.ignores:
                    await self._answer(visit, payload)
        return socket

    async def _answer(self, visit: Visit, command: Json) -> None:
        data = self._result(visit, command)
        error = {"evt": "ERROR", "data": {"code": data, "message": "Refused"}} if isinstance(data, int) else {}
        await visit.send({"cmd": command["cmd"], "nonce": command["nonce"], "evt": None, "data": data} | error)
        if command["cmd"] == "AUTHENTICATE":
            for other in (each for each in self._visits if each.instance_id == visit.instance_id and each is not visit):
                await other.dispatch("ACTIVITY_INSTANCE_PARTICIPANTS_UPDATE", self._participants(visit))

    def _result(self, visit: Visit, command: Json) -> Json | int | None:
        """The answer, or an error's code."""
        activities, account = self._discord.activities, self._discord.accounts[visit.user.id]
        match command["cmd"], visit.authenticated:
            case "AUTHORIZE", False:
                return 5000 if visit.refuses_consent else {"code": activities.authorize(visit.user.id)}
            case "AUTHENTICATE", False if (token := command["args"]["access_token"]) in activities.tokens:
                visit.authenticated = True
                user = {"id": account["id"], "username": account["username"], "discriminator": "0", "public_flags": 0}
                application = {"id": str(wire.APP_ID), "name": "bot", "description": ""}
                return {
                    "access_token": token,
                    "scopes": ["identify"],
                    "expires": "",
                    "user": user,
                    "application": application,
                }
            case _, False:
                return 4006
            case "SUBSCRIBE", _:
                return {"evt": command["evt"]}
            case "GET_ACTIVITY_INSTANCE_CONNECTED_PARTICIPANTS", _:
                return self._participants(visit)
            case "OPEN_EXTERNAL_LINK", _:
                return {"opened": True}
            case "SET_ORIENTATION_LOCK_STATE", _:
                return None
        return 4002

    def _participants(self, visit: Visit) -> Json:
        instance = self._discord.activities.instances.get(visit.instance_id)
        accounts = [self._discord.accounts[user_id] for user_id in (instance.users if instance else ())]
        return {"participants": [each | {"flags": 0, "bot": False} for each in accounts]}
