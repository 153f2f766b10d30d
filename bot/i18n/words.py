"""Numbers, days and scores."""

from bot.clock import date_of
from data.tables.games import GameRow, Status
from solitaire.rules import Level
from solitaire.words.phrase import markc
from solitaire.words.translate import format_value, translate, trc, trn

_LEVELS = {
    Level.EASY: markc("level", "Easy"),
    Level.NORMAL: markc("level", "Normal"),
    Level.HARD: markc("level", "Hard"),
    Level.RANDOM: markc("level", "Random"),
}


def dotted(*parts: object) -> str:
    return " · ".join(str(part) for part in parts if part)


def day_name(day: int) -> str:
    return format_value(date_of(day), "short")


def level_name(level: str) -> str:
    return translate(_LEVELS[Level(level)])


def won_in(moves: int) -> str:
    # Translators: a score, which stands alone or after a colon.
    return trn("won in {count} move", "won in {count} moves", moves)


def solved_in(solved: int, tries: int) -> str:
    """A result in a day's three puzzles. The tries are those of the solved ones."""
    if not solved:
        return trc("puzzles solved", "none of the three")
    if unsolved := 3 - solved:
        # Translators: a score. {solved} and {unsolved} are 1 or 2 puzzles.
        return trn(
            "{solved:solved|solved} in {count} try, {unsolved} unsolved",
            "{solved:solved|solved} in {count} tries, {unsolved} unsolved",
            tries,
            solved=solved,
            unsolved=unsolved,
        )
    # Translators: a score, in puzzles solved.
    return trn("{solved} of 3 in {count} try", "{solved} of 3 in {count} tries", tries, solved=solved)


def score_of(row: GameRow) -> str:
    row = row.scored
    if row.status == Status.WON:
        return won_in(row.moves)
    # Translators: both numbers count cards.
    return trc("score", "{home} of {total} home", home=row.home, total=row.rules.cards)


def points(chance: float) -> int:
    return round(100 * chance)


def cards_home(cards: int) -> str:
    return trn("{count} home", "{count} home", cards)
