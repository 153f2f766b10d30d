"""The answer to one interaction: in time, in one call where it can be, and in spite of Discord's hiccups."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractContextManager, asynccontextmanager, suppress
from dataclasses import replace
from enum import Enum, auto
from typing import Any, TypeVar

import discord

from bot.chat.codes import AUTOMOD, CONNECTION_ERRORS, DISCORD_ERRORS
from bot.chat.layout import Drawn, draw
from bot.chat.overrides import replace_pressed
from bot.chat.refusals import ChatRefused
from bot.chat.screen import Screen
from bot.core.actor import Actor
from bot.errors import RefusedError
from solitaire.words.language import ENGLISH, Language, using_language
from solitaire.words.translate import tr

_log = logging.getLogger(__name__)

T = TypeVar("T")

UNKNOWN_MESSAGE, _ALREADY_ACKNOWLEDGED = 10008, 40060
_RETRY_PAUSES = (0.1, 0.4)
# discord.py sleeps out any rate limit on an interaction's routes, while the press holds its game's lock.
FIRST_ANSWER_SECONDS, _ANSWER_SECONDS = 10, 60
_BAD_REQUEST = (400, 413)


class UndeliveredError(Exception):
    """Our answer did not reach Discord, through no fault of its own, so there is no way left to tell the player."""


class _State(Enum):
    SILENT = auto()
    THINKING = auto()  # a private placeholder stands where the answer will go
    DEFERRED = auto()  # a press was acknowledged invisibly
    ANSWERED = auto()


class Reply:
    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        user = interaction.user
        name, nickname = user.global_name or user.name, getattr(user, "nick", None)
        place = interaction.guild_id, interaction.channel_id or 0
        self.actor = Actor(user.id, name, *place, nickname=nickname, locale=interaction.locale.value)
        self.public_language: Language = ENGLISH  # of what everybody here can see
        self.elsewhere: int | None = (
            None  # the one channel for public messages, if the server has one and this is not it
        )
        self.edits_post: int | None = None  # the message that this token can edit as its original
        self.original: Screen | None = None  # what it last put there
        self.edited_at = 0.0  # and when it set out to
        self.game_id: int | None = None  # for the log, should this fail
        self.will_send = interaction.message is None  # a new message, so a deferral can show that it is coming
        self.kept_waiting = False  # for long enough that the player may have gone on to something else
        self._overtaken = False  # meanwhile, another press has put something else in the pressed message
        self._state = _State.SILENT
        self._talking = asyncio.Lock()

    @property
    def acknowledged(self) -> bool:
        return self._state is not _State.SILENT

    @property
    def on_public_message(self) -> bool:
        message = self.interaction.message
        return message is not None and not message.flags.ephemeral

    @property
    def bot_is_here(self) -> bool:
        """False where only a member has installed the app, so that it cannot post or edit by itself."""
        interaction = self.interaction
        if interaction.guild_id is None:
            return not interaction.context.private_channel
        return interaction.is_guild_integration() or not interaction.is_user_integration()

    @property
    def can_edit_here(self) -> bool:
        """Whether the bot can edit a message in this channel once the press's token has expired."""
        return self.bot_is_here and (not self.interaction.guild_id or self.interaction.app_permissions.view_channel)

    @property
    def can_edit_public(self) -> bool:
        """The same, of a new public message, which may go elsewhere."""
        return bool(self.elsewhere) or self.can_edit_here

    @property
    def value(self) -> str:
        """What was chosen in a menu, or typed in a form's one field."""
        data: dict[str, Any] = dict(self.interaction.data or {})
        for part in data.get("components", ()):
            return str((part.get("component") or part["components"][0]).get("value", ""))
        return str(next(iter(data.get("values", ())), ""))

    def in_public(self) -> AbstractContextManager[None]:
        """For wording what everybody here will see."""
        return using_language(self.public_language)

    def require_company(self) -> None:
        """Before opening something for others to join here."""
        if self.interaction.guild_id is None and self.bot_is_here:
            raise RefusedError(ChatRefused.NEEDS_COMPANY())
        self.require_public_channel()

    def require_public_channel(self) -> None:
        if self.elsewhere:
            raise RefusedError(ChatRefused.ONE_CHANNEL(channel=f"<#{self.elsewhere}>"))

    @property
    def poster(self) -> Actor:
        """The member, as if they were in the channel that their public messages go to."""
        return replace(self.actor, channel_id=self.elsewhere or self.actor.channel_id)

    async def show(self, screen: Screen) -> None:
        """Show something to this player alone, in place of the pressed message if that is private."""
        await (self.send(screen) if self.on_public_message else self.update(screen))

    async def update(self, screen: Screen) -> None:
        """Replace the pressed message, or our own earlier answer. A command gets a new private message."""
        interaction = self.interaction
        if (interaction.message is None and not self.acknowledged) or (self._overtaken and not self.on_public_message):
            await self.send(screen)
            return
        try:
            await self._replace(await draw(screen))
        except UndeliveredError as error:
            if getattr(error.__cause__, "code", None) != UNKNOWN_MESSAGE:
                raise
            await self.send(screen)  # the pressed message has been deleted since

    async def _replace(self, drawn: Drawn) -> None:
        interaction = self.interaction
        async with self._talking:
            if self._state in (_State.SILENT, _State.DEFERRED) and interaction.message:
                self.edits_post = interaction.message.id
            self._note_original(drawn)
            if self.acknowledged or not await self._first(lambda: replace_pressed(interaction, **drawn.to_edit())):
                await self._edit_original(drawn)
            self._state = _State.ANSWERED

    async def send(self, screen: Screen, *, public: bool = False) -> int | None:
        """Send a new message. Returns its id if it is public, which Discord may not allow in a user install."""
        interaction, drawn = self.interaction, await draw(screen)
        async with self._talking:
            message: object
            if not self.acknowledged:
                sent = await self._first(
                    lambda: interaction.response.send_message(**drawn.to_send(), ephemeral=not public)
                )
                message = sent.resource if sent else await self._edit_original(drawn)
                self.edits_post = getattr(message, "id", None)
                self._note_original(drawn)
            elif self._state is _State.THINKING and not public:
                message = await self._edit_original(drawn)
                self.edits_post = message.id
                self._note_original(drawn)
            else:
                message = await self._follow_up(drawn, public)
            self._state = _State.ANSWERED
        return message.id if isinstance(message, discord.Message) and not message.flags.ephemeral else None

    def _note_original(self, drawn: Drawn) -> None:
        self.original, self.edited_at = drawn.screen, time.perf_counter()

    async def launch_activity(self) -> bool:
        """It can only be the first answer. Says whether Discord took it, which need not mean that it opened."""
        async with self._talking:
            if self.acknowledged:
                return False
            try:
                await self._first(self.interaction.response.launch_activity)
            except discord.HTTPException as error:
                _log.warning("Discord would not launch the Activity: %s", error)
                return False
            except UndeliveredError as error:
                if getattr(error.__cause__, "status", None) != 403:
                    raise
                return False
            self._state = _State.ANSWERED
            return True

    async def think(self) -> None:
        """Show that slow work has begun. Its result will be a new private message."""
        await self._defer(thinking=True)

    async def defer(self) -> None:
        """Meet the three-second deadline without an answer yet."""
        await self._defer(thinking=self.will_send)

    @asynccontextmanager
    async def waiting(self, screen: Screen) -> AsyncIterator[None]:
        """Explain a long wait in private: in the placeholder, or else in a message that goes when the wait is over."""
        self.kept_waiting, notice = True, None
        try:
            await self.defer()
            drawn = await draw(screen)
            async with self._talking:
                if self._state is _State.THINKING:
                    await self._edit_original(drawn)
                else:
                    notice = await self._follow_up(drawn, public=False)
        except (UndeliveredError, discord.HTTPException) as error:
            _log.warning("A notice did not reach Discord: %r", error)  # the answer still may
        try:
            yield
        finally:
            if notice:
                with suppress(*DISCORD_ERRORS):
                    await notice.delete()

    def note_answer(self, other: "Reply") -> None:
        if (message := self.interaction.message) and other.edits_post == message.id:
            self._overtaken = other.game_id is None or other.game_id != self.game_id

    async def ask_for_text(self, title: str, label: str, example: str, custom_id: str, most: int) -> None:
        form = discord.ui.Modal(title=title, custom_id=custom_id, timeout=None)
        field: discord.ui.TextInput[Any] = discord.ui.TextInput(custom_id="text", placeholder=example, max_length=most)
        form.add_item(discord.ui.Label(text=label, component=field))
        form.stop()
        async with self._talking:
            if self.acknowledged:  # a form can only be the first answer
                raise RefusedError(ChatRefused.FORM_TOO_LATE())
            await self._first(lambda: self.interaction.response.send_modal(form))
            self._state = _State.ANSWERED

    async def _defer(self, *, thinking: bool) -> None:
        async with self._talking:
            if not self.acknowledged:
                await self._first(lambda: self.interaction.response.defer(ephemeral=True, thinking=thinking))
                self._state = _State.THINKING if thinking else _State.DEFERRED

    async def _first(self, call: Callable[[], Awaitable[T]]) -> T | None:
        """Make the first response. None means that an earlier try got through, although its reply did not."""
        try:
            return await _retrying(call, FIRST_ANSWER_SECONDS)
        except discord.HTTPException as error:
            if error.code != _ALREADY_ACKNOWLEDGED:
                raise
            return None

    async def _edit_original(self, drawn: Drawn) -> discord.Message:
        return await _retrying(lambda: self.interaction.edit_original_response(**drawn.to_edit()))

    async def _follow_up(self, drawn: Drawn, public: bool) -> discord.Message:
        if self._state is _State.THINKING:
            # The first follow-up would take the placeholder's place, and so be private.
            await self._edit_original(Drawn(Screen(tr("Posted below.")), None))
        send = self.interaction.followup.send
        message: discord.Message = await _retrying(lambda: send(**drawn.to_send(), ephemeral=not public, wait=True))
        return message


async def _retrying(call: Callable[[], Awaitable[T]], seconds: float = _ANSWER_SECONDS) -> T:
    try:
        async with asyncio.timeout(seconds):
            return await _despite_lost_connections(call)
    except TimeoutError as error:
        raise UndeliveredError(f"Discord did not take it within {seconds} s") from error


async def _despite_lost_connections(call: Callable[[], Awaitable[T]]) -> T:
    pauses = list(_RETRY_PAUSES)
    while True:
        try:
            return await call()
        except discord.HTTPException as error:
            if error.code in AUTOMOD:
                raise RefusedError(ChatRefused.BLOCKED()) from error
            if error.status in _BAD_REQUEST:
                raise
            raise UndeliveredError(repr(error)) from error
        except CONNECTION_ERRORS as error:
            if not pauses:
                raise UndeliveredError(repr(error)) from error
            await asyncio.sleep(pauses.pop(0))
