"""From the id of a button, menu or form to its handler.

One router stands in for discord.py's dynamic items: those rebuild the whole view on each press, drop an id that
they do not know without an answer, and cannot take a form that was open across a restart.
"""

import inspect
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from types import UnionType
from typing import Any, TypeVar, get_args

import discord
from cachetools import TTLCache

from bot.chat.errors import unknown_control
from bot.chat.interactions import Interactions
from bot.chat.refusals import ChatRefused
from bot.chat.reply import Reply
from bot.chat.screen import ID_FORMAT
from bot.clock import Clock
from bot.errors import RefusedError
from bot.game.requests import Ref
from bot.game.spelling import read

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])
T = TypeVar("T")

_DOUBLE_PRESS_SECONDS = 2


def pressed(verb: str, *, once: bool = False) -> Callable[[Handler], Handler]:
    """Mark a handler. Its parameters after `reply` are read from the id, by their types; a `Ref` takes two words.

    `once` drops a doubled press, for handlers that have no version to tell them of one.
    """

    def mark(handler: Handler) -> Handler:
        handler.__dict__["route"] = (verb, once)
        return handler

    return mark


def chosen(reply: Reply, kind: type[T]) -> T:
    """What was picked from a menu."""
    try:
        value: T = _read(kind, [reply.value])
    except (ValueError, LookupError):
        raise RefusedError(ChatRefused.UNKNOWN_CONTROL()) from None
    return value


@dataclass(frozen=True)
class Route:
    handler: Callable[..., Awaitable[None]]
    parameters: list[inspect.Parameter]
    once: bool


class Router:
    def __init__(self, interactions: Interactions, clock: Clock) -> None:
        self._interactions = interactions
        self.routes: dict[str, Route] = {}
        self._recent: TTLCache[tuple[object, ...], None] = TTLCache(10_000, _DOUBLE_PRESS_SECONDS, clock)

    def add(self, cog: object) -> None:
        for _, handler in inspect.getmembers(cog, inspect.ismethod):
            if route := getattr(handler, "route", None):
                verb, once = route
                assert verb not in self.routes, verb
                self.routes[verb] = Route(handler, list(inspect.signature(handler).parameters.values())[1:], once)

    def parse(self, custom_id: str) -> tuple[str, list[Any]] | None:
        """The verb and its arguments, or None if the id is not one of ours."""
        try:
            version, verb, *words = custom_id.split(":")
            arguments = [
                _read(parameter.annotation, words)
                if words or parameter.default is parameter.empty
                else parameter.default
                for parameter in self.routes[verb].parameters
            ]
        except (ValueError, LookupError):
            return None
        return (verb, arguments) if version == ID_FORMAT and not words else None

    async def dispatch(self, interaction: discord.Interaction) -> None:
        custom_id = str(dict(interaction.data or {}).get("custom_id", ""))
        if (parsed := self.parse(custom_id)) is None:
            return await self._interactions.serve(interaction, "unknown", lambda reply: reply.send(unknown_control()))
        verb, arguments = parsed
        route = self.routes[verb]

        async def work(reply: Reply) -> None:
            if route.once:
                press = (reply.actor.id, interaction.message and interaction.message.id, custom_id, reply.value)
                if press in self._recent:
                    return
                self._recent[press] = None
            await route.handler(reply, *arguments)

        return await self._interactions.serve(interaction, verb, work)


def _read(kind: Any, words: list[str]) -> Any:
    if isinstance(kind, UnionType):
        kind = get_args(kind)[0]
    if kind is Ref:
        return Ref(read(int, words.pop(0)), read(int, words.pop(0)))
    return read(kind, words.pop(0))
