"""The solver's hindsight on a game, and animated replays."""

from collections.abc import Sequence
from functools import partial

from bot._phrases.review import HINDSIGHT, tell_hindsight
from bot.services._reviews import Course
from bot.services.coach import Reviewed, ReviewView, review_view
from bot.services.game_view import Act
from bot.views.board import deck_of
from bot.views.occasions import title
from bot.views.screen import Attachment, Screen, Style, button, lines, press_id, row
from bot.views.words import counted, dotted, score_of
from data.players import Player
from renderers.charts import draw_review
from renderers.replay import draw_replay
from renderers.text import spoken
from solitaire.moves import Move
from solitaire.position import Position

_REPLAY_BYTES = 8_000_000


def review_screen(reviewed: ReviewView | Reviewed) -> Screen:
    reviewed = review_view(reviewed)
    view, review = reviewed.view, reviewed.review
    game, last = view.row, review.last_winnable
    findings = tell_hindsight(reviewed)
    chart = partial(draw_review, reviewed.homes, game.rules.cards, last_winnable=last, lost_at=review.lost_at)
    alt = f"Chart of cards home over {counted(game.moves, 'move')}, ending at {game.home}. {findings}".replace("*", "")
    can_improve = bool(review.line) and last is not None
    rows = [
        row(
            button("Try again from here", press_id("again", game.id, last), Style.GREEN) if can_improve else None,
            button("Back to review", press_id("summary", game.id)),
        ),
        row(
            button("Step through a win", press_id("step", Course.WIN, game.id, 0)) if can_improve else None,
            button("Watch a win", press_id("watch-win", game.id)) if can_improve else None,
        ),
        row(
            button("Replay", press_id("replay", game.id)) if Act.REPLAY in view.allowed else None,
            button("Board", press_id("open", game.id)),
            button("New game", press_id("new-usual", game.slug)),
        ),
    ]
    text = lines(
        dotted(f"**{title(game)}, with hindsight**", score_of(game)),
        findings,
        f"-# {HINDSIGHT}" if can_improve else None,
        None if view.finished else "-# The game is still on, so this counts as help.",
    )
    return Screen(spoken(text) if view.player.text_board else text, rows, Attachment("review.png", chart, alt))


def replay_screen(caption: str, start: Position, moves: Sequence[Move], viewer: Player, upload_limit: int) -> Screen:
    draw = partial(draw_replay, start, moves, deck=deck_of(viewer), max_bytes=min(_REPLAY_BYTES, upload_limit))
    alt = f"Animated replay of {counted(len(moves), 'move')} of {start.rules.name}."
    return Screen(
        dotted(caption, counted(len(moves), "move")), attachment=Attachment("replay.gif", draw, alt, slow=True)
    )
