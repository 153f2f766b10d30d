"""The lines of a closed daily that can be watched."""

from bot.clock import Day, date_of
from bot.core.actor import Actor
from bot.features.daily.service import Dailies
from bot.game.lines import Line, offers
from solitaire.rules import Rules
from solitaire.words.translate import tr


class DailyLines:
    def __init__(self, dailies: Dailies) -> None:
        self._dailies = dailies

    @offers("daily")
    async def daily(self, actor: Actor, rules: Rules, day: Day, best: bool) -> Line:
        """Its solution, or the best line played."""
        if best:
            caption = tr("**The best line of {game}, {day:short}**", game=rules, day=date_of(day))
        else:
            caption = tr("**A solution of {game}, {day:short}**", game=rules, day=date_of(day))
        played = await self._dailies.line(actor, day, rules, best=best)
        return Line(caption, played.start, played.moves)
