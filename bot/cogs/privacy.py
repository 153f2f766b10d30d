"""/privacy."""

from discord import app_commands

from bot.cogs.base import Cog, served
from bot.messaging.reply import Reply
from bot.messaging.router import pressed
from bot.views.privacy import CONFIRM_ERASURE, ERASED, POLICY
from bot.views.screen import Attachment, Screen


class Privacy(Cog):
    @app_commands.command(name="privacy", description="What is stored about you; export or delete it")
    @served
    async def privacy_command(self, reply: Reply) -> None:
        await self.policy(reply)

    @pressed("privacy")
    async def policy(self, reply: Reply) -> None:
        await reply.show(POLICY)

    @pressed("export")
    async def export(self, reply: Reply) -> None:
        name, content = await self.services.privacy.export(reply.actor)
        await reply.send(Screen("This is everything that is stored about you.", (), Attachment(name, lambda: content)))

    @pressed("erase")
    async def erase(self, reply: Reply, confirmed: bool) -> None:
        if confirmed:
            await self.services.privacy.erase(reply.actor)
        await reply.show(ERASED if confirmed else CONFIRM_ERASURE)
