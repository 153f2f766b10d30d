"""The whole application: the core, with its front ends attached."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from dataclasses import dataclass

from bot.client import ThievesBot
from bot.core import Core, open_core
from bot.metrics import Metrics
from bot.services.clock import Clock
from bot.services.container import Services
from bot.services.schedule import Job, Schedule
from bot.settings import Settings
from bot.worker.client import Worker
from data.database import Database


@dataclass(frozen=True)
class App:
    client: ThievesBot
    services: Services
    database: Database
    worker: Worker
    schedule: Schedule
    chores: tuple[Job, ...] = ()

    @property
    def core(self) -> Core:
        return Core(self.services, self.database, self.worker, self.schedule, (self.client,), self.chores)

    async def drain(self) -> None:
        await self.client.desk.drain()

    def jobs(self) -> list[Job]:
        return self.core.jobs()

    @asynccontextmanager
    async def running_jobs(self) -> AsyncIterator[None]:
        async with self.core.running_jobs():
            yield


@asynccontextmanager
async def open_app(
    settings: Settings, metrics: Metrics | None = None, *, clock: Clock = time.time, jobs: bool = True
) -> AsyncIterator[App]:
    """The application, with its client not yet started. Without `jobs`, the caller enters `running_jobs`."""
    async with open_core(settings, clock) as core:
        app = await _attach_front_ends(core, settings, metrics or Metrics())
        async with app.running_jobs() if jobs else nullcontext():
            yield app


async def assemble(settings: Settings, database: Database, worker: Worker, clock: Clock, metrics: Metrics) -> App:
    return await _attach_front_ends(Core.of(settings, database, worker, clock), settings, metrics)


async def _attach_front_ends(core: Core, settings: Settings, metrics: Metrics) -> App:
    client = ThievesBot(settings, core.services, metrics)
    await client.load_cogs()
    return App(client, core.services, core.database, core.worker, core.schedule, core.chores)
