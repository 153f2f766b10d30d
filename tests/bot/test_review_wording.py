"""A review says "lost" only with proof, and "at" only when it knows the move."""

import pytest

from bot.services.coach import Reviewed
from bot.services.play import Ref
from bot.services.players import Actor
from bot.views.review import review_screen
from solitaire.solver.results import Review
from tests.bot.harness import EASY_LINE

ANN = Actor(1, "ann")


@pytest.mark.parametrize(
    ("last_winnable", "lost_at", "expected"),
    [
        (0, 1, "lost at move 1"),
        (0, 3, "lost by move 3**, so it slipped somewhere between"),
        (0, None, "No win was found after that"),
        (None, None, "No win was found, even from the deal"),
        (None, 0, "could never be won"),
    ],
)
async def test_the_findings(stage, last_winnable, lost_at, expected):
    game = await stage.deal_to(ANN, autoplay=False)
    table = (await stage.services.play.act(ANN, Ref(game.id), lambda draft: draft.draw(3))).table
    position, line = (None, ()) if last_winnable is None else (table.game.start, EASY_LINE)
    text = review_screen(Reviewed(table, Review(last_winnable, lost_at, line), [0] * 4, position)).text
    assert expected in text and ("lost" in text) == bool(lost_at)
    assert ("instead of" in text) == (lost_at == 1)
