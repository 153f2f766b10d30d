"""A review: its chart, each mistake on its board, and a line of play move by move."""

from collections.abc import Callable, Sequence
from functools import partial

from bot._phrases.review import name_better, name_mistake, name_move, points, tell_consequence, tell_moment, tell_shares
from bot.services._reviews import Course, Studied, Walk
from bot.services.game_view import GameView
from bot.views.board import deck_of
from bot.views.occasions import title
from bot.views.screen import Attachment, Component, Screen, Style, button, lines, menu, option, press_id, row
from bot.views.words import counted, dotted, score_of
from data.players import Player
from renderers._mistake import draw_mistake
from renderers.board import draw_board
from renderers.charts._chances import draw_chances
from renderers.text import alt_text, spoken, text_board
from solitaire.position import Visible
from solitaire.steps import step

_MISTAKES_LISTED = 3
_STRIDE, _STOPS = 10, 24


def summary_screen(studied: Studied) -> Screen:
    view, analysis, mistakes = studied.view, studied.analysis, studied.mistakes
    game = view.row
    par = view.position.won and game.par and f"par {game.par}"
    listed = [f"{rank}. {name_mistake(each)}: {each.slip.why}." for rank, each in enumerate(mistakes, 1)]
    text = lines(
        dotted(f"**Review of {title(game)}**", score_of(game), par, f"accuracy {analysis.accuracy:.0%}"),
        tell_shares(studied),
        *listed[:_MISTAKES_LISTED] or ["No mistakes found, judging by what you could see."],
        None if view.finished else "-# The game is still on, so this counts as help.",
    )
    chances = analysis.chances
    alt = (
        f"Chart of the chance of winning over {counted(view.moves, 'move')}: {points(chances[0])}% at the deal, "
        f"{points(max(chances))}% at best and {points(chances[-1])}% at the end."
    )
    chart = partial(draw_chances, chances, {each.slip.move: each.slip.loss for each in mistakes}, analysis.accuracy)
    rows = [
        row(
            button("See mistakes", press_id("mistake", game.id, 0), Style.GREEN) if mistakes else None,
            None if view.position.won else button("Hindsight", press_id("hindsight", game.id)),
        ),
        row(
            button("Step through", press_id("step", Course.PLAYED, game.id, 0)) if view.moves else None,
            button("Board", press_id("open", game.id)),
            button("New game", press_id("new-usual", game.slug)),
        ),
    ]
    return Screen(spoken(text) if view.player.text_board else text, rows, Attachment("review.png", chart, alt))


def mistake_screen(studied: Studied, index: int) -> Screen:
    """`index` counts from the worst. In mid-game the list can have changed since a button was made."""
    if not studied.mistakes:
        return summary_screen(studied)
    count, game_id = len(studied.mistakes), studied.view.row.id
    mistake = studied.mistakes[index := min(index, count - 1)]
    slip, position, viewer = mistake.slip, mistake.position, studied.view.player
    before = studied.analysis.chances[slip.move]
    text = lines(
        dotted(f"**Mistake {index + 1} of {count}**", name_mistake(mistake), f"from {points(before)}%"),
        f"❌ You played {name_move(position, mistake.played)}. {tell_consequence(mistake)}",
        f"✅ Better: {name_better(mistake)}",
    )
    rows = [
        row(
            button("Previous", press_id("mistake", game_id, max(index - 1, 0), 0), enabled=index > 0),
            button("Next", press_id("mistake", game_id, index + 1, 1), enabled=index + 1 < count),
            button("Try it", press_id("try-it", game_id, slip.move), Style.GREEN),
        ),
        row(button("Back to review", press_id("summary", game_id))),
    ]
    moves = step(position, mistake.played), step(position, slip.better[0])
    return _with_board(text, rows, position, viewer, partial(draw_mistake, position, *moves, deck_of(viewer)))


def course_screen(view: GameView, walk: Walk, course: Course) -> Screen:
    game_id, is_win = view.row.id, course is Course.WIN
    caption = f"**A win from move {walk.first}**" if is_win else f"**Replay of {title(view.row)}**"
    # In mid-game a review has a price, which a replay has not.
    back = ("Back to review", "summary") if view.finished or is_win else ("Board", "open")
    ways_out = [back, ("Watch it all", "watch-win" if is_win else "replay")]
    buttons = [button(label, press_id(verb, game_id)) for label, verb in ways_out]
    return step_screen(caption, walk, view.player, press_id("step", course, game_id), buttons)


def step_screen(caption: str, walk: Walk, viewer: Player, line_id: str, ways_out: Sequence[Component]) -> Screen:
    """`line_id` opens this line at the move that is added to it, or at the one that is chosen in a menu."""
    now = walk.moments[0]
    position, span = now.position, walk.last - walk.first
    strides = ((f"« {_STRIDE}", -_STRIDE), ("Previous", -1), ("Next", 1), (f"{_STRIDE} »", _STRIDE))
    targets = [(label, min(max(now.moves + stride, walk.first), walk.last)) for label, stride in strides]
    steppers = [
        # The slot keeps two ids apart when both lead to the same move.
        button(label, f"{line_id}:{to}:{slot}", Style.BLUE if label == "Next" else Style.GREY, enabled=to != now.moves)
        for slot, (label, to) in enumerate(targets)
    ]
    stride = _STRIDE * -(-span // (_STRIDE * _STOPS)) or _STRIDE
    stops = [option(f"Move {to}", to) for to in (*range(walk.first, walk.last, stride), walk.last)]
    text = lines(
        caption,
        dotted(f"Move {now.moves} of {walk.last}", f"{position.home}/{position.rules.cards} home"),
        tell_moment(now),
    )
    draw = partial(draw_board, position, deck=deck_of(viewer), last=[now.last] if now.last else [])
    return _with_board(
        text, [row(*steppers), menu("Go to a move", line_id, stops), row(*ways_out)], position, viewer, draw
    )


def _with_board(
    text: str, rows: Sequence[Component], position: Visible, viewer: Player, draw: Callable[[], bytes]
) -> Screen:
    if viewer.text_board:
        return Screen(lines(spoken(text), text_board(position)), rows)
    return Screen(text, rows, Attachment("board.png", draw, alt_text(position)))
