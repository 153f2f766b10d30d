"""A page of a leaderboard."""

from bot.services.clock import date_of
from bot.services.leaderboards import Page, Ranked
from bot.services.points import BEST_DAYS_OF_A_WEEK, home_and_moves
from bot.views.screen import Component, Screen, Style, button, even_rows, lines, menu, option, press_id
from bot.views.words import counted, day_name, dotted, medal, plain
from data.standings import ALL_GAMES, GLOBAL, Board, Period
from solitaire.games import FIRST_TIER, GAMES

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
ALL_GAMES_VALUE = "all"


def ranked_line(board: Board, ranked: Ranked) -> str:
    name = plain(ranked.name) if ranked.name else "*Anonymous*"
    if ranked.is_reader:
        name = f"**{name} (you)**" if ranked.name else "**You**"
    return f"{medal(ranked.place)} {dotted(name, _score(board, ranked.score), ranked.in_progress and 'in progress')}"


def leaderboard_screen(page: Page, slug: str, *, in_server: bool) -> Screen:
    """`slug` is the game that the reader chose, which streaks and ratings ignore."""
    board, everywhere = page.board, page.scope == GLOBAL
    by_game = board.period not in (Period.STREAK, Period.RATING)
    game = (GAMES[slug].name if slug else "All games") if by_game else None
    body = [ranked_line(board, ranked) for ranked in page.rows] or ["Nobody is on this leaderboard yet."]
    if page.own:
        body.append(f"…\n{ranked_line(board, page.own)}")
    hidden = everywhere and any(
        ranked.is_reader and not ranked.name for ranked in [*page.rows, *filter(None, [page.own])]
    )
    footer = dotted(
        counted(page.players, "player"),
        page.pages > 1 and f"page {page.number + 1} of {page.pages:,}",
        board.period is Period.WEEK and f"best {BEST_DAYS_OF_A_WEEK} days",
        hidden and "others see you as Anonymous; /settings can show your name",
    )
    heading = f"### {dotted(_period_name(page), game, 'global' if everywhere else 'this server')}"

    def link(label: str, number: int, *, is_global: bool = everywhere, enabled: bool = True) -> Component:
        return button(label, press_id("top", board.period, slug, page.day, is_global, number), enabled=enabled)

    can_switch = in_server and board.period is not Period.RATING
    paging = [
        link("Previous", max(0, page.number - 1), enabled=page.number > 0),
        link("Next", page.number + 1, enabled=page.number + 1 < page.pages),
    ]
    scope = link("This server" if everywhere else "Global", 0, is_global=not everywhere) if can_switch else None
    tables = [
        option(label, value) for value, (label, period, _) in TABLES.items() if in_server or period is not Period.RATING
    ]
    games = [option("All games", ALL_GAMES_VALUE), *(option(each.name, each) for each in FIRST_TIER)]
    rows = [
        *even_rows([*(paging if page.pages > 1 else ()), *filter(None, [scope]), *_next_steps(page, slug)]),
        menu("Another leaderboard", press_id("top-table", slug, everywhere), tables),
        *([menu("Another game", press_id("top-game", board.period, page.day, everywhere), games)] if by_game else []),
    ]
    return Screen(lines(heading, *body, f"-# {footer}"), rows)


def _next_steps(page: Page, slug: str) -> list[Component]:
    if page.board.period is not Period.DAY or slug == ALL_GAMES:
        return [button("Play today's daily", press_id("today"), Style.GREEN)]
    if page.day == page.today:
        return [button("Play", press_id("daily", slug, page.day), Style.GREEN)]
    return [
        button("Play unranked", press_id("daily", slug, page.day), Style.GREEN),
        button("Best line", press_id("best-line", slug, page.day), enabled=page.players > 0),
        button("Solution", press_id("solution", slug, page.day)),
    ]


def _period_name(page: Page) -> str:
    board = page.board
    return {
        Period.DAY: "Today" if page.day == page.today else day_name(page.day),
        Period.WEEK: f"Week of {day_name(board.slot)}",
        Period.MONTH: f"{date_of(board.slot):%B %Y}",
    }.get(board.period) or next(label for label, period, _ in TABLES.values() if period is board.period)


def _score(board: Board, score: int) -> str:
    if board.period is Period.DAY and board.slug:
        home, moves = home_and_moves(score)
        return f"won in {moves} moves" if moves else f"{home} home"
    if board.period is Period.RATING:
        return str(score)
    return counted(score, {Period.STREAK: "day", Period.UNAIDED: "win"}.get(board.period, "point"))
