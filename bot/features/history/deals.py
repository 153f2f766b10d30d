"""A deal's page, and what stands between a player and another member's game of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.clock import DAY, first_id
from bot.core.actor import Actor
from bot.core.core import Core
from bot.core.limits import MOVES_IN_A_LINE
from bot.core.places import Place, places
from bot.core.points import rank_score
from bot.errors import RefusedError
from bot.features.history.entries import PAGE_SIZE, TIMED, Entries, Entry, count_pages, gives_nothing_away
from bot.features.history.refusals import HistoryRefused
from bot.game.play import Play
from bot.game.requests import Ref, Take
from bot.game.store import GameStore
from bot.game.view import GameLabel, GameView, Outcome
from data.tables import contests, games, history
from data.tables.contests import Member, Standing
from data.tables.games import GameRow
from data.tables.history import Timed
from solitaire.game import ActionKind
from solitaire.words.message import Message

_CHALLENGE_DAYS = 7  # for which one that is open to all counts as waiting: not everybody can see its channel


class Obstacle(NamedTuple):
    """Why another member's moves do not show, and what would change that."""

    message: Message
    open_game: int | None = None
    is_left_over: bool = False  # that game's daily or race has closed, so results can no longer spoil it
    challenge: int | None = None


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


class DealPages:
    def __init__(self, core: Core, store: GameStore, play: Play, entries: Entries) -> None:
        self._db, self._clock = core.db.reports, core.clock
        self._turn_db = core.db  # a report can queue behind a long one, which a new board must not
        self._store, self._play, self._entries = store, play, entries

    async def page(self, actor: Actor, game_id: int, number: int = 0) -> DealPage:
        """The page of one of the player's own games."""
        loaded = await self._entries.whole_game(actor, game_id)
        row, secret_until = loaded.row, loaded.terms.secret_until
        tries = await history.tries(self._db, actor.id, row.deal_key)
        obstacle = await self._obstacle(actor, row, tries) if actor.guild_id else None
        is_spoiling = obstacle and not obstacle.is_left_over
        ranked = [] if is_spoiling or not actor.guild_id else await self._ranked(actor, row, tries)
        number = min(number, count_pages(len(ranked)) - 1)
        shown = ranked[number * PAGE_SIZE : (number + 1) * PAGE_SIZE]
        owners = {member.id: member for _, _, member in shown}
        counted = {
            each.label.row.id: each for each in await self._entries.counted([each for _, each, _ in shown], owners)
        }
        others = [each for each in tries if each.row.id != row.id and each.row.slug == row.slug]
        (timed,) = await history.find_all(self._db, [row.id]) or [Timed(row, 0)]
        return DealPage(
            game=await self._entries.own(timed),
            finished=loaded.finished,
            secret_until=secret_until,
            can_review=secret_until is None and loaded.game.moves > 0,
            can_save=secret_until is None and gives_nothing_away(loaded),
            tries=[await self._entries.own(each) for each in others[:PAGE_SIZE]],
            results=[(place, counted[each.game_id]) for place, each, _ in shown if each.game_id in counted],
            page=number,
            pages=count_pages(len(ranked)),
            obstacle=obstacle if ranked or (is_spoiling and _may_have_company(tries, obstacle)) else None,
        )

    async def visit(self, actor: Actor, game_id: int, own_id: int = 0) -> Visit:
        """Refused unless the player may know the game's result. Only without an obstacle may they see its moves."""
        row = await games.find(self._db, game_id)
        member = row and await self._entries.member(actor, row.owner_id)
        standing = row and member and await contests.find(self._db, self._entries.viewer(actor), row)
        if not (
            row and member and standing and (entries := await self._entries.counted([standing], {member.id: member}))
        ):
            raise RefusedError(HistoryRefused.GAME_NOT_SHOWN())
        tries = await history.tries(self._db, actor.id, row.deal_key)
        hidden = Obstacle(HistoryRefused.LINES_HIDDEN()) if member.hide_lines else None
        obstacle = hidden or await self._obstacle(actor, row, tries)
        alike = [each for each in tries if each.row.slug == row.slug and each.row.rules == row.rules and each.row.moves]
        # The one that was asked for, or else the one that competed with theirs, or else the first.
        alike.sort(key=lambda each: (each.row.id != own_id, each.row.event_id != row.event_id, each.row.id))
        mine = await self._entries.own(alike[0]) if alike and not obstacle else None
        return Visit(entries[0], member, mine, obstacle)

    async def give_up(self, actor: Actor, game_id: int) -> Outcome:
        """Resign what a closed daily or race has left open."""
        loaded = await self._store.load(actor, game_id)
        if loaded.row.mode not in TIMED or loaded.terms.secret_until is not None:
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

    async def _ranked(self, actor: Actor, row: GameRow, tries: Sequence[Timed]) -> list[tuple[Place, Standing, Member]]:
        """Each member's best."""

        def score(standing: Standing) -> int:
            return rank_score(row.slug, standing.home, standing.moves or MOVES_IN_A_LINE)

        viewer, best = self._entries.viewer(actor), dict[int, Standing]()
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
        viewer = self._entries.viewer(actor)
        if await contests.is_contested(self._db, row.deal_key, viewer.today):
            return Obstacle(HistoryRefused.DEAL_STILL_ON())
        unfinished = [each.row for each in tries if each.row.is_playable]
        if live := next((each for each in unfinished if each.mode not in TIMED), None):
            return Obstacle(HistoryRefused.DEAL_STILL_OPEN(), live.id)
        since = first_id(self._clock() - _CHALLENGE_DAYS * DAY)
        if waiting := await contests.untaken_challenge(self._db, viewer, row.deal_key, since):
            is_theirs = waiting.invited_id or actor.can_reach(waiting.channel_id)
            return Obstacle(HistoryRefused.CHALLENGE_WAITING(), challenge=waiting.id if is_theirs else None)
        if unfinished:
            return Obstacle(HistoryRefused.DEAL_STILL_OPEN(), unfinished[0].id, is_left_over=True)
        return None if tries else Obstacle(HistoryRefused.DEAL_NOT_PLAYED())


def _may_have_company(tries: Sequence[Timed], obstacle: Obstacle | None) -> bool:
    """By what the player knows anyway, so that a lone casual game says nothing of other members."""
    return bool(obstacle and not obstacle.open_game) or any(each.row.mode in contests.MODES for each in tries)
