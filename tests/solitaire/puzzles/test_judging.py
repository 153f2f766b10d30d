from dataclasses import replace
from itertools import pairwise

import pytest

from data.puzzle_bank import PUZZLE_GAMES
from solitaire.cards import CARDS_BY_CODE, parse_cards
from solitaire.games import FORTY_THIEVES, FREECELL
from solitaire.moves import parse_moves
from solitaire.puzzles import judging, players
from solitaire.puzzles.goals import GetHome
from solitaire.puzzles.judging import LENGTHS, Trial, reads_well
from solitaire.puzzles.packed import pack
from solitaire.puzzles.rating import HIGHEST, LEVELS, LOWEST, rating_for
from solitaire.puzzles.search import Search
from solitaire.puzzles.solutions import all_solutions
from solitaire.puzzles.themes import Theme
from solitaire.rules import GRADED_LEVELS, Level
from tests.solitaire.puzzles.checks import every_try, moves, sample, taps
from tests.support import layout, mostly_long

ACE = GetHome(CARDS_BY_CODE["AC"])
# The King needs a space. The Ace of spades is a green button that leads nowhere, and the diamonds are blue ones.
COLUMNS = ("AC KH", "4H", "KS 5H", "KS AS", "QS 9D", "QS 8D", "JS 7D", "JS 6D", "9S 5D", "9S 4D")


def judged(*columns, lengths=LENGTHS, **rest):
    start = layout(FORTY_THIEVES, *columns, **rest)
    return Trial(start, pack(start), ACE).judge(lengths, 5)


def test_a_puzzle_with_an_idea_passes():
    found = judged(*COLUMNS)
    assert (found.solution, found.themes) == (parse_moves("2>3 1>2 1>f"), (Theme.SPACE,))
    assert found.rating in LEVELS[Level.EASY]
    assert judged(*COLUMNS, lengths=range(4, 13)) is None


def test_one_that_green_then_blue_can_solve_does_not(monkeypatch):
    monkeypatch.setattr(judging, "LUCKIEST", 1)
    assert judged(*COLUMNS[:3], *["KS KD"] * 7) is None
    assert judged(*COLUMNS[:4], *["KS KD"] * 6)


def test_one_that_luck_can_solve_does_not():
    assert judged(*COLUMNS[:4], *["KS KD"] * 6) is None


def test_one_with_any_solution_that_mostly_goes_home_does_not(monkeypatch):
    for policy in ("greedy", "any_move", "any_pile", "any_tap"):
        monkeypatch.setattr(players, policy, lambda fork: {})
    before, after = ("KC KH", *COLUMNS[1:3]), COLUMNS[4:]
    assert judged(*before, "KS AS", *after, waste="AC KH")
    assert judged(*before, "AS", *after, waste="AC KH") is None


def test_one_that_plain_digging_solves_does_not(monkeypatch):
    start = layout(FREECELL, "AC 2C 9H 9D", "KC AS", *["KS KD"] * 6, cells="KH")

    def judge():
        return Trial(start, pack(start), GetHome(CARDS_BY_CODE["2C"])).judge(LENGTHS, 5)

    assert judge() is None
    monkeypatch.setattr(judging, "_PLAINEST", 1)
    assert judge()


def test_a_long_waste_may_be_looked_at_but_not_dug_in():
    columns, long = ("KC KH", *COLUMNS[1:]), "KD " * 17
    assert judged(*columns, waste="AC KH").themes == (Theme.SPACE, Theme.WASTE)
    assert judged(*columns, waste=f"{long} AC KH") is None
    assert judged(*COLUMNS, waste=f"{long} KH KH")


def test_a_crowded_board_does_not_read_well():
    start = layout(FORTY_THIEVES, *COLUMNS)
    assert reads_well(start) and not reads_well(replace(start, waste=parse_cards("KD " * 36)))
    assert not reads_well(layout(FORTY_THIEVES, "KD " * 12, *COLUMNS[1:]))


@pytest.mark.parametrize("rules", mostly_long(PUZZLE_GAMES, default=("freecell",)))
def test_the_chances_of_luck_are_those_of_trying_every_line(rules):
    for puzzle in sample(rules, 3, range(3, 5)):
        root = all_solutions(Search(puzzle.position, puzzle.goal), puzzle.position, len(puzzle.solution), 1000)
        assert set(root.lines()) == every_try(puzzle).keys()
        for policy, options in ((players.any_move, moves), (players.any_tap, taps)):
            chance = float(sum(every_try(puzzle, options).values()))
            assert players.chance(root, policy) == pytest.approx(chance) and chance <= 0.0101


def test_ratings_rise_with_difficulty_and_each_has_one_level():
    ratings = [rating_for(bits / 4) for bits in range(200)]
    assert (ratings[0], ratings[-1]) == (LOWEST, HIGHEST) and all(low <= high for low, high in pairwise(ratings))
    assert [rating for level in GRADED_LEVELS for rating in LEVELS[level]] == list(LEVELS[Level.RANDOM])
