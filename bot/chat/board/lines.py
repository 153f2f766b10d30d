"""The one viewer for a line of play: move by move, or animated."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from math import ceil

from bot.chat.board.screen import deck_of
from bot.chat.markup import plain
from bot.chat.screen import Attachment, Component, Screen, Style, button, lines, menu, option, press_id, row
from bot.game.lines import LineView, Replay
from bot.game.turn_words import tell_position
from bot.i18n.words import dotted
from data.tables.players import Player
from renderers.board.painter import draw_board
from renderers.marks import Focus
from renderers.replay import draw_replay
from renderers.text import alt_text, text_board
from solitaire.position import Visible
from solitaire.words.language import using_language
from solitaire.words.translate import tr, trc, trn

_REPLAY_BYTES = 8_000_000
_STRIDE = 10
_STOPS, _MOST_MARKS, _MARKS_AS_BUTTONS = 24, 12, 2  # a menu has 25 places, and the line's end takes one


def watch_button(label: str, name: str, at: int = 0, style: Style = Style.GREY) -> Component:
    """It opens the viewer on the line of that name, in place of its own message if that is private."""
    return button(label, press_id("line", name, at), style)


def replay_screen(caption: str, replay: Replay, viewer: Player, upload_limit: int) -> Screen:
    start, moves = replay.start, replay.moves
    draw = partial(draw_replay, start, moves, deck=deck_of(viewer), max_bytes=min(_REPLAY_BYTES, upload_limit))
    alt = trn(
        "Animated replay of {count:,} move of {game}.",
        "Animated replay of {count:,} moves of {game}.",
        len(moves),
        game=start.rules,
    )
    length = trn("{count:,} move", "{count:,} moves", len(moves))
    return Screen(dotted(caption, length), attachment=Attachment("replay.gif", draw, alt, slow=True))


def animated_screen(line: LineView, replay: Replay, viewer: Player, upload_limit: int) -> Screen:
    rows = [*_steering(line), row(*_exits(line))]
    return replace(replay_screen(_caption(line), replay, viewer, upload_limit), rows=rows)


def line_screen(line: LineView, viewer: Player) -> Screen:
    now = line.positions[0]
    position = now.position
    status = dotted(
        tr("Move {number} of {total}", number=now.moves, total=line.last),
        tr("{home}/{cards} home", home=position.home, cards=position.rules.cards),
    )
    with using_language(aloud=bool(viewer.text_board)):
        text = lines(_caption(line), status, tell_position(now), line.note_at(now.moves))
    animate = button(trc("button", "Animate"), press_id("animate", line.name), enabled=line.last > line.first)
    last, focus = [now.last] if now.last else [], Focus(stock_shut=line.stock_shut)
    draw = partial(draw_board, position, deck=deck_of(viewer), last=last, focus=focus)
    rows = [*_steering(line), row(animate, *_exits(line))]
    return with_board(text, rows, position, viewer, draw, stock_shut=line.stock_shut)


def _caption(line: LineView) -> str:
    return dotted(line.whose and plain(line.whose), line.caption)


def _steering(line: LineView) -> list[Component]:
    now, line_id = line.positions[0].moves, press_id("line", line.name)
    targets = [
        (f"« {_STRIDE}", now - _STRIDE, Style.GREY),
        (trc("button", "Previous"), now - 1, Style.GREY),
        (trc("button", "Next"), now + 1, Style.BLUE),
        (f"{_STRIDE} »", now + _STRIDE, Style.GREY),
    ]
    if _is_short(line):
        targets = targets[1:-1]
    strides = len(targets)
    if len(line.marks) <= _MARKS_AS_BUTTONS:
        targets += [(mark.label, mark.moves, Style.GREY) for mark in line.marks]
    buttons = []
    for slot, (label, wanted, style) in enumerate(targets):  # the slot keeps apart two ids that lead to one move
        to = min(max(wanted, line.first), line.last)
        buttons.append(button(label, f"{line_id}:{to}:{slot}", style, enabled=to != now))
    return [row(*buttons[:strides]), menu(trc("menu", "Go to a move"), line_id, _stops(line)), row(*buttons[strides:])]


def _is_short(line: LineView) -> bool:
    return line.last - line.first <= _STRIDE


def _stops(line: LineView) -> list[Component]:
    marked = {mark.moves: mark.label for mark in line.marks[:_MOST_MARKS]}
    tens = ceil((line.last - line.first) / (_STRIDE * (_STOPS - len(marked))))
    stride = 1 if _is_short(line) else _STRIDE * tens
    stops = sorted({*range(line.first, line.last, stride), line.last, *marked})
    return [option(tr("Move {number}", number=to), to, marked.get(to)) for to in stops]


def _exits(line: LineView) -> list[Component]:
    return [button(each.label, press_id(*each.press)) for each in line.exits]


def with_board(
    text: str,
    rows: Sequence[Component],
    position: Visible,
    viewer: Player,
    draw: Callable[[], bytes],
    *,
    stock_shut: bool = False,
) -> Screen:
    if viewer.text_board:
        return Screen(lines(text, text_board(position, stock_shut=stock_shut)), rows)
    return Screen(text, rows, Attachment("board.png", draw, alt_text(position, stock_shut=stock_shut)))
