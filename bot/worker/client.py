"""The bot's side of the worker: it keeps the process running and queues requests for it. It never imports numba."""

import asyncio
import logging
import os
import pickle
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import Any, NamedTuple, cast

from bot.worker.errors import NoAnswer, WorkerBusyError, WorkerDownError, WorkerError
from bot.worker.fair_queue import FairQueue
from bot.worker.protocol import LENGTH, READY, Lane, Reply, Request, frame
from bot.worker.warm_up import Progress, Stage, on_warm_up, stage_for
from solitaire.dealing import Deal
from solitaire.moves import Move
from solitaire.position import Position, Visible
from solitaire.puzzles.puzzle import Puzzle
from solitaire.rules import Rules
from solitaire.solver.results import Advice, Grade, Hindsight, Solution
from solitaire.solver.review.findings import Choices, Findings, Slip

log = logging.getLogger(__name__)

# Requests that may wait in each lane, and how many of them may be one player's.
QUEUE_LIMITS = {
    Lane.HINT: 64,
    Lane.SOLVE: 16,
    Lane.HINDSIGHT: 8,
    Lane.BACKGROUND: 16,
    Lane.REVIEW: 16,
    Lane.COACHS_GAME: 8,
    Lane.SPARE_TIME: 1,
}
PLAYER_SHARE = 2
FIRST_BACKOFF, LAST_BACKOFF = 1.0, 60.0
# Far beyond what compiling or any job takes, even at low priority on a busy machine.
START_TIMEOUT, JOB_TIMEOUT = 900.0, 120.0
FROZEN_AFTER, _RESTART_AFTER = 5.0, 60.0  # seconds without a sign of life
TELL_AFTER = 1.5  # seconds of waiting for a worker that has not yet said whether it must compile

_SECRETS = ("DISCORD_", "DATABASE_", "PG")
ARGUMENTS = ("-P", "-m", "bot.worker")


class WorkerState(StrEnum):
    STARTING = "starting"
    READY = "ready"
    DOWN = "down"


class _Job(NamedTuple):
    answer: asyncio.Future[Any]
    request: Request


class Worker:
    """Requests wait while the worker starts, and raise `WorkerBusyError`, `WorkerDownError` or `WorkerError`.

    While it compiles, its state is `STARTING`, but it serves each request as soon as it can.
    """

    def __init__(self) -> None:
        self._state = WorkerState.DOWN
        self._heard_at = 0.0
        self._compiling = False
        self._stage = Stage.NOTHING
        self._plain_games: frozenset[Rules] = frozenset()
        self._news = asyncio.Event()  # set for an instant when any of these changes
        self._queues = {lane: FairQueue[_Job](limit, PLAYER_SHARE) for lane, limit in QUEUE_LIMITS.items()}
        self._unanswered: set[asyncio.Future[Any]] = set()
        self._supervisor: asyncio.Task[None] | None = None
        self._process: asyncio.subprocess.Process | None = None

    @property
    def state(self) -> WorkerState:
        """A worker that has fallen silent counts as down, although it is given longer before it is restarted."""
        frozen = self._state is WorkerState.READY and time.monotonic() - self._heard_at > FROZEN_AFTER
        return WorkerState.DOWN if frozen else self._state

    @property
    def queued(self) -> int:
        """Requests that are waiting or being worked on."""
        return len(self._unanswered)

    @property
    def is_free(self) -> bool:
        """Whether it is ready, and has nothing to do."""
        return self.state is WorkerState.READY and not self._unanswered

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    async def start(self) -> None:
        if not self._supervisor:
            self._state = WorkerState.STARTING
            self._supervisor = asyncio.create_task(self._supervise(), name="worker")

    async def close(self) -> None:
        supervisor, self._supervisor = self._supervisor, None
        if supervisor:
            supervisor.cancel()
            await asyncio.wait([supervisor])
        self._go_down()

    async def hint(self, player_id: int, position: Visible, earlier: Sequence[Visible]) -> Advice:
        """`earlier` holds the positions since a card was last revealed or sent home, oldest first."""
        return cast(Advice, await self._ask(player_id, Lane.HINT, "hint", position, tuple(earlier)))

    async def solve(self, player_id: int, position: Position) -> Solution:
        return cast(Solution, await self._ask(player_id, Lane.SOLVE, "solve", position))

    async def hindsight(self, player_id: int, start: Position, moves: Sequence[Move]) -> Hindsight:
        return cast(Hindsight, await self._ask(player_id, Lane.HINDSIGHT, "hindsight", start, tuple(moves)))

    async def review(self, player_id: int, start: Position, moves: Sequence[Move]) -> Findings:
        return cast(Findings, await self._ask(player_id, Lane.REVIEW, "review", start, tuple(moves)))

    async def review_in_spare_time(self, start: Position, moves: Sequence[Move]) -> Findings:
        if (findings := await self._ask(None, Lane.SPARE_TIME, "spare review", start, tuple(moves))) is None:
            raise WorkerBusyError(NoAnswer.BUSY_WITH_OTHERS())
        return cast(Findings, findings)

    async def weigh(self, player_id: int, start: Position, position: Position, played: Move, mistake: Slip) -> Choices:
        return cast(Choices, await self._ask(player_id, Lane.REVIEW, "weigh", start, position, played, mistake))

    async def last_moves(self, player_id: int, position: Position, moves: Sequence[Move]) -> Hindsight:
        """A brief hindsight, for the end of a game."""
        return cast(Hindsight, await self._ask(player_id, Lane.REVIEW, "last moves", position, tuple(moves)))

    async def play_through(self, player_id: int, start: Position) -> int:
        """The cards that the coach gets home, seeing only what a player would."""
        return cast(int, await self._ask(player_id, Lane.COACHS_GAME, "play", start))

    async def grade(self, slug: str, deal: Deal, *, urgent: bool = False) -> Grade | None:
        """None when the deal is not proved winnable. An urgent request does not wait for background ones."""
        return cast(Grade | None, await self._ask(None, Lane.SOLVE if urgent else Lane.BACKGROUND, "grade", slug, deal))

    async def make_puzzles(self, slug: str, lengths: range | None = None, urgent: bool = False) -> list[Puzzle]:
        """The puzzles of one new secret deal, which often has none. It waits its turn as `grade` does."""
        lane = Lane.SOLVE if urgent else Lane.BACKGROUND
        return cast(list[Puzzle], await self._ask(None, lane, "puzzles", slug, lengths))

    async def until_it_can_grade(self) -> None:
        """For callers that take a lock: whoever waited for that instead would not be told of the warm-up."""
        await self._warm_until(lambda: self._stage >= Stage.GRADES)

    def _can_do(self, job: _Job) -> bool:
        return self._stage >= stage_for(job.request.job, job.request.arguments, self._plain_games)

    async def _warm_until(self, enough: Callable[[], bool]) -> None:
        """A player is told at once if the worker compiles. Loading from the cache is often too quick to mention."""

        def waiting() -> bool:
            return self._state is WorkerState.STARTING and not enough()

        async def wait() -> None:
            while waiting():
                await self._news.wait()

        with suppress(TimeoutError):
            async with asyncio.timeout(TELL_AFTER if waiting() else None):
                while waiting() and not self._compiling:
                    await self._news.wait()
        if waiting():
            await (tell(wait) if (tell := on_warm_up.get()) else wait())

    async def _ask(self, player_id: int | None, lane: Lane, name: str, *arguments: object) -> object:
        if self._state is WorkerState.DOWN:
            raise WorkerDownError(NoAnswer.DOWN())
        job = _Job(asyncio.get_running_loop().create_future(), Request(lane, name, arguments))
        self._queues[lane].put(player_id, job)
        self._unanswered.add(job.answer)
        try:
            await self._warm_until(lambda: self._can_do(job))
            return await job.answer
        finally:
            self._queues[lane].discard(player_id, job)
            self._unanswered.discard(job.answer)
            job.answer.cancel()  # if nobody waits for it any more

    async def _supervise(self) -> None:
        backoff = FIRST_BACKOFF
        while True:
            began = time.monotonic()
            try:
                await self._run_process()
            except* Exception as faults:
                if time.monotonic() - began > 2 * LAST_BACKOFF:
                    backoff = FIRST_BACKOFF
                log.warning("The solver stopped (%r); it restarts in %g s", faults.exceptions[0], backoff)
            await asyncio.sleep(backoff)
            backoff = min(2 * backoff, LAST_BACKOFF)

    async def _run_process(self) -> None:
        """Start a process and serve requests until it fails."""
        self._state = WorkerState.STARTING
        try:
            pipe = asyncio.subprocess.PIPE
            process = self._process = await asyncio.create_subprocess_exec(
                sys.executable, *ARGUMENTS, stdin=pipe, stdout=pipe, env=child_environment()
            )
            assert process.stdin and process.stdout
            replies = {lane: asyncio.Queue[Reply]() for lane in Lane}
            async with asyncio.TaskGroup() as lanes:
                for lane in Lane:
                    lanes.create_task(self._serve(self._queues[lane], process.stdin, replies[lane]))
                async with asyncio.timeout(START_TIMEOUT):
                    await self._follow_warm_up(process.stdout, replies)
                while True:
                    self._heard_at = time.monotonic()
                    async with asyncio.timeout(_RESTART_AFTER):
                        reply = await _receive(process.stdout)
                    if isinstance(reply, Reply):
                        replies[reply.lane].put_nowait(reply)
        finally:
            self._go_down()
            await self._end_process()

    async def _follow_warm_up(self, pipe: asyncio.StreamReader, replies: dict[Lane, asyncio.Queue[Reply]]) -> None:
        began = time.monotonic()
        while (message := await _receive(pipe)) != READY:
            if isinstance(message, Reply):
                replies[message.lane].put_nowait(message)
            elif isinstance(message, Progress):
                if not self._compiling:
                    log.info("The solver is compiling, once only: about a minute, or several on a small or busy host")
                if self._stage < Stage.PLAIN_HINTS <= message.stage:
                    log.info("The solver can give its first hints, after %.0f s", time.monotonic() - began)
                self._compiling, self._plain_games = True, message.plain_games
                self._reach(message.stage)
        if self._compiling:
            log.info("The solver is ready for everything, after %.0f s", time.monotonic() - began)
        self._state, self._compiling = WorkerState.READY, False
        self._reach(Stage.EVERYTHING)

    async def _serve(self, queue: FairQueue[_Job], pipe: asyncio.StreamWriter, replies: asyncio.Queue[Reply]) -> None:
        while True:
            answer, request = await queue.get(self._can_do)
            pipe.write(frame(request))
            async with asyncio.timeout(JOB_TIMEOUT):
                reply = await replies.get()
            if reply.fault:
                log.error("The solver failed at a %s job:\n%s", request.job, reply.fault)
            if answer.done():
                continue
            if reply.fault:
                answer.set_exception(WorkerError(NoAnswer.FAILED()))
            else:
                answer.set_result(reply.value)

    def _reach(self, stage: Stage) -> None:
        self._stage = stage
        self._news.set()
        self._news.clear()
        for queue in self._queues.values():
            queue.look_again()

    def _go_down(self) -> None:
        self._state, self._compiling = WorkerState.DOWN, False
        self._reach(Stage.NOTHING)
        for answer in self._unanswered:
            if not answer.done():
                answer.set_exception(WorkerDownError(NoAnswer.DOWN()))

    async def _end_process(self) -> None:
        process, self._process = self._process, None
        if process and process.stdin:
            process.stdin.close()
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()


async def _receive(pipe: asyncio.StreamReader) -> object:
    try:
        (size,) = LENGTH.unpack(await pipe.readexactly(LENGTH.size))
        return pickle.loads(await pipe.readexactly(size))
    except asyncio.IncompleteReadError:
        raise EOFError("the process ended") from None


def child_environment() -> dict[str, str]:
    """The bot's environment without its secrets, set to find the same code and to start no idle threads."""
    kept = {name: value for name, value in os.environ.items() if not name.upper().startswith(_SECRETS)}
    paths = [str(Path(__file__).resolve().parents[2]), *filter(None, [kept.get("PYTHONPATH")])]
    return kept | {"PYTHONPATH": os.pathsep.join(paths), "OPENBLAS_NUM_THREADS": "1"}
