"""What an admin does with events: drafting one, posting it, changing it and calling it off."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from bot.clock import DAY, MINUTE, Clock, new_id
from bot.core.events import announce
from bot.core.zones import zone_of
from bot.errors import RefusedError
from bot.features.race import timetable
from bot.features.race.mode import RaceRefused, close, keep_time
from bot.features.race.service import puzzle_game, why_over
from bot.i18n.moments import read_moment
from data.database import Database, Reader, Transaction
from data.tables import arenas, daily_posts, races
from data.tables.posts import Subject, Topic
from data.tables.races import Kind, RaceRow, State, Team
from solitaire.games import FORTY_THIEVES
from solitaire.rules import Level, Rules
from solitaire.words.message import MessageKind

LONGEST_NAME, LONGEST_TEAM_NAME = 60, 24
USUAL_MINUTES, USUAL_BEST, MOST_BEST = 20, 3, 25
USUAL_NOTICE = 10 * MINUTE
MOST_TEAMS, MOST_PLANNED, MOST_DAYS_AHEAD = 8, 10, 366


class PlanRefused(MessageKind):
    NO_NAME = "An event needs a name."
    NO_SUCH_EVENT = "That event is gone, or belongs to another server."
    TOO_MANY_EVENTS = "This server has {most} events planned, which is the limit. Call one off first."
    TOO_FAR_AHEAD = "An event can be planned at most {most} days ahead."
    START_HAS_PASSED = "That start has passed meanwhile, so nothing has changed. Give a later one."
    ALREADY_ON = "That event has started, so it can no longer be changed. To call it off, give only its name."
    NAME_TAKEN = "Another event of that name has been posted meanwhile, so nothing has changed."
    NUMBER_OF_TEAMS = "Give 2 to {most} different teams: names with commas between them, or roles."
    TEAMS_MIXED = "Teams are either all roles or all names."
    TEAM_NAME_TOO_LONG = "A team's name can have at most {most} characters."
    BEST_NEEDS_TEAMS = "Only teams score their best few, so give teams too."


class Plan(NamedTuple):
    """What is left out is as usual or, in a change, stays as it is."""

    name: str
    start: str | None = None
    minutes: int | None = None
    rules: Rules | None = None
    teams: Sequence[Team] | None = None
    best: int | None = None
    weekly: bool | None = None


class Planning:
    def __init__(self, db: Database, clock: Clock) -> None:
        self._db, self._clock = db, clock

    async def planned(self, guild_id: int) -> list[RaceRow]:
        return await arenas.unended(self._db, guild_id)

    async def zone(self, guild_id: int) -> str:
        """In which a start is read."""
        return (await zone_of(self._db, guild_id)).key

    async def find(self, guild_id: int, event_id: int) -> RaceRow:
        return await _own(self._db, guild_id, event_id)

    async def draft(self, guild_id: int, channel_id: int, plan: Plan) -> RaceRow:
        """Nobody else sees it until `confirm`. A planned event's name changes that one, and by itself just finds it."""
        if not (name := " ".join(plan.name.split())):
            raise RefusedError(PlanRefused.NO_NAME())
        now, planned = self._clock(), await self.planned(guild_id)
        old = _named(planned, name)
        if old and all(each is None for each in plan[1:]):
            return old
        start = read_moment(plan.start, now, await zone_of(self._db, guild_id)) if plan.start else None
        if start and start > now + MOST_DAYS_AHEAD * DAY:
            raise RefusedError(PlanRefused.TOO_FAR_AHEAD(most=MOST_DAYS_AHEAD))
        if old and old.state != State.LOBBY:
            raise RefusedError(PlanRefused.ALREADY_ON())
        if not old and len(planned) >= MOST_PLANNED:
            raise RefusedError(PlanRefused.TOO_MANY_EVENTS(most=MOST_PLANNED))
        usual = RaceRow(
            0, guild_id, channel_id, FORTY_THIEVES.slug, Level.RANDOM, USUAL_MINUTES, "", now + USUAL_NOTICE
        )
        draft = _with_plan(old or usual, plan, start)._replace(
            id=new_id(now),
            state=State.DRAFT,
            kind=Kind.EVENT,
            name=old.name if old else name,
            rematch_id=old.id if old else None,
        )
        if start == now:  # which will have passed by the time that it is confirmed
            draft = draft._replace(started_at=None)
        async with self._db.write() as tx:
            await races.save(tx, draft)
        return draft

    async def confirm(self, guild_id: int, draft_id: int) -> RaceRow:
        """A second press changes nothing more."""
        async with self._db.write() as tx:
            await tx.lock(draft_id)
            draft, now = await _own(tx, guild_id, draft_id), self._clock()
            if draft.state != State.DRAFT:
                return draft
            if draft.started_at is None:
                draft = draft._replace(started_at=now, deadline=now)
            elif draft.deadline <= now:
                raise RefusedError(PlanRefused.START_HAS_PASSED())
            if draft.rematch_id:
                await _change(tx, guild_id, draft.rematch_id, draft)
            else:
                await _post(tx, guild_id, draft, now)
            await keep_time(tx, event_id := draft.rematch_id or draft.id, now)
            return await _own(tx, guild_id, event_id)

    async def discard(self, guild_id: int, draft_id: int) -> RaceRow | None:
        """Gives the event, if the draft had been posted already."""
        async with self._db.write() as tx:
            await tx.lock(draft_id)
            if (draft := await _own(tx, guild_id, draft_id)).state != State.DRAFT:
                return draft
            await arenas.delete(tx, draft_id)
        return None

    async def set_weekly(self, guild_id: int, event_id: int, *, weekly: bool) -> RaceRow:
        async with self._db.write() as tx:
            event = (await _unended(tx, guild_id, event_id))._replace(weekly=int(weekly))
            await races.save(tx, event)
            await announce(tx, Subject(Topic.RACE, event_id))
        return event

    async def call_off(self, guild_id: int, event_id: int, *, for_good: bool) -> RaceRow:
        """Unless it is `for_good`, a weekly event goes on the week after."""
        async with self._db.write() as tx:
            event = await _unended(tx, guild_id, event_id)
            await close(tx, event._replace(weekly=0) if for_good else event, self._clock())
            return await _own(tx, guild_id, event_id)


def _named(events: Sequence[RaceRow], name: str) -> RaceRow | None:
    return next((each for each in events if each.name.casefold() == name.casefold()), None)


def _with_plan(event: RaceRow, plan: Plan, start: float | None) -> RaceRow:
    teams = event.teams if plan.teams is None else _checked(plan.teams)
    if plan.best and not teams:
        raise RefusedError(PlanRefused.BEST_NEEDS_TEAMS())
    return event._replace(
        started_at=start or event.deadline,
        deadline=start or event.deadline,
        slipped=0 if start else event.slipped,
        minutes=plan.minutes or event.minutes,
        slug=puzzle_game(plan.rules).slug if plan.rules else event.slug,
        team_list=json.dumps(teams),
        best=(plan.best or event.best or USUAL_BEST) if teams else 0,
        weekly=event.weekly if plan.weekly is None else int(plan.weekly),
    )


def _checked(teams: Sequence[Team]) -> tuple[Team, ...]:
    if len({each.role_id is None for each in teams}) > 1:
        raise RefusedError(PlanRefused.TEAMS_MIXED())
    if teams and not 2 <= len(set(map(_identity, teams))) == len(teams) <= MOST_TEAMS:
        raise RefusedError(PlanRefused.NUMBER_OF_TEAMS(most=MOST_TEAMS))
    if any(len(each.name) > LONGEST_TEAM_NAME and not each.role_id for each in teams):
        raise RefusedError(PlanRefused.TEAM_NAME_TOO_LONG(most=LONGEST_TEAM_NAME))
    return tuple(each._replace(name=each.name[:LONGEST_TEAM_NAME]) for each in teams)


def _identity(team: Team) -> object:
    return team.role_id or team.name.casefold()


async def _post(tx: Transaction, guild_id: int, draft: RaceRow, now: float) -> None:
    await tx.lock(guild_id)
    if _named(planned := await arenas.unended(tx, guild_id), draft.name):
        raise RefusedError(PlanRefused.NAME_TAKEN())
    if len(planned) >= MOST_PLANNED:
        raise RefusedError(PlanRefused.TOO_MANY_EVENTS(most=MOST_PLANNED))
    await timetable.open_sign_up(tx, draft, now)


async def _change(tx: Transaction, guild_id: int, event_id: int, draft: RaceRow) -> None:
    """Those who have signed up stay, and keep their team if it is still there."""
    if (old := await _unended(tx, guild_id, event_id)).state != State.LOBBY:
        raise RefusedError(PlanRefused.ALREADY_ON())
    event = draft._replace(id=event_id, state=State.LOBBY, rematch_id=None)
    await races.save(tx, event)
    await arenas.delete(tx, draft.id)
    await daily_posts.mark_behind(tx, guild_id)
    if old.teams != event.teams:
        numbers = {_identity(team): number for number, team in enumerate(event.teams)}
        kept = {number: numbers[key] for number, team in enumerate(old.teams) if (key := _identity(team)) in numbers}
        await arenas.renumber_teams(tx, event_id, kept)
    await announce(tx, Subject(Topic.RACE, event_id))


async def _own(db: Reader, guild_id: int, event_id: int) -> RaceRow:
    event = await races.find(db, event_id)
    if event is None or not event.is_event or event.guild_id != guild_id:
        raise RefusedError(PlanRefused.NO_SUCH_EVENT())
    return event


async def _unended(tx: Transaction, guild_id: int, event_id: int) -> RaceRow:
    await tx.lock(event_id)
    event = await _own(tx, guild_id, event_id)
    if event.state not in (State.LOBBY, State.RUNNING):
        raise RefusedError(RaceRefused.RACE_GONE() if event.state == State.DRAFT else why_over(event))
    return event
