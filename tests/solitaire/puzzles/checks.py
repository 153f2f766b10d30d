"""What a puzzle promises, checked over the engine alone: nothing here uses the puzzles' own search or bounds."""

import random
from fractions import Fraction

from data.puzzle_bank import entries, find
from solitaire.assists.tap import tap
from solitaire.engine import apply, legal_moves, play, sources
from solitaire.moves import DRAW, FREE_CELL, HOME, WASTE, Move
from solitaire.puzzles.goals import is_reached
from solitaire.puzzles.judging import WASTE_IN_SIGHT
from solitaire.puzzles.puzzle import puzzle_id
from solitaire.puzzles.themes import tell_idea


def sample(rules, count, lengths=range(3, 13)):
    fitting = [entry.id for entry in entries() if entry.slug == rules.slug and entry.length in lengths]
    return [find(name) for name in random.Random(1).sample(fitting, count)]


def moves(position):
    return [move for move in legal_moves(position) if move != DRAW]


def taps(position):
    return [move for pile in sources(position) if isinstance(move := tap(position, pile), Move)]


def brightest_taps(position):
    green = [move for move in taps(position) if move.target == HOME]
    parks = (HOME, FREE_CELL)
    blue = [move for move in taps(position) if move.target not in parks and position.columns[move.target.number - 1]]
    return green or blue or taps(position)


def distance(start, goal, within, options=moves):
    """Breadth first. None beyond `within`."""
    seen, layer = set(), [start]
    for depth in range(within + 1):
        if any(is_reached(goal, start, position) for position in layer):
            return depth
        later = (apply(position, move) for position in layer for move in options(position)) if depth < within else ()
        fresh = []
        for position in later:
            columns = sorted(zip(position.columns, position.face_down, strict=True))
            key = (*columns, *sorted(filter(None, position.cells)), len(position.waste))
            if key not in seen:
                seen.add(key)
                fresh.append(position)
        layer = fresh
    return None


def every_try(puzzle, options=moves):
    """Each line that solves it, with the chance that uniform choices among the options play it."""

    def onward(position, line, chance):
        if len(line) < len(puzzle.solution):
            for move in (offered := options(position)):
                yield from onward(apply(position, move), (*line, move), chance / len(offered))
        elif is_reached(puzzle.goal, puzzle.position, position):
            yield line, chance

    return dict(onward(puzzle.position, (), Fraction(1)))


def check_promises(puzzle):
    """All but the least length, luck and the win."""
    start, solution = puzzle.position, puzzle.solution
    assert puzzle.id == puzzle_id(puzzle.rules, puzzle.deal, puzzle.lead_in, puzzle.goal)
    assert DRAW not in solution and not any(start.face_down)
    assert not is_reached(puzzle.goal, start, start) and is_reached(puzzle.goal, start, play(start, solution))
    assert 2 * sum(move.target == HOME for move in solution) < len(solution)
    assert sum(move.source == WASTE for move in solution) <= WASTE_IN_SIGHT
    assert distance(start, puzzle.goal, len(solution), brightest_taps) is None
    assert str(tell_idea(puzzle)).endswith(".")
