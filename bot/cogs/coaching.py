"""Hints, "Can I still win?", reviews and replays."""

from discord import app_commands

from bot.cogs.base import Cog, served
from bot.messaging.reply import Reply
from bot.messaging.router import chosen, pressed
from bot.services.play import Ref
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
        await self.boards.help(reply, ref, Kind.HINT, confirmed=confirmed)

    @pressed("solver")
    async def can_i_still_win(self, reply: Reply, ref: Ref, confirmed: bool) -> None:
        await self.boards.help(reply, ref, Kind.SOLVER, confirmed=confirmed)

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
