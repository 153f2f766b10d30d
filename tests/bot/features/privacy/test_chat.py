"""/privacy, and whom the channel goes on naming."""

import gzip
import json

import pytest

from bot.clock import DAY
from data.engines.schema import table_names
from tests.bot.chat.steps import (
    JOBS,
    attempt_daily,
    challenge_of,
    finished_game,
    open_coop,
    play_daily,
    start_race,
    take_up,
)
from tests.bot.harness import Jobs, actor_of, move_number


@pytest.mark.parametrize("leaver", [0, 1, 2], ids=["sender", "taker", "never played"])
@pytest.mark.usefixtures("no_channel_limit")
async def test_after_a_deletion_no_row_export_or_post_names_the_player(quick_edits, world, admin, leaver):
    people = sender, taker, idler = [world.discord.user(name) for name in ("Sindbad", "Morgiana", "Cassim")]
    await admin.slash("admin season", name="Spring", days=1)
    await take_up(taker, await challenge_of(world, sender), 3)
    await world.app.challenges.issue(actor_of(sender), (await world.game_of(sender)).id, idler.id)
    await admin.slash("admin exclude", member=idler, reason="Cassim cheats")
    await start_race(world, admin, sender, taker)
    coop = await sender.slash("coop")
    await taker.click(coop, "Join")
    await taker.click(coop, "Draw")
    for user, moves in ((sender, 7), (taker, 3)):
        await play_daily(world, user, moves)
    await admin.click(await admin.slash("leaderboard"), "Post")
    world.clock.advance(DAY)
    await admin.slash("setup")
    await world.run(*JOBS, Jobs.POST_DAILY)

    gone = people.pop(leaver)
    traces = str(gone.id), actor_of(gone).name
    await gone.click(await gone.click(await gone.slash("privacy"), "Delete my data"), "Yes, delete")
    await world.run(Jobs.REMOVE_NAMES)
    await world.at_rest()
    found = {
        name: repr(await world.db.fetch(f"SELECT * FROM {name}")) for name in await table_names(world.db, world.db)
    }
    for user in (*people, admin):
        found[user.id] = repr(json.loads((await world.app.exports.of_player(user.id))[0].content))
    found |= {each.id: each.text for each in world.discord.messages.values() if not each.ephemeral}
    assert [(where, text) for where, text in found.items() if any(trace in text for trace in traces)] == []


async def test_a_deleted_players_name_leaves_shared_results_and_podiums(world, admin, ann, bob):
    await admin.slash("setup")
    await play_daily(world, bob, 3)
    await play_daily(world, ann, 168)
    shared = await ann.click(await ann.slash("daily"), "Share")
    world.clock.advance(DAY)
    await world.post_daily()
    asked = await ann.click(await ann.slash("privacy"), "Delete my data")
    assert "What stays" in asked.text
    await ann.click(asked, "Yes, delete")
    await world.run(Jobs.REMOVE_NAMES)
    assert "ann" not in world.latest(shared).text and world.latest(shared).buttons
    assert "Forty Thieves · 🥇 *Anonymous*" in world.latest(world.discord.posts[0]).text
    assert "ann" not in repr(await world.db.fetch("SELECT text FROM mentions"))


@pytest.mark.parametrize(("installed", "files"), [(True, 9), (False, 6)])
async def test_a_large_personal_export_keeps_to_five_follow_ups_where_it_must(world, installed, files):
    ann = world.discord.user("ann", world.discord.add_guild("elsewhere", installed=installed).channels[0])
    for _ in range(8):
        await world.deal_to(actor_of(ann))
    world.discord.upload_limit = 1
    first = await ann.click(await ann.slash("privacy"), "Export my data")
    await world.at_rest()
    assert sum(bool(message.attachments) for message in world.discord.messages.values()) == files
    assert json.loads(gzip.decompress(first.message.attachments[0].data))["player"]["name"] == "ann"
    assert ("takes 9 files, and Discord allows only 6" in first.text) != installed


@pytest.mark.usefixtures("todays_deal")
async def test_deleting_confirms_and_buys_no_second_attempt(world, ann):
    await attempt_daily(ann, 5)
    asked = await ann.click(await ann.slash("privacy"), "Delete my data")
    assert await world.db.fetch("SELECT id FROM players")
    await ann.click(asked, "Yes, delete")
    assert "Nobody is on this leaderboard" in (await ann.slash("leaderboard")).text
    assert not await world.db.fetch("SELECT id FROM players")
    assert "Practice" in (await attempt_daily(ann, 9)).text
    assert "Nobody is on this leaderboard" in (await ann.slash("leaderboard")).text
    world.clock.advance(DAY)
    await world.set_daily()
    assert "Ranked until" in (await ann.slash("daily")).text


async def test_deleting_a_player_covers_races_coop_games_and_challenges(quick_edits, world, ann, bob, sqlite):
    challenge = await ann.click(await finished_game(world, ann), "Post in this channel")
    attempt = await bob.click(challenge, "Play")
    race, _ = await start_race(world, ann, bob)
    table = await open_coop(ann, bob)
    await ann.click(table, "Draw")
    await ann.click(await ann.click(await ann.slash("privacy"), "Delete my data"), "Yes, delete")

    for (name,) in await sqlite.fetch("SELECT name FROM sqlite_master WHERE type = 'table'"):
        assert str(ann.id) not in repr(await sqlite.fetch(f"SELECT * FROM {name}")), name
    await world.keep_deadlines()
    await world.sees(challenge, "no longer available")
    await world.sees(table, "bob (host)")
    assert "ann" not in (await world.sees(race, ">.\n`░░░░░░░░░░   0/104` bob")).text
    assert move_number(await bob.click(table, "Draw")) > 1
    assert move_number(await bob.click(attempt, "Draw")) == 1
