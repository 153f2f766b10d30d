"""Time zones as people name them."""

import pytest

from bot.i18n.catalogues import language_for
from bot.i18n.zone_names import ZoneRefused, read_zone, suggest_zones, zone_name
from solitaire.words.language import using_language
from tests.bot.steps import refused

NAMES = {
    "Europe/Berlin": ["berlin", "CET", "cest", "Europe/Berlin", " europe berlin ", "Germany", "München"],
    "America/New_York": ["New York", "new_york", "EST", "new yo"],
    "America/Sao_Paulo": ["São Paulo"],
    "America/Port-au-Prince": ["port au prince"],
    "Asia/Kolkata": ["India", "UTC+5:30", "+0530"],
    "Etc/GMT-2": ["UTC+2", "gmt +02:00", "+2", "Etc/GMT-2"],
    "Etc/GMT+5": ["UTC-5", "UTC−5"],
    "US/Eastern": ["us/eastern"],
    "UTC": ["utc", "GMT", "UTC+0"],
}


@pytest.mark.parametrize(("key", "names"), NAMES.items())
def test_a_name_is_read_as_it_is_first_suggested(clock, key, names):
    for name in names:
        assert read_zone(name, clock()) == suggest_zones(name, clock())[0] == key, name
    assert read_zone(zone_name(key), clock()) == key


def test_places_have_their_names_in_the_readers_language(clock):
    with using_language(language_for("de")):
        assert [read_zone(name, clock()) for name in ("Wien", "Schweiz")] == ["Europe/Vienna", "Europe/Zurich"]


def test_an_offset_also_suggests_places_that_have_summer_time(clock):
    assert "Europe/Athens" in suggest_zones("UTC+2", clock())[:5]


def test_nothing_is_guessed(clock):
    for text in ("Narnia", "UTC+25", "UTC+2:17", "", "/", "../etc", "Factory"):
        with refused(ZoneRefused.NO_SUCH_ZONE):
            read_zone(text, clock())
    for text in ("America", "Australia", "United States", "USA"):
        with refused(ZoneRefused.NO_ONE_ZONE):
            read_zone(text, clock())
