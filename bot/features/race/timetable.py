"""What the clock does to a scheduled event, beyond what it does to any race: its start, and next week's."""

from bot.clock import new_id
from bot.core.zones import week_after, zone_of
from data.database import Transaction
from data.tables import arenas, notices, races
from data.tables.notices import Notice, NoticeKind
from data.tables.races import RaceRow, State

PINGS_A_MESSAGE = 100  # Discord's limit on the members that a message may be allowed to mention


async def open_sign_up(tx: Transaction, event: RaceRow, now: float) -> None:
    await races.save(tx, event._replace(state=State.LOBBY))
    await _owe(tx, new_id(now), NoticeKind.EVENT, event, now)


async def begin(tx: Transaction, event: RaceRow, now: float) -> None:
    """If the bot was down at its start, it is that much shorter."""
    await races.save(tx, event._replace(state=State.RUNNING, deadline=event.ends_at))
    seats = await arenas.seats(tx, event.id)
    for first in range(0, len(seats), PINGS_A_MESSAGE):
        await arenas.set_ping(tx, event.id, seats[first : first + PINGS_A_MESSAGE], ping_id := new_id(now))
        await _owe(tx, ping_id, NoticeKind.START, event, now)


async def repeat(tx: Transaction, event: RaceRow, now: float) -> int | None:
    """Open the sign-up that follows a weekly event, and give its id."""
    if not event.weekly:
        return None
    zone = await zone_of(tx, event.guild_id or 0)
    start, slipped = week_after(event.started_at or now, event.slipped, zone)
    while start <= now:
        start, slipped = week_after(start, slipped, zone)
    following = event._replace(
        id=new_id(now),
        started_at=start,
        deadline=start,
        slipped=slipped,
        rematch_id=None,
        winners=None,
        missed=0,
        points_told=0,
    )
    await open_sign_up(tx, following, now)
    return following.id


async def _owe(tx: Transaction, notice_id: int, kind: NoticeKind, event: RaceRow, now: float) -> None:
    await notices.add(tx, Notice(notice_id, kind, event.id, event.guild_id, event.channel_id, None, now))
