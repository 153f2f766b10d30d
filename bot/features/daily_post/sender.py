"""Sends the daily post to a channel, and knows what that needs."""

import hashlib
import json
import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

import discord

from bot.chat.admins import post_problem
from bot.chat.codes import NO_PERMISSION, delivering, means_no_access
from bot.chat.layout import draw
from bot.chat.names import remember_names
from bot.chat.post_problems import PostProblem, lacking, tell_lack
from bot.chat.screen import Screen
from bot.chat.sending import find_sent, nonce_for, send_unblocked
from bot.core.core import Core
from bot.core.delivery import ChannelLostError, DeliveryError
from bot.features.daily_post.content import DailyPost
from bot.features.daily_post.screens import post_id, post_screen
from data.tables.daily_posts import DailyPostRow
from data.tables.mentions import Mention
from data.tables.servers import Server
from solitaire.words.language import using_language
from solitaire.words.phrase import mark
from solitaire.words.translate import tr, translate

_log = logging.getLogger(__name__)

_ADVISED = {
    "attach_files": mark(
        "The bot lacks **Attach Files**, so the post has no picture, and public boards and race podiums may lag behind."
    ),
    "read_message_history": mark(
        "The bot lacks **Read Message History**, so a post that a crash interrupts may come twice."
    ),
}
_FOR_THREADS = ("create_public_threads", "send_messages_in_threads")


def advice(guild: discord.Guild, server: Server) -> list[str]:
    """What does not stop the post, but that an admin would want to mend."""
    if (channel := guild.get_channel(server.channel_id)) is None:
        return []
    granted = channel.permissions_for(guild.me)
    if not (granted.view_channel and granted.send_messages):
        return []  # the others then read as denied, even where they are granted
    notes = [translate(effect) for flag, effect in _ADVISED.items() if not getattr(granted, flag)]
    if server.share_thread and (missing := lacking(guild, channel.id, *_FOR_THREADS)):
        notes.append(tell_lack(missing, channel.id) + " " + tr("Until that is mended, shares go without a thread."))
    if (role := guild.get_role(server.role_id or 0)) and not (role.mentionable or granted.mention_everyone):
        notes.append(
            tr("The bot cannot ping {role}. Make it mentionable, or grant **Mention All Roles**.", role=role.mention)
        )
    return notes


def _cause(error: discord.HTTPException) -> PostProblem:
    if error.code in NO_PERMISSION:
        return PostProblem.NO_PERMISSION
    return PostProblem.CHANNEL_DELETED if error.status == 404 else PostProblem.NOT_TEXT


class DailyPostSender:
    def __init__(self, client: discord.Client, core: Core) -> None:
        self._client, self._settings, self._posts, self._languages = client, core.settings, core.posts, core.languages
        self._has_table = core.sessions.has_table

    async def deliver(self, daily: DailyPost) -> int | None:
        server = daily.server
        if not self._settings.allows(server.guild_id):
            raise ChannelLostError(PostProblem.SERVER_NOT_ALLOWED)
        # Another process may hold this server's shard; then Discord's answer is the only check.
        guild = self._client.get_guild(server.guild_id)
        if guild and not guild.unavailable and (problem := post_problem(guild, server)):
            raise ChannelLostError(problem)
        versions = [await self._screen(each, server.channel_id) for each in (daily, daily.nameless())]
        try:
            sent = await send_unblocked(versions, partial(self._send, server, daily.day))
        except discord.HTTPException as error:
            if means_no_access(error):
                raise ChannelLostError(_cause(error)) from None
            raise
        if sent is None:
            _log.warning("The AutoMod of server %d blocked today's post", server.guild_id)
            return None
        self._client.dispatch("own_post")
        await remember_names(self._posts, sent[0], server.channel_id, sent[1].id)
        return sent[1].id

    async def _send(self, server: Server, day: int, screen: Screen) -> discord.Message:
        roles = [discord.Object(server.role_id)] if server.role_id else False

        async def send(shown: Screen) -> discord.Message:
            return await self._client.get_partial_messageable(server.channel_id).send(
                **(await draw(shown)).to_send(),
                nonce=nonce_for(f"{server.guild_id}/{day}"),
                allowed_mentions=discord.AllowedMentions(everyone=False, users=False, roles=roles),
            )

        with delivering("a daily post was not sent"):
            return await self._with_picture_if_allowed(send, server.guild_id, screen)

    async def edit(self, daily: DailyPost, post: DailyPostRow) -> str | None:
        message = self._client.get_partial_messageable(post.channel_id).get_partial_message(post.message_id)
        versions = [await self._screen(each, post.channel_id) for each in (daily, daily.nameless())]
        said = versions[0].text, versions[0].rows, versions[0].named, bool(versions[0].attachment)
        if (digest := hashlib.sha256(repr(said).encode()).hexdigest()[:16]) == post.shown:
            return digest

        async def edit(shown: Screen) -> discord.Message:
            return await message.edit(**(await draw(shown)).to_edit())

        try:
            with delivering("a daily post was not edited"):
                sent = await send_unblocked(versions, partial(self._with_picture_if_allowed, edit, post.guild_id))
        except discord.HTTPException:
            return None
        if sent is None:  # the next change may get through
            _log.warning("The AutoMod of server %d blocked an edit of a daily post", post.guild_id)
            return post.shown
        self._client.dispatch("own_post")
        mention = Mention(post.message_id, post.channel_id, sent[0].text, json.dumps(sent[0].rows))
        if not await self._posts.rewrite_names(mention, sent[0].named):
            raise DeliveryError("a daily post names somebody who has just left")  # so it is edited again
        return digest

    async def _screen(self, daily: DailyPost, channel_id: int) -> Screen:
        with using_language(await self._languages.of_server(daily.server.guild_id)):
            screen = post_screen(daily, has_table=self._has_table)
        guild = self._client.get_guild(daily.server.guild_id)
        channel = guild and guild.get_channel(channel_id)
        barred = guild and channel and not channel.permissions_for(guild.me).attach_files
        return replace(screen, attachment=None) if barred else screen

    async def _with_picture_if_allowed(
        self, show: Callable[[Screen], Awaitable[discord.Message]], guild_id: int, screen: Screen
    ) -> discord.Message:
        """Where another process holds the server's shard, only Discord's answer tells whether files may be sent."""
        try:
            return await show(screen)
        except discord.Forbidden as error:
            if error.code not in NO_PERMISSION or self._client.get_guild(guild_id):
                raise
            return await show(replace(screen, attachment=None))

    async def find(self, daily: DailyPost) -> int | None:
        server = daily.server
        channel = self._client.get_partial_messageable(server.channel_id)
        message_id = await find_sent(channel, server.sending_since or 0, post_id(daily))
        if message_id:
            await remember_names(self._posts, await self._screen(daily, channel.id), channel.id, message_id)
        return message_id
