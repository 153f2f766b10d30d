"""One player's statistics."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from bot.clock import Clock, date_of, day_of
from bot.core.actor import Actor
from bot.core.contests import full_marks
from bot.core.points import current_streak, longest_streak
from bot.core.ranking import shown_rating
from bot.errors import RefusedError
from bot.features.habits.summary import Summary, summary_of
from bot.features.stats.badges import Badge, earned, take_news
from bot.features.stats.puzzling import PuzzleStats, puzzle_stats
from bot.game.refusals import NoGameError
from bot.game.view import GameView
from data.database import Database
from data.tables import dailies, games, members, players, races, reviews
from data.tables.games import Tally
from solitaire.games import GAMES
from solitaire.rules import Level, Rules
from solitaire.words.message import MessageKind

_REVIEWED_GAMES = 40


class StatsRefused(MessageKind):
    YOU_HAVE_NOT_PLAYED = "You have not played yet."
    NO_STATS_HERE = "They have not played here yet."


class NewBest(NamedTuple):
    """The player has never won this game in so few moves."""

    previous: int | None  # None for their first win


@dataclass(frozen=True)
class GameStats:
    rules: Rules
    games: int
    wins: int
    unaided_wins: int
    best_moves: int | None
    best_home: int = 0


@dataclass(frozen=True)
class PlayerStats:
    name: str
    by_game: list[GameStats]  # the most played first
    spread: list[int]  # games by tenth of the cards home; the last is wins
    today: date
    dailies: dict[date, float]  # the best share of cards home on each day
    streak: int
    longest_streak: int
    rating: int | None
    races: int
    is_own: bool
    by_level: Mapping[Level, tuple[int, int]] = field(default_factory=dict)  # wins, and games
    wins_in_a_row: int = 0
    most_wins_in_a_row: int = 0
    unfinished: int = 0  # these count in none of the figures above
    accuracies: Sequence[float] = ()  # of the latest reviewed games, oldest first
    badges: Sequence[Badge] = ()
    habits: Summary | None = None  # only a player's own
    puzzles: PuzzleStats | None = None

    @property
    def games(self) -> int:
        return sum(each.games for each in self.by_game)

    @property
    def only_puzzles(self) -> bool:
        return bool(self.puzzles and not self.games)

    @property
    def wins(self) -> int:
        return sum(each.wins for each in self.by_game)

    @property
    def unaided_wins(self) -> int:
        return sum(each.unaided_wins for each in self.by_game)


class Stats:
    def __init__(self, db: Database, clock: Clock) -> None:
        self._db, self._clock = db.reports, clock
        self._turn_db = db  # a report can queue behind a long one, which a win must not

    async def news(self, view: GameView) -> tuple[NewBest | None, tuple[Badge, ...]]:
        """What a game that has just ended has earned, of which the player has not been told before."""
        if view.shared or view.row.is_retry or not (view.row.is_whole or view.label.day):
            return None, ()
        badges = await take_news(self._turn_db, view.player.id)
        if not (view.position.won and view.row.is_whole):
            return None, badges
        previous = await games.shortest_other_win(self._turn_db, view.row)
        return NewBest(previous) if previous is None or view.moves < previous else None, badges

    async def of(self, reader: Actor, player_id: int) -> PlayerStats:
        player, plays_here = await players.find(self._db, player_id, reader.guild_id)
        own = player_id == reader.id
        if own and not player:
            raise NoGameError(StatsRefused.YOU_HAVE_NOT_PLAYED())
        if not player or not (own or plays_here or player.global_name):
            raise RefusedError(StatsRefused.NO_STATS_HERE())
        tallies = await games.tallies(self._db, player_id)
        by_level = await games.wins_by_level(self._db, player_id)
        runs = list(map(len, (await games.verdicts(self._db, player_id)).split(b"\0")))
        spread = [0] * 11
        for tally in tallies:
            spread[10 * tally.home // GAMES[tally.slug].cards] += tally.games
        shares: dict[int, float] = {}
        for result in await dailies.results(self._db, player_id):
            if result.moves:
                shares[result.day] = max(shares.get(result.day, 0), result.home / full_marks(result.slug))
        rating = await races.find_rating(self._db, player_id, reader.guild_id) if reader.guild_id else None
        today = day_of(self._clock())
        by_game = [_game_stats(GAMES[slug], tallies) for slug in {tally.slug for tally in tallies}]
        _, member = await members.find(self._db, player_id, reader.guild_id)
        return PlayerStats(
            name=(member and member.nickname) or player.name,
            by_game=sorted(by_game, key=lambda stats: (-stats.games, stats.rules.name)),
            spread=spread,
            today=date_of(today),
            dailies={date_of(day): share for day, share in shares.items()},
            streak=current_streak(shares, today),
            longest_streak=longest_streak(shares),
            rating=shown_rating(rating) if rating else None,
            races=rating.races if rating else 0,
            is_own=own,
            by_level={level: by_level[level] for level in Level if level in by_level},
            wins_in_a_row=runs[-1],
            most_wins_in_a_row=max(runs),
            unfinished=await games.count_undecided(self._db, player_id),
            accuracies=await reviews.accuracies(self._db, player_id, _REVIEWED_GAMES),
            badges=await earned(self._db, player_id),
            habits=await summary_of(self._db, player_id, self._clock()) if own else None,
            puzzles=await puzzle_stats(self._db, player_id),
        )


def _game_stats(rules: Rules, tallies: list[Tally]) -> GameStats:
    own = [tally for tally in tallies if tally.slug == rules.slug]
    played = sum(tally.games for tally in own)
    if won := next((tally for tally in own if tally.home == rules.cards), None):
        return GameStats(rules, played, won.games, won.unaided_wins, won.fewest_moves, won.home)
    return GameStats(rules, played, 0, 0, None, max(tally.home for tally in own))
