"""Lines of play to watch. Features offer them by name, and each front end has one viewer for them all."""

import inspect
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from bot.core.actor import Actor
from bot.core.limits import RateLimit
from bot.core.work import off_loop
from bot.errors import RefusedError
from bot.game.refusals import GameRefused
from bot.game.spelling import read, spell
from solitaire.engine import play
from solitaire.history import positions_along
from solitaire.moves import Move
from solitaire.position import Position, Visible, visible
from solitaire.steps import Step, step


class Mark(NamedTuple):
    """A move that the viewer offers to jump to."""

    moves: int  # counted from the deal
    label: str  # short enough for a button
    note: str | None = None  # said while that position is shown


class Exit(NamedTuple):
    """A button that leaves the chat's viewer, by a verb and its arguments. A page knows its own way back."""

    label: str
    press: tuple[str, *tuple[object, ...]]


@dataclass(frozen=True)
class Line:
    """What a source gives, in the reader's language. Every card that its moves turn up will be shown."""

    caption: str  # in Markdown, which the table drops
    start: Position
    moves: tuple[Move, ...]
    first: int = 0  # how many moves led from the deal to `start`
    marks: Sequence[Mark] = ()
    exits: Sequence[Exit] = ()
    then: Step | None = None  # one more move, which is named but not played, since its new card was never seen
    whose: str | None = None  # another player's name, which the caption could not hold safely
    stock_shut: bool = False  # as in a puzzle


class LinePosition(NamedTuple):
    moves: int  # counted from the deal
    position: Visible
    last: Step | None  # the move that led here
    then: Step | None = None


@dataclass(frozen=True)
class LineView:
    """Some positions of a line, which runs from one count of moves to another. It has no hidden card in it."""

    name: str
    caption: str
    first: int
    last: int
    positions: list[LinePosition]
    marks: Sequence[Mark]
    exits: Sequence[Exit]
    whose: str | None = None
    stock_shut: bool = False

    def note_at(self, moves: int) -> str | None:
        return " ".join(mark.note for mark in self.marks if mark.moves == moves and mark.note) or None


@dataclass(frozen=True)
class Replay:
    start: Visible  # with the cards that the moves turn up, and no other hidden one
    moves: tuple[Move, ...]


def replay_of(start: Position, moves: tuple[Move, ...]) -> Replay:
    return Replay(visible(start, by=play(start, moves)), moves)


Source = Callable[..., Awaitable[Line]]
Marked = TypeVar("Marked", bound=Source)


def offers(kind: str) -> Callable[[Marked], Marked]:
    """Mark a method as a source of lines. Its parameters after the actor are read from the name, by their types.

    Anybody can ask for any name, so it must refuse whoever may not see the line. Released kinds never change.
    """

    def mark(source: Marked) -> Marked:
        source.__dict__["offers"] = kind
        return source

    return mark


def line_name(kind: str, *arguments: object) -> str:
    """It goes into the ids of buttons, so it has at most 70 characters, and no word in it has a dot or a colon."""
    return ".".join([kind, *map(spell, arguments)])


class Lines:
    def __init__(self, files: RateLimit) -> None:
        self._files = files
        self._sources: dict[str, Source] = {}

    def add(self, *features: object) -> None:
        for feature in features:
            for _, source in inspect.getmembers(feature, inspect.ismethod):
                if kind := getattr(source, "offers", None):
                    assert kind not in self._sources, kind
                    self._sources[kind] = source

    async def look(self, actor: Actor, name: str, at: int = 0, count: int = 1) -> LineView:
        """`count` positions, from the one nearest to `at` moves."""
        return await off_loop(_view, name, await self._find(actor, name), at, count)

    async def animate(self, actor: Actor, name: str) -> tuple[LineView, Replay]:
        """Its start, and all that an animation needs."""
        line = await self._find(actor, name)
        self._files.spend(actor.id)
        return _view(name, line, 0, 1), await off_loop(replay_of, line.start, line.moves)

    async def _find(self, actor: Actor, name: str) -> Line:
        kind, *words = name.split(".")
        try:
            source = self._sources[kind]
            _, *parameters = inspect.signature(source).parameters.values()
            arguments = [read(each.annotation, word) for each, word in zip(parameters, words, strict=True)]
        except (LookupError, ValueError):
            raise RefusedError(GameRefused.NO_SUCH_LINE()) from None
        return await source(actor, *arguments)


def _view(name: str, line: Line, at: int, count: int) -> LineView:
    moves, first = line.moves, line.first
    begin = min(max(at - first, 0), len(moves))
    positions = positions_along(line.start, moves[: begin + count - 1])
    seen = [
        LinePosition(
            first + index,
            visible(position),
            step(positions[index - 1], moves[index - 1]) if index else None,
            line.then if index == len(moves) else None,
        )
        for index, position in enumerate(positions[begin:], begin)
    ]
    return LineView(
        name, line.caption, first, first + len(moves), seen, line.marks, line.exits, line.whose, line.stock_shut
    )
