"""Starting casual games: a fresh deal, or one by its number."""

from dataclasses import dataclass

from bot.clock import Clock
from bot.core.actor import Actor
from bot.core.players import Players
from bot.errors import RefusedError
from bot.game.deals import Deals, usual_choice
from bot.game.store import GameStore
from bot.game.view import GameView, view_of
from data.database import Database
from data.tables import games, players
from data.tables.games import Dealt, write_deal
from solitaire.dealing import MAX_MICROSOFT_NUMBER, has_microsoft_deals, microsoft_deal
from solitaire.games import FREECELL
from solitaire.rules import Level, Rules
from solitaire.words.message import MessageKind


class CasualRefused(MessageKind):
    NO_MICROSOFT_DEALS = "{game} has no Microsoft deals. They are for FreeCell and Baker's Game."
    NO_SUCH_MICROSOFT_DEAL = "Microsoft's deals go from 1 to {most:,}."
    TWO_DEAL_NUMBERS = "Give one number: either ours or Microsoft's."


@dataclass(frozen=True)
class Started:
    view: GameView
    starting_level: bool  # the player chose no level, so we began them on Easy
    level_ran_dry: bool
    other_open_games: int


class Casual:
    def __init__(self, db: Database, clock: Clock, people: Players, store: GameStore, deals: Deals) -> None:
        self._db, self._clock, self._people, self._store, self._deals = db, clock, people, store, deals

    async def start(
        self,
        actor: Actor,
        rules: Rules | None = None,
        level: Level | None = None,
        number: int | None = None,
        microsoft: int | None = None,
    ) -> Started:
        player = await self._people.get_or_default(actor)
        rules, usual_level = usual_choice(player, rules or (None if microsoft is None else FREECELL), level)
        fresh = number is None and microsoft is None
        if microsoft is not None:
            dealt = _microsoft(rules, microsoft, number)
        elif number is None:
            dealt = await self._deals.fresh(player.id, rules, usual_level)
        else:
            dealt = await self._deals.numbered(rules, level, number)
        async with self._db.write() as tx:
            await self._people.enrol(tx, actor)
            row = await self._store.start(tx, player, dealt)
            await players.remember_choice(tx, player.id, rules.slug, usual_level if fresh else player.last_level)
        return Started(
            view_of(await self._store.load(actor, row.id)),
            starting_level=fresh and level is None and player.last_level is None and dealt.level == Level.EASY,
            level_ran_dry=fresh and dealt.level != usual_level,
            other_open_games=len(await games.open_games(self._db, actor.id, self._clock())) - 1,
        )


def _microsoft(rules: Rules, microsoft: int, number: int | None) -> Dealt:
    if number is not None:
        raise RefusedError(CasualRefused.TWO_DEAL_NUMBERS())
    if not has_microsoft_deals(rules):
        raise RefusedError(CasualRefused.NO_MICROSOFT_DEALS(game=rules))
    if not 1 <= microsoft <= MAX_MICROSOFT_NUMBER:
        raise RefusedError(CasualRefused.NO_SUCH_MICROSOFT_DEAL(most=MAX_MICROSOFT_NUMBER))
    return Dealt(rules.slug, Level.RANDOM, write_deal(microsoft_deal(microsoft)), microsoft=microsoft)
