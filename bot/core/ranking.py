"""Keeps a player's rows on the leaderboards in step with their results, in the transaction that changes those."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from openskill.models import PlackettLuce

from bot.clock import month_start, week_start
from bot.core.points import board_scores, streak_through
from data.database import Transaction
from data.tables import dailies, members, moderation, races, reminders, servers, standings
from data.tables.dailies import Result
from data.tables.moderation import Void
from data.tables.races import Racer, RaceRow, Rating
from data.tables.standings import ALL_GAMES, EARLIER_MONTHS, GLOBAL, LeaderboardKey, Period

_MODEL = PlackettLuce()

Score = tuple[int, LeaderboardKey, int]


async def after_daily_start_or_withdrawal(tx: Transaction, changed: Result) -> None:
    """After the first move of a ranked daily, or its undoing. Opening one earns nothing."""
    player_id, day = changed.player_id, changed.day
    played, voids = await dailies.count_by_day(tx, player_id), await moderation.voids_of_played(tx, player_id)
    await standings.clear_period(tx, player_id, Period.STREAK)
    streaks: list[Score] = []
    for scope in await standings.scopes(tx, player_id):
        voided = Counter(void.day for void in voids if void.guild_id == scope)
        days = (played - voided if voided else played).keys()
        streaks += _streak(scope, days)
        if scope != GLOBAL and day in days:
            await servers.note_days_played(tx, [(scope, day)])
        elif scope != GLOBAL:
            await standings.remove(
                tx, player_id, [(scope, LeaderboardKey(Period.DAY, slug, day)) for slug in _slugs(changed)]
            )
            await servers.recheck_days_played(tx, scope, {day})
    await standings.put(tx, player_id, streaks)
    if changed.moves:
        await reminders.answered(tx, player_id, day)


async def after_daily_change(tx: Transaction, changed: Result) -> None:
    player_id, week, month = changed.player_id, week_start(changed.day), month_start(changed.day)
    affected = [
        LeaderboardKey(period, slug, slot)
        for period, slot in ((Period.DAY, changed.day), (Period.WEEK, week), (Period.MONTH, month))
        for slug in _slugs(changed)
    ]
    results = await dailies.results(tx, player_id, since=min(week, month))
    voids = await moderation.voids(tx, player_id)
    usual, moderated = board_scores(counting_in(results, voids, GLOBAL)), {void.guild_id for void in voids}
    updates: list[Score] = []
    emptied: list[tuple[int, LeaderboardKey]] = []
    for scope in await standings.scopes(tx, player_id):
        scores = board_scores(counting_in(results, voids, scope)) if scope in moderated else usual
        updates += [(scope, board, scores[board]) for board in affected if board in scores]
        emptied += [(scope, board) for board in affected if board not in scores]
    await standings.put(tx, player_id, updates)
    if emptied:
        await standings.remove(tx, player_id, emptied)
        await standings.clear_period(tx, player_id, Period.ALL_TIME)
    await standings.total_months(tx, player_id)


def _slugs(result: Result) -> tuple[str, str]:
    return result.slug, ALL_GAMES


async def after_unaided_win(tx: Transaction, player_id: int) -> None:
    await tx.lock(player_id)
    await standings.clear_period(tx, player_id, Period.UNAIDED)  # a certain win can be undone, and so stop counting
    await standings.put(tx, player_id, await _unaided(tx, player_id, await standings.scopes(tx, player_id)))


async def after_race(tx: Transaction, race: RaceRow, racers: Sequence[Racer]) -> None:
    if race.guild_id is None or len(racers) < 2:
        return
    for player_id in sorted(racer.player_id for racer in racers):
        await tx.lock(player_id)
    before = [
        await races.find_rating(tx, racer.player_id, race.guild_id)
        or Rating(racer.player_id, race.guild_id, _MODEL.mu, _MODEL.sigma, 0)
        for racer in racers
    ]
    teams = [[_MODEL.rating(rating.mu, rating.sigma)] for rating in before]
    for old, (rated,) in zip(before, _MODEL.rate(teams, ranks=[-racer.score for racer in racers]), strict=True):
        new = old._replace(mu=rated.mu, sigma=rated.sigma, races=old.races + 1)
        await races.save_rating(tx, race.id, new, shown_rating(new) - shown_rating(old))
        if race.guild_id in await standings.scopes(tx, new.player_id):
            await standings.put(tx, new.player_id, [(race.guild_id, LeaderboardKey(Period.RATING), shown_rating(new))])


def shown_rating(rating: Rating) -> int:
    """The model's cautious estimate of skill, scaled so that everybody starts at 1000."""
    return round(1000 + 20 * (rating.mu - 3 * rating.sigma))


async def rebuild(tx: Transaction, player_id: int, guild_id: int) -> None:
    """Write a player's rows on one server's leaderboards afresh: on first playing there, and after moderation."""
    await tx.lock(player_id)
    results = await dailies.results(tx, player_id)
    since, periods_since = await members.arrival(tx, player_id, guild_id)
    if guild_id in await standings.scopes(tx, player_id):
        await _write_boards(tx, player_id, guild_id, results, since, periods_since)
    else:
        await standings.replace(tx, player_id, guild_id, {})
    await servers.recheck_days_played(tx, guild_id, {result.day for result in results if result.day >= since})


async def _write_boards(
    tx: Transaction, player_id: int, guild_id: int, results: Sequence[Result], since: int, periods_since: int
) -> None:
    """A closed period is final, so its board takes nobody who came to the server after it."""
    counted = list(counting_in(results, await moderation.voids(tx, player_id), guild_id))
    first = {Period.DAY: since, Period.WEEK: week_start(periods_since), Period.MONTH: month_start(periods_since)}
    boards: Counter[LeaderboardKey] = Counter()
    for board, score in board_scores(counted).items():
        if board.slot >= first[board.period]:
            boards[board] = score
        elif board.period is Period.MONTH:
            boards[board._replace(slot=EARLIER_MONTHS)] += score
    scores = [(guild_id, board, score) for board, score in boards.items()]
    scores += _streak(guild_id, {result.day for result in counted})
    scores += await _unaided(tx, player_id, [guild_id])
    if rating := await races.find_rating(tx, player_id, guild_id):
        scores.append((guild_id, LeaderboardKey(Period.RATING), shown_rating(rating)))
    await standings.replace(tx, player_id, guild_id, {board: score for _, board, score in scores})
    await standings.total_months(tx, player_id)
    if guild_id != GLOBAL:
        await servers.note_days_played(tx, {(guild_id, result.day) for result in counted if result.day >= since})


def counting_in(results: Sequence[Result], voids: set[Void], scope: int) -> Iterator[Result]:
    return (
        result for result in results if result.moves and (result.player_id, scope, result.day, result.slug) not in voids
    )


def _streak(scope: int, days: Collection[int]) -> list[Score]:
    """A streak is written on its last day's board and the next day's, so it lapses without anybody's help."""
    if not days:
        return []
    last = max(days)
    return [(scope, LeaderboardKey(Period.STREAK, slot=day), streak_through(days, last)) for day in (last, last + 1)]


async def _unaided(tx: Transaction, player_id: int, scopes: Sequence[int]) -> list[Score]:
    return [
        (scope, LeaderboardKey(Period.UNAIDED, slug), count)
        for scope, wins in (await standings.unaided_wins(tx, player_id, scopes)).items()
        for slug, count in (*wins.items(), (ALL_GAMES, wins.total()))
        if count
    ]
