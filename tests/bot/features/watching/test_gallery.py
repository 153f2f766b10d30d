"""What a watcher's socket is sent, and how little it can do."""

import asyncio
import resource
from functools import partial

import pytest

from bot.core.events import board_subject
from bot.features.watching import table
from bot.game.requests import DrawCards, Ref
from bot.table import gallery
from data.connect import open_database
from data.database import StorageError
from data.engines.base import Session
from tests.bot.features.watching.steps import moves, names, watched_coop, watching
from tests.bot.harness import actor_of
from tests.bot.table.harness import with_table
from tools.table.client import Client
from tools.table.watcher import Watcher


async def draw(world, user):
    await world.app.play.act(actor_of(user), Ref((await world.game_of(user)).id), DrawCards())


async def test_a_coop_game_is_watched_live_and_names_no_id(world, ann, bob, monkeypatch):
    monkeypatch.setattr(gallery, "POLL", 1e6)
    board, link = await watched_coop(world, ann)
    watcher = await watching(world, link)
    await bob.click(board, "Join")
    await bob.click(world.latest(board), "Draw")
    show, row = await watcher.until(moves), await world.game_of(ann)
    assert names(show) == ["ann", "bob"] and show["boards"][0]["caption"].startswith("bob: drew")
    assert not any(str(each) in str(show) for each in (row.id, ann.id, bob.id, ann.channel.id, f"#{row.number}"))
    await ann.click(await ann.slash("resign"), "Yes, resign")
    assert (await watcher.until(lambda show: "Game over" in show["status"]))["standings"][1]["detail"] == "1 turn"


async def test_a_frame_is_made_once_for_each_language_and_only_after_a_change(world, ann, monkeypatch):
    made, make = [], table.show_frame
    monkeypatch.setattr(table, "show_frame", lambda show: made.append(show) or make(show))
    monkeypatch.setattr(gallery, "POLL", 0)
    _, link = await watched_coop(world, ann)
    watchers = [await watching(world, link, language) for language in ("en", "de") * 5]
    await draw(world, ann)
    for each in watchers:
        await each.until(moves)
    with pytest.raises(TimeoutError):
        await watchers[0].receive(0.2)
    assert len(made) == 4 and len({each.packed for each in watchers}) == 2
    assert [each.show["boards"][0]["name"] for each in watchers[:2]] == ["Move 1", "Zug 1"]


async def test_moves_in_quick_succession_wait_for_one_frame(world, ann, monkeypatch):
    for name in ("GAP", "POLL"):
        monkeypatch.setattr(gallery, name, 1e6)
    watcher = await watching(world, (await watched_coop(world, ann))[1])
    for _ in range(3):
        await draw(world, ann)
        await asyncio.sleep(0.06)
    monkeypatch.setattr(gallery, "GAP", 0)
    assert moves(await watcher.receive()) == 3


async def test_a_slow_reader_is_skipped_and_then_gets_the_latest(world, ann, monkeypatch):
    transports, serve = [], world.app.table.gallery.serve
    monkeypatch.setattr(world.app.table.gallery, "serve", lambda *given: transports.append(given[1]) or serve(*given))
    monkeypatch.setattr(gallery, "POLL", 0)
    _, link = await watched_coop(world, ann)
    slow, quick = await watching(world, link), await watching(world, link)
    with monkeypatch.context() as stalled:
        stalled.setattr(transports[0], "get_write_buffer_size", lambda: 1)
        for count in (1, 2, 3):
            await draw(world, ann)
            assert moves(await quick.receive()) == count
    assert moves(await slow.receive()) == 3


async def test_a_watcher_cannot_act_and_a_link_signs_nobody_in(world, ann):
    _, link = await watched_coop(world, ann)
    row, secret = await world.game_of(ann), link.partition("#")[2]
    watcher = await watching(world, link)
    await watcher.socket.send_json({"type": "play", "id": 1, "game": str(row.id), "version": 0, "action": "draw"})
    assert await watcher.receive() == {}
    assert (await (await Client.connect(world.http, world.address, secret)).hello())["reason"] == "signed-out"
    origin = {"Origin": world.address.rstrip("/")}
    async with world.http.post(f"{world.address}session", json={"link": secret}, headers=origin) as response:
        assert response.status == 401
    assert (await world.game_of(ann)).version == 0


@pytest.mark.parametrize(("secret", "cause"), [("", "not whole"), ("a b", "not whole"), ("x" * 22, "revoked")])
async def test_a_wrong_link_is_told_why(world, secret, cause):
    goodbye = await (await Watcher.enter(world.http, f"{world.address}watch#{secret}")).receive()
    assert cause in goodbye["message"] and not goodbye["passing"]


async def test_deletion_takes_a_name_off_open_pages_and_the_last_closes_them(world, ann, bob):
    board, link = await watched_coop(world, ann)
    await bob.click(board, "Join")
    await bob.click(world.latest(board), "Draw")
    watcher = await watching(world, link)
    await world.app.privacy.erase(actor_of(bob))
    await watcher.until(lambda show: "bob" not in str(show))
    await world.app.privacy.erase(actor_of(ann))
    while "boards" in (frame := await watcher.receive()):
        pass
    await world.app.core.schedule.tidy()
    assert "is gone" in frame["message"] and not await world.db.fetch("SELECT 1 FROM watch_links")


@pytest.mark.parametrize("limit", ["watchers", "files"])
async def test_watchers_have_a_limit_of_their_own_which_keeps_no_player_out(world, ann, monkeypatch, limit):
    if limit == "files":
        monkeypatch.setattr(resource, "getrlimit", lambda _: (4, 4))
    else:
        monkeypatch.setattr(gallery, "MOST_WATCHERS", 2)
    _, link = await watched_coop(world, ann)
    watchers = [await watching(world, link) for _ in range(2)]
    goodbye = await (await Watcher.enter(world.http, link)).receive()
    assert goodbye["message"].startswith("2 people are watching") and goodbye["passing"]
    assert (await (await world.client_of(ann)).play("draw"))["played"] and await watchers[0].until(moves)


async def test_a_failing_database_closes_no_page(world, ann, monkeypatch, caplog):
    monkeypatch.setattr(gallery, "POLL", 0)
    monkeypatch.setattr(gallery, "AFTER_A_FAILURE", 0)
    watcher = await watching(world, (await watched_coop(world, ann))[1])
    failed = asyncio.Event()

    async def fail(_):
        failed.set()
        raise StorageError("down")

    with monkeypatch.context() as down:
        down.setattr(world.app.watching, "show", fail)
        await failed.wait()
    await draw(world, ann)
    assert await watcher.until(moves)
    caplog.clear()


@pytest.mark.parametrize("by", ["events", "the poll"])
async def test_moves_and_a_revocation_on_another_process_reach_it(postgres_url, discord, clock, monkeypatch, by):
    monkeypatch.setattr(gallery, "POLL", 1e6 if by == "events" else 0)
    if by != "events":
        monkeypatch.setattr(Session, "notify", lambda *_: None)
    first, second = await open_database(postgres_url), await open_database(postgres_url)
    try:
        async with with_table(discord, first, clock) as here, with_table(discord, second, clock) as there:
            ann = actor_of(user := discord.user("ann"))
            game_id = (await here.app.coops.open(ann, None, None, in_turns=False)).row.id
            link = await here.app.watching.link(ann, board_subject(game_id))
            watcher = await watching(there, link.url.replace(here.address, there.address))
            listeners = partial(
                first.fetch, "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND query LIKE ?"
            )
            async with asyncio.timeout(10):  # they connect in the background
                while len(await listeners("SELECT pg_notify%")) < 2:
                    await asyncio.sleep(0.02)
            await draw(here, user)
            await watcher.until(moves)
            await here.app.watching.revoke(ann, link.subject)
            assert "revoked" in (await watcher.receive())["message"]
    finally:
        await first.close()
        await second.close()
