"""A time to come, as people write it: "Friday 20:00", "in 2 hours" or a Discord timestamp."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from typing import NamedTuple

from bot.clock import DAY, HOUR, MINUTE
from bot.errors import RefusedError
from bot.i18n.days import DayRefused, read_coming_day
from bot.i18n.zone_names import everyday_zone, zone_name
from solitaire.notation.tokens import NUMBER_WORDS
from solitaire.typed import NUMBERS, any_of, fold, listed
from solitaire.words.message import Message, MessageKind
from solitaire.words.phrase import Phrase, markc

_NOW = markc("typed time", "now, right now, immediately")
_IN = markc("typed time", "in, from now")
_HALF_AN_HOUR = markc("typed time", "half an hour")
_UNITS = {
    markc("typed time", "minute, minutes, mins, min, m"): MINUTE,
    markc("typed time", "hour, hours, hrs, hr, h"): HOUR,
    markc("typed day", "day, days"): DAY,
    markc("typed day", "week, weeks"): 7 * DAY,
}
_AND = markc("typed time", "and")
# Translators: before a time, as in "at 20:00".
_AT = markc("typed time", "at")
# Translators: after an hour of the 24-hour clock, and before any minutes, as in "20h30".
_O_CLOCK = markc("typed time", "h")
_NOON = markc("typed time", "noon, midday")
# Translators: they make a small hour one after noon, as in "8 in the evening".
_LATE = markc("typed time", "in the evening, evening, in the afternoon, afternoon, at night, night")
_EARLY = markc("typed time", "in the morning, morning")
_OFFSET = re.compile(r"(?<![a-z])(?:utc|gmt|(?<=\d)z)(?: ?([+-])(\d\d?)(?::?(\d\d))?)?(?![a-z0-9])")


class MomentRefused(MessageKind):
    UNREADABLE_TIME = "That does not read as a time. Try Friday 20:00, tomorrow 8pm or in 2 hours."
    NO_TIME_OF_DAY = "That names a day, but no time. Add one, as in Friday 20:00."
    TIME_PASSED = "That time has passed: it is now {now} in {zone}."
    # Translators: "tomorrow {time}" must work when it is typed.
    PASSED_TODAY = "That time has passed: it is now {now} in {zone}. For tomorrow, write: tomorrow {time}"
    MORNING_OR_EVENING = "That could be {early} or {late}. Write one of those."
    SKIPPED_TIME = "The clocks go forward in {zone} on {day:long}, so there is no {time} on that day."
    DOUBLED_TIME = "The clocks go back in {zone} on {day:long}, so {time} comes twice. Write {first} or {second}."


class _Clock(NamedTuple):
    time: time
    rest: str  # the text without it


def read_moment(text: str, now: float, zone: tzinfo) -> float:
    """Raises `RefusedError` for a time that is past, ambiguous, skipped by a clock change, or no time at all."""
    folded = fold(text).strip(" \n`.!").replace("−", "-")
    if re.fullmatch(_words(_NOW), folded):
        return now
    try:
        moment = _exact(folded, zone) or _from_now(folded, now, zone) or _on_the_clock(folded, now, zone)
    except (ValueError, OverflowError, OSError):
        raise RefusedError(MomentRefused.UNREADABLE_TIME()) from None
    if moment <= now - MINUTE:  # this minute still counts as now
        raise RefusedError(_passed(moment, now, zone))
    return max(moment, now)


def _passed(moment: float, now: float, zone: tzinfo) -> Message:
    local = datetime.fromtimestamp(now, zone)
    told, name = f"{local:%Y-%m-%d %H:%M}", zone_name(zone)
    if moment < datetime.combine(local.date(), time(), zone).timestamp():
        return MomentRefused.TIME_PASSED(now=told, zone=name)
    return MomentRefused.PASSED_TODAY(now=told, zone=name, time=f"{datetime.fromtimestamp(moment, zone):%H:%M}")


def _words(entry: Phrase) -> str:
    """In English and the reader's language."""
    return any_of([*entry.split(", "), *listed(entry)])


def _exact(text: str, zone: tzinfo) -> float | None:
    if stamp := re.fullmatch(r"<t:(\d{1,11})(?::\w)?>|(\d{10})", text):
        return float(stamp[1] or stamp[2]) or -1
    with suppress(ValueError):
        if re.match(r"\d{4}-\d\d-\d\d[t ]\d\d:", text) and (written := datetime.fromisoformat(text.upper())):
            return _placed(written.date(), written.time(), written.tzinfo or zone)
    return None


def _in_digits(text: str) -> str:
    for number, (english, entry) in enumerate(zip(NUMBER_WORDS[1:], NUMBERS, strict=True), 1):
        text = re.sub(any_of([english, *listed(entry)]), str(number), text)
    return text


def _from_now(text: str, now: float, zone: tzinfo) -> float | None:
    text = re.sub(r"\ban?\b", "1", re.sub(_words(_HALF_AN_HOUR), "30 min", re.sub(_words(_IN), "+", text)))
    if not re.search(r"^\+|\+$", text):
        return None  # "20h30" is a time of day
    rest, seconds, days = re.sub(_words(_AND), " ", _in_digits(text.strip("+ "))), 0.0, 0.0
    rest = re.sub(r"(?<=h) ?(\d\d?)$", r" \1 min", rest)
    for unit, length in _UNITS.items():
        if found := re.search(rf"(\d{{1,6}}(?:[.,]\d{{1,2}})?) ?{_words(unit)}", rest):
            count, rest = float(found[1].replace(",", ".")), rest.replace(found[0], " ", 1)
            seconds, days = (
                (seconds, days + count * length / DAY) if length >= DAY else (seconds + count * length, days)
            )
    if rest.strip(" ,") or not re.search(r"\d", text + _in_digits(text)):
        return None
    return ((datetime.fromtimestamp(now, zone) + timedelta(days)).timestamp() if days else now) + seconds


def _on_the_clock(text: str, now: float, zone: tzinfo) -> float:
    if offset := _OFFSET.search(text):
        ahead = timedelta(hours=int(offset[2] or 0), minutes=int(offset[3] or 0))
        zone, text = timezone(-ahead if offset[1] == "-" else ahead) if ahead else UTC, _OFFSET.sub(" ", text)
    else:
        text, zone = _without_zone(text, zone)
    local = datetime.fromtimestamp(now, zone)
    if (clock := _clock(text)) is None:
        _day(text, local.date())
        raise RefusedError(
            MomentRefused.NO_TIME_OF_DAY() if re.search(r"\w", text) else MomentRefused.UNREADABLE_TIME()
        )
    day = _day(clock.rest, local.date())
    if day == local.date() and clock.time < local.time().replace(second=0, microsecond=0):
        next_week = _day(clock.rest, day + timedelta(1))
        day = next_week if next_week == day + timedelta(7) else day  # "Friday", late on a Friday
    return _placed(day, clock.time, zone)


def _without_zone(text: str, zone: tzinfo) -> tuple[str, tzinfo]:
    """A zone may be named last, as in "8pm EST" or "20:00 New York time"."""
    words = text.removesuffix(" time").split()
    for count in (2, 1):
        if named := everyday_zone(" ".join(words[-count:]).strip("()")):
            return " ".join(words[:-count]), named
    return text, zone


def _day(text: str, today: date) -> date:
    try:
        return read_coming_day(text, today) if re.search(r"\w", text) else today
    except RefusedError as refusal:
        if refusal.message.kind is DayRefused.UNREADABLE_DAY:
            raise RefusedError(MomentRefused.UNREADABLE_TIME()) from None
        raise


def _clock(text: str) -> _Clock | None:
    text, late = re.subn(_words(_LATE), " ", text)
    text, early = re.subn(_words(_EARLY), " ", text)
    text = re.sub(r"^\W*this\W*(?=at|\d|$)", "today ", re.sub(_words(_NOON), "12:00", text))
    at, o_clock = rf"(?:{_words(_AT)}|@) ?", _words(_O_CLOCK)
    if spelled := re.search(rf"(?:{at})([a-z]+)\W*$", text):
        text = text[: spelled.start(1)] + _in_digits(spelled[1])
    forms = (
        r"(\d\d?)(?:[:.]?(\d\d))? ?([ap])\.?m\b\.?",
        rf"(\d\d?):(\d\d)(?::00)?(?: ?{o_clock})?()",
        rf"(\d\d?)\.(\d\d) ?{o_clock}()",
        rf"(\d\d?) ?{o_clock}(?: ?(\d\d)(?![\d./-]))?()",
        r"(?:(?<=[a-z@] )|^)(\d\d?)\.(\d\d)\W*$()",
        r"(\d\d?)()(?: ?o'? ?clock)()",
    )
    patterns = [rf"(?:{at})?(?<![\d:./-]){form}(?!\d)" for form in forms]
    patterns += [
        rf"{at}(\d\d?)()()(?![\d./-])",
        *[r"(?<![\d./-])(\d\d?)()()\W*$"] * bool(late or early or "night" in text),
    ]
    if not (found := next(filter(None, (re.search(each, text) for each in patterns)), None)):
        return None
    hour, minute, half = int(found[1]), int(found[2] or 0), found[3]
    is_late = half == "p" or bool(late) or "tonight" in text
    if (half or is_late or early) and 1 <= hour <= 12:
        hour = hour % 12 + 12 * is_late
    elif 1 <= hour < 12 and not found[2] and not re.search(rf"\d ?{o_clock}", found[0]):
        raise RefusedError(MomentRefused.MORNING_OR_EVENING(early=f"{hour:02}:00", late=f"{hour + 12}:00"))
    return _Clock(time(hour, minute), f"{text[: found.start()]} {text[found.end() :]}")


def _placed(day: date, clock: time, zone: tzinfo) -> float:
    first, second = (datetime.combine(day, clock.replace(fold=fold), zone) for fold in (0, 1))
    if first.utcoffset() == second.utcoffset():
        return first.timestamp()
    name, shown = zone_name(zone), f"{clock:%H:%M}"
    if first.timestamp() > second.timestamp():
        raise RefusedError(MomentRefused.SKIPPED_TIME(zone=name, day=day, time=shown))
    early, late = (each.isoformat(" ", "minutes") for each in (first, second))
    raise RefusedError(MomentRefused.DOUBLED_TIME(zone=name, day=day, time=shown, first=early, second=late))
