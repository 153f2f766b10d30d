"""What the post lists through its day, and how it settles."""

import re

import pytest

from bot.clock import DAY, MINUTE
from bot.core.points import rank_score
from bot.features.daily_post.screens import post_screen
from data.tables.servers import Server
from tests.bot.chat.steps import attempt_daily, play_daily
from tests.bot.harness import Jobs, actor_of, labels
from tests.bot.puzzling import answer, set_three
from tests.bot.steps import ANN, GUILD, THIEVES, attempt, open_season

pytestmark = pytest.mark.usefixtures("no_channel_limit")


@pytest.fixture
async def post(world, admin):
    await world.set_daily()
    await admin.slash("setup")
    await world.post_daily()
    return world.discord.posts[0]


async def followed(world, post, seconds=MINUTE):
    world.clock.advance(seconds)
    await world.run(Jobs.COUNT_SEASONS, Jobs.FOLLOW_DAY)
    return world.latest(post).text


async def play_three(user, three, misses):
    for puzzle, missed in zip(three, misses, strict=False):
        await user.slash("puzzle")
        await user.slash("move", moves=answer(puzzle, missed))


async def test_it_lists_players_as_they_finish_and_follows_voids_and_deletions(world, post, admin, ann, bob, cat):
    three = await set_three(world)
    assert post.text.startswith("### Today's three") and labels(post)[:2] == ["Today's three", "Play the deal"]
    await play_three(ann, three, (0, 0, 0))
    world.clock.advance(1)
    await play_three(bob, three, (0, 0, 0))
    await play_three(cat, three, (0, 0))
    await attempt_daily(bob, 5, resign=True)
    text = await followed(world, post)
    assert "👑 **3 of 3 in 3 tries** · ann, bob\n-# 3 players · 1 still playing" in text and "cat" not in text
    assert text.index("3 of 3") < text.index("Daily: Forty Thieves") < text.index("**5 home** · bob")
    await play_three(cat, three[2:], (3,))  # which ends their try without changing its score
    assert "**2 solved in 2 tries, 1 unsolved** · cat" in await followed(world, post)
    assert world.latest(post).allowed_mentions == {"parse": []}

    await admin.slash("admin void", member=bob, game="Puzzles")
    assert "3 tries** · ann\n" in await followed(world, post)
    await admin.slash("admin exclude", member=bob)
    await world.app.privacy.erase(actor_of(ann))
    await world.run(Jobs.REMOVE_NAMES)
    assert "ann" not in world.latest(post).text
    text = await followed(world, post)
    assert "cat" in text and not any(name in text for name in ("ann", "bob", "Anonymous"))
    assert world.latest(post).attachments


async def test_it_settles_after_downtime_and_is_still_corrected(world, post, admin, ann, bob, cat):
    for user, moves in ((ann, 9), (bob, 5), (cat, 5)):
        await play_daily(world, user, moves)
        world.clock.advance(1)
    world.clock.advance(3 * DAY)
    await world.post_daily()
    text = await followed(world, post)
    assert text.startswith("### Results of Wed 10 Mar") and "🥇 **9 home** · ann\n🥈 **5 home** · bob, cat" in text
    assert not any(word in text for word in ("Today", "Closes", "<t:", "playing"))
    edits = len(world.edits())
    assert await followed(world, post) == text and len(world.edits()) == edits

    await admin.slash("admin void", member=ann, day="2027-03-10")
    assert "🥇 **5 home** · bob, cat\n-# 2 players" in await followed(world, post)
    await world.app.privacy.erase(actor_of(bob))
    await world.run(Jobs.REMOVE_NAMES)
    assert "🥇 **5 home** · cat\n" in await followed(world, post)


async def test_it_shows_the_seasons_leaders_and_only_news_edits_it(world, post, admin, ann, bob):
    await admin.slash("admin season", name="Spring")
    assert "**Spring** · Day 1 of 28" in await followed(world, post)
    await play_daily(world, ann, 9)
    await play_daily(world, bob, 5)
    assert "Day 1 of 28\n🥇 ann 🥈 bob" in await followed(world, post)
    edits = len(world.edits())
    await admin.slash("setup", hour=1)
    await followed(world, post)
    assert len(world.edits()) == edits


async def test_it_shows_the_next_event_through_its_changes(world, post, admin):
    for start in ("in 3 hours", "in 10 minutes"):
        draft = await admin.slash("event", name="Cup", start=start, minutes=5)
        await admin.click(draft, labels(draft)[0])
        moment = re.search(r"<t:\d+", draft.text)[0]
        assert f"**Cup** · {moment}:f>" in await followed(world, post)
    for seconds, shown in ((10 * MINUTE, True), (10 * MINUTE, False)):
        world.clock.advance(seconds)
        await world.keep_deadlines()
        assert ("**Cup** · on now" in await followed(world, post, 0)) is shown


async def test_the_next_event_is_joined_from_it_and_its_end_takes_only_that_button(world, post, admin, ann):
    before = labels(post)
    await play_daily(world, ann, 9)
    await admin.click(await admin.slash("event", name="Cup", minutes=5), "Confirm and post")
    await followed(world, post)
    shown = world.latest(post)
    joined = await ann.click(shown, "Join the event")
    assert joined.message.ephemeral and "You are in **Cup**" in joined.text
    world.clock.advance(10 * MINUTE)
    await world.keep_deadlines()
    assert "Move 0" in (await ann.click(shown, "Join the event")).text
    world.clock.advance(5 * MINUTE)
    await world.keep_deadlines()
    await followed(world, post)
    await world.run(Jobs.REMOVE_NAMES)
    assert labels(world.latest(post)) == before
    assert "is over" in (await ann.click(shown, "Join the event", stale=True)).text


async def test_an_edit_that_automod_blocks_goes_without_names(world, post, ann):
    await attempt_daily(ann, 5, resign=True)
    world.discord.inject("channel_edit", 400, code=200000)
    assert "**5 home** · 1 player" in await followed(world, post)


async def test_the_checksum_moves_with_a_finish_and_with_the_season(stage, clock):
    edited = []

    class Sender:
        async def deliver(self, post):
            return 7

    async def edit(daily, post):
        edited.append(daily.is_final)
        return ""

    await stage.app.daily_posts.configure(Server(GUILD, 200, THIEVES))
    await stage.app.daily_posts.post_due(Sender())
    for step in (attempt(stage, ANN, 3), open_season(stage), stage.run(Jobs.COUNT_SEASONS), stage.run(), stage.run()):
        await step
        clock.advance(MINUTE)
        await stage.app.daily_posts.follow_the_day(edit)
    for _ in range(2):
        clock.advance(DAY)
        await stage.app.daily_posts.follow_the_day(edit)
    assert edited == [False, False, False, True]


async def test_two_thousand_players_with_the_worst_names_fit_on_a_screen(stage, clock):
    first = await stage.arrive(ANN)
    columns = ", ".join(name for name in first._fields if name not in ("id", "name"))
    results = [
        (player, clock.today, slug, home, moves)
        for player in range(10, 2010)
        for slug, home, moves in (("puzzles", 3, 3 + player % 7), (THIEVES, 104, 150 + player % 90))
    ]
    async with stage.db.write() as tx:
        await tx.execute_many(
            f"INSERT INTO players (id, name, {columns}) SELECT ?, ?, {columns} FROM players WHERE id = 1",
            [(player, "<@_*" * 8) for player in range(10, 2010)],
        )
        await tx.execute_many("INSERT INTO daily_results VALUES (?, ?, ?, 0, 1, ?, ?, 1)", results)
        await tx.execute_many(
            "INSERT INTO standings VALUES (?, 'day', ?, ?, ?, ?)",
            [(player, slug, day, GUILD, rank_score(slug, home, moves)) for player, day, slug, home, moves in results],
        )
    screen = post_screen(await stage.app.daily_posts.compose(Server(GUILD, 200, THIEVES)))
    assert len(screen.text) <= 1000 and screen.text.count("2,000 players") == 2 and "<@_" not in screen.text
    assert "further down" in screen.text and " +28" in screen.text
