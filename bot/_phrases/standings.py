"""The names of leaderboards, and their scores."""

from bot._phrases.words import counted, day_name
from bot.services.clock import date_of
from bot.services.leaderboards import Page
from bot.services.points import home_and_moves
from data.standings import Board, Period

# The value of each choice, with its label, its period and how many days back it lies.
TABLES = {
    "today": ("Today", Period.DAY, 0),
    "yesterday": ("Yesterday", Period.DAY, 1),
    "week": ("This week", Period.WEEK, 0),
    "month": ("This month", Period.MONTH, 0),
    "all": ("All time", Period.ALL_TIME, 0),
    "streaks": ("Streaks", Period.STREAK, 0),
    "unaided": ("Unaided wins", Period.UNAIDED, 0),
    "rating": ("Race rating", Period.RATING, 0),
}


def period_name(page: Page) -> str:
    board = page.board
    return {
        Period.DAY: "Today" if page.day == page.today else day_name(page.day),
        Period.WEEK: f"Week of {day_name(board.slot)}",
        Period.MONTH: f"{date_of(board.slot):%B %Y}",
    }.get(board.period) or next(label for label, period, _ in TABLES.values() if period is board.period)


def tell_score(board: Board, score: int) -> str:
    if board.period is Period.DAY and board.slug:
        home, moves = home_and_moves(score)
        return f"won in {moves} moves" if moves else f"{home} home"
    if board.period is Period.RATING:
        return str(score)
    return counted(score, {Period.STREAK: "day", Period.UNAIDED: "win"}.get(board.period, "point"))
