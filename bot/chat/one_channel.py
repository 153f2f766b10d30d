"""A server's one channel for the bot's public messages."""

import discord

from bot.core.homes import Homes


async def channel_instead(
    client: discord.Client, homes: Homes, guild_id: int | None, channel_id: int, parent_id: int | None = None
) -> int | None:
    """Where a public message must go, if not in this channel. Its threads count as it. Deleting it lifts the rule."""
    only = (await homes.of(guild_id)).only_channel
    if only in (None, channel_id, parent_id or getattr(client.get_channel(channel_id), "parent_id", None)):
        return None
    guild = client.get_guild(guild_id or 0)
    is_deleted = guild and not guild.unavailable and guild.get_channel(only or 0) is None
    return None if is_deleted else only
