"""The real process on the loopback stand-in, and players who play real games on it by pressing buttons."""

import asyncio
import random
import re
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path

from tools.standin import BotProcess, Button, Message, StandIn, User
from tools.standin.model import Ack

_GREEN, _BLUE = 3, 1


@asynccontextmanager
async def running_bot(database: Path | None = None, **settings: str) -> AsyncIterator[tuple[StandIn, BotProcess]]:
    with tempfile.TemporaryDirectory() as folder:
        async with StandIn() as discord:
            environment = {"DATABASE_URL": str(database or Path(folder, "load.db")), "TURNS_PER_MINUTE": "0"}
            yield discord, await discord.spawn([sys.executable, "-m", "bot", "run"], env=environment | settings)


def cpu_seconds(pid: int) -> float:
    """Linux only, like `resident_megabytes`."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / 100


def resident_megabytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * 4096 / 1e6


def move_number(message: Message) -> int | None:
    found = re.search(r"Move (\d+)", message.text)
    return int(found[1]) if found else None


def percentile(values: list[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


@dataclass
class Tally:
    seconds: list[float] = field(default_factory=list)  # from each press to its board
    deferred: int = 0
    refused: int = 0


class Player:
    """Plays greedily: home, else mostly onto a card, else a draw. A stuck or long game makes way for another."""

    def __init__(self, user: User, tally: Tally) -> None:
        self.user, self._tally = user, tally
        self._chance = random.Random(user.world.accounts[user.id]["username"])
        self._turns = 0
        self.turns_a_game = 250
        self.board: Message

    async def deal(self) -> None:
        self.board = (await self.user.slash("play")).message

    async def take_turn(self) -> None:
        reply = await self.user.click(self.board, custom_id=self._choose(self.board.buttons).custom_id)
        self._tally.deferred += reply.ack is Ack.DEFER_UPDATE
        if reply.messages and reply.message.id == self.board.id and reply.final_seconds is not None:
            self.board = reply.message
            self._tally.seconds.append(reply.final_seconds)
        else:
            self._tally.refused += 1
            for message in reply.messages:
                self.user.world.messages.pop(message.id, None)

    async def play(self, done: Callable[[], bool], every: float = 0) -> None:
        due = time.monotonic() + self._chance.random() * every
        while not done():
            if every:
                await asyncio.sleep(due - time.monotonic())
                due += every
            await self.take_turn()

    def _choose(self, buttons: list[Button]) -> Button:
        usable = [button for button in buttons if not button.disabled]
        named = {(button.custom_id or ":").split(":")[1]: button for button in usable}  # in any language
        for verb in ("new-usual", "resign"):
            if verb in named:
                self._turns = 0
                return named[verb]
        self._turns += 1
        piles = [button for button in usable if "·" in button.label]
        home = [button for button in piles if button.style == _GREEN]
        onto = [button for button in piles if button.style == _BLUE and self._chance.random() < 0.6]
        draw = [named["draw"]] if "draw" in named else []
        moves = home or onto or draw or piles
        return self._chance.choice(moves) if moves and self._turns < self.turns_a_game else named["more"]


async def gather_crowd(discord: StandIn, size: int, tally: Tally, locales: Sequence[str] = ("en-US",)) -> list[Player]:
    users = [discord.user(f"player {number}", locale=locales[number % len(locales)]) for number in range(size)]
    players = [Player(user, tally) for user in users]
    for player in players:
        await player.deal()
    return players
