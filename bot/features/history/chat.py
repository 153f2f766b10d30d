"""/games."""

from typing import Literal

import discord
from discord import app_commands

from bot.chat.cog import Chat, Cog, served
from bot.chat.options import Text, any_game, read_game
from bot.chat.refusals import ChatRefused
from bot.chat.reply import Reply
from bot.chat.router import chosen, pressed
from bot.chat.screen import Component, lines
from bot.core.actor import Actor
from bot.errors import RefusedError
from bot.features.history import screens
from bot.features.history.lines import MembersLines
from bot.features.history.screens import Bookmark
from bot.features.history.service import History, Query
from data.tables.games import ModeName
from data.tables.history import Filter, Result

_START = str(Bookmark())


class HistoryCog(Cog):
    def __init__(self, chat: Chat, history: History, members_lines: MembersLines) -> None:
        super().__init__(chat)
        self._history, self._members_lines = history, members_lines

    @app_commands.command(description="Every game that you have played, with its review, its record and its deal")
    @app_commands.describe(
        member="Whose closed dailies, races and challenges; by default all of your games",
        game="Only this game",
        mode="Only games of this kind",
        result="Only games that ended this way",
    )
    @app_commands.autocomplete(game=any_game)
    @served
    async def games(
        self,
        reply: Reply,
        member: discord.User | None = None,
        game: Text | None = None,
        mode: Literal["casual", "daily", "race", "challenge", "coop"] | None = None,
        result: Literal["won", "lost", "unfinished"] | None = None,
    ) -> None:
        rules = read_game(game)
        slug = rules.slug if rules else None
        wanted = Filter(slug, ModeName(mode) if mode else None, Result(result) if result else None)
        await self._list(reply, Query(member.id if member else None, wanted))

    async def add_to_stats(self, reader: Actor, player_id: int) -> tuple[str | None, Component | None]:
        """A head-to-head record, and the way to the list."""
        if player_id == reader.id:
            return None, screens.games_button()
        if (records := await self._history.head_to_head(reader, player_id)) is None:
            return None, None
        return screens.head_to_head_lines(records), screens.games_button(player_id)

    @pressed("history")
    async def page(self, reply: Reply, bookmark: str, _slot: int = 0) -> None:
        await self._list(reply, _read(bookmark).query)

    @pressed("history-of")
    async def narrow(self, reply: Reply, _slot: int) -> None:
        await self.page(reply, reply.value)

    @pressed("history-open")
    async def open_chosen(self, reply: Reply, bookmark: str) -> None:
        if _read(bookmark).query.member_id in (None, reply.actor.id):
            await self.deal(reply, chosen(reply, int), bookmark)
        else:
            await self.visit(reply, chosen(reply, int), 0, bookmark)

    @pressed("deal")
    async def deal(self, reply: Reply, game_id: int, bookmark: str = _START, number: int = 0) -> None:
        await self._show_deal(reply, game_id, _read(bookmark), number)

    @pressed("visit")
    async def visit(self, reply: Reply, game_id: int, own_id: int, bookmark: str = _START) -> None:
        await self._show_visit(reply, game_id, own_id, _read(bookmark))

    @pressed("visit-of")
    async def visit_chosen(self, reply: Reply, own_id: int, bookmark: str) -> None:
        await self.visit(reply, chosen(reply, int), own_id, bookmark)

    @pressed("give-up", once=True)
    async def give_up(self, reply: Reply, game_id: int, visited_id: int) -> None:
        reply.game_id = game_id
        outcome = await self._history.deals.give_up(reply.actor, game_id)
        note = lines(*(each.tell() for each in outcome.praise))
        if visited_id:
            await self._show_visit(reply, visited_id, game_id, Bookmark(), note)
        else:
            await self._show_deal(reply, game_id, Bookmark(), 0, note)

    @pressed("record", once=True)
    async def record(self, reply: Reply, game_id: int) -> None:
        reply.game_id, reply.will_send = game_id, True
        await reply.send(screens.record_screen(*await self._history.record(reply.actor, game_id)))

    async def _list(self, reply: Reply, query: Query) -> None:
        await reply.show(screens.list_screen(await self._history.list_games(reply.actor, query)))

    async def _show_deal(self, reply: Reply, game_id: int, back: Bookmark, number: int, note: str = "") -> None:
        page = await self._history.deals.page(reply.actor, game_id, number)
        await reply.show(screens.deal_screen(page, reply.actor.id, back, note))

    async def _show_visit(self, reply: Reply, game_id: int, own_id: int, back: Bookmark, note: str = "") -> None:
        visit, parting = await self._members_lines.compare(reply.actor, game_id, own_id)
        await reply.show(screens.visit_screen(visit, parting, own_id, back, note))


def _read(word: str) -> Bookmark:
    try:
        return Bookmark(screens.read_bookmark(word))
    except (ValueError, LookupError):
        raise RefusedError(ChatRefused.UNKNOWN_CONTROL()) from None
