"""Who is asking, and their settings."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.services import ranking
from bot.services.events import announce
from data import players
from data.database import Database
from data.players import Player, Setting
from data.posts import Subject, Topic


@dataclass(frozen=True, slots=True)
class Actor:
    """Who is asking and, if their front end has such places, in which server and channel."""

    id: int
    name: str
    guild_id: int | None = None
    channel_id: int = 0

    def can_reach(self, channel_id: int, guild_id: int | None = None) -> bool:
        """Whether they may join what was opened in a place. Only being in another place rules them out.

        For somebody with no channel, the id is the invitation: it is random, and shown only where it was posted.
        """
        if self.channel_id and channel_id:
            return self.channel_id == channel_id
        return not (self.guild_id and guild_id) or self.guild_id == guild_id


class Players:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def peek(self, actor: Actor) -> Player:
        """The player's settings, or the defaults. Looking stores nothing."""
        player, _ = await players.find(self._db, actor.id)
        return player or Player(actor.id, actor.name)

    async def arrive(self, actor: Actor) -> Player:
        """The player, who by playing here joins this server's leaderboards."""
        known, is_member = await players.find(self._db, actor.id, actor.guild_id)
        if known and known.name == actor.name and (is_member or not actor.guild_id):
            return known
        player = known._replace(name=actor.name) if known else Player(actor.id, actor.name)
        async with self._db.write() as tx:
            await tx.lock(actor.id)
            await players.register(tx, player)
            if actor.guild_id and await players.join_server(tx, actor.id, actor.guild_id):
                await ranking.rebuild(tx, actor.id, actor.guild_id)
            await announce(tx, Subject(Topic.PLAYER, actor.id))
        return player

    async def change(self, actor: Actor, changes: Mapping[Setting, bool]) -> Player:
        if changes:
            async with self._db.write() as tx:
                await players.register(tx, Player(actor.id, actor.name))
                for setting, on in changes.items():
                    await players.change(tx, actor.id, setting, on)
                await announce(tx, Subject(Topic.PLAYER, actor.id))
        return await self.peek(actor)
