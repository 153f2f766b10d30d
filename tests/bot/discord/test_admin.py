"""/setup, the daily post and /admin."""

import csv
import io

import pytest

from bot.services.bulletins import DeliveryError
from bot.services.clock import DAY, HOUR
from data import servers
from tests.bot.harness import EASY_LINE, connected, forge, typed
from tools.standin import Perm, Refused


async def play_daily(world, user, moves):
    await world.set_daily()
    await user.slash("settings", autoplay="off")
    await user.slash("daily")
    await user.slash("move", moves=typed(EASY_LINE[:moves]))


async def test_one_command_gives_one_post_a_day_with_yesterdays_podium(world, admin, ann, bob):
    shown = await admin.slash("setup")
    assert "Daily posts are on" in shown.text and "Preview" in shown.text and shown.message.ephemeral
    await world.post_daily()
    assert not await world.post_daily()
    await play_daily(world, ann, 7)
    await play_daily(world, bob, 3)
    world.clock.advance(DAY)
    await world.set_daily()
    await world.post_daily()
    first, second = world.discord.posts
    assert "🥇 ann · 7 home\n🥈 bob · 3 home" in second.text and "2 players yesterday" in second.text
    assert "server streak: 1 day" in second.text and "Last week" not in second.text
    assert second.allowed_mentions == {"parse": []}
    for post in (first, second):
        board = await ann.click(post, "Play")
        assert board.message.ephemeral and "Thu 11 Mar" in board.text


async def test_the_hour_and_the_rotation(world, admin):
    await admin.slash("setup", hour=13, game="Rotation")
    assert not await world.post_daily()
    for _ in range(2):
        world.clock.advance(HOUR)
        await world.post_daily()
        world.clock.advance(23 * HOUR)
        assert not await world.post_daily()
    assert len({post.text.split("·")[0] for post in world.discord.posts}) == 2


async def test_a_week_of_downtime_brings_one_post_with_the_weeks_winners(world, admin, ann):
    await admin.slash("setup")
    await world.post_daily()
    await play_daily(world, ann, 26)
    world.clock.advance(7 * DAY)
    while await world.post_daily():
        pass
    assert len(world.discord.posts) == 2
    assert "Last week's winners**\n🥇 ann · 25 points" in world.discord.posts[1].text


async def test_a_post_whose_answer_was_lost_is_not_repeated(world, admin):
    await admin.slash("setup")
    world.discord.inject("channel_post", 503, applied=True)
    with pytest.raises(DeliveryError):
        await world.post_daily()
    await world.post_daily()
    assert len(world.discord.posts) == 1 and not await world.post_daily()


async def test_a_crash_after_the_claim_still_posts(world, admin):
    await admin.slash("setup")
    async with world.db.write() as tx:
        await servers.claim_post(tx, world.discord.guild.id, world.clock.today, world.clock())
    await world.post_daily()
    assert len(world.discord.posts) == 1


async def test_missing_permissions_are_named_and_stop_the_posts(world, admin):
    discord = world.discord
    await admin.slash("setup")
    discord.set_bot_permissions(discord.channel, Perm.VIEW_CHANNEL)
    await admin.slash("help")  # the gateway keeps its order, so the bot has now heard
    await world.post_daily()
    shown = await admin.slash("setup")
    assert "have stopped" in shown.text and "Send Messages" in shown.text and "Attach Files" in shown.text
    assert not discord.posts and not await world.post_daily()
    discord.set_bot_permissions(discord.channel, Perm.MEMBER)
    assert "posts are on" in (await admin.click(shown, "Check again")).text
    await world.post_daily()
    assert len(discord.posts) == 1


@pytest.mark.parametrize("status", [400, 403, 404])
async def test_a_refusal_from_discord_or_a_deleted_channel_stops_the_posts(world, admin, status):
    channel = world.discord.add_channel(world.discord.guild, "cards")
    await admin.slash("setup", channel=channel)
    world.discord.inject("channel_post", status)
    await world.post_daily()
    assert not await world.post_daily() and "have stopped" in (await admin.slash("setup")).text
    world.discord.delete_channel(channel)
    assert "channel was deleted" in (await admin.slash("setup")).text


async def test_it_can_be_switched_off_and_only_by_a_manager(world, admin, ann):
    assert "posts are off" in (await admin.click(await admin.slash("setup"), "Switch off")).text
    with pytest.raises(Refused):
        await ann.slash("setup")
    assert "Manage Server" in (await forge(ann, await ann.slash("help"), "1:posts:1")).text
    assert not await world.post_daily()


async def test_settings_go_when_the_bot_is_removed(world, admin, ann):
    await admin.slash("setup")
    await play_daily(world, ann, 2)
    world.discord.remove_bot(world.discord.guild)
    await ann.in_dm().slash("help")
    await ann.in_dm().slash("settings", autoplay="off")
    assert await world.services.servers.configured() == []
    assert {scope for (scope,) in await world.db.fetch("SELECT scope FROM standings")} == {0}


async def test_settings_go_when_the_bot_was_removed_while_down(discord, sqlite, clock):
    kept, left = discord.guild, discord.add_guild("left", installed=False)
    async with sqlite.write() as tx:
        for guild in (kept, left):
            await servers.configure(tx, servers.Server(guild.id, guild.channels[0].id, None))
    async with connected(discord, sqlite, clock) as world:
        await world.app.client.on_ready()
        await world.services.servers.forget_absent(12345, lambda _: True)  # somebody tries another bot's token
        assert await world.services.servers.configured() == [kept.id]


async def test_voids_and_exclusions_touch_one_server_and_are_logged(world, admin, ann):
    await play_daily(world, ann, 26)
    for command in ("admin void", "admin exclude"):
        await admin.slash(command, member=ann, reason="two *accounts*")
        await ann.slash("move", moves="wf" if command == "admin exclude" else typed(EASY_LINE[26:41]))
        for period in ("today", "week", "month", "all"):
            assert "Nobody" in (await ann.slash("leaderboard", period=period)).text
        assert "**You**" in (await ann.slash("leaderboard", scope="global")).text
        await admin.slash(command, member=ann, restore=True)
        assert "ann (you)" in (await ann.slash("leaderboard", period="all")).text
    log = (await admin.slash("admin log")).text
    assert f"<@{admin.id}> excluded <@{ann.id}>: two \\*accounts\\*" in log and "restored the Forty Thieves" in log


async def test_the_export_opens_in_excel_with_no_formula(world, admin):
    names = ["=1+1", "@SUM(A1)", "\t-2", "a;=2", 'Zoë, "Z"', "007"]
    for moves, name in enumerate(names, 1):
        await play_daily(world, world.discord.user(name), moves)
    content = (await admin.slash("admin export")).message.attachments[0].data
    assert content.startswith(b"\xef\xbb\xbf") and content.endswith(b"\r\n")
    rows = list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))
    assert [row["name"] for row in reversed(rows)] == ["'=1+1", "'@SUM(A1)", "' -2", "a;'=2", 'Zoë, "Z"', "'007"]
    assert rows[0] | {"user": ""} == {
        "date": "2027-03-10", "game": "Forty Thieves", "name": "'007", "user": "", "cards home": "6", "won": "no",
        "moves": "6", "points": "5", "status": "in progress",
    }  # fmt: skip
