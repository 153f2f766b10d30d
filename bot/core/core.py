"""What every feature and both front ends are given."""

from bot.clock import HOUR, Clock
from bot.core import limits
from bot.core.dm_channels import DmChannels
from bot.core.events import Events
from bot.core.homes import Homes
from bot.core.jobs import LEASE_SECONDS, Job, Schedule
from bot.core.languages import Languages
from bot.core.limits import RateLimit
from bot.core.load import Load
from bot.core.outbox import Outbox
from bot.core.players import Players
from bot.core.posts import Posts
from bot.core.presence import Presence
from bot.core.refusals import Refused
from bot.core.rooms import Rooms
from bot.core.sessions import Sessions
from bot.core.work import Accounts
from bot.metrics import Metrics
from bot.settings import Settings
from bot.worker.client import Worker
from data.database import Database
from data.upkeep.nightly import back_up_nightly


class Core:
    def __init__(
        self, settings: Settings, db: Database, worker: Worker, clock: Clock, metrics: Metrics, *, paced: bool
    ) -> None:
        self.settings, self.db, self.worker, self.clock = settings, db, worker, clock
        self.events = Events(db)
        self.load = Load(metrics, Accounts(limited=paced and bool(settings.turns_per_minute)))
        self.files = RateLimit(clock, limits.FILES_A_MINUTE, Refused.TOO_MANY_FILES)
        self.players = Players(db, clock)
        self.languages = Languages(db, clock, self.events)
        self.homes = Homes(db, clock, self.events)
        self.sessions = Sessions(db, clock, self.players, settings.table_url)
        self.presence = Presence(db, clock)
        self.posts = Posts(db)
        self.outbox = Outbox(db, clock)
        self.dm_channels = DmChannels(db, clock)
        self.rooms = Rooms(db, clock)
        self.schedule = Schedule(db, clock, f"shards {settings.shard_ids or 'all'}")

    def jobs(self) -> list[Job]:
        return [
            Job("Renewing the lease", self.schedule.renew_lease, rest=LEASE_SECONDS / 5, alone=False),
            Job("Tidying", self.schedule.tidy, rest=HOUR / 6),
            Job("Finishing removals", self.presence.finish_forgetting, rest=60),
            *([Job("Backing up", self._back_up, rest=HOUR / 6)] if self.settings.backup_days else []),
        ]

    async def _back_up(self) -> None:
        await back_up_nightly(self.db, self.settings.database_url, self.clock(), self.settings.backup_days)
