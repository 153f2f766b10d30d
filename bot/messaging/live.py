"""Public messages that follow a game, race or challenge. Changes are merged, paced, and never hold up a move."""

import asyncio
import logging
import time
from contextlib import suppress

import discord
from cachetools import LRUCache, TTLCache

from bot.messaging.layout import draw
from bot.messaging.reply import DISCORD_ERRORS, UNKNOWN_MESSAGE, Reply
from bot.services.container import Services
from bot.services.errors import RefusedError
from bot.services.locks import Locks
from bot.views.board import board_screen
from bot.views.challenge import challenge_screen
from bot.views.race import race_screen
from bot.views.screen import Screen
from data.database import StorageError
from data.posts import Post, Subject, Topic
from data.races import State

log = logging.getLogger(__name__)

TOKEN_SECONDS = 14 * 60  # a token lasts 15 minutes
_CHANNEL_GAP = 1.25  # seconds between edits in one channel; Discord is said to allow five in five seconds
_OVERALL_GAP = 1 / 25  # half of the global limit
_RETRY_SECONDS, _TRIES = 3, 3


class Pacer:
    def __init__(self, gap: float) -> None:
        self._gap = gap
        self._free_at: LRUCache[int, float] = LRUCache(10_000)

    async def wait(self, key: int = 0) -> None:
        now = time.monotonic()
        slot = max(now, self._free_at.get(key, 0))
        self._free_at[key] = slot + self._gap
        await asyncio.sleep(slot - now)


class LivePosts:
    def __init__(self, client: discord.Client, services: Services) -> None:
        self._client, self._services, self._posts = client, services, services.posts
        self.lock = Locks()  # by subject, held through an answer's edit, so that answers arrive in order
        self._behind: set[Subject] = set()
        self._working: dict[Subject, asyncio.Task[None]] = {}
        self._editing: set[Subject] = set()
        self._wake = asyncio.Event()
        self._tokens: TTLCache[Subject, Reply] = TTLCache(500, TOKEN_SECONDS, services.clock)
        self._message_ids: LRUCache[Subject, int] = LRUCache(10_000)
        self._per_channel, self._overall = Pacer(_CHANNEL_GAP), Pacer(_OVERALL_GAP)

    async def screen(self, subject: Subject, *, editable: bool) -> Screen:
        services = self._services
        if subject.topic is Topic.GAME:
            table = await services.play.spectate(subject.id)
            table.require_unveiled()
            return board_screen(table, public=True)
        if subject.topic is Topic.CHALLENGE:
            return challenge_screen(await services.challenges.get(subject.id), refreshable=not editable)
        race = await services.races.get(subject.id)
        progress = await services.races.progress(race) if race.row.state == State.FINISHED else ()
        return race_screen(race, progress, refreshable=not editable)

    async def publish(self, reply: Reply, subject: Subject, screen: Screen | None = None) -> None:
        """Post the subject at the bottom of the channel, in place of any earlier post."""
        screen = screen or await self.screen(subject, editable=reply.can_edit_here)
        if (message_id := await reply.send(screen, public=True)) is None:
            return
        earlier, token = await self._posts.find(subject), self._tokens.pop(subject, None)
        await self.adopt(subject, reply.actor.channel_id, message_id, editable=reply.can_edit_here)
        if reply.edits_post == message_id:
            self._tokens[subject] = reply
        if earlier and earlier.message_id != message_id:
            with suppress(*DISCORD_ERRORS):
                if token and token.edits_post == earlier.message_id:
                    await token.interaction.delete_original_response()
                elif earlier.editable:
                    await self._message(earlier).delete()

    async def adopt(self, subject: Subject, channel_id: int, message_id: int, *, editable: bool) -> None:
        await self._posts.save(Post(*subject, channel_id, message_id, int(editable)))
        self._message_ids[subject] = message_id

    async def refresh(self, reply: Reply, subject: Subject) -> None:
        """Answer a press by redrawing the pressed message."""
        async with self.lock(subject):
            post = await self._posts.find(subject)
            editable = reply.on_public_message and bool(post.editable if post else reply.can_edit_here)
            await reply.update(await self.screen(subject, editable=editable))
        if reply.on_public_message:
            self.note_answer(reply, subject)
        else:
            self.touch(subject)

    async def mend(self, reply: Reply, subject: Subject) -> None:
        """The pressed message may be behind. Where the bot cannot edit it by itself, this press is the chance to."""
        post = await self._posts.find(subject)
        if reply.on_public_message and not (post and (post.editable or subject in self._tokens)):
            await reply.update(await self.screen(subject, editable=False))
            self.note_answer(reply, subject)
        else:
            self.touch(subject)

    def note_answer(self, reply: Reply, subject: Subject) -> None:
        """A press on a public message has just redrawn it."""
        known = self._message_ids.get(subject)
        if known in (None, reply.edits_post):
            self._tokens[subject] = reply
        # An edit of ours that is still on its way may land later with an older picture.
        if known != reply.edits_post or subject in self._editing:
            self.touch(subject)

    def touch(self, subject: Subject) -> None:
        """The subject has changed, so its post, if it has one, is to be redrawn soon."""
        self._behind.add(subject)
        self._wake.set()

    async def catch_up(self) -> None:
        """Redraw what a deadline changed, or what a process did not live to redraw."""
        for subject in await self._posts.stale():
            if subject not in self._working:
                self.touch(subject)

    async def run(self) -> None:
        async with asyncio.TaskGroup() as group:
            while await self._wake.wait():
                self._wake.clear()
                for subject in self._behind - self._working.keys():
                    self._working[subject] = group.create_task(self._keep_up(subject))

    async def _keep_up(self, subject: Subject) -> None:
        failures = 0
        while subject in self._behind and failures < _TRIES:
            try:
                await self._redraw(subject)
            except Exception as error:
                expected = isinstance(error, (StorageError, *DISCORD_ERRORS))
                log.warning("The post of %s %d was not redrawn: %r", *subject, error, exc_info=not expected)
                failures += 1
                self._behind.add(subject)
                await asyncio.sleep(_RETRY_SECONDS * failures)
            finally:
                self._editing.discard(subject)
        self._behind.discard(subject)
        del self._working[subject]

    async def _redraw(self, subject: Subject) -> None:
        if post := await self._posts.find(subject):
            await self._per_channel.wait(post.channel_id)
            await self._overall.wait()
        self._behind.discard(subject)
        self._editing.add(subject)
        post, token = post and await self._posts.find(subject), self._tokens.get(subject)
        if post is None:
            if token and token.edits_post:  # it was posted by a process that died before it could store that
                await self.adopt(subject, token.actor.channel_id, token.edits_post, editable=token.can_edit_here)
            return
        self._message_ids[subject] = post.message_id
        token = token if token and token.edits_post == post.message_id else None
        if token or post.editable:
            await self._edit(subject, post, token)
        await self._posts.redrawn(post)

    async def _edit(self, subject: Subject, post: Post, token: Reply | None) -> None:
        try:
            screen, exists = await self.screen(subject, editable=bool(post.editable)), True
        except RefusedError:
            screen, exists = Screen("This is no longer available."), False
        edit = token.interaction.edit_original_response if token else self._message(post).edit
        try:
            await edit(**(await draw(screen)).to_edit())
            self._client.dispatch("own_post")
        except discord.HTTPException as error:
            if error.status == 429 or error.status >= 500:
                raise
            self._tokens.pop(subject, None)
            if error.code == UNKNOWN_MESSAGE:
                exists = False
            elif token:
                self._behind.add(subject)  # the token has expired, so try the channel
            else:
                await self._posts.out_of_reach(post)  # repeated refusals would get the bot's address banned
        if not exists:
            self._tokens.pop(subject, None)
            await self._posts.gone(post)

    def _message(self, post: Post) -> discord.PartialMessage:
        return self._client.get_partial_messageable(post.channel_id).get_partial_message(post.message_id)
