"""Short searches from many positions of one game, each as far as the next unseen card."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from solitaire.engine import play
from solitaire.moves import DRAW, Move
from solitaire.position import Position, Visible
from solitaire.solver.encoding import encode_position
from solitaire.solver.kernels.layout import PAUSED, Array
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

    def after(self, moves: Sequence[Move]) -> "Plan":
        """The same plan, from before these moves."""
        return self._replace(moves=(*moves, *self.moves)) if self.moves else self


class Planner:
    """Every search of one planner is equally strong. `effort` multiplies their positions.

    `pause` is called before each.
    """

    def __init__(
        self, start: Visible, effort: int = 1, budget: float = math.inf, pause: Callable[[], None] = lambda: None
    ) -> None:
        self._pause = pause
        self.weights, self.network = judges(start.rules, Role.COACH, 0, 0)
        self.workspace, self._effort = Workspace(start, _PATIENCE * effort), effort
        self.workspace.begin(self.weights, 8, self.network)
        self.spent, self._budget = 0, budget  # positions, in all
        self._complete = False  # whether the last search met every position

    def has_left(self, share: float = 0) -> bool:
        """Whether more than this share of its budget is unspent."""
        return self.spent < self._budget * (1 - share)

    def best(self, position: Visible, begun: Sequence[Move] = ()) -> Plan:
        """`begun` is what is left of an earlier plan. A search may miss that, so half of it starts from there."""
        plan = self._plan(position, halved=bool(begun))
        if begun and not self._complete:
            return min(plan, self._plan(play(position, begun), halved=True).after(begun), key=lambda each: each.cost)
        return plan

    def cost(self, boards: Array, begun: Array | None = None) -> float:
        """That of `best`, for a position and the end of what was begun, as the kernels take them."""
        cost = self._search(boards, halved=begun is not None)
        return cost if begun is None or self._complete else min(cost, self._search(begun, halved=True))

    def ending_with(self, position: Visible, reveal: Move) -> Plan:
        """The plan of one move that reveals a card. Its cost supposes that the safe moves home are made too."""
        end = play(position, (reveal,))
        self.workspace.set_start(encode_position(position if reveal == DRAW else end))
        self.workspace.restart(0)
        return Plan((reveal,), end, self.workspace.best_cost)

    def _plan(self, position: Position, *, halved: bool) -> Plan:
        cost = self._search(encode_position(position), halved=halved)
        moves = spelled_out(position, self.workspace.best_line())
        return Plan(moves, play(position, moves), cost)

    def _search(self, boards: Array, *, halved: bool) -> float:
        self._pause()
        workspace = self.workspace
        workspace.set_start(boards)
        outcome = workspace.restart(_GLANCE * self._effort)
        if outcome == PAUSED and (self.network is None or workspace.best_cost > _SURE_COST):
            outcome = workspace.advance(_FORESIGHT * self._effort // (2 if halved else 1))
        if outcome == PAUSED and workspace.best_cost == math.inf:
            outcome = workspace.advance(_PATIENCE * self._effort)
        self.spent, self._complete = self.spent + workspace.positions, outcome != PAUSED
        return workspace.best_cost
