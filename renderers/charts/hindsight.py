"""The course of one game, and how long it could still be won."""

from collections.abc import Sequence
from itertools import pairwise

from renderers import themes as t
from renderers.charts.canvas import EDGE, WIDTH, Canvas, Plot, round_steps, size_for
from solitaire.words.phrase import markc
from solitaire.words.translate import translate, trc

WINNABLE, UNKNOWN, LIKELY_LOST, LOST = (56, 176, 116), (128, 140, 144), (226, 146, 62), (212, 72, 80)
_AREA = (96, 150, WIDTH - 52, 500)
_ROW = 50  # of the legend
_LEGEND = (
    (WINNABLE, markc("chart", "Still winnable")),
    (UNKNOWN, markc("chart", "Not known")),
    (LIKELY_LOST, markc("chart", "Probably lost")),
    (LOST, markc("chart", "Proved lost")),
)


def draw_hindsight(
    home: Sequence[int],
    total: int,
    *,
    last_winnable: int | None,
    lost_at: int | None,
    likely_lost_at: int | None = None,
) -> bytes:
    """`home[n]` is the cards home after n moves. A win was found after move `last_winnable`, one is unlikely
    after move `likely_lost_at`, and none exists after move `lost_at`."""
    home = home or [0]
    moves = len(home) - 1
    legend = [entry for entry in _LEGEND if entry[0] != LIKELY_LOST or likely_lost_at is not None]
    columns = 3 if likely_lost_at is None else 2
    canvas, plot = Canvas(590 + _ROW * len(legend) // columns), Plot(_AREA, max(1, moves), total)
    canvas.heading(52, trc("chart", "Cards home, move by move"), f"{home[-1]} / {total}")
    curve = [plot.at(move, count) for move, count in enumerate(home if moves else [*home, *home])]

    winnable_to = 0 if last_winnable is None else len(curve) - 1 if last_winnable >= moves else last_winnable
    pinned = lost_at is not None and last_winnable == lost_at - 1
    lost_from = len(curve) - 1 if lost_at is None else winnable_to if pinned else max(winnable_to, min(lost_at, moves))
    one_move = likely_lost_at is not None and last_winnable == likely_lost_at - 1
    likely_from = lost_from if likely_lost_at is None else winnable_to if one_move else likely_lost_at
    edges = (0, winnable_to, likely_from, lost_from, len(curve) - 1)
    _, top, _, bottom = _AREA
    for colour, (first, last) in zip((WINNABLE, UNKNOWN, LIKELY_LOST, LOST), pairwise(edges), strict=True):
        if first < last:
            left, right = curve[first][0], curve[last][0]
            canvas.box((left, top, right, bottom), t.blend(t.BLACK, colour, 0.36))
            canvas.polygon([(left, bottom), *curve[first : last + 1], (right, bottom)], t.blend(t.BLACK, colour, 0.8))
            canvas.box((left, top - 8, right, top), colour)
    plot.draw_axes(canvas, round_steps(), str)
    canvas.line(curve, t.PAPER, 5)
    canvas.disc(curve[-1], 9, t.GOLD)

    if likely_lost_at is not None:
        _flag(canvas, curve[likely_from][0], _likely_verdict(likely_lost_at, pinned=one_move))
    elif lost_at is not None:
        _flag(canvas, curve[lost_from][0], _verdict(lost_at, pinned=pinned))
    elif last_winnable is not None and last_winnable < moves:
        _flag(canvas, curve[winnable_to][0], trc("chart", "Winnable to move {number}", number=last_winnable))
    width = 870 // columns
    size = size_for((translate(meaning) for _, meaning in legend), width - 62)
    for place, (colour, meaning) in enumerate(legend):
        x, y = EDGE + 64 + place % columns * width, 596 + place // columns * _ROW
        canvas.box((x, y - 17, x + 34, y + 17), colour, 8)
        canvas.text((x + 46, y), translate(meaning), t.CREAM, size, "l")
    return canvas.png()


def _verdict(lost_at: int, *, pinned: bool) -> str:
    if not lost_at:
        return trc("chart", "Lost from the deal")
    if pinned:
        return trc("chart", "Lost at move {number}", number=lost_at)
    # Translators: at that move or an earlier one.
    return trc("chart", "Lost by move {number}", number=lost_at)


def _likely_verdict(lost_at: int, *, pinned: bool) -> str:
    if not lost_at:
        return trc("chart", "Probably lost from the deal")
    if pinned:
        return trc("chart", "Probably lost at move {number}", number=lost_at)
    # Translators: at that move or an earlier one.
    return trc("chart", "Probably lost by move {number}", number=lost_at)


def _flag(canvas: Canvas, x: float, text: str) -> None:
    _, top, _, bottom = _AREA
    canvas.line([(x, top - 50), (x, bottom)], t.GOLD, 3)
    on_left, size = x > WIDTH / 2, size_for([text], max(x, WIDTH - x) - 12 - EDGE)
    canvas.text((x - 12 if on_left else x + 12, top - 36), text, t.GOLD, size, "r" if on_left else "l")
