"""Small pieces of wording that many messages share."""

import re
import unicodedata

from bot.services.clock import date_of
from data.games import GameRow, Status
from solitaire.rules import Level

_MARKUP = re.compile(r"[\\*_~|`\[\]<>#:]")
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_BAR_CELLS = 10


def plain(text: str) -> str:
    """Somebody's name or words, made safe: no markup, link, mention, new line or change of direction."""
    printable = "".join(
        " " if unicodedata.category(char) in ("Cc", "Cf", "Cs", "Zl", "Zp") and char != "\u200d" else char
        for char in text
    )
    return _MARKUP.sub(r"\\\g<0>", printable).replace("@", "@\u200b").strip() or "?"


def dotted(*parts: object) -> str:
    return " · ".join(str(part) for part in parts if part)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def ordinal(number: int) -> str:
    suffix = "th" if 10 <= number % 100 <= 20 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number:,}{suffix}"


def medal(place: int) -> str:
    return _MEDALS.get(place, f"`{place}.`")


def bar(part: int, whole: int, full: str = "█", empty: str = "░") -> str:
    filled = _BAR_CELLS * part // whole
    return full * filled + empty * (_BAR_CELLS - filled)


def from_now(moment: float) -> str:
    """Shown by each reader's client, as in "in 5 minutes"."""
    return f"<t:{int(moment)}:R>"


def clock_time(moment: float) -> str:
    """Shown in each reader's own time zone."""
    return f"<t:{int(moment)}:t>"


def day_name(day: int) -> str:
    when = date_of(day)
    return f"{when:%a} {when.day} {when:%b}"


def level_name(level: str) -> str:
    return Level(level).name.capitalize()


def score_of(row: GameRow) -> str:
    row = row.scored
    return f"won in {row.moves} moves" if row.status == Status.WON else f"{row.home} of {row.rules.cards} home"
