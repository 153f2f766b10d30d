"""How much a position has achieved that the better ones of its stage have not.

An early sacrifice can pay off much later, in a way that no cost foresees. So for each fact, such as a card kept out
of the waste or a column dug down, a stage records its cheapest position, and the search favours those.
"""

from solitaire.cards import KING
from solitaire.solver.kernels.compiling import inner
from solitaire.solver.kernels.layout import FACES, Array, Board, Game

# Where each kind of fact starts in a stage's records. The first record is the cheapest position of all.
_HOME, _DUG = 3 * FACES, 5 * FACES
_DEPTHS = 8


@inner
def _claim(records: Array, first: int, last: int, cost: float) -> float:
    """Claim a fact and the lesser ones that follow it. Returns the fact's record."""
    for fact in range(first, last + 1):
        records[fact] = min(records[fact], cost)
    return float(records[first])


@inner
def novelty(game: Game, board: Board, records: Array, cost: float) -> float:
    """How much more than the stage's best position the best one with this one's rarest fact costs. For two decks."""
    rarest = best = _claim(records, 0, 0, cost)
    once = twice = 0
    for index in range(board.drawn):
        twice |= once & 1 << board.talon[index]
        once |= 1 << board.talon[index]
    for suit in range(4):
        for card in range(suit << 4 | 1, (suit << 4 | KING) + 1):
            fact = 3 * card + (once >> card & 1) + (twice >> card & 1)
            records[fact] = min(records[fact], cost)
            rarest = max(rarest, records[fact])
        for deck in range(2):
            facts = _HOME + (2 * suit + deck) * 16
            rarest = max(rarest, _claim(records, facts + KING - board.tops[suit, deck], facts + KING, cost))
    for column in range(game.columns):
        depth = max(board.height[column] - 1, 0)
        while depth and board.cards[column, depth] + 1 == board.cards[column, depth - 1]:
            depth -= 1
        facts = _DUG + column * _DEPTHS
        rarest = max(rarest, _claim(records, facts + min(depth, _DEPTHS - 1), facts + _DEPTHS - 1, cost))
    return rarest - best
