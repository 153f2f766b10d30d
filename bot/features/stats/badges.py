"""Badges. They are worked out from a player's results, so earlier results earn them too."""

from enum import StrEnum, auto

from bot.core.points import longest_streak
from data.database import Database, Reader
from data.tables import badges, games

WINS_IN_A_ROW, MANY_WINS, MANY_GAMES, WEEK, MONTH = 5, 50, 8, 7, 30
_LATELY = 300  # games, or dailies: more than a month has


class Badge(StrEnum):
    FIRST_WIN = auto()
    UNAIDED = auto()
    UNDER_PAR = auto()
    HARD_DEAL = auto()
    WINNING_STREAK = auto()
    MANY_WINS = auto()
    MANY_GAMES = auto()
    WEEK_OF_DAILIES = auto()
    MONTH_OF_DAILIES = auto()
    RACE_WON = auto()
    PODIUM = auto()
    CHAMPION = auto()


async def earned(db: Reader, player_id: int, latest: int | None = None) -> list[Badge]:
    """With `latest`, a run or a feat is looked for in only so many games and dailies."""
    feats = await badges.feats(db, player_id, MANY_WINS, latest)
    verdicts = await games.verdicts(db, player_id, latest) if feats.wins >= WINS_IN_A_ROW else b""
    streak = longest_streak(await badges.days_played(db, player_id, latest))
    has = {
        Badge.FIRST_WIN: feats.wins,
        Badge.UNAIDED: feats.unaided,
        Badge.UNDER_PAR: feats.under_par,
        Badge.HARD_DEAL: feats.hard,
        Badge.WINNING_STREAK: b"\1" * WINS_IN_A_ROW in verdicts,
        Badge.MANY_WINS: feats.wins >= MANY_WINS,
        Badge.MANY_GAMES: feats.games_won >= MANY_GAMES,
        Badge.WEEK_OF_DAILIES: streak >= WEEK,
        Badge.MONTH_OF_DAILIES: streak >= MONTH,
        Badge.RACE_WON: feats.has_won_race,
        Badge.PODIUM: feats.best_season_place,
        Badge.CHAMPION: feats.best_season_place == 1,
    }
    return [badge for badge in Badge if has[badge]]


async def take_news(db: Database, player_id: int) -> tuple[Badge, ...]:
    """The badges that the player has not been told of, which now count as told."""
    told = await badges.told(db, player_id)
    # Whoever has been told of one has been told of all that they had by then, so a long history is read only once.
    if not (new := [badge for badge in await earned(db, player_id, _LATELY if told else None) if badge not in told]):
        return ()
    async with db.write() as tx:
        return tuple([badge for badge in new if await badges.tell(tx, player_id, badge)])
