"""The coach's answer to an exercise, as a line to watch."""

from bot.core.actor import Actor
from bot.features.habits.service import Habits
from bot.features.review.service import Reviews
from bot.game.lines import Exit, Line, offers
from solitaire.words.translate import tr, trc


class ExerciseLines:
    def __init__(self, habits: Habits, reviews: Reviews) -> None:
        self._habits, self._reviews = habits, reviews

    @offers("exercise")
    async def answer(self, actor: Actor, game_id: int) -> Line:
        exercise = await self._habits.answered(actor, game_id)
        better = await self._reviews.better_line(actor, exercise.game_id, exercise.move)
        caption = tr("**The better line at move {number}**", number=exercise.move + 1)
        back = Exit(trc("button, to the board", "Back"), ("board", game_id))
        return Line(caption, better.start, better.moves, exercise.move, exits=[back], then=better.then)
