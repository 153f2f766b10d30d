"""The bot in simcord's browser preview: one server, one channel and two players."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

import discord
import simcord
from simcord.preview import Preview

from bot.app import open_app
from bot.messaging._overrides import point_at
from bot.settings import Settings

_PATIENCE = 180  # seconds that a press may take; the first hint waits for the solver to compile


@asynccontextmanager
async def open_demo(folder: Path, port: int | None = None) -> AsyncIterator[str]:
    """Serve the demo, and give its address."""
    # simcord answers every call in-process. Should one slip past it, it still must not leave this machine.
    point_at(api="http://127.0.0.1:9/api/v10", gateway="ws://127.0.0.1:9/")
    async with (
        open_app(Settings(database_url=str(folder / "demo.db"), shard_count=1), jobs=False) as app,
        simcord.run(app.client, settle_timeout=_PATIENCE, check_errors=False) as world,
        app.running_jobs(),  # started here, their calls go to simcord too
    ):
        guild = world.create_guild("Thieves demo")
        channel = guild.create_text_channel("solitaire")
        admins = guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
        players = [guild.add_member(world.create_user(f"Player {number}"), roles=[admins]) for number in (1, 2)]
        await world.settle()
        await players[0].slash(channel, "play")
        now = datetime.now(UTC)
        async with world.preview(
            channel, viewers=players, layout="channel", port=port, presentation_time=now
        ) as preview:
            edited = asyncio.Event()

            @app.client.listen()
            async def on_own_post() -> None:
                edited.set()

            showing = asyncio.create_task(_show_edits(preview, edited))
            try:
                yield preview.url
            finally:
                showing.cancel()


async def _show_edits(preview: Preview, edited: asyncio.Event) -> None:
    """The page follows its own presses, but has to be told the time and what the bot posts or edits by itself."""
    while True:
        preview.capture_time = datetime.now(UTC)
        if edited.is_set():
            with suppress(simcord.SetupError):  # a press is being served, so try again
                await preview.refresh()
                edited.clear()
        await asyncio.sleep(0.2)
