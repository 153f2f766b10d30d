"""Remind me."""

from contextlib import suppress
from functools import partial

import discord

from bot.chat.codes import means_no_access
from bot.chat.cog import Chat, Cog
from bot.chat.direct import DirectMessages
from bot.chat.refusals import ChatRefused
from bot.chat.reply import Reply
from bot.chat.router import chosen, pressed
from bot.chat.screen import Screen, press_id
from bot.chat.sending import nonce_for
from bot.clock import HOUR
from bot.core.delivery import ChannelLostError, DeliveryError
from bot.core.jobs import Job
from bot.errors import RefusedError
from bot.features.reminders.screens import message_screen, reminder_screen
from bot.features.reminders.service import ReminderMessage, Reminders
from bot.i18n.zone_names import is_zone
from data.tables.zones import UTC
from solitaire.words.language import using_language
from solitaire.words.translate import tr


class RemindersCog(Cog):
    def __init__(self, chat: Chat, reminders: Reminders) -> None:
        super().__init__(chat)
        self._reminders, self._direct = reminders, DirectMessages(chat.client, chat.core.dm_channels)

    def jobs(self) -> list[Job]:
        return [Job("Reminding", partial(self._reminders.send_due, self._send), rest=10, pause=1)]

    async def _send(self, message: ReminderMessage) -> None:
        with using_language(await self.core.languages.of_player(message.player_id)):
            screen = message_screen(message)
        try:
            await self._direct.send(message.player_id, screen, nonce=nonce_for(f"{message.player_id}/{message.day}"))
        except discord.HTTPException as error:
            if means_no_access(error):
                raise ChannelLostError(str(error)) from None
            raise DeliveryError(f"a reminder was refused: {error!r}", HOUR) from error  # no fault of the player's
        self.client.dispatch("own_post")

    @pressed("reminder")
    async def show(self, reply: Reply) -> None:
        await reply.send(await self._screen(reply))

    @pressed("reminder-hour")
    async def start(self, reply: Reply, zone: str = UTC) -> None:
        """The menu names its zone, so that an old one means what it shows."""
        if (hour := chosen(reply, int)) >= 24 or not is_zone(zone):
            raise RefusedError(ChatRefused.UNKNOWN_CONTROL())
        await self._reminders.start(reply.actor, hour, zone)
        await reply.show(await self._screen(reply))
        with suppress(discord.HTTPException, DeliveryError):  # the first reminder tries again
            await self._direct.channel(reply.actor.id)

    @pressed("zone-ask")
    async def ask_for_zone(self, reply: Reply) -> None:
        title, label = tr("Your time zone"), tr("A city, a country or an offset")
        await reply.ask_for_text(title, label, "Berlin, New York, UTC+2", press_id("zone"), 100)

    @pressed("zone")
    async def choose_zone(self, reply: Reply) -> None:
        await self._reminders.choose_zone(reply.actor, reply.value)
        await reply.show(await self._screen(reply))

    @pressed("reminder-stop")
    async def stop(self, reply: Reply) -> None:
        await self._reminders.stop(reply.actor)
        await reply.show(await self._screen(reply))

    async def _screen(self, reply: Reply) -> Screen:
        reminders, actor = self._reminders, reply.actor
        return reminder_screen(await reminders.of(actor), await reminders.zone_for(actor), self.core.clock())
