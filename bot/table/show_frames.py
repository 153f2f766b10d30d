"""What a watcher's page is sent. It comes worded, and has no id of a game or a player, since an id is an invitation."""

from typing import Literal

from typing_extensions import TypedDict

from bot.table.frames import PositionFrame, SetupFrame


class StandingFrame(TypedDict):
    place: str
    name: str
    detail: str
    score: str
    share: float | None  # of the way to the end, or of the leader's score


class WatchedBoardFrame(TypedDict):
    key: str  # while it stays, the cards move; when it changes, they are dealt anew
    name: str
    score: str
    caption: str
    goal_card: str | None
    setup: SetupFrame
    position: PositionFrame


class ShowHeading(TypedDict):
    title: str
    particulars: str
    status: str  # what the clock counts down to, or how it ended
    until: float | None


class ShowFrame(ShowHeading):
    teams: list[StandingFrame]
    standings: list[StandingFrame]
    more: str | None  # about those who are not listed
    boards: list[WatchedBoardFrame]
    note: str | None  # why there are no boards


class Beat(TypedDict):
    type: Literal["beat"]
    now: float
    build: str


class TurnedAway(TypedDict):
    type: Literal["turned-away"]
    message: str
    passing: bool  # the same link may work later
