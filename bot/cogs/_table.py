"""/table, and the buttons that lead there."""

from discord import app_commands

from bot.cogs.base import Cog, served
from bot.messaging.reply import Reply
from bot.messaging.router import pressed
from bot.views._table import link_screen


class BrowserTable(Cog):
    @app_commands.command(name="table", description="Play by drag and drop in your browser")
    @served
    async def table_command(self, reply: Reply) -> None:
        await self._send_link(reply)

    @pressed("table")
    async def from_board(self, reply: Reply, game_id: int) -> None:
        await self.services.games.open(reply.actor, game_id)
        await self._send_link(reply)

    @pressed("race-table")
    async def from_scoreboard(self, reply: Reply, race_id: int) -> None:
        await self.services.games.race_board(reply.actor, race_id)
        await self._send_link(reply)

    async def _send_link(self, reply: Reply) -> None:
        await reply.send(link_screen(await self.services.sessions.link(reply.actor)))
