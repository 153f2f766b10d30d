"""Who is offered the lessons, on each database."""

import json

from bot.core.actor import Actor
from bot.game.requests import DrawCards, Pick, Ref
from solitaire.games import EIGHT_OFF, KLONDIKE
from solitaire.rules import Level

ANN = Actor(1, "ann")


async def test_whoever_has_moved_in_a_ranked_game_is_not_asked(stage, clock):
    app = stage.app
    await stage.set_daily()
    daily = await app.dailies.open(ANN)
    assert await app.lessons.offer(daily) and await app.lessons.is_first_sight(daily)
    await app.play.act(ANN, Ref(daily.row.id), DrawCards())
    clock.advance(86400)
    await stage.set_daily()
    daily = await app.dailies.open(ANN)
    assert not await app.lessons.offer(daily) and not await app.lessons.is_first_sight(daily)
    assert not await app.lessons.offer((await app.casual.start(ANN, KLONDIKE, Level.RANDOM)).view)


async def test_a_won_lesson_is_not_set_again_and_is_exported(stage):
    app = stage.app
    lesson = await app.lessons.begin(ANN)
    assert (await app.lessons.begin(ANN)).row.id == lesson.row.id
    for move in (await stage.game_of(ANN)).setup.solution:
        await app.play.act(ANN, Ref(lesson.row.id), Pick(move))
    assert (await app.lessons.begin(ANN)).terms.context.course.steps[0] == "by-suit"
    exported = json.loads((await app.exports.of_player(ANN.id))[0].content)
    assert exported["lessons"] == [{"step": "home"}] and len(exported["games"]) == 2


async def test_an_easy_game_is_taught_by_its_easy_rules(stage):
    await stage.app.casual.start(ANN, EIGHT_OFF, Level.EASY)
    lesson = await stage.app.lessons.begin(ANN, EIGHT_OFF)
    assert lesson.row.rules == EIGHT_OFF.easy and "spaces" in lesson.terms.context.course.steps
