"""/puzzle."""

import discord
from discord import app_commands

from bot.chat.cog import Chat, Cog, served
from bot.chat.options import Text, game_with_puzzles, read_game
from bot.chat.reply import Reply
from bot.chat.router import chosen, pressed
from bot.clock import Day
from bot.errors import RefusedError
from bot.features.puzzles.screens import ANY_THEME, invitation_screen, menu_screen, shared_screen
from bot.features.puzzles.service import PuzzleRefused, Puzzles
from bot.features.puzzles.three import TodaysThree
from bot.features.puzzles.words import name_theme, read_theme, themes_like
from solitaire.puzzles.themes import Theme
from solitaire.rules import Rules
from solitaire.words.translate import tr


async def _theme(_: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=name_theme(each), value=each.value) for each in themes_like(typed)]


class PuzzlesCog(Cog):
    def __init__(self, chat: Chat, puzzles: Puzzles, three: TodaysThree) -> None:
        super().__init__(chat)
        self._puzzles, self._three = puzzles, three

    @app_commands.command(name="puzzle", description="A win in a few moves: today's three, then as many as you like")
    @app_commands.describe(
        id="The id of a particular puzzle",
        game="Puzzles of this game; by default the one that you last chose",
        theme="Puzzles with this idea in them",
    )
    @app_commands.autocomplete(game=game_with_puzzles, theme=_theme)
    @served
    async def puzzle_command(
        self, reply: Reply, id: Text | None = None, game: Text | None = None, theme: Text | None = None
    ) -> None:
        if id and (game or theme):
            raise RefusedError(PuzzleRefused.ID_AND_MORE())
        if id:
            return await self.by_id(reply, id)
        is_any = game is None and theme is None
        if is_any and await self._three.wait_to_be_played(reply.actor):
            return await self.three(reply)
        view = await self._puzzles.next(reply.actor, read_game(game), read_theme(theme))
        is_early = is_any and (await self._three.standing(reply.actor)).next_slot is not None
        note = tr("Today's three are still being made, so here is another puzzle meanwhile.") if is_early else None
        return await self.boards.open(reply, view, note)

    @pressed("three")
    async def three(self, reply: Reply) -> None:
        reply.will_send |= reply.on_public_message
        await self.boards.open(reply, await self._three.open(reply.actor))

    @pressed("puzzle")
    async def by_id(self, reply: Reply, puzzle_id: str) -> None:
        reply.will_send |= reply.on_public_message
        await self.boards.open(reply, await self._puzzles.by_id(reply.actor, puzzle_id))

    @pressed("puzzles")
    async def choose(self, reply: Reply) -> None:
        await reply.show(menu_screen(await self._three.standing(reply.actor), await self._puzzles.run(reply.actor)))

    @pressed("puzzle-next", once=True)
    async def onward(self, reply: Reply) -> None:
        await self.boards.open(reply, await self._puzzles.onward(reply.actor))

    @pressed("puzzle-game", once=True)
    async def of_game(self, reply: Reply) -> None:
        await self.boards.open(reply, await self._puzzles.next(reply.actor, chosen(reply, Rules)))

    @pressed("puzzle-theme", once=True)
    async def of_theme(self, reply: Reply, theme: Theme | None = None) -> None:
        theme = theme or (None if reply.value == ANY_THEME else chosen(reply, Theme))
        await self.boards.open(reply, await self._puzzles.next(reply.actor, theme=theme))

    @pressed("play-on", once=True)
    async def play_on(self, reply: Reply, game_id: int) -> None:
        await self.boards.open(reply, await self._puzzles.play_on(reply.actor, game_id))

    @pressed("three-share", once=True)
    async def share(self, reply: Reply, day: Day) -> None:
        actor, shared = reply.actor, await self._three.shared(reply.actor, day)
        name = actor.nickname or actor.name
        await self.post_with_names(reply, lambda: shared_screen(actor.id, name, shared), is_share=True)

    @pressed("puzzle-post", once=True)
    async def post(self, reply: Reply, puzzle_id: str) -> None:
        actor, puzzle = reply.actor, await self._puzzles.invitation(puzzle_id)
        await self.post_with_names(reply, lambda: invitation_screen(actor.id, actor.nickname or actor.name, puzzle))
