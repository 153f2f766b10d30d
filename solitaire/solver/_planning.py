"""Short searches from many positions of one game, each as far as the next unseen card."""

import math
from typing import NamedTuple

from solitaire.engine import play
from solitaire.moves import DRAW, Move
from solitaire.position import Position, Visible
from solitaire.solver.encoding import encode_position
from solitaire.solver.lines import spelled_out
from solitaire.solver.networks import judges
from solitaire.solver.weights import Role
from solitaire.solver.workspace import Workspace

# Positions: for a plan in a game that is as good as won, for any other, and when those hold no way forward.
_GLANCE, _FORESIGHT, _PATIENCE = 300, 2000, 8000
_SURE_COST = -40  # at which a network holds a game to be as good as won


class Plan(NamedTuple):
    moves: tuple[Move, ...]  # single moves; none if no way forward was found
    end: Position  # where they lead, with the card that they reveal still unseen
    cost: float  # as the coach's search sees it, and infinite with no way forward


class Planner:
    def __init__(self, start: Visible) -> None:
        self.weights, self.network = judges(start.rules, Role.COACH, 0, 0)
        self.workspace = Workspace(start, _PATIENCE)
        self._begin(start)

    def best(self, position: Visible) -> Plan:
        self._begin(position)
        self.workspace.advance(_GLANCE)
        if self.network is None or self._cost() > _SURE_COST:
            self.workspace.advance(_FORESIGHT)
        if self._cost() == math.inf:
            self.workspace.advance(_PATIENCE)
        moves = spelled_out(position, self.workspace.best_line())
        return Plan(moves, play(position, moves), self._cost())

    def ending_with(self, position: Visible, reveal: Move) -> Plan:
        """The plan of one move that reveals a card. Its cost supposes that the safe moves home are made too."""
        end = play(position, (reveal,))
        self._begin(position if reveal == DRAW else end)
        return Plan((reveal,), end, self._cost())

    def _begin(self, position: Position) -> None:
        self.workspace._start = encode_position(position).view("u1")
        self.workspace.begin(self.weights, 8, self.network)

    def _cost(self) -> float:
        return float(self.workspace.memory[0]["goal_cost"])
