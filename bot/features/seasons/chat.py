"""/season, and managing one. `/admin season` itself is with the rest of its group."""

from dataclasses import replace

from discord import app_commands

from bot.chat.admins import managed_guild
from bot.chat.cog import Chat, Cog, served
from bot.chat.live_posts import Content
from bot.chat.outbox_sender import Owed
from bot.chat.reply import Reply
from bot.chat.roles import tell_objection
from bot.chat.router import chosen, pressed
from bot.chat.screen import Screen
from bot.chat.shards import shards_of
from bot.core.jobs import Job
from bot.errors import RefusedError
from bot.features.daily.service import Dailies
from bot.features.puzzles.three import TodaysThree
from bot.features.seasons.champions import ChampionRoles
from bot.features.seasons.screens import (
    WORDINGS,
    confirm_end,
    hall_screen,
    manage_screen,
    season_screen,
    standings_id,
    standings_post,
    which_season_screen,
    winners_id,
    winners_post,
)
from bot.features.seasons.service import Meant, Plan, SeasonRefused, Seasons, WhichSeason
from data.tables.notices import Notice
from data.tables.posts import Subject, Topic
from solitaire.rules import Rules
from solitaire.words.translate import tr, translate


def _role_warning(reply: Reply, problem: str) -> str:
    why = tell_objection(problem, reply.interaction.application_id)
    return tr("The last champion's role did not pass on.") + f" {translate(why)}"


class SeasonsCog(Cog):
    wordings = WORDINGS

    def __init__(
        self, chat: Chat, seasons: Seasons, champion_roles: ChampionRoles, dailies: Dailies, three: TodaysThree
    ) -> None:
        super().__init__(chat)
        self._seasons, self._champion_roles, self._dailies = seasons, champion_roles, dailies
        self._three = three

    def jobs(self) -> list[Job]:
        """Each process passes on the roles of its own shards, since it knows those."""
        return [
            Job("Passing roles on", lambda: self._champion_roles.pass_on(*shards_of(self.client)), rest=3, alone=False)
        ]

    async def standings_content(self, season_id: int, _editable: bool) -> Content:
        return Content.of(standings_post(await self._seasons.public_standings(season_id)))

    async def winners_content(self, season_id: int, _editable: bool) -> Content:
        return Content.of(winners_post(await self._seasons.public_standings(season_id)))

    async def owed_standings(self, notice: Notice) -> Owed:
        post = standings_post(await self._seasons.public_standings(season_id := notice.subject_id))
        return Owed([post], standings_id(season_id), Subject(Topic.SEASON, season_id))

    async def owed_winners(self, notice: Notice) -> Owed:
        standings = await self._seasons.public_standings(season_id := notice.subject_id)
        versions = [winners_post(standings), winners_post(standings, nameless=True)]
        return Owed(versions, winners_id(season_id), Subject(Topic.WINNERS, season_id))

    async def plan(self, reply: Reply, channel_id: int, plan: Plan) -> None:
        planned = await self._seasons.plan(managed_guild(reply).id, channel_id, plan)
        await (
            reply.show(which_season_screen(planned))
            if isinstance(planned, WhichSeason)
            else self.manage(reply, planned.id)
        )

    @app_commands.command(name="season", description="This server's season: its standings, your place and past winners")
    @served
    async def season_command(self, reply: Reply) -> None:
        try:
            await self.page(reply, None, 0)
        except RefusedError as refusal:
            if refusal.message.kind is not SeasonRefused.NO_SEASON:
                raise
            if not (hall := await self._seasons.hall_of_fame(reply.actor.guild_id)).events:
                raise
            await reply.show(hall_screen(hall))  # no other command leads to the winners of its events

    @pressed("season")
    async def page(self, reply: Reply, season_id: int | None, number: int) -> None:
        standings = await self._seasons.standings(reply.actor, season_id, number)
        screen = season_screen(standings, can_manage=(is_admin := reply.interaction.permissions.manage_guild))
        if is_admin and (problem := standings.season.role_problem):  # it has ended, so it has no Manage
            screen = replace(screen, text=f"{screen.text}\n⚠️ {_role_warning(reply, problem)}")
        await reply.show(screen)

    @pressed("season-final")
    async def final(self, reply: Reply, season_id: int) -> None:
        await self.page(reply, season_id, 0)

    @pressed("season-of")
    async def chosen_season(self, reply: Reply) -> None:
        await self.page(reply, chosen(reply, int), 0)

    @pressed("season-play")
    async def play_today(self, reply: Reply, season_id: int) -> None:
        reply.will_send |= reply.on_public_message
        game = (await self._seasons.standings(reply.actor, season_id)).game
        opening = self._dailies.open(reply.actor, game) if isinstance(game, Rules) else self._three.open(reply.actor)
        await self.boards.open(reply, await opening)

    @pressed("season-post", once=True)
    async def post(self, reply: Reply, season_id: int) -> None:
        season = await self._seasons.find(reply.actor.guild_id, season_id)
        standings = await self._seasons.public_standings(season.id)
        await self.post_with_names(reply, lambda: standings_post(standings))

    @pressed("hall")
    async def hall_of_fame(self, reply: Reply, number: int) -> None:
        await reply.show(hall_screen(await self._seasons.hall_of_fame(reply.actor.guild_id, number)))

    @pressed("season-manage")
    async def manage(self, reply: Reply, season_id: int) -> None:
        problem = await self._champion_roles.latest_problem(managed_guild(reply).id)
        warning = problem and _role_warning(reply, problem)
        await reply.show(manage_screen(await self._seasons.standings(reply.actor, season_id), warning))

    @pressed("season-meant", once=True)
    async def meant(self, reply: Reply, coming_id: int, question_id: int, meant: Meant) -> None:
        season = await self._seasons.answer(managed_guild(reply).id, coming_id, question_id, meant)
        await self.manage(reply, season.id)

    @pressed("season-repeat")
    async def repeat(self, reply: Reply, season_id: int, on: bool) -> None:
        await self._seasons.adjust(managed_guild(reply).id, season_id, repeats=on)
        await self.manage(reply, season_id)

    @pressed("season-no-role")
    async def drop_role(self, reply: Reply, season_id: int) -> None:
        await self._seasons.adjust(managed_guild(reply).id, season_id, drop_role=True)
        await self.manage(reply, season_id)

    @pressed("season-end")
    async def end(self, reply: Reply, season_id: int, confirmed: bool) -> None:
        guild, seasons = managed_guild(reply), self._seasons
        if not confirmed:
            await reply.show(confirm_end(await seasons.standings(reply.actor, season_id)))
        elif await seasons.end(guild.id, season_id):
            await self.manage(reply, season_id)
        else:
            await reply.show(Screen(tr("That season has been called off.")))
