"""/setup, and what happens when the bot leaves a server."""

from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs.base import Cog, served
from bot.cogs.options import Text, game_choices, read_game
from bot.messaging._invite import server_invite
from bot.messaging.courier import advice, obstacle
from bot.messaging.reply import Reply
from bot.messaging.router import pressed
from bot.services.dailies import require_daily_game
from bot.services.errors import RefusedError
from bot.views.admin import setup_screen
from data.servers import Server
from solitaire.games import FIRST_TIER, FORTY_THIEVES

_ROTATION = "Rotation"


def managed_guild(reply: Reply) -> discord.Guild:
    """The server, if this member may manage it. Hiding a command is only a default that admins can change."""
    guild = reply.interaction.guild
    if guild is None or not reply.bot_is_here or not reply.interaction.permissions.manage_guild:
        raise RefusedError("That needs the Manage Server permission, in a server that has added the bot.")
    return guild


async def featured_game(_: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    return game_choices(typed, FIRST_TIER, _ROTATION)


class Setup(Cog):
    @app_commands.command(description="Post the daily in a channel, or see how that is going")
    @app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
    @app_commands.allowed_installs(guilds=True, users=False)
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.describe(
        channel="Where to post; at first this channel",
        game="The featured game, or Rotation for a different one each day",
        hour="When to post, in UTC; at first 0, when the daily opens",
        role="A role to ping",
        enabled="False switches the post off",
    )
    @app_commands.autocomplete(game=featured_game)
    @served
    async def setup(
        self,
        reply: Reply,
        channel: discord.TextChannel | None = None,
        game: Text | None = None,
        hour: app_commands.Range[int, 0, 23] | None = None,
        role: discord.Role | None = None,
        enabled: bool | None = None,
    ) -> None:
        if role and role.is_default():
            raise RefusedError("Choose a role that members can opt in to; the bot never pings everybody.")
        given = {"channel_id": channel and channel.id, "hour": hour, "role_id": role and role.id, "enabled": enabled}
        changes: dict[str, Any] = {name: int(value) for name, value in given.items() if isinstance(value, int)}
        if game:
            rules = None if game.strip().casefold().startswith("rotat") else read_game(game)
            changes["slug"] = require_daily_game(rules).slug if rules else None
        await self._configure(reply, changes)

    @pressed("posts")
    async def switch(self, reply: Reply, on: bool) -> None:
        await self._configure(reply, {"enabled": int(on)})

    @pressed("no-ping")
    async def stop_pinging(self, reply: Reply) -> None:
        await self._configure(reply, {"role_id": None})

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.services.servers.forget(guild.id)

    async def _configure(self, reply: Reply, changes: dict[str, Any]) -> None:
        guild, servers = managed_guild(reply), self.services.servers
        client = reply.interaction.client
        if client.is_ready() and client.get_guild(guild.id) is None:
            raise RefusedError(
                "This server has the bot's commands but not the bot itself, which a daily post needs. "
                f"[Add it with this link](<{server_invite(reply.interaction.application_id)}>), then run /setup again."
            )
        if guild.unavailable:
            raise RefusedError("The bot is still loading this server. Try again in a moment.")
        stored = await servers.find(guild.id)
        here = getattr(reply.interaction.channel, "parent_id", None) or reply.actor.channel_id  # a thread's channel
        server = (stored or Server(guild.id, here, FORTY_THIEVES.slug))._replace(**changes)
        # Looking leaves a stoppage in place, so that the admin sees it; any change is also a fresh try.
        server = server._replace(problem=obstacle(guild, server) or (None if changes else server.problem))
        if server != stored:
            await servers.configure(server)
        preview = await self.services.bulletins.compose(server)
        await reply.show(setup_screen(preview, advice(guild, server), self.services.clock()))
