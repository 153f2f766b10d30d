"""Reviews and animated replays."""

from collections.abc import Sequence
from functools import partial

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
from solitaire.moves import DRAW, Move
from solitaire.position import Position
from solitaire.steps import step

_REPLAY_BYTES = 8_000_000


def review_screen(reviewed: ReviewView | Reviewed) -> Screen:
    reviewed = review_view(reviewed)
    view, review = reviewed.view, reviewed.review
    game, last = view.row, review.last_winnable
    findings = _findings(reviewed)
    chart = partial(draw_review, reviewed.homes, game.rules.cards, last_winnable=last, lost_at=review.lost_at)
    alt = f"Chart of cards home over {counted(game.moves, 'move')}, ending at {game.home}. {findings}".replace("*", "")
    can_improve = bool(review.line) and last is not None
    rows = [
        row(
            button("Try again from here", press_id("again", game.id, last), Style.GREEN) if can_improve else None,
            button("Watch a win", press_id("watch-win", game.id)) if can_improve else None,
        ),
        row(
            button("Replay", press_id("replay", game.id)) if Act.REPLAY in view.allowed else None,
            button("Board", press_id("open", game.id)),
            button("New game", press_id("new-usual", game.slug)),
        ),
    ]
    text = lines(
        dotted(f"**Review of {title(game)}**", score_of(game)),
        findings,
        None if view.finished else "-# The game is still on, so this counts as help.",
    )
    return Screen(spoken(text) if view.player.text_board else text, rows, Attachment("review.png", chart, alt))


def replay_screen(caption: str, start: Position, moves: Sequence[Move], viewer: Player, upload_limit: int) -> Screen:
    draw = partial(draw_replay, start, moves, deck=deck_of(viewer), max_bytes=min(_REPLAY_BYTES, upload_limit))
    alt = f"Animated replay of {counted(len(moves), 'move')} of {start.rules.name}."
    return Screen(
        dotted(caption, counted(len(moves), "move")), attachment=Attachment("replay.gif", draw, alt, slow=True)
    )


def _findings(reviewed: ReviewView) -> str:
    review, game, position = reviewed.review, reviewed.view, reviewed.turning_point
    last, par = review.last_winnable, reviewed.view.row.par
    if game.position.won:
        return f"Par is {par} moves, and you took {game.moves}." if par else "Every card is home. Well played!"
    if last is None or position is None:
        return "This deal could never be won." if review.lost_at == 0 else "No win was found, even from the deal."
    better = _name(position, review.line[0])
    if reviewed.played is None:
        return f"It {'could' if reviewed.view.finished else 'can'} **still be won** at this point, with {better}."
    when = f"after move {last}" if last else "at the deal"
    after = "No win was found after that."
    if review.lost_at is not None:
        after = f"It was **lost {'at' if review.lost_at == last + 1 else 'by'} move {review.lost_at}**."
    played = _name(position, reviewed.played)
    return f"It could **still be won {when}**, with {better} instead of {played}. {after}"


def _name(position: Position, move: Move) -> str:
    if move == DRAW:
        return "a draw" if position.stock else "a redeal"
    return step(position, move).named(with_source=True)
