"""A review says "lost" only with proof, and "at" only when it knows the move."""

import re

import pytest

from bot.core.actor import Actor
from bot.features.review.hindsight import HindsightView
from bot.features.review.screens import hindsight_screen, summary_screen
from bot.features.review.service import Mistake, Review
from bot.features.review.words import name_better, tell_shares
from bot.game.requests import DrawCards, Ref
from solitaire.games import FORTY_THIEVES
from solitaire.moves import DRAW
from solitaire.position import visible
from solitaire.solver.results import Hindsight
from solitaire.solver.review.findings import Findings, Gap, Kind, Slip
from tests.bot.harness import EASY, EASY_LINE

ANN = Actor(1, "ann")


@pytest.mark.parametrize(
    ("last_winnable", "likely", "lost_at", "expected"),
    [
        (0, None, 1, "lost at move 1"),
        (0, None, 3, "lost by move 3**, so it slipped somewhere between"),
        (0, None, None, "You played a draw from the stock instead. No win was found after your move"),
        (0, 1, None, "You played a draw from the stock instead. Your move **probably lost the game**"),
        (0, 2, None, "**probably lost by move 2**"),
        (0, 2, 3, "**probably lost by move 2**, though that is not proved. By move 3 it was lost for certain."),
        (None, None, None, "No win was found, even from the deal"),
        (None, 2, None, "even from the deal. It was **probably lost by move 2**"),
        (None, 0, None, "probably could never be won"),
        (None, None, 0, "This deal could never be won"),
    ],
)
async def test_the_findings(stage, last_winnable, likely, lost_at, expected):
    game = await stage.deal_to(ANN, autoplay=False)
    view = (await stage.app.play.act(ANN, Ref(game.id), DrawCards(3))).view
    position, line = (None, ()) if last_winnable is None else (visible(EASY.start(FORTY_THIEVES)), EASY_LINE)
    found = HindsightView(view, Hindsight(last_winnable, lost_at, line, likely), [0] * 4, position, position and DRAW)
    text = hindsight_screen(found).text
    assert expected in text and ("lost" in text.replace("probably lost", "")) == bool(lost_at)
    assert ("probably" in text) == ("not proved" in text) == (likely is not None)
    assert ("instead of" in text) == (lost_at == 1)


@pytest.mark.parametrize(
    ("chances", "losses", "expected"),
    [
        ((0.5, 0.5, 0.5, 0), (), "began at 50%.\nNo move was found that threw any of your chance away."),
        (
            (0.58, 0.9, 0.8, 0.1),
            (0.29, 0.81, 0.008),
            "began at 58%.\nLucky cards raised it as high as 90%.\n2 mistakes threw away 95% of the chance that the "
            "cards gave you.\n1 slip, too small to list, threw away another 1%.\nAfter your last move it was 10%.",
        ),
        (
            (0.1, 0.1, 0.1, 0),
            (0.01, 0.01, 0.01),
            "began at 10%.\n3 slips, too small to list, threw away 27% of the chance that the cards gave you.",
        ),
    ],
)
async def test_the_summary_accounts_for_every_slip_within_the_whole(stage, chances, losses, expected):
    view = await stage.app.play.look(ANN, (await stage.deal_to(ANN, autoplay=False)).id)
    slips = tuple(Slip(move, (), loss, "", Kind.CELL) for move, loss in enumerate(losses))
    assert tell_shares(Review(view, Findings(chances, slips), [])) == f"Your chance of winning {expected}"


def test_a_line_too_long_for_a_message_says_how_much_is_left():
    told = name_better(Mistake(Slip(0, EASY_LINE, 1, "", Kind.CELL), EASY.start(FORTY_THIEVES), EASY_LINE[0], 1))
    named, left = re.fullmatch(r"(.*) and (\d+) more moves", told).groups()
    counts = [int(name.split()[0]) if name.endswith("draws") else 1 for name in named.split(", ")]
    assert len(told) < 1000 and sum(counts) + int(left) == len(EASY_LINE)


@pytest.mark.parametrize(
    ("lost_at", "expected"), [(9, "your play had lost it by move 9. The search could not"), (None, "none is ruled out")]
)
async def test_a_loss_that_no_one_move_is_blamed_for_is_not_passed_over(stage, lost_at, expected):
    view = await stage.app.play.look(ANN, (await stage.deal_to(ANN, autoplay=False)).id)
    text = summary_screen(Review(view, Findings((1, 1, 0), (), Gap(4, lost_at)), [])).text
    assert "could still be won before move 5" in text and expected in text and "No m" not in text
