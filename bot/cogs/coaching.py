"""Hints, "Can I still win?", reviews and replays."""

from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from functools import partial
from typing import Literal

from discord import app_commands

from bot.cogs.base import Cog, served
from bot.messaging.reply import Reply
from bot.messaging.router import chosen, pressed
from bot.services.game_view import GameView
from bot.services.play import Ref, board_subject
from bot.views.board import board_screen
from bot.views.occasions import title
from bot.views.review import review_screen
from solitaire.game import Kind


class Coaching(Cog):
    @app_commands.command(name="hint", description="Ask the coach, who sees only what you see")
    @served
    async def hint_command(self, reply: Reply) -> None:
        await self.hint(reply, await self.services.games.current(reply.actor), confirmed=False)

    @app_commands.command(
        name="review", description="See where your latest game could last be won; in mid-game it counts as help"
    )
    @served
    async def review_command(self, reply: Reply) -> None:
        await self.review(reply, await self.services.coach.game_to_review(reply.actor))

    @pressed("hint")
    async def hint(self, reply: Reply, ref: Ref, confirmed: bool) -> None:
        await self._help(reply, ref, Kind.HINT, confirmed)

    @pressed("solver")
    async def can_i_still_win(self, reply: Reply, ref: Ref, confirmed: bool) -> None:
        async def show_waiting(view: GameView) -> None:
            await (
                reply.defer() if reply.on_public_message else reply.update(board_screen(view, "🔮 Looking for a win…"))
            )

        await self._help(reply, ref, Kind.SOLVER, confirmed, show_waiting)

    @pressed("review")
    async def review(self, reply: Reply, game_id: int) -> None:
        reply.game_id = game_id
        await reply.think()
        await reply.send(review_screen(await self.services.coach.reviewed(reply.actor, game_id)))

    @pressed("review-of")
    async def review_chosen(self, reply: Reply) -> None:
        await self.review(reply, chosen(reply, int))

    @pressed("replay", once=True)
    async def replay(self, reply: Reply, game_id: int) -> None:
        game, replay = await self.services.replays.of_game(reply.actor, game_id)
        await self._show_replay(reply, f"**Replay of {title(game)}**", replay)

    @pressed("watch-win", once=True)
    async def watch_win(self, reply: Reply, game_id: int) -> None:
        await reply.think()
        move, replay = await self.services.replays.missed_win(reply.actor, game_id)
        await self._show_replay(reply, f"**A win from move {move}**", replay)

    async def _help(
        self,
        reply: Reply,
        ref: Ref,
        kind: Literal[Kind.HINT, Kind.SOLVER],
        confirmed: bool,
        on_asking: Callable[[GameView], Awaitable[None]] | None = None,
    ) -> None:
        """The board stays playable while the solver works, and is locked from the charge until the answer is shown."""
        reply.game_id = ref.game_id
        async with AsyncExitStack() as held:
            lock = partial(held.enter_async_context, self.live.lock(board_subject(ref.game_id)))
            outcome = await self.services.coach.help(
                reply.actor, ref, kind, confirmed=confirmed, on_asking=on_asking, on_charging=lock
            )
            await self.boards.answer(reply, outcome)
