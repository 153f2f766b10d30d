"""A player with no plan, whose games fill a board."""

import random

from solitaire.dealing import numbered_deal
from solitaire.engine import legal_moves, play
from solitaire.moves import HOME
from solitaire.position import Visible, visible
from solitaire.rules import Rules
from solitaire.steps import Step, step

Turn = tuple[Visible, tuple[Step, ...]]


def random_game(rules: Rules, seed: int, length: int) -> list[Turn]:
    """Each position of a game that sends cards home when it can, with the move that led there."""
    chooser, position = random.Random(seed), numbered_deal(rules, seed).start(rules)
    turns: list[Turn] = [(visible(position), ())]
    while len(turns) <= length and (moves := legal_moves(position)):
        move = chooser.choice([move for move in moves if move.target == HOME] or moves)
        last, position = step(position, move), play(position, (move,))
        turns.append((visible(position), (last,)))
    return turns
