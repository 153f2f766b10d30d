"""The records that kernels work on. Numba passes a record as one pointer and knows the shape of each field."""

from typing import Any, TypeAlias

import numpy as np

# Typed by numba, from the dtypes below.
Game: TypeAlias = Any
Board: TypeAlias = Any
Weights: TypeAlias = Any
Search: TypeAlias = Any
Sight: TypeAlias = Any
Array: TypeAlias = Any

MAX_COLUMNS, MAX_DEPTH, MAX_CELLS, MAX_DECKS, MAX_TALON = 14, 56, 8, 4, 160
MAX_MOVES = 4096  # from one position
MAX_STAGES = 512
MAX_LINE = 8192
FACTS = 448
MAX_PACKED = 52 * MAX_DECKS + 2 * MAX_COLUMNS + MAX_CELLS + 4 * MAX_DECKS + 8

# A card is `suit << 4 | rank`, and 0 when it is unseen. A set of cards is a 64-bit mask.
FACES, RANK = 64, 15

# Piles are the columns, then the cells, then these.
FIRST_CELL = MAX_COLUMNS
ANY_CELL, HOME, WASTE, STOCK = range(FIRST_CELL + MAX_CELLS, FIRST_CELL + MAX_CELLS + 4)

# A move is `source | target << 5 | size << 10 | draws << 17`, and its draws come first.
DRAW = STOCK | WASTE << 5 | 1 << 10

SINGLES, RUNS, TAILS = range(3)
UNLIMITED = 0

GAME = np.dtype(
    [
        ("takes", "i8", FACES),  # the cards that build on each card
        ("fits", "i8", FACES),  # the cards that each card builds on
        *[(name, "i8") for name in ("columns", "cells", "decks", "cards", "stock", "draw", "passes", "group")],
        ("kings_only", "?"),
        ("whole_runs", "?"),  # splitting a run helps only to send a card home
    ],
    align=True,
)


def _with_views(fields: list[Any], **views: tuple[str, str, tuple[int, ...]]) -> np.dtype[Any]:
    """Add fields that show the same bytes in another way. A view is (the field it starts at, type, shape)."""
    plain: Any = np.dtype(fields, align=True)
    described = dict(plain.fields)
    for name, (source, kind, shape) in views.items():
        described[name] = (np.dtype((kind, shape)), described[source][1])
    return np.dtype(
        {
            "names": list(described),
            "formats": [field[0] for field in described.values()],
            "offsets": [field[1] for field in described.values()],
            "itemsize": plain.itemsize,
        }
    )


# Every slot without a card holds 0, so that equal piles have equal words.
BOARD = _with_views(
    [
        ("cards", "i1", (MAX_COLUMNS, MAX_DEPTH)),
        ("talon", "i1", MAX_TALON),  # the waste from the bottom up, then the stock in the order of drawing
        ("tops", "i1", (4, MAX_DECKS)),  # each suit's foundations, the highest first
        ("cells", "i1", MAX_CELLS),
        ("height", "i1", MAX_COLUMNS),
        ("down", "i1", MAX_COLUMNS),
        ("talon_size", "i2"),
        ("drawn", "i2"),  # the size of the waste
        ("redeals", "i2"),
        ("home", "i2"),
        ("padding", "i4"),
    ],
    column_words=("cards", "u8", (MAX_COLUMNS, MAX_DEPTH // 8)),
    talon_words=("talon", "u8", (MAX_TALON // 8,)),
    top_words=("tops", "u8", (MAX_DECKS // 2,)),
)

# What each trait of a position costs. `evaluate` shows how they are counted.
_WASTE_TRAITS = (
    "card",
    "low",
    "lowest",
    "over_suit",
    "over_gap",
    "twin",
    "up",
    "down",
    "soon",
    "both_soon",
    "over_sooner",
)
WEIGHT_NAMES = (
    *(f"{pile}_{trait}" for trait in _WASTE_TRAITS for pile in ("waste", "spare")),
    *("card", "card_low", "card_soon", "over_lower", "over_suit", "over_gap", "over_sooner", "over_twin"),
    *("head", "head_low", "head_over_lower", "head_over_suit", "head_over_parent", "head_king", "head_wait"),
    *("hidden", "hidden_depth", "base_low", "run_base_low", "run_base_wait", "mixed", "two_runs", "single", "chain"),
    *("space", "second_space", "third_space", "more_spaces", "cell", "cell_rank", "last_cell"),
    *("held", "held_runs", "held_peak", "held_runs_peak", "held_runs_now", "held_square"),
    *("stock_card", "stock_low", "passed", "twin_gap", "suit_gap", "move", "reveal", "crowding"),
    *("gain", "optimism", "novelty"),
)
# The traits of the waste come in pairs: the first counts on the last pass, and the second before it.
WEIGHTS = _with_views(
    [(name, "f4") for name in WEIGHT_NAMES],
    values=("waste_card", "f4", (len(WEIGHT_NAMES),)),
    **{f"talon_{trait}": (f"waste_{trait}", "f4", (2,)) for trait in _WASTE_TRAITS},
)
# Weights come as an array of two: those for an empty stock, and what a full stock adds to them.
LATE, EARLY = range(2)

# What the stock holds in store for each card. Waits are fractions of the whole stock.
FORECAST = np.dtype(
    [
        ("key", "i8"),
        ("first_wait", "f4", FACES),  # until every lower card of its suit has come out once
        ("last_wait", "f4", FACES),  # until all their twins have come out too
        ("soon", "f4", FACES),  # near 1 when the first wait is short
        ("both_soon", "f4", FACES),
        ("chain", "f4", FACES),  # how many cards could be built on it as they come out
        ("weights", WEIGHTS),  # for this much stock
    ],
    align=True,
)
FORECASTS, MEMOS = 64, 1024

# A network is one table of rows. Each card in play picks a row for each of its traits; `sight` shows how.
LANES, TRAITS, OVERVIEW, NETWORK_ROWS = 32, 16, 4, 1536
SIGHT = np.dtype(
    [
        ("pools", "f4", (4, LANES)),  # the network's sums, then its hidden layer
        ("traits", "u2", (104, TRAITS)),
        ("overview", "u2", OVERVIEW),  # rows for the position as a whole
        ("ends", "i2", MAX_COLUMNS + 1),  # where each column's cards end in `traits`, and then the talon's
        ("whereabouts", "i4", 104),  # of the cards in `traits`
        ("copies", "i4", (FACES, 2)),  # the whereabouts of a card's nearer and farther copy
        ("needs", "u1", (FACES, 2, 8)),  # what stands between each copy and its foundation
        ("arrival", "u1", FACES),  # draws until a card comes out, or 0
        ("followers", "u1", FACES),  # how many cards could be built on it as they come out
    ],
    align=True,
)

# A position is kept as the move from its parent. Only those that were expanded have a packed board.
NODE = np.dtype(
    [
        ("parent", "i4"),
        ("move", "i4"),
        ("packed", "i4"),
        ("child", "i4"),  # this and the next are links in a pairing heap
        ("sibling", "i4"),
        ("priority", "f4"),
        ("anchor", "f4"),  # the cost of the position that it counts as a variation of; see `delaying`
        ("touched", "i4"),  # the piles that were used since then
        ("family", "i4"),
        ("length", "i2"),
        ("crowd", "i2"),
        ("stage", "i2"),
    ],
    align=True,
)

SEARCH = np.dtype(
    [
        ("network", "f4", (NETWORK_ROWS, LANES)),  # first, so that its rows line up with the processor's cache
        ("sight", SIGHT),
        ("learned", "?"),  # whether costs come from the network
        *[
            (name, "i8")
            for name in ("nodes", "packed", "stage", "stages", "queued", "mask", "goal", "root_home", "most_home")
        ],
        *[(name, "f8") for name in ("goal_cost", "turns", "width", "first_width")],
        ("oversight", "i8"),  # how many positions in 256 a careless player misses; 0 in any search for a proof
        ("queues", "i4", MAX_STAGES),
        ("records", "f4", (MAX_STAGES, FACTS)),  # see `novelty`
        ("moves", "i4", MAX_MOVES),
        ("copies", "i4", FACES),  # scratch space for a forecast
        ("piles", "i8", MAX_COLUMNS + 1),  # the fingerprints of the last board's columns, then of its talon
        ("memo_keys", "i8", MEMOS),  # the costs of columns and wastes that were met lately
        ("memo_costs", "f4", MEMOS),
    ],
    align=True,
)

# A move of a line that is being shortened, with the card that led it and the card that it covered.
STEP = np.dtype([("move", "i4"), ("card", "i1"), ("onto", "i1")], align=True)

# A search's boards, by index.
ROOT, PARENT, CHILD, ACTUAL = range(4)
BOARDS = 4

PAUSED, WON, EXHAUSTED, FULL = range(4)
