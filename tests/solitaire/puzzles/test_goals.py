import pytest

from solitaire.cards import CARDS_BY_CODE as CARD
from solitaire.engine import play
from solitaire.games import FORTY_THIEVES, FREECELL, JOSEPHINE
from solitaire.moves import parse_moves
from solitaire.puzzles.goals import (
    EmptyColumns,
    Finish,
    GetHome,
    fewest_possible,
    goal_from_json,
    goal_to_json,
    is_reached,
    tell_goal,
)
from tests.support import layout

SEVEN = GetHome(CARD["7C"])


@pytest.mark.parametrize(
    ("goal", "written", "told"),
    [
        (SEVEN, {"home": "7C"}, "Get the 7♣ home in 6 moves"),
        (EmptyColumns(1), {"empty": 1}, "Empty a column in 6 moves"),
        (EmptyColumns(2), {"empty": 2}, "Empty two columns in 6 moves"),
        (EmptyColumns(3), {"empty": 3}, "Empty 3 columns in 6 moves"),
        (Finish(), {"win": True}, "Finish in 6 moves"),
    ],
)
def test_a_goal_is_written_read_and_told(goal, written, told):
    assert (goal_to_json(goal), goal_from_json(written), str(tell_goal(goal, 6))) == (written, goal, told)


@pytest.mark.parametrize("written", [None, {}, {"home": "1C"}, {"empty": 0}, {"empty": True}, {"win": False}])
def test_anything_else_is_no_goal(written):
    with pytest.raises(ValueError, match="a goal is"):
        goal_from_json(written)


def test_a_twin_that_is_home_already_does_not_count():
    start = layout(FORTY_THIEVES, "7C", "8C", home=[7, 6, 0, 0, 0, 0, 0, 0])
    assert not is_reached(SEVEN, start, start)
    assert not is_reached(SEVEN, start, play(start, parse_moves("2>f")))
    assert is_reached(SEVEN, start, play(start, parse_moves("1>f")))


@pytest.mark.parametrize(
    ("rules", "columns", "fewest"),
    [
        (FORTY_THIEVES, ("6C 9H 8H", "7C"), 4),
        (JOSEPHINE, ("6C 9H 8H", "7C"), 3),  # the run leaves as one
        (FORTY_THIEVES, ("6C 7C",), 3),  # the 7 must step aside
        (FORTY_THIEVES, ("7C KH QD", "6C", "7C KS"), 3),  # the nearer twin
        (JOSEPHINE, ("7C 6C 5C",), 3),  # the 5 cannot stay on a card that goes home
    ],
)
def test_the_bound_counts_what_lies_in_the_way(rules, columns, fewest):
    start = layout(rules, *columns, home=[5, 0, 0, 0, 0, 0, 0, 0])
    assert fewest_possible(SEVEN, start, start) == fewest


def test_a_card_in_the_stock_is_out_of_reach():
    start = layout(FORTY_THIEVES, "7C", stock="6C", home=[5, 0, 0, 0, 0, 0, 0, 0])
    assert fewest_possible(SEVEN, start, start) > 104 < fewest_possible(Finish(), start, start)


def test_finishing_needs_every_card():
    start = layout(FREECELL, "KC", "KD", home=[12, 12, 13, 13])
    ends = [play(start, parse_moves(line)) for line in ("", "1>f", "1>f 2>f")]
    assert [fewest_possible(Finish(), start, end) for end in ends] == [2, 1, 0]
    assert [is_reached(Finish(), start, end) for end in ends] == [False, False, True]


def test_a_goal_says_so_when_a_column_that_is_empty_already_counts():
    assert str(tell_goal(EmptyColumns(2), 3, has_space=True)) == "Have 2 columns empty in 3 moves"
