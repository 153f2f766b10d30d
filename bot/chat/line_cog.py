"""The buttons of the viewer, for any line that a feature offers."""

from bot.chat.cog import Cog
from bot.chat.reply import Reply
from bot.chat.router import pressed


class LineCog(Cog):
    @pressed("line")
    async def step(self, reply: Reply, name: str, at: int | None = None, _slot: int = 0) -> None:
        await self.show_line(reply, name, at)

    @pressed("animate", once=True)
    async def animate(self, reply: Reply, name: str) -> None:
        await self.animate_line(reply, name)
