"""Hints, "Can I still win?", reviews and replays."""

from collections.abc import Sequence

from discord import app_commands

from bot.cogs.base import Cog, served
from bot.messaging.reply import Reply
from bot.messaging.router import chosen, pressed
from bot.services.errors import RefusedError
from bot.services.modes.base import Table
from bot.services.play import Ref, board_subject
from bot.views.board import board_screen, tell_advice, tell_verdict
from bot.views.occasions import title
from bot.views.review import review_screen
from solitaire.game import Kind
from solitaire.moves import Move
from solitaire.position import visible


class Coaching(Cog):
    @app_commands.command(name="hint", description="Ask the coach, who sees only what you see")
    @served
    async def hint_command(self, reply: Reply) -> None:
        await self.hint(reply, await self.services.play.current(reply.actor), confirmed=False)

    @app_commands.command(
        name="review", description="See where your latest game could last be won; in mid-game it counts as help"
    )
    @served
    async def review_command(self, reply: Reply) -> None:
        await self.review(reply, await self.services.coach.game_to_review(reply.actor))

    @pressed("hint")
    async def hint(self, reply: Reply, ref: Ref, confirmed: bool) -> None:
        if table := await self._allowed(reply, ref, Kind.HINT, confirmed):
            advice = await self.services.coach.advice(table)
            await self._reveal(
                reply, table, Kind.HINT, confirmed, tell_advice(visible(table.game.position), advice), advice.moves
            )

    @pressed("solver")
    async def can_i_still_win(self, reply: Reply, ref: Ref, confirmed: bool) -> None:
        if table := await self._allowed(reply, ref, Kind.SOLVER, confirmed):
            if reply.on_public_message:
                await reply.defer()
            else:
                await reply.update(board_screen(table, "🔮 Looking for a win…"))
            await self._reveal(
                reply, table, Kind.SOLVER, confirmed, tell_verdict(await self.services.coach.verdict(table))
            )

    @pressed("review")
    async def review(self, reply: Reply, game_id: int) -> None:
        reply.game_id = game_id
        (await self.services.play.look(reply.actor, game_id)).require_unveiled()
        await reply.think()
        await reply.send(review_screen(await self.services.coach.review(reply.actor, game_id)))

    @pressed("review-of")
    async def review_chosen(self, reply: Reply) -> None:
        await self.review(reply, chosen(reply, int))

    @pressed("replay", once=True)
    async def replay(self, reply: Reply, game_id: int) -> None:
        table = await self.services.play.look(reply.actor, game_id)
        table.require_unveiled()
        await self.send_replay(reply, f"**Replay of {title(table.row)}**", table.game.start, table.game.line())

    @pressed("watch-win", once=True)
    async def watch_win(self, reply: Reply, game_id: int) -> None:
        await reply.think()
        reviewed = await self.services.coach.review(reply.actor, game_id)
        if reviewed.turning_point is None:
            raise RefusedError("No winning line was found for that game.")
        caption = f"**A win from move {reviewed.review.last_winnable}**"
        await self.send_replay(reply, caption, reviewed.turning_point, reviewed.review.line)

    async def _allowed(self, reply: Reply, ref: Ref, kind: Kind, confirmed: bool) -> Table | None:
        """The game, if this help may be given. If not, the player has been told or asked."""
        reply.game_id = ref.game_id
        outcome = await self.services.play.rehearse(reply.actor, ref, kind, confirmed=confirmed)
        if outcome.stale or outcome.interruption:
            await self.boards.answer(reply, outcome)
            return None
        return outcome.table

    async def _reveal(
        self, reply: Reply, table: Table, kind: Kind, confirmed: bool, note: str, hint: Sequence[Move] = ()
    ) -> None:
        async with self.live.lock(board_subject(table.row.id)):
            outcome = await self.services.coach.charge(reply.actor, table, kind, confirmed=confirmed)
            await (
                self.boards.answer(reply, outcome, note, hint) if outcome.played else self.boards.answer(reply, outcome)
            )
