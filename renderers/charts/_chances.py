"""The chance of winning through one game, with its mistakes."""

import math
from collections.abc import Mapping, Sequence

from renderers import themes as t
from renderers.charts.canvas import EDGE, WIDTH, Canvas, Plot, _size_for, round_steps
from renderers.charts.review import LOST, WINNABLE
from solitaire._wording import trc

_AREA = (96, 140, WIDTH - 52, 470)
_BADGE = 21


def draw_chances(chances: Sequence[float], mistakes: Mapping[int, float], accuracy: float) -> bytes:
    """`chances[n]` follows n moves. `mistakes` has each loss by the count of moves before it, worst first."""
    canvas, plot = Canvas(600), Plot(_AREA, max(1, len(chances) - 1), 100)
    canvas.heading(52, trc("chart", "Chance of winning, %"), trc("chart", "Accuracy {share:percent}", share=accuracy))
    # A mistake falls straight down, apart from the luck of the card that it may reveal.
    falls = [
        [plot.at(move, 100 * chance), plot.at(move, 100 * (chance - mistakes.get(move, 0)))]
        for move, chance in enumerate(chances if chances[1:] else [*chances] * 2)
    ]
    curve = [point for fall in falls for point in dict.fromkeys(fall)]
    left, _, right, bottom = _AREA
    canvas.box(_AREA, t.blend(t.BLACK, t.RAIL, 0.6))
    canvas.polygon([(left, bottom), *curve, (right, bottom)], t.blend(t.BLACK, WINNABLE, 0.7))
    plot.draw_axes(canvas, round_steps(), str)
    canvas.line(curve, t.PAPER, 4)
    for move in mistakes:
        canvas.line(falls[move], LOST, 10)
    for rank, (x, y) in enumerate(_apart([falls[move][0] for move in mistakes]), 1):
        canvas.disc((x, y - _BADGE - 8), _BADGE, LOST)
        canvas.text((x, y - _BADGE - 8), str(rank), t.PAPER)
    meanings = [trc("chart", "The cards as they came"), trc("chart", "Your mistakes")][: 1 + bool(mistakes)]
    x = EDGE + 64
    size = _size_for(["".join(meanings)], WIDTH - EDGE - x - 152)
    for colour, meaning in zip((t.PAPER, LOST), meanings, strict=False):
        canvas.box((x, 555, x + 40, 565), colour, 4)
        x += 100 + round(canvas.text((x + 52, 560), meaning, t.CREAM, size, "l"))
    return canvas.png()


def _apart(spots: Sequence[tuple[float, float]]) -> list[tuple[float, float]]:
    """Mistakes often come together. A number that an earlier one would cover steps towards the middle."""
    placed: list[tuple[float, float]] = []
    for x, y in spots:
        step = 4 if x < WIDTH / 2 else -4
        while any(math.dist(other, (x, y)) < 2 * _BADGE for other in placed):
            x += step
        placed.append((x, y))
    return placed
