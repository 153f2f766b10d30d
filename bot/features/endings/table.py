"""What decided a game, as the page gets it."""

from typing import Literal

from typing_extensions import TypedDict

from bot.core.actor import Actor
from bot.features.endings.service import Endings
from bot.features.endings.words import NextStep, Way, next_step, offered_step, tell_ending, tell_offer
from bot.game.play import Play
from bot.table import protocol as asks
from bot.table.requests import Answer, answers
from bot.table.wording import unmarked


class ShowEnding(asks.AboutGame):
    """`known` never waits for the solver, `late` waits without a word, and `asked` is a player's own request."""

    has_price = True

    type: Literal["ending"]
    how: Literal["known", "late", "asked"] = "known"
    praised: bool = False


class AskForOffer(asks.AboutGame):
    has_price = True

    type: Literal["yesterday"]


class NextStepFrame(TypedDict):
    label: str
    way: Way
    game: str
    move: int


class AfterwordFrame(TypedDict):
    lines: list[str]
    step: NextStepFrame | None
    is_pending: bool


class AfterwordAnswer(TypedDict):
    afterword: AfterwordFrame


class EndingsTable:
    def __init__(self, endings: Endings, play: Play) -> None:
        self._endings, self._play = endings, play

    @answers
    async def ending(self, actor: Actor, request: ShowEnding) -> Answer[AfterwordAnswer]:
        endings, game_id = self._endings, int(request.game)
        find = {"known": endings.of, "late": endings.work_out, "asked": endings.turning_point}[request.how]
        ending = await find(actor, game_id)
        step = offered_step(ending) if request.how == "asked" else next_step(ending)
        return _answer(tell_ending(ending, praised=request.praised), game_id, step, is_pending=ending.is_pending)

    @answers
    async def offer(self, actor: Actor, request: AskForOffer) -> Answer[AfterwordAnswer]:
        if (offer := await self._endings.offer(actor, await self._play.look(actor, int(request.game)))) is None:
            return _answer([])
        return _answer([tell_offer(offer)], offer.ending.view.row.id, offered_step(offer.ending))


def _answer(
    lines: list[str], game_id: int = 0, step: NextStep | None = None, *, is_pending: bool = False
) -> Answer[AfterwordAnswer]:
    frame: NextStepFrame | None = (
        {"label": step.label, "way": step.way, "game": str(game_id), "move": step.move} if step else None
    )
    return Answer({"afterword": {"lines": [unmarked(each) for each in lines], "step": frame, "is_pending": is_pending}})
