"""/admin: looking into results on this server's leaderboards, striking them, and exporting them."""

import discord
from discord import app_commands

from bot.cogs.base import Cog, served
from bot.cogs.options import Text, daily_game, read_day, read_game
from bot.cogs.setup import managed_guild
from bot.messaging.reply import Reply
from bot.services.errors import RefusedError
from bot.services.messages import Refused
from bot.services.servers import EXPORT_ROWS
from bot.views._wording import say
from bot.views.admin import log_screen
from bot.views.screen import Attachment, Screen
from bot.views.words import counted, day_name
from data.moderation import Exclusion, Void
from solitaire.rules import Rules

_WHICH_DAILY = {"day": "Such as today, yesterday or 25 Dec", "game": "By default that day's featured game"}


class Moderation(Cog):
    admin = app_commands.Group(
        name="admin",
        description="Look after this server's leaderboards",
        allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=False, private_channel=False),
        allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
        default_permissions=discord.Permissions(manage_guild=True),
    )

    @admin.command(description="Watch a member's ranked attempt at a closed daily")
    @app_commands.describe(member="Whose attempt", **_WHICH_DAILY)
    @app_commands.autocomplete(game=daily_game, day=Cog._days)
    @served
    async def replay(
        self, reply: Reply, member: discord.User, day: Text = "yesterday", game: Text | None = None
    ) -> None:
        managed_guild(reply)
        when, rules = await self._daily(reply, day, game)
        replay = await self.services.replays.of_member(reply.actor, member.id, when, rules)
        await self._show_replay(reply, f"{member.mention}'s **{rules.name}, {day_name(when)}**", replay)

    @admin.command(description="Strike one daily result from this server's leaderboards")
    @app_commands.describe(member="Whose result", reason="For the log", restore="True puts it back", **_WHICH_DAILY)
    @app_commands.autocomplete(game=daily_game, day=Cog._days)
    @served
    async def void(
        self,
        reply: Reply,
        member: discord.User,
        day: Text = "today",
        game: Text | None = None,
        reason: Text | None = None,
        restore: bool = False,
    ) -> None:
        guild = managed_guild(reply)
        when, rules = await self._daily(reply, day, game)
        void = Void(member.id, guild.id, when, rules.slug)
        await _report(reply, await self.services.servers.void(reply.actor.id, void, reason or "", lift=restore), member)

    @admin.command(description="Keep a member off this server's leaderboards")
    @app_commands.describe(member="Whom", reason="For the log", restore="True lets them back on")
    @served
    async def exclude(
        self, reply: Reply, member: discord.User, reason: Text | None = None, restore: bool = False
    ) -> None:
        exclusion = Exclusion(member.id, managed_guild(reply).id)
        deed = await self.services.servers.exclude(reply.actor.id, exclusion, reason or "", lift=restore)
        await _report(reply, deed, member)

    @admin.command(description="The latest voids and exclusions")
    @served
    async def log(self, reply: Reply) -> None:
        await reply.show(log_screen(await self.services.servers.log(managed_guild(reply).id)))

    @admin.command(description="This server's daily results, as a CSV file for a spreadsheet")
    @app_commands.describe(days="How many days back; by default all")
    @served
    async def export(self, reply: Reply, days: app_commands.Range[int, 1, 10_000] | None = None) -> None:
        content, results = await self.services.servers.export(managed_guild(reply).id, days, reply.actor.id)
        cut = " That is the limit of one export, so older ones are left out." if results == EXPORT_ROWS else ""
        await reply.show(
            Screen(f"{counted(results, 'result')}, latest first.{cut}", (), Attachment("results.csv", lambda: content))
        )

    async def _daily(self, reply: Reply, day: str, game: str | None) -> tuple[int, Rules]:
        when = read_day(day, self.services.dailies.today)
        if when > self.services.dailies.today:
            raise RefusedError(Refused.DAY_TO_COME())
        return when, read_game(game) or await self.services.dailies.featured(reply.actor.guild_id, when)


async def _report(reply: Reply, deed: str, member: discord.User) -> None:
    await reply.show(
        Screen(f"You {say(deed)} {member.mention}, on this server's leaderboards only. It is in /admin log.")
    )
