"""An event on the real process, which is killed at its start, in play and at its end; and on two shards."""

import asyncio
import random
import sys
import time
from collections import Counter
from contextlib import suppress

import pytest

from data.connect import open_database
from data.tables import arenas, games, players, races
from data.tables.players import Player
from tests.bot.harness import button, typed
from tools.standin import Perm, StandIn

pytestmark = [pytest.mark.long, pytest.mark.usefixtures("compiled")]

RUN = [sys.executable, "-m", "bot", "run"]


def public(discord, text=""):
    return [each for each in discord.messages.values() if not each.ephemeral and text in each.text]


async def posted(discord, channel):
    admin = discord.user("admin", channel, permissions=Perm.MEMBER | Perm.MANAGE_GUILD)
    await admin.click(await admin.slash("event", name="Friday", start="in 1 hour"), "Confirm and post")
    await discord.until(lambda: public(discord), 30)
    (post,) = public(discord)
    return post, int(button(post, "Join").custom_id.split(":")[-1])


async def bring_forward(database):
    async with database.write() as tx:
        sql = "UPDATE races SET deadline = ?, started_at = CASE WHEN state = 'lobby' THEN ? ELSE started_at END"
        await tx.execute(sql, now := time.time(), now)


async def solve_one(database, user, post):
    await user.click(post, "Play")
    game = await games.find(database, (await players.find(database, user.id))[0].current_game_id)
    return "Solved" in (await user.slash("move", moves=typed(game.setup.solution))).text


async def test_kills_lose_no_solve_and_double_no_ping_or_result(discord, sqlite, sqlite_url):
    bot = await discord.spawn(RUN, env={"DATABASE_URL": sqlite_url, "TURNS_PER_MINUTE": "0"})
    users, chance, shown = [discord.user(f"player {each}") for each in range(4)], random.Random(1), Counter()
    post, event_id = await posted(discord, users[0].channel)
    await asyncio.gather(*(each.click(post, "Join") for each in users))
    crowd = range(10**18, 10**18 + 250)
    async with sqlite.write() as tx:
        for each in crowd:
            await players.register(tx, Player(each, "absent"))
            await races.join(tx, event_id, each)

    await bring_forward(sqlite)
    await discord.until(lambda: public(discord, "has started"), 30)
    await bot.restart()
    await discord.until(lambda: public(discord, "It is on"), 30)

    async def keep_solving(user):
        while True:
            solved = await solve_one(sqlite, user, post)
            shown[user.id] += solved

    for _ in range(3):
        playing = [asyncio.create_task(keep_solving(each)) for each in users]
        total = shown.total()
        await discord.until(lambda before=total: shown.total() > before, 30)
        await asyncio.sleep(chance.uniform(0, 0.3))
        await bot.kill()
        for task in playing:
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task
        await bot.start()
    for user in users:
        won = [each for each in await games.of_event(sqlite, "arena", event_id, user.id) if each.status == "won"]
        assert shown[user.id] <= len(won) == (await arenas.find(sqlite, event_id, user.id))[1].climb.solved

    async with asyncio.timeout(60):  # a ping that was on its way is tried again after 20 s
        while await sqlite.fetch("SELECT 1 FROM notices"):
            await asyncio.sleep(0.5)
    pings = public(discord, "has started")
    named = Counter(word for each in pings for word in each.text.split() if word.startswith("<@"))
    assert named == Counter(f"<@{each}>" for each in (*crowd, *(user.id for user in users)))

    await bring_forward(sqlite)
    async with asyncio.timeout(30):
        while (await races.find(sqlite, event_id)).state != "finished":
            await asyncio.sleep(0.02)
    await bot.restart()
    await discord.until(lambda: public(discord, "wins!") or public(discord, "tie!"), 30)
    assert len(public(discord)) == 4


async def test_an_event_runs_on_the_shard_that_does_not_keep_the_clock(postgres_url):
    async with StandIn(shard_count=2) as discord:
        channel = discord.add_guild("far", shard=1).channels[0]
        for shard in (0, 1):  # the first takes the lease
            environment = {"DATABASE_URL": postgres_url, "SHARD_COUNT": "2", "SHARD_IDS": str(shard)}
            await discord.spawn(RUN, env=environment, shard_ids=[shard])
        database, users = await open_database(postgres_url), [discord.user(name, channel) for name in ("ann", "bob")]
        try:
            post, _ = await posted(discord, channel)
            await asyncio.gather(*(each.click(post, "Join") for each in users))
            await bring_forward(database)
            await discord.until(lambda: public(discord, "It is on") and public(discord, "has started"), 30)
            for user in (*users, users[1]):
                assert await solve_one(database, user, post)
            await discord.until(lambda: public(discord, "🥇 bob"), 30)
            await bring_forward(database)
            await discord.until(lambda: public(discord, "**bob** wins!"), 30)
        finally:
            await database.close()
        assert len(public(discord)) == 2 and not discord.violations
