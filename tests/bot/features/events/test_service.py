"""Playing in an arena: the ladder, the points, the end, teams, and what admins and deletions do to a result."""

import asyncio
import csv
import io
import json
from dataclasses import replace

import pytest

from bot.features.events import ladder, scoring
from bot.features.race import service
from bot.features.race.mode import RaceRefused
from bot.features.race.service import WhichTeamError
from bot.game.refusals import GameRefused, TaskRefused
from bot.game.requests import Pick, Ref
from bot.game.view import Allowed
from data import puzzle_bank
from data.tables import arenas, games, puzzles
from data.tables.arenas import Climb
from data.tables.moderation import Exclusion
from data.tables.puzzles import Attempt
from data.tables.races import Team
from solitaire.games import GAMES
from tests.bot.features.events.steps import after, miss, placed, posted, running, solution, solve
from tests.bot.steps import ANN, BOB, CAT, GUILD, meanwhile, refused, send

RED_AND_BLUE = [Team("Red"), Team("Blue")]


async def climb(stage, actor, race_id):
    return (await arenas.find(stage.db, race_id, actor.id))[1].climb


async def rung_in_hand(stage, actor, race_id):
    await stage.app.arenas.play(actor, race_id)
    return scoring.rung_of(puzzle_bank.find((await stage.game_of(actor)).setup.id).rating)


async def test_puzzles_rise_a_run_earns_more_and_only_a_failed_one_can_be_passed(stage):
    event = await running(stage, ANN)
    for rung, points in enumerate((10, 23, 39)):
        assert await rung_in_hand(stage, ANN, event) == rung
        assert (await solve(stage, ANN, event)).view.terms.context.climb.points == points
    view = await stage.app.arenas.play(ANN, event)
    assert not {Allowed.RESIGN, Allowed.HINT} & view.allowed
    assert (await send(stage, ANN, "resign")).interruption.message.kind is TaskRefused.TRY_BEFORE_PASSING
    assert Allowed.RESIGN in (await send(stage, ANN, await miss(stage, ANN))).view.allowed
    await send(stage, ANN, "resign")
    assert await rung_in_hand(stage, ANN, event) == 3
    await send(stage, ANN, f"{await miss(stage, ANN)}, restart, {await solution(stage, ANN)}")
    assert (await climb(stage, ANN, event))[:6] == (47, 4, 0, 4, 0, 8)
    assert list((await puzzles.tried(stage.db, ANN.id)).values()) == [False] * 5
    assert await games.recently_finished(stage.db, ANN.id, 5) == [] == await stage.app.play.open_games(ANN)


async def test_pressing_play_twice_at_once_hands_out_one_puzzle(stage):
    event = await running(stage, ANN)
    for actor in (ANN, BOB):  # the second comes late
        views = await asyncio.gather(*(stage.app.arenas.play(actor, event) for _ in range(3)))
        assert len({each.row.id for each in views}) == 1 == len(await puzzles.tried(stage.db, actor.id))


async def test_only_presses_in_the_chat_are_allowed_for(stage):
    event, at_table = await running(stage, ANN, BOB), replace(BOB, at_table=True)
    for actor in (ANN, at_table):
        game_id = (await stage.app.arenas.play(actor, event)).row.id
        for move in (await stage.game_of(actor)).setup.solution:
            stage.clock.advance(3)
            await stage.app.play.act(actor, Ref(game_id), Pick(move))
    chat, table = await climb(stage, ANN, event), await climb(stage, BOB, event)
    assert (table.allowance, table.points) == (0, 10) and chat.earned == 10 and 12 <= chat.points <= 15


def test_a_long_arena_rises_slowly_and_never_past_the_top():
    assert [scoring.after_solve(Climb(solved=each), 1, 9, 20).rung for each in (0, 1, 2, 5, 99)] == [0, 0, 1, 2, 15]


def test_no_more_is_allowed_for_than_a_press_took_nor_for_endless_tries():
    assert scoring.after_presses(Climb(), 2, 0.2, 1).allowance == 0.2
    assert scoring.after_presses(Climb(), 1, 60, 1).allowance == scoring.PRESS_SECONDS
    assert scoring.after_presses(Climb(), 1, 60, scoring.TRIES_ALLOWED_FOR + 1).allowance == 0
    assert scoring.after_solve(Climb(allowance=5), 1, 5, 3).points == 15


async def test_a_late_solve_does_not_count_even_if_it_set_out_in_time(stage, monkeypatch):
    event = await running(stage, ANN, BOB)
    for actor in (ANN, BOB):
        await stage.app.arenas.play(actor, event)
    meanwhile(stage, monkeypatch, lambda: after(stage, 20))
    with refused(RaceRefused.EVENT_OVER):
        await send(stage, ANN, await solution(stage, ANN))
    with refused(GameRefused.GAME_OVER):
        await send(stage, BOB, await solution(stage, BOB))
    with refused(RaceRefused.EVENT_OVER):
        await stage.app.arenas.play(CAT, event)
    assert await placed(stage, event) == [] and (await stage.game_of(ANN)).version == 0
    assert await stage.app.play.resume(BOB) is None


async def seen(stage, actor, entries):
    await stage.arrive(actor)
    async with stage.db.write() as tx:
        for each in entries:
            await puzzles.note_seen(tx, Attempt(actor.id, each.id, 0, "", solved=1))


@pytest.fixture
def small_bank(monkeypatch):
    """Twelve FreeCell puzzles on each rung, by rung."""
    own = [each for each in puzzle_bank.entries() if each.slug == "freecell"]
    rungs = [[each for each in own if scoring.rung_of(each.rating) == rung][:12] for rung in range(16)]
    monkeypatch.setattr(puzzle_bank, "entries", lambda: [each for rung in rungs for each in rung])
    return rungs


async def test_a_regular_gets_a_new_puzzle_while_there_is_one_and_never_waits(stage, small_bank):
    event = await running(stage, ANN, rules=GAMES["freecell"])
    *old, last = small_bank[0]
    await seen(stage, ANN, old)
    await seen(stage, BOB, small_bank[0])
    await seen(stage, CAT, puzzle_bank.entries())
    assert [await rung_in_hand(stage, each, event) for each in (ANN, BOB, CAT)] == [0, 1, 0]
    assert (await stage.game_of(ANN)).setup.id == last.id


async def test_puzzles_are_made_before_the_start_for_whoever_is_short(stage, small_bank, monkeypatch):
    event, made = await posted(stage, rules=GAMES["freecell"], minutes=3), []

    async def make(slug):
        made.append(replace(puzzle_bank.find(small_bank[0][0].id), id=f"made{len(made)}"))
        return made[-1:]

    monkeypatch.setattr(stage.app.core.worker, "make_puzzles", make)
    await stage.app.races.enter(ANN, event.id)
    while await stage.app.ladder.stock_up():
        assert not made
    await seen(stage, BOB, small_bank[0])
    await stage.app.races.enter(BOB, event.id)
    while await stage.app.ladder.stock_up():
        pass
    assert len(made) == ladder.reserve_for(3)
    await after(stage, 10)
    await stage.app.arenas.play(BOB, event.id)
    assert (await stage.game_of(BOB)).setup.id.startswith("made")


async def test_a_team_scores_its_best_few_and_cannot_be_changed_after_scoring(stage):
    event = await running(stage, teams=RED_AND_BLUE, best=1)
    with pytest.raises(WhichTeamError):
        await stage.app.arenas.play(ANN, event)
    await solve(stage, ANN, event, team=0)
    await solve(stage, BOB, event, team=0)
    await solve(stage, CAT, event, 2, team=1)
    teams = (await stage.app.races.get(event)).teams
    assert [(each.place, each.team.name, each.points, each.players) for each in teams] == [
        (1, "Blue", 23, 1),
        (2, "Red", 10, 2),
    ]
    with refused(RaceRefused.TEAM_SETTLED):
        await stage.app.races.enter(CAT, event, 0)
    with refused(RaceRefused.EVENT_STARTED):
        await stage.app.races.leave(CAT, event)


async def test_only_a_roles_holders_are_in_its_team(stage):
    event, enter = (await posted(stage, teams=[Team("Red", 7), Team("Blue", 8)])).id, stage.app.races.enter
    await enter(ANN, event, roles=[8, 9])
    await enter(BOB, event)
    with refused(RaceRefused.NO_SUCH_TEAM):
        await enter(CAT, event, 0, roles=[8])
    assert [each.team for each in (await stage.app.races.get(event)).racers] == [1, None]


async def test_an_event_has_a_limit_and_a_server_and_no_host(stage, monkeypatch):
    monkeypatch.setattr(service, "MOST_IN_AN_EVENT", 2)
    event, races = (await posted(stage)).id, stage.app.races
    with refused(RaceRefused.EVENT_ELSEWHERE):
        await races.enter(replace(ANN, guild_id=GUILD + 1), event)
    for actor in (ANN, replace(BOB, channel_id=5), ANN):
        await races.enter(actor, event)
    with refused(RaceRefused.EVENT_FULL):
        await races.enter(CAT, event)
    with refused(RaceRefused.EVENT_HAS_NO_HOST):
        await races.start(ANN, event)


async def test_voids_exclusions_exports_and_deletion_cover_a_result(stage):
    app, event = stage.app, await running(stage, teams=RED_AND_BLUE, name="=Friday")
    for actor, times in ((ANN, 3), (BOB, 2), (CAT, 1)):
        await solve(stage, actor, event, times, team=int(actor != ANN))
    await after(stage, 20)

    async def podium():
        (honours,) = (await app.arenas.hall_of_fame(GUILD)).events
        return [(place, each.name) for place, each in honours.podium], [each.team.name for each in honours.teams]

    assert await podium() == ([(1, "ann"), (2, "bob"), (3, "cat")], ["Red"])
    await app.moderation.void_in_event(CAT, ANN.id, "=friday", "", lift=False)
    await app.moderation.exclude(CAT.id, Exclusion(BOB.id, GUILD), "", lift=False)
    assert await podium() == ([(1, "cat")], ["Blue"])
    await app.moderation.void_in_event(CAT, ANN.id, str(event), "", lift=True)

    sheet = (await app.exports.of_server(CAT.id, GUILD)).csv.content.decode("utf-8-sig")
    assert list(csv.reader(io.StringIO(sheet)))[1:] == [
        ["2027-03-10", "Event: =Friday", "ann", "id 1", "3", "yes", "3", "39", "final"],
        ["2027-03-10", "Event: =Friday", "bob", "id 2", "2", "no", "2", "23", "struck"],
        ["2027-03-10", "Event: =Friday", "cat", "id 3", "1", "no", "1", "10", "final"],
    ]
    own = json.loads((await app.exports.of_player(ANN.id))[0].content)
    assert own["events"][0]["points"] == 39 and [each["mode"] for each in own["games"]] == ["arena"] * 3

    await app.privacy.erase(ANN)
    assert await podium() == ([(2, "cat")], ["Red"])
    await app.core.presence.forget(GUILD)
    assert await stage.db.fetch("SELECT 1 FROM races UNION ALL SELECT 1 FROM race_vacancies") == []
    assert (await app.play.look(CAT, (await stage.game_of(CAT)).id)).finished
