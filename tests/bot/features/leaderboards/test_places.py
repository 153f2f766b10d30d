"""One rule for places and medals, in every period, whatever the order of play, moderation, deletion and arrival."""

import random
from collections import defaultdict
from dataclasses import dataclass, field, replace

import pytest

from bot.clock import DAY, month_start, week_start
from bot.core.places import places
from bot.core.points import points, rank_score
from bot.features.seasons import counting
from bot.features.seasons.points import day_scores
from bot.features.seasons.service import Plan
from data.tables import seasons
from data.tables.moderation import Exclusion, Void
from data.tables.standings import Period
from tests.bot.harness import Jobs
from tests.bot.steps import ANN, BOB, CAT, GUILD, THIEVES, attempt, leaderboard, open_season, podiums, rows, send

DAN = replace(ANN, id=4, name="dan")


def test_ties_share_a_place_a_vacancy_keeps_one_and_nothing_has_none():
    assert places([9, 7, 7, 2, 0, 0], vacant=[8, 7]) == [1, 3, 3, 6, None, None]
    assert places([7, 7, 5], above=8, skipped=10) == [9, 9, 13]


@dataclass
class Life:
    """One person, from their first game until they delete their data."""

    person: int
    homes: dict = field(default_factory=dict)  # by day
    voids: set = field(default_factory=set)
    came: int | None = None  # to the server
    left: int | None = None
    excluded: bool = False

    def counted(self, first, last):
        if self.excluded or self.came is None or self.came > last or (self.left and self.left <= last):
            return {}
        return {day: home for day, home in self.homes.items() if first <= day <= last and day not in self.voids}


def ranking(scores):
    """Pairs of a life and its score, ranked by the rule as the manual gives it."""
    return sorted(
        (f"p{life.person}", score, 1 + sum(other > score for _, other in scores) if score else None)
        for life, score in scores
        if not life.left
    )


def day_board(lives, day):
    return [(life, rank_score(THIEVES, home, 0)) for life in lives for home in life.counted(day, day).values()]


def points_board(lives, first, last, best=None):
    earned = [(life, [points(THIEVES, home, 1) for home in life.counted(first, last).values()]) for life in lives]
    return [(life, sum(sorted(days, reverse=True)[:best])) for life, days in earned if days]


def season_board(lives, season):
    earned = defaultdict(list)
    for day in range(season.first_day, season.last_day + 1):
        scores = day_scores(result for _, result in day_board(lives, day))
        for life, result in day_board(lives, day):
            earned[id(life)].append(scores[result])
    stayed = [life for life in lives if id(life) in earned and not (life.left and life.left <= season.last_day)]
    return [(life, sum(sorted(earned[id(life)], reverse=True)[: season.best])) for life in stayed]


def shown(page):
    return sorted((row.name, row.score, row.place) for row in page.rows)


@pytest.mark.parametrize("seed", [1, 2, *(pytest.param(seed, marks=pytest.mark.long) for seed in range(3, 15))])
async def test_every_period_follows_the_rule_in_any_order_of_events(stage, clock, seed, monkeypatch):
    monkeypatch.setattr(counting, "RECOUNTS_AT_ONCE", 2)
    clock.set("2027-03-26 12:00")  # a week, a season and a month end within six days
    app, chance, first_day = stage.app, random.Random(seed), clock.today
    season = await app.seasons.plan(GUILD, 200, Plan("Spring", days=4, best=3))
    living = {person: Life(person) for person in range(1, 8)}
    lives, tried = list(living.values()), set()

    async def play(life, actor):
        if (life.person, clock.today) not in tried:
            tried.add((life.person, clock.today))
            home = life.homes[clock.today] = chance.randrange(6)
            await attempt(stage, actor, home or "d")
            if chance.random() < 0.15:
                del life.homes[clock.today]
                if home:
                    await send(stage, actor, f"undo x{home}")
                else:  # a draw cannot be undone without giving up the ranking
                    life.homes[clock.today] = 0
            life.came = life.came or (actor.guild_id and clock.today)

    async def check():
        await stage.run(Jobs.COUNT_SEASONS)
        today = clock.today
        boards = [(Period.DAY, day, day_board(lives, day)) for day in range(first_day, today + 1)]
        for start in {week_start(first_day), week_start(today)}:
            boards.append((Period.WEEK, start, points_board(lives, start, start + 6, 5)))
        for start in {month_start(first_day), month_start(today)}:
            boards.append((Period.MONTH, start, points_board(lives, start, month_start(start + 31) - 1)))
        boards.append((Period.ALL_TIME, today, points_board(lives, 0, today)))
        for period, day, scores in boards:
            assert shown(await app.leaderboards.page(0, GUILD, period, THIEVES, day)) == ranking(scores), period
        expected = ranking(season_board(lives, season))
        assert shown((await app.seasons.standings(ANN, season.id)).page) == expected
        for podium in await podiums(stage):
            assert sorted(podium) == sorted((place, name) for name, _, place in expected if place <= 3)

    for _ in range(8):
        for _ in range(14):
            life, event = chance.choice(list(living.values())), chance.random()
            actor = replace(ANN, id=life.person, name=f"p{life.person}")
            if event < 0.72:
                shy = life.person > 5 and not life.came and chance.random() < 0.85
                await play(life, replace(actor, guild_id=None) if shy else actor)
            elif event < 0.85 and life.homes and life.came:
                day = chance.choice(list(life.homes))
                await app.moderation.void(9, Void(life.person, GUILD, day, THIEVES), "", lift=day in life.voids)
                life.voids ^= {day}
            elif 0.85 <= event < 0.93:
                await app.moderation.exclude(9, Exclusion(life.person, GUILD), "", lift=life.excluded)
                life.excluded = not life.excluded
            elif event >= 0.93:
                await app.privacy.erase(actor)
                life.left = clock.today
                lives.append(again := Life(life.person, excluded=life.excluded))
                living[life.person] = again
        if chance.random() < 0.6:  # or else the count falls behind
            await check()
        clock.advance(DAY)
    await check()


async def test_first_place_stays_empty_when_the_fourth_is_voided(stage, clock):
    await open_season(stage, "Winter", days=1, role_id=7)
    await attempt(stage, CAT, 3)
    clock.advance(DAY)
    season, day = await open_season(stage, days=1, role_id=7), clock.today
    for actor, moves in ((ANN, 9), (BOB, 7), (CAT, 5), (DAN, 3)):
        await attempt(stage, actor, moves)
    clock.advance(DAY)
    await stage.run(Jobs.COUNT_SEASONS)
    await stage.app.privacy.erase(ANN)
    assert await rows(stage, season) == [(2, "bob", 62.5), (3, "cat", 37.5), (4, "dan", 12.5)]
    await stage.app.moderation.void(9, Void(DAN.id, GUILD, day, THIEVES), "", lift=False)
    assert await rows(stage, season) == [(2, "bob", 50), (3, "cat", 16.7)]
    for actor in (None, BOB, CAT):  # nor does the role go back to an earlier champion
        if actor:
            await stage.app.moderation.void(9, Void(actor.id, GUILD, day, THIEVES), "", lift=False)
        await stage.run(Jobs.COUNT_SEASONS)
        assert await seasons.champions(stage.db, GUILD, 7) == []


async def test_an_exclusion_outlasts_deletion_until_an_admin_lifts_it(stage, clock):
    exclusion, servers = Exclusion(ANN.id, GUILD), stage.app.moderation
    await attempt(stage, ANN, 3)
    await servers.exclude(9, exclusion, "", lift=False)
    for _ in range(2):
        await stage.app.privacy.erase(ANN)
        assert await stage.db.fetch("SELECT 1 FROM exclusions") == []
        clock.advance(DAY)
        await attempt(stage, ANN, 3)
        assert await leaderboard(stage, Period.DAY) == []
    await stage.app.privacy.erase(ANN)
    await servers.exclude(9, exclusion, "", lift=True)
    clock.advance(DAY)
    await attempt(stage, ANN, 3)
    assert await leaderboard(stage, Period.DAY) == [(1, "ann", True)]


async def test_removing_the_bot_leaves_no_vacancy_or_hash(stage, clock):
    await open_season(stage, days=1)
    await attempt(stage, ANN, 3)
    await stage.app.moderation.exclude(9, Exclusion(BOB.id, GUILD), "", lift=False)
    clock.advance(DAY)
    for actor in (ANN, BOB):
        await stage.app.privacy.erase(actor)
    tables = ("vacancies WHERE scope <> 0", "season_vacancies", "hashed_exclusions")
    assert all([await stage.db.fetch(f"SELECT 1 FROM {each}") for each in tables])
    await stage.app.core.presence.forget(GUILD)
    assert not any([await stage.db.fetch(f"SELECT 1 FROM {each}") for each in tables])


async def test_undoing_a_dailys_only_move_takes_back_all_that_it_earned(stage, clock):
    await attempt(stage, ANN, 3)
    clock.advance(DAY)
    tables = ("standings WHERE period <> 'streak'", "server_days")
    before = [sorted(await stage.db.fetch(f"SELECT * FROM {each}")) for each in tables]
    await attempt(stage, ANN, 2)
    assert await leaderboard(stage, Period.STREAK) == [(1, "ann", 2)]
    await send(stage, ANN, "undo x2")
    assert [sorted(await stage.db.fetch(f"SELECT * FROM {each}")) for each in tables] == before
    assert await leaderboard(stage, Period.STREAK) == [(1, "ann", 1)]


async def test_a_long_recount_takes_turns_with_other_seasons(stage, clock, monkeypatch):
    monkeypatch.setattr(counting, "RECOUNTS_AT_ONCE", 1)
    long = await open_season(stage)
    for _ in range(3):
        await attempt(stage, ANN, 9)
        await attempt(stage, BOB, 3)
        clock.advance(DAY)
    await stage.run(Jobs.COUNT_SEASONS)
    other = await stage.app.seasons.plan(GUILD + 1, 300, Plan("Other"))
    await attempt(stage, replace(CAT, guild_id=GUILD + 1), 3)
    await stage.app.moderation.exclude(9, Exclusion(ANN.id, GUILD), "", lift=False)
    assert await stage.app.seasons.counting.count_due()
    assert (await stage.app.seasons.public_standings(other.id)).page.players == 1
    assert len(await rows(stage, long)) == 2  # nor is a reader made to wait for it
    await stage.run(Jobs.COUNT_SEASONS)
    assert await rows(stage, long) == [(1, "bob", 150)]


async def test_a_newcomer_enters_no_closed_week_or_month_but_brings_their_points_for_all_time(stage, clock):
    clock.set("2027-02-28 12:00")  # a Sunday
    await attempt(stage, ANN, 3)
    await attempt(stage, replace(BOB, guild_id=None), 30)
    clock.advance(DAY)
    await attempt(stage, BOB, 3)
    for period in (Period.WEEK, Period.MONTH):
        assert await leaderboard(stage, period, clock.today - 1) == [(1, "ann", 2)]
    assert await leaderboard(stage, Period.ALL_TIME) == [(1, "bob", 30), (2, "ann", 2)]
