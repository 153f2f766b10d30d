import json
from itertools import combinations

import pytest

from data.puzzle_bank import PUZZLE_GAMES
from solitaire.dealing import numbered_deal
from solitaire.engine import play
from solitaire.games import FREECELL
from solitaire.puzzles import making
from solitaire.puzzles.making import APART, make_puzzles
from solitaire.puzzles.puzzle import Puzzle
from solitaire.solver.solving import solve
from tests.solitaire.puzzles.checks import check_promises, distance
from tests.support import mostly_long

pytestmark = pytest.mark.usefixtures("compiled")


def first_made(rules, lengths=None):
    """From deals that the bank does not use."""
    deals = (numbered_deal(rules, number) for number in range(10**6, 10**6 + 50))
    return next(made for deal in deals if (made := make_puzzles(rules, deal, lengths)))


@pytest.mark.parametrize("rules", mostly_long(PUZZLE_GAMES, default=("freecell",)))
def test_new_puzzles_keep_their_promises(rules):
    made = first_made(rules)
    for puzzle in made:
        check_promises(puzzle)
        assert distance(puzzle.position, puzzle.goal, min(4, len(puzzle.solution) - 1)) is None
        assert solve(play(puzzle.position, puzzle.solution), 200_000).moves
        assert Puzzle.from_json(json.loads(json.dumps(puzzle.to_json()))) == puzzle
    assert all(abs(len(one.lead_in) - len(other.lead_in)) >= APART for one, other in combinations(made, 2))


def test_lengths_can_be_asked_for():
    assert {len(puzzle.solution) for puzzle in first_made(FREECELL, range(4, 5))} == {4}
    assert make_puzzles(FREECELL, numbered_deal(FREECELL, 1), range(20, 30)) == []


def test_a_puzzle_is_dropped_unless_a_win_is_found_after_it(monkeypatch):
    puzzle = first_made(FREECELL, range(3, 4))[0]
    after, real = play(puzzle.position, puzzle.solution), making.winning_line
    monkeypatch.setattr(making, "winning_line", lambda position: () if position == after else real(position))
    assert puzzle not in make_puzzles(FREECELL, puzzle.deal, range(3, 4))
