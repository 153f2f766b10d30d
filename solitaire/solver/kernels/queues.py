"""Pairing heaps threaded through the nodes, so that any number of queues share one buffer. Node 0 means none."""

from solitaire.solver.kernels.compiling import inner
from solitaire.solver.kernels.layout import Array


@inner
def meld(nodes: Array, first: int, second: int) -> int:
    """Join two heaps. On a tie the second comes out on top."""
    if not first or not second:
        return first | second
    if nodes[second].priority <= nodes[first].priority:
        first, second = second, first
    nodes[second].sibling = nodes[first].child
    nodes[first].child = second
    return first


@inner
def without_top(nodes: Array, top: int) -> int:
    waiting, pairs = int(nodes[top].child), 0
    nodes[top].child = 0
    while waiting:
        first, second = waiting, int(nodes[waiting].sibling)
        waiting = int(nodes[second].sibling) if second else 0
        pair = meld(nodes, first, second)
        nodes[pair].sibling = pairs
        pairs = pair
    heap = 0
    while pairs:
        pair, pairs = pairs, int(nodes[pairs].sibling)
        heap = meld(nodes, heap, pair)
    return heap
