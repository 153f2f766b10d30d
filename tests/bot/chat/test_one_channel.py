"""Keeping public messages to one channel, and shares to the daily post's thread."""

import pytest

from bot.clock import DAY
from tests.bot.chat.steps import JOBS, attempt_daily, challenge_of, start_race, take_up
from tests.bot.harness import Jobs, actor_of, forge
from tools.standin import Perm

pytestmark = pytest.mark.usefixtures("todays_deal", "no_channel_limit")


@pytest.fixture
async def cards(world, admin):
    channel = world.discord.add_channel(world.discord.guild, "cards")
    assert "posts are off" in (await admin.at(channel).slash("setup", one_channel=True)).text
    return channel


@pytest.fixture
async def post(world, admin):
    await admin.slash("setup", thread=True)
    await world.post_daily()
    return world.discord.posts[0]


def public_in(world, channel):
    return [each for each in world.discord.messages.values() if each.channel is channel and not each.ephemeral]


async def share(user, moves=3):
    return await (await user.click(await attempt_daily(user, moves, resign=True), "Share")).settle(0.05)


async def test_what_can_be_sent_there_is_and_the_member_is_told(world, cards, admin, ann, bob):
    await admin.slash("admin season", name="Spring")
    await admin.click(await admin.slash("event", name="Cup", start="in 2 hours"), "Confirm and post")
    told = [
        await share(ann),
        await ann.click(await ann.slash("leaderboard"), "Post"),
        await challenge_of(world, ann),
    ]
    assert all(f"Posted in <#{cards.id}>" in each.text for each in told)
    shared, _, challenge = public_in(world, cards)
    await take_up(bob.at(cards), challenge, 7)
    await world.run(*JOBS)
    await world.sees(challenge, "bob")
    assert len(public_in(world, cards)) == 6 and not public_in(world, world.discord.channel)
    await world.app.privacy.erase(actor_of(ann))
    await world.run(Jobs.REMOVE_NAMES)
    assert "ann" not in world.latest(shared).text


async def test_what_is_played_together_opens_only_there(world, cards, ann):
    for command in ("race", "coop"):
        assert f"<#{cards.id}>. Go there" in (await ann.slash(command)).text
    assert not await world.db.fetch("SELECT id FROM races UNION SELECT id FROM games")
    board = await world.board_of(ann, public_board=True)
    assert board.message.ephemeral and f"<#{cards.id}>" in board.text and board.message.attachments
    there = await ann.at(cards).slash("board")
    assert not there.message.ephemeral and not public_in(world, world.discord.channel)
    assert not (await ann.at(world.discord.start_thread(there.message, "talk")).slash("race")).message.ephemeral
    world.discord.delete_channel(cards)
    assert not (await ann.slash("coop", level="random")).message.ephemeral


async def test_a_race_from_before_has_no_rematch_outside_it(world, admin, ann, bob):
    lobby, _ = await start_race(world, ann, bob)
    world.clock.advance(DAY)
    await world.keep_deadlines()
    await admin.slash("setup", channel=world.discord.add_channel(world.discord.guild, "cards"), one_channel=True)
    ((race_id,),) = await world.db.fetch("SELECT id FROM races")
    for verb in ("rematch", "race-another", "race-here"):
        assert "Go there" in (await forge(ann, lobby, f"1:{verb}:{race_id}")).text
    assert len(await world.db.fetch("SELECT id FROM races")) == 1
    await admin.slash("setup", one_channel=False)
    assert not (await ann.slash("race")).message.ephemeral


async def test_a_season_from_before_posts_there_too(world, admin):
    await admin.slash("admin season", name="Spring")
    cards = world.discord.add_channel(world.discord.guild, "cards")
    await admin.slash("setup", channel=cards, one_channel=True)
    await world.run(*JOBS)
    assert [each.channel for each in world.discord.posts] == [cards]


async def test_a_permission_that_is_missing_there_is_named(world, cards, ann):
    world.discord.set_bot_permissions(cards, Perm.MEMBER & ~Perm.SEND_MESSAGES)
    told = await share(ann)
    assert told.message.ephemeral and f"lacks **Send Messages** in <#{cards.id}>" in told.text


async def test_shares_go_to_the_thread_and_lose_a_name_even_when_it_is_archived(world, post, ann, bob):
    assert post.id not in world.discord.channels
    assert f"Posted in <#{post.id}>" in (await share(ann)).text
    world.discord.archive(thread := world.discord.channels[post.id])
    await share(bob)
    first, second = public_in(world, thread)
    assert thread.name == "Results of Wed 10 Mar" and "bob" in second.text
    assert public_in(world, world.discord.channel) == [post]
    world.discord.archive(thread)
    await world.app.privacy.erase(actor_of(ann))
    await world.run(Jobs.REMOVE_NAMES)
    assert "ann" in first.text and "ann" not in world.latest(first).text


@pytest.mark.parametrize("name", ["Create Public Threads", "Send Messages in Threads"])
async def test_without_a_threads_permission_it_says_which_and_the_share_still_comes(world, post, admin, ann, name):
    world.discord.set_bot_permissions(post.channel, Perm.MEMBER & ~Perm[name.upper().replace(" ", "_")])
    shown = (await admin.slash("setup")).text
    assert "posts are on" in shown and f"**{name}**" in shown
    shared, note = (await share(ann)).messages
    assert not shared.ephemeral and note.ephemeral and f"**{name}**" in note.text


async def test_a_locked_thread_loses_no_share(world, post, ann):
    world.discord.start_thread(post, "talk").locked = True
    shared, note = (await share(ann)).messages
    assert not shared.ephemeral and "It is locked" in note.text
