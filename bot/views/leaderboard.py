"""A page of a leaderboard."""

from bot._phrases.standings import TABLES as TABLES
from bot._phrases.standings import period_name, tell_score
from bot.services.leaderboards import Page, Ranked
from bot.services.points import BEST_DAYS_OF_A_WEEK
from bot.views.screen import Component, Screen, Style, button, even_rows, lines, menu, option, press_id
from bot.views.words import counted, dotted, medal, plain
from data.standings import ALL_GAMES, GLOBAL, Board, Period
from solitaire.games import FIRST_TIER, GAMES

ALL_GAMES_VALUE = "all"


def ranked_line(board: Board, ranked: Ranked) -> str:
    name = plain(ranked.name) if ranked.name else "*Anonymous*"
    if ranked.is_reader:
        name = f"**{name} (you)**" if ranked.name else "**You**"
    return (
        f"{medal(ranked.place)} {dotted(name, tell_score(board, ranked.score), ranked.in_progress and 'in progress')}"
    )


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
    heading = f"### {dotted(period_name(page), game, 'global' if everywhere else 'this server')}"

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
