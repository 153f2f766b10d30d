"""Where a game's deal comes from."""

import asyncio

from solitaire.games import FORTY_THIEVES
from solitaire.rules import Level
from solitaire.solver.results import Grade
from tests.bot.harness import EASY_LINE


async def test_those_who_wait_for_one_deal_share_its_proof(stage, monkeypatch):
    graded = []

    async def grade(slug, deal, *, urgent=False):
        graded.append(deal)
        await stage.db.fetch("SELECT 1")
        return Grade(Level.NORMAL, EASY_LINE)

    monkeypatch.setattr(stage.app.core.worker, "grade", grade)
    app, thursday = stage.app, stage.clock.today + 1
    await asyncio.gather(*(app.daily_deals.get(thursday, FORTY_THIEVES) for _ in range(3)))
    await asyncio.gather(*(app.deals.ready_secret(FORTY_THIEVES, Level.NORMAL) for _ in range(3)))
    assert len(graded) == 2
