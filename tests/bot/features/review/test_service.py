"""What a review costs."""

import pytest

from bot.features.review.hindsight import ReviewRefused
from solitaire.dealing import numbered_deal
from solitaire.games import BAKERS_GAME
from tests.bot.steps import ANN, refused, send


@pytest.mark.usefixtures("solver")
async def test_a_review_is_withheld_if_it_could_not_be_charged_for(stage, monkeypatch):
    game_id = (await stage.deal_to(ANN, autoplay=False)).id
    hindsight = stage.app.core.worker.hindsight

    async def after_a_move(*arguments):
        await send(stage, ANN, "1f")
        return await hindsight(*arguments)

    with monkeypatch.context() as patch, refused(ReviewRefused.CHANGED_DURING_REVIEW):
        patch.setattr(stage.app.core.worker, "hindsight", after_a_move)
        await stage.app.reviews.hindsights.of(ANN, game_id)
    hopeless = await stage.deal_to(ANN, numbered_deal(BAKERS_GAME, 18), BAKERS_GAME)
    with refused(ReviewRefused.NO_WIN_FOUND):
        await stage.app.lines.look(ANN, f"win.{hopeless.id}")
