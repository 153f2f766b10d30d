"""The standings on the pages that play in an arena. Each arena is read once for all of its pages."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress

from bot.errors import RefusedError
from bot.table.frames import ScoresFrame
from bot.table.page import Page

REST = 0.7  # seconds between two rounds
_TOLD_AT_ONCE = 20  # and then moves have their turn

# By an arena's id. What it gives makes the frame of one player.
ReadScores = Callable[[int], Awaitable[Callable[[int], ScoresFrame]]]


async def show_scores(pages: Iterable[Page], read: ReadScores) -> None:
    """It waits for no event, since a solve tells of none, and may have been played on another process."""
    playing = defaultdict(list)
    for page in pages:
        if page.arena_id:
            playing[page.arena_id].append(page)
    for arena_id, its_pages in playing.items():
        with suppress(RefusedError):  # it is gone, which their games will tell them
            frame_for = await read(arena_id)
            for number, page in enumerate(its_pages, 1):
                page.show_scores(frame_for)
                if number % _TOLD_AT_ONCE == 0:
                    await asyncio.sleep(0)
