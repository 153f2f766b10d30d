"""Sending the outbox's messages. Each feature says what its own kinds look like."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

import discord

from bot.chat.codes import delivering
from bot.chat.direct import DirectMessages
from bot.chat.layout import draw
from bot.chat.live_posts import LivePosts
from bot.chat.names import remember_names
from bot.chat.one_channel import channel_instead
from bot.chat.screen import Screen
from bot.chat.sending import find_sent, nonce_for, send_unblocked
from bot.chat.shards import serves
from bot.core.core import Core
from bot.core.delivery import ChannelLostError
from bot.errors import RefusedError
from data.tables.notices import Notice
from data.tables.posts import Subject
from solitaire.words.language import Language, using_language


class Owed(NamedTuple):
    versions: list[Screen]  # the message, and perhaps one without names
    marker: str  # the id of a button that no other message has
    follows: Subject | None = None  # what it then keeps showing


class OutboxSender:
    def __init__(self, client: discord.Client, core: Core, live: LivePosts) -> None:
        self._client, self._core, self._live = client, core, live
        self._direct = DirectMessages(client, core.dm_channels)
        self.kinds: dict[str, Callable[[Notice], Awaitable[Owed]]] = {}

    async def send(self, notice: Notice) -> None:
        with using_language(await self._language(notice)):
            try:
                owed = await self.kinds[notice.kind](notice)
                sent = await send_unblocked(owed.versions, partial(self._post, notice))
            except RefusedError:
                return  # what it told of is gone
            except discord.HTTPException as error:
                raise ChannelLostError(str(error)) from None
            if sent is None:
                raise ChannelLostError("AutoMod blocked it")
            await self._arrived(notice, owed, sent[0], sent[1].channel.id, sent[1].id)

    async def is_missing(self, notice: Notice) -> bool:
        with using_language(await self._language(notice)):
            try:
                owed, channel = await self.kinds[notice.kind](notice), await self._channel(notice)
            except (RefusedError, discord.HTTPException):
                return True  # sending it meets the same, and knows what to do
            if message_id := await find_sent(channel, notice.sending_since or 0, owed.marker):
                await self._arrived(notice, owed, owed.versions[0], channel.id, message_id)
        return message_id is None

    async def _dm_recipient(self, notice: Notice) -> int | None:
        wanted = notice.player_id and await self._core.players.wants_direct_messages(notice.player_id)
        return notice.player_id if wanted else None

    async def _language(self, notice: Notice) -> Language:
        if player_id := await self._dm_recipient(notice):
            return await self._core.languages.of_player(player_id)
        return await self._core.languages.of_server(notice.guild_id)

    async def _channel(self, notice: Notice) -> discord.PartialMessageable:
        if player_id := await self._dm_recipient(notice):
            return await self._direct.channel(player_id)
        if notice.guild_id is None:
            raise ChannelLostError("outside a server, it could be a DM that nobody asked for")
        if serves(self._client, notice.guild_id) and self._client.get_guild(notice.guild_id) is None:
            raise ChannelLostError("only a member has installed the app there")
        instead = await channel_instead(self._client, self._core.homes, notice.guild_id, notice.channel_id)
        return self._client.get_partial_messageable(instead or notice.channel_id)

    async def _post(self, notice: Notice, screen: Screen) -> discord.Message:
        channel = await self._channel(notice)
        nonce = nonce_for(f"notice/{notice.id}/{channel.id}")
        if player_id := await self._dm_recipient(notice):
            message = await self._direct.send(player_id, screen, nonce=nonce)
        else:
            with delivering("a notice was not sent"):
                message = await channel.send(**(await draw(screen)).to_send(), nonce=nonce)
        self._client.dispatch("own_post")
        return message

    async def _arrived(self, notice: Notice, owed: Owed, screen: Screen, channel_id: int, message_id: int) -> None:
        if owed.follows:
            await self._live.adopt(owed.follows, channel_id, message_id, editable=True, guild_id=notice.guild_id)
            self._live.mark_behind(owed.follows)  # it may have changed while it had no post to mark
        else:
            await remember_names(self._core.posts, screen, channel_id, message_id)
