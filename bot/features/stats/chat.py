"""/stats."""

from collections.abc import Awaitable, Callable

import discord
from discord import app_commands

from bot.chat.cog import Chat, Cog, served
from bot.chat.reply import Reply
from bot.chat.router import pressed
from bot.chat.screen import Component
from bot.core.actor import Actor
from bot.features.stats.screens import badges_screen, stats_screen
from bot.features.stats.service import Stats

# A line and a button of another feature's, for a reader and a player.
Addition = Callable[[Actor, int], Awaitable[tuple[str | None, Component | None]]]


class StatsCog(Cog):
    def __init__(self, chat: Chat, stats: Stats, addition: Addition) -> None:
        super().__init__(chat)
        self._stats, self._addition = stats, addition

    @app_commands.command(description="Games, wins, streaks and a calendar of dailies")
    @app_commands.describe(member="Whose; by default yours")
    @served
    async def stats(self, reply: Reply, member: discord.User | None = None) -> None:
        player_id = member.id if member else reply.actor.id
        stats = await self._stats.of(reply.actor, player_id)
        await reply.show(stats_screen(stats, *await self._addition(reply.actor, player_id)))

    @pressed("badges")
    async def badges(self, reply: Reply) -> None:
        await reply.send(badges_screen(await self._stats.of(reply.actor, reply.actor.id)))
