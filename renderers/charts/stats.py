"""A player's record: a calendar of dailies, how far their games got, and how well they were played."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta

from renderers import themes as t
from renderers.charts.canvas import EDGE, GRID, MUTED, WIDTH, Canvas, Plot, size_for
from renderers.shapes import SPARKLE
from renderers.themes import Colour
from solitaire.words.phrase import markc
from solitaire.words.translate import format_value, translate, trc

WEEKS = 13
_BANDS = 11
_CALENDAR, _UPPER, _PANEL = 440, 820, 300  # the heights of the calendar, of it with the spread, and of each other chart
_MONTHS = (
    markc("chart", "Jan"),
    markc("chart", "Feb"),
    markc("chart", "Mar"),
    markc("chart", "Apr"),
    markc("chart", "May"),
    markc("chart", "Jun"),
    markc("chart", "Jul"),
    markc("chart", "Aug"),
    markc("chart", "Sep"),
    markc("chart", "Oct"),
    markc("chart", "Nov"),
    markc("chart", "Dec"),
)
# Translators: a day of the week, in about three letters.
_WEEKDAYS = (markc("chart", "Mon"), markc("chart", "Wed"), markc("chart", "Fri"), markc("chart", "Sun"))
_LEFT, _TOP, _DAY_WIDTH, _DAY_HEIGHT, _GAP = 104, 130, 64, 42, 6
_FEW, _MANY = (44, 124, 96), (132, 228, 168)


def draw_stats(
    today: date,
    dailies: Mapping[date, float],
    spread: Sequence[int],
    accuracies: Sequence[float] = (),
    ratings: Sequence[int] = (),
) -> bytes:
    """`dailies` holds each day's share of cards home, 1.0 for a win. `spread` counts games: 0-9% ... 90-99%, won.

    `accuracies` are those of reviewed games, and `ratings` the player's after each puzzle, both oldest first.
    """
    has_games = any(spread) or bool(accuracies[1:])
    has_calendar = bool(has_games or dailies or not ratings[1:])
    ratings_top = _UPPER + _PANEL * bool(accuracies[1:]) if has_games else _CALENDAR * has_calendar
    canvas = Canvas(ratings_top + _PANEL * bool(ratings[1:]))
    if ratings[1:]:
        _ratings(canvas, ratings, ratings_top)
    if accuracies[1:]:
        _accuracy(canvas, accuracies)
    if has_calendar:
        _calendar(canvas, today, dailies)
    if has_games:
        _spread(canvas, [*spread, *[0] * _BANDS][:_BANDS])
    return canvas.png()


def _colour(share: float) -> Colour:
    return t.GOLD if share >= 1 else t.blend(_FEW, _MANY, max(0, share))


def _calendar(canvas: Canvas, today: date, dailies: Mapping[date, float]) -> None:
    first = today - timedelta(days=today.weekday(), weeks=WEEKS - 1)
    shares = [share for day, share in dailies.items() if first <= day <= today]
    # Translators: both count dailies. Give a word for each of your plural forms.
    tally = trc("chart", "{played:played|played}, {won:won|won}", played=len(shares), won=sum(s >= 1 for s in shares))
    canvas.heading(48, trc("chart", "Dailies"), tally)
    size = size_for(map(translate, _WEEKDAYS), _LEFT - EDGE - _GAP)
    for row, name in enumerate(_WEEKDAYS):
        canvas.text((EDGE, _TOP + 2 * row * _DAY_HEIGHT + (_DAY_HEIGHT - _GAP) / 2), translate(name), MUTED, size, "l")
    for offset in range((today - first).days + 1):
        day, (week, row) = first + timedelta(days=offset), divmod(offset, 7)
        x, y = _LEFT + week * _DAY_WIDTH, _TOP + row * _DAY_HEIGHT
        right, bottom = x + _DAY_WIDTH - _GAP, y + _DAY_HEIGHT - _GAP
        if day.day == 1:
            month = translate(_MONTHS[day.month - 1])
            canvas.text((x, _TOP - 26), month, MUTED, size_for([month], WIDTH - x - _GAP), "l")
        share = dailies.get(day)
        canvas.box((x, y, right, bottom), GRID if share is None else _colour(share), 8)
        if share is not None and share >= 1:
            canvas.emblem(((x + right) / 2, (y + bottom) / 2), SPARKLE, 28, t.RAIL)
        if day == today:
            canvas.box((x - 3, y - 3, right + 3, bottom + 3), None, 10, t.PAPER)


def _spread(canvas: Canvas, counts: list[int]) -> None:
    canvas.heading(482, trc("chart", "Cards home"), trc("chart", "{count:game|games}", count=sum(counts)))
    pitch, floor, tallest = (WIDTH - 2 * EDGE) / _BANDS, 750, 180
    for band, count in enumerate(counts):
        x, won = EDGE + band * pitch, band == _BANDS - 1
        top = floor - 6 - tallest * count / max(1, *counts)
        canvas.box((x + 5, top, x + pitch - 5, floor), _colour(band / 10) if count else GRID, 6 if count else 3)
        if count:
            figure = str(count) if count < 10_000 else trc("chart", "{thousands}k", thousands=count // 1000)
            canvas.text((x + pitch / 2, top - 22), figure, t.CREAM, size_for([figure], pitch - 4))
        # Translators: under the bar of games that were won, with room for about five letters.
        name = trc("chart", "Won") if won else format_value(band / 10, "percent")
        canvas.text((x + pitch / 2, floor + 32), name, t.GOLD if won else MUTED, size_for([name], pitch - 8))


def _accuracy(canvas: Canvas, accuracies: Sequence[float]) -> None:
    reviewed = trc("chart", "{count:reviewed game|reviewed games}", count=len(accuracies))
    canvas.heading(862, trc("chart", "Accuracy"), reviewed)
    plot = Plot((_LEFT + 24, 920, WIDTH - EDGE - 12, 1084), len(accuracies) - 1, 100)
    for level in (0, 50, 100):
        canvas.line([plot.at(0, level), plot.at(plot.span, level)], GRID, 2)
        canvas.text((_LEFT + 4, plot.at(0, level)[1]), format_value(level / 100, "percent"), align="r")
    spots = [plot.at(game, 100 * accuracy) for game, accuracy in enumerate(accuracies)]
    canvas.line(spots, _FEW, 4)
    for spot in spots:
        canvas.disc(spot, 8, _MANY)


def _ratings(canvas: Canvas, ratings: Sequence[int], top: int) -> None:
    canvas.heading(top + 42, trc("chart", "Puzzle rating"), str(ratings[-1]))
    low, high = min(ratings) // 100 * 100, max(ratings) // 100 * 100 + 100
    plot = Plot((_LEFT + 24, top + 100, WIDTH - EDGE - 12, top + 264), len(ratings) - 1, high - low)
    for level in (low, (low + high) // 2, high):
        canvas.line([plot.at(0, level - low), plot.at(plot.span, level - low)], GRID, 2)
        canvas.text((_LEFT + 4, plot.at(0, level - low)[1]), str(level), align="r")
    spots = [plot.at(number, rating - low) for number, rating in enumerate(ratings)]
    canvas.line(spots, _MANY, 4)
    canvas.disc(spots[-1], 8, t.GOLD)
