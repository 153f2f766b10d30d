"""The daily's public messages: the morning post and a shared result."""

from functools import partial

from bot._phrases.standings import tell_score
from bot.services.bulletins import Bulletin
from bot.services.clock import close_of, date_of, month_start
from bot.services.dailies import Summary
from bot.services.leaderboards import Page, Ranked
from bot.views.leaderboard import _named_lines, ranked_line
from bot.views.occasions import tell_placing
from bot.views.screen import Attachment, Screen, Style, button, lines, press_id, row
from bot.views.words import bar, clock_time, counted, day_name, dotted, from_now, level_name, ordinal, plain
from data.mentions import NamedLine
from data.standings import Period
from renderers._poster import draw_poster
from solitaire.games import GAMES
from solitaire.rules import GRADED_LEVELS

_PODIUM_PLACES, _PODIUM_LINES = 3, 5


def bulletin_id(bulletin: Bulletin) -> str:
    """The id of its Play button, which also tells this post from any other message."""
    return press_id("posted-daily", bulletin.rules, bulletin.day)


def bulletin_screen(bulletin: Bulletin, *, has_table: bool = False) -> Screen:
    day, close, role = bulletin.day, close_of(bulletin.day), bulletin.server.role_id
    yesterday = bulletin.yesterday
    activity = dotted(
        f"{counted(bulletin.turnout, 'player')} yesterday" if bulletin.turnout else None,
        f"🔥 server streak: {counted(bulletin.streak, 'day')}" if bulletin.streak else None,
    )
    podiums = {
        f"Yesterday's {GAMES[yesterday.board.slug].name}": yesterday,
        "Last week's winners": bulletin.last_week,
        f"{date_of(month_start(day) - 1):%B}'s winners": bulletin.last_month,
    }
    text = lines(
        f"### {dotted(f'Daily: {bulletin.rules.name}', day_name(day), level_name(bulletin.level))}",
        (f"<@&{role}> " if role else "")
        + f"One winnable deal, one ranked try. Closes at {clock_time(close)} ({from_now(close)}).",
        f"**Today: {bulletin.played:,} played, {bulletin.won:,} won**" if bulletin.played else None,
        *(_podium(heading, page) for heading, page in podiums.items()),
        activity and f"-# {activity}",
    )
    pages = filter(None, podiums.values())
    named = _named_lines((each, tell_score(page.board, each.score)) for page in pages for each in _on_podium(page))
    leaderboard = button("Leaderboard", press_id("top", Period.DAY, bulletin.rules, day, False, 0))
    table = button("Table", press_id("daily-table", bulletin.rules, day)) if has_table else None
    ping = button("Ping me", press_id("ping-role")) if role and bulletin.server.role_open else None
    rows = [
        row(button("Play", bulletin_id(bulletin), Style.GREEN), table, leaderboard),
        row(button("Remind me", press_id("reminder")), ping),
    ]
    words = bulletin.rules.name, day_name(day), level_name(bulletin.level)
    draw = partial(draw_poster, *words, 1 + GRADED_LEVELS.index(bulletin.level))
    return Screen(text, rows, Attachment("daily.png", draw, f"Face-down cards. {', '.join(words)}."), named=named)


def shared_screen(name: str, summary: Summary) -> Screen:
    result, rules = summary.result, GAMES[summary.result.slug]
    won = result.home == rules.cards
    score = (
        dotted(f"won in {result.moves} moves", f"par {summary.par}") if won else f"{result.home} of {rules.cards} home"
    )
    text = lines(
        dotted(f"**{plain(name)}**", f"Daily {rules.name}", day_name(result.day)),
        f"{bar(result.home, rules.cards, '🟩', '⬛')} {score}",
        dotted(
            summary.here and f"{tell_placing(summary.here)} here",
            f"{tell_placing(summary.everywhere)} overall",
            f"{ordinal(summary.everywhere.percentile)} percentile",
            summary.streak > 1 and f"🔥 {summary.streak} days",
        ),
    )
    named = [
        NamedLine(result.player_id, text, dotted("*A former player*", f"Daily {rules.name}", day_name(result.day)))
    ]
    return Screen(text, [row(button("Play", press_id("daily", rules, result.day), Style.GREEN))], named=named)


def _podium(heading: str, page: Page | None) -> str | None:
    if not page or not page.rows:
        return None
    return lines(f"\n**{heading}**", *(ranked_line(page.board, ranked) for ranked in _on_podium(page)))


def _on_podium(page: Page) -> list[Ranked]:
    return [ranked for ranked in page.rows if ranked.place <= _PODIUM_PLACES][:_PODIUM_LINES]
