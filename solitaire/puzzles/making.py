"""Cutting puzzles from a game that the solver has won. The same deal always gives the same puzzles."""

import random
import secrets
from collections.abc import Iterator, Sequence
from itertools import accumulate

from solitaire.cards import Card
from solitaire.dealing import Deal, seeded_deal
from solitaire.engine import play
from solitaire.moves import Move, spell_moves
from solitaire.position import Position
from solitaire.puzzles.goals import EmptyColumns, GetHome, Goal
from solitaire.puzzles.judging import LENGTHS, Trial, reads_well
from solitaire.puzzles.packed import pack
from solitaire.puzzles.puzzle import Puzzle, puzzle_id
from solitaire.rules import Rules
from solitaire.solver import solving
from solitaire.solver.lines import shortened
from solitaire.steps import steps

# A deal gives one puzzle at most for each of these.
BANDS = (range(3, 5), range(9, 13), range(7, 9), range(5, 7), range(3, 6))
APART = 12  # moves of the game between two of its puzzles
_SOLVER_POSITIONS = 8000
_EFFORT = 2500  # positions searched for one band, where setting up a search counts as a few
_SETTING_UP = 3


def fresh_puzzles(rules: Rules, lengths: range | None = None) -> list[Puzzle]:
    """From a new secret deal."""
    return make_puzzles(rules, seeded_deal(rules, secrets.token_bytes(32)), lengths)


def make_puzzles(rules: Rules, deal: Deal, lengths: range | None = None) -> list[Puzzle]:
    """A few puzzles that have nothing in common, or none if the deal is not quickly won."""
    start = deal.start(rules)
    if not (line := _winning_line(start)):
        return []
    line = shortened(start, line)
    positions = list(accumulate(line, lambda position, move: play(position, (move,)), initial=start))
    order = [at for at, position in enumerate(positions) if reads_well(position)]
    chooser = random.Random(spell_moves(line))
    made: list[Puzzle] = []
    for band in BANDS if lengths is None else (lengths, lengths):
        if wanted := range(max(band.start, LENGTHS.start), min(band.stop, LENGTHS.stop)):
            chooser.shuffle(order)
            made += _cut(deal, line, [(at, positions[at]) for at in order], wanted, made)
    return made


def _cut(
    deal: Deal, line: tuple[Move, ...], moments: Sequence[tuple[int, Position]], lengths: range, made: Sequence[Puzzle]
) -> list[Puzzle]:
    """The first puzzle of such a length, if the effort finds one."""
    spent, taken = 0, {other.goal for other in made if isinstance(other.goal, GetHome)}
    for at, position in moments:
        if any(abs(at - len(other.lead_in)) < APART for other in made):
            continue
        piles = pack(position)
        for goal in _goals(position, lengths[-1]):
            if goal in taken:
                continue
            trial = Trial(position, piles, goal)
            found = trial.judge(lengths)
            if (
                found
                and not any(_are_alike(position, found.solution, other) for other in made)
                and _winning_line(play(position, found.solution))
            ):
                name = puzzle_id(position.rules, deal, line[:at], goal)
                return [Puzzle(name, position.rules, deal, line[:at], goal, *found)]
            if (spent := spent + _SETTING_UP + trial.search.positions) > _EFFORT:
                return []
    return []


def _goals(position: Position, longest: int) -> Iterator[Goal]:
    """Never `Finish`: with so few cards left, most moves go home."""
    if () not in position.columns:  # or "empty two columns" could be read as two more
        yield from map(EmptyColumns, (2, 1))
    in_sight = {*position.cells, *position.waste, *(card for cards in position.columns for card in cards)}
    for card in sorted(filter(None, in_sight)):
        behind = [top for top in position.foundations_of(card.suit) if top < card.rank]
        if 2 * (card.rank - max(behind)) < longest:
            yield GetHome(card)


def _moved(position: Position, line: Sequence[Move]) -> set[Card]:
    return {step.cards[0] for step in steps(position, line)}


def _are_alike(position: Position, solution: Sequence[Move], other: Puzzle) -> bool:
    ours, theirs = _moved(position, solution), _moved(other.position, other.solution)
    return 2 * len(ours & theirs) >= min(len(ours), len(theirs))


def _winning_line(position: Position) -> tuple[Move, ...]:
    """Replayed by the engine. `thieves solve` begins with much the same search, and goes on for longer."""
    line = solving.search(position, _SOLVER_POSITIONS, lambda spent: True, _SOLVER_POSITIONS).moves
    return line if play(position, line).won else ()
