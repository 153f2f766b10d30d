"""Watch, on the message of a race, an event or a co-op game."""

from bot.chat.cog import Chat, Cog
from bot.chat.reply import Reply
from bot.chat.router import pressed
from bot.chat.screen import Screen
from bot.features.watching.screens import link_screen
from bot.features.watching.service import Watching
from bot.features.watching.words import tell_revoked
from data.tables.posts import Subject, Topic


class WatchingCog(Cog):
    def __init__(self, chat: Chat, watching: Watching) -> None:
        super().__init__(chat)
        self._watching = watching

    @pressed("watch")
    async def watch(self, reply: Reply, topic: Topic, which: int) -> None:
        link = await self._watching.link(reply.actor, Subject(topic, which), manages=_manages(reply))
        await reply.send(link_screen(link))

    @pressed("unwatch", once=True)
    async def revoke(self, reply: Reply, topic: Topic, which: int) -> None:
        await self._watching.revoke(reply.actor, Subject(topic, which), manages=_manages(reply))
        await reply.show(Screen(tell_revoked()))


def _manages(reply: Reply) -> bool:
    return reply.actor.guild_id is not None and reply.interaction.permissions.manage_guild
