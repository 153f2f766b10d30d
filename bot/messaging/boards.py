"""Where a board goes: in place of the pressed one, in a private message, or in the channel."""

from collections.abc import Sequence
from contextlib import suppress
from enum import Enum, auto

from cachetools import TTLCache

from bot.logs import logging_about
from bot.messaging._contents import board_state
from bot.messaging.live import TOKEN_SECONDS, LivePosts
from bot.messaging.reply import DISCORD_ERRORS, Reply
from bot.services.container import Services
from bot.services.drafts import Vote
from bot.services.game_view import Act, GameView, OutcomeView, outcome_view, view_of
from bot.services.games import Wish
from bot.services.modes.base import Table
from bot.services.modes.occasions import Coop
from bot.services.play import Outcome, Ref, board_subject
from bot.views.board import board_screen, guide, outcome_screen
from bot.views.screen import Component, Screen, lines
from solitaire.moves import Move

_TOO_LATE = Screen("The board changed just before you pressed, so that played nothing. Take another look.")


class _Destination(Enum):
    EVERYBODY = auto()  # in place of the public board that was pressed
    PLAYER = auto()
    NOBODY = auto()  # another player's move came first, and its board is already there


def _destination(outcome: OutcomeView, *, pressed_in_public: bool) -> _Destination:
    if not pressed_in_public:
        return _Destination.PLAYER
    if outcome.stale and outcome.view.shared:
        return _Destination.NOBODY
    # A refusal or a question is for whoever caused it, but a vote is everybody's business.
    personal = outcome.interruption is not None and not isinstance(outcome.interruption, Vote)
    if personal or Act.SHOW_TO_OTHERS not in outcome.view.allowed:
        return _Destination.PLAYER
    return _Destination.EVERYBODY


class Boards:
    def __init__(self, services: Services, live: LivePosts) -> None:
        self._games, self._live = services.games, live
        self._typed: TTLCache[tuple[int, int], Reply] = TTLCache(300, TOKEN_SECONDS, services.clock)

    async def turn(
        self, reply: Reply, ref: Ref, request: Wish, *, confirmed: bool = False, lengthy: bool = False
    ) -> None:
        """Commit, then show. The lock is held through the edit, so that pictures arrive in order."""
        reply.game_id = ref.game_id
        with logging_about(game=ref.game_id):
            async with self._live.lock(board_subject(ref.game_id)):
                outcome = await self._games.act(reply.actor, ref, request, confirmed=confirmed, lengthy=lengthy)
                await self.answer(reply, outcome)
            await self._tidy(reply, ref.game_id)

    async def answer(
        self, reply: Reply, outcome: OutcomeView | Outcome, note: str | None = None, hint: Sequence[Move] = ()
    ) -> None:
        outcome = outcome_view(outcome)
        subject = board_subject(outcome.view.row.id)
        match _destination(outcome, pressed_in_public=reply.on_public_message):
            case _Destination.EVERYBODY:
                await reply.update(outcome_screen(outcome, note, hint, public=True))
                self._live.note_answer(reply, subject, board_state(outcome.view))
            case _Destination.PLAYER:
                await reply.show(outcome_screen(outcome, note, hint))
            case _Destination.NOBODY:
                await self._live.mend(reply, subject)
                await reply.show(_TOO_LATE)

    async def open(
        self, reply: Reply, table: GameView | Table, note: str | None = None, extra_rows: Sequence[Component] = ()
    ) -> None:
        """Show a game that the player has started or come back to."""
        view = view_of(table)
        reply.game_id = view.row.id
        if await self._games.is_newcomer(view):
            note = lines(note, guide(view.row.rules))
        if _belongs_in_channel(view, reply.actor.channel_id):
            screen = board_screen(view, note, public=True, extra_rows=extra_rows)
            await self._live.publish(reply, board_subject(view.row.id), screen, board_state(view))
        else:
            await reply.show(board_screen(view, note, extra_rows=extra_rows))

    async def _tidy(self, reply: Reply, game_id: int) -> None:
        """A typed command can only be answered with a new board, so the one from the command before it goes."""
        earlier = self._typed.pop((reply.actor.id, game_id), None)
        if reply.interaction.message is None:
            self._typed[reply.actor.id, game_id] = reply
            if earlier:
                with suppress(*DISCORD_ERRORS):
                    await earlier.interaction.delete_original_response()


def _belongs_in_channel(view: GameView, channel_id: int) -> bool:
    terms, player = view.terms, view.player
    if isinstance(terms.occasion, Coop) and terms.house:
        # A guest who needs the text board gets a private copy of a picture board.
        return terms.occasion.row.channel_id == channel_id and player.text_board <= terms.house.text_board
    return bool(player.public_board) and Act.SHOW_TO_OTHERS in view.allowed
