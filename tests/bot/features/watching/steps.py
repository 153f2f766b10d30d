"""What tests of watching often do."""

from bot.core.events import board_subject
from tests.bot.harness import actor_of, button
from tools.table.watcher import Watcher


async def link_under(user, message):
    return button(await user.click(message, "Watch"), "Watch in a browser").url


async def watched_coop(world, host):
    """Its board in the chat, and its link."""
    await world.app.core.players.change(actor_of(host), {"autoplay": False})
    board = await host.slash("coop", game="forty-thieves", level="random")
    subject = board_subject((await world.game_of(host)).id)
    return board, (await world.app.watching.link(actor_of(host), subject)).url


async def watching(world, link, language="en"):
    watcher = await Watcher.enter(world.http, link, language)
    await watcher.until(bool)
    return watcher


def names(show):
    return [each["name"] for each in show["standings"]]


def moves(show):
    return show["boards"][0]["position"]["moves"]
