"""/review, and Hindsight."""

from discord import app_commands

from bot.chat.cog import Chat, Cog, served
from bot.chat.reply import Reply
from bot.chat.router import chosen, pressed
from bot.chat.screen import Screen
from bot.features.review.screens import hindsight_screen, mistake_screen, summary_screen
from bot.features.review.service import Review, Reviews
from bot.features.review.words import tell_coachs_result
from bot.game.lines import line_name


class ReviewCog(Cog):
    def __init__(self, chat: Chat, reviews: Reviews) -> None:
        super().__init__(chat)
        self._reviews = reviews

    @app_commands.command(
        name="review",
        description="See the chances, mistakes and luck of your latest game; in mid-game it is help",
    )
    @served
    async def review_command(self, reply: Reply) -> None:
        await self.review(reply, await self._reviews.latest_game(reply.actor))

    @pressed("review")
    async def review(self, reply: Reply, game_id: int) -> None:
        reply.game_id = game_id
        await reply.think()
        found = await self._reviews.open(reply.actor, game_id)
        if isinstance(found, Review):
            await reply.send(summary_screen(found))
            await self._tell_of_the_coach(reply, found)
        else:
            await reply.send(hindsight_screen(found))

    @pressed("summary")
    async def back_to_review(self, reply: Reply, game_id: int) -> None:
        reply.game_id = game_id
        await reply.show(summary_screen(review := await self._reviews.summed_up(reply.actor, game_id)))
        await self._tell_of_the_coach(reply, review)

    async def _tell_of_the_coach(self, reply: Reply, review: Review) -> None:
        """A late result gets a message of its own, since the review's may show something else by then."""
        if review.coach_is_playing:
            result = await self._reviews.coach_home(reply.actor, review.view.row.id)
            await reply.send(Screen(tell_coachs_result(*result)))

    @pressed("mistake")
    async def mistake(self, reply: Reply, game_id: int, index: int, _slot: int = 0) -> None:
        reply.game_id = game_id
        await reply.show(mistake_screen(await self._reviews.of(reply.actor, game_id), index))

    @pressed("try-it", once=True)
    async def try_it(self, reply: Reply, game_id: int, move: int) -> None:
        reply.game_id, reply.will_send = game_id, True  # in a message of its own, so that the review stays
        await reply.send(self.boards.screen(await self._reviews.retry(reply.actor, game_id, move)))

    @pressed("hindsight", once=True)
    async def hindsight(self, reply: Reply, game_id: int) -> None:
        reply.game_id = game_id
        await reply.think()
        await reply.send(hindsight_screen(await self._reviews.hindsights.of(reply.actor, game_id)))

    @pressed("review-of")
    async def review_chosen(self, reply: Reply) -> None:
        await self.review(reply, chosen(reply, int))

    # The rest are on old messages.

    @pressed("step")
    async def step(self, reply: Reply, kind: str, game_id: int, at: int | None = None, _slot: int = 0) -> None:
        await self.show_line(reply, line_name(kind, game_id), at)

    @pressed("step-better")
    async def step_better(
        self, reply: Reply, game_id: int, move: int, _index: int, at: int | None = None, _slot: int = 0
    ) -> None:
        await self.show_line(reply, line_name("better", game_id, move), at)

    @pressed("replay", once=True)
    async def replay(self, reply: Reply, game_id: int) -> None:
        await self.animate_line(reply, line_name("played", game_id))

    @pressed("watch-win", once=True)
    async def watch_win(self, reply: Reply, game_id: int) -> None:
        await self.animate_line(reply, line_name("win", game_id))
