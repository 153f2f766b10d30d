"""What a review costs."""

import asyncio

import pytest

from bot.features.review.hindsight import ReviewRefused
from solitaire.dealing import numbered_deal
from solitaire.games import BAKERS_GAME
from tests.bot.steps import ANN, refused, send


@pytest.mark.usefixtures("solver")
async def test_a_review_is_withheld_if_it_could_not_be_charged_for(stage):
    game_id = (await stage.deal_to(ANN, autoplay=False)).id
    reviewing = asyncio.create_task(stage.app.reviews.hindsights.of(ANN, game_id))
    while not stage.app.core.worker.queued:
        await asyncio.sleep(0)
    await send(stage, ANN, "1f")  # the worker is still starting
    with refused(ReviewRefused.CHANGED_DURING_REVIEW):
        await reviewing
    hopeless = await stage.deal_to(ANN, numbered_deal(BAKERS_GAME, 18), BAKERS_GAME)
    with refused(ReviewRefused.NO_WIN_FOUND):
        await stage.app.lines.look(ANN, f"win.{hopeless.id}")
