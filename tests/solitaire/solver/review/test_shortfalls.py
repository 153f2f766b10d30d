"""Why a try falls short of the coach's plan."""

import pytest

from solitaire.games import FORTY_THIEVES
from solitaire.moves import parse_move, parse_moves
from solitaire.position import visible
from solitaire.solver.review.shortfalls import shortfall
from tests.support import layout

BOARD = visible(layout(FORTY_THIEVES, "KD 7C", "8C", "KS 4H", "5H", *["KH"] * 5, stock="2D 3D", waste="9S"))


@pytest.mark.parametrize(
    ("tried", "plan", "why"),
    [
        ("3>4", "1>2 3>4 d", None),
        ("d", "1>2 d", "this drew while the 7♣ still had a move to make"),
        ("w>10", "1>2 1>10 d", "this filled your last space"),
    ],
)
def test_a_try_is_told_what_it_stops(tried, plan, why):
    found = shortfall(BOARD, parse_move(tried), parse_moves(plan))
    assert (found and str(found)) == why
