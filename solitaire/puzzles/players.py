"""How players without the idea fare. Each chance is exact: a sum over every solution, with nothing sampled."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from solitaire.assists.tap import tap
from solitaire.engine import legal_moves
from solitaire.moves import DRAW, FREE_CELL, HOME, Move
from solitaire.position import Position, Visible
from solitaire.puzzles.packed import Piles, Tops
from solitaire.puzzles.search import Search
from solitaire.puzzles.solutions import Fork, every_shift

Policy = Callable[[Fork], Mapping[Move, float]]  # how likely each move is, in proportion


class Colour(IntEnum):
    """Of the button that plays a move."""

    GREEN = 0
    BLUE = 1
    GREY = 2


def colour(position: Position, move: Move) -> Colour:
    if move.target == HOME:
        return Colour.GREEN
    return Colour.BLUE if move.target != FREE_CELL and position.columns[move.target.number - 1] else Colour.GREY


def chance(root: Fork, policy: Policy) -> float:
    @cache
    def onward(fork: Fork) -> float:
        if not fork.left:
            return 1.0
        weights = policy(fork)
        right = sum(weights[move] * onward(later) for move, later in fork.ways.items() if weights.get(move))
        return right and right / sum(weights.values())

    return onward(root)


def any_move(fork: Fork) -> dict[Move, float]:
    return {move: 1 for move in legal_moves(fork.position) if move != DRAW}


def any_tap(fork: Fork) -> dict[Move, float]:
    taps = (tap(Visible(fork.position), pile) for pile in {move.source for move in any_move(fork)})
    return {move: 1 for move in taps if isinstance(move, Move)}


def any_pile(fork: Fork) -> dict[Move, float]:
    """A pile at random, and then one of its places."""
    moves = any_move(fork)
    places = Counter(move.source for move in moves)
    return {move: 1 / places[move.source] for move in moves}


def greedy(fork: Fork) -> dict[Move, float]:
    """Any green move, else any blue one, else any at all."""
    return _brightest(fork.position, any_move(fork))


def digger(search: Search) -> Policy:
    """Greedy too, but only among the moves that dig towards the goal. What this solves is mere bookkeeping."""

    def weights(fork: Fork) -> dict[Move, float]:
        tops = fork.position.foundations
        ways = search.hopeful(fork.piles, tops, search.bound.fewest(fork.piles, tops))
        return _brightest(fork.position, [search.mover.move(shift) for shift, _, _ in ways])

    return weights


def _brightest(position: Position, moves: Iterable[Move]) -> dict[Move, float]:
    colours = {move: colour(position, move) for move in moves}
    best = min(colours.values(), default=None)
    return {move: 1 for move, shade in colours.items() if shade is best}


class Player(NamedTuple):
    """One who likes green and blue buttons, and who looks only a little way ahead."""

    focus: float  # how many times likelier a move is if it digs towards the goal
    foresight: int  # shuns a move that leaves too few moves, by a plain count, within so many
    sight: int  # sees the whole solution when no more moves than this are left


PANEL = (Player(2, 0, 1), Player(8, 0, 1), Player(8, 0, 2), Player(6, 1, 2), Player(4, 2, 3), Player(3, 3, 4))
_APPEAL = {Colour.GREEN: 4, Colour.BLUE: 2, Colour.GREY: 1}
_DEEPEST = max(player.foresight for player in PANEL)


class _Look(NamedTuple):
    appeal: int
    digs: bool
    lasts: int  # moves, this one included, before the count shows that it fails


def panel_chances(search: Search, root: Fork) -> list[float]:
    """The chance that each of the `PANEL` solves the puzzle at the first try."""

    def lasts(piles: Piles, tops: Tops, left: int, most: int) -> int:
        longest = 0
        for _, later, later_tops in search.hopeful(piles, tops, left) if most else ():
            if (longest := max(longest, 1 + lasts(later, later_tops, left - 1, most - 1))) == most:
                break
        return longest

    @cache
    def looks(fork: Fork) -> dict[Move, _Look]:
        found, tops = {}, fork.position.foundations
        before = search.bound.fewest(fork.piles, tops)
        for shift in every_shift(search, fork.piles, tops):
            move, later = search.mover.move(shift), search.mover.after(fork.piles, tops, shift)
            fewest = search.bound.fewest(*later)
            if move in fork.ways:
                depth = _DEEPEST
            else:
                depth = 0 if fewest >= fork.left else 1 + lasts(*later, fork.left - 1, _DEEPEST - 1)
            found[move] = _Look(_APPEAL[colour(fork.position, move)], fewest < before, depth)
        return found

    def policy(player: Player) -> Policy:
        def weights(fork: Fork) -> dict[Move, float]:
            if fork.left <= player.sight:
                return dict.fromkeys(fork.ways, 1)
            seen = looks(fork).items()
            return {
                move: appeal * player.focus**digs for move, (appeal, digs, depth) in seen if depth >= player.foresight
            }

        return weights

    return [chance(root, policy(player)) for player in PANEL]
