"""Public messages that name players and are not otherwise redrawn: shared results and daily posts."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from data import rows
from data.database import Reader, Transaction


class Mention(NamedTuple):
    message_id: int
    channel_id: int
    text: str
    controls: str
    stale: int = 0  # counts the names that have been taken out here, but not yet in Discord


class NamedLine(NamedTuple):
    player_id: int
    line: str
    anonymous: str


async def add(tx: Transaction, mention: Mention, named: Iterable[NamedLine]) -> bool:
    """Says whether everybody that it names is still here. Any other loses their name at once."""
    await rows.insert(tx, "mentions", mention)
    gone = []
    for each in named:
        if await tx.fetch_one("SELECT 1 FROM players WHERE id = ? AND erasing = 0", each.player_id):
            await tx.execute(
                "INSERT INTO mentioned (player_id, line, anonymous, message_id) VALUES (?, ?, ?, ?) "
                "ON CONFLICT DO NOTHING",
                *(*each, mention.message_id),
            )
        else:
            gone.append(each)
    for each in gone:
        await _anonymise(tx, mention.message_id, each.line, each.anonymous)
    return not gone


async def rewrite(tx: Transaction, mention: Mention, named: Sequence[NamedLine]) -> bool:
    """The message has been edited. Says whether everybody that it names is still here."""
    await tx.execute("DELETE FROM mentions WHERE message_id = ?", mention.message_id)
    return not named or await add(tx, mention, named)


async def anonymise_some(tx: Transaction, player_id: int) -> bool:
    """Take a player's name out of a batch of messages, and say whether there were any."""
    sql = "SELECT message_id, line, anonymous FROM mentioned WHERE player_id = ? ORDER BY message_id LIMIT 100"
    found = await tx.fetch(sql, player_id)
    for row in found:
        await _anonymise(tx, *row)
    return bool(found)


async def _anonymise(tx: Transaction, message_id: int, line: str, anonymous: str) -> None:
    """A line can name two players, so it goes from the rows of both."""
    change = "UPDATE mentions SET text = REPLACE(text, ?, ?), stale = stale + 1 WHERE message_id = ?"
    await tx.execute(change, line, anonymous, message_id)
    await tx.execute("DELETE FROM mentioned WHERE message_id = ? AND line = ?", message_id, line)


async def retire_controls(tx: Transaction, channel_id: int, part_of_an_id: str) -> None:
    """Have the buttons taken off a channel's messages that have such a button."""
    sql = "UPDATE mentions SET controls = '[]', stale = stale + 1 WHERE channel_id = ? AND controls LIKE ?"
    await tx.execute(sql, channel_id, f"%{part_of_an_id}%")


async def next_stale(db: Reader, put_off: Sequence[int]) -> Mention | None:
    others = f"AND message_id NOT IN ({rows.marks(put_off)})" if put_off else ""
    row = await db.fetch_one(f"SELECT {rows.columns(Mention)} FROM mentions WHERE stale > 0 {others} LIMIT 1", *put_off)
    return Mention(*row) if row else None


async def settle(tx: Transaction, mention: Mention, *, reachable: bool) -> None:
    """It is kept only while it names somebody and can be edited."""
    await tx.execute(
        "UPDATE mentions SET stale = 0 WHERE message_id = ? AND stale = ?", mention.message_id, mention.stale
    )
    spent = " AND stale = 0 AND NOT EXISTS (SELECT 1 FROM mentioned WHERE message_id = mentions.message_id)"
    await tx.execute(f"DELETE FROM mentions WHERE message_id = ?{spent if reachable else ''}", mention.message_id)
