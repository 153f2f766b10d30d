from dataclasses import replace

import pytest

from data.puzzle_bank import PUZZLE_GAMES
from solitaire.cards import CARDS_BY_CODE
from solitaire.games import FORTY_THIEVES, FREECELL, JOSEPHINE
from solitaire.moves import parse_moves
from solitaire.puzzles.goals import EmptyColumns, GetHome
from solitaire.puzzles.ideas import Idea, Reader
from solitaire.puzzles.themes import Theme, shared_themes, tell_idea, theme_name
from tests.solitaire.puzzles.checks import every_try, sample
from tests.support import layout, mostly_long

ACE, TWO = GetHome(CARDS_BY_CODE["AC"]), GetHome(CARDS_BY_CODE["2C"])


def board(*columns, rules=FORTY_THIEVES, **rest):
    return layout(rules, *columns, *["KS KD"] * (rules.columns - len(columns)), **rest)


CASES = [
    (
        board("AC 4H", "KD 5H", home=[0, 0, 0, 0, 4, 0, 0, 0]),
        ACE,
        "1>2 1>f",
        "The 5♥ could have gone home, but it was needed first as a place for the 4♥.",
    ),
    (board("AC 4H", "5H", "5H"), ACE, "1>3 1>f", "The 4♥ had two places, and only the 5♥ in column 3 would do."),
    (
        board("AC 4H", "5H", "AC KH"),
        ACE,
        "1>2 1>f",
        "The A♣ in column 1 was the one to play, although its twin looked at least as near.",
    ),
    (
        board("AC 5H", "2C 4H", "6H", rules=JOSEPHINE),
        TWO,
        "2>1 1>3x2 1>f 2>f",
        "Once the 4♥ was on the 5♥, they could leave together in one move.",
    ),
    (
        board("AC 5H 4H", "", "6H"),
        ACE,
        "1>2 1>3 2>3 1>f",
        "The run had to move a card at a time: the 4♥ stepped off the 5♥, and joined it again.",
    ),
    (
        board("9D 4H", "5H", "KC TD"),
        EmptyColumns(1),
        "1>2 1>3",
        "Column 1 was the one to empty, although another had fewer cards.",
    ),
    (
        board("4H", "KC 5H", "4D 3D", "KC 5D"),
        EmptyColumns(2),
        "1>2 3>1 3>4 1>4",
        "Column 1 had to be emptied, filled and emptied again.",
    ),
    (board("AC KH", "4H", "5H"), ACE, "2>3 1>2 1>f", "Emptying column 2 made the room that you needed."),
    (
        board("AC KH KH", "4H", "5H", "3H"),
        ACE,
        "2>3 4>3 1>2 1>4 1>f",
        "It took two new spaces: column 2 and column 4.",
    ),
    (board("AC 4H", "KC 5H", "6H"), ACE, "2>3 1>3 1>f", "The 5♥ had to move first, to make a place for the 4♥."),
    (board("AC 2H", "KC AH"), ACE, "2>f 1>f 1>f", "Sending the A♥ home let the 2♥ follow, out of the way."),
    (
        board("AC KH", "5S", rules=FREECELL, cells="4H 9C 9D 9S"),
        ACE,
        "c1>2 1>c 1>f",
        "The 4♥ had to leave its cell, to make room for another card.",
    ),
    (board("AC 4H", "5H 8D", "9D"), ACE, "2>3 1>2 1>f", "The 5♥ had to be uncovered, as a place for the 4♥."),
    (board("5H", waste="AC 4H"), ACE, "w>1 w>f", "The way led through the waste, down to the A♣."),
    (board("AC 2C", "3C"), TWO, "1>2 1>f 2>f", "The 2♣ had to step aside before it could go home."),
]


@pytest.mark.parametrize(("start", "goal", "line", "told"), CASES, ids=[case[3][:40] for case in CASES])
def test_an_idea_is_found_and_told(start, goal, line, told):
    assert told in map(str, Reader(start, goal).ideas(parse_moves(line)))


def test_every_idea_has_a_case_and_every_theme_a_name():
    assert len(CASES) == len(Idea) and len({theme_name(theme) for theme in Theme}) == len(Theme)


def test_plain_digging_has_no_idea():
    assert Reader(board("AC 9D 4H", "5H", "TD"), ACE).ideas(parse_moves("1>2 1>3 1>f")) == []


def test_an_idea_that_one_solution_does_without_is_no_theme():
    start = board("AC 4H", "3D", "4D", "KC 5H", "6H")
    by_a_space, by_a_place = parse_moves("2>3 1>2 1>f"), parse_moves("4>5 1>5 1>f")
    assert shared_themes(start, ACE, [by_a_space]) == (Theme.SPACE,)
    assert shared_themes(start, ACE, [by_a_place]) == (Theme.PLACE,)
    assert shared_themes(start, ACE, [by_a_space, by_a_place]) == ()


@pytest.mark.parametrize("rules", mostly_long(PUZZLE_GAMES, default=("freecell",)))
def test_what_is_told_holds_for_every_solution_that_brute_force_finds(rules):
    for puzzle in sample(rules, 4, range(3, 5)):
        solutions = every_try(puzzle)
        assert puzzle.solution in solutions
        for line in solutions:
            assert tell_idea(puzzle) in Reader(puzzle.position, puzzle.goal).ideas(line)
            for theme in puzzle.themes:
                assert tell_idea(replace(puzzle, solution=line, themes=(theme,)))
