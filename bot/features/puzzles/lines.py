"""A finished puzzle's solution, as a line to watch."""

from bot.core.actor import Actor
from bot.features.puzzles.service import Puzzles
from bot.game.lines import Exit, Line, offers
from solitaire.puzzles.goals import tell_goal
from solitaire.words.translate import tr, trc


class PuzzleLines:
    def __init__(self, puzzles: Puzzles) -> None:
        self._puzzles = puzzles

    @offers("puzzle")
    async def solution(self, actor: Actor, game_id: int) -> Line:
        setup = await self._puzzles.solution(actor, game_id)
        caption = tr("**A solution:** {goal}", goal=tell_goal(setup.goal, len(setup.solution)))
        back = Exit(trc("button, to the board", "Back"), ("board", game_id))
        return Line(caption, setup.position, setup.solution, exits=[back], stock_shut=True)
