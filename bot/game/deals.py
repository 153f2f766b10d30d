"""Where deals come from: the bank for casual games, and secret ones for races. The worker keeps both stocked."""

import secrets

from bot.clock import Clock, new_id
from bot.core.locks import Locks
from bot.errors import RefusedError
from bot.game.refusals import GameRefused
from bot.worker.client import Worker
from data.bank import BankedDeal, shipped
from data.database import Database
from data.tables import games, graded_deals
from data.tables.games import Dealt, write_deal
from data.tables.players import Player
from solitaire.dealing import numbered_deal, seeded_deal
from solitaire.games import FORTY_THIEVES, GAMES
from solitaire.rules import GRADED_LEVELS, Level, Rules

_FRESH_NUMBERS = range(1_000_000, 1_000_000_000)  # the shipped bank lies below
_RESERVE = 20  # unplayed deals that each player should have ahead of them
_SECRET_RESERVE = 2
_TRIES_TO_PROVE = 200


class Deals:
    def __init__(self, db: Database, clock: Clock, worker: Worker) -> None:
        self._db, self._clock, self._worker = db, clock, worker
        self._numbered_wanted: dict[tuple[Rules, Level], int] = {}
        self._secret_wanted: dict[tuple[Rules, Level], None] = {}
        self._proving = Locks()

    async def numbered(self, rules: Rules, level: Level | None, number: int) -> Dealt:
        """A deal that the player chose. The level selects the rules, and promises nothing unless it was graded.

        With no level it has the usual rules, and whichever level it was given under those.
        """
        for each in [level] if level else [graded for graded in GRADED_LEVELS if rules.at(graded) == rules]:
            par = dict(shipped(rules.slug, each)).get(number)
            if par := par or await graded_deals.find_par(self._db, rules.slug, each, number):
                return _numbered(rules, each, number, par)
        return _numbered(rules, level or Level.RANDOM, number, None)

    async def fresh(self, player_id: int, rules: Rules, level: Level) -> Dealt:
        """A deal that is new to the player, at once. If the level has run dry it is of another, or random."""
        others = [other for other in GRADED_LEVELS if other is not level]
        for candidate in [] if level is Level.RANDOM else [level, *others]:
            bank = [*shipped(rules.slug, candidate), *await graded_deals.numbered(self._db, rules.slug, candidate)]
            played = await games.numbers_played(self._db, player_id, rules.slug, [deal.number for deal in bank])
            unplayed = [deal for deal in bank if deal.number not in played]
            if candidate is level and len(unplayed) <= _RESERVE:
                self._numbered_wanted[rules, level] = 2 * _RESERVE - len(unplayed)
            if unplayed:
                return _numbered(rules, candidate, *secrets.choice(unplayed))
        return _numbered(rules, Level.RANDOM, secrets.choice(_FRESH_NUMBERS), None)

    def expect_race(self, rules: Rules, level: Level) -> None:
        self._secret_wanted[rules, level] = None

    async def ready_secret(self, rules: Rules, level: Level) -> None:
        """Return once a secret deal is in stock."""
        await self._worker.until_it_can_grade()
        async with self._proving((rules, level)):
            for _ in range(_TRIES_TO_PROVE):
                if await graded_deals.count_secret(self._db, rules.slug, level):
                    return
                await self._prove_secret(rules, urgent=True)
        raise RefusedError(GameRefused.NO_DEAL_PROVED())

    async def restock(self) -> bool:
        """Grade one deal, if any is wanted, and say whether more are."""
        if wanted := next(iter(self._secret_wanted), None):
            if await graded_deals.count_secret(self._db, wanted[0].slug, wanted[1]) >= _SECRET_RESERVE:
                del self._secret_wanted[wanted]
            else:
                await self._prove_secret(wanted[0], urgent=False)
        elif self._numbered_wanted:
            await self._prove_numbered(secrets.choice(list(self._numbered_wanted))[0])
        return bool(self._secret_wanted or self._numbered_wanted)

    async def _prove_numbered(self, rules: Rules) -> None:
        number = secrets.choice(_FRESH_NUMBERS)
        if grade := await self._worker.grade(rules.slug, numbered_deal(rules, number)):
            async with self._db.write() as tx:
                await graded_deals.add_numbered(
                    tx, rules.slug, grade.level, BankedDeal(number, grade.par), self._clock()
                )
            if (left := self._numbered_wanted.pop((rules, grade.level), 0) - 1) > 0:
                self._numbered_wanted[rules, grade.level] = left

    async def _prove_secret(self, rules: Rules, *, urgent: bool) -> None:
        deal = seeded_deal(rules, secrets.token_bytes(32))
        if grade := await self._worker.grade(rules.slug, deal, urgent=urgent):
            dealt = Dealt(rules.slug, grade.level, write_deal(deal), par=grade.par)
            async with self._db.write() as tx:
                if await graded_deals.count_secret(tx, rules.slug, grade.level) < _SECRET_RESERVE:
                    await graded_deals.add_secret(tx, new_id(self._clock()), dealt)


def _numbered(rules: Rules, level: Level, number: int, par: int | None) -> Dealt:
    return Dealt(rules.slug, level, write_deal(numbered_deal(rules, number)), number, par)


def usual_choice(player: Player, rules: Rules | None, level: Level | None) -> tuple[Rules, Level]:
    """Fill in what the player left out with what they last chose."""
    return rules or GAMES.get(player.last_slug or "", FORTY_THIEVES), level or Level(player.last_level or Level.EASY)
