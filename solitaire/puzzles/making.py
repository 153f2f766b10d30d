"""Cutting puzzles from a game that the solver has won. The same deal gives the same puzzles."""

import random
import secrets
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate

from solitaire.cards import Card, Suit
from solitaire.dealing import Deal, seeded_deal
from solitaire.engine import play
from solitaire.moves import Move, spell_moves
from solitaire.position import Position
from solitaire.puzzles.goals import EmptyColumns, GetHome, Goal
from solitaire.puzzles.judging import LENGTHS, Finding, Trial, reads_well
from solitaire.puzzles.packed import pack
from solitaire.puzzles.puzzle import Puzzle, puzzle_id
from solitaire.rules import Rules
from solitaire.solver import solving
from solitaire.solver.lines import shortened
from solitaire.steps import steps

APART = 12  # moves of the game between two of its puzzles
_SOLVER_POSITIONS = 20_000
_DEEP_SHARE = 0.25  # of games, which are searched for more detours at several times the cost

_Goals = Callable[[Position, int], Iterator[Goal]]  # that could be reached in so many moves


def fresh_puzzles(rules: Rules, lengths: range | None = None) -> list[Puzzle]:
    """From a new secret deal."""
    return make_puzzles(rules, seeded_deal(rules, secrets.token_bytes(32)), lengths)


def make_puzzles(rules: Rules, deal: Deal, lengths: range | None = None) -> list[Puzzle]:
    """A few puzzles that have little in common, or none if the deal is not quickly won."""
    start = deal.start(rules)
    wanted = set(LENGTHS).intersection(LENGTHS if lengths is None else lengths)
    if not wanted or not (line := winning_line(start)):
        return []
    game = _Game(deal, start, shortened(start, line))
    if lengths is None:  # the scarce kinds choose first
        game.cut(_cards_to_get_home, [{3}, {4}], effort=1500)
        game.cut(_columns_to_empty, [wanted], effort=1000)
        game.cut(_cards_to_get_home, [{5}, {6}, {7, 8}, {9, 10, 11, 12}], effort=4500)
    else:
        game.cut(_columns_to_empty, [wanted], effort=1000)
        game.cut(_cards_to_get_home, [wanted], effort=12_000)
    return game.made


def winning_line(position: Position) -> tuple[Move, ...]:
    """Replayed by the engine, or empty. The search is as short as the one that proves a graded deal."""
    line = solving.search(position, _SOLVER_POSITIONS, lambda spent: True, _SOLVER_POSITIONS).moves
    return line if play(position, line).won else ()


class _Game:
    def __init__(self, deal: Deal, start: Position, line: tuple[Move, ...]) -> None:
        self._deal, self._line = deal, line
        positions = accumulate(line, lambda position, move: play(position, (move,)), initial=start)
        self._moments = [(at, position) for at, position in enumerate(positions) if reads_well(position)]
        chooser = random.Random(spell_moves(line))
        chooser.shuffle(self._moments)
        self._most_detours = 5 if chooser.random() < _DEEP_SHARE else 2
        self.made: list[Puzzle] = []

    def cut(self, goals: _Goals, bands: Sequence[set[int]], effort: int) -> None:
        """Make a puzzle for each band of lengths, as far as an effort of so many searched positions goes."""
        wanted = set[int]().union(*bands)
        for at, position in self._moments:
            if any(abs(at - len(other.lead_in)) < APART for other in self.made):
                continue
            if effort <= 0 or not wanted:
                return
            candidates = list(goals(position, max(wanted)))
            piles = pack(position) if candidates else ()
            for goal in candidates:
                if any(other.goal == goal for other in self.made):
                    continue
                trial = Trial(position, piles, goal)
                found = trial.judge(wanted, self._most_detours)
                effort -= 1 + trial.search.positions
                if found and self._keep(at, position, goal, found):
                    wanted -= next(band for band in bands if len(found.solution) in band)
                    break

    def _keep(self, at: int, position: Position, goal: Goal, found: Finding) -> bool:
        ours = _moved(position, found.solution)
        for other in self.made:
            theirs = _moved(other.position, other.solution)
            if 2 * len(ours & theirs) >= min(len(ours), len(theirs)):
                return False
        if not winning_line(play(position, found.solution)):
            return False
        rules, lead_in = position.rules, self._line[:at]
        self.made.append(Puzzle(puzzle_id(rules, self._deal, lead_in, goal), rules, self._deal, lead_in, goal, *found))
        return True


def _moved(position: Position, line: Sequence[Move]) -> set[Card]:
    return {step.cards[0] for step in steps(position, line)}


def _columns_to_empty(position: Position, moves: int) -> Iterator[Goal]:
    if () not in position.columns:  # or "empty two columns" could be read as two more
        yield from map(EmptyColumns, (1, 2, 3))


def _cards_to_get_home(position: Position, moves: int) -> Iterator[Goal]:
    """Few enough cards must go home before one that most of the moves do not."""
    in_sight = set[Card | None](position.waste).union(position.cells, *position.columns)
    for suit in Suit:
        tops = position.foundations_of(suit)
        for rank in sorted({top + ahead for top in tops for ahead in range(1, (moves + 1) // 2)}):
            if (card := Card(rank, suit)) in in_sight:
                yield GetHome(card)
