"""Handing a player their data, and erasing it."""

import asyncio
import gzip
import json
from typing import Any

from bot.services.clock import Clock
from bot.services.coops import vacate
from bot.services.dailies import Dailies
from bot.services.errors import RefusedError
from bot.services.events import announce
from bot.services.game_view import has_secret_number
from bot.services.limits import RateLimit
from bot.services.play import Play, board_subject
from bot.services.players import Actor
from bot.services.races import withdraw
from data import challenges, coops, dailies, games, personal, players, races
from data.database import Database
from data.games import GameRow, Status
from data.posts import Subject, Topic
from data.races import State
from solitaire.games import FIRST_TIER

_UNDER_WAY = (State.LOBBY, State.RUNNING)
_PLAIN_BYTES = 4_000_000  # a larger export is compressed


class Privacy:
    def __init__(self, db: Database, clock: Clock, play: Play, daily: Dailies, files: RateLimit | None = None) -> None:
        self._files = files
        self._db, self._clock, self._play, self._daily = db, clock, play, daily

    async def export(self, actor: Actor) -> tuple[str, bytes]:
        """A file name, and everything that is stored about the player as JSON."""
        if self._files:
            self._files.spend(actor.id)
        reports = self._db.reports
        player, _ = await players.find(reports, actor.id)
        everything = {
            "player": player._asdict() if player else None,
            "games": [await self._exported(actor, row) for row in await games.of_owner(reports, actor.id)],
            **await personal.gather(reports, actor.id),
        }
        return await asyncio.to_thread(_file, everything)

    async def erase(self, actor: Actor) -> None:
        today, now = self._daily.today, self._clock()
        tokens = {each.slug: await self._daily.attempt_token(actor.id, today, each.slug) for each in FIRST_TIER}
        async with self._db.write() as tx:
            entered, seated = await races.of_player(tx, actor.id), await coops.of_player(tx, actor.id)
            for event_id in sorted([*(race.id for race in entered if race.state in _UNDER_WAY), *seated]):
                await tx.lock(event_id)
            shown_on = [Subject(Topic.CHALLENGE, each) for each in await challenges.involving(tx, actor.id)]
            for race in entered:
                if race.state in _UNDER_WAY:
                    await withdraw(tx, race.id, actor.id, now)
                shown_on.append(Subject(Topic.RACE, race.id))
            for game_id in seated:
                await vacate(tx, game_id, actor.id, now)
                await coops.anonymise(tx, game_id, actor.id)
                self._play.shelf.discard(game_id)
            await tx.lock(actor.id)
            for result in await dailies.results(tx, actor.id, since=today):
                await dailies.spend(tx, tokens[result.slug], result.day)
            shown_on += [board_subject(row.id) for row in await games.of_owner(tx, actor.id)]
            await announce(tx, Subject(Topic.PLAYER, actor.id), *shown_on)
            await personal.erase(tx, actor.id)

    async def _exported(self, actor: Actor, row: GameRow) -> dict[str, Any]:
        """A record that `thieves replay` reads, unless its cards are still hidden or secret."""
        facts = ("id", "mode", "level", "number", "status", "home", "helped", "repeated", "started_at", "updated_at")
        exported = {"game": row.slug} | {fact: getattr(row, fact) for fact in facts}
        if row.microsoft:
            exported["microsoft"] = row.microsoft
        if row.status == Status.OPEN and has_secret_number(row):
            exported.pop("microsoft", None)
            del exported["number"]  # its board does not show it, and `thieves deal` would turn it into the cards
        try:
            table = await self._play.look(actor, row.id)
            table.require_unveiled()
        except RefusedError as refusal:
            return exported | {"withheld": str(refusal)}
        exported["moves"] = [str(move) for move in table.game.line()]
        exported["log"] = [
            " ".join([action.kind, *map(str, action.moves)])
            for action in await games.log(self._db.reports, row.id, row.version)
        ]
        if not table.finished:
            return exported | {"withheld": "The deal of an unfinished game has hidden cards."}
        return exported | {"deal": json.loads(row.deal)}


def _file(everything: dict[str, Any]) -> tuple[str, bytes]:
    text = json.dumps(everything).encode()
    return ("thieves-data.json", text) if len(text) <= _PLAIN_BYTES else ("thieves-data.json.gz", gzip.compress(text))
