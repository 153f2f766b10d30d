"""What a long history costs its player: python -m benchmarks.history"""

import asyncio
import random
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable
from functools import partial
from itertools import count, product
from pathlib import Path
from typing import Annotated

import typer

from bot.app import BOARD_PARTS, App
from bot.chat.board.screen import outcome_screen
from bot.clock import DAY, day_of, first_id
from bot.core import ranking
from bot.core.actor import Actor
from bot.features.history.screens import Bookmark, deal_screen, list_screen
from bot.features.history.service import OWN_MODES, Query
from bot.game.requests import DrawCards, Ref, Request, Take, Typed
from data.connect import open_database
from data.database import Transaction, Value
from data.engines.opening import open_engine
from data.rows import columns, marks
from data.tables import dailies, players
from data.tables.challenges import ChallengeRow
from data.tables.games import Dealt, GameRow, ModeName, write_deal
from data.tables.history import Filter, Result
from data.tables.races import RaceRow
from solitaire.dealing import numbered_deal
from solitaire.game import ActionKind
from solitaire.games import FIRST_TIER, FORTY_THIEVES, YUKON
from solitaire.rules import RULES_VERSION, Level, Rules
from tools.idle import app_on
from tools.players.easy import easy_deal

_GUILD = 7
VETERAN, FRIEND, NEWCOMER = (Actor(number, f"player {number}", _GUILD, 1) for number in (1, 2, 3))
_SHARES = {ModeName.CASUAL: 72, ModeName.DAILY: 10, ModeName.RACE: 8, ModeName.CHALLENGE: 6, ModeName.COOP: 4}
_DEALS = {rules: write_deal(numbered_deal(rules, 1)) for rules in FIRST_TIER}
_DAILIES_A_DAY, _REPEATS, _ROUNDS = 5, 5, 30


class _Past:
    """The veteran's games, with the friend in every daily, race and challenge. No log is stored."""

    def __init__(self, games: int) -> None:
        self.tables: defaultdict[str, list[tuple[Value, ...]]] = defaultdict(list)
        self._chance, self._ids = random.Random(1), count(first_id(time.time() - 2000 * DAY))
        self._dailies = count()
        for mode in self._chance.choices(list(_SHARES), list(_SHARES.values()), k=games):
            getattr(self, f"_{mode}")()

    def _game(self, owner: Actor, rules: Rules, mode: ModeName, event_id: int | None, key: int) -> GameRow:
        status = self._chance.choices(("won", "resigned", "open"), (4, 5, mode is not ModeName.COOP))[0]
        game_id, home = next(self._ids), rules.cards if status == "won" else self._chance.randrange(rules.cards)
        then = time.time() - 30 * DAY + len(self.tables["games"])
        row = GameRow(
            *(game_id, owner.id, mode, event_id, rules.slug, "easy", RULES_VERSION, _DEALS[rules], key),
            *(key if mode is ModeName.CASUAL else None, 150, then, None),
            status=status,
            home=home,
            moves=self._chance.randrange(200, 400),
            helped=self._chance.randrange(2),
            updated_at=then,
            accuracy=self._chance.random(),
        )
        self.tables["games"].append(row)
        return row

    def _key(self) -> int:
        return self._chance.randrange(10**6, 10**9)

    def _casual(self) -> None:
        rules = FORTY_THIEVES if self._chance.random() < 0.8 else self._chance.choice(FIRST_TIER)
        row = self._game(VETERAN, rules, ModeName.CASUAL, None, self._key())
        self.tables["graded_deals"].append((row.slug, row.level, row.number, row.par, row.started_at))

    def _daily(self) -> None:
        back, index = divmod(next(self._dailies), _DAILIES_A_DAY)
        day, key = day_of(time.time()) - 2 - back, self._key()
        for actor in (VETERAN, FRIEND):
            row = self._game(actor, FIRST_TIER[index], ModeName.DAILY, day, key)
            self.tables["daily_results"].append((actor.id, day, row.slug, row.id, 0, row.home, row.moves, 1))

    def _race(self) -> None:
        race, key = RaceRow(next(self._ids), _GUILD, 1, FORTY_THIEVES.slug, "easy", 10, "finished", 0), self._key()
        self.tables["races"].append(race)
        for seat, actor in enumerate((VETERAN, FRIEND)):
            row = self._game(actor, FORTY_THIEVES, ModeName.RACE, race.id, key)
            self.tables["racers"].append((race.id, actor.id, seat, row.id, row.home, 1, 1))

    def _challenge(self) -> None:
        sender, taker = self._chance.sample((VETERAN, FRIEND), 2)
        sent = self._game(sender, FORTY_THIEVES, ModeName.CASUAL, None, self._key())
        self.tables["challenges"].append(challenge := ChallengeRow(next(self._ids), sent.id, 1, taker.id, _GUILD))
        self._game(taker, FORTY_THIEVES, ModeName.CHALLENGE, challenge.id, sent.deal_key)

    def _coop(self) -> None:
        row = self._game(FRIEND, FORTY_THIEVES, ModeName.COOP, None, self._key())
        self.tables["coops"].append((row.id, 1, 0, 0))
        self.tables["seats"] += [(row.id, actor.id, seat, 1) for seat, actor in enumerate((FRIEND, VETERAN))]

    async def store(self, tx: Transaction) -> None:
        for actor in (VETERAN, FRIEND):
            await players.register(tx, players.Player(actor.id, actor.name))
            await players.join_server(tx, actor.id, _GUILD)
        for table, names in {
            "games": columns(GameRow),
            "graded_deals": "slug, level, number, par, added_at",
            "daily_results": columns(dailies.Result),
            "races": columns(RaceRow),
            "racers": "race_id, player_id, seat, game_id, home, done, moved",
            "challenges": columns(ChallengeRow),
            "coops": "game_id, channel_id, in_turns, idle_turns",
            "seats": "game_id, player_id, seat, present",
        }.items():
            sql = f"INSERT INTO {table} ({names}) VALUES ({marks(names.split())}) ON CONFLICT DO NOTHING"
            await tx.execute_many(sql, self.tables[table])
        for actor, scope in product((VETERAN, FRIEND), (0, _GUILD)):
            await ranking.rebuild(tx, actor.id, scope)


class _Bench:
    def __init__(self, app: App, timer: Callable[[], float]) -> None:
        self._app, self._timer = app, timer

    async def _milliseconds(self, work: Awaitable[object]) -> float:
        started = self._timer()
        await work
        return 1000 * (self._timer() - started)

    async def _report(self, name: str, cases: dict[object, Callable[[], Awaitable[object]]]) -> None:
        times = {
            case: statistics.median([await self._milliseconds(work()) for _ in range(_REPEATS)])
            for case, work in cases.items()
        }
        slowest = max(times, key=times.__getitem__)
        middle = statistics.median(times.values())
        print(f"{name}, {len(times)} kinds: median {middle:.1f} ms, slowest {times[slowest]:.1f} ms ({slowest})")

    async def pages(self, past: _Past) -> None:
        history = self._app.history

        async def read(reader: Actor, query: Query) -> None:
            list_screen(await history.list_games(reader, query))

        async def read_deal(game_id: int) -> None:
            deal_screen(await history.deals.page(VETERAN, game_id), VETERAN.id, Bookmark())

        slugs = (None, FORTY_THIEVES.slug, YUKON.slug)
        for name, reader in (("Own list", VETERAN), ("A member's list", FRIEND)):
            cases: dict[object, Callable[[], Awaitable[object]]] = {}
            for wanted in product(slugs, (None, *OWN_MODES), (None, *Result)):
                query = Query(VETERAN.id, Filter(*wanted))
                pages = (await history.list_games(reader, query)).pages
                for page in {0, pages // 2, pages - 1}:
                    cases[Bookmark(query).to(page)] = partial(read, reader, query._replace(page=page))
            await self._report(name, cases)
        ended = [row for row in map(GameRow._make, past.tables["games"]) if row.status != "open"]
        own = {row.mode: row.id for row in ended if row.owner_id == VETERAN.id}
        await self._report("A deal's page", {mode: partial(read_deal, game_id) for mode, game_id in own.items()})
        shown = {row.mode: row.id for row in ended if row.owner_id == VETERAN.id and row.event_id}
        await self._report(
            "A member's game", {mode: partial(history.deals.visit, FRIEND, each) for mode, each in shown.items()}
        )
        await self._report("Head to head", {"every mode": partial(history.head_to_head, FRIEND, VETERAN.id)})
        await self._report("Statistics", {"own": partial(self._app.stats.of, VETERAN, VETERAN.id)})

    async def play(self) -> None:
        """The two take turns, so that both meet the same machine."""
        app, (deal, line) = self._app, easy_deal()
        times: defaultdict[str, defaultdict[Actor, list[float]]] = defaultdict(lambda: defaultdict(list))

        async def act(actor: Actor, ref: Ref, request: Request) -> None:
            screen = outcome_screen(BOARD_PARTS, await app.play.act(actor, ref, request, confirmed=True))
            assert screen.attachment
            screen.attachment.make()

        for _, actor in product(range(_ROUNDS), (VETERAN, NEWCOMER)):
            player = await app.core.players.change(actor, {"autoplay": False})
            times["Dealing"][actor].append(await self._milliseconds(app.casual.start(actor, FORTY_THIEVES, Level.EASY)))
            ref = await app.play.current(actor)
            times["A turn"][actor] += [await self._milliseconds(act(actor, ref, DrawCards())) for _ in range(5)]
            times["Resigning"][actor].append(await self._milliseconds(act(actor, ref, Take(ActionKind.RESIGN))))
            async with app.core.db.write() as tx:
                row = await app.store.start(tx, player, Dealt(FORTY_THIEVES.slug, "easy", write_deal(deal)))
                await tx.execute("UPDATE games SET deal_key = id WHERE id = ?", row.id)  # so that the next is no repeat
            await app.play.act(actor, Ref(row.id), Typed(" ".join(map(str, line[:-1]))))
            times["Winning, unaided"][actor].append(await self._milliseconds(act(actor, Ref(row.id), Typed("w>f"))))
        for name, each in times.items():
            long, short = (statistics.median(each[actor]) for actor in (VETERAN, NEWCOMER))
            print(f"{name}: {long:.1f} ms, and {short:.1f} ms for a newcomer")


async def _measure(games: int, url: str, timer: Callable[[], float]) -> None:
    database = await open_database(url)
    try:
        past = _Past(games)
        async with await open_engine(url) as engine, engine.maintain() as tx:  # which may take its time
            await past.store(tx)
            if url.startswith("postgres"):
                await tx.execute("ANALYZE")
        bench = _Bench(app_on(database, time.time), timer)
        await bench.pages(past)
        await bench.play()
    finally:
        await database.close()


def main(
    games: Annotated[int, typer.Option(min=500, max=500_000)] = 50_000,
    database: Annotated[str | None, typer.Option(help="An empty PostgreSQL database, which is left filled.")] = None,
) -> None:
    """Every kind of page, and play beside a newcomer's. It counts CPU time on SQLite, and wall time on PostgreSQL."""
    with tempfile.TemporaryDirectory() as folder:
        timer = time.perf_counter if database else time.process_time
        asyncio.run(_measure(games, database or str(Path(folder, "history.db")), timer))


if __name__ == "__main__":
    typer.run(main)
