"""/leaderboard, and who counts on it."""

import pytest

from bot.clock import DAY
from tests.bot.chat.steps import attempt_daily, play_daily
from tests.bot.harness import EASY_LINE, Jobs, forge, labels


async def test_changing_the_featured_game_leaves_earlier_days_as_they_were(world, admin, ann):
    await admin.slash("setup", game="josephine")
    assert "Daily: Forty Thieves" in (await admin.slash("setup", game="forty-thieves")).text  # nobody has played yet
    await play_daily(world, ann, 7)
    assert "Today's game stays Forty Thieves" in (await admin.slash("setup", game="yukon")).text
    world.clock.advance(DAY)
    await admin.slash("setup", game="harp")
    await admin.slash("setup", game="klondike")
    await world.post_daily()
    (post,) = world.discord.posts
    assert "Daily: Klondike" in post.text and "Yesterday's Forty Thieves · 🥇 ann" in post.text
    for period in ("yesterday", "week", "month"):
        assert "ann" in (await admin.slash("leaderboard", period=period)).text
    assert (await admin.slash("admin replay", member=ann)).message.attachments
    assert "voided the Forty Thieves daily" in (await admin.slash("admin void", member=ann, day="yesterday")).text


async def test_a_newcomer_changes_no_closed_day_but_keeps_their_points(world, ann, bob):
    await play_daily(world, ann, 7)
    await play_daily(world, bob.in_dm(), 168)
    world.clock.advance(DAY)
    await play_daily(world, bob, 3)
    yesterday = (await ann.slash("leaderboard", period="yesterday")).text
    assert "🥇 **ann (you)**" in yesterday and "bob" not in yesterday
    assert "🥇 bob · 152 points" in (await ann.slash("leaderboard", period="month")).text


async def test_a_leaderboard_offers_only_a_daily_that_exists(world, ann):
    unaided = await ann.slash("leaderboard", period="unaided", game="freecell")
    today = await ann.select(unaided, "Today")
    assert "All games" in today.text and "Play today's daily" in labels(today)
    assert "Play today's daily" in labels(await forge(ann, today, f"1:top:day:freecell:{world.clock.today}:0:0"))
    assert "Play unranked" not in labels(await ann.slash("leaderboard", period="yesterday"))
    await world.set_daily(world.clock.today - 1)
    assert "Play unranked" in labels(await ann.slash("leaderboard", period="yesterday"))


async def test_a_leaderboard_is_posted_with_nicknames_that_stay_in_their_server(world, ann, bob):
    world.discord.guild.nicknames[ann.id] = "*Annie*"
    await ann.slash("settings", global_name="shown")
    await play_daily(world, ann, 7)
    await play_daily(world, bob, 3)
    posted = await bob.click(await bob.slash("leaderboard", period="month"), "Post")
    assert not posted.message.ephemeral and "🥇 \\*Annie\\* · 6 points\n🥈 bob · 2" in posted.text
    assert "(you)" in (await ann.click(posted, "See my place")).text
    everywhere = await bob.click(await bob.slash("leaderboard", scope="global"), "Post")
    assert "🥇 ann · 7 home · in progress\n🥈 *Anonymous*" in everywhere.text

    del world.discord.guild.nicknames[ann.id]
    await ann.slash("draw")
    assert "🥇 ann" in (await bob.slash("leaderboard")).text
    await ann.click(await ann.click(await ann.slash("privacy"), "Delete my data"), "Yes, delete")
    await world.run(Jobs.REMOVE_NAMES)
    assert "Annie" not in world.latest(posted).text


@pytest.mark.usefixtures("todays_deal")
async def test_names_are_opt_in_globally_and_stay_text(world, ann):
    rogue = world.discord.user("@everyone **<@1>**\n# hi")
    await attempt_daily(rogue, 4)
    here = await ann.slash("leaderboard")
    assert "@\u200beveryone \\*\\*\\<@\u200b1\\>\\*\\* \\# hi · 4 home · in progress" in here.text
    assert "everyone" not in (await ann.click(here, "Global")).text
    await rogue.slash("settings", global_name="shown")
    assert "everyone" in (await ann.slash("leaderboard", scope="global")).text
    outsider = ann.at(world.discord.add_guild("other").channels[0])
    assert "Nobody is on this leaderboard" in (await outsider.slash("leaderboard")).text


@pytest.mark.usefixtures("todays_deal")
async def test_every_leaderboard_can_be_reached_by_menus(ann):
    await attempt_daily(ann, len(EASY_LINE))
    shown = await ann.slash("leaderboard")
    expected = {"This week": "150 points", "This month": "150 points", "All time": "150 points", "Streaks": "1 day"}
    for table, score in (expected | {"Unaided wins": "1 win", "Race rating": "Nobody", "Today": "168 moves"}).items():
        shown = await ann.select(shown, table)
        assert score in shown.text
    assert "150 points" in (await ann.select(shown, "All games")).text
    assert "Could be" not in (await ann.slash("leaderboard", day="9 March")).text
    assert "could be 2 January or 1 February" in (await ann.slash("leaderboard", day="1/2")).text
