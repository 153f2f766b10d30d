"""The lines of a game that can be watched: its own, the solver's win, and a mistake's better line."""

from bot.core.actor import Actor
from bot.core.work import off_loop
from bot.errors import RefusedError
from bot.features.review.hindsight import ReviewRefused
from bot.features.review.service import Reviews
from bot.game.lines import Exit, Line, offers
from bot.game.store import GameStore
from bot.game.words import title
from solitaire.engine import play
from solitaire.words.translate import tr, trc


class ReviewLines:
    def __init__(self, store: GameStore, reviews: Reviews) -> None:
        self._store, self._reviews = store, reviews

    @offers("played")
    async def played(self, actor: Actor, game_id: int) -> Line:
        loaded = await self._store.load(actor, game_id)
        loaded.require_no_task()
        loaded.require_not_secret()
        caption = tr("**Replay of {game}**", game=title(self._store.label(loaded.row)))
        # In mid-game a review has a price, which a replay has not.
        exits = [_review(game_id), _board(game_id)] if loaded.finished else [_board(game_id)]
        return Line(caption, loaded.game.start, loaded.game.line(), exits=exits)

    @offers("win")
    async def win(self, actor: Actor, game_id: int) -> Line:
        """From the last position in which Hindsight found one."""
        game = (await self._store.load(actor, game_id)).game
        found = await self._reviews.hindsights.of(actor, game_id)
        if (first := found.hindsight.last_winnable) is None:
            raise RefusedError(ReviewRefused.NO_WIN_FOUND())
        if found.view.version != game.version:
            raise RefusedError(ReviewRefused.CHANGED_DURING_REVIEW())
        start = await off_loop(play, game.start, game.line()[:first])
        caption = tr("**A win from move {number}**", number=first)
        return Line(caption, start, found.hindsight.line, first, exits=[_review(game_id), _board(game_id)])

    @offers("better")
    async def better(self, actor: Actor, game_id: int, move: int) -> Line:
        """Of the mistake that followed `move` moves."""
        better = await self._reviews.better_line(actor, game_id, move)
        back = Exit(trc("button", "Back to the mistake"), ("mistake", game_id, better.rank))
        caption = tr("**The better line at move {number}**", number=move + 1)
        return Line(caption, better.start, better.moves, move, exits=[back], then=better.then)


def _review(game_id: int) -> Exit:
    return Exit(trc("button", "Review"), ("summary", game_id))


def _board(game_id: int) -> Exit:
    return Exit(trc("button", "Board"), ("open", game_id))
