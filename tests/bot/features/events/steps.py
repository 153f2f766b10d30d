"""Events for tests, and the ways in which a player gets through their puzzles."""

from bot.clock import MINUTE
from bot.features.events.planning import Plan
from tests.bot.harness import Jobs, typed
from tests.bot.puzzling import failing_line
from tests.bot.steps import GUILD, send


async def posted(stage, name="Friday", start="in 10 minutes", **plan):
    planning = stage.app.planning
    return await planning.confirm(GUILD, (await planning.draft(GUILD, 200, Plan(name, start, **plan))).id)


async def after(stage, minutes):
    stage.clock.advance(minutes * MINUTE)
    await stage.run(Jobs.END_RACES, Jobs.TELL_SCORES)


async def running(stage, *players, minutes=5, **plan):
    event = await posted(stage, minutes=minutes, **plan)
    for each in players:
        await stage.app.races.enter(each, event.id)
    await after(stage, 10)
    return event.id


async def solution(stage, player):
    return typed((await stage.game_of(player)).setup.solution)


async def miss(stage, player):
    return typed(failing_line((await stage.game_of(player)).setup))


async def solve(stage, actor, race_id, times=1, **joining):
    for _ in range(times):
        await stage.app.arenas.play(actor, race_id, **joining)
        outcome = await send(stage, actor, await solution(stage, actor))
    return outcome


async def placed(stage, race_id):
    return [(place, racer.name, racer.points) for place, racer in (await stage.app.races.get(race_id)).placed]
