"""What size costs: python -m benchmarks.scale turns|puzzles|leaderboards|seasons"""

import asyncio
import random
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager
from itertools import product
from pathlib import Path
from typing import Annotated

import typer

from bot.app import BOARD_PARTS, App
from bot.chat.board.screen import outcome_screen
from bot.clock import DAY, Clock, day_of
from bot.core.actor import Actor
from bot.core.points import board_scores, rank_score
from bot.features.seasons.screens import season_screen
from bot.features.seasons.service import Plan
from bot.game.mode import NewGame
from bot.game.requests import DrawCards, Pick, Ref, Request
from data import puzzle_bank
from data.connect import open_database
from data.database import Database
from data.rows import columns, marks
from data.tables.dailies import Result
from data.tables.games import Dealt, GameRow, write_deal
from data.tables.standings import GLOBAL, LeaderboardKey, Period
from solitaire.game import Action, ActionKind
from solitaire.games import FORTY_THIEVES, KLONDIKE
from solitaire.rules import Level
from tools.idle import app_on

app = typer.Typer(add_completion=False)
ANN = Actor(1, "ann")
_BIG_SERVER, _BATCH = 7, 2000
_ADD_SCORE = "INSERT INTO standings (player_id, period, slug, slot, scope, score) VALUES (?, ?, ?, ?, ?, ?)"
_SEASON_DAYS = 4


@app.command()
def turns(games: Annotated[int, typer.Option(min=1, max=10_000_000)] = 1_000_000) -> None:
    """A whole turn, picture included, early and late in a game, on an empty database and a full one."""
    asyncio.run(_turns(games))


@app.command()
def puzzles(count: Annotated[int, typer.Option(min=1, max=1000)] = 60) -> None:
    """The CPU of a press in a puzzle, picture included, against a turn of a game from the same positions."""
    asyncio.run(_puzzles(count))


@app.command()
def leaderboards(players: Annotated[int, typer.Option(min=100, max=1_000_000)] = 100_000) -> None:
    """Every kind of page, with ten results a player; and turns meanwhile."""
    asyncio.run(_leaderboards(players))


@app.command(name="seasons")
def _seasons_command(players: Annotated[int, typer.Option(min=100, max=1_000_000)] = 100_000) -> None:
    """Pages of one server's season; and turns while its last day closes."""
    asyncio.run(_seasons(players))


@asynccontextmanager
async def _installation(clock: Clock = time.time) -> AsyncIterator[tuple[Database, App]]:
    with tempfile.TemporaryDirectory() as folder:
        database = await open_database(str(Path(folder, "scale.db")))
        try:
            yield database, app_on(database, clock)
        finally:
            await database.close()


async def _milliseconds(work: Awaitable[object]) -> float:
    started = time.perf_counter()
    await work
    return 1000 * (time.perf_counter() - started)


async def _game_at(app: App, move: int) -> Ref:
    """Klondike, whose stock can be drawn for ever."""
    await app.core.players.change(ANN, {"autoplay": False})
    ref = Ref((await app.casual.start(ANN, KLONDIKE, number=1)).view.row.id)
    await app.play.act(ANN, ref, DrawCards(move))
    return ref


async def _turn(app: App, ref: Ref, request: Request | None = None) -> None:
    screen = outcome_screen(BOARD_PARTS, await app.play.act(ANN, ref, request or DrawCards()))
    assert screen.attachment
    screen.attachment.make()


async def _puzzles(count: int) -> None:
    async with _installation() as (_, app):
        await app.core.players.change(ANN, {"autoplay": False})
        entries = [each for each in puzzle_bank.entries() if each.slug == FORTY_THIEVES.slug]
        times: defaultdict[str, list[float]] = defaultdict(list)
        for number, entry in enumerate(random.Random(1).sample(entries, count)):
            puzzle = puzzle_bank.find(entry.id)
            assert puzzle
            dealt = Dealt(entry.slug, Level.RANDOM, write_deal(puzzle.deal))
            game = await app.store.begin(ANN, NewGame(dealt, log=[Action(ActionKind.MOVE, puzzle.lead_in)]))
            views = [("game", game), ("puzzle", await app.puzzles.by_id(ANN, entry.id))]
            for kind, view in views[:: 1 if number % 2 else -1]:  # whichever is second finds its sprites made
                for left, move in zip(range(entry.length, 0, -1), puzzle.solution, strict=True):
                    started = time.process_time()
                    await _turn(app, Ref(view.row.id), Pick(move))
                    times[f"{kind}, {'last move' if left == 1 else 'before'}"].append(time.process_time() - started)
        for name, each in sorted(times.items()):
            share = statistics.fmean(each) / statistics.fmean(times["game, before"])
            print(f"{name}: {1000 * statistics.fmean(each):.2f} ms, {share:.2f} times a turn")


async def _add_players(database: Database, numbers: range) -> None:
    async with database.write() as tx:
        sql = (
            "INSERT INTO players (id, name, autoplay, four_colour, text_board, public_board, global_name) "
            "VALUES (?, 'player', 1, 0, 0, 0, 1) ON CONFLICT DO NOTHING"
        )
        await tx.execute_many(sql, [(number,) for number in numbers])


async def _turns(games: int) -> None:
    async with _installation() as (_, empty), _installation() as (database, full):
        model = (await full.play.look(ANN, (await _game_at(full, 1)).game_id)).row._replace(
            status="resigned", version=10
        )
        await _add_players(database, range(2, games // 10 + 3))
        for first in range(0, games, _BATCH):
            numbers = range(first, min(games, first + _BATCH))
            async with database.write() as tx:
                rows = [model._replace(id=number, owner_id=2 + number // 10, deal_key=number) for number in numbers]
                await tx.execute_many(f"INSERT INTO games ({columns(GameRow)}) VALUES ({marks(model)})", rows)
                log = product(numbers, range(1, model.version + 1))
                await tx.execute_many(
                    "INSERT INTO actions (game_id, version, kind, moves, automatic, player_id, home, played_at) "
                    "VALUES (?, ?, 'move', 'd', 0, 1, 0, 0)",
                    log,
                )
        cases = {
            "move 10, empty": (empty, 10),
            "move 1,000, empty": (empty, 1000),
            f"move 10, {games:,} games": (full, 10),
        }
        times: dict[str, list[float]] = {name: [] for name in cases}
        for _ in range(20):
            for name, (app, move) in cases.items():
                ref = await _game_at(app, move)
                times[name] += [await _milliseconds(_turn(app, ref)) for _ in range(25)]
        base = statistics.median(times["move 10, empty"])
        for name, each in times.items():
            print(f"{name}: {statistics.median(each):.2f} ms, {statistics.median(each) / base:.2f} times the first")
        empty.store.cache.discard((ref := await _game_at(empty, 1000)).game_id)
        print(f"move 1,000, read afresh after a restart: {await _milliseconds(_turn(empty, ref)):.1f} ms")


async def _add_results(database: Database, numbers: range, today: int, chance: random.Random) -> None:
    """Everybody has played today, and half of them in one server: the largest tables that this size allows."""
    results, rows = [], []
    for player in numbers:
        own = [
            Result(
                player,
                today - back,
                FORTY_THIEVES.slug,
                0,
                0,
                min(104, chance.randrange(120)),
                chance.randrange(200, 400),
            )
            for back in (0, *chance.sample(range(1, 20), 9))
        ]
        results += own
        scores = board_scores(own)
        scores[LeaderboardKey(Period.ALL_TIME, FORTY_THIEVES.slug)] = chance.randrange(1500)
        scores[LeaderboardKey(Period.UNAIDED, FORTY_THIEVES.slug)] = scores[
            LeaderboardKey(Period.STREAK, slot=today)
        ] = chance.randrange(1, 9)
        for scope in (GLOBAL, _BIG_SERVER if player % 2 else 100 + player % 1000):
            rows += [(player, *board, scope, score) for board, score in scores.items()]
    await _add_players(database, numbers)
    async with database.write() as tx:
        await tx.execute_many(
            f"INSERT INTO daily_results ({columns(Result)}) VALUES ({marks(Result._fields)})", results
        )
        await tx.execute_many(_ADD_SCORE, rows)


async def _leaderboards(players: int) -> None:
    today, chance = day_of(time.time()), random.Random(1)
    async with _installation() as (database, app):
        for first in range(2, players + 2, _BATCH):
            await _add_results(database, range(first, min(players + 2, first + _BATCH)), today, chance)
        ref = await _game_at(app, 10)
        alone = [await _milliseconds(_turn(app, ref)) for _ in range(200)]

        async def read_pages() -> list[float]:
            periods = [period for period in Period if period is not Period.RATING]
            return [
                await _milliseconds(app.leaderboards.page(reader, scope, period, FORTY_THIEVES.slug, today, page))
                for scope, period, page in product((GLOBAL, _BIG_SERVER), periods, (0, players // 20, players))
                for reader in chance.sample(range(2, players), 5)
            ]

        pages = await read_pages()
        reading, meanwhile = asyncio.create_task(read_pages()), []
        while not reading.done():
            meanwhile.append(await _milliseconds(_turn(app, ref)))
        print(f"{players:,} players, {10 * players:,} results, {len(pages)} pages")
        print(f"a page: median {statistics.median(pages):.1f} ms, slowest {max(pages):.1f} ms")
        print(f"a turn: {statistics.median(alone):.1f} ms alone, {statistics.median(meanwhile):.1f} ms during pages")


async def _add_season_days(database: Database, numbers: range, days: range, chance: random.Random) -> None:
    """Everybody has played every day, in one server."""
    slug, rows = FORTY_THIEVES.slug, []
    for player, day in product(numbers, days):
        score = rank_score(slug, min(104, chance.randrange(120)), chance.randrange(200, 400))
        rows.append((player, *LeaderboardKey(Period.DAY, slug, day), _BIG_SERVER, score))
    await _add_players(database, numbers)
    async with database.write() as tx:
        members = [(player, _BIG_SERVER) for player in numbers]
        await tx.execute_many("INSERT INTO members (player_id, guild_id) VALUES (?, ?)", members)
        await tx.execute_many(_ADD_SCORE, rows)


def _spread(times: list[float]) -> str:
    tail = statistics.quantiles(times, n=100, method="inclusive")[-1]
    return f"median {statistics.median(times):.1f} ms, 99% within {tail:.1f} ms, slowest {max(times):.1f} ms"


async def _seasons(players: int) -> None:
    now, chance = (day_of(time.time()) + 0.5) * DAY, random.Random(1)
    days = range(day_of(now), day_of(now) + _SEASON_DAYS)
    async with _installation(lambda: now) as (database, app):
        seasons = app.seasons
        await seasons.plan(_BIG_SERVER, 1, Plan("Season", days=len(days), slug=FORTY_THIEVES.slug))
        for first in range(2, players + 2, _BATCH):
            await _add_season_days(database, range(first, min(players + 2, first + _BATCH)), days, chance)
        now += (len(days) - 1) * DAY
        await seasons.counting.count_due()

        async def read(reader: int, number: int) -> None:
            standings = await seasons.standings(Actor(reader, "player", _BIG_SERVER), None, number)
            assert standings.page.players == players
            season_screen(standings, can_manage=False)

        pages = [
            await _milliseconds(read(reader, number))
            for number in (0, players // 20, players)
            for reader in chance.sample(range(2, players), 50)
        ]
        # The worst close: late results have changed everybody's share of the day.
        await _add_season_days(database, range(players + 2, players + 2 + players // 50), days[-1:], chance)
        now += DAY
        ref = await _game_at(app, 10)
        alone = [await _milliseconds(_turn(app, ref)) for _ in range(500)]
        closing = asyncio.create_task(_milliseconds(seasons.counting.count_due()))
        meanwhile: list[float] = []
        while not closing.done() or len(meanwhile) < 2:
            if len(meanwhile) % 500 == 0:  # a game's line has a limit
                ref = await _game_at(app, 10)
            meanwhile.append(await _milliseconds(_turn(app, ref)))
        assert (await seasons.find(_BIG_SERVER)).ended
        print(f"{players:,} players, {len(days)} days, {len(pages)} pages")
        print(f"a page: {_spread(pages)}")
        print(f"a turn alone: {_spread(alone)}")
        print(f"{len(meanwhile):,} turns in the {await closing / 1000:.1f} s of the close: {_spread(meanwhile)}")


if __name__ == "__main__":
    app()
