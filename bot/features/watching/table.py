"""The watchers' page, and the way to its link from the table."""

from functools import partial
from typing import Literal

from typing_extensions import TypedDict

from bot.core.actor import Actor
from bot.features.watching.service import Watching
from bot.features.watching.shows import CoopShow, Show
from bot.features.watching.words import tell_revoked, tell_terms
from bot.game import words as phrases
from bot.game.turn_words import tell_turn
from bot.game.view import Credit
from bot.i18n.words import cards_home
from bot.table import protocol as asks
from bot.table.board import position_frame, setup_of
from bot.table.frames import SetupFrame
from bot.table.gallery import Reading
from bot.table.requests import Answer, answers
from bot.table.show_frames import ShowFrame, StandingFrame
from bot.table.wording import unmarked
from data.tables.posts import Subject, Topic
from solitaire.words.translate import tr, translate, trn


class OnWatchLink(asks.Numbered):
    type: Literal["watch-link", "watch-revoke"]
    topic: Literal["game", "race"]
    which: asks.Id


class WatchLinkAnswer(TypedDict):
    link: str | None
    text: str
    can_revoke: bool


class WatchingTable:
    def __init__(self, watching: Watching) -> None:
        self._watching = watching

    @answers
    async def on_link(self, actor: Actor, request: OnWatchLink) -> Answer[WatchLinkAnswer]:
        subject = Subject(Topic(request.topic), int(request.which))
        if request.type == "watch-revoke":
            await self._watching.revoke(actor, subject)
            return Answer({"link": None, "text": unmarked(tell_revoked()), "can_revoke": False})
        link = await self._watching.link(actor, subject)
        return Answer({"link": link.url, "text": tell_terms(), "can_revoke": link.can_revoke})

    async def read(self, secret: str) -> Reading:
        show = await self._watching.show(secret)
        return Reading(show, show.subjects, partial(show_frame, show))


def show_frame(show: Show) -> ShowFrame:
    return _coop_frame(show)


def _coop_frame(show: CoopShow) -> ShowFrame:
    view, coop, position = show.view, show.coop, show.view.position
    mover, last = coop.row.mover_id, view.last_turns[0] if view.last_turns else None
    seats = [seat for seat in coop.seats if seat.present or view.finished]
    turn = tr("{name} to move", name=translate(coop.name_of(mover))) if mover and not view.finished else ""
    moved = last and tr("{name}: {move}", name=translate(coop.name_of(last.player)), move=tell_turn(last))
    return {
        "title": phrases.title(view.label),
        "particulars": phrases.particulars(view.label),
        "status": unmarked(phrases.ending(view)) or turn,
        "until": coop.row.turn_until if turn else None,
        "teams": [],
        "standings": [_seat_frame(seat.name, view.credits.get(seat.player_id)) for seat in seats],
        "more": None,
        "boards": [
            {
                "key": "",
                "name": tr("Move {number}", number=view.moves),
                "score": f"{position.home}/{position.rules.cards}",
                "caption": moved or tr("Nobody has moved yet"),
                "goal_card": None,
                "setup": _for_looking(setup_of(view)),
                "position": position_frame(position, view.moves),
            }
        ],
        "note": None,
    }


def _seat_frame(name: str, credit: Credit | None) -> StandingFrame:
    turns = trn("{count:,} turn", "{count:,} turns", credit.turns) if credit else ""
    return {
        "place": "",
        "name": name,
        "detail": turns,
        "score": cards_home(credit.home) if credit else "",
        "share": None,
    }


def _for_looking(setup: SetupFrame) -> SetupFrame:
    """Where cards may go is most of its weight, and nothing is moved here."""
    return {**setup, "hosts": {}, "homes": {}, "starters": ""}
