"""Times as people type them. It is 13:00 on Wednesday 10 March 2027 in Berlin, 18 days before summer time."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from bot.core.zones import week_after
from bot.errors import RefusedError
from bot.i18n.catalogues import language_for
from bot.i18n.days import DayRefused
from bot.i18n.moments import MomentRefused, read_moment
from solitaire.words.language import using_language
from solitaire.words.translate import translate

BERLIN, NOW = ZoneInfo("Europe/Berlin"), datetime(2027, 3, 10, 12, tzinfo=UTC).timestamp()


def on_the_clock(moment):
    return f"{datetime.fromtimestamp(moment, BERLIN):%m-%d %H:%M}"


MEANINGS = {
    ("en", "03-12 20:00"): (
        "Friday 20:00|friday at 20:00|fri 8pm|Fri, 8 PM|8 p.m. on Friday|Friday 20.00|Friday 20h|Friday evening at 8|"
        "Friday at eight in the evening|12 March 20:00|March 12th, 8pm|2027-03-12 20:00|2027-03-12T19:00Z|"
        "2027-03-12 21:00+02:00|Friday 19:00 UTC|Friday 2pm UTC-5|<t:1804878000:F>|`<t:1804878000>`|Friday at 20|"
        "in 2 days at 20:00|this Friday @ 8pm|２０:００ Friday|Friday 2pm EST|"
        "Friday 19:00 London|Friday 14:00 New York time|Saturday 4am (JST)"
    ),
    ("en", "03-10 15:00"): "in 2 hours|in two hours|in 2h|in 120 min|2 hours from now|+2h|15:00|3pm|today 15:00",
    ("en", "03-10 14:30"): "in 1h30|in 1.5 hours|in an hour and 30 minutes|in 90 minutes|2:30pm|2.30 pm",
    ("en", "03-10 13:01"): "in 1 minute|in a minute|in 1m",
    ("en", "03-10 13:30"): "in half an hour",
    ("en", "03-10 13:00"): "now|13:00",
    ("en", "03-10 20:00"): "20.00|tonight at 8|tonight 8pm|this evening at 8",
    ("en", "03-11 08:00"): "tomorrow 8:00|tomorrow 8am|tomorrow morning at 8",
    ("en", "03-11 12:00"): "tomorrow noon|tomorrow 12pm",
    ("en", "03-17 09:00"): "Wednesday 9:00",
    ("en", "03-31 13:00"): "in 3 weeks",
    (
        "de",
        "03-12 20:00",
    ): "Freitag 20 Uhr|Freitag um 20:00 Uhr|am Freitag um 20|12.03. 20:00|Freitag 20.00 Uhr|Friday 8pm",
    ("de", "03-11 20:00"): "morgen 20 Uhr|morgen Abend um 8",
    ("de", "03-10 14:00"): "in einer Stunde|in 60 Minuten",
    ("es", "03-12 20:00"): "el viernes a las 20:00|viernes 20h|viernes a las 8 de la tarde",
    ("es", "03-10 15:00"): "en 2 horas|dentro de dos horas",
    ("fr", "03-12 20:30"): "vendredi 20h30|vendredi à 20 h 30",
    ("fr", "03-10 15:00"): "dans 2 heures|dans deux heures",
    ("pt-BR", "03-12 20:00"): "sexta às 20h|sexta-feira 20:00|sexta às 8 da noite",
    ("pt-BR", "03-10 15:00"): "em 2 horas|daqui a 2 horas",
}


@pytest.mark.parametrize(("code", "meant"), MEANINGS)
def test_a_time_is_read_as_people_type_it(code, meant):
    def read(text):
        try:
            return on_the_clock(read_moment(text, NOW, BERLIN))
        except RefusedError as refusal:
            return str(refusal.message)

    with using_language(language_for(code, None)):
        assert {text: found for text in MEANINGS[code, meant].split("|") if (found := read(text)) != meant} == {}


@pytest.mark.parametrize(
    ("texts", "kind"),
    [
        ("9:00|today 9am", MomentRefused.PASSED_TODAY),
        ("yesterday 20:00|<t:1000000000:R>|<t:0>|2026-03-12 20:00", MomentRefused.TIME_PASSED),
        ("Friday at 8|Friday at eight|Friday 8 o'clock", MomentRefused.MORNING_OR_EVENING),
        ("28 March 2:30|2027-03-28 02:30", MomentRefused.SKIPPED_TIME),
        ("31 October 2027 2:30", MomentRefused.DOUBLED_TIME),
        ("05.06 20:00", DayRefused.AMBIGUOUS_DAY),
        ("Friday|25 Dec", MomentRefused.NO_TIME_OF_DAY),
        (
            "soon|25:00|Friday 20:61|in 2 fortnights|in|20:00 21:00 x|in 999999 weeks|Friday 20:00 XST|EST| ",
            MomentRefused.UNREADABLE_TIME,
        ),
    ],
)
def test_a_time_that_cannot_be_meant_says_why(texts, kind):
    for text in texts.split("|"):
        with pytest.raises(RefusedError) as caught:
            read_moment(text, NOW, BERLIN)
        assert caught.value.message.kind is kind, text


def test_both_ways_to_name_a_doubled_time_are_read():
    with pytest.raises(RefusedError) as caught:
        read_moment("31 October 2027 2:30", NOW, BERLIN)
    first, second = (read_moment(caught.value.message.arguments[key], NOW, BERLIN) for key in ("first", "second"))
    assert second - first == 3600


def test_both_days_that_are_offered_for_an_ambiguous_one_are_to_come():
    for text in ("3/12 8pm", "1/2 8pm", "10.11. 20:00", "3/10 8pm"):
        with pytest.raises(RefusedError) as caught:
            read_moment(text, NOW, BERLIN)
        for key in ("first", "second"):
            assert read_moment(f"{caught.value.message.arguments[key]} 20:00", NOW, BERLIN) < NOW + 366 * 86400


@pytest.mark.parametrize(
    ("first", "following"),
    [
        ("26 March 20:00", ["04-02 20:00", "04-09 20:00"]),
        ("21 March 2:30", ["03-28 03:30", "04-04 02:30"]),
        ("21 March 3:30", ["03-28 03:30", "04-04 03:30"]),
        ("24 October 2027 2:30", ["10-31 02:30", "11-07 02:30"]),
    ],
)
def test_a_week_on_is_the_same_time_on_the_clock(first, following):
    second = week_after(read_moment(first, NOW, BERLIN), 0, BERLIN)
    assert [on_the_clock(moment) for moment, _ in (second, week_after(*second, BERLIN))] == following


@pytest.mark.parametrize("code", ["en", "de", "es-ES", "fr", "pt-BR"])
def test_what_is_offered_for_a_time_that_has_passed_today_reads_as_tomorrows(code):
    with using_language(language_for(code)):
        with pytest.raises(RefusedError) as caught:
            read_moment("9:00", NOW, BERLIN)
        offered = translate(caught.value.message).rpartition(": ")[2]
        assert on_the_clock(read_moment(offered, NOW, BERLIN)) == "03-11 09:00"
