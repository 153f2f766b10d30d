"""/privacy."""

from contextlib import suppress
from functools import partial

from discord import app_commands

from bot.cogs.base import Cog, served
from bot.messaging._roles import GuildRoles
from bot.messaging.reply import Reply
from bot.messaging.router import pressed
from bot.services.bulletins import DeliveryError
from bot.views.privacy import _confirm_erasure_screen, _erased_screen, _signed_out_screen, policy_screen
from bot.views.screen import Attachment, Screen
from solitaire._wording import tr


class Privacy(Cog):
    @app_commands.command(name="privacy", description="What is stored about you; export or delete it")
    @served
    async def privacy_command(self, reply: Reply) -> None:
        await self.policy(reply)

    @pressed("privacy")
    async def policy(self, reply: Reply) -> None:
        await reply.show(policy_screen(await self.services.sessions.count(reply.actor)))

    @pressed("sign-out")
    async def sign_out(self, reply: Reply) -> None:
        await self.services.sessions.end(reply.actor)
        await reply.show(_signed_out_screen())

    @pressed("export")
    async def export(self, reply: Reply) -> None:
        await reply.think()
        # Half of the limit leaves room for the game that ends a file, and for the rest of the data in the last one.
        text = tr("This is everything that is stored about you. If it is large, more files follow.")
        async for name, content in self.services.privacy.export_in_parts(
            reply.actor, reply.interaction.filesize_limit / 2
        ):
            await reply.send(Screen(text, (), Attachment(name, partial(bytes, content))))
            text = tr("Your data, continued.")

    @pressed("erase")
    async def erase(self, reply: Reply, confirmed: bool) -> None:
        if confirmed:
            for crown in await self.services.crowns.of_player(reply.actor.id):  # nobody could take it back later
                with suppress(DeliveryError):
                    await GuildRoles(reply.interaction.client).set(crown, worn=False)
            await self.services.privacy.erase(reply.actor)
        await reply.show(_erased_screen() if confirmed else _confirm_erasure_screen())
