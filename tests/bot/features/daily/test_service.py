"""When a daily closes, and how its deal is chosen."""

import time

import pytest

from bot.clock import date_of
from bot.features.daily.deals import DAYS_AHEAD, level_of
from data.tables import dailies
from data.tables.standings import Period
from solitaire.games import EIGHT_OFF
from tests.bot.harness import EASY_LINE, typed
from tests.bot.steps import ANN, attempt, leaderboard, send


async def test_a_game_that_spans_midnight_is_frozen_at_the_close(stage, clock):
    clock.set("2027-03-10 23:59:59")
    day = clock.today
    await attempt(stage, ANN, 10)
    clock.advance(1)
    won = await send(stage, ANN, typed(EASY_LINE[10:]))
    assert won.view.position.won and not won.view.row.unaided_win
    assert await leaderboard(stage, Period.DAY, day) == [(1, "ann", False)]
    assert await leaderboard(stage, Period.WEEK) == [(1, "ann", 9)]
    assert (await stage.app.lines.look(ANN, f"daily.forty-thieves.{day}.1")).last == 10
    assert (await attempt(stage, ANN, 1)).view.terms.context.ranked


@pytest.mark.parametrize("zone", ["America/New_York", "Europe/London", "Australia/Lord_Howe", "Pacific/Kiritimati"])
async def test_days_are_utc_through_both_clock_changes(stage, clock, monkeypatch, zone):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", zone)
        time.tzset()
        for change in ("03-14", "03-28", "04-03", "10-02", "10-31", "11-07"):
            games = set()
            for moment in ("00:00", "01:30", "06:30", "15:30", "23:59:59"):
                clock.set(f"2027-{change} {moment}")
                await stage.set_daily()
                games.add((opened := await stage.app.dailies.open(ANN)).row.id)
            assert len(games) == 1 and date_of(opened.row.event_id).isoformat() == f"2027-{change}"
            assert opened.terms.secret_until == clock() + 1
    time.tzset()


@pytest.mark.usefixtures("solver")
async def test_deals_are_chosen_ahead_once_from_the_installations_own_secret(stage, clock, monkeypatch):
    monkeypatch.setattr("bot.features.daily.deals.FIRST_TIER", [EIGHT_OFF])
    clock.set("2027-03-12 12:00")  # a Friday
    while await stage.app.daily_deals.prepare():
        pass
    days = range(clock.today, clock.today + DAYS_AHEAD + 1)
    deals = [await dailies.find_deal(stage.db, day, EIGHT_OFF.slug) for day in days]
    assert [deal.level for deal in deals] == [level_of(day) for day in days] == ["normal", "normal", "hard", "easy"]
    assert len({deal.deal for deal in deals}) == 4

    for secret, same in ((None, True), ("00" * 32, False)):
        async with stage.db.write() as tx:
            await tx.execute("DELETE FROM daily_deals")
            await tx.execute("UPDATE installation SET value = COALESCE(?, value) WHERE name = 'secret'", secret)
        assert (await stage.app.daily_deals.get(clock.today, EIGHT_OFF) == deals[0]) is same
