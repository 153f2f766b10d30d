"""Numbers, days and scores."""

from bot.services.clock import date_of
from data.games import GameRow, Status
from solitaire.rules import Level


def dotted(*parts: object) -> str:
    return " · ".join(str(part) for part in parts if part)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def ordinal(number: int) -> str:
    suffix = "th" if 10 <= number % 100 <= 20 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number:,}{suffix}"


def day_name(day: int) -> str:
    when = date_of(day)
    return f"{when:%a} {when.day} {when:%b}"


def level_name(level: str) -> str:
    return Level(level).name.capitalize()


def score_of(row: GameRow) -> str:
    row = row.scored
    return f"won in {row.moves} moves" if row.status == Status.WON else f"{row.home} of {row.rules.cards} home"
