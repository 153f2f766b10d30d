"""What one member may know of another's games: results in dailies, races and challenges that are over for both.

Every query here reads the same four sources, so that the rule is written once.
"""

from collections import defaultdict
from collections.abc import Collection, Sequence
from operator import itemgetter
from typing import NamedTuple

from data.database import Reader, Value
from data.rows import columns, marks
from data.tables.challenges import ChallengeRow
from data.tables.games import GameRow, ModeName, Status
from data.tables.history import Filter, Result
from solitaire.games import GAMES

_MOST_OF_A_DAY, _MOST_EVENTS = 200, 20


class Viewer(NamedTuple):
    id: int
    guild_id: int
    today: int


class Member(NamedTuple):
    id: int
    name: str
    hide_lines: int


class Standing(NamedTuple):
    """A game as it counted, whatever practice followed."""

    game_id: int
    owner_id: int
    mode: str
    home: int
    moves: int  # 0 in a race, which counts none
    won: bool


class Record(NamedTuple):
    wins: int = 0
    losses: int = 0
    ties: int = 0


def _all_home(table: str, slug: str) -> str:
    by_size = defaultdict(list)
    for rules in GAMES.values():
        by_size[rules.cards].append(f"'{rules.slug}'")
    terms = (f"({table}.home = {cards} AND {slug} IN ({', '.join(slugs)}))" for cards, slugs in by_size.items())
    return f"({' OR '.join(terms)})"


_WITH = "WITH viewer (id, guild_id, today) AS (SELECT CAST(? AS BIGINT), CAST(? AS BIGINT), CAST(? AS INTEGER))"
_ME, _HERE, _TODAY = (f"(SELECT {name} FROM viewer)" for name in Viewer._fields)
_ENDED = "status || '' <> 'open'"  # `|| ''` keeps SQLite off the indexes of all ended games
_MY_ATTEMPTS = f"games AS mine WHERE mine.owner_id = {_ME} AND mine.mode = 'challenge' AND mine.{_ENDED}"
_DAILIES = (
    f"SELECT r.game_id, r.player_id AS owner_id, 'daily' AS mode, r.home, r.moves, {_all_home('r', 'r.slug')} AS won, "
    f"r.day AS event_id, r.slug FROM daily_results AS r JOIN members AS m ON m.player_id = r.player_id "
    "AND r.slug <> 'puzzles' "  # the day's three are ranked as a daily is, but are no game
    f"WHERE m.guild_id = {_HERE} AND r.moves > 0 AND r.day < {_TODAY} AND r.day >= m.since AND NOT EXISTS (SELECT 1 "
    "FROM voids AS v WHERE v.player_id = r.player_id AND v.guild_id = m.guild_id AND v.day = r.day AND v.slug = r.slug)"
)
_RACES = (
    f"SELECT r.game_id, r.player_id AS owner_id, 'race' AS mode, r.home, 0 AS moves, {_all_home('r', 'slug')} AS won, "
    "r.race_id AS event_id, slug FROM racers AS r JOIN races ON races.id = r.race_id "
    f"WHERE r.moved = 1 AND state = 'finished' AND (guild_id = {_HERE} "
    f"OR EXISTS (SELECT 1 FROM racers AS mine WHERE mine.race_id = r.race_id AND mine.player_id = {_ME}))"
)
# A challenge has no deadline. It is over for its sender, and for whoever has finished an attempt.
_OF_A_CHALLENGE = "SELECT g.id AS game_id, g.owner_id, 'challenge' AS mode, g.home, g.moves, g.status = 'won' AS won"
_ATTEMPTS = (
    f"{_OF_A_CHALLENGE}, g.event_id, g.slug FROM games AS g JOIN challenges AS c ON c.id = g.event_id "
    f"WHERE g.mode = 'challenge' AND g.{_ENDED} AND g.moves > 0 "
    f"AND (EXISTS (SELECT 1 FROM {_MY_ATTEMPTS} AND mine.event_id = c.id) "
    f"OR EXISTS (SELECT 1 FROM games AS sent WHERE sent.id = c.game_id AND sent.owner_id = {_ME}))"
)
# `+ 0` has SQLite start from the viewer's attempts, and not from all of the sender's games.
_RESULTS_TO_BEAT = (
    f"{_OF_A_CHALLENGE.replace('g.owner_id', 'g.owner_id + 0 AS owner_id')}, c.id AS event_id, g.slug "
    "FROM challenges AS c JOIN games AS g ON g.id = c.game_id "
    f"WHERE g.moves > 0 AND c.id IN (SELECT mine.event_id FROM {_MY_ATTEMPTS})"
)
_SOURCES = {ModeName.DAILY: [_DAILIES], ModeName.RACE: [_RACES], ModeName.CHALLENGE: [_ATTEMPTS, _RESULTS_TO_BEAT]}
MODES = tuple(_SOURCES)
_LEADERS = "SELECT player_id FROM standings WHERE scope = ? AND period = 'day' AND slug = ? AND slot = ?"
_SCORE = "home * 100000 - CASE WHEN won THEN moves ELSE 0 END"


async def members(db: Reader, guild_id: int, player_ids: Collection[int]) -> dict[int, Member]:
    """Those who play in the server, are not excluded from it, and are not being deleted."""
    found = await db.fetch(
        "SELECT id, COALESCE(nickname, name), hide_lines FROM players JOIN members AS m ON m.player_id = id "
        f"WHERE id IN ({marks(player_ids) or 'NULL'}) AND m.guild_id = ? AND erasing = 0 "
        "AND NOT EXISTS (SELECT 1 FROM exclusions AS e WHERE e.player_id = id AND e.guild_id = m.guild_id)",
        *player_ids,
        guild_id,
    )
    return {row[0]: Member(*row) for row in found}


async def _standings(db: Reader, viewer: Viewer, mode: ModeName, where: str, *values: Value) -> list[Sequence[Value]]:
    selects = [f"SELECT {columns(Standing)} FROM ({source}) AS results WHERE {where}" for source in _SOURCES[mode]]
    return await db.fetch(f"{_WITH} {' UNION '.join(selects)}", *viewer, *values * len(selects))


def _standing(row: Sequence[Value]) -> Standing:
    return Standing._make(row)


async def page(
    db: Reader, viewer: Viewer, member: Member, wanted: Filter, number: int, size: int
) -> tuple[list[Standing], int]:
    """Latest first, and how many there are in all. A page beyond the end is the last one."""
    if wanted.result is Result.UNFINISHED:
        return [], 0
    where = "owner_id = ?" + (" AND slug = ?" if wanted.slug else "")
    where += {None: "", Result.WON: " AND won", Result.LOST: " AND NOT won"}[wanted.result]
    values = [member.id, wanted.slug] if wanted.slug else [member.id]
    found = []
    for mode in MODES:
        found += await _standings(db, viewer, mode, where, *values) if wanted.mode in (None, mode) else []
    first = min(number, max(0, len(found) - 1) // size) * size
    found.sort(key=itemgetter(0), reverse=True)
    return [_standing(row) for row in found[first : first + size]], len(found)


async def find(db: Reader, viewer: Viewer, game: GameRow) -> Standing | None:
    mode = ModeName(game.mode) if game.mode in MODES else ModeName.CHALLENGE  # a casual game may be a result to beat
    found = await _standings(db, viewer, mode, "owner_id = ? AND game_id = ?", game.owner_id, game.id)
    return _standing(found[0]) if found else None


async def last_counted_version(db: Reader, game: GameRow) -> int:
    """What follows is practice, which is the player's own affair."""
    if not game.practice:
        return game.version
    sql = "SELECT version FROM actions WHERE game_id = ? AND kind = 'practice' ORDER BY version LIMIT 1"
    row = await db.fetch_one(sql, game.id)
    return row[0] - 1 if row else 0


async def leader_with_line(db: Reader, scope: int, slug: str, day: int) -> int | None:
    """The best player of a daily who does not hide their lines."""
    row = await db.fetch_one(
        f"{_LEADERS} AND EXISTS (SELECT 1 FROM players WHERE id = player_id AND hide_lines = 0 AND erasing = 0) "
        "ORDER BY score DESC, player_id LIMIT 1",
        *(scope, slug, day),
    )
    return row[0] if row else None


async def _events(db: Reader, deal_key: int, mode: ModeName) -> list[int]:
    sql = "SELECT DISTINCT event_id FROM games WHERE deal_key = ? AND mode <> 'casual' AND mode = ?"
    found = await db.fetch(f"{sql} ORDER BY event_id DESC LIMIT {_MOST_EVENTS}", deal_key, mode)
    return [event_id for (event_id,) in found]


async def is_contested(db: Reader, deal_key: int, today: int) -> bool:
    """Whether a daily or a race with these cards is still on."""
    games = "SELECT 1 FROM games WHERE deal_key = ? AND mode <> 'casual'"
    row = await db.fetch_one(
        f"{games} AND mode = 'daily' AND event_id >= ? UNION ALL {games} AND mode = 'race' "
        "AND event_id IN (SELECT id FROM races WHERE state IN ('lobby', 'running')) LIMIT 1",
        *(deal_key, today, deal_key),
    )
    return row is not None


async def of_deal(db: Reader, viewer: Viewer, game: GameRow, own: Sequence[GameRow]) -> list[Standing]:
    """Everybody's, the viewer's too. `own` are the viewer's games with the same cards."""
    found: list[Sequence[Value]] = []
    for day in await _events(db, game.deal_key, ModeName.DAILY):
        leaders = f"{_LEADERS} ORDER BY score DESC, player_id LIMIT {_MOST_OF_A_DAY}"
        where = f"event_id = ? AND slug = ? AND owner_id IN ({leaders})"
        found += await _standings(db, viewer, ModeName.DAILY, where, day, game.slug, viewer.guild_id, game.slug, day)
    ids = [each.id for each in own]
    sent = await db.fetch(f"SELECT id, game_id FROM challenges WHERE game_id IN ({marks(ids) or 'NULL'})", *ids)
    for each in own:
        if each.slug == game.slug and each.moves and any(each.id == game_id for _, game_id in sent):
            found.append((each.id, viewer.id, ModeName.CHALLENGE, each.home, each.moves, each.status == Status.WON))
    taken = {each.event_id for each in own if each.mode == ModeName.CHALLENGE}
    for mode, events in (
        (ModeName.RACE, await _events(db, game.deal_key, ModeName.RACE)),
        (ModeName.CHALLENGE, [*taken, *(challenge_id for challenge_id, _ in sent)]),
    ):
        if events:
            found += await _standings(
                db, viewer, mode, f"event_id IN ({marks(events)}) AND slug = ?", *events, game.slug
            )
    return [_standing(row) for row in found]


async def untaken_challenge(db: Reader, viewer: Viewer, deal_key: int, since_id: int) -> ChallengeRow | None:
    """One with these cards that was sent to the viewer, or that has lately been opened to all in the server."""
    row = await db.fetch_one(
        f"{_WITH} SELECT {columns(ChallengeRow, 'c')} FROM challenges AS c JOIN games AS g ON g.id = c.game_id "
        f"WHERE c.id IN (SELECT id FROM challenges WHERE invited_id = {_ME} "
        f"UNION ALL SELECT id FROM challenges WHERE id >= ? AND invited_id IS NULL AND guild_id = {_HERE}) "
        f"AND g.deal_key + 0 = ? AND g.owner_id <> {_ME} "
        f"AND NOT EXISTS (SELECT 1 FROM {_MY_ATTEMPTS} AND mine.event_id = c.id) LIMIT 1",
        *(*viewer, since_id, deal_key),
    )
    return ChallengeRow(*row) if row else None


async def head_to_head(db: Reader, viewer: Viewer, member: Member) -> dict[ModeName, Record]:
    """The viewer's record in what both have played. Of several attempts at a challenge, the best counts."""

    def scores(source: str, whose: str) -> str:
        return f"SELECT event_id, slug, {_SCORE} AS score FROM ({source}) AS results WHERE owner_id = {whose}"

    def mine(source: str) -> str:
        same = "event_id = theirs.event_id AND slug = theirs.slug"
        return f"SELECT score FROM ({scores(source, _ME)}) AS own WHERE {same}"

    won = "status = 'won'"
    my_challenge = (
        f"SELECT MAX({_SCORE.replace('won', won)}) FROM games WHERE owner_id + 0 = {_ME} AND id IN ("
        f"SELECT mine.id FROM {_MY_ATTEMPTS} AND mine.event_id = theirs.event_id "
        "UNION ALL SELECT game_id FROM challenges WHERE challenges.id = theirs.event_id)"
    )
    both = f"{scores(_ATTEMPTS, '?')} UNION ALL {scores(_RESULTS_TO_BEAT, '?')}"
    records = {}
    for mode, own, theirs in (
        (ModeName.DAILY, mine(_DAILIES), scores(_DAILIES, "?")),
        (ModeName.RACE, mine(_RACES), scores(_RACES, "?")),
        (ModeName.CHALLENGE, my_challenge, f"SELECT event_id, MAX(score) AS score FROM ({both}) AS every GROUP BY 1"),
    ):
        margins = await db.fetch(
            f"{_WITH} SELECT SIGN(({own}) - score), COUNT(*) FROM ({theirs}) AS theirs GROUP BY 1",
            *viewer,
            *[member.id] * theirs.count("?"),
        )
        counts = {sign: number for sign, number in margins if sign is not None}
        if counts:
            records[mode] = Record(*(counts.get(sign, 0) for sign in (1, -1, 0)))
    return records
