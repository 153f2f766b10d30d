"""Discord's limits and passing refusals put off the one message that met them, and lose none."""

import time

import pytest

from bot.chat import reply
from bot.clock import DAY, HOUR, MINUTE
from data.tables.servers import Server
from tests.bot.chat.steps import JOBS, announcements, ask_for_reminders, direct_messages, play_daily
from tests.bot.harness import Jobs, actor_of, connected, forge
from tools.standin import Perm, wire

LIMITS = [(429, 20022), (429, 20016), (429, 0), (403, 40003), (403, 40004), (400, 20028), (400, 30046)]
each_limit = pytest.mark.parametrize(("status", "code"), LIMITS)
WAIT = 1163


def calls(world, route):
    return sum(call.route == route for call in world.discord.calls)


async def two_servers(world):
    other = world.discord.add_guild("other")
    await world.discord.until(lambda: world.app.client.get_guild(other.id))
    for guild in (world.discord.guild, other):
        await world.app.daily_posts.configure(Server(guild.id, guild.channels[0].id, "forty-thieves"))
    return other.channels[0]


@pytest.fixture
def role(world, admin):
    role = world.discord.add_role("Champion")
    world.discord.add_role("Staff", Perm.MANAGE_ROLES, holders=[admin.id, wire.APP_ID])
    return role


async def test_a_published_daily_post_freezes_no_other_servers_counts(world, ann, bob):
    elsewhere = await two_servers(world)
    await world.post_daily()
    published, plain = sorted(world.discord.posts, key=lambda post: post.channel is elsewhere)
    world.discord.published[published.id] = 0
    await play_daily(world, ann, 3)
    for count, user in enumerate((ann, bob), 1):
        await play_daily(world, user.at(elsewhere), 1)
        await world.run(Jobs.FOLLOW_DAY)
        assert f"{count} still playing" in world.latest(plain).text
        world.clock.advance(MINUTE)
    assert calls(world, "channel_edit") == 3
    world.discord.published.clear()
    world.clock.advance(WAIT)
    await world.run(Jobs.FOLLOW_DAY)
    assert "1 still playing" in world.latest(published).text


@each_limit
async def test_a_daily_post_waits_alone_and_comes_once(world, status, code):
    await two_servers(world)
    world.discord.inject("channel_post", status, code=code, retry_after=WAIT)
    await world.run(Jobs.POST_DAILY)
    assert len(world.discord.posts) == 1 and calls(world, "channel_post") == 2
    world.clock.advance(WAIT)
    await world.run(Jobs.POST_DAILY)
    assert len({post.channel for post in world.discord.posts}) == len(world.discord.posts) == 2


@each_limit
async def test_a_notice_waits_as_long_as_it_is_told(world, admin, status, code):
    await admin.slash("admin season", name="Spring")
    world.discord.inject("channel_post", status, code=code, retry_after=WAIT)
    for pause, posts in ((0, 0), (59, 0), (WAIT - 59, 1)):
        world.clock.advance(pause)
        await world.run(*JOBS)
        assert len(world.discord.posts) == posts


async def test_live_standings_wait_as_long_as_they_are_told(quick_edits, world, admin, ann):
    await admin.slash("admin season", name="Spring")
    await world.run(*JOBS)
    await world.at_rest()
    (post,), edits = world.discord.posts, calls(world, "channel_edit")
    world.discord.published[post.id] = 0
    await play_daily(world, ann, 3)
    for _ in range(3):
        world.clock.advance(MINUTE)
        await world.run(*JOBS)
        await world.at_rest()
    assert calls(world, "channel_edit") == edits + 1
    world.discord.published.clear()
    world.clock.advance(WAIT)
    await world.sees(post, "ann")


async def test_a_name_leaves_other_posts_while_one_cannot_be_edited(world, ann):
    await play_daily(world, ann, 168)
    shared = []
    for channel in (world.discord.channel, world.discord.add_channel(world.discord.guild, "more")):
        shared.append((await ann.at(channel).click(await ann.at(channel).slash("daily"), "Share")).message)
    world.discord.published[shared[0].id] = 0
    await world.app.privacy.erase(actor_of(ann))
    for named in ([True, False], [False, False]):
        await world.run(Jobs.REMOVE_NAMES)
        assert ["ann" in world.latest(each).text for each in shared] == named
        world.discord.published.clear()
        world.clock.advance(WAIT)


@pytest.mark.parametrize(("status", "code"), [*LIMITS, (503, 0), (400, 12345)])
async def test_a_passing_refusal_ends_no_reminders(world, ann, bob, status, code):
    for user in (ann, bob):
        await ask_for_reminders(user, 12)
    world.discord.inject("channel_post", status, code=code, retry_after=WAIT)
    for sent in (1, 2):
        await world.run(Jobs.REMIND)
        assert len(direct_messages(world)) == sent
        world.clock.advance(HOUR)
    assert await world.db.fetch("SELECT unanswered, stopped FROM reminders") == [(1, None)] * 2


async def test_a_dm_channel_is_opened_on_opting_in_and_kept_through_a_restart(discord, sqlite, clock):
    async with connected(discord, sqlite, clock) as world:
        await ask_for_reminders(discord.user("ann"), 12)
    assert calls(world, "dm_open") == 1
    async with connected(discord, sqlite, clock) as world:
        await world.run(Jobs.REMIND)
        assert calls(world, "dm_open") == len(direct_messages(world)) == 1
        clock.advance(DAY)
        discord.inject("channel_post", 404, code=10003)
        await world.run(Jobs.REMIND)
        assert calls(world, "dm_open") == len(direct_messages(world)) == 2


async def test_opening_dms_too_fast_delays_only_those_who_have_none(world, ann):
    await ask_for_reminders(ann, 12)
    await world.at_rest()
    for number in range(12):
        await world.app.reminders.start(actor_of(world.discord.user(f"player {number}")), 12)
    world.discord.dm_openings_left = 0
    await world.run(Jobs.REMIND)
    assert len(direct_messages(world)) == 1 and calls(world, "dm_open") <= 1 + 5
    world.discord.dm_openings_left = 12
    world.clock.advance(MINUTE)
    await world.run(Jobs.REMIND)
    assert len(direct_messages(world)) == 13


async def test_a_champions_role_waits_out_a_limit(world, admin, ann, role):
    await admin.slash("admin season", name="Spring", days=1, role=role)
    await play_daily(world, ann, 3)
    world.clock.advance(DAY)
    world.discord.inject("role_add", 429, retry_after=WAIT)
    for holders in (set(), {ann.id}):
        await world.run(*JOBS, *JOBS)
        assert role.holders == holders
        world.clock.advance(WAIT)


async def test_two_factor_sign_in_and_a_limit_are_named_as_what_keeps_a_role_back(world, admin, ann, role):
    world.discord.guild.two_factor = True
    await admin.slash("admin season", name="Spring", days=1, role=role)
    await admin.slash("setup", role=role)
    await play_daily(world, ann, 3)
    world.clock.advance(DAY)
    await world.run(*JOBS)
    assert "two-factor" in (await admin.slash("season")).text and "two-factor" not in (await ann.slash("season")).text
    assert "two-factor" in (await forge(ann, await ann.slash("help"), "1:ping-role")).text
    world.discord.inject("role_add", 429, retry_after=40)
    assert "again in 40 seconds" in (await forge(ann, await ann.slash("help"), "1:ping-role")).text


async def test_a_limit_on_an_answer_does_not_hold_its_game(world, ann, monkeypatch):
    monkeypatch.setattr(reply, "FIRST_ANSWER_SECONDS", 0.3)
    board = await world.board_of(ann, autoplay=False)
    world.discord.ack_deadline = 0.4
    world.discord.inject("callback", 429, code=20022, retry_after=WAIT)
    await forge(ann, board, next(each.custom_id for each in board.message.buttons if each.label.startswith("Draw")))
    world.discord.violations.clear()
    world.discord.ack_deadline = 3
    monkeypatch.undo()
    assert "Move 2" in (await ann.slash("move", moves="d")).text


@pytest.mark.parametrize("readable", [True, False])
@pytest.mark.parametrize("arrived", [True, False])
@pytest.mark.parametrize("daily", [True, False])
async def test_an_interrupted_post_is_never_dropped(world, admin, ann, daily, arrived, readable):
    """Only where the bot cannot read the history may it come twice."""
    discord = world.discord
    if not readable:
        discord.set_bot_permissions(discord.channel, Perm.MEMBER & ~Perm.READ_MESSAGE_HISTORY)
    world.clock.now = time.time() // DAY * DAY - 2 * DAY + HOUR  # the stand-in's messages carry the real time
    await (admin.slash("setup") if daily else admin.slash("admin season", name="Spring", days=1))
    await world.run(*JOBS)
    world.clock.advance(DAY)
    discord.inject("channel_post", reset=True, applied=arrived)
    if daily:
        with pytest.raises(Exception, match="no daily post got through"):
            await world.post_daily()
    await world.run(*JOBS)
    world.clock.advance(3 * MINUTE)
    discord.rest.endpoints.nonces.clear()
    await world.run(Jobs.POST_DAILY, *JOBS)
    assert len(discord.posts if daily else announcements(world)) == 1 + (arrived and not readable)
    assert not daily or await world.db.fetch("SELECT message_id FROM daily_posts") == [(discord.posts[-1].id,)]
