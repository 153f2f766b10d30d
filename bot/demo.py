"""The bot in simcord's browser preview: one server, one channel and two players."""

import asyncio
import socket
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

import discord
import simcord
from simcord.preview import Preview

from bot._preview import mended_page
from bot.app import open_app
from bot.messaging._overrides import point_at
from bot.services.players import Actor
from bot.settings import Settings
from bot.worker._warming import Wait

_PATIENCE = 180  # seconds that a press may take


@asynccontextmanager
async def open_demo(folder: Path, port: int | None = None) -> AsyncIterator[str]:
    """Serve the demo, and give its address."""
    async with _open_with_table(folder, port) as (chat, _):
        yield chat


@asynccontextmanager
async def _open_with_table(folder: Path, port: int | None) -> AsyncIterator[tuple[str, str]]:
    """Gives the chat's address, and the first player's link to the table."""
    # simcord answers every call in-process. Should one slip past it, it still must not leave this machine.
    point_at(api="http://127.0.0.1:9/api/v10", gateway="ws://127.0.0.1:9/")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        settings = Settings(database_url=str(folder / "demo.db"), shard_count=1, web_port=probe.getsockname()[1])
    async with AsyncExitStack() as stack:
        stack.enter_context(mended_page())
        app = await stack.enter_async_context(open_app(settings, jobs=False))
        simulation = simcord.run(app.client, settle_timeout=_PATIENCE, check_errors=False)
        world = await stack.enter_async_context(simulation)
        world.backend.bot_user.name = "Thieves"
        # simcord's clock stands still, so these get the same ids on every run, and a kept database knows them again.
        guild = world.create_guild("Thieves demo")
        channel = guild.create_text_channel("solitaire")
        admins = guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
        players = [guild.add_member(world.create_user(f"Player {number}"), roles=[admins]) for number in (1, 2)]
        # Messages must not get an earlier run's ids, or its posts would be edited into them.
        now = datetime.now(UTC)
        world.backend.advance_clock(max(0, (now - world.backend.clock.now()).total_seconds()))
        await stack.enter_async_context(app.running_jobs())  # started here, their calls go to simcord too
        await world.settle()
        first = Actor(players[0].id, "Player 1", guild.id, channel.id)
        await players[0].slash(channel, "board" if await app.services.games.open_games(first) else "play")
        preview = await stack.enter_async_context(
            world.preview(channel, viewers=players, layout="channel", port=port, presentation_time=now)
        )
        edited = asyncio.Event()

        @app.client.listen()
        async def on_own_post() -> None:
            edited.set()

        async def sit_out(wait: Wait) -> None:
            """simcord locks the page until a press is served, unless it is told that the wait is not the bot's."""
            if press := asyncio.current_task():
                press.add_done_callback(lambda _: edited.set())
            await world.external_wait(wait(), reason="the solver is warming up")

        app.client.desk._sit_out = sit_out
        stack.callback(asyncio.create_task(_show_edits(preview, edited)).cancel)
        yield preview.url, await app.services.sessions.link(first)


async def _show_edits(preview: Preview, edited: asyncio.Event) -> None:
    """The page follows its own presses, but has to be told the time and what the bot posts or edits by itself."""
    while True:
        preview.capture_time = datetime.now(UTC)
        if edited.is_set():
            with suppress(simcord.SetupError):  # a press is being served, so try again
                await preview.refresh()
                edited.clear()
        await asyncio.sleep(0.2)
