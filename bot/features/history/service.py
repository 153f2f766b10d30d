"""Lists of games, a deal's page, and what one member may see of another's game."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.clock import DAY, day_of, first_id
from bot.core.actor import Actor
from bot.core.core import Core
from bot.core.limits import MOVES_IN_A_LINE
from bot.core.places import Place, places
from bot.core.points import rank_score
from bot.errors import RefusedError
from bot.game.mode import LoadedGame
from bot.game.play import Play
from bot.game.requests import Ref, Take
from bot.game.store import GameStore
from bot.game.view import GameLabel, GameView, Outcome
from data.tables import contests, games, history
from data.tables.contests import Member, Record, Standing, Viewer
from data.tables.games import GameRow, ModeName, Status
from data.tables.history import Filter, Timed
from solitaire.game import ActionKind
from solitaire.games import GAMES
from solitaire.words.message import Message, MessageKind

PAGE_SIZE = 10
OWN_MODES = (ModeName.CASUAL, *contests.MODES, ModeName.COOP)
_CHALLENGE_DAYS = 7  # for which one that is open to all counts as waiting: not everybody can see its channel
_TIMED = (ModeName.DAILY, ModeName.RACE)


class HistoryRefused(MessageKind):
    NOT_A_FELLOW_MEMBER = "They have no games to show in this server."
    GAME_NOT_SHOWN = "That game is private, or no longer exists."
    DEAL_STILL_ON = "Other members' games show here once this daily or race has closed."
    DEAL_NOT_PLAYED = "Play this deal first: their moves would give its cards away."
    DEAL_STILL_OPEN = "You have a game open with these cards, which other members' games would spoil. End it first."
    CHALLENGE_WAITING = "A challenge with these cards is waiting for you, which other members' games would spoil."
    LINES_HIDDEN = "They keep their moves to themselves."
    NO_RECORD_YET = "A record shows the hidden cards, so it can be saved once the game has ended."
    NOT_LEFT_OVER = "Only a game from a daily or race that has closed can be given up here."


class Entry(NamedTuple):
    """A game in a list. Another member's is as it counted."""

    label: GameLabel
    seconds: float | None
    owner: Member | None = None  # unless it is the reader's own list


class Obstacle(NamedTuple):
    """Why another member's moves do not show, and what would change that."""

    message: Message
    open_game: int | None = None
    is_left_over: bool = False  # that game's daily or race has closed, so results can no longer spoil it
    challenge: int | None = None


class Query(NamedTuple):
    member_id: int | None = None  # None for the reader
    wanted: Filter = Filter()
    page: int = 0


@dataclass(frozen=True)
class GameList:
    query: Query
    member: Member | None
    total: int
    entries: list[Entry]

    @property
    def pages(self) -> int:
        return _pages(self.total)

    @property
    def modes(self) -> Sequence[ModeName]:
        return contests.MODES if self.member else OWN_MODES

    @property
    def results(self) -> Sequence[history.Result]:
        return [each for each in history.Result if not (self.member and each is history.Result.UNFINISHED)]


@dataclass(frozen=True)
class DealPage:
    game: Entry
    finished: bool
    secret_until: float | None
    can_review: bool
    can_save: bool
    tries: list[Entry]  # the reader's latest other ones
    results: list[tuple[Place, Entry]]  # a page of this server's, best first, and none if only the reader has one
    page: int
    pages: int
    obstacle: Obstacle | None


@dataclass(frozen=True)
class Visit:
    """Another member's game, and the reader's own to compare it with."""

    game: Entry
    member: Member
    mine: Entry | None
    obstacle: Obstacle | None

    @property
    def can_be_played(self) -> bool:
        """Whether all that stands in the way is that the player has not."""
        return self.obstacle is not None and self.obstacle.message.kind is HistoryRefused.DEAL_NOT_PLAYED


class TriedBefore(NamedTuple):
    times: int
    best: GameLabel


class History:
    def __init__(self, core: Core, store: GameStore, play: Play) -> None:
        self._db, self._clock, self._files = core.db.reports, core.clock, core.files
        self._turn_db = core.db  # a report can queue behind a long one, which a new board must not
        self._store, self._play = store, play

    async def list_games(self, actor: Actor, query: Query) -> GameList:
        member_id, wanted, number = query
        if member_id in (None, actor.id):
            member, total = None, await history.count(self._db, actor.id, wanted)
            number = min(number, _pages(total) - 1)
            ids = await history.page(self._db, actor.id, wanted, number * PAGE_SIZE, PAGE_SIZE, total)
            entries = [await self._own(each) for each in await history.find_all(self._db, ids)]
        else:
            if (member := await self._member(actor, member_id or 0)) is None:
                raise RefusedError(HistoryRefused.NOT_A_FELLOW_MEMBER())
            found, total = await contests.page(self._db, self._viewer(actor), member, wanted, number, PAGE_SIZE)
            number, entries = min(number, _pages(total) - 1), await self._counted(found, {member.id: member})
        known = [each for each in entries if each.label.row.slug in GAMES]
        return GameList(Query(member and member.id, wanted, number), member, total, known)

    async def head_to_head(self, actor: Actor, member_id: int) -> dict[ModeName, Record] | None:
        """None unless they are another member of this server."""
        member = await self._member(actor, member_id)
        return await contests.head_to_head(self._db, self._viewer(actor), member) if member else None

    async def deal(self, actor: Actor, game_id: int, number: int = 0) -> DealPage:
        """The page of one of the player's own games."""
        loaded = await self._whole_game(actor, game_id)
        row, secret_until = loaded.row, loaded.terms.secret_until
        tries = await history.tries(self._db, actor.id, row.deal_key)
        obstacle = await self._obstacle(actor, row, tries) if actor.guild_id else None
        is_spoiling = obstacle and not obstacle.is_left_over
        ranked = [] if is_spoiling or not actor.guild_id else await self._ranked(actor, row, tries)
        number = min(number, _pages(len(ranked)) - 1)
        shown = ranked[number * PAGE_SIZE : (number + 1) * PAGE_SIZE]
        owners = {member.id: member for _, _, member in shown}
        counted = {each.label.row.id: each for each in await self._counted([each for _, each, _ in shown], owners)}
        others = [each for each in tries if each.row.id != row.id and each.row.slug == row.slug]
        (timed,) = await history.find_all(self._db, [row.id]) or [Timed(row, 0)]
        return DealPage(
            game=await self._own(timed),
            finished=loaded.finished,
            secret_until=secret_until,
            can_review=secret_until is None and loaded.game.moves > 0,
            can_save=secret_until is None and _gives_nothing_away(loaded),
            tries=[await self._own(each) for each in others[:PAGE_SIZE]],
            results=[(place, counted[each.game_id]) for place, each, _ in shown if each.game_id in counted],
            page=number,
            pages=_pages(len(ranked)),
            obstacle=obstacle if ranked or (is_spoiling and _may_have_company(tries, obstacle)) else None,
        )

    async def visit(self, actor: Actor, game_id: int, own_id: int = 0) -> Visit:
        """Refused unless the player may know the game's result. Only without an obstacle may they see its moves."""
        row = await games.find(self._db, game_id)
        member = row and await self._member(actor, row.owner_id)
        standing = row and member and await contests.find(self._db, self._viewer(actor), row)
        if not (row and member and standing and (entries := await self._counted([standing], {member.id: member}))):
            raise RefusedError(HistoryRefused.GAME_NOT_SHOWN())
        tries = await history.tries(self._db, actor.id, row.deal_key)
        hidden = Obstacle(HistoryRefused.LINES_HIDDEN()) if member.hide_lines else None
        obstacle = hidden or await self._obstacle(actor, row, tries)
        alike = [each for each in tries if each.row.slug == row.slug and each.row.rules == row.rules and each.row.moves]
        # The one that was asked for, or else the one that competed with theirs, or else the first.
        alike.sort(key=lambda each: (each.row.id != own_id, each.row.event_id != row.event_id, each.row.id))
        mine = await self._own(alike[0]) if alike and not obstacle else None
        return Visit(entries[0], member, mine, obstacle)

    async def record(self, actor: Actor, game_id: int) -> tuple[str, str]:
        """A file's name, and the line of JSON that `thieves replay` reads."""
        loaded = await self._whole_game(actor, game_id)
        loaded.require_not_secret()
        if not _gives_nothing_away(loaded):
            raise RefusedError(HistoryRefused.NO_RECORD_YET())
        self._files.spend(actor.id)
        row, shown = loaded.row, self._store.label(loaded.row).row
        numbers = {"number": shown.number, "microsoft": shown.microsoft}
        record = {
            "game": row.slug,
            "level": row.level,
            **{name: number for name, number in numbers.items() if number is not None},
            "deal": json.loads(row.deal),
            "moves": list(map(str, loaded.game.line())),
        }
        return f"{row.slug}-{row.id}.jsonl", json.dumps(record, separators=(",", ":")) + "\n"

    async def give_up(self, actor: Actor, game_id: int) -> Outcome:
        """Resign what a closed daily or race has left open."""
        loaded = await self._store.load(actor, game_id)
        if loaded.row.mode not in _TIMED or loaded.terms.secret_until is not None:
            raise RefusedError(HistoryRefused.NOT_LEFT_OVER())
        return await self._play.act(actor, Ref(game_id), Take(ActionKind.RESIGN), confirmed=True)

    async def tried_before(self, view: GameView) -> TriedBefore | None:
        """For a board on which nothing has been played yet."""
        shown = view.row
        if not shown.repeated or view.moves or view.finished or view.shared or shown.is_retry or not shown.is_whole:
            return None
        row = await self._store.row(shown.id)
        tries = (each.row for each in await history.tries(self._turn_db, row.owner_id, row.deal_key))
        earlier = [each for each in tries if each.moves and each.slug == row.slug and not each.is_retry]
        if not earlier:
            return None
        best = max(earlier, key=lambda each: rank_score(each.slug, each.scored.home, each.scored.moves))
        return TriedBefore(len(earlier), self._store.label(best))

    def _viewer(self, actor: Actor) -> Viewer:
        return Viewer(actor.id, actor.guild_id or 0, day_of(self._clock()))

    async def _member(self, actor: Actor, player_id: int) -> Member | None:
        """Another member of the server that the player is in."""
        if not actor.guild_id or player_id == actor.id:
            return None
        return (await contests.members(self._db, actor.guild_id, [player_id])).get(player_id)

    async def _whole_game(self, actor: Actor, game_id: int) -> LoadedGame:
        loaded = await self._store.load(actor, game_id)
        if not loaded.row.is_whole:
            raise RefusedError(HistoryRefused.GAME_NOT_SHOWN())
        return loaded

    async def _own(self, game: Timed) -> Entry:
        """An accuracy is part of a review, which waits until the deal is no secret."""
        row, now = game.row, self._clock()
        may_be_on = row.accuracy is not None and row.mode in _TIMED and row.started_at > now - DAY
        if may_be_on and await contests.is_contested(self._db, row.deal_key, day_of(now)):
            row = row._replace(accuracy=None)
        return Entry(self._store.label(row), game.seconds)

    async def _counted(self, standings: Sequence[Standing], owners: Mapping[int, Member]) -> list[Entry]:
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

    async def _ranked(self, actor: Actor, row: GameRow, tries: Sequence[Timed]) -> list[tuple[Place, Standing, Member]]:
        """Each member's best."""

        def score(standing: Standing) -> int:
            return rank_score(row.slug, standing.home, standing.moves or MOVES_IN_A_LINE)

        viewer, best = self._viewer(actor), dict[int, Standing]()
        found = await contests.of_deal(self._db, viewer, row, [each.row for each in tries])
        for standing in sorted(found, key=lambda each: (-score(each), each.game_id)):
            best.setdefault(standing.owner_id, standing)
        members = await contests.members(self._db, viewer.guild_id, best)
        if not members.keys() - {actor.id}:
            return []
        listed = [each for each in best.values() if each.owner_id in members]
        placed = zip(places(map(score, listed)), listed, strict=True)
        return [(place, each, members[each.owner_id]) for place, each in placed]

    async def _obstacle(self, actor: Actor, row: GameRow, tries: Sequence[Timed]) -> Obstacle | None:
        """Whoever passes has had these cards, so no later game of theirs with them can count as unaided."""
        viewer = self._viewer(actor)
        if await contests.is_contested(self._db, row.deal_key, viewer.today):
            return Obstacle(HistoryRefused.DEAL_STILL_ON())
        unfinished = [each.row for each in tries if each.row.is_playable]
        if live := next((each for each in unfinished if each.mode not in _TIMED), None):
            return Obstacle(HistoryRefused.DEAL_STILL_OPEN(), live.id)
        since = first_id(self._clock() - _CHALLENGE_DAYS * DAY)
        if waiting := await contests.untaken_challenge(self._db, viewer, row.deal_key, since):
            is_theirs = waiting.invited_id or actor.can_reach(waiting.channel_id)
            return Obstacle(HistoryRefused.CHALLENGE_WAITING(), challenge=waiting.id if is_theirs else None)
        if unfinished:
            return Obstacle(HistoryRefused.DEAL_STILL_OPEN(), unfinished[0].id, is_left_over=True)
        return None if tries else Obstacle(HistoryRefused.DEAL_NOT_PLAYED())


def _pages(total: int) -> int:
    return max(1, -(-total // PAGE_SIZE))


def _gives_nothing_away(loaded: LoadedGame) -> bool:
    return loaded.finished or not loaded.game.position.unseen


def _may_have_company(tries: Sequence[Timed], obstacle: Obstacle | None) -> bool:
    """By what the player knows anyway, so that a lone casual game says nothing of other members."""
    return bool(obstacle and not obstacle.open_game) or any(each.row.mode in contests.MODES for each in tries)
