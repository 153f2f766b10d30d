"""Planning events, and what the clock does to them."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from bot.clock import DAY, MINUTE
from bot.features.events.planning import MOST_PLANNED, Plan, PlanRefused
from bot.features.race.mode import RaceRefused
from data.tables import arenas, notices, races, zones
from data.tables.races import State, Team
from solitaire.games import GAMES
from tests.bot.features.events.steps import after, posted, running, solve
from tests.bot.steps import ANN, BOB, GUILD, refused


async def owed(stage):
    return [each.kind for each in await notices.due(stage.db, stage.clock(), 100)]


async def test_a_draft_tells_nobody_and_is_posted_once(stage):
    planning = stage.app.planning
    draft = await planning.draft(GUILD, 200, Plan("Friday", "in 2 hours"))
    assert await owed(stage) == [] and await arenas.next_event(stage.db, GUILD, stage.clock()) is None
    with refused(RaceRefused.RACE_GONE):
        await stage.app.races.enter(ANN, draft.id)
    with refused(PlanRefused.NO_SUCH_EVENT):
        await planning.confirm(GUILD + 1, draft.id)
    for _ in range(2):
        await planning.confirm(GUILD, draft.id)
    assert await owed(stage) == ["event"]
    assert (await arenas.next_event(stage.db, GUILD, stage.clock())).started_at == stage.clock() + 120 * MINUTE
    late = await planning.draft(GUILD, 200, Plan("Soon", "in 1 minute"))
    stage.clock.advance(61)
    with refused(PlanRefused.START_HAS_PASSED):
        await planning.confirm(GUILD, late.id)


async def test_a_change_keeps_the_rest_and_those_who_joined(stage):
    event = await posted(stage, minutes=30, teams=[Team("Red"), Team("Blue")])
    await stage.app.races.enter(ANN, event.id, 0)
    await stage.app.races.enter(BOB, event.id, 1)
    changed = await posted(stage, "FRIDAY", "in 1 hour", teams=[Team("blue"), Team("Green")])
    assert (changed.id, changed.minutes, changed.deadline) == (event.id, 30, stage.clock() + 60 * MINUTE)
    assert changed.name == "Friday"
    assert [each.team for each in (await stage.app.races.get(event.id)).racers] == [None, 0]
    assert await owed(stage) == ["event"]
    await after(stage, 60)
    with refused(PlanRefused.ALREADY_ON):
        await posted(stage, minutes=5)


async def test_a_bad_plan_is_refused_by_its_cause(stage):
    for kind, plan in (
        (PlanRefused.NO_NAME, {"name": " "}),
        (PlanRefused.NUMBER_OF_TEAMS, {"teams": [Team("Red")]}),
        (PlanRefused.NUMBER_OF_TEAMS, {"teams": [Team("Red"), Team("red")]}),
        (PlanRefused.TEAMS_MIXED, {"teams": [Team("Red"), Team("Blue", 1)]}),
        (PlanRefused.TEAM_NAME_TOO_LONG, {"teams": [Team("Red"), Team("x" * 25)]}),
        (PlanRefused.BEST_NEEDS_TEAMS, {"best": 2}),
        (RaceRefused.NO_PUZZLES_OF_GAME, {"rules": GAMES["yukon"]}),
    ):
        with refused(kind):
            await posted(stage, **plan)
    for number in range(MOST_PLANNED):
        await posted(stage, str(number))
    with refused(PlanRefused.TOO_MANY_EVENTS):
        await posted(stage)


async def test_a_weekly_event_follows_summer_time_and_outlasts_downtime(stage):
    async with stage.db.write() as tx:
        await zones.choose_for_server(tx, GUILD, "America/New_York")
    first = await posted(stage, start="Friday 20:00", weekly=True)
    await stage.app.races.enter(ANN, first.id)
    stage.clock.advance(10 * DAY)
    await after(stage, 0)
    missed, (following,) = await races.find(stage.db, first.id), await stage.app.planning.planned(GUILD)
    assert (missed.state, missed.missed) == (State.CLOSED, 1) and await owed(stage) == ["event", "event"]
    starts = [f"{datetime.fromtimestamp(each.started_at, UTC):%d %H:%M}" for each in (first, following)]
    assert starts == ["13 01:00", "27 00:00"] and not following.missed


async def test_a_late_start_keeps_the_end(stage):
    event = await posted(stage)
    await after(stage, 25)
    assert (await races.find(stage.db, event.id))[6:8] == (State.RUNNING, stage.clock() + 5 * MINUTE)


@pytest.mark.parametrize("for_good", [False, True])
async def test_calling_off_leaves_no_result(stage, for_good):
    event = await running(stage, ANN, weekly=True)
    await solve(stage, ANN, event)
    await stage.app.planning.call_off(GUILD, event, for_good=for_good)
    with refused(RaceRefused.EVENT_CALLED_OFF):
        await stage.app.arenas.play(ANN, event)
    assert len(await stage.app.planning.planned(GUILD)) == (not for_good)
    assert (await stage.app.arenas.hall_of_fame(GUILD)).events == []


@pytest.mark.parametrize("is_a_change", [False, True])
async def test_now_is_when_it_is_confirmed(stage, is_a_change):
    if is_a_change:
        await posted(stage, minutes=5)
    draft = await stage.app.planning.draft(GUILD, 200, Plan("Friday", "now", 5))
    stage.clock.advance(90)
    event = await stage.app.planning.confirm(GUILD, draft.id)
    assert (event.state, event.deadline) == (State.RUNNING, stage.clock() + 5 * MINUTE)
    assert await owed(stage) == ["event"]


async def test_a_weekly_time_that_was_skipped_once_comes_back(stage):
    async with stage.db.write() as tx:
        await zones.choose_for_server(tx, GUILD, "America/New_York")
    stage.clock.set("2027-03-06 12:00")
    event, starts = await posted(stage, start="Sunday 2:30", weekly=True), []
    for minutes in (10, 15, 20):  # a change of something else keeps its usual time too
        await stage.app.planning.call_off(GUILD, event.id, for_good=False)
        event = await posted(stage, start=None, minutes=minutes)
        starts.append(f"{datetime.fromtimestamp(event.started_at, ZoneInfo('America/New_York')):%d %H:%M}")
    assert starts == ["14 03:30", "21 02:30", "28 02:30"]
