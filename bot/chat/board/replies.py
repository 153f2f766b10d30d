"""Where a board goes: in place of the pressed one, in a private message, or in the channel."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import AbstractContextManager, AsyncExitStack, suppress
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from typing import Literal

from cachetools import TTLCache

from bot.chat.board.afterwords import Afterword, Afterwords
from bot.chat.board.controls import Controls
from bot.chat.board.parts import BoardParts
from bot.chat.board.screen import board_screen, guide, outcome_screen
from bot.chat.codes import DISCORD_ERRORS
from bot.chat.late_edits import LateEdits
from bot.chat.live_posts import TOKEN_SECONDS, Content, LivePosts
from bot.chat.reply import Reply
from bot.chat.screen import Component, Screen, lines
from bot.core.actor import Actor
from bot.core.core import Core
from bot.core.events import board_subject
from bot.game.hints import Hints
from bot.game.interruptions import Vote, WantsHelp
from bot.game.play import Play
from bot.game.refusals import TaskOverError
from bot.game.requests import Ref, Request
from bot.game.view import Allowed, GameView, Outcome
from bot.logs import logging_about
from bot.worker.errors import NoAnswer
from solitaire.game import ActionKind
from solitaire.words.language import using_language, voice
from solitaire.words.message import MessageError
from solitaire.words.phrase import mark
from solitaire.words.translate import tr, translate

_TOO_LATE = mark("The board changed just before you pressed, so that played nothing. Take another look.")


class _Destination(Enum):
    EVERYBODY = auto()  # in place of the public board that was pressed
    PLAYER = auto()
    NOBODY = auto()  # another player's move came first, and its board is already there


def _destination(outcome: Outcome, *, pressed_in_public: bool) -> _Destination:
    if not pressed_in_public:
        return _Destination.PLAYER
    if outcome.stale and outcome.view.shared:
        return _Destination.NOBODY
    # A refusal or a question is for whoever caused it, but a vote is everybody's business.
    personal = outcome.interruption is not None and not isinstance(outcome.interruption, Vote)
    if personal or Allowed.SHOW_TO_OTHERS not in outcome.view.allowed:
        return _Destination.PLAYER
    return _Destination.EVERYBODY


class BoardReplies:
    def __init__(
        self, core: Core, play: Play, hints: Hints, live: LivePosts, late: LateEdits, parts: BoardParts
    ) -> None:
        self._play, self._hints, self._live, self._late, self._parts = play, hints, live, late, parts
        self.afterwords: Afterwords | None = None
        self.lessons: Callable[[GameView], Awaitable[Afterword | None]] | None = None  # their offer, if it is due
        self.basics: Callable[[GameView], Awaitable[str | None]] | None = None  # the rules, for a first puzzle
        self.meanwhile: Callable[[Actor, GameView], Awaitable[str | None]] | None = None  # what else is on
        self._typed: TTLCache[tuple[int, int], Reply] = TTLCache(300, TOKEN_SECONDS, core.clock)
        self.news: list[Callable[[Actor], Awaitable[list[str]]]] = []  # each gives lines for a player's next board
        self.notes: list[Callable[[GameView], Awaitable[str | None]]] = []  # each may say a line of a game as it opens
        self.sequel: Callable[[Actor, Outcome], Awaitable[Outcome | None]] | None = None  # what replaces an ending

    def screen(self, view: GameView, controls: Callable[[Controls], list[Component]] | None = None) -> Screen:
        return board_screen(self._parts, view, controls=controls)

    async def content(self, game_id: int, _editable: bool) -> Content:
        view = await self._play.spectate(game_id)
        followed = view.shared or bool(view.player.public_board)
        screen = partial(board_screen, self._parts, view, public=True, afterword=await self._afterword(view))
        return Content(board_state(view), screen, followed)

    async def turn(self, reply: Reply, ref: Ref, request: Request, *, confirmed: bool = False) -> None:
        """Commit, then show. The lock is held through the edit, so that pictures arrive in order."""
        reply.game_id = ref.game_id
        with logging_about(game=ref.game_id):
            async with self._live.lock(board_subject(ref.game_id)):
                outcome = await self._act(reply.actor, ref, request, confirmed=confirmed)
                if not isinstance(outcome.interruption, WantsHelp):
                    await self.answer(reply, outcome)
            if isinstance(outcome.interruption, WantsHelp):
                await self._help_after(reply, outcome, outcome.interruption)
            await self._tidy(reply, ref.game_id)

    async def _act(self, actor: Actor, ref: Ref, request: Request, *, confirmed: bool) -> Outcome:
        """An arena ends under every player's hand, so the move that comes too late is answered with their score."""
        try:
            return await self._play.act(actor, ref, request, confirmed=confirmed)
        except TaskOverError:
            view = await self._play.look(actor, ref.game_id)
            if not (view.terms.closed and view.task and view.task.task.passed):
                raise
            return Outcome(view, stale=True)

    async def help(
        self, reply: Reply, ref: Ref, kind: Literal[ActionKind.HINT, ActionKind.SOLVER], *, confirmed: bool = False
    ) -> None:
        """The board stays playable while the solver works, and is locked from the charge until the answer is shown."""

        async def show_waiting(view: GameView) -> None:
            if kind is ActionKind.SOLVER:
                waiting = board_screen(self._parts, view, "🔮 " + tr("Looking for a win…"))
                await (reply.defer() if reply.on_public_message else reply.update(waiting))

        reply.game_id = ref.game_id
        async with AsyncExitStack() as held:
            lock = partial(held.enter_async_context, self._live.lock(board_subject(ref.game_id)))
            outcome = await self._hints.help(
                reply.actor, ref, kind, confirmed=confirmed, on_asking=show_waiting, on_charging=lock
            )
            if outcome.stale and reply.kept_waiting:
                await reply.send(Screen(translate(NoAnswer.MOVED_ON())))
            else:
                await self.answer(reply, outcome)

    async def _help_after(self, reply: Reply, outcome: Outcome, wanted: WantsHelp) -> None:
        try:
            await self.help(reply, Ref(outcome.view.row.id, outcome.view.version), wanted.kind)
        except MessageError:
            if outcome.played:  # the moves typed before it are stored, so they must be seen
                await self.answer(reply, replace(outcome, interruption=None))
            raise

    async def answer(self, reply: Reply, outcome: Outcome) -> None:
        if outcome.view.finished and self.sequel and (following := await self.sequel(reply.actor, outcome)):
            outcome, reply.game_id = following, following.view.row.id
        view, praised = outcome.view, bool(outcome.praise)
        subject = board_subject(view.row.id)
        lessons = None if outcome.interruption or reply.on_public_message else await self._offer_lessons(view)
        has_only_asked = view.row.helped and not (view.moves or reply.on_public_message)
        basics = await self._basics(view) if has_only_asked else None

        def draw(latest: GameView, afterword: Afterword, public: bool = False) -> Screen:
            shown = outcome if latest is view else replace(outcome, view=latest)
            return outcome_screen(self._parts, shown, public=public, afterword=lessons or afterword, basics=basics)

        match _destination(outcome, pressed_in_public=reply.on_public_message):
            case _Destination.EVERYBODY:
                with using_language(await self._live.language_under(reply, subject)):
                    await self._show(reply, view, partial(draw, public=True), reply.update, praised=praised)
                self._live.note_answer(reply, subject, board_state(view))
            case _Destination.PLAYER:
                await self._show(reply, view, draw, reply.show, praised=praised)
            case _Destination.NOBODY:
                await self._live.redraw_if_uneditable(reply, subject)
                await reply.show(Screen(translate(_TOO_LATE)))

    async def open(
        self, reply: Reply, view: GameView, note: str | None = None, extra_rows: Sequence[Component] = ()
    ) -> None:
        """Show a game that the player has started or come back to."""
        reply.game_id = view.row.id
        self._note_reuse(reply)
        with self.wording_for(reply, view):
            note = lines(note, *[await source(view) for source in self.notes])
            note = lines(note, self.meanwhile and await self.meanwhile(reply.actor, view), await self._basics(view))
            lessons = await self._offer_lessons(view)
        public = _goes_public(reply, view)
        if reply.elsewhere and _belongs_in_channel(view, reply.actor.channel_id):
            channel = f"<#{reply.elsewhere}>"
            note = lines(
                note,
                "-# " + tr("Only you see this board: this server keeps public ones to {channel}.", channel=channel),
            )
        offer = lessons or Afterword()
        if not public:
            note = lines(note, *[line for source in self.news for line in await source(reply.actor)])
            offer = await self.afterwords.offer(reply.actor, view) if self.afterwords and not lessons else offer

        def draw(latest: GameView, afterword: Afterword) -> Screen:
            afterword = afterword if latest.finished else offer
            return board_screen(self._parts, latest, note, public=public, extra_rows=extra_rows, afterword=afterword)

        async def publish(screen: Screen) -> None:
            with using_language(own):  # whatever else it says is for the player alone
                await self._live.publish(reply, board_subject(view.row.id), screen, board_state(view))

        own = voice().language
        with self.wording_for(reply, view):
            await self._show(reply, view, draw, publish if public else reply.show)

    async def _show(
        self,
        reply: Reply,
        view: GameView,
        draw: Callable[[GameView, Afterword], Screen],
        deliver: Callable[[Screen], Awaitable[None]],
        *,
        praised: bool = False,
    ) -> None:
        """An ending is shown at once, and again when it is known what decided the game."""
        afterword = await self._afterword(view, praised=praised)
        await deliver(screen := draw(view, afterword))

        async def redraw() -> Screen:
            latest = await self._play.look(reply.actor, view.row.id)
            return draw(latest, await self._afterword(latest, praised=praised))

        if not (view.finished or view.shared or reply.on_public_message) and deliver == reply.show:
            self._late.keep_board(reply, view.row.id, screen, partial(self._ended, reply.actor, view.row.id))
        if afterword.is_pending and self.afterwords:
            self._late.follow(reply, screen, partial(self.afterwords.work_out, reply.actor, view.row.id), redraw)

    async def _basics(self, view: GameView) -> str | None:
        if await self._play.is_newcomer(view):
            return guide(view)
        return await self.basics(view) if self.basics else None

    async def _ended(self, actor: Actor, game_id: int) -> Screen:
        view = await self._play.look(actor, game_id)
        return board_screen(self._parts, view, afterword=await self._afterword(view))

    async def _offer_lessons(self, view: GameView) -> Afterword | None:
        return await self.lessons(view) if self.lessons else None

    async def _afterword(self, view: GameView, *, praised: bool = False) -> Afterword:
        return await self.afterwords.known(view, praised=praised) if view.finished and self.afterwords else Afterword()

    def wording_for(self, reply: Reply, view: GameView) -> AbstractContextManager[None]:
        """For a note or rows to `open` it with: the board may go to the channel, in the server's language."""
        return reply.in_public() if _goes_public(reply, view) else using_language()

    def _note_reuse(self, reply: Reply) -> None:
        """A press is about to put a game, perhaps another one, in its message, which is then not ours to tidy away."""
        if message := reply.interaction.message:
            for key in [key for key, earlier in self._typed.items() if earlier.edits_post == message.id]:
                del self._typed[key]

    async def _tidy(self, reply: Reply, game_id: int) -> None:
        """A typed command can only be answered with a new board, so the one from the command before it goes."""
        earlier = self._typed.pop((reply.actor.id, game_id), None)
        if reply.interaction.message is None:
            self._typed[reply.actor.id, reply.game_id or game_id] = reply
            if earlier:
                with suppress(*DISCORD_ERRORS):
                    await earlier.interaction.delete_original_response()


def board_state(view: GameView) -> object:
    """It leaves out the note and the hint of an answer, which a redraw would wipe for nothing."""
    return view.version, view.row.owner_id, view.terms.context


def _goes_public(reply: Reply, view: GameView) -> bool:
    return not reply.elsewhere and _belongs_in_channel(view, reply.actor.channel_id)


def _belongs_in_channel(view: GameView, channel_id: int) -> bool:
    terms, player = view.terms, view.player
    if terms.host:
        # A guest who needs the text board gets a private copy of a picture board.
        return terms.channel_id == channel_id and player.text_board <= terms.host.text_board
    return bool(player.public_board) and Allowed.SHOW_TO_OTHERS in view.allowed
