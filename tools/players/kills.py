"""Kills the real process at random moments of play, and counts lost and doubled moves."""

import asyncio
import random
from dataclasses import dataclass

from tools.players.crowd import move_number, running_bot
from tools.standin import Message, User


@dataclass
class Counts:
    shown: int = 0
    stored_unseen: int = 0  # harmless: the next press shows it
    lost: int = 0
    doubled: int = 0


def _version(board: Message) -> int:
    return next(int(each.custom_id.split(":")[3]) for each in board.buttons if each.label == "Draw" and each.custom_id)


class Presser:
    """Draws and undoes, and after a kill presses the same button again, as a player would."""

    def __init__(self, user: User, board: Message, counts: Counts) -> None:
        self._user, self._id, self._counts = user, board.id, counts

    async def press(self) -> None:
        before = self._user.world.messages[self._id]
        label = "Undo" if move_number(before) == 20 else "Draw"
        after = (await self._user.click(before, label)).message
        expected = (_version(before) + 1, (move_number(before) or 0) + (1 if label == "Draw" else -1))
        self._counts.shown += 1
        self._counts.stored_unseen += "played nothing" in after.text
        self._counts.lost += _version(after) < expected[0]
        self._counts.doubled += _version(after) >= expected[0] and (_version(after), move_number(after)) != expected

    async def keep_pressing(self) -> None:
        while True:
            await self.press()


async def kill_repeatedly(kills: int, players: int = 8) -> Counts:
    counts, chance = Counts(), random.Random(1)
    async with running_bot() as (discord, bot):
        pressers = []
        for number in range(players):
            user = discord.user(f"player {number}")
            await user.slash("settings", autoplay="off")
            await user.slash("play", deal=number)
            # The first undo of a draw logs an extra action; after it, each press is one version.
            pressers.append(Presser(user, (await user.slash("move", moves="d, u")).message, counts))
        for _ in range(kills):
            playing = [asyncio.create_task(presser.keep_pressing()) for presser in pressers]
            await asyncio.sleep(chance.uniform(0.05, 0.4))
            await bot.kill()
            for task in playing:
                if task.done():
                    task.result()
                task.cancel()
            await bot.start()
            await asyncio.gather(*(presser.press() for presser in pressers))
    return counts
