"""Several players press any control of any message, old ones too, across kills and midnights.

`WALK_STEPS=5000 WALK_SEED=2 pytest tests/bot/chat/test_random_walk.py` walks further.
"""

import asyncio
import logging
import os
import random
from contextlib import suppress

import pytest

from bot.chat.reply import UNKNOWN_MESSAGE
from bot.clock import DAY, MINUTE
from bot.core import ranking
from bot.core.contests import PUZZLES
from bot.core.points import board_scores
from data.tables import dailies, games, puzzles
from data.tables.standings import GLOBAL
from solitaire.game import Game
from tests.bot.harness import connected
from tests.bot.puzzling import set_three
from tools.standin import Perm, Refused

STEPS, SEED = int(os.environ.get("WALK_STEPS", 240)), int(os.environ.get("WALK_SEED", 1))
LIVES = 3
TYPED = ("1f", "d x9", "1f, d x64", "u", "redo", "collect", "3 7", "6c", "resign", "restart", "draw 24", "nonsense")
COMMANDS = (
    *(("play", {"game": game}) for game in ("forty-thieves", "klondike-3", "freecell")),
    *(("coop", {"level": "random", "moving": moving}) for moving in ("freely", "in turns")),
    ("race", {"game": "forty-thieves", "level": "easy", "minutes": 5}),
    *(("settings", {"visibility": each}) for each in ("public", "private")),
    *(
        (name, {})
        for name in ("daily", "daily", "puzzle", "board", "resign", "stats", "leaderboard", "privacy", "setup")
    ),
)
# They take longer than the walk waits for an answer, and change nothing.
SLOW = ("animate", "solution", "best-line", "export")


class Walk:
    def __init__(self, discord):
        self.discord, self.chance, self.seen = discord, random.Random(SEED), []
        self.users = [discord.user(f"user {n}", permissions=Perm.MEMBER | Perm.MANAGE_GUILD) for n in range(3)]

    async def step(self, user):
        with suppress(Refused):  # a client would not let them do that
            reply = await self.act(user)
            if reply.modal:
                reply = await user.submit(reply, {"text": self.chance.choice(TYPED)})
            assert reply.ack and "went wrong" not in reply.text and "cannot reach" not in reply.text, reply
            self.seen += [message for message in reply.messages if message.buttons or message.selects]

    async def kill_in_mid_press(self, world):
        """Cut the bot's work off wherever it stands. A real signal would leave the test's clock behind."""
        before, broken = asyncio.all_tasks(), self.discord.violations[:]
        pressing = [asyncio.create_task(self.act(user)) for user in self.users]
        await asyncio.sleep(self.chance.uniform(0.002, 0.015))
        started = asyncio.all_tasks() - before
        serving = [
            task for task in started if task.get_name().startswith(("discord.py: on_interaction", "CommandTree"))
        ]
        for task in (*serving, *pressing):
            task.cancel()
        await asyncio.gather(*serving, *pressing, return_exceptions=True)
        await world.at_rest()
        self.discord.violations[:] = broken  # those presses went unanswered

    async def act(self, user):
        chance = self.chance
        visible = [each for each in self.seen if each.id in self.discord.messages]
        visible = [each for each in visible if not each.ephemeral or each.owner_id == user.id]
        if not visible or chance.random() < 0.15:
            name, options = chance.choice(COMMANDS)
            return await user.slash(name, **options)
        if chance.random() < 0.15:
            return await user.slash("move", moves=chance.choice(TYPED))
        message, stale = chance.choice(visible if chance.random() < 0.2 else visible[-5:]), chance.random() < 0.3
        message = message if stale else self.discord.messages[message.id]
        usable = [each for each in (*message.buttons, *message.selects) if not each.disabled]
        usable = [each for each in usable if each.custom_id.split(":")[1] not in SLOW]
        if not usable:
            return await user.slash("help")
        # Pile buttons are most of a board, and the least likely to be wrong.
        (control,) = chance.choices(usable, [0.2 if ":tap:" in each.custom_id else 1 for each in usable])
        if control in message.buttons:
            return await user.click(message, custom_id=control.custom_id, stale=True)
        value = chance.choice(list(control.options) or self.users)
        return await user.select(message, value, custom_id=control.custom_id, stale=True)


async def recount(db, today):
    for (game_id,) in await db.fetch("SELECT id FROM games"):
        row = await games.find(db, game_id)
        game = Game.resume(games.opening(row.dealt), await games.log(db, game_id, 0, 10**9))
        summary = row.summing_up(game, row.updated_at)
        assert (summary._replace(status=row.status) if row.is_task else summary) == row
    query = "SELECT * FROM standings WHERE period <> 'streak' OR slot >= ? ORDER BY 1, 2, 3, 4, 5"
    stored = await db.fetch(query, today)
    async with db.write() as tx:
        for player_id, guild_id in await tx.fetch("SELECT player_id, guild_id FROM members"):
            await ranking.rebuild(tx, player_id, guild_id)
    assert await db.fetch(query, today) == stored
    for (player_id,) in await db.fetch("SELECT id FROM players"):
        results = await dailies.results(db, player_id)
        for result in results:
            if result.slug == PUZZLES.slug:
                attempts = await puzzles.attempts_of_day(db, player_id, result.day)
                assert result.home == sum(bool(each.solved and each.rated_at) for each in attempts)
                continue
            row = await games.find(db, result.game_id)
            game = Game.resume(games.opening(row.dealt), await games.log(db, row.id, 0, result.version))
            assert row.summing_up(game, 0).scored.home == result.home
        scores = board_scores([result for result in results if result.moves])
        expected = {(player_id, *board, GLOBAL, score) for board, score in scores.items()}
        assert expected <= set(stored)


@pytest.mark.usefixtures("no_channel_limit")
async def test_nothing_goes_wrong_and_every_summary_equals_a_recount(quick_edits, discord, database, clock, caplog):
    walk = Walk(discord)
    discord.defer_timeout = 0.3
    for _ in range(LIVES):  # a new life knows only what is in the database
        async with connected(discord, database, clock, turns_per_minute=0) as world:
            for step in range(STEPS // LIVES):
                if step % 20 == 0:
                    await world.at_rest()
                    clock.advance(walk.chance.choice([MINUTE, MINUTE, 6 * MINUTE, DAY]))
                    await world.set_daily()
                    await set_three(world)
                    await world.stock_race()
                    await world.keep_deadlines()
                await asyncio.gather(*map(walk.step, walk.chance.sample(walk.users, walk.chance.choice([1, 1, 1, 2]))))
            await world.at_rest()
            await walk.kill_in_mid_press(world)
        await recount(database, clock.today)
    assert not [each for each in discord.violations if each.code != UNKNOWN_MESSAGE]  # a press can cross a deletion
    assert not [record.getMessage() for record in caplog.records if record.levelno >= logging.ERROR]
