"""What the bot sends unprompted, besides the daily post: a season's messages, news of a challenge, and reminders."""

import hashlib
from dataclasses import replace

import discord

from bot.messaging._codes import AUTOMOD, is_passing
from bot.messaging._history import find_sent
from bot.messaging._names import remember_names
from bot.messaging._shards import serves
from bot.messaging.layout import draw
from bot.messaging.live import LivePosts
from bot.messaging.reply import DISCORD_ERRORS
from bot.services._reminders import Nudge
from bot.services.bulletins import ChannelLostError, DeliveryError
from bot.services.container import Services
from bot.services.errors import RefusedError
from bot.views._reminder import nudge_screen
from bot.views._season import standings_id, standings_post, winners_id, winners_post
from bot.views.challenge import _attempt_screen
from bot.views.screen import Screen
from data._notices import Kind, Notice
from data.posts import Subject, Topic
from solitaire._language import Language, speaking


class ChannelHerald:
    def __init__(self, client: discord.Client, services: Services, live: LivePosts) -> None:
        self._client, self._services, self._live = client, services, live

    async def send(self, notice: Notice) -> None:
        with speaking(await self._language(notice)):
            await self._send(notice)

    async def _send(self, notice: Notice) -> None:
        try:
            screens = await self._screens(notice)
        except RefusedError:
            return None  # what it told of is gone
        for screen in screens:
            try:
                channel = await self._channel(notice)
                message = await self._post(channel, screen, f"notice/{notice.id}/{channel.id}")
            except discord.HTTPException as error:
                if error.code in AUTOMOD:
                    continue
                if not is_passing(error):
                    raise ChannelLostError(str(error)) from None
                raise
            return await self._arrived(notice, screen, channel.id, message.id)
        raise ChannelLostError("AutoMod blocked it")

    async def is_missing(self, notice: Notice) -> bool:
        if notice.kind == Kind.ATTEMPT:
            return False  # it is not worth the risk of a second ping
        marker = (standings_id if notice.kind == Kind.STANDINGS else winners_id)(notice.subject_id)
        search = await find_sent(await self._channel(notice), notice.sending_since or 0, marker)
        if search.message_id:
            with speaking(await self._language(notice)):
                await self._arrived(notice, (await self._screens(notice))[0], notice.channel_id, search.message_id)
        return search.surely_missing

    async def remind(self, nudge: Nudge) -> None:
        with speaking(await self._services.languages.of_player(nudge.player_id)):
            screen = nudge_screen(nudge)
        try:
            await self._post(await self._dm(nudge.player_id), screen, f"{nudge.player_id}/{nudge.day}")
        except DISCORD_ERRORS as error:
            if isinstance(error, discord.HTTPException) and not is_passing(error):
                raise ChannelLostError(str(error)) from None
            raise DeliveryError(f"a reminder was not sent: {error!r}") from error

    async def _language(self, notice: Notice) -> Language:
        if notice.player_id and await self._services.challenges.wants_direct_message(notice.player_id):
            return await self._services.languages.of_player(notice.player_id)
        return await self._services.languages.of_server(notice.guild_id)

    async def _screens(self, notice: Notice) -> list[Screen]:
        """The message, and perhaps one to try if AutoMod objects to its names."""
        if notice.kind == Kind.ATTEMPT:
            return [_attempt_screen(*await self._services.challenges._with_attempt(notice.subject_id))]
        standings = await self._services.seasons.public_standings(notice.subject_id)
        if notice.kind == Kind.STANDINGS:
            return [replace(standings_post(standings), named=())]  # it is redrawn when a player leaves
        return [winners_post(standings), winners_post(standings, nameless=True)]

    async def _channel(self, notice: Notice) -> discord.PartialMessageable:
        if notice.player_id and await self._services.challenges.wants_direct_message(notice.player_id):
            return await self._dm(notice.player_id)
        if notice.guild_id is None:
            raise ChannelLostError("outside a server, it could be a DM that nobody asked for")
        if serves(self._client, notice.guild_id) and self._client.get_guild(notice.guild_id) is None:
            raise ChannelLostError("only a member has installed the app there")
        return self._client.get_partial_messageable(notice.channel_id)

    async def _dm(self, player_id: int) -> discord.PartialMessageable:
        return self._client.get_partial_messageable((await self._client.create_dm(discord.Object(player_id))).id)

    async def _post(self, channel: discord.PartialMessageable, screen: Screen, key: str) -> discord.Message:
        nonce = hashlib.sha256(key.encode()).hexdigest()[:25]
        message: discord.Message = await channel.send(**(await draw(screen)).to_send(), nonce=nonce)
        self._client.dispatch("own_post")
        return message

    async def _arrived(self, notice: Notice, screen: Screen, channel_id: int, message_id: int) -> None:
        await remember_names(self._services.posts, screen, channel_id, message_id)
        if notice.kind == Kind.STANDINGS:
            subject = Subject(Topic.SEASON, notice.subject_id)
            await self._live.adopt(subject, channel_id, message_id, editable=True, guild_id=notice.guild_id)
            self._live.touch(subject)  # it may have changed while it had no post to mark
