"""Keeping seasons counted: today as it stands, each closed day once, and the podium at the end.

Every step can be repeated, and writes a few players at a time. So a crash loses nothing, and no turn waits long.
"""

import asyncio
import math
from collections.abc import Mapping, Sequence

from bot.services._featured import featured_on
from bot.services._season_points import day_scores
from bot.services.clock import Clock, day_of, new_id
from bot.services.events import announce
from bot.services.locks import Locks
from bot.services.points import places
from data import _members, _notices, _season_scores, _seasons, standings
from data._notices import Kind, Notice
from data._season_scores import TOTALS, DayScore
from data._seasons import Season
from data.database import Database, Reader, Transaction
from data.posts import Subject, Topic
from solitaire.games import GAMES
from solitaire.rules import Rules

PODIUM_PLACES = 3
_MOST_ON_A_PODIUM = 25
_PLAYERS_AT_ONCE, _PAUSE_SECONDS = 100, 0.001
_SMALL_SERVER = 500  # members. Up to here a season is brought up to date for whoever looks at it
_SHORTEST_REST, _PLAYERS_A_SECOND = 15, 50  # the rest between two counts of today grows with its players
_LAST_MOVES_SECONDS = 3  # a move made before midnight may be stored just after it


async def game_on(db: Reader, season: Season, day: int) -> Rules:
    return GAMES[season.slug] if season.slug else await featured_on(db, season.guild_id, day)


async def owe(tx: Transaction, kind: Kind, season: Season, now: float) -> None:
    await _notices.add(tx, Notice(new_id(now), kind, season.id, season.guild_id, season.channel_id, None, now))


class SeasonCounting:
    def __init__(self, db: Database, clock: Clock) -> None:
        self._db, self._clock, self._locks = db, clock, Locks()

    async def count_due(self) -> None:
        for season in await _seasons.to_count(self._db.reports, day_of(now := self._clock()), now):
            await self._count(season.id)

    async def catch_up(self, guild_id: int) -> None:
        if not await _members.more_than(self._db, guild_id, _SMALL_SERVER):
            for season in await _seasons.to_count(self._db, day_of(self._clock()), math.inf, guild_id):
                await self._count(season.id)

    async def _count(self, season_id: int) -> None:
        async with self._locks(season_id):
            if (season := await _seasons.find(self._db, season_id)) is None:
                return
            now, recounts = self._clock(), await _season_scores.recounts(self._db, season)
            for day, _ in recounts:
                if day < season.first_day + season.closed_days:
                    await self._count_day(season, day)
            closed = season.days if season.cut_short else day_of(now - _LAST_MOVES_SECONDS) - season.first_day
            while season.closed_days < min(closed, season.days):
                await self._count_day(season, season.first_day + season.closed_days)
                async with self._db.write() as tx:
                    if await _is_unchanged(tx, season):
                        await _seasons.change(tx, season.id, closed_days=season.closed_days + 1)
                    else:
                        return
                season = season._replace(closed_days=season.closed_days + 1)
            if season.closed_days < season.days and season.first_day <= day_of(now) <= season.last_day:
                await self._count_today(season, now)
            async with self._db.write() as tx:
                if await _is_unchanged(tx, season):
                    await _season_scores.recounted(tx, season, recounts)
                    if season.closed_days == season.days and (recounts or not season.ended):
                        await _end(tx, season.id, now)
                    await announce(tx, Subject(Topic.SEASON, season.id))

    async def _count_today(self, season: Season, now: float) -> None:
        slug, results = await self._count_day(season, today := day_of(now))
        rest = max(_SHORTEST_REST, len(results) / _PLAYERS_A_SECOND)
        async with self._db.write() as tx:
            total = sum(results.values()) + len(results)
            await _seasons.change(
                tx, season.id, counted_day=today, counted_slug=slug, counted_sum=total, count_after=now + rest
            )

    async def _count_day(self, season: Season, day: int) -> tuple[str, dict[int, int]]:
        """Returns the day's game, and its results by player."""
        reports, slug = self._db.reports, (await game_on(self._db, season, day)).slug
        results = await _season_scores.results(reports, season, slug, day)
        stored = await _season_scores.of_day(reports, season, day)
        frozen = bool(season.ended and season.cut_short) and day == season.last_day
        changes = await _changes(results, stored, frozen=frozen)
        for start in range(0, len(changes), _PLAYERS_AT_ONCE):
            async with self._db.write() as tx:
                if not await _is_unchanged(tx, season):
                    break
                await _season_scores.put(tx, season, day, changes[start : start + _PLAYERS_AT_ONCE])
        return slug, results


async def _changes(results: Mapping[int, int], stored: Sequence[Sequence[int]], *, frozen: bool) -> list[DayScore]:
    """A `frozen` day was ended early, so whatever has been played since then does not count."""
    before = {row[0]: row for row in stored}
    if frozen:
        results = {player: DayScore(*row).result for player, row in before.items() if player in results}
    scores, changes = day_scores(results.values()), []
    for index, player in enumerate(sorted(before.keys() | results.keys())):
        # A thread, or a pause of no length, would keep the GIL from the threads that store turns.
        if index % _PLAYERS_AT_ONCE == 0:
            await asyncio.sleep(_PAUSE_SECONDS)
        old = DayScore(*before[player]) if player in before else None
        if player in results:
            new = DayScore(player, results[player], scores[results[player]])
        else:
            new = DayScore(*before[player])._replace(score=None)
        if new != old:
            changes.append(new)
    return changes


async def _is_unchanged(tx: Transaction, season: Season) -> bool:
    """Whether no other process has closed one of its days meanwhile, and no admin has ended it."""
    await tx.lock(season.guild_id)
    stored = await _seasons.find(tx, season.id)
    return stored is not None and all(
        getattr(stored, name) == getattr(season, name) for name in ("closed_days", "cut_short", "ended")
    )


async def _end(tx: Transaction, season_id: int, now: float) -> None:
    """Store the podium. Only the first time are the winners announced and the next season opened."""
    season = await _seasons.find(tx, season_id)
    assert season
    leaders = await standings.page(tx, season.scope, TOTALS, 0, _MOST_ON_A_PODIUM)
    placed = zip(places(each.score for each in leaders), leaders, strict=True)
    await _seasons.set_podium(
        tx, season.id, [(place, each.score, each.player_id) for place, each in placed if place <= PODIUM_PLACES]
    )
    if season.ended:
        return
    await _seasons.change(tx, season.id, ended=1)
    await owe(tx, Kind.WINNERS, season, now)
    if season.repeats and not await _seasons.unended(tx, season.guild_id):
        # Editions that would have passed while the bot was down are left out.
        first = season.first_day + (day_of(now) - season.first_day) // season.days * season.days
        days = first, first + season.days - 1, season.best
        following = Season(new_id(now), season.guild_id, season.channel_id, season.name, *days)._replace(
            slug=season.slug, role_id=season.role_id, repeats=1, edition=season.edition + 1
        )
        await _seasons.save(tx, following)
        await owe(tx, Kind.STANDINGS, following, now)
