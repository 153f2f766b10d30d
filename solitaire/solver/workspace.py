"""The buffers of a search, and the calls into the kernels that use them."""

import numpy as np

from solitaire.moves import Move
from solitaire.position import Position
from solitaire.solver.encoding import decode_moves, encode_position, encode_rules
from solitaire.solver.kernels import layout
from solitaire.solver.kernels.layout import Array, Search, Weights
from solitaire.solver.kernels.playout import play_blind
from solitaire.solver.kernels.search import advance, trace

_CACHE_LINE = 64
_PACKED_BYTES = 96  # for each position: not all of them are expanded and packed


def _slots(positions: int) -> int:
    return 1 << ((positions + layout.MAX_MOVES) * 5 // 4).bit_length()


def new_search() -> Search:
    """A record that starts on a cache line."""
    space = np.zeros(layout.SEARCH.itemsize + _CACHE_LINE, np.uint8)
    return space[-space.ctypes.data % _CACHE_LINE :][: layout.SEARCH.itemsize].view(layout.SEARCH)[0]


class Workspace:
    """Room to search one position, again and again, up to a number of positions. For one thread at a time."""

    def __init__(self, position: Position, capacity: int) -> None:
        self.game = encode_rules(position.rules)
        self._start = encode_position(position).view(np.uint8)
        self._search = new_search()
        self.line = np.empty(layout.MAX_LINE, np.int32)
        boards = np.zeros(layout.BOARDS, layout.BOARD)
        self._board_bytes = boards.view(np.uint8).reshape(layout.BOARDS, -1)
        self.memory = (
            self._search,
            boards,
            np.zeros(capacity + 2 * layout.MAX_MOVES, layout.NODE),
            np.empty(_slots(capacity), np.int64),
            np.empty(_slots(capacity) // 4, np.int32),
            np.empty(max(capacity * _PACKED_BYTES, min(capacity, 50_000) * layout.MAX_PACKED), np.uint8),
            np.zeros(layout.FORECASTS, layout.FORECAST),
        )

    @property
    def positions(self) -> int:
        """How many different positions the current search has met."""
        return int(self._search["nodes"]) - 1

    @property
    def best_cost(self) -> float:
        """Of the best progress found, and infinite with none."""
        return float(self._search["goal_cost"])

    @property
    def waiting(self) -> int:
        """How many positions have yet to be followed up."""
        return int(self._search["queued"])

    def set_start(self, boards: Array) -> None:
        """Search another position of the same game from now on."""
        self._start = boards.view(np.uint8)

    def begin(self, weights: Weights, width: int, network: Array | None = None) -> None:
        """Start afresh, with a first sweep that takes this many positions from each stage."""
        self._search["learned"] = network is not None
        if network is not None:
            self._search["network"] = network
        self._weights, self._search["first_width"] = weights, width
        self.restart(0)

    def restart(self, positions: int) -> int:
        """Start afresh with the same judges, and `advance`."""
        self._board_bytes[layout.ROOT] = self._start
        return advance(self.game, self._weights, self.memory, len(self.memory[3]), positions and positions + 1)

    def advance(self, positions: int) -> int:
        """Go on until the search has met this many positions. Returns `PAUSED`, `WON`, `EXHAUSTED` or `FULL`."""
        return advance(self.game, self._weights, self.memory, 0, positions + 1)

    def best_line(self, node: int | None = None) -> list[Move]:
        """The way to a win, or else to the best progress found or to a chosen node. It may hold run shortcuts."""
        if node:
            self._search["goal"] = node
        return decode_moves(self.line[: trace(self.game, self.memory, self.line)])

    def play_blind(self, weights: Weights, foresight: int, patience: int, oversight: int = 0) -> int:
        """Cards home after a game by a player who sees no hidden card."""
        if 4 * max(foresight, patience) > len(self.memory[3]) // 2:
            raise ValueError("the workspace is too small for this player")
        self._board_bytes[layout.ACTUAL] = self._start
        return play_blind(self.game, weights, self.memory, self.line, foresight, patience, oversight, 0)
