"""Keeping seasons counted: today as it stands, each closed day once, and the podium at the end.

Every step can be repeated, and writes a few players at a time. So a crash loses nothing, and no turn waits long.
"""

import asyncio
import math
from collections.abc import Iterator, Mapping, Sequence
from typing import TypeVar

from bot.clock import Clock, day_of, new_id
from bot.core.contests import Contest, contest_of
from bot.core.events import announce
from bot.core.featured import featured_on
from bot.core.locks import Locks
from bot.core.places import has_medal, places
from bot.core.work import give_way
from bot.features.seasons.points import day_scores
from data.database import Database, Reader, Transaction
from data.tables import members, notices, season_scores, seasons, standings, vacancies
from data.tables.notices import Notice, NoticeKind
from data.tables.posts import Subject, Topic
from data.tables.season_scores import TOTALS, DayScore
from data.tables.seasons import Season

T = TypeVar("T")

_MOST_ON_A_PODIUM = 25
PLAYERS_AT_ONCE, _PAUSE_SECONDS = 100, 0.001
_SCORES_AT_ONCE, _DAYS_TOTALLED_AT_ONCE = 500, 3_000  # rows in one transaction
RECOUNTS_AT_ONCE = 7  # days of one season, before the others have their go
SMALL_SERVER = 500  # members. Up to here a season is brought up to date for whoever looks at it
_SHORTEST_REST, _PLAYERS_A_SECOND = 15, 50  # the rest between two counts of today grows with its players
_LAST_MOVES_SECONDS = 3  # a move made before midnight may be stored just after it


async def game_on(db: Reader, season: Season, day: int) -> Contest:
    return contest_of(season.slug) if season.slug else await featured_on(db, season.guild_id, day)


async def owe(tx: Transaction, kind: NoticeKind, season: Season, now: float) -> None:
    await notices.add(tx, Notice(new_id(now), kind, season.id, season.guild_id, season.channel_id, None, now))


class SeasonCounting:
    def __init__(self, db: Database, clock: Clock) -> None:
        self._db, self._clock, self._locks = db, clock, Locks()

    async def count_due(self) -> bool:
        """Each season has a go, so that a long recount holds up no other. Says whether any has more to count."""
        due = await seasons.to_count(self._db.reports, day_of(now := self._clock()), now)
        return any([await self._count(season.id) for season in due])

    async def catch_up(self, guild_id: int) -> None:
        if not await members.more_than(self._db, guild_id, SMALL_SERVER):
            for season in await seasons.to_count(self._db, day_of(self._clock()), math.inf, guild_id):
                if len(await season_scores.recounts(self._db, season)) <= RECOUNTS_AT_ONCE:
                    await self._count(season.id)

    async def _count(self, season_id: int) -> bool:
        async with self._locks(season_id):
            if (season := await seasons.find(self._db, season_id)) is None:
                return False
            now, waiting = self._clock(), await season_scores.recounts(self._db, season)
            recounts, more = waiting[:RECOUNTS_AT_ONCE], len(waiting) > RECOUNTS_AT_ONCE
            for day, _ in recounts:
                if day < season.first_day + season.closed_days:
                    await self._count_day(season, day, totals=False)
            if recounts and not more:  # once, and not for each day. Until it is done, the last days stay marked
                await self._total(season, await members.of_server(self._db.reports, season.guild_id))
            closed = season.days if season.cut_short else day_of(now - _LAST_MOVES_SECONDS) - season.first_day
            while season.closed_days < min(closed, season.days):
                await self._count_day(season, season.first_day + season.closed_days)
                async with self._db.write() as tx:
                    if await _is_unchanged(tx, season):
                        await seasons.change(tx, season.id, closed_days=season.closed_days + 1)
                    else:
                        return False
                season = season._replace(closed_days=season.closed_days + 1)
            if season.closed_days < season.days and season.first_day <= day_of(now) <= season.last_day and not more:
                await self._count_today(season, now)
            async with self._db.write() as tx:
                if await _is_unchanged(tx, season):
                    await season_scores.recounted(tx, season, recounts)
                    if season.closed_days == season.days and not more and (recounts or not season.ended):
                        await _end(tx, season.id, now)
                    await announce(tx, Subject(Topic.SEASON, season.id))
            return more

    async def _count_today(self, season: Season, now: float) -> None:
        slug, results = await self._count_day(season, today := day_of(now))
        rest = max(_SHORTEST_REST, len(results) / _PLAYERS_A_SECOND)
        async with self._db.write() as tx:
            total = sum(results.values()) + len(results)
            await seasons.change(
                tx, season.id, counted_day=today, counted_slug=slug, counted_sum=total, count_after=now + rest
            )

    async def _count_day(self, season: Season, day: int, *, totals: bool = True) -> tuple[str, dict[int, int]]:
        """Returns the day's game, and its results by player."""
        reports, slug = self._db.reports, (await game_on(self._db, season, day)).slug
        results, vacant = await season_scores.results(reports, season, slug, day)
        stored = {row[0]: row for row in await season_scores.of_day(reports, season, day)}
        vacant_days = await vacancies.of_day(reports, season, day)
        if season.is_frozen_on(day):
            results = {player: DayScore(*row).result for player, row in stored.items() if player in results}
        if season.cut_short and day == season.last_day:  # its leaderboard went on without the season
            vacant = [each.result for each in vacant_days]
        scores = day_scores([*results.values(), *vacant])
        changes = await _changes(results, stored, scores)
        for some in _batches(changes, _totals_at_once(season) if totals else _SCORES_AT_ONCE):
            async with self._db.write() as tx:
                if not await _is_unchanged(tx, season):
                    break
                await season_scores.put(tx, season, day, some)
                if totals:
                    await season_scores.total(tx, season, [each.player_id for each in some])
            await give_way()
        if vacant_days:
            async with self._db.write() as tx:
                rescored = [each._replace(score=scores.get(each.result, each.score)) for each in vacant_days]
                await vacancies.rescore(tx, rescored)
        return slug, results

    async def _total(self, season: Season, player_ids: Sequence[int]) -> None:
        for some in _batches(player_ids, _totals_at_once(season)):
            async with self._db.write() as tx:
                await tx.lock(season.guild_id)
                await season_scores.total(tx, season, some)
            await give_way()


def _totals_at_once(season: Season) -> int:
    return min(PLAYERS_AT_ONCE, _DAYS_TOTALLED_AT_ONCE // (season.closed_days + 1))


def _batches(items: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    return (items[start : start + size] for start in range(0, len(items), size))


async def _changes(
    results: Mapping[int, int], stored: Mapping[int, Sequence[int]], scores: Mapping[int, int]
) -> list[DayScore]:
    changes = []
    for index, player in enumerate(sorted(stored.keys() | results.keys())):
        # A thread, or a pause of no length, would keep the GIL from the threads that store turns.
        if index % PLAYERS_AT_ONCE == 0:
            await asyncio.sleep(_PAUSE_SECONDS)
        old = DayScore(*stored[player]) if player in stored else None
        if player in results:
            new = DayScore(player, results[player], scores[results[player]])
        else:
            new = DayScore(*stored[player])._replace(score=None)
        if new != old:
            changes.append(new)
    return changes


async def _is_unchanged(tx: Transaction, season: Season) -> bool:
    """Whether no other process has closed one of its days meanwhile, and no admin has ended it."""
    await tx.lock(season.guild_id)
    stored = await seasons.find(tx, season.id)
    return stored is not None and all(
        getattr(stored, name) == getattr(season, name) for name in ("closed_days", "cut_short", "ended")
    )


async def _end(tx: Transaction, season_id: int, now: float) -> None:
    """Store the podium. Only the first time are the winners announced and the next season opened."""
    season = await seasons.find(tx, season_id)
    assert season
    leaders = await standings.page(tx, season.scope, TOTALS, 0, _MOST_ON_A_PODIUM)
    await vacancies.total(tx, season)
    vacant = await vacancies.on_board(tx, season.scope, TOTALS)
    placed = zip(places((each.score for each in leaders), vacant=vacant), leaders, strict=True)
    await seasons.set_podium(
        tx, season.id, [(place, each.score, each.player_id) for place, each in placed if place and has_medal(place)]
    )
    await announce(tx, Subject(Topic.WINNERS, season.id))
    if season.ended:
        return
    await seasons.change(tx, season.id, ended=1)
    await owe(tx, NoticeKind.WINNERS, season, now)
    if season.repeats and not await seasons.unended(tx, season.guild_id):
        # Editions that would have passed while the bot was down are left out.
        first = season.first_day + (day_of(now) - season.first_day) // season.days * season.days
        days = first, first + season.days - 1, season.best
        following = Season(new_id(now), season.guild_id, season.channel_id, season.name, *days)._replace(
            slug=season.slug, role_id=season.role_id, repeats=1, edition=season.edition + 1
        )
        await seasons.save(tx, following)
        await owe(tx, NoticeKind.STANDINGS, following, now)
