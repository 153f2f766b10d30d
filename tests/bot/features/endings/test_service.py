"""Storing and offering turning points, on each database."""

import pytest

from bot.clock import DAY
from bot.features.endings import service
from bot.game.requests import Ref, Typed
from data.tables import turning_points
from data.tables.turning_points import Turn, TurningPoint
from tests.bot.steps import ANN, attempt


@pytest.mark.usefixtures("solver")
async def test_an_unfinished_daily_is_offered_once_and_judged_afresh_when_played_on(stage, monkeypatch):
    monkeypatch.setattr(service, "OFFER_PATIENCE", 120)
    endings, game_id = stage.app.endings, (await attempt(stage, ANN, 3)).view.row.id
    stage.clock.advance(DAY)
    await stage.set_daily()
    today = await stage.app.dailies.open(ANN)
    ending, is_yesterdays = await endings.offer(ANN, today)
    assert is_yesterdays and ending.point[:2] == (Turn.HIDDEN_WIN, ending.view.moves)
    assert await endings.offer(ANN, today) is None and (await endings.of(ANN, game_id)).point == ending.point
    await stage.app.play.act(ANN, Ref(game_id), Typed("d"))
    assert (await endings.of(ANN, game_id)).point is None


async def test_nothing_is_stored_for_a_game_that_was_deleted_meanwhile(stage):
    async with stage.db.write() as tx:
        await turning_points.save(tx, 5, 1, TurningPoint(Turn.NO_WIN))
        assert not await turning_points.note_offered(tx, 5)
    assert await turning_points.find(stage.db, 5, 1) is None
