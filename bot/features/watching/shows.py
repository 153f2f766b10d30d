"""What there is to see of each kind of game. Looking changes nothing, and counts as nobody's having seen a board."""

from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from cachetools import LRUCache

from bot.core.actor import Actor
from bot.core.core import Core
from bot.core.events import board_subject
from bot.errors import RefusedError
from bot.features.coop.mode import Coop
from bot.features.race.mode import Race, load_race
from bot.game.store import GameStore
from bot.game.view import GameView, view_of
from data.tables import races
from data.tables.posts import Subject, Topic
from data.tables.races import Racer, State
from solitaire.position import Visible, visible

LEADERS_WATCHED = 4


@dataclass(frozen=True, slots=True)
class CoopShow:
    subjects: frozenset[Subject]
    coop: Coop
    view: GameView


class LastBoard(NamedTuple):
    """A racer's, as it stood when the race ended. What they played after that is practice, and their own."""

    position: Visible
    moves: int


@dataclass(frozen=True, slots=True)
class RaceShow:
    """On one deal, whose cards are a secret until it ends."""

    subjects: frozenset[Subject]
    race: Race
    boards: tuple[tuple[Racer, LastBoard], ...]


@dataclass(frozen=True, slots=True)
class ArenaShow:
    subjects: frozenset[Subject]
    race: Race
    boards: tuple[tuple[Racer, GameView], ...]


Show = CoopShow | RaceShow | ArenaShow


class Shows:
    def __init__(self, core: Core, store: GameStore) -> None:
        self._db, self._clock, self._store = core.db, core.clock, store
        self._last_boards: LRUCache[int, LastBoard] = LRUCache(1_000)

    async def of(self, subject: Subject) -> Show:
        if subject.topic is Topic.GAME:
            view = await self._view(subject.id)
            assert isinstance(view.terms.context, Coop)
            return CoopShow(frozenset([subject]), view.terms.context, view)
        race = await load_race(self._db, subject.id)
        return await (self._arena(race) if race.row.is_arena else self._race(race))

    async def _race(self, race: Race) -> RaceShow:
        boards = []
        for _, racer in race.standings() if race.row.state == State.FINISHED else ():
            if racer.game_id and racer.opened:
                with suppress(RefusedError):  # its player has just deleted it
                    boards.append((racer, await self._last_board(racer.game_id, race.row.deadline)))
        return RaceShow(frozenset([race.subject]), race, tuple(boards))

    async def _arena(self, race: Race) -> ArenaShow:
        """Until some have scored, the first to have joined stand in for the leaders."""
        playing = [racer for _, racer in race.standings() if racer.game_id and not racer.struck]
        boards = []
        for racer in playing[:LEADERS_WATCHED] if race.is_on(self._clock()) else ():
            with suppress(RefusedError):
                boards.append((racer, await self._view(racer.game_id or 0)))
        subjects = [race.subject, *(board_subject(view.row.id) for _, view in boards)]
        return ArenaShow(frozenset(subjects), race, tuple(boards))

    async def _view(self, game_id: int) -> GameView:
        row = await self._store.row(game_id)
        return view_of(await self._store.load(Actor(row.owner_id, ""), game_id))

    async def _last_board(self, game_id: int, ended_at: float) -> LastBoard:
        if not (board := self._last_boards.get(game_id)):
            version = len(await races.progress(self._db, game_id, ended_at))
            game = await self._store.cache.as_of(await self._store.row(game_id), version)
            board = self._last_boards[game_id] = LastBoard(visible(game.position), game.moves)
        return board
