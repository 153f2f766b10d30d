"""Habits and Practise, which /stats leads to."""

from bot.chat.cog import Chat, Cog
from bot.chat.reply import Reply
from bot.chat.router import chosen, pressed
from bot.features.habits.screens import habits_screen
from bot.features.habits.service import Habits
from bot.features.habits.words import tell_puzzles_follow
from solitaire.solver.review.findings import Kind


class HabitsCog(Cog):
    def __init__(self, chat: Chat, habits: Habits) -> None:
        super().__init__(chat)
        self._habits = habits

    @pressed("habits")
    async def habits(self, reply: Reply) -> None:
        await reply.send(habits_screen(await self._habits.summary(reply.actor)))

    @pressed("practise", once=True)
    async def practise(self, reply: Reply, kind: Kind | None = None) -> None:
        view, theme = await self._habits.practise(reply.actor, kind)
        with self.boards.wording_for(reply, view):
            note = theme and tell_puzzles_follow(theme)
        await self.boards.open(reply, view, note)

    @pressed("practise-one", once=True)
    async def practise_one(self, reply: Reply) -> None:
        await self.practise(reply, chosen(reply, Kind))
