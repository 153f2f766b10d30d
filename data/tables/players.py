"""Players, their settings, and the servers where they have played."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from data.database import Reader, Transaction
from data.rows import columns, insert, marks

Setting = Literal[
    "autoplay",
    "four_colour",
    "text_board",
    "public_board",
    "global_name",
    "challenge_dms",
    "run_shortcut",
    "hide_lines",
]


class Player(NamedTuple):
    id: int
    name: str
    autoplay: int = 1
    four_colour: int = 0
    text_board: int = 0
    public_board: int = 0
    global_name: int = 0
    last_slug: str | None = None
    last_level: str | None = None
    current_game_id: int | None = None
    challenge_dms: int = 0
    run_shortcut: int = 1  # whether a run can be dragged at the table, in a game that moves one card at a time
    language: str | None = None  # chosen, in place of their locale
    locale: str | None = None  # their Discord language when they last played in chat
    hide_lines: int = 0  # from other members, in their closed dailies, races and challenges


_WITH_MEMBERSHIP = (
    f"SELECT {columns(Player)}, EXISTS (SELECT 1 FROM members WHERE player_id = players.id AND guild_id = ?) "
    "FROM players WHERE id = ? AND erasing = 0"
)


async def find(db: Reader, player_id: int, guild_id: int | None = None) -> tuple[Player | None, bool]:
    """The player, and whether they have played in this server."""
    row = await db.fetch_one(_WITH_MEMBERSHIP, guild_id or 0, player_id)
    return (Player(*row[:-1]), bool(row[-1])) if row else (None, False)


async def current_games(db: Reader, player_ids: Sequence[int]) -> dict[int, int | None]:
    found = await db.fetch(f"SELECT id, current_game_id FROM players WHERE id IN ({marks(player_ids)})", *player_ids)
    return {row[0]: row[1] for row in found}


async def register(tx: Transaction, player: Player) -> None:
    """Add a new player, or bring a known one's name and locale up to date."""
    if not await insert(tx, "players", player):
        sql = "UPDATE players SET name = ?, locale = COALESCE(?, locale) WHERE id = ?"
        await tx.execute(sql, player.name, player.locale, player.id)


async def change(tx: Transaction, player_id: int, setting: Setting, on: bool) -> None:
    await tx.execute(f"UPDATE players SET {setting} = ? WHERE id = ?", int(on), player_id)


async def remember_choice(tx: Transaction, player_id: int, slug: str, level: str | None) -> None:
    await tx.execute("UPDATE players SET last_slug = ?, last_level = ? WHERE id = ?", slug, level, player_id)


async def set_current_game(tx: Transaction, player_id: int, game_id: int) -> None:
    await tx.execute("UPDATE players SET current_game_id = ? WHERE id = ?", game_id, player_id)


async def join_server(tx: Transaction, player_id: int, guild_id: int) -> bool:
    """Nobody joins a server whose rows are being deleted, or theirs would be left half there."""
    sql = (
        "INSERT INTO members (player_id, guild_id) SELECT id, ? FROM players WHERE id = ? "
        "AND NOT EXISTS (SELECT 1 FROM guilds WHERE id = ? AND leaving = 1) ON CONFLICT DO NOTHING"
    )
    return bool(await tx.execute(sql, guild_id, player_id, guild_id))


async def start_erasing(tx: Transaction, player_id: int) -> bool:
    """False if it has started already. Somebody who never played may still be named, as in a challenge or a log."""
    await insert(tx, "players", Player(player_id, ""))
    return bool(await tx.execute("UPDATE players SET erasing = 1 WHERE id = ? AND erasing = 0", player_id))


async def being_erased(db: Reader) -> list[int]:
    return [player_id for (player_id,) in await db.fetch("SELECT id FROM players WHERE erasing = 1")]
