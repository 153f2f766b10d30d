"""Finding out from a channel whether a message of ours arrived."""

from typing import NamedTuple

import discord


class Search(NamedTuple):
    message_id: int | None = None
    surely_missing: bool = False


async def find_sent(channel: discord.PartialMessageable, since: float, custom_id: str) -> Search:
    """Look for the message that has this button."""
    # A minute early, in case this machine's clock is ahead of Discord's.
    after = discord.Object(int((since - 60) * 1000 - discord.utils.DISCORD_EPOCH) << 22)
    try:
        # Without Read Message History, Discord answers as if the channel were empty, which proves nothing.
        messages = [message async for message in channel.history(limit=100, after=after)]
        messages = messages or [message async for message in channel.history(limit=1)]
    except (discord.Forbidden, discord.NotFound):
        return Search()
    for message in messages:
        controls = (control for part in message.components for control in getattr(part, "children", ()))
        if any(getattr(control, "custom_id", None) == custom_id for control in controls):
            return Search(message.id)
    return Search(surely_missing=bool(messages))
