"""Times that people choose are in their own zone, and follow its summer time."""

from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.clock import DAY, HOUR, date_of, day_of
from data.database import Reader
from data.tables import zones

UTC_ZONE = ZoneInfo(zones.UTC)


async def zone_of(db: Reader, guild_id: int | None) -> ZoneInfo:
    name = guild_id and await zones.of_server(db, guild_id)
    return ZoneInfo(name) if name else UTC_ZONE


def week_after(moment: float, slipped: int, zone: ZoneInfo) -> tuple[float, int]:
    """The same time on the clock, and the seconds by which it has slipped.

    A time that comes twice is the first. One that is skipped slips by the clock's jump, for that week only.
    """
    usual = datetime.fromtimestamp(moment, zone) + timedelta(weeks=1, seconds=-slipped)
    shown = datetime.fromtimestamp(usual.timestamp(), zone)
    return usual.timestamp(), round((shown - usual).total_seconds())  # within one zone, that is by the clock


def hour_on(day: int, hour: int, zone: str) -> float:
    """When a zone's clock shows an hour within a UTC day. Each day has exactly one such moment.

    A clock change can carry the hour over midnight UTC. A day that then has it twice takes the first, and one that has
    it never keeps the time of the day before.
    """
    moments = [
        datetime.combine(date_of(each), time(hour), ZoneInfo(zone)).timestamp() for each in range(day - 2, day + 2)
    ]
    within = [moment for moment in moments if day_of(moment) == day]
    return within[0] if within else max(moment for moment in moments if moment < day * DAY) + 24 * HOUR
