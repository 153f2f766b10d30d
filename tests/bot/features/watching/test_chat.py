"""Watch, and its link."""

import pytest

from tests.bot.features.watching.steps import link_under, watching
from tests.bot.harness import connected, forge, labels
from tools.standin import Perm
from tools.table.watcher import Watcher


async def test_everybody_in_the_channel_gets_the_same_link_privately_and_players_are_told(world, ann, bob):
    board = await ann.slash("coop")
    answer = await bob.click(board, "Watch")
    link = await link_under(ann, board)
    assert answer.message.ephemeral and f"<{link}>" in answer.text and labels(answer) == ["Watch in a browser"]
    assert link.startswith(f"{world.address}watch#") and len(link.partition("#")[2]) >= 22
    assert "Whoever has the Watch link sees" in board.text
    assert await link_under(ann, await ann.slash("coop")) != link
    assert not await world.db.fetch("SELECT 1 FROM players WHERE id = ?", bob.id)


@pytest.mark.parametrize("who", ["ann", "admin"])
async def test_the_host_or_an_admin_revokes_it_and_open_pages_close(world, ann, admin, who):
    board = await ann.slash("coop")
    watcher = await watching(world, old := await link_under(ann, board))
    user = {"ann": ann, "admin": admin}[who]
    assert "revoked" in (await user.click(await user.click(board, "Watch"), "Revoke the link")).text
    goodbye = await watcher.receive()
    assert "revoked" in goodbye["message"] and not goodbye["passing"] and await watcher.receive() == {}
    assert await (await Watcher.enter(world.http, old)).receive() == goodbye
    assert (new := await link_under(ann, board)) != old and await watching(world, new)


async def test_nobody_else_revokes_it_and_nobody_elsewhere_gets_it(world, ann, bob):
    board = await ann.slash("coop")
    link, game_id = await link_under(ann, board), (await world.game_of(ann)).id
    await bob.click(board, "Join")
    assert "Only the host" in (await forge(bob, board, f"1:unwatch:game:{game_id}")).text
    elsewhere = world.discord.add_guild("Other").channels[0]
    boss = world.discord.user("boss", channel=elsewhere, permissions=Perm.MEMBER | Perm.MANAGE_GUILD)
    own = await boss.slash("help")
    assert "Only the host" in (await forge(boss, own, f"1:unwatch:game:{game_id}")).text
    assert "another channel" in (await forge(boss, own, f"1:watch:game:{game_id}")).text
    assert await link_under(ann, board) == link


async def test_only_what_is_played_together_has_a_link(world, ann):
    board = await ann.slash("play")
    game_id = (await world.game_of(ann)).id
    assert "Watch" not in labels(board)
    await ann.slash("coop")
    for subject in (f"game:{game_id}", f"race:{game_id}", f"player:{(await world.game_of(ann)).id}"):
        assert "#" not in (await forge(ann, board, f"1:watch:{subject}")).text
    assert not await world.db.fetch("SELECT 1 FROM watch_links")


async def test_a_game_that_has_ended_still_offers_its_link_to_be_revoked(world, ann):
    board = await ann.slash("coop")
    await ann.click(await ann.slash("resign"), "Yes, resign")
    assert "Revoke the link" in labels(await ann.click(await world.sees(board, "Game over"), "Watch"))


async def test_without_a_table_nothing_offers_it(discord, sqlite, clock):
    async with connected(discord, sqlite, clock) as world:
        ann = discord.user("ann")
        board = await ann.slash("coop")
        assert "Watch" not in labels(board) and "Watch" not in board.text
        assert "table" in (await forge(ann, board, f"1:watch:game:{(await world.game_of(ann)).id}")).text
