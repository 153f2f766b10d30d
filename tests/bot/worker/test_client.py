"""The worker as the bot uses it, with a real process."""

import asyncio
import logging
import os
import signal
import subprocess
import sys
from itertools import count
from pathlib import Path

import pytest

from bot.worker import client
from bot.worker.client import Worker, WorkerState
from bot.worker.errors import WorkerBusyError, WorkerDownError, WorkerError
from bot.worker.warm_up import Stage, reporting_warm_up
from data.bank import shipped
from solitaire.dealing import numbered_deal
from solitaire.engine import play
from solitaire.games import FORTY_THIEVES, HARP, STREETS
from solitaire.moves import DRAW, parse_moves
from solitaire.position import visible
from solitaire.rules import Level
from solitaire.solver.results import Verdict
from solitaire.solver.solving import solve
from tests.support import ROOT

BANKED = shipped(FORTY_THIEVES.slug, Level.HARD)[0]
START = numbered_deal(FORTY_THIEVES, BANKED.number).start(FORTY_THIEVES)


@pytest.fixture
async def worker(compiled, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "not-a-real-token")
    monkeypatch.setattr(client, "FIRST_BACKOFF", 0.2)
    started = Worker()
    await started.start()
    yield started
    await started.close()


async def until(condition):
    async with asyncio.timeout(300):
        while not condition():
            await asyncio.sleep(0.01)


async def test_every_kind_of_request_is_answered(worker):
    assert worker.state is WorkerState.STARTING
    solution = await worker.solve(1, START)
    assert worker.state is WorkerState.READY
    assert solution.verdict is Verdict.WINNABLE and len(solution.moves) == BANKED.par
    advice = await worker.hint(1, visible(START), [])
    assert play(START, advice.moves) != START and advice.reason == advice.reason.kind(**advice.reason.arguments)
    assert (await worker.hindsight(1, START, solution.moves)).last_winnable == BANKED.par
    easy = shipped(HARP.slug, Level.EASY)[0]
    for urgent in (False, True):
        grade = await worker.grade(HARP.slug, numbered_deal(HARP, easy.number), urgent=urgent)
        assert (grade.level, grade.par) == (Level.EASY, easy.par)
    async with asyncio.timeout(60):
        while not (made := await worker.make_puzzles("freecell", range(4, 6))):
            pass  # a deal may have none
    assert all(puzzle.rules.slug == "freecell" and len(puzzle.solution) in (4, 5) for puzzle in made)

    with pytest.raises(WorkerError, match="could not work that out"):
        await worker.hindsight(1, START, parse_moves("w>f"))
    assert worker.state is WorkerState.READY and worker.queued == 0

    if sys.platform == "linux":
        assert b"not-a-real-token" not in Path(f"/proc/{worker.pid}/environ").read_bytes()
        assert os.getpriority(os.PRIO_PROCESS, worker.pid) >= min(19, os.nice(0) + 10)


async def test_while_it_compiles_a_request_passes_those_that_must_wait_longer(gate, worker, caplog):
    caplog.set_level(logging.INFO)
    imagining = asyncio.ensure_future(worker.hint(1, visible(numbered_deal(STREETS, 1).start(STREETS)), []))
    grade = asyncio.ensure_future(worker.grade(HARP.slug, numbered_deal(HARP, 1), urgent=True))
    await until(lambda: worker.queued == 2 and "compiling, once only" in caplog.text)
    gate.open(Stage.WINS)
    assert (await worker.hint(1, visible(START), [])).moves and (await worker.solve(1, START)).moves
    assert (worker.state, worker.queued) == (WorkerState.STARTING, 2) and "first hints" in caplog.text
    gate.open()
    await asyncio.gather(imagining, grade, until(lambda: worker.state is WorkerState.READY))
    assert len(caplog.records) == 3 and "ready for everything" in caplog.text


async def test_a_slow_start_is_told_of_before_the_worker_has_said_anything(monkeypatch):
    monkeypatch.setattr(client, "ARGUMENTS", ("-c", "input()"))
    monkeypatch.setattr(client, "TELL_AFTER", 0)
    silent = Worker()
    await silent.start()
    with reporting_warm_up(lambda wait: silent.close()), pytest.raises(WorkerDownError):
        await silent.hint(1, visible(START), [])


async def test_hints_pass_long_jobs_and_a_death_fails_those_and_is_survived(worker):
    starts = (numbered_deal(FORTY_THIEVES, number).start(FORTY_THIEVES) for number in count())
    endless = next(start for start in starts if solve(start, 300_000).verdict is Verdict.UNKNOWN)
    await until(lambda: worker.state is WorkerState.READY)
    jobs = [asyncio.ensure_future(job) for job in (worker.hindsight(1, endless, [DRAW]), worker.solve(2, endless))]
    await until(lambda: worker.queued == 2)
    assert (await worker.hint(3, visible(START), [])).moves
    assert not any(job.done() for job in jobs)

    os.kill(worker.pid, signal.SIGTERM)
    assert [type(error) for error in await asyncio.gather(*jobs, return_exceptions=True)] == [WorkerDownError] * 2
    await until(lambda: worker.state is WorkerState.READY)
    assert (await worker.hint(3, visible(START), [])).moves


async def test_waiting_requests_are_bounded_and_end_with_the_worker(worker):
    waiting = [asyncio.ensure_future(worker.solve(1, START)) for _ in range(client.PLAYER_SHARE)]
    await asyncio.sleep(0)
    with pytest.raises(WorkerBusyError):
        await worker.solve(1, START)
    waiting.pop().cancel()
    await asyncio.sleep(0)
    waiting.append(asyncio.ensure_future(worker.solve(1, START)))
    await asyncio.sleep(0)
    await worker.close()
    assert {type(error) for error in await asyncio.gather(*waiting, return_exceptions=True)} == {WorkerDownError}
    with pytest.raises(WorkerDownError):
        await worker.hint(1, visible(START), [])
    assert (worker.state, worker.queued, worker.pid) == (WorkerState.DOWN, 0, None)


async def test_a_job_that_hangs_brings_a_restart(worker, monkeypatch):
    monkeypatch.setattr(client, "JOB_TIMEOUT", 0)
    with pytest.raises(WorkerDownError):
        await worker.solve(1, START)
    await until(lambda: worker.state is WorkerState.STARTING)


@pytest.mark.usefixtures("compiled")
def test_the_worker_ends_when_its_parent_is_killed_and_the_parent_never_loads_numba():
    script = """
import asyncio, sys
import bot.cli.bank, bot.cli.solve, data.bank
from bot.worker.client import Worker

async def main():
    worker = Worker()
    await worker.start()
    while not worker.pid:
        await asyncio.sleep(0.01)
    print({"numba", "numpy"} & set(sys.modules), flush=True)
    await asyncio.sleep(60)

asyncio.run(main())
"""
    pipe = subprocess.PIPE
    with subprocess.Popen([sys.executable, "-c", script], cwd=ROOT, stdout=pipe, stderr=pipe, text=True) as parent:
        assert parent.stdout.readline() == "set()\n"
        parent.kill()
        # The worker shares this standard error, which therefore closes only when both have gone.
        assert parent.communicate(timeout=60) == ("", "")


async def test_a_frozen_worker_counts_as_down_and_an_idle_one_does_not(worker, monkeypatch):
    monkeypatch.setattr(client, "FROZEN_AFTER", 1.5)
    await until(lambda: worker.state is WorkerState.READY)
    os.kill(pid := worker.pid, signal.SIGSTOP)
    await until(lambda: worker.state is WorkerState.DOWN)
    os.kill(pid, signal.SIGCONT)
    await until(lambda: worker.state is WorkerState.READY)  # with nothing asked of it
    assert worker.pid == pid
