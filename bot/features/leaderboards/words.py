"""The names of leaderboards, and their scores."""

from bot.clock import date_of
from bot.core.contests import PUZZLES
from bot.core.points import home_and_moves, solved_and_tries
from bot.features.leaderboards.service import LeaderboardPage
from bot.i18n.words import day_name, solved_in, won_in
from data.tables.standings import LeaderboardKey, Period
from solitaire.words.phrase import markc
from solitaire.words.translate import capital, format_value, tr, translate, trn

# The value of each choice, with its label, its period and how many days back it lies.
LEADERBOARDS = {
    "today": (markc("choice", "Today"), Period.DAY, 0),
    "yesterday": (markc("choice", "Yesterday"), Period.DAY, 1),
    "week": (markc("choice", "This week"), Period.WEEK, 0),
    "month": (markc("choice", "This month"), Period.MONTH, 0),
    "all": (markc("choice", "All time"), Period.ALL_TIME, 0),
    "streaks": (markc("choice", "Streaks"), Period.STREAK, 0),
    "unaided": (markc("choice", "Unaided wins"), Period.UNAIDED, 0),
    "rating": (markc("choice", "Race rating"), Period.RATING, 0),
}


def period_name(page: LeaderboardPage) -> str:
    board = page.board
    if board.period is Period.DAY and page.day != page.today:
        return capital(day_name(page.day))
    if board.period is Period.WEEK:
        return tr("Week of {day}", day=day_name(board.slot))
    if board.period is Period.MONTH:
        return capital(format_value(date_of(board.slot), "month"))
    return next(translate(label) for label, period, _ in LEADERBOARDS.values() if period is board.period)


def tell_score(board: LeaderboardKey, score: int) -> str:
    if board.period is Period.DAY and board.slug == PUZZLES.slug:
        return solved_in(*solved_and_tries(score))
    if board.period is Period.DAY and board.slug:
        home, moves = home_and_moves(score)
        # Translators: a score, in cards that are home.
        return won_in(moves) if moves else trn("{count} home", "{count} home", home)
    if board.period is Period.RATING:
        return str(score)
    if board.period is Period.STREAK:
        return trn("{count:,} day", "{count:,} days", score)
    if board.period is Period.UNAIDED:
        return trn("{count:,} win", "{count:,} wins", score)
    return trn("{count:,} point", "{count:,} points", score)
