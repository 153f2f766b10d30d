"""/admin: opening a season, looking into results on this server's leaderboards, striking them, and exporting them."""

import discord
from discord import app_commands

from bot.chat.admins import channel_of, loaded_guild, managed_guild, role_refusal, why_no_posts
from bot.chat.board.lines import replay_screen
from bot.chat.cog import Chat, Cog, served
from bot.chat.options import Text, any_contest, daily_game, game_choices, names_extra, read_contest, read_day, read_game
from bot.chat.refusals import ChatRefused
from bot.chat.reply import Reply
from bot.chat.screen import Screen
from bot.clock import date_of, day_number, day_of
from bot.core.contests import PUZZLES
from bot.core.refusals import Refused
from bot.errors import RefusedError
from bot.features.daily.service import Dailies
from bot.features.exports.service import EXPORT_ROWS, Exports
from bot.features.moderation.screens import done_screen, log_screen
from bot.features.moderation.service import Moderation
from bot.features.seasons.chat import SeasonsCog
from bot.features.seasons.service import FEATURED, LONGEST_NAME, MOST_DAYS, USUAL_DAYS, Plan
from bot.i18n.days import read_coming_day
from bot.i18n.words import day_name, dotted
from data.database import StorageError
from data.tables.moderation import Exclusion, Void
from data.tables.servers import Server
from solitaire.games import FIRST_TIER
from solitaire.rules import Rules
from solitaire.words.phrase import markc
from solitaire.words.translate import tr, trn

_FEATURED = markc("game to choose", "Featured")
_WHICH_DAILY = {"day": "Such as today, yesterday or 25 Dec", "game": "By default that day's featured game"}


async def _season_game(_: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    return game_choices(typed, FIRST_TIER, _FEATURED, PUZZLES.name)


class ModerationCog(Cog):
    def __init__(
        self, chat: Chat, moderation: Moderation, dailies: Dailies, exports: Exports, seasons: SeasonsCog
    ) -> None:
        super().__init__(chat)
        self._moderation, self._dailies, self._exports, self._seasons = moderation, dailies, exports, seasons

    admin = app_commands.Group(
        name="admin",
        description="Look after this server's seasons and leaderboards",
        allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=False, private_channel=False),
        allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
        default_permissions=discord.Permissions(manage_guild=True),
    )

    @admin.command(name="season", description="Open a season of dailies in this channel, or change the one to come")
    @app_commands.describe(
        name="What it is called",
        start="Such as tomorrow, Monday or 1 March; by default today",
        days=f"How long it lasts; by default {USUAL_DAYS}",
        game="Its game; by default each day's featured one",
        best="How many of a player's days count; by default three quarters",
        role="A role for its champion",
        repeat="True starts another each time that it ends",
    )
    @app_commands.autocomplete(game=_season_game)
    @served
    async def season(
        self,
        reply: Reply,
        name: app_commands.Range[str, 1, LONGEST_NAME],
        start: Text | None = None,
        days: app_commands.Range[int, 1, MOST_DAYS] | None = None,
        game: Text | None = None,
        best: app_commands.Range[int, 1, MOST_DAYS] | None = None,
        role: discord.Role | None = None,
        repeat: bool | None = None,
    ) -> None:
        guild, channel_id = loaded_guild(reply), channel_of(reply)
        if problem := why_no_posts(guild, Server(guild.id, channel_id, None)):
            raise RefusedError(ChatRefused.NO_CHANNEL_FOR_SEASON(why=problem))
        if role and (refusal := role_refusal(reply, role.id)):
            raise RefusedError(refusal)
        first_day = day_number(read_coming_day(start, date_of(self.today))) if start else None
        contest = None if not game or names_extra(game, _FEATURED, "feature") else read_contest(game)
        slug = contest.slug if contest else FEATURED if game else None
        plan = Plan(name, first_day, days, slug, best, role.id if role else None, repeat)
        await self._seasons.plan(reply, channel_id, plan)

    @admin.command(description="Watch a member's ranked attempt at a closed daily")
    @app_commands.describe(member="Whose attempt", **_WHICH_DAILY)
    @app_commands.autocomplete(game=daily_game, day=Cog.suggest_days)
    @served
    async def replay(
        self, reply: Reply, member: discord.User, day: Text = "yesterday", game: Text | None = None
    ) -> None:
        managed_guild(reply)
        when, rules = await self._daily(reply, day, game)
        replay = await self._moderation.replay(reply.actor, member.id, when, rules)
        caption = tr("{member}'s **{game}, {day:short}**", member=member.mention, game=rules, day=date_of(when))
        await reply.think()
        viewer = await self.core.players.get_or_default(reply.actor)
        await reply.send(replay_screen(caption, replay, viewer, reply.interaction.filesize_limit))

    @admin.command(description="Strike one result of a daily or an event from this server's leaderboards")
    @app_commands.describe(
        member="Whose result",
        reason="For the log",
        restore="True puts it back",
        event="An event, in place of a daily",
        **_WHICH_DAILY,
    )
    @app_commands.autocomplete(game=any_contest, day=Cog.suggest_days)
    @served
    async def void(
        self,
        reply: Reply,
        member: discord.User,
        day: Text = "today",
        game: Text | None = None,
        reason: Text | None = None,
        restore: bool = False,
        event: Text | None = None,
    ) -> None:
        guild = managed_guild(reply)
        if event:
            action = await self._moderation.void_in_event(reply.actor, member.id, event, reason or "", lift=restore)
            await reply.show(done_screen(action, member.id))
            return
        when, featured = await self._daily(reply, day, None)
        void = Void(member.id, guild.id, when, (read_contest(game) if game else featured).slug)
        action = await self._moderation.void(reply.actor.id, void, reason or "", lift=restore)
        await reply.show(done_screen(action, member.id))

    @void.autocomplete("event")
    async def suggest_events(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        try:
            events = await self._moderation.events(interaction.guild_id or 0)
        except StorageError:
            events = []
        return [
            app_commands.Choice(name=dotted(each.name, day_name(day_of(each.started_at or 0))), value=str(each.id))
            for each in events
            if typed.casefold() in each.name.casefold()
        ][:25]

    @admin.command(description="Keep a member off this server's leaderboards")
    @app_commands.describe(member="Whom", reason="For the log", restore="True lets them back on")
    @served
    async def exclude(
        self, reply: Reply, member: discord.User, reason: Text | None = None, restore: bool = False
    ) -> None:
        exclusion = Exclusion(member.id, managed_guild(reply).id)
        action = await self._moderation.exclude(reply.actor.id, exclusion, reason or "", lift=restore)
        await reply.show(done_screen(action, member.id))

    @admin.command(description="The latest voids and exclusions")
    @served
    async def log(self, reply: Reply) -> None:
        await reply.show(log_screen(await self._moderation.log(managed_guild(reply).id)))

    @admin.command(description="This server's results in dailies and events, as an Excel workbook and as CSV")
    @app_commands.describe(days="How many days back; by default all")
    @served
    async def export(self, reply: Reply, days: app_commands.Range[int, 1, 10_000] | None = None) -> None:
        guild = managed_guild(reply)
        await reply.think()
        csv, workbook, results = await self._exports.of_server(reply.actor.id, guild.id, days)
        told = trn("{count:,} result, latest first.", "{count:,} results, latest first.", results)
        if results == EXPORT_ROWS:
            told += " " + tr("That is the limit of one export, so older ones are left out.")
        told += " " + tr("Open the workbook in a spreadsheet; the CSV file is for other programs.")
        await reply.show(Screen(told, downloads=(csv, workbook)))

    async def _daily(self, reply: Reply, day: str, game: str | None) -> tuple[int, Rules]:
        when = read_day(day, self.today)
        if when > self.today:
            raise RefusedError(Refused.DAY_TO_COME())
        return when, read_game(game) or await self._dailies.featured(reply.actor.guild_id, when)
