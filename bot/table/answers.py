"""A page's requests about its board."""

from collections.abc import Awaitable, Callable
from functools import partial

from typing_extensions import TypedDict

from bot.core.actor import Actor
from bot.core.core import Core
from bot.game import words as phrases
from bot.game.hints import Hints
from bot.game.interruptions import NeedsConfirming, NotAllowed, Vote
from bot.game.play import Play
from bot.game.requests import Assist, Drag, DrawCards, Pick, Ref, Request, Take
from bot.game.turn_words import ask, confirmation, is_lost_at_the_start
from bot.game.verdict_words import answer_verdict
from bot.game.view import Outcome
from bot.table import protocol as asks
from bot.table.board import drop, has_shortcut
from bot.table.frames import Nothing, Question, Told
from bot.table.requests import Answer, answers, opening
from bot.table.wording import aloud, tell, unmarked
from solitaire.assists.choices import as_one_move
from solitaire.assists.dragging import why_not
from solitaire.game import ActionKind
from solitaire.moves import DRAW
from solitaire.refusals import IllegalMove
from solitaire.words.message import Message
from solitaire.words.translate import tr


class LinkAnswer(TypedDict):
    link: str


class BoardAnswers:
    def __init__(self, core: Core, play: Play, hints: Hints, on_end: Callable[[int, int], None]) -> None:
        """`on_end` is told the ids of a player and of the game that they have just ended."""
        self._sessions, self._games, self._hints, self._on_end = core.sessions, play, hints, on_end

    async def play(self, actor: Actor, request: asks.Play) -> Answer[Told]:
        ref = Ref(int(request.game), request.version, request.id)
        outcome = await self._games.act(actor, ref, _request(request), confirmed=request.confirmed)
        if outcome.stale and outcome.view.row.receipt == request.id:  # it was played, and its answer was lost
            return Answer({"played": True}, outcome.view)
        if outcome.played and outcome.view.finished:
            self._on_end(actor.id, outcome.view.row.id)
        return Answer({"played": bool(outcome.played), **_told(outcome)}, outcome.view)

    async def help(
        self, actor: Actor, request: asks.Help, on_charging: Callable[[], Awaitable[object]]
    ) -> Answer[Told]:
        outcome = await self._hints.help(
            actor,
            Ref(int(request.game), request.version),
            ActionKind.HINT if request.action == "hint" else ActionKind.SOLVER,
            confirmed=request.confirmed,
            on_charging=on_charging,
        )
        return Answer({} if outcome.stale else _told(outcome) | _help(outcome), outcome.view)

    @answers
    async def why_not(self, actor: Actor, request: asks.WhyNot) -> Answer[Told]:
        view = await self._games.look(actor, int(request.game))
        source, target = asks.pile_named(request.source), asks.target_named(request.target) if request.target else None
        refusal = why_not(view.position, source, request.size, target, shortcut=has_shortcut(view))
        if view.task and refusal and refusal.message.kind is IllegalMove.RUN_SHORTCUT_OFF:
            cards = view.position.columns[source.number - 1]
            return Answer(_refused(IllegalMove.COVERED(card=cards[-request.size], pile=source, cover=cards[-1])))
        return Answer(_refused(refusal.message) if refusal else {})

    @answers
    async def on_game(self, actor: Actor, request: asks.OnGame) -> Answer[Nothing]:
        if request.type == "close":
            await self._games.close_damaged(actor, int(request.game))
            return Answer({})
        open_game = self._games.again if request.type == "again" else self._games.open
        return opening(await open_game(actor, int(request.game)))

    @answers
    async def link(self, actor: Actor, request: asks.Link) -> Answer[LinkAnswer]:
        return Answer({"link": await self._sessions.link(actor)})


def _request(request: asks.Play) -> Request:
    match request.action:
        case asks.Carry(move=move):
            return Pick(move) if request.hinted else Drag(move)
        case "draw":
            return DrawCards()
        case "skip" | "collect" | "finish" | "redo" as assist:
            return Assist(assist)
        case kind:
            return Take(ActionKind(kind))


def _told(outcome: Outcome) -> Told:
    view = outcome.view
    if outcome.stale:
        return {"refusal": tr("The game moved on elsewhere. This is how it stands."), "stale": True}
    match outcome.interruption:
        case NotAllowed(message=message):
            return _refused(message)
        case NeedsConfirming(kind=kind):
            question = Question(text=unmarked(ask(view, kind)), yes=confirmation(view, kind))
            if is_lost_at_the_start(view, kind):
                question["offers_lessons"] = True
            return {"question": question}
        case Vote():
            return {"note": tr("Your vote is counted.")}
    praise = " ".join(each.tell() for each in outcome.praise)
    return {"best": praise} if praise else {}


def _refused(message: Message) -> Told:
    offers_shortcut = message.kind is IllegalMove.RUN_SHORTCUT_OFF
    return {"refusal": tell(message), "aloud": aloud(lambda: tell(message)), "offers_shortcut": offers_shortcut}


def _help(outcome: Outcome) -> Told:
    position, advice = outcome.view.position, outcome.advice
    if outcome.view.task and ActionKind.RESTART in outcome.played:
        return {"note": tr("There was no way from there, so this is the start again.")}
    if outcome.verdict:
        return {"note": unmarked(answer_verdict(outcome.verdict, outcome.chance))}
    if not advice:
        return {}
    if not advice.moves:
        return {"note": tr("Nothing useful is left to play. Undo, restart or end the game.")}
    move = as_one_move(position, advice.moves)
    advise = partial(phrases.tell_advice, position, advice)
    return {"note": advise(), "aloud": aloud(advise), "hint": "draw" if move == DRAW else drop(position, move)}
