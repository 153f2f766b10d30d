"""What is shown of races and events."""

from data.tables import arenas
from tests.bot.features.events.steps import after, solve
from tests.bot.features.watching.steps import link_under, moves, names, watching
from tests.bot.harness import Jobs, actor_of, connected, forge, labels
from tests.bot.table.steps import start_race
from tools.standin import Perm


async def announced(world, admin, **options):
    await admin.click(await admin.slash("event", name="Friday", start="in 1 minute", **options), "Confirm and post")
    await world.run(Jobs.SEND_NOTICES)
    return next(each for each in world.discord.messages.values() if not each.ephemeral)


async def test_a_race_shows_only_progress_until_it_ends_and_then_the_boards_as_they_stood(world, ann, bob, cat):
    lobby = await start_race(world, ann, bob)
    watcher = await watching(world, await link_under(cat, lobby))
    assert await world.db.fetch("SELECT SUM(opened) FROM racers") == [(0,)]
    for user, line in ((ann, "d"), (bob, "1f")):
        await user.slash("settings", autoplay="off")
        await user.click(lobby, "Play")
        await user.slash("move", moves=line)
    show = await watcher.until(lambda show: names(show) == ["bob", "ann"])
    assert show["standings"][0]["score"] == "1/104" and show["until"] == world.clock() + 600
    assert show["boards"] == [] and "piles" not in str(show)

    world.clock.advance(601)
    await bob.slash("move", moves="d, d")  # practice
    await world.keep_deadlines()
    show = await watcher.until(lambda show: show["boards"])
    assert [(each["name"], each["position"]["moves"]) for each in show["boards"]] == [("bob", 1), ("ann", 1)]
    assert show["status"] == "bob wins!" and show["standings"][0]["detail"].startswith("rating +")
    assert "Watch" in labels(await world.sees(lobby, "wins"))
    await world.app.privacy.erase(actor_of(bob))
    assert len((await watcher.until(lambda show: "bob" not in str(show)))["boards"]) == 1


async def test_a_races_link_is_its_hosts_to_revoke(world, ann, bob):
    lobby = await ann.slash("race", puzzles=True)
    await bob.click(lobby, "Join")
    assert "Watch link" in lobby.text and "Revoke the link" not in labels(await bob.click(lobby, "Watch"))
    assert "revoked" in (await ann.click(await ann.click(lobby, "Watch"), "Revoke the link")).text


async def test_an_event_shows_its_clock_teams_and_the_leaders_boards_as_they_move(world, admin, ann, bob):
    post = await announced(world, admin, teams="Red, Blue")
    event_id = (await world.app.arenas.next_event(actor_of(ann))).id
    await ann.click(await ann.click(post, "Join"), "Join Red")
    watcher = await watching(world, await link_under(bob, post))
    assert (watcher.show["status"], watcher.show["until"], names(watcher.show)) == (
        "Starts in",
        world.clock() + 60,
        ["ann"],
    )
    await after(world, 1)
    for each in (late := [actor_of(world.discord.user(f"late {number}")) for number in range(5)]):
        await world.app.arenas.play(each, event_id, team=0)
    await solve(world, actor_of(bob), event_id, team=1)
    await world.app.arenas.play(actor_of(bob), event_id)
    show = await watcher.until(lambda show: names(show)[0] == "bob" and "left" in show["boards"][0]["caption"])
    assert [(each["name"], each["score"]) for each in show["teams"]] == [("Blue", "10"), ("Red", "0")]
    assert [each["name"] for each in show["boards"]] == ["bob", "late 0", "late 1", "late 2"]
    await bob.slash("move", moves=str((row := await world.game_of(bob)).setup.solution[0]))
    await watcher.until(moves)
    assert not any(str(each) in str(watcher.show) for each in (event_id, row.id, row.setup.id, bob.id))
    async with world.db.write() as tx:
        await arenas.set_void(tx, event_id, late[0].id, void=True)
    await watcher.until(lambda show: "late 0" not in str(show))
    await after(world, 20)
    show = await watcher.until(lambda show: "wins" in show["status"])
    assert show["status"] == "bob wins! Best team: Blue" and show["boards"] == []


async def test_an_events_link_is_for_its_server_and_its_admins_to_revoke(world, admin, ann, bob):
    post = await announced(world, admin)
    await ann.click(post, "Join")
    event_id = (await world.app.arenas.next_event(actor_of(ann))).id
    assert "Only the host" in (await forge(ann, post, f"1:unwatch:race:{event_id}")).text
    stranger = bob.at(world.discord.add_guild("Other").channels[0])
    assert "another channel" in (await forge(stranger, await stranger.slash("help"), f"1:watch:race:{event_id}")).text
    assert "revoked" in (await admin.click(await admin.click(post, "Watch"), "Revoke the link")).text


async def test_without_a_table_no_race_or_event_offers_it(discord, sqlite, clock):
    async with connected(discord, sqlite, clock) as world:
        admin = discord.user("admin", permissions=Perm.MEMBER | Perm.MANAGE_GUILD)
        for message in (await announced(world, admin), await admin.slash("race")):
            assert "Watch" not in labels(message) and "Watch" not in message.text
