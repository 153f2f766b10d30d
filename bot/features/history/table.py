"""Lists of games, a deal's page and another member's game, as the page gets them."""

from typing import Literal

from typing_extensions import TypedDict

from bot.core.actor import Actor
from bot.features.history import words
from bot.features.history.deals import Obstacle
from bot.features.history.entries import Entry
from bot.features.history.lines import MembersLines
from bot.features.history.service import History, Query
from bot.game.words import title
from bot.table import protocol as asks
from bot.table.frames import ListedFrame, Told
from bot.table.requests import Answer, answers
from bot.table.wording import tell
from data.tables.games import ModeName
from data.tables.history import Filter, Result
from solitaire.games import GAMES
from solitaire.words.translate import format_value, tr, translate


class ShowHistory(asks.Numbered):
    type: Literal["history"]
    member: asks.Id | None = None
    slug: asks.Slug | None = None
    mode: Literal["casual", "daily", "race", "challenge", "coop"] | None = None
    result: Result | None = None
    page: asks.Count = 0


class ShowHeadToHead(asks.Numbered):
    type: Literal["head-to-head"]
    member: asks.Id


class ShowDeal(asks.AboutGame):
    type: Literal["deal-page"]
    page: asks.Count = 0


class ShowVisit(asks.AboutGame):
    type: Literal["visit"]
    own: asks.Id = "0"  # the player's game to compare it with


class SaveRecord(asks.AboutGame):
    type: Literal["record"]


class GiveUp(asks.AboutGame):
    type: Literal["give-up"]


class GameListFrame(TypedDict):
    name: str | None  # another member's
    about: str | None
    count: str
    page: int
    pages: int
    games: list[ListedFrame]
    slugs: list[tuple[str, str]]  # the choices of each filter, of which "" is any
    modes: list[tuple[str, str]]
    results: list[tuple[str, str]]


class ObstacleFrame(TypedDict):
    text: str
    open_game: str | None
    is_left_over: bool


class PlacedFrame(TypedDict):
    id: str
    place: int | None
    name: str
    you: bool
    detail: str


class DealPageFrame(TypedDict):
    game: ListedFrame
    finished: bool
    is_secret: bool
    can_review: bool
    can_save: bool
    tries: list[ListedFrame]
    results: list[PlacedFrame]
    page: int
    pages: int
    obstacle: ObstacleFrame | None


class VisitFrame(TypedDict):
    game: ListedFrame
    member: str
    name: str
    mine: str | None  # the id of the player's own game
    lines: list[str]
    parted_at: int | None
    obstacle: ObstacleFrame | None


class GameListAnswer(TypedDict):
    history: GameListFrame


class HeadToHeadAnswer(TypedDict):
    head_to_head: tuple[str, str] | None  # in all, and by mode


class DealPageAnswer(TypedDict):
    deal: DealPageFrame


class VisitAnswer(TypedDict):
    visit: VisitFrame


class RecordAnswer(TypedDict):
    file: str
    record: str


class HistoryTable:
    def __init__(self, history: History, members_lines: MembersLines) -> None:
        self._history, self._members_lines = history, members_lines

    @answers
    async def list_games(self, actor: Actor, request: ShowHistory) -> Answer[GameListAnswer]:
        wanted = Filter(request.slug, ModeName(request.mode) if request.mode else None, request.result)
        query = Query(int(request.member) if request.member else None, wanted, request.page)
        found = await self._history.list_games(actor, query)
        frame: GameListFrame = {
            "name": found.member and found.member.name,
            "about": found.member and words.tell_what_shows(),
            "count": words.tell_count(found),
            "page": found.query.page,
            "pages": found.pages,
            "games": [_listed(each) for each in found.entries],
            "slugs": [("", tr("All games")), *((slug, format_value(rules)) for slug, rules in GAMES.items())],
            "modes": [(each or "", translate(words.MODE_NAMES[each])) for each in (None, *found.modes)],
            "results": [(each or "", translate(words.RESULT_NAMES[each])) for each in (None, *found.results)],
        }
        return Answer({"history": frame})

    @answers
    async def head_to_head(self, actor: Actor, request: ShowHeadToHead) -> Answer[HeadToHeadAnswer]:
        records = await self._history.head_to_head(actor, int(request.member))
        return Answer({"head_to_head": words.tell_head_to_head(records or {})})

    @answers
    async def deal(self, actor: Actor, request: ShowDeal) -> Answer[DealPageAnswer]:
        page = await self._history.deals.page(actor, int(request.game), request.page)
        frame: DealPageFrame = {
            "game": _listed(page.game),
            "finished": page.finished,
            "is_secret": page.secret_until is not None,
            "can_review": page.can_review,
            "can_save": page.can_save,
            "tries": [{**_listed(each), "title": title(each.label)} for each in page.tries],
            "results": [
                {
                    "id": str(each.label.row.id),
                    "place": place,
                    "name": each.owner.name,
                    "you": each.owner.id == actor.id,
                    "detail": words.tell_play(each),
                }
                for place, each in page.results
                if each.owner
            ],
            "page": page.page,
            "pages": page.pages,
            "obstacle": _obstacle(page.obstacle),
        }
        return Answer({"deal": frame})

    @answers
    async def visit(self, actor: Actor, request: ShowVisit) -> Answer[VisitAnswer]:
        visit, parting = await self._members_lines.compare(actor, int(request.game), int(request.own))
        mine = visit.mine
        told = mine and tr("You: {result}", result=words.tell_play(mine)), words.tell_comparison(visit, parting)
        frame: VisitFrame = {
            "game": _listed(visit.game),
            "member": str(visit.member.id),
            "name": visit.member.name,
            "mine": mine and str(mine.label.row.id),
            "lines": [each for each in told if each],
            "parted_at": parting and parting.theirs.moves,
            "obstacle": _obstacle(visit.obstacle),
        }
        return Answer({"visit": frame})

    @answers
    async def record(self, actor: Actor, request: SaveRecord) -> Answer[RecordAnswer]:
        name, record = await self._history.record(actor, int(request.game))
        return Answer({"file": name, "record": record})

    @answers
    async def give_up(self, actor: Actor, request: GiveUp) -> Answer[Told]:
        praise = " ".join(each.tell() for each in (await self._history.deals.give_up(actor, int(request.game))).praise)
        return Answer(Told(note=praise) if praise else Told())


def _listed(entry: Entry) -> ListedFrame:
    return {"id": str(entry.label.row.id), "title": words.name_game(entry), "detail": words.tell_entry(entry)}


def _obstacle(obstacle: Obstacle | None) -> ObstacleFrame | None:
    return obstacle and {
        "text": tell(obstacle.message),
        "open_game": str(obstacle.open_game) if obstacle.open_game else None,
        "is_left_over": obstacle.is_left_over,
    }
