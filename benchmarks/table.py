"""The table on the real process: python -m benchmarks.table page|cpu|pages"""

import asyncio
import resource
import statistics
from typing import Annotated

import aiohttp
import typer

from benchmarks.driving import after, rate, settle
from tools.browser import open_chromium
from tools.players.crowd import Tally, cpu_seconds, gather_crowd, percentile, resident_megabytes, running_bot
from tools.players.dragging import Dragger, table_link
from tools.ports import free_port
from tools.table.client import Client
from tools.table.link import SlowLink
from tools.table.tab import Tab

app = typer.Typer(add_completion=False)

# Event Timing is the browser's own measure from an input to the next frame on the screen, in steps of 8 ms from 16.
_WATCH = """
window.releases = []; window.frames_ = []; window.launched = 0;
new PerformanceObserver((list) => {
  releases.push(...list.getEntriesByName("pointerup").map(({ duration }) => duration));
}).observe({ type: "event", durationThreshold: 16 });
addEventListener("pointerup", () => { launched += !!document.querySelector(".held")?.getAnimations().length; });
let last;
requestAnimationFrame(function frame(now) {
  if (document.querySelector(".held") && last) frames_.push(now - last);
  last = now;
  requestAnimationFrame(frame);
});"""


@app.command()
def page(drags: Annotated[int, typer.Option(min=1, max=200)] = 30) -> None:
    """The first load, and drags on a phone's screen, over a 150 ms round trip with the CPU four times slower."""
    asyncio.run(_page(drags))


@app.command()
def cpu(seconds: Annotated[float, typer.Option(min=1, max=600)] = 8, players: int = 32, rounds: int = 3) -> None:
    """The server's CPU for a move at the table, taking turns with the chat."""
    asyncio.run(_cpu(seconds, players, rounds))


@app.command()
def pages(count: Annotated[int, typer.Option(min=1, max=5000)] = 2000) -> None:
    """The memory that open pages take, each with a player and a game of its own, and chat turns beside them."""
    asyncio.run(_pages(count))


async def _page(drags: int) -> None:
    port = free_port()
    async with (
        SlowLink(port, round_trip=0.15) as line,
        running_bot(WEB_PORT=str(port), PUBLIC_URL=f"http://127.0.0.1:{line.port}") as (discord, bot),
        aiohttp.ClientSession() as http,
    ):
        user = discord.user("player")
        await user.slash("settings", autoplay="off")
        await user.slash("play", deal=139)
        await user.slash("move", moves="d x40")
        await settle(bot)
        with open_chromium() as driver:
            tab = Tab(driver, "touch")
            await tab.resize("phone", scale=2)
            await tab.visit(await table_link(user))
            await tab.until("return document.fonts.status == 'loaded'")
            first = line.downloaded
            await asyncio.sleep(5)
            print(f"first load: {first / 1000:.0f} kB, headers and the first position included")
            print(f"the features, which follow: {(line.downloaded - first) / 1000:.0f} kB")
            watcher = await Client.enter(http, await table_link(user))
            await tab.devtools("Emulation.setCPUThrottlingRate", rate=4)
            await tab.run(_WATCH)
            for drag in range(drags):
                source, _, target = watcher.game["drops"][drag % len(watcher.game["drops"])]
                (x, y), (end_x, end_y) = await tab.points((source, 0), (target[0] if target[0] == "f" else target, 0))
                path = [
                    (x + (end_x - x) * step // 30, y + (end_y - y) * step // 30 + min(step, 30 - step) * 4)
                    for step in range(31)
                ]
                await tab.gesture((x, y), "down", *path, "up")
                await watcher.receive()
                await watcher.play("undo")
                await tab.see_move(40)
                await tab.still()
            releases, frames, launched = await tab.run("return [releases, frames_, launched]")
        assert launched == drags, "a card did not set off at its release"
        taken = releases + [16] * (drags - len(releases))
        median, slow = statistics.median(taken), percentile(taken, 0.95)
        print(f"release to first frame: median {median:.0f} ms, 95% of {len(taken)} within {slow:.0f} ms")
        print(f"drag: {sum(frame <= 20 for frame in frames) / len(frames):.1%} of {len(frames)} frames within 20 ms")


async def _cpu(seconds: float, players: int, rounds: int) -> None:
    async with (
        running_bot(WEB_PORT=str(free_port())) as (discord, bot),
        aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http,
    ):
        tally = Tally()
        crowd = await gather_crowd(discord, players, tally)
        await settle(bot)
        await rate(crowd, tally, bot, 2)
        for number in range(rounds):
            draggers = []
            for seed in range(players):  # new ones, whose limit of requests a minute is whole
                await (user := discord.user(f"dragger {number} {seed}")).slash("play")
                draggers.append(Dragger(await Client.enter(http, await table_link(user)), tally, seed))
            turns, turn_cpu = await rate(crowd, tally, bot, seconds)
            moves, move_cpu = await rate(draggers, tally, bot, seconds)
            print(
                f"chat {turns:.0f} turns/s ({turn_cpu:.2f} ms CPU), table {moves:.0f} moves/s ({move_cpu:.2f} ms): "
                f"{move_cpu / turn_cpu:.0%}"
            )


async def _pages(count: int) -> None:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 20_000), most_files))
    async with (
        running_bot(WEB_PORT=str(free_port())) as (discord, bot),
        aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http,
    ):
        tally = Tally()
        crowd = await gather_crowd(discord, 32, tally)
        links = []
        for number in range(count):
            await (user := discord.user(f"dragger {number}")).slash("play", level="random")
            links.append(await table_link(user))
        await settle(bot)

        async def chat_turns() -> str:
            tally.seconds.clear()
            done = after(10)
            await asyncio.gather(*(player.play(done, every=1) for player in crowd))
            return f"median {1000 * percentile(tally.seconds, 0.5):.0f} ms, slowest {1000 * max(tally.seconds):.0f} ms"

        async def answer_pings(client: Client) -> None:
            async for _ in client.socket:
                pass

        print(f"chat turns alone: {await chat_turns()}")
        before, idlers = resident_megabytes(bot.pid), []
        for link in links:
            client = await Client.enter(http, link)
            await client.play("draw")
            idlers.append(asyncio.create_task(answer_pings(client)))
        print(f"chat turns beside {count} pages: {await chat_turns()}; refused {tally.refused}")
        idle = cpu_seconds(bot.pid)
        await asyncio.sleep(10)
        more = resident_megabytes(bot.pid) - before
        print(f"{sum(not each.done() for each in idlers)} open pages: {more:.0f} MB more than {before:.0f}")
        print(f"idle, they take {(cpu_seconds(bot.pid) - idle) / 10:.1%} of a core")


if __name__ == "__main__":
    app()
