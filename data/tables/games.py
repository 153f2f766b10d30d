"""Stored games: the dealt cards, the log of actions, and a summary of where each stands."""

import hashlib
import json
from collections.abc import Sequence
from enum import StrEnum
from operator import itemgetter
from typing import NamedTuple

from data.database import Reader, Transaction
from data.rows import columns, insert, marks
from data.tables.setups import Setup, is_setup, read_setup
from solitaire.assists.finish import finishing_line
from solitaire.dealing import Deal
from solitaire.game import Action, ActionKind, Game
from solitaire.games import GAMES
from solitaire.moves import parse_moves, spell_moves
from solitaire.position import Position, visible
from solitaire.rules import RULES_VERSION, Level, Rules


class ModeName(StrEnum):
    CASUAL = "casual"
    DAILY = "daily"
    RACE = "race"
    COOP = "coop"
    CHALLENGE = "challenge"
    PUZZLE = "puzzle"
    LESSON = "lesson"
    EXERCISE = "exercise"
    ARENA = "arena"  # a puzzle in an event or a puzzle race
    PLAY_ON = "play-on"  # the real game that a puzzle was cut from


_TASKS = (ModeName.PUZZLE, ModeName.LESSON, ModeName.EXERCISE, ModeName.ARENA)
RETRY = "retry"  # it is stored as a casual game with an event


class Status(StrEnum):
    OPEN = "open"
    WON = "won"
    RESIGNED = "resigned"


class Dealt(NamedTuple):
    """What a game starts from."""

    slug: str
    level: str
    deal: str
    number: int | None = None
    par: int | None = None  # known only for a deal proved winnable
    microsoft: int | None = None


class GameRow(NamedTuple):
    id: int
    owner_id: int
    mode: str
    event_id: int | None  # the daily's day, the race's or challenge's id, or the game whose mistake this one retries
    slug: str
    level: str
    rules_version: int
    deal: str
    deal_key: int
    number: int | None
    par: int | None
    started_at: float
    listed_until: float | None  # when an unfinished game drops out of the list of open ones
    version: int = 0
    status: str = Status.OPEN
    home: int = 0
    moves: int = 0
    helped: int = 0
    repeated: int = 0
    practice: int = 0
    updated_at: float = 0
    won_in: int | None = None  # while it is open but certain to come out: the moves of that win
    microsoft: int | None = None
    receipt: int | None = None  # of the request that last changed it, if that came with one
    accuracy: float | None = None  # from 0 to 1, once the finished game has been reviewed
    on_trust: int = 0  # it is ranked against others on a deal that anybody can look up, so it never counts as unaided

    @property
    def rules(self) -> Rules:
        return GAMES[self.slug].at(Level(self.level))

    @property
    def dealt(self) -> Dealt:
        return Dealt(self.slug, self.level, self.deal, self.number, self.par, self.microsoft)

    @property
    def has_secret_number(self) -> bool:
        """`thieves deal` turns a number into the cards, which matters wherever somebody else has a stake."""
        return self.mode != ModeName.CASUAL

    @property
    def copy(self) -> Dealt:
        """For a casual game of the same cards, which shows any number that it has."""
        return self.dealt._replace(number=None, microsoft=None) if self.has_secret_number else self.dealt

    @property
    def is_playable(self) -> bool:
        return self.status == Status.OPEN and self.listed_until != 0

    @property
    def is_whole(self) -> bool:
        """Whether it is played from a deal to its end, and so belongs in lists and counts of games."""
        return self.mode not in (*_TASKS, ModeName.PLAY_ON)

    @property
    def is_task(self) -> bool:
        """Whether it starts from a `Setup`."""
        return self.mode in _TASKS

    @property
    def setup(self) -> Setup:
        """Of a puzzle, a lesson or an exercise."""
        return read_setup(self.deal, self.rules)

    @property
    def is_retry(self) -> bool:
        return self.mode == ModeName.CASUAL and self.event_id is not None

    @property
    def kind(self) -> str:
        """Which mode's rules it follows."""
        return RETRY if self.is_retry else self.mode

    @property
    def scored(self) -> "GameRow":
        """As it counts: a game that is certain to come out is a win."""
        return self._replace(status=Status.WON, home=self.rules.cards, moves=self.won_in) if self.won_in else self

    @property
    def unaided_win(self) -> bool:
        return self.scored.status == Status.WON and not (self.helped or self.repeated or self.practice or self.on_trust)

    def summing_up(self, game: Game, now: float) -> "GameRow":
        is_open = not (game.over or game.position.unseen or self.is_task)
        rest = finishing_line(visible(game.position)) if is_open else None
        return self._replace(
            won_in=game.moves + len(rest) if rest else None,
            version=game.version,
            status=Status.WON if game.position.won else Status.RESIGNED if game.over else Status.OPEN,
            home=game.position.home,
            moves=game.moves,
            helped=int(game.helped),
            repeated=int(self.repeated or ActionKind.RESTART in game.used),
            practice=int(ActionKind.PRACTICE in game.used),
            updated_at=now,
        )


# `GameRow.scored` and `unaided_win` in SQL. A co-op win belongs to nobody alone.
WHOLE = "mode NOT IN ('puzzle', 'lesson', 'exercise', 'arena', 'play-on')"
WON = "(status = 'won' OR won_in IS NOT NULL)"
_COUNTS = f"{WHOLE} AND mode <> 'coop' AND (mode <> 'casual' OR event_id IS NULL)"  # nor is a retry a game of its own
DECIDED = f"(status <> 'open' OR won_in IS NOT NULL) AND (moves > 0 OR practice = 0) AND {_COUNTS}"
UNAIDED_WIN = f"{WON} AND helped = 0 AND repeated = 0 AND practice = 0 AND on_trust = 0 AND mode <> 'coop'"
ACTIONS_AT_ONCE = 2000
LONGEST_PAUSE = 300  # seconds. A longer one is a break, and no part of the time played
_SELECT = f"SELECT {columns(GameRow)} FROM games"


def write_deal(deal: Deal) -> str:
    return json.dumps(deal.to_json(), separators=(",", ":"))


def opening(dealt: Dealt) -> Position:
    rules = GAMES[dealt.slug].at(Level(dealt.level))
    if is_setup(dealt.deal):
        return read_setup(dealt.deal, rules).position
    return Deal.from_json(json.loads(dealt.deal)).start(rules)


async def create(
    tx: Transaction,
    game_id: int,
    owner_id: int,
    dealt: Dealt,
    now: float,
    mode: ModeName = ModeName.CASUAL,
    event_id: int | None = None,
    listed_until: float | None = None,
) -> GameRow:
    key = _key_of(dealt)
    earlier = mode != ModeName.ARENA and await note_seen(tx, owner_id, key)  # an arena keeps its own record
    row = GameRow(
        id=game_id,
        owner_id=owner_id,
        mode=mode,
        event_id=event_id,
        rules_version=RULES_VERSION,
        deal_key=key,
        started_at=now,
        listed_until=listed_until,
        home=opening(dealt).home,
        repeated=int(earlier),
        on_trust=int(mode in (*_TASKS, ModeName.CHALLENGE, ModeName.PLAY_ON)),
        updated_at=now,
        **dealt._asdict(),
    )
    if not await insert(tx, "games", row):
        raise ValueError(f"game id {game_id} is taken")
    return row


def _key_of(dealt: Dealt) -> int:
    return int.from_bytes(hashlib.sha256(dealt.deal.encode()).digest()[:7], "big")


async def open_of_deal(db: Reader, owner_id: int, dealt: Dealt) -> GameRow | None:
    row = await db.fetch_one(
        f"{_SELECT} WHERE owner_id = ? AND deal_key = ? AND status = 'open'", owner_id, _key_of(dealt)
    )
    return GameRow(*row) if row else None


async def note_seen(tx: Transaction, player_id: int, deal_key: int) -> bool:
    """The player is about to see a deal. Say whether they have before.

    Two games of one deal tell on each other's hidden cards, so an open earlier one counts as repeated too.
    """
    own = "owner_id = ? AND deal_key = ? AND mode <> 'coop'"
    if await tx.fetch_one(f"SELECT 1 FROM games WHERE {own} LIMIT 1", player_id, deal_key):
        # `|| ''` keeps SQLite off the index of open games, of which there may be thousands.
        await tx.execute(f"UPDATE games SET repeated = 1 WHERE {own} AND status || '' = 'open'", player_id, deal_key)
        return True
    at_a_table = (
        "SELECT 1 FROM games WHERE deal_key = ? AND mode <> 'casual' AND mode = 'coop' "
        "AND EXISTS (SELECT 1 FROM seats WHERE game_id = games.id AND player_id = ?) LIMIT 1"
    )
    return bool(await tx.fetch_one(at_a_table, deal_key, player_id))


async def find(db: Reader, game_id: int) -> GameRow | None:
    row = await db.fetch_one(f"{_SELECT} WHERE id = ?", game_id)
    return GameRow(*row) if row else None


async def log(db: Reader, game_id: int, after: int, version: int) -> list[Action]:
    """The actions that lead from one version to another."""
    rows = await db.fetch(
        "SELECT kind, moves, automatic, player_id FROM actions "
        "WHERE game_id = ? AND version > ? AND version <= ? ORDER BY version",
        *(game_id, after, version),
    )
    return [Action(ActionKind(kind), parse_moves(moves), automatic, player) for kind, moves, automatic, player in rows]


async def append(tx: Transaction, row: GameRow, entries: Sequence[tuple[Action, int]]) -> bool:
    """Log actions, each with the cards home after it, that led to `row`. False if another write got there first."""
    earlier_version = row.version - len(entries)
    if not await tx.execute(
        "UPDATE games SET version = ?, status = ?, home = ?, moves = ?, helped = ?, "
        "repeated = CASE WHEN repeated = 1 THEN 1 ELSE ? END, practice = ?, updated_at = ?, won_in = ?, "
        f"seconds = seconds + CASE WHEN ? - updated_at BETWEEN 0 AND {LONGEST_PAUSE} THEN ? - updated_at ELSE 0 END, "
        "receipt = ? WHERE id = ? AND version = ?",
        *(row.version, row.status, row.home, row.moves, row.helped, row.repeated, row.practice, row.updated_at),
        *(row.won_in, row.updated_at, row.updated_at, row.receipt, row.id, earlier_version),
    ):
        return False
    await tx.execute_many(
        "INSERT INTO actions (game_id, version, kind, moves, automatic, player_id, home, played_at) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        [
            (row.id, version, each.kind, spell_moves(each.moves), each.automatic, each.player, home, row.updated_at)
            for version, (each, home) in enumerate(entries, earlier_version + 1)
        ],
    )
    return True


async def open_games(db: Reader, player_id: int, now: float) -> list[GameRow]:
    """A player's own unfinished games and the co-op games that they sit at, latest first."""
    listed = "status = 'open' AND (listed_until IS NULL OR listed_until > ?)"
    latest = "ORDER BY updated_at DESC, id DESC LIMIT 125"  # as many as five menus hold
    rows = await db.fetch(
        f"{_SELECT} WHERE {listed} AND id IN ("
        f"SELECT id FROM (SELECT id FROM games WHERE owner_id = ? AND mode <> 'coop' AND {listed} {latest}) AS own "
        "UNION ALL SELECT game_id FROM seats WHERE player_id = ? AND present = 1 "
        f"AND game_id >= (SELECT MIN(game_id) FROM coops WHERE expires_at IS NOT NULL)) {latest}",
        *(now, player_id, now, player_id),
    )
    return [GameRow(*row) for row in rows]


async def of_event(db: Reader, mode: ModeName, event_id: int, owner_id: int | None = None) -> list[GameRow]:
    """The games of a daily, race or challenge, oldest first."""
    whose, values = (" AND owner_id = ?", [owner_id]) if owner_id else ("", [])
    rows = await db.fetch(f"{_SELECT} WHERE event_id = ? AND mode = ?{whose} ORDER BY id", event_id, mode, *values)
    return [GameRow(*row) for row in rows]


async def page_of_owner(db: Reader, owner_id: int, after_id: int = 0) -> list[GameRow]:
    rows = await db.fetch(f"{_SELECT} WHERE owner_id = ? AND id > ? ORDER BY id LIMIT 200", owner_id, after_id)
    return [GameRow(*row) for row in rows]


async def count_actions(db: Reader, game_id: int, player_id: int) -> int:
    rows = await db.fetch("SELECT COUNT(*) FROM actions WHERE game_id = ? AND player_id = ?", game_id, player_id)
    return int(rows[0][0])


async def delete_some(tx: Transaction, game_id: int) -> bool:
    """Delete a game, or the end of a long one's log, which leaves it readable. Says whether it is gone."""
    sql = "UPDATE games SET version = version - ? WHERE id = ? AND version > ? RETURNING version"
    if shortened := await tx.fetch(sql, ACTIONS_AT_ONCE, game_id, ACTIONS_AT_ONCE):
        await tx.execute("DELETE FROM actions WHERE game_id = ? AND version > ?", game_id, shortened[0][0])
    else:
        await tx.execute("DELETE FROM games WHERE id = ?", game_id)
    return not shortened


async def has_another(db: Reader, game: GameRow) -> bool:
    sql = f"SELECT 1 FROM games WHERE owner_id = ? AND id <> ? AND {WHOLE} LIMIT 1"
    return await db.fetch_one(sql, game.owner_id, game.id) is not None


async def recently_finished(db: Reader, owner_id: int, limit: int) -> list[GameRow]:
    sql = f"{_SELECT} WHERE owner_id = ? AND status <> 'open' AND moves > 0 AND {WHOLE}"
    return [GameRow(*row) for row in await db.fetch(f"{sql} ORDER BY updated_at DESC LIMIT ?", owner_id, limit)]


async def numbers_played(db: Reader, player_id: int, slug: str, among: Sequence[int]) -> set[int]:
    """Those of some deals' numbers that the player has had, alone or in their latest co-op games."""
    if not among:
        return set()
    rows = await db.fetch(
        f"SELECT DISTINCT number FROM games WHERE owner_id = ? AND slug = ? AND number IN ({marks(among)}) "
        "UNION ALL SELECT number FROM games WHERE slug = ? "
        "AND id IN (SELECT game_id FROM seats WHERE player_id = ? ORDER BY game_id DESC LIMIT 200)",
        *(player_id, slug),
        *among,
        *(slug, player_id),
    )
    return {number for (number,) in rows}.intersection(among)


class Tally(NamedTuple):
    """A player's games of one kind that ended at the same number of cards home."""

    slug: str
    home: int
    games: int
    unaided_wins: int
    fewest_moves: int


async def tallies(db: Reader, owner_id: int) -> list[Tally]:
    rows = await db.fetch(
        f"SELECT slug, CASE WHEN {WON} THEN NULL ELSE home END, COUNT(*), COUNT(CASE WHEN {UNAIDED_WIN} THEN 1 END), "
        f"MIN(COALESCE(won_in, moves)) FROM games WHERE owner_id = ? AND {DECIDED} GROUP BY 1, 2",
        owner_id,
    )
    return [
        Tally(slug, GAMES[slug].cards if home is None else home, *rest) for slug, home, *rest in rows if slug in GAMES
    ]


async def wins_by_level(db: Reader, owner_id: int) -> dict[str, tuple[int, int]]:
    """The wins and the decided games at each level. A deal that was not graded is random."""
    level = "CASE WHEN par IS NULL THEN 'random' ELSE level END"
    rows = await db.fetch(
        f"SELECT {level}, COUNT(CASE WHEN {WON} THEN 1 END), COUNT(*) FROM games "
        f"WHERE owner_id = ? AND {DECIDED} GROUP BY 1",
        owner_id,
    )
    return {name: (won, played) for name, won, played in rows}


async def verdicts(db: Reader, owner_id: int, latest: int | None = None) -> bytes:
    """For each decided game, oldest first, 1 if it was won and else 0."""
    sql = f"SELECT {WON} FROM games WHERE owner_id = ? AND {DECIDED} ORDER BY updated_at DESC, id DESC LIMIT ?"
    return bytes(map(itemgetter(0), await db.fetch(sql, owner_id, latest or 2**31)))[::-1]


async def count_undecided(db: Reader, owner_id: int) -> int:
    """Their games in which something has been played, and that are neither won nor lost."""
    sql = "SELECT COUNT(*) FROM games WHERE owner_id = ? AND status = 'open' AND won_in IS NULL AND moves > 0"
    return int((await db.fetch(f"{sql} AND {_COUNTS}", owner_id))[0][0])


async def shortest_other_win(db: Reader, game: GameRow) -> int | None:
    """The fewest moves in which its owner has won another game of its kind."""
    sql = f"SELECT COALESCE(won_in, moves) FROM games WHERE owner_id = ? AND slug = ? AND id <> ? AND {WON}"
    row = await db.fetch_one(f"{sql} AND {DECIDED} ORDER BY 1 LIMIT 1", game.owner_id, game.slug, game.id)
    return int(row[0]) if row else None


async def hand_over(tx: Transaction, game_id: int, owner_id: int) -> None:
    await tx.execute("UPDATE games SET owner_id = ? WHERE id = ?", owner_id, game_id)


async def unlist(tx: Transaction, game_id: int) -> None:
    await tx.execute("UPDATE games SET listed_until = 0 WHERE id = ?", game_id)
