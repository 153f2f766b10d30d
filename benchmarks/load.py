"""Drives the real process over the stand-in: python -m benchmarks.load flat|paced|soak|overload"""

import asyncio
import gc
import json
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import fmean, quantiles
from typing import Annotated

import aiohttp
import typer

from benchmarks.driving import Plays, after, rate, settle
from tools.players.crowd import Tally, gather_crowd, percentile, resident_megabytes, running_bot
from tools.players.dragging import Dragger, table_link
from tools.ports import free_port
from tools.standin import StandIn, User
from tools.table.client import Client

app = typer.Typer(add_completion=False)
Seconds = Annotated[float, typer.Option(min=1, max=600)]
Players = Annotated[int, typer.Option(min=1, max=5000)]


@app.command()
def flat(seconds: Seconds = 3, players: Players = 32, rounds: Annotated[int, typer.Option(min=2)] = 12) -> None:
    """CPU a turn, and turns a second flat out, taking turns with a bot that does nothing but answer."""
    asyncio.run(_flat(seconds, players, rounds))


@app.command()
def paced(seconds: Seconds = 60) -> None:
    """Latency at half of the capacity that it finds, with the solver busy, against that of a lone turn."""
    asyncio.run(_paced(seconds))


@app.command()
def soak(turns: Annotated[int, typer.Option(min=10, max=1_000_000)] = 100_000, players: Players = 200) -> None:
    """The bot's memory over many turns, in every language, with a tenth of the players at the table."""
    asyncio.run(_soak(turns, players))


@app.command()
def overload(seconds: Seconds = 10, players: Players = 600) -> None:
    """Far more players flat out than the bot can serve: each must still get an answer in time."""
    asyncio.run(_overload(seconds, players))


async def _flat(seconds: float, players: int, rounds: int) -> None:
    async with running_bot() as (discord, bot), StandIn() as other:
        tally = Tally()
        crowd = await gather_crowd(discord, players, tally)
        with tempfile.TemporaryDirectory() as folder:
            (layout := Path(folder, "board.json")).write_text(json.dumps(crowd[0].board.components))
            limit_bot = await other.spawn([sys.executable, "-m", "benchmarks.limit_bot", str(layout)])
        limit_crowd = await gather_crowd(other, players, tally)
        for player in limit_crowd:
            player.turns_a_game = sys.maxsize
        await settle(bot)
        await rate(crowd, tally, bot, 2)
        # A machine's speed drifts within seconds, so the two take many short turns.
        runs = [
            (*await rate(limit_crowd, tally, limit_bot, seconds), *await rate(crowd, tally, bot, seconds))
            for _ in range(rounds)
        ]
        limit, limit_cpu, ours, cpu = map(fmean, zip(*runs, strict=True))
        low, _, high = quantiles([run[3] / run[1] for run in runs], n=4)
        print(f"limit {limit:.0f} turns/s ({limit_cpu:.2f} ms CPU a turn), Thieves {ours:.0f} ({cpu:.2f} ms)")
        print(f"{cpu / limit_cpu:.2f} times the CPU; half of the rounds from {low:.2f} to {high:.2f}")
        print(f"refused {tally.refused}, violations {len(discord.violations)}")


async def _keep_solver_busy(user: User, done: Callable[[], bool]) -> int:
    asked = 0
    while not done():
        await user.slash("play", level="random")
        await user.slash("move", moves="d x20")
        await user.click(await user.slash("review"), "Hindsight")
        await user.click(await user.slash("resign"), "Yes, resign")
        asked += 1
    return asked


async def _paced(seconds: float) -> None:
    async with running_bot() as (discord, bot):
        discord.defer_timeout, tally = 120, Tally()
        crowd = await gather_crowd(discord, 32, tally)
        await settle(bot)
        await rate(crowd, tally, bot, 2)
        capacity, _ = await rate(crowd, tally, bot, 10)
        tally.seconds.clear()
        await crowd[0].play(after(10), every=0.1)
        alone = percentile(tally.seconds, 0.5)
        print(f"capacity {capacity:.0f} turns/s; a lone turn takes {1000 * alone:.1f} ms")
        crowd = await gather_crowd(discord, round(capacity), tally)  # each moves every two seconds
        tally.seconds.clear()
        gc.freeze()  # or this process's own pauses would be measured
        done = after(seconds)
        reviews = asyncio.gather(*(_keep_solver_busy(discord.user(f"asker {number}"), done) for number in range(2)))
        await asyncio.gather(*(player.play(done, every=2) for player in crowd))
        times = {share: percentile(tally.seconds, share) for share in (0.5, 0.9, 0.99, 1)}
        told = ", ".join(f"{share:.0%} in {1000 * each:.0f} ms" for share, each in times.items())
        print(f"{len(tally.seconds)} turns beside {sum(await reviews)} reviews: {told}")
        print(f"99% within {times[0.99] / alone:.1f} times a lone turn")
        print(f"refused {tally.refused}, violations {len(discord.violations)}")


async def _soak(turns: int, players: int) -> None:
    async with running_bot(WEB_PORT=str(free_port())) as (discord, bot), aiohttp.ClientSession() as http:
        tally, locales = Tally(), ["en-US", "de", "es-ES", "fr", "pt-BR"]
        crowd = await gather_crowd(discord, players, tally, locales)
        draggers = []
        for number, player in enumerate(crowd[: players // 10]):
            await player.user.slash("move", moves="d, zzz")  # loads the language's words for typing
            client = await Client.enter(http, await table_link(player.user))
            draggers.append(Dragger(client, tally, number, pause=0.25))
        everybody: list[Plays] = [*draggers, *crowd[len(draggers) :]]
        for player in crowd[-len(locales) :]:
            await player.user.slash("stats")
        for tenth in range(1, 11):
            tally.seconds.clear()
            await asyncio.gather(*(each.play(lambda: len(tally.seconds) >= turns // 10) for each in everybody))
            print(f"{tenth * turns // 10} turns: {resident_megabytes(bot.pid):.0f} MB", flush=True)
        print(f"refused {tally.refused}, violations {len(discord.violations)}")


async def _overload(seconds: float, players: int) -> None:
    async with running_bot() as (discord, bot):
        discord.defer_timeout, tally = 60, Tally()
        crowd = await gather_crowd(discord, players, tally)
        await settle(bot)
        done = after(seconds)
        await asyncio.gather(*(player.play(done, every=1) for player in crowd))
        print(
            f"{len(tally.seconds)} played ({tally.deferred} deferred), {tally.refused} told that it is busy, "
            f"{len(discord.violations)} violations, {resident_megabytes(bot.pid):.0f} MB"
        )


if __name__ == "__main__":
    app()
