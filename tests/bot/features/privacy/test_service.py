"""An export holds all that is stored of a player, and a deletion leaves none of it."""

import asyncio
import json
import re
from contextlib import suppress
from dataclasses import replace

import pytest

from bot.clock import DAY
from bot.core.actor import Actor
from bot.core.refusals import Refused
from bot.errors import RefusedError
from bot.features.seasons.service import Plan
from bot.game.requests import DrawCards, Ref, Typed
from data import rows
from data.connect import open_database
from data.tables import badges, games, habits, lessons, notices, season_scores, seasons
from data.tables.mentions import Mention, NamedLine
from data.tables.moderation import Exclusion, Void
from data.tables.notices import Notice
from data.tables.season_scores import DayScore
from data.upkeep import personal
from solitaire.games import KLONDIKE
from solitaire.records import parse_record
from solitaire.rules import Level
from tests.bot.harness import EASY_LINE, Jobs, connected
from tests.bot.steps import (
    ANN,
    BOB,
    CAT,
    GUILD,
    THIEVES,
    attempt,
    coop,
    refused,
    resigned,
    running_race,
    send,
)
from tools.standin import StandIn


async def test_erasing_during_ones_own_turn_fails_neither(stage):
    app = stage.app
    for number in range(12):
        await attempt(stage, ANN, 1)
        casual = Ref((await stage.deal_to(ANN)).id)
        turns = [app.play.act(ANN, casual, Typed("1f, d x64")), app.casual.start(ANN)]
        turns += [app.dailies.open(ANN), app.races.open_lobby(ANN, None, None, 5)]
        results = await asyncio.gather(turns.pop(number % 4), app.privacy.erase(ANN), return_exceptions=True)
        assert all(isinstance(each, RefusedError) or not isinstance(each, Exception) for each in results), results
        for unused in turns:
            unused.close()
        stage.clock.advance(DAY)


async def test_a_refusal_stores_nobody(stage):
    app, stranger = stage.app, Actor(9, "dan", GUILD + 1, 999)
    game_id, lobby = await coop(stage), await app.races.open_lobby(ANN, None, None, 5)
    for doing in (
        app.play.act(stranger, Ref(game_id), DrawCards()),
        app.play.open(stranger, game_id),
        app.coops.join(stranger, game_id),
        app.races.join(stranger, lobby.row.id),
        app.races.rematch(stranger, lobby.row.id),
        app.casual.start(stranger, KLONDIKE, microsoft=1),
        app.play.act(replace(ANN, guild_id=GUILD + 1), Ref(5), DrawCards()),
    ):
        with pytest.raises(RefusedError):
            await doing
    assert await stage.db.fetch("SELECT id FROM players") == [(ANN.id,)]
    assert await stage.db.fetch("SELECT guild_id FROM members") == [(GUILD,)]


@pytest.mark.parametrize("whose", ["server", "player"])
async def test_a_deletion_goes_in_batches_and_resumes_after_a_crash(stage, monkeypatch, whose):
    app = stage.app
    for actor in (ANN, BOB):
        await attempt(stage, actor, 12)
    monkeypatch.setattr(rows, "BATCH", 2)
    monkeypatch.setattr(games, "ACTIONS_AT_ONCE", 5)
    count = {
        "server": f"SELECT COUNT(*) FROM standings WHERE scope = {GUILD}",
        "player": f"SELECT COUNT(*) FROM actions WHERE player_id = {ANN.id}",
    }[whose]
    ((whole,),), write = await stage.db.fetch(count), stage.db.write

    for transactions in range(1, 20):
        allowed = iter(range(transactions))
        monkeypatch.setattr(
            stage.db, "write", lambda allowed=allowed: write() if next(allowed, None) is not None else 1 / 0
        )
        with suppress(ZeroDivisionError):
            await (app.core.presence.forget(GUILD) if whose == "server" else app.privacy.erase(ANN))
        if (left := (await stage.db.fetch(count))[0][0]) < whole:
            break
    monkeypatch.setattr(stage.db, "write", write)
    assert left > 0
    if whose == "player":
        with refused(Refused.BEING_ERASED):
            await app.casual.start(ANN)
    else:
        await app.casual.start(CAT)
    await stage.run(Jobs.FINISH_DELETIONS, Jobs.FINISH_REMOVALS)
    assert await stage.db.fetch(count) == [(0,)]
    await app.casual.start(ANN)
    assert await stage.db.fetch("SELECT 1 FROM members WHERE player_id = ?", ANN.id)


PERSON = re.compile(r"\b(player|owner|admin|invited|mover|user|member|author)_id\b")


async def test_every_column_that_names_a_player_is_exported_and_erased(stage, tmp_path):
    sqlite = await open_database(str(tmp_path / "empty.db"))
    columns = {
        (table, column)
        for (table,) in await sqlite.fetch("SELECT name FROM sqlite_master WHERE type = 'table'")
        for (column,) in await sqlite.fetch("SELECT name FROM pragma_table_info(?)", table)
        if PERSON.fullmatch(column)
    }
    await sqlite.close()
    exported = {
        tuple(re.fullmatch(r"(\w+) .*?(\w+) = \?", source).groups()) for _, source in personal.SUBJECTS.values()
    }
    assert columns - exported == {("games", "owner_id"), ("actions", "player_id")}  # these two are the games

    app = stage.app
    await attempt(stage, BOB, 3)
    await app.core.players.change(BOB, {"autoplay": True})
    await app.challenges.issue(ANN, await resigned(stage), BOB.id)
    await running_race(stage)
    await send(stage, BOB, "1f, d x64")
    in_turns = (await app.coops.open(ANN, None, Level.RANDOM, in_turns=True)).row.id
    await app.coops.join(BOB, in_turns)
    for actor in (ANN, BOB, ANN):
        await send(stage, actor, "d")
    await app.moderation.void(BOB.id, Void(BOB.id, GUILD, stage.clock.today, THIEVES), "", lift=False)
    await app.moderation.exclude(BOB.id, Exclusion(BOB.id, GUILD), "", lift=False)
    await app.core.sessions.open_in_activity(BOB)
    await app.core.posts.note_names(Mention(1, 1, "bob", "[]"), [NamedLine(BOB.id, "bob", "?")])
    await app.reminders.start(BOB, 9)
    await app.puzzles.next(BOB)
    own = await stage.game_of(BOB)
    season = await app.seasons.plan(GUILD, 1, Plan("Spring"))
    async with stage.db.write() as tx:  # as the end of a season leaves them
        await season_scores.put(tx, season, season.first_day, [DayScore(BOB.id, 1, 1)])
        await seasons.set_podium(tx, season.id, [(1, 1, BOB.id)])
        await tx.execute("INSERT INTO crowns VALUES (?, ?, 1)", BOB.id, GUILD)
        await notices.add(tx, Notice(1, notices.NoticeKind.ATTEMPT, 1, GUILD, 1, BOB.id, 0))
        await badges.tell(tx, BOB.id, "champion")
        await lessons.note_learnt(tx, BOB.id, "home")
        await habits.add(tx, habits.ExerciseRow(own.id, 0, BOB.id, "cell", "d", "", "", "", 0, 0))

    async def holding():
        return {
            each for each in columns if await stage.db.fetch(f"SELECT 1 FROM {each[0]} WHERE {each[1]} = ?", BOB.id)
        }

    assert await holding() == columns
    data = json.loads((await app.exports.of_player(BOB.id))[0].content)
    (as_guest,) = [game for game in data["games"] if game.get("guest")]
    assert as_guest["log"][0].startswith("move d") and as_guest["times"] == [stage.clock()] and data["scores"]
    async with StandIn() as discord, connected(discord, stage.db, stage.clock) as world:  # to take the role back
        await world.app.privacy.erase(BOB)
    assert await holding() == set()


async def test_the_export_holds_replayable_records_and_erasing_leaves_nothing(stage):
    app = stage.app
    await attempt(stage, ANN, 168)
    await running_race(stage)
    table_id = (await app.coops.open(ANN, None, Level.RANDOM, in_turns=True)).row.id
    await app.coops.join(BOB, table_id)
    stage.clock.advance(DAY)
    await stage.keep_deadlines()
    await attempt(stage, ANN, 1)
    exported = json.loads((await app.exports.of_player(ANN.id))[0].content)
    assert [
        ("deal" in game) for game in sorted(exported["games"], key=lambda game: (game["started_at"], game["mode"]))
    ] == [True, True, False, False]
    won = next(game for game in exported["games"] if game["status"] == "won")
    assert parse_record(won).moves == EASY_LINE and len(exported["daily_results"]) == 2

    await app.privacy.erase(ANN)
    assert not any(json.loads((await app.exports.of_player(ANN.id))[0].content).values())
    assert (await app.store.load(BOB, table_id)).row.owner_id == BOB.id
    with pytest.raises(RefusedError):
        await app.stats.of(ANN, ANN.id)
    stage.clock.advance(DAY)
    await stage.app.core.schedule.tidy()
    assert not await stage.db.fetch("SELECT token FROM spent_attempts")


async def test_leaving_or_erasing_during_a_turn_never_deadlocks(stage):
    app = stage.app
    for _ in range(8):
        table_id = (await app.coops.open(ANN, None, Level.RANDOM, in_turns=False)).row.id
        await app.coops.join(BOB, table_id)
        await asyncio.gather(send(stage, BOB, "d"), app.coops.leave(ANN, table_id))
        await running_race(stage)
        await asyncio.gather(send(stage, BOB, "1f, d x64"), app.privacy.erase(ANN))
        assert (await app.store.load(BOB, table_id)).game.moves > 0
