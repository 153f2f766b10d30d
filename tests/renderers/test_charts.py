from datetime import date, timedelta

import pytest

from renderers import themes
from renderers.charts import RACE_MARKERS, draw_hindsight, draw_race, draw_stats
from renderers.charts.chances import spread_apart
from renderers.charts.hindsight import LIKELY_LOST, LOST, UNKNOWN, WINNABLE
from tests.renderers.pictures import amount, decode

TODAY = date(2027, 1, 6)


@pytest.mark.parametrize(
    ("moves", "last_winnable", "lost_at", "shares"),
    [
        (100, 30, 80, (0.3, 0.5, 0.2)),
        (100, 100, None, (1, 0, 0)),
        (100, 40, None, (0.4, 0.6, 0)),
        (100, None, 0, (0, 0, 1)),
        (100, None, None, (0, 1, 0)),
        (4, 3, 4, (0.75, 0, 0.25)),
        (0, 0, None, (1, 0, 0)),
        (0, None, 0, (0, 0, 1)),
        (-1, None, None, (0, 1, 0)),
    ],
)
def test_hindsight_shades_what_is_known(moves, last_winnable, lost_at, shares):
    chart = decode(draw_hindsight(range(moves + 1), 104, last_winnable=last_winnable, lost_at=lost_at))
    above_legend = chart.crop((0, 0, chart.width, chart.height // 2))
    found = [amount(above_legend, colour) for colour in (WINNABLE, UNKNOWN, LOST)]
    assert [count / sum(found) for count in found] == pytest.approx(shares, abs=0.02)


@pytest.mark.parametrize(
    ("last_winnable", "likely", "lost_at", "shares"),
    [(3, 5, 9, (0.3, 0.2, 0.4, 0.1)), (3, 4, None, (0.3, 0, 0.7, 0)), (None, 0, 5, (0, 0, 0.5, 0.5))],
)
def test_hindsight_shades_a_likely_loss_apart_from_a_proved_one(last_winnable, likely, lost_at, shares):
    chart = decode(draw_hindsight(range(11), 104, last_winnable=last_winnable, lost_at=lost_at, likely_lost_at=likely))
    above_legend = chart.crop((0, 0, chart.width, chart.height // 2))
    found = [amount(above_legend, colour) for colour in (WINNABLE, UNKNOWN, LIKELY_LOST, LOST)]
    assert [count / sum(found) for count in found] == pytest.approx(shares, abs=0.02)


def test_the_calendar_shows_only_recent_days_and_wins_in_gold():
    empty = draw_stats(TODAY, {}, [0] * 11)
    assert draw_stats(TODAY, {TODAY - timedelta(200): 1.0, TODAY + timedelta(1): 1.0}, []) == empty
    lost, victory = (decode(draw_stats(TODAY, {TODAY - timedelta(80): share}, [])) for share in (0.99, 1.0))
    assert amount(victory, themes.GOLD) > amount(lost, themes.GOLD) + 1000
    assert draw_stats(TODAY, {TODAY: 0.0}, []) != draw_stats(TODAY, {TODAY - timedelta(1): 0.0}, [])


def test_the_bar_of_wins_is_in_proportion():
    none, half, full = (amount(decode(draw_stats(TODAY, {}, [8, *[0] * 9, wins])), themes.GOLD) for wins in (0, 4, 8))
    assert (half - none) / (full - none) == pytest.approx(0.5, abs=0.05)


def test_each_marker_has_a_line_of_its_colour():
    lines = [[(0, 0), (30, 100 - 4 * place)] for place in range(25)]
    chart, pair = decode(draw_race(lines, 104, 600)), decode(draw_race(lines[:2], 104, 600))
    blue = (84, 172, 240)
    assert RACE_MARKERS[3] == "🔵"
    assert len(set(RACE_MARKERS)) == len(RACE_MARKERS)
    assert amount(chart, blue) > 1500
    assert amount(pair, blue) == 0


def test_the_order_of_a_racers_points_does_not_matter():
    line = [(0.0, 0), (20.0, 9), (90.0, 52)]
    assert draw_race([line, []], 52, 90) == draw_race([line[::-1], []], 52, 90)


@pytest.mark.parametrize(
    ("lines", "total", "seconds"),
    [
        ([], 0, 0),
        ([[], []], 52, float("inf")),
        ([[]] * 25, 104, 0),
        ([[(0, 8)], [(0, 8)]], 104, 0.2),
        ([[(1e6, 200)], [(-5, -1)]], 52, 60),
    ],
)
def test_degenerate_races_still_draw(lines, total, seconds):
    assert decode(draw_race(lines, total, seconds)).size == (960, 800)


def test_racers_who_tie_stand_equally_high():
    def step_heights(second):
        picture = decode(draw_race([[(10, 30)], [(20, second)]], 52, 60)).convert("RGB")
        return [sum(picture.getpixel((x, y)) == themes.FELT for y in range(262)) for x in (380, 132)]

    first, tied = step_heights(30)
    assert first == tied > step_heights(29)[1] > 0


@pytest.mark.parametrize(
    ("places", "expected"),
    [([300, 290, 700], [332, 290, 700]), ([900, 905, 895, 100], [866, 908, 824, 100]), ([], [])],
)
def test_the_numbers_of_mistakes_that_come_together_step_aside_in_the_order_of_their_moves(places, expected):
    assert spread_apart([(x, 200) for x in places]) == [(x, 200) for x in expected]


def test_stats_leave_out_the_charts_that_would_be_empty():
    cases = [({}, []), ({TODAY: 1.0}, []), ({TODAY: 1.0}, [1])]
    heights = [decode(draw_stats(TODAY, *each, ratings=[1100, 1200])).height for each in cases]
    assert heights == [300, 740, 1120]
