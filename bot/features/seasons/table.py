"""A season at the table, where it is one more leaderboard."""

from bot.core.actor import Actor
from bot.features.leaderboards.table import SEASON, LeaderboardFrame, RankedFrame, SeasonFrame, leaderboard_frame
from bot.features.seasons.service import Hall, Seasons, Standings
from bot.features.seasons.words import season_name, tell_own_days, tell_points, tell_scoring, tell_stage
from bot.table.board import NO_PLACE
from bot.table.frames import Option
from solitaire.words.translate import trc


class SeasonsTable:
    def __init__(self, seasons: Seasons) -> None:
        self._seasons = seasons

    async def choices(self, actor: Actor) -> list[Option]:
        return [_option()] if await self._seasons.exist_in(actor.guild_id) else []

    async def frame(self, actor: Actor, page: int) -> LeaderboardFrame:
        standings = await self._seasons.standings(actor, None, page)
        return season_frame(standings, await self._seasons.hall_of_fame(actor.guild_id))


def _option() -> Option:
    return SEASON, trc("leaderboard", "Season")


def season_frame(standings: Standings, hall: Hall) -> LeaderboardFrame:
    """A leaderboard with more to it."""
    season, page = standings.season, standings.page
    rows: list[RankedFrame] = [
        {"place": each.place or NO_PLACE, "name": each.name, "you": each.is_reader, "score": tell_points(each.score)}
        for each in (*page.rows, *filter(None, [page.own]))
    ]
    about: SeasonFrame = {
        "name": season_name(season),
        "own": tell_own_days(standings),
        "scoring": tell_scoring(season),
        "play": standings.game.slug if standings.is_on else None,
        "hall": [
            *((season_name(each), [(one.place, one.name) for one in podium]) for each, podium in hall.seasons),
            *((each.event.name, [(place, one.name) for place, one in each.podium]) for each in hall.events),
        ],
    }
    frame = leaderboard_frame(page, SEASON)
    frame["names"].insert(0, _option())
    return {**frame, "heading": tell_stage(standings), "games": [], "can_switch": False, "rows": rows, "season": about}
