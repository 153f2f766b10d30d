"""Races at the table."""

from functools import partial
from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypedDict

from bot.core.actor import Actor
from bot.core.sessions import require_activity
from bot.features.race.mode import Race
from bot.features.race.service import DEFAULT_MINUTES, MOST_MINUTES, Races
from bot.features.race.words import tell_rating, tell_standing, tell_verdict
from bot.game.view import GameView
from bot.table import protocol as asks
from bot.table.board import NO_PLACE
from bot.table.frames import ContextFrame, Nothing
from bot.table.requests import Answer, answers
from bot.table.wording import with_names
from data.tables.races import State
from solitaire.games import GAMES


class OpenRace(asks.NewLobby):
    type: Literal["race"]
    minutes: Annotated[int, Field(ge=1, le=MOST_MINUTES)] = DEFAULT_MINUTES


class OnRace(asks.OnLobby):
    type: Literal["join-race", "leave-race", "start-race"]


class RacerFrame(TypedDict):
    place: int | str
    name: str
    you: bool
    home: int
    done: bool
    at_table: bool
    rating: str | None  # how it changed


class RaceFrame(ContextFrame):
    kind: Literal["race"]
    id: str
    until: float | None
    verdict: str | None
    standing: str
    has_place: bool
    racers: list[RacerFrame]


class RaceTable:
    def __init__(self, races: Races) -> None:
        self._races = races

    @answers
    async def open(self, actor: Actor, request: OpenRace) -> Answer[Nothing]:
        require_activity(actor)
        await self._races.open_lobby(actor, GAMES[request.slug], request.level, request.minutes)
        return Answer({})

    @answers
    async def on_lobby(self, actor: Actor, request: OnRace) -> Answer[Nothing]:
        """The use cases refuse whatever is in another channel than the one that Discord named."""
        require_activity(actor)
        races = self._races
        act = {"join-race": races.join, "leave-race": races.leave, "start-race": races.start}[request.type]
        await act(actor, int(request.lobby))
        return Answer({})


def context_frame(view: GameView, race: Race) -> RaceFrame:
    racers: list[RacerFrame] = [
        {
            "place": place or NO_PLACE,
            "name": racer.name,
            "you": racer.player_id == view.player.id,
            "home": racer.home,
            "done": bool(racer.done),
            "at_table": bool(racer.at_table),
            "rating": tell_rating(racer),
        }
        for place, racer in race.standings()
    ]
    until = None if view.terms.practice else race.row.deadline
    return {
        "kind": "race",
        "id": str(race.row.id),
        "until": until,
        "verdict": with_names(partial(tell_verdict, race)) if race.row.state == State.FINISHED else None,
        "standing": tell_standing(race, view.player.id),
        "has_place": race.place_of(view.player.id) is not None,
        "racers": racers,
    }
