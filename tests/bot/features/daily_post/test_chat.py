"""/setup and the daily post."""

import asyncio

import pytest

from bot.clock import DAY, HOUR, MINUTE
from bot.core.delivery import DeliveryError
from data.tables import servers
from tests.bot.chat.steps import play_daily
from tests.bot.harness import Jobs, actor_of, forge
from tools.standin import Perm, Refused, wire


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
    assert "Yesterday's Forty Thieves · 🥇 ann" in second.text and "bob" not in second.text
    assert "server streak: 1 day" in second.text and "Last week" not in second.text
    assert second.allowed_mentions == {"parse": []}
    for post in (first, second):
        board = await ann.click(post, "Play the deal")
        assert board.message.ephemeral and "Thu 11 Mar" in board.text


async def test_the_hour_and_the_rotation(world, admin):
    await admin.slash("setup", hour=13, game="Rotation")
    assert not await world.post_daily()
    for _ in range(2):
        world.clock.advance(HOUR)
        await world.post_daily()
        world.clock.advance(23 * HOUR)
        assert not await world.post_daily()
    assert len({post.text.split("Daily: ")[1].split("·")[0] for post in world.discord.posts}) == 2


async def test_a_week_of_downtime_brings_one_post_with_the_weeks_winners(world, admin, ann):
    await admin.slash("setup")
    await world.post_daily()
    await play_daily(world, ann, 26)
    world.clock.advance(7 * DAY)
    while await world.post_daily():
        pass
    assert len(world.discord.posts) == 2
    assert "Last week's winners** · 🥇 ann" in world.discord.posts[1].text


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
    discord.set_bot_permissions(discord.channel, Perm.MEMBER & ~Perm.SEND_MESSAGES)
    await admin.slash("help")  # the gateway keeps its order, so the bot has now heard
    await world.post_daily()
    shown = await admin.slash("setup")
    assert "have stopped" in shown.text and "Send Messages" in shown.text and "Attach Files" not in shown.text
    assert not discord.posts and not await world.post_daily()
    discord.set_bot_permissions(discord.channel, Perm.MEMBER)
    assert "posts are on" in (await admin.click(shown, "Check again")).text
    await world.post_daily()
    assert len(discord.posts) == 1


@pytest.mark.parametrize(("status", "code"), [(400, 50008), (403, 50013), (403, 50001), (404, 10003)])
async def test_a_refusal_from_discord_or_a_deleted_channel_stops_the_posts(world, admin, status, code):
    channel = world.discord.add_channel(world.discord.guild, "cards")
    await admin.slash("setup", channel=channel)
    world.discord.inject("channel_post", status, code=code)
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


@pytest.mark.parametrize(("status", "code"), [(400, 50035), (403, 40333), (400, 200000)])
async def test_any_other_refusal_does_not_stop_the_posts(world, admin, status, code):
    await admin.slash("setup")
    world.discord.inject("channel_post", status, code=code)
    await asyncio.gather(world.post_daily(), return_exceptions=True)
    await world.post_daily()
    assert len(world.discord.posts) == 1 and "posts are on" in (await admin.slash("setup")).text


async def test_setup_in_a_forum_says_that_it_cannot_post_there(world, admin):
    forum = world.discord.add_channel(world.discord.guild, "ideas")
    forum.type = 15
    world.discord.delete_channel(forum)
    world.discord.gateway.dispatch("CHANNEL_CREATE", wire.channel(forum), world.discord.guild.id)
    async with world.db.write() as tx:
        await servers.configure(tx, servers.Server(world.discord.guild.id, forum.id, None))
    assert "cannot post in a forum" in (await admin.slash("setup")).text


async def test_the_post_has_a_picture_and_follows_the_day_at_a_pace(world, admin, ann, bob):
    await world.set_daily()
    await admin.slash("setup")
    await world.post_daily()
    (post,) = world.discord.posts
    assert post.attachments[0].alt == "Today's three. Face-down cards. Forty Thieves, Wed 10 Mar, Normal."
    await world.run(Jobs.FOLLOW_DAY)
    assert not world.edits()
    await play_daily(world, ann, 168)
    await world.run(Jobs.FOLLOW_DAY)
    await play_daily(world, bob, 3)
    await world.run(Jobs.FOLLOW_DAY)
    assert "👑 **won in 168 moves** · ann\n-# 1 player" in world.latest(post).text
    world.clock.advance(30)
    await world.run(Jobs.FOLLOW_DAY, Jobs.FOLLOW_DAY)
    assert "2 players · 1 still playing" in world.latest(post).text and len(world.edits()) == 2
    assert world.latest(post).attachments[0].data == post.attachments[0].data

    await admin.slash("admin void", member=bob)
    world.clock.advance(30)
    world.discord.inject("channel_edit", 404, code=10008)
    await world.run(Jobs.FOLLOW_DAY)
    assert not await world.db.fetch("SELECT 1 FROM daily_posts")


async def test_without_attach_files_the_post_goes_without_its_picture(world, admin):
    world.discord.set_bot_permissions(world.discord.channel, Perm.MEMBER & ~Perm.ATTACH_FILES)
    assert "no picture" in (await admin.slash("setup")).text
    await world.post_daily()
    assert [post.attachments for post in world.discord.posts] == [[]]


@pytest.mark.parametrize("day", ["04-01", "04-07"])
async def test_the_first_post_of_a_month_names_the_last_ones_winners(world, admin, ann, day):
    await admin.slash("setup")
    await world.post_daily()
    await play_daily(world, ann, 26)
    world.clock.set(f"2027-{day} 12:00")
    world.discord.inject("channel_post", 503)
    await asyncio.gather(world.post_daily(), return_exceptions=True)
    await world.post_daily()
    await play_daily(world, ann, 3)
    await world.run(Jobs.FOLLOW_DAY)
    first = world.latest(world.discord.posts[1]).text
    assert "Winners of March 2027** · 🥇 ann" in first and "1 still playing" in first
    world.clock.advance(DAY)
    await world.post_daily()
    assert "Winners of March" not in world.discord.posts[2].text


async def test_setup_warns_of_an_hour_that_leaves_little_of_the_day(admin):
    assert "leaves only 2 hours" in (await admin.slash("setup", hour=22)).text
    assert "leaves only" not in (await admin.slash("setup", hour=9)).text


async def test_the_daily_post_crowns_no_newcomer_runner_up_or_empty_score(world, admin, ann, bob):
    cat, dan = world.discord.user("cat"), world.discord.user("dan")
    world.clock.set("2027-03-14 12:00")  # a Sunday
    for user, moves in ((ann, 7), (bob, 3), (cat.in_dm(), 30)):
        await play_daily(world, user, moves)
    await dan.slash("settings", autoplay="off")
    await dan.slash("daily")
    await dan.slash("move", moves="d")
    world.clock.advance(DAY)
    await admin.slash("setup")
    await world.post_daily()
    (post,) = world.discord.posts
    assert post.text.count("🥇 ann") == 2 and "dan" not in post.text
    assert "`–` dan" in (await ann.slash("leaderboard", day="last week")).text
    await play_daily(world, cat, 3)
    await world.app.privacy.erase(actor_of(ann))
    world.clock.advance(MINUTE)
    await world.run(Jobs.FOLLOW_DAY)
    text = world.latest(post).text
    assert "1 still playing" in text and text.count("🥈 bob") == 1 and "🥇" not in text and "cat" not in text
