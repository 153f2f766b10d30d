"""Days as people write them. Every word must be accounted for, which is why no date library reads them for us."""

import re
import unicodedata
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

from bot.errors import RefusedError
from bot.i18n.day_words import MONTHS, WEEKDAYS, english_readings, unlabelled
from data.tables.standings import Period
from solitaire.notation.tokens import NUMBER_WORDS
from solitaire.words.language import voice
from solitaire.words.message import MessageKind

_DAYS_FROM_TODAY = {
    **dict.fromkeys(("today", "tdy", "now", "tonight", "this morning", "this afternoon", "this evening"), 0),
    **dict.fromkeys(("yesterday", "yday", "yest", "last night", "yesterday morning", "yesterday evening"), -1),
    **dict.fromkeys(("tomorrow", "tmrw"), 1),
    "day before yesterday": -2,
    "day after tomorrow": 2,
}
_STEPS = {"last": -1, "past": -1, "previous": -1, "this": 0, "next": 1, "coming": 1}
_COUNTS = {"a": 1, **{word: number for number, word in enumerate(NUMBER_WORDS)}}
_UNITS = {"d": Period.DAY, "day": Period.DAY, "week": Period.WEEK, "month": Period.MONTH}
_FILLERS = ("the", "on", "of", "at", "daily", "utc", "gmt")
_TIME = re.compile(r"(?:(?<=\d)t|\b)(?:\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]m|z)?|\d\d? ?[ap]m)\b")
# A date without its year, or its month, has not come yet if it is this near. Further ahead, it means the last one.
_SOON_IN_THE_YEAR, _SOON_IN_THE_MONTH = 31, 3
_LOOKS_AHEAD = (6, 27, 150)  # days, from which a weekday, a day of the month and a date mean the next one


class DayRefused(MessageKind):
    UNREADABLE_DAY = "That does not read as a day. Try yesterday, last Friday, 25 Dec or {example}."
    AMBIGUOUS_DAY = "That could be {first:long} or {second:long}. Write {first} or {second}."
    WRONG_WEEKDAY = "{day} is a {day:weekday}, so that does not read as a day."


class Span(NamedTuple):
    first: date
    period: Period = Period.DAY  # or a week or a month


def read_span(text: str, today: date) -> Span:
    """The day, week or month that the text names, which may be still to come."""
    text = unicodedata.normalize("NFKC", text).strip()
    with suppress(ValueError, OverflowError, OSError):
        span = _moment(text) or _labelled(text, today) or _only_reading(text, today)
        if span and span.first.year >= 2000:
            return span
    raise RefusedError(DayRefused.UNREADABLE_DAY(example=today))


def _moment(text: str) -> Span | None:
    """A time that says which zone it is in."""
    if stamp := re.fullmatch(r"<t:(\d{1,11})(?::\w)?>", text):
        return Span(datetime.fromtimestamp(int(stamp[1]), UTC).date())
    with suppress(ValueError):
        if (moment := datetime.fromisoformat(text)).tzinfo:
            return Span(moment.astimezone(UTC).date())
    return None


def _labelled(text: str, today: date) -> Span | None:
    """One of autocomplete's labels, which Discord sends in place of its value once it has been edited."""
    for inner, period, offset in unlabelled(text):
        if span := _only_reading(inner, today) or _labelled(inner, today):
            is_true = offset is None or span.first == today + timedelta(offset)
            return Span(span.first, period or span.period) if is_true else None
    return None


def _only_reading(text: str, today: date) -> Span | None:
    """Spanish "mar" is Tuesday and March, so every reading is tried, and they have to agree."""
    spans, refusals = set(), []
    for words in (_words(text), *english_readings(text, _words)):
        try:
            with suppress(ValueError, OverflowError):
                spans.add(_read(words, today))
        except RefusedError as refusal:
            refusals.append(refusal)
    found = sorted(filter(None, spans))
    if len(found) > 1:
        raise RefusedError(DayRefused.AMBIGUOUS_DAY(first=found[0].first, second=found[-1].first))
    if refusals and not found:
        raise refusals[0]
    return found[0] if found else None


def _words(text: str) -> list[str]:
    text = re.sub(r"(?<=\d)(st|nd|rd|th)\b|['’]s\b|(?<=day)s(?! (?:ago|back))\b", "", _TIME.sub(" ", text.casefold()))
    text = re.sub(r"^-(\d+)$", r"\1 day ago", text)
    return [word for word in re.findall(r"[0-9]+|[^\W0-9_]+|[^\w\s.,/()!?'\"`*–-]", text) if word not in _FILLERS]


def _read(words: list[str], today: date) -> Span | None:
    if (offset := _DAYS_FROM_TODAY.get(" ".join(words))) is not None:
        return Span(today + timedelta(offset))
    match words:
        case [count, unit, "ago" | "back"] if (number := _count(count)) is not None and unit.rstrip("s") in _UNITS:
            return _shifted(today, _UNITS[unit.rstrip("s")], -number)
        case ["in", count, unit] if (number := _count(count)) is not None and unit.rstrip("s") in _UNITS:
            return _shifted(today, _UNITS[unit.rstrip("s")], number)
        case [step, "week"] if step in _STEPS:
            return Span(_monday(today, _STEPS[step]), Period.WEEK)
        case [step, "month"] if step in _STEPS:
            return _shifted(today, Period.MONTH, _STEPS[step])
        case [name, step, "week"] | [step, "week", name] if step in _STEPS and (weekday := _named(name, WEEKDAYS)):
            return Span(_monday(today, _STEPS[step]) + timedelta(weekday - 1))
        case [step, name] if step in _STEPS and (weekday := _named(name, WEEKDAYS)):
            return Span(_weekday(today, weekday, _STEPS[step]))
        case [name] if weekday := _named(name, WEEKDAYS):
            return Span(today - timedelta((today.isoweekday() - weekday) % 7))
        case [step, name] if _STEPS.get(step) == -1 and (month := _named(name, MONTHS)):
            return Span(date(today.year - (month >= today.month), month, 1), Period.MONTH)
    return _calendar(words, today)


def _count(word: str) -> int | None:
    return int(word) if word.isascii() and word.isdigit() else _COUNTS.get(word)


def _named(word: str, names: tuple[str, ...]) -> int | None:
    word = "wed" if word == "weds" else word
    return next((at for at, name in enumerate(names, 1) if len(word) > 2 and name.startswith(word)), None)


def _monday(today: date, weeks_on: int) -> date:
    return today + timedelta(7 * weeks_on - today.weekday())


def _weekday(today: date, weekday: int, step: int) -> date:
    """ "Last Friday" and "next Friday" are never today."""
    if not step:
        return _monday(today, 0) + timedelta(weekday - 1)
    return today + step * timedelta((step * (weekday - today.isoweekday()) - 1) % 7 + 1)


def _shifted(today: date, unit: Period, count: int) -> Span:
    if unit is Period.MONTH:
        year, month = divmod(12 * today.year + today.month - 1 + count, 12)
        return Span(date(year, month + 1, 1), Period.MONTH)
    return Span(today + timedelta(count * (7 if unit is Period.WEEK else 1)))


def _calendar(words: list[str], today: date) -> Span | None:
    numbers = [word for word in words if word.isascii() and word.isdigit()]
    months = [month for word in words if (month := _named(word, MONTHS))]
    weekdays = [weekday for word in words if (weekday := _named(word, WEEKDAYS))]
    if len(months) > 1 or len(weekdays) > 1 or len(numbers) + len(months) + len(weekdays) < len(words):
        return None
    if len(numbers) == 1 and len(numbers[0]) == 8:
        numbers = [numbers[0][:4], numbers[0][4:6], numbers[0][6:]]
    years, others = [int(each) for each in numbers if len(each) == 4], [int(each) for each in numbers if len(each) != 4]
    if not weekdays and len(years) <= 1 and len(months + others) == 1 and (years or months):
        (month,) = months + others
        return Span(date(years[0], month, 1) if years else _latest(today, month, 1), Period.MONTH)
    readings = _dates(numbers, months[0] if months else None, today)
    fitting = {each for each in readings if each.isoweekday() in (weekdays or range(8))}
    if readings and not fitting:
        raise RefusedError(DayRefused.WRONG_WEEKDAY(day=min(readings)))
    if len(fitting) > 1:
        raise RefusedError(DayRefused.AMBIGUOUS_DAY(first=min(fitting), second=max(fitting)))
    return Span(fitting.pop()) if fitting else None


def _latest(today: date, month: int, day: int) -> date:
    limit = today + timedelta(_SOON_IN_THE_YEAR)
    return date(limit.year - ((month, day) > (limit.month, limit.day)), month, day)


def _dates(numbers: list[str], month: int | None, today: date) -> set[date]:
    year_first, values = bool(numbers) and len(numbers[0]) == 4, [int(number) for number in numbers]
    year = values.pop(0) if year_first else values.pop() if len(values) == (2 if month else 3) else None
    if not month and year is None and len(values) == 1:
        recent = (today + timedelta(_SOON_IN_THE_MONTH - back) for back in range(62))
        return set([each for each in recent if each.day == values[0]][:1])
    if month and len(values) == 1:
        pairs = [(month, values[0])]
    elif not month and len(values) == 2:
        pairs = [(values[0], values[1])] if year_first else [(values[0], values[1]), (values[1], values[0])]
    else:
        return set()
    day_first = voice().language.day_first
    found = []
    for each_month, day in reversed(pairs) if day_first else pairs:
        with suppress(ValueError):
            found.append(
                _latest(today, each_month, day) if year is None else date(year + 2000 * (year < 100), each_month, day)
            )
    return set(found if day_first is None else found[:1])


def read_coming_day(text: str, today: date) -> date:
    """As `read_span`, except that "Friday", "the 3rd" or "March" means the next one."""
    try:
        span = read_span(text, today)
    except RefusedError as refusal:
        if refusal.message.kind is DayRefused.AMBIGUOUS_DAY:
            return read_span(text, today + timedelta(364 - _SOON_IN_THE_YEAR)).first  # both readings are then to come
        if refusal.message.kind is DayRefused.WRONG_WEEKDAY:
            return read_span(text, today + timedelta(_LOOKS_AHEAD[-1])).first  # which looks at the dates to come
        raise
    if span.first >= today or (span.period is not Period.DAY and (today - span.first).days < 31):
        return span.first
    for ahead in _LOOKS_AHEAD:
        day = read_span(text, today + timedelta(ahead)).first
        if day >= today and read_span(text, day).first == day:  # unlike "yesterday", it names that very day
            return day
    return span.first
