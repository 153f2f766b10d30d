"""Keeps a player's rows on the leaderboards in step with their results, in the transaction that changes those."""

from collections.abc import Iterator, Sequence

from openskill.models import PlackettLuce

from bot.services.clock import month_start, week_start
from bot.services.points import board_scores, streak_through
from data import _members, _reminders, dailies, moderation, races, servers, standings
from data.dailies import Result
from data.database import Transaction
from data.moderation import Void
from data.races import Racer, RaceRow, Rating
from data.standings import ALL_GAMES, GLOBAL, Board, Period

_MODEL = PlackettLuce()

Score = tuple[int, Board, int]


async def after_daily_start(tx: Transaction, player_id: int, day: int) -> None:
    """After the first move of a ranked daily. Opening one earns nothing."""
    results, voids = await dailies.results(tx, player_id), await moderation.voids(tx, player_id)
    for scope in await standings.scopes(tx, player_id):
        days = {result.day for result in _counted(results, voids, scope)}
        await standings.put(tx, player_id, _streak(scope, days))
        if scope != GLOBAL and day in days:
            await servers.note_days_played(tx, [(scope, day)])
    await _reminders.answered(tx, player_id, day)


async def after_daily_change(tx: Transaction, changed: Result) -> None:
    player_id, week, month = changed.player_id, week_start(changed.day), month_start(changed.day)
    affected = [
        Board(period, slug, slot)
        for period, slot in ((Period.DAY, changed.day), (Period.WEEK, week), (Period.MONTH, month))
        for slug in (changed.slug, ALL_GAMES)
    ]
    results = await dailies.results(tx, player_id, since=min(week, month))
    voids = await moderation.voids(tx, player_id)
    updates: list[Score] = []
    for scope in await standings.scopes(tx, player_id):
        scores = board_scores(_counted(results, voids, scope))
        updates += [(scope, board, scores[board]) for board in affected if board in scores]
    await standings.put(tx, player_id, updates)
    await standings.total_months(tx, player_id)


async def after_unaided_win(tx: Transaction, player_id: int) -> None:
    await tx.lock(player_id)
    await standings.clear_unaided(tx, player_id)  # a certain win can be undone, and so stop counting
    for scope in await standings.scopes(tx, player_id):
        await standings.put(tx, player_id, await _unaided(tx, player_id, scope))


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
    for old, (rated,) in zip(before, _MODEL.rate(teams, ranks=[-racer.home for racer in racers]), strict=True):
        new = old._replace(mu=rated.mu, sigma=rated.sigma, races=old.races + 1)
        await races.save_rating(tx, race.id, new, shown_rating(new) - shown_rating(old))
        if race.guild_id in await standings.scopes(tx, new.player_id):
            await standings.put(tx, new.player_id, [(race.guild_id, Board(Period.RATING), shown_rating(new))])


def shown_rating(rating: Rating) -> int:
    """The model's cautious estimate of skill, scaled so that everybody starts at 1000."""
    return round(1000 + 20 * (rating.mu - 3 * rating.sigma))


async def rebuild(tx: Transaction, player_id: int, guild_id: int) -> None:
    """Write a player's rows on one server's leaderboards afresh: on first playing there, and after moderation."""
    await tx.lock(player_id)
    await standings.clear(tx, player_id, guild_id)
    results, (_, member) = await dailies.results(tx, player_id), await _members.find(tx, player_id, guild_id)
    since = member.since if member else 0
    if guild_id in await standings.scopes(tx, player_id):
        await _write_boards(tx, player_id, guild_id, results, since)
    await servers._recheck_days_played(tx, guild_id, {result.day for result in results if result.day >= since})


async def _write_boards(tx: Transaction, player_id: int, guild_id: int, results: Sequence[Result], since: int) -> None:
    """A closed day is final, so its board takes no result from before the player came to the server."""
    counted = list(_counted(results, await moderation.voids(tx, player_id), guild_id))
    scores = [
        (guild_id, board, score)
        for board, score in board_scores(counted).items()
        if board.period is not Period.DAY or board.slot >= since
    ]
    scores += _streak(guild_id, {result.day for result in counted})
    scores += await _unaided(tx, player_id, guild_id)
    if rating := await races.find_rating(tx, player_id, guild_id):
        scores.append((guild_id, Board(Period.RATING), shown_rating(rating)))
    await standings.put(tx, player_id, scores)
    await standings.total_months(tx, player_id)
    if guild_id != GLOBAL:
        await servers.note_days_played(tx, {(guild_id, result.day) for result in counted if result.day >= since})


def _counted(results: Sequence[Result], voids: set[Void], scope: int) -> Iterator[Result]:
    return (
        result for result in results if result.moves and (result.player_id, scope, result.day, result.slug) not in voids
    )


def _streak(scope: int, days: set[int]) -> list[Score]:
    """A streak is written on its last day's board and the next day's, so it lapses without anybody's help."""
    if not days:
        return []
    last = max(days)
    return [(scope, Board(Period.STREAK, slot=day), streak_through(days, last)) for day in (last, last + 1)]


async def _unaided(tx: Transaction, player_id: int, scope: int) -> list[Score]:
    wins = await standings.unaided_wins(tx, player_id, scope)
    wins[ALL_GAMES] = sum(wins.values())
    return [(scope, Board(Period.UNAIDED, slug), count) for slug, count in wins.items() if count]
