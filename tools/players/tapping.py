"""A player who follows the solver's line through the board's controls, by the fewest taps."""

import heapq
from collections.abc import Hashable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from bot.worker.client import Worker
from solitaire.assists.choices import choices
from solitaire.assists.tap import tap
from solitaire.automatic import automatic_moves, collecting_moves, skip_moves
from solitaire.engine import play, sources
from solitaire.moves import DRAW, Move
from solitaire.position import Position, visible


class Press(NamedTuple):
    verb: str  # as in the control's id
    argument: str
    moves: int  # single moves that it made, automatic ones included

    @property
    def taps(self) -> int:
        """A menu takes one tap to open and one to choose."""
        return 2 if self.verb == "pick" else 1

    def matches(self, custom_id: str) -> bool:
        words = custom_id.split(":")
        return words[1] == self.verb and ":".join(words[4:]) == self.argument


def _controls(position: Position) -> Iterator[tuple[str, str, Sequence[Move]]]:
    seen = visible(position)
    tapped = {move: pile for pile in sources(seen) if isinstance(move := tap(seen, pile), Move)}
    yield from (("tap", str(pile), [move]) for move, pile in tapped.items())
    yield from (("pick", str(choice.move), choice.moves) for choice in choices(seen) if choice.move not in tapped)
    if position.stock or position.can_redeal:
        yield "draw", "1", [DRAW]
    if collected := collecting_moves(position):
        yield "collect", "", collected
    if position.stock:
        yield "skip", "", skip_moves(position)


def _likeness(position: Position) -> Hashable:
    """A tap takes the first empty column, where the line may have taken another."""
    return tuple(sorted(position.columns)), len(position.stock), position.waste, position.pass_number


def _follow(start: Position, line: Sequence[Move]) -> tuple[list[Press], Position]:
    """The fewest taps, with autoplay on, to the furthest of the line's positions that can be reached through them."""
    along, position = {}, start
    for index, move in enumerate(line):
        position = play(position, [move])
        along[_likeness(position)] = along[_likeness(play(position, automatic_moves(position)))] = index
    order = count()
    reached: dict[Hashable, tuple[list[Press], Position]] = {}
    queue: list[tuple[int, int, Position, list[Press]]] = [(0, next(order), start, [])]
    while queue:
        taps, _, position, presses = heapq.heappop(queue)
        if _likeness(position) in reached:
            continue
        reached[_likeness(position)] = (presses, position)
        for verb, argument, moves in _controls(position):
            after = play(position, moves)
            after = play(after, following := automatic_moves(after))
            if _likeness(after) in along:
                press = Press(verb, argument, len(moves) + len(following))
                heapq.heappush(queue, (taps + press.taps, next(order), after, [*presses, press]))
    return reached[max(reached, key=lambda likeness: along.get(likeness, -1))]


async def winning_presses(worker: Worker, position: Position) -> list[Press]:
    """Follow the solver's line, and ask again wherever autoplay has taken the game off it."""
    presses: list[Press] = []
    while not position.won:
        more, position = _follow(position, (await worker.solve(0, position)).moves)
        if not more:
            raise LookupError("no line could be followed")
        presses += more
    return presses
