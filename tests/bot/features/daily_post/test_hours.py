"""The post's hour, in the server's time zone."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.clock import day_of
from bot.core.zones import hour_on
from data.tables.servers import Server
from tests.bot.steps import GUILD, THIEVES


@pytest.mark.parametrize("zone", ["Europe/London", "America/St_Johns", "Australia/Lord_Howe", "Pacific/Kiritimati"])
def test_every_day_has_the_hour_once_and_only_a_clock_change_moves_it(clock, zone):
    days = range(clock.today, clock.today + 365)
    for hour in (0, 1, 2, 10, 11, 21, 23):
        moments = [hour_on(day, hour, zone) for day in days]
        assert list(map(day_of, moments)) == list(days)
        clocks = [datetime.fromtimestamp(moment, ZoneInfo(zone)).strftime("%H:%M") for moment in moments]
        assert clocks.count(f"{hour:02}:00") >= 363


async def test_an_hour_that_summer_time_carries_over_midnight_gives_one_post_a_day(stage, clock):
    class Sender:
        async def deliver(self, post):
            sent.append(datetime.fromtimestamp(clock(), ZoneInfo("UTC")).strftime("%d %H:%M"))

    sent = []
    await stage.app.daily_posts.configure(Server(GUILD, 200, THIEVES, hour=1, zone="Europe/Berlin"))
    for day in ("03-27", "03-28", "03-29", "10-30", "10-31", "11-01"):
        for time in ("00:00", "22:59", "23:00"):
            clock.set(f"2027-{day} {time}")
            await stage.app.daily_posts.post_due(Sender())
    assert sent == ["27 00:00", "28 00:00", "29 23:00", "30 23:00", "31 23:00", "01 00:00"]


async def test_a_zone_alone_starts_no_posts_and_a_bad_one_changes_nothing(world, admin):
    assert (await admin.autocomplete("setup", "timezone", "berl")).choices == [
        ("Europe/Berlin · 13:00", "Europe/Berlin")
    ]
    assert "Europe/Berlin, where it is now 13:00" in (await admin.slash("setup", timezone="CET")).text
    assert "names no time zone" in (await admin.slash("setup", timezone="Narnia", hour=3)).text
    assert not await world.post_daily()


async def test_an_hour_in_utc_keeps_its_meaning_until_another_is_given(world, admin):
    await admin.slash("setup", hour=13)
    assert "Time: 13:00 UTC" in (await admin.slash("setup", timezone="berlin")).text
    assert not await world.post_daily()
    assert "Time: 13:00 Europe/Berlin" in (await admin.slash("setup", hour=13)).text
    assert await world.post_daily()
    assert "Time: 13:00 UTC-3" in (await admin.slash("setup", timezone="UTC-3")).text
    assert "leaves only 2 hours" in (await admin.slash("setup", timezone="New York", hour=17)).text
    assert not await world.post_daily()
