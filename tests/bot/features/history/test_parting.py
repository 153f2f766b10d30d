"""Where two lines part."""

import pytest

from bot.features.history.parting import find_parting
from solitaire.games import FORTY_THIEVES
from solitaire.moves import parse_moves
from tests.bot.harness import EASY


@pytest.mark.parametrize(
    ("mine", "theirs", "expected"),
    [
        ("1>f d", "1>f d", None),
        ("1>f d", "1>f 1>f", (1, "d", 1, "1>f")),
        ("1>f", "1>f d", (1, None, 1, "d")),
        ("1>f d 1>f", "1>f", (1, "d", 1, None)),
        ("1>f d d", "d 1>f 1>f", (2, "d", 2, "1>f")),  # the same moves in another order are no parting
        ("1>f d", "d 1>f", (0, "1>f", 0, "d")),  # unless there is no other
        ("1>f 1>f 1>f 1>f 2>1 1>f d", "1>f 1>f 1>f 1>f 2>f 2>f", (6, "d", 5, "2>f")),
    ],
)
def test_lines_part_where_they_last_met(mine, theirs, expected):
    parting = find_parting(EASY.start(FORTY_THIEVES), parse_moves(mine), parse_moves(theirs))
    found = parting and tuple(part for each in parting for part in (each.moves, each.step and str(each.step.move)))
    assert found == expected
