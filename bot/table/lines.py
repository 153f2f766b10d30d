"""Any line that a feature offers, as the page's viewer gets it."""

from functools import partial
from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypedDict

from bot.core.actor import Actor
from bot.game.lines import Lines, LineView, line_name
from bot.game.turn_words import tell_position
from bot.table import protocol as asks
from bot.table.board import position_frame, setup_frame
from bot.table.frames import PositionFrame, SetupFrame
from bot.table.requests import Answer, answers
from bot.table.wording import aloud, unmarked

_POSITIONS_AT_ONCE = 50


class ShowLine(asks.Numbered):
    """A line of a game may be named in parts: its kind, the game, and the moves before a mistake."""

    has_price = True

    type: Literal["walk"]
    line: Annotated[str, Field(max_length=100)] = "played"
    move: asks.Count = 0
    game: asks.Id | None = None
    mistake: asks.Count | None = None

    @property
    def name(self) -> str:
        if self.game is None:
            return self.line
        return line_name(self.line, self.game) if self.mistake is None else line_name("better", self.game, self.mistake)


class LinePositionFrame(PositionFrame):
    last: str
    aloud: str
    note: str | None


class LineFrame(TypedDict):
    caption: str
    whose: str | None
    setup: SetupFrame
    first: int
    last: int
    marks: list[tuple[int, str]]
    positions: list[LinePositionFrame]


class LineAnswer(TypedDict):
    line: LineFrame


class LineAnswers:
    def __init__(self, lines: Lines) -> None:
        self._lines = lines

    @answers
    async def line(self, actor: Actor, request: ShowLine) -> Answer[LineAnswer]:
        return Answer({"line": _frame(await self._lines.look(actor, request.name, request.move, _POSITIONS_AT_ONCE))})


def _frame(line: LineView) -> LineFrame:
    return {
        "caption": unmarked(line.caption),
        "whose": line.whose,
        "setup": setup_frame(line.positions[0].position.rules),
        "first": line.first,
        "last": line.last,
        "marks": [(mark.moves, mark.label) for mark in line.marks],
        "positions": [
            {
                **position_frame(each.position, each.moves),
                "last": tell_position(each),
                "aloud": aloud(partial(tell_position, each)),
                "note": unmarked(line.note_at(each.moves)),
            }
            for each in line.positions
        ],
    }
