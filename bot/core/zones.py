"""Times that people choose are in their own zone, and follow its summer time."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from data.database import Reader
from data.tables import zones

UTC_ZONE = ZoneInfo("UTC")


async def zone_of(db: Reader, guild_id: int | None) -> ZoneInfo:
    name = guild_id and await zones.of_server(db, guild_id)
    return ZoneInfo(name) if name else UTC_ZONE


def week_after(moment: float, zone: ZoneInfo, weeks: int = 1) -> float:
    """The same time on the clock. One that comes twice is the first, and one that is skipped comes an hour later."""
    return (datetime.fromtimestamp(moment, zone) + timedelta(weeks=weeks)).timestamp()
