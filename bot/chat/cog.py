"""What every cog has to hand."""

import functools
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass
from typing import Any, ClassVar, Concatenate, ParamSpec, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from bot.chat.board.lines import animated_screen, line_screen
from bot.chat.board.replies import BoardReplies
from bot.chat.interactions import Interactions
from bot.chat.live_posts import LivePosts
from bot.chat.names import remember_names
from bot.chat.options import day_choices
from bot.chat.public import Sent, send_public
from bot.chat.reply import Reply
from bot.chat.router import chosen
from bot.chat.screen import Screen
from bot.chat.table_link import link_screen
from bot.clock import day_of
from bot.core.core import Core
from bot.core.jobs import Job
from bot.game.lines import Lines
from bot.game.play import Play
from solitaire.words.message import Wordings


@dataclass(frozen=True)
class Chat:
    client: discord.Client
    core: Core
    play: Play
    interactions: Interactions
    live: LivePosts
    boards: BoardReplies
    lines: Lines


class Cog(commands.Cog):
    wordings: ClassVar[Wordings] = {}

    def __init__(self, chat: Chat) -> None:
        self.client, self.core, self.play, self.lines = chat.client, chat.core, chat.play, chat.lines
        self.interactions, self.live, self.boards = chat.interactions, chat.live, chat.boards

    def jobs(self) -> list[Job]:
        return []

    @property
    def today(self) -> int:
        return day_of(self.core.clock())

    async def suggest_days(self, _: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return day_choices(typed, self.today)

    async def post_with_names(self, reply: Reply, make: Callable[[], Screen], *, is_share: bool = False) -> None:
        with reply.in_public():
            screen = make()
        thread_of = await self.core.homes.post_for_shares(reply.actor.guild_id) if is_share else None

        async def remember(sent: Sent) -> None:
            if sent.editable:
                await remember_names(self.core.posts, screen, sent.channel_id, sent.message_id)

        await send_public(reply, screen, remember, thread_of)

    async def show_line(self, reply: Reply, name: str, at: int | None = 0) -> None:
        """The viewer, at a move of a line that some feature offers. None is the move that was chosen in a menu."""
        line = await self.lines.look(reply.actor, name, chosen(reply, int) if at is None else at)
        await reply.show(line_screen(line, await self.core.players.get_or_default(reply.actor)))

    async def animate_line(self, reply: Reply, name: str) -> None:
        """In a new message, since the pressed one may show something else by the time that it is drawn."""
        await reply.think()
        line, replay = await self.lines.animate(reply.actor, name)
        viewer = await self.core.players.get_or_default(reply.actor)
        await reply.send(animated_screen(line, replay, viewer, reply.interaction.filesize_limit))

    async def go_to_table(self, reply: Reply, *, browser: bool = False) -> None:
        link, application = await self.core.sessions.link(reply.actor), self.client.application
        has_activity = getattr(self.client, "serves_activity", False) and application and application.flags.embedded
        launched = bool(not browser and has_activity and await reply.launch_activity())
        await reply.send(link_screen(link, launched=launched))


P = ParamSpec("P")
C = TypeVar("C", bound=Cog)


def served(
    command: Callable[Concatenate[C, Reply, P], Awaitable[None]],
) -> Callable[Concatenate[C, discord.Interaction, P], Coroutine[Any, Any, None]]:
    """Serve a slash command, with a `Reply` in place of the interaction."""

    @functools.wraps(command)
    async def callback(cog: C, interaction: discord.Interaction, /, *args: P.args, **kwargs: P.kwargs) -> None:
        name = interaction.command.qualified_name if interaction.command else "?"
        await cog.interactions.serve(interaction, f"/{name}", lambda reply: command(cog, reply, *args, **kwargs))

    return callback
