"""Seasons: what admins may do with one, and what anybody sees of it."""

import json
from dataclasses import dataclass
from enum import StrEnum, auto
from math import ceil
from typing import NamedTuple

from bot.clock import Clock, date_of, day_of, new_id
from bot.core.actor import Actor
from bot.core.contests import Contest
from bot.core.events import announce
from bot.errors import RefusedError
from bot.features.events.service import Honours, events_hall
from bot.features.leaderboards.service import LeaderboardPage, Leaderboards
from bot.features.seasons.counting import SeasonCounting, game_on, owe
from data.database import Database, Transaction
from data.tables import season_scores
from data.tables import seasons as season_rows
from data.tables.notices import NoticeKind
from data.tables.posts import Subject, Topic
from data.tables.season_scores import TOTALS
from data.tables.seasons import Placed, Question, Season
from solitaire.words.message import MessageKind

USUAL_DAYS, MOST_DAYS, MOST_DAYS_AHEAD, LONGEST_NAME = 28, 366, 180, 60
FEATURED = ""  # as a plan's game
HALL_PAGE, _EVENTS_IN_THE_HALL = 8, 2


class SeasonRefused(MessageKind):
    SEASONS_NEED_A_SERVER = "Each server has its own seasons, so ask in a server."
    NO_SEASON = "This server has had no season yet."
    SEASON_GONE = "That season is gone."
    SEASON_OVER = "That season has already ended."
    SEASON_QUESTION_GONE = "That question has been answered, or the seasons have changed since. Nothing was changed."
    SEASON_NEEDS_A_NAME = "A season needs a name."
    SEASON_HAS_STARTED = "That season has started, so only its role and whether it repeats can still change."
    SEASON_IS_ON = "Another season is on. End it first, or start the new one on {day} or later."
    SEASON_IN_THE_PAST = "A season cannot start on {day}, which has passed. Days are UTC."
    SEASON_TOO_FAR = "A season can start at most {most} days ahead."
    MORE_BEST_THAN_DAYS = "The best {best:day|days} cannot count in a season of {days:day|days}."


class Plan(NamedTuple):
    """What an admin has asked for. What is left out stays as it is, or has its usual value."""

    name: str
    first_day: int | None = None
    days: int | None = None
    slug: str | None = None
    best: int | None = None
    role_id: int | None = None
    repeats: bool | None = None


class WhichSeason(NamedTuple):
    """The name is not that of the season to come. It may be a new one for it, or a slip."""

    id: int
    name: str
    coming: Season
    running: Season | None


class Meant(StrEnum):
    RENAME = auto()
    COMING = auto()
    RUNNING = auto()


@dataclass(frozen=True)
class Standings:
    season: Season
    today: int
    game: Contest  # today's, or that of its first or last day
    page: LeaderboardPage
    own_days: dict[int, int]  # the reader's score on each day that they have played
    following: Season | None

    @property
    def is_on(self) -> bool:
        return self.season.first_day <= self.today <= self.season.last_day and not self.season.cut_short


@dataclass(frozen=True)
class Hall:
    seasons: list[tuple[Season, list[Placed]]]  # latest first
    number: int
    has_more: bool
    events: list[Honours]  # the latest few, on the first page


def usual_best(days: int) -> int:
    return ceil(days * 3 / 4)


class Seasons:
    def __init__(self, db: Database, clock: Clock, leaderboards: Leaderboards) -> None:
        self._db, self._clock, self._leaderboards = db, clock, leaderboards
        self.counting = SeasonCounting(db, clock)

    async def plan(self, guild_id: int, channel_id: int, plan: Plan) -> Season | WhichSeason:
        """Open a season, or change the one of that name. One that is on can change only its role and its repeating."""
        await self.counting.catch_up(guild_id)
        now, today = self._clock(), day_of(self._clock())
        async with self._db.write() as tx:
            running, coming = await _running_and_coming(tx, guild_id, today)
            if running and _has_name(running, plan) and (plan.first_day or today) <= running.last_day:
                return await _store(tx, _changed_while_on(running, plan))
            days = today, today + USUAL_DAYS - 1, usual_best(USUAL_DAYS)
            season = _planned(coming or Season(new_id(now), guild_id, channel_id, plan.name, *days), plan)
            _require_room(season, running, today)
            if not coming:
                await owe(tx, NoticeKind.STANDINGS, season, now)
            elif not _has_name(coming, plan):
                await season_rows.ask(tx, question := Question(coming.id, new_id(now), json.dumps(plan)))
                return WhichSeason(question.id, season.name, coming, running)
            return await _store(tx, season)

    async def answer(self, guild_id: int, coming_id: int, question_id: int, meant: Meant) -> Season:
        today = day_of(self._clock())
        async with self._db.write() as tx:
            running, coming = await _running_and_coming(tx, guild_id, today)
            asked = coming and coming.id == coming_id and await season_rows.take_question(tx, coming_id, question_id)
            if not (coming and asked):
                raise RefusedError(SeasonRefused.SEASON_QUESTION_GONE())
            plan = Plan(*json.loads(asked))
            if meant is Meant.RUNNING:
                if not running:
                    raise RefusedError(SeasonRefused.SEASON_OVER())
                return await _store(tx, _changed_while_on(running, plan._replace(name=running.name)))
            season = _planned(coming, plan if meant is Meant.RENAME else plan._replace(name=coming.name))
            _require_room(season, running, today)
            return await _store(tx, season)

    async def adjust(
        self, guild_id: int, season_id: int, *, repeats: bool | None = None, drop_role: bool = False
    ) -> None:
        async with self._db.write() as tx:
            season = await _open_season(tx, guild_id, season_id)
            repeating = season.repeats if repeats is None else int(repeats)
            await season_rows.change(tx, season_id, repeats=repeating, role_id=None if drop_role else season.role_id)
            await announce(tx, Subject(Topic.SEASON, season_id))

    async def end(self, guild_id: int, season_id: int) -> bool:
        """End it with today as that stands, or call it off if it has yet to start. Says whether it had started."""
        today = day_of(self._clock())
        async with self._db.write() as tx:
            season = await _open_season(tx, guild_id, season_id)
            if season.first_day > today:
                await season_rows.delete(tx, season_id)
            elif season.last_day >= today:
                await season_rows.change(tx, season_id, last_day=today, cut_short=1, repeats=0)
            await announce(tx, Subject(Topic.SEASON, season_id))
        await self.counting.catch_up(guild_id)
        return season.first_day <= today

    async def find(self, guild_id: int | None, season_id: int | None = None) -> Season:
        """By default the server's season that is on, or else the one that has just ended or is to come."""
        if guild_id is None:
            raise RefusedError(SeasonRefused.SEASONS_NEED_A_SERVER())
        await self.counting.catch_up(guild_id)
        if season_id is None:
            found = await season_rows.unended(self._db, guild_id) or await season_rows.ended(self._db, guild_id, 1)
            if not found:
                raise RefusedError(SeasonRefused.NO_SEASON())
            return found[0]
        if (season := await season_rows.find(self._db, season_id)) is None or season.guild_id != guild_id:
            raise RefusedError(SeasonRefused.SEASON_GONE())
        return season

    async def exist_in(self, guild_id: int | None) -> bool:
        return guild_id is not None and bool(
            await season_rows.unended(self._db, guild_id) or await season_rows.ended(self._db, guild_id, 1)
        )

    async def standings(self, reader: Actor, season_id: int | None = None, number: int = 0) -> Standings:
        return await self._standings(await self.find(reader.guild_id, season_id), reader.id, number)

    async def public_standings(self, season_id: int) -> Standings:
        """As last counted, for its own messages."""
        if (season := await season_rows.find(self._db, season_id)) is None:
            raise RefusedError(SeasonRefused.SEASON_GONE())
        return await self._standings(season, 0, 0)

    async def hall_of_fame(self, guild_id: int | None, number: int = 0) -> Hall:
        if guild_id is None:
            raise RefusedError(SeasonRefused.SEASONS_NEED_A_SERVER())
        await self.counting.catch_up(guild_id)
        found = await season_rows.ended(self._db, guild_id, HALL_PAGE + 1, min(number, 10_000) * HALL_PAGE)
        placed = await season_rows.podiums(self._db, shown := found[:HALL_PAGE])
        seasons = [(season, [each for each in placed if each.season_id == season.id]) for season in shown]
        events = [] if number else (await events_hall(self._db.reports, guild_id, size=_EVENTS_IN_THE_HALL)).events
        return Hall(seasons, number, len(found) > HALL_PAGE, events)

    async def _standings(self, season: Season, reader_id: int, number: int) -> Standings:
        today = day_of(self._clock())
        page = await self._leaderboards.page(reader_id, season.scope, TOTALS.period, TOTALS.slug, today, number)
        game = await game_on(self._db, season, min(max(today, season.first_day), season.last_day))
        counted = await season_scores.days_of(self._db, season, reader_id)
        own_days = {day: each.score for day, each in counted.items() if each.score is not None}
        later = [each for each in await season_rows.unended(self._db, season.guild_id) if each.id != season.id]
        return Standings(season, today, game, page, own_days, later[-1] if later else None)


async def _running_and_coming(tx: Transaction, guild_id: int, today: int) -> tuple[Season | None, Season | None]:
    await tx.lock(guild_id)
    unended = await season_rows.unended(tx, guild_id)
    running = next((each for each in unended if each.first_day <= today <= each.last_day), None)
    return running, next((each for each in unended if each.first_day > today), None)


async def _store(tx: Transaction, season: Season) -> Season:
    await season_rows.save(tx, season)
    await announce(tx, Subject(Topic.SEASON, season.id))
    return season


def _has_name(season: Season, plan: Plan) -> bool:
    return plan.name.strip().casefold() == season.name.casefold()


def _changed_while_on(running: Season, plan: Plan) -> Season:
    season = _planned(running, plan)
    if season._replace(name=running.name, role_id=running.role_id, repeats=running.repeats) != running:
        raise RefusedError(SeasonRefused.SEASON_HAS_STARTED())
    return season


def _planned(season: Season, plan: Plan) -> Season:
    first, days = plan.first_day or season.first_day, plan.days or season.days
    best = plan.best or (season.best if days == season.days else usual_best(days))
    if not plan.name.strip():
        raise RefusedError(SeasonRefused.SEASON_NEEDS_A_NAME())
    if best > days:
        raise RefusedError(SeasonRefused.MORE_BEST_THAN_DAYS(best=best, days=days))
    return season._replace(
        name=plan.name.strip(),
        first_day=first,
        last_day=first + days - 1,
        best=best,
        slug=season.slug if plan.slug is None else plan.slug or None,
        role_id=plan.role_id or season.role_id,
        repeats=season.repeats if plan.repeats is None else int(plan.repeats),
    )


def _require_room(season: Season, running: Season | None, today: int) -> None:
    if season.first_day < today:
        raise RefusedError(SeasonRefused.SEASON_IN_THE_PAST(day=date_of(season.first_day)))
    if season.first_day > today + MOST_DAYS_AHEAD:
        raise RefusedError(SeasonRefused.SEASON_TOO_FAR(most=MOST_DAYS_AHEAD))
    if running and not running.cut_short and season.first_day <= running.last_day:
        raise RefusedError(SeasonRefused.SEASON_IS_ON(day=date_of(running.last_day + 1)))


async def _open_season(tx: Transaction, guild_id: int, season_id: int) -> Season:
    await tx.lock(guild_id)
    if (season := await season_rows.find(tx, season_id)) is None or season.guild_id != guild_id:
        raise RefusedError(SeasonRefused.SEASON_GONE())
    if season.ended or season.cut_short:
        raise RefusedError(SeasonRefused.SEASON_OVER())
    return season
