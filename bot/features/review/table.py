"""A review as the page gets it. Every position in it is as the player saw it then."""

from typing import Literal

from typing_extensions import TypedDict

from bot.core.actor import Actor
from bot.features.review import words as phrases
from bot.features.review.hindsight import HindsightView
from bot.features.review.mode import Retry
from bot.features.review.service import Mistake, Review, Reviews
from bot.game.play import Play
from bot.game.view import GameView
from bot.i18n.words import points
from bot.table import protocol as asks
from bot.table.board import drop, position_frame
from bot.table.frames import ContextFrame, Drop, Nothing, PositionFrame
from bot.table.requests import Answer, answers, opening
from bot.table.wording import aloud, unmarked
from solitaire.moves import DRAW, Move
from solitaire.position import Visible
from solitaire.words.translate import translate


class LookBack(asks.AboutGame):
    has_price = True


class ShowReview(LookBack):
    type: Literal["review"]


class AskCoach(LookBack):
    type: Literal["coach"]


class ShowHindsight(LookBack):
    type: Literal["hindsight"]


class StartFrom(LookBack):
    """`try` starts a new game at a mistake, and `rewind` at any move."""

    type: Literal["try", "rewind"]
    move: asks.Count = 0


class RetryFrame(ContextFrame):
    kind: Literal["retry"]
    text: str
    game: str


class MistakeFrame(PositionFrame):
    loss: int
    title: str
    why: str
    played: str
    better: str
    has_line: bool
    aloud: str
    arrows: tuple[Drop, Drop]  # the move that was played, and a better one


class ReviewFrame(TypedDict):
    accuracy: int
    shares: str
    coach: str | None
    coach_is_playing: bool
    worst: str | None
    chances: list[int]
    mistakes: list[MistakeFrame]


class HindsightFrame(TypedDict):
    text: str
    aside: str
    win_from: int | None


class ReviewAnswer(TypedDict):
    review: ReviewFrame


class HindsightAnswer(TypedDict):
    hindsight: HindsightFrame


class CoachAnswer(TypedDict):
    coach: str


class ReviewTable:
    def __init__(self, reviews: Reviews, play: Play) -> None:
        self._reviews, self._play = reviews, play

    @answers
    async def review(self, actor: Actor, request: ShowReview) -> Answer[ReviewAnswer | HindsightAnswer]:
        if isinstance(found := await self._reviews.open(actor, int(request.game)), Review):
            return Answer(ReviewAnswer(review=review_frame(found)))
        return Answer(HindsightAnswer(hindsight=hindsight_frame(found)))

    @answers
    async def coach(self, actor: Actor, request: AskCoach) -> Answer[CoachAnswer]:
        return Answer({"coach": phrases.tell_coachs_result(*await self._reviews.coach_home(actor, int(request.game)))})

    @answers
    async def hindsight(self, actor: Actor, request: ShowHindsight) -> Answer[HindsightAnswer]:
        return Answer({"hindsight": hindsight_frame(await self._reviews.hindsights.of(actor, int(request.game)))})

    @answers
    async def start_from(self, actor: Actor, request: StartFrom) -> Answer[Nothing]:
        start = self._reviews.retry if request.type == "try" else self._play.rewind
        return opening(await start(actor, int(request.game), request.move))


def context_frame(view: GameView, retry: Retry) -> RetryFrame:
    return {"kind": "retry", "text": phrases.tell_retry(view, retry), "game": str(retry.game_id)}


def review_frame(review: Review) -> ReviewFrame:
    return {
        "accuracy": points(review.findings.accuracy),
        "shares": phrases.tell_shares(review),
        "coach": phrases.tell_coach(review),
        "coach_is_playing": review.coach_is_playing,
        "worst": phrases.tell_worst(len(review.mistakes), review),
        "chances": [points(chance) for chance in review.findings.chances],
        "mistakes": [_mistake(each) for each in review.mistakes],
    }


def hindsight_frame(found: HindsightView) -> HindsightFrame:
    hindsight = found.hindsight
    return {
        "text": unmarked(phrases.tell_hindsight(found)),
        "aside": translate(phrases.HINDSIGHT),
        "win_from": hindsight.last_winnable if hindsight.line else None,
    }


def _mistake(mistake: Mistake) -> MistakeFrame:
    position, slip = mistake.position, mistake.slip
    return {
        **position_frame(position, slip.move),
        "loss": points(slip.loss),
        "title": phrases.name_mistake(mistake),
        "why": phrases.tell_consequence(mistake),
        "played": phrases.tell_played(mistake),
        "better": phrases.tell_better(mistake),
        "has_line": len(slip.better) > 1,
        "aloud": aloud(lambda: f"{phrases.tell_played(mistake)} {phrases.tell_better(mistake)}"),
        "arrows": (_arrow(position, mistake.played), _arrow(position, slip.better[0])),
    }


def _arrow(position: Visible, move: Move) -> Drop:
    if move != DRAW:
        return drop(position, move)
    return ("stock", 1, "w") if position.stock else ("w", 1, "stock")
