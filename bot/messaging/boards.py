"""Where a board goes: in place of the pressed one, in a private message, or in the channel."""

from collections.abc import Sequence
from contextlib import suppress

from cachetools import TTLCache

from bot.messaging.live import TOKEN_SECONDS, LivePosts
from bot.messaging.reply import DISCORD_ERRORS, Reply
from bot.ops.logs import logging_about
from bot.services.container import Services
from bot.services.drafts import Vote
from bot.services.modes.base import Table
from bot.services.modes.coop import Coop
from bot.services.play import Outcome, Ref, Request, board_subject
from bot.views.board import board_screen, guide, outcome_screen
from bot.views.screen import Component, Screen, lines
from solitaire.moves import Move

_TOO_LATE = Screen("The board changed just before you pressed, so that played nothing. Take another look.")


class Boards:
    def __init__(self, services: Services, live: LivePosts) -> None:
        self._play, self._live = services.play, live
        self._typed: TTLCache[tuple[int, int], Reply] = TTLCache(300, TOKEN_SECONDS, services.clock)

    async def turn(
        self, reply: Reply, ref: Ref, request: Request, *, confirmed: bool = False, lengthy: bool = False
    ) -> None:
        """Commit, then show. The lock is held through the edit, so that pictures arrive in order."""
        reply.game_id = ref.game_id
        with logging_about(game=ref.game_id):
            async with self._live.lock(board_subject(ref.game_id)):
                outcome = await self._play.act(reply.actor, ref, request, confirmed=confirmed, lengthy=lengthy)
                await self.answer(reply, outcome)
            await self._tidy(reply, ref.game_id)

    async def answer(self, reply: Reply, outcome: Outcome, note: str | None = None, hint: Sequence[Move] = ()) -> None:
        table, subject = outcome.table, board_subject(outcome.table.row.id)
        voted = isinstance(outcome.interruption, Vote)
        too_late = reply.on_public_message and table.shared and outcome.stale
        for_everybody = not too_late and (voted or not outcome.interruption) and table.terms.secret_until is None
        if reply.on_public_message and for_everybody:
            await reply.update(outcome_screen(outcome, note, hint, public=True))
            self._live.note_answer(reply, subject)
            return
        may_be_posted = table.shared or table.player.public_board or reply.on_public_message
        if too_late:
            await self._live.mend(reply, subject)
        elif may_be_posted and (outcome.played or voted):
            self._live.touch(subject)
        await reply.show(_TOO_LATE if too_late else outcome_screen(outcome, note, hint))

    async def open(
        self, reply: Reply, table: Table, note: str | None = None, extra_rows: Sequence[Component] = ()
    ) -> None:
        """Show a game that the player has started or come back to."""
        reply.game_id = table.row.id
        if await self._play.is_newcomer(table):
            note = lines(note, guide(table.row.rules))
        if _belongs_in_channel(table, reply.actor.channel_id):
            screen = board_screen(table, note, public=True, extra_rows=extra_rows)
            await self._live.publish(reply, board_subject(table.row.id), screen)
        else:
            await reply.show(board_screen(table, note, extra_rows=extra_rows))

    async def _tidy(self, reply: Reply, game_id: int) -> None:
        """A typed command can only be answered with a new board, so the one from the command before it goes."""
        earlier = self._typed.pop((reply.actor.id, game_id), None)
        if reply.interaction.message is None:
            self._typed[reply.actor.id, game_id] = reply
            if earlier:
                with suppress(*DISCORD_ERRORS):
                    await earlier.interaction.delete_original_response()


def _belongs_in_channel(table: Table, channel_id: int) -> bool:
    terms, player = table.terms, table.player
    if isinstance(terms.occasion, Coop) and terms.house:
        # A guest who needs the text board gets a private copy of a picture board.
        return terms.occasion.row.channel_id == channel_id and player.text_board <= terms.house.text_board
    return bool(player.public_board) and terms.secret_until is None
