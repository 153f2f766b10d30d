"""Time zones as people name them: by a city, a country, a region, an abbreviation or an offset."""

import re
from datetime import datetime, timedelta, tzinfo
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from babel import Locale
from babel.core import get_global

from bot.clock import DAY
from bot.errors import RefusedError
from solitaire.typed import fold
from solitaire.words.language import voice
from solitaire.words.message import MessageKind
from solitaire.words.translate import tr

# Whoever says CET or EST means the clock on their wall, which has summer time, and not a fixed offset.
_EVERYDAY = {
    "UTC": "utc, gmt, z, zulu",
    "Europe/London": "bst, uk, england, scotland, wales, britain",
    "Europe/Berlin": "cet, cest, mez, mesz, central european, germany, munich, munchen, hamburg, frankfurt, koln",
    "Europe/Paris": "hec, lyon, marseille",
    "Europe/Madrid": "spain, espana, barcelona",
    "Europe/Lisbon": "wet, western european, portugal, porto",
    "Europe/Athens": "eet, eest, eastern european",
    "Europe/Moscow": "msk",
    "America/New_York": "est, edt, et, eastern, washington, boston, miami, nyc",
    "America/Chicago": "cst, cdt, ct, central, dallas, houston",
    "America/Denver": "mst, mdt, mt, mountain",
    "America/Los_Angeles": "pst, pdt, pt, pacific, california, san francisco, seattle",
    "America/Sao_Paulo": "brt, brasilia, rio de janeiro",
    "America/Mexico_City": "cdmx",
    "Asia/Kolkata": "ist, delhi, new delhi, mumbai, bangalore",
    "Asia/Shanghai": "china, beijing",
    "Asia/Singapore": "sgt",
    "Asia/Tokyo": "jst",
    "Asia/Seoul": "kst",
    "Australia/Sydney": "aest, aedt, aet, canberra",
    "Australia/Adelaide": "acst, acdt",
    "Australia/Perth": "awst",
    "Pacific/Auckland": "nzst, nzdt, new zealand, wellington",
    "Africa/Johannesburg": "sast, cape town",
}
_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?(\d\d?)(?:[:.]?(\d\d))?")


class ZoneRefused(MessageKind):
    NO_SUCH_ZONE = "That names no time zone. Try a big city near you, such as Berlin or New York, or UTC+2."
    NO_ONE_ZONE = "That names more than one time zone. Did you mean {zones:or}?"


def zone_name(zone: tzinfo | str) -> str:
    """The database's names for fixed offsets have the sign the other way round."""
    if fixed := re.fullmatch(r"Etc/GMT([+-]\d+)", str(zone)):
        return f"UTC{-int(fixed[1]):+}"
    return str(zone).replace("_", " ")


def hour_in(hour: int, zone: str) -> str:
    return f"{hour:02}:00 {zone_name(zone)}"


def time_in(zone: str, now: float) -> str:
    return f"{datetime.fromtimestamp(now, ZoneInfo(zone)):%H:%M}"


def tell_zone(zone: str, now: float) -> str:
    return tr("Time zone: {zone}, where it is now {time}", zone=zone_name(zone), time=time_in(zone, now))


def is_zone(key: str) -> bool:
    return _plain(key) in _keys() and _keys()[_plain(key)] == key


def read_zone(text: str, now: float) -> str:
    """The key of the zone. Several will do if their clocks agree all year, as those of most countries do."""
    found = next(filter(None, _matches(text, now)[:-1]), None) if _plain(text) else None
    if not found:
        raise RefusedError(ZoneRefused.NO_SUCH_ZONE())
    if len(clocks := {_offsets(key, now): key for key in reversed(found)}) > 1:
        likely = [zone_name(key) for key in found if key in clocks.values()]
        raise RefusedError(ZoneRefused.NO_ONE_ZONE(zones=tuple(likely[:5])))
    return found[0]


def everyday_zone(name: str) -> ZoneInfo | None:
    """That of an abbreviation such as "est", or of one of the commonest places."""
    for key, names in _EVERYDAY.items():
        if name in (*names.split(", "), _plain(key.rpartition("/")[2])):
            return ZoneInfo(key)
    return None


def suggest_zones(typed: str, now: float) -> list[str]:
    ranks = _matches(typed, now) if _plain(typed) else [list(_EVERYDAY)]
    return list(dict.fromkeys(key for rank in ranks for key in rank))


def _matches(text: str, now: float) -> list[list[str]]:
    """In ranks, best first. The last is good only for suggestions."""
    if offset := _OFFSET.fullmatch(fold(text).replace("−", "-").strip()):
        ahead = timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0))
        return _at_offset(-ahead if offset[1] == "-" else ahead, now)
    wanted, places = _plain(text), _places(voice().language.code)
    wanted = "united states" if wanted in ("us", "usa") else wanted
    return [
        [key for key, names in _EVERYDAY.items() if wanted in names.split(", ")],
        [_keys()[wanted]] if wanted in _keys() else [],
        [key for key, names in places.items() if wanted in names],
        [key for key, names in places.items() if any(name.startswith(wanted) for name in names)],
        [key for key, names in places.items() if any(wanted in name for name in names)],
    ]


def _at_offset(ahead: timedelta, now: float) -> list[list[str]]:
    """An offset alone has no summer time. Off the full hour, only a place can stand for it."""
    hours, spare = divmod(ahead, timedelta(hours=1))
    fixed = f"Etc/GMT{-hours:+}" if hours else "UTC"
    there = [key for key in _places("en") if datetime.fromtimestamp(now, ZoneInfo(key)).utcoffset() == ahead]
    steady = [key for key in there if set(_offsets(key, now)) == {ahead}]
    return [[fixed] if not spare and is_zone(fixed) else [], steady[:1] * bool(spare), there]


def _offsets(key: str, now: float) -> tuple[timedelta | None, ...]:
    return tuple(datetime.fromtimestamp(now + days * DAY, ZoneInfo(key)).utcoffset() for days in range(0, 365, 15))


def _plain(text: str) -> str:
    return re.sub(r"(?:[^\w+-]|_|-(?!\d))+", " ", fold(text)).strip()


@cache
def _keys() -> dict[str, str]:
    keys = files("tzdata").joinpath("zones").read_text(encoding="utf-8").split()
    return {_plain(key): key for key in keys if key != "Factory"}


@cache
def _places(language: str) -> dict[str, set[str]]:
    """Each place's zone, the commonest first, with its names in English and in this language."""
    table = files("tzdata").joinpath("zoneinfo", "zone.tab").read_text(encoding="utf-8")
    locales = Locale("en"), Locale.parse(language.replace("-", "_"))
    places = {key: set(names.split(", ")) for key, names in _EVERYDAY.items()}
    for country, _, key, *_ in (line.split("\t") for line in table.splitlines() if not line.startswith("#")):
        names = [key, key.rpartition("/")[2]]
        for locale in locales:
            known = locale.time_zones.get(get_global("zone_aliases").get(key, key), {})
            names += [known.get("city", ""), locale.territories.get(country, "")]
        places.setdefault(key, set()).update(_plain(name) for name in names if name)
    return places
