"""A game as its reader may see it: their own, or another member's."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.clock import DAY, day_of
from bot.core.actor import Actor
from bot.core.core import Core
from bot.errors import RefusedError
from bot.features.history.refusals import HistoryRefused
from bot.game.mode import LoadedGame
from bot.game.store import GameStore
from bot.game.view import GameLabel
from data.tables import contests, history
from data.tables.contests import Member, Standing, Viewer
from data.tables.games import ModeName, Status
from data.tables.history import Timed

PAGE_SIZE = 10
TIMED = (ModeName.DAILY, ModeName.RACE)


class Entry(NamedTuple):
    """A game in a list. Another member's is as it counted."""

    label: GameLabel
    seconds: float | None
    owner: Member | None = None  # unless it is the reader's own list


class Entries:
    def __init__(self, core: Core, store: GameStore) -> None:
        self._db, self._clock, self._store = core.db.reports, core.clock, store

    def viewer(self, actor: Actor) -> Viewer:
        return Viewer(actor.id, actor.guild_id or 0, day_of(self._clock()))

    async def member(self, actor: Actor, player_id: int) -> Member | None:
        """Another member of the server that the player is in."""
        if not actor.guild_id or player_id == actor.id:
            return None
        return (await contests.members(self._db, actor.guild_id, [player_id])).get(player_id)

    async def whole_game(self, actor: Actor, game_id: int) -> LoadedGame:
        loaded = await self._store.load(actor, game_id)
        if not loaded.row.is_whole:
            raise RefusedError(HistoryRefused.GAME_NOT_SHOWN())
        return loaded

    async def own(self, game: Timed) -> Entry:
        """An accuracy is part of a review, which waits until the deal is no secret."""
        row, now = game.row, self._clock()
        may_be_on = row.accuracy is not None and row.mode in TIMED and row.started_at > now - DAY
        if may_be_on and await contests.is_contested(self._db, row.deal_key, day_of(now)):
            row = row._replace(accuracy=None)
        return Entry(self._store.label(row), game.seconds)

    async def counted(self, standings: Sequence[Standing], owners: Mapping[int, Member]) -> list[Entry]:
        """Without what practice has added since, and with a result to beat as the challenge that it is."""
        stored = {each.row.id: each for each in await history.find_all(self._db, [each.game_id for each in standings])}
        entries = []
        for standing in standings:
            if game := stored.get(standing.game_id):
                owner = owners[standing.owner_id]
                is_told = not (game.row.practice or owner.hide_lines)
                row = game.row._replace(
                    mode=standing.mode,
                    status=Status.WON if standing.won else Status.RESIGNED,
                    home=standing.home,
                    moves=standing.moves or (0 if game.row.practice else game.row.scored.moves),
                    won_in=None,
                    practice=0,
                    accuracy=game.row.accuracy if is_told else None,
                )
                entries.append(Entry(self._store.label(row), game.seconds if is_told else None, owner))
        return entries


def count_pages(total: int) -> int:
    return max(1, -(-total // PAGE_SIZE))


def gives_nothing_away(loaded: LoadedGame) -> bool:
    return loaded.finished or not loaded.game.position.unseen
