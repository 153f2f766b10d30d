"""The whole application, put together: database, worker, use cases, client and background jobs."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass

from bot.client import ThievesBot
from bot.messaging.courier import ChannelCourier
from bot.ops.metrics import Metrics
from bot.services.clock import HOUR, Clock
from bot.services.container import Services
from bot.services.schedule import LEASE_SECONDS, Job, Schedule
from bot.settings import Settings
from bot.worker.client import Worker
from data.connect import open_database
from data.database import Database, StorageError


@dataclass(frozen=True)
class App:
    client: ThievesBot
    services: Services
    database: Database
    worker: Worker
    schedule: Schedule

    async def drain(self) -> None:
        await self.client.desk.drain()

    def jobs(self) -> list[Job]:
        services = self.services
        return [
            Job("Renewing the lease", self.schedule.renew_lease, rest=LEASE_SECONDS / 5, alone=False),
            Job("Keeping deadlines", self._keep_deadlines, rest=1),
            Job("Posting the daily", self._post_daily, rest=3, pause=1),
            Job("Choosing dailies", services.daily_deals.prepare, rest=60),
            Job("Restocking deals", services.deals.restock, rest=0.5, alone=False),
            Job("Tidying", self.schedule.tidy, rest=HOUR / 6),
        ]

    @asynccontextmanager
    async def running_jobs(self) -> AsyncIterator[None]:
        tasks = [
            asyncio.create_task(work)
            for work in (self.client.live.run(), *map(self.schedule.keep_running, self.jobs()))
        ]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            with suppress(StorageError):
                await self.schedule.resign()

    async def _keep_deadlines(self) -> None:
        await self.services.races.end_overdue()
        await self.services.coops.pass_overdue()
        if self.client.user:
            await self.client.live.catch_up()

    async def _post_daily(self) -> bool:
        return self.client.is_ready() and await self.services.bulletins.post_due(ChannelCourier(self.client))


@asynccontextmanager
async def open_app(
    settings: Settings, metrics: Metrics | None = None, *, clock: Clock = time.time, jobs: bool = True
) -> AsyncIterator[App]:
    """The application, with its client not yet started. Without `jobs`, the caller enters `running_jobs`."""
    async with AsyncExitStack() as stack:
        database = await open_database(settings.database_url)
        stack.push_async_callback(database.close)
        worker = Worker()
        await worker.start()
        stack.push_async_callback(worker.close)
        app = await assemble(settings, database, worker, clock, metrics or Metrics())
        if jobs:
            await stack.enter_async_context(app.running_jobs())
        yield app


async def assemble(settings: Settings, database: Database, worker: Worker, clock: Clock, metrics: Metrics) -> App:
    services = Services(database, clock, worker, settings.turns_per_minute)
    client = ThievesBot(settings, services, metrics)
    await client.load_cogs()
    return App(client, services, database, worker, Schedule(database, clock, f"shards {settings.shard_ids or 'all'}"))
