"""Sends the daily post to a channel, and knows what that needs."""

import hashlib

import discord

from bot.messaging.layout import draw
from bot.services.bulletins import Bulletin, ChannelLostError
from bot.views.daily import bulletin_id, bulletin_screen
from data.servers import Server

_REQUIRED = {"view_channel": "View Channel", "send_messages": "Send Messages"}
_ADVISED = {
    "attach_files": "**Attach Files**, so public boards and race podiums there may lag behind",
    "read_message_history": "**Read Message History**, so a post that a crash interrupts may be skipped",
}
_DELETED = "the channel was deleted. Choose another with /setup."


def obstacle(guild: discord.Guild, server: Server) -> str | None:
    """Why the bot cannot post in the server's channel."""
    if (channel := guild.get_channel(server.channel_id)) is None:
        return _DELETED
    granted = channel.permissions_for(guild.me)
    missing = " and ".join(f"**{name}**" for flag, name in _REQUIRED.items() if not getattr(granted, flag))
    return f"the bot lacks {missing} in {channel.mention}." if missing else None


def advice(guild: discord.Guild, server: Server) -> list[str]:
    """What does not stop the post, but that an admin would want to mend."""
    if (channel := guild.get_channel(server.channel_id)) is None:
        return []
    granted = channel.permissions_for(guild.me)
    notes = [f"The bot lacks {effect}." for flag, effect in _ADVISED.items() if not getattr(granted, flag)]
    if (role := guild.get_role(server.role_id or 0)) and not (role.mentionable or granted.mention_everyone):
        notes.append(f"The bot cannot ping {role.mention}. Make it mentionable, or grant **Mention All Roles**.")
    return notes


class ChannelCourier:
    def __init__(self, client: discord.Client) -> None:
        self._client = client

    async def deliver(self, bulletin: Bulletin) -> None:
        server = bulletin.server
        # Another process may hold this server's shard; then Discord's answer is the only check.
        guild = self._client.get_guild(server.guild_id)
        if guild and not guild.unavailable and (problem := obstacle(guild, server)):
            raise ChannelLostError(problem)
        roles = [discord.Object(server.role_id)] if server.role_id else False
        try:
            await self._client.get_partial_messageable(server.channel_id).send(
                **(await draw(bulletin_screen(bulletin))).to_send(),
                nonce=hashlib.sha256(f"{server.guild_id}/{bulletin.day}".encode()).hexdigest()[:25],
                allowed_mentions=discord.AllowedMentions(everyone=False, users=False, roles=roles),
            )
        except discord.NotFound:
            raise ChannelLostError(_DELETED) from None
        except discord.Forbidden:
            missing = " or ".join(f"**{name}**" for name in _REQUIRED.values())
            raise ChannelLostError(f"the bot lacks the {missing} permission in <#{server.channel_id}>.") from None
        except discord.HTTPException as error:
            if error.status != 400:
                raise
            raise ChannelLostError("Discord takes no posts there. Choose a text channel with /setup.") from None
        self._client.dispatch("own_post")

    async def is_missing(self, bulletin: Bulletin) -> bool:
        channel = self._client.get_partial_messageable(bulletin.server.channel_id)
        # A minute early, in case this machine's clock is ahead of Discord's.
        since = discord.Object(
            int(((bulletin.server.sending_since or 0) - 60) * 1000 - discord.utils.DISCORD_EPOCH) << 22
        )
        try:
            # Without Read Message History, Discord answers as if the channel were empty, which proves nothing.
            messages = [message async for message in channel.history(limit=100, after=since)]
            messages = messages or [message async for message in channel.history(limit=1)]
        except (discord.Forbidden, discord.NotFound):
            return False
        ids = {
            getattr(control, "custom_id", None)
            for message in messages
            for part in message.components
            for control in getattr(part, "children", ())
        }
        return bool(messages) and bulletin_id(bulletin) not in ids
