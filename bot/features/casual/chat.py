"""Starting a game, and finding one again."""

from collections.abc import Sequence
from dataclasses import replace

from discord import app_commands

from bot.chat.cog import Chat, Cog, served
from bot.chat.errors import close_button
from bot.chat.options import LevelName, Text, any_game, read_game, read_level
from bot.chat.reply import Reply
from bot.chat.router import chosen, pressed
from bot.chat.screen import Component, row
from bot.features.casual.screens import games_screen, switcher, welcome
from bot.features.casual.service import Casual
from bot.game.refusals import DamagedGameError
from bot.game.view import GameView
from solitaire.dealing import MAX_DEAL_NUMBER, MAX_MICROSOFT_NUMBER
from solitaire.rules import Level, Rules
from solitaire.words.translate import tr, translate


class CasualCog(Cog):
    def __init__(self, chat: Chat, casual: Casual) -> None:
        super().__init__(chat)
        self._casual = casual

    @app_commands.command(name="play", description="Deal a new game")
    @app_commands.describe(
        game="Which game; by default the one that you last chose",
        level="Easy, Normal and Hard can all be won; Random may not be",
        deal="The number of a particular deal",
        microsoft="The number of a deal in Microsoft FreeCell",
    )
    @app_commands.autocomplete(game=any_game)
    @served
    async def play_command(
        self,
        reply: Reply,
        game: Text | None = None,
        level: LevelName | None = None,
        deal: app_commands.Range[int, 0, MAX_DEAL_NUMBER] | None = None,
        microsoft: app_commands.Range[int, 1, MAX_MICROSOFT_NUMBER] | None = None,
    ) -> None:
        await self._start(reply, read_game(game), read_level(level), deal, microsoft)

    @app_commands.command(description="Bring back your game, or switch to another")
    @served
    async def board(self, reply: Reply) -> None:
        await self.resume(reply)

    @pressed("new", once=True)
    async def new(self, reply: Reply, rules: Rules, level: Level) -> None:
        await self._start(reply, rules, level)

    @pressed("new-usual", once=True)
    async def new_at_usual_level(self, reply: Reply, rules: Rules | None = None) -> None:
        await self._start(reply, rules)

    @pressed("new-of", once=True)
    async def new_of_chosen_game(self, reply: Reply, _menu: int) -> None:
        await self._start(reply, chosen(reply, Rules))

    @pressed("again", once=True)
    async def again(self, reply: Reply, game_id: int, moves: int) -> None:
        view = await (self.play.rewind(reply.actor, game_id, moves) if moves else self.play.again(reply.actor, game_id))
        await self.boards.open(reply, view)

    @pressed("resume")
    async def resume(self, reply: Reply) -> None:
        try:
            view = await self.play.resume(reply.actor) or await self.play.last_task(reply.actor)
        except DamagedGameError as damaged:
            return await self.list_games(reply, translate(damaged.message), [row(close_button(damaged))])
        if view is None:
            return await self.list_games(reply, tr("You have no game open."))
        return await self._open_with_others(reply, view)

    @pressed("close", once=True)
    async def close_damaged(self, reply: Reply, game_id: int) -> None:
        await self.play.close_damaged(reply.actor, game_id)
        await self.list_games(reply, tr("The damaged game is closed, and does not count as a loss."))

    @pressed("games")
    async def games(self, reply: Reply) -> None:
        await self.list_games(reply)

    @pressed("switch")
    async def switch(self, reply: Reply, _menu: int) -> None:
        await self._open_with_others(reply, await self.play.open(reply.actor, chosen(reply, int)))

    @pressed("open")
    async def open(self, reply: Reply, game_id: int) -> None:
        await self.boards.open(reply, await self.play.open(reply.actor, game_id))

    async def list_games(self, reply: Reply, note: str | None = None, extra_rows: Sequence[Component] = ()) -> None:
        player = await self.core.players.get_or_default(reply.actor)
        screen = games_screen(player, await self.play.open_games(reply.actor), note)
        await reply.show(replace(screen, rows=[*extra_rows, *screen.rows]))

    async def _open_with_others(self, reply: Reply, view: GameView) -> None:
        others = [game for game in await self.play.open_games(reply.actor) if game.row.id != view.row.id]
        with self.boards.wording_for(reply, view):
            rows = switcher(others, most=1)
        await self.boards.open(reply, view, extra_rows=rows)

    async def _start(
        self,
        reply: Reply,
        rules: Rules | None,
        level: Level | None = None,
        number: int | None = None,
        microsoft: int | None = None,
    ) -> None:
        started = await self._casual.start(reply.actor, rules, level, number, microsoft)
        with self.boards.wording_for(reply, started.view):
            note = welcome(started, by_number=number is not None)
        await self.boards.open(reply, started.view, note)
